from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotator.base.errors import UserError
from annotator.jobs.team.assigning import assign, hand_over, unassigned
from annotator.jobs.team.blind_sample import unassisted
from annotator.jobs.team.closing import close_round
from annotator.jobs.team.distribution import Plan, deal
from annotator.jobs.team.rounds import queue, rounds
from annotator.store.adding import add_documents
from annotator.store.project import Project
from tests.builders import project_with
from tests.jobs.team.helpers import hand_out, judge, reviews, team_project


def copies_of(hands):
    return Counter(doc.id for hand in hands.values() for doc in hand)


@given(st.integers(0, 25), st.integers(1, 25), st.integers(1, 6), st.data())
def test_every_document_gets_its_copies_and_shares_are_even(english, german, size, data):
    copies = data.draw(st.integers(1, size))
    hands = deal(reviews(english) + reviews(german, "de"), Plan(list("abcdef"[:size]), copies))
    assert list(copies_of(hands).values()) == [copies] * (english + german)
    assert all(len({doc.id for doc in hand}) == len(hand) for hand in hands.values())
    totals = [len(hand) for hand in hands.values()]
    in_german = [sum(doc.language == "de" for doc in hand) for hand in hands.values()]
    assert max(totals) - min(totals) <= 1
    assert max(in_german) - min(in_german) <= 2


def test_every_pair_shares_about_as_many_documents():
    hands = deal(reviews(120), Plan(list("abcd")))
    ids = [{doc.id for doc in hand} for hand in hands.values()]
    assert all(18 <= len(one & other) <= 22 for one, other in combinations(ids, 2))


def test_a_share_of_overlap_is_spread_over_the_languages():
    hands = deal(reviews(60) + reviews(40, "de"), Plan(["a", "b", "c"], overlap=0.2))
    twice = [id for id, copies in copies_of(hands).items() if copies == 2]
    assert len(copies_of(hands)) == 100
    assert Counter(id[:2] for id in twice) == {"en": 12, "de": 8}


def test_people_get_only_languages_that_they_read():
    plan = Plan(["a", "b", "li"], speaks={"a": ["en"], "b": ["en", "zh"], "li": ["zh"]})
    hands = deal(reviews(3) + reviews(3, "zh-Hant") + reviews(3, "es"), plan)
    assert {person: {doc.language for doc in hand} for person, hand in hands.items()} == {
        "a": {"en"},
        "b": {"en", "zh-Hant"},
        "li": {"zh-Hant"},
    }


def test_the_seed_alone_decides_the_deal():
    first = deal(reviews(30), Plan(["a", "b", "c"]))
    assert deal(reviews(30), Plan(["c", "a", "b"])) == first
    assert deal(reviews(30), Plan(["a", "b", "c"], seed=1)) != first


def test_a_later_round_takes_what_the_pilot_left(tmp_path):
    project = project_with(tmp_path, reviews(10))
    assign(project, Plan(["a", "b"], count=3), "pilot")
    assert len(unassigned(project)) == 7
    assign(project, Plan(["a", "c"]))
    assert list(rounds(project)) == ["pilot", "round-2"]
    assert queue(project, "a") == project.document_ids()
    assert (len(queue(project, "b")), queue(project, "nobody")) == (3, None)
    with pytest.raises(UserError, match="in a round already"):
        assign(project, Plan(["a", "c"]))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--to", "a", "b", "--copies", 3], "3 of 2 people"),
        (["--to", "a", "A"], "named twice"),
        (["--to", "a", "strict"], "gold standard"),
        (["--to", "a", "b", "--language", "es"], "only in en"),
        (["--to", "a", "b", "--document", "nothing"], "no document “nothing”"),
        (["--to", "a", "b", "--speaks", "c=de"], "not among the people"),
        (["--to", "a", "b", "--from-round", "pilot"], "no round “pilot”"),
    ],
)
def test_a_plan_that_cannot_work_is_refused_and_saves_nothing(tmp_path, run, arguments, cause):
    project_with(tmp_path, reviews(), person="")
    assert cause in run("assign", tmp_path, *arguments, ok=False).output
    assert not rounds(Project(tmp_path))


@pytest.mark.parametrize("names", [["--to", "a", "b"], ["--to", "a", "--to", "b"], ["--to", "a,b"]])
def test_names_can_be_listed_in_any_usual_way(tmp_path, run, names):
    project_with(tmp_path, reviews(), person="")
    run("assign", tmp_path, *names, "--copies", 1)
    assert [len(queue(Project(tmp_path), person)) for person in "ab"] == [2, 2]


def test_only_the_lead_assigns_and_only_in_an_open_round(tmp_path):
    project = team_project(tmp_path)
    with pytest.raises(UserError, match="lead"):
        assign(Project(tmp_path, "anna"), Plan(["anna"], 1), ids=["en0"])
    close_round(project, "pilot")
    with pytest.raises(UserError, match="closed"):
        assign(project, Plan(["carla"], 1), "pilot", ["en0"])


def test_a_successor_takes_over_without_any_document_losing_a_copy(tmp_path, run):
    project = team_project(tmp_path, ["anna", "ben", "carla"], count=6)
    run("round", "hand-over", tmp_path, "pilot", "--from", "ben", "--to", "carla")
    run("round", "hand-over", tmp_path, "pilot", "--from", "ben", "--to", "dora")
    project.refresh()
    shares = rounds(project)["pilot"].assignments
    assert {person: len(ids) for person, ids in shares.items()} == {
        "anna": 4,
        "carla": 6,
        "dora": 2,
    }
    assert set(Counter(id for ids in shares.values() for id in ids).values()) == {2}


def test_someone_who_leaves_keeps_only_what_they_began(tmp_path, run):
    project = team_project(tmp_path)
    judge(project, "en1", layer="ben")
    hand_over(project, "pilot", "ben")
    assert (queue(project, "ben"), list(unassisted(project))) == (["en1"], ["en1"])
    run("round", "withdraw", tmp_path, "pilot")
    project.refresh()
    assert not rounds(project)
    assert project.document("en1").judged("ben")


@pytest.mark.parametrize(
    ("count", "copies", "size"), [(12, 2, 12), (100, 2, 30), (450, 2, 45), (40, 1, 0)]
)
def test_a_tenth_of_the_shared_documents_and_at_least_30_is_unassisted(
    tmp_path, count, copies, size
):
    assert len(unassisted(team_project(tmp_path, count=count, copies=copies))) == size


def test_the_unassisted_sample_only_grows_and_is_the_same_in_packages(tmp_path):
    project = team_project(tmp_path / "lead", ["anna", "ben", "carla"], count=50)
    first = set(unassisted(project))
    add_documents(project, reviews(40, "de"))
    assign(project, Plan(["anna", "ben", "carla"]))
    added = set(unassisted(project)) - first
    assert first < set(unassisted(project))
    assert [id[:2] for id in added] == ["de"] * 4
    anna = hand_out(project, "anna", tmp_path / "anna")
    assert set(unassisted(anna)) == (first | added) & set(anna.document_ids())

import json

import pytest
from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.jobs.adjudication.agenda import agenda
from annotator.jobs.adjudication.case_queue import CaseQueue
from annotator.jobs.adjudication.cases import fill_agreed, find_cases
from annotator.jobs.annotating.boundaries import split
from annotator.jobs.annotating.editor import Editor
from annotator.jobs.team.closing import close_round
from annotator.model.document import Holder, Judgement
from annotator.model.fields import Field, Label
from annotator.model.rules import Rule
from annotator.store.project import Project
from annotator.store.setting_tables import RULES
from tests.builders import document, opinion, project_with
from tests.jobs.team.helpers import finish, hand_out, judge, polarities, team_project


@pytest.fixture
def project(tmp_path):
    """Anna and Ben differ on the first sentence of en1, and on nothing else."""
    project = team_project(tmp_path / "lead", count=2)
    for id, bens in (("en0", "positive"), ("en1", "negative")):
        finish(project, id, "positive", "anna")
        finish(project, id, bens, "ben")
    return project


def queue_of(project):
    return CaseQueue(Editor(project), agenda(project, None, False)[0])


def statuses(project):
    return [case.status for case in find_cases(project)]


def one_sentence(root, text, answers, scheme="reviews"):
    doc = document("d", text)
    layers = {name: (Judgement(doc.sentences[0], **given(doc)),) for name, given in answers.items()}
    return project_with(root, [replace(doc, layers=layers)], scheme)


def decision(project):
    return project.document("d").layers["adjudicated"][0]


def test_what_all_agree_on_is_filled_in_once_and_the_originals_stay(project, run):
    before = project.documents()
    counts = json.loads(run("adjudicate", project.root, "--json").stdout)
    assert (counts["settled"], counts["disputed"]) == (3, 1)
    project.refresh()
    assert project.documents(layers=["anna", "ben"]) == before
    assert project.layers()["adjudicated"] == "adjudicated"
    state = project.state()
    fill_agreed(project, find_cases(project))
    assert project.state() == state


def test_a_sentence_waits_for_everyone_who_has_it_and_single_answers_for_a_request(tmp_path):
    project = team_project(tmp_path, ["anna", "ben", "carla"], count=1, copies=3)
    finish(project, "en0", layer="anna")
    judge(project, "en0", layer="ben")
    fill_agreed(project, find_cases(project), single=True)
    assert statuses(project) == ["awaited", "awaited"]
    close_round(project, "pilot")
    fill_agreed(project, find_cases(project))
    assert statuses(project) == ["settled", "single"]
    fill_agreed(project, find_cases(project), single=True)
    assert statuses(project) == ["settled", "settled"]


def test_a_decision_goes_stale_when_an_answer_changes_and_is_kept(project):
    queue_of(project).take_all("ben")
    judge(project, "en1", "neutral", "anna")
    case_queue = queue_of(project)
    assert (case_queue.case.status, case_queue.left) == ("stale", 1)
    assert polarities(project.documents())["en1", "adjudicated"] == ["negative"]
    case_queue.confirm()
    assert set(statuses(project)) == {"settled"}


def test_notes_and_bulk_renames_make_nothing_stale(project):
    queue_of(project).take_all("ben")
    old = project.document("en1").layers["anna"][0]
    project.save("anna", "en1", [old], [replace(old, note="hard")])
    project.settings.set(RULES, {"1": Rule("feature", "zoom", "lens", id="1")})
    assert set(statuses(project)) == {"settled"}


def test_a_further_answer_needs_a_look_only_if_it_differs(project):
    fill_agreed(project, find_cases(project))
    finish(project, "en0", "negative", "carla")
    fill_agreed(project, find_cases(project))
    assert statuses(project)[:2] == ["stale", "settled"]
    assert not project.conflicts()


def test_slots_are_taken_from_different_people_and_saved_when_all_are_decided(tmp_path):
    project = one_sentence(
        tmp_path,
        "Good zoom, bad strap, fine case and a lid.",
        {
            "anna": lambda d: {
                "opinions": (
                    opinion(d, "zoom"),
                    opinion(d, "strap", "negative", 1),
                    opinion(d, "case"),
                )
            },
            "ben": lambda d: {
                "opinions": (
                    opinion(d, "lid"),
                    opinion(d, "strap", "negative", 3),
                    opinion(d, "zoom"),
                )
            },
        },
    )
    case_queue = queue_of(project)
    assert [slot.open for slot in case_queue.decision_form.slots] == [False, True, True, True]
    case_queue.take("ben")
    case_queue.take("anna")
    assert "adjudicated" not in project.layers()
    case_queue.take("ben")
    assert [(o.feature, o.strength) for o in decision(project).opinions] == [
        ("zoom", 2), ("strap", 3), ("case", 2), ("lid", 2)
    ]  # fmt: skip
    case_queue.take(None)
    assert [o.feature for o in decision(project).opinions] == ["zoom", "case", "lid"]


@pytest.mark.parametrize(
    ("picks", "expected"),
    [(["li", "li"], (True, "positive", ["部長"])), (["wu"], (False, None, []))],
)
def test_news_fields_and_holders_are_decided_and_stay_consistent(tmp_path, picks, expected):
    li = {"opinionated": True, "polarity": "positive", "holders": (Holder("部長", (0, 2)),)}
    answers = {
        "li": lambda d: li | {"relevant": True},
        "wu": lambda d: {"opinionated": False, "relevant": True},
    }
    project = one_sentence(tmp_path, "部長表示政策很成功。", answers, "news")
    case_queue = queue_of(project)
    case_queue.row = 1 if picks[0] == "li" else 0  # A polarity implies that it is opinionated.
    for person in picks:
        case_queue.take(person)
    result = decision(project)
    assert (result.opinionated, result.polarity, [h.name for h in result.holders]) == expected
    assert result.relevant is True


def test_a_projects_own_fields_are_adjudicated_too(project):
    fields = (
        Field("tone", choices=(Label("dry"), Label("warm"))),
        Field("ironic", level="opinion", type="boolean"),
    )
    project.set_scheme(replace(project.scheme, fields=(*project.scheme.fields, *fields)))
    for person, tone in (("anna", "dry"), ("ben", "warm")):
        old = project.document("en0").layers[person][0]
        marked = old.opinions[0].with_label("ironic", person == "anna")
        new = replace(old.with_label("tone", tone), opinions=(marked,))
        project.save(person, "en0", [old], [new])
    case_queue = queue_of(project)
    case_queue.take("ben")
    case_queue.take("anna")
    result = project.document("en0").layers["adjudicated"][0]
    assert (result.label("tone"), result.opinions[0].label("ironic")) == ("warm", True)


def test_a_decision_that_was_split_while_editing_survives_confirming(project):
    case_queue = queue_of(project)
    case_queue.prepare_editing()
    assert case_queue.case.status == "unsure"
    (draft,) = case_queue.case.decided
    halves = split(project.document("en1").text, draft, 9)
    project.save("adjudicated", "en1", [draft], halves, "adjudicated")
    case_queue.follow_changes()
    case_queue.confirm()
    assert [j.sentence for j in case_queue.case.decided] == [j.sentence for j in halves]
    assert (case_queue.case.status, case_queue.left) == ("settled", 0)


def test_an_annotator_reviews_where_the_decision_differs_but_cannot_decide(project, tmp_path):
    queue_of(project).take_all("ben")
    close_round(project, "pilot")
    anna = hand_out(project, "anna", tmp_path / "anna")
    cases, counts = agenda(anna, None, False)
    assert ([case.unit.document.id for case in cases], counts.total()) == (["en1"], 4)
    assert agenda(Project(project.root, "ben"), None, False)[0] == []
    with pytest.raises(UserError, match="lead"):
        fill_agreed(anna, cases)

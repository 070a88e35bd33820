"""Repeated rounds, practice, questions and the versions of the guidelines."""

import json
import zipfile
from pathlib import Path

import pytest
from msgspec.structs import replace

from annotator import api
from annotator.jobs.curation.guidelines import guidelines_text
from annotator.jobs.team import inbox
from annotator.jobs.team.assigning import hand_over, practicable, practised, withdraw
from annotator.jobs.team.blind_sample import unassisted
from annotator.jobs.team.guidelines import guideline_changes, guideline_versions
from annotator.jobs.team.practice import feedback
from annotator.jobs.team.results import round_results
from annotator.jobs.team.round_answers import frozen_view, round_documents
from annotator.model.document import Judgement
from annotator.store.project import Project
from annotator.store.setting_tables import ROUNDS, Round
from annotator.store.xml.schemes import read_header
from tests.builders import project_with
from tests.jobs.team.helpers import (
    adjudicated_pilot,
    finish,
    hand_out,
    judge,
    packed,
    polarities,
    reviews,
    team_project,
)

FIRST = (0, 17)


@pytest.fixture
def lead(tmp_path):
    return adjudicated_pilot(tmp_path / "lead")


@pytest.fixture
def again(lead, run):
    run("assign", lead.root, "--to", "anna", "ben", "--from-round", "pilot", "--round", "again")
    lead.refresh()
    return Project(lead.root, "anna")


def content(package):
    with zipfile.ZipFile(package) as archive:
        return b"".join(map(archive.read, archive.namelist())).decode()


def test_a_repeated_round_starts_blank_and_exports_the_earlier_answer_meanwhile(lead, again, run):
    assert (again.document("en0").layers, again.finished("anna")) == ({}, set())
    assert [load.judged for load in api.workloads(lead)] == [4, 4, 0, 0]
    assert set(unassisted(again)) == {"en0", "en1"}
    judge(again, "en0", "negative")
    exported = polarities(lead.documents(layers=["anna"]))
    assert exported == {("en0", "anna"): ["negative"], ("en1", "anna"): ["positive"]}
    assert len(lead.documents()[0].judged("anna")) == 2
    assert polarities(round_documents(lead, "again"))["en0", "anna"] == ["negative"]
    assert polarities(round_documents(lead, "pilot"))["en0", "anna"] == ["positive"]
    assert "anna: 0 of 1 sentences as before" in run("round", "results", lead.root, "again").stdout
    assert not lead.conflicts()


def test_overall_figures_keep_the_frozen_answers_until_all_repeat_a_document(lead, again):
    def counted():
        return polarities(frozen_view(lead, lead.documents(layers=["anna", "ben"])))

    frozen = {(id, person): ["positive"] for id in ("en0", "en1") for person in ("anna", "ben")}
    judge(again, "en0", "negative")
    assert counted() == frozen
    judge(Project(lead.root, "ben"), "en0", "neutral")
    assert counted() == frozen | {("en0", "anna"): ["negative"], ("en0", "ben"): ["neutral"]}


def test_taking_a_new_answer_back_restores_the_earlier_one(lead, again):
    judge(again, "en0", "negative")
    again.save("anna", "en0", again.document("en0").layers["anna"], [Judgement(FIRST)])
    assert polarities(lead.documents())["en0", "anna"] == ["positive"]


def test_edits_show_after_a_repeated_round_is_withdrawn_or_handed_over(lead, again):
    judge(again, "en0", "negative")
    assert hand_over(lead, "again", "anna", "dora") == 1
    assert lead.roster.rounds["again"].repeated == {"anna": ("en0",), "ben": ("en0", "en1")}
    withdraw(lead, "again")
    judge(again, "en0", "neutral")
    assert polarities(lead.documents())["en0", "anna"] == ["neutral"]


def test_a_round_that_format_1_repeated_keeps_its_answers(lead):
    lead.settings.set(ROUNDS, {"old": Round({"anna": ("en0",)}, False, 2**32 - 1)})
    assert Project(lead.root, "anna").document("en0").judged("anna")


def test_practice_shows_the_gold_after_each_answer_and_changes_nothing_else(lead, run, tmp_path):
    def results():
        run("export", lead.root, "--output", tmp_path / "out.jsonl")
        run("lexicon", "export", lead.root, "--output", tmp_path / "out.tsv")
        commands = (run(name, lead.root, "--json").stdout for name in ("agreement", "adjudicate"))
        return [*commands, *((tmp_path / f"out.{end}").read_bytes() for end in ("jsonl", "tsv"))]

    before = results()
    run("assign", lead.root, "--to", "dora", "anna", "--practice")
    lead.refresh()
    for person in ("dora", "anna"):
        own = hand_out(lead, person, tmp_path / person)
        assert (own.document("en0").layers, feedback(own, "en0", FIRST)) == ({}, None)
        judge(own, "en0", "negative")
        shown = feedback(own, "en0", FIRST)
        assert (shown.same, shown.reference.note) == (False, "Plain praise.")
        finish(own, "en0", "positive")
        api.merge(lead, [packed(own, person, tmp_path / "back")])
    scores = [(r.person, r.same, len(r.sentences)) for r in round_results(lead, "practice-1")]
    assert scores == [("anna", 1, 2), ("dora", 1, 2)]
    assert results() == before
    run("round", "close", lead.root, "practice-1")
    assert results() == before


def test_practice_needs_gold_that_is_in_no_open_round(lead, again, run):
    assert "no open round" in run("assign", lead.root, "--to", "x", "--practice", ok=False).output


def test_a_study_begins_with_practice_on_the_leads_answers_which_no_round_then_deals(tmp_path, run):
    lead = project_with(tmp_path / "lead", reviews(5), person="lea")
    for id in ("en0", "en1", "en2"):
        finish(lead, id, "positive")
    judge(lead, "en3")  # Only begun.
    finish(Project(lead.root, "ben"), "en2", "negative")
    lead.refresh()
    assert practicable(lead) == ["en0", "en1"]
    hands = api.assign(lead, api.Plan(["anna", "ben"], count=1), practice=True).hands
    [told] = {document.id for hand in hands.values() for document in hand}
    assert lead.stored.touched("adjudicated") == {told}
    judge(anna := hand_out(lead, "anna", tmp_path / "anna"), told, "positive")
    assert feedback(anna, told, FIRST).same
    assert practised(lead, hands) == ["anna", "ben"]

    hands = api.assign(lead, api.Plan(["anna", "ben"])).hands
    assert {each.id for each in hands["anna"]} == set(lead.document_ids()) - {told}
    assert practised(lead, hands) == []


def test_questions_and_replies_travel_to_their_person_alone(tmp_path, run):
    lead = team_project(tmp_path / "lead")
    judge(anna := hand_out(lead, "anna", tmp_path / "anna"), "en0", feature="telltale")
    id = run("inbox", "ask", anna.root, "en0", 1, "I put telltale. Right?").stdout.strip()
    merged = run("merge", lead.root, packed(anna, "anna", tmp_path / "back")).stdout
    assert "Questions (anna): 1 – en0" in merged
    run("inbox", "answer", lead.root, id, "No.", "--send-back")
    run("inbox", "example", lead.root, id)
    assert "telltale" not in content(packed(lead, "ben", tmp_path / "ben.opinions"))
    assert inbox.inbox(Project(lead.root, "ben")) == []

    anna = hand_out(lead, "anna", tmp_path / "anna")
    (item,) = json.loads(run("inbox", "list", anna.root, "--json").stdout)
    assert (item["state"], item["reply"], inbox.waiting(anna)) == ("sent back", "No.", 1)
    inbox.mark_done(anna, id)
    api.merge(lead, [packed(anna, "anna", tmp_path / "back")])
    assert [item.state for item in inbox.inbox(lead)] == ["done"]
    inbox.answer(lead, id, "Yes, after all.")
    assert inbox.waiting(hand_out(lead, "anna", tmp_path / "anna")) == 1


def test_a_lead_who_is_assigned_gets_a_question_only_after_finishing(tmp_path):
    lead = team_project(tmp_path, ["lea", "ben"])
    inbox.ask(Project(tmp_path, "ben"), "en0", FIRST, "Is it negative?")
    assert inbox.waiting(lead) == 0
    finish(lead, "en0")
    assert inbox.waiting(lead) == 1


def test_guidelines_have_versions_that_rounds_record_and_packages_carry(tmp_path, run):
    lead = team_project(tmp_path / "lead")
    for text in ("One.\nTwo.", "One.\nThree."):
        lead.set_scheme(replace(lead.scheme, guidelines=text))
    api.close_round(lead, "pilot")
    api.assign(lead, api.Plan(["anna"], 1), "main", ["en0"])
    listed = json.loads(run("round", "list", lead.root, "--json").stdout)
    assert [each["guidelines"] for each in listed] == ["1–3", "3"]
    anna = hand_out(lead, "anna", tmp_path / "anna")
    assert guideline_versions(anna) == guideline_versions(lead)
    assert guideline_changes(anna, 2, 3) == [(" ", "One."), ("-", "Two."), ("+", "Three.")]
    assert run("guidelines", anna.root, "--since", 2).stdout == "- Two.\n+ Three.\n"
    assert run("guidelines", anna.root, "--version", 2).stdout == "One.\nTwo.\n"


def test_giving_decided_documents_to_a_newcomer_points_to_practice(lead, run):
    said = run("assign", lead.root, "--to", "anna", "dora", "--from-round", "pilot").stderr
    assert "Answers by dora will" in said and "--practice" in said


def test_after_practice_a_person_corrects_their_real_answers(lead, run):
    run("assign", lead.root, "--to", "anna", "dora", "--practice")
    for person in ("anna", "dora"):
        judge(Project(lead.root, person), "en0", "negative")
    assert "Close it" in run("round", "withdraw", lead.root, "practice-1", ok=False).output
    run("round", "close", lead.root, "practice-1")
    anna = Project(lead.root, "anna")
    assert polarities([anna.document("en0")])["en0", "anna"] == ["positive"]
    for own in (anna, Project(lead.root, "dora")):
        judge(own, "en0", "neutral")
    lead.refresh()
    assert polarities(lead.documents(["en0"], ["anna", "dora"])) == {("en0", "anna"): ["neutral"]}
    assert [result.same for result in round_results(lead, "practice-1")] == [0, 0]


def test_an_example_is_added_once(lead):
    api.add_example(lead, "> Fine.")
    with pytest.raises(api.UserError, match="already"):
        api.add_example(lead, "> Fine.\n")


def test_closing_tells_of_the_trash_and_of_corrections_that_are_owed(tmp_path, run):
    lead = team_project(tmp_path)
    for person in ("anna", "ben"):
        finish(lead, "en0", layer=person)
    inbox.send_back(lead, "anna", ["en0"], "Look again.")
    api.move_to_trash(lead, "layer", ["ben"])
    api.move_to_trash(lead, "document", ["en3"])
    said = run("round", "close", tmp_path, "pilot").output
    assert "its figures: ben, en3." in said and "not yet corrected: 1." in said
    api.restore(lead, "layer", ["ben"])
    lead.refresh()
    assert api.admit_late_work(lead, "pilot") == 2


def test_a_damaged_file_outside_a_round_does_not_hinder_closing_it(lead, run):
    run("assign", lead.root, "--to", "dora", "--round", "next", "--document", "en1")
    next(lead.root.glob("annotations/ben-*/*/en0-*.xml")).write_text("")
    assert "dora: 0 of 1" in run("progress", lead.root, "--round", "next").stdout
    run("round", "close", lead.root, "next")


def test_after_a_begun_repetition_is_withdrawn_its_person_sees_what_counts(lead, again):
    def seen():
        layer = again.document("en0").layers["anna"]
        assert layer == lead.documents(["en0"])[0].layers["anna"]
        assert again.standing("anna")["en0"].judged == len(layer)
        return layer

    judge(again, "en0", "negative")
    withdraw(lead, "again")
    assert len(seen()) == 2 and "en0" in again.finished("anna")
    judge(again, "en0", "neutral", sentence=1)
    assert [j.opinions[0].polarity for j in seen()] == ["negative", "neutral"]
    again.save("anna", "en0", seen()[:1], [Judgement(FIRST)])
    assert len(seen()) == 1 and not lead.conflicts()


@pytest.mark.parametrize("old", [False, True])
def test_an_example_leaves_the_built_in_guidelines_as_everyone_read_them(tmp_path, old):
    scheme = builtin = api.builtin_scheme("reviews")
    if old:
        headers = (Path(__file__).parents[2] / "store" / "version-1").rglob("project.xml")
        schemes = (read_header(path.read_bytes(), path).scheme for path in headers)
        scheme = next(each for each in schemes if each.id == "reviews")

    def german(text):
        return "Lies genau.\n" if text == builtin.guidelines else text

    with Project.create(tmp_path / "own", scheme, "lea") as project:
        assert guidelines_text(project.scheme, german).startswith("Lies genau.\n\n## ")
        api.add_example(project, "> Fine.")
        api.add_example(project, "> Bad.")
        text = guidelines_text(project.scheme, german)
    assert text.startswith("Lies genau.\n\n> Fine.\n\n> Bad.\n\n## ")

"""One person under every spelling, a definite lead, and blindness that fails closed."""

import json
import shutil
import unicodedata

import pytest

from annotator import api
from annotator.jobs.team.people import rename_layer, set_lead
from annotator.jobs.team.round_answers import round_documents
from annotator.jobs.team.rounds import queue
from annotator.store.project import Project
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


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    return lambda place: monkeypatch.setenv("ANNOTATOR_HOME", str(tmp_path / place))


def seen(root, person):
    return sorted(Project(root, person).document("en0").layers)


@pytest.mark.parametrize(
    "typed",
    ["JOSÉ MARÍA", " josé  maría ", "JoséMaría", unicodedata.normalize("NFD", "José María")],
)
def test_every_spelling_of_a_name_is_one_person(tmp_path, typed):
    lead = team_project(tmp_path, ["José María", "ben"])
    judge(lead, "en0", layer="ben")
    judge(Project(tmp_path, typed), "en0")
    assert seen(tmp_path, typed) == ["José María"]
    api.assign(lead, api.Plan([typed], 1), ids=["en1"])
    assert lead.roster.people == ["José María", "ben"]


def test_work_done_under_another_spelling_before_the_assignment_is_the_persons(tmp_path):
    lead = project_with(tmp_path / "lead", reviews(), person="lea")
    judge(Project(shutil.copytree(lead.root, tmp_path / "unsynced"), "Anna"), "en0")
    api.assign(lead, api.Plan(["anna", "ben"]))
    shutil.copytree(tmp_path / "unsynced", lead.root, dirs_exist_ok=True)
    lead.refresh()
    assert polarities(lead.documents()) == {("en0", "anna"): ["positive"]}


@pytest.mark.parametrize("person", ["", "stranger", "ben"])
def test_only_the_lead_sees_answers_in_an_open_round(tmp_path, person):
    judge(lead := team_project(tmp_path), "en0", layer="anna")
    assert (seen(tmp_path, person), seen(tmp_path, "LEA")) == ([], ["anna"])
    assert (Project(tmp_path, person).withheld(), lead.withheld()) == (1, 0)


@pytest.mark.parametrize("harm", [lambda file: file.unlink(), lambda file: file.write_text("")])
def test_a_rounds_file_that_has_not_synced_reveals_nothing_and_gives_no_figure(tmp_path, harm):
    lead = team_project(tmp_path)
    for person in ("anna", "ben"):
        judge(lead, "en0", layer=person)
    harm(next(tmp_path.glob("changes/*/round-*")))
    assert seen(tmp_path, "ben") == ["ben"]
    with pytest.raises(api.UserError, match="synced"):
        api.measure_agreement(Project(tmp_path, "lea"))


def test_a_lead_who_is_assigned_sees_others_only_after_finishing_yet_freezes_all(tmp_path):
    lead = team_project(tmp_path, ["lea", "ben"], count=2)
    for id in ("en0", "en1"):
        judge(lead, id, layer="ben")
    judge(lead, "en0")
    assert seen(tmp_path, "lea") == ["lea"]
    finish(lead, "en0")
    assert seen(tmp_path, "lea") == ["ben", "lea"]
    api.close_round(lead, "pilot")
    assert ("en1", "ben") in polarities(round_documents(lead, "pilot"))


def test_a_lead_without_a_name_is_one_person_on_every_machine(tmp_path, run, elsewhere):
    root = project_with(tmp_path / "study", reviews(), person=None).root
    run("assign", root, "--to", "anna", "ben")
    first = Project(root).lead
    elsewhere("laptop")
    assert first and not Project(root).is_lead
    assert f"{first} (lead)" in run("people", "list", root).stdout
    run("people", "be", root, first)
    run("round", "close", root, "round-1")


def test_the_lead_keeps_the_role_under_the_name_that_they_give_later(tmp_path, run, elsewhere):
    root = project_with(tmp_path / "study", reviews(), person=None).root
    run("name", "Maria")
    assert Project(root).is_lead
    elsewhere("laptop")
    assert Project(root, "maria").is_lead and not Project(root).is_lead


def test_the_role_is_handed_over_or_claimed_where_nobody_has_it(tmp_path, run, elsewhere):
    root = team_project(tmp_path / "study").root
    run("people", "lead", root, "BEN")
    assert "“ben”" in run("people", "lead", root, "lea", ok=False).output
    assert (Project(root, "ben").is_lead, Project(root, "lea").is_lead) == (True, False)

    old = team_project(tmp_path / "old").root
    header = old / "project.xml"
    header.write_bytes(header.read_bytes().replace(b'lead="lea"', b'lead=""'))
    copy = hand_out(Project(old, "anna"), "anna", tmp_path / "anna")
    elsewhere("laptop")
    assert not Project(old).is_lead
    with pytest.raises(api.UserError):
        set_lead(Project(copy.root), "anna")
    run("people", "lead", old, "lea")
    assert Project(old, "lea").is_lead
    elsewhere("desktop")
    run("people", "lead", old, "anna", ok=False)


def test_a_renamed_layer_keeps_its_rounds_figures_decisions_and_late_work(tmp_path, run):
    def figures():
        (pair,) = json.loads(run("agreement", lead.root, "--json").stdout)["pairs"]
        return pair["layers"], pair["sentences"]

    lead = adjudicated_pilot(tmp_path / "lead")
    anna = hand_out(lead, "anna", tmp_path / "anna")
    api.apply_change(lead, api.plan_relabel(lead, "polarity", "negative", "neutral"))
    judge(anna, "en0", "negative")
    run("people", "rename", lead.root, "anna", "zoe")
    lead.refresh()
    assert {case.status for case in api.find_cases(lead)} == {"settled"}
    assert figures() == (["ben", "zoe"], 4)
    api.merge(lead, [packed(anna, "anna", tmp_path / "back")])
    assert polarities(lead.documents())["en0", "zoe"] == ["neutral"]
    assert "anna" not in lead.layers()
    zoe = hand_out(lead, "zoe", tmp_path / "anna")
    judge(zoe, "en0", "positive")
    api.merge(lead, [packed(zoe, zoe.person, tmp_path / "back")])
    assert (zoe.person, queue(zoe, "zoe"), lead.conflicts()) == ("zoe", ["en0", "en1"], [])
    assert polarities(lead.documents())["en0", "zoe"] == ["positive"]


def test_joining_keeps_both_answers_and_refuses_two_people_of_one_document(tmp_path):
    lead = team_project(tmp_path)
    judge(lead, "en0", "positive", "anna")
    for id in ("en0", "en1"):
        judge(lead, id, "negative", "A. Schmidt")
    with pytest.raises(api.UserError, match="in use"):
        rename_layer(lead, "A. Schmidt", "anna")
    with pytest.raises(api.UserError, match="two people"):
        rename_layer(lead, "ben", "anna", join=True)
    rename_layer(lead, "a. schmidt", "anna", join=True)
    assert list(polarities(lead.documents())) == [("en0", "anna"), ("en1", "anna")]
    assert [conflict.document for conflict in lead.conflicts()] == ["en0"]


def test_a_trashed_layer_takes_no_work_in_silence(tmp_path):
    lead = team_project(tmp_path / "lead")
    judge(away := hand_out(lead, "anna", tmp_path / "anna"), "en1")
    judge(anna := Project(lead.root, "anna"), "en0")
    api.move_to_trash(lead, "layer", ["anna"])
    assert anna.document("en0").judged("anna")
    with pytest.raises(api.UserError, match="in the trash"):
        anna.save("anna", "en0", [], anna.document("en0").layers["anna"])
    assert api.merge(lead, [packed(away, "anna", tmp_path / "back")]).trashed == ["anna"]


def test_a_lead_without_a_name_who_names_a_new_lead_stays_the_lead(tmp_path, run):
    (texts := tmp_path / "texts.txt").write_text("The zoom is good.")
    run("import", root := tmp_path / "study", texts)
    run("people", "lead", root, "Lea")
    assert (Project(root).person, Project(root).is_lead) == ("Lea", True)
    assert "people be" in run("people", "lead", root, "bne").stdout


def test_an_invisible_mark_makes_no_other_person(tmp_path):
    assert team_project(tmp_path).spelling("\u200eanna\u200b") == "anna"


def test_a_lead_without_a_name_who_takes_an_annotators_does_not_make_her_the_lead(tmp_path, run):
    root = project_with(tmp_path / "study", reviews(), person=None).root
    run("assign", root, "--to", "anna", "ben")
    judge(Project(root), "en0", layer="ben")
    run("name", "Anna")
    anna = Project(root)
    assert (anna.person, anna.is_lead, anna.document("en0").layers) == ("anna", False, {})
    run("name", "Lea")
    assert Project(root).is_lead and Project(root).lead == "Lea"


def test_a_lead_who_is_still_blind_changes_no_hidden_answer_in_bulk(tmp_path, run):
    lead = team_project(tmp_path, ("lea", "ben"), count=1)
    for person in ("lea", "ben"):
        judge(lead, "en0", layer=person)
    rename = "bulk", "rename", tmp_path, "zoom", "--to", "lens"
    assert "hidden from you" in run(*rename, "--apply", ok=False).output
    assert "would change: 1" in run(*rename, "--layer", "lea").output
    finish(lead, "en0")
    assert "would change: 2" in run(*rename).output


def test_after_a_rename_everything_is_told_under_the_new_name(tmp_path, run):
    lead = team_project(tmp_path / "lead")
    finish(anna := hand_out(lead, "anna", tmp_path / "anna"), "en0")
    run("inbox", "ask", anna.root, "en0", "1", "Why?")
    anna.refresh()
    assert "comma" in run("people", "rename", lead.root, "anna", "Berg, A.", ok=False).output
    rename_layer(lead, "anna", "Berg")
    told = run("merge", lead.root, packed(anna, "anna", tmp_path / "back")).stdout
    assert "Questions (Berg)" in told
    told = run("inbox", "send-back", lead.root, "en0", "--to", "ANNA", "--note", "Again.").stdout
    assert "to Berg" in told
    lead.refresh()
    assert "answers" not in run("merge", anna.root, packed(lead, "Berg", tmp_path / "out")).stdout
    assert len(Project(anna.root).document("en0").layers["Berg"]) == 2

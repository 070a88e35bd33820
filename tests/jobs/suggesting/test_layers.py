"""A machine layer as suggestions. Its features are all called “layer”, which `auto` never says."""

import shutil

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QFileDialog

from annotator.api import UserError, add_documents, choose_analyzer, move_to_trash, suggest
from annotator.gui.shell.workspace import Workspace
from annotator.gui.team.packages import write_packages
from annotator.jobs.suggesting.assistant import Assistance, chosen_assistance
from annotator.jobs.suggesting.layers import LayerSource
from annotator.jobs.suggesting.learner import Learner
from annotator.jobs.suggesting.priorities import most_informative
from annotator.jobs.suggesting.runs import suggest_with_model
from annotator.jobs.team.assigning import assign
from annotator.jobs.team.blind_sample import UNASSISTED
from annotator.jobs.team.distribution import Plan
from annotator.jobs.team.merging import merge, merge_into
from annotator.jobs.team.package_file import read_package
from annotator.jobs.team.packing import pack
from annotator.jobs.team.people import rename_layer
from annotator.model.document import WHOLE_DOCUMENT, Judgement, Opinion
from annotator.model.fields import Field
from annotator.store.lessons import teachers_of
from annotator.store.project import Project
from annotator.store.setting_tables import ROUNDS, Round
from tests.builders import project_with
from tests.jobs.team.helpers import hand_out, judge, reviews

IDS = ["en0", "en1", "en2", "en3"]
HEAVY = Opinion("layer", None, "negative")


def predict(project, opinion=HEAVY, layer="heavy"):
    """Import predictions for each document's first sentence."""
    documents = [
        replace(
            doc,
            layers={layer: (Judgement(doc.sentences[0], (opinion,), note="why"),)},
            layer_kinds={layer: "machine"},
        )
        for doc in project.documents(layers=())
    ]
    add_documents(project, documents)


def offered(project, layer="heavy", person=None):
    with Project(project.root, person or project.person) as theirs:
        texts = theirs.documents(layers=())
        found = LayerSource(theirs, layer).ready([(d, d.sentences[-1]) for d in texts])
        first = LayerSource(theirs, layer).ready([(d, d.sentences[0]) for d in texts])
    return [text.id for text, *answers in zip(texts, found, first, strict=True) if any(answers)]


def features(project, id, sentences=None):
    found = Learner(project).suggest(id, sentences or project.document(id).sentences)
    return [[opinion.feature for opinion in each.opinions] for each in found]


@pytest.fixture
def lead(tmp_path):
    with project_with(tmp_path / "lead", reviews(), person="lea") as project:
        project.preferences.set(person="lea")
        yield project


@pytest.fixture
def team(lead):
    """Anna has all but the last document, and the first is unassisted."""
    predict(lead)
    choose_analyzer(lead, "layer:heavy")
    lead.settings.set(ROUNDS, {"1": Round({"anna": tuple(IDS[:3]), "ben": ("en0", "en3")})})
    lead.settings.set(UNASSISTED, {"en0": True})
    return lead


def test_the_layer_is_offered_in_an_open_round_and_auto_fills_its_gaps(team):
    with Project(team.root, "anna") as anna:
        assert "heavy" not in anna.document("en1").layers
        assert features(anna, "en1") == [["layer"], []]
        assert features(anna, "en1", [(0, len(anna.document("en1").text))]) == [["zoom"]]
        assert features(anna, "en0")[0] == ["zoom"]
        assert Learner(anna).complete("en1", (0, 17), Opinion("zoom", (4, 8)))[0].polarity
        assert most_informative(anna)


def test_only_what_the_scheme_asks_for_is_offered(lead):
    lead.set_scheme(
        lead.scheme.with_label("field", Field("spam", "Spam", level="document", type="boolean"))
    )
    predict(lead, replace(HEAVY, expression=((12, 16),)))
    whole = Judgement(WHOLE_DOCUMENT).with_label("spam", True)
    labelled = lead.document("en0", ["heavy"]).with_layers({"heavy": (whole,)})
    add_documents(lead, [labelled])
    choose_analyzer(lead, "layer:heavy")
    assert Learner(lead).suggest("en0", [(0, 17)]) == [Judgement((0, 17), (HEAVY,)), whole]


def test_auto_answers_when_the_layer_is_in_the_trash(team):
    move_to_trash(team, "layer", ["heavy"])
    assert features(team, "en1")[0] == ["zoom"]


@pytest.mark.parametrize("name", ["ben", "final", "strict", "absent", ""])
def test_peoples_answers_are_never_offered(lead, name):
    judge(lead, "en0", layer="ben")
    judge(lead, "en0")
    lead.save("final", "en0", [], [Judgement((0, 17), ())], "adjudicated")
    with pytest.raises(UserError, match="no machine layer"):
        choose_analyzer(lead, f"layer:{name}")
    assert offered(lead, name) == []


def test_what_was_learned_bars_a_document_however_it_was_handed_on(lead, tmp_path):
    judge(lead, "en0", layer="ben")
    suggest(lead, "direct", learn_from=["ben"], save_to=tmp_path / "direct.oamodel")
    suggest_with_model(lead, tmp_path / "direct.oamodel", "saved")
    suggest(lead, "copied", "layer:direct")
    judge(lead, "en1", layer="ben")  # Too late to have been learned.
    rename_layer(lead, "ben", "benno")
    for layer in ("direct", "saved", "copied"):
        assert offered(lead, layer, "anna") == IDS[1:]
        assert offered(lead, layer, "benno") == IDS
    suggest(lead, "direct")
    assert offered(lead, "direct", "anna") == IDS


def test_what_is_learned_through_a_machine_layer_is_recorded_and_not_answered(lead, tmp_path):
    judge(lead, "en0", layer="ben")
    judge(lead, "en0", None, layer="ben", sentence=1)
    suggest(lead, "first", learn_from=["ben"])
    suggest(lead, "second", learn_from=["first"], save_to=tmp_path / "second.oamodel")
    suggest_with_model(lead, tmp_path / "second.oamodel", "third")
    for layer in ("second", "third"):
        assert not any(d.judged(layer) for d in lead.documents())
        assert list(teachers_of(lead, layer, [lead.document("en0")]).values()) == [{"ben"}]


def test_the_window_says_how_much_of_a_package_has_suggestions(
    team, window, settle, told, tmp_path, monkeypatch
):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "out"))
    write_packages(window, Workspace(team))
    settle(window)
    assert "anna.opinions (documents with suggestions: 2 of 3)" in told[-1]


def test_imported_predictions_may_know_the_answers_given_before_them(lead):
    judge(lead, "en0", layer="ben")
    predict(lead)
    judge(lead, "en1", layer="ben")
    assert offered(lead, person="anna") == IDS[1:]


@pytest.mark.parametrize("over_an_import", [False, True])
def test_a_run_without_a_record_may_know_every_answer(lead, over_an_import):
    if over_an_import:
        predict(lead)
    lead.save_run("heavy", {id: (Judgement((0, 17), (HEAVY,)),) for id in IDS})
    judge(lead, "en0", layer="ben")
    judge(lead, "en1", layer="anna")
    assert offered(lead, person="anna") == IDS[1:]
    predict(lead, replace(HEAVY, polarity="neutral"))
    assert offered(lead, person="anna") == IDS[1:]


def test_a_package_holds_just_the_suggestions_that_its_owner_may_see(team, tmp_path):
    judge(team, "en2", layer="ben")
    suggest(team, "learned", learn_from=["ben"])
    for layer, ids in ("heavy", ["en1", "en2"]), ("learned", ["en1"]):
        choose_analyzer(team, f"layer:{layer}")
        packed = pack(team, "anna", tmp_path / "anna.opinions")
        contents = read_package(packed.path).contents
        assert [(s.layer, s.document) for s in contents.sheets] == [(layer, id) for id in ids]
        assert "lessons" not in {change.topic for change in contents.changes}
        assert packed.suggested == len(ids)


def test_suggestions_reach_a_copy_and_never_come_back(team, tmp_path):
    with hand_out(team, "anna", tmp_path / "anna") as anna:
        assert features(anna, "en1")[0] == ["layer"]
        judge(anna, "en1")
        returned = pack(anna, "anna", tmp_path / "back.opinions").path
    assert {sheet.layer for sheet in read_package(returned).contents.sheets} == {"anna"}
    suggest(team, "heavy")
    newer = team.documents(layers=["heavy"])
    sent = tmp_path / "anna.opinions"
    assert merge(team, [returned, sent]).added.judgements == 1
    with Project(team.root, "anna") as in_the_shared_folder:
        merge(in_the_shared_folder, [sent])
    team.refresh()
    assert team.documents(layers=["heavy"]) == newer


@pytest.mark.parametrize("order", [[0, 1], [1, 0], [0, 1, 0, 1]])
def test_the_latest_packing_counts_in_any_order(team, tmp_path, order):
    packages = [pack(team, "anna", tmp_path / "old.opinions").path]
    judge(team, "en2", layer="ben")
    suggest(team, "heavy", learn_from=["ben"])
    packages.append(pack(team, "anna", tmp_path / "new.opinions").path)
    for number in order:
        merge_into(tmp_path / "anna", [packages[number]])
    assert merge_into(tmp_path / "anna", packages).news == []
    with Project(tmp_path / "anna") as anna:
        assert offered(anna) == ["en1"]
        assert features(anna, "en1")[0] == ["zoom"]
        assert offered(anna, person="carl") == []


def test_a_layer_that_was_chosen_again_arrives(team, tmp_path):
    pack(team, "anna", tmp_path / "lost.opinions")
    for name, expected in ("auto", "zoom"), ("layer:heavy", "layer"):
        choose_analyzer(team, name)
        with hand_out(team, "anna", tmp_path / "anna") as anna:
            assert features(anna, "en1")[0] == [expected]


def test_the_leads_own_package_does_not_replace_the_leads_run(lead, tmp_path):
    predict(lead)
    choose_analyzer(lead, "layer:heavy")
    assign(lead, Plan(("lea", "anna"), 1), "1")
    with hand_out(lead, "lea", tmp_path / "laptop") as laptop:
        assert offered(laptop) == laptop.document_ids()
        suggest(laptop, "heavy")
        newer = laptop.documents(layers=["heavy"])
        merge(laptop, [tmp_path / "laptop.opinions"])
        assert laptop.documents(layers=["heavy"]) == newer


def test_a_value_that_the_scheme_has_lost_does_not_spoil_the_package(team, tmp_path):
    team.save_run("old", {"en1": (Judgement((0, 17), (replace(HEAVY, category="gone"),)),)})
    choose_analyzer(team, "layer:old")
    with hand_out(team, "anna", tmp_path / "anna") as anna:
        assert Learner(anna).suggest("en1", [(0, 17)])[0].opinions == (HEAVY,)


def test_the_record_moves_with_the_folder(lead, tmp_path):
    judge(lead, "en0", layer="ben")
    suggest(lead, "heavy", learn_from=["ben"])
    judge(lead, "en1", layer="ben")
    with Project(shutil.copytree(lead.root, tmp_path / "moved"), "anna") as moved:
        assert offered(moved) == IDS[1:]


def test_the_command_shows_and_sets_the_choice(lead, tmp_path, run):
    predict(lead)
    judge(lead, "en0", layer="ben")
    assert "layer:heavy" in run("analyzer", lead.root).output
    for wrong in ["nothing"], ["layer:ben"], ["auto", "--learn-from", "heavy"]:
        run("analyzer", lead.root, *wrong, ok=False)
    assert "layer:heavy" in run("analyzer", lead.root, "layer:heavy", "--learn-from", "ben").output
    lead.refresh()
    assert chosen_assistance(lead) == Assistance("layer:heavy", ("ben",))
    suggest(lead, learn_from=["ben"], save_to=(model := tmp_path / "m.oamodel"))
    assert "m.oamodel" in run("analyzer", lead.root, "--model", model).output
    with Project(lead.root, "ben") as ben:
        assert choose_analyzer(ben, model=model) == chosen_assistance(ben)
        with pytest.raises(UserError, match="lead"):
            choose_analyzer(ben, "auto")

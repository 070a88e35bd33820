"""Files of format version 1 must always open whole. Never rewrite them to make these tests pass."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from annotator import api
from annotator.jobs.suggesting.assistant import chosen_assistance, withheld
from annotator.jobs.team.round_answers import round_documents
from annotator.store.setting_tables import ROUNDS

STORED = Path(__file__).with_name("version-1")


@pytest.fixture
def opened(tmp_path):
    return lambda name: api.Project(shutil.copytree(STORED / name, tmp_path / name), "lead")


def records(path):
    lines = map(json.loads, path.read_bytes().splitlines())
    return [{key: value for key, value in line.items() if key != "scheme"} for line in lines]


@pytest.mark.parametrize("name", ["reviews", "news"])
def test_every_document_and_judgement_is_there(opened, tmp_path, name):
    project = opened(name)
    assert api.check_project(project) == project.conflicts() == []
    api.export_documents(project, tmp_path / "out.jsonl")
    assert records(tmp_path / "out.jsonl") == records(STORED / f"{name}.jsonl")


def test_the_scheme_and_the_words_are_there(opened):
    project = opened("reviews")
    scheme = project.scheme
    lists = scheme.flags, scheme.categories, scheme.word_kinds, scheme.fields
    assert [labels[-1].id for labels in lists] == ["ir", "POWER", "HEDGE", "checked"]
    assert scheme.guidelines == "Mark every feature."
    bench = api.open_workbench(project)
    assert [bench.look_up(w)[0].entry.kind for w in ("brillig", "frabjous")] == ["NEG", "POS"]
    assert {feature.concept for feature in api.inventory(project)} >= {"battery"}


def test_the_round_and_its_frozen_figures_are_there(opened):
    project = opened("reviews")
    assert project.settings.get(ROUNDS)["pilot"].closed
    [pair] = api.agreement_summary(api.measure_agreement(project, round="pilot"))["pairs"]
    assert pair["features"] == {"exact": 1, "content": 1, "different": 0, "only_one": 0}
    assert "stale" not in {case.status for case in api.find_cases(project)}
    assert withheld(project, "de-1") and chosen_assistance(project).analyzer == "lexicon"


def test_the_trash_and_a_bulk_change_can_still_be_undone(opened):
    project = opened("reviews")
    api.restore(project, "document", ["gone"])
    api.restore(project, "layer", ["old"])
    api.undo_change(project)
    assert project.document_ids() == ["en/1", "de-1", "gone"]
    assert project.document("de-1").judged("old")
    assert project.document("en/1").layers["model-a"][1].opinions[0].feature == "batery"


def test_a_package_opens_and_is_known_to_its_project(opened, tmp_path, run):
    run("merge", tmp_path / "new", STORED / "returned.opinions")
    project = opened("reviews")
    theirs = project.documents(layers=["model-b"])
    assert [d.layers for d in api.Project(tmp_path / "new").documents()] == [
        d.layers for d in theirs
    ]
    api.merge(project, [STORED / "returned.opinions"])
    assert project.documents(layers=["model-b"]) == theirs


def parts(document, layer):
    """Each opinion as the words of its holder, feature and expression."""
    return [
        [
            list(map(document.at, opinion.spans(part)))
            for part in ("holder", "feature", "expression")
        ]
        for judgement in document.layers[layer]
        for opinion in judgement.opinions
    ]


WHOLE_OPINIONS = {
    "s1": [[["We"], ["pool"], ["loved"]], [["my son"], ["beds"], ["found", "too hard"]]],
    "s2": [[[], ["fiel", "aus"], ["ärgerlich"]]],
}


@pytest.mark.parametrize("route", ["folder", "opinions", "xml", "jsonl"])
def test_imported_expressions_holders_and_gaps_become_parts(opened, tmp_path, run, route):
    if route != "folder":
        command = "merge" if route == "opinions" else "import"
        run(command, tmp_path / "new", STORED / f"structured.{route}")
    project = opened("structured") if route == "folder" else api.Project(tmp_path / "new")
    assert {id: parts(project.document(id), "model-a") for id in WHOLE_OPINIONS} == WHOLE_OPINIONS
    assert {part.id for part in project.scheme.opinion_parts} == {"feature", "expression", "holder"}
    [opinion] = project.document("s2").layers["model-a"][0].opinions
    assert opinion.label("expression (field)") in ("plain", "ironic") and not opinion.causes
    assert api.check_project(project) == project.conflicts() == []


def test_with_whole_opinions_the_round_stays_frozen_and_no_decision_is_stale(opened):
    project = opened("structured")
    assert [case.status for case in api.find_cases(project)] == ["settled", "agreed", "single"]
    filled = api.fill_agreed(project, api.find_cases(project))
    assert [case.status for case in filled] == ["settled", "settled", "single"]
    assert parts(project.document("s2"), "adjudicated") == WHOLE_OPINIONS["s2"]
    frozen = round_documents(project, "pilot")
    assert {document.id: parts(document, "model-b") for document in frozen} == WHOLE_OPINIONS
    old = project.document("s1").layers["model-b"]
    project.save("model-b", "s1", old, [replace(old[0], opinions=())])
    assert round_documents(project, "pilot") == frozen
    assert api.find_cases(project)[0].status == "stale"


def test_bulk_changes_still_apply(opened):
    project = opened("structured")
    first, second = (project.document(id).layers["model-b"][0].opinions[0] for id in ("s1", "s2"))
    assert (first.flags, second.label("expression (field)")) == (("s",), "ironic")


def test_an_old_package_brings_nothing_new_and_no_old_file_is_rewritten(opened):
    project = opened("structured")
    files = {path: path.read_bytes() for path in project.root.rglob("*.xml")}
    assert api.merge(project, [STORED / "structured.opinions"]).added.judgements == 0
    [old] = project.document("s2").layers["model-a"]
    new = replace(old, opinions=(old.opinions[0].with_part("expression", [(27, 45)]),))
    project.save("model-a", "s2", [old], [new])
    api.set_label(project, "flag", api.Label("ir"))
    assert project.document("s2").layers["model-a"] == (new,) and not project.conflicts()
    assert {path: path.read_bytes() for path in files} == files


def test_a_person_who_is_new_gets_the_parts_that_only_old_work_has(opened, tmp_path, run):
    project = opened("structured")
    api.assign(project, api.Plan(["model-c"], copies=1), ids=["s1"])
    api.pack(project, "model-c", tmp_path / "c.opinions")
    run("merge", tmp_path / "c", tmp_path / "c.opinions")
    assert api.Project(tmp_path / "c").scheme == project.scheme

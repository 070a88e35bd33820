import shutil
import zipfile
from itertools import permutations

import pytest
from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.jobs.adjudication.cases import fill_agreed, find_cases
from annotator.jobs.annotating.boundaries import split
from annotator.jobs.curation.relabelling import apply_change, plan_relabel
from annotator.jobs.team import package_file
from annotator.jobs.team.assigning import assign
from annotator.jobs.team.closing import close_round
from annotator.jobs.team.conflicts import open_conflicts
from annotator.jobs.team.distribution import Plan
from annotator.jobs.team.merging import merge
from annotator.jobs.team.packing import pack_each
from annotator.jobs.team.pairings import declare_synonyms
from annotator.jobs.team.rounds import queue
from annotator.model.document import Judgement
from annotator.model.fields import Label
from annotator.store.adding import add_documents
from annotator.store.integrity import check_project
from annotator.store.owner import owner_of
from annotator.store.project import Project
from annotator.store.setting_tables import CONCEPTS, CORRECTIONS, TRASHED_DOCUMENTS, Correction
from tests.builders import document, project_with
from tests.jobs.team.helpers import (
    finish,
    hand_out,
    judge,
    packed,
    polarities,
    reviews,
    team_project,
)


@pytest.fixture
def lead(tmp_path):
    return team_project(tmp_path / "lead")


def test_a_package_opens_under_its_name_with_its_documents_and_settings(tmp_path):
    lead = team_project(tmp_path / "lead", ["anna", "ben", "carla"], count=6)
    scheme = lead.scheme.with_label("flag", Label("irony"))
    lead.set_scheme(replace(scheme, guidelines="Mind irony."))
    lead.settings.set(CORRECTIONS, dict.fromkeys(lead.document_ids(), Correction({"title": "T"})))
    anna = hand_out(lead, "anna", tmp_path / "anna")
    assert (anna.person, anna.is_lead, anna.scheme) == ("anna", False, lead.scheme)
    assert anna.documents() == lead.documents(queue(lead, "anna"))
    assert len(anna.settings.get(CORRECTIONS)) == len(queue(anna, "anna")) == 4


def test_a_package_holds_no_trace_of_other_answers(lead, tmp_path):
    judge(lead, "en0", layer="anna")
    judge(lead, "en0", layer="ben", feature="secret")
    lead.save_run("auto", {"en0": lead.document("en0").layers["ben"]})
    declare_synonyms(lead, "zoom", "secret")
    close_round(lead, "pilot")
    with zipfile.ZipFile(packed(lead, "anna", tmp_path / "p")) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert b'feature="zoom"' in content
    assert b"secret" not in content


def test_adjudication_of_finished_work_travels_once_the_round_is_closed(lead, tmp_path):
    for person in ("anna", "ben"):
        finish(lead, "en0", layer=person)
        judge(lead, "en1", layer=person)
    fill_agreed(lead, find_cases(lead))
    assert list(hand_out(lead, "anna", tmp_path / "anna").layers()) == ["anna"]
    close_round(lead, "pilot")
    anna = hand_out(lead, "anna", tmp_path / "anna")
    assert list(anna.standing("adjudicated")) == ["en0"]
    assign(lead, Plan(["anna"], 1), ids=["en0"])
    assert list(hand_out(lead, "anna", tmp_path / "fresh").layers()) == ["anna"]


def test_any_order_and_any_repetition_give_the_newest_work(lead, tmp_path):
    anna, ben = (hand_out(lead, name, tmp_path / name) for name in ("anna", "ben"))
    judge(anna, "en0", "positive")
    judge(anna, "en1", "positive")
    old = packed(anna, "anna", tmp_path / "old")
    judge(anna, "en0", "negative")
    cleared = anna.document("en1").layers["anna"]
    anna.save("anna", "en1", cleared, [Judgement(cleared[0].sentence)])
    judge(ben, "en0", "neutral")
    files = [old, packed(anna, "anna", tmp_path / "new"), packed(ben, "ben", tmp_path / "b")]
    for number, order in enumerate(permutations(files)):
        copy = Project(shutil.copytree(lead.root, tmp_path / f"copy{number}"), "lea")
        for batch in [order] if number == 0 else [[file] for file in order]:
            merge(copy, batch)
        state = copy.state()
        merge(copy, order)
        assert copy.state() == state
        assert polarities(copy.documents()) == {
            ("en0", "anna"): ["negative"],
            ("en0", "ben"): ["neutral"],
        }
        assert not copy.conflicts()


def test_an_annotator_sends_back_all_their_work_and_settings(lead, tmp_path):
    anna = hand_out(lead, "anna", tmp_path / "anna")
    add_documents(anna, reviews(1, "de"))
    judge(anna, "de0")
    judge(anna, "en0", layer="ben")
    declare_synonyms(anna, "zoom", "lens")
    merge(lead, [packed(anna, "anna", tmp_path / "back")])
    assert polarities(lead.documents()) == {("de0", "anna"): ["positive"]}
    assert set(lead.settings.get(CONCEPTS)) == {"zoom", "lens"}


def test_a_document_that_the_lead_removes_leaves_the_annotators_queue(lead, tmp_path):
    hand_out(lead, "anna", tmp_path / "anna")
    lead.settings.set(TRASHED_DOCUMENTS, {"en0": True})
    assert queue(hand_out(lead, "anna", tmp_path / "anna"), "anna") == ["en1", "en2", "en3"]


def test_an_annotator_cannot_pack_a_colleagues_layer(lead, tmp_path):
    with pytest.raises(UserError, match="only your own"):
        packed(Project(lead.root, "anna"), "ben", tmp_path / "p")
    with pytest.raises(UserError, match="people: anna, ben"):
        packed(lead, "Anne", tmp_path / "p")


def test_a_lead_who_annotates_elsewhere_gets_their_own_work_back(tmp_path):
    lead = team_project(tmp_path / "lead", ["lea", "ben"])
    laptop = hand_out(lead, "lea", tmp_path / "laptop")
    judge(laptop, "en0")
    merge(lead, [packed(laptop, "lea", tmp_path / "back")])
    assert polarities(lead.documents()) == {("en0", "lea"): ["positive"]}


@pytest.mark.parametrize("at_once", [True, False])
def test_a_lead_can_gather_returned_packages_in_a_new_folder(tmp_path, run, at_once):
    lead = project_with(tmp_path / "lead", reviews(), person="")
    assign(lead, Plan(["anna", "ben"]))
    files = []
    for person in ("anna", "ben"):
        judge(own := hand_out(lead, person, tmp_path / person), "en0")
        files.append(packed(own, person, tmp_path / f"{person}.zip"))
    for batch in [files] if at_once else [[file] for file in files]:
        run("merge", tmp_path / "new", *batch)
    assert list(Project(tmp_path / "new").document("en0").layers) == ["anna", "ben"]


def test_package_names_are_safe_and_distinct(tmp_path):
    people = ["../a", "a", "a/", "李明", "CON"]
    written, _ = pack_each(team_project(tmp_path / "lead", people, 5), people, tmp_path / "out")
    assert len({packed.path.name.casefold() for packed in written}) == 5
    assert {packed.path for packed in written} == set((tmp_path / "out").iterdir())


def test_work_on_two_machines_keeps_both_versions_until_one_is_chosen(lead, tmp_path, run):
    home, office = (hand_out(lead, "anna", tmp_path / place) for place in ("home", "office"))
    judge(home, "en0", "positive")
    whole = office.document("en0").as_seen_by("anna")[0]
    halves = split(office.document("en0").text, replace(whole, opinions=()), 9)
    office.save("anna", "en0", [whole], halves)
    files = [packed(copy, "anna", copy.root.with_suffix(".back")) for copy in (home, office)]
    assert "Both versions are kept" in run("merge", lead.root, *files).stderr
    lead.refresh()
    (choice,) = open_conflicts(lead)
    wanted = next(n for n, side in enumerate(choice.sides, 1) if "“is good.”" in side.lines)
    assert ["zoom + 2"] in [side.lines for side in choice.sides]
    assert run("conflicts", lead.root, "--keep", 1, wanted).stdout == "No conflicts.\n"
    run("merge", lead.root, *files)
    lead.refresh()
    assert (lead.document("en0").layers["anna"], lead.conflicts()) == (halves, [])


def test_a_sync_tools_conflicted_copy_is_shown_for_a_decision(lead):
    judge(lead, "en0", "positive", "anna")
    (file,) = (lead.root / "annotations").rglob("*.xml")
    earlier = file.read_bytes()
    judge(lead, "en0", "negative", "anna")
    elsewhere = file.read_bytes()
    file.write_bytes(earlier)
    anna = Project(lead.root, "anna")
    judge(anna, "en0", "neutral")
    file.with_name(f"{file.stem} (Anna's conflicted copy).xml").write_bytes(elsewhere)
    anna.refresh()
    (choice,) = open_conflicts(anna)
    assert sorted(side.lines for side in choice.sides) == [["zoom − 2"], ["zoom ○ 2"]]
    assert not open_conflicts(Project(lead.root, "ben"))


def test_rival_settings_are_shown_for_a_decision(lead, tmp_path):
    for person in ("anna", "ben"):
        hand_out(lead, person, tmp_path / person).settings.set(
            CORRECTIONS, {"en0": Correction({"title": person})}
        )
    merge(lead, [packed(Project(tmp_path / p), p, tmp_path / f"{p}.back") for p in ("anna", "ben")])
    (choice,) = open_conflicts(lead)
    next(side for side in choice.sides if side.author == "ben").keep()
    assert (lead.document("en0").meta, open_conflicts(lead)) == ({"title": "ben"}, [])


def test_a_folder_notes_its_owner_until_a_lead_gathers_other_work_in_it(tmp_path, run):
    lead = project_with(tmp_path / "lead", reviews(), person="")
    run("assign", lead.root, "--to", "anna", "ben")
    lead.refresh()
    owners = []
    for person in ("anna", "ben"):
        copy = hand_out(lead, person, tmp_path / person)
        run("merge", tmp_path / "all", packed(copy, person, tmp_path / "back.opinions"))
        owners.append(owner_of(tmp_path / "all"))
    assert owners == ["anna", lead.lead]


@pytest.mark.parametrize("name", ["", "Anna Schmidt", "ben"])
def test_a_moved_folder_still_belongs_to_its_annotator(tmp_path, run, monkeypatch, name):
    lead = project_with(tmp_path / "lead", reviews(), person="")
    assign(lead, Plan(["anna", "ben"]))
    package = packed(lead, "anna", tmp_path / "out.opinions")
    monkeypatch.setenv("ANNOTATOR_HOME", str(tmp_path / "her machine"))
    if name:
        run("name", name)
    run("merge", tmp_path / "first", package)
    shutil.move(tmp_path / "first", tmp_path / "moved")
    with Project(tmp_path / "moved") as moved:
        assert (moved.person, moved.is_lead) == ("anna", False)


def test_a_bulk_change_reaches_earlier_work_and_spares_what_is_done_knowing_it(lead, tmp_path):
    judge(hand_out(lead, "anna", tmp_path / "anna"), "en0", "neutral")
    apply_change(lead, plan_relabel(lead, "polarity", "neutral", "positive"))
    judge(anna := hand_out(lead, "anna", tmp_path / "anna"), "en1", "neutral")
    merge(lead, [packed(anna, "anna", tmp_path / "back")])
    expected = {("en0", "anna"): ["positive"], ("en1", "anna"): ["neutral"]}
    assert polarities(lead.documents()) == polarities(anna.documents()) == expected


@pytest.mark.parametrize("route", ["packages", "shared folder"])
def test_two_texts_under_one_id_keep_their_own_answers(lead, tmp_path, route):
    if route == "packages":
        anna = hand_out(lead, "anna", tmp_path / "anna")
    else:
        anna = Project(shutil.copytree(lead.root, tmp_path / "anna"), "anna")
    for project, text in ((anna, "The zoom is bad."), (lead, "A good zoom it is.")):
        add_documents(project, [document("x", text)])
        judge(project, "x", "negative" if project is anna else "positive")
    for _ in range(2):
        if route == "packages":
            merge(lead, [packed(anna, "anna", tmp_path / "back")])
            assign(lead, Plan(["anna"], 1), "pilot", ["x"])
            anna = hand_out(lead, "anna", tmp_path / "anna")
        else:
            shutil.copytree(anna.root, lead.root, dirs_exist_ok=True)
            lead.refresh()
        both = {d.text: (d.id == "x", list(d.layers)) for d in lead.documents()[4:]}
        assert both == {
            "A good zoom it is.": (True, ["lea"]),
            "The zoom is bad.": (False, ["anna"]),
        }
    assert check_project(lead) == []
    if route == "packages":
        assert (anna.document("x").text, anna.document("x").layers) == ("A good zoom it is.", {})


def test_a_rebuild_has_no_frozen_figure_until_its_round_is_reopened(lead, tmp_path, run):
    for person in ("anna", "ben"):
        judge(lead, "en0", layer=person)
    close_round(lead, "pilot")
    run("round", "reopen", lead.root, "pilot", ok=False)
    copies = [hand_out(lead, person, tmp_path / person) for person in ("anna", "ben")]
    files = [packed(each, each.person, each.root.with_suffix(".back")) for each in copies]
    assert "You work there as lea" in run("merge", tmp_path / "new", *files).stdout
    for options in ([], ["--round", "pilot"]):
        assert "no figure" in run("agreement", tmp_path / "new", *options, ok=False).output
    run("round", "reopen", tmp_path / "new", "pilot")
    run("agreement", tmp_path / "new")


def test_a_merge_lists_what_it_changed_and_reads_only_what_is_new(tmp_path, run, monkeypatch):
    monkeypatch.setattr(package_file, "_BATCH", 2)
    lead = team_project(tmp_path / "lead", count=6)
    judge(anna := hand_out(lead, "anna", tmp_path / "anna"), "en3")
    anna.settings.set(CORRECTIONS, {"en1": Correction(language="de")})
    back, read = packed(anna, "anna", tmp_path / "back"), []
    parse = package_file.read_corpus
    monkeypatch.setattr(package_file, "read_corpus", lambda *a: read.append(a) or parse(*a))
    assert run("merge", lead.root, back).stdout.splitlines()[1:3] == [
        "  New or changed answers (anna): 1 – en3",
        "  Corrected details (anna): 1 – en1 (language: de)",
    ]
    assert len(read) == 2
    assert "Nothing new" in run("merge", lead.root, back).stdout


def test_a_colleagues_half_synced_file_blocks_only_what_needs_it(lead, tmp_path):
    anna, ben = Project(lead.root, "anna"), Project(lead.root, "ben")
    judge(anna, "en0")
    judge(ben, "en0")
    ben.settings.set(CORRECTIONS, {"en1": Correction({"title": "T"})})
    for file in lead.root.glob("*/ben-*/**/*.xml"):
        file.write_bytes(b"")
    anna.refresh()
    assert packed(anna, "anna", tmp_path / "back").exists()
    assert packed(lead, "anna", tmp_path / "out").exists()
    for blocked in (lead.documents, lambda: close_round(lead, "pilot")):
        with pytest.raises(UserError, match="ben-"):
            blocked()


def test_a_package_is_written_over_nothing_that_a_project_rests_on(lead, tmp_path):
    anna = hand_out(lead, "anna", tmp_path / "anna")
    for target in (anna.root / "owner.txt", anna.root / "project.xml"):
        with pytest.raises(UserError, match="part of a project"):
            packed(lead, "anna", target)


@pytest.mark.parametrize("files", ["annotations/ben*/*/*.xml", "changes/ben*/*.xml"])
def test_a_half_synced_file_costs_only_its_person_a_package_and_figures(tmp_path, run, files):
    root = team_project(tmp_path / "study", ("anna", "ben", "carla"), copies=3).root
    judge(Project(root, "ben"), "en0")
    run("people", "be", root, "ben")
    run("inbox", "ask", root, "en0", "1", "Why?")
    run("people", "be", root, "lea")
    (file,) = root.glob(files)
    file.write_bytes(b"")
    told = run("pack", root, "--output", tmp_path / "out", ok=False).output
    assert "No package was written for ben" in told and file.name in told
    assert sorted(p.stem for p in (tmp_path / "out").glob("*.opinions")) == [
        "study-anna",
        "study-carla",
    ]
    told = run("progress", root, ok=False).output
    assert "pilot, anna" in told and "pilot, carla" in told and "pilot, ben" not in told
    assert "figures of ben are missing" in told and file.name in told

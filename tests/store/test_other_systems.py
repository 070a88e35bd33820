"""A project under the rules of Windows, of coarse clocks and of tools that change line ends."""

import shutil

from annotator.jobs.exporting.files import export_documents
from annotator.jobs.suggesting.runs import suggest
from annotator.jobs.team.merging import merge
from annotator.model.document import Judgement
from annotator.store import folder
from annotator.store.integrity import check_project
from annotator.store.project import Project
from tests.builders import document, project_with
from tests.jobs.team.helpers import finish, hand_out, packed, polarities, team_project
from tests.windows_rules import (
    ON_WINDOWS,
    SEES_OPEN_FILES,
    failing,
    refuse_long_paths,
    refuse_what_is_open,
)

NAME = "Anna Maria Magdalena von Hohenzollern"


def a_round_of_work(place):
    lead = team_project(place / "lead", [NAME, "ben"], count=2)
    anna = hand_out(lead, NAME, place / "anna")
    for polarity in ("positive", "negative"):
        finish(anna, "en0", polarity)
        merge(lead, [packed(anna, NAME, place / "back.opinions")])
        suggest(lead, "lexicon")
        export_documents(lead, place / "out.jsonl")
    export_documents(lead, place / "brat", format="brat")
    assert polarities(Project(lead.root).documents())["en0", NAME] == ["negative"]
    assert not list(check_project(lead))
    return lead


@SEES_OPEN_FILES
def test_nothing_is_renamed_or_removed_while_the_program_has_it_open(tmp_path, monkeypatch):
    refuse_what_is_open(monkeypatch)
    lead = a_round_of_work(tmp_path)
    assert len(list(lead.root.glob("runs/*/*"))) == 1
    assert not list(tmp_path.rglob(".*"))


@ON_WINDOWS
def test_a_project_in_a_deep_folder_is_not_bound_to_260_characters(tmp_path, monkeypatch):
    (deep := tmp_path / ("深" + "d" * (220 - len(str(tmp_path))))).mkdir()
    refuse_long_paths(monkeypatch)
    a_round_of_work(deep)


@SEES_OPEN_FILES
def test_a_cache_whose_index_is_open_is_removed_later(tmp_path, user_home, monkeypatch):
    project = project_with(tmp_path / "old", [document("a", "Fine.")])
    [cache] = user_home.glob("cache/projects/*")
    refuse_what_is_open(monkeypatch)
    with Project(project.root.rename(tmp_path / "new")) as moved:
        assert moved.document_ids() == ["a"]
    project_with(tmp_path / "second", []).close()
    assert cache.is_dir()
    project.close()
    project_with(tmp_path / "third", []).close()
    assert not cache.exists()


@SEES_OPEN_FILES
def test_a_ruined_index_that_another_window_holds_is_done_without(tmp_path, user_home, monkeypatch):
    project_with(tmp_path / "p", [document("a", "Fine.")]).close()
    [index] = user_home.glob("cache/projects/*/*.sqlite")
    index.write_bytes(b"ruined" * 1000)
    refuse_what_is_open(monkeypatch)
    with index.open("rb"):
        assert Project(tmp_path / "p").document_ids() == ["a"]


def test_a_file_that_is_held_while_it_is_read_is_not_taken_for_damaged(
    tmp_path, user_home, monkeypatch
):
    project_with(tmp_path / "p", [document("a", "Fine.")]).close()
    shutil.rmtree(user_home / "cache")
    monkeypatch.setattr(folder, "_content", failing(2, folder._content))
    assert Project(tmp_path / "p").document_ids() == ["a"]


def test_size_and_a_coarse_time_tell_every_state_of_a_file(tmp_path):
    project, states = project_with(tmp_path / "p", [document("a", "Fine.")]), set()
    lengths = [300, *range(100, 0, -1), 300]
    for length in lengths:
        before = project.document("a").layers.get("anna", ())
        project.save("anna", "a", before, [Judgement((0, 5), (), note="x" * length)])
        [status] = [file.stat() for file in project.root.glob("annotations/**/*.xml")]
        states.add((status.st_size, status.st_mtime // 2))
    assert len(states) == len(lengths)


def test_a_project_whose_line_ends_git_has_changed_reads_the_same(tmp_path):
    text = document("a", "One\nline.", "Two\r\nlines\rmore.")
    with project_with(tmp_path / "p", [text]) as project:
        project.save("anna", "a", [], [Judgement(text.sentences[1], (), note="a\nb\r\nc")])
        before = list(project.documents())
    for file in project.root.rglob("*.xml"):
        content = file.read_bytes()
        assert b"\r" not in content
        file.write_bytes(content.replace(b"\n", b"\r\n"))
    assert list(Project(project.root, "anna").documents()) == before

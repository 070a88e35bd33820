from PySide6.QtWidgets import QFileDialog

from annotator.gui.shell.workspace import Workspace
from annotator.gui.team.packages import write_packages
from annotator.jobs.team.start_note import write_start_note
from tests.jobs.team.helpers import hand_out, team_project


def test_the_leads_packages_come_with_it_and_returned_work_does_not(tmp_path, run):
    lead, note = team_project(tmp_path / "lead"), tmp_path / "out" / "How to start.txt"
    assert str(note) in run("pack", lead.root, "--output", note.parent).output
    first, warning, last = note.read_text("utf-8-sig").splitlines()
    assert "download" in first and "not signed" in warning and "Double-click" in last
    (back := tmp_path / "back").mkdir()
    run("pack", hand_out(lead, "anna", tmp_path / "anna").root, "--output", back)
    assert [file.suffix for file in back.iterdir()] == [".opinions"]


def test_what_the_lead_added_stays(tmp_path):
    write_start_note(tmp_path).write_text("Ring me.")
    assert write_start_note(tmp_path).read_text() == "Ring me."


def test_the_window_writes_it_too(window, settle, told, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "out"))
    write_packages(window, Workspace(team_project(tmp_path / "lead")))
    settle(window)
    [note] = tmp_path.glob("out/*.txt")
    assert note.name in told[-1]

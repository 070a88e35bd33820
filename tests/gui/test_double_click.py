"""A package that is opened from the file manager, while a window runs or none does."""

import subprocess
import sys
import time

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from annotator.base import user
from annotator.gui.shell import arrivals
from annotator.gui.shell.arrivals import Arrivals, hand_over
from annotator.gui.shell.window import MainWindow
from annotator.gui.widgets import messages, tasks
from annotator.store.project import Project
from tests.builders import document
from tests.jobs.team.helpers import packed, team_project


@pytest.fixture
def package(tmp_path):
    return packed(team_project(tmp_path / "研究"), "anna", tmp_path / "给 anna %OS%.opinions")


@pytest.fixture
def told(monkeypatch):
    said = []
    monkeypatch.setattr(messages, "inform", lambda _, text, *rest: said.append(text))
    return said


@pytest.fixture
def started():
    processes = []

    def start(*arguments):
        command = [sys.executable, *map(str, arguments)]
        processes.append(subprocess.Popen(command, stdout=subprocess.PIPE))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


def project_name(window):
    return window.view and window.view.workspace.project.header.name


def test_it_opens_in_the_window_that_was_used_last(qtbot, window, package, started, told):
    Arrivals(window)
    qtbot.addWidget(other := MainWindow())
    Arrivals(other)
    window.activated.emit()
    second = started("-m", "annotator", "open", package)
    qtbot.waitUntil(lambda: second.poll() is not None and project_name(window) == "研究")
    assert (second.returncode, other.view) == (0, None)


def test_a_hung_window_is_passed_over_and_opens_nothing_later(qtbot, window, package, monkeypatch):
    monkeypatch.setattr(arrivals, "_ANSWER_MS", 50)
    hung = Arrivals(window)
    assert not hand_over(package)  # It shares this thread, so it cannot answer.
    qtbot.wait(300)
    assert not hung._waiting and window.centralWidget() is None


def test_a_killed_window_is_not_in_the_way(qtbot, package, started):
    first = started("-m", "annotator", "open")
    qtbot.waitUntil(lambda: bool(arrivals._windows()))
    first.kill()
    first.wait()
    user.Preferences().set(name="anna")
    second = started("-m", "annotator", "open", package)
    qtbot.waitUntil(lambda: bool(user.Preferences().get("recent")))
    assert second.poll() is None


def test_packages_wait_for_a_dialog_and_for_each_other(qtbot, window, package, told):
    waiting, dialog = Arrivals(window), QDialog(window)
    dialog.open()
    waiting.add(package)
    waiting.add(package)
    qtbot.wait(300)
    assert window.centralWidget() is None and package.name in window.statusBar().currentMessage()
    dialog.reject()
    qtbot.waitUntil(lambda: len(told) == 2 and window.view is not None)
    assert "Nothing new" in told[1] and len(list(user.documents_folder().iterdir())) == 1


def test_a_package_waits_for_work_that_shows_no_dialog_yet(
    qtbot, annotate, package, told, monkeypatch
):
    monkeypatch.setattr(tasks, "_PATIENCE_MS", 60_000)
    anna, sent = annotate(document("r", "Fine.")), []

    def work(progress):
        time.sleep(1)
        progress(1, 2)

    Arrivals(anna.window).add(package)
    tasks.run_task(anna.window.view, "Sending", work, sent.append)
    qtbot.waitUntil(lambda: project_name(anna.window) == "研究")
    assert sent == [None]


def test_a_note_that_is_being_typed_is_kept(qtbot, annotate, package, told):
    anna = annotate(document("r", "Fine."))
    anna.press("N")
    qtbot.keyClicks(QApplication.focusWidget(), "half a thought")
    Arrivals(anna.window).add(package)
    qtbot.waitUntil(lambda: project_name(anna.window) == "研究")
    assert Project(anna.root).document("r").layers["anna"][0].note == "half a thought"


def test_edits_that_cannot_be_saved_are_not_given_up_unasked(
    qtbot, annotate, package, tmp_path, told, monkeypatch
):
    anna, asked = annotate(document("r", "Fine.")), []
    (anna.root / "project.xml").rename(tmp_path / "away")
    anna.press("Space")
    monkeypatch.setattr(messages, "confirm", lambda _, question, __: asked.append(question))
    Arrivals(anna.window).add(package)
    qtbot.waitUntil(lambda: bool(asked))
    assert anna.window.view.workspace.editor.unsaved == 1
    (tmp_path / "away").rename(anna.root / "project.xml")


def test_macos_sends_it_as_an_event(qtbot, package, started):
    script = """
import sys
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from annotator.cli.launch import open_window
open_window(lambda _: QApplication.postEvent(QApplication.instance(), QFileOpenEvent(sys.argv[1])))
"""
    user.Preferences().set(name="anna")
    started("-c", script, package)
    qtbot.waitUntil(lambda: bool(user.Preferences().get("recent")))
    assert Project(user.Preferences().get("recent")[0]).header.name == "研究"


def test_macos_moves_just_about_and_quit_to_the_applications_menu(annotate):
    bar = annotate(document("r", "Fine.")).window.menuBar()
    moved = {
        action.text(): action.menuRole()
        for menu in map(QMenu.menuInAction, bar.actions())
        for action in menu.actions()
        if action.text() and action.menuRole() != QAction.MenuRole.NoRole
    }
    assert moved == {"Quit": QAction.MenuRole.QuitRole, "About": QAction.MenuRole.AboutRole}

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from annotator.base import user as user_folders
from annotator.gui.annotate.metadata import MetadataDialog
from annotator.gui.scheme.guidelines import GuidelinesDialog
from annotator.gui.shell.application import report_error
from annotator.gui.shell.key_dialog import KeysDialog
from annotator.gui.shell.start_page import NamePage, StartPage
from annotator.gui.team.people import PersonDialog
from annotator.model.document import Judgement
from annotator.store.project import Project
from tests.builders import document, project_with
from tests.jobs.team.helpers import team_project

REVIEW = document(
    "r", "\ufeffOne 😀\r\nlens.", "Two\u00a0zooms.", "Three.", meta={"rating": 5, "shop": "x"}
)


def test_the_name_is_asked_once_and_the_demo_is_then_a_recent_project(qtbot, window):
    user_folders.Preferences().set(name="")
    window.show_start()
    page = window.centralWidget()
    assert isinstance(page, NamePage)
    qtbot.keyClicks(page.name, "Anna\r")
    qtbot.mouseClick(window.centralWidget().buttons["demo"], Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: window.view is not None, timeout=30_000)
    assert window.view.workspace.project.person == "Anna"
    assert len(window.view.annotate.navigator.queue.documents) == 40
    window.perform("close")
    assert isinstance(window.centralWidget(), StartPage)
    assert window.centralWidget().recent.item(0).text().startswith("reviews-demo")


def test_a_newcomer_picks_an_assigned_name_instead_of_typing_one(
    qtbot, window, tmp_path, monkeypatch
):
    def pick_first(dialog):
        dialog.names.setCurrentRow(0)
        dialog.submit()
        return True

    root = team_project(tmp_path / "study").root
    monkeypatch.setenv("ANNOTATOR_HOME", str(tmp_path / "newcomer"))
    monkeypatch.setattr(PersonDialog, "exec", pick_first)
    window.open_path(root)
    qtbot.waitUntil(lambda: window.view is not None, timeout=30_000)
    assert window.view.workspace.project.person == "anna"


def test_a_project_without_a_team_opens_once_a_name_is_given(qtbot, window, tmp_path):
    user_folders.Preferences().set(name="")
    window.open_path(project_with(tmp_path / "own", [REVIEW], person="").root)
    qtbot.waitUntil(lambda: isinstance(window.centralWidget(), NamePage), timeout=30_000)
    qtbot.keyClicks(window.centralWidget().name, "Lea\r")
    qtbot.waitUntil(lambda: window.view is not None, timeout=30_000)
    assert window.view.workspace.project.lead == "Lea"


def test_reopening_resumes_at_the_same_sentence(annotate):
    user = annotate(document("q", "First."), REVIEW)
    user.press("Down", "Down")
    user.window.perform("close")
    assert user.open().current == "Two\u00a0zooms."


def test_the_full_text_marks_the_right_words_and_a_click_goes_to_a_sentence(annotate):
    user = annotate(REVIEW)
    text = user.page.frame.full_text
    user.click(text.viewport(), text.point_at(REVIEW.sentences[1][0] + 2))
    user.press(user.hint("zooms"), "1")
    marked = [selection.cursor.selectedText() for selection in text.extraSelections()]
    assert marked[-2:] == ["Two\u00a0zooms.", "zooms"]


def test_a_very_long_document_keeps_the_current_sentence_in_view(annotate):
    user = annotate(long := document("r", *(f"Sentence 😀 {n}." for n in range(3000))))
    user.page.open_sentence("r", long.sentences[2500])
    text = user.page.frame.full_text
    assert text.viewport().rect().contains(text.point_at(long.sentences[2500][0]))
    assert text.extraSelections()[-1].cursor.selectedText() == "Sentence 😀 2500."


def test_metadata_is_corrected_and_the_correction_undone(annotate):
    user = annotate(REVIEW)
    user.click(user.page.frame.edit_button)
    dialog = user.window.findChild(MetadataDialog)
    for key, text in (("rating", "4,5"), ("shop", "<b>y")):
        dialog.entries[key].selectAll()
        user.qtbot.keyClicks(dialog.entries[key], text)
    dialog.language.choose("fr")
    dialog.accept()
    assert (user.stored().meta, user.stored().language) == ({"rating": 4.5, "shop": "<b>y"}, "fr")
    assert "French" in user.page.frame.metadata.text()
    user.click(user.panel.buttons["undo"])
    assert user.stored().meta == REVIEW.meta


def test_a_failed_save_is_shown_until_the_moved_project_is_found(qtbot, annotate, tmp_path):
    user = annotate(REVIEW)
    user.root = user.root.rename(tmp_path / "moved")
    user.press("Space", "Space")
    saving = user.window.view.saving
    assert saving.isVisible() and "not saved yet: 2" in saving.text.text()
    saving.continue_in(user.root)
    qtbot.waitUntil(saving.isHidden)
    assert len(user.judgements()) == 2


def test_a_damaged_file_locks_only_its_document(annotate):
    user = annotate(REVIEW, document("s", "Fine."))
    user.press("Space")
    user.window.perform("close")
    [file] = user.root.glob("annotations/**/*.xml")
    file.write_text("<corpus\n\n<")
    user.open().press("Space")
    assert "line 3" in user.page.frame.notice.text.text()
    user.press("PgDown", "Space")
    assert (file.read_text(), len(user.judgements("s"))) == ("<corpus\n\n<", 1)


def test_another_windows_edit_appears(qtbot, annotate):
    user = annotate(REVIEW)
    blank = user.page.navigator.current
    Project(user.root, "anna").save("anna", "r", [blank], [Judgement(blank.sentence, (), note="x")])
    user.window.view.look_for_changes()
    qtbot.waitUntil(lambda: user.panel.note.text() == "x")


def test_a_key_is_rebound(qtbot, annotate):
    user = annotate(REVIEW)
    user.press("F2")
    dialog = user.window.findChild(KeysDialog)
    dialog.ask_for_key(dialog.list.findItems("Done, next sentence", Qt.MatchFlag.MatchExactly)[0])
    qtbot.keyClick(dialog.list, "a")
    dialog.reject()
    assert "A" not in user.sentence.hints and user.panel.buttons["next"].key == "a"
    qtbot.keyClick(user.sentence, "a")
    assert user.judgements()[0].opinions == ()


def test_the_guidelines_are_one_key_away_and_editable(annotate):
    user = annotate(REVIEW)
    user.press("F1")
    dialog = user.window.findChild(GuidelinesDialog)
    assert "Three different answers" in dialog.reader.toPlainText()
    dialog.edit.click()
    dialog.source.selectAll()
    dialog.source.insertPlainText("# Ours")
    dialog.reject()
    assert Project(user.root).scheme.guidelines == "# Ours"


@pytest.mark.parametrize("kind", [ZeroDivisionError, OSError])
def test_an_error_that_cannot_be_explained_shows_a_message_and_writes_a_log(
    window, monkeypatch, kind
):
    monkeypatch.setattr("annotator.base.errors._translate", None)
    report_error(kind, kind("oops"), None)
    [box] = [
        w for w in QApplication.topLevelWidgets() if isinstance(w, QMessageBox) and w.isVisible()
    ]
    assert "Your work is kept" in box.text()
    assert f"{kind.__name__}: oops" in (user_folders.data_folder() / "errors.log").read_text()
    box.close()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("setting", [{}, {"QT_QPA_PLATFORM": "xcb"}])
def test_a_missing_display_gives_a_plain_message(setting):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {k: v for k, v in os.environ.items() if k not in displays} | setting
    command = [sys.executable, "-m", "annotator", "demo"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert "display" in result.stderr and "Traceback" not in result.stderr

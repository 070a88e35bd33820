import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog

from annotator.base import user
from annotator.gui.shell.workspace import Workspace
from annotator.gui.team.assigning import AssignDialog
from annotator.gui.team.guidelines import VersionsDialog
from annotator.gui.team.inbox import InboxPanel
from annotator.gui.team.notices import TeamNotices
from annotator.gui.team.packages import DestinationDialog, open_package
from annotator.gui.team.page import TeamPage
from annotator.gui.team.people import PersonDialog, RenamePersonDialog, is_stranger
from annotator.gui.team.practice import FeedbackDialog, ResultsDialog, show_feedback
from annotator.gui.team.questions import MessageDialog, ask_question
from annotator.gui.team.sending_back import SendBackDialog
from annotator.jobs.team.assigning import assign
from annotator.jobs.team.distribution import Plan
from annotator.jobs.team.guidelines import label_changes, note_read
from annotator.jobs.team.inbox import inbox
from annotator.jobs.team.rounds import queue, rounds
from annotator.model.document import Judgement
from annotator.model.fields import Label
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

LEFT = Qt.MouseButton.LeftButton


def test_the_lead_assigns_packs_merges_and_closes(
    qtbot, shown, settle, told, tmp_path, monkeypatch
):
    project = project_with(tmp_path / "lead", reviews(3) + reviews(2, "de"), person="lea")
    page = shown(TeamPage, project)
    qtbot.mouseClick(page.assign, LEFT)
    dialog = settle(page).findChild(AssignDialog)
    assert not dialog.action_button.isEnabled()
    dialog.name.setText("anna, <b>ben</b>")
    qtbot.mouseClick(dialog.add, LEFT)
    dialog.languages["anna", "de"].click()
    assert settle(dialog).shares["anna"].text() == "Documents: 3 · sentences: 6"
    assert dialog.remark.text() == "Too few people for German: 1."
    qtbot.mouseClick(dialog.action_button, LEFT)
    assert [(load.person, load.documents) for load in settle(page).table.rows] == [
        ("<b>ben</b>", 5),
        ("anna", 3),
    ]
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "out"))
    qtbot.mouseClick(page.write, LEFT)
    settle(page)
    assert len(list((tmp_path / "out").glob("*.opinions"))) == 2

    anna = hand_out(project, "anna", tmp_path / "anna")
    finish(anna, queue(anna, "anna")[0])
    hers, back = shown(TeamPage, anna), str(tmp_path / "back.opinions")
    assert (len(hers.table.rows), hers.assign.isVisible(), hers.rounds.isVisible()) == (
        1,
        False,
        False,
    )
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "back"), ""))
    qtbot.mouseClick(hers.pack, LEFT)
    settle(hers)

    qtbot.mouseClick(page.rounds.closing, LEFT)
    assert "not merged yet: 16" in told[-1]
    settle(page)
    assert rounds(project)["round-1"].closed
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([back], ""))
    qtbot.mouseClick(page.merge, LEFT)
    assert settle(page).table.rows[1].judged == 2
    assert "was closed: 2" in told[-1]
    qtbot.mouseClick(page.rounds.admit, LEFT)
    assert not settle(page).rounds.admit.isVisible()


def test_a_conflict_is_decided_with_one_click(qtbot, shown, settle, disputed):
    disputed.save("anna", "en0", [], [Judgement((0, 17), ())])
    page = shown(TeamPage, disputed)
    in_use = polarities(disputed.documents())["en0", "anna"]
    qtbot.mouseClick(page.conflicts.keep_buttons[1], LEFT)
    assert not settle(page).conflicts.isVisible()
    assert polarities(disputed.documents())["en0", "anna"] != in_use


@pytest.fixture
def open_as(window, settle, told):
    """Open a package, choose that row if asked, and give the folder and whether it asked."""

    def open_it(path, row=0):
        opened = []
        open_package(window, path, opened.append)
        asked = [
            each for each in settle(window).findChildren(DestinationDialog) if each.isVisible()
        ]
        for dialog in asked:
            dialog.folders.setCurrentRow(row)
            dialog.action_button.click()
        settle(window)
        assert asked or str(opened[0]) in told[-1]
        return opened[0], bool(asked)

    return open_it


def test_a_package_opens_into_its_copy_and_asks_only_in_doubt(open_as, tmp_path):
    lead = team_project(tmp_path / "lead")
    user.Preferences().set(name="Anna", recent=[str(lead.root)])
    first, again, other = (
        open_as(packed(lead, person, tmp_path / "out.opinions"))
        for person in ("anna", "anna", "ben")
    )
    assert first == again == (first[0], False) and other[1]
    assert first[0].parent == other[0].parent == user.documents_folder()
    assert [Project(root).person for root, _ in (first, other)] == ["anna", "ben"]
    judge(anna := Project(first[0]), "en0")
    assert open_as(packed(anna, "anna", tmp_path / "back.opinions")) == (lead.root, False)
    assert list(Project(lead.root).layers()) == ["anna"]


def test_a_backup_that_was_looked_at_does_not_swallow_returned_work(open_as, tmp_path):
    lead = team_project(tmp_path / "lead")
    judge(anna := hand_out(lead, "anna", tmp_path / "anna"), "en0")
    backup = shutil.copytree(lead.root, tmp_path / "backup")
    user.Preferences().set(recent=[str(backup), str(lead.root)])
    assert open_as(packed(anna, "anna", tmp_path / "back.opinions"), 1) == (lead.root, True)
    assert not Project(backup).layers()


def test_the_lead_hands_over_what_someone_has_not_begun(shown, settle, tmp_path, monkeypatch):
    page = shown(TeamPage, team_project(tmp_path))
    monkeypatch.setattr(QInputDialog, "getItem", lambda *_: ("dora", True))
    page.rounds.withdrawals.actions()[2].trigger()
    assert [load.person for load in settle(page).table.rows] == ["anna", "dora"]


def write(widget, text):
    (dialog,) = (each for each in widget.findChildren(MessageDialog) if each.isVisible())
    dialog.text.appendPlainText(text)
    dialog.action_button.click()
    assert not dialog.isVisible(), dialog.fault.text()


def test_a_question_is_asked_answered_and_made_an_example(shown, settle, disputed):
    note_read(annas := Project(disputed.root, "anna"))
    hers = shown(TeamNotices, annas)
    workspace = hers._workspace
    ask_question(hers, workspace, "en0", (0, 17))
    write(hers, "Is <b>zoom</b> a feature?")
    disputed.refresh()
    page = shown(TeamPage, disputed)
    assert page.tabs.tabText(1).endswith("(1)")
    page.inbox.reply.click()
    write(page, "Yes, always.")
    settle(page).inbox.example.click()
    write(page, "")
    assert disputed.scheme.guidelines.endswith("> The zoom is good.\n\nYes, always.\n")

    workspace.project.refresh()
    workspace.changed.emit()
    assert hers.text.text() == "The guidelines have changed. Messages from your lead: 1."
    hers.buttons["guidelines"].click()
    versions = hers.findChild(VersionsDialog)
    assert versions.text.toPlainText().splitlines()[-1] == "+ Yes, always."
    versions.reject()
    hers.buttons["inbox"].click()
    settle(hers).findChild(InboxPanel).done.click()
    assert settle(hers).isHidden()


def test_an_unsure_mark_opens_and_documents_go_back(shown, settle, disputed):
    old = disputed.document("en1").layers["ben"][0]
    disputed.save("ben", "en1", [old], [old.with_label("unsure", True)])
    page = shown(TeamPage, disputed)
    page.table.clicked.emit(page.table.model().index(1, 5))
    assert [(i.person, i.document) for i in page.inbox.table.selected()] == [("ben", "en1")]
    assert page.inbox.isVisible()
    page.people_menu.actions()[0].trigger()
    settle(page).findChild(SendBackDialog).documents.selectAll()
    write(page, "Look at the polarity.")
    assert [item.state for item in inbox(Project(disputed.root, "anna"))] == ["sent back"] * 3
    settle(page)


def test_practice_is_assigned_shows_the_gold_and_is_scored(qtbot, shown, settle, tmp_path):
    page = shown(TeamPage, lead := adjudicated_pilot(tmp_path))
    page.assign.click()
    dialog = settle(page).findChild(AssignDialog)
    for box in dialog.people.values():
        box.setChecked(False)
    dialog.name.setText("dora")
    dialog.add.click()
    qtbot.keyClick(dialog.source, Qt.Key.Key_End)
    settle(dialog).action_button.click()
    assert settle(page).rounds.round.currentText() == "practice-1"
    judge(dora := Project(lead.root, "dora"), "en0", "negative")
    show_feedback(page, Workspace(dora), "en0", (0, 17))
    feedback = page.findChild(FeedbackDialog)
    assert (feedback.verdict.text(), feedback.note.isVisible()) == ("Not quite.", True)
    feedback.pause.setInterval(10**9)
    for key in ("b", "1", Qt.Key.Key_Return, Qt.Key.Key_Space):  # Typed for the next sentence.
        qtbot.keyClick(feedback.focusWidget() or feedback, key)
    assert feedback.isVisible()
    feedback.pause.stop()
    feedback.pause.timeout.emit()
    qtbot.keyClick(feedback, Qt.Key.Key_Return)
    assert not feedback.isVisible()
    lead.refresh()
    page.rounds.results.click()
    results = settle(page).findChild(ResultsDialog)
    assert [(r.person, r.same, len(r.sentences)) for r in results.scores.rows] == [("dora", 0, 1)]


def test_a_new_label_or_meaning_is_shown_as_a_change_of_the_guidelines(qtbot, tmp_path):
    lead = team_project(tmp_path / "lead")
    lead.set_scheme(lead.scheme.with_label("category", Label("FOOD_1")))
    note_read(anna := hand_out(lead, "anna", tmp_path / "anna"))
    lead.set_scheme(lead.scheme.with_label("category", Label("FOOD_1", meaning="What *is* eaten")))
    anna = hand_out(lead, "anna", tmp_path / "anna")
    qtbot.addWidget(strip := TeamNotices(Workspace(anna)))
    strip.buttons["guidelines"].click()
    shown = strip.findChild(VersionsDialog).text.toPlainText().splitlines()
    assert shown[1:] == ["− FOOD_1", "+ FOOD_1: What *is* eaten"]
    assert label_changes(anna) == []


def test_a_stranger_is_offered_the_assigned_names_and_layers_are_joined(shown, settle, disputed):
    stranger = Project(disputed.root, "Anna Schmidt")
    disputed.preferences.set(person=None)
    assert is_stranger(stranger) and not is_stranger(Project(disputed.root, "ANNA"))
    judge(stranger, "en0")
    page = shown(TeamPage, disputed)
    dialog = PersonDialog(page, stranger)
    dialog.names.setCurrentRow(0)
    dialog.accept()
    assert Project(disputed.root).person == "anna"
    page.people_menu.actions()[1].trigger()
    rename = page.findChild(RenamePersonDialog)
    rename.old.setCurrentText("Anna Schmidt")
    rename.new.setCurrentText("anna")
    rename.accept()
    settle(page)
    assert list(disputed.layers()) == ["anna", "ben"]


def test_the_team_page_says_whose_figures_a_half_synced_file_keeps_back(shown, settle, disputed):
    next(disputed.root.glob("annotations/ben*/*/*.xml")).write_bytes(b"")
    page = settle(shown(TeamPage, Project(disputed.root)))
    assert [load.person for load in page.table.rows] == ["anna"]
    assert "The figures of ben are missing" in page.guide.text()


def test_a_click_on_a_row_chooses_its_round(shown, settle, tmp_path):
    project = adjudicated_pilot(tmp_path / "lead")
    assign(project, Plan(["dora"]), practice=True)
    page = shown(TeamPage, project)
    assert page.rounds.round.currentText() == "practice-1"
    row = [load.round for load in page.table.rows].index("pilot")
    page.table.clicked.emit(page.table.model().index(row, 0))
    assert settle(page).rounds.round.currentText() == "pilot"
    assert not page.rounds.closing.isVisible()

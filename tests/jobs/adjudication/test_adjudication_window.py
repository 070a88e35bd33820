from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QInputMethodQueryEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from annotator.gui.adjudication.page import AdjudicationPage
from annotator.gui.adjudication.settling import SettleDialog
from annotator.gui.shell.key_dialog import KeysDialog
from annotator.gui.shell.keys import Keymap
from annotator.gui.shell.workspace import Workspace
from annotator.jobs.curation.schemes import set_label
from annotator.jobs.team.closing import close_round
from annotator.model.fields import Field
from annotator.store.project import Project
from annotator.store.xml.schemes import builtin_scheme
from tests.builders import document, project_with
from tests.gui.driver import Driver
from tests.jobs.adjudication.test_whole_opinions import said, study
from tests.jobs.adjudication.test_whole_opinions import told as told_of
from tests.jobs.team.helpers import (
    finish,
    judge,
    polarities,
    reviews,
    team_project,
)

LEFT = Qt.MouseButton.LeftButton


def decisions(project):
    return [
        found for (_, n), found in polarities(project.documents()).items() if n == "adjudicated"
    ]


def test_one_key_settles_a_disagreement_and_moves_on(qtbot, shown, disputed):
    page = shown(AdjudicationPage, disputed)
    assert "To decide: 3 of 3 · Agreed and filled in: 3" in page.summary.text()
    qtbot.keyClicks(page, "2a0")
    assert decisions(disputed) == [["negative"], ["positive"], []]
    assert "To decide: 0 of 3" in page.summary.text()
    assert page.next_step.isVisible() and not page.buttons["confirm"].isVisible()
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(page, query)
    assert not query.value(Qt.InputMethodQuery.ImEnabled)


def rebound(qtbot, title, key, modifier=Qt.KeyboardModifier.NoModifier):
    qtbot.addWidget(dialog := KeysDialog(None, None))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    dialog.ask_for_key(dialog.list.findItems(title, Qt.MatchFlag.MatchExactly)[0])
    qtbot.keyClick(dialog.list, key, modifier)


def test_adjudication_keys_are_rebound_apart_from_those_for_annotating(qtbot, shown, disputed):
    page = shown(AdjudicationPage, disputed)
    rebound(qtbot, "Adjudication: Take the whole sentence of person 2", "t")
    rebound(qtbot, "Adjudication: Edit the decision", "1")
    qtbot.keyClicks(page, "ste")
    assert decisions(disputed) == [["negative"], ["positive"], []]
    assert page.grid.buttons["ben"].text() == "ben  [t]"
    assert page.buttons["edit-decision"].text() == "Edit  [1]"
    assert Keymap().command("T") == "type"


def test_a_swap_never_gives_a_menu_command_a_plain_key(qtbot):
    rebound(qtbot, "Adjudication: Next sentence", "f", Qt.KeyboardModifier.ControlModifier)
    assert Keymap(adjudicating=True).command("Ctrl+F") == "search"


def test_the_mouse_alone_settles_and_undo_returns_to_the_sentence(qtbot, shown, disputed):
    page = shown(AdjudicationPage, disputed)
    qtbot.mouseClick(page.grid.cells[0, "ben"], LEFT)
    qtbot.mouseClick(page.grid.buttons["anna"], LEFT)
    assert (decisions(disputed), page.case_queue.position) == ([["negative"], ["positive"], []], 2)
    page.workspace.editor.undo()
    page.workspace.changed.emit()
    assert (page.case_queue.position, page.case_queue.case.status, page.case_queue.left) == (
        1,
        "disputed",
        2,
    )


def test_editing_opens_the_adjudicated_layer_and_waits_for_confirmation(qtbot, shown, disputed):
    page = shown(AdjudicationPage, disputed)
    with qtbot.waitSignal(page.workspace.sentence_requested) as request:
        qtbot.keyClicks(page, "e")
    assert request.args == ["en0", (0, 17), "adjudicated"]
    assert page.remark.isVisible()
    qtbot.keyClick(page, Qt.Key.Key_Return)
    assert (page.case_queue.position, page.case_queue.left) == (1, 2)


def test_work_that_arrives_meanwhile_keeps_the_place_and_the_slots_chosen(
    qtbot, shown, settle, disputed
):
    judge(disputed, "en1", layer="ben", feature="lens")
    page = shown(AdjudicationPage, disputed)
    qtbot.keyClicks(page, "a1")
    judge(disputed, "en0", "neutral", "ben")
    page.workspace.changed.emit()
    assert [case.status for case in settle(page).case_queue.cases] == [
        "stale",
        "disputed",
        "disputed",
    ]
    qtbot.keyClicks(page, "2")
    assert decisions(disputed)[1] == ["positive", "positive"]


def test_the_main_window_edits_a_decision_and_undoes_it(qtbot, window, settle, disputed):
    with qtbot.waitActive(window):
        window.show()
    driver = Driver(qtbot, window, disputed.root).open()
    page = settle(window.view.show_page("adjudication"))
    driver.press("E", "6")
    window.view.show_page("adjudication")
    assert page.grid.cells[0, None].accessibleName() == "zoom − 3"
    driver.press("Return")
    assert (page.case_queue.cases[0].status, page.case_queue.position) == ("settled", 1)
    driver.press("Ctrl+Z")
    assert (page.case_queue.case.status, page.case_queue.position) == ("unsure", 0)


def test_markup_in_an_answer_stays_text(shown, disputed):
    judge(disputed, "en0", layer="ben", feature="<img src=x>")
    page = shown(AdjudicationPage, disputed)
    assert any("&lt;img src=x&gt;" in cell.text() for cell in page.grid.cells.values())


def test_an_annotator_reviews_read_only_and_not_before_closing(qtbot, shown, disputed):
    qtbot.keyClicks(shown(AdjudicationPage, disputed), "ssa")
    assert shown(AdjudicationPage, Project(disputed.root, "anna")).case_queue is None
    close_round(disputed, "pilot")
    page = shown(AdjudicationPage, anna := Project(disputed.root, "anna"))
    assert "Decided differently: 2" in page.summary.text()
    state = anna.state()
    qtbot.keyClicks(page, "1a0e")
    qtbot.mouseClick(page.grid.cells[0, "anna"], LEFT)
    assert anna.state() == state


def test_a_persons_key_is_the_same_in_every_sentence(qtbot, shown, tmp_path):
    project = project_with(tmp_path / "p", reviews(2), person="lea")
    for id, others in (("en0", "anna"), ("en1", "carla")):
        judge(project, id, "negative", "ben")
        judge(project, id, "positive", others)
    qtbot.keyClicks(shown(AdjudicationPage, project), "212")
    assert decisions(project) == [["negative"], ["negative"]]


def test_a_held_key_and_a_double_click_count_once(qtbot, shown, disputed):
    page = shown(AdjudicationPage, disputed)
    for repeated in (False, True, True):
        plain = Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(
            page, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_1, plain, "1", repeated)
        )
    qtbot.mouseClick(page.grid.cells[0, "ben"], LEFT)
    for widget in (page.grid.cells[0, "ben"], page.grid.buttons["ben"]):
        at, plain = QPointF(5, 5), Qt.KeyboardModifier.NoModifier
        for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
            QApplication.sendEvent(widget, QMouseEvent(kind, at, at, LEFT, LEFT, plain))
    assert decisions(disputed) == [["positive"], ["negative"], []]


def test_keys_work_at_once_and_a_note_is_typed_without_deciding(qtbot, window, settle, disputed):
    with qtbot.waitActive(window):
        window.show()
    driver = Driver(qtbot, window, disputed.root).open()
    page = settle(window.view.show_page("adjudication"))
    driver.press("N")
    qtbot.keyClicks(QApplication.focusWidget(), "as in 1")
    driver.press("Return", "2", "Left")
    assert (page.note.text(), decisions(disputed)[:2]) == ("as in 1", [["negative"], []])
    close_round(disputed, "pilot")
    qtbot.addWidget(feedback := AdjudicationPage(Workspace(Project(disputed.root, "anna"))))
    feedback.show()
    assert settle(feedback).feedback.text().endswith("as in 1")


def test_a_kind_is_previewed_settled_and_taken_back(qtbot, shown, settle, disputed):
    page = shown(AdjudicationPage, disputed)
    qtbot.mouseClick(page.settle.open, LEFT)
    dialog = settle(page).findChild(SettleDialog)
    dialog.choices["polarity"].choose("from:ben")
    assert (len(settle(dialog).table.rows), decisions(disputed)) == (3, [[], [], []])
    qtbot.mouseClick(dialog.action_button, LEFT)
    assert (settle(page).case_queue.left, decisions(disputed)) == (0, [["negative"]] * 3)
    qtbot.mouseClick(page.settle.take_back, LEFT)
    assert (settle(page).case_queue.left, decisions(disputed)) == (3, [[], [], []])


def test_one_choice_sets_the_rule_for_every_kind(qtbot, shown, settle, tmp_path):
    most, other = said(told_of()), said(told_of("calidad de la comida", polarity="negative"))
    page = shown(AdjudicationPage, study(tmp_path, a=other, b=most, c=most))
    qtbot.mouseClick(page.settle.open, LEFT)
    dialog = settle(page).findChild(SettleDialog)
    qtbot.keyClick(dialog.everywhere, Qt.Key.Key_Down)
    assert [choice.value for choice in dialog.choices.values()] == ["majority"] * 2
    assert [each.decision.opinions for each in settle(dialog).settlements] == [most.opinions]


def test_single_answers_can_be_taken_where_nobody_overlaps(qtbot, shown, settle, tmp_path):
    page = shown(AdjudicationPage, project := study(tmp_path, a=said(told_of())))
    assert page.singles.isVisible()
    qtbot.mouseClick(page.singles, LEFT)
    assert settle(page).singles.isHidden() and decisions(project) == [["positive"]]


def test_other_boundaries_show_in_the_sentence_with_their_key(shown, tmp_path):
    project = study(tmp_path / "p", a=said(told_of()), b=said(told_of("calidad de la comida")))
    assert "calidad de la2 comida es" in shown(AdjudicationPage, project).passage.toPlainText()


def test_a_dispute_about_a_whole_document_says_so(shown, tmp_path):
    scheme = builtin_scheme("reviews").with_label(
        "field", Field("spam", level="document", type="boolean")
    )
    labels = {"a": {"spam": True}, "b": {"spam": False}}
    doc = replace(document("d", "Buy now."), layers={"a": (), "b": ()}, layer_labels=labels)
    page = shown(AdjudicationPage, project_with(tmp_path / "p", [doc], scheme, "lea"))
    assert page.passage.toPlainText().startswith("Whole document")
    assert page._sentence(0) == "Whole document: Buy now."


def test_a_decision_says_what_it_still_needs(qtbot, shown, tmp_path):
    project = team_project(tmp_path / "lead", count=1)
    [id] = project.document_ids()
    finish(project, id, "positive", "anna")
    finish(project, id, "negative", "ben")
    required = Field("sure", "sure", level="opinion", type="text", required=True)
    set_label(project, "field", required)
    page = shown(AdjudicationPage, project)
    qtbot.keyClicks(page, "1")
    assert "needs: sure" in page.grid.cells[0, None].accessibleName()


def test_whoever_is_compared_with_nobody_takes_none_of_the_first_keys(shown, tmp_path):
    project = team_project(tmp_path / "lead", ("anna", "zoe"), count=2)
    finish(project, "en0", "positive", "anna")
    finish(project, "en0", "negative", "zoe")
    finish(project, "en1")
    assert shown(AdjudicationPage, project).case_queue.numbers == {"anna": 0, "zoe": 1, "lea": 2}


def test_a_decision_that_all_now_contradict_is_gone_through(qtbot, shown, disputed):
    qtbot.keyClicks(shown(AdjudicationPage, disputed), "1")
    judge(disputed, "en0", "negative", "anna")
    page = shown(AdjudicationPage, disputed)
    assert page.case_queue.case.status == "stale"
    qtbot.keyClicks(page, "1")
    assert decisions(disputed)[0] == ["negative"] and page.case_queue.position == 1

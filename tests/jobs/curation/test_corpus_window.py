import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog

from annotator.gui.exporting import dialog as exporting
from annotator.gui.features.bulk import RelabelDialog, RenameDialog
from annotator.gui.features.page import FeaturesPage
from annotator.gui.search.page import SearchPage
from annotator.gui.shell.trash_dialog import TrashDialog, show_trash
from annotator.gui.shell.workspace import Workspace
from annotator.gui.statistics.page import SentencesDialog, StatisticsPage
from annotator.gui.team import assigning
from annotator.gui.widgets import messages
from annotator.gui.widgets.hit_table import pieces
from annotator.jobs.curation.schemes import set_label
from annotator.jobs.curation.slips import Slip, find_slips
from annotator.jobs.search.query import Query
from annotator.model.fields import Field
from tests.jobs.curation.helpers import judgement


@pytest.fixture
def workspace(project):
    return Workspace(project)


def test_a_result_is_marked_and_opens_at_its_sentence(qtbot, window, workspace):
    page = window(SearchPage(workspace))
    assert len(page.table.rows) == 7
    page.text.setText("GRÖSSE")
    window.settle()
    assert pieces(page.table.hit(0)) == ["Die Bildqualität und die ", "Größe", " überzeugen."]
    assert not page.table.grab().isNull()
    qtbot.keyClick(page.text, Qt.Key.Key_Return)
    with qtbot.waitSignal(workspace.sentence_requested) as asked:
        qtbot.keyClick(page.table, Qt.Key.Key_Return)
    assert asked.args == ["de", (0, 42), None]


def test_filters_follow_the_scheme_and_a_bad_date_is_explained(window, workspace):
    page = window(SearchPage(workspace))
    page.filters.labels["polarity"].choose("negative")
    page.filters.product.choose("Beta")
    window.settle()
    assert page.table.model().index(0, 2).data() == "anna: Akku − 2 │ ben: Akku + 1"
    page.filters.since.setText("soon")
    window.settle()
    assert "not a clear date" in page.status.text() and not page.queue_button.isEnabled()
    page.filters.clear_button.click()
    set_label(workspace.project, "field", Field("irony", type="boolean"))
    workspace.changed.emit()
    window.settle()
    assert "irony" in page.filters.labels and len(page.table.rows) == 7


def test_results_become_a_queue_an_assignment_and_an_export(qtbot, window, workspace, monkeypatch):
    given = []
    monkeypatch.setattr(assigning, "assign_documents", lambda _, __, ids: given.append(ids))
    monkeypatch.setattr(exporting, "export_project", lambda _, __, ids: given.append(ids))
    page = window(SearchPage(workspace))
    page.filters.status.choose("unjudged")
    window.settle()
    with qtbot.waitSignal(workspace.queue_requested) as asked:
        page.queue_button.click()
    assert asked.args[1] == [("de", (0, 42)), ("zh-Hant", (7, 14))]
    page.assign_button.click()
    page.scope.choose(True)
    assert not page.export_button.isEnabled()
    page.table.selectRow(1)
    page.export_button.click()
    assert given == [["de", "zh-Hant"], ["zh-Hant"]]


def test_documents_and_a_layer_go_to_the_trash_and_come_back(window, workspace, monkeypatch):
    monkeypatch.setattr(messages, "confirm", lambda *_: True)
    page, before = window(SearchPage(workspace)), workspace.project.documents()
    page.text.setText("akku")
    window.settle()
    page.trash_button.click()
    window.settle()
    assert page.table.rows == []
    show_trash(page, workspace)
    window.settle()
    dialog = page.findChild(TrashDialog)
    dialog.layer.choose("ben")
    dialog.remove_button.click()
    window.settle()
    assert [item.id for item in dialog.table.rows] == ["ben", "de"]
    dialog.table.selectAll()
    dialog.restore_button.click()
    window.settle()
    assert workspace.project.documents() == before and len(page.table.rows) == 1


def test_duplicates_are_grouped_renamed_and_the_rename_undone(qtbot, window, workspace):
    page = window(FeaturesPage(workspace))
    page.duplicates.selectRow(0)
    window.settle()
    assert page.sentences.hit(0).text == "The screen is dim."
    page.rename_button.click()
    dialog = page.findChild(RenameDialog)
    dialog.new.setText("display")
    assert not dialog.action_button.isEnabled()
    qtbot.waitUntil(dialog.action_button.isEnabled)
    assert len(dialog.table.rows) == 2
    dialog.action_button.click()
    window.settle()
    assert "display" in [feature.name for feature in page.table.rows]
    page.changes.selectRow(0)
    page.undo_button.click()
    window.settle()
    page.duplicates.selectRow(0)
    page.group_button.click()
    page.findChild(QInputDialog).accept()
    window.settle()
    assert {f.name for f in page.table.rows if f.concept} == {"screen", "Screen"}
    assert page.duplicates.rows == []


def test_news_sentences_are_relabelled_in_the_window(qtbot, window, news):
    page = window(FeaturesPage(Workspace(news)))
    page.table.selectRow(0)
    page.relabel_button.click()
    dialog = page.findChild(RelabelDialog)
    dialog.old.choose("neutral")
    dialog.new.choose("negative")
    qtbot.waitUntil(dialog.action_button.isEnabled)
    dialog.action_button.click()
    window.settle()
    assert judgement(news, "en", 0).polarity == "negative"


def test_a_choice_that_was_switched_off_is_found_and_relabelled(qtbot, window, news):
    polarity = news.scheme.field("polarity")
    choices = tuple(replace(each, retired=each.id == "neutral") for each in polarity.choices)
    set_label(news, "field", replace(polarity, choices=choices))
    assert "switched-off" in {slip.kind for slip in find_slips(news)}
    page = window(FeaturesPage(Workspace(news)))
    page.relabel_button.click()
    dialog = page.findChild(RelabelDialog)
    qtbot.waitUntil(lambda: dialog.status.text() == "This changes no annotation.")
    assert dialog.old.value == "neutral" and dialog.new.findText("neutral") < 0
    assert not dialog.action_button.isEnabled()
    dialog.new.choose("positive")
    qtbot.waitUntil(dialog.action_button.isEnabled)
    dialog.action_button.click()
    window.settle()
    assert "switched-off" not in {slip.kind for slip in find_slips(news)}


def test_a_figure_and_a_slip_lead_to_their_sentences(qtbot, window, workspace):
    page = window(StatisticsPage(workspace))
    assert page.view.report.sections[-1].title == "Consistency"
    assert "Looking" not in page.view.report.sections[-1].blocks[0].text
    page.view.opened.emit(Query(layers=["ben"], labels={"polarity": "positive"}))
    window.settle()
    assert len(page.findChild(SentencesDialog).table.rows) == 2
    with qtbot.waitSignal(workspace.sentence_requested) as asked:
        page.view.opened.emit(Slip("listed", "en", (0, 21), "", "anna", ""))
    assert asked.args[:2] == ["en", (0, 21)]


def test_a_sentences_own_labels_come_before_its_documents(window, workspace):
    project = workspace.project
    set_label(project, "field", Field("spam", level="document", type="boolean"))
    blank = project.document("de").whole("anna")
    project.save("anna", "de", (blank,), (blank.with_label("spam", True),))
    page = window(SearchPage(workspace))
    page.filters.labels["polarity"].choose("negative")
    page.filters.product.choose("Beta")
    window.settle()
    assert page.table.model().index(0, 2).data().startswith("anna: Akku − 2 │ anna: spam")

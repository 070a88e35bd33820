import pytest
from PySide6.QtCore import QPoint, QRectF, Qt, QUrl
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QToolButton

from annotator.gui.agreement.page import AgreementPage
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets.report_view import ChartView, TableView
from annotator.jobs.team.closing import close_round
from annotator.reports.model import Chart, Table
from annotator.store.adding import add_documents
from annotator.store.setting_tables import ROUNDS, Round
from tests.agreement.studies import annotated
from tests.builders import project_with

LEFT = Qt.MouseButton.LeftButton


def opened(qtbot, root, **layers):
    doc = annotated("d", "Der <b>Schirm</b> ist gut.", "電池很好。", language="de", **layers)
    page = AgreementPage(Workspace(project_with(root, [doc])))
    qtbot.addWidget(page)
    page.resize(1130, 660)
    page.show()
    return page


@pytest.fixture
def page(qtbot, tmp_path):
    ben = [["Display"], [("電池", "negative")]]
    page = opened(qtbot, tmp_path / "p", anna=[["Schirm"], ["電池"]], ben=ben, cleo=[None, []])
    qtbot.waitUntil(lambda: page.view.report is not None)
    return page


def click_bar(qtbot, page, outcome):
    page.view.sections.setCurrentIndex(1)
    chart = page.view.findChildren(ChartView)[0]
    spot = next(spot for spot in chart.spots if f"· {outcome}:" in spot.tip)
    qtbot.mouseClick(chart, LEFT, pos=(QRectF(*spot.box).center() * chart.scale).toPoint())


def feature_counts(page):
    return page.view.report.sections[1].blocks[1].values[0]


def back_to_new_report(qtbot, page):
    old = page.view.report
    qtbot.mouseClick(page.sentences.back, LEFT)
    qtbot.waitUntil(lambda: page.view.report is not old)


@pytest.mark.parametrize("button", ["same", "synonyms"])
def test_a_bar_opens_its_sentences_where_a_pairing_is_confirmed(qtbot, page, button):
    assert feature_counts(page) == [1, 0, 1, 2]
    click_bar(qtbot, page, "different")
    assert [unit.text for unit in page.sentences.table.rows] == ["Der <b>Schirm</b> ist gut."]
    qtbot.mouseClick(getattr(page.sentences.pairings, button), LEFT)
    assert [line.kind for line in page.sentences.pairings.table.rows] == ["same content"]
    back_to_new_report(qtbot, page)
    assert feature_counts(page) == [1, 1, 0, 2]


def test_a_synonym_is_overruled_in_one_sentence_and_that_is_taken_back(qtbot, page):
    click_bar(qtbot, page, "different")
    pairings, kinds = page.sentences.pairings, []
    for button in (pairings.synonyms, pairings.apart, pairings.take_back):
        qtbot.mouseClick(button, LEFT)
        kinds.append(pairings.table.rows[0].kind)
    assert kinds == ["same content", "different", "same content"]


def test_a_closed_round_takes_a_later_pairing_only_when_asked(qtbot, page):
    project = page.workspace.project
    project.settings.set(ROUNDS, {"pilot": Round({"anna": ("d",), "ben": ("d",)})})
    close_round(project, "pilot")
    click_bar(qtbot, page, "different")
    assert page.sentences.pairings.frozen.isVisible()
    qtbot.mouseClick(page.sentences.pairings.same, LEFT)
    back_to_new_report(qtbot, page)
    assert feature_counts(page) == [1, 0, 1, 2]
    page.later.click()
    qtbot.waitUntil(lambda: feature_counts(page) == [1, 1, 0, 2])


def test_a_table_is_as_high_as_its_rows_and_its_figures_take_a_click(qtbot, page):
    table = page.view.findChildren(TableView)[0]
    qtbot.waitUntil(lambda: table.isVisible() and not table.verticalScrollBar().maximum())
    place = table.cursorRect(table.document().find("0.")).center()
    qtbot.mouseClick(table.viewport(), LEFT, pos=place - QPoint(3, 0))
    assert page.sentences.title.text() == "Feature: exact F1"


def test_every_figure_leads_to_sentences(page):
    parts = [block for block in page.view.report.blocks() if isinstance(block, Table | Chart)]
    tables = [part.table() if isinstance(part, Chart) else part for part in parts]
    cells = [cell for table in tables for row in table.cells() for cell in row]
    figures = [cell for cell in cells if isinstance(cell.value, float) and cell.value]
    assert len(figures) > 30
    for cell in figures:
        page.view.opened.emit(cell.link)
        assert page.sentences.table.rows, cell.link.title


def test_a_table_figure_lists_the_disagreements_first_and_opens_them_in_context(qtbot, page):
    table = next(
        w for w in page.view.findChildren(TableView) if w.accessibleName() == "Figures to cite"
    )
    table.anchorClicked.emit(QUrl("4,1"))
    assert page.sentences.title.text() == "Has an opinion: alpha"
    assert [unit.text for unit in page.sentences.table.rows] == ["電池很好。"]
    with qtbot.waitSignal(page.workspace.sentence_requested) as asked:
        qtbot.mouseClick(page.sentences.pairings.context, LEFT)
    assert asked.args[:2] == ["d", (27, 32)]
    page.sentences.differing.click()
    assert len(page.sentences.table.rows) == 2


def test_unticking_a_layer_takes_it_out(qtbot, page):
    next(each for each in page.layers.menu().actions() if each.text() == "cleo").trigger()
    qtbot.waitUntil(lambda: feature_counts(page) == [1, 0, 1, 0])


def test_a_chart_is_saved_as_svg(qtbot, page, tmp_path):
    page.view.sections.setCurrentIndex(1)
    next(b for b in page.view.findChildren(QToolButton) if b.text() == "SVG").click()
    dialog = page.view.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "chart.svg"))
    dialog.reject()
    qtbot.waitUntil((tmp_path / "chart.svg").exists)
    assert "Features by language" in (tmp_path / "chart.svg").read_text(encoding="utf-8")


def test_with_one_annotator_the_page_says_what_it_needs(qtbot, tmp_path):
    page = opened(qtbot, tmp_path / "p", anna=[[], []])
    assert any("needs two annotators" in each.text() for each in page.findChildren(QLabel))


def test_the_methods_paragraph_is_copied(qtbot, page):
    next(b for b in page.view.findChildren(QToolButton) if b.text() == "Copy").click()
    assert QApplication.clipboard().text().startswith("We measured agreement between 3 annotators")


def test_the_width_to_aim_for_is_chosen_beside_its_table(qtbot, page):
    def plan():
        return next(b for b in page.view.report.blocks() if "narrow" in b.title)

    add_documents(page.workspace.project, [annotated("e", "A lens.", anna=[["lens"]], ben=[[]])])
    old = page.view.report
    page.refresh()
    qtbot.waitUntil(lambda: page.view.report is not old)
    before = plan().rows[0][2]
    page.view.sections.setCurrentIndex(1)
    page.view.sections.setCurrentIndex(0)
    qtbot.waitUntil(page.aim.isVisible)
    page.aim.setValue(0.05)
    qtbot.waitUntil(lambda: "0.05" in plan().columns[2])
    assert plan().rows[0][2] > 3 * before
    qtbot.waitUntil(page.aim.isVisible)

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from annotator.gui.analyzers import source
from annotator.gui.analyzers.page import AnalyzersPage
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.jobs.suggesting.assistant import Assistance, chosen_assistance
from annotator.jobs.suggesting.runs import suggest
from annotator.store.project import Project
from tests.jobs.suggesting.corpus import judgement

PATIENCE = 60_000


@pytest.fixture
def opened(qtbot):
    def open_page(project):
        page = AnalyzersPage(Workspace(project))
        qtbot.addWidget(page)
        page.show()
        return page

    return open_page


def choose(box, data):
    box.setCurrentIndex(box.findData(data))
    box.activated.emit(box.currentIndex())


def test_the_lead_names_a_layer_to_learn_from(project, opened, qtbot):
    page = opened(project)
    with qtbot.waitSignal(page.workspace.changed, timeout=PATIENCE):
        page.live.source.layers.item(0).setCheckState(Qt.CheckState.Checked)
    assert chosen_assistance(project) == Assistance("auto", ("gold",))
    page.refresh()
    assert "Packages do not carry" in page.live.note.text()


def test_the_lead_offers_a_machine_layer(project, opened, qtbot):
    suggest(project, "heavy")
    page = opened(project)
    box = page.live.source.analyzers
    assert box.findData("layer:gold") == page.batch.source.analyzers.findData("layer:heavy") == -1
    with qtbot.waitSignal(page.workspace.changed, timeout=PATIENCE):
        choose(box, "layer:heavy")
    assert chosen_assistance(project).layer == "heavy"
    page.refresh()
    assert box.currentText() == "Machine layer: heavy"
    assert "also in their packages" in page.live.note.text()


def test_an_encoder_can_come_from_a_folder(project, opened, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    page = opened(project)
    batch = page.batch
    box = batch.source.analyzers
    choose(box, box.itemData(box.findText("neural, with an encoder from a folder…")))
    assert batch.source.analyzer == f"neural:{tmp_path}"
    assert batch.layer.placeholderText() == "neural"


def test_an_annotator_cannot_change_the_choice(project, opened):
    with Project(project.root, "ben") as bens:
        assert not opened(bens).live.source.isEnabled()


def test_a_run_saves_a_model_that_can_then_assist(project, opened, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "m"), ""))
    monkeypatch.setattr(
        QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "m.oamodel"), "")
    )
    page = opened(project)
    page.batch.source.layers.item(0).setCheckState(Qt.CheckState.Checked)
    page.batch.save.click()
    with qtbot.waitSignal(page.workspace.changed, timeout=PATIENCE):
        page.batch.run.click()
    assert project.layers()["auto"] == "machine"
    assert "26" in page.batch.result.text()
    box = page.live.source.analyzers
    with qtbot.waitSignal(page.workspace.changed, timeout=PATIENCE):
        choose(box, box.itemData(box.count() - 1))
    assert box.currentText() == "Saved model: m.oamodel"


def test_nothing_is_downloaded_without_a_yes(project, opened, qtbot, monkeypatch):
    asked, downloads = [], []
    monkeypatch.setattr(source, "missing_encoder", lambda name: "some/encoder")
    monkeypatch.setattr(source, "download_encoder", lambda *given: downloads.append(given))
    monkeypatch.setattr(messages, "confirm", lambda _, question, action: asked.append(question))
    page = opened(project)
    choose(page.batch.source.analyzers, "neural")
    page.batch.run.click()
    qtbot.waitUntil(lambda: bool(asked), timeout=PATIENCE)
    assert "some/encoder" in asked[0]
    assert not downloads


def test_a_disputed_judgement_opens_at_its_sentence(project, opened, qtbot):
    doc = project.document("new")
    project.save("gold", "new", [], [judgement(doc, "gasket", "negative")])
    page = opened(project)
    page.priorities.search.click()
    table = page.priorities.table
    qtbot.waitUntil(lambda: bool(table.rows), timeout=PATIENCE)
    with qtbot.waitSignal(page.workspace.sentence_requested) as asked:
        table.activated.emit(table.model().index(0, 0))
    assert asked.args[:2] == ["new", doc.sentences[0]]


def test_the_most_informative_documents_become_the_queue(project, opened, qtbot):
    page = opened(project)
    with qtbot.waitSignal(page.workspace.queue_requested, timeout=PATIENCE) as asked:
        page.priorities.informative.click()
    assert {id for id, _ in asked.args[1]} == set(project.document_ids())

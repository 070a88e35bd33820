import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from annotator.gui.exporting.dialog import ExportDialog, export_project
from annotator.gui.importing.dialog import ImportDialog, import_into, new_project
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.model.document import Judgement
from annotator.store.project import Project
from tests.builders import document, project_with


@pytest.fixture
def window(qtbot):
    qtbot.addWidget(widget := QWidget())
    widget.show()
    return widget


@pytest.fixture
def workspace(root):
    layers = {name: (Judgement((0, 5), ()),) for name in ("anna", "ben")}
    documents = [document(id, "Fine.", meta={"author": "jm"}, layers=layers) for id in "ab"]
    with project_with(root, documents) as project:
        yield Workspace(project)


def pick(box, value):
    box.choose(value)
    assert box.value == value


def press(qtbot, button):
    qtbot.waitUntil(button.isEnabled, timeout=20_000)
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def message(qtbot, window):
    qtbot.waitUntil(lambda: window.findChild(QMessageBox) is not None, timeout=20_000)
    return window.findChild(QMessageBox)


def test_from_an_unusual_spreadsheet_to_a_project(qtbot, window, file, root):
    path = file(
        "a.csv", "Laden;Was gefiel;Datum\nBonn;Die Größe ist gut. Der Akku auch.;1/2/2024\n"
    )
    opened = []
    new_project(window, opened.append, [path])
    dialog = window.findChild(ImportDialog)
    preview = dialog.preview
    qtbot.waitUntil(preview.choices.dates.isVisible, timeout=20_000)
    assert "1/2/2024" in preview.problem.text() and not dialog.start.isEnabled()
    assert preview.columns.boxes["Datum"].value == "date"
    pick(preview.choices.dates, "day-first")
    qtbot.waitUntil(dialog.start.isEnabled, timeout=20_000)
    assert [len(row.sentences) for row in preview.table.rows] == [2]
    pick(preview.columns.boxes["Laden"], "source")
    dialog.location.setText(str(root))
    assert not root.exists()
    press(qtbot, dialog.start)
    qtbot.waitUntil(lambda: opened == [root], timeout=20_000)
    with Project(root) as project:
        (found,) = project.documents()
    assert (found.language, found.meta) == ("de", {"source": "Bonn", "date": "2024-02-01"})


def test_repairs_are_reported_and_the_layer_can_be_named(qtbot, window, file, workspace):
    import_into(window, workspace, [file("a.txt", "[t]\nzoom[+2}##Good zoom\n")])
    dialog = window.findChild(ImportDialog)
    qtbot.waitUntil(dialog.preview.choices.layer.isVisible, timeout=20_000)
    assert dialog.preview.table.model().index(0, 1).data() == "zoom + 2"
    assert "line 2: read the labels" in dialog.preview.notes.toPlainText()
    qtbot.keyClicks(dialog.preview.choices.layer, "gold")
    with qtbot.waitSignal(workspace.changed, timeout=20_000):
        press(qtbot, dialog.start)
    assert "a.txt, line 2: read the labels" in message(qtbot, window).detailedText()
    assert "gold" in workspace.project.layers()


def test_a_text_whose_id_is_taken_can_come_in_as_new(qtbot, window, file, workspace, monkeypatch):
    monkeypatch.setattr(messages, "confirm", lambda _, question, __: "the id “a”" in question)
    import_into(window, workspace, [file("a.csv", "id,text\na,Other\n")])
    with qtbot.waitSignal(workspace.changed, timeout=20_000):
        press(qtbot, window.findChild(ImportDialog).start)
    assert [found.text for found in workspace.project.documents()] == ["Fine.", "Fine.", "Other"]


def test_the_file_suggests_a_scheme_and_another_can_be_chosen(qtbot, window, file, root):
    content = "text,aspect,opinion,category,polarity\nThe lid leaks.,lid,leaks,LID#FIT,negative\n"
    new_project(window, lambda _: None, [file("a.csv", content)])
    dialog = window.findChild(ImportDialog)
    preview = dialog.preview
    qtbot.waitUntil(dialog.start.isEnabled)
    assert "Quads" in preview.scheme.choice.currentText()
    shown = preview.table.model().index(0, 1).data()
    assert all(part in shown for part in ("lid", "“leaks”", "LID#FIT", "−"))
    preview.scheme.choose("structured")
    pick(preview.columns.boxes["category"], "")
    preview.choices.language.setCurrentText("pt-BR")
    dialog.location.setText(str(root))
    with qtbot.waitSignal(dialog.accepted, timeout=60_000):
        press(qtbot, dialog.start)
    with Project(root) as project:
        (found,) = project.documents()
        assert (project.scheme.id, project.scheme.categories) == ("structured", ())
    assert (found.language, found.meta) == ("pt-BR", {"category": "LID#FIT"})


def test_the_lines_of_a_text_file_can_be_texts_of_their_own(qtbot, window, file, workspace):
    import_into(window, workspace, [file("a.txt", "Gut.\nSchön.\nÖde und träge.\n", "cp1252")])
    preview = window.findChild(ImportDialog).preview
    qtbot.waitUntil(preview.as_lines.isVisible)
    assert len(preview.table.rows) == 1 and "read as cp1252" in preview.notes.toPlainText()
    press(qtbot, preview.as_lines)
    pick(preview.choices.encoding, "cp1251")
    qtbot.waitUntil(lambda: preview.batch is not None)
    assert [row.text for row in preview.table.rows][:2] == ["Gut.", "Schцn."]


@pytest.mark.parametrize("wanted", [True, False])
def test_changed_metadata_is_shown_and_taken_over_on_request(
    qtbot, window, file, workspace, wanted
):
    import_into(window, workspace, [file("a.csv", "id,text,author\na,Fine.,kp\n")])
    dialog = window.findChild(ImportDialog)
    qtbot.waitUntil(dialog.preview.take_over.isVisible)
    assert "a, author: “jm” → “kp”" in dialog.preview.notes.toPlainText()
    dialog.preview.take_over.setChecked(wanted)
    with qtbot.waitSignal(workspace.changed, timeout=60_000):
        press(qtbot, dialog.start)
    assert workspace.project.document("a").meta["author"] == ("kp" if wanted else "jm")


def test_labels_can_come_in_as_ones_own(qtbot, window, file, workspace):
    import_into(window, workspace, [file("a.txt", "[t]\nzoom[+2]##Good zoom\n")])
    dialog = window.findChild(ImportDialog)
    qtbot.waitUntil(dialog.preview.choices.mine.isVisible)
    dialog.preview.choices.mine.click()
    with qtbot.waitSignal(workspace.changed, timeout=60_000):
        press(qtbot, dialog.start)
    assert list(workspace.project.documents()[-1].layers) == [workspace.project.person]


def test_labels_can_come_in_as_predictions(qtbot, window, file, workspace):
    import_into(window, workspace, [file("a.txt", "[t]\nzoom[+2]##Good zoom\n")])
    dialog = window.findChild(ImportDialog)
    qtbot.waitUntil(dialog.preview.choices.machine.isVisible)
    dialog.preview.choices.machine.click()
    with qtbot.waitSignal(workspace.changed, timeout=60_000):
        press(qtbot, dialog.start)
    assert workspace.project.layers()["predictions"] == "machine"


def test_exporting_chosen_documents_and_layers(qtbot, window, workspace, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    export_project(window, workspace, ["b"])
    dialog = window.findChild(ExportDialog)
    dialog.layers.item(0).setCheckState(Qt.CheckState.Unchecked)
    dialog.no_authors.click()
    press(qtbot, dialog.start)
    assert "out.jsonl" in message(qtbot, window).text()
    record = json.loads((tmp_path / "out.jsonl").read_bytes())
    assert (record["id"], record["meta"], list(record["layers"])) == ("b", {}, ["ben"])

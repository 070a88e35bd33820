import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from annotator.gui.exporting.dialog import ExportDialog
from annotator.model.document import Judgement
from tests.builders import document, opinion, project_with


@pytest.fixture
def window(qtbot):
    qtbot.addWidget(widget := QWidget())
    widget.show()
    return widget


@pytest.mark.parametrize(("scheme", "offered"), [("news", set()), ("quads", {"asqp", "dimabsa"})])
def test_only_formats_that_suit_the_scheme_are_offered(window, tmp_path, scheme, offered):
    with project_with(tmp_path / "p", [document("d", "Fine.")], scheme) as project:
        box, names = ExportDialog(window, project, None).format, set()
        for place in range(box.count()):
            box.setCurrentIndex(place)
            names.add(box.value)
    assert names & {"conll", "asqp", "dimabsa", "sqlite"} == offered | {"conll", "sqlite"}


def test_votes_voters_and_kept_metadata_are_chosen(qtbot, window, tmp_path, monkeypatch):
    doc = document("d", "Fine zoom.", meta={"shop": "Bonn", "Phone": "1"})
    for name, polarity in (("anna", "positive"), ("ben", "neutral"), ("cy", "neutral")):
        doc.layers[name] = (Judgement(doc.sentences[0], (opinion(doc, "zoom", polarity),)),)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    with project_with(tmp_path / "p", [doc]) as project:
        (dialog := ExportDialog(window, project, None)).open()
        assert not dialog.voters.isVisible() and not dialog.keep_meta.isVisible()
        dialog.votes.click()
        dialog.no_authors.click()
        assert dialog.voters.isVisible()
        for row in (0, 1):
            dialog.voters.item(row).setCheckState(Qt.CheckState.Checked)
        qtbot.keyClicks(dialog.keep_meta, "size, shop")
        qtbot.mouseClick(dialog.start, Qt.MouseButton.LeftButton)
        qtbot.waitUntil(lambda: window.findChild(QMessageBox) is not None)
    assert "Phone" in window.findChild(QMessageBox).text()
    record = json.loads((tmp_path / "out.jsonl").read_bytes())
    assert record["meta"] == {"shop": "Bonn"}
    votes = record["layers"]["anna"][0]["opinions"][0]["votes"]
    assert votes["polarity"] == {"positive": 0.5, "neutral": 0.5}


def test_a_split_takes_the_decisions_alone_unless_layers_were_chosen(window, tmp_path):
    doc = document("d", "Fine.")
    everyone = ["adjudicated", "anna", "ben"]
    doc.layers.update(dict.fromkeys(everyone, (Judgement(doc.sentences[0], ()),)))
    doc.layer_kinds["adjudicated"] = "adjudicated"
    with project_with(tmp_path / "p", [doc]) as project:
        dialog = ExportDialog(window, project, None)
        dialog.split.click()
        assert dialog.layers.ticked() == ["adjudicated"]
        dialog.split.click()
        assert sorted(dialog.layers.ticked()) == everyone
        dialog.layers.tick(["ben"])
        dialog.split.click()
        assert dialog.layers.ticked() == ["ben"]

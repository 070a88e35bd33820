"""The choice of an analyzer with the layers that it learns from, or of a saved model."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from annotator.analyzers.llm.servers import Server
from annotator.analyzers.neural.hub import download_encoder
from annotator.analyzers.registry import missing_encoder
from annotator.analyzers.saving import SUFFIX
from annotator.gui.analyzers.language_model import ModelDialog
from annotator.gui.widgets import messages
from annotator.gui.widgets.tasks import run_task
from annotator.gui.widgets.text import later, tr
from annotator.jobs.suggesting.assistant import Assistance

_TITLES = {
    "auto": later("auto: learns quickly, needs no download"),
    "lexicon": later("lexicon: word lists only, does not learn"),
    "neural": later("neural: slower, carries over between languages"),
}
_STANDARDS = {
    "strict": later("what everyone agrees on"),
    "lenient": later("what most people agree on"),
}
_MODEL, _BROWSE, _FOLDER, _CONNECT = "/model", "/browse", "/folder", "/connect"


class AnalyzerChoice(QWidget):
    changed = Signal()
    model_picked = Signal(Path)
    folder_picked = Signal(Path)
    server_picked = Signal(object)
    server_forgotten = Signal()

    def __init__(self, folders: bool = False) -> None:
        """With `folders`, it also offers encoders that only this computer has."""
        super().__init__()
        self._folders = folders
        self.analyzers = QComboBox()
        self.analyzers.setAccessibleName(tr("Analyzer"))
        self.analyzers.setMinimumContentsLength(20)
        self.analyzers.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.analyzers.activated.connect(self._activated)
        self.layers = QListWidget()
        self.layers.setAccessibleName(tr("Learn from"))
        self.layers.setFixedHeight(6 * self.fontMetrics().height())
        self.layers.itemChanged.connect(self.changed)
        self._shown = 0
        self.form = QFormLayout(self)
        self.form.setContentsMargins(0, 0, 0, 0)
        self.form.addRow(tr("Analyzer"), self.analyzers)
        self.form.addRow(tr("Learn from"), self.layers)

    @property
    def analyzer(self) -> str:
        """Empty where the saved model is chosen."""
        name: str = self.analyzers.currentData() or ""
        return "" if name == _MODEL else name

    @property
    def learn_from(self) -> tuple[str, ...]:
        items = map(self.layers.item, range(self.layers.count()))
        ticked = (item for item in items if item.checkState() == Qt.CheckState.Checked)
        return tuple(item.data(Qt.ItemDataRole.UserRole) for item in ticked)

    def show_analyzers(self, names: Sequence[str], chosen: str, model: str) -> None:
        """With no analyzer chosen, the model is."""
        self.analyzers.clear()
        for name in dict.fromkeys([*names, *filter(None, [chosen])]):
            self.analyzers.addItem(_title(name), name)
        if self._folders:
            self.analyzers.addItem(tr("neural, with an encoder from a folder…"), _FOLDER)
        self.analyzers.addItem(tr("A language model…"), _CONNECT)
        if model:
            self.analyzers.addItem(tr("Saved model: {name}").format(name=model), _MODEL)
        self.analyzers.addItem(tr("A saved model…"), _BROWSE)
        self.analyzers.setCurrentIndex(self.analyzers.findData(chosen or _MODEL))
        self._show_choice()

    def show_layers(self, names: Sequence[str], chosen: Collection[str]) -> None:
        self.layers.clear()
        for name in names:
            item = QListWidgetItem(tr(_STANDARDS[name]) if name in _STANDARDS else name)
            item.setData(Qt.ItemDataRole.UserRole, name)
            item.setCheckState(Qt.CheckState.Checked if name in chosen else Qt.CheckState.Unchecked)
            self.layers.addItem(item)
        if not names:
            empty = QListWidgetItem(tr("No annotated layer to choose yet"))
            empty.setFlags(Qt.ItemFlag.NoItemFlags)
            self.layers.addItem(empty)

    def browse(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self, tr("Open a saved model"), "", model_filter())
        if path:
            self.model_picked.emit(Path(path))

    def connect_model(self, proposal: Server | None = None) -> None:
        dialog = ModelDialog(self.window(), proposal)
        dialog.connected.connect(self.server_picked)
        dialog.forgotten.connect(self.server_forgotten)
        dialog.open()

    def _browse_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, tr("Choose the encoder's folder")):
            self.folder_picked.emit(Path(path))

    def _activated(self) -> None:
        dialogs: dict[str, Callable[[], None]] = {
            _BROWSE: self.browse,
            _FOLDER: self._browse_folder,
            _CONNECT: self.connect_model,
        }
        if dialog := dialogs.get(self.analyzers.currentData()):
            self.analyzers.setCurrentIndex(self._shown)
            dialog()
        else:
            self._show_choice()
            self.changed.emit()

    def _show_choice(self) -> None:
        self._shown = self.analyzers.currentIndex()
        self.layers.setEnabled(self.analyzer not in ("", "lexicon"))


def _title(name: str) -> str:
    if layer := Assistance(name).layer:
        return tr("Machine layer: {name}").format(name=layer)
    if proposal := Assistance(name).proposal:
        return tr("Language model: {name}").format(name=proposal.model)
    return tr(_TITLES[name]) if name in _TITLES else name


def model_filter() -> str:
    return tr("Saved models") + f" (*{SUFFIX})"


def with_encoder(parent: QWidget, analyzer: Callable[[], str], then: Callable[[], object]) -> None:
    """Go on once the analyzer has all that it needs. Nothing is downloaded without a yes."""

    def ask(encoder: str) -> None:
        question = tr(
            "This needs the encoder “{name}”, which is not on this computer. Download it from "
            "huggingface.co? It may take over 1 GB. None of your texts is sent."
        )
        if not encoder:
            then()
        elif messages.confirm(parent, question.format(name=encoder), tr("Download")):
            run_task(
                parent,
                tr("Downloading the encoder…"),
                lambda progress: download_encoder(encoder, progress),
                lambda _: then(),
            )

    run_task(parent, "", lambda _: missing_encoder(analyzer()), ask)

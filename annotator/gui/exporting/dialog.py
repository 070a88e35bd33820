"""Writing the project, or some of its documents, to a file."""

import re
from collections.abc import Container, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from annotator.base.progress import Progress
from annotator.formats.base import Format
from annotator.formats.contents import suits
from annotator.formats.registry import writable
from annotator.formats.splits import SPLIT_PARTS, Shares
from annotator.gui.importing.options import format_title
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named
from annotator.gui.widgets.choices import Choice
from annotator.gui.widgets.save_as import may_replace
from annotator.gui.widgets.tasks import run_task
from annotator.gui.widgets.text import label, tr
from annotator.jobs.exporting.files import ExportReport, card_path, export_documents, part_path
from annotator.jobs.exporting.votes import FORMATS_WITH_VOTES
from annotator.jobs.measuring.layers import layer_choices, people
from annotator.model.validation import GOLD_STANDARDS
from annotator.store.project import Project

_CHECKED, _UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_TALLEST = 450
_NAME = Qt.ItemDataRole.UserRole


def export_project(parent: QWidget, workspace: Workspace, ids: Sequence[str] | None = None) -> None:
    ExportDialog(parent, workspace.project, ids).open()


class _Ticks(QListWidget):
    """Layers to tick, of which a few are in view."""

    def __init__(self, name: str, layers: Sequence[str], ticked: Container[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        for layer in layers:
            QListWidgetItem(_layer_title(layer), self).setData(_NAME, layer)
        self.tick(ticked)

    def tick(self, layers: Container[str]) -> None:
        for item in map(self.item, range(self.count())):
            item.setCheckState(_CHECKED if item.data(_NAME) in layers else _UNCHECKED)

    def sizeHint(self) -> QSize:
        return self._showing(min(self.count(), 6))

    def minimumSizeHint(self) -> QSize:
        return self._showing(min(self.count(), 2))

    def _showing(self, rows: int) -> QSize:
        return QSize(200, rows * self.sizeHintForRow(0) + 2 * self.frameWidth() + 4)

    def ticked(self) -> list[str]:
        items = map(self.item, range(self.count()))
        return [item.data(_NAME) for item in items if item.checkState() == _CHECKED]


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget, project: Project, ids: Sequence[str] | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(560)
        self._parent, self._project, self._ids = parent, project, ids
        fitting = [each for each in writable() if suits(each, project.scheme)]
        self._formats = sorted(fitting, key=lambda each: (each.holds is not None, each.name))
        self.format = Choice(tr("Format"), {f.name: format_title(f.title) for f in self._formats})
        self._about = label("", "hint", wrap=True)
        stored, offered = project.layers(), layer_choices(project)
        self.layer = Choice(tr("Layer"), {name: _layer_title(name) for name in offered})
        best = (name for name, kind in stored.items() if kind == "adjudicated")
        decided = next(best, None)
        self.layer.setCurrentText(decided or project.person)
        self.layers = _Ticks(tr("Layers"), offered, stored)
        self.voters = _Ticks(tr("Only these vote"), people(project), ())
        self.voters.setToolTip(tr("With nobody ticked, the people assigned to a document vote."))
        self.votes = QCheckBox(tr("Add each label's shares of the annotators' votes"))
        self.no_authors = QCheckBox(tr("Leave out metadata that could tell who wrote a text"))
        self.keep_meta = named(QLineEdit(), tr("Also keep"))
        self.keep_meta.setPlaceholderText(tr("Other metadata, parted by commas"))
        self.keep_meta.setToolTip(
            tr("Product, source, title, date, rating, helpful votes and topic are always kept.")
        )
        self.card = QCheckBox(tr("Write a data card with counts, scheme and agreement"))
        self.split = QCheckBox(tr("Split into train, dev and test, by document and language"))
        self.dev = named(QSpinBox(suffix=" %", maximum=45, value=10), "dev")
        self.test = named(QSpinBox(suffix=" %", maximum=45, value=10), "test")
        self.seed = named(QSpinBox(maximum=999_999), tr("Seed"))
        self._shares = QWidget()
        row = QHBoxLayout(self._shares)
        row.setContentsMargins(22, 0, 0, 0)
        for box in (self.dev, self.test, self.seed):
            row.addWidget(label(box.accessibleName()))
            row.addWidget(box)
        row.addStretch()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.start = buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.start.setProperty("role", "primary")
        buttons.accepted.connect(self._export)
        buttons.rejected.connect(self.reject)
        count = len(project.document_ids() if ids is None else ids)
        self._form = QFormLayout()
        self._form.addRow(label(tr("Documents: {count}").format(count=count), "heading"))
        self._form.addRow(tr("Format"), self.format)
        self._form.addRow("", self._about)
        self._form.addRow(tr("Layer"), self.layer)
        self._form.addRow(tr("Layers"), self.layers)
        self._form.addRow("", self.votes)
        self._form.addRow(tr("Only these vote"), self.voters)
        self._form.addRow("", self.no_authors)
        self._form.addRow(tr("Also keep"), self.keep_meta)
        for widget in (self.split, self._shares, self.card):
            self._form.addRow("", widget)
        layout = QVBoxLayout(self)
        layout.addLayout(self._form)
        layout.addStretch()
        layout.addWidget(buttons)
        for chooser in (self.format, self.layer):
            chooser.currentIndexChanged.connect(self._update)
        for tick in (self.split, self.votes, self.no_authors):
            tick.toggled.connect(self._update)
        self.layers.itemChanged.connect(self._update)
        if decided:
            self.split.toggled.connect(partial(self._propose_layers, list(stored), [decided]))
        self._update()

    @property
    def _format(self) -> Format:
        return self._formats[self.format.currentIndex()]

    @property
    def _takes_votes(self) -> bool:
        return self.voters.count() > 1 and self._format.name in FORMATS_WITH_VOTES

    @property
    def _has_voters(self) -> bool:
        gold = any(name in GOLD_STANDARDS for name in self._chosen_layers())
        return self.voters.count() > 2 and (gold or (self._takes_votes and self.votes.isChecked()))

    def _propose_layers(self, whole: list[str], for_training: list[str], split: bool) -> None:
        """A training set wants each sentence once. What the user has ticked stays."""
        before, after = (whole, for_training) if split else (for_training, whole)
        if self.layers.ticked() == before:
            self.layers.tick(after)

    def _update(self) -> None:
        self._about.setText(
            tr("Holds everything, and can be imported again.")
            if self._format.holds is None
            else tr("Cannot hold everything. You will be told what was left out.")
        )
        annotated = self.layer.count() > 0
        self._form.setRowVisible(self.layer, annotated and self._format.one_layer)
        self._form.setRowVisible(self.layers, annotated and not self._format.one_layer)
        self._form.setRowVisible(self.votes, self._takes_votes)
        self._form.setRowVisible(self.voters, self._has_voters)
        self._form.setRowVisible(self.keep_meta, self.no_authors.isChecked())
        self._form.setRowVisible(self._shares, self.split.isChecked())
        self.card.setEnabled(not self.split.isChecked())
        self.card.setChecked(self.card.isChecked() or self.split.isChecked())
        self._form.activate()
        self.resize(self.width(), min(self.sizeHint().height(), _TALLEST))

    def _chosen_layers(self) -> list[str]:
        if self._format.one_layer:
            return [self.layer.value] if self.layer.count() else []
        return self.layers.ticked()

    def _chosen_split(self) -> Shares | None:
        dev, test = self.dev.value(), self.test.value()
        return (100 - dev - test, dev, test) if self.split.isChecked() else None

    def _ask_for_target(self) -> Path | None:
        root, suffix = self._project.root, self._format.extensions[0].strip("/")
        usual = root.with_name(root.name + (suffix or f"-{self._format.name}"))
        kinds = f"{format_title(self._format.title)} (*{suffix})"
        if not (name := QFileDialog.getSaveFileName(self, tr("Export"), str(usual), kinds)[0]):
            return None
        target = Path(name if Path(name).suffix else name + suffix)
        written = (
            [part_path(target, part) for part in SPLIT_PARTS] if self._chosen_split() else [target]
        )
        written += [card_path(target)] * self.card.isChecked()
        unasked = [path for path in written if path != Path(name)]
        return target if may_replace(self, unasked) else None

    def _export(self) -> None:
        if (target := self._ask_for_target()) is None:
            return
        export = partial(
            export_documents,
            self._project,
            target,
            format=self._format.name,
            layers=self._chosen_layers(),
            ids=self._ids,
            authors=not self.no_authors.isChecked(),
            keep_meta=re.split("[,，;]", self.keep_meta.text()),
            votes=self._takes_votes and self.votes.isChecked(),
            voters=self.voters.ticked() if self._has_voters else None,
            split=self._chosen_split(),
            seed=self.seed.value(),
            card=self.card.isChecked(),
        )

        def work(progress: Progress) -> ExportReport:
            return export(progress=progress)

        run_task(self._parent, tr("Exporting…"), work, partial(_tell, self._parent))
        self.accept()


def _layer_title(name: str) -> str:
    golds = {
        "strict": tr("Strict gold standard: what all annotators agree on"),
        "lenient": tr("Lenient gold standard: what most annotators agree on"),
    }
    return golds.get(name, name)


def _tell(parent: QWidget, report: ExportReport) -> None:
    lines = [tr("Written:"), *(str(path) for path in (*report.files, report.card) if path)]
    if report.losses:
        lines += ["", tr("Not in the export:"), *(f"• {loss}" for loss in report.losses)]
    messages.inform(parent, "\n".join(lines))

"""Seeing what an import of some files would give, and changing how they are read."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QPlainTextEdit, QWidget

from annotator.base.errors import FileError, UserError, explain
from annotator.base.progress import Progress
from annotator.base.user import Preferences
from annotator.formats.base import DEFAULT_LAYER, Note
from annotator.formats.tables.documents import ColumnsNeeded
from annotator.formats.tables.metadata import DateOrderNeeded
from annotator.gui.importing.columns import ColumnChoices
from annotator.gui.importing.options import ReadingChoices
from annotator.gui.importing.wording import changes_text, notes_text, summary, table_columns
from annotator.gui.scheme.offer import SchemeOffer
from annotator.gui.widgets.access import named
from annotator.gui.widgets.parts import button, column, padded, row, scrolling
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.tasks import LatestTask
from annotator.gui.widgets.text import label, tr
from annotator.gui.widgets.theme import MARGIN
from annotator.jobs.importing.batch import Batch, Comparison, compare
from annotator.jobs.importing.files import read_files, require_sound
from annotator.model.document import Document
from annotator.store.project import Project
from annotator.store.xml.schemes import named_scheme

_ROWS = 200
_NOTE_LINES = 4
_PAUSE_MS = 250
_CHOICES_WIDTH = 360


class ImportPreview(QWidget):
    changed = Signal()

    def __init__(self, project: Project | None) -> None:
        """With no project, the files are for a new one."""
        super().__init__()
        self._project = project
        self._paths: Sequence[Path] = ()
        self._task = LatestTask(self)
        self.batch: Batch | None = None
        """What is shown; None while the files are being read, or cannot be."""
        self.scheme, self.columns = SchemeOffer(), ColumnChoices()
        self.choices = ReadingChoices(project.person if project else Preferences().get("name", ""))
        self.problem = label("", "warning", wrap=True)
        self.summary = label("", "strong", wrap=True)
        self.as_lines = button(tr("Read each line as a text of its own"), self._read_lines)
        self.take_over = QCheckBox()
        self.table: RowTable[Document] = RowTable(tr("Preview"), [])
        self.notes = named(QPlainTextEdit(readOnly=True), tr("Repairs and remarks"))
        self.notes.setTabChangesFocus(True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._read)
        for part in (self.scheme, self.choices, self.columns):
            part.changed.connect(self._outdate)
        choices = padded(column(self.scheme, self.choices, self.columns, None, gap=MARGIN), 0)
        choices.setContentsMargins(0, 0, MARGIN, 0)
        left = scrolling(choices)
        left.setFrameShape(QFrame.Shape.NoFrame)
        left.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        left.setFixedWidth(max(_CHOICES_WIDTH, choices.minimumSizeHint().width() + 2 * MARGIN))
        right = column(
            self.problem, self.summary, self.as_lines, self.table, self.notes, self.take_over
        )
        right.setStretchFactor(self.table, 1)
        self.setLayout(row(left, right))
        self.scheme.setVisible(project is None)

    def show_files(self, paths: Sequence[Path]) -> None:
        self._paths, self.columns.chosen = paths, {}
        for box in (self.choices.dates, self.choices.format, self.choices.encoding):
            box.setCurrentIndex(0)
        self._show_columns([], {})
        self._outdate()

    def stop(self) -> None:
        self._pause.stop()
        self._task.cancel()

    def _read_lines(self) -> None:
        self.choices.format.choose("lines")

    def _outdate(self) -> None:
        self.stop()
        self.batch = None
        for widget in (self.problem, self.notes, self.as_lines, self.take_over):
            widget.hide()
        self.summary.setText(tr("Reading…"))
        self.changed.emit()
        self._pause.start()

    def _read(self) -> None:
        project = self._project
        scheme = project.scheme if project else self.scheme.value
        read = partial(read_files, self._paths, scheme, self.choices.options(self.columns.chosen))

        def work(progress: Progress) -> tuple[Batch, Comparison | None]:
            require_sound(batch := read(progress, project))
            return batch, compare(project, batch) if project else None

        self._task.run(work, lambda found: self._show(*found), self._show_problem)

    def _show(self, batch: Batch, compared: Comparison | None) -> None:
        self.batch = batch
        documents = [entry.document for entry in batch.entries]
        if not self._project and self.scheme.value is None:
            with QSignalBlocker(self.scheme):
                self.scheme.suggest(batch.scheme)
        if any(DEFAULT_LAYER in document.layers for document in documents):
            self.choices.offer(self.choices.layer)
        if any(d.layers for each in batch.readings if not each.lossless for d in each.documents):
            self.choices.offer(self.choices.labels)
        table = next((reading for reading in batch.readings if reading.columns), batch.readings[0])
        self._show_columns(table.columns, table.roles)
        self.table.show_rows(documents[:_ROWS], table_columns(documents[:_ROWS], batch.scheme))
        if any(document.layers for document in documents):  # The labels must be in view too.
            self.table.setColumnWidth(
                0, min(self.table.columnWidth(0), self.table.width() * 2 // 5)
            )
        self.summary.setText(summary(batch, compared.known if compared else 0))
        self.as_lines.setVisible(any(each.other_format == "lines" for each in batch.readings))
        changes = compared.changes if compared else []
        caption = tr("Take over the changed metadata listed above: {count}")
        self.take_over.setText(caption.format(count=len(changes)))
        self.take_over.setVisible(bool(changes))
        self.notes.setPlainText(f"{changes_text(changes)}\n{notes_text(batch.notes)}".strip())
        self.notes.setMaximumHeight((_NOTE_LINES + 1) * self.notes.fontMetrics().lineSpacing())
        self.notes.setVisible(bool(batch.notes or changes))
        self.changed.emit()

    def _show_problem(self, error: UserError | OSError) -> None:
        message = explain(error)
        if isinstance(error, FileError):
            message = notes_text([Note(Path(error.file), error.line, error.cause)])
        if isinstance(error, ColumnsNeeded):
            guessing = "text" not in self.columns.chosen
            self.columns.chosen.setdefault("text", error.longest)
            self._show_columns(error.columns, self.columns.chosen)
            if guessing:  # The preview will show whether the longest column is the right one.
                self._read()
                return
        elif isinstance(error, DateOrderNeeded):
            self._show_columns(error.columns, error.roles)
            self.choices.offer(self.choices.dates)
            self.choices.dates.setFocus()
            message += "\n" + tr("Choose the order in dates on the left.")
        self.problem.setText(message[:600])
        self.problem.show()
        self.summary.clear()
        self.table.show_rows([])

    def _show_columns(self, columns: list[str], roles: dict[str, str]) -> None:
        """A field that only this file would add is no role that a column can be given."""
        chosen = self.scheme.value or "reviews"
        scheme = self._project.scheme if self._project else named_scheme(chosen)
        self.columns.show_columns(columns, roles, scheme)

"""Importing word lists, with a preview and a choice of which column holds what."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from annotator.base.errors import FileError, UserError, explain
from annotator.formats.decoding import ENCODINGS
from annotator.gui.importing.columns import ColumnChoices
from annotator.gui.importing.options import typed_pairs
from annotator.gui.lexicons.names import kind_choices, kind_name, language_choices, language_name
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets.access import named
from annotator.gui.widgets.choices import Choice
from annotator.gui.widgets.form_dialog import FormDialog
from annotator.gui.widgets.parts import column, padded, row, scrolling
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.tasks import LatestTask, run_task
from annotator.gui.widgets.text import label, later, tr
from annotator.jobs.lexicons.importing import ImportedList, read_lists, store_lists
from annotator.lexicon.columns import ListFindings, cell
from annotator.lexicon.tables import ListOptions
from annotator.lexicon.vocabulary import number
from annotator.model.scheme import Scheme

_ROLES = {
    "": later("Not read"),
    "word": later("Words"),
    "kind": later("Polarity or kind"),
    "score": later("Score or rating"),
    "positive": later("Positive: score, flag or words"),
    "negative": later("Negative: score, flag or words"),
    "flag": later("Whether the row applies"),
    "strength": later("Strength"),
    "language": later("Language"),
    "feature": later("Feature"),
}
_CHOICES_WIDTH = 340
_ROWS = 200
_OPTIONS = ("--kind", "--language", "--label", "--neutral", "--column")
"""Messages name these, where the window has fields."""


class _Columns(ColumnChoices):
    """The mapping that tables of texts have, with a word list's roles."""

    def show_found(self, findings: ListFindings) -> None:
        self.show_columns(findings.columns, findings.roles, Scheme("", ""))
        roles = {name: role for role, name in findings.roles.items()}
        for name, box in self.boxes.items():
            with QSignalBlocker(box):
                box.offer({role: tr(title) for role, title in _ROLES.items()})
                box.choose(roles.get(name, ""))


class ImportDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, files: Sequence[str]) -> None:
        super().__init__(parent, tr("Import word lists"), tr("Import"))
        self._workspace, self._files, self._task = workspace, files, LatestTask(self)
        self._lists: list[ImportedList] = []
        unaided = {"": tr("As the file says")}
        self.kind = Choice(tr("Kind"), unaided | dict(kind_choices()))
        self.language = Choice(tr("Language"), unaided | dict(language_choices(())))
        self.encoding = Choice(tr("Encoding"), unaided | {e: e.upper() for e in ENCODINGS})
        example = f"1={kind_name('POS')}, 2={kind_name('NEG')}"
        self.labels = named(QLineEdit(placeholderText=example), tr("Meaning of labels"))
        self.neutral = named(QLineEdit(), tr("Neutral score"))
        self.columns, self.summary = _Columns(), label("", "hint", wrap=True)
        self.table = RowTable[Sequence[object]](tr("Preview"), [])
        form = QFormLayout()
        for field in (self.kind, self.language, self.encoding, self.labels, self.neutral):
            form.addRow(label(field.accessibleName(), wrap=True), field)
        left = scrolling(padded(column(form, self.columns, None), 0))
        left.setFixedWidth(_CHOICES_WIDTH)
        self.body.addLayout(row(left, column(self.table, self.summary)), 1)
        for box in (self.kind, self.language, self.encoding):
            box.currentIndexChanged.connect(self._read)
        for line in (self.labels, self.neutral):
            line.textChanged.connect(self._read)
        self.columns.changed.connect(self._read)
        self.finished.connect(self._task.cancel)
        self.columns.hide()
        self.action_button.setDefault(True)
        self.resize(860, 600)
        self._read()

    def accept(self) -> None:
        """The dialog closes only when the lists are saved."""
        workspace, lists = self._workspace, self._lists

        def done(_: object) -> None:
            workspace.changed.emit()
            count = sum(len(each.entries) for each in lists)
            workspace.said.emit(tr("Words imported: {count}").format(count=count))
            self.done(self.DialogCode.Accepted)

        run_task(self, tr("Importing…"), lambda _: store_lists(workspace.project, lists), done)

    def _options(self) -> ListOptions:
        kinds = {name.casefold(): kind for kind, name in kind_choices()}
        pairs = typed_pairs(self.labels.text()).items()
        return ListOptions(
            self.kind.value,
            self.language.value,
            self.encoding.value or None,
            self.columns.chosen,
            {theirs: kinds.get(ours.casefold(), ours) for theirs, ours in pairs},
            number(self.neutral.text().strip()),
        )

    def _read(self) -> None:
        self.action_button.setEnabled(False)
        self.summary.setText(tr("Reading…"))
        found: list[ListFindings] = []
        read = partial(read_lists, self._workspace.project, self._files, self._options(), found)
        self._task.run(read, self._show, lambda error: self._failed(error, found))

    def _show(self, lists: list[ImportedList]) -> None:
        self._lists = lists
        self.fault.hide()
        self.columns.show_found(
            next((e.findings for e in lists if e.findings.columns), ListFindings())
        )
        shown = (
            entry for each in lists for entry in each.entries[:: len(each.entries) // _ROWS + 1]
        )
        self._show_rows(
            [tr("Word"), tr("Kind"), tr("Strength")],
            [(entry.word, kind_name(entry.kind), entry.strength or None) for entry in shown],
        )
        lines = []
        for each in lists:
            counts = [f"{kind_name(kind)}: {count}" for kind, count in each.kinds.items()]
            about = " · ".join([each.name, *map(language_name, each.languages), *counts])
            lines.append(" ".join([f"{about}.", *each.remarks(tr)]))
        self.summary.setText("\n".join(lines)[:600])
        self.action_button.setEnabled(any(each.entries for each in lists))

    def _failed(self, error: UserError | OSError, found: list[ListFindings]) -> None:
        """The file's own rows are shown, so that one can see which column holds what."""
        findings = found[-1] if found else ListFindings()
        self.columns.show_found(findings)
        self._show_rows(findings.columns, [*findings.sample])
        self.summary.clear()
        said = explain(error)
        if isinstance(error, FileError):
            said = explain(FileError(Path(error.file).name, error.cause, error.line))
        fields = self.kind, self.language, self.labels, self.neutral
        names = [*(field.accessibleName() for field in fields), tr("Which column holds what")]
        for option, name in zip(_OPTIONS, names, strict=True):
            said = re.sub(rf"{option}\b[^)）]*", f"“{name}”", said)
        self.show_fault(UserError(said))

    def _show_rows(self, titles: Sequence[str], rows: list[Sequence[object]]) -> None:
        columns = [(title, partial(cell, column=place)) for place, title in enumerate(titles)]
        self.table.show_rows(rows, columns)

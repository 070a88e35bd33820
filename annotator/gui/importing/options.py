"""The choices that say how files are read: language, encoding, format and the like."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QFormLayout, QLineEdit, QWidget

from annotator.formats.base import DEFAULT_LAYER, PREDICTIONS, Options
from annotator.formats.decoding import ENCODINGS
from annotator.formats.registry import readable
from annotator.gui.shell.appearance import interface_language
from annotator.gui.widgets.access import named
from annotator.gui.widgets.choices import Choice
from annotator.gui.widgets.text import later, tr
from annotator.languages.names import offered_languages

_FORMAT_TITLES = (  # For translation; the other titles are proper names.
    later("Interchange JSON Lines"),
    later("Table"),
    later("Plain text"),
    later("One text a line"),
    later("News topics"),
    later("Corpus XML"),
    later("Hu and Liu text"),
    later("ASTE triplets"),
    later("CSV, a row for each opinion"),
    later("XLSX, a row for each opinion"),
)


def format_title(title: str) -> str:
    return tr(title) if title in _FORMAT_TITLES else title


def typed_pairs(text: str) -> dict[str, str]:
    """As in `good=positive, bad=negative`."""
    pairs = (pair.split("=", 1) for pair in text.split(",") if "=" in pair)
    return {theirs.strip(): ours.strip() for theirs, ours in pairs}


class ReadingChoices(QWidget):
    changed = Signal()

    def __init__(self, person: str) -> None:
        super().__init__()
        automatic: dict[str | None, str] = {None: tr("Automatic")}
        orders = {"day-first": tr("Day first"), "month-first": tr("Month first")}
        formats = sorted((format_title(each.title), each.name) for each in readable())
        self.language = Choice(tr("Language"), automatic | offered_languages(interface_language()))
        self.format = Choice(tr("Format"), automatic | {name: title for title, name in formats})
        self.encoding = Choice(tr("Encoding"), automatic | {e: e.upper() for e in ENCODINGS})
        self.dates = Choice(tr("Order in dates"), automatic | orders)
        self.layer = named(QLineEdit(placeholderText=DEFAULT_LAYER), tr("Layer for the labels"))
        self.labels = named(
            QLineEdit(placeholderText=tr("For example: good=positive, bad=negative")),
            tr("Rename the file's labels"),
        )
        self.mine = QCheckBox(tr("These labels are mine to correct"))
        self.mine.toggled.connect(self._claim)
        self.machine = QCheckBox(tr("These labels are a model's predictions"))
        self.machine.toggled.connect(self._predict)
        self._person = person
        self._let_type_language()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        for box in (self.language, self.format, self.encoding, self.dates):
            self._form.addRow(box.accessibleName(), box)
            box.currentTextChanged.connect(self.changed)
        for line in (self.layer, self.labels):
            self._form.addRow(line.accessibleName(), line)
            line.textEdited.connect(self.changed)
        self._form.addRow(self.mine)
        self._form.addRow(self.machine)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for rare in (self.dates, self.layer, self.labels, self.mine, self.machine):
            self._form.setRowVisible(rare, False)

    def offer(self, field: QWidget) -> None:
        """The rarer choices appear once a file calls for them."""
        self._form.setRowVisible(field, True)
        if field is self.layer:
            self._form.setRowVisible(self.mine, bool(self._person))
            self._form.setRowVisible(self.machine, True)

    def options(self, columns: Mapping[str, str]) -> Options:
        typed = self.language.currentText().strip()
        listed = typed == self.language.itemText(self.language.currentIndex())
        return Options(
            self.format.value,
            self.encoding.value,
            self.language.value if listed else typed or None,
            self.layer.text().strip() or None,
            dict(columns),
            typed_pairs(self.labels.text()),
            self.dates.value,
            self.machine.isChecked(),
        )

    def _claim(self, mine: bool) -> None:
        self.layer.setText(self._person * mine)
        self.layer.setEnabled(not mine)
        self.machine.setEnabled(not mine)
        self.changed.emit()

    def _predict(self, machine: bool) -> None:
        self.layer.setPlaceholderText(PREDICTIONS if machine else DEFAULT_LAYER)
        self.mine.setEnabled(not machine)
        self.changed.emit()

    def _let_type_language(self) -> None:
        """Any name or tag can be typed, also one that the list lacks."""
        self.language.setEditable(True)
        self.language.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        completer = QCompleter(self.language.model(), self.language)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.language.setCompleter(completer)

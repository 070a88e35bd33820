"""The questions that adding, importing and exporting words have to ask."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from annotator.gui.lexicons.names import choice, kind_choices, language_name, offer
from annotator.gui.widgets.access import named
from annotator.gui.widgets.form_dialog import FormDialog
from annotator.gui.widgets.text import label, tr
from annotator.jobs.lexicons.editing import new_entry
from annotator.lexicon.entries import BUILT_IN, INFERRED, SIGNS, Entry

_BY = "by "


class AddDialog(FormDialog):
    def __init__(self, parent: QWidget, language: str, word: str) -> None:
        super().__init__(parent, tr("Add words"), tr("Add"))
        self._language = language
        self.entries: list[Entry] = []
        self.words = named(QPlainTextEdit(tabChangesFocus=True), tr("Words"))
        self.words.setPlainText(word)
        self.words.setPlaceholderText(tr("One word or phrase on each line"))
        self.kind, self.strength = choice(tr("Kind"), kind_choices()), choice(tr("Strength"))
        self.feature = named(QLineEdit(), tr("Feature"))
        self.ask(self.words, self.kind, self.strength, self.feature)
        self.kind.currentIndexChanged.connect(self._kind_changed)
        self._kind_changed()

    def submit(self) -> None:
        kind, strength = self.kind.currentData(), int(self.strength.currentData() or 0)
        feature = self.feature.text() if kind == "CUE" else ""
        words = [word for word in self.words.toPlainText().splitlines() if word.strip()] or [""]
        self.entries = [new_entry(w, kind, self._language, strength, feature) for w in words]

    def _kind_changed(self) -> None:
        kind = self.kind.currentData()
        if kind in SIGNS:
            offer(self.strength, [("2", tr("clear")), ("1", tr("mild")), ("3", tr("very strong"))])
        elif kind == "INTENSIFIER":
            offer(self.strength, [("1", tr("strengthens")), ("-1", tr("weakens"))])
        else:
            self.strength.clear()
        self.form.setRowVisible(self.strength, bool(self.strength.count()))
        self.form.setRowVisible(self.feature, kind == "CUE")


class ExportDialog(FormDialog):
    def __init__(
        self, parent: QWidget, language: str, chinese: bool, targets: Mapping[str, str]
    ) -> None:
        super().__init__(parent, tr("Export lexicon"), tr("Export…"))
        by = tr("Polarity by “{name}” (TSV)")
        self.format = choice(
            tr("Format"),
            [
                ("tsv", tr("Table with provenance (TSV)")),
                *((_BY + id, by.format(name=tr(title))) for id, title in targets.items()),
                ("lists", tr("One plain list for each kind")),
                ("vader", tr("VADER lexicon")),
                *([("jieba", tr("jieba user dictionary"))] if chinese else []),
            ],
        )
        self.language = choice(
            tr("Language"), [("", tr("All languages")), (language, language_name(language))]
        )
        self.script = choice(
            tr("Chinese script"),
            [
                ("", tr("As written")),
                ("simplified", tr("Simplified")),
                ("traditional", tr("Traditional")),
            ],
        )
        self.extras = {
            INFERRED: QCheckBox(tr("Add the words inferred from sentences")),
            "imported": QCheckBox(tr("Add the imported words")),
            BUILT_IN: QCheckBox(tr("Add the built-in words")),
        }
        hint = tr("The marked words, the edited words and the features are always exported.")
        self._hint = label(hint, "hint", wrap=True)
        self.ask(self.format, self.language, self.script)
        for widget in (self._hint, *self.extras.values()):
            self.form.addRow(widget)
        self.form.setRowVisible(self.script, chinese)
        self.format.currentIndexChanged.connect(self._format_changed)

    def choose_by(self, target: str) -> None:
        self.format.setCurrentIndex(self.format.findData(_BY + target))

    @property
    def options(self) -> dict[str, Any]:
        format, _, by = self.format.currentData().partition(_BY)
        return {
            "format": format or "tsv",
            "by": by or None,
            "include": [name for name, box in self.extras.items() if box.isChecked() and not by],
            "language": self.language.currentData() or None,
            "script": self.script.currentData() or None,
        }

    def _format_changed(self) -> None:
        for widget in (self._hint, *self.extras.values()):
            self.form.setRowVisible(widget, not self.options["by"])
        if self.format.currentData() == "vader":
            self.language.setCurrentIndex(1)

"""The keys that matter now."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from annotator.gui.annotate.controls import key_width, paint_key, paint_once
from annotator.gui.shell.keys import Keymap, field_command, reject_command
from annotator.gui.widgets import theme
from annotator.gui.widgets.text import tr
from annotator.jobs.annotating.commands import Give, Mark
from annotator.jobs.annotating.completion import others
from annotator.jobs.annotating.form import Form
from annotator.model.fields import offered

_FEW = 5  # So many choices show their keys on their own buttons.

Entry = tuple[list[str], str]
"""Keys as they are shown, and what they do."""


class Legend(QWidget):
    """It has a fixed number of lines, and leaves out the last entries if they do not fit."""

    def __init__(self, keymap: Keymap) -> None:
        super().__init__()
        self.setAccessibleName(tr("Keys"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.entries: list[Entry] = []
        self._keymap, self._pitch = keymap, self.fontMetrics().height() + 3
        self._known: dict[object, list[Entry]] = {}
        self.set_lines(2)

    def set_lines(self, lines: int) -> None:
        self.setFixedHeight(lines * self._pitch)

    def show_form(self, form: Form) -> None:
        slot = form.active
        offers = slot and (slot.has_suggestion, bool(others(slot)))
        state = slot and (slot.state, slot.only_holder), form.part, bool(form.selection), offers
        if state not in self._known:
            entries = (([key for key in keys if key], text) for keys, text in self._entries(form))
            self._known[state] = [entry for entry in entries if entry[0]]
        if self.entries != self._known[state]:
            self.entries = self._known[state]
            self.update()

    def _entries(self, form: Form) -> Iterator[Entry]:
        keymap, slot = self._keymap, form.active

        def entry(text: str, *commands: str) -> Entry:
            return [keymap.shown(command) for command in commands], text

        if slot and slot.state != "kept":
            yield entry(tr("accept all"), "accept")
            yield entry(tr("accept this"), "accept-slot")
            yield entry(tr("reject"), "remove")
        elif slot and slot.has_suggestion:
            yield entry(tr("accept all"), "accept")
            yield entry(tr("accept only mine"), "accept-own")
        if others(slot):
            yield entry(tr("next-best answer"), "other-answer")
        if slot and slot.state != "kept":
            yield entry(tr("another slot"), "previous-slot", "next-slot")
            first = keymap.shown(reject_command(0))
            yield [first and f"{first}…"], tr("reject by number")
        elif not slot and form.walk:
            yield ["a", "b", "…"], tr("choose a word")
            yield entry(tr("type a name"), "type")
        if slot and not slot.only_holder:
            yield from _ratings(keymap)
            for field in form.scheme.fields_on("opinion"):
                if field.type == "several" or len(field.choices) > _FEW:
                    for choice in offered(field.choices):
                        yield entry(tr(choice.title), field_command(field, choice.id))
            if form.scheme.part("holder"):
                yield entry(tr("The writer"), "writer")
                yield entry(tr("The same holder"), "same-holder")
        if slot and form.part:
            yield entry(tr("longer, shorter"), "shrink", "grow")
            yield [tr("Shift+letter")], tr("extend to a word")
            yield entry(tr("add a piece"), "piece")
        if slot and slot.state == "kept":
            yield entry(tr("remove"), "remove")
            yield entry(tr("another slot"), "previous-slot", "next-slot")
        for id, command in keymap.commands.items() if form.selection else ():
            if isinstance(command.action, Mark):
                yield entry(command.title, id)
        yield entry(tr("without judging"), "back", "skip")
        yield entry(tr("not judged"), "next-open")
        yield entry(tr("not finished"), "next-unfinished")
        yield entry(tr("Guidelines"), "guidelines")
        yield entry(tr("all keys"), "keys")

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_once(self, self.entries, self._paint)

    def _paint(self, painter: QPainter) -> None:
        left = top = 0
        painter.setPen(theme.colour("muted"))
        for keys, text in self.entries:
            widths = [key_width(self.font(), key) + 2 for key in keys]
            width = self.fontMetrics().horizontalAdvance(text) + 3
            if left and left + sum(widths) + width > self.width():
                left, top = 0, top + self._pitch
            for key, own in zip(keys, widths, strict=True):
                paint_key(painter, left, top + self._pitch / 2, key)
                left += own
            area = QRectF(left + 2, top, width, self._pitch)
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)
            left += width + 12


def _ratings(keymap: Keymap) -> Iterator[Entry]:
    """The keys that set several fields at once, grouped by what they set first."""
    groups: dict[str, dict[str, str]] = {}
    for id, command in keymap.commands.items():
        if isinstance(command.action, Give) and len(command.action.values) > 1:
            first, *rest = (tr(" ".join(f.titles(v))) for f, v in command.action.values)
            groups.setdefault(first, {})[keymap.shown(id)] = " ".join(rest)
    for first, keys in groups.items():
        yield list(keys), f"{first} {'/'.join(keys.values())}" if len(keys) > 1 else first

"""The analyzer's other answers for the outlined slot, each told by what it would change."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from annotator.gui.annotate.controls import key_width, paint_box, paint_key
from annotator.gui.annotate.marks import tone
from annotator.gui.annotate.wording import change_text
from annotator.gui.shell.keys import Keymap, answer_command
from annotator.gui.widgets import theme
from annotator.gui.widgets.text import tr
from annotator.jobs.annotating.commands import Take
from annotator.jobs.annotating.completion import LISTED, others
from annotator.jobs.annotating.form import Form
from annotator.model.document import Opinion

_GAP, _PADDING = 4, 5
_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute


class AnswerList(QWidget):
    """Its height does not follow its content, so nothing moves when answers arrive."""

    asked = Signal(object)

    def __init__(self, keymap: Keymap) -> None:
        super().__init__()
        self.setAccessibleName(tr("Other answers"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.shown: list[Opinion] = []
        """Those that there is room for."""
        self.boxes: list[QRectF] = []
        self._keys = [keymap.shown(answer_command(place)) for place in range(LISTED)]
        self._title = tr("Instead")
        self._pitch = self.fontMetrics().height() + 6 + _GAP
        self._entries: list[tuple[Opinion, str, str]] = []
        self.set_lines(1)
        self.hide()

    def set_lines(self, lines: int) -> None:
        self.setFixedHeight(lines * self._pitch - _GAP)

    def show_form(self, form: Form) -> None:
        slot, entries = form.active, []
        shown = slot.completed if slot else Opinion()
        for answer in others(slot)[:LISTED]:
            own = tone(form.scheme, answer)
            fill = own if own != tone(form.scheme, shown) else ""
            entries.append((answer, change_text(form, shown, answer), fill))
        if entries != self._entries:
            self._entries = entries
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """No answer is cut short, since its key accepts all of it."""
        self.shown, self.boxes = [], []
        left = margin = self.fontMetrics().horizontalAdvance(self._title) + 3 * _PADDING
        top = 0
        for (answer, text, _), key in zip(self._entries, self._keys, strict=False):
            width = self.fontMetrics().horizontalAdvance(text) + self._indent(key) + _PADDING + 2
            if left > margin and left + width > self.width():
                left, top = margin, top + self._pitch
            if top >= self.height() or left + width > self.width():
                break
            self.shown.append(answer)
            self.boxes.append(QRectF(left, top, width, self._pitch - _GAP))
            left += width + _GAP
        told = zip(self._keys, self._entries[: len(self.shown)], strict=False)
        self.setAccessibleDescription("; ".join(f"{key} {entry[1]}" for key, entry in told))
        self.update()

    def _indent(self, key: str) -> int:
        return _PADDING + (key_width(self.font(), key) + 3 if key else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour("muted"))
            title = QRectF(_PADDING + 2, 0, self.width(), self._pitch - _GAP)
            painter.drawText(title, _MIDDLE, self._title if self.shown else "")
            for box, (_, text, fill), key in zip(
                self.boxes, self._entries, self._keys, strict=False
            ):
                area = box.adjusted(0.5, 0.5, -0.5, -0.5)
                painter.setOpacity(0.4)
                paint_box(painter, area, fill, "")
                painter.setOpacity(1)
                paint_box(painter, area, "", "muted", dashed=True)
                if key:
                    paint_key(painter, box.left() + 3, box.center().y(), key, "muted")
                painter.setPen(theme.colour("text"))
                painter.drawText(box.adjusted(self._indent(key), 0, 0, 0), _MIDDLE, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, box in enumerate(self.boxes):
            if event.button() == Qt.MouseButton.LeftButton and box.contains(event.position()):
                self.asked.emit(Take(place))
                return

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would hit an answer of the next list."""

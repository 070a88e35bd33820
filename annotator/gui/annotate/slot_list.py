"""All slots of the sentence, each in one line. Only those in view are drawn."""

from typing import Literal

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QSizePolicy, QToolTip

from annotator.gui.annotate.controls import paint_box
from annotator.gui.annotate.marks import paint_number, tone
from annotator.gui.annotate.wording import proposal_text, slot_remark, slot_text, still_needed
from annotator.gui.widgets import theme
from annotator.gui.widgets.text import tooltip, tr
from annotator.jobs.annotating.form import Form
from annotator.jobs.annotating.slots import Slot

Spot = Literal["select", "accept-slot", "remove"]

_NARROWEST = 170
_GAP = 3
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class SlotList(QAbstractScrollArea):
    clicked = Signal(object, str)
    """A slot, and the `Spot` in it."""
    moved = Signal()
    """Other slots may have come into view."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Slots"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.viewport().setAutoFillBackground(False)
        self.verticalScrollBar().valueChanged.connect(self.moved)
        self._form: Form | None = None
        self._slots: list[Slot] = []
        self._columns = 1
        self._pitch = self.fontMetrics().height() + 9 + _GAP

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._pitch)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def further_height(self) -> int:
        """What it asks for beyond its one line, even from a long sentence."""
        return self._pitch * (len(self._slots) > 1 and len(self._slots) > self._most_columns())

    def show_form(self, form: Form) -> None:
        self._form, self._slots = form, form.slots
        self.setAccessibleDescription(self.text_of(form.active) if form.active else "")
        self._arrange()

    def text_of(self, slot: Slot) -> str:
        assert self._form
        proposal = proposal_text(self._form, slot)
        told = *slot_text(self._form, slot), proposal and f"{tr('suggested')}: {proposal}"
        return "  ".join(filter(None, (*told, slot_remark(self._form, slot))))

    def in_view(self) -> list[Slot]:
        area = QRectF(self.viewport().rect())
        return [slot for slot in self._near_view() if area.contains(self.box(slot))]

    def box(self, slot: Slot, spot: Spot = "select") -> QRectF:
        row, column = divmod(self._slots.index(slot), self._columns)
        width, height = (self.viewport().width() + _GAP) / self._columns, self._pitch - _GAP
        top = row * self._pitch - self.verticalScrollBar().value()
        box = QRectF(round(column * width), top, round(width) - _GAP - 1, height)
        if spot != "select":
            box.setRight(box.right() - height * (spot == "accept-slot"))
            box.setLeft(box.right() - height)
        return box

    def _arrange(self) -> None:
        """One slot a line, unless more columns keep all in view. The outlined one always is."""
        height, bar = self.viewport().height(), self.verticalScrollBar()
        fitting = max((height + _GAP) // self._pitch, 1)
        self._columns = max(-(-len(self._slots) // fitting), 1)
        if self._columns > 1:
            self._columns = min(self._columns, self._most_columns())
        rows = -(-len(self._slots) // self._columns)
        bar.setRange(0, max(rows - fitting, 0) * self._pitch)
        bar.setSingleStep(self._pitch)
        bar.setPageStep(fitting * self._pitch)
        active = self._form and self._form.active
        if active in self._slots and active not in self.in_view():
            bar.setValue(self._slots.index(active) // self._columns * self._pitch)
        self.viewport().update()

    def _most_columns(self) -> int:
        """No answer is cut short for the sake of another column."""
        assert self._form
        texts = (
            "     ".join((*slot_text(self._form, slot), proposal_text(self._form, slot)))
            for slot in self._slots[:40]
        )
        widest = max(map(self.fontMetrics().horizontalAdvance, texts)) + 3 * self._pitch
        return max(self.width() // max(widest, _NARROWEST), 1)

    def _near_view(self) -> list[Slot]:
        top = self.verticalScrollBar().value()
        first, last = top // self._pitch, (top + self.viewport().height()) // self._pitch
        return self._slots[first * self._columns : (last + 1) * self._columns]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self.moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for slot in self._near_view():
                self._paint(painter, slot)

    def _paint(self, painter: QPainter, slot: Slot) -> None:
        form = self._form
        assert form
        box, active = self.box(slot).adjusted(0.5, 0.5, -0.5, -0.5), slot is form.active
        own, lacking = slot.state == "kept", bool(still_needed(form, slot))
        border = "accent" if active else "line" if own else "muted"
        fill = "selected" if active else "stripe"
        paint_box(painter, box, fill if own else "", border, dashed=not own)
        centre = box.topLeft() + QPoint(14, round(box.height() / 2))
        paint_number(painter, centre, self._slots.index(slot) + 1, tone(form.scheme, slot.item), 8)
        buttons: dict[Spot, str] = {"remove": "✕"} if slot.state != "rejected" else {}
        buttons |= {"accept-slot": "✓"} if self._offers(slot) else {}
        painter.setPen(theme.colour("muted"))
        for spot, sign in buttons.items():
            painter.drawText(self.box(slot, spot), Qt.AlignmentFlag.AlignCenter, sign)
        area = box.adjusted(28, 0, -box.height() * (1 + self._offers(slot)), 0)
        font, metrics = self.font(), self.fontMetrics()
        (rating, text), remark = slot_text(form, slot), slot_remark(form, slot)
        if rating and slot.state != "rejected":
            pill = QRectF(
                area.left(), box.top() + 3, metrics.horizontalAdvance(rating) + 12, box.height() - 6
            )
            painter.setOpacity(1 if own else 0.5)
            paint_box(painter, pill, tone(form.scheme, slot.item), "")
            painter.setOpacity(1)
            painter.setPen(theme.colour("text"))
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, rating)
            area.setLeft(pill.right() + 8)
        # What would be stored comes first, but a warning keeps some room.
        room = area.width() - (min(metrics.horizontalAdvance(remark) + 20, 110) if lacking else 0)
        proposal = proposal_text(form, slot)
        room -= min(metrics.horizontalAdvance(proposal) + 28, room * 2 / 3) if proposal else 0
        text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(room))
        font.setItalic(not own)
        font.setStrikeOut(slot.state == "rejected")
        painter.setFont(font)
        painter.setPen(theme.colour("text" if slot.state != "rejected" else "muted"))
        painter.drawText(area, _MIDDLE | Qt.AlignmentFlag.AlignAbsolute, text)
        area.setLeft(area.left() + painter.fontMetrics().horizontalAdvance(text) + 12)
        if proposal:
            area.setLeft(self._paint_proposal(painter, area, proposal) + 12)
        painter.setFont(self.font())
        remark = metrics.elidedText(remark, Qt.TextElideMode.ElideRight, int(area.width()) - 4)
        painter.setPen(theme.colour("alert" if lacking else "muted"))
        painter.drawText(area, _MIDDLE, remark)

    def _paint_proposal(self, painter: QPainter, area: QRectF, text: str) -> float:
        """Returns its right edge."""
        font = self.font()
        font.setItalic(True)
        painter.setFont(font)
        metrics = painter.fontMetrics()
        text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(area.width()) - 14)
        box = area.adjusted(0, 3, 0, -3)
        box.setWidth(metrics.horizontalAdvance(text) + 12)
        paint_box(painter, box, "current", "text", dashed=True)
        painter.setPen(theme.colour("text"))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        return box.right()

    @staticmethod
    def _offers(slot: Slot) -> bool:
        return slot.state == "rejected" or slot.has_suggestion

    def _at(self, point: QPoint) -> tuple[Slot, Spot] | None:
        for slot in self._near_view():
            spots: list[Spot] = ["accept-slot"] if self._offers(slot) else []
            for spot in (*spots, "remove", "select"):
                if self.box(slot, spot).contains(point):
                    return slot, spot
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (
            hit := self._at(event.position().toPoint())
        ):
            self.clicked.emit(*hit)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would hit the slot that has moved up."""

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (hit := self._at(event.pos())):
            meanings = {
                "accept-slot": tr("Accept this suggestion"),
                "remove": tr("Remove the slot"),
            }
            text = meanings.get(hit[1]) or self.text_of(hit[0])
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().viewportEvent(event)

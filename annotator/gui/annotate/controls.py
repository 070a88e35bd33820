"""The small buttons, labels and entry fields that the page is made of."""

from collections.abc import Callable, Iterable
from typing import Literal

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QWidget

from annotator.gui.widgets import theme
from annotator.gui.widgets.access import named
from annotator.gui.widgets.text import tooltip

Look = Literal["off", "on", "suggested", "default", "awaited", "lacking", "quiet", "primary"]

_Standard = QKeySequence.StandardKey
_CENTRE = Qt.AlignmentFlag.AlignCenter
_PADDING = 7
# Background, border and text. Only a suggestion is ever dashed.
_LOOKS: dict[Look, tuple[str, str, str]] = {
    "off": ("base", "edge", "text"),
    "on": ("accent", "accent", "base"),
    "suggested": ("current", "text", "text"),
    "default": ("judged", "muted", "text"),
    "awaited": ("selected", "accent", "accent"),
    "lacking": ("", "alert", "alert"),
    "quiet": ("", "", "muted"),
    "primary": ("accent", "accent", "base"),
}


class Chip(QAbstractButton):
    """A button with its key on it. The model decides its look, and its size never changes."""

    def __init__(
        self, text: str, pressed: Callable[[], object], key: str = "", look: Look = "off"
    ) -> None:
        super().__init__()
        self.look, self.key, self.tone = look, key, ""
        self.title = ""
        self.repeats = False
        """Whether a double click counts twice."""
        self._texts = [text]
        self.show_text(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the sentence.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: pressed())

    def explained(self, meaning: str) -> "Chip":
        self.setToolTip(tooltip(meaning))
        self.setAccessibleDescription(meaning)
        return self

    def make_room_for(self, texts: Iterable[str]) -> "Chip":
        self._texts += texts
        return self

    def show_text(self, text: str) -> None:
        if text != self.title:
            self.title = text
            self.setAccessibleName(text)
            self.update()

    def show_look(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second half would take a value back, or judge a sentence that nobody has read."""
        if self.repeats:
            super().mouseDoubleClickEvent(event)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = max(map(metrics.horizontalAdvance, self._texts)) + 2 * _PADDING + 1
        height = metrics.height() + 8
        return QSize(max(width + self._key_width(), height), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        pointed = self.isEnabled() and (self.underMouse() or self.hasFocus())
        state = self.title, self.key, self.look, self.tone, self.isEnabled(), pointed
        paint_once(self, state, lambda painter: self._paint(painter, pointed))

    def _paint(self, painter: QPainter, pointed: bool) -> None:
        fill, border, ink = _LOOKS[self.look]
        if self.look == "on" and self.tone:
            fill, border, ink = self.tone, "text", "text"
        if pointed:
            border = "accent" if fill != "accent" else "text"
        area = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        painter.setOpacity(1 if self.isEnabled() else 0.45)
        paint_box(painter, area, fill, border, dashed=self.look == "suggested")
        area.adjust(_PADDING - 1, 0, -self._key_width() - _PADDING + 1, 0)
        painter.setPen(theme.colour(ink))
        mode = Qt.TextElideMode.ElideRight
        text = self.fontMetrics().elidedText(self.title, mode, int(area.width()))
        painter.drawText(area, _CENTRE, text)
        if self.key:
            paint_key(painter, area.right() + 4, area.center().y(), self.key, ink)

    def _key_width(self) -> int:
        return key_width(self.font(), self.key) + 2 if self.key else 0


def paint_once(widget: QWidget, state: object, paint: Callable[[QPainter], object]) -> None:
    """Draw the widget from a picture that is kept for each state. Every key changes a dozen."""
    ratio, size = widget.devicePixelRatioF(), widget.size()
    key = repr((state, size.toTuple(), ratio, widget.font().key(), theme.is_dark()))
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(widget.font())
            paint(painter)
        QPixmapCache.insert(key, picture)
    with QPainter(widget) as painter:
        painter.drawPixmap(0, 0, picture)


def paint_box(
    painter: QPainter, area: QRectF, fill: str, border: str, dashed: bool = False
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(theme.colour(border), 1, style) if border else Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area, 4, 4)


def key_width(font: QFont, key: str) -> int:
    return max(QFontMetrics(_key_font(font)).horizontalAdvance(key) + 7, 14)


def paint_key(painter: QPainter, left: float, middle: float, key: str, ink: str = "text") -> None:
    font, shade = painter.font(), theme.colour(ink)
    height = painter.fontMetrics().height() - 1
    cap = QRectF(left, middle - height / 2, key_width(font, key), height)
    shade.setAlphaF(0.14)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shade)
    painter.drawRoundedRect(cap, 3, 3)
    painter.setFont(_key_font(font))
    painter.setPen(theme.colour(ink))
    painter.drawText(cap, _CENTRE, key)
    painter.restore()


def _key_font(font: QFont) -> QFont:
    small = QFont(font)
    small.setPointSizeF(font.pointSizeF() * 0.88)
    return small


class Line(QLabel):
    """One line of plain text that takes what room there is, so that nothing around it moves."""

    def __init__(self, ink: str = "muted") -> None:
        super().__init__()
        self.ink, self.fill = ink, ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(self.fontMetrics().height() + 6)

    def show_text(self, text: str, fill: str = "") -> None:
        text = " ".join(text.split())
        if (text, fill) != (self.text(), self.fill):
            self.fill = fill
            self.setText(text)
            self.setToolTip(tooltip(text[:1000]))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            if self.fill:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_box(painter, area, self.fill, "")
                area.adjust(6, 0, -6, 0)
            painter.setPen(theme.colour("text" if self.fill else self.ink))
            mode = Qt.TextElideMode.ElideRight
            text = self.fontMetrics().elidedText(self.text()[:500], mode, int(area.width()))
            painter.drawText(area, self.alignment(), text)


def row(*widgets: QWidget, spacing: int = 4, stretching: QWidget | None = None) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.setSpacing(spacing)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        layout.addWidget(widget, int(widget is stretching))
    return layout


class TextField(QLineEdit):
    """Hands over its text on Enter or on leaving; if `live`, at each key. Escape drops it."""

    committed = Signal(str)
    left = Signal()

    def __init__(self, name: str, placeholder: str = "", live: bool = False) -> None:
        super().__init__(placeholderText=placeholder)
        named(self, name)
        self.setMaxLength(1_000_000)
        self.wanted_width = 150
        self._stored = self._at_first = ""
        self._own_key = 0
        if live:
            self.textEdited.connect(self._hand_over)

    def sizeHint(self) -> QSize:
        return QSize(self.wanted_width, self.fontMetrics().height() + 8)

    def show_text(self, text: str, suggested: bool = False) -> None:
        """What is being typed is never replaced."""
        if not (self.hasFocus() and self.isModified()):
            self._stored = self._at_first = text
            if text != self.text():
                self.setText(text)
                self.setCursorPosition(0)
        if suggested != self.font().italic():
            font = self.font()
            font.setItalic(suggested)
            self.setFont(font)

    def commit(self) -> None:
        """End the typing, with what an input method is still composing."""
        if self.hasFocus():
            QGuiApplication.inputMethod().commit()
        self.setModified(False)
        self._hand_over()

    def drop(self) -> None:
        self.setText(self._stored)
        self.commit()

    def _hand_over(self) -> None:
        if self.text() != self._stored:
            self._stored = self.text()
            self.committed.emit(self.text())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.font().italic():
            with QPainter(self) as painter:
                paint_box(painter, QRectF(self.rect()).adjusted(0, 0, -1, -1), "", "text", True)

    def event(self, event: QEvent) -> bool:
        # With nothing typed, Ctrl+Z belongs to the window's undo.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            undoing = event.matches(_Standard.Undo) or event.matches(_Standard.Redo)
            if undoing and not self.isUndoAvailable():
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.isAutoRepeat() and key != self._own_key:
            return  # The key that led here is still held.
        self._own_key = key
        if key == Qt.Key.Key_Escape:
            self.setText(self._at_first)
        else:
            super().keyPressEvent(event)
        event.accept()
        if key in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.commit()
            self.left.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._own_key = 0
        # A look at another window, or a menu, does not finish a name.
        reasons = Qt.FocusReason
        if event.reason() not in (reasons.PopupFocusReason, reasons.ActiveWindowFocusReason):
            self.commit()

"""The current sentence in large type: a key over each word, and under it what belongs together."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTextCharFormat,
    QTextLayout,
)
from PySide6.QtWidgets import QWidget

from annotator.gui.annotate import marks
from annotator.gui.annotate.controls import paint_box
from annotator.gui.annotate.fonts import text_font
from annotator.gui.annotate.sentence_layout import Link, Segment, SentenceLayout, spread
from annotator.gui.shell.keys import key_name
from annotator.gui.widgets import theme
from annotator.gui.widgets.text import tr
from annotator.jobs.annotating.commands import Extend, Pick
from annotator.jobs.annotating.form import Form
from annotator.jobs.annotating.hints import hints, steps
from annotator.jobs.annotating.slots import Slot
from annotator.model.document import (
    PARTS,
    POLARITIES,
    Document,
    Labelled,
    Span,
    Word,
    hull,
    overlap,
)

_SCALES = (1.75, 1.45, 1.2)
_LONGEST = 3000
"""Of a longer sentence only the start is shown. The full text has the rest."""
_CENTRE = Qt.AlignmentFlag.AlignCenter
_WORD_TONES = {"POS": "positive", "NEG": "negative"}


def shown_part(sentence: Span) -> Span:
    return sentence[0], min(sentence[1], sentence[0] + _LONGEST)


class SentenceView(QWidget):
    key_pressed = Signal(str, bool)
    """A key's name, and whether it comes from holding the key."""
    asked = Signal(object)
    narrowed = Signal(object)
    slot_clicked = Signal(object)
    menu_requested = Signal(object, QPoint)

    def __init__(self, letters: str) -> None:
        super().__init__()
        self.setAccessibleName(tr("Current sentence"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # An input method would swallow the single keys.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hints: dict[str, Span] = {}
        self.steps: list[Span] = []
        self.prefix = ""
        self.zoom = 1.0
        self.takes_tab = False
        """Whether Tab is a command. Shift+Tab always leads to the buttons."""
        self._letters = letters
        self._room = 600, 200
        self._words: Sequence[Span] = ()
        self._form: Form | None = None
        self._document = Document("", "", "", ())
        self._layout = SentenceLayout(self._document, (0, 0), (), self.font(), 100)
        self._laid_out: object = None
        self._small = self.font()
        self._slots: list[Slot] = []
        self._drag: tuple[Span, Span] | None = None

    @property
    def right_to_left(self) -> bool:
        return self._layout.right_to_left

    def show_sentence(self, document: Document, form: Form, words: Sequence[Span]) -> None:
        if form is not self._form:
            self.prefix, self._drag = "", None
        if words != self._words or document is not self._document:
            self.hints = hints(document, words, self._letters)
            self.steps = steps(document.text, words, document.language)
        self._document, self._form, self._words = document, form, words
        self._lay_out()

    def fit(self, width: int, height: int) -> None:
        """A long sentence gets smaller type before it has to scroll."""
        self._room = width, height
        self._lay_out()

    def box(self, span: Span) -> QRectF:
        """Where the span's first line is drawn."""
        return next(iter(self._layout.boxes(span)), QRectF())

    def link(self, slot: Slot) -> list[Segment]:
        return self._layout.segments[self._slots.index(slot)]

    def _lay_out(self) -> None:
        form, document = self._form, self._document
        if form is None:
            return
        span, reserved = shown_part(form.sentence), min(max(len(form.walk), 1), 2)
        state = document.at(span), span, document.language, self._words, self._room, self.zoom
        if state != self._laid_out:
            self._laid_out = state
            for scale in _SCALES:
                self._small = text_font("", (0.55 + 0.3 * scale) * self.zoom)
                self._small.setWeight(QFont.Weight.DemiBold)
                font = text_font(document.language, scale * self.zoom)
                self._layout = SentenceLayout(document, span, self._words, font, self._room[0])
                self._arrange([], reserved)
                if self._layout.height <= self._room[1]:
                    break
            self.setAccessibleDescription(document.at(span))
        if len(self._layout.lines) > 2:
            reserved = 1
        self._slots = form.slots
        links = [Link(_spans(slot), 14) for slot in self._slots]
        metrics = QFontMetricsF(self._tag_font())
        for word in form.judgement.words:
            links.append(Link([word.span], metrics.horizontalAdvance(self._kind(word)) + 6))
        self._arrange(links, reserved)
        self.setFixedSize(self._room[0], self._layout.height)
        self.update()

    def _arrange(self, links: Sequence[Link], reserved: int) -> None:
        above = QFontMetricsF(self._small).height() - 2
        self._layout.arrange(links, above, 12 * self.zoom, reserved)

    def _tag_font(self) -> QFont:
        font = self.font()
        font.setPixelSize(round(10 * self.zoom))
        return font

    def _kind(self, word: Word) -> str:
        kinds = self._form.scheme.word_kinds if self._form else ()
        return next((tr(kind.title) for kind in kinds if kind.id == word.kind), word.kind)

    def paintEvent(self, event: QPaintEvent) -> None:
        form = self._form
        if form is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for word in self._words if self._layout.unspaced else ():
                for box in self._layout.boxes(word):
                    paint_box(painter, box.adjusted(-1, 2, 1, -1), "judged", "line")
            for slot in sorted(self._slots, key=lambda slot: slot is form.active):
                self._paint_parts(painter, form, slot)
            for box in self._layout.boxes(hull(self._drag)) if self._drag else ():
                paint_box(painter, box, "", "accent")
            painter.setPen(theme.colour("text"))
            self._layout.text.draw(painter, QPointF(), self._causes(form))
            for number, slot in enumerate(self._slots):
                self._paint_link(painter, form, slot, number)
            self._paint_words(painter, form)
            self._paint_hints(painter)

    def _causes(self, form: Form) -> list[QTextLayout.FormatRange]:
        """The words that led the analyzer to what it suggests."""
        items: list[Labelled] = [slot.item for slot in self._slots if slot.state == "suggested"]
        items += [form.suggestion] if form.suggestion and form.suggested_labels else []
        ranges = []
        for span in (span for item in items for span in item.causes):
            start, end = self._layout.display.positions(span)
            ranges.append(coloured := QTextLayout.FormatRange())
            style = QTextCharFormat()
            style.setForeground(theme.colour("accent"))
            coloured.start, coloured.length, coloured.format = start, end - start, style
        return ranges

    def _paint_parts(self, painter: QPainter, form: Form, slot: Slot) -> None:
        """A feature is filled, an expression tinted, a holder grey; a suggestion only dashed."""
        if slot.state == "rejected":
            return
        tone, item = marks.tone(form.scheme, slot.item), slot.completed
        outline = "accent" if slot is form.active else ""
        for part in PARTS:
            own = slot.item.spans(part) if slot.state == "kept" else ()
            fill = "neutral" if part == "holder" and not slot.only_holder else tone
            painter.setOpacity(0.4 if part == "expression" else 1)
            for box in self._boxes(own):
                paint_box(painter, box, fill, "")
            painter.setOpacity(1)
            dashed = item.spans(part) != own
            for box in self._boxes(item.spans(part)):
                paint_box(painter, box, "", outline or "muted" * dashed, dashed)

    def _boxes(self, spans: Sequence[Span]) -> list[QRectF]:
        return [box.adjusted(-2, 1, 2, 0) for span in spans for box in self._layout.boxes(span)]

    def _paint_link(self, painter: QPainter, form: Form, slot: Slot, number: int) -> None:
        tone = marks.tone(form.scheme, slot.item)
        own = slot.state == "kept" and slot.completed.all_spans() == slot.item.all_spans()
        style = Qt.PenStyle.SolidLine if own else Qt.PenStyle.DotLine
        painter.setOpacity(1 if slot is form.active else 0.7)
        for area, boxes in self._layout.segments[number]:
            y = area.center().y()
            painter.setPen(QPen(marks.ink(tone), 1, style))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QPen(marks.ink(tone), 3, style, Qt.PenCapStyle.FlatCap))
            for box in boxes:
                painter.drawLine(QPointF(box.left(), y), QPointF(box.right(), y))
            centre = QPointF(boxes[0].center().x(), y)
            marks.paint_number(painter, centre, number + 1, tone, area.height() / 2)
        painter.setOpacity(1)

    def _paint_words(self, painter: QPainter, form: Form) -> None:
        painter.setFont(self._tag_font())
        tags = self._layout.segments[len(self._slots) :]
        for word, segments in zip(form.judgement.words, tags, strict=False):
            role = next((k.role for k in form.scheme.word_kinds if k.id == word.kind), "")
            tone = role if role in POLARITIES else _WORD_TONES.get(word.kind, "neutral")
            for area, _ in segments:
                paint_box(painter, area, tone, "")
                painter.setPen(theme.colour("text"))
                painter.drawText(area.adjusted(0, -4, 0, 4), _CENTRE, self._kind(word))

    def _paint_hints(self, painter: QPainter) -> None:
        painter.setFont(self._small)
        painter.setOpacity(1 if self.window().focusWidget() is self else 0.3)
        painter.setPen(theme.colour("accent"))
        for label, area in self.hint_labels():
            painter.drawText(area, _CENTRE | Qt.TextFlag.TextDontClip, label)

    def hint_labels(self) -> list[tuple[str, QRectF]]:
        """The keys that are still to be typed, and where they are drawn."""
        metrics, labels = QFontMetricsF(self._small), []
        for hint, span in self.hints.items():
            if hint.startswith(self.prefix):
                label, box = hint[len(self.prefix) :].lower(), self.box(span)
                width, height = metrics.horizontalAdvance(f"{label}  "), metrics.height()
                area = QRectF(box.center().x() - width / 2, box.top() - height + 2, width, height)
                labels.append((label, area))
        spread([area for _, area in labels])
        return labels

    def focusNextPrevChild(self, next: bool) -> bool:
        return not (next and self.takes_tab) and super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if name := key_name(event):
            self.key_pressed.emit(name, event.isAutoRepeat())

    def _step_at(self, point: QPointF) -> Span | None:
        near = [
            (abs(box.center().x() - point.x()) - box.width() / 2, step)
            for step in self.steps
            for box in self._layout.boxes(step)
            if box.adjusted(-3, -14, 3, 1).contains(point)
        ]
        return min(near)[1] if near else None

    def _word_around(self, step: Span) -> Span:
        return next(word for word in self._words if overlap(word, step))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        for slot in self._slots:
            if any(area.contains(event.position()) for area, _ in self.link(slot)):
                self.slot_clicked.emit(slot)
                return
        if step := self._step_at(event.position()):
            self._drag = step, step

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag and (step := self._step_at(event.position())):
            self._drag = self._drag[0], step
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag is None:
            return
        first, last = drag[0], self._step_at(event.position()) or drag[1]
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.asked.emit(Extend(last))
        elif first == last:
            self.asked.emit(Pick(self._word_around(first)))
        else:
            self.asked.emit(Pick(hull([first, last]), exact=True))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click picks one character of a Chinese word."""
        step, chosen = self._step_at(event.position()), self._form and self._form.selection
        if step and chosen and step != chosen and overlap(step, chosen):
            self.narrowed.emit(step)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        step = self._step_at(QPointF(event.pos()))
        self.menu_requested.emit(step and self._word_around(step), event.globalPos())


def _spans(slot: Slot) -> Sequence[Span]:
    return () if slot.state == "rejected" else slot.completed.all_spans()

"""The controls that set one field of the scheme: buttons, a picker, a slider or a line of text."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from annotator.gui.annotate.controls import Chip, Look, TextField
from annotator.gui.annotate.marks import tone_of
from annotator.gui.shell.keys import Keymap, field_command
from annotator.gui.widgets import theme
from annotator.gui.widgets.text import tr
from annotator.jobs.annotating.commands import Action, Give, Switch, Use
from annotator.jobs.annotating.form import Form
from annotator.jobs.annotating.labelling import has_steps
from annotator.model.document import Single, Value, each_value
from annotator.model.fields import Field
from annotator.model.scheme import Scheme
from annotator.reports.judgements import value_text

Ask = Callable[[Action], object]

_FEW_BUTTONS, _MOST_BUTTONS, _MOST_LETTERS, _SHORT_ID = 5, 12, 64, 3
_KNOB = 7


class Slider(QWidget):
    """Only a press or a drag moves it. It has no knob until there is a value."""

    def __init__(self, field: Field, chosen: Callable[[Value], object]) -> None:
        super().__init__()
        self._field, self._chosen = field, chosen
        self._shown: tuple[Value, bool] = None, False
        self._dragged: Value = None
        self.setAccessibleName(tr(field.title))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Click or drag. A right click takes the value away."))

    def sizeHint(self) -> QSize:
        return QSize(128 + 2 * _KNOB, 20)

    def show_value(self, value: Value, suggested: bool) -> None:
        if self._shown != (value, suggested):
            self._shown = value, suggested
            self.update()

    def point_at(self, value: float) -> QPointF:
        share = (value - self._field.minimum) / (self._field.maximum - self._field.minimum)
        return QPointF(_KNOB + share * (self.width() - 2 * _KNOB), self.height() / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        field = self._field
        value, suggested = self._shown if self._dragged is None else (self._dragged, False)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setPen(QPen(theme.colour("line"), 3, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(self.point_at(field.minimum), self.point_at(field.maximum))
            painter.setPen(theme.colour("muted"))
            for step in range(field.minimum, field.maximum + 1)[:: self._stride()]:
                at = self.point_at(step)
                painter.drawLine(at - QPointF(0, 3), at + QPointF(0, 3))
            if isinstance(value, int | float):
                style = Qt.PenStyle.DashLine if suggested else Qt.PenStyle.NoPen
                painter.setPen(QPen(theme.colour("text"), 1, style))
                painter.setBrush(theme.colour("current" if suggested else "accent"))
                knob = QRectF(0, 0, 2 * _KNOB - 2, 2 * _KNOB - 2)
                knob.moveCenter(self.point_at(value))
                painter.drawEllipse(knob)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            field = self._field
            share = min(max((event.position().x() - _KNOB) / (self.width() - 2 * _KNOB), 0), 1)
            value = field.minimum + share * (field.maximum - field.minimum)
            # A hand cannot aim at hundredths: quarters and tenths are what people mean.
            grain = 4 if field.decimals > 1 and field.maximum - field.minimum > 2 else 10
            self._dragged = round(value * grain) / grain if field.decimals else round(value)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        value, self._dragged = self._dragged, None
        if value is not None or event.button() == Qt.MouseButton.RightButton:
            self._chosen(value)

    def _stride(self) -> int:
        return max((self._field.maximum - self._field.minimum) // 10, 1)


class FieldControl:
    """`widgets` go side by side. `title` does what the field's key does."""

    def __init__(self, field: Field, scheme: Scheme, keymap: Keymap, ask: Ask) -> None:
        self.field, self._scheme = field, scheme
        use, key = partial(ask, Use(field)), keymap.shown(field_command(field))
        self.title = Chip(tr(field.title), use, key, "quiet").explained(tr(field.meaning))
        self.buttons: dict[Single, Chip] = {}
        self.entry: TextField | None = None
        self.slider: Slider | None = None
        self.value: Chip | None = None

        def give(value: Value) -> None:
            ask(Give(((field, value),)))

        if field.type == "text":
            self.entry = TextField(tr(field.title), live=True)
            self.entry.committed.connect(give)
        elif captions := _captions(field):
            for value, text in captions.items():
                label, command = field.values[value], field_command(field, value)
                key = keymap.shown(command) or _rating_keys(keymap, field, value)
                button = Chip(text, partial(ask, Switch(field, value)), "" if key == text else key)
                button.tone = tone_of(scheme, field, value)
                meaning = ": ".join(filter(None, (tr(label.title), tr(label.meaning))))
                self.buttons[value] = button.explained(keymap.captioned(meaning, command))
        elif field.type == "scale":
            self.slider = Slider(field, give)
            widest = f"{max(field.maximum, -10 * field.minimum):.{field.decimals}f}|"
            self.value = Chip("", use).make_room_for([widest])
        else:
            titles = (tr(choice.title)[:26] for choice in field.choices)
            self.value = Chip("", use).make_room_for([tr("Choose…"), *titles])
        if self.value:
            self.value.tone = "selected"
        controls = (self.entry, *self.buttons.values(), self.slider, self.value)
        self.widgets: list[QWidget] = [self.title, *filter(None, controls)]

    def show_form(self, form: Form, lacking: bool, enabled: bool = True) -> None:
        field = self.field
        value, suggested = form.value(field), form.suggested(field)
        look: Look = "on" if value is not None else "default" if suggested is None else "suggested"
        default = (
            form.defaults(field.level).get(field) if field.level != "opinion" else field.default
        )
        shown = next((v for v in (value, suggested, default) if v is not None), None)
        typed = form.digits[1] if form.digits and form.digits[0] == field else None
        self.title.show_look("lacking" if lacking else "quiet")
        for widget in self.widgets:
            widget.setEnabled(enabled)
        for own, button in self.buttons.items():
            other: Look = "suggested" if own in each_value(suggested) else "off"
            button.show_look(look if own in each_value(shown) else other)
        if self.entry:
            self.entry.show_text(str(shown or ""), look == "suggested")
        if self.slider:
            self.slider.show_value(shown, look == "suggested")
        if self.value and typed is not None:
            self.value.show_text(f"{typed}|")
            self.value.show_look("awaited")
        elif self.value:
            if suggested is not None:
                shown, look = suggested, "suggested"
            told = value_text(self._scheme, field.level, field.id, shown, tr)
            self.value.show_text(tr("Choose…") if shown is None and not self.slider else told)
            self.value.show_look("off" if shown is None else look)


def _rating_keys(keymap: Keymap, field: Field, value: Single) -> str:
    """The keys that set this value first and others with it, as `1–3`."""
    keys = sorted(
        keymap.shown(id)
        for id, command in keymap.commands.items()
        if isinstance(command.action, Give) and command.action.values[0] == (field, value)
        if keymap.key(id)
    )
    run = [key for n, key in enumerate(keys) if len(key) == 1 and ord(key) == ord(keys[0][0]) + n]
    return f"{run[0]}–{run[-1]}" if len(run) > 1 else "".join(keys[:1])


def _captions(field: Field) -> dict[Single, str]:
    """A button for each value, if they fit on a line: by name, or many by short ids."""
    if field.type == "boolean":
        return {True: tr("yes"), False: tr("no")}
    labels = {value: label for value, label in field.values.items() if not label.retired}
    if len(labels) > _MOST_BUTTONS or (field.type == "scale" and not has_steps(field)):
        return {}
    if len(labels) > _FEW_BUTTONS and all(len(x.id) <= _SHORT_ID for x in labels.values()):
        return {value: label.id for value, label in labels.items()}
    titles = {value: tr(label.title) for value, label in labels.items()}
    return titles if sum(len(title) + 2 for title in titles.values()) <= _MOST_LETTERS else {}

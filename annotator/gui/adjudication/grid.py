"""The annotators' answers to one sentence side by side, with the decision beside them."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QScrollArea, QWidget

from annotator.gui.annotate.wording import needs_text
from annotator.gui.shell.keys import Keymap
from annotator.gui.widgets import theme
from annotator.gui.widgets.access import named, no_focus
from annotator.gui.widgets.icons import icon
from annotator.gui.widgets.text import caption, label, tooltip, tr
from annotator.jobs.adjudication.case_queue import CaseQueue
from annotator.jobs.adjudication.decision_form import DecisionForm, Slot
from annotator.model.document import Judgement, Labelled
from annotator.model.scheme import level_of
from annotator.reports.judgements import SIGNS, opinion_parts, value_text, word_text

_LONGEST = 300


class Button(QPushButton):
    """The second half of a double click would fall on the next sentence, so it does nothing."""

    def __init__(self, text: str, meaning: str, pressed: Callable[[], object]) -> None:
        super().__init__(caption(text))
        named(no_focus(self), meaning)
        self.setToolTip(tooltip(meaning))
        self.clicked.connect(lambda: pressed())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class AnswerCell(QLabel):
    clicked = Signal()

    def __init__(
        self, parts: list[tuple[str, bool]], background: str, border: str, key: str = ""
    ) -> None:
        """Each part is a text, and whether it is marked as a difference."""
        mark = f"background: {theme.colour('warning').name()}; font-weight: 600"
        escaped = ((escape(text).replace(": ", ":&nbsp;"), marked) for text, marked in parts)
        shown = (f'<span style="{mark}">{text}</span>' if m else text for text, m in escaped)
        hint = (
            f'<span style="color: {theme.colour("muted").name()}">[{escape(key)}]&nbsp;</span> '
            if key
            else ""
        )
        super().__init__(
            hint + "&nbsp; ".join(shown), wordWrap=True, textFormat=Qt.TextFormat.RichText
        )
        self.setAccessibleName(" ".join(text for text, _ in parts))
        self.setMinimumWidth(90)
        self.setProperty("fill", background)
        self.setProperty("edge", border)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class AnswerGrid(QScrollArea):
    slot_taken = Signal(int, object)
    """A row, and the person whose answer was chosen; None to leave the slot out."""
    sentence_taken = Signal(str)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        named(no_focus(self), tr("The annotators' answers"))
        self.setStyleSheet(
            "AnswerCell { padding: 3px; border-radius: 5px; }"
            + "".join(
                f'AnswerCell[fill="{name}"] {{ background: {theme.colour(name).name()}; }}'
                f'AnswerCell[edge="{name}"] {{ border: 2px solid {theme.colour(name).name()}; }}'
                for name in ("base", "judged", "current", "accent", "line", *SIGNS)
            )
        )
        self.cells: dict[tuple[int, str | None], AnswerCell] = {}
        """By row and person; None stands for the decision."""
        self.buttons: dict[str, QPushButton] = {}

    def show_decision(self, queue: CaseQueue, deciding: bool, keymap: Keymap) -> None:
        """Unless `deciding`, nothing can be chosen."""
        form, sheet = queue.decision_form, QWidget(self.viewport())
        given = form.case.unit.judgements
        people = sorted(given, key=queue.numbers.__getitem__)
        self.cells, self.buttons = {}, {}
        grid, last = QGridLayout(sheet), len(people) + 1
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for column, person in enumerate(people, 1):
            key = keymap.shown(f"take-all\t{queue.numbers[person]}")
            grid.addWidget(self._heading(person, key, deciding), 0, column)
            grid.setColumnStretch(column, 1)
            remarks = [tr("Unsure.") if given[person].unsure else "", given[person].note[:600]]
            remark = label(" ".join(filter(None, remarks)), "hint", wrap=True)
            remark.setMinimumWidth(90)
            grid.addWidget(remark, len(form.slots) + 1, column, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(tr("Decision"), "strong"), 0, last, Qt.AlignmentFlag.AlignCenter)
        grid.setColumnStretch(last, 1)
        for row, slot in enumerate(form.slots):
            current = deciding and row == queue.row
            title = label(_title(form, slot), "strong" if current else "hint", wrap=True)
            title.setFixedWidth(title.fontMetrics().averageCharWidth() * 14)
            grid.addWidget(title, row + 1, 0)
            differences = slot.differences if slot.open else form.against_result(slot)
            for column, person in enumerate(people, 1):
                key = keymap.shown(f"take\t{queue.numbers[person]}") if current else ""
                parts = _marked(form, slot, person, differences)
                edge = "accent" if current else "line" if differences else "judged"
                cell = AnswerCell(parts, "base" if differences else "judged", edge, key)
                grid.addWidget(self.cells.setdefault((row, person), cell), row + 1, column)
                if deciding:
                    cell.setCursor(Qt.CursorShape.PointingHandCursor)
                    cell.clicked.connect(partial(self.slot_taken.emit, row, person))
            grid.addWidget(self.cells.setdefault((row, None), _decision(form, slot)), row + 1, last)
            if deciding:
                meaning = keymap.captioned(tr("Leave the slot out"), "leave-out")
                drop = Button("", meaning, partial(self.slot_taken.emit, row, None))
                drop.setIcon(icon("x", "muted"))
                drop.setProperty("role", "quiet")
                grid.addWidget(drop, row + 1, last + 1)
        if not form.slots:
            grid.addWidget(label(tr("Nobody marked anything here."), "hint"), 2, 1, 1, last)
        grid.setRowStretch(len(form.slots) + 3, 1)
        if old := self.takeWidget():
            old.deleteLater()  # One of its cells may be handling the click that led here.
        self.setWidget(sheet)
        if shown := self.cells.get((queue.row, None)):
            grid.activate()
            self.ensureVisible(0, shown.geometry().center().y(), 0, shown.height() // 2 + 4)

    def _heading(self, person: str, key: str, active: bool) -> QWidget:
        name = self.fontMetrics().elidedText(person, Qt.TextElideMode.ElideRight, 90)
        if not active:
            heading = label(name, "strong")
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
            return heading
        meaning = tr("Take all of {name}'s answers to this sentence").format(name=person)
        text = f"{name}  [{key}]" if key else name
        self.buttons[person] = Button(text, meaning, partial(self.sentence_taken.emit, person))
        return self.buttons[person]


def _title(form: DecisionForm, slot: Slot) -> str:
    if field := form.scheme.field(slot.field):
        return tr(field.title)
    return {"opinions": tr("Opinion"), "holders": tr("Holder")}.get(slot.kind, tr("Marked words"))


def _parts(form: DecisionForm, slot: Slot, value: Any) -> dict[str, str]:
    """Each key begins with the id under which the slot names a difference."""
    scheme, text = form.scheme, form.case.unit.document.text
    if value is None:
        return {slot.field or slot.kind: tr("(none)")}
    if slot.kind == "opinions":
        return opinion_parts(scheme, value, text, tr) or {"feature": tr("an empty opinion")}
    if slot.kind == "holders":
        return {"holder": value.name}
    if slot.kind == "words":
        return {f"words {word}": word_text(scheme, word, text, tr) for word in value}
    if isinstance(value, bool):
        return {slot.field: tr("yes") if value else tr("no")}
    level = level_of(Judgement(form.case.unit.span))
    return {slot.field: value_text(scheme, level, slot.field, value, tr)}


def _marked(
    form: DecisionForm, slot: Slot, person: str, differences: tuple[str, ...]
) -> list[tuple[str, bool]]:
    """Of several choices or words, only those that someone lacks are marked."""
    compared = [*slot.given.values(), *([] if slot.open or not slot.result else [slot.result])]
    others = [_parts(form, slot, answer) for answer in compared]
    parts = _parts(form, slot, slot.answers[person])

    def differs(key: str) -> bool:
        if key == "words":  # Marking none is no disagreement.
            return False
        of_several = any(key.startswith(f"{id} ") for id in differences)
        return key in differences or (of_several and any(key not in other for other in others))

    return [(text[:_LONGEST], differs(key)) for key, text in parts.items()]


def _decision(form: DecisionForm, slot: Slot) -> AnswerCell:
    if slot.open:
        return AnswerCell([(tr("to decide"), False)], "current", "current")
    item = slot.result
    if slot.field:
        item = Judgement(form.case.unit.span).with_label(slot.field, item)
    tone = (form.scheme.polarity_of(item) if isinstance(item, Labelled) else None) or "judged"
    parts = [(text[:_LONGEST], False) for text in _parts(form, slot, slot.result).values()]
    if slot.kind == "opinions" and item and (lacking := form.scheme.missing(item)):
        parts.append((needs_text(lacking), True))
    return AnswerCell(parts, tone, tone)

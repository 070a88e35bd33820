"""Choosing among a field's values, whatever its type."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QHBoxLayout, QLineEdit, QWidget

from annotator.gui.widgets.access import named
from annotator.gui.widgets.choices import Choice, edits
from annotator.gui.widgets.text import label, tr
from annotator.jobs.search.labels import RANGE, branches, tree_order
from annotator.model.document import Single
from annotator.model.fields import Field, format_value

ABSENT = object()
"""Stands for "not given", where None stands for "any"."""


def value_titles(field: Field) -> dict[Any, str]:
    tree, whole = branches(field), tr("{branch}, in all")
    return {
        value: whole.format(branch=tree[value].title) if value in tree else _title(field, value)
        for value in tree_order(field)
    }


def _title(field: Field, value: Single) -> str:
    title = tr((choice := field.values[value]).title)
    return f"{choice.id} {title}" if field.type == "scale" and choice.name else title


class ValueFilter(QWidget):
    """A list for choices, two ends for a scale, and a line for text."""

    changed = Signal()

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.setAccessibleName(name := tr(field.title))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        self.inputs: list[Choice | QLineEdit | QDoubleSpinBox]
        if field.type == "scale":
            ends = tr("{field} from").format(field=name), tr("{field} up to").format(field=name)
            self.inputs = [named(_end(field), title) for title in ends]
        elif field.type == "text":
            self.inputs = [named(QLineEdit(placeholderText=tr("Any")), name)]
        else:
            options = {None: tr("Any"), **value_titles(field), ABSENT: tr("Not given")}
            self.inputs = [Choice(name, options)]
        for place, widget in enumerate(self.inputs):
            if place:
                row.addWidget(label("–"))
            row.addWidget(widget, 1)
            edited = widget.valueChanged if isinstance(widget, QDoubleSpinBox) else edits(widget)
            edited.connect(self.changed)
        self.setFocusProxy(self.inputs[0])
        self._field = field
        self.choose(None)

    @property
    def value(self) -> Any:
        """What a query takes; None for any value."""
        match self.inputs:
            case [QDoubleSpinBox() as low, QDoubleSpinBox() as high]:
                ends = low.value(), high.value()
                whole = ends == (self._field.minimum, self._field.maximum)
                return None if whole else RANGE.join(map(format_value, ends))
            case [QLineEdit() as line]:
                return line.text().strip() or None
            case [Choice() as choice]:
                return choice.value

    def choose(self, value: Any) -> None:
        """On a scale, a pair of numbers."""
        with QSignalBlocker(self):
            match self.inputs:
                case [QDoubleSpinBox() as low, QDoubleSpinBox() as high]:
                    ends = value or (self._field.minimum, self._field.maximum)
                    low.setValue(ends[0])
                    high.setValue(ends[1])
                case [QLineEdit() as line]:
                    line.setText(value or "")
                case [Choice() as choice]:
                    choice.choose(value)
        self.changed.emit()


def _end(field: Field) -> QDoubleSpinBox:
    box = QDoubleSpinBox(decimals=field.decimals, minimum=field.minimum, maximum=field.maximum)
    box.setMinimumWidth(1)
    return box

"""Rival versions side by side, one conflict at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPlainTextEdit, QPushButton, QVBoxLayout, QWidget

from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named
from annotator.gui.widgets.text import label, tr
from annotator.jobs.team.conflicts import OpenConflict, Side


class ConflictPanel(QFrame):
    decided = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(tr("Conflicts"))
        self._conflicts: Sequence[OpenConflict] = ()
        self._position = 0
        self.heading, self.subject = label(role="heading"), label(wrap=True)
        self.skip = QPushButton(tr("Next conflict"))
        self.skip.clicked.connect(lambda: self._show(self._position + 1))
        self.keep_buttons: list[QPushButton] = []
        self._sides = QWidget()
        top = QHBoxLayout()
        top.addWidget(self.heading, 1)
        top.addWidget(self.skip)
        self._layout = QVBoxLayout(self)
        self._layout.addLayout(top)
        self._layout.addWidget(self.subject)
        self._layout.addWidget(self._sides)
        self.hide()

    def show_conflicts(self, conflicts: Sequence[OpenConflict]) -> None:
        self._conflicts = conflicts
        self.setVisible(bool(conflicts))
        self.skip.setVisible(len(conflicts) > 1)
        if conflicts:
            self._show(self._position)

    def _show(self, position: int) -> None:
        self._position = position % len(self._conflicts)
        conflict = self._conflicts[self._position]
        text = tr("Changed in two places ({number} of {count}). Which version should stay?")
        self.heading.setText(text.format(number=self._position + 1, count=len(self._conflicts)))
        about = [
            conflict.owner if conflict.text else tr("Setting: {name}").format(name=conflict.owner)
        ]
        self.subject.setText(
            " · ".join(filter(None, [*about, conflict.place, conflict.text]))[:400]
        )
        sides, self.keep_buttons = QWidget(), []
        row = QHBoxLayout(sides)
        row.setContentsMargins(0, 0, 0, 0)
        for number, side in enumerate(conflict.sides):
            title = tr("Other version ({name})") if number else tr("In use now ({name})")
            row.addLayout(self._column(title.format(name=side.author[:40]), side))
        self._layout.replaceWidget(self._sides, sides)
        self._sides.hide()
        self._sides.deleteLater()
        self._sides = sides

    def _column(self, title: str, side: Side) -> QVBoxLayout:
        text = named(QPlainTextEdit("\n".join(side.lines), readOnly=True), title)
        text.setTabChangesFocus(True)
        text.setFixedHeight(text.fontMetrics().lineSpacing() * 6)
        keep = QPushButton(tr("Keep this version"))
        keep.clicked.connect(partial(self._keep, side))
        self.keep_buttons.append(keep)
        column = QVBoxLayout()
        for widget in (label(title, "hint"), text, keep):
            column.addWidget(widget)
        return column

    def _keep(self, side: Side, *_: object) -> None:
        with messages.warning_of_failure(self):
            side.keep()
            self._sides.setEnabled(False)  # Until the next conflict takes its place.
            self.decided.emit()

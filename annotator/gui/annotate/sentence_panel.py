"""The lower part of the page: the sheet, the last action above it, and the ways to go on below."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from annotator.gui.annotate.controls import Chip, Line, Look, TextField, row
from annotator.gui.annotate.legend import Legend
from annotator.gui.annotate.sheet import Sheet
from annotator.gui.annotate.wording import none_text, status_text
from annotator.gui.shell.keys import Keymap
from annotator.gui.widgets.text import label, tr
from annotator.jobs.annotating.habits import Habits
from annotator.jobs.annotating.navigator import Navigator
from annotator.model.scheme import Scheme

_BRIEFLY_MS = 8000
_ROOMY = 400


class SentencePanel(QWidget):
    """No button here changes its size or place, so a second click hits what the first did."""

    asked = Signal(object)

    def __init__(self, scheme: Scheme, keymap: Keymap, habits: Habits, leading: bool) -> None:
        super().__init__()
        self._keymap = keymap
        self._wordy = len(scheme.opinion_parts) > 1
        self._nothing = tr("{answer}, next").format(answer=none_text(scheme))
        self.sheet = Sheet(scheme, keymap, habits)
        self.sheet.asked.connect(self.asked)
        self.sentence, self.legend = self.sheet.sentence, Legend(keymap)
        self.place, self.status, self.last = label(role="heading"), label(role="hint"), Line()
        self.last.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.note = TextField(tr("Note"), keymap.captioned(tr("Note"), "note"), live=True)
        self.note.left.connect(self.sentence.setFocus)
        self.buttons: dict[str, Chip] = {}
        undo = self._button("undo", tr("Undo"), "quiet", keyed=False)
        more = self._button("more", tr("More") + " ▾", "quiet")
        top = row(self.place, self.status, self.last, undo, more, spacing=8, stretching=self.last)
        if not leading:
            top.insertWidget(
                top.count() - 1, self._button("ask", tr("Ask the lead…"), "quiet", False)
            )
        bottom = row(
            self._button("unsure", tr("Unsure")),
            self.note,
            self._button("back", "▲", keyed=False),
            self._button("skip", "▼", keyed=False),
            self._button("accept", tr("Accept, next")),
            self._button("next", tr("Next")).make_room_for([self._nothing]),
            stretching=self.note,
        )
        self._forget = QTimer(self, singleShot=True, interval=_BRIEFLY_MS)
        self._forget.timeout.connect(partial(self.tell_last, ""))
        self.tell_last("")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(top)
        layout.addWidget(self.sheet, 1)
        layout.addWidget(self.legend)
        layout.addLayout(bottom)

    def show_place(self, navigator: Navigator) -> None:
        form, judgement = navigator.form, navigator.current
        self.sheet.show_form(navigator.document, form)
        helped = not self.sheet.answers.isHidden()
        self.legend.show_form(form)
        self.sentence.takes_tab = helped and bool(form.active and self._keymap.command("Tab"))
        self.note.show_text(judgement.note)
        place = {"number": navigator.position + 1, "count": len(navigator.sentences)}
        self.place.setText(tr("Sentence {number} of {count}").format(**place))
        self.status.setText("" if navigator.by_document else status_text(form))
        self.buttons["unsure"].show_look("on" if judgement.unsure else "off")
        accept, onward = self.buttons["accept"], self.buttons["next"]
        waiting = bool(form.waiting or form.suggested_labels) or (
            form.can_accept and not judgement.judged
        )
        accept.setEnabled(waiting)
        accept.show_look("primary" if waiting else "off")
        onward.show_look("off" if waiting else "primary")
        blank = not judgement.opinions if form.scheme.opinions else not judgement.judged
        says_none = blank and not navigator.by_document
        onward.show_text(self._nothing if says_none else tr("Next"))

    def tell_last(self, text: str, undoable: bool = True) -> None:
        self.last.show_text(text)
        self.buttons["undo"].setEnabled(bool(text) and undoable)
        if text:
            self._forget.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.legend.set_lines(2 if self.height() > _ROOMY else 1)
        self.sheet.answers.set_lines(2 if self.height() > _ROOMY and self._wordy else 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From a button that Tab has reached, Escape leads back."""
        if event.key() == Qt.Key.Key_Escape:
            self.sentence.setFocus()

    def _button(self, command: str, text: str, look: Look = "off", keyed: bool = True) -> Chip:
        key = self._keymap.shown(command) if keyed else ""
        button = self.buttons[command] = Chip(text, partial(self.asked.emit, command), key, look)
        button.repeats = command in ("back", "skip")
        if command in self._keymap.commands:
            button.explained(self._keymap.captioned(self._keymap.commands[command].title, command))
        return button

"""The sentence with its fields and slots. It shows a form, and asks for changes to it."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QVBoxLayout

from annotator.gui.annotate.answer_list import AnswerList
from annotator.gui.annotate.controls import Line, TextField
from annotator.gui.annotate.fields import FieldControl
from annotator.gui.annotate.flow import Flow
from annotator.gui.annotate.sentence_view import SentenceView, shown_part
from annotator.gui.annotate.slot_editor import SlotEditor
from annotator.gui.annotate.slot_list import SlotList
from annotator.gui.shell.keys import Keymap
from annotator.gui.widgets.access import no_focus
from annotator.gui.widgets.text import label, tr
from annotator.jobs.annotating.form import Form
from annotator.jobs.annotating.habits import Habits
from annotator.languages.words import words
from annotator.model.document import Document, Span
from annotator.model.scheme import Scheme

_MARGIN = 8
_ONE_LINE = 48


class _SentenceArea(QScrollArea):
    """As high as the sentence, or as high as there is room."""

    def __init__(self, sentence: SentenceView) -> None:
        super().__init__()
        no_focus(self).setWidget(sentence)
        sentence.setAutoFillBackground(False)
        self._sentence = sentence
        self.viewport().setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return self._sentence.size()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _ONE_LINE)


class Sheet(QFrame):
    """Made anew when the scheme or the keys change."""

    asked = Signal(object)

    def __init__(self, scheme: Scheme, keymap: Keymap, habits: Habits) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.sentence = SentenceView(
            keymap.hint_letters if scheme.parts or scheme.word_kinds else ""
        )
        self.sentence.asked.connect(self.asked)
        self.coach = Line()
        self.editor = SlotEditor(scheme, keymap, habits, self.asked.emit)
        self.answers = AnswerList(keymap)
        self.answers.asked.connect(self.asked)
        self.slots = SlotList()
        own = {
            level: [
                FieldControl(f, scheme, keymap, self.asked.emit) for f in scheme.fields_on(level)
            ]
            for level in ("sentence", "document")
        }
        self._labels = [*own["sentence"], *own["document"]]
        self.fields = {c.field.id: c for c in (*self._labels, *self.editor.fields)}
        self._area = _SentenceArea(self.sentence)
        self._worded: tuple[object, list[Span]] = None, []
        self._followed: object = None
        whole = [control.widgets for control in own["document"]]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(_MARGIN, 4, _MARGIN, 6)
        layout.setSpacing(4)
        layout.addWidget(self._area)
        layout.addWidget(self.coach)
        layout.addWidget(Flow((control.widgets for control in own["sentence"]), gap=8))
        layout.addWidget(self.editor)
        layout.addWidget(self.answers)
        layout.addSpacing(2)
        layout.addWidget(self.slots, 1)
        layout.addWidget(Flow([[label(tr("Whole document"), "strong")], *whole] if whole else []))
        for entry in self.findChildren(TextField):
            entry.left.connect(self.sentence.setFocus)

    def show_form(self, document: Document, form: Form) -> None:
        self.sentence.show_sentence(document, form, self._words(document, form))
        self.editor.show_form(form)
        self.answers.show_form(form)
        self.slots.show_form(form)
        begun = form.judgement.judged or form.reminded
        lacking = [*form.scheme.missing(form.judgement), *form.scheme.missing(form.whole)]
        for control in self._labels:
            lacks = begun and control.field in lacking and control.field.default is None
            control.show_form(form, lacks)
        self._fit_area()
        self._follow(form)

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self._area.verticalScrollBar().sizeHint().width()
        self.sentence.fit(self.width() - 2 * _MARGIN - bar - 2, _ONE_LINE + self._spare() * 3 // 4)
        self._fit_area()

    def scroll_sentence(self, step: int) -> None:
        bar = self._area.verticalScrollBar()
        bar.setValue(bar.value() + step * bar.pageStep() * 2 // 3)

    def _spare(self) -> int:
        layout = self.layout()
        return self.height() - layout.minimumSize().height() if layout else 0

    def _fit_area(self) -> None:
        height = self.sentence.height()
        if height > _ONE_LINE and (further := self.slots.further_height()):
            height = min(height, max(_ONE_LINE + self._spare() - further, _ONE_LINE))
        if self._area.maximumHeight() != height:
            self._area.setMaximumHeight(height)
            self._area.updateGeometry()

    def _follow(self, form: Form) -> None:
        """A sentence opens at its start, and scrolls only to words that the annotator turns to."""
        spans = form.current.item.all_spans() if form.current else ()
        span = form.selection or next(iter(spans), None)
        if not isinstance(self._followed, tuple) or self._followed[0] is not form:
            self._area.verticalScrollBar().setValue(0)
        elif span and self._followed[1:] != (form.active, form.selection):
            centre = self.sentence.box(span).center().toPoint()
            self._area.ensureVisible(centre.x(), centre.y(), 0, 26)
        self._followed = form, form.active, form.selection

    def _words(self, document: Document, form: Form) -> list[Span]:
        span = shown_part(form.sentence)
        place = document.at(span), span, document.language
        if place != self._worded[0]:
            self._worded = place, words(document.text, span, document.language)
        return self._worded[1]

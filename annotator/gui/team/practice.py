"""The gold after each answer in practice, and a round's results."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from annotator.gui.annotate.wording import none_text
from annotator.gui.shell.workspace import Workspace
from annotator.gui.team.questions import shortened
from annotator.gui.widgets import messages
from annotator.gui.widgets.parts import button, card, column, padded, picture, row, scrolling
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.tasks import run_task
from annotator.gui.widgets.text import label, tr
from annotator.gui.widgets.view_dialog import ViewDialog
from annotator.jobs.team.practice import Compared, feedback
from annotator.jobs.team.results import Result, round_results
from annotator.model.document import Judgement, Span
from annotator.model.scheme import Scheme
from annotator.reports.judgements import NOTHING, judgement_lines, passage

_PAUSE_MS = 1000


def show_feedback(parent: QWidget, workspace: Workspace, document: str, sentence: Span) -> None:
    """Outside a practice round, and where there is no gold, this does nothing."""
    with messages.warning_of_failure(parent):
        if found := feedback(workspace.project, document, sentence):
            FeedbackDialog(parent, workspace.project.scheme, found).open()


class FeedbackDialog(QDialog):
    def __init__(self, parent: QWidget, scheme: Scheme, found: Compared) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Practice"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        verdict = tr("Your answer is the expected one.") if found.same else tr("Not quite.")
        self.verdict = label(verdict, "heading")
        sign = picture(
            *(("circle-check", 24, "accent") if found.same else ("circle-alert", 24, "alert"))
        )
        sides = row()
        own, expected = (_lines(scheme, found, each) for each in (found.answer, found.reference))
        for title, lines in ((tr("Your answer"), own), (tr("Expected"), expected)):
            odd = () if found.same else {*own} ^ {*expected}
            shown = (label(line, "strong" if line in odd else "", wrap=True) for line in lines)
            sides.addWidget(card(label(title, "hint"), *shown, None), 1)
        note = tr("The lead's note: {note}").format(note=found.reference.note)
        self.note = label(note, "info", wrap=True)
        text = label(shortened(passage(found.document, found.sentence)), "strong", wrap=True)
        self.go = button(tr("Go on"), self.accept, role="primary")
        self.go.setDefault(True)
        layout = QVBoxLayout(self)
        layout.addLayout(row(sign, self.verdict, None))
        layout.addWidget(scrolling(padded(column(text, sides, self.note, None), 0)), 1)
        layout.addLayout(row(None, self.go))
        self.note.setVisible(bool(found.reference.note))
        self.go.setFocus()
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.pause.timeout.connect(self._listen_again)
        self.resize(620, 270)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys meant for the next sentence must not close this, or their rest would go there.

        The key that finished the sentence may also still be down.
        """
        if self.pause.isActive() or event.text().isalnum():
            self.go.setEnabled(False)
            self.pause.start()
        elif not event.isAutoRepeat():
            super().keyPressEvent(event)

    def _listen_again(self) -> None:
        self.go.setEnabled(True)
        self.go.setFocus()


def show_results(parent: QWidget, workspace: Workspace, round: str) -> None:
    def show(results: list[Result]) -> None:
        practice = project.roster.rounds[round].practice
        ResultsDialog(parent, project.scheme, round, practice, results).open()

    project = workspace.project
    run_task(parent, tr("Comparing…"), partial(round_results, project, round), show)


class ResultsDialog(ViewDialog):
    def __init__(
        self, parent: QWidget, scheme: Scheme, round: str, practice: bool, results: list[Result]
    ) -> None:
        super().__init__(parent, tr("Results of “{name}”").format(name=round), 840, 460)
        self.scores: RowTable[Result] = RowTable(
            tr("Results"),
            [
                (tr("Person"), lambda each: each.person),
                (tr("Sentences"), lambda each: len(each.sentences)),
                (tr("As expected") if practice else tr("As before"), _score),
            ],
        )
        self.differences: RowTable[Compared] = RowTable(
            tr("Differences"),
            [
                (tr("Person"), lambda each: each.person),
                (tr("Sentence"), lambda each: passage(each.document, each.sentence)[:200]),
                (tr("Answer"), lambda each: _only(scheme, each, each.answer, each.reference)),
                (
                    tr("Expected") if practice else tr("Earlier answer"),
                    lambda each: _only(scheme, each, each.reference, each.answer),
                ),
            ],
        )
        self.differences.placeholder = tr("No answer differs.")
        self.scores.show_rows(results)
        self.differences.show_rows([c for each in results for c in each.sentences if not c.same])
        for number in (1, 2):
            self.differences.setColumnWidth(number, min(self.differences.columnWidth(number), 260))
        if practice:
            hint = tr("A sentence counts as it was answered before the expected answer was shown.")
            self.body.addWidget(label(hint, "hint", wrap=True))
        self.body.addWidget(self.scores, 1)
        self.body.addWidget(label(tr("Differences"), "heading"))
        self.body.addWidget(self.differences, 2)
        self.body.addWidget(self.buttons)


def _score(result: Result) -> str:
    count = len(result.sentences)
    return f"{round(100 * result.same / count):3} % ({result.same})" if count else ""


def _lines(scheme: Scheme, found: Compared, answer: Judgement) -> list[str]:
    lines = judgement_lines(scheme, found.document, answer.with_label("note", None), tr)
    return [none_text(scheme) if line == NOTHING else line for line in lines]


def _only(scheme: Scheme, found: Compared, answer: Judgement, other: Judgement) -> str:
    """What the other answer has not. All of it, where they differ only in the places of words."""
    own, others = _lines(scheme, found, answer), _lines(scheme, found, other)
    return "; ".join(line for line in own if line not in others or {*own} == {*others}) or "—"

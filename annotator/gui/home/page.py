"""The guidelines, what is left to do, feedback, and the way back to the lead."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QPushButton

from annotator.gui.home.sending import go_through_unfinished
from annotator.gui.scheme.reader import GuidelinesReader
from annotator.gui.shell.workspace import Page, Workspace
from annotator.gui.widgets.parts import bar, button, card, column, padded, row, scrolling
from annotator.gui.widgets.tasks import LatestTask
from annotator.gui.widgets.text import label, tr
from annotator.gui.widgets.theme import MARGIN, set_role
from annotator.jobs.team.copies import is_copy
from annotator.jobs.team.guidelines import note_read, reading_state
from annotator.jobs.team.rounds import queue
from annotator.store.project import Project


class _Left(NamedTuple):
    documents: int
    finished: int
    unfinished: int
    conflicts: int


class HomePage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = LatestTask(self)
        self.reader, self.news = GuidelinesReader(), label(role="info", wrap=True)
        self.done, self.bar = label(role="heading", wrap=True), bar(tr("Progress"), 0, 1)
        self.work = self._button(tr("Annotate"), "annotate", "highlighter")
        self.send = self._button(tr("Send my work back"), "send", "send")
        self.unfinished = button(
            tr("Unfinished answers"),
            partial(go_through_unfinished, self, workspace),
            "circle-alert",
        )
        self.conflicts = self._button(tr("Choose between two versions"), "team", "split")
        self.decisions = self._button(tr("Compare with the decisions"), "adjudication", "scale")
        self.inbox = self._button(tr("Questions and replies"), "inbox", "messages-square")
        copy = is_copy(workspace.project)
        often = tr("You can send your work as often as you like, and go on working.")
        shared = tr("Your lead sees your work in this folder. There is nothing to send.")
        side = column(
            card(self.done, self.bar, self.work, self.unfinished, self.conflicts),
            card(label(tr("Feedback"), "heading"), self.inbox, self.decisions),
            card(label(often, "hint", True), self.send) if copy else label(shared, "hint", True),
            None,
        )
        layout = row(gap=MARGIN)
        layout.addLayout(column(self.news, self.reader), 5)
        layout.addWidget(scrolling(padded(side, 0)), 3)
        layout.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self.setLayout(layout)
        self.setFocusProxy(self.work)
        self.work.setAutoDefault(True)  # So that Enter presses it.
        self.news.hide()
        self._show(_Left(0, 0, 0, 0))

    def refresh(self) -> None:
        project = self.workspace.project
        self.reader.show_scheme(project.scheme)
        if reading_state(project) == "new":  # The notice above every page tells of changes.
            self.news.setText(tr("Please read the guidelines first. F1 shows them at any time."))
            self.news.show()
            note_read(project)
        self._task.run(lambda _: _left(project), self._show)

    def _show(self, left: _Left) -> None:
        project = self.workspace.project
        text = tr("Documents finished: {done} of {count}")
        self.done.setText(text.format(done=left.finished, count=left.documents))
        self.bar.setMaximum(max(left.documents, 1))
        self.bar.setValue(left.finished)
        self.unfinished.setText(tr("Unfinished answers: {count}").format(count=left.unfinished))
        self.unfinished.setVisible(left.unfinished > 0)
        self.conflicts.setVisible(left.conflicts > 0)
        self.decisions.setVisible(bool(project.layers_of("adjudicated")))
        finished = is_copy(project) and 0 < left.documents == left.finished
        set_role(self.work, "" if finished else "primary")
        set_role(self.send, "primary" if finished else "")

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.news.hide()

    def _button(self, text: str, command: str, picture: str) -> QPushButton:
        return button(text, partial(self.workspace.command_requested.emit, command), picture)


def _left(project: Project) -> _Left:
    ids = queue(project, project.person) or project.document_ids()
    standing = project.standing(project.person, ids).values()
    return _Left(
        len(ids),
        sum(each.finished for each in standing),
        sum(each.unfinished for each in standing),
        sum(each.conflicts for each in standing),
    )

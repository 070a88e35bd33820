"""Questions, replies and marks of "unsure": the lead's inbox, and an annotator's own."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from annotator.gui.shell.workspace import Workspace
from annotator.gui.team.questions import MessageDialog, shortened
from annotator.gui.widgets import messages
from annotator.gui.widgets.parts import button, column, padded, row, scrolling
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.tasks import LatestTask
from annotator.gui.widgets.text import label, later, tr
from annotator.gui.widgets.view_dialog import ViewDialog
from annotator.jobs.team import inbox
from annotator.jobs.team.guidelines import add_example
from annotator.jobs.team.inbox import Item, State
from annotator.model.document import WHOLE_DOCUMENT

_STATES: dict[State, str] = {
    "asked": later("Question"),
    "unsure": later("Marked unsure"),
    "answered": later("Answered"),
    "sent back": later("Sent back"),
    "done": later("Done"),
}


class InboxPanel(QWidget):
    left = Signal()
    """The user goes on to a sentence."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._task = workspace, LatestTask(self)
        self.table: RowTable[Item] = RowTable(tr("Questions and replies"), [], self._activate)
        self.table.setSelectionMode(RowTable.SelectionMode.SingleSelection)
        self.table.selectionModel().selectionChanged.connect(self._show_item)
        self._passage, self._details = label(role="strong", wrap=True), label(wrap=True)
        for each in (self._passage, self._details):
            each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.reply = button(tr("Reply…"), partial(self._reply, False), "reply")
        self.send_back = button(tr("Send back…"), partial(self._reply, True), "undo-2")
        self.example = button(tr("Make it an example…"), self._make_example, "book-open")
        self.go = button(tr("Go to the sentence"), self._go, "highlighter")
        self.done = button(tr("Mark as done"), self._mark_done, "check")
        self._reader = scrolling(padded(column(self._passage, self._details, None), 0))
        sides = row()
        sides.addWidget(self.table, 3)
        sides.addWidget(self._reader, 2)
        buttons = row(None, self.go, self.done, self.reply, self.send_back, self.example)
        self.setLayout(column(sides, buttons))
        self.setFocusProxy(self.table)
        self._show([])

    def refresh(self) -> None:
        project = self._workspace.project
        self._task.run(lambda _: inbox.inbox(project), self._show)

    def select(self, person: str, state: State) -> None:
        rows = (n for n, i in enumerate(self.table.rows) if (i.person, i.state) == (person, state))
        self.table.selectRow(next(rows, 0))

    def _show(self, items: list[Item]) -> None:
        leads = self._workspace.project.is_lead
        self.table.placeholder = (
            tr("Annotators' questions, and the sentences that they mark as unsure, appear here.")
            if leads
            else tr("Your questions and your lead's replies appear here.")
        )
        self.table.show_rows(
            items,
            [
                (tr("State"), lambda item: tr(_STATES[item.state])),
                *[(tr("Person"), lambda item: item.person)] * leads,
                (tr("Document"), lambda item: item.document[:24]),
                (tr("Message"), lambda item: item.question or item.reply or item.passage),
            ],
        )
        self._reader.setVisible(bool(items))
        self.table.selectRow(0)
        self._show_item()

    def _item(self) -> Item | None:
        return next(iter(self.table.selected()), None)

    def _show_item(self) -> None:
        project, item = self._workspace.project, self._item()
        own = bool(item and item.person == project.person)
        for each in (self.reply, self.send_back, self.example):
            each.setVisible(project.is_lead)
            each.setEnabled(item is not None)
        for each in (self.go, self.done):
            each.setVisible(own or not project.is_lead)
        self.go.setEnabled(own)
        self.done.setEnabled(bool(item and own and item.state in ("answered", "sent back")))
        self._passage.setText(shortened(item.passage) if item else "")
        parts = []
        if item:
            answer = "\n".join(inbox.answer_lines(project, item, tr))
            title = tr("Your answer") if own else tr("Answer of {name}").format(name=item.person)
            asked = tr("Note") if item.state == "unsure" else tr("Question")
            parts = [(asked, item.question), (tr("The lead's reply"), item.reply), (title, answer)]
        self._details.setText("\n\n".join(f"{title}:\n{text}" for title, text in parts if text))

    def _activate(self, item: Item) -> None:
        if item.person == self._workspace.project.person:
            self._go()
        else:
            self._reply(False)

    def _go(self) -> None:
        if item := self._item():
            self.left.emit()
            span = None if item.sentence == WHOLE_DOCUMENT else item.sentence
            self._workspace.open_sentence(item.document, span)

    def _mark_done(self) -> None:
        with messages.warning_of_failure(self):
            if item := self._item():
                inbox.mark_done(self._workspace.project, item.id)
        self._workspace.changed.emit()

    def _reply(self, correct: bool) -> None:
        def save(text: str) -> None:
            if item.id:
                inbox.answer(project, item.id, text, correct)
            else:
                inbox.send_back(project, item.person, [item.document], text, item.sentence, correct)

        project, (item,) = self._workspace.project, self.table.selected()
        title = tr("Send back to {name}") if correct else tr("Reply to {name}")
        action, about = tr("Send back") if correct else tr("Reply"), item.question or item.passage
        title = title.format(name=item.person)
        dialog = MessageDialog(self, self._workspace, title, action, save, about, delivery())
        dialog.text.setPlainText(item.reply)
        dialog.open()

    def _make_example(self) -> None:
        project, (item,) = self._workspace.project, self.table.selected()
        hint = tr("This goes to the end of the guidelines, which everyone reads.")
        if item.document in project.roster.out:
            hint = tr(
                "Everyone reads the guidelines, and this sentence is in an open round. A ruling "
                "on it makes people agree there, so consider writing a similar sentence instead."
            )
        title, save = tr("Example for the guidelines"), partial(add_example, project)
        dialog = MessageDialog(self, self._workspace, title, tr("Add"), save, hint=hint)
        dialog.text.setPlainText(inbox.draft_example(project, item, tr))
        dialog.open()


def delivery() -> str:
    return tr("It arrives at once in a shared folder, and otherwise with your next package.")


def show_inbox(parent: QWidget, workspace: Workspace) -> None:
    dialog = ViewDialog(parent, tr("Questions and replies"), 820, 440)
    dialog.body.addWidget(panel := InboxPanel(workspace), 1)
    dialog.body.addWidget(dialog.buttons)
    panel.left.connect(dialog.accept)
    workspace.changed.connect(panel.refresh)
    panel.refresh()
    dialog.open()

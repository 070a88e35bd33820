"""Writing a question, a reply or an example."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets.access import named
from annotator.gui.widgets.form_dialog import FormDialog
from annotator.gui.widgets.text import label, tr
from annotator.jobs.team import inbox
from annotator.jobs.team.copies import is_copy
from annotator.model.document import Span, clipped
from annotator.reports.judgements import passage

_QUOTED = 300


class MessageDialog(FormDialog):
    """A text to write, under what it is about. Ctrl+Enter saves it."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        title: str,
        action: str,
        save: Callable[[str], object],
        about: str = "",
        hint: str = "",
    ) -> None:
        super().__init__(parent, title, action)
        self._workspace, self._save = workspace, save
        self.text = named(QPlainTextEdit(tabChangesFocus=True), title)
        if about:
            self.body.addWidget(label(shortened(about), "info", wrap=True))
        self.body.addWidget(self.text, 1)
        if hint:
            self.body.addWidget(label(hint, "hint", wrap=True))
        QShortcut(QKeySequence("Ctrl+Return"), self, self.accept)
        self.text.setFocus()
        self.resize(560, 320)

    def submit(self) -> None:
        self._save(self.text.toPlainText())
        self._workspace.changed.emit()


def shortened(text: str) -> str:
    return clipped(text, _QUOTED)


def ask_question(parent: QWidget, workspace: Workspace, document: str, sentence: Span) -> None:
    def ask(text: str) -> None:
        inbox.ask(project, document, sentence, text)
        workspace.said.emit(tr("Your question is saved. You can go on working."))

    project = workspace.project
    hint = tr("Only your lead sees it.")
    if is_copy(project):
        hint = tr("Only your lead sees it, once you send your work back.")
    about = passage(project.document(document, ()), sentence)
    MessageDialog(parent, workspace, tr("Ask the lead"), tr("Ask"), ask, about, hint).open()

"""Choosing documents that a person should correct."""

from PySide6.QtWidgets import QComboBox, QWidget

from annotator.base.errors import UserError
from annotator.gui.shell.workspace import Workspace
from annotator.gui.team.inbox import delivery
from annotator.gui.team.questions import MessageDialog
from annotator.gui.widgets.access import named
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.tasks import LatestTask
from annotator.gui.widgets.text import label, tr
from annotator.jobs.team.inbox import send_back
from annotator.jobs.team.rounds import in_project_order
from annotator.model.document import Document


class SendBackDialog(MessageDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        title = tr("Send documents back for correction")
        super().__init__(parent, workspace, title, tr("Send back"), self._send, hint=delivery())
        self._task = LatestTask(self)
        self.person = named(QComboBox(), tr("Person"))
        self.person.addItems(workspace.project.layers_of("person"))
        self.person.activated.connect(self._load)
        self.documents: RowTable[Document] = RowTable(
            tr("Documents"), [(tr("Document"), lambda d: d.id), (tr("Text"), lambda d: d.text)]
        )
        self.documents.placeholder = tr("Nobody has begun a document yet.")
        self.form.addRow(label(tr("Person")), self.person)
        self.body.insertWidget(1, self.documents, 3)
        self.text.setPlaceholderText(tr("What should be corrected?"))
        self.text.setMaximumHeight(90)
        self.documents.setFocus()
        self._load()
        self.resize(680, 440)

    def _load(self) -> None:
        project, person = self._workspace.project, self.person.currentText()
        self.documents.show_rows([])
        self._task.run(
            lambda _: project.documents(
                in_project_order(project, project.stored.touched(person)), ()
            ),
            self.documents.show_rows,
        )

    def _send(self, text: str) -> None:
        if not (ids := [document.id for document in self.documents.selected()]):
            raise UserError("Select the documents in the list.")
        send_back(self._workspace.project, self.person.currentText(), ids, text)
        self._workspace.said.emit(tr("Documents sent back: {count}").format(count=len(ids)))

"""The project's guidelines: one key away, and editable by the lead."""

from msgspec.structs import replace
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QPlainTextEdit,
    QStackedWidget,
    QWidget,
)

from annotator.gui.scheme.reader import GuidelinesReader
from annotator.gui.shell.keys import Keymap
from annotator.gui.shell.workspace import Workspace
from annotator.gui.team.guidelines import show_versions
from annotator.gui.widgets.access import named
from annotator.gui.widgets.parts import button
from annotator.gui.widgets.text import label, tr
from annotator.gui.widgets.view_dialog import ViewDialog
from annotator.jobs.curation.guidelines import prose
from annotator.model.document import storable
from annotator.model.scheme import Scheme


def _keys_text(scheme: Scheme) -> str:
    key = Keymap(scheme).shown
    told = [tr("{key} accepts what is suggested.").format(key=key("accept"))]
    if scheme.opinions:
        told.append(tr("{key} shows the next-best answer.").format(key=key("other-answer")))
    return " ".join([*told, tr("{key} lists all keys.").format(key=key("keys"))])


class GuidelinesDialog(ViewDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, tr("Guidelines"), 780, 620)
        self._workspace = workspace
        self.reader = GuidelinesReader()
        self.source = named(QPlainTextEdit(), tr("Guidelines, in Markdown"))
        advice = tr(
            "The project's labels are listed below this text by themselves. A heading or line "
            "that ends in {if strength} is shown only while the scheme asks for strength."
        )
        self._advice = label(advice, "hint", wrap=True)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.reader)
        self._stack.addWidget(self.source)
        self.edit = self.buttons.addButton("", QDialogButtonBox.ButtonRole.ActionRole)
        self.edit.setAutoDefault(False)
        self.edit.clicked.connect(self._switch)
        self.edit.setVisible(workspace.project.is_lead)
        self.versions = button(tr("Versions…"), self._show_versions, "history")
        self.buttons.addButton(self.versions, QDialogButtonBox.ButtonRole.ResetRole)
        QShortcut(QKeySequence(Keymap().key("guidelines")), self).activated.connect(self.reject)
        self.body.addWidget(self._stack)
        self.body.addWidget(self._advice)
        self.body.addWidget(label(_keys_text(workspace.project.scheme), "hint", wrap=True))
        self.body.addWidget(self.buttons)
        self._read()

    def reject(self) -> None:
        self._save()
        super().reject()

    def _show_versions(self) -> None:
        self._save()
        show_versions(self, self._workspace)

    def _switch(self) -> None:
        if self._stack.currentWidget() is self.source:
            self._save()
            self._read()
        else:
            self.source.setPlainText(prose(self._workspace.project.scheme, tr))
            self._advice.show()
            self._stack.setCurrentWidget(self.source)
            self.source.setFocus()
            self.edit.setText(tr("Done"))

    def _read(self) -> None:
        self.reader.show_scheme(self._workspace.project.scheme)
        self._advice.hide()
        self._stack.setCurrentWidget(self.reader)
        self.edit.setText(tr("Edit for this project"))

    def _save(self) -> None:
        if self.source.document().isModified():
            project = self._workspace.project
            text = storable(self.source.toPlainText())
            project.set_scheme(replace(project.scheme, guidelines=text))
            self.source.document().setModified(False)
            self._workspace.changed.emit()

"""What was removed from the project, and the way to bring it back or to remove a layer."""

from collections.abc import Callable

from PySide6.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QWidget,
)

from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets.choices import Choice
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.tasks import run_task
from annotator.gui.widgets.text import label, later, tr
from annotator.gui.widgets.view_dialog import ViewDialog
from annotator.jobs.curation.trash import Trashed, move_to_trash, restore, trash_contents

_KINDS = {
    "document": later("Document"),
    "layer": later("Layer"),
    "flag": later("Flag"),
    "category": later("Category"),
    "word-kind": later("Kind of word"),
    "field": later("Field"),
    "part": later("Part of an opinion"),
}


def show_trash(parent: QWidget, workspace: Workspace) -> None:
    TrashDialog(parent, workspace).open()


class TrashDialog(ViewDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, tr("Trash"), 760, 460)
        self._workspace = workspace
        self.status = label(role="hint", wrap=True)
        self.table = RowTable[Trashed](
            tr("Trash"),
            [
                (tr("Kind"), lambda item: tr(_KINDS[item.kind])),
                (tr("Name"), lambda item: item.id),
                (tr("Details"), lambda item: item.detail),
            ],
        )
        self.table.placeholder = tr(
            "The trash is empty. Documents are removed on the Search page, labels "
            "under Project ▸ Scheme, and layers below."
        )
        self.restore_button = QPushButton(tr("Restore"), autoDefault=False)
        self.layer = Choice(tr("Layer to remove"))
        self.remove_button = QPushButton(tr("Move this layer to the trash"), autoDefault=False)
        row = QHBoxLayout()
        row.addWidget(self.restore_button)
        row.addStretch()
        row.addWidget(self.layer, 1)
        row.addWidget(self.remove_button)
        self.body.addWidget(self.status)
        self.body.addWidget(self.table, 1)
        self.body.addLayout(row)
        self.body.addWidget(self.buttons)
        self.restore_button.clicked.connect(self._restore)
        self.remove_button.clicked.connect(self._remove_layer)
        self.table.selectionModel().selectionChanged.connect(self._enable)
        self.layer.currentIndexChanged.connect(self._enable)
        self._enable()
        self._change(None)

    def _change(self, change: Callable[[], object] | None) -> None:
        project = self._workspace.project

        def work(_: object) -> list[Trashed]:
            if change:
                change()
            return trash_contents(project)

        def done(items: list[Trashed]) -> None:
            self._show(items)
            if change:
                self._workspace.changed.emit()

        run_task(self, tr("Trash"), work, done)

    def _show(self, items: list[Trashed]) -> None:
        project = self._workspace.project
        self.table.show_rows(items)
        others = {name: name for name in project.layers() if name != project.person}
        self.layer.offer({None: tr("Choose a layer"), **others})
        if not project.is_lead:
            self.status.setText(tr("Only the project's lead can remove and restore."))
        else:
            self.status.setText(tr("Nothing here has been deleted. Select what to restore."))
        self._enable()

    def _enable(self) -> None:
        leads = self._workspace.project.is_lead
        self.restore_button.setEnabled(leads and self.table.selectionModel().hasSelection())
        self.layer.setEnabled(leads)
        self.remove_button.setEnabled(leads and self.layer.value is not None)

    def _restore(self) -> None:
        project, items = self._workspace.project, self.table.selected()

        def change() -> None:
            for kind in {item.kind for item in items}:
                restore(project, kind, [item.id for item in items if item.kind == kind])

        self._change(change)

    def _remove_layer(self) -> None:
        project, layer = self._workspace.project, self.layer.value
        self._change(lambda: move_to_trash(project, "layer", [layer]))

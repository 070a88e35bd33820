"""What changed between versions of the guidelines."""

from html import escape
from time import localtime, strftime

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QTextBrowser,
    QWidget,
)

from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import theme
from annotator.gui.widgets.access import named
from annotator.gui.widgets.parts import row
from annotator.gui.widgets.text import label, tr
from annotator.gui.widgets.view_dialog import ViewDialog
from annotator.jobs.team import guidelines
from annotator.store.project import Project


def show_versions(parent: QWidget, workspace: Workspace) -> None:
    """It begins with what changed since this user last looked, or else with the last change."""
    dialog = VersionsDialog(parent, workspace.project)
    guidelines.note_read(workspace.project)
    dialog.finished.connect(workspace.changed)
    dialog.open()


class VersionsDialog(ViewDialog):
    def __init__(self, parent: QWidget, project: Project) -> None:
        super().__init__(parent, tr("Changes to the guidelines"), 680, 440)
        self._project, versions = project, guidelines.guideline_versions(project)
        self.old, self.new = named(QComboBox(), tr("From")), named(QComboBox(), tr("To"))
        for number, version in enumerate(versions, 1):
            day = strftime(" (%Y-%m-%d)", localtime(version.time)) if version.time else ""
            for box in (self.old, self.new):
                box.addItem(tr("Version {number}").format(number=number) + day)
        self._labels = guidelines.label_changes(project)
        latest = len(versions) if self._labels else len(versions) - 1
        self.old.setCurrentIndex(max(min(guidelines.version_read(project), latest), 1) - 1)
        self.new.setCurrentIndex(len(versions) - 1)
        self.whole = QCheckBox(tr("Show the unchanged lines too"))
        self.text = named(QTextBrowser(openLinks=False), self.windowTitle())
        for signal in (self.old.activated, self.new.activated, self.whole.toggled):
            signal.connect(self._show)
        self.body.addLayout(row(label(tr("From")), self.old, label(tr("To")), self.new, None))
        self.body.addWidget(self.text, 1)
        self.body.addLayout(row(self.whole, None, self.buttons))
        self._show()

    def _show(self) -> None:
        numbers = self.old.currentIndex() + 1, self.new.currentIndex() + 1
        styles = {
            "+": f"background: {theme.colour('positive').name()}",
            "-": f"background: {theme.colour('negative').name()}; text-decoration: line-through",
        }

        def marked(changes: list[tuple[str, str]]) -> list[str]:
            return [
                f'<p><span style="{styles.get(sign, "")}">'
                f"{sign.replace('-', '−')} {escape(line)}</span></p>"
                for sign, line in changes
                if line.strip() and (sign in styles or self.whole.isChecked())
            ]

        lines = marked(guidelines.guideline_changes(self._project, *numbers))
        if self._labels:
            heading = escape(tr("Labels, since you last looked"))
            lines += [f"<h4>{heading}</h4>", *marked(self._labels)]
        self.text.setHtml("".join(lines) or escape(tr("Nothing has changed.")))

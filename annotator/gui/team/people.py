"""Saying who one is, handing the lead's role over, and renaming or joining layers."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QListWidget, QWidget

from annotator.base import user
from annotator.base.errors import UserError
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named
from annotator.gui.widgets.form_dialog import FormDialog
from annotator.gui.widgets.tasks import run_task
from annotator.gui.widgets.text import label, tr
from annotator.jobs.team import people
from annotator.jobs.team.assigning import person_named
from annotator.store.project import Project


def is_stranger(project: Project) -> bool:
    """Whether the user's name fits nobody in a team, or is taken by a layer that is no person's."""
    if project.layers().get(project.person, "person") != "person":
        return True
    known = project.preferences.get("person") or project.is_lead
    team = project.roster.people
    return not (known or project.person in team) and (bool(team) or people.can_claim(project))


def ask_person(parent: QWidget, project: Project) -> bool:
    """Let the user say whose layer they write in this project, and remember it."""
    return bool(PersonDialog(parent, project).exec())


class PersonDialog(FormDialog):
    def __init__(self, parent: QWidget, project: Project) -> None:
        super().__init__(parent, tr("Annotate as…"), tr("That's me"))
        self._project, self._names = project, people.offered_names(project)
        self.names = named(QListWidget(), tr("People"))
        lead = tr("{name} (leads the project)")
        self.names.addItems([lead.format(name=n) if n == project.lead else n for n in self._names])
        self.name = named(QLineEdit(project.person), tr("Your name"))
        self.names.currentRowChanged.connect(lambda row: self.name.setText(self._names[row]))
        self.names.itemActivated.connect(self.accept)
        self.claim = QCheckBox(tr("This project names no lead. I lead it."))
        question = tr("Who are you in this project? Choose your name, or type a new one.")
        self.body.insertWidget(0, label(question, wrap=True))
        self.body.insertWidget(1, self.names)
        self.ask(self.name)
        self.body.addWidget(self.claim)
        self.names.setVisible(bool(self._names))
        self.claim.setVisible(people.can_claim(project))

    def submit(self) -> None:
        people.work_as(self._project, self.name.text())
        if self.claim.isChecked():
            people.set_lead(self._project, self._project.person)
        if not user.Preferences().get("name"):
            user.Preferences().set(name=self._project.person)


class RenamePersonDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, tr("Rename or join"), tr("Rename"))
        self._parent, self._workspace = parent, workspace
        self._names = people.offered_names(workspace.project)
        self.old = _name_box(tr("Person"), self._names, editable=False)
        self.new = _name_box(tr("New name"), self._names, editable=True)
        for old, new in people.alike_layers(workspace.project)[:1]:
            self.old.setCurrentText(old)
            self.new.setCurrentText(new)
        self.ask(self.old, self.new)
        hint = tr("If one person has worked under two names, choose the other name to join them.")
        self.body.addWidget(label(hint, "hint", wrap=True))

    def submit(self) -> None:
        workspace, old, new = self._workspace, self.old.currentText(), self.new.currentText()
        target = person_named(workspace.project, new)
        join = target != old and target in self._names
        question = tr("The work of “{old}” becomes part of that of “{new}”. This cannot be undone.")
        if join and not messages.confirm(self, question.format(old=old, new=target), tr("Join")):
            raise UserError(f"“{target}” is in use. If they are one person, join the layers.")
        work = partial(people.rename_layer, workspace.project, old, new, join)
        run_task(self._parent, tr("Saving…"), work, lambda _: workspace.changed.emit())


class LeadDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, tr("Hand over the lead's role"), tr("Hand over"))
        self._workspace, project = workspace, workspace.project
        others = [name for name in people.offered_names(project) if name != project.lead]
        self.name = _name_box(tr("New lead"), others, editable=True)
        self.ask(self.name)
        hint = tr(
            "Only the new lead can give the role back. They need this whole folder, since a "
            "package holds only one person's work."
        )
        self.body.addWidget(label(hint, "hint", wrap=True))

    def submit(self) -> None:
        people.set_lead(self._workspace.project, self.name.currentText())
        self._workspace.changed.emit()


def _name_box(title: str, names: list[str], editable: bool) -> QComboBox:
    box = named(QComboBox(editable=editable, insertPolicy=QComboBox.InsertPolicy.NoInsert), title)
    box.addItems(names)
    box.setCurrentIndex(-1 if editable else 0)
    return box

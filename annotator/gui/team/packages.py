"""Opening, writing and merging packages from the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QListWidget, QWidget

from annotator.base import user
from annotator.base.errors import explain
from annotator.base.progress import Progress
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named
from annotator.gui.widgets.form_dialog import FormDialog
from annotator.gui.widgets.save_as import ask_where_to_save
from annotator.gui.widgets.tasks import run_task
from annotator.gui.widgets.text import caption, label, tr
from annotator.jobs.team.copies import Destinations, destinations
from annotator.jobs.team.merge_report import Merged, news_lines, warnings
from annotator.jobs.team.merging import load_packages, merge_into, merge_sound
from annotator.jobs.team.package_file import EXTENSION, Package
from annotator.jobs.team.packing import Packed, pack, pack_each, package_name
from annotator.jobs.team.start_note import write_start_note
from annotator.store.damage import Incomplete
from annotator.store.project import is_project

_SHOWN_NEWS = 6


def open_package(parent: QWidget, path: Path, opened: Callable[[Path], object]) -> None:
    """Merge it into the user's copy of its project, or else into a new one, and open that."""

    def look(progress: Progress) -> tuple[Package, Destinations]:
        package = load_packages([path], progress, lambda *_: True)[0][path]
        return package, destinations(package)

    def choose(found: tuple[Package, Destinations]) -> None:
        if certain := found[1].certain:
            take_into(certain, asked=False)
        else:
            DestinationDialog(parent, *found, take_into).open()

    def take_into(root: Path, asked: bool = True) -> None:
        work = partial(merge_into, root, [path])
        run_task(
            parent, tr("Opening the package…"), work, partial(done, asked and not is_project(root))
        )

    def done(announced: bool, merged: Merged) -> None:
        if not user.Preferences().get("name"):
            user.Preferences().set(name=merged.person)
        opened(merged.root)
        if not announced:  # The question has just said whose it is, and all of it is new.
            _report(parent, merged, tr("The package of {names} is in the folder {folder}."))

    run_task(parent, tr("Opening the package…"), look, choose)


class DestinationDialog(FormDialog):
    def __init__(
        self, parent: QWidget, package: Package, places: Destinations, go: Callable[[Path], object]
    ) -> None:
        super().__init__(parent, tr("Open package"), tr("Open"))
        self._person, self._go = package.person, go
        self._roots, self._new = [*places.copies, places.new], places.new
        if package.from_lead:
            about = tr("This package of the project “{project}” is for {name}.")
        else:
            about = tr("This package holds the work of {name} on the project “{project}”.")
        if places.copies:
            doubt = tr("You have several folders of this project. Which one should take it?")
        elif package.from_lead:
            doubt = tr("Open it only if that is you: your answers are saved under that name.")
        else:
            doubt = tr(
                "If you lead the project, choose its folder. In a new folder you would go on "
                "working under that name."
            )
        about = about.format(name=package.person, project=package.header.name)
        self.folders = named(QListWidget(), tr("Folder"))
        self.folders.setWordWrap(True)
        self.folders.addItems([str(root) for root in places.copies])
        self.folders.addItem(tr("A new folder: {folder}").format(folder=places.new))
        self.folders.addItem(tr("Another folder…"))
        self.folders.setMaximumHeight(110)
        self.folders.currentRowChanged.connect(self._show_choice)
        self.folders.itemActivated.connect(self.accept)
        for widget in (label(about, "heading", True), label(doubt, wrap=True), self.folders):
            self.body.addWidget(widget)
        self.folders.setCurrentRow(0 if package.from_lead and not places.copies else -1)
        self._show_choice()

    def accept(self) -> None:
        if (row := self.folders.currentRow()) < len(self._roots):
            root = self._roots[row]
        elif folder := QFileDialog.getExistingDirectory(self, tr("Choose the project's folder")):
            root = Path(folder)
            if not is_project(root) and any(root.iterdir()):
                root /= self._new.name
        else:
            return
        super().accept()
        self._go(root)

    def _show_choice(self) -> None:
        row = self.folders.currentRow()
        own = tr("Work as {name}").format(name=caption(self._person[:40]))
        self.action_button.setText(own if row == len(self._roots) - 1 else tr("Open"))
        self.action_button.setEnabled(row >= 0)


def merge_packages(parent: QWidget, workspace: Workspace) -> None:
    def done(merged: Merged) -> None:
        workspace.changed.emit()
        _report(parent, merged, tr("Merged the work of: {names}"))

    files = QFileDialog.getOpenFileNames(parent, tr("Choose packages"), "", package_filter())[0]
    if files:
        run_task(parent, tr("Merging…"), partial(merge_sound, workspace.project, files), done)


def _described(packed: Packed) -> str:
    line = f"{packed.person}: {packed.path.name}"
    if packed.suggested is None:
        return line
    text = tr("{file} (documents with suggestions: {count} of {total})")
    return text.format(file=line, count=packed.suggested, total=packed.documents)


def write_packages(parent: QWidget, workspace: Workspace) -> None:
    def done(result: tuple[list[Packed], dict[str, Incomplete]]) -> None:
        written, missing = result
        lines = [_described(packed) for packed in written]
        text = tr("Send each person their own file from {folder}.").format(folder=folder)
        advice = tr("For anyone who is new, add the note “{file}” and the program's download.")
        lines += ["", advice.format(file=write_start_note(folder, tr).name)]
        for name, cause in missing.items():
            lines += [
                "",
                tr("No package was written for {name}.").format(name=name),
                explain(cause),
            ]
        (messages.warn if missing else messages.inform)(parent, "\n".join([text, "", *lines]))

    project = workspace.project
    if _saved(parent, workspace) and (
        folder := QFileDialog.getExistingDirectory(parent, tr("Choose a folder for the packages"))
    ):
        work = partial(pack_each, project, project.roster.people, Path(folder))
        run_task(parent, tr("Writing packages…"), work, done)


def pack_own_work(parent: QWidget, workspace: Workspace) -> None:
    def done(packed: Packed) -> None:
        text = tr("Send {file} to your lead. Sentences judged: {count}. You can go on working.")
        messages.inform(parent, text.format(file=packed.path, count=packed.judged))

    project = workspace.project
    proposal = user.documents_folder() / package_name(project, project.person)
    if _saved(parent, workspace) and (
        file := ask_where_to_save(parent, tr("Send my work back"), proposal, package_filter())
    ):
        work = partial(pack, project, project.person, file)
        run_task(parent, tr("Writing the package…"), work, done)


def _saved(parent: QWidget, workspace: Workspace) -> bool:
    """A package is made from the files, so it would lack an edit that is not on disk."""
    if not workspace.editor.retry() and (failure := workspace.editor.failure):
        text = tr("Some edits are not saved yet, so a package would lack them. {cause}")
        messages.warn(parent, text.format(cause=explain(failure)))
    return not workspace.editor.unsaved


def package_filter() -> str:
    return f"{tr('Packages')} (*{EXTENSION});;{tr('All files')} (*)"


def _report(parent: QWidget, merged: Merged, text: str) -> None:
    news = list(news_lines(merged, tr))
    brief = [line[:160] for line in news_lines(merged, tr, ids=False)][:_SHOWN_NEWS]
    nothing = tr("Nothing new: the project has all of this already.")
    shown = "\n".join(f"• {line}" for line in brief) or nothing
    parts = [text.format(names=", ".join(merged.people), folder=merged.root), shown]
    details = "\n".join(news) if news != brief else ""
    tell = messages.warn if merged.refused else messages.inform
    tell(parent, "\n\n".join([*parts, *warnings(merged, tr)]), details)

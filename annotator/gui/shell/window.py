"""The main window: opening and closing projects, and the commands of its menus."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow, QWidget

from annotator.base import user
from annotator.base.errors import UserError, explain
from annotator.base.progress import Progress
from annotator.base.resources import release
from annotator.gui.shell import project_commands
from annotator.gui.shell.appearance import apply_appearance
from annotator.gui.shell.keys import SENTENCE_COMMANDS
from annotator.gui.shell.menus import fill_menus
from annotator.gui.shell.project_view import ProjectView
from annotator.gui.shell.rail import ALL_PAGES, shows_all_pages
from annotator.gui.shell.start_page import NamePage, StartPage, note_recent
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.tasks import run_task
from annotator.gui.widgets.text import label, tr
from annotator.store.folder import HEADER
from annotator.store.project import Project, is_project

_TITLE_BAR = 30


def is_package(path: Path) -> bool:
    """Whatever its name, which a mail program may have changed."""
    return path.is_file() and path.name != HEADER


class MainWindow(QMainWindow):
    activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.view: ProjectView | None = None
        self._person = label(role="hint")
        self.statusBar().addPermanentWidget(self._person)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setContentsMargins(0, 0, 8, 0)
        self.setAcceptDrops(True)
        self.resize(*user.Preferences().get("size", (1280, 760)))
        self._fill_menus()

    def show_fitting(self) -> None:
        room = self.screen().availableSize()
        if self.height() + _TITLE_BAR > room.height() or self.width() > room.width():
            self.showMaximized()
        else:
            self.show()

    def show_start(self) -> None:
        self._when_named(self._show_start)

    def open_path(self, path: Path) -> None:
        """Open a project's folder, its `project.xml`, or a package."""
        if is_package(path):
            self._open_package(path)
        else:
            root = path.parent if path.is_file() else path
            self._open(lambda progress: Project(root, progress=progress, quick=True))

    def open_demo(self, scheme: str) -> None:
        from annotator.jobs.importing.demo import demo_project

        self._when_named(partial(self._open, partial(demo_project, scheme)))

    def perform(self, command: str) -> None:
        view = self.view
        own: dict[str, Callable[[], object]] = {
            "new": self._new_project,
            "open": self._choose_project,
            "open-package": self._choose_package,
            "demo": partial(self.open_demo, "reviews"),
            "news-demo": partial(self.open_demo, "news"),
            "quads-demo": partial(self.open_demo, "quads"),
            "close": self._close_project,
            "quit": self.close,
            "keys": self._edit_keys,
            "manual": self._show_manual,
            "about": self._about,
            "zoom-in": partial(self._zoom, 1.125),
            "zoom-out": partial(self._zoom, 1 / 1.125),
        }
        if command in own:
            own[command]()
        elif view and command == "person":
            from annotator.gui.team.people import ask_person

            project = view.workspace.project
            if self._leave_project():
                ask_person(self, project)
                self._show_workspace(Workspace(project))
        elif view and command == ALL_PAGES:
            project = view.workspace.project
            project.preferences.set(**{ALL_PAGES: not shows_all_pages(project)})
            self._rebuild(view)
        elif view and command in SENTENCE_COMMANDS:
            if view.annotate and view.page_name == "annotate":
                view.annotate.command(command)
        elif view:
            project_commands.perform(view, command)

    def restyle(self) -> None:
        """Build the window anew, in the language and theme that now hold."""
        apply_appearance()
        if self.view:
            self._rebuild(self.view)
        else:
            self.show_start()

    def _rebuild(self, view: ProjectView) -> None:
        view.finish()
        editor = view.workspace.editor
        rebuilt = self._show_workspace(Workspace(editor.project, editor))
        if view.page_name in rebuilt.rail.buttons:
            rebuilt.show_page(view.page_name)

    def _when_named(self, then: Callable[[], object]) -> None:
        if user.Preferences().get("name"):
            then()
        else:
            page = NamePage()
            page.named.connect(then)
            self._put(page)

    def _open(self, load: Callable[[Progress], Project]) -> None:
        def failed(error: UserError | OSError) -> None:
            if self.view is None:
                self.show_start()
            messages.warn(self, explain(error))

        def loaded(project: Project) -> None:
            # A newcomer to a team picks the name that they were assigned under.
            if not project.person and project.roster.people:
                from annotator.gui.team.people import ask_person

                ask_person(self, project)
            if user.Preferences().get("name"):
                self._opened(project)
            else:
                project.close()
                self._when_named(partial(self._open, load))

        run_task(self, tr("Opening…"), load, loaded, failed)

    def _opened(self, project: Project) -> None:
        if not self._leave_project():
            return
        note_recent(project.root)
        if not project.is_lead or project.layers().get(project.person, "person") != "person":
            from annotator.gui.team.people import ask_person, is_stranger

            if is_stranger(project):
                ask_person(self, project)
        self._show_workspace(Workspace(project))

    def _show_workspace(self, workspace: Workspace) -> ProjectView:
        self.view = view = ProjectView(workspace)
        workspace.command_requested.connect(self.perform)
        view.role_changed.connect(partial(self._rebuild, view), Qt.ConnectionType.QueuedConnection)
        workspace.said.connect(lambda text: self.statusBar().showMessage(text, 8000))
        self.statusBar().addPermanentWidget(view.saving.status)
        view.destroyed.connect(view.saving.status.deleteLater)
        self._put(view)
        view.saving.update_state()
        view.show_first_page()
        return view

    def _show_start(self) -> None:
        page = StartPage()
        page.commanded.connect(self.perform)
        page.recent_chosen.connect(self.open_path)
        self._put(page)

    def _put(self, page: QWidget) -> None:
        self.setCentralWidget(page)
        page.show()
        page.setFocus()
        project = self.view.workspace.project if self.view else None
        name = project.person if project else user.Preferences().get("name")
        self._person.setText(tr("Annotating as {name}").format(name=name) + "   " if name else "")
        self.setWindowTitle(f"{project.root.name} – Opinion Annotator" if project else "")
        self._fill_menus()

    def _fill_menus(self) -> None:
        project = self.view.workspace.project if self.view else None
        fill_menus(self.menuBar(), project, self.perform, self.restyle)

    def _leave_project(self) -> bool:
        if self.view is None:
            return True
        if self.view.annotate:
            self.view.annotate.frame.commit_typing()
        editor = self.view.workspace.editor
        if not editor.retry():
            question = tr("Edits that could not be saved: {count}. They are lost if you close now.")
            if not messages.confirm(
                self, question.format(count=editor.unsaved), tr("Close anyway")
            ):
                return False
        self.view.finish()
        self.view.setEnabled(False)
        self.view = None
        return True

    def _close_project(self) -> None:
        if self._leave_project():
            self._show_start()

    def _new_project(self, paths: Sequence[Path] = ()) -> None:
        from annotator.gui.importing.dialog import new_project

        self._when_named(lambda: new_project(self, self.open_path, paths))

    def _choose_project(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Choose the project's folder")):
            self.open_path(Path(folder))

    def _choose_package(self) -> None:
        from annotator.gui.team.packages import package_filter

        kinds = package_filter()
        if file := QFileDialog.getOpenFileName(self, tr("Open package…"), filter=kinds)[0]:
            self.open_path(Path(file))

    def _open_package(self, path: Path) -> None:
        from annotator.gui.team.packages import open_package

        if self.view is None:
            self._show_start()
        open_package(self, path, self.open_path)

    def _edit_keys(self) -> None:
        from annotator.gui.shell.key_dialog import KeysDialog

        dialog = KeysDialog(self, self.view.workspace.project.scheme if self.view else None)
        dialog.finished.connect(self._follow_preferences)
        dialog.open()

    def _zoom(self, factor: float) -> None:
        preferences = user.Preferences()
        preferences.set(zoom=min(max(preferences.get("zoom", 1.0) * factor, 0.6), 3.0))
        self._follow_preferences()

    def _follow_preferences(self) -> None:
        self._fill_menus()
        if self.view and self.view.annotate:
            self.view.annotate.rebuild()

    def _show_manual(self) -> None:
        from annotator.gui.shell.manual import Manual

        Manual(self)

    def _about(self) -> None:
        text = tr(
            "Opinion Annotator {version}\n\nIt implements Schulz, Womser-Hacker and Mandl (2010) "
            "and Wu and Oard (2007). The demos and the built-in word lists are model-written, "
            "and the interface is model-translated."
        )
        messages.inform(self, text.format(version=release()))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()
            if self.view:
                self.view.look_for_changes()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._leave_project())
        user.Preferences().set(size=[self.width(), self.height()])

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def take(self, paths: Sequence[Path]) -> None:
        """Open a project or a package, and import anything else."""
        from annotator.jobs.team.package_file import EXTENSION

        if is_project(paths[0]) or paths[0].suffix.lower() == EXTENSION or paths[0].name == HEADER:
            self.open_path(paths[0])
        elif self.view:
            project_commands.import_files(self.view, paths)
        else:
            self._new_project(paths)

"""An open project: the list of pages, the page in view, and what needs attention."""

import importlib
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from annotator.base.errors import explain
from annotator.gui.annotate.page import AnnotatePage
from annotator.gui.shell.rail import PageEntry, Rail, is_leads_window, pages_for, sends_packages
from annotator.gui.shell.saving import SaveNotice
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets.notice import Notice
from annotator.gui.widgets.parts import EmptyState, button
from annotator.gui.widgets.tasks import Task, run_task
from annotator.gui.widgets.text import later, tr
from annotator.jobs.annotating.editor import Step
from annotator.jobs.annotating.queue import Queue
from annotator.model.document import Span

_WITHOUT_DOCUMENTS = ("overview", "home", "lexicons", "team")
_SETTLED_MS = 150
_WATCH_MS = 60_000
_ROOM_FOR_WORDS = 1100


class ProjectView(QWidget):
    role_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.saving, self.damage = SaveNotice(workspace), Notice()
        self._leads = workspace.project.is_lead
        self.rail = Rail(pages_for(workspace.project))
        self.rail.add("guidelines", PageEntry(later("Guidelines"), "book-open"))
        if sends_packages(workspace.project):
            self.rail.add("send", PageEntry(later("Send my work back"), "send"))
        self.rail.chosen.connect(workspace.command_requested)
        self.rail.approached.connect(self.load_pages, Qt.ConnectionType.SingleShotConnection)
        self.page_name = "annotate"
        self._stack = QStackedWidget()
        self._pages: dict[str, QWidget] = {}
        self._arrange()
        workspace.changed.connect(self._project_changed)
        workspace.page_requested.connect(self.show_page)
        workspace.sentence_requested.connect(self._open_sentence)
        workspace.queue_requested.connect(self._set_queue)
        watch = QTimer(self, interval=_WATCH_MS)
        watch.timeout.connect(self.look_for_changes)
        watch.start()
        QTimer.singleShot(_SETTLED_MS, self, self._catch_up)
        self._has_documents = workspace.project.has_documents()
        self._show_damage()

    @property
    def annotate(self) -> AnnotatePage | None:
        page = self._pages.get("annotate")
        return page if isinstance(page, AnnotatePage) else None

    def show_page(self, name: str) -> QWidget:
        shown = name if self._has_documents or name in _WITHOUT_DOCUMENTS else "empty"
        if shown not in self._pages:
            self._pages[shown] = self._make_page(shown)
            self._stack.addWidget(self._pages[shown])
        page = self._pages[shown]
        # A stack is as large as its largest page, unless those out of sight are ignored.
        for each in self._pages.values():
            policy = QSizePolicy.Policy.Preferred if each is page else QSizePolicy.Policy.Ignored
            each.setSizePolicy(policy, policy)
        self._stack.setCurrentWidget(page)
        self.page_name = name
        self.rail.mark(name)
        page.setFocus()
        return page

    def load_pages(self) -> None:
        """Importing a page's code when it is chosen would hold the window for a moment."""
        modules = [_module(name) for name in pages_for(self.workspace.project)]
        run_task(self, "", lambda _: list(map(importlib.import_module, modules)), lambda _: None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rail.set_narrow(self.width() < _ROOM_FOR_WORDS)

    def show_first_page(self) -> None:
        """The sentence, unless there are guidelines to read, or the lead waits for others."""
        project = self.workspace.project
        self.show_page("annotate")
        if project.is_lead and project.roster.out and not project.roster.open_for(project.person):
            self.show_page("overview")
        elif not is_leads_window(project):
            from annotator.jobs.team.guidelines import reading_state

            if reading_state(project) != "read":
                self.show_page("home")

    def undo(self, redo: bool = False) -> None:
        if self.annotate:
            self.annotate.frame.commit_typing()
            if not redo and self.page_name == "annotate" and self.annotate.take_back():
                return
        editor = self.workspace.editor
        step: Step | None = editor.redo() if redo else editor.undo()
        if step is None:
            self.workspace.said.emit(tr("Nothing to redo.") if redo else tr("Nothing to undo."))
        elif self.page_name == "annotate" and self.annotate:
            self.annotate.show_step(step)
            self.workspace.edited.emit()
        else:
            self.workspace.changed.emit()

    def look_for_changes(self) -> None:
        """Notice what a sync tool, git or another window has done."""
        project = self.workspace.project

        def done(changed: bool) -> None:
            if changed:
                self.workspace.changed.emit()

        # A folder that has gone is reported when an edit cannot be saved.
        run_task(self, "", project.refresh, done, lambda _: None)

    def finish(self) -> None:
        if self.annotate:
            self.annotate.finish()
        for task in self.findChildren(Task):
            task.cancel()

    def _catch_up(self) -> None:
        """What can wait until the first sentence is in view."""
        from annotator.gui.scheme.notice import CategoriesNotice
        from annotator.gui.team.notices import TeamNotices

        if self.isEnabled():
            self._column.insertWidget(0, TeamNotices(self.workspace))
            self._column.insertWidget(0, reminder := CategoriesNotice(self.workspace))
            reminder.refresh()
            self.look_for_changes()

    def _make_page(self, name: str) -> QWidget:
        if name == "annotate":
            return AnnotatePage(self.workspace)
        if name == "empty":
            text = tr(
                "Import a spreadsheet, a folder of texts, or a corpus that is annotated already."
            )
            begin = partial(self.workspace.command_requested.emit, "import")
            adding = button(tr("Import…"), begin, role="primary")
            return EmptyState("files", tr("This project has no documents yet"), text, adding)
        module = importlib.import_module(_module(name))
        page: QWidget = getattr(module, f"{name.capitalize()}Page")(self.workspace)
        return page

    def _arrange(self) -> None:
        self._column = column = QVBoxLayout()
        column.addWidget(self.saving)
        column.addWidget(self.damage)
        column.addWidget(self._stack, 1)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.rail)
        layout.addLayout(column, 1)

    def _project_changed(self) -> None:
        if self._leads != self.workspace.project.is_lead:
            self._leads = not self._leads
            self.role_changed.emit()
        self._show_damage()
        had, self._has_documents = self._has_documents, self.workspace.project.has_documents()
        if had != self._has_documents:
            self.show_page(self.page_name)

    def _show_damage(self) -> None:
        if faults := self.workspace.project.damaged():
            text = tr("Files that cannot be read: {count}. They are left as they are. {fault}")
            self.damage.tell(text.format(count=len(faults), fault=explain(faults[0])))
        else:
            self.damage.hide()

    def _open_sentence(self, document: str, span: Span | None, layer: str | None) -> None:
        self.show_page("annotate")
        if self.annotate:
            self.annotate.open_sentence(document, span, layer)

    def _set_queue(self, title: str, sentences: list[tuple[str, Span | None]]) -> None:
        self.show_page("annotate")
        if self.annotate and sentences:
            self.annotate.set_queue(Queue.of_sentences(sentences, title))


def _module(name: str) -> str:
    return f"annotator.gui.{name}.page"

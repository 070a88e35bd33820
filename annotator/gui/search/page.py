"""The concordance. Its results become a queue, an assignment or an export, or go to the trash."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton, QVBoxLayout

from annotator.base.errors import UserError, explain
from annotator.base.progress import Progress
from annotator.gui.search.filters import Filters
from annotator.gui.shell.workspace import Page, Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named
from annotator.gui.widgets.choices import Choice
from annotator.gui.widgets.hit_table import HitTable
from annotator.gui.widgets.parts import column, row, scrolling
from annotator.gui.widgets.tasks import LatestTask, run_task
from annotator.gui.widgets.text import label, tr
from annotator.gui.widgets.theme import MARGIN
from annotator.jobs.curation.trash import move_to_trash
from annotator.jobs.search.facts import Facts
from annotator.jobs.search.query import Query
from annotator.jobs.search.results import Hit, Results
from annotator.jobs.search.sentences import document_facts, search

_PATIENCE_MS = 150


class SearchPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.text = named(QLineEdit(clearButtonEnabled=True), tr("Text to find"))
        self.text.setPlaceholderText(tr("Find text, whatever its case, accents or Chinese script"))
        self.in_annotations = QCheckBox(tr("Also in names and notes"))
        self.filters, self.table = Filters(), HitTable(workspace)
        self.status = label(role="hint", wrap=True)
        self.scope = Choice(tr("Which results"), {False: tr("All results"), True: tr("Selected")})
        self.queue_button = QPushButton(tr("Annotate these"))
        self.queue_button.setProperty("role", "primary")
        self.assign_button = QPushButton(tr("Assign…"))
        self.export_button = QPushButton(tr("Export…"))
        self.trash_button = QPushButton(tr("Move to the trash…"))
        self._task = LatestTask(self)
        # Most searches end before a word about them could be read.
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(lambda: self.status.setText(tr("Searching…")))
        self._arrange()
        self.setFocusProxy(self.text)
        self.text.textChanged.connect(self._search)
        self.text.returnPressed.connect(self._enter_results)
        self.in_annotations.toggled.connect(self._search)
        self.filters.changed.connect(self._search)
        self.scope.currentIndexChanged.connect(self._enable)
        self.table.selectionModel().selectionChanged.connect(self._enable)
        self.queue_button.clicked.connect(self._queue)
        self.assign_button.clicked.connect(self._assign)
        self.export_button.clicked.connect(self._export)
        self.trash_button.clicked.connect(self._trash)

    def focus_query(self) -> None:
        self.text.setFocus()
        self.text.selectAll()

    def refresh(self) -> None:
        project = self.workspace.project
        self.filters.follow(project)
        self.assign_button.setVisible(project.is_lead)
        self.trash_button.setVisible(project.is_lead)

        def done(facts: list[Facts]) -> None:
            self.filters.offer(facts)
            self._search()

        self._patience.start()
        run_task(self, "", partial(document_facts, project), done, self._failed)

    def _arrange(self) -> None:
        side = named(scrolling(self.filters), tr("Filters"))
        side.setFixedWidth(42 * self.fontMetrics().averageCharWidth())
        results = column(row(self.text, self.in_annotations), self.status, self.table)
        actions = self.scope, self.queue_button, self.assign_button, self.export_button
        layout = QVBoxLayout(self)
        layout.addLayout(row(results, side, gap=MARGIN), 1)
        layout.addLayout(row(*actions, None, self.trash_button))

    def _search(self) -> None:
        project = self.workspace.project
        query = self.filters.query(self.text.text(), self.in_annotations.isChecked())

        def work(progress: Progress) -> tuple[Results, int]:
            results = search(project, query, progress)
            return results, len(results.documents())

        self._task.run(work, lambda r: self._show(query, *r), self._failed)
        self._patience.start()

    def _show(self, query: Query, results: Results, documents: int) -> None:
        self._patience.stop()
        self.table.show_results(results, query.layers)
        found = tr("Sentences: {sentences}. Documents: {documents}. Double-click to open one.")
        nothing = tr("No sentence matches. Try other words, or fewer filters.")
        if not (results or self.workspace.project.has_documents()):
            nothing = tr("Import texts, and their sentences can be searched here.")
        self.table.placeholder = nothing
        self.status.setText(found.format(sentences=len(results), documents=documents))
        self._enable()

    def _failed(self, error: UserError | OSError) -> None:
        self._patience.stop()
        self.table.placeholder = ""
        self.table.show_results(None)
        self.status.setText(explain(error))
        self._enable()

    def _enable(self) -> None:
        some = self.table.selectionModel().hasSelection() if self.scope.value else self.table.rows
        buttons = (self.queue_button, self.assign_button, self.export_button, self.trash_button)
        for button in buttons:
            button.setEnabled(bool(some))

    def _enter_results(self) -> None:
        self.table.setFocus()
        self.table.selectRow(0)

    def _hits(self) -> Iterable[Hit]:
        if self.scope.value:
            return list(map(self.table.hit, self.table.selected()))
        return self.table.results or ()

    def _documents(self) -> list[str]:
        if self.table.results and not self.scope.value:
            return self.table.results.documents()
        return list(dict.fromkeys(hit.document for hit in self._hits()))

    def _queue(self) -> None:
        text = self.text.text().strip()
        title = tr("Search: {text}").format(text=text) if text else tr("Search results")
        hits = self._hits()
        run_task(
            self,
            title,
            lambda _: [(hit.document, hit.sentence) for hit in hits],
            lambda sentences: self.workspace.set_queue(title, list(sentences)),
        )

    def _assign(self) -> None:
        from annotator.gui.team.assigning import assign_documents

        assign_documents(self, self.workspace, self._documents())

    def _export(self) -> None:
        from annotator.gui.exporting.dialog import export_project

        export_project(self, self.workspace, self._documents())

    def _trash(self) -> None:
        ids, project = self._documents(), self.workspace.project
        question = tr(
            "Move whole documents to the trash, with their annotations? Documents: {count}. "
            "You can restore them at any time."
        )
        if messages.confirm(self, question.format(count=len(ids)), tr("Move to the trash")):
            run_task(
                self,
                tr("Moving to the trash…"),
                lambda _: move_to_trash(project, "document", ids),
                lambda _: self.workspace.changed.emit(),
            )

"""The corpus in figures, and the consistency check. Every figure opens its sentences."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from annotator.base.errors import UserError, explain
from annotator.base.progress import Progress
from annotator.gui.shell.appearance import interface_language
from annotator.gui.shell.workspace import Page, Workspace
from annotator.gui.widgets.choices import LayerChoice
from annotator.gui.widgets.hit_table import HitTable
from annotator.gui.widgets.report_view import ReportView
from annotator.gui.widgets.tasks import LatestTask, run_task
from annotator.gui.widgets.text import label, tr
from annotator.gui.widgets.view_dialog import ViewDialog
from annotator.jobs.curation.slip_report import slips_section
from annotator.jobs.curation.slips import Slip, slips_in
from annotator.jobs.measuring.statistics import Statistics
from annotator.jobs.search.query import Query
from annotator.jobs.search.results import Results
from annotator.jobs.search.sentences import search
from annotator.reports.model import Report, Section, Text


class StatisticsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.layer, self.view = LayerChoice(), ReportView(workspace)
        self.status = label(role="hint", wrap=True)
        self._task = LatestTask(self)
        top = QHBoxLayout()
        top.addWidget(label(tr("Statistics"), "title"))
        top.addSpacing(12)
        top.addWidget(self.status, 1)
        top.addWidget(label(tr("Layer")))
        top.addWidget(self.layer)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self.view, 1)
        self.layer.currentIndexChanged.connect(self.refresh)
        self.view.opened.connect(self._open)

    def refresh(self) -> None:
        project = self.workspace.project
        self.layer.offer_layers(project)
        layers, interface = self.layer.layers, interface_language()

        def count(progress: Progress) -> tuple[Statistics, list[Section]]:
            figures = Statistics(project, layers, tr, progress, interface)
            return figures, figures.sections(progress)

        self.status.setText(tr("Counting…"))
        self.view.show_outdated()
        self._task.run(count, lambda found: self._finish(*found), self._failed)

    def _finish(self, figures: Statistics, first: list[Section]) -> None:
        """Tokens and the consistency check take longer than all the rest, which need not wait."""
        scheme, waiting = self.workspace.project.scheme, [Text(tr("Counting…"), "hint")]
        title = figures.title  # `show` outlives the work, and must not keep the documents.

        def show(last: list[Section], status: str) -> None:
            self.view.show_report(Report(title, [*first, *last]))
            self.status.setText(status)

        def work(progress: Progress) -> list[Section]:
            slips = slips_in(figures.documents, scheme, progress)
            return [figures.paper(progress), slips_section(slips, tr)]

        last = [Section(tr("For a paper"), waiting), Section(tr("Consistency"), waiting)]
        show(last, tr("Looking for likely slips…"))
        ready = tr("Click a figure to see its sentences.")
        self._task.run(work, lambda sections: show(sections, ready), self._failed)

    def _failed(self, error: UserError | OSError) -> None:
        self.view.show_message(explain(error))
        self.status.clear()

    def _open(self, link: Query | Slip) -> None:
        if isinstance(link, Slip):
            self.workspace.open_sentence(link.document, link.sentence)
            return
        project = self.workspace.project
        run_task(
            self,
            tr("Searching…"),
            lambda progress: search(project, link, progress),
            lambda results: SentencesDialog(self, self.workspace, link, results).open(),
        )


class SentencesDialog(ViewDialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, query: Query, results: Results
    ) -> None:
        super().__init__(parent, tr("Sentences: {count}").format(count=len(results)), 980, 520)
        self.table = HitTable(workspace)
        self.table.show_results(results, query.layers)
        self.table.activated.connect(self.accept)
        self.body.addWidget(label(tr("Double-click a sentence to open it."), "hint"))
        self.body.addWidget(self.table)
        self.body.addWidget(self.buttons)

"""The corpus in figures, and the consistency check. Every figure opens its sentences."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QVBoxLayout, QWidget

from annotator.corpus.query import Query
from annotator.corpus.results import Results
from annotator.corpus.search import search
from annotator.corpus.slips import Slip
from annotator.corpus.statistics import statistics
from annotator.errors import UserError, explain
from annotator.gui.choices import LayerChoice
from annotator.gui.hit_table import HitTable
from annotator.gui.report_view import ReportView
from annotator.gui.tasks import Task, run_task
from annotator.gui.text import label, tr
from annotator.gui.workspace import Page, Workspace
from annotator.reports.model import Report


class StatisticsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.layer, self.view = LayerChoice(), ReportView()
        self.status = label(role="hint")
        self._task: Task | None = None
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
        layers = self.layer.layers
        if self._task:
            self._task.cancel()
        self.status.setText(tr("Counting…"))
        self.view.setEnabled(False)
        self._task = run_task(
            self,
            "",
            lambda progress: statistics(project, layers, tr, progress, with_slips=True),
            self._show,
            self._failed,
        )

    def _show(self, report: Report) -> None:
        self.view.show_report(report)
        self.view.setEnabled(True)
        self.status.setText(tr("Click a figure to see its sentences."))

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


class SentencesDialog(QDialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, query: Query, results: Results
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Sentences: {count:,}").format(count=len(results)))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(980, 520)
        self.table = HitTable(workspace)
        self.table.show_results(results, query.layers)
        self.table.activated.connect(self.accept)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(label(tr("Double-click a sentence to open it."), "hint"))
        layout.addWidget(self.table)
        layout.addWidget(buttons)

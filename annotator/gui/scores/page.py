"""Scoring layers and analyzers side by side, and browsing their errors."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSpinBox, QSplitter, QVBoxLayout

from annotator.agreement.scoring.differences import Standings
from annotator.analyzers.llm.analyzer import Meter
from annotator.analyzers.llm.servers import Server, is_language_model
from annotator.analyzers.registry import DEFAULT, neural_installed
from annotator.base.errors import explain
from annotator.base.progress import Progress
from annotator.gui.analyzers.language_model import ModelDialog, run_metered
from annotator.gui.scores.errors import Errors
from annotator.gui.shell.workspace import Page, Workspace
from annotator.gui.widgets.access import named
from annotator.gui.widgets.report_view import ReportView
from annotator.gui.widgets.text import label, tr
from annotator.gui.widgets.ticks import Ticks
from annotator.jobs.measuring.layers import layer_choices, people
from annotator.jobs.measuring.scoring import FOLDS, score_side_by_side
from annotator.jobs.suggesting.choosing import learner_choices
from annotator.model.validation import GOLD_STANDARDS
from annotator.reports.agreement.wording import layer_title
from annotator.reports.model import Report
from annotator.reports.scores import score_report

_ROOMY = 600
"""On a lower page, the errors wait for a click on a figure."""
_SAMPLE = 200
_NEW_MODEL = ("new", "")


class ScoresPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.scored, self.gold = Ticks(tr("What to score")), Ticks(tr("Gold standard"))
        self.voters = Ticks(tr("Voters"), shows_ticked=False)
        self.folds = named(QSpinBox(minimum=2, maximum=20, value=FOLDS), tr("Folds"))
        self.folds.setPrefix(tr("Folds") + ": ")
        self.folds.setToolTip(
            tr("Each fold of documents is answered after learning from the other folds.")
        )
        self.sample = named(QSpinBox(minimum=1, maximum=999_999, value=_SAMPLE), tr("Sample"))
        self.sample.setPrefix(tr("Sample") + ": ")
        self.sample.setToolTip(
            tr("The analyzers are scored on so many gold sentences. Each takes one request.")
        )
        self.usage = label(role="hint", wrap=True)
        self.start = QPushButton(tr("Score"))
        self.start.setProperty("role", "primary")
        self.start.clicked.connect(self._score)
        self.report, self.errors = ReportView(workspace), Errors(workspace)
        self.report.opened.connect(self.errors.show_task)
        self.outdated = label(
            tr("The project has changed. Press Score for new figures."), "warning", wrap=True
        )
        self._shown = ""
        """The state of the project that the figures are for."""
        self.scored.changed.connect(self._chosen)
        self.gold.changed.connect(self._offer_options)
        self._arrange()

    def refresh(self) -> None:
        project = self.workspace.project
        kinds = project.layers()
        golds = [name for name in layer_choices(project) if kinds.get(name) != "machine"]
        systems = {
            ("layer", name): tr("Layer: {name}").format(name=name)
            for name in sorted(kinds, key=lambda name: kinds[name] != "machine")
        } | {
            ("analyzer", name): tr("Analyzer: {name}").format(name=name)
            for name in learner_choices(project)
            if name != "neural" or neural_installed()
        }
        likely = [each for each in systems if each[0] == "analyzer" or kinds[each[1]] == "machine"]
        systems[_NEW_MODEL] = tr("A language model…")
        self.scored.offer(systems, [s for s in self.scored.ticked if s in systems] or likely[:1])
        best = [*(name for name in kinds if kinds[name] == "adjudicated"), "lenient", *golds]
        chosen = [name for name in self.gold.ticked if name in golds]
        chosen = chosen or [name for name in best if name in golds][:1]
        self.gold.offer({name: layer_title(name, tr) for name in golds}, chosen)
        self.voters.offer({name: name for name in people(project)}, self.voters.ticked)
        self._offer_options()
        # The errors stay, so that they can be put right one after another.
        self.outdated.setVisible(self._shown not in ("", project.state()))
        if not self._shown:
            self._say(
                tr("Tick what to score and the gold standard, or several, then press Score.")
                if golds
                else tr("Scores need a gold standard. Annotate or import some sentences first.")
            )

    def _score(self) -> None:
        project, golds, folds = self.workspace.project, self.gold.ticked, self.folds.value()
        layers, analyzers = self._ticked("layer"), self._ticked("analyzer")
        voters = self.voters.ticked
        sample = self.sample.value() if any(map(is_language_model, analyzers)) else None

        def work(meter: Meter, progress: Progress) -> tuple[Standings, Report]:
            options = (), False, progress, voters, sample, meter
            standings = score_side_by_side(project, golds, layers, analyzers, folds, *options)
            return standings, score_report(standings, tr)

        run_metered(self, tr("Scoring…"), work, self._show, lambda error: self._say(explain(error)))

    def _show(self, result: tuple[Standings, Report], usage: str) -> None:
        self.usage.setText(usage)
        self.usage.setVisible(bool(usage))
        self._shown = self.workspace.project.state()
        self.outdated.hide()
        self.report.show_report(result[1])
        self.errors.show_scores(result[0].scores)
        self.errors.setVisible(self.height() >= _ROOMY)

    def _say(self, text: str) -> None:
        self._shown = ""
        self.outdated.hide()
        self.report.show_message(text)
        self.errors.hide()
        self.usage.hide()

    def _chosen(self) -> None:
        if _NEW_MODEL in self.scored.ticked:
            self.scored.tick(set(self.scored.ticked) - {_NEW_MODEL})
            dialog = ModelDialog(self)
            dialog.connected.connect(self._compare)
            dialog.forgotten.connect(self.workspace.changed)
            dialog.open()
        self._offer_options()

    def _compare(self, server: Server) -> None:
        self.refresh()
        self.scored.tick({("analyzer", DEFAULT), ("analyzer", server.analyzer)})
        self._offer_options()

    def _ticked(self, kind: str) -> list[str]:
        return [name for its, name in self.scored.ticked if its == kind]

    def _offer_options(self) -> None:
        self.folds.setVisible(bool(set(self._ticked("analyzer")) - {"lexicon"}))
        self.sample.setVisible(any(map(is_language_model, self._ticked("analyzer"))))
        self.voters.setVisible(any(name in GOLD_STANDARDS for name in self.gold.ticked))
        self.start.setEnabled(bool(self.gold.ticked and self.scored.ticked))

    def _arrange(self) -> None:
        bar = QHBoxLayout()
        bar.addWidget(label(tr("Scores"), "title"))
        bar.addStretch()
        against = label(tr("against"))
        options = self.voters, self.folds, self.sample
        for widget in (self.scored, against, self.gold, *options, self.start):
            bar.addWidget(widget)
        parts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        parts.addWidget(self.report)
        parts.addWidget(self.errors)
        parts.setSizes([370, 240])
        layout = QVBoxLayout(self)
        layout.addLayout(bar)
        layout.addWidget(self.outdated)
        layout.addWidget(self.usage)
        layout.addWidget(parts, 1)

"""The tabs, and what is loaded for them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QPushButton,
    QSpinBox,
    QTabWidget,
    QVBoxLayout,
)

from annotator.base.errors import explain
from annotator.base.progress import Progress
from annotator.gui.lexicons.browser import Senses, feature_browser
from annotator.gui.lexicons.dialogs import ExportDialog
from annotator.gui.lexicons.importing import ImportDialog
from annotator.gui.lexicons.names import choice, language_choices, language_name, offer
from annotator.gui.lexicons.transfer import Lists, export_file
from annotator.gui.lexicons.words import VIEWS, Words, words_in_view
from annotator.gui.shell.workspace import Page, Workspace
from annotator.gui.widgets.access import named
from annotator.gui.widgets.report_view import ReportView
from annotator.gui.widgets.tasks import LatestTask
from annotator.gui.widgets.text import label, tr
from annotator.jobs.lexicons.importing import imported_lists
from annotator.jobs.lexicons.project_words import ProjectWords, gather_words, sense_targets
from annotator.jobs.measuring.layers import layer_choices
from annotator.lexicon.entries import INFERRED
from annotator.lexicon.lexicons import LEXICON_LANGUAGES
from annotator.reports.lexicons import size_report


class LexiconsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._project_words: ProjectWords | None = None
        self._has_inferred = self._only_words_changed = False
        self._task = LatestTask(self)
        self.language, self.layer = choice(tr("Language")), choice(tr("Extract from"))
        self.agreeing = named(QSpinBox(minimum=1, maximum=99), tr("Annotators who must agree"))
        self.agreeing.setToolTip(tr("Show a marked word only if this many gave it the same kind."))
        self.words, self.features = Words(workspace), feature_browser(workspace)
        self.senses, self.lists = Senses(workspace), Lists(workspace)
        self.sizes = ReportView(workspace)
        self.tabs = named(QTabWidget(), tr("Lexicons"))
        self.import_button = QPushButton(tr("Import lists…"))
        self.export_button = QPushButton(tr("Export…"))
        self.export_button.setProperty("role", "primary")
        self._arrange()
        self.layer.currentIndexChanged.connect(self.refresh)
        for box in (self.language, self.words.view, self.senses.by):
            box.currentIndexChanged.connect(self._show_tab)
        self.agreeing.valueChanged.connect(self._show_tab)
        self.tabs.currentChanged.connect(self._show_tab)
        self.words.edited.connect(self._words_edited)
        self.import_button.clicked.connect(self._import)
        self.export_button.clicked.connect(self._export)

    @property
    def busy(self) -> bool:
        return self._task.busy

    def refresh(self) -> None:
        project = self.workspace.project
        golds = {
            "strict": tr("what everyone agrees on"),
            "lenient": tr("what most people agree on"),
        }
        layers = ((name, golds.get(name, name)) for name in layer_choices(project))
        offer(self.layer, [("", tr("All annotators")), *layers])
        targets = sense_targets(scheme := project.scheme)
        offer(self.senses.by, ((id, tr(title)) for id, title in targets.items()))
        self.tabs.setTabVisible(self.tabs.indexOf(self.senses), bool(targets))
        self.tabs.setTabVisible(self.tabs.indexOf(self.features), bool(scheme.part("feature")))
        earlier = self._project_words if self._only_words_changed else None
        infer = self._has_inferred if earlier else self.words.view.currentData() == INFERRED
        chosen = self._layers()

        def load(progress: Progress) -> tuple[ProjectWords, dict[str, int]]:
            project_words = (
                earlier.after_edits(project)
                if earlier
                else gather_words(project, chosen, infer, progress)
            )
            return project_words, imported_lists(project)

        def done(loaded: tuple[ProjectWords, dict[str, int]]) -> None:
            self._project_words, self._has_inferred = loaded[0], infer
            first = [*self._project_words.languages, *LEXICON_LANGUAGES]
            offer(self.language, language_choices(first))
            self.lists.table.show_rows(list(loaded[1].items()))
            self._show_tab()

        if not earlier:
            self._say(tr("Reading the annotations…"))
        self._project_words = None
        self._run(load, done)

    def _show_tab(self) -> None:
        if (project_words := self._project_words) is None:
            return
        tab, view = self.tabs.currentWidget(), self.words.view.currentData()
        language, agreeing = self.language.currentData(), self.agreeing.value()
        self.words.language = language
        if tab is self.words and view == INFERRED and not self._has_inferred:
            self.refresh()
        elif tab is self.words:
            self._run(
                lambda _: words_in_view(project_words, view, language, agreeing),
                lambda rows: self.words.show_words(rows, tr(VIEWS[view][1])),
            )
        elif tab is self.features:
            nothing = tr("The features that annotators name will be listed here.")
            self._run(
                lambda _: project_words.feature_names(language, agreeing),
                lambda rows: self.features.show_words(rows, nothing),
            )
        elif tab is self.senses:
            by = self.senses.by.currentData()
            nothing = tr(
                "Words will be listed here with what they were said of, once opinions have "
                "an expression or a marked word."
            )
            self._run(
                lambda _: project_words.senses(language, by, agreeing),
                lambda rows: self.senses.show_words(rows, nothing),
            )
        elif tab is self.sizes:
            name, agreeing = language_name(language), max(agreeing, 2)
            self._run(
                lambda _: project_words.sizes(language, agreeing),
                lambda sizes: self.sizes.show_report(size_report({name: sizes}, agreeing, tr)),
            )

    def _run(self, work: Callable[[Progress], Any], done: Callable[[Any], object]) -> None:
        """Only the answer to the latest question is shown."""
        self._task.run(work, done, lambda error: self._say(explain(error)))

    def _say(self, text: str) -> None:
        self.words.show_words([], text)
        self.features.show_words([], text)
        self.senses.show_words([], text)
        self.sizes.show_message(text)

    def _layers(self) -> list[str]:
        return [self.layer.currentData()] if self.layer.currentData() else []

    def _words_edited(self) -> None:
        """The annotations are as they were, and need not be read again."""
        self._only_words_changed = True
        self.workspace.changed.emit()
        self._only_words_changed = False

    def _import(self) -> None:
        if files := QFileDialog.getOpenFileNames(self, tr("Import word lists"))[0]:
            ImportDialog(self, self.workspace, files).open()

    def _export(self) -> None:
        if self._project_words is None:
            return
        language = self.language.currentData()
        chinese = "zh" in (language, *self._project_words.languages)
        dialog = ExportDialog(self, language, chinese, sense_targets(self.workspace.project.scheme))
        if self.tabs.currentWidget() is self.senses:
            dialog.choose_by(self.senses.by.currentData())
        chosen = {"min_annotators": self.agreeing.value(), "layers": self._layers()}
        dialog.accepted.connect(lambda: export_file(self, self.workspace, dialog.options | chosen))
        dialog.open()

    def _arrange(self) -> None:
        self.tabs.addTab(self.words, tr("Words"))
        self.tabs.addTab(self.senses, tr("Words in context"))
        self.tabs.addTab(self.features, tr("Features"))
        self.tabs.addTab(self.lists, tr("Imported lists"))
        self.tabs.addTab(self.sizes, tr("Sizes"))
        top = QHBoxLayout()
        top.addWidget(label(tr("Lexicons"), "title"), 1)
        top.addWidget(self.import_button)
        top.addWidget(self.export_button)
        choices = QHBoxLayout()
        for field in (self.language, self.layer, self.agreeing):
            choices.addWidget(label(field.accessibleName()))
            choices.addWidget(field)
            choices.addSpacing(14)
        choices.addStretch()
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addLayout(choices)
        layout.addWidget(self.tabs, 1)

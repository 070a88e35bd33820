"""The inventory of names: group them into concepts, rename and relabel in bulk, and undo that."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QInputDialog,
    QLineEdit,
    QSplitter,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from annotator.base.errors import UserError, explain
from annotator.base.progress import Progress
from annotator.gui.features.bulk import RelabelDialog, RenameDialog, changeable_fields
from annotator.gui.lexicons.names import language_name
from annotator.gui.shell.workspace import Page, Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named
from annotator.gui.widgets.choices import Choice, LayerChoice
from annotator.gui.widgets.hit_table import HitTable
from annotator.gui.widgets.parts import button, row
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.tasks import LatestTask, run_task
from annotator.gui.widgets.text import label, tr
from annotator.jobs.curation.inventory import (
    Feature,
    dissolved_concepts,
    group_features,
    inventory,
    likely_duplicates,
    ungroup_features,
)
from annotator.jobs.curation.relabelling import BulkChange, bulk_changes, undo_change
from annotator.jobs.search.labels import find_part
from annotator.jobs.search.matching import search_key
from annotator.jobs.search.query import Query
from annotator.jobs.search.sentences import search
from annotator.reports.judgements import SIGNS

_Found = tuple[list[tuple[str, Feature]], list[list[Feature]]]
"""Each feature with the text that the filter looks in, and the likely duplicates."""


class FeaturesPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._features: list[tuple[str, Feature]] = []
        self._counting, self._searching = LatestTask(self), LatestTask(self)
        self.filter = named(QLineEdit(clearButtonEnabled=True), tr("Filter the names"))
        self.filter.setPlaceholderText(tr("Filter the names"))
        self.layer, self.status = LayerChoice(), label(role="hint", wrap=True)
        self.part, language = Choice(tr("Part")), cache(language_name)
        self.table = RowTable[Feature](
            tr("Names"),
            [
                (tr("Name"), lambda feature: feature.name),
                (tr("Concept"), lambda feature: feature.concept),
                (tr("Languages"), lambda feature: ", ".join(map(language, feature.languages))),
                (tr("Count"), lambda feature: feature.count),
                (SIGNS["positive"], lambda feature: feature.positive),
                (SIGNS["negative"], lambda feature: feature.negative),
                (SIGNS["neutral"], lambda feature: feature.neutral),
            ],
        )
        self.duplicates = RowTable[list[Feature]](
            tr("Likely duplicates"),
            [(tr("Likely duplicates"), lambda g: "  ·  ".join(f"{f.name} ({f.count})" for f in g))],
        )
        self.sentences = HitTable(workspace)
        self.changes = RowTable[BulkChange](
            tr("Bulk changes"),
            [
                (tr("Change"), lambda change: change.description),
                (tr("By"), lambda change: change.author),
                (tr("Layers"), lambda change: ", ".join(change.layers)),
            ],
        )
        self.group_button = button(tr("Group as a concept…"), self._group)
        self.ungroup_button = button(tr("Ungroup"), self._ungroup)
        self.rename_button = button(tr("Rename…"), self._rename)
        self.relabel_button = button(tr("Relabel…"), self._relabel)
        self.undo_button = button(tr("Undo this change"), self._undo)
        self.sentences.placeholder = tr("Select a name to see its sentences.")
        self.changes.placeholder = tr("What you rename or relabel is listed here, to be undone.")
        self._arrange()
        self.filter.textChanged.connect(self._show_names)
        self.layer.currentIndexChanged.connect(self.refresh)
        self.part.currentIndexChanged.connect(self.refresh)
        self.table.selectionModel().selectionChanged.connect(self._selected)
        self.table.model().modelReset.connect(self._selected)
        self.duplicates.selectionModel().selectionChanged.connect(self._select_duplicates)
        self.changes.selectionModel().selectionChanged.connect(self._enable)
        self._enable()

    def refresh(self) -> None:
        project = self.workspace.project
        self.layer.offer_layers(project)
        self.changes.show_rows(bulk_changes(project)[::-1])
        scheme = project.scheme
        self.part.offer({part.id: tr(part.title) for part in (find_part(scheme), *scheme.parts)})
        self.part.setVisible(self.part.count() > 1)
        self.relabel_button.setEnabled(bool(changeable_fields(scheme)))
        layers, part = self.layer.layers, self.part.value if scheme.parts else None

        def work(progress: Progress) -> _Found:
            features = inventory(project, layers, progress, part)
            keys = [search_key(f"{feature.name} {feature.concept or ''}") for feature in features]
            duplicates = [] if part == "expression" else likely_duplicates(features)
            return list(zip(keys, features, strict=True)), duplicates

        def done(found: _Found) -> None:
            self._features = found[0]
            self.duplicates.show_rows(found[1])
            self.duplicates.setVisible(bool(found[1]))
            self._show_names()

        self.status.setText(tr("Counting…"))
        self._counting.run(work, done, self._failed)

    def _arrange(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.part)
        top.addWidget(self.filter, 1)
        top.addWidget(label(tr("Layer")))
        top.addWidget(self.layer)
        changes = self.group_button, self.ungroup_button, self.rename_button, self.relabel_button
        self.table.horizontalHeader().setStretchLastSection(False)
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().setMinimumSectionSize(56)
        lists = QHBoxLayout()
        lists.addWidget(self.table, 2)
        lists.addWidget(self.duplicates, 1)
        upper, history, tabs = QWidget(), QWidget(), QTabWidget()
        column = QVBoxLayout(upper)
        column.setContentsMargins(0, 0, 0, 6)
        column.addLayout(lists)
        column.addLayout(row(*changes, None))
        beside = QHBoxLayout(history)
        beside.addWidget(self.changes)
        beside.addWidget(self.undo_button, 0, Qt.AlignmentFlag.AlignTop)
        tabs.addTab(self.sentences, tr("Sentences with the selected names"))
        tabs.addTab(history, tr("Bulk changes"))
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(upper)
        splitter.addWidget(tabs)
        splitter.setSizes([380, 200])
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self.status)
        layout.addWidget(splitter, 1)

    def _failed(self, error: UserError | OSError) -> None:
        self.status.setText(explain(error))

    def _show_names(self) -> None:
        wanted = search_key(self.filter.text())
        self.table.show_rows([feature for key, feature in self._features if wanted in key])
        advice = tr(
            "Names: {count}. Select names that mean the same, in any language, and group them: "
            "agreement, lexicons and statistics then count them as one."
        )
        if self.part.value == "expression":
            advice = tr("Expressions: {count}. Select some to see their sentences.")
        self.status.setText(advice.format(count=len(self.table.rows)) if self._features else "")
        empty = tr("What is marked or named while annotating will be listed here.")
        self.table.placeholder = tr("No name matches.") if self._features else empty

    def _select_duplicates(self) -> None:
        """Bring them to the top of the list, where they are seen together."""
        names = {feature.name for group in self.duplicates.selected() for feature in group}
        self.filter.clear()
        features = (feature for _, feature in self._features)
        self.table.show_rows(sorted(features, key=lambda feature: feature.name not in names))
        model, selection = self.table.model(), QItemSelection()
        places = [place for place, feature in enumerate(self.table.rows) if feature.name in names]
        for place in places:
            selection.select(model.index(place, 0), model.index(place, model.columnCount() - 1))
        flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
        self.table.selectionModel().select(selection, flag)
        if places:
            self.table.scrollTo(model.index(places[0], 0))

    def _names(self) -> list[str]:
        """The selected ones, the most frequent first."""
        return [f.name for f in sorted(self.table.selected(), key=lambda f: -f.count)]

    def _selected(self) -> None:
        self._enable()
        project = self.workspace.project
        query = Query(layers=self.layer.layers, names=set(self._names()), part=self.part.value)
        self._searching.run(
            lambda progress: search(project, query, progress) if query.names else None,
            lambda results: self.sentences.show_results(results, query.layers),
            self._failed,
        )

    def _enable(self) -> None:
        chosen = [] if self.part.value == "expression" else self.table.selected()
        self.group_button.setEnabled(bool(chosen))
        self.rename_button.setEnabled(bool(chosen))
        self.ungroup_button.setEnabled(any(feature.concept for feature in chosen))
        self.undo_button.setEnabled(bool(self.changes.selected()))

    def _group(self) -> None:
        names, project = self._names(), self.workspace.project
        own = [feature.concept for feature in self.table.selected()]
        known = sorted({feature.concept or "" for _, feature in self._features}, key=str.casefold)
        dialog = QInputDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(tr("Group as a concept"))
        dialog.setLabelText(tr("Choose a concept, or type the name of a new one."))
        dialog.setComboBoxEditable(True)
        offered = list(dict.fromkeys(filter(None, [*own, *names[:5], *known])))
        dialog.setComboBoxItems(offered)
        dialog.setTextValue(offered[0])
        dialog.textValueSelected.connect(
            lambda concept: self._change(lambda: group_features(project, concept, names))
        )
        dialog.open()

    def _ungroup(self) -> None:
        names = [feature.name for feature in self.table.selected() if feature.concept]
        project = self.workspace.project
        ended = dissolved_concepts(project, names)
        question = tr("These concepts are called after a selected name, and end with it: {names}")
        if not ended or messages.confirm(
            self, question.format(names=", ".join(ended)), tr("Ungroup")
        ):
            self._change(lambda: ungroup_features(project, names))

    def _rename(self) -> None:
        RenameDialog(self, self.workspace, self.layer.layers, self._names(), self.part.value).open()

    def _relabel(self) -> None:
        names = self._names() if self.part.value == "feature" else []
        RelabelDialog(self, self.workspace, self.layer.layers, names[0] if names else "").open()

    def _undo(self) -> None:
        project, changes = self.workspace.project, self.changes.selected()
        self._change(lambda: [undo_change(project, change.id) for change in changes])

    def _change(self, change: Callable[[], object]) -> None:
        run_task(self, tr("Saving…"), lambda _: change(), lambda _: self.workspace.changed.emit())

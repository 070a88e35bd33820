"""Renaming and relabelling in bulk. Nothing can be applied before its preview is shown."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from annotator.base.errors import UserError, explain
from annotator.base.progress import Progress
from annotator.gui.search.values import value_titles
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets.access import named
from annotator.gui.widgets.choices import Choice, LayerChoice, edits
from annotator.gui.widgets.form_dialog import FormDialog
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.tasks import LatestTask, run_task
from annotator.gui.widgets.text import label, tr
from annotator.jobs.curation.relabelling import (
    Effect,
    apply_change,
    change_fault,
    plan_relabel,
    plan_rename,
    preview,
)
from annotator.jobs.search.labels import RANGE, fields_of
from annotator.model.document import WHOLE_DOCUMENT, PartId
from annotator.model.fields import Field
from annotator.model.rules import Rule
from annotator.model.scheme import Scheme

_Planner = Callable[[Progress], list[Rule]]
_PAUSE_MS = 200


class _BulkDialog(FormDialog):
    def __init__(
        self, parent: QWidget, title: str, workspace: Workspace, layers: Sequence[str]
    ) -> None:
        super().__init__(parent, title, tr("Apply"))
        self.resize(900, 540)
        self._workspace, project = workspace, workspace.project
        self._rules: list[Rule] = []
        self._task = LatestTask(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._preview)
        self.layer, self.status = LayerChoice(), label(role="hint", wrap=True)
        if project.is_lead:
            self.layer.offer_layers(project)
            self.layer.choose(layers[0] if layers else None)
        else:
            self.layer.offer({project.person: project.person})
        self.table = RowTable[Effect](
            tr("Preview"),
            [
                (tr("Document"), lambda effect: effect.document),
                (tr("Layer"), lambda effect: effect.layer),
                (tr("Before"), lambda effect: effect.before),
                (tr("After"), lambda effect: effect.after),
                (tr("Sentence"), lambda effect: effect.text),
            ],
        )
        self.finished.connect(self._stop)
        self.body.addWidget(self.status)
        self.body.addWidget(self.table, 1)

    def _planner(self) -> _Planner:
        """The form as it is now, for a thread that may not touch the widgets."""
        raise NotImplementedError

    def _ask(self, *widgets: Choice | QLineEdit) -> None:
        self.ask(*widgets, self.layer)
        for widget in (*widgets, self.layer):
            widget.setMaximumWidth(360)
            edits(widget).connect(self._changed)
        for first, second in pairwise([*widgets, self.layer, self.table]):
            self.setTabOrder(first, second)
        self._changed()

    def _stop(self) -> None:
        self._pause.stop()
        self._task.cancel()

    def _changed(self) -> None:
        self._stop()
        self.action_button.setEnabled(False)
        self.status.setText(tr("Preparing the preview…"))
        self._pause.start()

    def _preview(self) -> None:
        project, plan = self._workspace.project, self._planner()

        def work(progress: Progress) -> tuple[list[Rule], list[Effect]]:
            rules = plan(progress)
            return rules, preview(project, rules, progress) if rules else []

        def failed(error: UserError | OSError) -> None:
            self.table.show_rows([])
            self.status.setText(explain(error))

        self._task.run(work, lambda found: self._show(*found), failed)

    def _show(self, rules: list[Rule], effects: list[Effect]) -> None:
        self._rules = rules
        self.table.show_rows(effects)
        self.action_button.setEnabled(bool(effects))
        said = tr("Sentences that will change: {count}. You can undo this at any time.")
        if all(effect.sentence == WHOLE_DOCUMENT for effect in effects):
            said = tr("Documents that will change: {count}. You can undo this at any time.")
        self.status.setText(
            said.format(count=len(effects)) if effects else tr("This changes no annotation.")
        )

    def accept(self) -> None:
        """The dialog closes only when the change is saved."""
        project, rules = self._workspace.project, self._rules

        def done(_: object) -> None:
            self._workspace.changed.emit()
            self._workspace.said.emit(tr("Changed. To undo it, see “Bulk changes”."))
            self.done(self.DialogCode.Accepted)

        self.action_button.setEnabled(False)
        run_task(self, tr("Saving…"), lambda _: apply_change(project, rules), done)


class RenameDialog(_BulkDialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        layers: Sequence[str],
        names: Sequence[str],
        part: PartId,
    ) -> None:
        super().__init__(parent, tr("Rename"), workspace, layers)
        self._names, self._part = names, part
        self.new = named(QLineEdit(names[0]), tr("New name"))
        self.new.selectAll()
        self.form.addRow(label(tr("Names")), label("  ·  ".join(names)[:300], wrap=True))
        self._ask(self.new)

    def _planner(self) -> _Planner:
        project, new, layers = self._workspace.project, self.new.text(), self.layer.layers
        return lambda progress: plan_rename(project, self._names, new, layers, progress, self._part)


class RelabelDialog(_BulkDialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, layers: Sequence[str], feature: str
    ) -> None:
        super().__init__(parent, tr("Relabel"), workspace, layers)
        self._scheme = scheme = workspace.project.scheme
        self._fields = {field.id: field for field in changeable_fields(scheme)}
        self.field = Choice(tr("Label"), {id: tr(f.title) for id, f in self._fields.items()})
        self.old, self.new = Choice(tr("From")), Choice(tr("To"))
        self.new.setPlaceholderText(tr("Choose…"))
        self.typed_old, self.typed_new = (
            named(QLineEdit(), tr("From")),
            named(QLineEdit(), tr("To")),
        )
        self.feature = named(QLineEdit(feature), tr("Only the feature"))
        self.feature.setPlaceholderText(tr("Any"))
        self.field.currentIndexChanged.connect(self._offer_values)
        self._ask(self.field, self.old, self.new, self.typed_old, self.typed_new, self.feature)
        self._offer_values()

    def _offer_values(self) -> None:
        scheme, field = self._scheme, self._fields[self.field.value]
        unset = (
            (tr("Add it"), tr("Remove it")) if field.type == "several" else (tr("Not given"),) * 2
        )
        barred = change_fault(scheme, field, fills=True), change_fault(scheme, field, clears=True)
        titles, off = value_titles(field), field.switched_off
        offers = titles, {value: title for value, title in titles.items() if value not in off}
        ends = zip((self.old, self.new), offers, unset, barred, strict=True)
        for choice, values, title, fault in ends:
            choice.offer(values | ({} if fault else {None: title}))
            self.form.setRowVisible(choice, bool(field.values))
        self.old.choose(next(iter(off or field.values), None))
        self.new.setCurrentIndex(-1)  # Or Enter would apply a change that nobody chose.
        for entry in (self.typed_old, self.typed_new):
            entry.clear()
            entry.setPlaceholderText(tr("Not given"))
            self.form.setRowVisible(entry, not field.values)
        if field.type == "scale":
            example = f"{field.minimum}{RANGE}{field.minimum + 1}"
            hint = tr("A number, a range such as {example}, or empty for not given")
            self.typed_old.setPlaceholderText(hint.format(example=example))
        narrows = field.level == "opinion" and scheme.part("feature") is not None
        self.form.setRowVisible(self.feature, narrows)

    def _planner(self) -> _Planner:
        project, layers = self._workspace.project, self.layer.layers
        field, old, new = self.field.value, self.old.value, self.new.value
        if not self._fields[field].values:
            old, new = (entry.text().strip() or None for entry in (self.typed_old, self.typed_new))
        elif self.new.currentIndex() < 0:
            return lambda _: []
        feature = "" if self.feature.isHidden() else self.feature.text()
        return lambda progress: plan_relabel(project, field, old, new, layers, feature, progress)


def changeable_fields(scheme: Scheme) -> list[Field]:
    return [field for field in fields_of(scheme) if not change_fault(scheme, field)]

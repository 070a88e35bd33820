"""Settling whole kinds of dispute by rules, with a preview."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFormLayout, QWidget

from annotator.gui.adjudication import texts
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import tab_only
from annotator.gui.widgets.choices import Choice
from annotator.gui.widgets.form_dialog import FormDialog
from annotator.gui.widgets.parts import button, row, scrolling
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.tasks import LatestTask, run_task
from annotator.gui.widgets.text import label, later, tr
from annotator.jobs.adjudication.cases import Case
from annotator.jobs.adjudication.settling import (
    FILLED,
    FROM,
    Disputes,
    Settlement,
    settle,
    unsettle,
)
from annotator.model.document import Judgement
from annotator.reports.judgements import judgement_lines
from annotator.store.project import Project

_KINDS = {
    "opinions": later("Opinions that only some have"),
    "holders": later("Holders that only some have"),
    "feature": later("The feature's words"),
    "expression": later("The expression's words"),
    "holder": later("The holder's words"),
    "words": later("Marked words"),
    FILLED: later("Filled in with something missing"),
}
_RULES = {
    "keep": later("keep them"),
    "drop": later("leave them out"),
    "shorter": later("the shorter span"),
    "longer": later("the longer span"),
    "all": later("all that anyone gave"),
    "common": later("only what everyone gave"),
    "mean": later("the mean"),
    "lower": later("the lowest"),
    "higher": later("the highest"),
    "majority": later("what most people say"),
    "again": later("fill in again"),
}


class SettleDialog(FormDialog):
    def __init__(self, parent: QWidget, project: Project, disputes: Disputes) -> None:
        super().__init__(parent, tr("Settle by rule"), tr("Settle"))
        self._scheme, self._disputes = project.scheme, disputes
        self._task = LatestTask(self)
        self.settlements: list[Settlement] = []
        self.choices: dict[str, Choice] = {}
        form = QFormLayout(sheet := QWidget())
        form.setContentsMargins(0, 0, 0, 0)
        shared = {rule: _rule_title(rule) for rule in disputes.general_rules}
        self.everywhere = Choice(tr("Every kind"), {"": tr("as chosen below")} | shared)
        self.everywhere.activated.connect(self._choose_everywhere)
        if len(disputes.counts) > 1:
            form.addRow(label(tr("Every kind"), "strong"), self.everywhere)
        for kind, count in disputes.counts.most_common():
            field = self._scheme.field(kind)
            title = f"{tr(_KINDS.get(kind) or (field.title if field else kind))} ({count})"
            rules = {rule: _rule_title(rule) for rule in disputes.rules(kind)}
            self.choices[kind] = Choice(title, {"": tr("decide one by one")} | rules)
            self.choices[kind].currentIndexChanged.connect(self._preview)
            self.choices[kind].activated.connect(lambda: self.everywhere.choose(""))
            form.addRow(label(title), self.choices[kind])
        self.count = label(role="hint", wrap=True)
        self.table: RowTable[Settlement] = RowTable(
            tr("Preview"),
            [
                (tr("Sentence"), lambda each: texts.unit_text(each.case.unit)),
                (tr("Decision"), lambda each: self._told(each, each.decision)),
                (tr("Answers"), self._answers),
            ],
        )
        self.table.placeholder = tr("Choose a rule above to see what it would decide.")
        rules_area = scrolling(sheet)
        rules_area.setFixedHeight(min(sheet.sizeHint().height(), 12 * self.fontMetrics().height()))
        self.body.addWidget(rules_area)
        self.body.addWidget(self.count)
        self.body.addWidget(self.table, 1)
        self.resize(900, 600)
        self._show([])

    def _choose_everywhere(self) -> None:
        for choice in self.choices.values() if self.everywhere.value else ():
            with QSignalBlocker(choice):
                choice.choose(self.everywhere.value)
        self._preview()

    def _preview(self) -> None:
        rules = {kind: choice.value for kind, choice in self.choices.items() if choice.value}
        self._show([])
        self._task.run(lambda progress: self._disputes.preview(rules, progress), self._show)

    def _show(self, settlements: list[Settlement]) -> None:
        self.settlements = settlements
        self.table.show_rows(settlements)
        for column in (0, 1):
            self.table.setColumnWidth(column, self.width() // 3)
        text = tr(
            "Sentences that would be settled: {count}. One that also has a dispute which no rule "
            "settles is left for you."
        )
        self.count.setText(text.format(count=len(settlements)))
        self.action_button.setEnabled(bool(settlements))

    def _told(self, settlement: Settlement, judgement: Judgement) -> str:
        """Without the lines that all the answers have."""
        unit = settlement.case.unit
        own, *given = (
            judgement_lines(self._scheme, unit.document, each, tr)
            for each in (judgement, *unit.judgements.values())
        )
        differing = [line for line in own if any(line not in lines for lines in given)]
        return "; ".join(differing or own)

    def _answers(self, settlement: Settlement) -> str:
        given = settlement.case.unit.judgements.items()
        return " | ".join(f"{person}: {self._told(settlement, answer)}" for person, answer in given)


class SettleButton(QWidget):
    """Opens the dialog, and then offers to take its result back."""

    def __init__(self, workspace: Workspace, changed: Callable[[], object]) -> None:
        super().__init__()
        self._workspace, self._changed = workspace, changed
        self._cases: Sequence[Case] = []
        self._last: list[Settlement] = []
        self.open = tab_only(button(tr("Settle by rule…"), self._open))
        self.take_back = tab_only(button(tr("Take back"), self._take_back, "undo-2", "quiet"))
        self.take_back.setToolTip(tr("Take back what the rules settled last."))
        self.setLayout(row(self.take_back, self.open))
        self.offer([])

    def offer(self, cases: Sequence[Case]) -> None:
        self._cases = cases
        self.open.setVisible(bool(cases))
        self.take_back.setVisible(bool(self._last))

    def _open(self) -> None:
        project, cases = self._workspace.project, list(self._cases)

        def ask(disputes: Disputes) -> None:
            if not disputes.counts:
                messages.inform(
                    self, tr("Rules settle only what is undecided and has all its answers.")
                )
                return
            dialog = SettleDialog(self, project, disputes)
            dialog.accepted.connect(lambda: self._store(dialog.settlements, False))
            dialog.open()

        run_task(self, tr("Comparing the answers…"), lambda p: Disputes(project, cases, p), ask)

    def _take_back(self) -> None:
        self._store(self._last, True)

    def _store(self, settlements: list[Settlement], back: bool) -> None:
        project, act = self._workspace.project, unsettle if back else settle

        def done(count: int) -> None:
            self._last = [] if back else settlements
            text = tr("Taken back: {count}.") if back else tr("Settled: {count}.")
            self._workspace.said.emit(text.format(count=count))
            self._workspace.edited.emit()
            self._changed()

        run_task(self, tr("Saving…"), lambda progress: act(project, settlements, progress), done)


def _rule_title(rule: str) -> str:
    if rule.startswith(FROM):
        return tr("what {name} says").format(name=rule.removeprefix(FROM))
    return tr(_RULES[rule])

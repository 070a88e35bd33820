from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from annotator.base.progress import Progress
from annotator.gui.adjudication import texts
from annotator.gui.adjudication.grid import AnswerGrid, Button
from annotator.gui.adjudication.passage import Passage
from annotator.gui.adjudication.settling import SettleButton
from annotator.gui.shell.keys import Keymap, key_name
from annotator.gui.shell.workspace import Page, Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named, no_focus, tab_only
from annotator.gui.widgets.choices import Choice
from annotator.gui.widgets.parts import EmptyState, button, column, row
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.tasks import LatestTask
from annotator.gui.widgets.text import caption, label, later, tr
from annotator.jobs.adjudication.agenda import agenda, sources_state
from annotator.jobs.adjudication.case_queue import CaseQueue
from annotator.jobs.adjudication.cases import Case, Status
from annotator.jobs.adjudication.settling import mean_answer
from annotator.jobs.team.rounds import rounds

_BUTTONS = {
    "previous-case": later("Previous"),
    "next-case": later("Next"),
    "take-mean": later("Mean"),
    "edit-decision": later("Edit"),
    "confirm": later("Next to decide"),
}
_ROOMY = 950
"""Below this width, the answers need the list's room."""


class AdjudicationPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Adjudication"))
        self.case_queue: CaseQueue | None = None
        self._counts: Counter[Status] = Counter()
        self._loaded: object = None
        self._keymap = Keymap(adjudicating=True)
        self._task = LatestTask(self)
        self.title = label(role="title")
        self.round, self.view = tab_only(Choice(tr("Round"))), tab_only(Choice(tr("Show")))
        self.view.offer({False: tr("Disagreements"), True: tr("Filled in")})
        for choice in (self.round, self.view):
            choice.setMinimumContentsLength(13)
            choice.activated.connect(lambda: self._load())
        self.summary, self.empty = label(role="hint", wrap=True), EmptyState("scale", "", "")
        self.singles = tab_only(button("", lambda: self._load(single=True), role="quiet"))
        self.singles.setToolTip(tr("Copy the answers to sentences that only one person was given."))
        self.singles.hide()
        self.settle = SettleButton(workspace, self._load)
        self.list: RowTable[int] = RowTable(
            tr("Disagreements"), [(tr("State"), self._state), (tr("Sentence"), self._sentence)]
        )
        self.list.setSortingEnabled(False)
        no_focus(self.list).setFixedWidth(280)
        self.list.hide()
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.clicked.connect(lambda index: self._do(lambda d: d.go(index.row())))
        self.passage, self.grid = Passage(), AnswerGrid()
        self.grid.slot_taken.connect(self._take)
        self.grid.sentence_taken.connect(lambda person: self._do(lambda d: d.take_all(person)))
        self.remark, self.keys = label(role="warning", wrap=True), label(role="caption", wrap=True)
        self.feedback = label(role="info", wrap=True)
        self.note = named(QLineEdit(), tr("Note for the annotators"))
        self.note.editingFinished.connect(self._save_note)
        self.buttons = {
            command: Button("", tr(title), partial(self._press, command))
            for command, title in _BUTTONS.items()
        }
        self.buttons["confirm"].setProperty("role", "primary")
        to_overview = partial(workspace.page_requested.emit, "overview")
        self.next_step = tab_only(button(tr("Next step"), to_overview, role="primary"))
        self._work = QWidget()
        self._arrange()

    @property
    def _leading(self) -> bool:
        return self.workspace.project.is_lead

    def refresh(self) -> None:
        self.round.offer(
            {None: tr("All documents")} | {n: n for n in rounds(self.workspace.project)}
        )
        self.round.setVisible(self.round.count() > 1)
        if self.case_queue:
            self.case_queue.follow_changes()
            self._show()
        if self._loaded != sources_state(self.workspace.project) or not self.case_queue:
            self._load(quietly=self.case_queue is not None)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._loaded is None and self._task.started and not self._task.busy:
            # It was cancelled, or failed.
            self._load()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._save_note()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.list.setVisible(self.width() >= _ROOMY)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.note.hasFocus():  # What the note passes on, Enter above all, decides nothing.
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
                self.setFocus()
            return
        self._follow_keys()
        if not self._press(self._keymap.command(key_name(event)) or "", event.isAutoRepeat()):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._follow_keys()  # The focus returns here when the key dialog closes.

    def _follow_keys(self) -> None:
        old, self._keymap = self._keymap, Keymap(adjudicating=True)
        if self.case_queue and any(old.key(id) != self._keymap.key(id) for id in old.commands):
            self._show()

    def _press(self, command: str, held: bool = False) -> bool:
        if self.case_queue is None:
            return False
        moves: dict[str, Callable[[CaseQueue], object]] = {
            "previous-case": lambda d: d.go(d.position - 1),
            "next-case": lambda d: d.go(d.position + 1),
            "previous-row": lambda d: d.step_row(-1),
            "next-row": lambda d: d.step_row(1),
        }
        if not self._leading:
            moves["confirm"] = moves["next-case"]
        elif not held:  # A key that is held down must not decide sentences unseen.
            moves |= {"confirm": CaseQueue.confirm, "edit-decision": self._edit}
            moves["leave-out"] = partial(CaseQueue.take, person=None)
            moves["take-mean"] = CaseQueue.take_mean
            moves["decision-note"] = lambda _: self.note.setFocus()
            for person in self.case_queue.case.unit.judgements:
                number = self.case_queue.numbers[person]
                moves[f"take\t{number}"] = partial(CaseQueue.take, person=person)
                moves[f"take-all\t{number}"] = partial(CaseQueue.take_all, person=person)
        if command in moves:
            self._do(moves[command])
        return command in moves

    def _take(self, row: int, person: str | None) -> None:
        if self.case_queue:
            self.case_queue.row = row
            self._do(lambda case_queue: case_queue.take(person))

    def _edit(self, case_queue: CaseQueue) -> None:
        case_queue.prepare_editing()
        self.workspace.edited.emit()
        unit = case_queue.case.unit
        span = None if unit.whole else unit.span
        self.workspace.open_sentence(unit.document.id, span, layer=case_queue.layer)

    def _save_note(self) -> None:
        if self.case_queue and self.note.isModified():
            self.note.setModified(False)
            self._do(lambda case_queue: case_queue.write_note(self.note.text()), focus=False)

    def _do(self, move: Callable[[CaseQueue], object], focus: bool = True) -> None:
        if self.case_queue is None:
            return
        self._save_note()
        saved = self.case_queue.saves
        if focus:
            self.setFocus()
        with messages.warning_of_failure(self):
            move(self.case_queue)
        if self.case_queue.saves != saved:
            self.workspace.edited.emit()
        self._show()

    def _load(self, single: bool = False, quietly: bool = False) -> None:
        """Quietly, so that work arriving in a shared folder does not interrupt the lead."""
        project, round, filled_in = self.workspace.project, self.round.value, self.view.value

        def work(progress: Progress) -> tuple[list[Case], Counter[Status], bool]:
            before = project.state()
            return *agenda(project, round, single, progress, filled_in), project.state() != before

        def done(result: tuple[list[Case], Counter[Status], bool]) -> None:
            self._save_note()
            (cases, self._counts, filled), earlier = result, self.case_queue
            self.case_queue = CaseQueue(self.workspace.editor, cases, earlier) if cases else None
            self._loaded = sources_state(project)
            self.list.show_rows(range(len(cases)))
            widths = (self.fontMetrics().horizontalAdvance(tr(t)) for t in texts.STATUS.values())
            self.list.setColumnWidth(0, max(widths) + 18)
            self.list.setColumnWidth(1, 50)  # It stretches over the rest.
            self._show()
            if not quietly and self.isVisible():
                self.setFocus()
            if filled:
                self.workspace.edited.emit()

        title = tr("Comparing the answers…")
        if quietly:
            self.summary.setText(title)
        self._task.run(work, done, title="" if quietly else title)

    def _show(self) -> None:
        case_queue, counts, leading = self.case_queue, self._counts, self._leading
        self.title.setText(tr("Adjudication") if leading else tr("Feedback"))
        self._work.setVisible(case_queue is not None)
        self.empty.setVisible(case_queue is None)
        title, text = texts.why_empty(leading, self.view.value, counts)
        self.empty.title.setText(title)
        self.empty.text.setText(text)
        self.view.setVisible(leading)
        self.settle.offer(case_queue.cases if leading and case_queue and case_queue.left else [])
        self.singles.setVisible(leading and counts["single"] > 0)
        self.singles.setText(tr("Take single answers ({count})").format(count=counts["single"]))
        self.summary.setText(texts.summary(case_queue, leading, self.view.value, counts))
        if case_queue:
            self._show_case(case_queue, leading)
            self._show_steps(case_queue, leading)

    def _show_case(self, case_queue: CaseQueue, leading: bool) -> None:
        case = case_queue.case
        self.list.setColumnHidden(0, not leading)
        self.list.selectRow(case_queue.position)
        self.list.viewport().update()
        keys = {
            p: self._keymap.shown(f"take\t{case_queue.numbers[p]}") for p in case.unit.judgements
        }
        signs = {person: key if leading and key else person for person, key in keys.items()}
        remark = texts.REMARKS.get(case.status, "") if leading else ""
        self.remark.setText(tr(remark))
        self.remark.setVisible(bool(remark))
        self.feedback.setText(tr("Your lead's note: {note}").format(note=case.note[:1000]))
        self.feedback.setVisible(bool(case.note) and not leading)
        if not self.note.isModified():
            self.note.setText(case.note)
        self.passage.show_unit(case.unit, case_queue.slot, signs)
        self.grid.show_decision(case_queue, leading, self._keymap)

    def _show_steps(self, case_queue: CaseQueue, leading: bool) -> None:
        keymap, slot = self._keymap, case_queue.slot
        confirming = case_queue.case.status in texts.REMARKS
        for command, title in (
            _BUTTONS | {"confirm": later("Confirm")} if confirming else _BUTTONS
        ).items():
            self.buttons[command].setText(caption(keymap.captioned(tr(title), command)))
        advice = tr(
            "Click an answer or press its key. {out} leaves it out; {up} {down} change rows."
        )
        out, up, down = map(keymap.shown, ("leave-out", "previous-row", "next-row"))
        self.keys.setText(advice.format(out=out, up=up, down=down))
        self.note.setPlaceholderText(keymap.captioned(self.note.accessibleName(), "decision-note"))
        self.buttons["confirm"].setEnabled(case_queue.left > 0)
        self.buttons["confirm"].setVisible(leading and case_queue.left > 0)
        self.next_step.setVisible(leading and not case_queue.left)
        for widget in (self.buttons["edit-decision"], self.keys, self.note):
            widget.setVisible(leading)
        rated = slot is not None and mean_answer(case_queue.decision_form, slot) is not None
        self.buttons["take-mean"].setVisible(leading and rated)

    def _state(self, position: int) -> str:
        status = self.case_queue.cases[position].status if self.case_queue else "settled"
        return tr(texts.STATUS.get(status, texts.STATUS["disputed"]))

    def _sentence(self, position: int) -> str:
        return texts.unit_text(self.case_queue.cases[position].unit) if self.case_queue else ""

    def _arrange(self) -> None:
        back, onward, *deciding = self.buttons.values()
        side = column(self.passage, self.remark, self.feedback, gap=4)
        side.addWidget(self.grid, 1)
        side.addWidget(self.keys)
        side.addWidget(self.note)
        middle = row(self.list)
        middle.addLayout(side, 1)
        self._work.setLayout(column(middle, row(back, onward, None, *deciding, self.next_step)))
        self._work.hide()
        second = row(self.summary, self.singles)
        second.setStretch(0, 1)
        layout = QVBoxLayout(self)
        layout.setSpacing(4)
        layout.addLayout(row(self.title, None, self.settle, self.view, self.round))
        layout.addLayout(second)
        layout.addWidget(self._work, 1)
        layout.addWidget(self.empty, 1)

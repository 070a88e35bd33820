"""One round's state, and what the lead can do with it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QInputDialog, QMenu, QWidget

from annotator.base.progress import Progress
from annotator.gui.shell.workspace import Workspace
from annotator.gui.team.practice import show_results
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named
from annotator.gui.widgets.parts import button, column, row
from annotator.gui.widgets.tasks import LatestTask, run_task
from annotator.gui.widgets.text import caption, label, tr
from annotator.jobs.team import assigning
from annotator.jobs.team.closing import close_round, in_trash, is_lost, reopen_round
from annotator.jobs.team.guidelines import versions_used
from annotator.jobs.team.inbox import uncorrected
from annotator.jobs.team.late_work import admit_late_work, late_count
from annotator.jobs.team.rounds import rounds
from annotator.jobs.team.workload import Workload
from annotator.store.setting_tables import Round


class _Frozen(NamedTuple):
    late: int = 0
    lost: bool = False


class RoundBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._task = workspace, LatestTask(self)
        self._rounds: Mapping[str, Round] = {}
        self._loads: Sequence[Workload] = ()
        self.round = named(QComboBox(minimumContentsLength=10), tr("Round"))
        self.round.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.round.activated.connect(lambda: self.choose(self.round.currentText()))
        self.state = label(role="hint", wrap=True)
        self.results = button(tr("Results…"), self._show_results)
        self.admit = button(tr("Count late work…"), self._admit)
        self.reopen = button(tr("Reopen…"), self._reopen)
        self.withdraw, self.withdrawals = button(tr("Take back")), QMenu(self)
        self.withdraw.setMenu(self.withdrawals)
        self.closing = button(tr("Close the round…"), self._close, "lock")
        buttons = self.results, self.admit, self.reopen, self.withdraw, self.closing
        title = label(tr("Round"), "heading")
        self.setLayout(column(row(title, self.round, None, *buttons), self.state, gap=4))

    def show_rounds(self, loads: Sequence[Workload]) -> None:
        project, chosen, before = self._workspace.project, self.round.currentText(), self._rounds
        self._loads, self._rounds = loads, rounds(project, practice=True)
        if chosen not in self._rounds or self._rounds.keys() - before.keys():
            chosen = next(reversed(list(self._rounds)), "")
        self.round.clear()
        self.round.addItems(list(self._rounds))
        self.setVisible(project.is_lead and bool(self._rounds))
        if project.is_lead and self._rounds:
            self.choose(chosen)

    def choose(self, name: str) -> None:
        project, round = self._workspace.project, self._rounds[name]
        self.round.setCurrentText(name)
        self.closing.setVisible(not round.closed)
        self.withdraw.setVisible(not round.closed)
        self.results.setVisible(round.practice or bool(round.repeated))
        self.withdrawals.clear()
        self.withdrawals.addAction(tr("The whole round…"), self._withdraw)
        for person in round.assignments:
            title = tr("What {name} has not begun…").format(name=caption(person))
            self.withdrawals.addAction(title, partial(self._hand_over, person))
        self._show_state(round, _Frozen())
        self._task.run(
            lambda progress: _Frozen(late_count(project, name, progress), is_lost(project, name)),
            partial(self._show_state, round),
        )

    def _show_state(self, round: Round, frozen: _Frozen) -> None:
        self.admit.setVisible(frozen.late > 0)
        self.reopen.setVisible(frozen.lost)
        if round.practice:
            text = tr("Practice. It counts in no figure, gold standard or export.")
        elif frozen.lost:
            text = tr("Closed, but the answers that it froze are not in this folder.")
        elif frozen.late:
            text = tr("Closed. Sentences that came in later and do not count: {count}.")
        elif round.closed:
            text = tr("Closed. Its figures are frozen.")
        else:
            text = tr("Open. Annotators do not see each other's answers.")
        if used := versions_used(self._workspace.project, round):
            text += " " + tr("Version of the guidelines: {number}.").format(number=used)
        self.state.setText(text.format(count=frozen.late))

    def _show_results(self) -> None:
        show_results(self, self._workspace, self.round.currentText())

    def _close(self) -> None:
        def close(progress: Progress) -> None:
            self._workspace.project.refresh(progress)  # What was synced just now is not late.
            close_round(self._workspace.project, name, progress)

        name = self.round.currentText()
        question = tr(
            "Closing “{name}” freezes its agreement figures, with today's synonyms and pairings, "
            "and lets the annotators see each other's answers. It cannot be undone."
        )
        if self._rounds[name].practice:
            question = tr("Closing “{name}” lets those who practise see all expected answers.")
        question = question.format(name=name)
        if missing := sum(
            each.sentences - each.judged for each in self._loads if each.round == name
        ):
            text = tr("Sentences not judged, or not merged yet: {count}.")
            question += "\n\n" + text.format(count=missing)
        if owed := uncorrected(self._workspace.project, name):
            text = tr("Documents sent back and not yet corrected: {count}.")
            question += "\n\n" + text.format(count=owed)
        if trashed := in_trash(self._workspace.project, name):
            text = tr("Layers and documents in the trash, which will not count: {count}.")
            question += "\n\n" + text.format(count=len(trashed))
        self._change(question, tr("Close the round"), close)

    def _reopen(self) -> None:
        name, project = self.round.currentText(), self._workspace.project
        question = tr(
            "The frozen answers are only in the folder in which the round was closed. If that is "
            "lost, reopen the round: its figures are then those of today's answers, which may "
            "have been changed after people saw each other's."
        )
        self._change(question, tr("Reopen"), lambda _: reopen_round(project, name))

    def _withdraw(self) -> None:
        name, project = self.round.currentText(), self._workspace.project
        question = tr("Take back all documents of “{name}”? Annotations made so far are kept.")
        self._change(
            question.format(name=name), tr("Take back"), lambda _: assigning.withdraw(project, name)
        )

    def _hand_over(self, person: str) -> None:
        def done(count: int) -> None:
            self._workspace.changed.emit()
            self._workspace.said.emit(tr("Documents moved: {count}").format(count=count))

        name, project = self.round.currentText(), self._workspace.project
        others = ["", *(other for other in assigning.known_people(project) if other != person)]
        question = tr("Who gets these documents? Choose or type a name, or leave it empty.")
        heir, chosen = QInputDialog.getItem(self, tr("Take back"), question, others)
        if chosen:
            move = partial(assigning.hand_over, project, name, person, heir.strip() or None)
            run_task(self, tr("Saving…"), lambda _: move(), done)

    def _admit(self) -> None:
        question = tr(
            "Count the late sentences in this round's figures? Do so only if they were judged "
            "without seeing the others' answers. No answer that is frozen already will change."
        )
        work = partial(admit_late_work, self._workspace.project, self.round.currentText())
        self._change(question, tr("Count them"), work)

    def _change(self, question: str, action: str, work: Callable[[Progress], object]) -> None:
        if messages.confirm(self, question, action):
            run_task(self, tr("Saving…"), work, lambda _: self._workspace.changed.emit())

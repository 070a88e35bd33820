from collections.abc import Callable
from time import localtime, strftime
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QMenu,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabWidget,
    QWidget,
)

from annotator.base.errors import UserError, explain
from annotator.base.progress import Progress
from annotator.gui.shell.workspace import Page, Workspace
from annotator.gui.team import packages
from annotator.gui.team.assigning import assign_documents
from annotator.gui.team.conflict_panel import ConflictPanel
from annotator.gui.team.inbox import InboxPanel
from annotator.gui.team.people import LeadDialog, RenamePersonDialog
from annotator.gui.team.round_bar import RoundBar
from annotator.gui.team.sending_back import SendBackDialog
from annotator.gui.widgets import theme
from annotator.gui.widgets.parts import button, column, padded, row
from annotator.gui.widgets.tables import Index, RowTable
from annotator.gui.widgets.tasks import LatestTask
from annotator.gui.widgets.text import label, tr
from annotator.jobs.team.assigning import unassigned
from annotator.jobs.team.conflicts import OpenConflict, open_conflicts
from annotator.jobs.team.inbox import waiting
from annotator.jobs.team.workload import Workload, readable_workloads
from annotator.store.damage import Incomplete

_DONE_COLUMN, _UNSURE_COLUMN = 2, 5


class _Overview(NamedTuple):
    loads: list[Workload]
    conflicts: list[OpenConflict]
    unassigned: int
    waiting: int
    missing: dict[str, Incomplete]


class _Bar(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        track = option.rect.adjusted(option.fontMetrics.horizontalAdvance("100 % 0"), 10, -20, -10)
        painter.setPen(theme.colour("text"))
        place = option.rect.adjusted(3, 0, 0, 0)
        painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, f"{index.data()} %")
        painter.fillRect(track, theme.colour("line"))
        track.setWidth(track.width() * int(index.data()) // 100)
        painter.fillRect(track, theme.colour("accent"))


class TeamPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = LatestTask(self)
        self.guide = label(role="hint", wrap=True)
        self.assign = self._opener(tr("Assign documents…"), assign_documents, "primary")
        self.write = self._opener(tr("Write packages…"), packages.write_packages)
        self.merge = self._opener(tr("Merge packages…"), packages.merge_packages)
        self.pack = self._opener(tr("Send my work back"), packages.pack_own_work, "primary")
        self.people, self.people_menu = (
            button(tr("People"), picture="users", role="quiet"),
            QMenu(self),
        )
        self.people.setMenu(self.people_menu)
        for title, dialog in (
            (tr("Send documents back for correction…"), self._send_back),
            (tr("Rename or join…"), lambda: RenamePersonDialog(self, workspace).open()),
            (tr("Hand over the lead's role…"), lambda: LeadDialog(self, workspace).open()),
        ):
            self.people_menu.addAction(title, dialog)
        self.table: RowTable[Workload] = RowTable(
            tr("Progress"),
            [
                (tr("Round"), self._round_title),
                (tr("Person"), lambda load: load.person),
                (tr("Judged"), lambda load: f"{100 * load.judged // max(load.sentences, 1):3}"),
                (tr("Documents"), lambda load: f"{load.finished} / {load.documents}"),
                (tr("Sentences"), lambda load: f"{load.judged} / {load.sentences}"),
                (tr("Unsure"), lambda load: load.unsure),
                (tr("Sentences an hour"), lambda load: load.per_hour),
                (tr("Last edit"), _last_edit),
            ],
            self._open_load,
        )
        self.table.placeholder = tr("Nothing is assigned or annotated yet.")
        self.table.setItemDelegateForColumn(_DONE_COLUMN, _Bar(self.table))
        self.table.setSelectionMode(RowTable.SelectionMode.NoSelection)
        self.table.clicked.connect(self._clicked)
        self.rounds, self.inbox = RoundBar(workspace), InboxPanel(workspace)
        self.conflicts = ConflictPanel()
        self.conflicts.decided.connect(workspace.changed)
        self.tabs = QTabWidget(documentMode=True)
        self._arrange()
        self._show(_Overview([], [], 0, 0, {}))

    def refresh(self) -> None:
        project = self.workspace.project

        def work(progress: Progress) -> _Overview:
            loads, missing = readable_workloads(project, None, progress)
            left = len(unassigned(project))
            return _Overview(loads, open_conflicts(project), left, waiting(project), missing)

        def failed(error: UserError | OSError) -> None:
            self.table.show_rows([])
            self.guide.setText(explain(error))

        if not self._task.started:
            self.guide.setText(tr("Counting…"))
        self._task.run(work, self._show, failed)
        self.inbox.refresh()

    def _show(self, overview: _Overview) -> None:
        project = self.workspace.project
        leading, begun = project.is_lead, bool(project.roster.rounds)
        closed = {name for name, round in project.roster.rounds.items() if round.closed}
        self.table.show_rows(sorted(overview.loads, key=lambda load: load.round in closed))
        self.table.setColumnWidth(_DONE_COLUMN, 130)
        for each in (self.assign, self.write, self.people):
            each.setVisible(leading)
        self.write.setEnabled(begun)
        self.pack.setVisible(not leading)
        lines = [_guidance(leading, begun).format(count=overview.unassigned)]
        for name, cause in overview.missing.items():
            lines += [tr("The figures of {name} are missing.").format(name=name), explain(cause)]
        self.guide.setText("\n".join(lines))
        self.rounds.show_rounds(overview.loads)
        count = f" ({overview.waiting})" if overview.waiting else ""
        self.tabs.setTabText(1, tr("Questions and replies") + count)
        self.tabs.setTabText(2, f"{tr('Conflicts')} ({len(overview.conflicts)})")
        if overview.conflicts and not self.tabs.isTabVisible(2):
            self.tabs.setTabVisible(2, True)
            self.tabs.setCurrentIndex(2)
        elif not overview.conflicts and self.tabs.isTabVisible(2):
            self.tabs.setCurrentIndex(self.tabs.currentIndex() % 2)
            self.tabs.setTabVisible(2, False)
        self.conflicts.show_conflicts(overview.conflicts)

    def _round_title(self, load: Workload) -> str:
        if load.round is None:
            return tr("(not assigned)")
        round = self.workspace.project.roster.rounds.get(load.round)
        closed = tr("{name} (closed)").format(name=load.round)
        return closed if round and round.closed else load.round

    def _clicked(self, index: Index) -> None:
        load = self.table.rows[index.row()]
        if load.round and self.workspace.project.is_lead:
            self.rounds.choose(load.round)
        if index.column() == _UNSURE_COLUMN:
            self._open_load(load)

    def _open_load(self, load: Workload) -> None:
        if load.unsure:
            self.tabs.setCurrentIndex(1)
            self.inbox.select(load.person, "unsure")

    def _send_back(self) -> None:
        SendBackDialog(self, self.workspace).open()

    def _opener(
        self, title: str, opens: Callable[[QWidget, Workspace], None], role: str = ""
    ) -> QPushButton:
        return button(title, lambda: opens(self, self.workspace), role=role)

    def _arrange(self) -> None:
        for title, content in (
            (tr("Progress"), column(self.guide, self.table, self.rounds)),
            ("", column(self.inbox)),
            ("", column(self.conflicts, None)),
        ):
            self.tabs.addTab(padded(content, 0), title)
            content.setContentsMargins(0, theme.GAP, 0, 0)
        self.tabs.setCornerWidget(self.people)
        top = row(label(tr("Team"), "title"), None, self.assign, self.pack, self.write, self.merge)
        self.setLayout(layout := column(top, self.tabs))
        layout.setContentsMargins(theme.MARGIN, theme.MARGIN, theme.MARGIN, theme.MARGIN)


def _guidance(leading: bool, begun: bool) -> str:
    if not leading:
        return tr(
            "If your documents came in a package, pack your work and send the file to your "
            "lead, as often as you like. In a shared folder there is nothing to send. You see "
            "nobody else's answers until the round is closed."
        )
    if not begun:
        return tr(
            "Assign documents to start a round. Then send each person a package, or let "
            "everyone open this folder on a shared drive. Their progress appears here."
        )
    return tr("Documents in no round yet: {count}. Progress includes the packages merged so far.")


def _last_edit(load: Workload) -> str:
    return strftime("%Y-%m-%d %H:%M", localtime(load.last_edit)) if load.last_edit else ""

"""Choosing who gets which documents, with the outcome shown before anything is saved."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from annotator.base.errors import UserError, explain
from annotator.base.progress import Progress
from annotator.gui.shell.appearance import language_title
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named
from annotator.gui.widgets.form_dialog import FormDialog
from annotator.gui.widgets.tasks import LatestTask, run_task
from annotator.gui.widgets.text import caption, label, tr
from annotator.jobs.team import assigning
from annotator.jobs.team.distribution import Plan, deal
from annotator.jobs.team.rounds import round_ids, rounds
from annotator.model.document import Document
from annotator.store.people import spelled_among

_LANGUAGES_A_LINE = 4


def assign_documents(
    parent: QWidget, workspace: Workspace, ids: Sequence[str] | None = None
) -> None:
    project = workspace.project
    if not project.is_lead:
        messages.inform(parent, tr("Only the project's lead can assign documents."))
        return

    def load(progress: Progress) -> tuple[list[Document], set[str]]:
        return project.documents(ids, (), progress), set(assigning.practicable(project))

    def show(found: tuple[list[Document], set[str]]) -> None:
        AssignDialog(parent, workspace, *found, ids is not None).open()

    run_task(parent, tr("Reading the documents…"), load, show)


class AssignDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        documents: list[Document],
        decided: set[str],
        chosen: bool,
    ) -> None:
        super().__init__(parent, tr("Assign documents"), tr("Assign"))
        self._workspace, project = workspace, workspace.project
        self._languages = sorted({document.language for document in documents})
        self._decided, self._preview = decided, LatestTask(self)
        self.people: dict[str, QCheckBox] = {}
        self.languages: dict[tuple[str, str], QCheckBox] = {}
        self.shares: dict[str, QLabel] = {}
        self.round = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.source = QComboBox()
        self._pools = self._list_pools(documents, decided, chosen)
        self.count = QSpinBox(maximum=10**7)
        self.count.setSpecialValueText(tr("All of them"))
        self.copies = QSpinBox(minimum=1, value=2)
        self.overlap = QSpinBox(minimum=0, maximum=100, value=100, singleStep=10, suffix=" %")
        self.name = named(QLineEdit(placeholderText=tr("An annotator's name")), tr("Name"))
        self.add = QPushButton(tr("Add"), autoDefault=False)
        self.add.clicked.connect(self._add_typed)
        self.remark = label(role="hint", wrap=True)
        self._grid = QGridLayout()
        self._arrange()
        earlier = project.roster.people
        for person in dict.fromkeys([*assigning.known_people(project), project.person]):
            if person:
                self._add_person(person, person in earlier)
        for box in (self.count, self.copies, self.overlap):
            box.valueChanged.connect(self._show_outcome)
        self.source.activated.connect(self._show_source)
        self._show_source()
        self.name.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a name adds the person, and never assigns."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.focusWidget() is self.name:
            self._add_typed()
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        def done(result: assigning.Assignment) -> None:
            self._workspace.changed.emit()
            self._workspace.said.emit(tr("Assigned in “{name}”.").format(name=result.round))
            self.done(self.DialogCode.Accepted)

        if self.name.text().strip():  # They must see what this person gets before it is saved.
            self._add_typed()
            return
        ids = [document.id for document in self._pools[self.source.currentIndex()]]
        project, round = self._workspace.project, self.round.currentText()
        self.action_button.setEnabled(False)
        work = partial(
            assigning.assign, project, self._plan(), round, ids, (), practice=self._practice
        )
        run_task(self, tr("Assigning…"), work, done, self._refused)

    def _list_pools(
        self, documents: list[Document], decided: set[str], chosen: bool
    ) -> list[list[Document]]:
        project = self._workspace.project
        titled: list[tuple[str, set[str] | None]] = [(tr("The chosen documents"), None)]
        if not chosen:
            titled = [(tr("Those in no round yet"), set(assigning.unassigned(project)))]
            for name in rounds(project):
                title = tr("Those of “{name}”, once more").format(name=name)
                titled.append((title, set(round_ids(project, name))))
        titled.append((tr("Practice on your own answers and decisions"), decided))
        pools = [[d for d in documents if ids is None or d.id in ids] for _, ids in titled]
        for (title, _), pool in zip(titled, pools, strict=True):
            self.source.addItem(f"{title} ({len(pool)})")
        return pools

    @property
    def _practice(self) -> bool:
        return self.source.currentIndex() == self.source.count() - 1

    def _show_source(self) -> None:
        project, typed = self._workspace.project, self.round.currentText()
        own = typed and self.round.findText(typed) < 0
        known = rounds(project, practice=True).items()
        self.round.clear()
        self.round.addItem(assigning.next_round_name(project, self._practice))
        self.round.addItems([n for n, r in known if not r.closed and r.practice == self._practice])
        if own:
            self.round.setCurrentText(typed)
        self._show_outcome()

    def _plan(self) -> Plan:
        people = [name for name, box in self.people.items() if box.isChecked()]
        speaks = {
            name: [tag for tag in self._languages if self.languages[name, tag].isChecked()]
            for name in people
        }
        copies, overlap = min(self.copies.value(), len(people)), self.overlap.value() / 100
        if self._practice:
            copies, overlap = len(people), 1
        return Plan(people, copies, overlap, self.count.value() or None, speaks)

    def _show_outcome(self) -> None:
        plan, pool = self._plan(), self._pools[self.source.currentIndex()]
        self.copies.setEnabled(not self._practice)
        self.overlap.setEnabled(self.copies.value() > 1 and not self._practice)
        self.action_button.setEnabled(False)
        for (name, _), box in self.languages.items():
            box.setEnabled(name in plan.people)
        for share in self.shares.values():
            share.clear()
        self._preview.cancel()
        if self._practice and not pool:
            self.remark.setText(
                tr("Annotate a few documents yourself first, or adjudicate a round.")
            )
        elif not pool:
            self.remark.setText(tr("There are no such documents."))
        elif not plan.people:
            self.remark.setText(tr("Add or tick the people who will annotate."))
        else:
            done = partial(self._show_hands, plan, pool)
            self._preview.run(lambda _: deal(pool, plan), done, self._refused)

    def _show_hands(
        self, plan: Plan, pool: list[Document], hands: dict[str, list[Document]]
    ) -> None:
        for name, hand in hands.items():
            text = tr("Documents: {documents} · sentences: {sentences}")
            sentences = sum(len(document.sentences) for document in hand)
            self.shares[name].setText(text.format(documents=len(hand), sentences=sentences))
        remarks, duties = [], self._workspace.project.roster.duties
        if self._practice:
            remarks.append(tr("They see your decision after each answer. Nothing of it counts."))
        elif told := assigning.practised(self._workspace.project, hands):
            text = tr("{names}: practice has shown the answers on some of these documents.")
            remarks.append(f"{text.format(names=', '.join(told))} {tr('That raises agreement.')}")
        elif assigning.newcomers(self._workspace.project, hands, self._decided):
            remarks.append(
                tr(
                    "You have decided on some of these documents, and a further person's answers "
                    "reopen that. To try someone out, choose practice under “Documents”."
                )
            )
        elif any(d.id in duties(name) for name, hand in hands.items() for d in hand):
            remarks.append(tr("Who had a document before starts it blank. Both answers are kept."))
        if plan.copies < self.copies.value() and not self._practice:
            text = tr("With so few people, each document goes to only {count}.")
            remarks.append(text.format(count=plan.copies))
        for tag, readers in () if self._practice else assigning.short_languages(pool, plan).items():
            text = tr("Too few people for {language}: {count}.")
            remarks.append(text.format(language=language_title(tag), count=readers))
        self.remark.setText(" ".join(remarks))
        self.action_button.setEnabled(any(hands.values()))

    def _refused(self, error: UserError | OSError) -> None:
        self.remark.setText(explain(error))
        self.action_button.setEnabled(True)

    def _add_typed(self) -> None:
        for typed in filter(None, map(str.strip, self.name.text().replace("，", ",").split(","))):
            name = self._workspace.project.spelling(typed)
            name = spelled_among(name, self.people) or name
            if name not in self.people:
                self._add_person(name, True)
            self.people[name].setChecked(True)
        self.name.clear()
        self._show_outcome()

    def _add_person(self, name: str, ticked: bool) -> None:
        row = self._grid.rowCount()
        self.people[name], self.shares[name] = self._box(name, name, ticked), label(role="hint")
        self._grid.addWidget(self.people[name], row, 0)
        self._grid.addWidget(self.shares[name], row, 1)
        for number, tag in enumerate(self._languages):
            title = language_title(tag)
            box = self.languages[name, tag] = self._box(title, f"{name}: {title}", True)
            line, column = divmod(number, _LANGUAGES_A_LINE)
            self._grid.addWidget(box, row + line, 2 + column)
            box.setVisible(len(self._languages) > 1)

    def _box(self, text: str, meaning: str, ticked: bool) -> QCheckBox:
        box = named(QCheckBox(caption(text[:40]), self), meaning)
        box.setChecked(ticked)
        box.toggled.connect(self._show_outcome)
        return box

    def _arrange(self) -> None:
        for title, control in (
            (tr("Round"), self.round),
            (tr("Documents"), self.source),
            (tr("How many of them"), self.count),
            (tr("People for each document"), self.copies),
            (tr("Share that gets several people"), self.overlap),
        ):
            self.ask(named(control, title))
        sheet, scroll, adding = QWidget(), QScrollArea(widgetResizable=True), QHBoxLayout()
        rows = QVBoxLayout(sheet)
        rows.addLayout(self._grid)
        rows.addStretch()
        self._grid.setColumnStretch(1, 1)
        self._grid.setHorizontalSpacing(14)
        scroll.setWidget(sheet)
        adding.addWidget(self.name)
        adding.addWidget(self.add)
        self.body.addWidget(label(tr("People and the languages they read"), "heading"))
        self.body.addLayout(adding)
        self.body.addWidget(scroll, 1)
        self.body.addWidget(self.remark)
        self.resize(460 + 120 * min(len(self._languages), 5), 480)

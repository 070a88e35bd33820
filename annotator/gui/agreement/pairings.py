"""One sentence's aligned answers, where a person confirms or overrules a pairing."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QHeaderView, QPushButton, QVBoxLayout

from annotator.agreement.alignment import Aligner, Cluster, marked_words
from annotator.agreement.mentions import name_of
from annotator.agreement.units import Unit
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.tables import RowTable
from annotator.gui.widgets.text import label, tr
from annotator.jobs.team.pairings import decide_pairing, declare_synonyms, project_aligner
from annotator.jobs.team.rounds import closed_in, rounds
from annotator.model.document import PARTS, Holder, Opinion, clipped
from annotator.model.fields import Level
from annotator.model.scheme import Scheme
from annotator.reports.agreement.wording import Wording
from annotator.reports.answers import part_title
from annotator.reports.judgements import field_title, opinion_text, value_text, word_text

_MOST_CHARACTERS = 400


class Line(NamedTuple):
    kind: str
    answers: dict[str, str]
    names: tuple[str, ...] = ()
    differences: str = ""


class PairingsView(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._workspace, self._aligner = workspace, Aligner()
        self._words = Wording(tr)
        self.unit: Unit | None = None
        self._closed: dict[str, str] = {}
        self.frozen = label(
            tr(
                "This sentence's round is closed. It is shown with today's pairings, which change "
                "its figures only if you tick “Later pairings”."
            ),
            "hint",
            wrap=True,
        )
        self._sentence, self.status = label("", "heading", wrap=True), label("", "hint", wrap=True)
        self._sentence.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.context = QPushButton(tr("Open in context"))
        self.table: RowTable[Line] = RowTable(tr("The answers side by side"), [])
        self.table.setSortingEnabled(False)
        self.table.setMinimumHeight(4 * self.fontMetrics().height())
        self.table.setSelectionMode(RowTable.SelectionMode.SingleSelection)
        self.table.selectionModel().selectionChanged.connect(lambda *_: self._offer_selected())
        self.one, self.other = self._name_box(tr("First name")), self._name_box(tr("Second name"))
        self.same = self._button(tr("Same here"), lambda: self._decide(True))
        self.apart = self._button(tr("Not the same here"), lambda: self._decide(False))
        self.synonyms = self._button(tr("Synonyms everywhere"), self._declare)
        self.take_back = self._button(tr("Take back"), lambda: self._decide(None))
        top, actions = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self._sentence, 1)
        top.addWidget(self.context, 0, Qt.AlignmentFlag.AlignTop)
        actions.addWidget(self.one, 1)
        actions.addWidget(self.other, 1)
        for button in (self.same, self.apart, self.synonyms, self.take_back):
            actions.addWidget(button)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self.table, 1)
        layout.addLayout(actions)
        layout.addWidget(self.status)
        layout.addWidget(self.frozen)

    def refresh(self) -> None:
        """Align again by the project's decisions as they are now."""
        self._aligner = project_aligner(self._workspace.project)
        self._closed = closed_in(rounds(self._workspace.project))
        if self.unit:
            chosen = self._names()
            self.show_unit(self.unit)
            self._offer(chosen)

    def show_unit(self, unit: Unit) -> None:
        self.unit = unit
        self.frozen.setVisible(unit.document.id in self._closed)
        self._sentence.setText(clipped(" ".join(unit.text.split()), _MOST_CHARACTERS))
        lines = list(self._lines(unit))
        layers = [(name, _answer_of(name)) for name in unit.judgements]
        slot = tr("Slot"), attrgetter("kind")
        self.table.show_rows(lines, [slot, (tr("Differs in"), attrgetter("differences")), *layers])
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column in (0, 1):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)
        names = list(dict.fromkeys(name for line in lines for name in line.names))
        for box in (self.one, self.other):
            box.clear()
            box.addItems(names)
        self._offer(tuple(names))
        self.table.selectRow(next((n for n, line in enumerate(lines) if len(line.names) > 1), 0))

    def _lines(self, unit: Unit) -> Iterator[Line]:
        scheme, given, text = self._workspace.project.scheme, unit.judgements, unit.document.text
        level: Level = "document" if unit.whole else "sentence"
        for field in dict.fromkeys(f for j in given.values() for f in j.labels()):
            values = {
                n: value_text(scheme, level, field, j.label(field), tr) for n, j in given.items()
            }
            yield Line(tr(field_title(scheme, level, field)), values)

        def told(item: Opinion | Holder) -> str:
            return item.name if isinstance(item, Holder) else opinion_text(scheme, item, text, tr)

        clusters: list[Cluster[Any]] = [*self._aligner.opinions(unit), *self._aligner.holders(unit)]
        for cluster in clusters:
            answers = {layer: told(item) for layer, item in cluster.members.items()}
            written = set(map(name_of, cluster.members.values()))
            moved = cluster.match == "different" and len(written) == 1
            kind = tr("at another place") if moved else self._words.outcome(cluster.match)
            alike = len(cluster.groups) == 1
            differing = self._aligner.differences(unit, cluster.members) if alike else []
            titles = ", ".join(_title(scheme, id) for id in differing)
            yield Line(kind, answers, tuple(sorted(written - {""})), titles)
        if words := marked_words(unit):
            marked = {
                layer: ", ".join(word_text(scheme, word, text, tr) for word in sorted(own))
                for layer, own in words.items()
            }
            yield Line(tr("Marked words"), marked)
        if notes := {layer: j.note for layer, j in given.items() if j.note}:
            yield Line(tr("Note"), notes)

    def _offer_selected(self) -> None:
        for line in self.table.selected():
            self._offer(line.names)

    def _offer(self, names: tuple[str, ...]) -> None:
        for box, name in zip((self.one, self.other), names, strict=False):
            box.setCurrentText(name)
        if self.one.currentIndex() == self.other.currentIndex() and self.other.count() > 1:
            self.other.setCurrentIndex(0 if self.one.currentIndex() else 1)
        self._show_status()

    def _show_status(self) -> None:
        one, other = self._names()
        decision = self._aligner.decision(self.unit, one, other) if self.unit else None
        for widget in (self.one, self.other, self.same, self.apart, self.take_back, self.status):
            widget.setVisible(self.one.count() > 1)
        for button in (self.same, self.apart, self.synonyms):
            button.setEnabled(one != other)
        self.synonyms.setVisible(self.one.count() > 1 and self._workspace.project.scheme.opinions)
        self.take_back.setEnabled(decision is not None)
        if one == other:
            self.status.setText(tr("A pairing can be decided where two names differ."))
        elif decision is None:
            self.status.setText(tr("Do these two names stand for the same thing?"))
        elif decision.same:
            self.status.setText(tr("Decided: they are the same in this sentence."))
        else:
            self.status.setText(tr("Decided: they are not the same in this sentence."))

    def _names(self) -> tuple[str, str]:
        return self.one.currentText(), self.other.currentText()

    def _decide(self, same: bool | None) -> None:
        if self.unit:
            decide_pairing(self._workspace.project, self.unit, *self._names(), same)

    def _declare(self) -> None:
        declare_synonyms(self._workspace.project, *self._names())
        self._decide(None)
        self._workspace.said.emit(tr("Synonyms saved. The Features page can part them again."))

    def _name_box(self, name: str) -> QComboBox:
        box = QComboBox(minimumContentsLength=10)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setAccessibleName(name)
        box.activated.connect(lambda _: self._show_status())
        return box

    def _button(self, title: str, change: Callable[[], None]) -> QPushButton:
        def save() -> None:
            with messages.warning_of_failure(self):
                change()
            self._workspace.changed.emit()

        button = QPushButton(title)
        button.clicked.connect(save)
        return button


def _title(scheme: Scheme, id: str) -> str:
    return part_title(scheme, id, tr) if id in PARTS else tr(field_title(scheme, "opinion", id))


def _answer_of(layer: str) -> Callable[[Line], str]:
    return lambda line: line.answers.get(layer, "—")

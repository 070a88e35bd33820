from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from annotator.base.errors import explain
from annotator.gui.shell.workspace import Page, Workspace
from annotator.gui.widgets.parts import bar, button, card, column, padded, row, scrolling
from annotator.gui.widgets.tasks import LatestTask
from annotator.gui.widgets.text import label, later, tr
from annotator.jobs.measuring.overview import Overview, Step, overview_of


class _Advice(NamedTuple):
    title: str
    text: str
    commands: str
    """The first is the one to press."""


_STEPS: dict[Step, _Advice] = {
    "import": _Advice(
        later("Add documents"),
        later("Import a spreadsheet, a folder of texts, or a corpus that is annotated already."),
        "import scheme",
    ),
    "scheme": _Advice(
        later("Check the scheme, and try it"),
        later(
            "Choose what is asked, write your guidelines, and annotate a few sentences yourself. "
            "Then go on alone, or give a small first round to your team."
        ),
        "scheme guidelines annotate assign",
    ),
    "conflicts": _Advice(
        later("Choose between two versions"),
        later("Someone changed the same sentence in two places. Both versions are kept."),
        "team",
    ),
    "reply": _Advice(
        later("Answer your annotators"),
        later(
            "They have asked about some sentences. If they work with packages, your replies "
            "reach them in the next ones that you write."
        ),
        "inbox guidelines",
    ),
    "send": _Advice(
        later("Send out the work, and wait for it"),
        later(
            "Give each person their package, and merge the one that they send back. In a shared "
            "folder, they just open the project."
        ),
        "write-packages merge-packages",
    ),
    "collect": _Advice(
        later("Collect the work"),
        later("Merge the packages as they come back. Work in a shared folder arrives by itself."),
        "merge-packages write-packages team",
    ),
    "close": _Advice(
        later("Close the round"),
        later("Everyone has finished. Closing it on the Team page freezes its agreement figures."),
        "team agreement",
    ),
    "adjudicate": _Advice(
        later("Settle the disagreements"),
        later("See where people differ, decide those sentences, and sharpen the guidelines."),
        "adjudication agreement guidelines",
    ),
    "assign": _Advice(
        later("Have the rest annotated"),
        later("Some documents are neither annotated nor assigned."),
        "annotate assign export",
    ),
    "complete": _Advice(
        later("Complete the decisions"),
        later(
            "Some judged sentences are not in the adjudicated layer yet, so a training set would "
            "lack them. The Adjudication page fills in what all agree on, and “Take single "
            "answers” adds what only one person judged."
        ),
        "adjudication export",
    ),
    "export": _Advice(
        later("Export the corpus"),
        later("Nothing is left to assign or to decide."),
        "export statistics lexicons",
    ),
}
_CAPTIONS = {
    "import": later("Import…"),
    "scheme": later("Scheme…"),
    "annotate": later("Annotate"),
    "assign": later("Assign documents…"),
    "team": later("Team"),
    "inbox": later("Questions and replies"),
    "write-packages": later("Write packages…"),
    "merge-packages": later("Merge packages…"),
    "agreement": later("Agreement"),
    "adjudication": later("Adjudication"),
    "guidelines": later("Guidelines"),
    "export": later("Export…"),
    "statistics": later("Statistics"),
    "lexicons": later("Lexicons"),
}
_MOST_PEOPLE = 12


class OverviewPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = LatestTask(self)
        self.step: Step | None = None
        self.buttons: dict[str, QPushButton] = {}
        self._area = scrolling(QWidget())
        self.setLayout(column(self._area))
        self._put(label(tr("Counting…"), "hint"))

    def refresh(self) -> None:
        work = partial(overview_of, self.workspace.project)
        self._task.run(work, self._show, lambda e: self._put(label(explain(e), "warning", True)))

    def _show(self, state: Overview) -> None:
        figures = {
            tr("Documents"): state.documents,
            tr("Annotated documents"): state.annotated,
            tr("Sentences to decide"): state.to_decide,
            tr("Sentences decided"): state.decided,
        }
        cards = row()
        for title, count in figures.items():
            shown = card(label(f"{count:n}", "figure"), label(title, "hint", True), None, gap=0)
            cards.addWidget(shown, 1)
        self._put(self._next_step(state), padded(cards, 0), self._people(state))

    def _next_step(self, state: Overview) -> QWidget:
        self.step = state.next_step
        advice, perform = _STEPS[self.step], self.workspace.command_requested.emit
        self.buttons = {
            id: button(tr(_CAPTIONS[id]), partial(perform, id), role="" if place else "primary")
            for place, id in enumerate(advice.commands.split())
        }
        words = column(
            label(tr("Next step"), "caption"),
            label(tr(advice.title), "heading"),
            label(tr(advice.text), wrap=True),
            gap=2,
        )
        return card(words, row(*self.buttons.values(), None))

    def _people(self, state: Overview) -> QWidget:
        loads = state.under_way or state.loads
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(2, 1)
        for line, load in enumerate(loads[-_MOST_PEOPLE:]):
            done = tr("{done} of {count} documents").format(
                done=load.finished, count=load.documents
            )
            cells = (
                label(load.person[:30], "strong"),
                label((load.round or "")[:30], "hint"),
                bar(load.person, load.judged, load.sentences),
                label(done, "hint"),
            )
            for place, cell in enumerate(cells):
                grid.addWidget(cell, line, place)
        if not loads:
            grid.addWidget(label(tr("Each person's progress will appear here."), "hint"), 0, 0)
        show_all = partial(self.workspace.page_requested.emit, "team")
        heading = row(
            label(tr("Progress"), "heading"), None, button(tr("Team"), show_all, "users", "quiet")
        )
        return card(heading, grid)

    def _put(self, *cards: QWidget) -> None:
        project = self.workspace.project
        name = label(project.root.name, "title", wrap=True)
        heading = column(name, label(tr(project.scheme.name), "hint", wrap=True), gap=0)
        # A button of the old content may be why the page is refreshed.
        self._area.takeWidget().deleteLater()
        self._area.setWidget(padded(column(heading, *cards, None)))

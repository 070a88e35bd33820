"""Choosing a new project's scheme, by an example of each."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from annotator.gui.scheme.example import ExamplePicture, example_answers
from annotator.gui.widgets import messages
from annotator.gui.widgets.choices import Choice
from annotator.gui.widgets.parts import button, card, column, row
from annotator.gui.widgets.text import label, later, tr
from annotator.jobs.curation.schemes import awaits_categories
from annotator.model.fields import Label
from annotator.model.scheme import Scheme
from annotator.store.xml.schemes import builtin_scheme, builtin_scheme_names, named_scheme

_ABOUT = {
    "reviews": later("Product features and their ratings, after Schulz et al. (2010)."),
    "news": later("A judgement of each sentence, after Wu and Oard (2007)."),
    "triplets": later("Each feature is linked to the words that judge it, as in ASTE."),
    "quads": later("Triplets with a category from your own list, as in ASQP and ACOS."),
    "dimensional": later("Two scales in place of a polarity, as in DimABSA."),
    "structured": later("Who holds which opinion of what, as in SemEval-2022."),
}


def scheme_filter() -> str:
    return f"{tr('Schemes')} (*.xml)"


class SchemeOffer(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Scheme"))
        self._schemes = {
            name: _illustrated(builtin_scheme(name)) for name in builtin_scheme_names()
        }
        self._suggested = builtin_scheme("reviews")
        self.choice, self.picture = Choice(tr("Scheme")), ExamplePicture()
        self._about = label(role="caption", wrap=True)
        self.file_button = button(tr("From a file…"), self._ask_for_file)
        top = row(self.choice, self.file_button)
        top.setStretch(0, 1)
        self.setLayout(column(top, card(self.picture, self._about, gap=4), gap=6))
        self.setFocusProxy(self.choice)
        self._offer()
        self.choice.currentIndexChanged.connect(self._chosen)

    @property
    def value(self) -> str | None:
        """A built-in scheme's name, a file's path, or None for what the files suggest."""
        chosen: str | None = self.choice.value
        return chosen

    def choose(self, value: str | None) -> None:
        if value and value not in self._schemes:
            self._schemes[value] = named_scheme(value)
            self._offer()
        self.choice.choose(value)

    def suggest(self, scheme: Scheme) -> None:
        self._suggested = scheme
        self._offer()

    def _offer(self) -> None:
        fitting = tr("As the files suggest: {scheme}").format(scheme=tr(self._suggested.name))
        options: dict[str | None, str] = {None: fitting}
        for name, scheme in self._schemes.items():
            given = [value for _, value in example_answers(scheme)[:5]]
            title = tr(scheme.name) if name in _ABOUT else Path(name).name
            options[name] = f"{title}: {' · '.join(given)}"
        self.choice.offer(options)
        self._show()

    def _show(self) -> None:
        scheme = self._schemes[self.value] if self.value else _illustrated(self._suggested)
        self.picture.show_scheme(scheme)
        self._about.setText(tr(_ABOUT.get(self.value or scheme.id, scheme.name)))

    def _chosen(self) -> None:
        self._show()
        self.changed.emit()

    def _ask_for_file(self) -> None:
        if file := QFileDialog.getOpenFileName(self, tr("Scheme"), "", scheme_filter())[0]:
            with messages.warning_of_failure(self):
                self.choose(file)


def _illustrated(scheme: Scheme) -> Scheme:
    """A project's categories come later, so the example is lent one."""
    if awaits_categories(scheme):
        return scheme.with_label("category", Label("FOOD#QUALITY"))
    return scheme

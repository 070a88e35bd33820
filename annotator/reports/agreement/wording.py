"""What the agreement report calls things, and how a figure becomes a cell."""

from typing import NamedTuple

from annotator.agreement.bootstrap import Figure
from annotator.agreement.figures import Evidence, Figures
from annotator.agreement.variables import Variable
from annotator.reports.model import Cell, Translate


class Behind(NamedTuple):
    """The link of every figure in the report."""

    title: str
    evidence: Evidence


class Wording:
    def __init__(self, translate: Translate) -> None:
        self.translate = translate
        self._labels = {
            "features": translate("Features"),
            "holders": translate("Holders"),
            "polarity": translate("Polarity"),
            "strength": translate("Strength"),
            "has_opinion": translate("Has an opinion"),
            "opinionated": translate("Opinionated"),
            "relevant": translate("Relevant"),
            "opinion:category": translate("Category"),
        }
        self._values = {
            "positive": translate("positive"),
            "negative": translate("negative"),
            "neutral": translate("neutral"),
            "yes": translate("yes"),
            "no": translate("no"),
        }
        self._languages = {
            "en": translate("English"),
            "de": translate("German"),
            "es": translate("Spanish"),
            "zh-Hans": translate("Chinese (Simplified)"),
            "zh-Hant": translate("Chinese (Traditional)"),
        }
        self.outcomes = {
            "exact": translate("exact"),
            "content": translate("same content"),
            "different": translate("different"),
            "only_one": translate("only one"),
            "same": translate("same"),
            **{f"apart_{n}": translate("{steps} apart").format(steps=n) for n in (1, 2, 3)},
        }
        self.measures = {
            "observed": translate("Observed"),
            "kappa": translate("Cohen's kappa"),
            "fleiss": translate("Fleiss' kappa"),
            "alpha": translate("Krippendorff's alpha"),
            "ac1": translate("Gwet's AC1"),
        }

    def subject(self, id: str) -> str:
        """For `features`, `holders` or a main label."""
        return self._labels[id]

    def label(self, variable: Variable) -> str:
        if variable.id.startswith("flag:"):
            return self.translate("Flag {name}").format(name=variable.title)
        return self._labels.get(variable.id, variable.title)

    def value(self, name: str) -> str:
        return self._values.get(name, name)

    def language(self, code: str) -> str:
        return self._languages.get(code, code)

    def cell(self, figure: Figure, link: Behind, share: bool = False, with_n: bool = False) -> Cell:
        translate = self.translate
        if figure.value is not None:
            return Cell(figure.value, link, share, figure.interval, figure.n if with_n else None)
        reason = translate("no variation") if figure.n else translate("nothing to compare")
        return Cell(translate("undefined"), link if figure.n else None, note=reason)


def behind(evidence: Evidence, *titles: str) -> Behind:
    return Behind(" · ".join(filter(None, titles)), evidence)


def count(evidence: Evidence, *titles: str) -> Cell:
    """The number of items, leading to their sentences."""
    number = len(evidence.places)
    return Cell(number, behind(evidence, *titles) if number else None)


def pair_name(figures: Figures) -> str:
    return " / ".join(figures.layers)

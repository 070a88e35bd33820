"""Every figure of agreement for one set of sentences: a corpus, a language, a product or a pair."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from annotator.agreement.alignment import MATCHES
from annotator.agreement.bootstrap import Bootstrap, Figure, Floats, Ints, Mask, figure, ratio
from annotator.agreement.coefficients import Coefficients
from annotator.agreement.comparison import NOT_GIVEN, Coding, Comparison, outcome_names
from annotator.agreement.units import Unit
from annotator.agreement.variables import Variable


@dataclass(frozen=True, eq=False)
class Evidence:
    """The sentences behind a figure."""

    units: Sequence[Unit]
    places: Ints
    layers: Sequence[str]
    differs: Mask | None = None
    """For each place, whether the annotators differ there in what the figure measures."""

    @classmethod
    def of(
        cls, units: Sequence[Unit], layers: Sequence[str], places: Sequence[int] | None = None
    ) -> Self:
        return cls(
            units, np.array(range(len(units)) if places is None else places, np.intp), layers
        )

    def sentences(self, differing: bool = False) -> list[Unit]:
        places = self.places[self.differs] if differing else self.places
        return [self.units[place] for place in _distinct(places).tolist()]


@dataclass(frozen=True)
class Outcomes:
    """How the slots, or the sentences, of all pairs of layers turned out."""

    counts: dict[str, int]
    left_out: int
    """Where a layer did not give what is compared."""
    shares: dict[str, Figure]
    paired_shares: dict[str, Figure]
    """Without what only one annotator found."""
    scores: dict[str, Figure]
    """For features and holders: `same` (exact or content), `f1` and `exact_f1`."""
    evidence: Evidence
    codes: Ints

    @property
    def compared(self) -> int:
        return sum(self.counts.values()) - self.counts.get("only_one", 0)

    def behind(self, outcome: str) -> Evidence:
        kept = self.codes == list(self.counts).index(outcome)
        return replace(self.evidence, places=self.evidence.places[kept], differs=None)

    def paired_evidence(self) -> Evidence:
        kept = self.codes < len(self.paired_shares)
        return replace(
            self.evidence, places=self.evidence.places[kept], differs=self.codes[kept] > 0
        )


@dataclass(frozen=True)
class LabelFigures:
    variable: Variable
    n: int
    left_out: int
    """Items on which fewer than two annotators gave this label."""
    measures: dict[str, Figure]
    evidence: Evidence
    paired: Coding
    """Each pair's codes, where both gave one."""

    def confusion(self) -> list[list[int]]:
        """The rows are the values of the layer whose name sorts first."""
        width, codes = len(self.variable.choices), self.paired.codes
        counts = np.bincount(codes[:, 0] * width + codes[:, 1], minlength=width**2)
        return list(counts.reshape(width, width).tolist())

    def behind(self, row: int, column: int) -> Evidence:
        kept = (self.paired.codes[:, 0] == row) & (self.paired.codes[:, 1] == column)
        return Evidence(self.evidence.units, self.paired.sentences[kept], self.evidence.layers)


class Figures:
    def __init__(
        self,
        comparison: Comparison,
        bootstrap: Callable[[int], Bootstrap],
        within: Mask | None = None,
        pair: int | None = None,
        brief: bool = False,
    ) -> None:
        """For the sentences `within`, or for one pair. `brief` keeps to the main labels."""
        self._comparison, self._within, self._pair = comparison, within, pair
        self.layers = comparison.layers if pair is None else comparison.pairs[pair]
        places = _distinct(self._kept(comparison.shared).sentences)
        self._documents = _distinct(comparison.documents[places])
        self.sentences, self.documents = len(places), len(self._documents)
        self.evidence = self._evidence(places)
        resampling = bootstrap(self.documents)
        names = {v.id: outcome_names(v) for v in comparison.variables if v.main}
        self.outcomes = {
            name: self._outcomes(resampling, self._kept(coding), names.get(name, MATCHES))
            for name, coding in comparison.outcomes.items()
        }
        """For `features`, `holders` and the main labels."""
        self.labels = {
            variable.id: self._label(resampling, variable)
            for variable in comparison.variables
            if variable.main or not brief
        }

    def _outcomes(self, bootstrap: Bootstrap, coding: Coding, names: Sequence[str]) -> Outcomes:
        given = coding.codes != NOT_GIVEN
        sentences, codes = coding.sentences[given], coding.codes[given]
        (totals,) = bootstrap.totals(bootstrap.tally(self._numbers(sentences), codes, len(names)))
        sums = dict(zip(names, totals.T, strict=True))
        everything = totals.sum(axis=1)
        paired = everything - sums.get("only_one", 0)

        def share(part: Floats, whole: Floats) -> Figure:
            return figure(ratio(part, whole), round(whole[0]))

        scores = {}
        if names is MATCHES:
            same = sums["exact"] + sums["content"]
            scores["same"] = share(same, everything)
            for name, found in (("f1", same), ("exact_f1", sums["exact"])):
                scores[name] = figure(ratio(2 * found, everything + paired), len(codes))
        return Outcomes(
            {name: round(part[0]) for name, part in sums.items()},
            len(given) - len(codes),
            {name: share(part, everything) for name, part in sums.items()},
            {name: share(part, paired) for name, part in sums.items() if name != "only_one"},
            scores,
            self._evidence(sentences, codes > (1 if scores else 0)),
            codes,
        )

    def _label(self, bootstrap: Bootstrap, variable: Variable) -> LabelFigures:
        paired = self._kept(self._comparison.paired[variable.id])
        two = len(self.layers) <= 2
        coding = paired if two else self._kept(self._comparison.together[variable.id])
        items = len(coding.codes)
        paired = _comparable(paired)
        coding = paired if two else _comparable(coding)
        documents, codes = self._numbers(coding.sentences), coding.codes
        if variable.scale == "text":
            codes = _local(codes)
        width = codes.shape[1] if variable.scale == "text" else len(variable.choices)
        coefficients = Coefficients(bootstrap, documents, codes, width, variable.scale == "ordinal")
        differs = ((codes != NOT_GIVEN) & (codes != codes.max(axis=1)[:, None])).any(axis=1)
        return LabelFigures(
            variable,
            coefficients.n,
            items - coefficients.n,
            {
                name: figure(measure(), coefficients.n)
                for name, measure in _measures(coefficients, variable, two).items()
            },
            self._evidence(coding.sentences, differs),
            paired,
        )

    def _kept(self, coding: Coding) -> Coding:
        if self._pair is not None:
            return _rows(coding, coding.pairs == self._pair)
        return coding if self._within is None else _rows(coding, self._within[coding.sentences])

    def _numbers(self, sentences: Ints) -> Ints:
        return np.searchsorted(self._documents, self._comparison.documents[sentences])

    def _evidence(self, places: Ints, differs: Mask | None = None) -> Evidence:
        return Evidence(self._comparison.units, places, self.layers, differs)


def _measures(of: Coefficients, variable: Variable, two: bool) -> dict[str, Callable[[], Floats]]:
    measures: dict[str, Callable[[], Floats]] = {"observed": of.observed}
    if variable.scale == "text":  # Free text has no categories for chance to choose from.
        return measures
    ordinal = variable.scale == "ordinal"
    if two:
        measures["kappa"] = of.weighted_cohen if ordinal else of.cohen
    measures["fleiss"] = of.fleiss
    measures["alpha"] = of.ordinal_alpha if ordinal else of.alpha
    if ordinal:
        measures["interval_alpha"] = of.interval_alpha
    if variable.scale == "boolean":
        measures["ac1"] = of.gwet
    return measures


def _distinct(numbers: Ints) -> Ints:
    return np.flatnonzero(np.bincount(numbers))


def _rows(coding: Coding, kept: Mask) -> Coding:
    places = np.flatnonzero(kept)
    return Coding(coding.sentences[places], coding.pairs[places], coding.codes[places])


def _comparable(coding: Coding) -> Coding:
    return _rows(coding, (coding.codes != NOT_GIVEN).sum(axis=1) >= 2)


def _local(codes: Ints) -> Ints:
    """Number each row's texts by the first column that has them, which keeps the codes small."""
    first = (codes[:, :, None] == codes[:, None, :]).argmax(axis=2)
    return np.where(codes == NOT_GIVEN, NOT_GIVEN, first)

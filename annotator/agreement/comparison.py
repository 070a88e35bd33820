"""Aligned layers turned into arrays of codes, which any subset of sentences is then read from."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from annotator.agreement.alignment import MATCHES, Aligner, Cluster
from annotator.agreement.bootstrap import Ints
from annotator.agreement.units import Unit
from annotator.agreement.variables import Variable, variables
from annotator.model import Judgement
from annotator.progress import Progress, silent, tracked
from annotator.scheme import Scheme

DIFFERENT, ONLY_ONE = MATCHES.index("different"), MATCHES.index("only_one")
NOT_GIVEN = -1


class Coding(NamedTuple):
    """A row for each item: a sentence, or a slot in one."""

    sentences: Ints
    """Places in `Comparison.units`."""
    pairs: Ints
    """Places in `Comparison.pairs`; unused where a row holds all layers."""
    codes: Ints
    """A column for each annotator, with `NOT_GIVEN` for a gap. Outcomes have one column."""


class Rows:
    """Items as they are collected: the things that the annotators gave, side by side."""

    def __init__(self) -> None:
        self.found: list[tuple[int, int, int, Sequence[Any]]] = []
        """The sentence, the pair, the place in `MATCHES` and the things."""

    def places(self) -> Ints:
        return np.array([[row[n] for row in self.found] for n in range(3)], np.intp)

    def columns(self) -> list[list[Any]]:
        things = [row[3] for row in self.found]
        width = max(map(len, things), default=2)
        return [
            [each[n] if n < len(each) else None for each in things] for n in range(max(width, 2))
        ]


class Comparison:
    """Each pair of layers is aligned on its own, and all of them together for alpha and Fleiss."""

    def __init__(
        self,
        units: Sequence[Unit],
        layers: Sequence[str],
        scheme: Scheme,
        aligner: Aligner,
        progress: Progress = silent,
    ) -> None:
        self.units, self.layers = units, sorted(layers)
        self.pairs = list(combinations(self.layers, 2))
        self.variables = variables(scheme)
        # Numbered by id, so that the resamples do not depend on the order of import.
        numbers = {id: n for n, id in enumerate(sorted({unit.document.id for unit in units}))}
        self.documents = np.array([numbers[unit.document.id] for unit in units], np.intp)
        self.paired: dict[str, Coding] = {}
        """By variable: two layers' codes for a sentence, or for a feature that both found."""
        self.together: dict[str, Coding] = {}
        """By variable: all layers' codes."""
        self.outcomes: dict[str, Coding] = {}
        """`features` and `holders`: a place in `MATCHES`. A variable: see `_outcomes`."""
        self.groups = Rows()
        """The opinions on each feature of each sentence."""
        rows = self._collect(aligner, progress)
        self.shared = Coding(*rows["sentence"].places())
        """A row for each sentence of each pair."""
        for name, wanted in (("features", scheme.opinions), ("holders", scheme.holders)):
            if wanted:
                self.outcomes[name] = Coding(*rows[name].places())
        everyone = Rows()
        if len(self.pairs) > 1:
            everyone.found = [(n, 0, 0, [*u.judgements.values()]) for n, u in enumerate(units)]
        self._encode("sentence", rows["sentence"], everyone)
        self._encode("opinion", rows["features"], self.groups)

    def _collect(self, aligner: Aligner, progress: Progress) -> dict[str, Rows]:
        rows = {name: Rows() for name in ("sentence", "features", "holders")}
        numbers = {pair: number for number, pair in enumerate(self.pairs)}
        sentences = rows["sentence"].found
        for place, unit in enumerate(tracked(self.units, progress)):
            judgements = unit.judgements
            clusters = aligner.opinions(unit)
            for cluster in clusters:
                self.groups.found += [(place, 0, 0, [*group.values()]) for group in cluster.groups]
            for pair in combinations(judgements, 2):
                one, other, number = judgements[pair[0]], judgements[pair[1]], numbers[pair]
                sentences.append((place, number, 0, (one, other)))
                between = unit if len(judgements) == 2 else unit.among(pair)
                if one.opinions is None or other.opinions is None:
                    if one.opinions or other.opinions:
                        rows["features"].found.append((place, number, NOT_GIVEN, ()))
                elif clusters:
                    slots = clusters if between is unit else aligner.opinions(between)
                    rows["features"].found += _slots(place, number, pair, slots)
                if not (one.holders or other.holders):
                    continue
                if _gives_holders(one) and _gives_holders(other):
                    rows["holders"].found += _slots(place, number, pair, aligner.holders(between))
                else:
                    rows["holders"].found.append((place, number, NOT_GIVEN, ()))
        return rows

    def _encode(self, level: str, paired: Rows, together: Rows) -> None:
        several = len(self.pairs) > 1
        (sentences, pairs, matches), columns = paired.places(), paired.columns()
        everyone = (together.places(), together.columns()) if several else None
        for variable in self.variables:
            if variable.level != level:
                continue
            encode = _encoder(variable)
            codes = encode(columns)
            if variable.main:
                self.outcomes[variable.id] = Coding(
                    sentences, pairs, _outcomes(variable, codes, matches)
                )
            codes[matches == DIFFERENT] = NOT_GIVEN
            coding = self.paired[variable.id] = Coding(sentences, pairs, codes)
            if everyone:
                coding = Coding(everyone[0][0], everyone[0][1], encode(everyone[1]))
            self.together[variable.id] = coding


def outcome_names(variable: Variable) -> tuple[str, ...]:
    if variable.scale == "ordinal":
        compared = ("same", *(f"apart_{steps}" for steps in range(1, len(variable.choices))))
    else:
        compared = ("same", "different")
    return (*compared, "only_one") if variable.level == "opinion" else compared


def _outcomes(variable: Variable, codes: Ints, matches: Ints) -> Ints:
    """Places in `outcome_names`. As in Schulz et al., pairs of different features count too."""
    apart = np.abs(codes[:, 0] - codes[:, 1])
    outcomes = apart if variable.scale == "ordinal" else np.minimum(apart, 1)
    given = (codes != NOT_GIVEN).sum(axis=1)
    outcomes[given < 2] = NOT_GIVEN
    outcomes[(matches == ONLY_ONE) & (given == 1)] = len(outcome_names(variable)) - 1
    return np.asarray(outcomes, np.intp)


def _encoder(variable: Variable) -> Callable[[list[list[Any]]], Ints]:
    numbers: dict[object, int] = {value: n for n, value in enumerate(variable.choices)}

    def encode(columns: list[list[Any]]) -> Ints:
        read, codes = variable.read, []
        for things in columns:
            values = [None if thing is None else read(thing) for thing in things]
            if variable.scale == "text":
                for value in filter(None, values):
                    numbers.setdefault(value, len(numbers))
            codes.append([numbers.get(value, NOT_GIVEN) for value in values])
        return np.array(codes, np.intp).T

    return encode


def _slots(
    sentence: int, number: int, pair: tuple[str, str], clusters: Sequence[Cluster[Any]]
) -> list[tuple[int, int, int, Sequence[Any]]]:
    return [
        (sentence, number, MATCHES.index(cluster.match), [*map(cluster.members.get, pair)])
        for cluster in clusters
    ]


def _gives_holders(judgement: Judgement) -> bool:
    return judgement.holders is not None or judgement.opinionated is False

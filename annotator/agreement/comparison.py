"""Aligned layers turned into arrays, from which any scope's figures are then read."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from annotator.agreement.alignment import MATCHES, Aligner
from annotator.agreement.answers import (
    NOT_GIVEN,
    Answers,
    Kinds,
    Matches,
    combined,
    given,
    numbered,
    opinion_labels,
    sentence_labels,
)
from annotator.agreement.intervals import Ints, Mask
from annotator.agreement.marks import Marks, Outlines, Tokens, compare_marks, part_keys
from annotator.agreement.slots import DIFFERENT, ONLY_ONE, align
from annotator.agreement.units import Unit
from annotator.agreement.variables import (
    HAS_OPINION,
    Shape,
    Variable,
    gives_holders,
    in_tuple,
    shapes,
    variables,
)
from annotator.base.progress import Progress, silent
from annotator.model.document import Opinion, Value
from annotator.model.scheme import Scheme


class Coding(NamedTuple):
    """Items, which are units or slots in them."""

    rows: Ints
    codes: Ints
    """A column for each annotator, with `NOT_GIVEN` for a gap. Outcomes have one column."""

    def where(self, kept: Mask) -> "Coding":
        places = np.flatnonzero(kept)
        return Coding(self.rows.take(places), self.codes.take(places, axis=0))


class Coded(NamedTuple):
    variable: Variable
    values: Sequence[Value]
    """What the codes stand for."""
    paired: Coding
    """Two layers' codes for a unit, or for a slot."""
    together: Coding
    """All layers' codes, each item in the first row of its unit."""


class Comparison:
    """Each pair of layers is aligned on its own, and all of them together for alpha and Fleiss."""

    def __init__(
        self,
        units: Sequence[Unit],
        scheme: Scheme,
        aligner: Aligner,
        outlines: dict[str, Outlines],
        progress: Progress = silent,
    ) -> None:
        self.units, self.scheme = units, scheme
        self.answers = answers = Answers(units)
        self.labels: dict[str, Coded] = {}
        self.outcomes: dict[str, tuple[tuple[str, ...], Coding]] = {}
        """Schulz et al.'s outcomes with their names: of `features`, `holders` and main labels."""
        self.spans: dict[str, Marks] = {}
        self.tuples: dict[str, tuple[Shape, Matches]] = {}
        self._compare_marks = partial(compare_marks, answers, Tokens(answers, outlines, progress))
        opinions, self._owners, self._listing = answers.items("opinions")
        self.opinions: list[Opinion] = opinions
        self._kinds = Kinds(opinions, map(opinion_labels, opinions))
        self.slots, self.groups = align(
            answers, aligner.opinions, opinions, self._owners, self._listing, progress
        )
        if scheme.part("feature"):
            named = np.array([bool(opinion.feature or opinion.span) for opinion in opinions], bool)
            self.outcomes["features"] = MATCHES, Coding(*self.slots.of_features(named))
        self._compare_parts(opinions)
        if scheme.holders:
            self._compare_holders(aligner, progress)
        self._compare_words()
        self._compare_labels()

    def _compare_parts(self, opinions: list[Opinion]) -> None:
        answers, scheme, kinds, owners = self.answers, self.scheme, self._kinds, self._owners
        rows, keys = answers.rows_where(self._listing), {}
        for part in scheme.opinion_parts:
            if any(opinion.has(part.id) for opinion in opinions):
                keys[part.id], places = part_keys(answers, opinions, owners, part.id)
                self.spans[part.id] = self._compare_marks(rows, owners, keys[part.id], places)
        used = {*keys, *(id for example in kinds.examples for id in example.labels())}
        for shape in shapes(scheme, used):
            labels = numbered(
                tuple(in_tuple(scheme, field, example) for field in shape.fields)
                for example in kinds.examples
            )
            tuples = combined(labels[kinds.numbers], *(keys[part] for part in shape.parts))
            tuples[~self._real()] = NOT_GIVEN
            self.tuples[shape.id] = shape, answers.matches(rows, owners, tuples)

    def _compare_holders(self, aligner: Aligner, progress: Progress) -> None:
        answers = self.answers
        holders, owners, _ = answers.items("holders")
        asked = np.array([gives_holders(self.scheme, j) for j in answers.judgements], bool)
        slots, _ = align(answers, aligner.holders, holders, owners, asked, progress)
        self.outcomes["holders"] = MATCHES, Coding(slots.rows, slots.matches)
        if holders:
            keys, places = part_keys(answers, holders, owners, "holder")
            rows = answers.rows_where(asked)
            self.spans["holder"] = self._compare_marks(rows, owners, keys, places)

    def _compare_words(self) -> None:
        words, owners, everyone = self.answers.items("words")
        if words:
            rows, kinds = self.answers.rows_where(everyone), numbered(word.kind for word in words)
            places = [(word.span,) for word in words]
            self.spans["words"] = self._compare_marks(rows, owners, numbered(words), places, kinds)

    def _compare_labels(self) -> None:
        answers = self.answers
        has_opinion = np.bincount(self._owners, self._real(), len(answers.judgements)) > 0
        said = Kinds(answers.judgements, map(sentence_labels, answers.judgements))
        self.given = {
            id for each in (*self._kinds.examples, *said.examples) for id in each.labels()
        }
        """The fields that anyone set."""
        columns = np.arange(answers.voters.max(initial=2))
        first = np.cumsum(answers.voters) - answers.voters
        everyone = np.where(columns < answers.voters[:, None], first[:, None] + columns, -1)
        for variable in variables(self.scheme):
            field = variable.field
            values = _values(variable, self._kinds if field.level == "opinion" else said)
            if field.level == "opinion":
                codes = self._kinds.codes(variable.read, values)
                paired, together = (
                    Coding(slots.rows, slots.codes(codes, variable))
                    for slots in (self.slots, self.groups)
                )
            else:
                if field is HAS_OPINION:
                    codes = np.append(np.where(self._listing, ~has_opinion, NOT_GIVEN), NOT_GIVEN)
                else:
                    codes = said.codes(variable.read, values)
                asked = answers.whole == (field.level == "document")
                paired = Coding(np.arange(len(answers.sides)), codes[answers.sides])
                paired = paired.where(asked[answers.unit_of_row])
                together = Coding(answers.first_row, codes[everyone]).where(asked)
            self._add(Coded(variable, values, paired, together))

    def _add(self, coded: Coded) -> None:
        variable, paired = coded.variable, coded.paired
        field = variable.field
        matches = self.slots.matches if field.level == "opinion" else None
        if variable.key and not field.is_fine_scale:
            self.outcomes[variable.key] = _outcomes(coded, matches)
        if matches is not None:
            paired.codes[matches == DIFFERENT] = NOT_GIVEN
        self.labels[variable.id] = coded

    def _real(self) -> Mask:
        """For each opinion, whether it is more than a listed feature."""
        kinds = self._kinds
        return np.array([self.scheme.is_opinion(o) for o in kinds.examples], bool)[kinds.numbers]


def _values(variable: Variable, kinds: Kinds) -> list[Any]:
    field = variable.field
    if field.values and field.type != "several":
        return list(field.values)
    found: set[Any] = set(map(variable.read, kinds.examples))
    return sorted(found - {None}, key=None if field.type == "scale" else str) or [0]


def _outcomes(coded: Coded, matches: Ints | None) -> tuple[tuple[str, ...], Coding]:
    """As in Schulz et al., pairs of different features count too."""
    rows, codes = coded.paired
    outcomes = np.abs(codes[:, 0] - codes[:, 1])
    if coded.variable.field.type == "scale":
        names = ("same", *(f"apart_{steps}" for steps in range(1, len(coded.values))))
    else:
        names, outcomes = ("same", "different"), np.minimum(outcomes, 1)
    outcomes[given(codes) < 2] = NOT_GIVEN
    if matches is not None:
        outcomes[(matches == ONLY_ONE) & (given(codes) == 1)] = len(names)
        names = (*names, "only_one")
    return names, Coding(rows, outcomes)

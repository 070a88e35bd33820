"""A linear-chain conditional random field that finds spans and gives each a probability.

It is written on numpy rather than CRFsuite, whose model files are not safe to load from strangers
and which gives no probability for a whole span.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from typing import TYPE_CHECKING, NamedTuple, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from annotator.analyzers.learning.weights import (
    Array,
    Features,
    SavedWeights,
    Weights,
    minimise,
)
from annotator.analyzers.stages import part, parts
from annotator.base.progress import Progress
from annotator.model.document import Span, overlap

if TYPE_CHECKING:
    from scipy.sparse import csr_array

OUTSIDE, FIRST, MIDDLE, LAST, ONLY = range(5)

# A feature has three weights: for being in a span, for opening one and for closing one. The tags
# share them, so that a word seen alone is also known as the end of a longer span.
_ROLES = np.array([[0, 1, 1, 1, 1], [0, 1, 0, 0, 1], [0, 0, 0, 1, 1]], dtype=float)
_OPENS = np.array([1, 1, 0, 0, 1], dtype=float)
_CLOSES = np.array([1, 0, 0, 1, 1], dtype=float)
_ALLOWED = np.outer(_CLOSES, _OPENS) + np.outer(1 - _CLOSES, 1 - _OPENS)
_TAG_NAMES = ["outside", "first", "middle", "last", "only"]
_LARGEST_SCORE = 40
_FOLD_STEPS, _LAST_STEPS = 25, 15


class Candidate(NamedTuple):
    span: Span
    """`[start, end)` in items of the sequence."""
    probability: float


class SavedTagger(msgspec.Struct, frozen=True):
    weights: SavedWeights
    transitions: bytes


@dataclass(frozen=True)
class Tagger:
    weights: Weights
    transitions: Weights

    @classmethod
    def cross_trained(
        cls,
        features: tuple[list[str], "csr_array"],
        lengths: Sequence[int],
        spans: Sequence[Iterable[Span]],
        folds: Sequence[int],
        penalty: float,
        floor: float,
        progress: Progress,
    ) -> tuple[Self, list[list[Candidate]]]:
        """Also each sequence's candidates, from a tagger that did not learn from its fold.

        They are as faulty as those of new text, so that a later stage can learn how far to trust
        them. `features` is the `design` of all items. Of two spans that overlap, the first counts.
        """
        names, matrix = features
        fits = []
        found: list[list[Candidate]] = [[] for _ in lengths]
        for number, stage in parts(part(progress, 0, 80), sorted(set(folds))):
            held = np.array(folds) == number
            items = np.repeat(held, lengths)
            seen, unseen = np.flatnonzero(~held).tolist(), np.flatnonzero(held).tolist()
            shown = [lengths[at] for at in seen], [spans[at] for at in seen]
            fits.append(flat := _fit(matrix[~items], *shown, penalty, _FOLD_STEPS, stage))
            scores = matrix[items] @ flat[25:].reshape(-1, 3)
            own = _candidates([lengths[at] for at in unseen], scores, flat[:25], floor)
            for at, candidates in zip(unseen, own, strict=True):
                found[at] = candidates
        stage, start = part(progress, 80, 100), np.mean(fits, axis=0)
        flat = _fit(matrix, lengths, spans, penalty, _LAST_STEPS, stage, start)
        transitions = Weights(_TAG_NAMES, flat[:25].reshape(5, 5))
        return cls(Weights(names, flat[25:].reshape(-1, 3)), transitions), found

    def saved(self) -> SavedTagger:
        return SavedTagger(self.weights.saved(), self.transitions.saved().values)

    @classmethod
    def restored(cls, saved: SavedTagger) -> Self:
        transitions = Weights.restored(SavedWeights(_TAG_NAMES, saved.transitions), 5)
        return cls(Weights.restored(saved.weights, 3), transitions)


def all_candidates(
    taggers: Iterable[Tagger], sequences: Sequence[Sequence[Features]], floor: float
) -> list[list[list[Candidate]]]:
    """For each tagger and sequence, every span whose probability reaches `floor`, best first.

    Taggers with the same features look them up once.
    """
    items, lengths = list(chain.from_iterable(sequences)), [*map(len, sequences)]
    found = []
    for _, group in groupby(taggers, key=lambda tagger: tagger.weights.names):
        alike = list(group)
        matrix = alike[0].weights.matrix(items)
        for tagger in alike:
            scores = tagger.weights.scores_of(matrix)
            found.append(_candidates(lengths, scores, tagger.transitions.values, floor))
    return found


def without_overlaps(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The likeliest candidates that do not overlap, in text order."""
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda candidate: -candidate.probability):
        if not any(overlap(candidate.span, other.span) for other in kept):
            kept.append(candidate)
    return sorted(kept)


def _fit(
    matrix: "csr_array",
    lengths: Sequence[int],
    spans: Sequence[Iterable[Span]],
    penalty: float,
    steps: int,
    progress: Progress,
    start: Array | None = None,
) -> Array:
    """The 25 weights of the transitions, then three for each feature."""
    layout = _Layout(lengths)
    tags = np.fromiter(chain.from_iterable(map(_tags, lengths, spans)), np.intp)
    right = (np.arange(len(tags)), tags)
    moves = np.zeros((5, 5))
    np.add.at(moves, (tags[layout.following - 1], tags[layout.following]), 1)

    def loss(flat: Array) -> tuple[float, Array]:
        transitions, scores = flat[:25].reshape(5, 5), matrix @ flat[25:].reshape(-1, 3)
        lattice = _Lattice(layout, scores, transitions)
        value = lattice.log_total - lattice.scores[right].sum() - (moves * transitions).sum()
        errors = lattice.marginals()
        errors[right] -= 1
        gradient = np.append(lattice.moves() - moves, matrix.T @ (errors @ _ROLES.T))
        return value + penalty / 2 * (flat @ flat), gradient + penalty * flat

    return minimise(loss, 25 + 3 * matrix.shape[1], steps, progress, start)


def _candidates(
    lengths: Sequence[int], scores: Array, transitions: Array, floor: float
) -> list[list[Candidate]]:
    layout = _Layout(lengths)
    found: list[list[Candidate]] = [[] for _ in lengths]
    owners, starts = layout.owners.tolist(), layout.starts.tolist()
    for start, end, probability in _Lattice(layout, scores, transitions.reshape(5, 5)).spans(floor):
        owner = owners[start]
        offset = starts[owner]
        found[owner].append(Candidate((start - offset, end - offset), probability))
    return [sorted(each, key=lambda candidate: -candidate.probability) for each in found]


def _tags(length: int, spans: Iterable[Span]) -> list[int]:
    tags = [OUTSIDE] * length
    for start, end in spans:
        if start < end and not any(tags[start:end]):
            size = end - start
            tags[start:end] = [ONLY] if size == 1 else [FIRST, *[MIDDLE] * (size - 2), LAST]
    return tags


class _Layout:
    """Where the items of many sequences lie in one array, so that all advance a step at a time."""

    def __init__(self, sizes: Sequence[int]) -> None:
        lengths = np.array(sizes, dtype=np.intp)
        self.starts = np.cumsum(lengths) - lengths
        self.owners = np.repeat(np.arange(len(lengths)), lengths)
        places = np.arange(len(self.owners)) - self.starts[self.owners]
        self.order = np.lexsort((-lengths[self.owners], places))
        """By place, and longer sequences first: each step is a slice that continues the last."""
        self.back = np.argsort(self.order)
        edges = [0, *np.cumsum(np.bincount(places)).tolist()]
        self.steps = [
            (slice(start, end), slice(before, before + end - start))
            for before, start, end in zip(edges, edges[1:], edges[2:], strict=False)
        ]
        """The items of each step after the first, and the items before them."""
        self.firsts = slice(0, np.count_nonzero(lengths))
        self.following = np.flatnonzero(places)
        self.finals = (self.starts + lengths - 1)[lengths > 0]


class _Lattice:
    """The forward-backward algorithm, rescaled at each item."""

    def __init__(self, layout: _Layout, role_scores: Array, transitions: Array) -> None:
        self.layout = layout
        self.scores = role_scores.clip(-_LARGEST_SCORE, _LARGEST_SCORE) @ _ROLES
        self.links = np.exp(transitions.clip(-_LARGEST_SCORE, _LARGEST_SCORE)) * _ALLOWED
        emitted = np.exp(self.scores)
        emitted[layout.finals] *= _CLOSES
        emitted = emitted.take(layout.order, axis=0)
        emitted[layout.firsts] *= _OPENS
        forward, backward = emitted.copy(), np.ones_like(emitted)
        totals, ones = np.empty((len(emitted), 1)), np.ones((5, 1))
        for items, before in (layout.firsts, None), *layout.steps:
            reached = forward[items]
            if before:
                reached *= forward[before] @ self.links
            totals[items] = total = reached @ ones
            reached /= total
        emitted /= totals
        for items, before in reversed(layout.steps):
            backward[before] = (emitted[items] * backward[items]) @ self.links.T
        self.forward, self.backward, self.emitted = (
            each.take(layout.back, axis=0) for each in (forward, backward, emitted)
        )
        self.log_total = float(np.log(totals).sum())

    def marginals(self) -> Array:
        shares: Array = self.forward * self.backward
        return shares

    def moves(self) -> Array:
        """How often each tag is expected to follow each other one."""
        onward = self.emitted * self.backward
        onward[self.layout.order[self.layout.firsts]] = 0
        expected: Array = self.links * (self.forward[:-1].T @ onward[1:])
        return expected

    def spans(self, floor: float) -> Iterable[tuple[int, int, float]]:
        starts: NDArray[np.intp] = np.arange(len(self.forward))
        closed, still_open = self.forward[:, ONLY], self.forward[:, FIRST]
        closing, opening, length = ONLY, FIRST, 1
        while len(starts):
            ends = starts + length - 1
            chances = closed * self.backward[ends, closing]
            likely = chances >= floor
            columns = starts[likely], ends[likely] + 1, chances[likely].clip(max=1)
            yield from zip(*[column.tolist() for column in columns], strict=True)
            alive = still_open * self.backward[ends, opening] >= floor
            starts, still_open, onward = starts[alive], still_open[alive], ends[alive] + 1
            closed = still_open * self.links[opening, LAST] * self.emitted[onward, LAST]
            still_open = still_open * self.links[opening, MIDDLE] * self.emitted[onward, MIDDLE]
            closing, opening, length = LAST, MIDDLE, length + 1

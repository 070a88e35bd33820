"""Agreement on what was marked in the text: by exact span, by token, and by stretch."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import chain, groupby
from typing import NamedTuple

import numpy as np

from annotator.agreement.answers import NOT_GIVEN, Answers, Matches, integers, numbered, ranges
from annotator.agreement.intervals import Estimates, Ints, Sample, Scopes, ratio
from annotator.agreement.mentions import at_one_place, identities, mention
from annotator.agreement.unitizing import Stretches, Unitizing
from annotator.base.progress import Progress, tracked
from annotator.languages.words import tokens
from annotator.model.document import Holder, Opinion, PartId, Span

_BETWEEN, _FIRST, _FURTHER = b" ^-"


class Outlines(dict[str, bytes]):
    """For a text without spaces, a byte for each character that says where its tokens begin."""

    def __init__(self, language: str) -> None:
        self._language = language

    def __missing__(self, text: str) -> bytes:
        outline = bytearray([_BETWEEN]) * len(text)
        for start, end in tokens(text, None, self._language):
            outline[start:end] = b"^".ljust(end - start, b"-")
        self[text] = found = bytes(outline)
        return found


class Tokens:
    """The window's tokens in all units, numbered through."""

    def __init__(self, answers: Answers, known: dict[str, Outlines], progress: Progress) -> None:
        self._answers, self._known, self._progress = answers, known, progress
        self._offsets = np.cumsum(answers.lengths) - answers.lengths

    def within(self, units: Ints, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        """The first token that each stretch of a unit touches, and how many it does."""
        outline, firsts = self._outline
        starts, ends = starts + self._offsets[units], ends + self._offsets[units]
        first = np.searchsorted(firsts, starts) - (outline[starts] == _FURTHER)
        return first, np.searchsorted(firsts, ends) - first

    @cached_property
    def counts(self) -> Ints:
        """By unit."""
        firsts = self._outline[1]
        return np.asarray(np.diff(np.searchsorted(firsts, self._offsets), append=len(firsts)))

    @cached_property
    def _outline(self) -> tuple[np.ndarray, Ints]:
        parts = []
        for unit in tracked(self._answers.units, self._progress):
            document, (start, end) = unit.document, unit.span
            if (outlines := self._known.get(document.language)) is None:
                outlines = self._known[document.language] = Outlines(document.language)
            words = document.text[start:end].split(" ")
            parts.append(b" ".join(map(outlines.__getitem__, words)) if start >= 0 else b" ")
        outline = np.frombuffer(b"".join(parts), np.uint8)
        return outline, np.flatnonzero(outline == _FIRST)


class Marks(NamedTuple):
    """One part of the opinions, or the marked words, in the rows where both could give it."""

    exact: Matches
    tokens: Matches
    token_counts: Ints
    unitizing: Unitizing
    users: int
    """How many layers marked any."""

    def token_kappa(self, scopes: Scopes, two: bool) -> Estimates:
        """Cohen's for two annotators. Of more, nobody is the first, so the rates are pooled."""
        rows, *counts = self.tokens
        sample = Sample(scopes, rows)
        n, first, second, both = map(sample.total, (self.token_counts, *counts))
        differing = first + second - 2 * both
        if not two:
            first = second = (first + second) / 2
        expected = ratio(first * (n - second) + second * (n - first), n)
        sizes = np.rint(n[: scopes.count]).astype(np.intp)
        marked = (first + second)[: scopes.count]
        return sample.coefficient(1 - ratio(differing, expected), n=sizes, marked=marked)


def part_keys(
    answers: Answers, items: Sequence[Opinion | Holder], owners: Ints, part: PartId
) -> tuple[Ints, list[tuple[Span, ...]]]:
    """A number that is equal for the same words, or `NOT_GIVEN`; and each item's places."""
    units = answers.unit_of_judgement[owners]
    places = [item.spans(part) if isinstance(item, Opinion) else () for item in items]
    keys: list[Hashable] = list(places)
    # Only names that were typed, and parts with gaps, need a closer look.
    closer = np.isin(units, units[integers(map(len, places)) != 1])
    for unit, group in groupby(np.flatnonzero(closer).tolist(), units.tolist().__getitem__):
        numbers, text = list(group), answers.units[unit].document.text
        mentions = [mention(items[number], part, text) for number in numbers]
        compared = at_one_place(mentions) if isinstance(items[0], Holder) else mentions
        for number, given, key in zip(numbers, mentions, identities(compared), strict=True):
            places[number], keys[number] = given.spans, key
    return numbered([(), *keys])[1:] + NOT_GIVEN, places


def compare_marks(
    answers: Answers,
    tokens: Tokens,
    rows: Ints,
    owners: Ints,
    keys: Ints,
    places: Sequence[Sequence[Span]],
    kinds: Ints | None = None,
) -> Marks:
    """Each item has an owner, a key, places and perhaps a kind."""
    users = {answers.layer_names[owner] for owner in owners[keys >= 0].tolist()}
    exact = answers.matches(rows, owners, keys)
    items = np.repeat(np.arange(len(places)), integers(map(len, places)))
    units = answers.unit_of_judgement[owners[items]]
    spans = integers(chain.from_iterable(chain.from_iterable(places))).reshape(-1, 2)
    # A holder may be marked in an earlier sentence, of which nothing is compared here.
    spans = np.clip(spans - answers.starts[units, None], 0, answers.lengths[units, None])
    inside = spans[:, 0] < spans[:, 1]
    items, units, (starts, ends) = items[inside], units[inside], spans[inside].T
    which, numbers = ranges(*tokens.within(units, starts, ends))
    of_kind = np.zeros_like(items) if kinds is None else kinds[items]

    def side(number: int) -> Stretches:
        in_row, piece = answers.in_rows(rows, number, owners[items])
        return Stretches(in_row, of_kind[piece], starts[piece], ends[piece])

    of_rows = answers.unit_of_row[rows]
    return Marks(
        exact,
        answers.matches(rows, owners[items][which], numbers),
        tokens.counts[of_rows],
        Unitizing(rows, answers.lengths[of_rows], side(0), side(1)),
        len(users),
    )

"""Figures pooled over documents, with 95% intervals from leaving out one document at a time.

Every figure is a function of sums over documents. One table holds those sums for every scope (the
corpus, each pair, each language) and again without each of its documents, so a figure is computed
once for all of them, however many annotators there are.
"""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Reason = Literal["nothing to compare", "no variation"]

RESAMPLES = 1000
TINY = 1e-9
"""What rounding can leave of a sum that should be zero."""
_Z = 1.959964


class Figure(NamedTuple):
    value: float | None
    n: int
    interval: tuple[float, float] | None = None

    @property
    def undefined(self) -> Reason | None:
        if self.value is not None:
            return None
        return "no variation" if self.n else "nothing to compare"


class Estimates(NamedTuple):
    """A figure for each scope, with NaN where it is undefined."""

    values: Floats
    n: Ints
    low: Floats
    high: Floats

    def at(self, scope: int) -> Figure:
        value, low, high = (float(of[scope]) for of in (self.values, self.low, self.high))
        interval = None if np.isnan(low) else (low, high)
        return Figure(None if np.isnan(value) else value, int(self.n[scope]), interval)


def batches(documents: Ints, most: int = RESAMPLES, seed: int = 0) -> Ints:
    """What is left out in turn: each document, or where there are very many, a handful."""
    count = int(documents.max(initial=-1)) + 1
    if count <= most:
        return documents
    return np.asarray(np.random.default_rng(seed).permutation(count)[documents] % most, np.intp)


class Scopes:
    """Rows of data parted into `count` scopes. A row in the scope numbered `count` is in none."""

    def __init__(self, count: int, batch: Ints, *members: Ints) -> None:
        """Each of `members` gives a scope for each row; with two, a row is in two scopes."""
        self.count, self.members = count, members
        width = int(batch.max(initial=0)) + 1
        keys, cells = np.unique(np.stack(members) * width + batch, return_inverse=True)
        self.cells = cells.reshape(len(members), len(batch))
        self.scope_of_cell = keys // width

    @classmethod
    def one(cls, batch: Ints) -> "Scopes":
        return cls(1, batch, np.zeros_like(batch))

    def counts(self, rows: Ints, codes: Ints | int = 0, width: int = 1) -> Ints:
        """For each scope, how many of these rows have each code."""
        cells = np.concatenate([member[rows] * width + codes for member in self.members])
        return np.bincount(cells, minlength=(self.count + 1) * width).reshape(-1, width)[:-1]

    def distinct(self, things: Ints, among: Mask | slice = slice(None)) -> Ints:
        """For each scope, how many different things its rows have."""
        width = int(things.max(initial=0)) + 1
        keys = np.sort(np.concatenate([(m * width + things)[among] for m in self.members]))
        firsts = keys[np.diff(keys, prepend=-1) > 0]
        return np.bincount(firsts // width, minlength=self.count + 1)[:-1]

    def holds(self, scope: int, rows: Ints) -> Mask:
        return np.asarray(np.any([member[rows] == scope for member in self.members], axis=0))


class Sample:
    """The items that one figure rests on, each in a row."""

    def __init__(self, scopes: Scopes, rows: Ints) -> None:
        self._count = scopes.count
        cells = scopes.cells[:, rows]
        used = np.bincount(cells.ravel(), minlength=len(scopes.scope_of_cell)) > 0
        self._cells, self._scope = (np.cumsum(used) - 1)[cells], scopes.scope_of_cell[used]
        self._starts = np.flatnonzero(np.diff(self._scope, prepend=-1))
        self.n = scopes.counts(rows)[:, 0]

    def tally(self, codes: Ints | int, width: int, weights: Floats | Ints | None = None) -> Floats:
        """The weights on each code: in each scope, and then in a scope without each document."""
        size = len(self._scope) * width
        sums = sum(np.bincount(cells * width + codes, weights, size) for cells in self._cells)
        by_cell = np.asarray(sums, np.float64).reshape(-1, width)
        totals = np.zeros((self._count + 1, width))
        if size:
            totals[self._scope[self._starts]] = np.add.reduceat(by_cell, self._starts)
        return np.vstack([totals[:-1], totals[self._scope] - by_cell])

    def total(self, weights: Floats | Ints | None = None) -> Floats:
        return self.tally(0, 1, weights)[:, 0]

    def whole(self, values: Floats) -> Floats:
        """From a value for each row of `tally`, or each scope: its scope's value for each row."""
        own = values[: self._count]
        return np.concatenate([own, np.append(own, np.nan)[self._scope]])

    def variance(self, values: Floats) -> tuple[Floats, Floats]:
        """The jackknife's variance for each scope, and the number of its documents."""
        shifts = np.nan_to_num(values - self.whole(values))[self._count :]
        documents, sums, squares = (
            np.bincount(self._scope, weights, self._count + 1)[:-1].astype(np.float64)
            for weights in (None, shifts, shifts**2)
        )
        return (squares - ratio(sums**2, documents)) * ratio(documents - 1, documents), documents

    def share(self, part: Floats, whole: Floats) -> Estimates:
        shares, n = ratio(part, whole), np.rint(whole[: self._count]).astype(np.intp)
        variance, documents = self.variance(shares)
        value = shares[: self._count]
        # Items in one document are never more telling than independent ones.
        variance = np.maximum(variance, ratio(value * (1 - value), n.astype(np.float64)))
        return Estimates(value, n, *_bounds(value, variance, documents, n))

    def f1(self, matched: Floats, given: Floats) -> Estimates:
        """`given` counts both sides. Its n is the number of different things."""
        scores, count = ratio(2 * matched, given), self._count
        variance, documents = self.variance(scores)
        value, n = scores[:count], np.rint(given - matched)[:count].astype(np.intp)
        variance = np.maximum(variance, ratio(value * (1 - value), given[:count]))
        return Estimates(value, n, *_bounds(value, variance, documents, given[:count] / 2))

    def coefficient(
        self,
        values: Floats,
        chance: Floats | None = None,
        misses: Floats | None = None,
        n: Ints | None = None,
        marked: Floats | None = None,
    ) -> Estimates:
        """For 1 minus observed over expected disagreement. `chance` is the latter, as a share.

        `misses` counts the disagreements where they differ in size, of which a few tell little.
        `marked` counts the items that either side marked, where the many others tell nothing.
        """
        n, value = self.n if n is None else n, values[: self._count]
        variance, documents = self.variance(values)
        # The interval is that of the share of agreeing items, or of the range from -1 to 1.
        scale = np.clip(0.5 if chance is None else chance[: self._count], TINY, None)
        scale = np.minimum(scale, 1 / np.maximum(1 - value, TINY))
        least = 1 / np.maximum(n, 1) ** 2  # A rare label may hang on a single item.
        if marked is not None:  # As for F1, which the coefficient then approaches.
            alike, marked = np.clip(value, 0, 1), np.maximum(marked, 1)
            least = np.maximum(alike * (1 - alike) / marked, 1 / marked**2) * scale**2
        if misses is not None:
            # Set by simulation: the largest misses are rare, and a small sample seldom has one.
            variance *= 1 + 500 / (documents**2 + 100)
            least = (1.5 * (1 - value) * scale / np.maximum(misses[: self._count], 1)) ** 2
        variance = np.maximum(variance * scale**2, least)
        low, high = _bounds(1 - (1 - value) * scale, variance, documents, self.n)
        lowest = np.minimum(value, -1)
        return Estimates(
            value, n, np.maximum(1 - (1 - low) / scale, lowest), 1 - (1 - high) / scale
        )


def _bounds(
    share: Floats, variance: Floats, documents: Floats, items: Ints | Floats
) -> tuple[Floats, Floats]:
    """The interval of a binomial share with this variance, after Korn and Graubard (1998).

    Anscombe's arcsine stands in for Jeffreys' interval. Where all agree, or none do, only the
    documents are known to be independent, and the bound is Clopper and Pearson's.
    """
    share, documents = np.clip(share, 0, 1), np.maximum(documents, 1)
    doubt = np.where(items > documents, student(documents - 1) / _Z, 1) ** 2 * (1 - 1 / documents)
    size = ratio(share * (1 - share) / TINY, variance * doubt / TINY)
    size = np.where((share > TINY) & (share < 1 - TINY) & (size > 0), size, documents)
    middle = np.arcsin(np.sqrt((share * size + 3 / 8) / (size + 3 / 4)))
    reach = _Z / np.sqrt(4 * size + 2)
    low, high = (np.sin(np.clip(middle + r, 0, np.pi / 2)) ** 2 for r in (-reach, reach))
    low = np.where(share > 1 - TINY, 0.025 ** (1 / size), np.minimum(low, share))
    high = np.where(share < TINY, 1 - 0.025 ** (1 / size), np.maximum(high, share))
    return np.where(documents > 1, low, np.nan), np.where(documents > 1, high, np.nan)


def student(freedom: Floats) -> Floats:
    """The 97.5th percentile of Student's t, by the expansion of Cornish and Fisher."""
    step = 1 / np.maximum(freedom, 1)
    return _Z + 2.37227 * step + 2.8225 * step**2 + 2.5558 * step**3 + 1.5895 * step**4


def ratio(part: Floats, whole: Floats) -> Floats:
    result: Floats = np.divide(part, whole, out=np.full(part.shape, np.nan), where=whole > TINY)
    return result

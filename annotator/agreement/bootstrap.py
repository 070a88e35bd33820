"""Figures pooled over documents, with 95% intervals from resampling the documents.

Every figure is a function of sums over documents. One matrix product gives those sums for the
corpus and for all of its resamples, so no figure is ever computed document by document.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Reason = Literal["nothing to compare", "no variation"]

RESAMPLES = 1000
_DRAWS_AT_ONCE = 50_000


@dataclass(frozen=True)
class Figure:
    value: float | None
    n: int
    interval: tuple[float, float] | None = None
    undefined: Reason | None = None


class Bootstrap:
    def __init__(self, documents: int, resamples: int = RESAMPLES, seed: int = 0) -> None:
        self.documents = documents
        generator = np.random.default_rng(seed)
        self._draws = np.empty((resamples if documents > 1 else 0, documents), np.float32)
        rows = max(_DRAWS_AT_ONCE // max(documents, 1), 1)
        for start in range(0, len(self._draws), rows):
            block = self._draws[start : start + rows]
            drawn = generator.integers(documents, size=block.shape)
            drawn += np.arange(len(block))[:, None] * documents
            block[:] = np.bincount(drawn.ravel(), minlength=block.size).reshape(block.shape)

    def tally(
        self, documents: Ints, codes: Ints | int, width: int, weights: Floats | None = None
    ) -> Floats:
        """For each document, how much of the weights falls on each code."""
        sums = np.bincount(documents * width + codes, weights, self.documents * width)
        return sums.reshape(self.documents, width).astype(np.float64)

    def totals(self, *tallies: Floats) -> Sequence[Floats]:
        """Each tally summed: over the corpus in row 0, and over a resample in each further row."""
        joined = np.hstack(tallies)
        totals = np.vstack([joined.sum(axis=0), self._draws @ joined.astype(np.float32)])
        return np.hsplit(totals, np.cumsum([tally.shape[1] for tally in tallies[:-1]], dtype=int))


def figure(values: Floats, n: int) -> Figure:
    """From a value for each row of `Bootstrap.totals`, which is NaN where it is undefined."""
    if np.isnan(values[0]):
        return Figure(None, n, undefined="no variation" if n else "nothing to compare")
    resampled = np.sort(values[1:][~np.isnan(values[1:])])
    # A figure that hangs on one document is undefined in a third of the resamples.
    if len(resampled) <= 0.8 * (len(values) - 1):
        return Figure(float(values[0]), n)
    tail = int(0.025 * len(resampled))
    return Figure(float(values[0]), n, (float(resampled[tail]), float(resampled[-1 - tail])))


def ratio(part: Floats, whole: Floats) -> Floats:
    result: Floats = np.divide(part, whole, out=np.full(part.shape, np.nan), where=whole > 0)
    return result

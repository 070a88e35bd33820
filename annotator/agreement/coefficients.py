"""Chance-corrected agreement, for any number of annotators and with gaps."""

from itertools import combinations

import numpy as np

from annotator.agreement.bootstrap import Bootstrap, Floats, Ints, ratio


class Coefficients:
    """Each method gives a value for the corpus and for each resample; NaN is undefined.

    `codes` has a row for each item and a column for each annotator: a number below `width`, or -1
    for a gap. Items with fewer than two codes are ignored. The ordinal, interval and weighted
    measures need `ordered`.
    """

    def __init__(
        self, bootstrap: Bootstrap, documents: Ints, codes: Ints, width: int, ordered: bool = False
    ) -> None:
        usable = (codes >= 0).sum(axis=1) >= 2
        codes, documents = codes[usable], documents[usable]
        given = codes >= 0
        raters = given.sum(axis=1)
        agreeing = np.zeros(len(codes))
        table = np.zeros((bootstrap.documents, width * width if ordered else 0))
        for i, j in combinations(range(codes.shape[1]), 2):
            both = given[:, i] & given[:, j]
            agreeing += 2 * (both & (codes[:, i] == codes[:, j]))
            if ordered:
                cells = codes[both, i] * width + codes[both, j]
                table += bootstrap.tally(documents[both], cells, width**2, 1 / (raters[both] - 1))
        item, annotator = np.nonzero(given)
        rated, code, first = documents[item], codes[given], annotator == 0
        observed, coinciding, self._counts, shares, self._first, table = bootstrap.totals(
            bootstrap.tally(documents, 0, 1, agreeing / (raters * (raters - 1))),
            bootstrap.tally(documents, 0, 1, agreeing / (raters - 1)),
            bootstrap.tally(rated, code, width),
            bootstrap.tally(rated, code, width, 1 / raters[item]),
            bootstrap.tally(rated[first], code[first], width),
            table,
        )
        self.n = len(codes)
        self._items = shares.sum(axis=1)
        self._observed = ratio(observed[:, 0], self._items)
        self._coinciding = coinciding[:, 0]
        self._shares = ratio(shares, self._items[:, None])
        self._table = table
        self._varies = (self._counts > 0).sum(axis=1) > 1
        self._steps = np.abs(np.subtract.outer(np.arange(width), np.arange(width)))

    def observed(self) -> Floats:
        """The share of an item's pairs of annotators that agree, averaged over the items."""
        return self._observed

    def cohen(self) -> Floats:
        """For two annotators."""
        chance = ratio((self._first * (self._counts - self._first)).sum(axis=1), self._items**2)
        return self._corrected(1 - self._observed, 1 - chance)

    def weighted_cohen(self) -> Floats:
        """For two annotators, with linear weights."""
        expected = ((self._first @ self._steps) * (self._counts - self._first)).sum(axis=1)
        return self._corrected(self._table @ self._steps.ravel(), ratio(expected, self._items))

    def fleiss(self) -> Floats:
        return self._corrected(1 - self._observed, 1 - (self._shares**2).sum(axis=1))

    def gwet(self) -> Floats:
        chance = (self._shares * (1 - self._shares)).sum(axis=1) / (len(self._steps) - 1)
        return self._corrected(1 - self._observed, 1 - chance)

    def alpha(self) -> Floats:
        total = self._counts.sum(axis=1)
        expected = ratio(total**2 - (self._counts**2).sum(axis=1), total - 1)
        return self._corrected(total - self._coinciding, expected)

    def ordinal_alpha(self) -> Floats:
        return self._metric_alpha(self._counts.cumsum(axis=1) - self._counts / 2)

    def interval_alpha(self) -> Floats:
        return self._metric_alpha(np.broadcast_to(self._steps[0], self._counts.shape))

    def _metric_alpha(self, places: Floats) -> Floats:
        distances = (places[:, :, None] - places[:, None, :]) ** 2
        observed = 2 * (self._table * distances.reshape(self._table.shape)).sum(axis=1)
        expected = np.einsum("ri,rj,rij->r", self._counts, self._counts, distances)
        return self._corrected(observed, ratio(expected, self._counts.sum(axis=1) - 1))

    def _corrected(self, observed: Floats, expected: Floats) -> Floats:
        """From the observed and the expected disagreement."""
        return np.where(self._varies, 1 - ratio(observed, expected), np.nan)

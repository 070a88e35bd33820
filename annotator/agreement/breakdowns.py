"""One comparison's figures: overall, and by pair, person, language and product."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from typing import Literal

import numpy as np

from annotator.agreement.answers import distinct, integers
from annotator.agreement.comparison import Comparison
from annotator.agreement.figures import Figures, Measured
from annotator.agreement.intervals import Ints, Mask, Scopes, batches
from annotator.model.document import Document

MOST_PRODUCTS = 50
LARGEST_TEAM = 10
"""Of more layers than this, the pairs are too many to have every figure."""


class Breakdown:
    def __init__(
        self,
        comparison: Comparison,
        layers: Sequence[str],
        resamples: int,
        seed: int,
        for_all: Mask | None = None,
        for_pairs: Mask | None = None,
    ) -> None:
        """The masks say which units count overall, and which for pairs; by default, every one."""
        self.comparison, self.layers = comparison, sorted(layers)
        answers = comparison.answers
        # Numbered by id, so that no figure depends on the order of import.
        by_id = {unit.document.id: unit.document for unit in comparison.units}
        self._documents = [by_id[id] for id in sorted(by_id)]
        numbers = {document.id: number for number, document in enumerate(self._documents)}
        of_unit = integers([numbers[unit.document.id] for unit in comparison.units])
        self._of_row = of_unit[answers.unit_of_row]
        self._batches = batches(self._of_row, resamples, seed)
        self._for_all, self._for_pairs = (
            True if mask is None else mask[answers.unit_of_row] for mask in (for_all, for_pairs)
        )
        self.overall = self._parts([""] * len(by_id), brief=False, names=[""])[""]

    @cached_property
    def pairs(self) -> list[Figures]:
        """In a large team, only those that share a sentence."""
        count = len(self.layers)
        if count <= 2:
            return [self.overall] * (count // 2)
        of_row = self._sides[:, 0] * count + self._sides[:, 1]
        large = count > LARGEST_TEAM
        every = (one * count + other for one, other in combinations(range(count), 2))
        keys = distinct(of_row) if large else integers(every)
        scope = np.where(self._for_pairs, np.searchsorted(keys, of_row), len(keys))
        measured = self._measured(len(keys), [scope], "two", large)
        return [
            Figures(measured, number, [self.layers[side] for side in divmod(key, count)])
            for number, key in enumerate(keys.tolist())
        ]

    @cached_property
    def people(self) -> dict[str, Figures]:
        """Each layer with all the others: its pairs, pooled."""
        count = len(self.layers)
        if count <= 2:
            return dict.fromkeys(self.layers, self.overall)
        members = [np.where(self._for_pairs, side, count) for side in self._sides.T]
        measured = self._measured(count, members, "pairs", brief=True)
        return {name: Figures(measured, n, self.layers) for n, name in enumerate(self.layers)}

    @cached_property
    def languages(self) -> dict[str, Figures]:
        languages = [document.language for document in self._documents]
        if len(set(languages)) == 1:
            return {languages[0]: self.overall}
        return self._parts(languages, brief=False, names=sorted(set(languages)))

    @cached_property
    def products(self) -> dict[str, Figures]:
        """By product or topic: the largest, and under "" the rest and those that have none."""
        products = list(map(_product, self._documents))
        largest = dict(Counter(filter(None, products)).most_common(MOST_PRODUCTS))
        keys = [product if product in largest else "" for product in products]
        names = sorted(set(keys), key=lambda key: (not key, key))
        return self._parts(keys, brief=True, names=names) if largest else {}

    @cached_property
    def _sides(self) -> Ints:
        answers, numbers = self.comparison.answers, {name: n for n, name in enumerate(self.layers)}
        return integers(map(numbers.__getitem__, answers.layer_names))[answers.sides]

    def _parts(self, keys: list[str], brief: bool, names: list[str]) -> dict[str, Figures]:
        numbers = {name: number for number, name in enumerate(names)}
        of_row = integers(map(numbers.__getitem__, keys))[self._of_row]
        scope = np.where(self._for_all, of_row, len(names))
        two = len(self.layers) <= 2
        measured = self._measured(len(names), [scope], "two" if two else "all", brief)
        return {name: Figures(measured, number, self.layers) for name, number in numbers.items()}

    def _measured(
        self, count: int, members: list[Ints], layers: Literal["two", "pairs", "all"], brief: bool
    ) -> Measured:
        scopes = Scopes(count, self._batches, *members)
        return Measured(self.comparison, scopes, self._of_row, layers, brief)


def _product(document: Document) -> str:
    topic = document.meta.get("topic")
    if isinstance(topic, dict):
        topic = topic.get("title") or topic.get("id")
    return str(document.meta.get("product") or topic or "")

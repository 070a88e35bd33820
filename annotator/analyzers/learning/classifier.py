"""Multinomial logistic regression over named features."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import msgspec
import numpy as np

from annotator.analyzers.learning.weights import (
    Array,
    Features,
    SavedWeights,
    Weights,
    checked,
    damaged,
    design,
    minimise,
)
from annotator.base.progress import Progress, silent

_STEPS = 100


class SavedClassifier(msgspec.Struct, frozen=True):
    labels: tuple[str, ...]
    weights: SavedWeights
    bias: list[float]


@dataclass(frozen=True)
class Classifier:
    labels: tuple[str, ...]
    """Sorted. There may be only one."""
    weights: Weights
    bias: Array

    @classmethod
    def train(
        cls,
        rows: Sequence[Features],
        answers: Sequence[str],
        *,
        penalty: float = 1.0,
        min_count: int = 1,
        progress: Progress = silent,
        traits: Mapping[str, Collection[str]] | None = None,
        prior: Array | None = None,
        steps: int = _STEPS,
    ) -> Self:
        """Needs a row or more. `penalty` weighs half the squared weights against the log loss.

        `traits` lists the labels, also those with no example. Labels share the weights of a trait
        that they have in common. `prior` holds a score for each row and label, which the weights
        only correct; `probabilities` then needs such scores too.
        """
        traits = traits or {answer: (answer,) for answer in answers}
        labels, shared = sorted(traits), sorted(set().union(*traits.values()))
        ties = np.array([[trait in traits[label] for label in labels] for trait in shared], float)
        names, matrix = design(rows, min_count)
        columns = {label: column for column, label in enumerate(labels)}
        right = (np.arange(len(rows)), np.array([columns[answer] for answer in answers]))

        def loss(flat: Array) -> tuple[float, Array]:
            table = flat.reshape(-1, len(shared))
            errors = softmax((matrix @ table[1:] + table[0]) @ ties + _or_zero(prior))
            value = -np.log(errors[right] + 1e-300).sum() + penalty / 2 * (flat @ flat)
            errors[right] -= 1
            errors = errors @ ties.T
            gradient = np.vstack([errors.sum(axis=0), matrix.T @ errors])
            return value, gradient.ravel() + penalty * flat

        flat = minimise(loss, (len(names) + 1) * len(shared), steps, progress)
        table = flat.reshape(-1, len(shared)) @ ties
        return cls(tuple(labels), Weights(names, table[1:]), table[0])

    def scores(self, rows: Sequence[Features]) -> Array:
        """One row for each input and one column for each of `labels`."""
        return self.weights.scores(rows) + self.bias

    def probabilities(self, rows: Sequence[Features], prior: Array | None = None) -> Array:
        return softmax(self.scores(rows) + _or_zero(prior))

    def saved(self) -> SavedClassifier:
        return SavedClassifier(self.labels, self.weights.saved(), self.bias.tolist())

    @classmethod
    def restored(cls, saved: SavedClassifier) -> Self:
        if not saved.labels or len(saved.bias) != len(saved.labels):
            raise damaged("its weights do not match its labels")
        weights = Weights.restored(saved.weights, len(saved.labels))
        return cls(saved.labels, weights, checked(np.array(saved.bias)))


def _or_zero(prior: Array | None) -> Array | float:
    return 0.0 if prior is None else prior


def softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Array = powers / powers.sum(axis=1, keepdims=True)
    return shares

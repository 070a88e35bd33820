"""Precision, recall and F from counts, as in Wu and Oard (2007), equations 1 to 5."""

from typing import NamedTuple


class Counts(NamedTuple):
    """A ratio with nothing below the line is 0."""

    correct: int
    proposed: int
    actual: int

    @property
    def precision(self) -> float:
        return self.correct / self.proposed if self.proposed else 0.0

    @property
    def recall(self) -> float:
        return self.correct / self.actual if self.actual else 0.0

    @property
    def f(self) -> float:
        return 2 * self.correct / (self.proposed + self.actual) if self.correct else 0.0


class HolderSentences(NamedTuple):
    """Sentences, by how well their holders were found."""

    correct: int = 0
    partial: int = 0
    incorrect: int = 0
    missed: int = 0
    false_alarm: int = 0

    @property
    def counts(self) -> Counts:
        both = self.correct + self.partial + self.incorrect
        return Counts(self.correct, both + self.false_alarm, both + self.missed)


def outcome(counts: Counts) -> str:
    """The field of `HolderSentences` for one sentence's counts; empty if there is nothing in it."""
    if not counts.proposed:
        return "missed" if counts.actual else ""
    if not counts.actual:
        return "false_alarm"
    if counts.correct == counts.proposed == counts.actual:
        return "correct"
    return "partial" if counts.correct else "incorrect"

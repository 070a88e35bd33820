"""The network's evidence about one sentence's opinions, pooled with that of `auto`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch

from annotator.analyzers.learning.tokenised import Tokenised
from annotator.analyzers.neural.heads import Beliefs, Heads, beliefs
from annotator.analyzers.neural.network import Linker, Output, Pair
from annotator.analyzers.neural.spans import likely_ranges
from annotator.analyzers.neural.units import units_at
from annotator.analyzers.reviews.advice import Advice
from annotator.model.document import PartId, Span

_HALFWAY = 17
"""With so many examples the network has half of its say."""
_SUREST = 0.98


class Shares(NamedTuple):
    parts: float
    """The network's weight in the chance of a part."""
    theirs: float
    """What `auto` gives up for it."""
    links: float
    labels: float
    softening: float
    """What its scores are divided by. It is too sure of text that is like its examples."""


BOTH_TAUGHT = Shares(0.58, 0.58, 0.5, 0.48, 2)
CARRIED_OVER = Shares(0.8, 0.4, 0.5, 0.8, 1)
"""For a language without examples, where `auto` has only its rules, or not even those. Either side
alone can offer a part, since the network misses many there, above all if the subject is new too."""


def shares(examples: int, taught: bool) -> Shares:
    most, say = BOTH_TAUGHT if taught else CARRIED_OVER, examples / (examples + _HALFWAY)
    return Shares(
        most.parts * say, most.theirs * say, most.links * say, most.labels * say, most.softening
    )


@dataclass(frozen=True)
class Pooling(Advice):
    heads: Heads
    linker: Linker | None
    own_units: Sequence[Span]
    output: Output
    units: Tokenised
    """Those of `auto`."""
    shares: Shares

    def part(self, id: PartId, chances: dict[Span, float]) -> dict[Span, float]:
        if id not in self.heads.parts:
            return chances
        shares, scores = self.shares, self.output.parts[:, self.heads.parts.index(id)]
        pooled = defaultdict(float, {span: (1 - shares.theirs) * p for span, p in chances.items()})
        for (first, end), chance in likely_ranges(scores / shares.softening).items():
            if span := self.units.covering((self.own_units[first][0], self.own_units[end - 1][1])):
                pooled[span] = min(pooled[span] + shares.parts * chance, 1)
        return pooled

    @torch.no_grad()
    def link(
        self,
        chances: list[float],
        pairs: Sequence[Pair],
        parts: Mapping[PartId, Mapping[Span, float]],
    ) -> list[float]:
        if not self.linker or not pairs:
            return chances
        own = [self._own(*(span and self.units.characters(span) for span in p)) for p in pairs]
        fits = self.linker(self.output.vectors, own).sigmoid().tolist()
        pooled = []
        for (feature, expression), fit, theirs in zip(pairs, fits, chances, strict=True):
            ours = fit * (parts["feature"][feature] if feature else 1)
            ours *= parts["expression"][expression] if expression else 1
            pooled.append(_pooled_odds(ours, theirs, self.shares.links))
        return pooled

    def labels(self, feature: Span | None, expression: Span | None, learned: Beliefs) -> Beliefs:
        """A label that the network never saw, as a category without examples, loses nothing."""
        share, pooled = self.shares.labels, dict(learned)
        scores = self.output.about(self._own(feature, expression)) / self.shares.softening
        for name, ours in beliefs(self.heads.opinion, scores).items():
            theirs = learned.get(name, ours)
            known = [label for label in theirs if ours.get(label)]
            room, total = (sum(side[label] for label in known) for side in (theirs, ours))
            pooled[name] = theirs | {
                label: share * room * ours[label] / total + (1 - share) * theirs[label]
                for label in known
            }
        return pooled

    def trust(self, classifier: str) -> float:
        return self.shares.labels * any(head.field == classifier for head in self.heads.opinion)

    def _own(self, feature: Span | None, expression: Span | None) -> Pair:
        """From characters to the network's units."""
        units = self.own_units
        return feature and units_at(units, feature), expression and units_at(units, expression)


def _pooled_odds(ours: float, theirs: float, share: float) -> float:
    """Unlike a mean, this lets either side rule a link out."""
    ours, theirs = min(ours, _SUREST), min(theirs, _SUREST)
    odds: float = (ours / (1 - ours)) ** share * (theirs / (1 - theirs)) ** (1 - share)
    return odds / (1 + odds)

"""What annotators did with the suggestions that they were shown."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from annotator.agreement.figures import Evidence
from annotator.agreement.units import Unit
from annotator.model import Judgement

Times = Mapping[tuple[str, str, int], int]
"""When a sentence was first judged, by layer, document and the sentence's start."""

_MOST_STEPS = 10
_LEAST_IN_A_STEP = 10


@dataclass(frozen=True)
class Uptake:
    """The origins of the opinions in some of one annotator's assisted sentences."""

    origins: Counter[str]
    evidence: Evidence

    @property
    def accepted(self) -> float | None:
        return self.origins["accepted"] / self.origins.total() if self.origins else None


@dataclass(frozen=True)
class Acceptance:
    overall: Uptake
    curve: list[Uptake]
    """Equal parts of the work, in the order in which it was done."""


def is_assisted(judgement: Judgement) -> bool:
    if judgement.assisted or not judgement.opinions:
        return judgement.assisted
    return any(opinion.origin in ("accepted", "corrected") for opinion in judgement.opinions)


def acceptance(assisted: Sequence[Unit], times: Times) -> dict[str, Acceptance]:
    """By layer. Work with no times, as after an import, is taken in the order of the corpus."""
    work: dict[str, list[tuple[int, int]]] = {}
    for place, unit in enumerate(assisted):
        for layer, judgement in unit.judgements.items():
            if is_assisted(judgement):
                time = times.get((layer, unit.document.id, unit.span[0]), 0)
                work.setdefault(layer, []).append((time, place))
    steps = min(max(map(len, work.values()), default=0) // _LEAST_IN_A_STEP, _MOST_STEPS)

    def uptake(layer: str, places: Sequence[int]) -> Uptake:
        opinions = (o for place in places for o in assisted[place].judgements[layer].opinions or ())
        origins = Counter(opinion.origin for opinion in opinions if opinion.origin)
        return Uptake(origins, Evidence.of(assisted, [layer], places))

    found = {}
    for layer in sorted(work):
        places = [place for _, place in sorted(work[layer])]
        parts = np.array_split(places, max(steps, 2))
        found[layer] = Acceptance(uptake(layer, places), [uptake(layer, p.tolist()) for p in parts])
    return found

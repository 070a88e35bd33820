"""Which of an analyzer's opinions are expected to save keys. `suggest` aims for F1 instead.

A right one saves marking it. A wrong one has to be read, and takes a key to reject, but only if
another is accepted: otherwise the key that ends the sentence drops it.
"""

from math import prod

from msgspec.structs import replace

from annotator.jobs.annotating.labelling import rating_fields
from annotator.jobs.annotating.marking import walked_parts
from annotator.model.document import Judgement
from annotator.model.scheme import Scheme

_READING = 0.5
"""In keys, like the other costs."""
_REJECTING = 0.5
"""One key, but about half of the wrong ones are mended instead, for what marking would cost."""
_CHOOSING = 3
"""From a list: its key, and two to find the choice."""
_LEFT = 1 / 3
"""The share of the keys after the first that completion leaves to be pressed."""


def marking_cost(scheme: Scheme) -> float:
    """The keys that an opinion takes if it is not suggested."""
    rating = rating_fields(scheme)
    asked = [
        f for f in scheme.fields_on("opinion") if f.asked and f.required and f.id not in rating
    ]
    typed = len(walked_parts(scheme)) + bool(rating)
    typed += sum(_CHOOSING if field.has_choices else 1 for field in asked)
    return 1 + _LEFT * max(typed - 1, 0)


def worth_offering(suggestion: Judgement, scheme: Scheme) -> Judgement:
    """An opinion with no confidence is always offered. To offer none is not to suggest "none"."""
    opinions = suggestion.opinions or ()
    chances = [1 if opinion.confidence is None else opinion.confidence for opinion in opinions]
    saved, kept = marking_cost(scheme), list[int]()
    for at in sorted(range(len(opinions)), key=lambda at: -chances[at]):
        lost = _READING + _REJECTING * (1 - prod(1 - chances[other] for other in kept))
        if chances[at] * saved >= (1 - chances[at]) * lost:
            kept.append(at)
    if len(kept) == len(opinions):
        return suggestion
    return replace(suggestion, opinions=tuple(opinions[at] for at in sorted(kept)) or None)

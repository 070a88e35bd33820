"""A sentence's own fields, from the network's probabilities and its partner's answer."""

from collections import defaultdict
from math import prod
from typing import Any

from msgspec.structs import replace

from annotator.analyzers.neural.heads import Beliefs
from annotator.model.document import Judgement
from annotator.model.scheme import Scheme

_PARTNERS_SAY = 0.5


def with_fields(answer: Judgement, believed: Beliefs, scheme: Scheme) -> Judgement:
    if not believed:
        return answer
    joined, chances = answer, {}
    for name, values in believed.items():
        value, chances[name] = _mixed(values, answer.label(name), answer.confidence or 0)
        joined = joined.with_label(name, value)
    for field in scheme.fields_on("sentence"):
        if field.requires and not joined.label(field.requires):
            joined = joined.with_label(field.id, None)
            chances.pop(field.id, None)
    if answer.opinionated and not joined.opinionated:
        joined = replace(joined, holders=answer.holders and (), causes=())
    # A partner's confidence about opinions is not about these fields, and still counts.
    others = (answer.confidence or 0) if answer.opinions is not None else 1
    return replace(joined, confidence=round(others * prod(chances.values()), 3))


def _mixed(network: dict[Any, float], theirs: Any, confidence: float) -> tuple[Any, float]:
    """The likeliest value, and its probability. A doubtful partner has less of a say."""
    say = 0 if theirs is None else _PARTNERS_SAY * confidence**0.5
    chances = defaultdict(float, {value: (1 - say) * p for value, p in network.items()})
    chances[theirs] += say
    return max(chances.items(), key=lambda item: item[1])

"""What the network learns: the parts and fields of the scheme that the examples give."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct
from torch import Tensor

from annotator.analyzers.reviews.answers import answers, other_fields
from annotator.analyzers.reviews.model import CATEGORY
from annotator.analyzers.roles import listed_fields
from annotator.model.document import PARTS, Judgement, Opinion, PartId
from annotator.model.scheme import FIXED_TYPES, Scheme

Beliefs = dict[str, dict[Any, float]]
"""For each head, the probability of each value."""


class Head(Struct, frozen=True):
    field: str
    """For an opinion, the name of `auto`'s classifier, whose labels are then the values."""
    values: tuple[str | bool | int, ...]

    @property
    def valid(self) -> bool:
        """A stranger's model may set labels, and nothing else of a judgement."""
        others = {*Judgement.__struct_fields__, *Opinion.__struct_fields__}
        others -= {id for (_, id), type in FIXED_TYPES.items() if type != "several"}
        return bool(self.values) and self.field not in others


class Heads(Struct, frozen=True):
    opinion: tuple[Head, ...]
    sentence: tuple[Head, ...]
    parts: tuple[PartId, ...] = ()
    links: bool = False
    """Whether it says which features and expressions go together."""
    examples: int = 200
    """How many sentences it learned opinions from. Earlier releases did not say."""
    features: bool | None = None
    """Given by the releases in which the feature was the only part."""

    def __bool__(self) -> bool:
        return self.finds_opinions or bool(self.sentence)

    @property
    def finds_opinions(self) -> bool:
        return bool(self.parts or self.opinion)


def heads_for(scheme: Scheme, judgements: Sequence[Judgement]) -> Heads:
    opinions = [o for judgement in judgements for o in judgement.opinions or ()]
    parts = tuple(id for id in PARTS if scheme.part(id) and any(o.spans(id) for o in opinions))
    # Relevance depends on the topic, which the encoder is not shown.
    fields = [field.id for field in listed_fields(scheme, "sentence") if field.id != "relevant"]
    return Heads(
        _heads(opinion_labels(opinion, scheme) for opinion in opinions),
        _heads({id: judgement.label(id) for id in fields} for judgement in judgements),
        parts,
        "expression" in parts,
        sum(judgement.opinions is not None for judgement in judgements),
    )


def opinion_labels(opinion: Opinion, scheme: Scheme) -> dict[str, str]:
    """Free text is left to `auto`, which repeats what people wrote."""
    texts = {name for name, f in other_fields(scheme, "opinion").items() if f.type == "text"}
    labels = {name: label for name, label in answers(opinion, scheme).items() if name not in texts}
    if (field := scheme.field(CATEGORY, "opinion")) and (opinion.category or not field.required):
        labels[CATEGORY] = opinion.category or ""
    return labels


def size(heads: Sequence[Head]) -> int:
    return sum(len(head.values) for head in heads)


def split(heads: Sequence[Head], logits: Tensor) -> Iterator[tuple[Head, Tensor]]:
    start = 0
    for head in heads:
        yield head, logits[..., start : (start := start + len(head.values))]


def beliefs(heads: Sequence[Head], logits: Tensor) -> Beliefs:
    return {
        head.field: dict(zip(head.values, scores.softmax(-1).tolist(), strict=True))
        for head, scores in split(heads, logits)
    }


def _heads(items: Iterable[Mapping[str, Any]]) -> tuple[Head, ...]:
    given: defaultdict[str, set[Any]] = defaultdict(set)
    for labels in items:
        for name, value in labels.items():
            given[name] |= {value} - {None}
    # A field with one value so far is left to the partner, whose rules know the others.
    return tuple(Head(f, tuple(sorted(values))) for f, values in given.items() if len(values) > 1)

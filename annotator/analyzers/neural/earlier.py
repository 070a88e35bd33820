"""The networks that release 0.1.0 saved, in today's shape.

They tagged features alone, as outside, beginning or inside, and their heads were named by field.
"""

import torch
from msgspec.structs import replace
from torch import Tensor

from annotator.analyzers.neural.heads import Head, Heads, opinion_labels
from annotator.model.document import Opinion
from annotator.model.scheme import Scheme

_TAGS_AS_SCORES = [[0.0, 1, -1], [-1, 0, 1], [0, 0, 0]]
"""Beginning is scored against inside, and inside against outside. Ending was not scored."""


def upgraded_heads(heads: Heads, scheme: Scheme) -> Heads:
    opinion = tuple(_renamed(head, scheme) for head in heads.opinion)
    return replace(heads, opinion=opinion, parts=("feature",) * bool(heads.features), features=None)


def upgraded_weights(weights: dict[str, Tensor], heads: Heads) -> dict[str, Tensor]:
    width = weights["narrow.weight"].shape[-1]
    changed = {"centre": torch.zeros(width), "scale": torch.ones(width)}
    for kind in "weight", "bias":
        changed[f"tags.{kind}"] = torch.tensor(_TAGS_AS_SCORES) @ weights[f"tags.{kind}"]
        if heads.opinion:  # An expression said nothing of the labels.
            own = weights[f"opinion.{kind}"]
            changed[f"opinion.{kind}"] = torch.cat([own, torch.zeros_like(own)])
    return weights | changed


def _renamed(head: Head, scheme: Scheme) -> Head:
    labels = [opinion_labels(Opinion().with_label(head.field, v), scheme) for v in head.values]
    name = f"opinion:{head.field}"
    if name not in labels[0]:
        polarity = scheme.polarity_field("opinion")
        name = "polarity" if polarity and polarity.id == head.field else head.field
    return Head(
        name, tuple(own.get(name, str(v)) for own, v in zip(labels, head.values, strict=True))
    )

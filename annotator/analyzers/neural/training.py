"""Fine-tuning, with one schedule for any number of examples."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from annotator.analyzers.neural.encoder import EncodedSentence
from annotator.analyzers.neural.heads import Head, Heads, opinion_labels, split
from annotator.analyzers.neural.network import Linker, Network, Output, Pair
from annotator.analyzers.neural.spans import IMPOSSIBLE, marking, totals
from annotator.analyzers.neural.units import units_at
from annotator.base.progress import Progress
from annotator.model.document import Judgement, Opinion, PartId, Span, hull
from annotator.model.scheme import Scheme

_BATCH = 8
_EPOCHS = (3, 10)
_STEPS = 800
"""Epochs are added, within those bounds, until there are this many steps."""
_FEWEST_STEPS = 140
"""With a few dozen sentences, the heads would still be unsettled after ten epochs."""
_HEAD_RATE = 2e-3
_ENCODER_RATE = 1.7e-4
"""For one layer. Several share it, by the square root of their number."""
_MANY = 600
_WARM_UP = 0.1
_SAMPLE = 40
_WEIGHTS = {"strength": 0.3, "flags": 0.3}


class Example(NamedTuple):
    reading: EncodedSentence
    labels: Mapping[str, object]
    parts: Tensor | None
    """What `marking` gives for each part, unless the opinions were not judged."""
    opinions: list[tuple[Pair, Mapping[str, str]]]


def example(
    reading: EncodedSentence, judgement: Judgement, heads: Heads, scheme: Scheme
) -> Example:
    def place(opinion: Opinion, part: PartId) -> Span | None:
        if part not in heads.parts or not (spans := opinion.spans(part)):
            return None
        (start, end), offset = hull(spans), judgement.sentence[0]
        return units_at(reading.units, (start - offset, end - offset))

    opinions = judgement.opinions or ()
    marks = [
        marking(filter(None, (place(o, part) for o in opinions)), len(reading.units))
        for part in heads.parts
    ]
    return Example(
        reading,
        {head.field: judgement.label(head.field) for head in heads.sentence},
        torch.stack(marks, 1) if marks and judgement.opinions is not None else None,
        [
            ((place(o, "feature"), place(o, "expression")), opinion_labels(o, scheme))
            for o in opinions
        ],
    )


def layers_to_tune(examples: int) -> int:
    """With few examples, more layers take twice as long and learn no more."""
    return 6 if examples >= _MANY else 3


def train(network: Network, heads: Heads, examples: Sequence[Example], progress: Progress) -> None:
    per_epoch = math.ceil(len(examples) / _BATCH)
    epochs = min(max(round(_STEPS / per_epoch), _EPOCHS[0]), _EPOCHS[1])
    chance = random.Random(0)
    if heads.finds_opinions:
        epochs = max(epochs, min(_FEWEST_STEPS // per_epoch, 2 * _EPOCHS[1]))
        network.standardise([e.reading for e in examples[:: len(examples) // _SAMPLE + 1]])
    batches = [batch for _ in range(epochs) for batch in _batches(examples, chance)]
    own = [p for name, p in network.named_parameters() if not name.startswith("upper.")]
    optimiser = torch.optim.AdamW(own, _HEAD_RATE, fused=True)
    rate = _ENCODER_RATE / math.sqrt(len(network.upper))
    optimiser.add_param_group({"params": list(network.upper.parameters()), "lr": rate})
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, len(batches) - step) / len(batches)
    )
    network.train()
    for done, batch in enumerate(batches):
        progress(done, len(batches))
        if losses := list(_losses(network, heads, batch)):
            torch.autograd.backward(torch.stack(losses).sum() / _BATCH)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    network.eval()


def _batches(examples: Sequence[Example], chance: random.Random) -> list[list[Example]]:
    """Sentences of about one length go together, but not the same ones every time."""
    ordered = sorted(examples, key=lambda e: len(e.reading.states) * chance.uniform(0.85, 1.15))
    batches = [ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH)]
    chance.shuffle(batches)
    return batches


def _losses(network: Network, heads: Heads, batch: Sequence[Example]) -> Iterator[Tensor]:
    outputs = list(zip(network([example.reading for example in batch]), batch, strict=True))
    for output, example in outputs:
        yield from _label_losses(heads.sentence, output.sentence, example.labels)
        for pair, labels in example.opinions if heads.opinion else ():
            yield from _label_losses(heads.opinion, output.about(pair), labels)
        if network.linker and example.parts is not None:
            yield _link_loss(network.linker, output, [pair for pair, _ in example.opinions])
    if marked := [(output.parts, e.parts) for output, e in outputs if e.parts is not None]:
        every = totals(pad_sequence([scores for scores, _ in marked], padding_value=IMPOSSIBLE))
        right = sum((scores * marks.to(scores.device)).sum() for scores, marks in marked)
        yield every[-1].sum() - right


def _link_loss(linker: Linker, output: Output, given: Sequence[Pair]) -> Tensor:
    """Each feature with each expression, and each of them alone."""
    features, expressions = (dict.fromkeys([None, *(p[role] for p in given)]) for role in (0, 1))
    pairs = list(product(features, expressions))
    odds = linker(output.vectors, pairs)
    right = odds.new_tensor([pair in given for pair in pairs])
    return binary_cross_entropy_with_logits(odds, right, reduction="sum")


def _label_losses(
    heads: Sequence[Head], logits: Tensor, labels: Mapping[str, object]
) -> Iterator[Tensor]:
    for head, scores in split(heads, logits):
        if (value := labels.get(head.field)) is not None:
            yield -scores.log_softmax(-1)[head.values.index(value)] * _WEIGHTS.get(head.field, 1)

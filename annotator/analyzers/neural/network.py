"""The trained part: the encoder's upper layers, and heads for parts, links and labels."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu
from torch.nn.utils.rnn import pad_sequence

from annotator.analyzers.neural.device import quick_arithmetic
from annotator.analyzers.neural.encoder import EncodedSentence
from annotator.analyzers.neural.heads import Heads, size
from annotator.analyzers.neural.units import HINTS
from annotator.model.document import Span

_WIDTH = 128
_DROPOUT = 0.2
_SPREAD = 0.5
_DISTANCES = 7
"""Gaps of 0, 1, 2 to 3, 4 to 7… units are told apart, up to so many kinds."""

Pair = tuple[Span | None, Span | None]
"""The units of an opinion's feature and expression, where it has them."""


class Output(NamedTuple):
    """For one sentence. All but the last have a row for each unit."""

    parts: Tensor
    """For each part, the scores of `spans`."""
    opinion: Tensor
    """The values of every opinion head side by side: as a feature's unit, and an expression's."""
    vectors: Tensor
    sentence: Tensor

    def about(self, pair: Pair) -> Tensor:
        """The opinion heads' scores. With neither part, the whole sentence stands in."""
        spans = pair if any(pair) else ((0, len(self.opinion)), None)
        rows = [self.opinion[slice(*span), role].mean(0) for role, span in enumerate(spans) if span]
        return torch.stack(rows).sum(0)


class Linker(nn.Module):
    """The log-odds that a feature and an expression make an opinion, if each is rightly marked."""

    def __init__(self) -> None:
        super().__init__()
        self.parts = nn.Linear(4 * _WIDTH, _WIDTH)
        self.layout = nn.Embedding(2 * _DISTANCES + 3, _WIDTH)
        self.odds = nn.Sequential(nn.GELU(), nn.Dropout(_DROPOUT), nn.Linear(_WIDTH, 1))

    def forward(self, vectors: Tensor, pairs: Sequence[Pair]) -> Tensor:
        def numbers(rows: object) -> Tensor:
            return torch.tensor(rows, device=self.parts.weight.device)

        vectors = vectors.to(self.parts.weight.device)
        layouts, gaps = zip(*(_layout(pair, len(vectors)) for pair in pairs), strict=True)
        spans = [(f or (0, 0), e or (0, 0), gap) for (f, e), gap in zip(pairs, gaps, strict=True)]
        first, end = numbers(spans).unbind(-1)
        sums = nn.functional.pad(vectors, (0, 0, 1, 0)).cumsum(0)
        means = (sums[end] - sums[first]) / (end - first).clamp(min=1)[..., None]
        seen = torch.cat([means.flatten(1), means[:, 0] * means[:, 1]], -1)
        odds: Tensor = self.odds(self.parts(seen) + self.layout(numbers(layouts)))
        return odds[:, 0]


def _layout(pair: Pair, units: int) -> tuple[int, Span]:
    """How the two lie, as a number, and what is between them: with a part missing, everything."""
    feature, expression = pair
    if not feature or not expression:
        return 2 * _DISTANCES + bool(feature) + 2 * bool(expression), (0, units)
    (_, start), (end, _) = sorted([feature, expression])
    distance = min(max(end - start, 0).bit_length(), _DISTANCES - 1)
    return distance + _DISTANCES * (feature < expression), (start, max(start, end))


class Network(nn.Module):
    centre: Tensor
    scale: Tensor

    def __init__(self, upper: nn.ModuleList, width: int, heads: Heads) -> None:
        super().__init__()
        self.upper = upper
        self.dropout = nn.Dropout(_DROPOUT)
        self.narrow = nn.Linear(3 * width, _WIDTH)
        self.hinted = nn.Linear(HINTS, _WIDTH)
        self.around = nn.Conv1d(_WIDTH, _WIDTH, 3, padding=1)
        self.tags = nn.Linear(_WIDTH, 3 * max(len(heads.parts), 1))
        self.opinion = nn.Linear(2 * width + HINTS, max(2 * size(heads.opinion), 1))
        self.sentence = nn.Linear(width + HINTS, max(size(heads.sentence), 1))
        self.linker = Linker() if heads.links else None
        self.register_buffer("centre", torch.zeros(3 * width))
        self.register_buffer("scale", torch.ones(3 * width))

    @torch.no_grad()
    def standardise(self, readings: Sequence[EncodedSentence]) -> None:
        """A few of an encoder's numbers are huge in every word, and would drown the others."""
        words, _, is_unit = self._words(readings)
        spread, self.centre = torch.std_mean(words[is_unit[..., 0] > 0], 0, correction=0)
        self.scale = _SPREAD / spread.clamp(min=float(spread.median()) / 2 + 1e-3)

    def forward(self, readings: Sequence[EncodedSentence]) -> list[Output]:
        with quick_arithmetic():
            tags, opinion, vectors, sentence = (part.float() for part in self._logits(readings))
        tags, opinion = torch.unflatten(tags, -1, (-1, 3)), torch.stack(opinion.chunk(2, -1), -2)
        return [
            Output(own_tags[:units], labels[:units], own[:units], whole)
            for units, own_tags, labels, own, whole in zip(
                [len(r.units) for r in readings], tags, opinion, vectors, sentence, strict=True
            )
        ]

    def _logits(self, readings: Sequence[EncodedSentence]) -> tuple[Tensor, ...]:
        word, whole, is_unit = self._words(readings)
        hints, width = self._stacked([r.hints for r in readings]), whole.shape[1]
        word = self.dropout((word - self.centre) * self.scale)
        local = self.dropout(gelu(self.narrow(word) + self.hinted(hints))) * is_unit
        local = local + gelu(self.around(local.transpose(1, 2))).transpose(1, 2)
        whole = self.dropout((whole - self.centre[:width]) * self.scale[:width])
        own, local = word[..., :width], self.dropout(local)
        return (
            self.tags(local),
            self.opinion(torch.cat([own, whole[:, None].expand_as(own), 4 * hints], -1)),
            local,
            self.sentence(torch.cat([whole, 4 * hints.sum(1) / is_unit.sum(1)], -1)),
        )

    def _words(self, readings: Sequence[EncodedSentence]) -> tuple[Tensor, Tensor, Tensor]:
        """What the encoder makes of each unit and each sentence, and which units are no padding."""
        lower = upper = self._stacked([r.states for r in readings]).float()
        is_piece = self._stacked([torch.ones(len(r.states), 1) for r in readings])
        ignored = (1 - is_piece.transpose(1, 2)[:, None]) * torch.finfo(torch.float32).min
        for layer in self.upper:
            upper = layer(upper, ignored)
        first, last = self._stacked([r.pieces for r in readings]).unbind(-1)
        rows = torch.arange(len(readings), device=first.device)[:, None]
        # Upper layers blur a word into its sentence, so the tagger sees the lower ones too.
        below = (lower[rows, first] + lower[rows, last]) / 2
        return (
            torch.cat([upper[rows, first], upper[rows, last], below], -1),
            (upper * is_piece).sum(1) / is_piece.sum(1),
            self._stacked([torch.ones(len(r.units), 1) for r in readings]),
        )

    def _stacked(self, tensors: list[Tensor]) -> Tensor:
        return pad_sequence(tensors, batch_first=True).to(self.centre.device)

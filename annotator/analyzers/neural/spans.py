"""A CRF over the ranges of a sentence that do not overlap.

Each unit has three scores: for beginning a range, for lying in one and for ending one. A range
scores their sum, and a unit outside of every range nothing.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

from annotator.model.document import Span

BEGINS, INSIDE, ENDS = range(3)
IMPOSSIBLE = -1e4
_UNLIKELY = 0.005


def totals(scores: Tensor) -> Tensor:
    """The log of the weight of all ways to mark the first 0, 1, 2… units. Units come first."""
    closed = [torch.zeros_like(scores[0, ..., INSIDE])]
    running = closed[0] + IMPOSSIBLE
    for begins, inside, ends in zip(*scores.unbind(-1), strict=True):
        running = torch.logaddexp(closed[-1] + begins, running) + inside
        closed.append(torch.logaddexp(closed[-1], running + ends))
    return torch.stack(closed)


def marking(ranges: Iterable[Span], units: int) -> Tensor:
    """Which scores count for these ranges. Of two that overlap, the first is taken."""
    marks, free = torch.zeros(units, 3), 0
    for first, end in sorted(ranges):
        if first >= free:
            marks[first, BEGINS] = marks[first:end, INSIDE] = marks[end - 1, ENDS] = 1
            free = end
    return marks


def likely_ranges(scores: Tensor) -> dict[Span, float]:
    """With the probability of each, for one part of one sentence."""
    before, after = totals(torch.stack([scores, scores.flip(0, 1)], 1)).unbind(1)
    begins, inside, ends = scores.unbind(-1)
    so_far = inside.cumsum(0)
    opening = before[:-1] + begins + inside - so_far
    closing = after.flip(0)[1:] + ends + so_far
    chances = (opening[:, None] + closing - before[-1]).exp().triu()
    likely = chances >= _UNLIKELY
    ranges = [(first, last + 1) for first, last in likely.nonzero().tolist()]
    return dict(zip(ranges, chances[likely].tolist(), strict=True))

"""Which of a sentence's possible features and expressions make an opinion together."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from annotator.analyzers.learning.classifier import Classifier, softmax
from annotator.analyzers.learning.tagger import Candidate
from annotator.analyzers.learning.weights import Array
from annotator.analyzers.reviews.link_features import (
    Pair,
    Part,
    Row,
    alone_row,
    bare_row,
    pair_row,
    part_rows,
)
from annotator.analyzers.reviews.model import TAGGER, Model
from annotator.analyzers.reviews.reading import ReviewSentence
from annotator.analyzers.reviews.rules import Ruled, with_topics
from annotator.analyzers.reviews.usage import Usage
from annotator.model.document import PartId, Span
from annotator.model.scheme import Scheme

FLOOR = 0.04
"""The chance from which a range of units is considered as a part; half of it, for two together."""
_MOST = 12
"""Candidates for one part of one sentence."""
_OVERLAPPING = 0.03
_JOINED = re.compile("[BAL*!]*|[DOQJo,C*]*")

Chances = dict[Span, float]


class Link(NamedTuple):
    feature: Span | None
    expression: Span | None
    """Ranges of units; None where the opinion does without."""
    chance: float
    """By the rules, from the chances of its parts."""
    rows: tuple[Row, ...] = ()
    """What the classifier knows of it. The links of one part share that part's row."""


def blended(
    reading: ReviewSentence,
    part: PartId,
    ruled: Ruled,
    tagged: Sequence[Candidate],
    model: Model,
    usage: Usage,
) -> Chances:
    trust, by_rules = model.trust(TAGGER) if part in model.taggers else 0, ruled.get(part, [])
    if part == "feature":
        by_rules = with_topics(reading, by_rules, usage) if model.guided else by_rules
        by_rules = [Candidate(reading.unit_range(span), chance) for span, chance in by_rules]
    chances = defaultdict(float, {span: trust * chance for span, chance in tagged})
    for span, chance in by_rules:
        chances[span] += (1 - trust) * chance
    return chances


def possible_links(
    reading: ReviewSentence,
    chances: Mapping[PartId, Chances],
    scheme: Scheme,
    usage: Usage,
    described: bool = True,
    floor: float = FLOOR,
) -> list[Link]:
    """Links that are not `described` have no rows, which only a classifier needs."""
    features = _parts(reading, chances.get("feature", {}), floor)
    expressions = _parts(reading, chances.get("expression", {}), floor)
    own = {
        kind: part_rows(reading, parts, kind, usage) if described and parts else []
        for kind, parts in (("f", features), ("e", expressions))
    }
    links, taken = [], {"f": [0.0] * len(features), "e": [0.0] * len(expressions)}
    rows: tuple[Row, ...] = ()
    for f, e, pair in _pairs(reading, features, expressions, floor / 2):
        feature, expression = features[f], expressions[e]
        fit = _fit(reading, pair) if pair else _OVERLAPPING
        taken["f"][f] += fit * expression.chance
        taken["e"][e] += fit * feature.chance
        if described:
            row = pair_row(reading, pair, fit) if pair else {"overlap": 1.0}
            rows = row, own["f"][f], own["e"][e]
        chance = fit * feature.chance * expression.chance
        links.append(Link(feature.span, expression.span, chance, rows))
    no_feature, no_expression = _absence(scheme, "feature"), _absence(scheme, "expression")
    for kind, parts, absence in ("f", features, no_expression), ("e", expressions, no_feature):
        for at, part in enumerate(parts) if absence else ():
            free = max(1 - taken[kind][at], 0.05)
            if described:
                rows = alone_row(own[kind][at], free, kind), own[kind][at]
            thing, words = (part.span, None) if kind == "f" else (None, part.span)
            links.append(Link(thing, words, absence * (part.chance * free), rows))
    if no_feature and no_expression and reading.words:
        nothing = prod(1 - min(part.chance, 0.99) for part in (*features, *expressions))
        rows = (bare_row(reading, nothing),) if described else ()
        links.append(Link(None, None, nothing * (0.3 if reading.sentiments else 0.05), rows))
    return links


def link_prior(links: Sequence[Link]) -> Array:
    """Scores for "no" and "yes"."""
    chances = np.array([link.chance for link in links]).clip(1e-4, 0.95)
    scores: Array = np.log(np.column_stack([1 - chances, chances]))
    return scores


def link_chances(links: Sequence[Link], classifier: Classifier | None) -> list[float]:
    scores = link_prior(links)
    if classifier:
        rows = {id(row): row for link in links for row in link.rows}
        weights = classifier.weights.scores(list(rows.values()))
        odds = dict(zip(rows, (weights[:, 1] - weights[:, 0]).tolist(), strict=True))
        scores += classifier.bias
        scores[:, 1] += [sum([odds[id(row)] for row in link.rows]) for link in links]
    return list(softmax(scores)[:, 1].tolist())


def _absence(scheme: Scheme, id: PartId) -> float:
    """How readily an opinion does without a part that nothing in the sentence offers to be."""
    part = scheme.part(id)
    return 1 if part is None else 0 if part.required else 0.7 if id == "feature" else 0.15


def _parts(reading: ReviewSentence, chances: Chances, floor: float) -> list[Part]:
    """The likeliest first."""
    likely = sorted([item for item in chances.items() if item[1] >= floor], key=lambda i: -i[1])
    most = min(_MOST + len(reading.words) // 10, 5 * _MOST)
    return [Part(span, reading.tokens(span), chance) for span, chance in likely[:most]]


def _pairs(
    reading: ReviewSentence, features: Sequence[Part], expressions: Sequence[Part], least: float
) -> Iterator[tuple[int, int, Pair | None]]:
    """The places of those that may both be right, and how they lie unless they overlap."""
    gaps: dict[Span, tuple[float, float]] = {}
    claims = [
        (
            sum([p for _, tokens, p in features if 0 <= tokens[0] - end <= 1]),
            sum([p for _, tokens, p in features if 0 <= start - tokens[1] <= 2]),
        )
        for _, (start, end), _ in expressions
    ]
    for f, feature in enumerate(features):
        for e, expression in enumerate(expressions):
            if feature.chance * expression.chance < least:
                break
            if feature.span[1] <= expression.span[0]:
                order, left, right, claimed = "fe", feature, expression, claims[e][0]
            elif expression.span[1] <= feature.span[0]:
                order, left, right, claimed = "ef", expression, feature, claims[e][1]
            else:
                yield f, e, None
                continue
            if (gap := (left.span[1], right.span[0])) not in gaps:
                gaps[gap] = _inside(features, *gap), _inside(expressions, *gap)
            others, voices = gaps[gap]
            breaks = min(reading.clauses[right.tokens[0]] - reading.clauses[left.tokens[1] - 1], 3)
            yield f, e, Pair(order, left.tokens, right.tokens, breaks, others, voices, claimed)


def _inside(parts: Sequence[Part], start: int, end: int) -> float:
    """How many of the parts are to be expected within a range of units, up to two."""
    total = 0.0
    for (first, last), _, chance in parts:
        if start <= first and last <= end:
            total += chance
    return total if total < 2 else 2


def _fit(reading: ReviewSentence, pair: Pair) -> float:
    """The chance that the two belong together if both are right."""
    order, (_, start), (end, _), breaks, others, voices, _ = pair
    between = reading.kinds[start:end]
    if _JOINED.fullmatch(between):
        fit = 0.95 if order == "fe" or (not breaks and "C" not in between[-1:]) else 0.4
    else:
        fit = (0.8 if order == "fe" else 0.45) * 0.55**breaks * 0.93 ** len(between)
    return float(fit * (0.3**others * (0.8 if order == "fe" else 0.5) ** voices))

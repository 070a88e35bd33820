"""The features and starting rules for "opinionated" and for polarity."""

import math

from annotator.analyzers.news.logistic import Row, Rules
from annotator.analyzers.news.reading import SIGNALS, Reader, Reading
from annotator.analyzers.wu_oard.context import neighbours
from annotator.model import Document, Span

_REACH = 6
_SCALE = 0.5
"""Signals are shrunk, so that their weights cost more to move than the bias."""
_OWN, _BESIDE, _AROUND = ([f"{place} {name}" for name in SIGNALS] for place in ("own", "±1", "±6"))

OPINIONATED = Rules(
    {
        "the bias": -0.55,
        "own POS": 2.2,
        "own NEG": 2.2,
        "own NEU": 2.2,
        "own PSV": 1.6,
        "own INTENSIFIER": 0.6,
        "own NEGATION": 0.4,
        "own questions": 1.0,
        "own exclamations": 1.6,
        "own quotes": 0.4,
        "own numbers": -0.5,
    },
    threshold=0.35,
    learns_threshold=True,
)
POSITIVE = Rules({"the balance": 1.5, "the sum": 0.6, "the characters": 0.8, "the bias": -0.02})
NEUTRAL = Rules({"the bias": 0.2, "any polar word": -2.5, "the imbalance": -1.0})


def word_row(reading: Reading, scale: float = 1.0) -> Row:
    """Terms have no spaces, and every other feature's name has one."""
    return dict.fromkeys(reading.terms, scale / math.sqrt(len(reading.terms) or 1))


def opinionated_row(read: Reader, document: Document, sentence: Span) -> Row:
    """Opinions come in runs, so the neighbours' signals count too."""
    reading = read(document, sentence)
    before, after = (
        [read(document, span).signals for span in side]
        for side in neighbours(document, sentence, _REACH)
    )
    row = word_row(reading)
    for names, group in (
        (_OWN, [reading.signals]),
        (_BESIDE, before[-1:] + after[:1] or [reading.signals]),
        (_AROUND, [*before, reading.signals, *after]),
    ):
        share = _SCALE / len(group)
        row.update(zip(names, [share * sum(c) for c in zip(*group, strict=True)], strict=True))
    row["the bias"] = 2.0
    row["the first"] = _SCALE * (not before)
    row["the place"] = _SCALE * sentence[0] / len(document.text)
    return row


def polarity_row(read: Reader, document: Document, sentence: Span) -> Row:
    reading = read(document, sentence)
    weights = [weight for _, weight in reading.polar]
    total, size = sum(weights), sum(map(abs, weights))
    row = word_row(reading, 2.0)
    row.update(zip(_OWN, [_SCALE * signal for signal in reading.signals], strict=True))
    row["the bias"] = 1.0
    row["the balance"] = total / (size + 1)
    row["the sum"] = math.copysign(math.log1p(abs(total)), total)
    row["the imbalance"] = abs(row["the sum"])
    row["any polar word"] = bool(weights)
    if reading.words.language == "zh":
        leanings = [read.character_polarity.get(term, 0.0) for term in reading.terms]
        row["the characters"] = 2 * sum(leanings) / math.sqrt(len(leanings) or 1)
    return row


def opinion_causes(reading: Reading, sentence: Span) -> tuple[Span, ...]:
    shown = ("POS", "NEG", "NEU", "PSV", "NEGATION") if reading.polar else ("NEU", "PSV")
    spans = sorted({hit.span for hit in reading.hits if hit.kind in shown})
    return tuple((sentence[0] + start, sentence[0] + end) for start, end in spans)

"""The units that a part is made of, and what the word lists say about each.

A unit is a word or a mark, but in Chinese and Japanese one character: neither a segmenter's words
nor the encoder's pieces end reliably where parts do. A network that was not taught the language
gets whole words, as in the languages that it knows.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from annotator.languages.words import is_unspaced, tokens
from annotator.lexicon.entries import KINDS
from annotator.lexicon.lexicons import Lexicon
from annotator.model.document import Span

HINTS = len(KINDS) + 7
_NEGATION_REACH = 3


def units_and_hints(
    text: str, sentence: Span, pieces: Sequence[Span], lexicon: Lexicon, taught: bool
) -> tuple[list[Span], NDArray[np.float32]]:
    """The sentence's units, with a row of numbers for each that means the same in any language."""
    words = tokens(text, sentence, lexicon.language)
    units, word_of = [], []
    for number, (start, end) in enumerate(words):
        parted = taught and is_unspaced(text[start:end])
        for unit in [(at, at + 1) for at in range(start, end)] if parted else [(start, end)]:
            units.append(unit)
            word_of.append(number)
    hints = np.zeros((len(units), HINTS), np.float32)
    places, negated = np.array(word_of), -1
    for hit in lexicon.find(text, words):
        first, last = covering(units, hit.span)
        hints[first:last, KINDS.index(hit.kind)] = 1
        if hit.kind == "NEGATION":
            negated = hit.end + _NEGATION_REACH
        elif hit.sign:
            sign = -hit.sign if hit.start < negated else hit.sign
            hints[:, -1] += 2 * sign / np.maximum(abs(places - hit.start), 1)
            hints[:, -2] += sign / 2
    hints[:, -2:] = np.tanh(hints[:, -2:])
    edges = [{span[side] for span in spans} for spans in (words, pieces) for side in (0, 1)]
    for row, unit in zip(hints, units, strict=True):
        row[-7:-3] = [unit[column % 2] in found for column, found in enumerate(edges)]
        row[-3] = not text[unit[0]].isalnum()
    return units, hints


def covering(spans: Sequence[Span], span: Span) -> tuple[int, int]:
    """The slice of these ordered spans that overlaps the one given."""
    first = bisect_right(spans, span[0], key=lambda s: s[1])
    return first, bisect_left(spans, span[1], key=lambda s: s[0])


def units_at(units: Sequence[Span], span: Span) -> Span | None:
    """None for words that the encoder did not read."""
    first, end = covering(units, span)
    return (first, end) if first < end else None

"""The keys that are shown over a sentence's words, and how a span grows and shrinks."""

from collections.abc import Sequence

import regex

from annotator.languages.folding import is_japanese
from annotator.languages.function_words import is_function_word
from annotator.model.document import Document, Span

_CHINESE_STEP = regex.compile(r"\p{Han}|[^\W\p{Han}]+")


def codes(count: int, alphabet: str) -> list[str]:
    """The shortest codes of which none begins another, the short ones first."""
    found = list(alphabet)
    while len(found) < count and len(alphabet) > 1:
        shortest = len(found[0])
        kept = [code for code in found if len(code) == shortest]
        needed = -(-(count - len(found)) // (len(alphabet) - 1))
        stems = kept[-needed:]
        found = kept[: -len(stems)] + [stem + sign for stem in stems for sign in alphabet]
    return found[:count]


def hints(document: Document, words: Sequence[Span], letters: str) -> dict[str, Span]:
    """One letter for each word while they last; function words and late words get more."""
    keys = codes(len(words), letters)
    short = sum(len(key) == len(keys[0]) for key in keys)
    if short < len(keys):
        by_need = sorted(words, key=lambda w: is_function_word(document.at(w), document.language))
        words = sorted(by_need[:short]) + sorted(by_need[short:])
    return dict(zip(keys, words, strict=False))


def steps(text: str, words: Sequence[Span], language: str = "") -> list[Span]:
    """What a span grows by: words, but single characters in Chinese."""
    if words and is_japanese(text[words[0][0] : words[-1][1]], language):
        return list(words)
    parts: list[Span] = []
    for word in words:
        found = [match.span() for match in _CHINESE_STEP.finditer(text, *word)]
        parts += found if regex.search(r"\p{Han}", text[word[0] : word[1]]) else [word]
    return parts


def moved_end(span: Span, steps: Sequence[Span], forward: bool) -> Span:
    ends = [end for _, end in steps if end > span[0]]
    if forward:
        return span[0], min((end for end in ends if end > span[1]), default=span[1])
    return span[0], max((end for end in ends if end < span[1]), default=span[1])


def moved_start(span: Span, steps: Sequence[Span], forward: bool) -> Span:
    starts = [start for start, _ in steps if start < span[1]]
    if forward:
        return min((start for start in starts if start > span[0]), default=span[0]), span[1]
    return max((start for start in starts if start < span[0]), default=span[0]), span[1]

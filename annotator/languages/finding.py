"""Finding a name in a text that may spell it in another case or spacing."""

import re
from collections.abc import Iterable

from annotator.languages.words import follows_conjunction, is_unspaced
from annotator.model.document import Span

Place = tuple[Span, ...]
"""Several spans if the name has gaps."""


def mentions(text: str, name: str) -> list[Span]:
    """Where `name` stands as whole words, in any case and spacing."""
    if not name.split():
        return []
    pattern = r"\s*".join(map(re.escape, name.split()))
    return whole_words(text, re.finditer(pattern, text, re.IGNORECASE))


def loose_pattern(name: str) -> str:
    """With spaces anywhere: a tokeniser puts them around punctuation, and within "weren't"."""
    letters = ("['’]" if each in "'’" else re.escape(each) for each in "".join(name.split()))
    return r"\s*".join(letters)


def whole_words(text: str, matches: Iterable[re.Match[str]]) -> list[Span]:
    spans = (found.span() for found in matches)
    return [span for span in spans if not any(splits_word(text, edge) for edge in span)]


def splits_word(text: str, edge: int) -> bool:
    pair = text[edge - 1 : edge + 1] if edge else ""
    joined = len(pair) == 2 and pair.isalnum() and not is_unspaced(pair)
    return joined and not follows_conjunction(text, edge)

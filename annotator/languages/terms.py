"""What files call labels and columns. All languages count: English titles may head any text."""

import re
from functools import cache, lru_cache
from itertools import chain, zip_longest
from typing import Literal

from annotator.languages.folding import fold
from annotator.languages.profiles import profile, profiled_languages

Table = Literal["labels", "columns", "word_lists"]
_STRENGTHS = {"weak": 1, "moderate": 2, "strong": 3}


def term_key(name: str) -> str:
    """Without case, accents, spaces, punctuation and remarks in brackets."""
    return re.sub(r"\([^()]*\)|[\W_]", "", fold(name[:100]))


@cache
def terms(table: Table, meaning: str) -> tuple[str, ...]:
    """Folded, the best first: each language's first name, English's ahead, then the second ones."""
    languages = sorted(profiled_languages(), key=lambda language: language != "en")
    lists = (getattr(profile(language), table).get(meaning, "").split() for language in languages)
    return tuple(dict.fromkeys(map(fold, filter(None, chain(*zip_longest(*lists))))))


@lru_cache(maxsize=5000)
def graded_polarity(label: str) -> tuple[str | None, int | None]:
    """The polarity that a label names, and the strength that a word such as "very" gives it."""
    return _polarities().get(term_key(label), (None, None))


@cache
def _polarities() -> dict[str, tuple[str, int | None]]:
    plain = {
        term_key(name): polarity
        for polarity in ("positive", "negative", "neutral")
        for name in terms("labels", polarity)
    }
    found: dict[str, tuple[str, int | None]] = {
        key: (polarity, strength)
        for grade, strength in _STRENGTHS.items()
        for degree in map(term_key, terms("labels", grade))
        for name, polarity in plain.items()
        if polarity != "neutral"
        for key in (degree + name, name + degree)
    }
    return found | {name: (polarity, None) for name, polarity in plain.items()}

"""The terms by which sentences are compared and weighted."""

from functools import lru_cache
from operator import add

import regex

from annotator.languages.folding import to_simplified
from annotator.languages.lemmas import stem

_RUN = regex.compile(r"(\p{Han}+)|((?:[^\W\p{Han}_]\p{M}*)+)")


@lru_cache(maxsize=20_000)
def terms(text: str, language: str) -> tuple[str, ...]:
    """Stems, each once. Chinese gives characters and their pairs, which survive unknown names."""
    found: list[str] = []
    for han, word in _RUN.findall(to_simplified(text)):
        found += [*han, *map(add, han, han[1:])] if han else [stem(word, language)]
    return tuple(dict.fromkeys(found))

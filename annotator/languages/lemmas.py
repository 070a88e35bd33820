"""Reducing inflected words."""

import threading
from functools import cache, lru_cache
from typing import Any

from annotator.languages.folding import base_language, fold, to_simplified

_SNOWBALL = {"en": "english", "de": "german", "es": "spanish"}
_STEMMING = threading.Lock()  # A Snowball stemmer keeps state between calls.


@lru_cache(maxsize=200_000)
def stem(word: str, language: str) -> str:
    """A folded key that inflected forms share. It is quick, but need not be a word."""
    if name := _SNOWBALL.get(base_language(language)):
        with _STEMMING:
            word = _stemmer(name).stemWord(word.lower())
    return fold(word)


@lru_cache(maxsize=200_000)
def lemma(word: str, language: str) -> str:
    """The dictionary form in lower case. The first call for a language loads its dictionary."""
    if base_language(language) not in _SNOWBALL or not word:
        return to_simplified(word.lower())
    import simplemma

    return simplemma.lemmatize(word, lang=base_language(language)).lower()


@cache
def _stemmer(name: str) -> Any:
    import Stemmer

    return Stemmer.Stemmer(name)

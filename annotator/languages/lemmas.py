"""Reducing inflected words, in the languages that Snowball and simplemma know."""

import threading
from functools import cache, lru_cache
from typing import Any

from annotator.languages.folding import comparable, is_japanese, lower, to_simplified
from annotator.languages.profiles import base_language

# Both libraries have one entry for several languages.
_SNOWBALL = {"nb": "no", "nn": "no", "hr": "sr", "bs": "sr"}
_SIMPLEMMA = {"no": "nb", "sr": "hbs", "hr": "hbs", "bs": "hbs", "fil": "tl"}
_STEMMING = threading.Lock()  # A Snowball stemmer keeps state between calls.


@lru_cache(maxsize=200_000)
def stem(word: str, language: str) -> str:
    """A folded key that inflected forms share. It is quick, but need not be a word."""
    if stemmer := _stemmer(base_language(language)):
        with _STEMMING:
            word = stemmer.stemWord(lower(word, language))
    return comparable(word, language)


@lru_cache(maxsize=200_000)
def lemma(word: str, language: str) -> str:
    """The dictionary form in lower case. The first call for a language loads its dictionary."""
    if word and (dictionary := _dictionary(base_language(language))):
        # It knows only the usual pairs of capital and small letters.
        written = word if lower(word, language) == word.lower() else lower(word, language)
        return lower(written_lemma(written, dictionary), language)
    return word.lower() if is_japanese(word, language) else to_simplified(lower(word, language))


@lru_cache(maxsize=50_000)
def dictionary_form(word: str, language: str) -> str | None:
    """Unlike `lemma`, this keeps the capital of German nouns and guesses nothing."""
    from simplemma.strategies import LOW_MEMORY_DICTIONARY_FACTORY, DictionaryLookupStrategy

    return DictionaryLookupStrategy(LOW_MEMORY_DICTIONARY_FACTORY).get_lemma(word, language)


def written_lemma(word: str, language: str) -> str:
    """With the capital of a name or a German noun, also if the dictionary lacks the word."""
    import simplemma

    # The packed dictionaries take a fifth of the memory: 20 MB for German.
    return simplemma.lemmatize(word, language, low_memory=True)


@cache
def _stemmer(language: str) -> Any:
    import Stemmer

    try:
        return Stemmer.Stemmer(_SNOWBALL.get(language, language))
    except KeyError:
        return None


@cache
def _dictionary(language: str) -> str | None:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    name = _SIMPLEMMA.get(language, language)
    return name if name in SUPPORTED_LANGUAGES else None

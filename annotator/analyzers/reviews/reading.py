"""A sentence with its word classes, clauses, noun phrases and opinion words."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from annotator.analyzers.learning.tokenised import Tokenised, tokenised_text
from annotator.analyzers.reviews.sentiments import Sentiment, around, sentiments
from annotator.analyzers.reviews.word_classes import word_classes
from annotator.languages.folding import base_language, has_han
from annotator.lexicon.lexicons import Lexicons
from annotator.lexicon.matching import Hit
from annotator.model import Document, Span

_KINDS = frozenset(("POS", "NEG", "NEU", "NEGATION", "INTENSIFIER", "CONTRAST", "CUE"))
_ROLES = {"POS": "+", "NEG": "-", "NEU": "~", "NEGATION": "!", "INTENSIFIER": "*", "CONTRAST": "/"}
_PHRASES = {
    "de": re.compile("[NUZ](?:-[NUZE]|Z)*"),
    "es": re.compile("[NUZ](?:-[NUZ]|Z|F[NUZ])*"),
}
_PHRASE = re.compile("[NUZ](?:-?[NUZ])*")
_NEIGHBOURS = 3


class Phrase(NamedTuple):
    """A run of nouns."""

    span: Span
    head: int
    """Like `span`, in tokens."""
    attachment: str
    """Where the closest opinion word is: "before", "after", "clause", "sentence" or nowhere."""


@dataclass(frozen=True, slots=True)
class Reading:
    words: Tokenised
    units: Tokenised
    """What a feature is made of: words, but Chinese characters, as jieba misses many features."""
    classes: str
    """One letter of `word_classes` for each token."""
    roles: str
    """One sign for each token: + - ~ opinion word, ! negator, * degree, / contrast, _ other."""
    kinds: str
    """The class of each token; but o for an opinion word, ! a negator and * a degree word."""
    clauses: list[int]
    sides: list[int]
    """For each token, the number of its clause, and of the contrast words before it."""
    phrases: list[Phrase]
    sentiments: list[Sentiment]
    cues: list[Hit]

    @property
    def mood(self) -> int:
        return sum(sentiment.value for sentiment in self.sentiments)

    def tokens(self, units: Span) -> Span:
        """The range of words that a range of units touches."""
        if self.units is self.words:
            return units
        return self.words.covering(self.units.characters(units)) or units

    def unit_range(self, tokens: Span) -> Span:
        if self.units is self.words:
            return tokens
        return self.units.covering(self.words.characters(tokens)) or tokens

    def stands_alone(self, units: Span) -> bool:
        """One Chinese character inside a longer word is seldom the word that it is alone."""
        return units[1] - units[0] > 1 or self.unit_range(self.tokens(units)) == units


class Reader:
    def __init__(self, lexicons: Lexicons) -> None:
        self._read = lru_cache(maxsize=20_000)(lambda *key: _reading(lexicons, *key))

    def read(self, document: Document, sentence: Span) -> Reading:
        return self._read(document.at(sentence), base_language(document.language))

    def mood_around(self, document: Document, sentence: Span) -> int:
        """How many more of the sentences nearby lean positive than negative."""
        at = bisect_left(document.sentences, (sentence[0],))
        near = document.sentences[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS + 1]
        return sum(sign(self.read(document, other).mood) for other in near if other != sentence)


def sign(value: float) -> int:
    return (value > 0) - (value < 0)


def _reading(lexicons: Lexicons, text: str, language: str) -> Reading:
    words = tokenised_text(text, language)
    classes = word_classes(words)
    found = lexicons[language].find(text, list(zip(words.starts, words.ends, strict=True)), _KINDS)
    hits = [hit for hit in found if hit.kind != "CUE"]
    signs = ["_"] * len(words)
    for hit in hits:
        for at in range(hit.start, hit.end):
            if signs[at] not in "+-":
                signs[at] = _ROLES[hit.kind]
    roles = "".join(signs)
    breaks = (
        letter in ",.:S()" or role == "/" for letter, role in zip(classes, roles, strict=True)
    )
    clauses = list(accumulate(map(int, breaks)))
    pairs = zip(classes, roles.replace("+", "o").replace("-", "o"), strict=True)
    kinds = "".join([role if role in "o!*" else letter for letter, role in pairs])
    voiced = sentiments(words, classes, hits, clauses)
    phrases = [
        Phrase(
            match.span(),
            match.start() if language == "es" else match.end() - 1,
            _attachment(match.span(), kinds, clauses, voiced),
        )
        for match in _PHRASES.get(language, _PHRASE).finditer(kinds)
    ]
    return Reading(
        words,
        units_of(words),
        classes,
        roles,
        kinds,
        clauses,
        list(accumulate([int(role == "/") for role in roles])),
        phrases,
        voiced,
        [hit for hit in found if hit.kind == "CUE"],
    )


def _attachment(phrase: Span, kinds: str, clauses: list[int], voiced: list[Sentiment]) -> str:
    start, end = phrase
    found = "sentence" if voiced else ""
    for sentiment in around(voiced, start):
        if clauses[sentiment.start] != clauses[start]:
            continue
        if end <= sentiment.start and not kinds[end : sentiment.start].strip("BAL*!"):
            return "after"
        if sentiment.end <= start and not kinds[sentiment.end : start].strip("DOQJF"):
            found = "before"
        elif found != "before":
            found = "clause"
    return found


def units_of(words: Tokenised) -> Tokenised:
    if words.language != "zh":
        return words
    starts, ends, forms = list[int](), list[int](), list[str]()
    for start, end, form in zip(words.starts, words.ends, words.forms, strict=True):
        parted = end - start > 1 and has_han(form)
        starts += range(start, end) if parted else [start]
        ends += range(start + 1, end + 1) if parted else [end]
        forms += form if parted else [form]
    return Tokenised(words.language, words.text, tuple(starts), tuple(ends), *[tuple(forms)] * 3)

"""A sentence with its word classes, clauses, noun phrases and opinion words."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from annotator.analyzers.learning.tokenised import Tokenised, tokenised_text
from annotator.analyzers.reviews.advice import NO_ADVICE, Advice
from annotator.analyzers.reviews.language_data import grammar
from annotator.analyzers.reviews.sentiments import Sentiment, around, sentiments
from annotator.analyzers.reviews.topics import Topics, topics_of
from annotator.analyzers.reviews.units import review_words, units_of
from annotator.analyzers.reviews.word_classes import word_classes
from annotator.languages.folding import base_language
from annotator.lexicon.lexicons import Lexicon, Lexicons
from annotator.lexicon.matching import Hit
from annotator.model.document import Document, Span

_KINDS = frozenset(("POS", "NEG", "NEU", "NEGATION", "INTENSIFIER", "CONTRAST", "CUE"))
_ROLES = {"POS": "+", "NEG": "-", "NEU": "~", "NEGATION": "!", "INTENSIFIER": "*", "CONTRAST": "/"}


class Phrase(NamedTuple):
    """A run of nouns."""

    span: Span
    head: int
    """Like `span`, in tokens."""
    attachment: str
    """Where the closest opinion word is: "before", "after", "clause", "sentence" or nowhere."""
    is_property: bool
    """Whether the head is one of the features that the lexicon's cues imply, such as *price*."""


@dataclass(frozen=True, slots=True)
class ReviewSentence:
    words: Tokenised
    units: Tokenised
    """What a feature is made of: words, or characters where the words are too often cut wrongly."""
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
    topics: list[Topics]
    """For each token."""
    advice: Advice = NO_ADVICE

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

    def names_thing(self, tokens: Span) -> bool:
        """Whether one of these words is on the topic lists."""
        return any(topics.things for topics in self.topics[slice(*tokens)])

    def stands_alone(self, units: Span) -> bool:
        """One Chinese character inside a longer word is seldom the word that it is alone."""
        return units[1] - units[0] > 1 or self.unit_range(self.tokens(units)) == units


class Reader:
    def __init__(self, lexicons: Lexicons) -> None:
        properties = cache(lambda language: _properties(lexicons[language]))
        self._read = lru_cache(maxsize=20_000)(
            lambda text, language: _reading(text, lexicons[language], properties(language))
        )

    def read(self, document: Document, sentence: Span) -> ReviewSentence:
        return self._read(document.at(sentence), base_language(document.language))


def sign(value: float) -> int:
    return (value > 0) - (value < 0)


def _properties(lexicon: Lexicon) -> frozenset[str]:
    names = {entry.feature for entry in lexicon if entry.feature.strip()}
    stems = (tokenised_text(name, lexicon.language).stems for name in names)
    return frozenset(name[0] for name in stems if len(name) == 1)


def _reading(text: str, lexicon: Lexicon, properties: frozenset[str]) -> ReviewSentence:
    language = lexicon.language
    words, rules = review_words(text, language), grammar(language)
    units, classes = units_of(words), word_classes(words)
    topics = topics_of(words, units)
    if rules.shapes:  # An ending says less about a word's class than a list of things does.
        known = zip(classes, topics, strict=True)
        classes = "".join(["N" if own.things and c in "JVKZ" else c for c, own in known])
    found = lexicon.find(text, list(zip(words.starts, words.ends, strict=True)), _KINDS)
    # *cleanliness* and *comfort* are in the lexicon, but in a review they name what is judged.
    named = {at for at, stem in enumerate(words.stems) if stem in properties and classes[at] == "N"}
    hits = [h for h in found if h.kind != "CUE" and not (h.start in named and h.end == h.start + 1)]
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
            head := match.start() if rules.head_first else match.end() - 1,
            _attachment(match.span(), kinds, clauses, voiced),
            words.stems[head] in properties,
        )
        for match in re.finditer(rules.phrase, kinds)
    ]
    return ReviewSentence(
        words,
        units,
        classes,
        roles,
        kinds,
        clauses,
        list(accumulate([int(role == "/") for role in roles])),
        phrases,
        voiced,
        [hit for hit in found if hit.kind == "CUE"],
        topics,
    )


def _attachment(phrase: Span, kinds: str, clauses: list[int], voiced: list[Sentiment]) -> str:
    start, end = phrase
    found = "sentence" if voiced else ""
    for sentiment in around(voiced, start):
        if clauses[sentiment.start] != clauses[start]:
            continue
        if end <= sentiment.start and not kinds[end : sentiment.start].strip("BAVL*!"):
            return "after"
        if sentiment.end <= start and not kinds[sentiment.end : start].strip("DOQJF"):
            found = "before"
        elif found != "before":
            found = "clause"
    return found

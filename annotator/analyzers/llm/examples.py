"""The judged sentences that a model may be shown, and finding the most similar of them."""

import heapq
import math
from collections import Counter, defaultdict
from typing import NamedTuple

import regex

from annotator.analyzers.base import Sentence
from annotator.analyzers.llm.prompt import answer, question
from annotator.base.files import digest
from annotator.languages.words import is_unspaced
from annotator.model.document import WHOLE_DOCUMENT, Document, Judgement, overlap
from annotator.model.scheme import Scheme

SHOWN = 10
_CHARACTERS = 5000
"""Of all examples together, so that a prompt fits a context of 4,096 tokens in English."""
_STEM = 5


class Example(NamedTuple):
    sentence: Sentence
    question: str
    answer: str
    terms: frozenset[str]

    @property
    def version(self) -> str:
        return digest(self.question + self.answer, 8)


class Examples:
    def __init__(self, scheme: Scheme) -> None:
        self._scheme = scheme
        self.by_id: dict[str, Example] = {}
        """An id stands for one layer's answer on one sentence, whatever that answer is."""
        self.typed = {"author"} if scheme.holders else set()
        """Names that need no place in the text, in lower case."""
        self._having: defaultdict[str, set[str]] = defaultdict(set)

    def put(self, layer: str, document: Document, judgement: Judgement) -> None:
        sentence = document, judgement.sentence
        id = digest(repr((layer, document.id, judgement.sentence)), 8)
        if old := self.by_id.pop(id, None):
            for term in old.terms:
                self._having[term].discard(id)
        if not judgement.judged or judgement.sentence == WHOLE_DOCUMENT:
            return
        told = answer(self._scheme, document, judgement)
        self.by_id[id] = Example(sentence, question(sentence), told, _terms(sentence))
        for term in self.by_id[id].terms:
            self._having[term].add(id)
        self.typed.update(h.name.casefold() for h in judgement.holders or () if not h.span)
        self.typed.update(
            opinion.name(part, "").casefold()
            for opinion in judgement.opinions or ()
            for part in ("feature", "holder")
            if opinion.has(part) and not opinion.spans(part)
        )

    def nearest(self, sentence: Sentence) -> dict[str, Example]:
        """By shared rare words. The most similar comes last, next to the question."""
        shared: Counter[str] = Counter()
        for term in sorted(_terms(sentence)):
            if ids := self._having.get(term):
                shared.update(dict.fromkeys(ids, math.log(1 + len(self.by_id) / len(ids)) ** 2))

        def likeness(id: str) -> tuple[float, str]:
            return shared[id] / math.sqrt(len(self.by_id[id].terms) + 1), id

        chosen: dict[str, Example] = {}
        room = _CHARACTERS
        for id in heapq.nlargest(5 * SHOWN, self.by_id, likeness):
            example = self.by_id[id]
            document, span = example.sentence
            itself = document.id == sentence[0].id and overlap(span, sentence[1])
            again = any(example.question == other.question for other in chosen.values())
            size = len(example.question + example.answer)
            if len(chosen) < SHOWN and size <= room and not (itself or again):
                chosen[id], room = example, room - size
        return dict(reversed(chosen.items()))


def _terms(sentence: Sentence) -> frozenset[str]:
    """Beginnings of words, or pairs of characters: neither needs a dictionary."""
    terms: list[str] = []
    for word in regex.findall(r"\w+", sentence[0].at(sentence[1]).casefold()):
        pairs = [word[n : n + 2] for n in range(len(word))] if is_unspaced(word) else []
        terms += pairs or [word[:_STEM]]
    return frozenset(terms)

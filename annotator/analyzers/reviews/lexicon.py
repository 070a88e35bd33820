"""The analyzer that needs no labels."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from annotator.analyzers.base import EXACTLY, Leeway, Material, Sentence
from annotator.analyzers.learning.tokenised import Tokenised
from annotator.analyzers.reviews.advice import Advice
from annotator.analyzers.reviews.examples import placed_in
from annotator.analyzers.reviews.finding import Finder
from annotator.analyzers.reviews.labelling import Labeller
from annotator.analyzers.reviews.model import Model
from annotator.analyzers.reviews.reading import Reader, ReviewSentence
from annotator.analyzers.reviews.recent import Recent
from annotator.analyzers.reviews.usage import usage_by_language
from annotator.base.progress import Progress
from annotator.languages.folding import base_language
from annotator.lexicon.lexicons import Lexicons
from annotator.model.document import PARTS, Judgement, Opinion

_CHUNK = 200
_COMPLETIONS = 40


class LexiconAnalyzer:
    """It has a place for models and recent answers, which only `AutoAnalyzer` fills."""

    adviser: Callable[[Sentence, Tokenised], Advice] | None = None
    """Asked about each sentence, with its units."""

    def learn(self, material: Material, progress: Progress) -> None:
        self._prepare(material, material.lexicons, progress)

    def suggest(self, sentences: Sequence[Sentence], progress: Progress) -> list[Judgement]:
        answers: dict[int, Judgement] = {}
        places: defaultdict[str, list[int]] = defaultdict(list)
        for place, (document, _) in enumerate(sentences):
            places[base_language(document.language)].append(place)
        for language, own in places.items():
            for start in range(0, len(own), _CHUNK):
                progress(len(answers), len(sentences))
                chunk = own[start : start + _CHUNK]
                found = self._judgements([sentences[place] for place in chunk], language)
                answers.update(zip(chunk, found, strict=True))
        return [answers[place] for place in range(len(sentences))]

    def complete(
        self, sentence: Sentence, given: Opinion, leeway: Leeway = EXACTLY
    ) -> list[Opinion]:
        reading = self._read(sentence)
        if not reading.words:
            return []
        finder, labeller = self._stages(reading.words.language)
        found = finder.around(reading, placed_in(given, reading, sentence[1]), leeway)
        whole = [
            _keeping(given, each, leeway) for each in labeller.alternatives(sentence, found, given)
        ]
        ranked: dict[Opinion, Opinion] = {}
        for opinion in sorted(whole, key=lambda opinion: -(opinion.confidence or 0)):
            ranked.setdefault(replace(opinion, confidence=None, causes=()), opinion)
        return list(ranked.values())[:_COMPLETIONS]

    def _prepare(self, material: Material, lexicons: Lexicons, progress: Progress) -> None:
        self._scheme = material.scheme
        self._reader = Reader(lexicons)
        self._usages = usage_by_language(material.texts, self._reader, progress)
        self._models: dict[str, Model] = {}
        self._recent: defaultdict[str, Recent] = defaultdict(Recent)
        self._labellers: dict[str, Labeller] = {}

    def _judgements(self, sentences: Sequence[Sentence], language: str) -> list[Judgement]:
        finder, labeller = self._stages(language)
        readings = [self._read(sentence) for sentence in sentences]
        return labeller.judgements(sentences, finder.find(readings))

    def _read(self, sentence: Sentence) -> ReviewSentence:
        reading = self._reader.read(*sentence)
        if self.adviser:
            return dataclasses.replace(reading, advice=self.adviser(sentence, reading.units))
        return reading

    def _stages(self, language: str) -> tuple[Finder, Labeller]:
        scheme, model = self._scheme, self._models.get(language, Model())
        if language not in self._labellers:
            self._labellers[language] = Labeller(scheme, model, self._reader, language)
        finder = Finder(scheme, self._usages[language], model, self._recent[language])
        return finder, self._labellers[language]


def _keeping(given: Opinion, opinion: Opinion, leeway: Leeway) -> Opinion:
    """The parts and values that were given stay exactly as they are."""
    for part in filter(given.has, PARTS):
        if part == "holder" or not given.spans(part) or part not in leeway.rough + leeway.doubted:
            opinion = opinion.with_part(part, given.spans(part), given.name(part, ""))
    for field, value in given.labels().items():
        opinion = opinion.with_label(field, value)
    return opinion

"""From the features that were found to a sentence's judgement."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import chain
from math import prod
from operator import itemgetter

from msgspec.structs import replace

from annotator.analyzers.base import Sentence
from annotator.analyzers.learning.values import likeliest
from annotator.analyzers.reviews.answers import LISTED, ROLES, other_fields, with_learned
from annotator.analyzers.reviews.categories import Categories
from annotator.analyzers.reviews.finding import Found
from annotator.analyzers.reviews.label_features import (
    label_features,
    review_features,
    sentence_features,
)
from annotator.analyzers.reviews.model import CATEGORY, IMPLICIT, TAGGER, Model
from annotator.analyzers.reviews.reading import Reader, sign
from annotator.analyzers.reviews.sentiments import around
from annotator.analyzers.roles import (
    offered_leanings,
    strength_value,
    with_leaning,
    with_requirements,
    with_role,
)
from annotator.languages.folding import to_traditional
from annotator.model.document import PARTS, Judgement, Opinion, Span, hull, overlap
from annotator.model.fields import offered
from annotator.model.scheme import Scheme

_THRESHOLDS = (0.2, 0.28)
"""For the rules and for a trained model. F1 is best with a threshold of about half of that F1."""
_HARDER = 0.75
"""Each further thing that must be right, an expression or a category, lowers F1 by about this."""
_CHOICES = 7
_UNLIKELY = 0.003
_NOTHING_MISSED = 0.9
"""Some sentences have a feature that is not even among the candidates."""
_SIGNS = {"positive": 1, "negative": -1, "neutral": 0}

Learned = dict[str, dict[str, float]]
"""For each classifier, the probability of each of its labels."""


class Labeller:
    def __init__(self, scheme: Scheme, model: Model, reader: Reader, language: str) -> None:
        self._scheme, self._model, self._reader = scheme, model, reader
        low, high = _THRESHOLDS
        self._threshold = low + (high - low) * model.trust(TAGGER)
        asked = {field.id for field in scheme.fields_on("opinion")}
        self._flags = [
            flag.id
            for flag in offered(scheme.flags)
            if "flags" in asked and flag.id not in ROLES and flag.role not in ROLES.values()
        ]
        category = scheme.field(CATEGORY, "opinion")
        self._categories = Categories(category, language) if category and category.asked else None
        self._needs_category = bool(
            model.guided and category and category.asked and category.required
        )
        self._threshold *= _HARDER ** (self._needs_category + bool(scheme.part("expression")))
        self._fields = other_fields(scheme, "opinion")
        self._leanings = offered_leanings(scheme, "opinion")
        self._strength = cache(partial(strength_value, scheme))

    def judgements(
        self, sentences: Sequence[Sentence], features: Sequence[list[Found]]
    ) -> list[Judgement]:
        hopeful = [
            [f for f in own if f.promised or f.probability >= self._threshold] for own in features
        ]
        learned = iter(self._learned(sentences, hopeful))
        judgements = []
        for sentence, every, own in zip(sentences, features, hopeful, strict=True):
            opinions: list[Opinion] = []
            chances = {id(found): 1 - found.probability for found in every}
            for found in own:
                opinion = self._opinion(sentence, found, next(learned), self._leanings)
                confidence = opinion.confidence or 0
                likely = confidence >= self._threshold and self._says_something(opinion, opinions)
                if found.promised or likely:
                    opinions.append(opinion)
                    chances[id(found)] = confidence
            whole = round(_NOTHING_MISSED * prod(chances.values()), 3)
            judgements.append(Judgement(sentence[1], tuple(opinions), confidence=whole))
        return self._with_sentence_fields(sentences, judgements)

    def alternatives(
        self, sentence: Sentence, features: list[Found], given: Opinion
    ) -> Iterator[Opinion]:
        """Several ways to label each, in no order. A given leaning or category is kept."""
        leaning = self._scheme.polarity_of(given)
        for found, learned in zip(features, self._learned([sentence], [features]), strict=True):
            chances = learned.get(CATEGORY, {"": 1})
            best = sorted(chances, key=lambda category: -chances[category])[:_CHOICES]
            for category in [given.category] if given.category else best:
                first = category in (given.category, best[0])
                if not first and found.probability * chances[category] < _UNLIKELY:
                    break
                ways = [[each] for each in self._leanings] if first else [list(self._leanings)]
                for leanings in [[leaning]] if leaning else ways:
                    share = {CATEGORY: {category: chances.get(category, 1)}}
                    opinion = self._opinion(sentence, found, learned | share, leanings)
                    unseen = 1 if self._needs_category else chances.get(category, 1)
                    yield replace(opinion, confidence=(opinion.confidence or 0) * unseen)

    def _with_sentence_fields(
        self, sentences: Sequence[Sentence], judgements: list[Judgement]
    ) -> list[Judgement]:
        fields = other_fields(self._scheme, "sentence")
        for name, field in fields.items():
            if classifier := self._model.classifiers.get(name):
                rows = [sentence_features(self._reader.read(*each)) for each in sentences]
                for at, row in enumerate(classifier.probabilities(rows).tolist()):
                    value, _ = likeliest(field, dict(zip(classifier.labels, row, strict=True)))
                    judgements[at] = judgements[at].with_label(field.id, value)
        return [with_requirements(self._scheme, judgement) for judgement in judgements]

    def _learned(
        self, sentences: Sequence[Sentence], features: Sequence[list[Found]]
    ) -> list[Learned]:
        learned: list[Learned] = [{} for own in features for _ in own]
        rows = []
        for sentence, own in zip(sentences, features, strict=True):
            if own and self._model.classifiers:
                review = review_features(self._reader, *sentence)
                rows += [label_features(found.mention) | review for found in own]
        names = ["polarity", "strength", "flags", *self._fields]
        if not self._model.guided:
            names.append(CATEGORY)
        elif self._categories and learned:
            mentions = [found.mention for own in features for found in own]
            chances = self._categories.chances(mentions, self._model.classifiers.get(CATEGORY))
            learned = [{CATEGORY: each} for each in chances]
        for name in names:
            if classifier := self._model.classifiers.get(name):
                asked = rows if len(classifier.labels) > 1 else [{}] * len(rows)
                for each, row in zip(
                    learned, classifier.probabilities(asked).tolist(), strict=True
                ):
                    each[name] = dict(zip(classifier.labels, row, strict=True))
        return [
            found.mention.reading.advice.labels(found.span, found.expression, each)
            for found, each in zip(chain.from_iterable(features), learned, strict=True)
        ]

    def _opinion(
        self, sentence: Sentence, found: Found, learned: Learned, leanings: Collection[str]
    ) -> Opinion:
        def choose(
            name: str, ruled: str, sureness: float, among: Collection[str] | None = None
        ) -> tuple[str, float]:
            trust = max(self._model.trust(name), found.mention.reading.advice.trust(name))
            if name not in learned and (among is None or ruled in among):
                return ruled, (1 - trust) * sureness
            chances = {label: trust * chance for label, chance in learned.get(name, {}).items()}
            chances[ruled] = chances.get(ruled, 0) + (1 - trust) * sureness
            usable = [item for item in chances.items() if among is None or item[0] in among]
            return max(usable, key=itemgetter(1)) if usable else (min(among or [ruled]), 0.0)

        scheme, leaning, marks = self._scheme, found.mention.leaning, found.mention.flags
        polarity, sureness = choose("polarity", leaning.polarity, leaning.confidence, leanings)
        neutral = polarity == "neutral"
        degree = 0 if neutral else leaning.strength or 1
        strength = self._strength(degree)
        if degree and strength is not None:
            strength = int(choose("strength", str(strength), 1, self._strengths)[0])
        listed = (LISTED,) * (neutral and not leaning.score and not marks)
        flags = choose("flags", " ".join(sorted(marks + listed)), 1)[0].split()
        categories = learned.get(CATEGORY, {"": 1})
        category = found.category or max(categories, key=categories.__getitem__)
        if self._needs_category and not found.category:
            sureness *= categories[category]
        known = self._categories and category in self._categories.labels
        opinion = replace(
            self._parts(sentence, found, _SIGNS[polarity]),
            strength=strength,
            flags=tuple([flag for flag in self._flags if flag in flags]),
            category=category if category and known else None,
            confidence=round(found.probability * sureness, 3),
        )
        opinion = with_leaning(scheme, opinion, polarity, degree)
        for name, field in self._fields.items():
            if chances := learned.get(name):
                opinion = with_learned(scheme, opinion, field, chances)
        for flag in flags:
            if flag in ROLES and (neutral or flag != LISTED):
                opinion = with_role(scheme, opinion, ROLES[flag])
        return with_requirements(scheme, opinion)

    def _parts(self, sentence: Sentence, found: Found, direction: int) -> Opinion:
        document, (offset, _) = sentence
        words, cue = (
            [(offset + start, offset + end) for start, end in spans]
            for spans in _causes(found, direction)
        )
        opinion = Opinion(causes=tuple(sorted(words + cue)))
        for id, marked in zip(PARTS[1:], (found.expression, found.holder), strict=True):
            if marked:
                spans = [(offset + marked[0], offset + marked[1])]
                opinion = opinion.with_marked(id, spans, document.text)
        if self._scheme.part("expression") and found.mention.implied and (words or cue):
            opinion = opinion.with_part("expression", [hull(words or cue)])
        if not (feature := self._scheme.part("feature")):
            return opinion
        if found.span:
            span = offset + found.span[0], offset + found.span[1]
            return replace(opinion, feature=found.name or document.at(span), span=span)
        # Where a feature may be absent, one that the text does not name is, unless people name it.
        implied = self._model.classifiers.get(IMPLICIT)
        if feature.required or (implied and found.name in implied.labels):
            traditional = document.language == "zh-Hant"
            return replace(
                opinion, feature=to_traditional(found.name) if traditional else found.name
            )
        return opinion

    def _says_something(self, opinion: Opinion, earlier: Sequence[Opinion]) -> bool:
        """Not a repeat, nor a bare mention in a scheme whose opinions have words."""
        scheme = self._scheme
        expression = scheme.part("expression")
        needs_words = expression and (
            expression.required or scheme.polarity_of(opinion) == "neutral"
        )
        if needs_words and not opinion.expression and scheme.is_opinion(opinion):
            return False
        said = opinion.expression, opinion.labels()
        return opinion.has("feature") or all((o.expression, o.labels()) != said for o in earlier)

    @cached_property
    def _strengths(self) -> set[str]:
        field = self._scheme.field("strength", "opinion")
        return set(map(str, range(field.minimum, field.maximum + 1))) if field else set()


def _causes(found: Found, direction: int) -> tuple[list[Span], list[Span]]:
    """The nearest opinion word that agrees with the answer, and an implicit feature's cue."""
    reading, (start, end), implied, leaning, *_ = found.mention
    main = leaning.main
    if not main or sign(main.value) != direction:
        agreeing = [s for s in around(reading.sentiments, start) if sign(s.value) == direction]
        main = min(agreeing, key=lambda sentiment: abs(sentiment.start - start), default=None)
    words = list(main.causes) if main else []
    cues = [reading.words.characters((start, end))] if implied and start < end else []
    return words, [cue for cue in cues if not any(overlap(cue, word) for word in words)]

"""Which opinions a sentence may have, by the rules, the model and the latest answers together."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from annotator.analyzers.base import Leeway
from annotator.analyzers.learning.tagger import Candidate, all_candidates, without_overlaps
from annotator.analyzers.reviews.completing import CONSIDERED, FAINT, fitting, knowing
from annotator.analyzers.reviews.examples import Placed
from annotator.analyzers.reviews.label_features import (
    Mention,
    implicit_mention,
    mention,
    sentence_features,
)
from annotator.analyzers.reviews.links import (
    FLOOR,
    Chances,
    Link,
    blended,
    link_chances,
    possible_links,
)
from annotator.analyzers.reviews.memory import phrase_key
from annotator.analyzers.reviews.model import IMPLICIT, LINKS, Model
from annotator.analyzers.reviews.reading import ReviewSentence
from annotator.analyzers.reviews.recent import Precedent, Recent
from annotator.analyzers.reviews.rules import likely_parts
from annotator.analyzers.reviews.span_features import span_features
from annotator.analyzers.reviews.usage import Usage
from annotator.lexicon.entries import word_key
from annotator.model.document import PARTS, PartId, Span, overlap
from annotator.model.scheme import Scheme

_FLOOR = 0.1
_JUST_MARKED = 0.9
_USUALLY_MARKED = 0.3
_PASSED_OVER = 0.5
_NOUNS = ("N", "U", "Z")
_CUE = 0.52
_LIKELY = 0.25
_HOLDER = 0.35


class Found(NamedTuple):
    mention: Mention
    probability: float
    span: Span | None = None
    """In characters of the sentence."""
    name: str = ""
    """Empty if the feature is called by its own words."""
    category: str | None = None
    promised: bool = False
    """The annotator marked it before, so it is offered however unsure its polarity is."""
    expression: Span | None = None
    holder: Span | None = None
    """Like `span`."""


_Parts = dict[PartId, Chances]


@dataclass(frozen=True)
class Finder:
    scheme: Scheme
    usage: Usage
    model: Model
    recent: Recent

    def find(self, readings: Sequence[ReviewSentence]) -> list[list[Found]]:
        """For each sentence, all that have some chance and do not contradict each other."""
        model, parts, found = self.model, self._parts(readings), []
        feature, expression = self.scheme.part("feature"), self.scheme.part("expression")
        # A remembered feature is a whole opinion only where that needs no expression.
        recalled = [self._recall(*pair) for pair in zip(readings, parts, strict=True) if expression]
        linked, implied = self._links(readings, parts), _implied_names(readings, model)
        for at, (reading, links, names) in enumerate(zip(readings, linked, implied, strict=True)):
            links, promised = (
                (links, recalled[at]) if recalled else self._remembered(reading, links)
            )
            explicit = [self._found(reading, k, parts[at], promised) for k in _compatible(links)]
            # Where a feature may be absent, one that the text lacks is, unless people name it.
            cued = not model.guided or bool(feature and feature.required)
            trust = model.trust(IMPLICIT) if cued else 1
            found.append(explicit + _implicit(reading, explicit, names, trust))
        return found

    def around(self, reading: ReviewSentence, given: Placed, leeway: Leeway) -> list[Found]:
        """The likeliest opinions that go on from the given parts."""
        if given.implied:
            return [Found(implicit_mention(reading, given.implied), 1, name=given.implied)]
        (parts,) = self._parts([reading], FAINT)
        parts = knowing(parts, given, leeway)
        links = fitting(self._links([reading], [parts], CONSIDERED)[0], given, leeway)
        return [self._found(reading, link, parts, {}) for link in links]

    def _parts(self, readings: Sequence[ReviewSentence], floor: float = 0) -> list[_Parts]:
        model, expressions = self.model, bool(self.scheme.part("expression"))
        ruled = [likely_parts(reading, self.usage, expressions) for reading in readings]
        pairs = list(zip(readings, ruled, strict=True))
        rows = [span_features(*pair, model.memories) for pair in pairs] if model.taggers else []
        floor = floor or (FLOOR if model.guided else _FLOOR / 2)
        tags = all_candidates(model.taggers.values(), rows, floor)
        by_taggers = dict(zip(model.taggers, tags, strict=True))
        parts: list[_Parts] = [{} for _ in readings]
        asked = [part.id for part in self.scheme.opinion_parts]
        # With no parts to mark and no examples, the rules still go by the features.
        for id in asked or ([] if LINKS in model.classifiers else PARTS[:1]):
            tagged = by_taggers.get(id) or [[] for _ in readings]
            for own, (reading, by_rules), found in zip(parts, pairs, tagged, strict=True):
                chances = blended(reading, id, by_rules, found, model, self.usage)
                own[id] = reading.advice.part(id, chances)
        return parts

    def _links(
        self, readings: Sequence[ReviewSentence], parts: list[_Parts], floor: float = FLOOR
    ) -> list[list[Link]]:
        if not self.model.guided and not self.scheme.part("expression"):
            return [_unlinked(own) for own in parts]
        classifier = self.model.classifiers.get(LINKS)
        links = [
            possible_links(reading, own, self.scheme, self.usage, bool(classifier), floor)
            for reading, own in zip(readings, parts, strict=True)
        ]
        chances = iter(link_chances([link for own in links for link in own], classifier))
        found = []
        for reading, own, candidates in zip(readings, links, parts, strict=True):
            pairs = [link[:2] for link in own]
            advised = reading.advice.link([next(chances) for _ in own], pairs, candidates)
            found.append([Link(*pair, p) for pair, p in zip(pairs, advised, strict=True)])
        return found

    def _recall(self, reading: ReviewSentence, parts: _Parts) -> dict[Span, Precedent | None]:
        """Change the chances of the features as earlier answers do."""
        links, promised = self._remembered(reading, _unlinked(parts))
        if "feature" in parts:
            parts["feature"] = {link.feature: link.chance for link in links if link.feature}
        return promised

    def _remembered(
        self, reading: ReviewSentence, links: list[Link]
    ) -> tuple[list[Link], dict[Span, Precedent | None]]:
        """Links without expressions as earlier answers change them, and the promised features."""
        units, model, recent = reading.units, self.model, self.recent
        promised: dict[Span, Precedent | None] = {}
        by_memory = model.goes_by_memory and "feature" in model.memories
        if not by_memory and not recent:
            return links, promised
        for span, key in model.memory.known.find(units) if by_memory else ():
            marked, seen = model.memory.phrases[key]
            if marked == seen and reading.stands_alone(span):
                promised[span] = None
        remembered = [span for span, _ in recent.phrases.find(units) if reading.stands_alone(span)]
        features = [link.feature for link in links if link.feature]
        passed = set()
        for span in dict.fromkeys([*remembered, *features, *promised]) if recent else ():
            decision = recent.decision(phrase_key(units, span))
            if isinstance(decision, Precedent) and span in remembered:
                promised[span] = decision
            elif decision is False:
                passed.add(span)
                promised.pop(span, None)
        chances = {link.feature: link.chance for link in links}
        for span in passed & chances.keys():
            chances[span] *= _PASSED_OVER
        for span, precedent in promised.items():
            chances[span] = max(
                chances.get(span, 0), _JUST_MARKED if precedent else _USUALLY_MARKED
            )
        return [Link(span, None, chance) for span, chance in chances.items()], promised

    def _found(
        self,
        reading: ReviewSentence,
        link: Link,
        parts: _Parts,
        promised: dict[Span, Precedent | None],
    ) -> Found:
        units, (feature, expression, chance, _) = reading.units, link
        names = self.model.names
        usual = names.get(phrase_key(units, feature), "") if feature and names else ""
        name, category = (promised.get(feature) if feature else None) or (usual, None)
        holder = _holder(parts["holder"], expression or feature) if parts.get("holder") else None
        span, words, who = [
            each and units.characters(each) for each in (feature, expression, holder)
        ]
        # A feature's category changes with what is said of it.
        category = None if expression else category
        sure = feature in promised and not self.scheme.part("expression")
        place = mention(reading, feature, expression)
        return Found(place, chance, span, name, category, sure, words, who)


def _unlinked(parts: _Parts) -> list[Link]:
    return [Link(span, None, chance) for span, chance in parts.get("feature", {}).items()]


def _compatible(links: list[Link]) -> list[Link]:
    """The likeliest, in text order. Opinions may share a part, but their parts do not overlap."""

    def rank(link: Link) -> tuple[float, int]:
        return -link.chance, link.feature[0] - link.feature[1] if link.feature else 0

    kept: list[Link] = []
    for link in sorted((link for link in links if link.chance >= _FLOOR), key=rank):
        if not any(_contradict(link, other) for other in kept):
            kept.append(link)
    return sorted(kept, key=lambda link: (link.feature or link.expression or (), link[1] or ()))


def _contradict(one: Link, other: Link) -> bool:
    """One part overlaps the other's, or is the same while only one link has its second part."""
    for ours, theirs, lopsided in (
        (one.feature, other.feature, (one.expression is None) != (other.expression is None)),
        (one.expression, other.expression, (one.feature is None) != (other.feature is None)),
    ):
        if ours and theirs and overlap(ours, theirs) and (ours != theirs or lopsided):
            return True
    return False


def _holder(chances: Chances, opinion: Span | None) -> Span | None:
    """The nearest likely one; a holder mostly comes before what they say."""
    start = opinion[0] if opinion else 0
    likely = without_overlaps(Candidate(*c) for c in chances.items() if c[1] >= _HOLDER)
    spans = (span for span, _ in likely if not opinion or not overlap(span, opinion))
    return min(spans, key=lambda span: max(start - span[1], 3 * (span[0] - start)), default=None)


def _implied_names(readings: Sequence[ReviewSentence], model: Model) -> list[dict[str, float]]:
    classifier = model.classifiers.get(IMPLICIT)
    if not classifier or not any(classifier.labels):
        return [{} for _ in readings]
    table = classifier.probabilities([sentence_features(reading) for reading in readings])
    return [dict(zip(classifier.labels, row, strict=True)) for row in table.tolist()]


def _implicit(
    reading: ReviewSentence, explicit: list[Found], learned: dict[str, float], trust: float
) -> list[Found]:
    """A cue counts where its clause names no likely feature, unless it describes a noun."""
    if not reading.words or not (learned or (reading.cues and trust < 1)):
        return []
    chances = defaultdict(float, {name: trust * chance for name, chance in learned.items()})
    likely = [found for found in explicit if found.probability >= _LIKELY]
    taken = {reading.clauses[found.mention.tokens[0]] for found in likely}
    cued = {
        cue.feature: None
        for cue in reading.cues
        if reading.clauses[cue.start] not in taken
        and reading.kinds[cue.end : cue.end + 1] not in _NOUNS
    }
    spellings = {word_key(name): name for name in learned} if cued else {}
    for name in cued:
        chances[spellings.get(word_key(name), name)] += (1 - trust) * _CUE
    names = [name for name, chance in chances.items() if name and chance >= _FLOOR]
    if not names:
        return []
    text = reading.words.text
    named = {word_key(found.name or text[slice(*found.span or (0, 0))]) for found in explicit}
    return [
        Found(implicit_mention(reading, name), chances[name], name=name)
        for name in names
        if word_key(name) not in named
    ]

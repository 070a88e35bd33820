"""One annotator's marks on one text, as that layer's judgements."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from annotator.formats.assembling import assembled
from annotator.formats.label_mapping import Labels
from annotator.formats.tools import marks as own
from annotator.formats.tools.marks import Link, Mark
from annotator.formats.tools.span_labels import Meaning, parted
from annotator.languages.terms import term_key
from annotator.lexicon.entries import POLARITY_KINDS
from annotator.model.document import (
    WHOLE_DOCUMENT,
    Document,
    Holder,
    Judgement,
    Layer,
    Opinion,
    PartId,
    Span,
    Word,
    hull,
    overlap,
    runs,
    spelled,
    storable,
)
from annotator.model.fields import BRANCH, format_value

_PIECES = ("gap", "continuation", "continues", "cont", "fragment", "discontinuous", "samespan")
"""Relations that join the pieces of one part, in tools whose spans have no gaps."""


class Conventions(NamedTuple):
    """What holds for a whole file."""

    meanings: dict[str, Meaning]
    own_export: bool
    """It marks the judged sentences and states every value, so nothing is inferred."""
    linked: bool
    """Parts are linked here, so an expression without a link has no feature."""
    featureless: bool
    """No feature is marked anywhere, so an expression with a polarity is the whole opinion."""
    spans_asked: bool
    holders_asked: bool


class Marking:
    def __init__(
        self, document: Document, marks: list[Mark], labels: Labels, conventions: Conventions
    ) -> None:
        self.document, self.labels, self.file = document, labels, conventions
        self.marks = self._with_gaps(marks) if conventions.linked else marks
        self.partners: dict[Mark, list[Link]] = defaultdict(list)
        self.homes: dict[Mark, Span] = {}
        self.names = {mark: self._named(mark) for mark in self.marks if mark.label}
        for mark in self.marks:
            for link in mark.links:
                self._follow(mark, link)

    def records(self) -> Layer:
        """Every sentence counts as judged, unless the marks include the judged sentences."""
        whole, parts, given = Judgement(WHOLE_DOCUMENT), list[Judgement](), set[Span]()
        for mark in self.marks:
            if (role := self._meaning(mark).role) == "document":
                whole = self._classes(mark, whole, parts)
            else:
                parts.append(self._part(mark))
                given |= {parts[-1].sentence} if role == "sentence" else set()
        if given or not self.file.spans_asked or (self.file.own_export and not parts):
            layer = assembled(parts)
            strays = {each.sentence for each in layer} - given
            around = [s for s in self.document.sentences if any(overlap(s, x) for x in strays)]
            layer = assembled([*layer, *map(Judgement, around)])
        else:
            layer = assembled([*map(self._nothing, self.document.sentences), *parts])
        return (whole, *layer) if whole.judged else layer

    def _nothing(self, sentence: Span) -> Judgement:
        if self.labels.scheme.opinions:
            return Judgement(sentence, ())
        asked = self.labels.scheme.holders and self.file.holders_asked
        return Judgement(sentence, holders=() if asked else None)

    def _meaning(self, mark: Mark) -> Meaning:
        return self.file.meanings[mark.label]

    def _part_of(self, mark: Mark) -> str:
        """What the mark is to an opinion that it is linked to."""
        role, leaning, _ = self._meaning(mark)
        return "expression" if role == "word" and leaning else role

    def _with_gaps(self, marks: list[Mark]) -> list[Mark]:
        heads = {mark: mark for mark in marks}

        def head(mark: Mark) -> Mark:
            while heads[mark] is not mark:
                mark = heads[mark]
            return mark

        for mark in marks:
            for link in mark.links:
                if term_key(link.type) in _PIECES and link.other.label == mark.label:
                    heads[head(link.other)] = head(mark)
        for mark in marks:
            links = [link._replace(other=head(link.other)) for link in mark.links]
            mark.links = [link for link in links if link.other is not head(mark)]
        for mark in marks:
            if (first := head(mark)) is not mark:
                first.spans += mark.spans
                first.attributes += mark.attributes
                first.notes += mark.notes
                first.links += mark.links
        return [mark for mark in marks if heads[mark] is mark]

    def _named(self, mark: Mark) -> tuple[list[Span], str]:
        """The places and the name of what is marked."""
        spans = runs(self.document.text, mark.spans)
        name = spelled(self.document.text, spans) or mark.target
        if mark.own:
            name = str(mark.own.get(own.NAME) or name)
            spans = [] if mark.own.get(own.UNMENTIONED) else spans
        return spans, storable(name).strip()

    def _follow(self, mark: Mark, link: Link) -> None:
        parts = {self._part_of(mark), self._part_of(link.other)}
        if link.type == own.IN and self._part_of(link.other) == "sentence" and link.other.spans:
            self.homes[mark] = hull(link.other.spans)
        elif len(parts) == 2 and parts <= {"feature", "expression", "holder"} and self._opinions:
            self.partners[mark].append(link)
            self.partners[link.other].append(link._replace(other=mark))
        else:
            details = "".join(f", {name} = {format_value(v)}" for name, v in link.attributes)
            ends = f"{self.names[mark][1]} → {self.names[link.other][1]}"
            mark.notes.append(f"{link.type}: {ends}{details}")
            mark.site.note(f"the relation “{link.type}” is kept in its sentence's note", once=True)

    @property
    def _opinions(self) -> bool:
        return self.labels.scheme.opinions

    def _linked(self, mark: Mark | None, part: PartId) -> list[Link]:
        links = self.partners.get(mark, ()) if mark else ()
        return [link for link in links if self._part_of(link.other) == part]

    def _part(self, mark: Mark) -> Judgement:
        role = self._meaning(mark).role
        place = self.homes.get(mark) or hull(mark.spans or self.document.sentences)
        part = Judgement(place)
        if role == "sentence":
            part = self._sentence(mark, part)
        elif opinions := tuple(self._opinions_from(mark)):
            if not self.file.own_export:
                place = hull([place, *(span for each in opinions for span in each.expression)])
            part = Judgement(place, opinions)
        elif role == "holder" and mark not in self.partners and self.labels.scheme.holders:
            spans, name = self.names[mark]
            part = replace(part, holders=(Holder(name, hull(spans) if spans else None),))
        elif role == "holder" and mark not in self.partners:
            mark.notes.append(f"{mark.label}: {self.names[mark][1]}")
            mark.site.note("a holder that is linked to no opinion is kept in its sentence's note")
        in_opinion = bool(part.opinions) or mark in self.partners
        if role == "word" or (role == "expression" and not in_opinion):
            part = replace(part, words=self._words(mark))
        for name, value in mark.attributes if role == "holder" or not in_opinion else ():
            mark.notes.append(f"{self.names[mark][1]}: {name} = {format_value(value)}")
            mark.site.note(f"the attribute “{name}” is kept in its sentence's note", once=True)
        return replace(part, note=storable("\n".join(mark.notes))) if mark.notes else part

    def _opinions_from(self, mark: Mark) -> Iterator[Opinion]:
        """A feature has an opinion for each of its expressions."""
        role = self._meaning(mark).role
        if role == "feature":
            links = self._linked(mark, "expression")
            yield from (self._opinion(mark, link.other, link) for link in links)
            if not links:
                yield self._opinion(mark, None)
        elif self._part_of(mark) == "expression" and not self._linked(mark, "feature"):
            asked = self.labels.scheme.part("expression") and role == "expression"
            alone = self.file.featureless and role == "expression" and self._leaning(mark)
            linked = asked and (self.file.linked or self.file.own_export)
            if mark in self.partners or linked or (alone and self._opinions):
                yield self._opinion(None, mark)

    def _opinion(
        self, feature: Mark | None, expression: Mark | None, link: Link | None = None
    ) -> Opinion:
        opinion, labels = Opinion(), self.labels
        holders = [*self._linked(feature, "holder"), *self._linked(expression, "holder")]
        if named := [self.names[each] for each in dict.fromkeys(h.other for h in holders)]:
            spans = [span for places, _ in named for span in places]
            opinion = opinion.with_part("holder", spans, ", ".join(name for _, name in named))
        for name, value in (each for holder in holders for each in holder.attributes):
            opinion = labels.described(opinion, name, value, holders[0].other.site)
        if link:
            opinion = self._related(opinion, link)
        ends: dict[PartId, Mark | None] = {"feature": feature, "expression": expression}
        for part, mark in ends.items():
            if not mark:
                continue
            role, leaning, category = self._meaning(mark)
            opinion = opinion.with_part(part, *self.names[mark])
            if category and role == "feature":
                opinion = labels.with_field(opinion, "category", category, mark.site)
            inferred = opinion.polarity is None and not self.file.own_export
            if leaning and (role != "word" or inferred):
                opinion = labels.described(opinion, "polarity", leaning, mark.site)
            for name, value in mark.attributes:
                opinion = labels.described(opinion, name, value, mark.site)
        return opinion

    def _related(self, opinion: Opinion, link: Link) -> Opinion:
        """A relation's type may be the polarity, the category or both."""
        labels, site = self.labels, link.other.site
        name = labels.ours(link.type)
        name, leaning = ("", name) if labels.graded(name)[0] else parted(name, labels)
        if leaning:
            opinion = labels.described(opinion, "polarity", leaning, site)
        if BRANCH in name or labels.known("category", name):
            opinion = labels.with_field(opinion, "category", name, site)
        elif name and not self.file.own_export:
            site.note(
                f"read the relation “{link.type}” as a link between an opinion's parts", once=True
            )
        for attribute, value in link.attributes:
            opinion = labels.described(opinion, attribute, value, site)
        return opinion

    def _leaning(self, mark: Mark) -> str:
        stated = (self._meaning(mark).leaning or "", *(str(value) for _, value in mark.attributes))
        return next(filter(None, (self.labels.graded(each)[0] for each in stated)), "")

    def _words(self, mark: Mark) -> tuple[Word, ...]:
        if not (kind := str(mark.own.get(own.KIND) or self._meaning(mark).label or "")):
            kind = POLARITY_KINDS.get(self._leaning(mark), "WORD")
        kind = self.labels.listed("word-kind", kind, mark.site)
        if not mark.spans:
            mark.notes.append(f"{kind}: {mark.target}")
        return tuple(Word(span, kind) for span in self.names[mark][0])

    def _sentence(self, mark: Mark, part: Judgement) -> Judgement:
        part = replace(
            part,
            opinions=() if mark.own.get(own.NO_OPINIONS) else None,
            holders=() if mark.own.get(own.NO_HOLDERS) else None,
            unsure=bool(mark.own.get(own.UNSURE)),
        )
        if leaning := self._meaning(mark).leaning:
            mark.attributes.append(("polarity", leaning))
        while mark.attributes:
            part = self.labels.with_field(part, *mark.attributes.pop(0), mark.site)
        return part

    def _classes(self, mark: Mark, whole: Judgement, parts: list[Judgement]) -> Judgement:
        whole, first = self.labels.classified(self.document, whole, mark.attributes, mark.site)
        if mark.notes:
            first = replace(first, note=storable("\n".join(mark.notes)))
        if first.judged or first.note:
            parts.append(first)
        return whole

"""Counting what a corpus has and a format cannot hold."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from annotator.model.document import Document, Judgement, PartId
from annotator.model.fields import Field, Level
from annotator.model.scheme import Scheme

Kind = Literal[
    "ids",
    "languages",
    "metadata",
    "unjudged",
    "blank",
    "spans",
    "implicit",
    "expressions",
    "polarities",
    "strengths",
    "flags",
    "categories",
    "holders",
    "sentence holders",
    "words",
    "fields",
    "notes",
    "provenance",
]
Aspect = Kind | tuple[Level, str]
"""A kind of thing, or one field by its level and id. "fields" is all that have no kind;
"blank" is a sentence with nothing to put in a row."""
EVERY_ASPECT: frozenset[Aspect] = frozenset(get_args(Kind))

_WORDING: dict[Kind, str] = {
    "ids": "document ids",
    "languages": "documents' languages",
    "metadata": "metadata values",
    "unjudged": "the difference between a sentence not judged and one without opinions",
    "spans": "the exact places of features",
    "implicit": "opinions whose feature is not in the text",
    "expressions": "expressions",
    "polarities": "polarities",
    "strengths": "strengths",
    "flags": "flags",
    "categories": "categories",
    "holders": "opinion holders",
    "sentence holders": "opinion holders of whole sentences",
    "words": "marked words",
    "notes": "notes and “unsure” marks",
    "provenance": "records of where a label came from (suggestions, confidence, adjudication)",
}
_FIELD_KINDS: dict[str, Kind] = {
    "strength": "strengths",
    "flags": "flags",
    "category": "categories",
}
_PART_KINDS: dict[PartId, Kind] = {"expression": "expressions", "holder": "holders"}
LABEL_KINDS: frozenset[Aspect] = frozenset({*_FIELD_KINDS.values(), *_PART_KINDS.values()})


class Lost(Counter[str]):
    """What a writer left out or changed, beyond what its format's `holds` tells."""

    def remarks(self) -> list[str]:
        return [f"{what}: {count:,}" for what, count in self.items() if count]


def losses(documents: Iterable[Document], holds: frozenset[Aspect], scheme: Scheme) -> list[str]:
    """Each kind of thing that is left out, with how often it occurs."""
    if holds >= EVERY_ASPECT - {"blank"}:
        return []
    counts: Counter[Aspect] = Counter()
    found: list[Aspect] = []
    for document in documents:
        counts["metadata"] += len(document.meta)
        found += ("ids", "languages", *_in_document(document))
    counts.update(found)
    wording: dict[Aspect, str] = dict(_WORDING.items())
    for field in scheme.fields:
        if kind := _kind(field, scheme):
            counts[kind] += counts[field.level, field.id]
        elif "fields" not in holds:
            wording[field.level, field.id] = f"values of the {field.level} field “{field.id}”"
    return [
        f"{words}: {counts[aspect]:,}"
        for aspect, words in wording.items()
        if counts[aspect] and aspect not in holds
    ]


def asked_aspects(scheme: Scheme) -> set[Aspect]:
    """What the scheme asks of an opinion, beside its feature."""
    fields = scheme.fields_on("opinion")
    asked: set[Aspect] = {_kind(field, scheme) or (field.level, field.id) for field in fields}
    if scheme.polarity_field("opinion"):
        asked.add("polarities")
    return asked | {kind for part, kind in _PART_KINDS.items() if scheme.part(part)}


def _kind(field: Field, scheme: Scheme) -> Kind | None:
    if field.level != "opinion":
        return None
    if field.type == "choice" and field in scheme.polarity_fields("opinion"):
        return "polarities"
    return _FIELD_KINDS.get(field.id)


def _times(kind: Kind, count: int) -> list[Aspect]:
    return [kind] * count


def _in_document(document: Document) -> Iterator[Aspect]:
    if not document.layers:
        yield from _times("unjudged", len(document.sentences))
    for layer in document.layers:
        yield from (("document", id) for id in document.layer_labels.get(layer, ()))
        for judgement in document.as_seen_by(layer):
            if judgement.opinions or judgement != Judgement(judgement.sentence, ()):
                yield from _in_judgement(judgement)


def _in_judgement(judgement: Judgement) -> list[Aspect]:
    found: list[Aspect] = [("sentence", id) for id in judgement.labels()]
    if judgement.words or judgement.holders or judgement.note or judgement.unsure:
        found += _times("words", len(judgement.words))
        found += _times("sentence holders", len(judgement.holders or ()))
        found += _times("notes", bool(judgement.note) + judgement.unsure)
    if not judgement.judged:
        found.append("unjudged")
    if judgement.assisted or judgement.origin or judgement.basis or judgement.confidence:
        found.append("provenance")
    for opinion in judgement.opinions or ():
        found.append("spans" if opinion.span else "implicit")
        found += [("opinion", id) for id in opinion.labels()]
        if opinion.expression or opinion.expression_text:
            found.append("expressions")
        if opinion.holder or opinion.holder_pieces:
            found.append("holders")
        if opinion.origin or opinion.confidence:
            found.append("provenance")
    return found

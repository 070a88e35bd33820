"""doccano's JSON Lines: spans, relations, classes and comments."""

import re
from typing import Any

import msgspec

from annotator.formats.assembling import expecting
from annotator.formats.base import Findings, Format, Match, Source
from annotator.formats.json_records import JSON_EXTENSIONS, first_record, json_records
from annotator.formats.offsets import Site, from_utf16, locate, misfits
from annotator.formats.tools.marked_texts import MarkedAnswer, MarkedTexts
from annotator.formats.tools.marks import Link, Mark, text_mark
from annotator.languages.finding import splits_word
from annotator.model.document import storable

_TITLE = "doccano JSON Lines"
_SPANS = re.compile(r'"start_offset"\s*:|"(?:labels?|entities)"\s*:\s*\[\s*\[\s*\d')
_NOBODY = "unknown"
"""doccano's name for the file of texts that no annotator has worked on."""


class _Entity(msgspec.Struct):
    start_offset: int
    end_offset: int
    label: str | int
    id: int | str | None = None
    user: int | str | None = None


class _Relation(msgspec.Struct):
    from_id: int | str
    to_id: int | str
    type: str | int = ""


_Labels = list[_Entity | tuple[int, int, str | int] | str | int]


class _Example(msgspec.Struct):
    text: str
    id: int | str = ""
    label: _Labels = []
    labels: _Labels = []
    entities: _Labels = []
    annotations: _Labels = []
    cats: list[str] = []
    relations: list[_Relation] = []
    Comments: list[str | dict[str, Any]] = []


def recognise(source: Source) -> Match:
    first = first_record(source)
    if not any(isinstance(first.get(key), str) for key in ("text", "data")) or "layers" in first:
        return Match.NO
    classes = first.get("label", first.get("cats"))
    listed = isinstance(classes, list) and all(isinstance(each, str) for each in classes)
    blank = first.get("entities") == [] and "relations" in first
    return Match.SPECIFIC if listed or blank or _SPANS.search(source.text) else Match.NO


def read(source: Source) -> Findings:
    marked, records = MarkedTexts(source), []
    # doccano exports a folder with a file for each annotator.
    layer = source.options.layer or (source.path.stem if source.folder else source.layer)
    for line, record in json_records(source):
        site = Site(marked.findings, line)
        if "text" not in record and "data" in record:
            record["text"] = record.pop("data")
        with expecting(_TITLE, site):
            given = {key: value for key, value in record.items() if value is not None}
            example = msgspec.convert(given, _Example, strict=False)
        meta = {k: v for k, v in record.items() if k not in _Example.__struct_fields__ and v != []}
        if isinstance(meta.get("meta"), dict):
            meta |= meta.pop("meta")
        records.append((site, example, meta, _marks(example, layer, site)))
    # Where the spans name their users, a text without any does not say who saw it.
    nameless = {name for *_, marks in records for name in marks} <= {layer}
    answered = nameless and source.path.stem != _NOBODY
    begun = any(marks for *_, marks in records)
    asked = not begun and answered and (bool(source.options.layer) or _others_have_spans(source))
    if not begun and not asked:
        marked.findings.note("no text has labels, so they count as not judged")
    for site, example, meta, marks in records:
        answers = {name: MarkedAnswer(each) for name, each in marks.items()}
        if not answers and answered:
            answers[layer] = MarkedAnswer([])
        elif not answers and begun:
            site.note("it has no labels and names no annotator, so it counts as not judged")
        marked.add(site, str(example.id), example.text, meta, answers)
    return marked.finish(spans_asked=asked)


def _others_have_spans(source: Source) -> bool:
    """An annotator who found nothing leaves no sign of what was asked; the colleagues' files do."""
    files = (path for path in source.companions if path.suffix.lower() in JSON_EXTENSIONS)
    return any(_SPANS.search(source.beside(path)) for path in files)


def _marks(example: _Example, layer: str, site: Site) -> dict[str, list[Mark]]:
    text = storable(example.text)
    given = [*example.label, *example.labels, *example.entities, *example.annotations]
    entities = [
        _Entity(*each) if isinstance(each, tuple) else each
        for each in given
        if not isinstance(each, str | int)
    ]
    # The editor counts in UTF-16, but labels that a script put in are in code points.
    stated = [(entity.start_offset, entity.end_offset) for entity in entities]
    spans = [from_utf16(text, span) for span in stated]
    if spans != stated and misfits(text, stated) < misfits(text, spans):
        spans = stated
    elif spans != stated:
        site.note("the offsets count an emoji as two characters; converted them")
    layers: dict[str, list[Mark]] = {}
    by_id = {}
    for entity, span in zip(entities, spans, strict=True):
        found = locate(text, span, None, site)
        if found and any(splits_word(text, edge) for edge in found):
            site.note(f"the span “{text[slice(*found)][:80]}” begins or ends inside a word")
        mark = Mark(site, str(entity.label) or "?", [found] if found else [])
        name = layer if entity.user is None else f"user {entity.user}"
        layers.setdefault(name, []).append(mark)
        by_id[entity.id] = mark, name
    for relation in example.relations:
        one, other = by_id.get(relation.from_id), by_id.get(relation.to_id)
        if one and other and one[1] == other[1]:
            one[0].links.append(Link(str(relation.type), other[0]))
        else:
            site.note(f"left out the relation “{relation.type}”, which refers to no span")
    classes = [*example.cats, *(str(each) for each in given if isinstance(each, str | int))]
    comments = [c if isinstance(c, str) else str(c.get("comment", c)) for c in example.Comments]
    if classes or comments:
        mark = text_mark(site, [("label", each) for each in classes], comments)
        layers.setdefault(layer, []).append(mark)
    return layers


FORMATS = [Format("doccano", _TITLE, JSON_EXTENSIONS, recognise, read)]

"""The scheme that a file's labels call for, and what a given scheme lacks for them."""

import math
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from msgspec.structs import replace

from annotator.formats.base import Findings
from annotator.model.document import PARTS, Judgement, Opinion, PartId, Value, each_value
from annotator.model.fields import Field, Label, Level, Part
from annotator.model.scheme import FIXED_TYPES, Scheme, level_of
from annotator.model.validation import field_faults
from annotator.store.xml.schemes import builtin_scheme, builtin_scheme_names

MIXED = ("conflict", "mixed")
"""The polarities that a scheme may gain. Any other is more likely a slip or a code."""
LONGEST_CHOICE, MOST_CHOICES = 60, 200
_KEYS = (*Opinion.__struct_fields__, *Judgement.__struct_fields__)
_BY_ROOM = ("boolean", "scale", "choice", "several", "text")
_BY_REACH = ("dimensional", "structured", "quads", "triplets", "news", "reviews")
"""Of several files' schemes the first is taken, since it lacks least for the others."""


class Use(NamedTuple):
    """What a file's labels use, each with the line where it first does."""

    parts: dict[PartId, int | None]
    fields: dict[tuple[Level, str], dict[Value, int | None]]
    word_kinds: dict[str, int | None]


def use_of(findings: Findings) -> Use:
    use = Use({}, {}, {})
    for item, line in _unlike_items(findings):
        level = level_of(item)
        for id, value in item.labels().items():
            use.fields.setdefault((level, id), {}).setdefault(value, line)
        if isinstance(item, Opinion):
            for part in filter(item.has, PARTS):
                use.parts.setdefault(part, line)
        else:
            for word in item.words:
                use.word_kinds.setdefault(word.kind, line)
    return use


def _unlike_items(findings: Findings) -> Iterator[tuple[Judgement | Opinion, int | None]]:
    """Most opinions differ from an earlier one only in their words, and need no second look."""
    seen = set()
    for document, _, line, *_ in findings.entries:
        for name in document.layers:
            for judgement in document.records(name):
                if judgement.opinions is None or judgement.extra or judgement.words:
                    yield judgement, line
                for o in judgement.opinions or ():
                    parts = o.feature or o.span, o.expression or o.expression_text
                    lacks = not parts[0], not parts[1], not (o.holder or o.holder_pieces)
                    shape = o.polarity, o.strength, o.flags, o.category, o.extra, lacks
                    if shape not in seen:
                        seen.add(shape)
                        yield o, line


def fitting_scheme(findings: Findings, use: Use) -> str | None:
    """For a file whose reader names none. None where `reviews` will do."""
    fields = {id for level, id in use.fields if level == "opinion"}
    if "valence" in fields:
        return "dimensional"
    if "holder" in use.parts or ("expression" in use.parts and "strength" in fields):
        return "reviews" if "flags" in fields else "structured"
    if "expression" in use.parts:
        return "quads" if "category" in fields else "triplets"
    of_news = findings.topics or any(each in FIXED_TYPES for each in use.fields)
    answers = (each for d in findings.documents for layer in d.layers.values() for each in layer)
    of_news = of_news or (not fields and any(each.holders is not None for each in answers))
    return "news" if of_news and not (use.parts or fields) else None


def widest(names: Iterable[str | None]) -> str:
    return min(filter(None, names), key=_BY_REACH.index, default="reviews")


def allow_used(findings: Findings, use: Use, scheme: Scheme) -> None:
    """Parts, categories and plain fields need no word from the reader."""
    if findings.scheme and findings.scheme.id != scheme.id:  # Of another scheme, only what is used.
        used = {*use.parts, *use.word_kinds, *(id for _, id in use.fields)}
        findings.additions = {k: v for k, v in findings.additions.items() if k[1] in used}
    for kind in builtin_scheme("reviews").word_kinds:
        if kind.id in use.word_kinds:
            findings.allow("word-kind", kind, use.word_kinds[kind.id])
    for part, line in use.parts.items() if scheme.opinions else ():
        findings.allow("part", Part(part, part.capitalize()), line)
    for (level, id), values in use.fields.items():
        if level == "opinion" and not scheme.opinions:
            continue
        own, line = scheme.field(id), next(iter(values.values()))
        field = own or (usual_field(id, level) if level == "opinion" else None)
        fixed = ("sentence" if level == "document" else level, id) in FIXED_TYPES
        if not fixed and not _misspelt(id):
            field = field or field_for(id, level, values)
        if not field or field.level != level or ("field", id) in findings.additions:
            continue
        named = {one: at for value, at in values.items() for one in each_value(value)}
        new = [
            x for x in named if isinstance(x, str) and field.has_choices and x not in field.values
        ]
        if id == "category":
            for each in new:
                findings.allow("category", Label(each), named[each])
        if (level, id) in FIXED_TYPES:
            new = [each for each in new if id == "polarity" and each in MIXED]
        if new or not own:
            findings.allow(
                "field", replace(field, choices=(*field.choices, *map(Label, new))), line
            )


def disputed_fields(readings: Iterable[Findings], scheme: Scheme) -> list[Field]:
    """New fields that files gave different types or ranges, each in a form that takes them all."""
    forms: dict[str, list[Field]] = {}
    for findings in readings:
        for label, _ in findings.additions.values():
            if isinstance(label, Field) and not scheme.field(label.id):
                forms.setdefault(label.id, []).append(replace(label, choices=()))
    united = []
    for fields in (each for each in forms.values() if len(set(each)) > 1):
        field = max(fields, key=lambda each: (_BY_ROOM.index(each.type), each.decimals))
        united.append(widened(field, [end for f in fields for end in (f.minimum, f.maximum)]))
    return united


def _misspelt(id: str) -> bool:
    return bool(get_close_matches(id, _KEYS, 1, cutoff=0.85))


def field_for(id: str, level: Level, values: Collection[Value]) -> Field | None:
    """A new field of the type that these values have, as yet without choices."""
    field = Field(id, level=level)
    numbers = [each for each in values if isinstance(each, int | float)]
    if any(isinstance(each, tuple) for each in values):
        field = replace(field, type="several")
    elif all(isinstance(each, bool) for each in values):
        field = replace(field, type="boolean")
    elif numbers:
        field = widened(replace(field, type="scale"), numbers)
    elif len(values) > MOST_CHOICES or any(len(str(each)) > LONGEST_CHOICE for each in values):
        field = replace(field, type="text")
    return None if any(field_faults(field, Scheme("", ""))) else field


def widened(scale: Field, numbers: Collection[float]) -> Field:
    numbers = [each for each in numbers if abs(each) < 1e15] or [scale.minimum]
    return replace(
        scale,
        minimum=min(scale.minimum, math.floor(min(numbers))),
        maximum=max(scale.maximum, math.ceil(max(numbers))),
        decimals=max(scale.decimals, 2 * any(each != int(each) for each in numbers)),
    )


def usual_field(id: str, level: Level) -> Field | None:
    """As a built-in scheme has it; not required, since the work so far was done without it."""
    fields = (builtin_scheme(name).field(id, level) for name in builtin_scheme_names())
    field = next(filter(None, fields), None)
    return field and replace(field, required=False, requires="", default=None)

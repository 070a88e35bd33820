"""Which layers, parts, fields and values a user means by what they typed."""

import math
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.jobs.search.matching import search_key
from annotator.model.document import (
    PARTS,
    POLARITIES,
    WHOLE_DOCUMENT,
    Document,
    Judgement,
    Labelled,
    Opinion,
    PartId,
    Single,
    Span,
)
from annotator.model.fields import BRANCH, Field, Label, Part
from annotator.model.scheme import CHOICE_KINDS, Scheme
from annotator.model.validation import no_such_layer
from annotator.store.project import Project

WORD_KIND = "word kind"
RANGE = ".."
Wanted = Single | Collection[Single]
"""A value, a branch such as `FOOD`, a range such as `1..3`, or a list of which any one will do."""


def fields_of(scheme: Scheme) -> tuple[Field, ...]:
    """The scheme's own, and the kinds of marked words as one more. Retired ones may have values."""
    kinds = Field(WORD_KIND, "Kind of word", type="several", choices=scheme.word_kinds)
    return tuple(f for f in (*scheme.fields, kinds) if f.choices or not f.has_choices)


def find_field(scheme: Scheme, name: str) -> Field:
    """By its id, its name or what it stands for."""
    fields = {field.id: field for field in fields_of(scheme)}
    ids = {"kind": WORD_KIND, **{str(kind): id for kind, id in CHOICE_KINDS.items()}}
    ids |= {field.role: id for id, field in fields.items() if field.role}
    ids |= {field.title.casefold(): id for id, field in fields.items()}
    ids |= {id.casefold(): id for id in fields}
    if not (field := fields.get(name) or fields.get(ids.get(name.strip().casefold(), ""))):
        raise UserError(f"The project's scheme has no “{name}”. It has: {', '.join(fields)}.")
    return field


def find_part(scheme: Scheme, id: str | None = None) -> Part:
    """By default the one that names things: the feature, or else the holder."""
    parts: dict[str, Part] = {part.id: part for part in scheme.parts}
    if id is None:
        named = (parts[id] for id in ("feature", "holder", *PARTS) if id in parts)
        return next(named, Part("feature", "Feature"))
    if id not in parts:
        listed = ", ".join(parts) or "none"
        raise UserError(f"The project's scheme has no part “{id}”. It has: {listed}.")
    return parts[id]


def branches(field: Field) -> dict[Single, Label]:
    """The inner steps of a tree of choices, such as `FOOD`, whether or not they are choices."""
    paths = (choice.path for choice in field.choices)
    ids = (BRANCH.join(path[:depth]) for path in paths for depth in range(1, len(path)))
    return {id: field.values.get(id, Label(id)) for id in ids if id}


def tree_order(field: Field) -> list[Single]:
    """The values, with the choices of a branch together after it, and otherwise in their order."""
    steps: dict[Single, list[int]] = {}
    for value, label in field.values.items():
        above: list[int] = []
        for depth in range(1, len(label.path)):
            above = steps.setdefault(BRANCH.join(label.path[:depth]), [*above, len(steps)])
        steps.setdefault(value, [*above, len(steps)])
    return [value for value in sorted(steps, key=steps.__getitem__) if value != ""]


def value_test(scheme: Scheme, field: Field, wanted: Wanted) -> Callable[[Single], bool]:
    if isinstance(wanted, Collection) and not isinstance(wanted, str):
        tests = [value_test(scheme, field, each) for each in wanted]
        return lambda value: any(test(value) for test in tests)
    typed = str(wanted).strip().casefold()
    if field.type == "text":
        key = search_key(typed)
        return lambda value: key in search_key(str(value))
    if field.type == "scale" and RANGE in typed:
        low, high = _ends(field, typed)
        return lambda value: low <= float(value) <= high
    if typed in POLARITIES and field is scheme.polarity_field(field.level):
        return lambda value: leaning(scheme, field, value) == typed
    if branch := find_branch(field, wanted):
        return lambda value: Label(str(value)).under(branch)
    exact = field.parse(wanted)
    return lambda value: value == exact


def find_branch(field: Field, typed: Single) -> str | None:
    known = branches(field)
    if typed in known or typed in field.values:
        return str(typed) if typed in known else None
    return {str(id).casefold(): str(id) for id in known}.get(str(typed).strip().casefold())


def _ends(field: Field, typed: str) -> tuple[float, float]:
    start, _, end = typed.partition(RANGE)
    fine = replace(field, decimals=6)
    low = float(fine.parse(start)) if start.strip() else -math.inf
    high = float(fine.parse(end)) if end.strip() else math.inf
    if low > high:
        raise UserError(f"The range of {field.id} is empty: {low:g} is above {high:g}.")
    return low, high


def leaning(scheme: Scheme, field: Field, value: Single) -> str | None:
    """Of a value of the polarity field: positive, negative, neutral, or none, as of "conflict"."""
    place = WHOLE_DOCUMENT if field.level == "document" else (0, 1)
    blank: Labelled = Opinion() if field.level == "opinion" else Judgement(place)
    return scheme.polarity_of(blank.with_label(field.id, value))


def opinionated(scheme: Scheme, judgement: Judgement) -> bool:
    """A feature that is only listed is no opinion."""
    if judgement.opinions:
        return any(map(scheme.is_opinion, judgement.opinions))
    if judgement.opinionated is not None:
        return judgement.opinionated
    return judgement.opinions is None and scheme.polarity_of(judgement) is not None


def answers_of(scheme: Scheme, document: Document, layer: str) -> Sequence[Judgement]:
    """Where a scheme asks only about whole documents, that answer stands for each sentence."""
    if layer not in document.layer_labels or scheme.asks_sentences:
        return document.layers.get(layer, ())
    whole = document.whole(layer)
    verdict = scheme.polarity_of(whole) is not None
    return [replace(each, opinionated=verdict) for each in document.as_seen_by(layer)]


def mentions(judgement: Judgement, part: PartId, text: str) -> Iterator[tuple[str, Labelled]]:
    """Each name of this part, with what carries its labels. An absent part is no name."""
    for opinion in judgement.opinions or ():
        if name := opinion.name(part, text):
            yield name, opinion
    for holder in judgement.holders or () if part == "holder" else ():
        if holder.name:
            yield holder.name, judgement


def chosen_layers(project: Project, layers: Collection[str]) -> list[str]:
    """With no names, every layer that is not an analyzer's."""
    known = project.layers()
    for name in layers:
        if name not in known and name != project.person:
            raise no_such_layer(name, known)
    return list(layers) or [name for name, kind in known.items() if kind != "machine"]


def decisions_first(project: Project, layers: Iterable[str]) -> list[str]:
    decided = project.layers_of("adjudicated")
    return sorted(layers, key=lambda name: (name not in decided, name))


def sentences_under(document: Document, span: Span) -> range:
    """The places of the imported sentences that a layer's own sentence, or a word, overlaps."""
    first = bisect_right(document.sentences, span[0], key=lambda sentence: sentence[1])
    last = first
    while last < len(document.sentences) and document.sentences[last][0] < span[1]:
        last += 1
    return range(first, last)

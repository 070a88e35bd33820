"""Whether a scheme, and a document's ranges and labels, make sense. Faults are in words."""

from collections import Counter
from collections.abc import Iterable, Iterator

from annotator.base import limits
from annotator.base.errors import UserError
from annotator.model.document import (
    LAYER_KINDS,
    WHOLE_DOCUMENT,
    Document,
    Judgement,
    Opinion,
    Span,
    hull,
    storable,
)
from annotator.model.fields import Field
from annotator.model.scheme import FIXED_TYPES, Scheme

GOLD_STANDARDS = ("strict", "lenient")
"""Names that stand for derived layers, so that no stored layer may have them."""


def document_faults(document: Document, scheme: Scheme) -> Iterator[str]:
    if len(document.text) > limits.DOCUMENT_CHARACTERS:
        yield f"the text is longer than the limit of {limits.DOCUMENT_CHARACTERS:,} characters"
    yield from name_faults("id", document.id)
    yield from name_faults("language", document.language)
    yield from _sentence_faults(document.sentences, len(document.text))
    for name in document.layer_labels.keys() - document.layers.keys():
        yield f"the layer “{name}” has labels on the document, but is not among its layers"
    nothing = () if scheme.opinions else None
    for name, layer in document.layers.items():
        faults = [
            *layer_name_faults(name),
            *_sentence_faults([judgement.sentence for judgement in layer], len(document.text)),
        ]
        if document.kind(name) not in LAYER_KINDS:
            faults.append(f"unknown kind of layer “{document.kind(name)}”")
        for judgement in document.records(name):
            # Most judgements say "nothing here", and need no further look.
            if judgement.opinions or judgement != Judgement(judgement.sentence, nothing):
                faults += judgement_faults(document, judgement, scheme)
        yield from (f"layer “{name}”: {fault}" for fault in faults)


def judgement_faults(document: Document, judgement: Judgement, scheme: Scheme) -> Iterator[str]:
    spans = list(judgement.causes)
    if judgement.sentence != WHOLE_DOCUMENT:
        spans.append(judgement.sentence)
    elif judgement.opinions is not None or judgement.holders is not None or judgement.words:
        yield "a whole document takes only fields"
    for opinion in judgement.opinions or ():
        spans += opinion.all_spans() + opinion.causes
        if opinion.pieces and hull(opinion.pieces) != opinion.span:
            yield f"the span of “{opinion.feature[:80]}” is not that of its pieces"
    if judgement.holders or judgement.words:
        spans += [holder.span for holder in judgement.holders or () if holder.span]
        spans += [word.span for word in judgement.words]
    for span in spans:
        if not 0 <= span[0] < span[1] <= len(document.text):
            yield _misplaced(span, len(document.text))
    yield from scheme.faults(judgement)


def scheme_faults(scheme: Scheme) -> Iterator[str]:
    """What would keep a scheme's values from being stored and read again."""
    lists = {"part": scheme.parts, "field": scheme.fields, "kind of word": scheme.word_kinds}
    lists |= {f"choice of “{field.id}”": field.choices for field in scheme.fields}
    for what, labels in lists.items():
        for id, count in Counter(label.id for label in labels).items():
            yield from name_faults(f"id of a {what}", id)
            if count > 1:
                yield f"the {what} “{id}” is there twice"
    for part in scheme.parts:
        if part.level == "sentence" and part.id != "holder":
            yield f"the part “{part.id}” belongs to an opinion, not a sentence"
    for field in scheme.fields:
        yield from (f"the field “{field.id}”: {fault}" for fault in field_faults(field, scheme))
    for shortcut in scheme.shortcuts:
        for id, value in shortcut.values:
            target = scheme.field(id, "opinion")
            if not (target and (target.accepts(value) or target.accepts((str(value),)))):
                yield f"the key “{shortcut.key}” sets {id} to “{value}”, which no opinion can have"


def field_faults(field: Field, scheme: Scheme) -> Iterator[str]:
    fixed = FIXED_TYPES.get(("opinion" if field.level == "opinion" else "sentence", field.id))
    if fixed not in (None, field.type) or (field.id == "strength" and fixed and field.decimals):
        kind = "a scale of whole numbers" if fixed == "scale" else f"of the type “{fixed}”"
        yield f"a field with this id is {kind}; give another kind another id"
    owner = Opinion if field.level == "opinion" else Judgement
    if not fixed and field.id in owner.__struct_fields__:
        yield "the program uses this id for something else"
    if field.choices and not (field.has_choices or field.type == "scale"):
        yield "only a field of the type “choice” or “several” has choices"
    if field.id == "flags" and any(choice.id.split() != [choice.id] for choice in field.choices):
        yield "the id of a flag holds no space"
    if field.type == "scale" and not (field.minimum < field.maximum and 0 <= field.decimals <= 6):
        yield "a scale runs from a lower number to a higher one, with 0 to 6 decimal places"
    if field.default is not None and (field.type == "several" or not field.accepts(field.default)):
        yield f"its default “{field.default}” is not one of its values"
    needed = scheme.field(field.requires, field.level)
    if field.requires and not (needed and needed.type == "boolean"):
        yield f"it requires “{field.requires}”, which is no yes-or-no field on the {field.level}"


def name_faults(what: str, name: str) -> Iterator[str]:
    if not name.strip():
        yield f"the {what} is empty"
    elif len(name) > limits.NAME_CHARACTERS:
        yield f"the {what} is longer than the limit of {limits.NAME_CHARACTERS} characters"
    elif storable(name) != name:
        yield f"the {what} {name!r} holds a control character"


def layer_name_faults(name: str) -> Iterator[str]:
    yield from name_faults("name", name)
    if name in GOLD_STANDARDS:
        yield f"the name “{name}” is kept for the gold standard"


def require_name(what: str, name: str) -> None:
    if fault := next(name_faults(what, name), None):
        raise UserError(f"This cannot be done: {fault}.")


def require_layer_name(name: str) -> None:
    if fault := next(layer_name_faults(name), None):
        raise UserError(f"This name cannot be used: {fault}.")


def no_such_layer(name: str, known: Iterable[str]) -> UserError:
    listed = ", ".join(f"“{layer}”" for layer in known)
    existing = f"Its layers are {listed}." if listed else "It has no layers yet."
    return UserError(f"The project has no layer “{name}”. {existing}")


def _sentence_faults(sentences: Iterable[Span], length: int) -> Iterator[str]:
    reach = 0
    for span in sentences:
        if not 0 <= span[0] < span[1] <= length:
            yield _misplaced(span, length)
        elif span[0] < reach:
            yield f"the sentence {list(span)} overlaps or precedes the one before it"
        reach = span[1]


def _misplaced(span: Span, length: int) -> str:
    if span[0] >= span[1]:
        return f"the span {list(span)} is empty or reversed"
    return f"the span {list(span)} lies outside the text, which has {length} characters"

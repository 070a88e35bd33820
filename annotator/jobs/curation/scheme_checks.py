"""Refusing a change of scheme that would make an annotation invalid, or the form ambiguous.

Someone's package may be using a label even if no layer here does, so the layers are not asked.
"""

import re
from collections.abc import Iterator, Sequence
from string import digits

from annotator.base.errors import UserError
from annotator.model.document import PARTS, Judgement, Opinion, storable
from annotator.model.fields import Field, Label, Part, offered
from annotator.model.scheme import FIXED_TYPES, LabelKind, Scheme
from annotator.model.validation import name_faults, scheme_faults

LISTS: tuple[LabelKind, ...] = ("part", "field", "flag", "category", "word-kind")
_FORM_KEYS = " TN?"
_RESERVED = {
    *Judgement.__struct_fields__,
    *Opinion.__struct_fields__,
    *("flag", "kind", "name", "votes"),
    # The columns of an exported table.
    *("document", "id", "language", "layer", "text"),
}


def _on_the_form(scheme: Scheme) -> list[Label]:
    fields = offered(scheme.fields)
    choices = [choice for field in fields for choice in offered(field.choices)]
    return [*offered(scheme.parts), *fields, *choices, *offered(scheme.word_kinds)]


def keys_in_use(scheme: Scheme) -> set[str]:
    return {each.key.upper() for each in (*_on_the_form(scheme), *scheme.shortcuts)}  # type: ignore[attr-defined]


def check_scheme(current: Scheme, wanted: Scheme) -> None:
    for kind in ("part", "field", "word-kind"):
        _check_list(wanted, current.labels(kind), wanted.labels(kind))
    if wanted.opinions and not current.opinions:
        raise UserError("This scheme has no opinion slots. Add a field on the sentence instead.")
    if wanted.opinions and not (wanted.opinion_parts or wanted.fields_on("opinion")):
        raise UserError("An opinion needs at least one part or field.")
    if not (wanted.opinions or wanted.holders or any(field.asked for field in wanted.fields)):
        raise UserError("Nothing would be left to annotate.")
    if faults := [f for f in scheme_faults(wanted) if f not in set(scheme_faults(current))]:
        raise UserError(f"The scheme cannot be saved: {faults[0]}.")


def _check_list(scheme: Scheme, old: Sequence[Label], new: Sequence[Label]) -> None:
    before = {label.id: label for label in old}
    if lost := before.keys() - {label.id for label in new}:
        raise UserError(f"“{min(lost)}” may be in use. Retire it instead.")
    for label in new:
        known = before.get(label.id)
        if label == known:
            continue
        if not label.id.strip():
            raise UserError("The id is empty.")
        if fault := next(_faults(scheme, label, new, known), None):
            raise UserError(f"“{label.id[:80]}” cannot be saved: {fault}.")
        if isinstance(label, Field):
            _check_list(scheme, getattr(known, "choices", ()), label.choices)


def _faults(
    scheme: Scheme, label: Label, siblings: Sequence[Label], old: Label | None
) -> Iterator[str]:
    yield from name_faults("id", label.id)
    if any(storable(text) != text for text in (label.name, label.meaning, label.key)):
        yield "it holds a control character"
    if old is None and label.id != label.id.strip():
        yield "the id begins or ends with a space"
    if old is None and sum(other.id.casefold() == label.id.casefold() for other in siblings) > 1:
        yield f"the id “{label.id}” is taken"
    if old is None and siblings is scheme.flags and re.search(r"[\s\[\],]", label.id):
        yield "the id of a flag holds no space, comma or bracket"
    if label.key and not label.retired:
        yield from _key_faults(scheme, label, old.key if old else "")
    if isinstance(label, Part):
        if label.id not in PARTS:
            yield "a part is the feature, the expression or the holder"
        if isinstance(old, Part) and label.level != old.level:
            yield "its level cannot change"
    if isinstance(label, Field):
        yield from (
            _redefinition_faults(label, old) if isinstance(old, Field) else _new_faults(label)
        )


def _key_faults(scheme: Scheme, label: Label, before: str) -> Iterator[str]:
    key = label.key.upper()
    taken = {shortcut.key.upper() for shortcut in scheme.shortcuts} | {*_FORM_KEYS}
    if any(field.type == "scale" and field.asked for field in scheme.fields):
        taken |= {*digits}
    if len(key) != 1:
        yield "a key is one character"
    elif key != before and key in taken:
        yield f"the form uses the key “{key}”"
    form = _on_the_form(scheme)
    if any(other is label for other in form):
        for other in form:
            if other is not label and other.key.upper() == key:
                yield f"the key “{key}” belongs to “{other.title}”"


def _new_faults(field: Field) -> Iterator[str]:
    level = "opinion" if field.level == "opinion" else "sentence"
    if (level, field.id) not in FIXED_TYPES and field.id.casefold() in _RESERVED:
        yield "the program uses this id for something else"
    if field.has_choices and not field.choices and field.id != "category":
        yield "it has no choices"


def _redefinition_faults(field: Field, old: Field) -> Iterator[str]:
    if (field.type, field.level) != (old.type, old.level):
        yield "its type and level cannot change; switch it off and add another"
    if field.type != "scale":
        return
    if field.minimum > old.minimum or field.maximum < old.maximum or field.decimals < old.decimals:
        yield "a scale can only grow, since its numbers may be in use; switch some off instead"
    if old.role == "polarity" and field.minimum + field.maximum != old.minimum + old.maximum:
        yield "its middle divides positive from negative, and cannot move"

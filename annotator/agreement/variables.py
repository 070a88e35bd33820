"""What is measured, as it follows from a scheme: its fields, and tuples of parts and fields."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

from annotator.languages.folding import fold
from annotator.model.document import Judgement, Labelled, Opinion, PartId, Value, each_value
from annotator.model.fields import Field, Label, offered
from annotator.model.scheme import CHOICE_KINDS, FIXED_TYPES, Scheme

HAS_OPINION = Field("has_opinion", "Has an opinion", type="boolean")
_TAKEN = {"documents", "sentences", "layers", "features", "holders", "shares", "labels", "spans"}
_TAKEN |= {"tuples", HAS_OPINION.id}
"""The other keys of a set of figures."""


class Variable(NamedTuple):
    """A field, or one of its several choices as a yes or no."""

    id: str
    """`polarity` for a label of the interchange form; else as in `flag:i` or `sentence:irony`."""
    field: Field
    read: Callable[[Any], Value]
    """An opinion's or a judgement's value; None if it is not given."""
    key: str = ""
    """Its name among the main figures, if it is one of them."""
    choice_of: Field | None = None

    @property
    def ordinal(self) -> bool:
        """The interchange form's strength has steps that are not known to be equal."""
        field = self.field
        return FIXED_TYPES.get((field.level, field.id)) == "scale" and bool(field.values)


class Shape(NamedTuple):
    """A tuple, such as a triplet: the parts and fields in which two opinions must be the same."""

    id: str
    parts: tuple[PartId, ...]
    fields: tuple[Field, ...]


def variables(scheme: Scheme) -> list[Variable]:
    found = [each for field in scheme.fields if field.asked for each in _variables(scheme, field)]
    if scheme.opinions:
        id = HAS_OPINION.id
        found.append(Variable(id, HAS_OPINION, partial(_has_opinion, scheme), id))
    return found


def shapes(scheme: Scheme, used: Collection[str]) -> list[Shape]:
    """The field's usual tuples, as far as the parts and fields with these ids go, widest last."""
    parts = tuple(part.id for part in scheme.opinion_parts if part.id in used)
    fields = [field for field in scheme.fields_on("opinion") if field.id in used]
    polarity = tuple(field for field in fields if field == scheme.polarity_field("opinion"))
    choices = tuple(f for f in fields if f.type == "choice" and f not in polarity)
    category = tuple(field for field in choices if field.id == CHOICE_KINDS["category"])
    marked = tuple(part for part in parts if part != "holder")
    candidates = [
        (Shape("pair", ("feature",), polarity), "feature" in parts and polarity),
        (Shape("triplet", marked, polarity), "expression" in parts and polarity),
        (Shape("quad", marked, (*category, *polarity)), category),
    ]
    found = [shape for shape, usable in candidates if usable]
    whole = Shape("whole", parts, (*choices, *polarity))
    widest = max((len(shape.parts + shape.fields) for shape in found), default=1)
    return [*found, whole] if len(whole.parts + whole.fields) > widest else found


def in_tuple(scheme: Scheme, field: Field, opinion: Opinion) -> Value:
    """A scale that stands for the polarity counts by the side of its middle."""
    return scheme.polarity_of(opinion) if field.type == "scale" else opinion.label(field.id)


def gives_holders(scheme: Scheme, judgement: Judgement) -> bool:
    """A sentence that is said to hold no opinion has no holder, even if that is not spelled out."""
    return judgement.holders is not None or any(
        field.requires and judgement.label(field.requires) is False
        for field in scheme.fields_on("sentence")
    )


def plain_value(field: Field, item: Labelled) -> Value:
    """Several choices are a set, which may be empty. Texts ignore case, accents and spacing."""
    value = item.label(field.id)
    if field.type == "several":
        return tuple(sorted(map(str, each_value(value))))
    if field.type == "text":
        return " ".join(fold(str(value or "")).split()) or None
    return value


def short_name(field: Field, taken: Collection[str]) -> str:
    """The field's id, after its level if that alone could mean something else."""
    return f"{field.level}:{field.id}" if field.id in taken else field.id


def _variables(scheme: Scheme, field: Field) -> Iterator[Variable]:
    named = (field.level, field.id) in FIXED_TYPES and field.id not in CHOICE_KINDS.values()
    bare = named and (field.level == "opinion") == scheme.opinions
    id = field.id if bare else f"{field.level}:{field.id}"
    key = "" if field.type == "text" else short_name(field, _TAKEN)
    yield Variable(id, field, partial(plain_value, field), key)
    prefix = "flag" if id == f"opinion:{CHOICE_KINDS['flag']}" else id
    for choice in offered(field.choices) if field.type == "several" else ():
        alone = Field(choice.id, choice.name, level=field.level, type="boolean")
        yield Variable(f"{prefix}:{choice.id}", alone, partial(_chose, field, choice), "", field)


def _chose(field: Field, choice: Label, item: Labelled) -> bool:
    return choice.id in each_value(item.label(field.id))


def _has_opinion(scheme: Scheme, judgement: Judgement) -> bool | None:
    opinions = judgement.opinions
    return None if opinions is None else any(map(scheme.is_opinion, opinions))

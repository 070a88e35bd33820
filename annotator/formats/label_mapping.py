"""Other tools' labels as the scheme's. What the scheme lacks is added to it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.formats.base import Source
from annotator.formats.fitting import (
    LONGEST_CHOICE,
    MIXED,
    MOST_CHOICES,
    field_for,
    usual_field,
    widened,
)
from annotator.formats.offsets import Site
from annotator.languages.terms import graded_polarity, term_key
from annotator.model.document import (
    Document,
    Judgement,
    Labelled,
    Opinion,
    Single,
    each_value,
    storable,
)
from annotator.model.fields import Field, FieldType, Label, Level, format_value
from annotator.model.scheme import FIXED_TYPES, LabelKind, Scheme, level_of
from annotator.model.validation import field_faults
from annotator.store.xml.schemes import builtin_scheme

Item = TypeVar("Item", bound=Labelled)
Attribute = tuple[str, Single]


def spellings(**names_of: str) -> dict[str, str]:
    return {name: ours for ours, names in names_of.items() for name in (ours, *names.split())}


_STRENGTHS = {"weak": 1, "slight": 1, "average": 2, "standard": 2, "strong": 3} | {
    str(strength): strength for strength in range(4)
}
_SIGNED = {"-1": "negative", "0": "neutral", "1": "positive"}
_ATTRIBUTES = spellings(
    polarity="sentiment polaritat polaridad polarite 极性",
    strength="intensity starke intensidad 强度",
    category="aspect aspectcategory kategorie categoria 类别",
)


def polarity_named(label: str) -> str | None:
    polarity, strength = graded_polarity(label)
    return None if strength else polarity


def signed(codes: Iterable[str], labels: "Labels", site: Site) -> dict[str, str]:
    """The polarities of -1, 0 and 1. Other codes mean different things in different corpora."""
    used = {code for code in codes if code}
    if "-1" not in used or not used <= _SIGNED.keys() or any(labels.ours(c) != c for c in used):
        return {}
    site.note("read -1, 0 and 1 as negative, neutral and positive", once=True)
    return _SIGNED


class Labels:
    """The mapping for one file."""

    def __init__(self, source: Source, carried: Scheme | None = None) -> None:
        self.scheme = self._given = carried or source.scheme
        self.types: dict[str, FieldType] = {}
        """For fields that the scheme lacks, where the file tells more than one value does."""
        self._asked = {key.casefold(): ours for key, ours in source.options.labels.items()}
        self._listed: dict[tuple[LabelKind, str], str] = {}
        self._values: dict[object, tuple[Field, Single] | None] = {}
        self._attributes: dict[object, list[tuple[str, Single]]] = {}

    def ours(self, label: str) -> str:
        return storable(self._asked.get(label.strip().casefold(), label)).strip()

    def polarity(self, label: str) -> str | None:
        return polarity_named(self.ours(label))

    def graded(self, label: str) -> tuple[str | None, int | None]:
        """The polarity, with the strength that a word such as "very" gives it."""
        return graded_polarity(self.ours(label))

    def known(self, kind: LabelKind, name: str) -> str | None:
        return _called(self.scheme.labels(kind), name)

    def listed(self, kind: LabelKind, name: str, site: Site) -> str:
        """The id of the scheme's flag, category or kind of word for `name`."""
        if (kind, name) not in self._listed:
            ours = self.ours(name)
            id = self.known(kind, ours) or ("-".join(ours.split()) if kind == "flag" else ours)
            usual = (each for each in builtin_scheme("reviews").labels(kind) if each.id == id)
            site.findings.allow(kind, next(usual, Label(id)), site.line)
            self._listed[kind, name] = id
        return self._listed[kind, name]

    def described(self, opinion: Opinion, name: str, value: Single, site: Site) -> Opinion:
        """The opinion with one of the file's attributes, which may be a flag or a polarity."""
        if (key := (name, value, type(value), opinion.polarity is None)) not in self._attributes:
            self._attributes[key] = self._meant(name, value, lacks_polarity=key[-1])
        for field, meant in self._attributes[key]:
            opinion = self.with_field(opinion, field, meant, site)
        return opinion

    def _meant(self, name: str, value: Single, lacks_polarity: bool) -> list[tuple[str, Single]]:
        own = self._field_called(self.ours(name), "opinion")
        if own and self._value(own, value) is not None:
            return [(own.id, value)]
        if value is True and not own:
            return [("flags", name)]
        id = own.id if own else _ATTRIBUTES.get(term_key(self.ours(name)))
        polarity, strength = self.graded(value) if isinstance(value, str) else (None, None)
        if polarity and (id == "polarity" or (id is None and lacks_polarity)):
            return [("polarity", polarity), *([("strength", strength)] if strength else [])]
        return [(id or name, value)]

    def classified(
        self, document: Document, whole: Judgement, classes: Iterable[Attribute], site: Site
    ) -> tuple[Judgement, Judgement]:
        """The whole text's labels, and those of its only sentence where the scheme has them so."""
        first = Judgement(document.sentences[0])
        for name, value in classes:
            ours = self._field_name(self.ours(name), value, "sentence")
            if len(document.sentences) == 1 and self._field_called(ours, "sentence"):
                first = self.with_field(first, name, value, site)
            else:
                whole = self.with_field(whole, name, value, site)
        return whole, first

    def with_field(self, item: Item, name: str, value: Single, site: Site) -> Item:
        """The opinion, sentence or whole document with this value, or this one more of several."""
        level = level_of(item)
        if (key := (level, name, value, type(value))) not in self._values:
            self._values[key] = self._placed(level, self.ours(name) or "label", value, site)
        if not (placed := self._values[key]):
            return item
        field, ours = placed
        if field.requires:
            item = item.with_label(field.requires, True)
        if field.type == "several":
            chosen = dict.fromkeys(map(str, (*each_value(item.label(field.id)), ours)))
            return item.with_label(field.id, tuple(chosen))
        if item.label(field.id) not in (None, ours):  # The file gives a second value.
            return self.with_field(item, f"{name} (imported)", value, site)
        return item.with_label(field.id, ours)

    def _placed(
        self, level: Level, name: str, value: Single, site: Site
    ) -> tuple[Field, Single] | None:
        if isinstance(value, str) and not (value := self.ours(value)):
            return None
        name = self._field_name(name, value, level)
        if level == "opinion" and name in ("flags", "category"):
            kind: LabelKind = "flag" if name == "flags" else "category"
            field = Field(name, level=level, type=FIXED_TYPES[level, name])
            return field, self.listed(kind, str(value), site)
        while not (placed := self._taken(level, name, value)):
            name += " (imported)"
        if placed[0] != self.scheme.field(placed[0].id, level):
            self.scheme = self.scheme.with_label("field", placed[0])
            line = site.findings.additions.get(("field", placed[0].id), (None, site.line))[1]
            site.findings.additions["field", placed[0].id] = (placed[0], line)
        return placed

    def _field_name(self, name: str, value: Single, level: Level) -> str:
        """A polarity goes to the scheme's field for it, under whatever name it comes."""
        leaning = _ATTRIBUTES.get(term_key(name)) == "polarity" or name == "label"
        if not leaning or self._field_called(name, level):
            return name
        field = self._given.polarity_field(level)
        if field and field.has_choices and self.polarity(str(value)):
            return field.id
        return "sentiment" if level == "document" and name.casefold() == "polarity" else name

    def _field_called(self, name: str, level: Level) -> Field | None:
        id = _called([field for field in self.scheme.fields if field.level == level], name)
        return self.scheme.field(id, level) if id else None

    def _taken(self, level: Level, name: str, value: Single) -> tuple[Field, Single] | None:
        """The field of this name, widened to take the value; None if it is for something else."""
        field = self._field_called(name, level)
        if not field and self.scheme.field(name):
            return None
        usual = usual_field(name.casefold(), level) if level == "opinion" else None
        field = field or usual or _new_field(name, level, value, self.types.get(name))
        if not field:
            return None
        if (ours := self._value(field, value)) is not None:
            return field, ours
        new = not usual and not self._given.field(field.id, level)
        if field.type == "scale" and new and not isinstance(value, str | bool):
            return widened(field, [value]), value
        if not field.has_choices or isinstance(value, bool):
            return None
        text = format_value(value)
        if field.id == "polarity" and not (self.polarity(text) or text.casefold() in MIXED):
            return None  # A slip or a code must not become one of the project's polarities.
        prose = len(text) > LONGEST_CHOICE or len(field.choices) >= MOST_CHOICES
        if prose and new and field.type == "choice":
            return replace(field, type="text", choices=()), text
        choice = self.polarity(text) or text
        return replace(field, choices=(*field.choices, Label(choice))), choice

    def _value(self, field: Field, value: Single) -> Single | None:
        with suppress(UserError):
            return field.parse(value)
        if field.id == "strength" and field.accepts(n := _STRENGTHS.get(str(value).casefold())):
            return n
        polarity = self.polarity(str(value))
        meant = (c.id for c in field.choices if polarity in (c.role, self.polarity(c.id)))
        return next(meant, None) if polarity else None


def _called(labels: Iterable[Label], name: str) -> str | None:
    fitting = [x.id for x in labels if name.casefold() in (x.id.casefold(), x.title.casefold())]
    return name if name in fitting else next(iter(fitting), None)


def _new_field(id: str, level: Level, value: Single, type: FieldType | None) -> Field | None:
    field = field_for(id, level, [value in ("true", "false") or value])
    field = replace(field, type=type) if field and type else field
    return None if not field or any(field_faults(field, Scheme("", ""))) else field

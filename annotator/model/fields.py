"""What a scheme is made of: the parts that are marked in the text, and the fields that are set."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, TypeVar

from msgspec import Struct

from annotator.base.errors import UserError
from annotator.model.document import PartId, Single, Value, each_value

Level = Literal["opinion", "sentence", "document"]
FieldType = Literal["choice", "several", "boolean", "scale", "text"]
Role = Literal[
    "",
    "polarity",
    "positive",
    "negative",
    "neutral",
    "no-opinion",
    "implied",
    "unmentioned",
    "pronoun",
]
BRANCH = "#"
"""Parts a choice's id into the steps of its path, as in `FOOD#QUALITY`."""

_YES_NO = {"yes": True, "true": True, "no": False, "false": False}
_MOST_STEPS = 20


class Label(Struct, frozen=True):
    """A kind of word, or one choice of a field."""

    id: str
    name: str = ""
    meaning: str = ""
    key: str = ""
    retired: bool = False
    """No longer offered, but still valid where it was used."""
    role: Role = ""
    """What it stands for, so that analyzers and formats find it under any name."""

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def path(self) -> list[str]:
        return self.id.split(BRANCH)

    def under(self, branch: str) -> bool:
        """Whether it is that branch of a tree of choices, or lies below it."""
        return self.id == branch or self.id.startswith(branch + BRANCH)


class Part(Label, frozen=True):
    """Words that are marked or named. Only a holder can also belong to a whole sentence."""

    id: PartId
    level: Literal["opinion", "sentence"] = "opinion"
    required: bool = False


class Field(Label, frozen=True, dict=True):
    level: Level = "sentence"
    type: FieldType = "choice"
    choices: tuple[Label, ...] = ()
    """On a scale, names for some of its numbers."""
    default: Value = None
    """What the field becomes when the annotator moves on without setting it."""
    requires: str = ""
    """A boolean field that is true wherever this one has a value."""
    required: bool = False
    minimum: int = 1
    maximum: int = 5
    decimals: int = 0
    """The decimal places that a scale is entered with; with 0 it takes only whole numbers."""

    @property
    def has_choices(self) -> bool:
        return self.type in ("choice", "several")

    @property
    def is_fine_scale(self) -> bool:
        """One with too many steps to list, or for two people to hit the same."""
        return self.type == "scale" and not self.values

    @property
    def asked(self) -> bool:
        """A field of choices is asked once it has some, so a scheme can await its categories."""
        return not self.retired and (not self.has_choices or bool(offered(self.choices)))

    @cached_property
    def values(self) -> dict[Single, Label]:
        """Every value, retired ones too. Empty for text, and for a scale too fine to list."""
        if self.type == "boolean":
            return {True: Label("yes"), False: Label("no")}
        named = {choice.id: choice for choice in self.choices}
        if self.type != "scale":
            return {**named}  # type: ignore[dict-item]
        if self.decimals or self.maximum - self.minimum > _MOST_STEPS:
            return {}
        return {n: named.get(str(n), Label(str(n))) for n in range(self.minimum, self.maximum + 1)}

    @cached_property
    def switched_off(self) -> list[Single]:
        return [value for value, label in self.values.items() if label.retired]

    def accepts(self, value: Value) -> bool:
        match self.type:
            case "choice":
                return isinstance(value, str) and value in self.values
            case "several":
                return isinstance(value, tuple) and all(each in self.values for each in value)
            case "scale":
                if isinstance(value, bool) or not isinstance(value, int | float):
                    return False
                return self.minimum <= value <= self.maximum and bool(
                    self.decimals or value == int(value)
                )
            case _:
                return isinstance(value, bool if self.type == "boolean" else str)

    def parse(self, typed: Single) -> Single:
        """The value, or one of several, that has this id, name or number."""
        if self.type == "text" or (isinstance(typed, str) and typed in self.values):
            return str(typed)
        spelled = {label.title.casefold(): value for value, label in self.values.items()}
        spelled |= {str(value).casefold(): value for value in self.values}
        spelled |= _YES_NO if self.type == "boolean" else {}
        key = str(typed).strip().casefold()
        if key in spelled:
            return spelled[key]
        if self.type == "scale" and self.accepts(number := _number(key)):
            return number if self.decimals else int(number)
        raise UserError(f"“{typed}” is not a value of {self.id}. {self._expected()}")

    def titles(self, value: Value) -> list[str]:
        """The value as people read it; several titles for several choices."""
        return [
            self.values[each].title if each in self.values else format_value(each)
            for each in each_value(value)
        ]

    def _expected(self) -> str:
        if self.type == "scale":
            whole = "" if self.decimals else "whole "
            return f"Give a {whole}number from {self.minimum} to {self.maximum}."
        return f"Choose from: {', '.join(label.id for label in self.values.values())}."


class Shortcut(Struct, frozen=True):
    """One key that sets several of an opinion's fields."""

    key: str
    values: tuple[tuple[str, Single], ...]


AnyLabel = TypeVar("AnyLabel", bound=Label)


def offered(labels: Iterable[AnyLabel]) -> tuple[AnyLabel, ...]:
    return tuple(label for label in labels if not label.retired)


def format_value(value: Single) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else f"{value:.10g}"


def _number(text: str) -> float:
    try:
        return float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return math.nan

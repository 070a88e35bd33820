"""Checking a model's answer against the scheme, and finding its words in the text."""

import re
from collections import Counter
from collections.abc import Container
from contextlib import suppress
from itertools import islice, product
from typing import Any

import msgspec
from msgspec.structs import replace

from annotator.analyzers.base import Sentence
from annotator.analyzers.roles import Item, with_requirements
from annotator.base.errors import UserError
from annotator.languages.finding import Place, loose_pattern
from annotator.model.document import (
    GAP,
    NULL,
    Holder,
    Judgement,
    Opinion,
    PartId,
    Single,
    Span,
    storable,
)
from annotator.model.fields import Field, Role
from annotator.model.scheme import Scheme, level_of

_MOST_PLACES = 8
_LONGEST = 300
_NOT_IN_TEXT: tuple[Role, ...] = ("implied", "unmentioned", "pronoun")
_WRAPPED = re.compile(r"\s*(?:<think>.*?</think>\s*)?(?:```(?:json)?)?(.*?)(?:```\s*)?", re.DOTALL)


def decoded(content: str, schema: dict[str, Any]) -> dict[str, Any] | None:
    """None unless it has the outline that was asked for: not every server enforces the schema."""
    try:
        given = msgspec.json.decode(_WRAPPED.fullmatch(content)[1], type=dict[str, Any])  # type: ignore[index]
    except (msgspec.DecodeError, RecursionError):
        return None
    if "opinions" in schema["required"] and not isinstance(given.get("opinions"), list):
        return None
    return given if given.keys() & set(schema["required"]) else None


class Reading:
    def __init__(self, scheme: Scheme, sentence: Sentence, typed: Container[str]) -> None:
        self._scheme, self._typed = scheme, typed
        self._text, self._span = sentence[0].text, sentence[1]
        self._taken: Counter[object] = Counter()
        self.dropped = 0
        """Opinions, holders and labels that did not fit."""

    def judgement(self, given: dict[str, Any]) -> Judgement:
        judgement = self._labelled(Judgement(self._span), given)
        if self._scheme.opinions:
            judgement = replace(judgement, opinions=self._each(self._opinion, given["opinions"]))
        if self._scheme.holders:
            names = None if judgement.opinionated is False else given.get("holders")
            judgement = replace(judgement, holders=self._each(self._holder, names))
        return judgement

    def _each(self, read: Any, given: object) -> tuple[Any, ...]:
        items = given if isinstance(given, list) else [] if given is None else [given]
        kept = tuple(dict.fromkeys(filter(None, map(read, items))))
        self.dropped += len(items) - len(kept)
        return kept

    def _opinion(self, given: object) -> Opinion | None:
        if not isinstance(given, dict):
            return None
        scheme, before = self._scheme, self.dropped
        opinion = self._labelled(Opinion(), given)
        if not scheme.is_opinion(opinion):  # The form asks for these of every entry.
            for field in (scheme.polarity_field("opinion"), scheme.field("strength", "opinion")):
                opinion = opinion.with_label(field.id, None) if field else opinion
        placed = self._placed(opinion, {p.id: given.get(p.id) for p in scheme.opinion_parts})
        if placed is None or placed == Opinion() or scheme.missing(placed):
            self.dropped = before  # It counts once.
            return None
        return placed

    def _placed(self, opinion: Opinion, given: dict[PartId, object]) -> Opinion | None:
        """Of several places, the closest to each other; a repeated opinion takes the next."""
        options: dict[PartId, list[Place]] = {}
        for part, name in given.items():
            if not isinstance(name, str | None):
                return None
            if name is None or (name := storable(name).strip()).upper() in ("", NULL):
                continue
            implied = part == "feature" and any(
                self._scheme.has_role(opinion, role) for role in _NOT_IN_TEXT
            )
            if found := places(self._text, self._span, name):
                options[part] = found
            elif (
                part != "expression"
                and len(name) <= _LONGEST
                and (implied or name.casefold() in self._typed)
            ):
                opinion = opinion.with_part(part, (), name)
            else:
                return None
        chosen = min(
            product(*options.values()), key=lambda each: (self._taken[opinion, each], _spread(each))
        )
        self._taken[opinion, chosen] += 1
        for part, place in zip(options, chosen, strict=True):
            opinion = opinion.with_marked(part, place, self._text)
        return opinion

    def _holder(self, name: object) -> Holder | None:
        if not isinstance(name, str) or GAP in name:
            return None
        earlier = max(self._span[0] - 10 * _LONGEST, 0), self._span[0]
        here, before = (places(self._text, within, name) for within in (self._span, earlier))
        if found := here or before[-1:]:
            return Holder(self._text[slice(*found[0][0])], found[0][0])
        return Holder(name) if name.casefold() in self._typed else None

    def _labelled(self, item: Item, given: dict[str, Any]) -> Item:
        for field in self._scheme.fields_on(level_of(item)):
            value = given.get(field.id)
            if field.type == "several":
                kept = self._each(lambda each, field=field: _offered(field, each), value)
                item = item.with_label(field.id, tuple(c.id for c in field.choices if c.id in kept))
            elif value not in (None, ""):
                item = item.with_label(field.id, single := _offered(field, value))
                self.dropped += single is None
        return with_requirements(self._scheme, item)


def places(text: str, within: Span, name: str) -> list[Place]:
    """Where the name stands in any case and spacing. Only a script without case attaches words."""
    pieces = [piece.strip() for piece in name.split(GAP)]
    if not all(pieces) or len(name) > within[1] - within[0] + _LONGEST:
        return []
    found: list[Place] = [()]
    for piece in pieces:
        matches = re.compile(loose_pattern(piece), re.IGNORECASE).finditer(text, *within)
        spans = [m.span() for m in matches if not any(_in_word(text, edge) for edge in m.span())]
        longer = ((*p, span) for p in found for span in spans if not p or p[-1][1] <= span[0])
        found = list(islice(longer, _MOST_PLACES))
    return found


def _in_word(text: str, edge: int) -> bool:
    pair = text[edge - 1 : edge + 1]
    cased = all(letter.islower() or letter.isupper() for letter in pair)
    return len(pair) == 2 and (cased or pair.isdigit())


def _spread(chosen: tuple[Place, ...]) -> int:
    edges = [edge for place in chosen for span in place for edge in span]
    return max(edges, default=0) - min(edges, default=0)


def _offered(field: Field, given: object) -> Single | None:
    with suppress(UserError):
        if isinstance(given, str | int | float):
            whole = int(given) if isinstance(given, float) and given.is_integer() else given
            value = field.parse(whole)
            if field.type == "text":
                return storable(str(value))[:_LONGEST]
            label = field.values.get(value)
            rounded = round(value, field.decimals) if isinstance(value, float) else value
            return None if label and label.retired else rounded
    return None

"""An opinion, or a sentence's holder, seen as parts that have a name, places, both or neither."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from annotator.model.document import Holder, Opinion, PartId, Span, Value, runs


class Mention(NamedTuple):
    name: str
    spans: tuple[Span, ...]

    def __bool__(self) -> bool:
        return bool(self.name or self.spans)


ABSENT = Mention("", ())


def mention(item: Opinion | Holder, part: PartId, text: str) -> Mention:
    """Pieces with only white space between them are one. `text` is the document's."""
    if isinstance(item, Holder):
        return Mention(item.name, (item.span,) if item.span else ()) if part == "holder" else ABSENT
    if part == "feature" and not item.pieces:  # By far the commonest.
        return Mention(item.feature, (item.span,) if item.span else ())
    spans = item.spans(part)
    return Mention(item.name(part, text), tuple(runs(text, spans)) if len(spans) > 1 else spans)


def identities(mentions: Sequence[Mention]) -> list[Hashable]:
    """Equal where these mentions, in one sentence, are exactly the same; false for an absent one.

    A name that was typed stands for the first words of that name that anyone marked.
    """
    places: list[Hashable] = [spans for _, spans in mentions]
    if all(places):
        return places
    marked = {name: spans for name, spans in sorted(mentions, reverse=True) if spans and name}
    return [spans or marked.get(name, name) or () for name, spans in mentions]


def at_one_place(holders: Sequence[Mention]) -> list[Mention]:
    """Any mention of a sentence's holder will do, so the first of a name stands for them all."""
    first = {name: spans for name, spans in sorted(holders, reverse=True) if spans and name}
    return [Mention(name, spans and first.get(name, spans)) for name, spans in holders]


def name_of(item: Opinion | Holder) -> str:
    return item.feature if isinstance(item, Opinion) else item.name


def overlap_share(one: Sequence[Span], other: Sequence[Span]) -> float:
    """Of the characters in either, the share that is in both."""
    shared = sum(max(min(a[1], b[1]) - max(a[0], b[0]), 0) for a in one for b in other)
    return shared and shared / (sum(end - start for start, end in (*one, *other)) - shared)


def likeness(one: Mention, other: Mention) -> float:
    """From 0 to 1: by place where both have one, and otherwise by name."""
    if one.spans and other.spans:
        return overlap_share(one.spans, other.spans)
    return one.name.casefold() == other.name.casefold()


def unordered(value: Value) -> Value:
    """Several choices are the same in any order."""
    return tuple(sorted(value)) if isinstance(value, tuple) else value

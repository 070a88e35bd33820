"""Documents and what is said about their sentences. Every value is immutable."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from annotator.base.files import digest

Span = tuple[int, int]
"""`[start, end)` in code points of the document's text."""

Single = str | bool | int | float
Value = Single | tuple[str, ...] | None
"""What a field holds. A tuple is several choices; None is "not given"."""
Extra = tuple[tuple[str, Single | tuple[str, ...]], ...]
PartId = Literal["feature", "expression", "holder"]
LayerKind = Literal["person", "machine", "adjudicated"]

POLARITIES = ("positive", "negative", "neutral")
ORIGINS = ("typed", "accepted", "corrected")
LAYER_KINDS: tuple[LayerKind, ...] = ("person", "machine", "adjudicated")
META_KEYS = ("product", "source", "title", "author", "date", "rating", "helpful")
SENTENCE_LABELS = ("opinionated", "polarity", "relevant")
OPINION_LABELS = ("polarity", "strength", "flags", "category")
PARTS: tuple[PartId, ...] = ("feature", "expression", "holder")
GAP = " * "
"""In a name, between the pieces of a part with gaps."""
NULL = "NULL"
"""What the field's files say for an absent part. It is no name."""
WHOLE_DOCUMENT: Span = (-1, 0)
"""The place of the labels on a whole document. It overlaps itself, and no sentence."""

_NOT_GIVEN: dict[str, Value] = {"flags": (), "feature": "", "holder": "", "note": ""}
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Word(Struct, frozen=True, gc=False, order=True):
    span: Span
    kind: str


class Holder(Struct, frozen=True, gc=False):
    name: str
    span: Span | None = None


class Labelled(Struct, frozen=True, gc=False, kw_only=True, omit_defaults=True):
    """Something that the scheme's fields can be set on."""

    extra: Extra = ()
    """Values of the fields that have no attribute of their own, sorted by field."""
    confidence: float | None = None
    causes: tuple[Span, ...] = ()
    """The words that led an analyzer to this answer."""

    def label(self, field: str) -> Value:
        if field not in self.__struct_fields__:
            return dict(self.extra).get(field)
        value: Value = getattr(self, field)
        return None if value in ("", ()) else value

    def labels(self) -> dict[str, Value]:
        """The fields that are given."""
        return dict(self.extra)

    def with_label(self, field: str, value: Value) -> Self:
        if field in self.__struct_fields__:
            return replace(self, **{field: _NOT_GIVEN.get(field) if value in (None, ()) else value})
        extra = {**dict(self.extra), field: value}
        given = ((k, v) for k, v in extra.items() if v is not None and v != ())
        return replace(self, extra=tuple(sorted(given)))


class Opinion(Labelled, frozen=True, gc=False):
    """Each part has a name, places, both or neither. Opinions share a part by having equal ones."""

    feature: str = ""
    """Empty, with no span, if the opinion has no target (the field's NULL)."""
    span: Span | None = None
    polarity: str | None = None
    strength: int | None = None
    flags: tuple[str, ...] = ()
    category: str | None = None
    origin: str | None = None
    pieces: tuple[Span, ...] = ()
    """Only of a feature with gaps, whose `span` runs from the first piece to the last."""
    expression: tuple[Span, ...] = ()
    expression_text: str = ""
    """Only of an expression that has no place in the text, or that its source spelled otherwise."""
    holder: str = ""
    holder_pieces: tuple[Span, ...] = ()

    def labels(self) -> dict[str, Value]:
        given: dict[str, Value] = {}
        if self.polarity is not None:
            given["polarity"] = self.polarity
        if self.strength is not None:
            given["strength"] = self.strength
        if self.flags:
            given["flags"] = self.flags
        if self.category is not None:
            given["category"] = self.category
        given.update(self.extra)
        return given

    def spans(self, part: PartId) -> tuple[Span, ...]:
        """In text order; several if the part has gaps."""
        if part == "feature":
            return self.pieces or ((self.span,) if self.span else ())
        return self.expression if part == "expression" else self.holder_pieces

    def all_spans(self) -> tuple[Span, ...]:
        return self.spans("feature") + self.expression + self.holder_pieces

    def name(self, part: PartId, text: str, gap: str = GAP) -> str:
        """What the part is called; empty if it is absent. `text` is the document's."""
        if part == "expression":
            return spelled(text, self.expression, gap) or self.expression_text
        name = self.feature if part == "feature" else self.holder
        return name.replace(GAP, gap) if gap != GAP and len(self.spans(part)) > 1 else name

    def has(self, part: PartId) -> bool:
        return bool(self.spans(part) or self.name(part, ""))

    def with_part(self, part: PartId, spans: Iterable[Span] = (), name: str = "") -> Self:
        """With neither places nor a name, the part is absent."""
        pieces = tuple(sorted(set(spans)))
        if part == "expression":
            return replace(self, expression=pieces, expression_text="" if pieces else name)
        if part == "holder":
            return replace(self, holder=name, holder_pieces=pieces)
        span = hull(pieces) if pieces else None
        return replace(self, feature=name, span=span, pieces=pieces if len(pieces) > 1 else ())

    def with_marked(self, part: PartId, spans: Iterable[Span], text: str) -> Self:
        """The part is these words of the document's text, and is named after them."""
        pieces = runs(text, spans)
        return self.with_part(part, pieces, spelled(text, pieces))


class Judgement(Labelled, frozen=True, gc=False):
    """One layer's answer for one sentence. None is "not given"; `()` is "there are none"."""

    sentence: Span
    opinions: tuple[Opinion, ...] | None = None
    opinionated: bool | None = None
    polarity: str | None = None
    relevant: bool | None = None
    holders: tuple[Holder, ...] | None = None
    words: tuple[Word, ...] = ()
    note: str = ""
    unsure: bool = False
    assisted: bool = False
    basis: str = ""
    """In an adjudicated layer, a digest of the judgements that this one settled."""
    origin: str | None = None
    """In a scheme without opinions: whether the suggested answer was accepted or corrected."""

    @property
    def judged(self) -> bool:
        """False where there is only a boundary, a note, a mark or marked words."""
        return (
            self.opinions is not None
            or self.opinionated is not None
            or self.polarity is not None
            or self.relevant is not None
            or self.holders is not None
            or bool(self.extra)
        )

    def labels(self) -> dict[str, Value]:
        given: dict[str, Value] = {}
        if self.opinionated is not None:
            given["opinionated"] = self.opinionated
        if self.polarity is not None:
            given["polarity"] = self.polarity
        if self.relevant is not None:
            given["relevant"] = self.relevant
        given.update(self.extra)
        return given

    @property
    def origins(self) -> list[str | None]:
        """Of each opinion; or of the sentence's labels, where it has no opinion slots."""
        return [self.origin] if self.opinions is None else [o.origin for o in self.opinions]


Layer = tuple[Judgement, ...]
"""One person's or analyzer's work on one document, in text order, without overlaps."""


class Document(Struct, frozen=True):
    id: str
    language: str
    text: str
    sentences: tuple[Span, ...]
    meta: dict[str, Any] = {}
    layers: dict[str, Layer] = {}
    layer_kinds: dict[str, LayerKind] = {}
    """Only the layers that are not a person's."""
    layer_labels: dict[str, dict[str, Value]] = {}
    """Labels on the whole document, by layer and field. Each such layer is also in `layers`."""

    def __del__(self) -> None:
        """Freeing a corpus would hold Python's lock, and the window with it, from start to end."""

    def at(self, span: Span) -> str:
        return self.text[span[0] : span[1]]

    def kind(self, layer: str) -> LayerKind:
        return self.layer_kinds.get(layer, "person")

    def judged(self, layer: str) -> list[Judgement]:
        return [judgement for judgement in self.layers.get(layer, ()) if judgement.judged]

    def whole(self, layer: str) -> Judgement:
        """The layer's labels on the whole document, to read and edit like a sentence's."""
        judgement = Judgement(WHOLE_DOCUMENT)
        labels = self.layer_labels.get(layer, {}) if layer in self.layers else {}
        for field, value in labels.items():
            judgement = judgement.with_label(field, value)
        return judgement

    def records(self, layer: str) -> Layer:
        """All that the layer says: of the whole document, if anything, then of its sentences."""
        if layer in self.layer_labels and (whole := self.whole(layer)).judged:
            return (whole, *self.layers[layer])
        return self.layers.get(layer, ())

    def with_layers(self, records: Mapping[str, Layer]) -> Self:
        """With just these layers, each in the form that `records` gives."""
        kinds = {name: kind for name, kind in self.layer_kinds.items() if name in records}
        document = replace(self, layers={}, layer_kinds=kinds, layer_labels={})
        for name, layer in records.items():
            labels, document.layers[name] = split_records(layer)
            if labels:
                document.layer_labels[name] = labels
        return document

    def only(self, layers: Collection[str]) -> Self:
        return self.with_layers(
            {name: self.records(name) for name in self.layers if name in layers}
        )

    def as_seen_by(self, layer: str) -> list[Judgement]:
        """Every sentence by that layer's own boundaries; blank where the layer says nothing."""
        return fill_gaps(self, self.layers.get(layer, ()))


def split_records(records: Layer) -> tuple[dict[str, Value], Layer]:
    """What `Document.records` joins: the labels on the whole document, and the sentences."""
    if records and records[0].sentence == WHOLE_DOCUMENT:
        return records[0].labels(), records[1:]
    return {}, records


def fill_gaps(document: Document, layer: Layer) -> list[Judgement]:
    if document.sentences == tuple([judgement.sentence for judgement in layer]):
        return list(layer)
    blanks = []
    own = iter(layer)
    current = next(own, None)
    for sentence in document.sentences:
        start, end = sentence
        pieces = []
        while current and current.sentence[0] < end:
            if current.sentence[1] > start:
                pieces.append((start, current.sentence[0]))
                start = current.sentence[1]
            if current.sentence[1] > end:
                break
            current = next(own, None)
        if not pieces:
            blanks.append(Judgement(sentence))
            continue
        for piece in (*pieces, (start, end)):
            if piece[0] < piece[1] and (rest := trimmed(document.text, piece)):
                blanks.append(Judgement(rest))
    return in_text_order([*layer, *blanks])


def text_key(document: Document) -> str:
    """Names a text in any project, whatever its id there."""
    return digest(document.text, 10)


def each_value(value: Value) -> tuple[Single, ...]:
    """So that several choices, one value and none are all walked alike."""
    return value if isinstance(value, tuple) else () if value is None else (value,)


def in_text_order(judgements: Iterable[Judgement]) -> list[Judgement]:
    return sorted(judgements, key=lambda judgement: judgement.sentence)


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def hull(spans: Sequence[Span]) -> Span:
    return min(start for start, _ in spans), max(end for _, end in spans)


def runs(text: str, spans: Iterable[Span]) -> list[Span]:
    """In text order; spans with only white space between them become one."""
    joined: list[Span] = []
    for span in sorted(spans):
        if joined and not text[joined[-1][1] : span[0]].strip():
            span = hull([joined.pop(), span])
        joined.append(span)
    return joined


def spelled(text: str, spans: Iterable[Span], gap: str = GAP) -> str:
    return gap.join(text[start:end] for start, end in runs(text, spans))


def trimmed(text: str, span: Span) -> Span | None:
    """The span without white space at its ends, or None if nothing else is in it."""
    piece = text[span[0] : span[1]]
    start = span[0] + len(piece) - len(piece.lstrip())
    length = len(piece.strip())
    return (start, start + length) if length else None


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def storable(text: str) -> str:
    """Put a space for each character that XML cannot hold, so that no span moves."""
    return text if text.isprintable() else _UNSTORABLE.sub(" ", text)

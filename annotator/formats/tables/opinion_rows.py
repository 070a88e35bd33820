"""A corpus as a table: a row for each opinion or, in news, for each judged sentence."""

import json
from collections.abc import Iterable, Iterator

from annotator.formats.base import Corpus
from annotator.formats.losses import Lost
from annotator.model.document import (
    META_KEYS,
    PARTS,
    Document,
    Judgement,
    Labelled,
    Opinion,
    PartId,
    Span,
    storable,
)
from annotator.model.fields import Level
from annotator.model.scheme import FIXED_TYPES, Scheme

Cell = str | int | float | bool | None
Row = dict[str, Cell]

VOTES = "votes"
"""The label that an export with vote shares puts on opinions and judgements."""
PART_COLUMNS: dict[PartId, tuple[str, str, str, str]] = {
    part: (part, f"{prefix}start", f"{prefix}end", f"{prefix}pieces")
    for part in PARTS
    for prefix in ["" if part == "feature" else f"{part}_"]
}
"""Its name, its first and last offset, and `start:end` for each piece if it has gaps."""

_FRONT = ("document", "language", "layer", "sentence", "text")
_BACK = ("words", "note", "unsure", "assisted", "confidence")
_BLANK, _UNJUDGED = "sentences without opinions", "sentences that are not judged"
_LEVELS: tuple[Level, ...] = ("opinion", "sentence", "document")


class Layout:
    """The columns that a scheme calls for. All files of a split have the same."""

    def __init__(self, corpus: Corpus, reserved: Iterable[str] = ()) -> None:
        scheme = self.scheme = corpus.scheme
        asked = [part.id for part in scheme.parts if part.level == "opinion"]
        self.parts = [part for part in PARTS if part in asked]
        self.votes = corpus.votes
        taken = {*_FRONT, *_BACK, *META_KEYS, *reserved, "holders", "topic", "level"}
        taken |= {name for part in self.parts for name in PART_COLUMNS[part]}
        taken |= {"origin"} if scheme.opinions else set()
        taken |= {VOTES, f"sentence_{VOTES}"} if self.votes else set()
        self.fields: dict[Level, dict[str, str]] = {level: {} for level in _LEVELS}
        """Each field's column, by its id."""
        for field in scheme.fields:
            name = field.id
            while name.casefold() in taken:  # SQL's names have no case.
                name += " (field)"
            taken.add(name.casefold())
            self.fields[field.level][field.id] = name

    def columns(self) -> list[str]:
        scheme, parts = self.scheme, [PART_COLUMNS[part] for part in self.parts]
        usual = [n for id, n in self.fields["opinion"].items() if ("opinion", id) in FIXED_TYPES]
        # A reader tells a field's level by where its column stands.
        main: Level = "opinion" if scheme.opinions else "sentence"
        sentence = self.fields["sentence"].values() if scheme.opinions else ()
        holders = any(part.level == "sentence" for part in scheme.parts) or not scheme.opinions
        levels = {field.level for field in scheme.fields} | ({"sentence"} if holders else set())
        return [
            *_FRONT,
            *(name for names in parts for name in names[:3]),
            *usual,
            *["origin"] * scheme.opinions,
            *(name for name in self.fields[main].values() if name not in usual),
            *["holders"] * holders,
            *["topic"] * (not scheme.opinions),
            *_BACK,
            *META_KEYS,
            *(names[3] for names in parts),
            *sentence,
            *["level"] * bool(levels - {main}),
            *self.fields["document"].values(),
            *[VOTES] * self.votes,
            *[f"sentence_{VOTES}"] * (self.votes and scheme.opinions),
        ]

    def labels(self, item: Labelled, level: Level) -> Row:
        row: Row = {}
        for id, value in item.labels().items():
            if isinstance(value, dict):
                row[VOTES] = json.dumps(value, ensure_ascii=False)
            elif name := self.fields[level].get(id):
                between = " " if id == "flags" else " | "
                row[name] = between.join(value) if isinstance(value, tuple) else value
        return row

    def opinion(self, document: Document, opinion: Opinion, within: Span, lost: Lost) -> Row:
        """Offsets count from the start of `within`."""
        row = self.labels(opinion, "opinion")
        row["origin"], row["confidence"] = opinion.origin, opinion.confidence
        for part in self.parts:
            name, start, end, pieces = PART_COLUMNS[part]
            row[name] = opinion.name(part, document.text) or None
            if not (spans := opinion.spans(part)):
                continue
            offset = within[0]
            if spans[0][0] < offset or spans[-1][1] > within[1]:
                lost[f"places of {part}s in other sentences"] += 1
                continue
            row[start], row[end] = spans[0][0] - offset, spans[-1][1] - offset
            if len(spans) > 1:
                row[pieces] = " ".join(f"{a - offset}:{b - offset}" for a, b in spans)
        return row


def has_row(judgement: Judgement, scheme: Scheme) -> bool:
    if not scheme.opinions:
        return judgement.judged
    return bool(judgement.opinions or judgement.holders or judgement.labels())


def rows(corpus: Corpus, lost: Lost) -> Iterator[Row]:
    layout = Layout(corpus)
    for document in corpus.documents:
        about = _about(document, corpus.scheme, lost)
        lost["documents without a layer"] += not document.layers
        for layer in document.layers:
            overall = layout.labels(document.whole(layer), "document")
            votes = overall.pop(VOTES, None)
            shared: Row = {**about, **overall, "layer": layer}
            found = list(_sentence_rows(document, layer, shared, layout, lost))
            if overall and (votes or not found):
                yield shared | {"text": document.text, "level": "document", VOTES: votes}
            yield from found


def _sentence_rows(
    document: Document, layer: str, shared: Row, layout: Layout, lost: Lost
) -> Iterator[Row]:
    for number, judgement in enumerate(document.as_seen_by(layer), 1):
        if not has_row(judgement, layout.scheme):
            lost[_BLANK if judgement.judged else _UNJUDGED] += 1
            continue
        row = {**shared, **_sentence(document, judgement), **layout.labels(judgement, "sentence")}
        row["sentence"], row["level"] = number, "opinion" if judgement.opinions else "sentence"
        if layout.votes and layout.scheme.opinions:
            row[f"sentence_{VOTES}"] = row.pop(VOTES, None)
        if not judgement.opinions:
            yield row
        for opinion in judgement.opinions or ():
            yield row | layout.opinion(document, opinion, judgement.sentence, lost)


def metadata(document: Document, keys: Iterable[str]) -> Row:
    row: Row = {}
    for key in keys:
        value = document.meta.get(key)
        if key == "topic" and isinstance(value, dict):
            value = value.get("title") or value.get("id")
        # A spreadsheet would round a longer number.
        number = isinstance(value, int | float) and abs(value) < 10**15
        row[key] = value if number or value is None else storable(str(value))
    return row


def _about(document: Document, scheme: Scheme, lost: Lost) -> Row:
    kept = META_KEYS if scheme.opinions else (*META_KEYS, "topic")
    lost["metadata that has no column"] += len(document.meta.keys() - kept)
    return {"document": document.id, "language": document.language, **metadata(document, kept)}


def _sentence(document: Document, judgement: Judgement) -> Row:
    row = remarks(judgement)
    row["text"] = document.at(judgement.sentence)
    if judgement.holders:
        row["holders"] = " | ".join(holder.name for holder in judgement.holders)
    if judgement.words:
        row["words"] = " | ".join(f"{w.kind}:{document.at(w.span)}" for w in judgement.words)
    return row


def remarks(judgement: Judgement) -> Row:
    return {
        "note": judgement.note or None,
        "unsure": judgement.unsure,
        "assisted": judgement.assisted,
        "confidence": judgement.confidence,
    }

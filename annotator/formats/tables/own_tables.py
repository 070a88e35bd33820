"""Reading the CSV and XLSX that a project exports, with a row for each opinion."""

import re
from collections import defaultdict
from collections.abc import Container
from typing import Any

from msgspec.structs import replace

from annotator.base.formulas import unguarded
from annotator.formats.assembling import assembled
from annotator.formats.base import Findings, Source
from annotator.formats.fitting import usual_field
from annotator.formats.label_mapping import Item, Labels
from annotator.formats.offsets import Site
from annotator.formats.tables.columns import cell_text
from annotator.formats.tables.grids import Grid
from annotator.formats.tables.metadata import number
from annotator.formats.tables.opinion_rows import PART_COLUMNS
from annotator.languages.finding import mentions
from annotator.model.document import (
    META_KEYS,
    ORIGINS,
    WHOLE_DOCUMENT,
    Document,
    Holder,
    Judgement,
    Opinion,
    Span,
    Word,
    storable,
)
from annotator.model.fields import Level

_FRONT = {"document", "language", "layer", "sentence", "text"}
_FIXED = {*_FRONT, *META_KEYS, "topic", "level", "origin", "holders", "words", "note", "unsure"}
_FIXED |= {"assisted", "confidence", *(name for each in PART_COLUMNS.values() for name in each)}
_DERIVED = ("votes", "sentence_votes")
_BETWEEN = " | "
_YES = ("true", "wahr", "verdadero", "vrai", "1")
_GUARD = ""
"""No column has this name. Under it is the apostrophe that kept the text from being a formula."""

_Cells = dict[str, str]


def is_own(grid: Grid) -> bool:
    return {*_FRONT, "words", "unsure"} <= set(grid.names)


def _has_opinions(columns: Container[str]) -> bool:
    """A scheme may have opinions without any one of the parts."""
    return any(name in columns for name in ("origin", *PART_COLUMNS))


def read_own(source: Source, grid: Grid, findings: Findings) -> None:
    """A document is made of the sentences that have rows."""
    findings.excerpts = True
    documents: dict[str, list[tuple[Site, _Cells]]] = defaultdict(list)
    for line, row in zip(grid.lines, grid.rows, strict=True):
        cells = {
            name: storable(cell_text(cell)) for name, cell in zip(grid.names, row, strict=True)
        }
        plain = {name: unguarded(cell) for name, cell in cells.items()}
        plain[_GUARD] = "'" * (plain["text"] != cells["text"])
        if plain["text"]:
            documents[plain["document"] or plain["text"]].append((Site(findings, line), plain))
        else:
            findings.empty.append(line)
    if derived := [name for name in _DERIVED if name in grid.names]:
        findings.note(f"left out the column “{derived[0]}”, since shares of votes are derived")
    if not _has_opinions(grid.names):
        findings.fitting_scheme = "news"
    reader = _Reader(Labels(source), grid, [each for rows in documents.values() for each in rows])
    for rows in documents.values():
        findings.add(reader.document(rows, source.layer), rows[0][0].line)
        findings.joined += [site.line for site, _ in rows[1:] if site.line]


class _Reader:
    def __init__(self, labels: Labels, grid: Grid, rows: list[tuple[Site, _Cells]]) -> None:
        self.labels = labels
        self.fields: dict[Level, list[tuple[str, str]]] = defaultdict(list)
        for column in (name for name in grid.names if name not in (*_FIXED, *_DERIVED)):
            id = re.sub(r"( \(field\))+$", "", column)
            if any(_BETWEEN in cells[column] for _, cells in rows):
                labels.types[id] = "several"
            self.fields[self._level(id, column, grid, rows)].append((column, id))

    def _level(self, id: str, column: str, grid: Grid, rows: list[tuple[Site, _Cells]]) -> Level:
        """A field that the scheme lacks is told by its column's place, or by the rows with it."""
        main: Level = "opinion" if _has_opinions(grid.names) else "sentence"
        if field := self.labels.scheme.field(id):
            return main if main == "sentence" and usual_field(id, main) else field.level
        before = grid.names[: grid.names.index(column)]
        levels = {cells.get("level") for _, cells in rows if cells[column]}
        if "level" in before or "document" in levels:
            return "document"
        late = "level" in grid.names and "words" in before
        return "sentence" if late or "sentence" in levels else main

    def document(self, rows: list[tuple[Site, _Cells]], usual_layer: str) -> Document:
        first = rows[0][1]
        whole = next((c["text"] for _, c in rows if c.get("level") == "document"), "")
        text, places, reach = whole, {}, 0
        numbered = {(c["sentence"], c["text"]) for _, c in rows if c.get("level") != "document"}
        for key in sorted(numbered, key=lambda key: (len(key[0]), key)):
            if (start := whole.find(key[1], reach)) < 0:
                text += " " * bool(text)
                start, text = len(text), text + key[1]
            places[key] = start, (reach := start + len(key[1]))
        answers: dict[str, dict[Span, Judgement]] = defaultdict(dict)
        for site, cells in rows:
            layer = answers[cells["layer"] or usual_layer]
            overall = layer.get(WHOLE_DOCUMENT, Judgement(WHOLE_DOCUMENT))
            layer[WHOLE_DOCUMENT] = self._labelled(overall, "document", cells, site)
            if cells.get("level") != "document":
                place = places[cells["sentence"], cells["text"]]
                judgement = layer.get(place) or self._sentence(text, place, cells, site)
                if cells.get("level", "opinion") == "opinion" and _has_opinions(cells):
                    opinions = (*(judgement.opinions or ()), self._opinion(place, cells, site))
                    judgement = replace(judgement, opinions=opinions)
                layer[place] = judgement
        meta: dict[str, Any] = {key: first[key] for key in (*META_KEYS, "topic") if first.get(key)}
        meta |= {key: number(meta[key]) for key in meta.keys() & {"rating", "helpful"}}
        sentences = () if whole else tuple(places.values())
        document = Document(first["document"], first["language"], text, sentences, meta)
        return document.with_layers(
            {
                name: (a.pop(WHOLE_DOCUMENT), *assembled([*a.values()]))
                for name, a in answers.items()
            }
        )

    def _labelled(self, item: Item, level: Level, cells: _Cells, site: Site) -> Item:
        for column, id in self.fields[level]:
            if not (cell := cells[column]):
                continue
            field = self.labels.scheme.field(id)
            several = (field.type if field else self.labels.types.get(id)) == "several"
            for value in (
                cell.split() if id == "flags" else cell.split(_BETWEEN) if several else [cell]
            ):
                typed = value.lower() if not field and value.lower() in ("true", "false") else value
                item = self.labels.with_field(item, id, typed, site)
        return item

    def _sentence(self, text: str, place: Span, cells: _Cells, site: Site) -> Judgement:
        def found(name: str) -> list[Span]:
            spans = mentions(text[slice(*place)], name)
            return [(place[0] + start, place[0] + end) for start, end in spans]

        words: list[Word] = []
        for entry in filter(None, cells["words"].split(_BETWEEN)):
            kind, _, name = entry.partition(":")
            kind = self.labels.listed("word-kind", kind or "WORD", site)
            if free := [Word(span, kind) for span in found(name) if Word(span, kind) not in words]:
                words.append(free[0])
            else:
                site.note(f"left out the word “{entry[:80]}”, which is not in its sentence")
        names = filter(None, cells.get("holders", "").split(_BETWEEN))
        judgement = Judgement(
            place,
            holders=tuple(Holder(name, next(iter(found(name)), None)) for name in names) or None,
            words=tuple(sorted(words)),
            note=cells.get("note", ""),
            unsure=cells["unsure"].lower() in _YES,
            assisted=cells.get("assisted", "").lower() in _YES,
        )
        return self._labelled(judgement, "sentence", cells, site)

    def _opinion(self, place: Span, cells: _Cells, site: Site) -> Opinion:
        origin, confidence = cells.get("origin"), number(cells.get("confidence"))
        opinion = Opinion(
            origin=origin if origin in ORIGINS else None,
            confidence=confidence if isinstance(confidence, int | float) else None,
        )
        shift = place[0] - len(cells[_GUARD])
        for part, columns in PART_COLUMNS.items():
            name, start, end, pieces = (cells.get(column, "") for column in columns)
            given = re.findall(r"(\d{1,9}):(\d{1,9})", pieces or f"{number(start)}:{number(end)}")
            spans = [(int(first) + shift, int(last) + shift) for first, last in given]
            if not all(place[0] <= first < last <= place[1] for first, last in spans):
                site.note(f"the offsets of “{name[:80]}” lie outside its sentence; it has no span")
                spans = []
            opinion = opinion.with_part(part, spans, name)
        return self._labelled(opinion, "opinion", cells, site)

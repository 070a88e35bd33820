"""An SQLite database with keys between its tables. Offsets count in the document's text."""

import json
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from annotator.formats.base import Corpus, Format
from annotator.formats.losses import EVERY_ASPECT, Lost
from annotator.formats.tables.opinion_rows import (
    PART_COLUMNS,
    VOTES,
    Layout,
    Row,
    metadata,
    remarks,
)
from annotator.model.document import META_KEYS, Document, Judgement, Span
from annotator.model.fields import Level

_Columns = dict[str, type]
_TABLE_OF = {
    "document": "documents",
    "layer": "layers",
    "sentence": "sentences",
    "judgement": "judgements",
}
_META = (*META_KEYS, "topic")


def write(corpus: Corpus, target: Path) -> list[str]:
    from sqlite_utils import Database

    layout, lost = Layout(corpus, ("id", "judgement", "judged", "origin")), Lost()
    tables = _Tables(layout, lost)
    for document in corpus.documents:
        tables.add(document)
    # In memory, so that no journal is left beside the file and a full disk is a plain OSError.
    with closing(Database(memory=True)) as database:
        for name, columns in _schema(layout).items():
            keys = [(key, _TABLE_OF[key], "id") for key in columns if key in _TABLE_OF]
            table = database.create_table(name, columns, pk="id", foreign_keys=keys)
            rows = ([*map(row.get, columns)] for row in tables.rows[name])
            places = ", ".join("?" * len(columns))
            with database.conn:  # Three times as fast as `insert_all`.
                database.conn.executemany(f"insert into {table.name} values ({places})", rows)
        database.index_foreign_keys()
        target.write_bytes(database.conn.serialize())
    return lost.remarks()


def _schema(layout: Layout) -> dict[str, _Columns]:
    def fields(level: Level) -> _Columns:
        columns: _Columns = {}
        for field in (field for field in layout.scheme.fields if field.level == level):
            kinds = {"boolean": bool, "scale": float if field.decimals else int}
            columns[layout.fields[level][field.id]] = kinds.get(field.type, str)
        return columns | ({VOTES: str} if layout.votes else {})

    place: _Columns = {"start": int, "end": int}
    judged: _Columns = {"id": int, "document": str, "layer": str, "sentence": int}
    marked = judged | {"judgement": int}
    parts: _Columns = {
        name: kind
        for part in layout.parts
        for name, kind in zip(PART_COLUMNS[part], (str, int, int, str), strict=True)
    }
    return {
        "documents": dict.fromkeys(("id", "language", "text", *_META, "meta"), str)
        | {"rating": float},
        "layers": {"id": str, "name": str, "kind": str},  # Datasette titles a link by `name`.
        "document_labels": {"id": int, "document": str, "layer": str} | fields("document"),
        "sentences": {"id": int, "document": str, "number": int, **place, "text": str},
        "judgements": judged
        | {"judged": bool, **fields("sentence"), "origin": str, "note": str}
        | {"unsure": bool, "assisted": bool, "confidence": float},
        "opinions": marked | parts | fields("opinion") | {"origin": str, "confidence": float},
        "holders": marked | {"name": str, **place},
        "words": marked | {"word": str, "kind": str, **place},
    }


class _Tables:
    def __init__(self, layout: Layout, lost: Lost) -> None:
        self.rows: defaultdict[str, list[Row]] = defaultdict(list)
        self._layout, self._lost = layout, lost
        self._layers: set[str] = set()

    def add(self, document: Document) -> None:
        meta = json.dumps(document.meta, ensure_ascii=False)
        self.rows["documents"].append(
            {"id": document.id, "language": document.language, "text": document.text, "meta": meta}
            | metadata(document, _META)
        )
        sentences = self._sentences(document)
        for layer, judgements in document.layers.items():
            if layer not in self._layers:
                self._layers.add(layer)
                self.rows["layers"].append(
                    {"id": layer, "name": layer, "kind": document.kind(layer)}
                )
            keys: Row = {"document": document.id, "layer": layer}
            if labels := self._layout.labels(document.whole(layer), "document"):
                self._insert("document_labels", keys | labels)
            for each in judgements:
                self._judgement(document, each, keys | {"sentence": sentences[each.sentence]})

    def _sentences(self, document: Document) -> dict[Span, int]:
        """Those that only a layer has, since its author split or joined, have no number."""
        numbers = {span: number for number, span in enumerate(document.sentences, 1)}
        own = {judgement.sentence for layer in document.layers.values() for judgement in layer}
        return {
            span: self._insert(
                "sentences",
                {"document": document.id, "number": numbers.get(span), "text": document.at(span)}
                | _place(span),
            )
            for span in sorted(own.union(numbers))
        }

    def _judgement(self, document: Document, judgement: Judgement, keys: Row) -> None:
        row = keys | remarks(judgement) | {"judged": judgement.judged, "origin": judgement.origin}
        id = self._insert("judgements", row | self._layout.labels(judgement, "sentence"))
        keys["judgement"] = id
        for opinion in judgement.opinions or ():
            cells = self._layout.opinion(document, opinion, (0, len(document.text)), self._lost)
            self._insert("opinions", keys | cells)
        for holder in judgement.holders or ():
            self._insert("holders", keys | {"name": holder.name} | _place(holder.span))
        for word in judgement.words:
            cells = {"word": document.at(word.span), "kind": word.kind}
            self._insert("words", keys | cells | _place(word.span))

    def _insert(self, table: str, row: Row) -> int:
        rows = self.rows[table]
        rows.append(row)
        row["id"] = len(rows)
        return len(rows)


def _place(span: Span | None) -> Row:
    return {"start": span[0], "end": span[1]} if span else {}


FORMATS = [
    Format(
        "sqlite",
        "SQLite database",
        (".db", ".sqlite", ".sqlite3"),
        write=write,
        holds=EVERY_ASPECT,
        aliases=("db", "sqlite3"),
    )
]

"""The parsed contents of a project's files, kept in SQLite and in step with the folder."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec.structs import replace

from annotator.base import user
from annotator.base.errors import FileError
from annotator.base.progress import Progress, silent
from annotator.model.document import PARTS, Document, LayerKind, PartId
from annotator.store import format_1
from annotator.store.backlog import Backlog
from annotator.store.database import AMONG, FILE_NAME, Database
from annotator.store.folder import Folder
from annotator.store.indexing import File, Touched, put_files, put_names
from annotator.store.standing import Standing, standing_rows
from annotator.store.xml.records import Change, Contents, Sheet, Version, is_frozen

_decode_document = msgspec.json.Decoder(Document).decode
_decode_versions = msgspec.json.Decoder(tuple[Version, ...]).decode
# Each edit in a very long document would otherwise decode all its other judgements, twice.
_decode_long_versions = lru_cache(maxsize=2)(_decode_versions)
_LONG = 50_000
_decode_changes = msgspec.json.Decoder(list[Change]).decode


class Index:
    def __init__(self, folder: Folder, project_id: str) -> None:
        self._folder = folder
        path = user.project_cache(folder.root, project_id) / FILE_NAME
        self._database = Database(path, self._refill)
        self._rows, self.lock = self._database.rows, self._database.lock
        self.close = self._database.close
        self.backlog = Backlog({})
        self.names: Mapping[str, str] = {}
        """Layers that are read as part of another."""

    def outdated(self) -> dict[str, str]:
        """The files that were added, changed or removed since they were read, with their stamps."""
        known, found = dict(self._rows("SELECT file, stamp FROM files")), self._folder.scan()
        changed = {name: stamp for name, stamp in found.items() if known.get(name) != stamp}
        return changed | dict.fromkeys(known.keys() - found.keys(), "")

    def reread(
        self, names: Collection[str], progress: Progress = silent, batch: int = 300
    ) -> list[str]:
        """Read these files, and return those that another thread had not just taken in.

        Other threads wait while a `batch` of records is stored.
        """
        names = sorted(names, key=_reading_order)
        taken: list[str] = []
        done = 0
        while done < len(names):
            progress(done, len(names))
            known, files, size = self._stamps(names[done : done + batch]), [], 0
            while done < len(names) and size < batch:
                files.append(file := self._read(names[done], known.get(names[done])))
                size += max(len(file.contents.documents) + len(file.contents.sheets), 1)
                done += 1
            with self.lock:
                now = self._stamps([file.name for file in files])
                new = [f for f in files if f.stamp != now.get(f.name) == known.get(f.name)]
                self._put(new)
                self.backlog.drop(file.name for file in files)
            taken += [file.name for file in new]
        return taken

    def note_written(self, files: Mapping[str, Contents]) -> None:
        for name, contents in sorted(files.items(), key=lambda item: _reading_order(item[0])):
            self._put([File(name, self._folder.stamp(name), contents)])

    def rename(self, names: Mapping[str, str]) -> None:
        self.names = names
        if names != dict(self._rows("SELECT * FROM names")):
            self._database.transaction(lambda each: self._count(each, put_names(each, names)))

    def written_as(self, layers: Iterable[str]) -> set[str]:
        """Every name that these layers have in files."""
        wanted = set(layers)
        return wanted | {old for old, new in self.names.items() if new in wanted}

    def catch_up(self, ids: Iterable[str] | None, layers: Iterable[str] | None) -> None:
        """Read what a quick opening left unread of these documents and layers."""
        if self.backlog:
            with self.lock:
                due = self.backlog.due(ids, None if layers is None else self.written_as(layers))
            self.reread(due)

    def faults(self) -> dict[str, FileError]:
        rows = self._rows("SELECT file, fault, line FROM files WHERE fault > ''")
        return {file: FileError(self._folder.root / file, *fault) for file, *fault in sorted(rows)}

    def document_ids(self) -> list[str]:
        rows = self._rows("SELECT id FROM documents ORDER BY file, place")
        return list(dict.fromkeys(row[0] for row in rows))

    def has_documents(self, besides: Collection[str]) -> bool:
        query = f"SELECT 1 FROM documents WHERE id NOT {AMONG} LIMIT 1"
        return bool(self._rows(query, json.dumps(list(besides))))

    def documents(self, ids: Sequence[str]) -> dict[str, Document]:
        query = f"SELECT id, given, body FROM documents WHERE id {AMONG} ORDER BY file DESC"
        return {
            id: _decode_document(body) if id == given else replace(_decode_document(body), id=id)
            for id, given, body in self._rows(query, json.dumps(ids))
        }

    def marks(self, ids: Sequence[str]) -> dict[str, str]:
        return dict(self._rows(f"SELECT id, mark FROM documents WHERE id {AMONG}", json.dumps(ids)))

    def repeated_ids(self) -> list[str]:
        """Ids of several texts, with answers that do not say which they are about."""
        query = """SELECT DISTINCT document FROM sheets WHERE mark = ''
            AND document IN (SELECT given FROM documents WHERE id != given)"""
        return [row[0] for row in self._rows(query)]

    def sheets(self, ids: Sequence[str], layers: Collection[str] | None = None) -> list[Sheet]:
        """One sheet for each layer on each document, with the versions from all files."""
        self.catch_up(ids, layers)
        return self._sheets(ids, layers)

    def layers(self, practice: bool = False) -> dict[str, LayerKind]:
        """With `practice`, also the people who have done nothing else."""
        return {
            layer: kind
            for _, layer, kind, only_practice in sorted(self.spellings(), key=lambda row: row[1])
            if practice or not only_practice
        }

    def spellings(self) -> list[tuple[str, str, LayerKind, bool]]:
        return self._rows("SELECT DISTINCT written, layer, kind, practice FROM sheets")

    def touched(self, layer: str) -> set[str]:
        self.catch_up(None, [layer])
        return {id for (id,) in self._rows("SELECT document FROM standing WHERE layer = ?", layer)}

    def round_marks(self) -> set[str]:
        rows = self._rows("SELECT DISTINCT rounds FROM sheets")
        return {mark for (marks,) in rows for mark in marks.split()}

    def topics(self) -> list[str]:
        return [row[0] for row in self._rows("SELECT DISTINCT topic FROM changes ORDER BY topic")]

    def topic_state(self, *topics: str) -> list[Any]:
        """A value that differs whenever these topics' changes do."""
        return self._rows(f"SELECT serial FROM changes WHERE topic {AMONG}", json.dumps(topics))

    def parts_in_use(self) -> list[PartId]:
        """Besides the feature, in layers that are not an analyzer's."""
        query = "SELECT 1 FROM sheets WHERE parts IN (?, 'expression holder') LIMIT 1"
        return [part for part in PARTS[1:] if self._rows(query, part)]

    def changes(self, topic: str, key: str | None = None) -> list[Change]:
        """With `key`, those of other keys may be left out."""
        if is_frozen(topic):
            self.reread(self.backlog.frozen())
        query = """SELECT body FROM changes WHERE rowid IN (SELECT rowid FROM changes
            WHERE topic = ? AND ifnull(key = ?, 1)) ORDER BY file"""
        return [each for (body,) in self._rows(query, topic, key) for each in _decode_changes(body)]

    def standing(
        self, layer: str, ids: Sequence[str] | None, take: int | None = None
    ) -> dict[str, Standing]:
        """In one take, or by default in the latest that is no practice."""
        query = "SELECT document, judged, sentences, unsure, conflicts FROM standing WHERE"
        query += " latest AND" if take is None else f" take = {take:d} AND"
        self.catch_up(ids or (), [layer])
        if ids is None:
            rows = self._rows(f"{query} layer = ?", layer)
        else:
            rows = self._rows(f"{query} +layer = ? AND document {AMONG}", layer, json.dumps(ids))
        return {document: Standing(*counts) for document, *counts in rows}

    def shaped(
        self, layer: str, wanted: Callable[[str], bool], ids: Sequence[str] | None
    ) -> list[str]:
        """The documents in which the shapes of the layer's answers are wanted."""
        if ids is not None:
            query = f"SELECT document, shapes FROM standing WHERE +layer = ? AND document {AMONG}"
            return [id for id, each in self._rows(query, layer, json.dumps(ids)) if wanted(each)]
        rows = self._rows("SELECT DISTINCT shapes FROM standing WHERE layer = ?", layer)
        shapes = json.dumps([each for (each,) in rows if wanted(each)])
        query = f"SELECT document FROM standing WHERE layer = ? AND shapes {AMONG}"
        return [row[0] for row in self._rows(query, layer, shapes)]

    def repeated(self, layer: str, ids: Sequence[str] | None) -> dict[str, int]:
        """By document the latest take that is no practice, where that is not the first."""
        query = "SELECT document, take FROM standing WHERE latest AND take > 0 AND"
        if ids is None:
            return dict(self._rows(f"{query} layer = ?", layer))
        return dict(self._rows(f"{query} +layer = ? AND document {AMONG}", layer, json.dumps(ids)))

    def finished(self, layer: str) -> set[str]:
        self.catch_up((), [layer])
        query = "SELECT json_group_array(document) FROM standing WHERE layer = ? AND latest"
        return set(json.loads(self._rows(f"{query} AND judged >= sentences", layer)[0][0]))

    def last_touched(self, layer: str, count: int) -> list[str]:
        query = "SELECT document FROM standing WHERE layer = ? AND latest ORDER BY rowid DESC"
        return [row[0] for row in self._rows(f"{query} LIMIT ?", layer, count)]

    def conflicted(self) -> list[tuple[str, str]]:
        self.catch_up(None, None)
        return sorted(set(self._rows("SELECT layer, document FROM standing WHERE conflicts > 0")))

    def outside_version(self) -> int:
        """Differs once another connection has changed the index."""
        return int(self._rows("PRAGMA data_version")[0][0])

    def has_files(self, folder: str) -> bool:
        query = "SELECT 1 FROM files WHERE file > ?1 || '/' AND file < ?1 || '0' LIMIT 1"
        return bool(self._rows(query, folder))

    def stamps(self) -> list[Any]:
        return self._rows("SELECT file, stamp FROM files ORDER BY file")

    def _stamps(self, names: Sequence[str]) -> dict[str, str]:
        return dict(
            self._rows(f"SELECT file, stamp FROM files WHERE file {AMONG}", json.dumps(names))
        )

    def _read(self, name: str, known: str | None) -> File:
        """Without its contents if another process has just taken them in."""
        stamp = ""
        try:
            stamp = self._folder.stamp(name)
            return File(name, stamp, Contents() if stamp == known else self._folder.read(name))
        except FileNotFoundError:
            return File(name, None, Contents())
        except FileError as fault:
            return File(name, stamp, Contents(), fault)
        except OSError as error:
            return File(name, "", Contents(), FileError(name, error.strerror or str(error)))

    def _put(self, files: Sequence[File]) -> None:
        if files:
            self._database.transaction(lambda each: self._count(each, put_files(each, files)))

    def _refill(self) -> None:
        self.backlog = Backlog({})
        self.rename(self.names)
        self.reread(self.outdated())

    def _sheets(self, ids: Sequence[str], layers: Collection[str] | None) -> list[Sheet]:
        query = "SELECT layer, document, kind, file, body, rounds, outdated FROM sheets"
        query += f" WHERE document {AMONG}"
        arguments = [json.dumps(ids)]
        if layers is not None:
            query += f" AND +layer {AMONG}"
            arguments.append(json.dumps(list(layers)))
        sheets: dict[tuple[str, str], Sheet] = {}
        rows = self._rows(f"{query} ORDER BY +file", *arguments)
        old = [row[1] for row in rows if row[-1]]
        texts = self.documents(old) if old else {}
        for layer, document, kind, file, body, marks, outdated in rows:
            versions = (_decode_long_versions if len(body) > _LONG else _decode_versions)(body)
            if outdated and document in texts:
                versions = format_1.versions(versions, texts[document].text)
            known, rounds = sheets.get((layer, document)), tuple(marks.split())
            # A run is the whole of its analyzer's answer, and sorts last.
            if known and not (kind == "machine" and file.startswith("runs/")):
                versions, rounds = known.versions + versions, known.rounds + rounds
            sheets[layer, document] = Sheet(layer, kind, document, versions, rounds=rounds)
        return list(sheets.values())

    def _count(self, connection: Connection, touched: Touched) -> None:
        ids = list({document for _, document in touched})
        layers = {layer for layer, _ in touched}
        connection.execute(
            f"DELETE FROM standing WHERE document {AMONG} AND +layer {AMONG}",
            (json.dumps(ids), json.dumps(list(layers))),
        )
        documents = self.documents(ids)
        connection.executemany(
            "INSERT INTO standing VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (sheet.layer, sheet.document, *row)
                for sheet in self._sheets(ids, layers)
                if sheet.document in documents
                for row in standing_rows(documents[sheet.document], sheet.versions)
            ],
        )


def _reading_order(name: str) -> tuple[bool, str]:
    """Texts first, or their layers would be counted twice; and a document's layers together."""
    return "/texts-" not in name, name.rpartition("/")[2] if name.startswith("annot") else name

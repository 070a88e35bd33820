"""The layout of a project folder, and every write to it."""

import os
import re
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from annotator.base import limits, paths, user
from annotator.base.errors import FileError
from annotator.base.files import digest, file_name, patiently, random_id, staged
from annotator.base.progress import Progress, tracked
from annotator.store.history import heads
from annotator.store.xml.corpus import read_corpus, write_corpus
from annotator.store.xml.parsing import FORMAT_VERSION
from annotator.store.xml.records import Contents, Sheet, is_frozen

HEADER = "project.xml"
PARTS = ("corpus", "annotations", "changes", "runs")
GUEST = "-guest/"
"""Ends the name of a bundle that is not the lead's."""
FROZEN_FILE = "/frozen.xml"
_PLACEHOLDER = re.compile(r"\.(.+\.xml)\.icloud")
_XML = re.compile(r".*\.xml( \(\d+\)|\.conflict\d*)?")  # Some sync tools mark a copy at the end.
_OWN_NAME = re.compile(
    r"(texts-\d{5}|layer-.*-\d{5}|changes|frozen|.*[0-9a-f]{10}(\.\d+)?\.[0-9a-f]{6})\b"
    + _XML.pattern
)
_OWN_FOLDER = re.compile(
    r"corpus|annotations|changes|\b[0-9a-f]{10}\b|^[0-9a-f]{2}$", re.IGNORECASE
)
_RUNS = re.compile(r"runs\b", re.IGNORECASE)
_SUBJECT = re.compile(
    r"annotations/[^/]*([0-9a-f]{10})/../[^/.]*([0-9a-f]{10})\.|"
    r".*/layer-[^/]*([0-9a-f]{10})-\d{5}|changes/[^/]*([0-9a-f]{10})/"
)
_DAY = 86_400
_COARSEST_TICK_NS = 2_000_000_000  # Of FAT, as on memory sticks. Sync tools keep whole seconds.
_BATCH = 200
_CHARACTERS_PER_FILE = 10_000  # An edit in a very long document rewrites only its own part.


class Subject(NamedTuple):
    """What a file's name tells of it, as digests. Empty where it may be about anything."""

    layer: str = ""
    document: str = ""
    author: str = ""
    """Of a file of settings."""


def subject_of(name: str) -> Subject:
    if not (match := _SUBJECT.match(name)):
        return Subject()
    return Subject(match[1] or match[3] or "", match[2] or "", match[4] or "")


class Folder:
    """Files are named by their path from the root, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._place = paths.unlimited(root)
        self._patient = True
        # No two machines, and no two copies of the folder, ever write the same file, and no
        # release rewrites a file of an older format.
        self._writer = digest(f"{user.installation_id()}{root}{FORMAT_VERSION}", 3)

    def locked(self) -> AbstractContextManager[object]:
        """Keeps two windows of this user from rewriting one file at the same moment."""
        from filelock import FileLock

        return FileLock(user.project_cache(self.root) / "lock")

    def scan(self, deep: bool = False) -> dict[str, str]:
        """Every file of records, with a stamp that changes when the file does.

        With `deep`, also those that lie too far down in foreign folders to be read.
        """
        self.require_present()
        tops = [part for part in PARTS if part != "runs"]
        runs = [f"runs/{layer.name}/{run.name}" for layer, run in self._latest_runs()]
        found: dict[str, str] = {}
        for top in tops + runs:
            self._walk(top, found, [self._place])
        stray: dict[str, str] = {}
        self._strays("", stray, deep)
        return found | {n: s for n, s in stray.items() if _OWN_NAME.fullmatch(n.rpartition("/")[2])}

    def stamp(self, name: str) -> str:
        try:
            return _stamp(os.stat(self._path(name)))  # noqa: PTH116
        except FileNotFoundError:
            if self._absence(name):
                return "absent"
            raise

    def read(self, name: str) -> Contents:
        path = self._path(name)
        try:
            content = patiently(lambda: _content(path), rounds=int(self._patient))
        except PermissionError:
            self._patient = False  # Thousands of files may be closed to this user for good.
            raise
        except FileNotFoundError:
            if cause := self._absence(name):
                raise FileError(self.root / name, cause) from None
            raise
        return read_corpus(content, paths.readable(path))

    def sheet_file(self, sheet: Sheet) -> str:
        part = max(sheet.versions[0].judgement.sentence[0], 0) // _CHARACTERS_PER_FILE
        folder = f"annotations/{file_name(sheet.layer)}/{digest(sheet.document, 1)}"
        return f"{folder}/{file_name(sheet.document)}.{part}.{self._writer}.xml"

    def changes_file(self, person: str, topic: str) -> str:
        return f"changes/{file_name(person)}/{file_name(topic)}.{self._writer}.xml"

    def extend(self, name: str, *added: Contents) -> tuple[str, Contents]:
        """Add records to whatever the file holds now. A damaged file is left as it is."""
        self.require_present()
        for attempt in count():
            target = name.replace(".xml", f"-{attempt}.xml") if attempt else name
            try:
                present = self.read(target)
            except FileNotFoundError:
                present = Contents()
            except FileError:
                continue
            break
        contents = _united([present, *added])
        (self._place / target).parent.mkdir(parents=True, exist_ok=True)
        with staged(self._place / target) as scratch:
            scratch.write_bytes(write_corpus(contents))
            _date_after(scratch, self._place / target)
        return target, contents

    def add_bundle(
        self, parent: str, contents: Contents, progress: Progress, guest: bool = False
    ) -> dict[str, Contents]:
        """Write a new folder of files, which appears by one rename: whole or not at all."""
        self.require_present()
        (self._place / parent).mkdir(parents=True, exist_ok=True)
        _sweep(self._place / parent)
        taken = [path.name.partition("-")[0] for path in _visible(self._place / parent)]
        number = max((int(name) for name in taken if name.isdecimal()), default=0) + 1
        bundle = f"{parent}/{number:05}-{random_id(3)}{GUEST[:-1] if guest else ''}"
        files = dict(_batches(contents))
        with staged(self._place / bundle) as scratch:
            scratch.mkdir()
            for name, batch in tracked(files.items(), progress):
                (scratch / name).write_bytes(write_corpus(batch))
        return {f"{bundle}/{name}": batch for name, batch in files.items()}

    def add_run(self, layer: str, contents: Contents, progress: Progress) -> Mapping[str, Contents]:
        parent = f"runs/{file_name(layer)}"
        written = self.add_bundle(parent, contents, progress)
        for older in _visible(self._place / parent)[:-1]:
            shutil.rmtree(older, ignore_errors=True)
        return written

    def require_present(self) -> None:
        if not (self._place / HEADER).is_file():
            raise FileError(self.root, "the project is no longer here; was it moved or renamed?")

    def _path(self, name: str) -> str:
        """A Path costs as much as reading a small file does."""
        return f"{self._place}{os.sep}{name.replace('/', os.sep)}"

    def _latest_runs(self) -> Iterator[tuple[Path, Path]]:
        for layer in _visible(self._place / "runs"):
            if runs := _visible(layer):
                yield layer, runs[-1]

    def _absence(self, name: str) -> str:
        """Why something that is not there should be; empty if it is simply gone."""
        path = self._place / name
        if path.is_symlink():
            return "this link leads nowhere"
        if path.with_name(f".{path.name}.icloud").exists():
            return "iCloud has not downloaded this file; choose “Keep Downloaded” for the project"
        return ""

    def _strays(self, parent: str, found: dict[str, str], deep: bool) -> None:
        """Sync tools make `annotations (1)`, and people make `from ben`.

        A folder that is not named like ours may be huge, so only `deep` goes below two levels.
        """
        for entry in list(os.scandir(self._place / parent)):
            name = parent + entry.name
            if name in PARTS or entry.name.startswith("."):
                continue
            with suppress(FileNotFoundError, PermissionError):
                if not entry.is_dir():
                    if _OWN_NAME.fullmatch(entry.name):
                        found[name] = self.stamp(name)
                elif _RUNS.match(entry.name) or (self._place / name / HEADER).exists():
                    continue
                elif _OWN_FOLDER.search(entry.name):
                    self._walk(name, found, [self._place])
                elif parent.count("/") < 2 or (deep and not entry.is_symlink()):
                    self._strays(f"{name}/", found, deep)

    def _walk(self, top: str, found: dict[str, str], above: list[Path]) -> None:
        path = self._place / top
        if path.is_symlink():
            if not path.exists():
                found[top] = self.stamp(top)
            real = path.resolve()
            if any(each.is_relative_to(real) for each in (*above, path.parent.resolve())):
                return  # It leads in a circle.
            above = [*above, real]
        try:
            entries = list(os.scandir(path))
        except FileNotFoundError:
            return
        if top.partition("/")[0] not in PARTS and any(each.name == HEADER for each in entries):
            return  # Another project, or a backup of this one.
        for entry in entries:
            name = entry.name
            try:
                if name[0] == ".":
                    if match := _PLACEHOLDER.fullmatch(name):
                        found[f"{top}/{match[1]}"] = self.stamp(f"{top}/{match[1]}")
                elif entry.is_dir() or (entry.is_symlink() and not entry.is_file()):
                    self._walk(f"{top}/{name}", found, above)
                elif name.endswith(".xml") or _XML.fullmatch(name):
                    found[f"{top}/{name}"] = _stamp(entry.stat())
            except FileNotFoundError:  # A sync tool has just taken it away.
                continue


def _content(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123
        if os.fstat(file.fileno()).st_size > limits.FILE_BYTES:
            limits.check_file_size(Path(path))
        return file.readall()


def _stamp(status: os.stat_result) -> str:
    changed = 0 if paths.WINDOWS else status.st_ctime_ns  # There it is the time of creation.
    return f"{status.st_size} {status.st_mtime_ns} {changed}"


def _date_after(new: Path, old: Path) -> None:
    """No two states of a file share size and time, by which Windows and sync tools tell them."""
    with suppress(OSError):
        before, now = old.stat(), new.stat()
        earliest = before.st_mtime_ns + (0 if now.st_size > before.st_size else _COARSEST_TICK_NS)
        if now.st_mtime_ns < earliest:
            os.utime(new, ns=(earliest, earliest))


def _visible(parent: Path) -> list[Path]:
    return sorted(path for path in parent.glob("[!.]*") if path.is_dir())


def _sweep(parent: Path) -> None:
    """Remove what a killed import had staged. A recent folder may be another window's."""
    for leftover in parent.glob(".*"):
        if (
            re.fullmatch(r"\.[0-9a-f]{12}", leftover.name)
            and time.time() - leftover.stat().st_mtime > _DAY
        ):
            shutil.rmtree(leftover, ignore_errors=True)


def _united(parts: list[Contents]) -> Contents:
    sheets: dict[tuple[str, str, str], Sheet] = {}
    for sheet in (sheet for part in parts for sheet in part.sheets):
        known = sheets.get((sheet.layer, sheet.document, sheet.mark))
        versions = heads(list(dict.fromkeys((*(known.versions if known else ()), *sheet.versions))))
        versions.sort(key=lambda version: (version.judgement.sentence, version.id))
        rounds = tuple(sorted({*(known.rounds if known else ()), *sheet.rounds}))
        sheets[sheet.layer, sheet.document, sheet.mark] = replace(
            sheet, versions=tuple(versions), rounds=rounds
        )
    changes = heads(list({c.id: c for part in parts for c in part.changes}.values()))
    changes.sort(key=lambda change: (change.topic, change.key, change.id))
    return Contents(parts[0].documents, list(sheets.values()), changes)


def _batches(contents: Contents) -> Iterator[tuple[str, Contents]]:
    for start in range(0, len(contents.documents), _BATCH):
        batch = contents.documents[start : start + _BATCH]
        yield f"texts-{start // _BATCH:05}.xml", Contents(documents=batch)
    by_layer: dict[str, list[Sheet]] = {}
    for sheet in contents.sheets:
        by_layer.setdefault(sheet.layer, []).append(sheet)
    for layer, sheets in by_layer.items():
        for start in range(0, len(sheets), _BATCH):
            name = f"layer-{file_name(layer)}-{start // _BATCH:05}.xml"
            yield name, Contents(sheets=sheets[start : start + _BATCH])
    for name, frozen in (("changes.xml", False), (FROZEN_FILE[1:], True)):
        if changes := [each for each in contents.changes if is_frozen(each.topic) == frozen]:
            yield name, Contents(changes=changes)

"""The package: a ZIP file of the project's own XML. It is read in memory and never unpacked."""

import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from annotator.base import limits
from annotator.base.archives import ZIP_FAULTS, check_archive, read_part
from annotator.base.errors import FileError
from annotator.base.files import digest, staged
from annotator.base.progress import Progress, silent, tracked
from annotator.store import format_1
from annotator.store.history import heads
from annotator.store.xml.corpus import read_corpus, write_corpus
from annotator.store.xml.records import Contents, Header, Sheet, mark_of
from annotator.store.xml.schemes import read_header, write_header

EXTENSION = ".opinions"
PACKAGE_BYTES = 1_000_000_000
"""Both as a file and unpacked."""
PACKAGE_PARTS = 20_000
_RATIO = 300
"""Real packages shrink about tenfold. Far more than that is a decompression bomb."""

_MANIFEST, _HEADER = "package.json", "project.xml"
_BATCH = 200


class Package(NamedTuple):
    header: Header
    person: str
    """Whose documents and layer it holds."""
    from_lead: bool
    contents: Contents
    size: int = 0
    """Its documents, with those that were not read."""


Known = Callable[[Sequence[str], Sequence[str], str], bool]
"""Given a part's documents, layers and fingerprint, whether it need not be read."""


class _Manifest(Struct):
    person: str
    from_lead: bool
    parts: Annotated[int, Meta(ge=0, le=PACKAGE_PARTS)]
    prints: dict[int, tuple[list[str], list[str], str]] = {}
    """A package holds all of a person's work, and most of it is known from the last one."""


def fingerprint(marks: Mapping[str, str], sheets: Iterable[Sheet]) -> str:
    versions = {(sheet.document, each.id) for sheet in sheets for each in heads(sheet.versions)}
    return digest(msgspec.json.encode((sorted(marks.items()), sorted(versions))).decode(), 12)


def write_package(path: Path, package: Package, progress: Progress = silent) -> None:
    parts = list(_parts(package.contents))
    manifest = _Manifest(package.person, package.from_lead, len(parts))
    for number, part in enumerate(parts):
        marks = {document.id: mark_of(document.text) for document in part.documents}
        # Suggestions replace the earlier ones as a whole, so none may be left unread.
        if marks and all(sheet.kind != "machine" for sheet in part.sheets):
            layers = sorted({package.person, *(sheet.layer for sheet in part.sheets)})
            manifest.prints[number] = list(marks), layers, fingerprint(marks, part.sheets)
    with staged(path) as scratch, zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, msgspec.json.encode(manifest))
        archive.writestr(_HEADER, write_header(package.header))
        for number, part in enumerate(tracked(parts, progress)):
            archive.writestr(_part_name(number), write_corpus(part))


def read_package(path: Path, progress: Progress = silent, known: Known | None = None) -> Package:
    """Check the file's size and form. `package_checks` looks at what the records say."""
    if path.is_dir():
        raise FileError(path, "this is a folder, not a package")
    limits.check_file_size(path, PACKAGE_BYTES)
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                check_archive(archive, path, parts=PACKAGE_PARTS, size=PACKAGE_BYTES, ratio=_RATIO)
                return _read(archive, path, progress, known)
        except (*ZIP_FAULTS, OSError, msgspec.MsgspecError) as error:
            raise FileError(path, f"not a package, or a damaged one: {error}") from None


def _read(archive: zipfile.ZipFile, path: Path, progress: Progress, known: Known | None) -> Package:
    members = {member.filename: member for member in archive.infolist()}

    def content(name: str) -> bytes:
        if name not in members:
            raise FileError(path, f"not a package, or a damaged one: it holds no {name}")
        return read_part(archive, members[name])

    manifest = msgspec.json.decode(content(_MANIFEST), type=_Manifest)
    header = read_header(content(_HEADER), f"{path}: {_HEADER}")
    names = [_part_name(number) for number in range(manifest.parts)]
    if strangers := sorted(members.keys() - {_MANIFEST, _HEADER, *names}):
        raise FileError(path, f"{strangers[0][:80]!r} does not belong in a package")
    contents, unread = Contents(), 0
    for number, name in enumerate(tracked(names, progress)):
        if known and number in manifest.prints and known(*manifest.prints[number]):
            unread += len(manifest.prints[number][0])
            continue
        part = read_corpus(content(name), f"{path}: {name}")
        contents.documents += part.documents
        contents.sheets += part.sheets
        contents.changes += part.changes
        contents.format = min(contents.format, part.format)
    contents = format_1.contents(contents, {each.id: each.text for each in contents.documents})
    marks = {document.id: mark_of(document.text) for document in contents.documents}
    contents.sheets = [replace(s, mark=marks.get(s.document, "")) for s in contents.sheets]
    return Package(header, manifest.person, manifest.from_lead, contents, len(marks) + unread)


def _part_name(number: int) -> str:
    return f"part-{number:05}.xml"


def _parts(contents: Contents) -> Iterator[Contents]:
    """Each text is in one part with its answers."""
    sheets: dict[str, list[Sheet]] = {}
    for sheet in contents.sheets:
        sheets.setdefault(sheet.document, []).append(sheet)
    parts = [
        Contents(batch, [sheet for each in batch for sheet in sheets.pop(each.id, ())])
        for start in range(0, len(contents.documents), _BATCH)
        if (batch := contents.documents[start : start + _BATCH])
    ]
    yield Contents([], [sheet for rest in sheets.values() for sheet in rest], contents.changes)
    yield from parts

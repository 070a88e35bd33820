"""What a format is. A module of this package that defines `FORMATS` is found by the registry."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from copy import copy
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from annotator.base import limits
from annotator.base.errors import FileError
from annotator.base.files import digest
from annotator.base.progress import Progress, silent
from annotator.formats.decoding import decoded, read_bytes, split_lines
from annotator.formats.losses import Aspect
from annotator.formats.office import word_text
from annotator.languages.dates import DateOrder
from annotator.languages.detection import settle_languages
from annotator.model.document import Document, Judgement, Opinion, storable
from annotator.model.fields import Label
from annotator.model.scheme import LabelKind, Scheme
from annotator.store.xml.parsing import Element, parse

DEFAULT_LAYER, PREDICTIONS = "imported", "predictions"


def require_short(text: Sized, file: Path, line: int | None) -> None:
    if len(text) > limits.DOCUMENT_CHARACTERS:
        cause = f"the text is longer than the limit of {limits.DOCUMENT_CHARACTERS:,} characters"
        raise FileError(file, cause, line)


def quoted(names: Iterable[str]) -> str:
    """For a message. A cell that was taken for a name may be a whole text."""
    return ", ".join(f"“{name[:40]}”" for name in names)


class Match(IntEnum):
    """How well a format fits a file. The best match reads it."""

    NO = 0
    GENERIC = 1
    """Any table, any text file, any folder."""
    LIKELY = 2
    SPECIFIC = 3
    """The file has marks that only this format has."""


@dataclass(frozen=True)
class Options:
    """What the user says about the files, where they do not say it themselves."""

    format: str | None = None
    encoding: str | None = None
    language: str | None = None
    layer: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """A role, such as `text`, to a column's name or number; to "" for no column.
    Further columns for one role are `text 2`, `text 3` and so on."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """The file's label to the scheme's."""
    dates: DateOrder | None = None
    machine: bool = False
    """Whether the labels are a model's predictions."""


@dataclass
class Source:
    """A file or folder to read. Recognisers and the reader share one decoding and one parse."""

    path: Path
    _scheme: Scheme
    options: Options = field(default_factory=Options)
    progress: Progress = silent
    folder: Path | None = None
    """The folder that the user chose, if the file was found in one."""
    companions: Sequence[Path] = ()
    """The files that are imported together, this among them."""
    suffix: str = ""
    """The extension that its content calls for, in lower case; "/" for a folder."""
    depends_on_scheme: bool = False
    """Whether the reader looked at the scheme, and so may read otherwise under another."""
    records: Sequence[int] = ()
    """The line of each row or record that the reader was handed, and has to account for."""
    encodings: dict[Path, str] = field(default_factory=dict)
    """Of the files that were detected to be in another than UTF-8."""

    @property
    def scheme(self) -> Scheme:
        self.depends_on_scheme = True
        return self._scheme

    def under(self, scheme: Scheme) -> "Source":
        """The same file, already decoded, to be read under another scheme."""
        other = copy(self)
        other._scheme = scheme
        return other

    def at(self, path: Path, folder: Path | None, companions: Sequence[Path]) -> "Source":
        return Source(path, self._scheme, self.options, self.progress, folder, companions)

    @property
    def name(self) -> str:
        return self.path.relative_to(self.folder or self.path.parent).as_posix()

    @cached_property
    def text(self) -> str:
        return word_text(self.path) if self.suffix == ".docx" else self.beside(self.path)

    def beside(self, path: Path) -> str:
        """The text of any file that belongs to this one."""
        text, encoding = decoded(path, self.options.encoding)
        if not self.options.encoding and encoding not in ("ascii", "utf-8", "utf-8-sig"):
            self.encodings[path] = encoding
        return text

    def lines(self) -> list[tuple[int, str]]:
        """Those that are not blank, each with its number."""
        every = enumerate(split_lines(self.text), 1)
        lines = [(number, line) for number, line in every if line.strip()]
        self.records = [number for number, _ in lines]
        return lines

    @cached_property
    def xml(self) -> Element:
        return parse(read_bytes(self.path), self.path)

    @property
    def layer(self) -> str:
        """The name for labels in a format that names no layer."""
        return self.options.layer or DEFAULT_LAYER

    def language_of(self, text: str) -> str:
        """For readers that must split sentences before they can place their labels."""
        return settle_languages([text], [self.options.language or ""])[0]


class Note(NamedTuple):
    """A repair, or something else that the user should know about a file."""

    file: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        return str(FileError(self.file, self.message, self.line))


class FoundDocument(NamedTuple):
    document: Document
    file: Path
    line: int | None
    id_given: bool = True
    language_given: bool = True


@dataclass
class Findings:
    """What a reader found in one file or folder."""

    path: Path
    format: str = ""
    entries: list[FoundDocument] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    empty: list[int | None] = field(default_factory=list)
    """The lines of the records that have no text."""
    joined: list[int] = field(default_factory=list)
    """The lines of the records that went into another's document, or into a topic."""
    additions: dict[tuple[LabelKind, str], tuple[Label, int | None]] = field(default_factory=dict)
    scheme: Scheme | None = None
    """The whole scheme, where the file carries one."""
    fitting_scheme: str | None = None
    """The built-in scheme for a new project, under which the file is then read again.
    Where the reader names none, it follows from the parts and fields that the labels use."""
    topics: dict[str, dict[str, str]] = field(default_factory=dict)
    columns: list[str] = field(default_factory=list)
    roles: dict[str, str] = field(default_factory=dict)
    """In a table, the column that was taken for each role."""
    other_format: str | None = None
    """The name of a format that would read the file too, and otherwise."""
    lossless: bool = False
    excerpts: bool = False
    """Its documents are made of some of the sentences of those that have their ids."""
    told: set[str] = field(default_factory=set)
    """The notes that are made only once."""
    _repeats: Counter[str] = field(default_factory=Counter)

    @property
    def documents(self) -> list[Document]:
        return [entry.document for entry in self.entries]

    def add(self, document: Document, line: int | None = None, file: Path | None = None) -> None:
        """An empty id, language or list of sentences is filled in for the reader."""
        require_short(document.text, file or self.path, line)
        if not any(document.layers.values()) and not storable(document.text).strip():
            self.empty.append(line)
            return
        given = bool(document.id), bool(document.language)
        if not document.id:
            values = sorted(str(value) for value in document.meta.values())
            document = replace(document, id=self.content_id(document.text, *values))
        self.entries.append(FoundDocument(document, file or self.path, line, *given))

    def keep_differing(self, meta: dict[str, Any], more: dict[str, Any], line: int | None) -> bool:
        """Put a further record's metadata into its document's, and say whether any was new."""
        new = {key: value for key, value in more.items() if meta.get(key) != value}
        if differing := quoted(key for key in new if key in meta):
            self.note(
                f"it differs from its text's first record in {differing}; both are kept", line
            )
        for key, value in new.items():
            names = (key + f" ({n})" * (n > 1) for n in count(1))
            meta[next(name for name in names if meta.get(name, value) == value)] = value
        return bool(new)

    def rename_files(self, shown: Callable[[Path], Path]) -> None:
        if shown(self.path) != self.path:
            self.path = shown(self.path)
            self.entries = [entry._replace(file=shown(entry.file)) for entry in self.entries]
            self.notes = [note._replace(file=shown(note.file)) for note in self.notes]

    def add_topic(self, topic: dict[str, str], line: int | None) -> None:
        self.joined += [line] if line else []
        if self.topics.setdefault(topic["id"], topic) != topic:
            raise FileError(self.path, f"there is another topic “{topic['id']}” before this", line)

    def content_id(self, *content: str) -> str:
        """An id from the content and which repeat of it this is."""
        id = digest("\0".join(content), 7)
        self._repeats[id] += 1
        return id if self._repeats[id] == 1 else f"{id}-{self._repeats[id]}"

    def note(self, message: str, line: int | None = None, file: Path | None = None) -> None:
        self.notes.append(Note(file or self.path, line, message))

    def allow(self, kind: LabelKind, label: Label, line: int | None = None) -> None:
        """If the project's scheme lacks this label, it is added and the user is told."""
        self.additions.setdefault((kind, label.id), (label, line))

    def allow_all(self, scheme: Scheme, line: int | None = None) -> None:
        for kind in ("part", "field", "word-kind"):
            for label in scheme.labels(kind):
                self.allow(kind, label, line)


class Corpus(NamedTuple):
    documents: list[Document]
    scheme: Scheme
    whole: Sequence[Document] = ()
    """Of a split, the documents of all parts, so that every part gets the same shape."""
    votes: bool = False
    """Whether opinions and judgements may have the label "votes", with each value's share."""

    def all_judgements(self) -> Iterator[Judgement]:
        for document in self.whole or self.documents:
            for layer in document.layers.values():
                yield from layer


@dataclass(frozen=True)
class Format:
    name: str
    title: str
    extensions: tuple[str, ...]
    """In lower case with the dot, or "/" for a folder. Only these are offered to `recognise`."""
    recognise: Callable[[Source], Match] | None = None
    """It may raise `FileError`, which is shown if no other format matches."""
    read: Callable[[Source], Findings] | None = None
    write: Callable[[Corpus, Path], Iterable[str] | None] | None = None
    """Makes a file or folder at the path. It may return remarks on losses that `holds` misses."""
    holds: frozenset[Aspect] | None = None
    """What survives writing; None for everything."""
    one_layer: bool = False
    """The writer is given documents with at most one layer, the same in all."""
    default_for: tuple[str, ...] = ()
    """The extensions that choose this format on export."""
    aliases: tuple[str, ...] = ()
    writes: Callable[[Scheme, Opinion], object] | None = None
    """Of a one-layer format that leaves out some opinions: true for the others."""
    rating: Callable[[Scheme, Opinion], object] | None = None
    """The same, where those without a polarity or rating go. So does a sentence with no others."""

"""Reading brat standoff: `x.txt` with `x.ann`, in a folder for each annotator."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

import msgspec

from annotator.base.errors import FileError
from annotator.base.progress import tracked
from annotator.formats.assembling import expecting
from annotator.formats.base import Findings, Format, Match, Source
from annotator.formats.decoding import describes_folder, read_bytes, split_lines, visible_files
from annotator.formats.offsets import Site, locate
from annotator.formats.tools.brat_names import NAMES_FILE, SCHEME_FILE, Stands, attribute_names
from annotator.formats.tools.brat_writing import HOLDS, write
from annotator.formats.tools.marked_texts import MarkedAnswer, MarkedTexts
from annotator.formats.tools.marks import DOCUMENT, OWN_ATTRIBUTES, SENTENCE, Link, Mark
from annotator.model.document import LayerKind, storable
from annotator.store.xml.schemes import load_scheme

_TEXT_BOUND = re.compile(r"(\S+) (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*) *(?:\t(.*))?")


def recognise(source: Source) -> Match:
    found = any(path.with_suffix(".ann").is_file() for path in _files(source))
    empty_export = source.suffix == "/" and _export_folder(source) == source.path
    return Match.SPECIFIC if found or empty_export else Match.NO


def _files(source: Source) -> list[Path]:
    return visible_files(source.path) if source.suffix == "/" else [source.path]


class _Names(msgspec.Struct):
    documents: dict[str, str] = {}
    layers: dict[str, str] = {}
    layer_kinds: dict[str, LayerKind] = {}


def read(source: Source) -> Findings:
    folder, names, scheme = _export_folder(source), _Names(), None
    if folder:
        scheme = load_scheme(folder / SCHEME_FILE)
        with expecting("the names of a brat export", Site(Findings(folder / NAMES_FILE), None)):
            names = msgspec.json.decode(read_bytes(folder / NAMES_FILE), type=_Names)
    fields = {name: stands for stands, name in attribute_names(scheme).items()} if scheme else {}
    marked = MarkedTexts(source, scheme)
    texts: dict[tuple[str, str], tuple[Path, dict[str, MarkedAnswer]]] = {}
    files = _texts(source, marked.findings)
    for (layer, id), path in tracked(list(files.items()), source.progress):
        text, file = storable(source.beside(path)), path.with_suffix(".ann")
        _, answers = texts.setdefault((names.documents.get(id, id), text), (path, {}))
        if file.is_file():
            marks = _marks(text, source.beside(file), Site(marked.findings, None, file))
            layer = names.layers.get(layer, layer)
            answers[layer] = MarkedAnswer(
                _own(marks, fields), names.layer_kinds.get(layer, "person")
            )
        else:
            marked.findings.note("it has no .ann file, and counts as not judged", file=path)
    begun = any(answer.marks for _, answers in texts.values() for answer in answers.values())
    people = source.options.layer or len({layer for layer, _ in files}) > 1
    if not begun and not people and not scheme:
        marked.findings.note("no text has annotations, so they count as not judged")
    for (id, text), (path, answers) in texts.items():
        marked.add(Site(marked.findings, None, path), id, text, {}, answers)
    return marked.finish(spans_asked=bool(begun or people))


def _export_folder(source: Source) -> Path | None:
    """The top of the collection, if this program wrote it."""
    near = (source.path, *source.path.resolve().parents[: 1 + (source.suffix != "/")])
    sidecars = (SCHEME_FILE, NAMES_FILE)
    return next((top for top in near if all((top / name).is_file() for name in sidecars)), None)


def _own(marks: list[Mark], fields: dict[str, Stands]) -> list[Mark]:
    """With the fields and choices that an export's attributes stand for."""
    if not fields and all(mark.label != SENTENCE for mark in marks):
        return marks
    for mark in marks:
        mark.own = {name: value for name, value in mark.attributes if name in OWN_ATTRIBUTES}
        stood = [(fields.get(n, Stands(n)), v) for n, v in mark.attributes if n not in mark.own]
        mark.attributes = [(field, choice or value) for (field, choice), value in stood]
        if mark.label == DOCUMENT and not any(mark is x.other for m in marks for x in m.links):
            mark.label, mark.links = "", []
    return marks


def _texts(source: Source, findings: Findings) -> dict[tuple[str, str], Path]:
    """Each text file, by its layer and its document's id."""
    files = []
    for path in _files(source):
        if path.suffix == ".ann" and not path.with_suffix(".txt").is_file():
            raise FileError(path, f"its text, “{path.stem}.txt”, is not beside it")
        own = path.name in (SCHEME_FILE, NAMES_FILE)
        about = describes_folder(path) and not path.with_suffix(".ann").is_file()
        if about or (path.suffix not in (".ann", ".txt", ".conf") and not own):
            findings.note("left out, since it is no part of a brat collection", file=path)
        else:
            files.append(path)
    texts = sorted({path.with_suffix(".txt") for path in files if path.suffix in (".ann", ".txt")})
    annotated = [path for path in texts if path.with_suffix(".ann").is_file()] or texts
    if not texts:
        return {}
    top = Path(os.path.commonpath([path.parent.resolve() for path in annotated]))
    found = {}
    for path in texts:
        place = path.parent.resolve() / path.stem
        parts = place.relative_to(top).parts if place.is_relative_to(top) else (place.name,)
        layer, *name = parts if len(parts) > 1 else (top.name or source.layer, *parts)
        found[storable(layer), storable("/".join(name))] = path
    if source.options.layer and len({id for _, id in found}) == len(found):
        return {(source.options.layer, id): path for (_, id), path in found.items()}
    return found


def _marks(text: str, content: str, file: Site) -> list[Mark]:
    """A line may refer to a later one, so spans come first, then events, then the rest."""
    marks: dict[str, Mark] = {}
    events: dict[str, Mark] = {}
    lines = []
    for number, line in enumerate(split_lines(content), 1):
        if line.strip():
            id, _, rest = line.strip(" ").partition("\t")
            lines.append((file._replace(line=number), id, rest))
    for site, id, rest in lines:
        if id.startswith("T"):
            if id in marks:
                raise site.fault(f"the id “{id[:20]}” is used twice")
            marks[id] = _text_bound(text, rest, site)
        elif id[:1] not in tuple("ERAMN*#") or len(rest.split()) < 1 + (id[0] != "E"):
            raise site.fault("expected an id such as T1, a tab and an annotation")
    for _, id, rest in lines:
        if id.startswith("E") and (trigger := rest.split()[0].rpartition(":")[2]) in marks:
            events[id] = marks[trigger]
    known = events | marks
    for site, id, rest in lines:
        if not id.startswith("T"):
            try:
                _attach(id, rest, known)
            except (KeyError, IndexError, ValueError):
                site.note(f"left out “{rest[:80]}”, which refers to no span")
    return list(marks.values())


def _text_bound(text: str, rest: str, site: Site) -> Mark:
    if not (found := _TEXT_BOUND.fullmatch(rest)):
        raise site.fault("expected a type, a start, an end, a tab and the marked text")
    stated = [(int(a), int(b)) for a, b in (pair.split() for pair in found[2].split(";"))]
    target, spans, position = found[3] or "", [], 0
    for start, end in stated:  # The texts of the fragments are joined by single spaces.
        piece = target[position : position + end - start] if len(stated) > 1 else target
        position += end - start + 1
        if span := locate(text, (start, end), piece, site):
            spans.append(span)
    return Mark(site, unquote(found[1]), spans, target)


def _attach(id: str, rest: str, marks: dict[str, Mark]) -> None:
    head, _, free = rest.partition("\t")
    type, *arguments = head.split()
    ends = [argument.rpartition(":") for argument in arguments]
    if id[0] == "E":
        marks[id].links += [Link(role, marks[end]) for role, _, end in ends]
    elif id[0] in "R*":
        marks[ends[0][2]].links += [Link(type, marks[end]) for _, _, end in ends[1:]]
    elif id[0] in "AM":
        value = unquote(" ".join(arguments[1:]))
        marks[arguments[0]].attributes.append((unquote(type), value or True))
    else:
        marks[arguments[0]].notes.append(" ".join([*arguments[1:], free]).strip())


FORMATS = [Format("brat", "brat standoff", ("/", ".ann", ".txt"), recognise, read, write, HOLDS)]

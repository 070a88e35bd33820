"""The rule for all readers: every row, label and annotator is stored, or named in the report."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence, Set

from msgspec.structs import replace

from annotator.formats.base import DEFAULT_LAYER, Findings, FoundDocument, Source, quoted
from annotator.formats.tables.columns import names_labels
from annotator.model.document import Document, storable
from annotator.model.validation import GOLD_STANDARDS

_LINES_SHOWN = 10
_NAMES_SHOWN = 30
_TELLING_LENGTH = 40


def count_and_lines(records: Sequence[int | None]) -> str:
    lines = [str(line) for line in records if line]
    shown = ", ".join(lines[:_LINES_SHOWN] + ["…"] * (len(lines) > _LINES_SHOWN))
    return f"{len(records):,}" + (f" (line {shown})" if lines else "")


def account_for(source: Source, findings: Findings, lossless: bool) -> None:
    """Name what a reader met in the file, and neither made a document of nor spoke about."""
    for file, encoding in source.encodings.items():
        findings.note(
            f"read as {encoding}; if its letters look wrong, name its encoding", file=file
        )
    if findings.empty:
        findings.note(f"left out for having no text: {count_and_lines(findings.empty)}")
    kept = [*(entry.line for entry in findings.entries), *findings.empty, *findings.joined]
    unread = Counter[int | None](source.records) - Counter(kept)
    told = {note.line for note in findings.notes}
    if lines := [line for line in unread.elements() if line not in told]:
        findings.note(f"left out, since they were not understood: {count_and_lines(lines)}")
    if not lossless:
        _name_unread_labels(findings)
    for name in GOLD_STANDARDS:
        if _renamed(findings, name, imported_name(name)):
            findings.note(f"“{name}” is derived here, so the layer is called “{name} (imported)”")


def name_unread_markup(
    source: Source, findings: Findings, read: Set[str], whole: Container[str]
) -> None:
    """The elements and attributes of an XML file that its reader does not know.

    Of the `whole` elements it takes any attribute.
    """
    names = dict[str, None]()
    for element in source.xml.iter("*"):
        names[str(element.tag)] = None
        if element.attrib and element.tag not in whole:
            names |= dict.fromkeys(map(str, element.keys()))
    if unread := [name for name in names if name not in read]:
        findings.note(f"left out these elements and attributes: {_listed(unread)}")


def _listed(names: Sequence[str]) -> str:
    return quoted(names[:_NAMES_SHOWN]) + ", …" * (len(names) > _NAMES_SHOWN)


def imported_name(gold_standard: str) -> str:
    return f"{gold_standard} (imported)"


def _name_unread_labels(findings: Findings) -> None:
    nested: dict[str, bool] = {}
    for document in findings.documents:
        for key, value in document.meta.items():
            if not nested.get(key):
                nested[key] = type(value) is list and any(type(v) in (list, dict) for v in value)
    read = {id for _, id in findings.additions}
    if keys := [k for k in nested if (nested[k] or names_labels(k)) and k not in read]:
        findings.note(f"kept as metadata, and not read as labels: {_listed(keys)}")


def _renamed(findings: Findings, old: str, new: str) -> bool:
    places = [n for n, entry in enumerate(findings.entries) if old in entry.document.layers]
    for place in places:
        entry = findings.entries[place]
        findings.entries[place] = entry._replace(document=with_names(entry.document, {old: new}))
    return bool(places)


def with_names(document: Document, names: Mapping[str, str]) -> Document:
    """With other names for some of its layers."""
    kinds = {names.get(name, name): kind for name, kind in document.layer_kinds.items()}
    records = {names.get(name, name): document.records(name) for name in document.layers}
    return replace(document, layer_kinds=kinds).with_layers(records)


def join_repeats(readings: list[Findings], layer_named: bool) -> None:
    """Records with one id and text become one document, which has all that they say."""
    _keep_strangers_apart(readings)
    if not layer_named:
        _name_layers_by_file(readings)
    first: dict[str, tuple[list[FoundDocument], int]] = {}
    for findings in readings:
        entries, findings.entries, repeats = findings.entries, [], []
        for entry in entries:
            home, place = first.setdefault(
                entry.document.id, (findings.entries, len(findings.entries))
            )
            if place == len(home) or home[place].document.text != entry.document.text:
                findings.entries.append(entry)
                continue
            kept, document = home[place].document, entry.document
            differs = findings.keep_differing(kept.meta, document.meta, entry.line)
            if any(
                kept.records(n) != document.records(n) for n in document.layers if n in kept.layers
            ):
                # The store keeps both answers, and reports those that conflict.
                findings.entries.append(entry._replace(document=replace(document, meta=kept.meta)))
            elif document.layers.keys() - kept.layers.keys():
                home[place] = home[place]._replace(document=_with_layers_of(kept, document))
            elif not differs:
                repeats.append(entry.line)
        if repeats:
            findings.note(f"repeats of a record above, imported once: {count_and_lines(repeats)}")


def _with_layers_of(document: Document, other: Document) -> Document:
    return replace(
        document,
        layers=document.layers | other.layers,
        layer_kinds=document.layer_kinds | other.layer_kinds,
        layer_labels=document.layer_labels | other.layer_labels,
    )


def _keep_strangers_apart(readings: list[Findings]) -> None:
    """Equal rows without ids in two files are one text only if most of a file's rows are."""
    seen: set[str] = set()
    texts: set[str] = set()
    for findings in readings if len(readings) > 1 else ():
        ids = {entry.document.id for entry in findings.entries}
        own = {document.text for document in findings.documents}
        if 2 * len(ids & seen) <= len(ids) or by_chance(own, texts):
            for place, entry in enumerate(findings.entries):
                if entry.document.id in seen and not entry.id_given:
                    ids.add(id := unused_id(entry.document.id, seen, ids))
                    document = replace(entry.document, id=id)
                    findings.entries[place] = entry._replace(document=document)
        seen |= ids
        texts |= own


def commonplace(texts: Iterable[str]) -> bool:
    """Whether they are so few and short that other people may have written them too."""
    return sum(map(len, texts)) < _TELLING_LENGTH


def by_chance(own: set[str], earlier: set[str]) -> bool:
    """Each file has texts that the other lacks, and what they share is a "Love it!" or two."""
    shared = own & earlier
    if shared in (own, earlier) or not commonplace(shared):
        return False
    return len("".join(shared)) < 1.5 * len("".join(own - shared))


def unused_id(content_id: str, *taken: set[str]) -> str:
    base, number = content_id.partition("-")[0], 2
    while any(f"{base}-{number}" in ids for ids in taken):
        number += 1
    return f"{base}-{number}"


def _name_layers_by_file(readings: list[Findings]) -> None:
    """Files that label the same texts and name no annotator are one annotator each."""
    labelled = [
        {(d.id, d.text) for d in findings.documents if DEFAULT_LAYER in d.layers}
        for findings in readings
        if len(readings) > 1
    ]
    counts = Counter(each for texts in labelled for each in texts)
    sharing = [
        f for f, texts in zip(readings, labelled, strict=False) if any(counts[t] > 1 for t in texts)
    ]
    stems = Counter(findings.path.stem for findings in sharing)
    for findings in sharing:
        name = findings.path.stem if stems[findings.path.stem] == 1 else findings.path.parent.name
        if name and _renamed(findings, DEFAULT_LAYER, storable(name)):
            findings.note(f"other files label the same texts, so its layer is called “{name}”")

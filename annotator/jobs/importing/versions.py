"""Importing again: which of a file's texts the project has, and what the file changes in them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any, NamedTuple

from msgspec.structs import replace

from annotator.base.files import digest, random_id
from annotator.formats.accounting import by_chance, commonplace, unused_id
from annotator.formats.assembling import carried, shifted
from annotator.formats.base import Findings, FoundDocument
from annotator.languages.dates import DATE_ORDERS, iso_dates
from annotator.model.document import Document, storable
from annotator.store.project import Project
from annotator.store.setting_tables import CORRECTIONS, Correction, SettingTable
from annotator.store.xml.records import Change

IMPORTS = SettingTable("import", list[str])
"""The ids of the documents of each imported file or folder."""

LANGUAGE = "(language)"
"""The key of a change to a document's language."""

CONTENT_ID = re.compile(r"[0-9a-f]{14}(-\d+)?")
_WHOLE = re.compile(r"^0*(\d+)(?:\.0)?$")
_LINE_END = re.compile("\r\n?")
_NO_CHANCE = 10
"""So many different texts of one import are not in another file by chance."""


class MetaChange(NamedTuple):
    """A value that the file gives otherwise than the project has it."""

    document: str
    key: str
    old: Any
    new: Any

    def __str__(self) -> str:
        return f"{self.document}, {self.key}: “{str(self.old)[:60]}” → “{str(self.new)[:60]}”"


class Earlier:
    """The project's documents, by the imports that brought them."""

    def __init__(self, project: Project) -> None:
        self.documents = project.stored.documents(project.stored.document_ids())
        imports = [
            set(ids) & self.documents.keys() for ids in project.settings.get(IMPORTS).values()
        ]
        # What came by a package, or before imports were recorded, counts as one import.
        self.imports = [*imports, self.documents.keys() - set().union(*imports)]
        self._by_text: dict[str, list[Document]] = defaultdict(list)
        for document in self.documents.values():
            self._by_text[document.text].append(document)
        self._by_lines = {_LINE_END.sub("\n", text): text for text in self._by_text}
        self._by_number = {_WHOLE.sub(r"\1", id): each for id, each in self.documents.items()}
        self._imports_of: dict[str, list[int]] = defaultdict(list)
        for number, ids in enumerate(self.imports):
            for id in ids:
                self._imports_of[id].append(number)

    def identified(self, readings: Sequence[Findings]) -> list[list[FoundDocument]]:
        """Each file's entries, under the ids that their texts have here, or under free ones."""
        if not self.documents:
            return [findings.entries for findings in readings]
        readings = [self._as_stored(findings) for findings in readings]
        versions = [self._version_of(findings) for findings in readings]
        ids: dict[str, str] = {}
        for findings, version in zip(readings, versions, strict=True):
            if not (findings.lossless or findings.excerpts) and self._renumbered(findings, version):
                findings.entries = [*map(_without_id, findings.entries)]
            for entry in findings.entries:
                id = entry.document.id
                if id in (self.documents if entry.id_given else version):
                    ids[id] = id
        claimed = set(ids)
        # Of equal texts, those with the same metadata are paired first.
        for exact in (True, False):
            for findings, version in zip(readings, versions, strict=True):
                for entry in (e for e in findings.entries if version and e.document.id not in ids):
                    if twin := self._twin(entry, findings, version, claimed, exact):
                        ids[entry.document.id] = twin
                        claimed.add(twin)
        taken = {*self.documents, *(e.document.id for f in readings for e in f.entries)}
        for entry in (entry for findings in readings for entry in findings.entries):
            if (id := entry.document.id) in self.documents and id not in ids:
                ids[id] = unused_id(id, taken)
                taken.add(ids[id])
        return [[_under(entry, ids) for entry in findings.entries] for findings in readings]

    def _as_stored(self, findings: Findings) -> Findings:
        """Saving a file with another program changes its line ends, and ids: 001, 1, 1.0."""
        result = copy(findings)
        result.entries = [*findings.entries]
        for place, entry in enumerate(findings.entries):
            new = entry.document
            if new.text not in self._by_text and (
                text := self._by_lines.get(_LINE_END.sub("\n", new.text))
            ):
                new = _with_text(new, text)
            old = self.documents.get(new.id) or self._by_number.get(_WHOLE.sub(r"\1", new.id))
            if old and (old.text == new.text or (findings.excerpts and _is_excerpt(new, old))):
                new = replace(new, id=old.id)
            elif old:  # It may have been imported as new before.
                twins = (each.id for each in self._by_text.get(new.text, ()))
                new = replace(
                    new, id=next((i for i in twins if i.startswith(f"{new.id}~")), new.id)
                )
            result.entries[place] = entry._replace(document=new)
        return result

    def _renumbered(self, findings: Findings, version: set[str]) -> bool:
        """Whether one of the version's texts now has the id of another, as rows' numbers do."""
        texts = {new.id: new.text for new in findings.documents}
        return any(
            old.id in version and texts.get(old.id) != text
            for id, text in texts.items()
            if id in version and self.documents[id].text != text
            for old in self._by_text.get(text, ())
        )

    def _version_of(self, findings: Findings) -> set[str]:
        """The documents of the import that this file corrects or extends; none if there is none."""
        texts = Counter(document.text for document in findings.documents)
        shared: dict[int, set[str]] = defaultdict(set)
        for text in texts.keys() & self._by_text.keys():
            for number in {n for each in self._by_text[text] for n in self._imports_of[each.id]}:
                shared[number].add(text)
        own = {document.id for document in findings.documents}

        def closeness(number: int) -> tuple[int, int, int]:
            ids = self.imports[number]
            return len(shared[number]), len(own & ids), -abs(len(ids) - len(own))

        if not shared:
            return set()
        best = max(shared, key=closeness)
        ids, common = self.imports[best], shared[best]
        most = 2 * sum(texts[text] for text in common) > texts.total()
        grown = len(common) >= _NO_CHANCE and 2 * len(common) > len(ids)
        if most and commonplace(common):  # No sign of a version, unless nothing speaks against it.
            olds = [self.documents[id] for id in ids]
            most = not by_chance({*texts}, {old.text for old in olds}) and any(
                old.id in ids and _agrees(new, old)
                for new in findings.documents
                for old in self._by_text.get(new.text, ())
            )
        return ids if most or grown else set()

    def _twin(
        self,
        entry: FoundDocument,
        findings: Findings,
        among: set[str],
        claimed: set[str],
        exact: bool,
    ) -> str | None:
        """Two ids that were both given name two documents, whatever their texts."""
        new = entry.document
        if entry.id_given and findings.lossless:
            return None
        free = (
            old
            for old in self._by_text.get(new.text, ())
            if old.id in among and old.id not in claimed
            if not entry.id_given or CONTENT_ID.fullmatch(old.id)
        )
        if exact:
            return next((old.id for old in free if _agrees(new, old)), None)
        best = max(
            free,
            key=lambda old: sum(old.meta.get(k) == v for k, v in new.meta.items()),
            default=None,
        )
        return best.id if best else None


def _without_id(entry: FoundDocument) -> FoundDocument:
    own = entry.document
    id = digest(f"{own.id} {storable(own.text)}", 7)
    return entry._replace(
        document=replace(own, id=id, meta=own.meta | {"id": own.id}), id_given=False
    )


def _is_excerpt(new: Document, old: Document) -> bool:
    return all(new.at(span) in old.text for span in new.sentences or [(0, len(new.text))])


def _with_text(document: Document, text: str) -> Document:
    moved = carried(document.text, (0, len(document.text)), text, (0, len(text)))
    layers = {n: tuple(shifted(j, moved) for j in layer) for n, layer in document.layers.items()}
    sentences = tuple(map(moved, document.sentences))
    return replace(document, text=text, sentences=sentences, layers=layers)


def _agrees(new: Document, old: Document) -> bool:
    return all(_same(old.meta[key], value) for key, value in new.meta.items() if key in old.meta)


def _same(old: object, new: object) -> bool:
    """A number that went through a CSV file is the same, and so is a topic by its title."""
    if isinstance(old, dict) and isinstance(new, str):
        return new in old.values()
    if old == new:
        return True
    one, other = (_LINE_END.sub("\n", storable(str(each))).strip() for each in (old, new))
    return one in (other, f"{other}.0") or other == f"{one}.0"


def _same_date(old: object, new: object) -> bool:
    """A spreadsheet writes an exported date in the way of its country."""
    readings = (iso_dates([str(new)], order)[0] for order in DATE_ORDERS)
    return _same(old, new) or str(old) in readings


def _under(entry: FoundDocument, ids: dict[str, str]) -> FoundDocument:
    document = entry.document
    if (id := ids.get(document.id, document.id)) == document.id:
        return entry
    given = {"id": document.id} if entry.id_given else {}
    return entry._replace(document=replace(document, id=id, meta=document.meta | given))


def meta_changes(
    project: Project, stored: dict[str, Document], entries: Sequence[FoundDocument]
) -> Iterator[MetaChange]:
    """`old` is None for what is new. A value as it was first imported undoes no correction."""
    corrections = project.settings.get(CORRECTIONS)
    for entry in {entry.document.id: entry for entry in entries}.values():
        new = entry.document
        if (first := stored.get(new.id)) is None or first.text != new.text:
            continue
        now = corrections[new.id].applied_to(first) if new.id in corrections else first
        for key, value in new.meta.items():
            known = (
                each.meta[storable(key)] for each in (first, now) if storable(key) in each.meta
            )
            same = _same_date if key == "date" else _same
            if value is not None and not any(same(old, value) for old in known):
                yield MetaChange(new.id, storable(key), now.meta.get(storable(key)), value)
        if entry.language_given and new.language not in (first.language, now.language):
            yield MetaChange(new.id, LANGUAGE, now.language, new.language)


def corrected(project: Project, changes: Sequence[MetaChange]) -> dict[str, Correction]:
    before, after = project.settings.get(CORRECTIONS), dict[str, Correction]()
    for id, key, _, new in changes:
        known = after.get(id) or before.get(id, Correction())
        own = {"language": new} if key == LANGUAGE else {"meta": known.meta | {key: new}}
        after[id] = replace(known, **own)
    return after


def draft_imports(project: Project, earlier: Earlier, imports: Sequence[set[str]]) -> list[Change]:
    """Only those that bring a document, so that importing the same again changes nothing."""
    new = [ids for ids in imports if not ids <= earlier.documents.keys()]
    return project.settings.draft(IMPORTS, {random_id(): sorted(ids) for ids in new})

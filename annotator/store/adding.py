"""Bringing documents and records into a project without doubling or overwriting anything."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.base.files import digest, random_id
from annotator.base.progress import Progress, silent, tracked
from annotator.model.document import (
    Document,
    Extra,
    Judgement,
    LayerKind,
    Opinion,
    overlap,
    storable,
    text_key,
)
from annotator.model.scheme import Scheme
from annotator.model.validation import document_faults
from annotator.store.history import heads
from annotator.store.lessons import draft_lessons, lessons_of
from annotator.store.project import Project
from annotator.store.xml.records import Change, Contents, Sheet, Version


@dataclass
class Added:
    documents: int = 0
    known_documents: int = 0
    judgements: int = 0
    conflicts: int = 0
    """Judgements that differ from what their layer already says. Both are kept."""
    settings: int = 0


class IdTaken(UserError):
    """A document's id is in use for another text."""


def add_documents(
    project: Project,
    documents: Sequence[Document],
    scheme: Scheme | None = None,
    as_new: bool = False,
    progress: Progress = silent,
    changes: Sequence[Change] = (),
) -> Added:
    """Add documents, their layers, the labels that `scheme` adds and `changes`: all or nothing.

    With `as_new`, a document whose id is in use for another text gets an id of its own.
    """
    project.require_whole()
    scheme = scheme or project.scheme
    added = Added()
    contents = Contents(changes=[*project.draft_scheme(scheme), *changes])
    ids = [d.id for d in documents] + [_own_id(d) for d in documents if as_new]
    texts = project.stored.documents(ids)
    stored = project.stored.sheets(list(texts))
    known = {(sheet.layer, sheet.document): sheet.versions for sheet in stored}
    kinds = project.stored.layers()
    prefix, lens, present_ids = random_id(4), project.lens(), set(texts)
    version_ids = (f"{prefix}{number:x}" for number in count())
    for document in tracked(documents, progress):
        document = _admitted(document, texts, scheme, as_new)
        if document.id in present_ids:
            present_ids.remove(document.id)
            added.known_documents += 1
        elif document.id not in texts:
            texts[document.id] = document.only(())
            contents.documents.append(texts[document.id])
        for name in document.layers:
            require_kind(kinds, name, document.kind(name))
            present = known.get((name, document.id), ())
            records = document.records(name)
            if records == tuple(version.judgement for version in present):
                continue
            if present:  # An export shows the work as it reads after bulk changes.
                shown = {lens.judgement(name, version) for version in present}
                records = tuple(judgement for judgement in records if judgement not in shown)
            versions = _new_versions(records, present, version_ids, added)
            if versions:
                known[name, document.id] = present + versions
                contents.sheets.append(Sheet(name, document.kind(name), document.id, versions))
    added.settings = len(contents.changes)
    contents.changes += _lessons(project, contents.sheets, texts, stored)
    project.write_records(contents, progress)
    added.documents = len(contents.documents)
    added.judgements = sum(len(sheet.versions) for sheet in contents.sheets)
    return added


def _lessons(
    project: Project, new: Sequence[Sheet], texts: Mapping[str, Document], stored: Sequence[Sheet]
) -> Iterator[Change]:
    """Imported predictions may have learned any answer that was given in this project before."""
    given: dict[str, set[str]] = {}
    for sheet in stored:
        if sheet.kind != "machine" and any(version.time for version in sheet.versions):
            given.setdefault(text_key(texts[sheet.document]), set()).add(sheet.layer)
    for layer in {sheet.layer for sheet in new if sheet.kind == "machine"}:
        if lessons_of(project, layer) is not None:
            yield from draft_lessons(project, layer, given, imported=True)


def _admitted(
    document: Document, texts: dict[str, Document], scheme: Scheme, as_new: bool
) -> Document:
    document = replace(
        document,
        text=storable(document.text),
        meta={storable(key): value for key, value in document.meta.items()},
    )
    if fault := next(document_faults(document, scheme), None):
        raise UserError(f"Document “{document.id[:80]}”: {fault}.")
    if as_new and texts.get(document.id, document).text != document.text:
        document = replace(document, id=_own_id(document))
    if texts.get(document.id, document).text != document.text:
        raise IdTaken(f"The id “{document.id}” is already in use for another text.")
    return document


def _own_id(document: Document) -> str:
    return f"{document.id}~{digest(storable(document.text), 3)}"


def require_kind(kinds: dict[str, LayerKind], layer: str, kind: LayerKind) -> None:
    """A layer that is new to `kinds` is added to them."""
    if kinds.setdefault(layer, kind) != kind:
        raise UserError(f"The layer “{layer}” is of the kind “{kinds[layer]}” here, not “{kind}”.")


def _new_versions(
    layer: Sequence[Judgement], present: Sequence[Version], ids: Iterator[str], added: Added
) -> tuple[Version, ...]:
    cleaned = map(_storable, layer)
    if not present:
        return tuple(map(Version, cleaned, ids))
    seen = {version.judgement for version in present}
    spans = [version.judgement.sentence for version in heads(present)]
    versions = []
    for judgement in cleaned:
        if judgement not in seen:
            clash = any(overlap(judgement.sentence, span) for span in spans)
            added.conflicts += clash
            # Of two rivals the earlier is shown, so the work that was here stays in view.
            versions.append(
                Version(judgement, next(ids), time=int(time.time()) + 1 if clash else 0)
            )
    return tuple(versions)


def _storable(judgement: Judgement) -> Judgement:
    for each in judgement.opinions or ():
        if each.extra or not (each.feature + each.expression_text + each.holder).isprintable():
            opinions = tuple(map(_storable_opinion, judgement.opinions or ()))
            judgement = replace(judgement, opinions=opinions)
            break
    if judgement.holders:
        holders = tuple(replace(h, name=storable(h.name)) for h in judgement.holders)
        judgement = replace(judgement, holders=holders)
    if judgement.note or judgement.extra or judgement.basis:
        note, basis = storable(judgement.note), storable(judgement.basis)
        judgement = replace(
            judgement, note=note, basis=basis, extra=_storable_values(judgement.extra)
        )
    return judgement


def _storable_opinion(opinion: Opinion) -> Opinion:
    return replace(
        opinion,
        feature=storable(opinion.feature),
        expression_text=opinion.expression_text and storable(opinion.expression_text),
        holder=opinion.holder and storable(opinion.holder),
        extra=_storable_values(opinion.extra),
    )


def _storable_values(extra: Extra) -> Extra:
    return extra and tuple((k, storable(v) if isinstance(v, str) else v) for k, v in extra)

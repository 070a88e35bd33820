"""From files to complete, checked documents, whatever their format."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from annotator.base import limits
from annotator.base.errors import FileError, UserError
from annotator.base.progress import Progress, silent, tracked
from annotator.formats.accounting import account_for, count_and_lines, join_repeats, with_names
from annotator.formats.assembling import fill_sentences
from annotator.formats.base import (
    DEFAULT_LAYER,
    PREDICTIONS,
    Findings,
    FoundDocument,
    Options,
    Source,
)
from annotator.formats.decoding import describes_folder, true_suffix, visible_files
from annotator.formats.fitting import (
    Use,
    allow_used,
    disputed_fields,
    fitting_scheme,
    use_of,
    widest,
)
from annotator.formats.json_records import TOO_DEEP, too_deep
from annotator.formats.registry import format_to_read, readable_extensions
from annotator.formats.unpacking import ARCHIVES, Unpacked
from annotator.languages.names import language_tag
from annotator.languages.profiles import UNDETERMINED
from annotator.model.scheme import Scheme
from annotator.store.xml.schemes import builtin_scheme

NO_TEXT = "there is no text to import in it"


class _Reading(NamedTuple):
    source: Source
    findings: Findings
    use: Use


def load(
    paths: Sequence[Path], scheme: Scheme | None, options: Options, progress: Progress = silent
) -> tuple[list[Findings], Scheme]:
    """Read files and folders, and give every document its language and sentences.

    With no scheme they are read under the one that they carry, or else the one that fits them.
    """
    if options.language:
        if not (tag := language_tag(options.language)):
            advice = "Give a name such as French, or a tag such as fr or zh-Hant."
            raise UserError(f"“{options.language}” is no language. {advice}")
        options = replace(options, language=tag)
    with Unpacked() as unpacked:
        first = scheme or builtin_scheme("reviews")
        sources = [Source(path, first, options, progress, companions=paths) for path in paths]
        read = _with_text(sources, unpacked)
        scheme = scheme or _chosen(read)
        if scheme != first:
            read = [_again(each, scheme, unpacked) for each in read]
        if disputed := disputed_fields((each.findings for each in read), scheme):
            wider = msgspec.structs.replace(scheme, fields=(*scheme.fields, *disputed))
            read = [_again(each, wider, unpacked) for each in read]
            for field in disputed:
                read[0].findings.allow("field", field)
        readings = [findings for _, findings, _ in read]
        for _, findings, use in read:
            allow_used(findings, use, scheme)
            findings.rename_files(unpacked.shown)
    fill_sentences(readings, options.language, progress)
    for findings in readings:
        for entry in findings.entries:
            _require_workable(entry)
        unknown = [each.line for each in findings.entries if each.document.language == UNDETERMINED]
        if unknown and options.language != UNDETERMINED:
            findings.note(f"texts whose language is undetermined (und): {count_and_lines(unknown)}")
    join_repeats(readings, layer_named=bool(options.layer))
    for findings in readings if options.machine else ():
        findings.entries = [_predicted(entry, options) for entry in findings.entries]
    return readings, scheme


def _predicted(entry: FoundDocument, options: Options) -> FoundDocument:
    document = with_names(entry.document, {} if options.layer else {DEFAULT_LAYER: PREDICTIONS})
    document.layer_kinds.update(dict.fromkeys(document.layers, "machine"))
    return entry._replace(document=document)


def _chosen(read: list[_Reading]) -> Scheme:
    names = (findings.fitting_scheme or fitting_scheme(findings, use) for _, findings, use in read)
    carried = (each.findings.scheme for each in read)
    return next(filter(None, carried), None) or builtin_scheme(widest(names))


def _again(reading: _Reading, scheme: Scheme, unpacked: Unpacked) -> _Reading:
    if (
        reading.findings.scheme
        or not reading.source.depends_on_scheme
        or not reading.findings.format
    ):
        return reading
    return _readings(reading.source.under(scheme), unpacked)[0]


def _with_text(sources: list[Source], unpacked: Unpacked) -> list[_Reading]:
    """An empty file among others, such as a part of a split, is only reported."""
    readings, empty = list[_Reading](), list[Path]()
    for source in sources:
        own = _readings(source, unpacked)
        # A project without labels exports a table without rows.
        if not any(found.entries or found.topics or found.excerpts for _, found, _ in own):
            empty.append(source.path)
            own.append(_Reading(source, findings := Findings(source.path), use_of(findings)))
            findings.note(NO_TEXT)
        readings += own
    if empty and len(empty) == len(sources):
        raise FileError(empty[0], NO_TEXT)
    return readings


def _readings(source: Source, unpacked: Unpacked) -> list[_Reading]:
    source.suffix = "/" if source.path.is_dir() else true_suffix(source.path, readable_extensions())
    if source.suffix in ARCHIVES:
        inner = unpacked.unpack(source.path, source.suffix, source.progress)
        return _readings(source.at(inner, source.folder and inner.parent, ()), unpacked)
    format = format_to_read(source)
    if format is None:
        return _folder_readings(source, unpacked)
    assert format.read
    findings = format.read(source)
    findings.format = format.title
    findings.lossless = bool(format.write) and format.holds is None
    account_for(source, findings, findings.lossless)
    return [_Reading(source, findings, use_of(findings))]


def _folder_readings(folder: Source, unpacked: Unpacked) -> list[_Reading]:
    readings, extensions, files = [], set(readable_extensions()), visible_files(folder.path)
    for path in tracked(files, folder.progress):
        source = folder.at(path, folder.path, files)
        # As in `test.xml.gold`, the extension that tells may not be the last.
        readable = extensions & {*map(str.lower, path.suffixes[-2:])}
        if readable and not describes_folder(path):
            readings += _readings(source, unpacked)
            continue
        readings.append(_Reading(source, findings := Findings(path), use_of(findings)))
        if readable:
            findings.note("left out, since it describes the other files")
        else:
            findings.note("left out, since its extension is not one that can be imported")
    return readings


def _require_workable(entry: FoundDocument) -> None:
    document, file, line = entry.document, entry.file, entry.line
    if too_deep(document.meta):
        raise FileError(file, TOO_DEEP, line)
    if len(str(document.meta)) > limits.DOCUMENT_CHARACTERS:
        cause = f"the metadata is over the limit of {limits.DOCUMENT_CHARACTERS:,} characters"
        raise FileError(file, cause, line)
    for layer in document.layers.values():
        for judgement in layer:
            start, end = judgement.sentence
            if end - start > limits.SENTENCE_CHARACTERS and end <= len(document.text):
                limit = f"{limits.SENTENCE_CHARACTERS:,}"
                cause = f"a labelled sentence is longer than the limit of {limit} characters"
                raise FileError(file, cause, line)
            if len(judgement.opinions or judgement.holders or ()) > limits.SENTENCE_OPINIONS:
                cause = f"a sentence has more than the limit of {limits.SENTENCE_OPINIONS} opinions"
                raise FileError(file, cause, line)

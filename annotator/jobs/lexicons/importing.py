"""Bringing word lists into a project, and taking them out again."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from annotator.base import limits
from annotator.base.errors import FileError, UserError
from annotator.base.progress import Progress, silent, tracked
from annotator.formats.decoding import decoded, true_suffix
from annotator.formats.json_records import JSON_EXTENSIONS
from annotator.formats.tables.spreadsheets import WORKBOOKS, read_workbook, split_rows
from annotator.jobs.lexicons.editing import (
    WORD_LISTS,
    chosen_kind,
    chosen_language,
    project_languages,
)
from annotator.jobs.lexicons.sheets import json_sheet, table_sheet, without_comments, xml_sheet
from annotator.languages.terms import term_key, terms
from annotator.lexicon.cleaning import cleaned, likely_language
from annotator.lexicon.columns import ListFindings, Row
from annotator.lexicon.entries import MARKED, WORD_CHARACTERS, Entry
from annotator.lexicon.plain import read_plain
from annotator.lexicon.published import read_published
from annotator.lexicon.tables import ListOptions, read_table
from annotator.lexicon.vocabulary import kind_in
from annotator.model.document import storable
from annotator.reports.model import Translate, untranslated
from annotator.store.outputs import note_imported
from annotator.store.project import Project

LIST_BYTES = 20_000_000
LIST_LINES = 300_000
_PACKED = (".zip", ".gz", ".parquet", ".docx")
_TEXT = (".txt", ".csv", ".tsv", ".xml", *JSON_EXTENSIONS)


class ImportedList(NamedTuple):
    name: str
    path: Path
    entries: list[Entry]
    duplicates: int
    own: int
    """Words that were marked in this very project. They stay out, being training data."""
    replaced: bool
    findings: ListFindings

    @property
    def languages(self) -> list[str]:
        return sorted({entry.language for entry in self.entries})

    @property
    def kinds(self) -> Counter[str]:
        return Counter(entry.kind for entry in self.entries)

    @property
    def left_out(self) -> list[str]:
        """Titles, totals and sheets of notes, which were taken not to be words."""
        return self.findings.left_out

    def remarks(self, translate: Translate = untranslated) -> list[str]:
        """How the file was read, and all that it holds and the list does not."""
        skipped = self.findings.skipped
        labels = ", ".join(f"{label} ({count})" for label, count in skipped.items() if label)
        said = {
            translate("This replaces the earlier list of that name."): self.replaced,
            translate("Read in the encoding {}."): self.findings.encoding,
            translate("Duplicates merged: {}."): self.duplicates,
            translate("Left out, since they come from this project's annotations: {}."): self.own,
            translate("Left out as titles, totals or notes: {}."): "; ".join(self.left_out),
            translate("Left out for having no polarity: {}."): skipped[""],
            translate("Left out by their label: {}."): labels,
            translate("Columns not read: {}."): ", ".join(dict.fromkeys(self.findings.unread)),
        }
        return [text.format(value) for text, value in said.items() if value]


def import_lexicons(
    project: Project,
    files: Sequence[str | PathLike[str]],
    kind: str | None = None,
    language: str | None = None,
    encoding: str | None = None,
    progress: Progress = silent,
    columns: Mapping[str, str] | None = None,
    labels: Mapping[str, str] | None = None,
    neutral: float | None = None,
) -> list[ImportedList]:
    """All files or none. `kind` and `language` are for the words whose file does not say.

    `columns` gives a role, such as `word`, the title or number of its column. `labels` gives a
    label or code its kind. `neutral` is the middle of a rating scale.
    """
    options = ListOptions(
        kind or "", language or "", encoding, columns or {}, labels or {}, neutral
    )
    store_lists(project, lists := read_lists(project, files, options, [], progress))
    return lists


def read_lists(
    project: Project,
    files: Sequence[str | PathLike[str]],
    options: ListOptions,
    found: list[ListFindings],
    progress: Progress = silent,
) -> list[ImportedList]:
    """What an import would give. `found` gains each file's findings, also those of one at fault."""
    options = replace(
        options,
        kind=options.kind and chosen_kind(options.kind),
        language=options.language and chosen_language(options.language),
        labels={label: kind and chosen_kind(kind) for label, kind in options.labels.items()},
    )
    expected = () if options.language else project_languages(project)
    known = {n: {row[1] for row in rows} for n, rows in project.settings.get(WORD_LISTS).items()}
    results = []
    for path in tracked([Path(file) for file in files], progress):
        found.append(findings := ListFindings())
        read = read_word_list(path, options, project.header.id, findings)
        foreign = [entry for entry in read if entry.source != MARKED]
        entries = cleaned(_with_language(foreign, path, options.language, expected))
        name = _list_name(storable(path.name), words := {entry.word for entry in entries}, known)
        counts = len(foreign) - len(entries), len(read) - len(foreign)
        results.append(ImportedList(name, path, entries, *counts, name in known, findings))
        known[name] = words
    return results


def store_lists(project: Project, lists: Sequence[ImportedList]) -> None:
    known = project.settings.get(WORD_LISTS)
    stored = {
        each.name: tuple((e.language, e.word, e.kind, e.strength, e.feature) for e in each.entries)
        for each in lists
        if each.entries
    }
    changed = {name: rows for name, rows in stored.items() if known.get(name) != rows}
    project.settings.set(WORD_LISTS, changed)
    note_imported(project, [each.path for each in lists if not each.own], bool(changed))


def _list_name(file: str, words: set[str], lists: Mapping[str, set[str]]) -> str:
    """A list replaces an earlier one with the same file name and mostly the same words."""
    names = [file, *(f"{file} ({number})" for number in range(2, len(lists) + 2))]
    for name in names:
        earlier = lists.get(name, set())
        if 2 * len(earlier & words) > min(len(earlier), len(words)):
            return name
    return next(name for name in names if name not in lists)


def read_word_list(
    path: Path, options: ListOptions, project: str, findings: ListFindings
) -> list[Entry]:
    """The entries as the file has them, not yet cleaned and perhaps with no language."""
    limits.check_file_size(path, LIST_BYTES)
    options = replace(options, kind=options.kind or kind_in(path.stem))

    def published(lines: Iterable[tuple[int, str]], file: str) -> list[Entry] | None:
        return None if options.columns else read_published(lines, file, findings)

    def read_rows(rows: Sequence[Row], file: str, options: ListOptions) -> list[Entry]:
        # A published lexicon may have been through a spreadsheet.
        if entries := published(((line, "\t".join(cells)) for line, cells in rows), file):
            return entries
        rows = [row for row in rows if len(row[1]) > 1 or not row[1][0].startswith("#")]
        if sheet := table_sheet(rows, options, findings.left_out):
            return read_table(*sheet, file, options, project, findings)
        return list(read_plain(rows, file, options.kind, findings))

    if (suffix := true_suffix(path, [*WORKBOOKS, *_TEXT])) in _PACKED:
        raise FileError(path, "a word list is text or a workbook; unpack this, or save it as one")
    if suffix in WORKBOOKS:
        sheets = [sheet for sheet in read_workbook(path, suffix) if sheet.rows]
        _check_length(path, sum(len(sheet.rows) for sheet in sheets))
        entries = []
        for name, rows in sheets:
            if len(sheets) > 1 and term_key(name) in terms("word_lists", "notes"):
                findings.left_out.append(name)
            else:
                own = replace(options, kind=kind_in(name) or options.kind)
                entries += read_rows(rows, f"{path}, sheet “{name}”", own)
    elif suffix == ".xml":
        sheet = xml_sheet(path.read_bytes(), path)
        entries = read_table(*sheet, str(path), options, project, findings)
    else:
        text, encoding = decoded(path, options.encoding)
        findings.encoding = "" if encoding.startswith(("utf-8", "ascii")) else encoding
        _check_length(path, max(text.count("\n"), text.count("\r")))
        if suffix in JSON_EXTENSIONS or re.match(r'\s*(\{\s*"|\[\s*[{["])', text):
            sheet = json_sheet(text, path, findings.left_out)
            entries = read_table(*sheet, str(path), options, project, findings)
        else:
            lines = without_comments(text)
            entries = published(enumerate(lines, 1), str(path)) or read_rows(
                split_rows("\n".join(lines), path), str(path), options
            )
    if not entries:
        raise FileError(path, "there are no words in this file")
    _check_length(path, len(entries))
    for entry in entries:
        if len(entry.word) > WORD_CHARACTERS:
            cause = f"“{entry.word[:40]}…” is longer than the limit of {WORD_CHARACTERS} characters"
            raise FileError(path, f"{cause}; is this a word list?")
    return entries


def imported_lists(project: Project) -> dict[str, int]:
    """The number of words in each list, by its name."""
    return {name: len(rows) for name, rows in project.settings.get(WORD_LISTS).items()}


def drop_lists(project: Project, names: Collection[str]) -> None:
    for name in names:
        if name not in project.settings.get(WORD_LISTS):
            raise UserError(f"The project has no imported list “{name}”.")
    project.settings.set(WORD_LISTS, dict.fromkeys(names))


def _check_length(path: Path, lines: int) -> None:
    if lines > LIST_LINES:
        raise FileError(path, f"the list is longer than the limit of {LIST_LINES:,} lines")


def _with_language(
    entries: list[Entry], path: Path, language: str, expected: Collection[str]
) -> list[Entry]:
    unknown = [entry.word for entry in entries if not entry.language]
    if unknown and not (language := language or likely_language(unknown, expected)):
        raise FileError(path, "the language of its words is not clear; choose one (--language)")
    return [entry if entry.language else replace(entry, language=language) for entry in entries]

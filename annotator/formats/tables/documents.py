"""Tables of texts, labels or news topics: CSV, TSV, workbooks, Parquet, JSON and JSON Lines."""

import re

from annotator.base.errors import FileError
from annotator.base.progress import tracked
from annotator.formats.assembling import fill_sentences
from annotator.formats.base import Findings, Format, Match, Source, quoted
from annotator.formats.json_records import JSON_EXTENSIONS, first_record
from annotator.formats.label_mapping import Labels
from annotator.formats.tables.by_hand import fill_down, joined_sheets
from annotator.formats.tables.columns import (
    SAMPLE,
    TOTALS,
    assign_roles,
    base_role,
    cell_text,
    is_tokens,
    names_class,
    roles_named,
)
from annotator.formats.tables.grids import Grid, read_grids, text_names
from annotator.formats.tables.grouping import rows_by_document
from annotator.formats.tables.headers import is_header
from annotator.formats.tables.label_columns import label_roles, spread
from annotator.formats.tables.labelled_rows import LabelledRows, label_columns
from annotator.formats.tables.metadata import Metadata
from annotator.formats.tables.own_tables import is_own, read_own
from annotator.formats.tables.spreadsheets import WORKBOOKS
from annotator.formats.tables.topics import read_topics
from annotator.formats.tables.wide import narrowed
from annotator.languages.names import language_tag
from annotator.languages.terms import term_key
from annotator.model.document import Document

_BETWEEN_TEXTS = "\n\n"
_LONGEST_CLASS = 40
_TIMESTAMP = re.compile(r"^.{0,20}\d\d:\d\d:\d\d.{0,12}$")


class ColumnsNeeded(FileError):
    """The user has to say which of `columns` holds the text."""

    columns: list[str]
    longest: str


def recognise(source: Source) -> Match:
    if source.suffix in (".txt", ".docx"):  # Excel gives a tab-separated file the name .txt.
        return Match.LIKELY if _is_table(source) else Match.NO
    if source.suffix in JSON_EXTENSIONS:
        first_record(source)
    return Match.SPECIFIC if source.options.columns else Match.GENERIC


def _is_table(source: Source) -> bool:
    """It has a header, or each line has a text beside short cells."""
    sample = source.text[:20_000]
    top = [line for line in sample.splitlines() if line.strip()]
    if sample != source.text:  # Its last line is cut off.
        top = top[:-1]
    if not top:
        return False
    by_comma, names = re.split("[\t,]", top[0]), text_names(source)
    named = sum(bool(roles_named(cell)) or names_class(cell) for cell in by_comma) > 1
    if (named and is_header(by_comma, names)) or is_header(re.split("[\t;]", top[0]), names):
        return True
    rows = [line.strip().split("\t") for line in top]
    short = all(min(map(len, row)) < _LONGEST_CLASS for row in rows)
    prose = any(" " in line.strip() or not line.isascii() for line in top)
    regular = len(rows) > 1 and len(rows[0]) > 1 and len(set(map(len, rows))) == 1
    return (regular and short and prose) or (named and "\t" in top[0])


def read(source: Source) -> Findings:
    findings, labels = Findings(source.path), Labels(source)
    grids = [grid for grid in read_grids(source) if (grid.rows and grid.names) or is_own(grid)]
    grids = [*map(spread, joined_sheets(grids, source.options.columns, labels, findings))]
    grids = [g if is_own(g) else narrowed(g, source.options.columns.values()) for g in grids]
    source.records = []
    refusals = [(grid, _read_grid(source, grid, findings, labels)) for grid in grids]
    if refusals and all(cause for _, cause in refusals):
        grid, cause = max(refusals, key=lambda pair: len(pair[0].rows))
        message = f"{cause}; the columns are {quoted(grid.names[:30])}"
        error = ColumnsNeeded(source.path, message)
        lengths = _lengths(grid)
        error.columns, error.longest = grid.names, grid.names[lengths.index(max(lengths))]
        raise error
    for grid, cause in refusals:
        if cause:
            findings.note(f"the sheet “{grid.sheet}” was left out: {cause}")
    return findings


def _lengths(grid: Grid) -> list[int]:
    columns = zip(*grid.rows[:SAMPLE], strict=True)
    return [sum(len(cell_text(cell)) for cell in cells) for cells in columns]


def _read_grid(source: Source, grid: Grid, findings: Findings, labels: Labels) -> str | None:
    """Add the rows to the findings, or say why they cannot be read."""
    chosen = source.options.columns
    if is_own(grid) and not chosen:
        source.records = [*source.records, *grid.lines]
        read_own(source, grid, findings)
        return None
    try:
        roles = assign_roles(grid.names, grid.rows, chosen, labels.scheme)
    except LookupError as error:
        return _no_column_message(error.args[0])
    if "text" not in {*roles, *chosen} and (prose := _only_prose(grid)) is not None:
        roles["text"] = prose
        findings.note(f"it names no columns, so the text was taken from column {prose + 1}")
    lines = [*grid.lines]
    if "text" in roles:
        roles |= label_roles(grid, roles, chosen, labels)
        _read_documents(source, grid, roles, findings, labels)
    elif not read_topics(source, grid, roles, findings):
        return _no_column_message(None)
    source.records = [*source.records, *lines]
    if not findings.columns:
        findings.columns, findings.roles = grid.names, grid.named(roles)
    for line, remark in grid.remarks:
        findings.note(remark, line)
    return None


def _no_column_message(name: str | None) -> str:
    return f"there is no column “{name}”" if name else "no column is known to hold the text"


def _only_prose(grid: Grid) -> int | None:
    """In a table without a header, the column with several times the words of all others."""
    if grid.names[0] != "column 1" or not all(name.startswith("column ") for name in grid.names):
        return None
    columns = zip(*grid.rows[:SAMPLE], strict=True)
    texts = [" ".join(_TIMESTAMP.sub("", cell_text(c)) for c in cells) for cells in columns]
    words = [
        len(re.findall(r"\s|[^\x00-\u2e7f]", text)) - len(grid.rows[:SAMPLE]) + 1 for text in texts
    ]
    return words.index(max(words)) if 4 * max(words) > 3 * sum(words) else None


def _read_documents(
    source: Source, grid: Grid, roles: dict[str, int], findings: Findings, labels: Labels
) -> None:
    _drop_totals(grid, findings)
    fill_down(grid, roles, findings)
    columns = [column for role, column in roles.items() if base_role(role) == "text"]
    if len(columns) > 1:
        names = ", ".join(f"“{grid.names[column]}”" for column in columns)
        findings.note(f"joined {names} into one text")
    texts = [
        _text(source, row, columns, line) for line, row in zip(grid.lines, grid.rows, strict=True)
    ]
    labelled = LabelledRows(source, grid, roles, findings, labels) if label_columns(roles) else None
    groups = rows_by_document(grid, texts, roles, labelled, findings)
    metadata, own = Metadata(source, grid, roles, findings), Findings(source.path)
    kept, before = list[list[int]](), len(findings.entries)
    for places in tracked(groups, source.progress):
        rows, line = [grid.rows[place] for place in places], grid.lines[places[0]]
        id, named = (
            max(cell_text(row[roles[role]]) for row in rows) if role in roles else ""
            for role in ("id", "language")
        )
        if (language := language_tag(named) if named else "") is None:
            findings.note(f"“{named[:40]}” is no language, so the language was detected", line)
        findings.add(Document(id, language or "", texts[places[0]], (), metadata.of(rows)), line)
        findings.joined += [grid.lines[place] for place in places[1:]]
        if len(findings.entries) > before + len(kept):
            kept.append(places)
    if labelled:
        findings.note(f"read as labels: {quoted(grid.named(labelled.roles).values())}")
        if raters := [grid.names[c] for role, c in roles.items() if base_role(role) == "rater"]:
            findings.note(f"each of these columns became a layer: {quoted(raters)}")
        labelled.expect(kept)
        own.entries = findings.entries[before:]
        fill_sentences([own], source.options.language, source.progress)
        findings.entries[before:] = [
            entry._replace(document=labelled.label(entry.document, places))
            for entry, places in zip(tracked(own.entries, source.progress), kept, strict=True)
        ]


def _drop_totals(grid: Grid, findings: Findings) -> None:
    first, *rest = map(cell_text, grid.rows[-1])
    numbers = any(rest) and re.fullmatch(r"[-\d., ]*", "".join(rest))
    if term_key(first) in TOTALS and numbers and len(grid.rows) > 2:
        grid.rows.pop()
        findings.note("left out, since it is a row of totals", grid.lines.pop())


def _text(source: Source, row: list[object], columns: list[int], line: int) -> str:
    if any(isinstance(row[c], dict | list) and not is_tokens(row[c]) for c in columns):
        raise FileError(source.path, "the text is a list or an object", line)
    return _BETWEEN_TEXTS.join(filter(None, (cell_text(row[column]) for column in columns)))


FORMATS = [
    Format(
        "table",
        "Table",
        (".csv", ".tsv", ".tab", ".txt", ".docx", ".parquet", *WORKBOOKS, *JSON_EXTENSIONS),
        recognise,
        read,
        aliases=("csv", "tsv", "xlsx", "xls", "ods", "parquet", "json"),
    )
]

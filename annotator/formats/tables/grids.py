"""Finding the table in a file: its column names and its rows."""

import re
from contextlib import suppress
from typing import NamedTuple

from annotator.base.errors import FileError
from annotator.formats.base import Source
from annotator.formats.json_records import JSON_EXTENSIONS, Record, json_records
from annotator.formats.label_mapping import polarity_named
from annotator.formats.tables.columns import chosen_for, names_class, roles_named
from annotator.formats.tables.headers import (
    LONGEST_NAME,
    TITLE_ROWS,
    Names,
    header_place,
    is_header,
    lone_header,
)
from annotator.formats.tables.parquet import parquet_records
from annotator.formats.tables.spreadsheets import (
    WORKBOOKS,
    Row,
    read_workbook,
    require_room,
    split_rows,
)
from annotator.languages.terms import term_key

_NO_SEPARATOR = "\uffff"
_CELL_BORDER = re.compile(r'[\t|]|[,;](?! )|"[,;]|[,;] "')
"""Unlike a comma in prose."""


class Grid(NamedTuple):
    sheet: str
    names: list[str]
    """All different, and none empty."""
    lines: list[int]
    rows: list[list[object]]
    """As long as `names`."""
    remarks: tuple[tuple[int, str], ...] = ()
    """For the report, by line."""
    origins: list[int] = []  # noqa: RUF012
    """Where one row of the file became several, the place of that row."""

    def named(self, roles: dict[str, int]) -> dict[str, str]:
        return {role: self.names[column] for role, column in roles.items()}


def read_grids(source: Source) -> list[Grid]:
    if source.suffix in JSON_EXTENSIONS:
        return [_json_grid(source)]
    if source.suffix == ".parquet":
        return [_record_grid(source, list(enumerate(parquet_records(source.path), 1)))]
    if source.suffix in WORKBOOKS:
        sheets = read_workbook(source.path, source.suffix)
        return [_grid(source, sheet.name, sheet.rows) for sheet in sheets if sheet.rows]
    rows = _separated_rows(source)
    return [_grid(source, "", rows)] if rows else []


def text_names(source: Source) -> Names:
    asked = chosen_for("text", source.options.columns)
    keys = {term_key(name) for name in asked if not name.isdecimal()}

    def names_text(cell: str) -> bool:
        usual = (
            len(cell) < LONGEST_NAME and "text" in roles_named(cell) and cell[-1:] not in ".!。！"
        )
        return usual or term_key(cell) in keys

    def known(cell: str) -> object:
        return roles_named(cell) or (names_class(cell) and len(cell.split()) < 3)

    return Names(names_text, known, polarity_named)


def _separated_rows(source: Source) -> list[Row]:
    """A list of one column is often saved without quotes, so that its commas are just text."""
    lines = [line for line in source.text[:20_000].splitlines() if line.strip()][:TITLE_ROWS]
    top, names = [re.split("[\t;,|]", line) for line in lines], text_names(source)
    # A lone "Reviews" may also be a title, with the names of the columns below it.
    prose = any(len(row) == 1 for row in top[1:]) and not any(map(_CELL_BORDER.search, lines))
    lone = prose or lone_header(top, names) is not None
    if lone and not any(is_header(row, names) for row in top):
        return split_rows(source.text, source.path, _NO_SEPARATOR)
    return split_rows(source.text, source.path)


def _grid(source: Source, sheet: str, rows: list[Row]) -> Grid:
    names = text_names(source)
    place = header_place([row.cells for row in rows], names)
    header = [] if place is None else rows[place].cells
    below = rows[0 if place is None else place + 1 :]
    # Qualtrics has two more rows of names: the questions, and their ids.
    more = below[:2] if below[1:] and below[1].cells[0].startswith('{"ImportId"') else []
    body = [row for row in below[len(more) :] if row.cells != header]
    if header and not sheet:
        for row in body:
            if any(row.cells[len(header) :]):
                cause = "the row has more cells than the header; is a separator in it unquoted?"
                raise FileError(source.path, cause, row.line)
    width = max([len(header), *(len(row.cells) for row in body)])
    require_room(source.path, width * len(body))
    above_message = "left out, since it stands above the names of the columns"
    remarks = [(row.line, above_message) for row in rows[: place or 0]]
    if place is not None and not any(names.known(cell) or names.main(cell) for cell in header):
        message = "taken for the names of the columns"
        remarks.append((rows[place].line, message))
    again_message = "left out, since it repeats the names of the columns"
    remarks += [(row.line, again_message) for row in below if row.cells == header]
    remarks += [(row.line, again_message) for row in more]
    quote_message = "a quoted cell holds lines that look like rows; is a quotation mark astray?"
    remarks += [(row.line, quote_message) for row in body if width > 2 and _holds_rows(row, width)]
    return Grid(
        sheet,
        _distinct(header + [""] * (width - len(header))),
        [row.line for row in body],
        [[*row.cells, *[""] * (width - len(row.cells))] for row in body],
        tuple(remarks),
    )


def _holds_rows(row: Row, width: int) -> bool:
    inner = [line for cell in row.cells if "\n" in cell for line in cell.split("\n")[1:-1]]
    cuts = (len(re.findall(r"[,;](?! )", line)) for line in inner)
    return bool(inner) and all(count == width - 1 for count in cuts)


def _distinct(header: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, given in enumerate(header, 1):
        name = given or f"column {number}"
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return list(names)


def _json_grid(source: Source) -> Grid:
    numbered = list(json_records(source))
    if len(numbered) == 1:
        line, only = numbered[0]
        numbered = [(line, record) for record in _unwrapped(only)]
    return _record_grid(source, numbered)


def _record_grid(source: Source, numbered: list[tuple[int, Record]]) -> Grid:
    names = list(dict.fromkeys(key for _, record in numbered for key in record))
    require_room(source.path, len(names) * len(numbered))
    rows: list[list[object]] = [
        [_cell(record.get(name)) for name in names] for _, record in numbered
    ]
    return Grid("", names, [line for line, _ in numbered], rows)


def _cell(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


def _unwrapped(record: Record) -> list[Record]:
    """The rows of `{"reviews": [...]}`, of rows by split or by id, or of pandas' layouts."""
    if any("text" in roles_named(key) and isinstance(v, str) for key, v in record.items()):
        return [record]
    if record and all(isinstance(column, dict) for column in record.values()):
        keys = dict.fromkeys(key for column in record.values() for key in column)
        if all(key.isdecimal() for key in keys):
            return [{name: column.get(key) for name, column in record.items()} for key in keys]
        if all(any("text" in roles_named(key) for key in row) for row in record.values()):
            return [{"id": id} | row for id, row in record.items()]
    if record.keys() == {"columns", "index", "data"}:
        with suppress(TypeError, ValueError):
            names = [str(name) for name in record["columns"]]
            return [dict(zip(names, row, strict=True)) for row in record["data"]]
    lists = [
        value
        for value in record.values()
        if isinstance(value, list) and value and all(isinstance(each, dict) for each in value)
    ]
    if len(lists) == len(record) > 1 and all(
        each[0].keys() == lists[0][0].keys() for each in lists
    ):
        return [{"split": name} | row for name, rows in record.items() for row in rows]
    if len(lists) != 1:
        return [record]
    shared = {key: value for key, value in record.items() if value is not lists[0]}
    return [
        {key: value for key, value in shared.items() if "id" not in roles_named(key)} | row
        for row in lists[0]
    ]

"""Finding the table in a file: its column names and its rows."""

import re
from typing import NamedTuple

from annotator.errors import FileError
from annotator.formats.base import Source
from annotator.formats.columns import column_key, roles_named
from annotator.formats.json_records import JSON_EXTENSIONS, Record, json_records
from annotator.formats.spreadsheets import CELLS, WORKBOOKS, Row, read_sheets, split_rows

_TITLE_ROWS = 30
_NO_SEPARATOR = "\uffff"
_LIKE_DATA = re.compile(r"[-\d.,/: ]+|.{60,}|.*[.!。！]", re.DOTALL)


class Grid(NamedTuple):
    sheet: str
    names: list[str]
    """All different, and none empty."""
    lines: list[int]
    rows: list[list[object]]
    """As long as `names`."""
    above: list[int] = []  # noqa: RUF012
    """The lines above the header."""


def read_grids(source: Source) -> list[Grid]:
    if source.suffix in JSON_EXTENSIONS:
        return [_json_grid(source)]
    if source.suffix in WORKBOOKS:
        sheets = read_sheets(source.path)
        return [_grid(source, sheet.name, sheet.rows) for sheet in sheets if sheet.rows]
    rows = _separated_rows(source)
    return [_grid(source, "", rows)] if rows else []


def header_strength(source: Source, cells: list[str]) -> int:
    """How many of the cells are names of columns."""
    asked = {column_key(name) for name in source.options.columns.values() if not name.isdecimal()}
    names = {cell for cell in cells if 0 < len(cell) < 100}
    return sum(bool(roles_named(name)) or column_key(name) in asked - {""} for name in names)


def _separated_rows(source: Source) -> list[Row]:
    """A list of one column is often saved without quotes, so that its commas are just text."""
    first, *others = source.text[:20_000].strip().splitlines() or [""]
    alone = not re.search("[\t;,|]", first) and header_strength(source, [first])
    # If it is a title instead, the names of the columns follow it.
    below = (re.split("[\t;,|]", line) for line in others[:_TITLE_ROWS])
    if alone and not any(_is_header(source, cells) for cells in below):
        return split_rows(source.text, source.path, _NO_SEPARATOR)
    return split_rows(source.text, source.path)


def _is_header(source: Source, cells: list[str]) -> bool:
    named = header_strength(source, cells)
    return len(cells) > 1 and named > 0 and (named > 1 or not any(map(_LIKE_DATA.fullmatch, cells)))


def _grid(source: Source, sheet: str, rows: list[Row]) -> Grid:
    place = _header_place(source, rows)
    header = [] if place is None else rows[place].cells
    start = 0 if place is None else place + 1
    body = [row for row in rows[start:] if row.cells != header]
    if header and not sheet:
        for row in body:
            if any(row.cells[len(header) :]):
                cause = "the row has more cells than the header; is a separator in it unquoted?"
                raise FileError(source.path, cause, row.line)
    width = max([len(header), *(len(row.cells) for row in body)])
    _require_room(source, width * len(body))
    return Grid(
        sheet,
        _distinct(header + [""] * (width - len(header))),
        [row.line for row in body],
        [[*row.cells, *[""] * (width - len(row.cells))] for row in body],
        [row.line for row in rows[: place or 0]],
    )


def _header_place(source: Source, rows: list[Row]) -> int | None:
    top = [[cell for cell in row.cells if cell] for row in rows[:_TITLE_ROWS]]
    strengths = [
        (header_strength(source, cells), len(cells))
        if _is_header(source, cells) or len(cells) == 1
        else (0, 0)
        for cells in top
    ]
    if max(strengths)[0]:
        return strengths.index(max(strengths))
    widest = max(map(len, top))
    place = next(place for place, cells in enumerate(top) if 2 * len(cells) > widest)
    return None if any(map(_LIKE_DATA.fullmatch, top[place])) else place


def _distinct(header: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, given in enumerate(header, 1):
        name = given or f"column {number}"
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return list(names)


def _require_room(source: Source, cells: int) -> None:
    if cells > CELLS:
        raise FileError(source.path, f"the table has more than the limit of {CELLS:,} cells")


def _json_grid(source: Source) -> Grid:
    numbered = list(json_records(source))
    if len(numbered) == 1:
        line, only = numbered[0]
        numbered = [(line, record) for record in _unwrapped(only)]
    names = list(dict.fromkeys(key for _, record in numbered for key in record))
    _require_room(source, len(names) * len(numbered))
    rows: list[list[object]] = [[record.get(name) for name in names] for _, record in numbered]
    return Grid("", names, [line for line, _ in numbered], rows)


def _unwrapped(record: Record) -> list[Record]:
    """The rows of `{"reviews": [...]}`, or of pandas' `{"text": {"0": ...}}`."""
    if any("text" in roles_named(key) and isinstance(v, str) for key, v in record.items()):
        return [record]
    if record and all(isinstance(column, dict) for column in record.values()):
        keys = dict.fromkeys(key for column in record.values() for key in column)
        if all(key.isdecimal() for key in keys):
            return [{name: column.get(key) for name, column in record.items()} for key in keys]
    lists = [
        value
        for value in record.values()
        if isinstance(value, list) and value and all(isinstance(each, dict) for each in value)
    ]
    if len(lists) != 1:
        return [record]
    shared = {key: value for key, value in record.items() if value is not lists[0]}
    return [
        {key: value for key, value in shared.items() if "id" not in roles_named(key)} | row
        for row in lists[0]
    ]

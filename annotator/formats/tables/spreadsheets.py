"""The rows of a CSV or TSV file or a workbook, every cell as text."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from lxml import etree

from annotator.base import limits
from annotator.base.errors import FileError
from annotator.formats.office import opened
from annotator.formats.unpacking import check_unpacked_size, room_for
from annotator.store.xml.parsing import Element

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
CELLS = 20_000_000
SHEET_ROWS = 1_048_576
_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^"\s]|\t)"?(?=[\r\n])', re.IGNORECASE)
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_CELL = 10
"""What a cell counts for beside its text, in bytes."""
_SAMPLE = 200_000
_ESCAPED = re.compile(r'\\(["\\])')
_FENCE = re.compile(r"```\w*")


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Without white space at their ends. Dates of a workbook are in ISO form."""


class Worksheet(NamedTuple):
    name: str
    rows: list[Row]
    """Only those with something in them."""


def split_rows(text: str, source: Path, separator: str | None = None) -> list[Row]:
    """With no separator, the one that gives the most regular table is taken."""
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = separator or declared[1], text[declared.end() :]
    csv.field_size_limit(limits.DOCUMENT_CHARACTERS + 1)
    separator = separator or max(_SEPARATORS, key=lambda each: _regularity(text, each))
    try:
        rows = _rows(text, source, separator, quoting=True)
    except FileError:
        if '\\"' in text:  # As MySQL, Spark and R's write.table escape a quote.
            with suppress(FileError):
                return _rows(_ESCAPED.sub(_unescaped, text), source, separator, quoting=True)
        # Tab-separated files are often written with no quoting, so that a quote is just text.
        rows = _rows(text, source, separator, quoting=False) if separator == "\t" else []
        if not rows or _ragged(rows):
            raise
        return rows
    if separator == "\t" and any("\t" in cell and "\n" in cell for r in rows for cell in r.cells):
        # A quote that opens one text and an inch sign that ends another have swallowed rows.
        plain = _rows(text, source, separator, quoting=False)
        return plain if len({len(row.cells) for row in plain}) == 1 else rows
    return rows


def _unescaped(escape: re.Match[str]) -> str:
    return '""' if escape[1] == '"' else escape[1]


def require_room(path: Path, cells: int) -> None:
    if cells > CELLS:
        raise FileError(path, f"the table has more than the limit of {CELLS:,} cells")


def _ragged(rows: list[Row]) -> bool:
    """Whether a row is narrower than the one before, as where a quoted cell was cut in two."""
    return any(len(above.cells) > len(below.cells) for above, below in pairwise(rows))


def _rows(text: str, source: Path, separator: str, quoting: bool) -> list[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    rows, line = [], 1
    try:
        for cells in reader:
            fence = len(cells) == 1 and _FENCE.fullmatch(cells[0])  # Copied from a chat.
            if not fence and any(cells := [cell.strip() for cell in cells]):
                rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        cause = (
            f"a cell is longer than the limit of {limits.DOCUMENT_CHARACTERS:,} characters"
            if "limit" in str(error)
            else "a quotation mark opens a cell and does not close it; "
            'put the whole cell in quotes and write "" for each quote inside it'
        )
        raise FileError(source, cause, line) from None
    return rows


def _regularity(text: str, separator: str) -> tuple[float, int]:
    """The share of rows that have the commonest width over one, and then that width."""
    sample = io.StringIO(text[:_SAMPLE], newline="")
    reader = csv.reader(sample, delimiter=separator, skipinitialspace=True)
    widths = [len(cells) for cells in islice(reader, 200) if cells]
    for width, count in Counter(width for width in widths if width > 1).most_common(1):
        # Prose is full of commas but has no tabs.
        return count / len(widths), CELLS if separator == "\t" else width
    return 0, separator == ","


def read_workbook(path: Path, suffix: str) -> list[Worksheet]:
    with opened(path, "XLSX") as file, warnings.catch_warnings(action="ignore"):
        if suffix == ".ods":
            _require_few_repeats(file, path)
        sheets = _older_sheets(file) if suffix in (".xls", ".ods") else _sheets(file)
        return [Worksheet(name, _sheet_rows(values, path)) for name, values in sheets]


def _require_few_repeats(file: BinaryIO, path: Path) -> None:
    """In ODS a few bytes can say that a cell fills the sheet, and the library would fill it."""
    size, room = 0, room_for(path)
    with zipfile.ZipFile(file).open("content.xml") as content:
        for _, row in etree.iterparse(content, tag=f"{_ODS}table-row"):
            filled = (cell for cell in row if len(cell) or any("value" in k for k in cell.attrib))
            sizes = ((len(etree.tostring(c, method="text", encoding=str)), c) for c in filled)
            cells = sum((length + _CELL) * _repeats(cell, "columns") for length, cell in sizes)
            size += cells * _repeats(row, "rows")
            check_unpacked_size(path, size, room)
            row.clear()
    file.seek(0)


def _repeats(element: Element, of: str) -> int:
    return abs(int(element.get(f"{_ODS}number-{of}-repeated", 1)))


def _sheets(file: BinaryIO) -> Iterator[tuple[str, Any]]:
    import openpyxl

    for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # Some programs record a wrong size, which would hide rows.
        yield sheet.title, sheet.iter_rows(values_only=True)


def _older_sheets(file: BinaryIO) -> Iterator[tuple[str, Any]]:
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(file)
    for name in book.sheet_names:
        yield name, book.get_sheet_by_name(name).to_python(False, preserve_errors=True)


def _sheet_rows(sheet: Iterable[Sequence[object]], path: Path) -> list[Row]:
    rows, seen = [], 0
    for line, values in enumerate(sheet, 1):
        if (seen := seen + len(values) + 1) > CELLS or line > SHEET_ROWS:
            cause = f"the sheet is over the limit of {CELLS:,} cells or {SHEET_ROWS:,} rows"
            raise FileError(path, cause, line)
        if any(cells := ["" if value is None else _cell_text(value) for value in values]):
            rows.append(Row(line, cells))
    return rows


def _cell_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    value = getattr(value, "value", value)  # An error, such as #DIV/0!
    # Excel writes a control character, such as the CR of a line end, as _x000D_.
    return re.sub("_x00([01][0-9A-F])_", lambda code: chr(int(code[1], 16)), str(value)).strip()

"""CSV and XLSX for training scripts and spreadsheets, in which no text becomes a formula."""

import csv
import re
from pathlib import Path

from annotator.base.errors import UserError
from annotator.base.formulas import guarded, is_formula
from annotator.formats.base import Corpus, Format
from annotator.formats.losses import EVERY_ASPECT, Lost
from annotator.formats.tables.opinion_rows import PART_COLUMNS, Cell, Layout, Row, rows
from annotator.formats.tables.spreadsheets import SHEET_ROWS
from annotator.formats.tables.workbook import CELL_CHARACTERS, write_workbook

_NUMBER = re.compile(r"[\d.eE+-]*")
_EMPTY = (None, "")
_TYPING_ROWS = 10_000
_DIGITS = re.compile(r"\d+")


def write_csv(corpus: Corpus, target: Path) -> list[str]:
    lost, names = Lost(), Layout(corpus).columns()
    table = _examples_first(list(rows(corpus, lost)), names)
    # Excel needs the byte-order mark to read UTF-8, and pandas drops it.
    with target.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        header = dict[str, Cell](zip(names, names, strict=True))
        cells = {cell for row in (header, *table) for cell in row.values()}
        formulas = {cell for cell in cells if isinstance(cell, str) and is_formula(cell)}
        for row in (header, *table):
            if formulas and not formulas.isdisjoint(row.values()):
                row = _guarded(row, lost)
            writer.writerow(map(row.get, names))
    return lost.remarks()


def _guarded(row: Row, lost: Lost) -> Row:
    texts = {name: cell for name, cell in row.items() if isinstance(cell, str)}
    changed = {name: guarded(text) for name, text in texts.items() if is_formula(text)}
    lost["cells as written: an apostrophe now keeps them from being formulas"] += len(changed)
    row = {**row, **changed}
    for _, start, end, pieces in PART_COLUMNS.values() if "text" in changed else ():
        if isinstance(first := row.get(start), int) and isinstance(last := row.get(end), int):
            row[start], row[end] = first + 1, last + 1
            row[pieces] = _DIGITS.sub(lambda n: str(int(n[0]) + 1), str(row.get(pieces) or ""))
    return row


def _examples_first(table: list[Row], names: list[str]) -> list[Row]:
    """`datasets` types a column by its first 10,000 rows, and fails if text only comes later."""
    if len(table) <= _TYPING_ROWS:
        return table
    late = set()
    for name in names:
        given = ((n, cell) for n, row in enumerate(table) if (cell := row.get(name)) not in _EMPTY)
        telling = (n for n, cell in given if _is_telling(cell))
        if (first := next(telling, 0)) >= _TYPING_ROWS - len(names):
            late.add(first)
    return [table[n] for n in sorted(late)] + [row for n, row in enumerate(table) if n not in late]


def _is_telling(cell: Cell) -> bool:
    return isinstance(cell, bool | float) or (isinstance(cell, str) and not _NUMBER.fullmatch(cell))


def write_xlsx(corpus: Corpus, target: Path) -> list[str]:
    lost = Lost()
    table = list(rows(corpus, lost))
    if len(table) >= SHEET_ROWS:
        raise UserError("A sheet cannot hold this many rows. Export fewer layers, or export CSV.")
    cut = write_workbook(target, "opinions", Layout(corpus).columns(), table)
    lost[f"the ends of texts of over {CELL_CHARACTERS:,} characters"] = cut
    return lost.remarks()


# Each aspect has a column; `rows` counts what has no row.
_HOLDS = EVERY_ASPECT - {"blank"}
FORMATS = [
    Format(
        "csv",
        "CSV, a row for each opinion",
        (".csv",),
        write=write_csv,
        holds=_HOLDS,
        default_for=(".csv",),
    ),
    Format("xlsx", "XLSX, a row for each opinion", (".xlsx",), write=write_xlsx, holds=_HOLDS),
]

"""An XLSX file of one plain sheet.

The XML is written here since openpyxl and XlsxWriter take ten times as long, and keep the sheet in
a temporary file, which a full disk or a stopped export would leave behind.
"""

import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import count, islice, product
from pathlib import Path
from string import ascii_uppercase
from zipfile import ZIP_DEFLATED, ZipFile

from annotator.base.formulas import is_formula
from annotator.formats.tables.opinion_rows import Row

CELL_CHARACTERS = 32_767

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-"
_PARTS = {
    "worksheet": "worksheets/sheet1.xml",
    "styles": "styles.xml",
    "sharedStrings": "sharedStrings.xml",
}
_STYLE = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"'
_STYLES = (
    f"<styleSheet {_MAIN}>"
    '<fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders>'
    f"<cellStyleXfs>{_STYLE}/></cellStyleXfs>"
    # The second keeps text that looks like a formula from becoming one when its cell is edited.
    f'<cellXfs>{_STYLE} xfId="0"/>{_STYLE} xfId="0" quotePrefix="1"/></cellXfs>'
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_BOOLEANS = ('" t="b"><v>0</v></c>', '" t="b"><v>1</v></c>')
_BATCH = 2000


class _Strings(dict[str, str]):
    """The end of the cell for each text, which is stored once however often it comes."""

    def __missing__(self, text: str) -> str:
        style = ' s="1"' if is_formula(text) or text.startswith("#") else ""  # As in #N/A.
        cell = self[text] = f'"{style} t="s"><v>{len(self)}</v></c>'
        return cell

    def table(self) -> str:
        joined = escape("\0".join(text[:CELL_CHARACTERS] for text in self), quote=False)
        joined = _LIKE_AN_ESCAPE.sub("_x005F_", joined).replace("\r", "&#13;")
        opening, closing = '<si><t xml:space="preserve">', "</t></si>"
        strings = joined.replace("\0", closing + opening)
        return f"<sst {_MAIN}>{opening}{strings}{closing}</sst>"


def write_workbook(target: Path, title: str, names: Sequence[str], rows: Iterable[Row]) -> int:
    """The header stays in view, and the column `text` is wide. Gives how many texts were cut."""
    letters = ("".join(each) for n in count(1) for each in product(ascii_uppercase, repeat=n))
    columns = {name: f'<c r="{letter}' for name, letter in zip(names, letters, strict=False)}
    strings, wide = _Strings(), names.index("text") + 1

    def line(number: str, row: Row) -> str:
        cells = [f'<row r="{number}">']
        for name, opening in columns.items():
            if (value := row.get(name)) is None:
                continue
            if isinstance(value, str):
                cells += (opening, number, strings[value]) if value else ()
            elif value is True or value is False:
                cells += (opening, number, _BOOLEANS[value])
            else:
                cells.append(f'{opening}{number}"><v>{value}</v></c>')
        return "".join(cells) + "</row>"

    with ZipFile(target, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in _frame(title).items():
            archive.writestr(name, content)
        with archive.open(f"xl/{_PARTS['worksheet']}", "w") as sheet:
            sheet.write(
                f'<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">'
                '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
                f'</sheetView></sheetViews><cols><col min="{wide}" max="{wide}" width="70" '
                f'customWidth="1"/></cols><sheetData>{line("1", {n: n for n in names})}'.encode()
            )
            lines = map(line, map(str, count(2)), rows)
            while batch := "".join(islice(lines, _BATCH)):
                sheet.write(batch.encode())
            sheet.write(b"</sheetData></worksheet>")
        archive.writestr(f"xl/{_PARTS['sharedStrings']}", strings.table())
    return sum(len(text) > CELL_CHARACTERS for text in strings)


def _frame(title: str) -> dict[str, str]:
    types = "".join(
        f'<Override PartName="/xl/{part}" ContentType="{_TYPE}officedocument.spreadsheetml.'
        f'{kind}+xml"/>'
        for kind, part in {"sheet.main": "workbook.xml", **_PARTS}.items()
    )
    return {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_TYPE}package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{types}</Types>',
        "_rels/.rels": _relations({"officeDocument": "xl/workbook.xml"}),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATIONS}"><bookViews><workbookView/>'
        f'</bookViews><sheets><sheet name="{title}" sheetId="1" r:id="rId1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _relations(_PARTS),
        f"xl/{_PARTS['styles']}": _STYLES,
    }


def _relations(parts: dict[str, str]) -> str:
    listed = "".join(
        f'<Relationship Id="rId{n}" Type="{_RELATIONS}/{kind}" Target="{part}"/>'
        for n, (kind, part) in enumerate(parts.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{listed}</Relationships>'

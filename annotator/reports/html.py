"""A report as one HTML file that needs no other file, no script and no network."""

from html import escape

from annotator.languages.names import in_order, runs_right_to_left
from annotator.reports.charts import draw
from annotator.reports.model import Block, Cell, Report, Table, Text

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1b1f24; background: #fff;
  max-width: 62rem; margin: 2rem auto; padding: 0 1.25rem; }
h1 { font-size: 1.7rem; margin-bottom: .25rem; }
h2 { font-size: 1.25rem; margin: 2.5rem 0 .5rem; border-bottom: 1px solid #cdd2d8; }
p { max-width: 48rem; margin: .5rem 0; }
nav a { color: #0b63a8; margin-right: 1rem; white-space: nowrap; }
.hint, small { color: #5c636b; }
.warning { background: #ffe3c2; border-radius: 4px; padding: .4rem .7rem; }
.quote { background: #f3f5f8; border-left: 3px solid #0b63a8; padding: .6rem .9rem; }
h3 { font-size: 1em; font-weight: 600; margin: 1.5rem 0 .4rem; }
figure { margin: 1.5rem 0 .75rem; overflow-x: auto; break-inside: avoid; }
figcaption { font-weight: 600; margin-bottom: .4rem; }
svg { max-width: 100%; height: auto; }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .65rem; vertical-align: top; }
th { border-bottom: 1px solid #5c636b; font-weight: 600; vertical-align: bottom; }
td:first-child { min-width: 5em; }
td[align=right] { white-space: nowrap; }
tr.stripe { background: #f3f5f8; }
@media print { nav { display: none; } }
"""


def as_html(report: Report) -> str:
    titled = [(n, escape(s.title)) for n, s in enumerate(report.sections) if s.title]
    parts = [
        '<!DOCTYPE html>\n<html><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(report.title)}</title><style>{_STYLE}</style></head><body>",
        f"<h1>{escape(report.title)}</h1>",
        "<nav>" + " ".join(f'<a href="#s{n}">{title}</a>' for n, title in titled) + "</nav>",
    ]
    for place, section in enumerate(report.sections):
        if section.title:
            parts.append(f'<h2 id="s{place}">{escape(section.title)}</h2>')
        parts += map(_block, section.blocks)
    return "\n".join([*parts, "</body></html>\n"])


def table_html(table: Table, linked: bool = False) -> str:
    """With `linked`, each cell that has a link is an anchor to `ROW,COLUMN`."""
    sides = ["right" if numeric else "left" for numeric in table.numeric()]
    head = "".join(
        f'<th align="{side}">{escape(title)}</th>'
        for side, title in zip(sides, table.columns, strict=True)
    )
    lines = [f'<table cellspacing="0"><tr>{head}</tr>']
    for row, cells in enumerate(table.cells()):
        contents = "".join(
            f'<td align="{sides[column]}">{_cell(cell, f"{row},{column}" if linked else "")}</td>'
            for column, cell in enumerate(cells)
        )
        lines.append(f'<tr class="stripe">{contents}</tr>' if row % 2 else f"<tr>{contents}</tr>")
    return "\n".join([*lines, "</table>"])


def _cell(cell: Cell, address: str) -> str:
    own_way = runs_right_to_left(cell.text)
    text = escape(f"\u2067{cell.text}\u2069" if own_way else in_order(cell.text))
    if address and cell.link is not None:
        text = f'<a href="{address}">{text}</a>'
    if cell.interval:
        text += f"&nbsp;<small>{cell.interval_text.replace(' ', '&nbsp;')}</small>"
    remarks = escape(in_order(cell.remark)).splitlines()
    return text + "".join(f"<br><small>{line}</small>" for line in remarks)


def _block(block: Block) -> str:
    if isinstance(block, Text):
        heading = block.title and f"<h3>{escape(block.title)}</h3>"
        return f'{heading}<p class="{block.tone}">{escape(in_order(block.text))}</p>'
    body = table_html(block) if isinstance(block, Table) else draw(block).svg()
    return f"<figure><figcaption>{escape(block.title)}</figcaption>\n{body}</figure>"

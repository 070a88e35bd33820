"""Stacked bars, bars, lines and heat maps as SVG."""

import math
from itertools import cycle, islice

from annotator.reports.canvas import COLOURS, ON_PAPER, Canvas, Ink, shortened, text_width
from annotator.reports.model import Chart, number

_WIDTH = 760
_LABEL_WIDTH = 230
_TOTAL_WIDTH = 90


def draw(chart: Chart, ink: Ink = ON_PAPER) -> Canvas:
    canvas = Canvas(chart.title, _WIDTH, ink)
    if chart.kind != "heat" and len(chart.series) > 1:
        _legend(canvas, chart)
    {"stacked": _stacked, "bars": _bars, "lines": _lines, "heat": _heat}[chart.kind](canvas, chart)
    return canvas


def _stacked(canvas: Canvas, chart: Chart) -> None:
    left = _margin(chart)
    totals = [sum(value or 0 for value in values) for values in chart.values]
    for row, total in enumerate(totals):
        top, x = canvas.height, left
        _row_label(canvas, chart, row, left, top + 13)
        scale = (_WIDTH - left - _TOTAL_WIDTH) / ((total if chart.share else max(totals)) or 1)
        for series, fill in enumerate(_fills(chart)):
            if value := chart.values[row][series]:
                box = (x, top, max(value * scale - 1, 1), 26)
                text = f"{value / total:.0%}" if chart.share else number(value)
                tip = _tip(chart, row, series, f"{number(value)} ({value / total:.1%})")
                canvas.box(box, fill, tip, chart.link(row, series))
                canvas.write_inside(box, fill, text)
                x += value * scale
        text = f"n = {number(total)}" if chart.share else number(total)
        canvas.write(x + 6, top + 13, text, fill=canvas.ink.muted)
        canvas.height += 32


def _bars(canvas: Canvas, chart: Chart) -> None:
    left = _margin(chart)
    low, high = _extent(chart)
    scale = (_WIDTH - left - _TOTAL_WIDTH) / (high - low)
    zero = left - low * scale
    for row, values in enumerate(chart.values):
        _row_label(canvas, chart, row, left, canvas.height + 9 * len(values))
        for series, (value, fill) in enumerate(zip(values, _fills(chart), strict=True)):
            text, length = number(value, chart.share), (value or 0) * scale
            if value is not None:
                box = (min(zero, zero + length), canvas.height, max(abs(length), 1), 16)
                canvas.box(box, fill, _tip(chart, row, series, text), chart.link(row, series))
            canvas.write(zero + max(length, 0) + 6, canvas.height + 8, text, fill=canvas.ink.muted)
            canvas.height += 18
        canvas.height += 8


def _lines(canvas: Canvas, chart: Chart) -> None:
    low, high = _extent(chart)
    step = _round_step((high - low) / 5)
    ticks = [n * step for n in range(math.floor(low / step), math.ceil(high / step - 1e-9) + 1)]
    left, right, height = 64, _WIDTH - 16, 200
    bottom = canvas.height + 10 + height

    def level(value: float) -> float:
        return bottom - height * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        canvas.line([(left, level(tick)), (right, level(tick))], canvas.ink.line)
        text = f"{tick:.0%}" if chart.share else f"{tick:,.6g}"
        canvas.write(left - 8, level(tick), text, "end", canvas.ink.muted)
    pitch = (right - left) / max(len(chart.rows), 1)
    places = [left + pitch * (row + 0.5) for row in range(len(chart.rows))]
    stride = math.ceil(_margin(chart) / pitch)
    for x, name in zip(places[::stride], chart.rows[::stride], strict=True):
        canvas.write(x, bottom + 16, shortened(name, _LABEL_WIDTH), "middle", canvas.ink.muted)
    for series, fill in enumerate(_fills(chart)):
        given = {r: v for r, values in enumerate(chart.values) if (v := values[series]) is not None}
        canvas.line([(places[row], level(value)) for row, value in given.items()], fill, 2)
        for row, value in given.items():
            tip = _tip(chart, row, series, number(value, chart.share))
            canvas.box(
                (places[row] - 4, level(value) - 4, 8, 8), fill, tip, chart.link(row, series)
            )
    canvas.height = bottom + 30


def _heat(canvas: Canvas, chart: Chart) -> None:
    left = _margin(chart)
    pitch = min(max((_WIDTH - left) / max(len(chart.series), 1), 52), 120)
    canvas.width = left + pitch * len(chart.series)
    high = max(_extent(chart)[1], 1)
    for series, name in enumerate(chart.series):
        canvas.write(left + pitch * (series + 0.5), 10, shortened(name, pitch - 4), "middle")
    canvas.height = 24
    for row, values in enumerate(chart.values):
        _row_label(canvas, chart, row, left, canvas.height + 15)
        for series, value in enumerate(values):
            box = (left + pitch * series, canvas.height, pitch - 2, 30)
            text = number(value, chart.share)
            if value is None:
                canvas.write(box[0] + pitch / 2, box[1] + 15, text, "middle", canvas.ink.muted)
                continue
            fill = _shade(max(value, 0) / high)
            canvas.box(box, fill, _tip(chart, row, series, text), chart.link(row, series))
            canvas.write_inside(box, fill, text)
        canvas.height += 32


def _legend(canvas: Canvas, chart: Chart) -> None:
    x = 0.0
    for name, fill in zip(chart.series, _fills(chart), strict=True):
        name = shortened(name, _LABEL_WIDTH)
        width = text_width(name) + 30
        if x + width > _WIDTH:
            x, canvas.height = 0, canvas.height + 22
        canvas.box((x, canvas.height + 4, 12, 12), fill)
        canvas.write(x + 17, canvas.height + 10, name)
        x += width
    canvas.height += 30


def _row_label(canvas: Canvas, chart: Chart, row: int, left: float, middle: float) -> None:
    canvas.write(left - 8, middle, shortened(chart.rows[row], _LABEL_WIDTH), "end")


def _margin(chart: Chart) -> float:
    return min(max(map(text_width, chart.rows), default=0), _LABEL_WIDTH) + 14


def _extent(chart: Chart) -> tuple[float, float]:
    values = [value for row in chart.values for value in row if value is not None]
    low, high = min([0, *values]), max([int(chart.share), *values])
    return low, high if high > low else 1


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least - 1e-12)


def _fills(chart: Chart) -> list[str]:
    return [COLOURS[name] for name in islice(cycle(chart.colours or COLOURS), len(chart.series))]


def _shade(depth: float) -> str:
    ends = zip(bytes.fromhex("e9f3fb"), bytes.fromhex(COLOURS["blue"][1:]), strict=True)
    return "#" + bytes(round(pale + (deep - pale) * depth) for pale, deep in ends).hex()


def _tip(chart: Chart, row: int, series: int, text: str) -> str:
    return f"{chart.rows[row]} · {chart.series[series]}: {text}"

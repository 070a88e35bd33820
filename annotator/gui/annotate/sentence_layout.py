"""Where a sentence's words, their keys, and the links under them are drawn."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QTextLayout, QTextLine, QTextOption

from annotator.gui.annotate.offsets import Display
from annotator.languages.names import RIGHT_TO_LEFT_SIGN, runs_right_to_left
from annotator.model.document import Document, Span, overlap

MARGIN = 6
_MOST_LANES = 6
_FEW_WORDS = 16


class Link(NamedTuple):
    """Spans that belong together, and the least width that their label needs."""

    spans: Sequence[Span]
    width: float


class Segment(NamedTuple):
    """What one line has of a link."""

    area: QRectF
    boxes: list[QRectF]


class SentenceLayout:
    def __init__(
        self, document: Document, span: Span, words: Sequence[Span], font: QFont, width: int
    ) -> None:
        self.span = span
        text = re.sub(r"\s", " ", document.at(span))
        self.right_to_left = runs_right_to_left(text, document.language)
        self._mixed = bool(RIGHT_TO_LEFT_SIGN.search(text))
        # A little room shows where words meet in a script without spaces, and lets lines end there.
        meetings = [one[1] for one, other in pairwise(words) if one[1] == other[0]]
        self.unspaced = 2 * len(meetings) > len(words)
        gap = "\u2005" if len(words) <= _FEW_WORDS else "\u2002"  # Two letters need more room.
        self.display = Display(text, span[0], meetings if self.unspaced else (), gap)
        font = QFont(font)
        font.setWordSpacing(3)
        self.text = QTextLayout(self.display.text, font)
        self.text.setCacheEnabled(True)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        if self.right_to_left:
            option.setTextDirection(Qt.LayoutDirection.RightToLeft)
            option.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
        self.text.setTextOption(option)
        self.lines: list[QTextLine] = []
        # Qt would end a Chinese line inside a word, and leave its second half without a letter.
        places = map(self.display.positions, words if self.unspaced else ())
        word_starts = {inside: start for start, end in places for inside in range(start + 1, end)}
        self.text.beginLayout()
        while (line := self.text.createLine()).isValid():
            line.setLineWidth(width - 2 * MARGIN)
            if (
                start := word_starts.get(line.textStart() + line.textLength(), 0)
            ) > line.textStart():
                line.setNumColumns(start - line.textStart(), width - 2 * MARGIN)
            line.setPosition(QPointF(MARGIN, 0))
            self.lines.append(line)
        self.text.endLayout()
        self.height = 0
        self.segments: list[list[Segment]] = []
        """For each link. It has none on a line whose lanes are full."""
        self._extents: dict[Span, list[tuple[int, float, float]]] = {}

    def arrange(self, links: Sequence[Link], above: float, lane: float, reserved: int) -> None:
        """Give each link a lane under its words. Lanes are `reserved`, so that few lines move."""
        taken: list[list[list[tuple[float, float]]]] = [[] for _ in self.lines]
        placed = [list(self._place(link, taken)) for link in links]
        top = 2.0
        for line, lanes in zip(self.lines, taken, strict=True):
            line.setPosition(QPointF(MARGIN, top + above))
            top += above + line.height() + max(len(lanes), reserved) * lane + 1
        self.height = round(top) + 1
        self.segments = [
            [
                Segment(
                    QRectF(left, self._bottom(line) + number * lane, right - left, lane),
                    [self._box(*extent) for extent in extents],
                )
                for line, number, left, right, extents in segments
            ]
            for segments in placed
        ]

    def boxes(self, span: Span) -> list[QRectF]:
        return [self._box(*extent) for extent in self._extents_of(span)]

    def _place(
        self, link: Link, taken: list[list[list[tuple[float, float]]]]
    ) -> list[tuple[int, int, float, float, list[tuple[int, float, float]]]]:
        extents = [extent for span in link.spans for extent in self._extents_of(span)]
        placed = []
        for line in dict.fromkeys(extent[0] for extent in extents):
            own = [extent for extent in extents if extent[0] == line]
            left, right = min(e[1] for e in own), max(e[2] for e in own)
            spare = max(link.width - right + left, 0) / 2
            left, right = left - min(spare, left), right + spare + max(spare - left, 0)
            lanes = taken[line]
            free = (
                n for n, lane in enumerate(lanes) if all(b < left or right < a for a, b in lane)
            )
            number = next(free, len(lanes))
            if number < _MOST_LANES:
                lanes += [[]] * (number == len(lanes))
                lanes[number].append((left, right))
                placed.append((line, number, left, right, own))
        return placed

    def _bottom(self, line: int) -> float:
        return self.lines[line].y() + self.lines[line].height() + 1

    def _box(self, line: int, left: float, right: float) -> QRectF:
        return QRectF(left, self.lines[line].y(), right - left, self.lines[line].height())

    def _extents_of(self, span: Span) -> list[tuple[int, float, float]]:
        if span not in self._extents:
            self._extents[span] = self._measure(span) if overlap(span, self.span) else []
        return self._extents[span]

    def _measure(self, span: Span) -> list[tuple[int, float, float]]:
        start, end = self.display.positions(span)
        first, last = (self.text.lineForTextPosition(p).lineNumber() for p in (start, end - 1))
        extents = []
        for number in range(first, last + 1):
            line = self.lines[number]
            left, right = (
                max(start, line.textStart()),
                min(end, line.textStart() + line.textLength()),
            )
            extents += [(number, *pair) for pair in self._stretches(line, left, right)]
        return extents

    def _stretches(self, line: QTextLine, start: int, end: int) -> list[tuple[float, float]]:
        """Where directions mix, the characters of one span may lie apart."""
        if not self._mixed:
            return [(_x(line, start), _x(line, end))]
        stretches: list[tuple[float, float]] = []
        areas = (run.boundingRect() for run in line.glyphRuns(start, end - start))
        for left, right in sorted((area.left(), area.right()) for area in areas):
            if stretches and left <= stretches[-1][1] + 4:
                left, right = stretches[-1][0], max(right, stretches.pop()[1])
            stretches.append((left, right))
        return stretches


def spread(areas: Sequence[QRectF]) -> None:
    """Move areas on one line apart where they overlap, half to each side."""
    for _, group in groupby(sorted(areas, key=lambda a: (a.y(), a.center().x())), QRectF.y):
        line = list(group)
        before = [0.0, *accumulate(area.width() for area in line[:-1])]
        slack = [area.left() - taken for area, taken in zip(line, before, strict=True)]
        rightward, leftward = accumulate(slack, max), list(accumulate(slack[::-1], min))[::-1]
        for area, taken, one, other in zip(line, before, rightward, leftward, strict=True):
            area.moveLeft(taken + (one + other) / 2)


def _x(line: QTextLine, position: int) -> float:
    x: float = line.cursorToX(position)[0]  # type: ignore[index]
    return x

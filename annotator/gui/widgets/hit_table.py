"""The sentences that a search found, with the match marked and each layer's labels."""

import re
from collections.abc import Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import theme
from annotator.gui.widgets.tables import Index, RowTable, direction_of
from annotator.gui.widgets.text import tr
from annotator.jobs.search.labels import chosen_layers, decisions_first
from annotator.jobs.search.results import Hit, Results
from annotator.model.document import WHOLE_DOCUMENT, Judgement, overlap
from annotator.reports.judgements import judgement_lines

_MOST_CHARACTERS = 400
_ROOMY = 100
_AT_THE_START = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
_SENTENCE, _LABELS = 1, 2


class HitTable(RowTable[int]):
    """A row is only a hit's place, so that a hundred thousand of them appear at once."""

    def __init__(self, workspace: Workspace) -> None:
        columns = [
            (tr("Document"), lambda row: self.hit(row).document),
            (tr("Sentence"), lambda row: self.hit(row).text),
            (tr("Labels"), self._labels),
        ]
        super().__init__(tr("Sentences"), columns, self._open)
        self.results: Results | None = None
        self._workspace, self._scheme = workspace, workspace.project.scheme
        self._layers: Collection[str] = ()
        self._known: dict[int, str] = {}
        self.setSortingEnabled(False)
        self.setItemDelegateForColumn(_SENTENCE, _Marked(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = self.horizontalHeader()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(_SENTENCE, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(0, 16 * self.fontMetrics().averageCharWidth())

    def show_results(self, results: Results | None, layers: Collection[str] = ()) -> None:
        project = self._workspace.project
        self._scheme = project.scheme
        self._layers = decisions_first(project, layers or chosen_layers(project, ()))
        self._rows.beginResetModel()
        self.results, self._known = results, {}
        self._rows.rows = list(range(len(results or ())))
        self._rows.endResetModel()
        self.executeDelayedItemsLayout()  # Left to the paint, it would cause a second one.

    def resizeEvent(self, event: QResizeEvent) -> None:
        # On a small screen the sentence matters more than its document's id.
        self.setColumnHidden(0, self.width() < _ROOMY * self.fontMetrics().averageCharWidth())
        self.horizontalHeader().resizeSection(_LABELS, self.width() * 2 // 5)
        super().resizeEvent(event)

    def hit(self, row: int) -> Hit:
        assert self.results is not None
        return self.results[row]

    def _open(self, row: int) -> None:
        self._workspace.open_sentence(self.hit(row).document, self.hit(row).sentence)

    def _labels(self, row: int) -> str:
        if row not in self._known:
            hit = self.hit(row)
            document = self._workspace.project.document(hit.document, self._layers)
            self._known[row] = "  │  ".join(
                f"{name}: " * (len(self._layers) > 1)
                + "; ".join(judgement_lines(self._scheme, document, judgement, tr))
                for name in self._layers
                for judgement in sorted(document.records(name), key=_is_whole)
                if _is_whole(judgement) or overlap(judgement.sentence, hit.sentence)
            )
        return self._known[row]


def _is_whole(judgement: Judgement) -> bool:
    return judgement.sentence == WHOLE_DOCUMENT


def pieces(hit: Hit) -> list[str]:
    """The sentence on one line, cut so that every second piece is a match."""
    cuts = [0, *(edge for span in hit.matches()[:20] for edge in span), len(hit.text)]
    parts = [hit.text[start:end] for start, end in pairwise(cuts)]
    if len(parts) > 1:
        parts[0] = parts[0][-_MOST_CHARACTERS:]
    return [re.sub(r"\s+", " ", part[:_MOST_CHARACTERS]) for part in parts]


class _Marked(QStyledItemDelegate):
    def __init__(self, table: HitTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        style = self._table.style()
        style.drawPrimitive(QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter)
        plain, bold = option.font, QFont(option.font)
        bold.setBold(True)
        room = option.rect.adjusted(4, 0, -4, 0)
        parts = pieces(self._table.hit(index.row()))
        if len(parts) > 1 and option.fontMetrics.horizontalAdvance("".join(parts)) > room.width():
            # Keep the first match in view.
            left = Qt.TextElideMode.ElideLeft
            parts[0] = option.fontMetrics.elidedText(parts[0], left, room.width() // 2)
        selected = option.state & QStyle.StateFlag.State_Selected
        ink = option.palette.highlightedText().color() if selected else theme.colour("text")
        painter.save()
        painter.setLayoutDirection(way := direction_of("".join(parts)))
        shown_at = partial(QStyle.visualRect, way, option.rect)
        for place, part in enumerate(parts):
            painter.setFont(font := bold if place % 2 else plain)
            metrics = QFontMetrics(font)
            shown = metrics.elidedText(part, Qt.TextElideMode.ElideRight, room.width())
            width = metrics.horizontalAdvance(shown)
            if place % 2:
                mark = room.adjusted(0, 4, width - room.width(), -4)
                painter.fillRect(shown_at(mark), theme.colour("current"))
            painter.setPen(theme.colour("text") if place % 2 else ink)
            painter.drawText(shown_at(room), _AT_THE_START, shown)
            room.setLeft(room.left() + width)
            if shown != part:
                break
        painter.restore()

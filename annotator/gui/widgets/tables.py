"""A read-only, sortable table for any number of rows."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from annotator.gui.widgets.colours import colour
from annotator.gui.widgets.text import tooltip
from annotator.languages.names import in_order, runs_right_to_left

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.columns: list[tuple[str, Callable[[Any], object]]] = []
        self.rows: list[Any] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        if role == Role.TextAlignmentRole and self.rows:
            return self.data(self.index(0, section), role)
        return self.columns[section][0] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> object:
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.TextAlignmentRole):
            return None
        value = self.columns[index.column()][1](self.rows[index.row()])
        if role == Role.TextAlignmentRole:
            numeric = isinstance(value, int | float)
            side = Qt.AlignmentFlag.AlignRight if numeric else Qt.AlignmentFlag.AlignLeft
            return side | Qt.AlignmentFlag.AlignVCenter
        text = "" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)
        return tooltip(text[:2000]) if role == Role.ToolTipRole else " ".join(text[:500].split())

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        def key(row: Any) -> tuple[float, str]:
            value = self.columns[column][1](row)
            return (
                (value, "") if isinstance(value, int | float) else (0, str(value or "").casefold())
            )

        if 0 <= column < len(self.columns):
            self.beginResetModel()
            self.rows.sort(key=key, reverse=order == Qt.SortOrder.DescendingOrder)
            self.endResetModel()


def direction_of(text: str) -> Qt.LayoutDirection:
    ways = Qt.LayoutDirection
    return ways.RightToLeft if runs_right_to_left(text) else ways.LeftToRight


class _Cells(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.direction = direction_of(option.text)
        if option.direction == Qt.LayoutDirection.LeftToRight:
            option.text = in_order(option.text)


class RowTable(QTableView, Generic[Row]):
    """Each column is a title and a function that gives a row's value."""

    def __init__(
        self,
        name: str,
        columns: Sequence[tuple[str, Callable[[Row], object]]],
        on_open: Callable[[Row], object] | None = None,
    ) -> None:
        super().__init__()
        self.placeholder = ""
        """Shown while there are no rows: what would fill the table."""
        self._rows = _Rows(self)
        self._rows.columns = list(columns)
        self.setModel(self._rows)
        self.setItemDelegate(_Cells(self))
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        # With the table's selection, the header would ask every row about it at each painting.
        header.setSelectionModel(QItemSelectionModel(self._rows, header))
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setResizeContentsPrecision(30)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        if on_open:
            self.activated.connect(lambda index: on_open(self.rows[index.row()]))

    @property
    def rows(self) -> list[Row]:
        return self._rows.rows

    def show_rows(
        self, rows: Sequence[Row], columns: Sequence[tuple[str, Callable[[Row], object]]] = ()
    ) -> None:
        self._rows.beginResetModel()
        self._rows.rows = list(rows)
        self._rows.columns = list(columns) or self._rows.columns
        self._rows.endResetModel()
        header = self.horizontalHeader()
        self._rows.sort(header.sortIndicatorSection(), header.sortIndicatorOrder())
        header.resizeSections(QHeaderView.ResizeMode.ResizeToContents)
        for column in range(header.count() - 1):
            header.resizeSection(column, min(header.sectionSize(column), 420))

    def selectRow(self, row: int) -> None:
        """Qt's own adds to the selection while Ctrl is down, as it is for Ctrl+Z."""
        index = self._rows.index(row, max(self.horizontalHeader().logicalIndexAt(0), 0))
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def selected(self) -> list[Row]:
        ranges = self.selectionModel().selection()
        numbers = {n for part in ranges for n in range(part.top(), part.bottom() + 1)}  # type: ignore[attr-defined]
        return [self.rows[number] for number in sorted(numbers)]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.placeholder and not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("muted"))
                room = self.viewport().rect().adjusted(24, 0, -24, 0)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(room, flags, self.placeholder)

"""The queue's documents with their progress. Only the rows in view are ever read."""

from functools import lru_cache

from PySide6.QtCore import QAbstractTableModel, QRect, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from annotator.gui.shell.appearance import language_title
from annotator.gui.widgets import theme
from annotator.gui.widgets.access import named, no_focus, tab_only
from annotator.gui.widgets.choices import Choice
from annotator.gui.widgets.tables import Index
from annotator.gui.widgets.text import label, tr
from annotator.jobs.annotating.navigator import Navigator
from annotator.jobs.annotating.queue import Queue
from annotator.store.standing import Standing


class _Documents(QAbstractTableModel):
    def __init__(self, parent: QWidget, navigator: Navigator, queue: Queue) -> None:
        super().__init__(parent)
        self._project, self._layer, self.queue = navigator.editor.project, navigator.layer, queue
        self.standings: dict[str, Standing] = {}
        self.described = lru_cache(maxsize=500)(self._describe)

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.queue.documents)

    def columnCount(self, parent: Index | None = None) -> int:
        return 1

    def data(self, index: Index, role: int = 0) -> object:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            title, _, standing = self.row(index.row())
            return f"{title}, {standing.judged}/{standing.sentences}"
        return None

    def row(self, number: int) -> tuple[str, str, Standing]:
        id = self.queue.documents[number]
        return *self.described(id)[:2], self.standing(id)

    def standing(self, id: str) -> Standing:
        if id not in self.standings:
            stored = self._project.standing(self._layer, [id])
            self.standings[id] = stored.get(id) or Standing(0, self.described(id)[2], 0, 0)
        return self.standings[id]

    def _describe(self, id: str) -> tuple[str, str, int]:
        document = self._project.document(id, ())
        title = str(document.meta.get("title") or document.text)[:80]
        return " ".join(title.split()), language_title(document.language), len(document.sentences)


class _Painter(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, _Documents)
        title, language, standing = model.row(index.row())
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, theme.colour("selected"))
        area, metrics = option.rect.adjusted(8, 4, -8, -4), option.fontMetrics
        painter.setPen(theme.colour("text"))
        painter.save()
        painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)  # That of the title.
        title = metrics.elidedText(title, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, Qt.TextFlag.TextDontClip, title)
        painter.restore()
        area.setTop(area.top() + metrics.height() + 1)
        signs = "✓ " * standing.finished + "? " * bool(standing.unsure)
        signs += "⚠ " * bool(standing.conflicts or standing.unfinished)
        count = f"{signs}{standing.judged}/{standing.sentences}"
        room = area.width() - metrics.horizontalAdvance(count) - 6
        painter.setPen(theme.colour("muted"))
        painter.drawText(area, 0, metrics.elidedText(language, Qt.TextElideMode.ElideRight, room))
        painter.drawText(area, Qt.AlignmentFlag.AlignRight, count)
        bar = QRect(area.left(), option.rect.bottom() - 3, area.width(), 2)
        painter.fillRect(bar, theme.colour("judged"))
        bar.setWidth(bar.width() * standing.judged // max(standing.sentences, 1))
        painter.fillRect(bar, theme.colour("accent"))


class DocumentList(QWidget):
    chosen = Signal(str, object)
    """A document, and the offset of the sentence that the filter looks for."""

    def __init__(self) -> None:
        super().__init__()
        self._queue = Queue([])
        self._navigator: Navigator | None = None
        filters = {
            None: tr("All"),
            "open": tr("Not done"),
            "unfinished": tr("With unfinished answers"),
            "unsure": tr("With unsure answers"),
        }
        self.filter = tab_only(Choice(tr("Show"), filters))
        self.filter.currentIndexChanged.connect(self._fill)
        self.title, self.summary = label(role="heading", wrap=True), label(role="hint", wrap=True)
        self.show_all = tab_only(QPushButton(tr("Show all")))
        self.table = no_focus(named(QTableView(), tr("Documents")))
        self.table.setShowGrid(False)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.setItemDelegate(_Painter(self))
        self.table.horizontalHeader().hide()
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.table.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 13)
        self.table.clicked.connect(self._choose)
        self._model: _Documents | None = None
        self._finished: set[str] = set()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.title, self.show_all, self.filter, self.table, self.summary):
            layout.addWidget(widget)

    def reset(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self.title.setText(navigator.queue.title)
        self.title.setVisible(bool(navigator.queue.title))
        self._finished = navigator.editor.project.finished(navigator.layer)
        self._finished.intersection_update(navigator.queue.documents)
        self._fill()

    @property
    def all_finished(self) -> bool:
        assert self._navigator
        return len(self._finished) == len(self._navigator.queue.documents)

    def standing(self, document: str) -> Standing:
        assert self._model
        return self._model.standing(document)

    def note_edit(self, document: str) -> None:
        assert self._model and self._navigator
        self._model.standings.pop(document, None)
        if document in self._navigator.queue.rows:
            finished = self.standing(document).finished
            (self._finished.add if finished else self._finished.discard)(document)
            self.table.update(self._model.index(self._queue.rows.get(document, -1), 0))
            self._summarise()

    def _fill(self) -> None:
        navigator, sought = self._navigator, self.filter.value
        assert navigator
        queue = navigator.queue
        self._queue = Queue(navigator.holding(sought, queue.documents)) if sought else queue
        if self._model:
            self._model.deleteLater()
        self._model = _Documents(self, navigator, self._queue)
        self.table.setModel(self._model)
        self.follow(navigator.document.id)
        self._summarise()

    def _choose(self, index: Index) -> None:
        assert self._navigator
        document, sought = self._queue.documents[index.row()], self.filter.value
        self.chosen.emit(document, self._navigator.first_in(document, sought) if sought else None)

    def follow(self, document: str) -> None:
        row = self._queue.rows.get(document)
        if row is None:
            self.table.clearSelection()
        elif self._model and self.table.selectedIndexes() != [self._model.index(row, 0)]:
            self.table.setCurrentIndex(self._model.index(row, 0))

    def _summarise(self) -> None:
        assert self._navigator
        counts = {"done": len(self._finished), "count": len(self._navigator.queue.documents)}
        self.summary.setText(tr("Finished: {done} of {count}").format(**counts))

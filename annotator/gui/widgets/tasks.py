"""Long work off the window's thread, with progress and a way to cancel."""

import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QVBoxLayout, QWidget

from annotator.base.errors import UserError, explain
from annotator.base.progress import Cancelled, Progress
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named
from annotator.gui.widgets.text import label

T = TypeVar("T")
_PATIENCE_MS = 300
_POLL_MS = 10


class _ProgressDialog(QDialog):
    """Qt's own would run the event loop inside every update, and lay itself out again."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.bar = named(QProgressBar(), title)
        self.bar.setMinimumWidth(380)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (label(title, wrap=True), self.bar, buttons):
            layout.addWidget(widget)


class Task(QObject):
    """The worker touches no Qt object: the window's thread polls it."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Callable[[UserError | OSError], object] | None,
    ) -> None:
        super().__init__(parent)
        self._parent, self._title, self._done, self._failed = parent, title, done, failed
        self._steps = (0, 0)
        self._outcome: tuple[Any, BaseException | None] = (None, None)
        self._cancelled = self._abandoned = False
        self._waited = 0
        self._dialog: _ProgressDialog | None = None
        self.finished = False
        self._thread = threading.Thread(target=self._work, args=[work], daemon=True)
        self._thread.start()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def cancel(self) -> None:
        self._cancelled = True

    def abandon(self) -> None:
        """Cancel, and tell of neither the result nor a failure."""
        self._cancelled = self._abandoned = True

    def _work(self, work: Callable[[Progress], Any]) -> None:
        try:
            self._outcome = work(self._report), None
        except Exception as error:
            self._outcome = None, error

    def _report(self, done: int, total: int) -> None:
        if self._cancelled:
            raise Cancelled
        self._steps = done, total

    def _poll(self) -> None:
        if not self._thread.is_alive():
            self._finish()
            return
        self._waited += _POLL_MS
        if self._title and self._waited >= _PATIENCE_MS and not self._cancelled:
            self._show_progress()

    def _show_progress(self) -> None:
        if self._dialog is None:
            self._dialog = _ProgressDialog(self._parent, self._title)
            self._dialog.rejected.connect(self.cancel)
            self._dialog.open()
        done, total = self._steps
        self._dialog.bar.setMaximum(total)
        self._dialog.bar.setValue(done)

    def _finish(self) -> None:
        self._timer.stop()
        self.finished = True
        if self._dialog:
            self._dialog.hide()
            self._dialog.deleteLater()
        # This may hold the last reference to its parent, which must not then delete it again.
        self.setParent(QCoreApplication.instance())
        self.deleteLater()
        # A result may hold `_report`. Kept here, it would be a cycle, and those are freed late.
        (result, error), self._outcome = self._outcome, (None, None)
        if self._abandoned and isinstance(error, UserError | OSError | None):
            return
        if error is None:
            # Work that ends in spite of a cancel has had its effect, which the user must see.
            if self._title or not self._cancelled:
                self._done(result)
        elif isinstance(error, UserError | OSError):
            if self._failed:
                self._failed(error)
            else:
                messages.warn(self._parent, explain(error))
        elif not isinstance(error, Cancelled):
            sys.excepthook(type(error), error, error.__traceback__)


def run_task(
    parent: QWidget,
    title: str,
    work: Callable[[Progress], T],
    done: Callable[[T], object],
    failed: Callable[[UserError | OSError], object] | None = None,
) -> Task:
    """Call `work` in a thread, then `done` in the window's. With no title, no dialog is shown."""
    return Task(parent, title, work, done, failed)


class LatestTask:
    """Work that is asked for again and again, where only the latest answer may be shown."""

    def __init__(self, parent: QWidget) -> None:
        self._parent = parent
        self._task: Task | None = None

    @property
    def started(self) -> bool:
        return self._task is not None

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.finished

    def run(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[UserError | OSError], object] | None = None,
        title: str = "",
    ) -> None:
        self.cancel()
        self._task = run_task(self._parent, title, work, done, failed)

    def cancel(self) -> None:
        if self._task:
            self._task.abandon()

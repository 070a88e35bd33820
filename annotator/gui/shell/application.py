"""Starting Qt, and what happens when something unforeseen goes wrong."""

import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import nullcontext, suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from annotator.base.errors import UserError, explain
from annotator.base.failures import tell_failure, write_log
from annotator.base.resources import ICON
from annotator.gui.shell.appearance import apply_appearance
from annotator.gui.shell.arrivals import Arrivals, hand_over, in_turn
from annotator.gui.shell.held_keys import HeldKeys
from annotator.gui.shell.layouts import input_method_settings
from annotator.gui.shell.window import MainWindow, is_package
from annotator.gui.widgets import messages
from annotator.gui.widgets.text import tr


class _Application(QApplication):
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        """macOS starts no second process for a double-click, and passes no argument."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run_window(
    begin: Callable[[MainWindow], object],
    cannot_start: Callable[[str], str],
    path: Path | None = None,
) -> int:
    application = _start_qt(cannot_start)
    package = path if path and is_package(path) else None
    with in_turn() if package else nullcontext():
        if package and hand_over(package):
            return 0
        application.setApplicationName("Opinion Annotator")
        application.setDesktopFileName("opinion-annotator")
        application.setWindowIcon(QIcon(str(ICON)))
        apply_appearance()
        HeldKeys(application)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every edit is on disk already.
        window = MainWindow()
        application.styleHints().colorSchemeChanged.connect(window.restyle)
        sys.excepthook = report_error
        begin(window)
        window.show_fitting()
        arrivals = Arrivals(window)
    application.file_opened.connect(arrivals.add)
    application.aboutToQuit.connect(arrivals.close)
    return application.exec()


def _start_qt(cannot_start: Callable[[str], str]) -> _Application:
    """Qt aborts the process if it finds no display; its last words become a plain message."""
    said: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            tell_failure(cannot_start(said[0] if said else text), "\n".join([*said, text]))
            os._exit(1)
        said.append(text)

    os.environ.update(input_method_settings(os.environ))
    qInstallMessageHandler(listen)
    # macOS offers the arguments as files to open too, and Qt leaves out those that it knows.
    application = _Application(sys.argv)
    qInstallMessageHandler(None)
    return application


def report_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Tell the user, write a log and carry on: the window holds no work that is not saved."""
    window = QApplication.activeWindow()
    if isinstance(error, UserError | OSError):
        with suppress(Exception):  # Putting it into words may be what has failed.
            messages.warn(window, explain(error))
            return
    details = "".join(traceback.format_exception(kind, error, trace))
    log = write_log(details)
    # An error in painting repeats itself; one box is enough.
    if not any(
        isinstance(w, QMessageBox) and w.isVisible() for w in QApplication.topLevelWidgets()
    ):
        text = tr("Something unexpected went wrong. Your work is kept. The details are in {file}")
        messages.warn(window, text.format(file=log), details)

"""The real window on a project, with keys sent as a keyboard would send them."""

import time
import traceback

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from annotator.cli import tune_process
from annotator.cli.launch import open_window


class Session:
    def __init__(self, window):
        self.window = window
        self.presses = 0
        self.wait(lambda: window.view and self.page and self.page.panel.sentence.hints)

    @property
    def page(self):
        return self.window.view.annotate

    def press(self, *keys):
        """Returns once the result has been painted."""
        for key in keys:
            self.presses += 1
            target = self.page.focusWidget() or self.page.panel.sentence
            if len(key) == 1:
                QTest.keyClick(target, key.lower())
            else:
                both = QKeySequence(key)[0]
                QTest.keyClick(target, both.key(), both.keyboardModifiers())
            QApplication.processEvents()

    def look(self):
        """Wait for the analyzer's answers. The moment for reading them is skipped."""
        self.wait(lambda: not self.page.suggestions.awaited)
        self.page.glance.timeout.emit()

    def listed(self):
        return self.page.panel.sheet.answers.shown

    def first_choice(self):
        return self.page.frame.picker.list.item(0).text().split(None, 1)[1].strip()

    def pause(self, seconds):
        end = time.monotonic() + seconds
        self.wait(lambda: time.monotonic() > end)

    @staticmethod
    def wait(condition, seconds=600):
        end = time.monotonic() + seconds
        while True:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
            if condition():
                return
            if time.monotonic() > end:
                raise TimeoutError
            time.sleep(0.002)


def in_window(root, work):
    """Start as the `annotator` command does, and call `work` with a session."""

    def begin(window):
        def run():
            try:
                work(Session(window))
            except Exception:
                traceback.print_exc()
                QApplication.exit(1)
            else:
                window.close()

        window.open_path(root)
        QTimer.singleShot(0, run)

    tune_process()
    open_window(begin)

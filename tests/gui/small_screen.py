"""Goes through every page, tab and dialog on a screen of 1366 by 768 at 150%, naming what is cut.

    python -m tests.gui.small_screen de quads [FOLDER FOR PICTURES]

It needs a process of its own, since Qt reads the screen and the scale at its start.
"""

import os
import re
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QDialog,
    QFileDialog,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from annotator.base import user
from annotator.base.resources import DEMO
from annotator.gui.shell.appearance import apply_appearance
from annotator.gui.shell.window import MainWindow
from annotator.jobs.team.assigning import assign
from annotator.jobs.team.distribution import Plan
from scripts.screenshots import offscreen, settle

ROOM = QSize(911, 460)
"""The screen in Qt's pixels, less a title bar and a task bar."""
COMMANDS = (
    "new",
    "import",
    "export",
    "scheme",
    "trash",
    "person",
    "inbox",
    "guidelines",
    "keys",
    "about",
)


def cut(top):
    if top.size().boundedTo(ROOM) != top.size():
        yield f"it takes {top.width()} by {top.height()}"
    for widget in top.findChildren(QWidget):
        if widget.isVisible() and widget.window() is top and (fault := _fault(widget)):
            text = widget.property("text") or widget.accessibleName()
            yield f"{type(widget).__name__} “{text[:50]}” {fault}"


def _fault(widget):
    if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
        return "is wider than its place"
    if not isinstance(widget, QLabel | QAbstractButton) or not widget.property("text"):
        return ""
    inner = widget
    while (outer := inner.parentWidget()) and not inner.isWindow():
        if isinstance(outer.parentWidget(), QScrollArea | QAbstractItemView):
            break
        if not outer.rect().contains(
            widget.rect().translated(widget.mapTo(outer, widget.rect().topLeft()))
        ):
            return "reaches out of its place"
        inner = outer
    if isinstance(widget, QLabel) and widget.wordWrap():
        return "lacks a line" * (widget.heightForWidth(widget.width()) > widget.height() + 3)
    if widget.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Ignored and widget.toolTip():
        return ""  # It shortens a user's text, which its tooltip has whole.
    wanted = widget.sizeHint() - QSize(3, 3)
    return "is too small for its text" * (wanted.boundedTo(widget.size()) != wanted)


class Tour:
    def __init__(self, pictures):
        self.window, self.pictures = MainWindow(), pictures
        self.faults, self.place, self.seen, self._busy = {}, "", set(), set()
        self.window.show()
        self._timer = QTimer(interval=50, timeout=self._look_at_dialogs)
        self._timer.start()

    def look(self, top, place, within=None):
        """At it, at each of its tabs, and at whatever its buttons with an ellipsis open."""
        settle(self.window, 80 if "dropped" in place else 4)  # Reading waits for a pause.
        if top is self.window:
            top.resize(ROOM)
            settle(self.window)
        self.note(top, place)
        self._press_buttons(within or top, place)
        for tabs in (within or top).findChildren(QTabBar) if isValid(top) else ():
            for number in range(1, tabs.count() if tabs.isVisible() else 0):
                tabs.setCurrentIndex(number)
                settle(self.window)
                self.note(top, f"{place} tab {number}")
                self._press_buttons(within or top, place)

    def note(self, top, place):
        self.faults[place] = list(dict.fromkeys(cut(top)))
        if self.pictures:
            top.grab().save(str(self.pictures / (re.sub(r"\W+", "-", place) + ".png")))

    def run(self, place, act):
        self.place = place
        act()
        settle(self.window)
        self._look_at_dialogs()

    def _press_buttons(self, parent, place):
        def fresh(button):
            usable = button.isVisible() and button.isEnabled() and not button.menu()
            return usable and "…" in button.text() and (place, button.text()) not in self.seen

        while isValid(parent) and (
            button := next(filter(fresh, parent.findChildren(QPushButton)), None)
        ):
            self.seen.add((place, button.text()))
            self.run(f"{place} > {button.text()}", button.click)

    def _look_at_dialogs(self):
        """Also from the timer, for a dialog that waits for its answer."""
        for dialog in self.window.findChildren(QDialog):
            waits = type(dialog).__name__ == "_ProgressDialog"
            if dialog.isVisible() and dialog not in self._busy and not waits:
                self._busy.add(dialog)
                if not isinstance(dialog, QFileDialog):  # The system's own, in real use.
                    self.look(dialog, f"{self.place} ({type(dialog).__name__})")
                if isValid(dialog):
                    dialog.done(0)
                return

    def pages(self, role):
        view = self.window.view
        for name, button in view.rail.buttons.items():
            if button.isCheckable():
                self.look(self.window, f"{role} {name}", view.show_page(name))


def tour(language, demo, pictures=None):
    user.Preferences().set(language=language)
    apply_appearance()
    for asking in ("getOpenFileName", "getOpenFileNames", "getSaveFileName"):
        setattr(QFileDialog, asking, lambda *_, **__: ("", ""))
    QFileDialog.getExistingDirectory = lambda *_, **__: ""
    walk = Tour(pictures)
    window = walk.window
    window.show_start()
    walk.look(window, "name")
    user.Preferences().set(name="anna")
    walk.run("demo", lambda: window.open_demo(demo))
    project = window.view.workspace.project
    assign(project, Plan(["ben", "carla"]))
    walk.pages("lead")
    for command in COMMANDS:
        walk.run(command, lambda command=command: window.perform(command))
    walk.run("dropped", lambda: window.take([DEMO / f"{demo}.jsonl"]))
    window.perform("close")
    walk.look(window, "start", QWidget())
    walk.run("dropped at the start", lambda: window.take([DEMO / f"{demo}.jsonl"]))
    user.Preferences().set(name="ben")
    walk.run("open", lambda: window.open_path(project.root))
    walk.pages("annotator")
    window.close()
    return walk.faults


def main(language, demo, pictures=None):
    with ExitStack() as stack:
        # Under Wine, TemporaryDirectory cannot pass over the index that is still open.
        stack.callback(shutil.rmtree, home := tempfile.mkdtemp(), ignore_errors=True)
        os.environ.update(ANNOTATOR_HOME=home, QT_SCALE_FACTOR="1.5")
        application = offscreen(1366, 726)
        faults = tour(language, demo, pictures and Path(pictures))
        application.quit()
    for place, found in faults.items():
        print("\n".join(f"CUT {place}: {fault}" for fault in found) or f"fits {place}")


if __name__ == "__main__":
    main(*sys.argv[1:])

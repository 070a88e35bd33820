"""Uses the real window as a person would: by keys sent to whatever has the focus, or by mouse."""

import shutil

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from annotator.store.project import Project


class Driver:
    def __init__(self, qtbot, window, root):
        self.qtbot, self.window, self.root = qtbot, window, root
        self.presses = self.clicks = 0

    def open(self):
        previous = self.window.view
        self.window.open_path(self.root)
        self.qtbot.waitUntil(lambda: self.window.view not in (None, previous))
        self.qtbot.waitUntil(lambda: bool(self.sentence.steps), timeout=30_000)
        # A slow opening shows its progress, and no window manager gives the focus back here.
        self.window.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.focusWidget() is not None)
        self.page.glance.setInterval(10**9)  # Only `look` lets that moment pass.
        return self

    @property
    def page(self):
        return self.window.view.annotate

    @property
    def panel(self):
        return self.page.panel

    @property
    def sheet(self):
        return self.panel.sheet

    @property
    def form(self):
        return self.page.navigator.form

    @property
    def sentence(self):
        return self.panel.sentence

    @property
    def current(self):
        return self.page.navigator.document.at(self.page.navigator.current.sentence)

    @property
    def remark(self):
        return self.page.coach.remark

    def span(self, word):
        navigator = self.page.navigator
        start = navigator.document.text.index(word, navigator.current.sentence[0])
        return start, start + len(word)

    def hint(self, word):
        return next(key for key, span in self.sentence.hints.items() if span == self.span(word))

    def press(self, *keys):
        for key in keys:
            self.presses += 1
            if len(key) == 1:
                self.qtbot.keyClick(QApplication.focusWidget(), key.lower())
            else:
                both = QKeySequence(key)[0]
                self.qtbot.keyClick(
                    QApplication.focusWidget(), both.key(), both.keyboardModifiers()
                )

    def hold(self, key, repeats):
        """What a key sends after its first press, for as long as it stays down."""
        both, text = QKeySequence(key)[0], key.lower() * (len(key) == 1)
        for _ in range(repeats):
            event = QKeyEvent(
                QEvent.Type.KeyPress, both.key(), both.keyboardModifiers(), text, True
            )
            QApplication.sendEvent(QApplication.focusWidget(), event)

    def type(self, text):
        self.qtbot.keyClicks(QApplication.focusWidget(), text)

    def click(self, widget, point=None):
        QApplication.processEvents()
        assert widget.isVisible()
        self.clicks += 1
        self.qtbot.mouseClick(
            widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center()
        )

    def double_click(self, widget):
        """Through the window, so that the widget gets all four events that a real one sends."""
        QApplication.processEvents()
        point = widget.mapTo(self.window, widget.rect().center())
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)

    def point(self, word):
        QApplication.processEvents()
        return self.sentence.box(self.span(word)).center().toPoint()

    def click_word(self, word):
        self.click(self.sentence, self.point(word))

    def drag(self, first, last):
        self.qtbot.mousePress(self.sentence, Qt.MouseButton.LeftButton, pos=self.point(first))
        self.qtbot.mouseRelease(self.sentence, Qt.MouseButton.LeftButton, pos=self.point(last))

    def click_slot(self, number, spot="select"):
        QApplication.processEvents()
        slots = self.sheet.slots
        self.click(slots.viewport(), slots.box(self.form.slots[number], spot).center().toPoint())

    def click_value(self, field, value):
        """With whatever control the field has."""
        control = self.sheet.fields[field]
        if control.buttons:
            self.click(control.buttons[value])
        elif control.slider:
            QApplication.processEvents()
            self.click(control.slider, control.slider.point_at(value).toPoint())
        else:
            self.click(control.value)
            rows = self.page.frame.picker.list
            [item] = rows.findItems(f" {value} ", Qt.MatchFlag.MatchContains)
            rows.scrollToItem(item)
            self.click(rows.viewport(), rows.visualItemRect(item).center())

    def choose(self, text):
        """An entry of the menu that is open."""
        menu = QApplication.activePopupWidget()
        [action] = [action for action in menu.actions() if action.text().split("\t")[0] == text]
        self.click(menu, menu.actionGeometry(action).center())
        self.window.activateWindow()

    def right_click(self, word):
        point = self.point(word)
        event = QContextMenuEvent(
            QContextMenuEvent.Reason.Mouse, point, self.sentence.mapToGlobal(point)
        )
        QApplication.sendEvent(self.sentence, event)

    def offer(self, judgement, look=True):
        """As if an analyzer had just answered."""
        shown = self.page.navigator.offer(judgement)
        self.page.show_form()
        if look:
            self.look()
        return shown

    def look(self):
        """Let the moment pass that a suggestion must be in view."""
        QApplication.processEvents()
        if self.page.glance.isActive():
            self.page.glance.stop()
            self.page.glance.timeout.emit()

    def stored(self, id="r"):
        """The document as the XML alone has it: a copy of the folder has no index."""
        self.copies = getattr(self, "copies", 0) + 1
        copy = shutil.copytree(self.root, self.root.with_name(f"copy-{self.copies}"))
        with Project(copy, "anna") as project:
            return project.document(id)

    def judgements(self, id="r"):
        return self.stored(id).layers.get("anna", ())

"""Message boxes, always in plain text."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QMessageBox, QWidget

from annotator.base.errors import UserError, explain
from annotator.gui.widgets.text import caption, tr
from annotator.languages.names import in_order


def inform(parent: QWidget | None, text: str, details: str = "") -> None:
    _box(parent, QMessageBox.Icon.Information, text, details).open()


def warn(parent: QWidget | None, text: str, details: str = "") -> None:
    _box(parent, QMessageBox.Icon.Warning, text, details).open()


@contextmanager
def warning_of_failure(parent: QWidget) -> Iterator[None]:
    """What the user can put right ends the block, and is shown."""
    try:
        yield
    except (UserError, OSError) as error:
        warn(parent, explain(error))


def confirm(parent: QWidget | None, question: str, action: str) -> bool:
    box = _box(parent, QMessageBox.Icon.Question, question, "")
    go = box.addButton(caption(action), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    return _pressed(box) is go


def choose(parent: QWidget | None, question: str, choices: dict[str, str]) -> str | None:
    """The name of the button that was pressed, of which the first is the default."""
    box = _box(parent, QMessageBox.Icon.Question, question, "")
    role = QMessageBox.ButtonRole.AcceptRole
    buttons = {name: box.addButton(caption(text), role) for name, text in choices.items()}
    box.setDefaultButton(next(iter(buttons.values())))
    box.defaultButton().setProperty("role", "primary")
    box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    pressed = _pressed(box)
    return next((name for name, button in buttons.items() if button is pressed), None)


def _pressed(box: QMessageBox) -> QAbstractButton:
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    box.exec()
    box.deleteLater()
    return box.clickedButton()


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str, details: str) -> QMessageBox:
    box = QMessageBox(icon, "Opinion Annotator", in_order(text), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setDetailedText(in_order(details))
    return box

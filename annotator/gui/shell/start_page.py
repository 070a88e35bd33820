"""What the window shows before a project is open."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from annotator.base import user
from annotator.base.resources import ICON
from annotator.gui.widgets.access import named
from annotator.gui.widgets.parts import Tile, button, column, row
from annotator.gui.widgets.text import label, later, tr
from annotator.model.validation import layer_name_faults
from annotator.store.project import is_project

_RECENT = 10
_WAYS_IN = {
    "open-package": (
        "package-open",
        later("Open package…"),
        later("The file that your project's lead sent you"),
    ),
    "new": (
        "file-plus",
        later("New project from files…"),
        later("A spreadsheet, a folder of texts, or a corpus"),
    ),
    "open": (
        "folder-open",
        later("Open project…"),
        later("A project's folder, here or on a shared drive"),
    ),
}
_DEMOS = {
    "demo": (later("Product reviews"), later("40 model-written reviews in four languages")),
    "quads-demo": (later("Quads"), later("12 model-written restaurant reviews in six languages")),
    "news-demo": (later("News"), later("12 model-written news texts")),
}


def note_recent(root: Path) -> None:
    preferences = user.Preferences()
    recent = list(dict.fromkeys([str(root), *preferences.get("recent", [])]))[:_RECENT]
    if recent != preferences.get("recent"):
        preferences.set(recent=recent)


class StartPage(QWidget):
    commanded = Signal(str)
    recent_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        choices, demos = column(), row(label(tr("Try a demo:"), "hint"), gap=4)
        for command, (name, title, description) in _WAYS_IN.items():
            self.buttons[command] = Tile(name, tr(title), tr(description))
            choices.addWidget(self.buttons[command])
        for command, (title, description) in _DEMOS.items():
            self.buttons[command] = button(tr(title), role="quiet")
            self.buttons[command].setToolTip(tr(description))
            demos.addWidget(self.buttons[command])
        demos.addStretch(1)
        choices.addLayout(demos)
        for command, each in self.buttons.items():
            each.clicked.connect(partial(self._command, command))
        self.recent = named(QListWidget(), tr("Recent projects"))
        self.recent.setSpacing(3)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for root in map(Path, user.Preferences().get("recent", [])):
            if is_project(root):
                item = QListWidgetItem(f"{root.name}\n{root.parent}", self.recent)
                # Room for a taller script, or Qt would leave the second line out.
                item.setSizeHint(QSize(0, 3 * self.fontMetrics().height()))
                item.setData(Qt.ItemDataRole.UserRole, str(root))
        self.recent.itemClicked.connect(self._choose)
        self.recent.itemActivated.connect(self._choose)
        columns = row(gap=24)
        columns.addLayout(choices, 1)
        if self.recent.count():
            columns.addLayout(column(label(tr("Recent projects"), "heading"), self.recent), 1)
        content = _centred(self, 820 if self.recent.count() else 460)
        content.addLayout(columns)
        drop = tr("You can also drop files, a project or a package here.")
        content.addWidget(label(drop, "hint", wrap=True))

    def _command(self, command: str, *_: object) -> None:
        self.commanded.emit(command)

    def _choose(self, item: QListWidgetItem) -> None:
        self.recent_chosen.emit(Path(item.data(Qt.ItemDataRole.UserRole)))


class NamePage(QWidget):
    named = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.name = named(QLineEdit(placeholderText=tr("Your name")), tr("Your name"))
        self.go = QPushButton(tr("Continue"))
        self.go.setProperty("role", "primary")
        self.go.setEnabled(False)
        self.name.textChanged.connect(self._check)
        self.name.returnPressed.connect(self.go.click)
        self.go.clicked.connect(self._accept)
        self.setFocusProxy(self.name)
        content = _centred(self, 460)
        text = tr(
            "What is your name? Your annotations are stored under it, apart from everyone else's."
        )
        content.addWidget(label(text, wrap=True))
        content.addWidget(self.name)
        content.addWidget(self.go, alignment=Qt.AlignmentFlag.AlignRight)

    def _check(self, name: str) -> None:
        self.go.setEnabled(not any(layer_name_faults(name.strip())))

    def _accept(self) -> None:
        user.Preferences().set(name=self.name.text().strip())
        self.named.emit()


def _centred(page: QWidget, width: int) -> QVBoxLayout:
    icon = QLabel()
    icon.setPixmap(QIcon(str(ICON)).pixmap(48, 48))
    heading = QHBoxLayout()
    heading.addWidget(icon)
    heading.addWidget(label("Opinion Annotator", "title"), 1)
    content = QWidget()
    content.setFixedWidth(width)
    content.setLayout(layout := column(heading, gap=16))
    QGridLayout(page).addWidget(content, 0, 0, Qt.AlignmentFlag.AlignCenter)
    return layout

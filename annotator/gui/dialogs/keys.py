"""Every command with its key; any of them can be given another."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from annotator import user
from annotator.gui.keys import WINDOW_COMMANDS, Keymap, key_name, rebind
from annotator.gui.text import label, tr
from annotator.scheme import Scheme

_FEWEST_HINTS = 6


class KeysDialog(QDialog):
    def __init__(self, parent: QWidget, scheme: Scheme | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Keys"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(560, 620)
        self._scheme = scheme
        self._waiting: str | None = None
        self._commands = sorted(Keymap(scheme).commands, key=lambda id: id in WINDOW_COMMANDS)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAlternatingRowColors(True)
        self.list.setAccessibleName(tr("Keys"))
        self.list.setHeaderLabels([tr("Command"), tr("Key")])
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.list.addTopLevelItems([QTreeWidgetItem() for _ in self._commands])
        self.list.itemClicked.connect(self.ask_for_key)
        self.list.itemActivated.connect(self.ask_for_key)
        self.list.installEventFilter(self)
        self._remark = label(role="hint", wrap=True)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Close | standard.RestoreDefaults)
        buttons.rejected.connect(self.reject)
        buttons.button(standard.RestoreDefaults).clicked.connect(self._restore)
        for button in (standard.Close, standard.RestoreDefaults):
            buttons.button(button).setAutoDefault(False)
        layout = QVBoxLayout(self)
        for widget in (self.list, self._remark, buttons):
            layout.addWidget(widget)
        self._show()

    def ask_for_key(self, item: QTreeWidgetItem) -> None:
        self._show()
        self._waiting = self._commands[self.list.indexOfTopLevelItem(item)]
        item.setText(1, tr("Press the new key, or Esc"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (self._waiting and isinstance(event, QKeyEvent)):
            return False
        if event.type() == QEvent.Type.KeyPress and (key := key_name(event)):
            self._show("" if key == "Esc" else self._bind(self._waiting, key))
        event.accept()
        return True

    def _bind(self, command: str, key: str) -> str:
        keymap = Keymap(self._scheme)
        displaced = keymap.command(key)
        for id, given in ((command, key), (displaced, keymap.key(command))):
            if id in WINDOW_COMMANDS and len(given) == 1:
                return tr("A menu command needs Ctrl, Alt or a function key.")
        if key in keymap.hint_letters and len(keymap.hint_letters) <= _FEWEST_HINTS:
            return tr("The remaining letters are needed for choosing words.")
        rebind(keymap, command, key)
        if displaced and displaced != command:
            return tr("Swapped with “{command}”.").format(command=keymap.commands[displaced].title)
        return ""

    def _restore(self) -> None:
        user.Preferences().set(keys={})
        self._show()

    def _show(self, remark: str = "") -> None:
        self._waiting = None
        keymap = Keymap(self._scheme)
        for number, command in enumerate(self._commands):
            item = self.list.topLevelItem(number)
            assert item
            item.setText(0, keymap.commands[command].title)
            item.setText(1, keymap.shown(command))
        usual = tr("Click a command to change its key. Letters that have no command choose words.")
        self._remark.setText(remark or usual)

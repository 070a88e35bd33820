"""Packages that are double-clicked while the window is open.

Each window listens under a name of its own, and the user's list of them has the last used first.
A start that gets no answer opens a window itself, so neither a dead nor a hung one is in its way.
"""

import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Qt, QTimer
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication

from annotator.base import user
from annotator.base.files import random_id
from annotator.gui.shell.window import MainWindow
from annotator.gui.widgets.tasks import Task
from annotator.gui.widgets.text import tr

_ANSWER_MS = 3000
_TURN_MS = 10_000
_POLL_MS = 100
_REMEMBERED = 5
_YES, _END = b"y", b"\0"
_ANY_PROCESS = -1


@contextmanager
def in_turn() -> Iterator[None]:
    """Several packages that are opened at once each start the program; one makes the window."""
    lock = QLockFile(str(user.cache_folder() / "starting.lock"))
    lock.tryLock(_TURN_MS)
    try:
        yield
    finally:
        lock.unlock()


def hand_over(path: Path) -> bool:
    """Whether a running window has taken the file."""
    if sys.platform == "win32":  # Only the process that the user started may give the focus away.
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    for name in _windows():
        socket = QLocalSocket()
        socket.connectToServer(name)
        # The window speaks first, or one that hangs would open the file too when it wakes.
        if socket.waitForConnected(_ANSWER_MS) and _agrees(socket):
            socket.write(os.fsencode(path.absolute()) + _END)
            if _agrees(socket):
                return True
        elif socket.error() == QLocalSocket.LocalSocketError.ConnectionRefusedError:
            QLocalServer.removeServer(name)  # What a killed window has left.
        socket.abort()
    return False


class Arrivals(QObject):
    """Opens files in the window one by one, each when no dialog and no other work is on."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: deque[Path] = deque()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._open_next)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._greet)
        self._server.listen(f"opinion-annotator-{random_id()}")
        window.activated.connect(self._come_first)
        self._come_first()

    def add(self, path: Path) -> None:
        window = self._window
        self._waiting.append(path)
        self._timer.start()
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        front = QApplication.activeModalWidget() or window
        front.raise_()
        front.activateWindow()
        QApplication.alert(front)  # Not every desktop lets a window take the focus.
        if front is not window:
            text = tr("{file} will be opened when this dialog is closed.")
            window.statusBar().showMessage(text.format(file=path.name))

    def close(self) -> None:
        self._server.close()

    def _open_next(self) -> None:
        # Leaving a project cancels its work, such as the export that a dialog has just begun.
        working = self._window.findChildren(Task)
        if not (working or QApplication.activeModalWidget() or QApplication.activePopupWidget()):
            path = self._waiting.popleft()
            if not self._waiting:
                self._timer.stop()
            self._window.statusBar().clearMessage()
            self._window.open_path(path)

    def _greet(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.readyRead.connect(partial(self._receive, socket))
            socket.disconnected.connect(socket.deleteLater)
            socket.write(_YES)

    def _receive(self, socket: QLocalSocket) -> None:
        if (message := bytes(socket.peek(socket.bytesAvailable()).data())).endswith(_END):
            socket.skip(len(message))
            socket.write(_YES)
            socket.flush()
            self.add(Path(os.fsdecode(message.removesuffix(_END))))

    def _come_first(self) -> None:
        name, known = self._server.serverName(), _windows()
        if name and known[:1] != [name]:
            names = list(dict.fromkeys([name, *known]))[:_REMEMBERED]
            user.Preferences("windows").set(keep=False, **{_desktop(): names})


def _agrees(socket: QLocalSocket) -> bool:
    if not socket.bytesAvailable():
        socket.waitForReadyRead(_ANSWER_MS)
    return socket.read(len(_YES)).data() == _YES


def _windows() -> list[str]:
    return list(user.Preferences("windows").get(_desktop(), ()))


def _desktop() -> str:
    """A window on another of the user's displays is out of sight."""
    return f"display {os.environ.get('WAYLAND_DISPLAY') or os.environ.get('DISPLAY', '')}"

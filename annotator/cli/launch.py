"""Opening the window, or saying plainly why it cannot open."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from annotator.base.errors import UserError
from annotator.base.failures import starting
from annotator.base.system_packages import QT_PACKAGES

if TYPE_CHECKING:
    from annotator.gui.shell.window import MainWindow


def open_window(begin: Callable[["MainWindow"], object], path: Path | None = None) -> None:
    """If `begin` would open the package at `path`, a window that is running does it instead."""
    with starting():
        if path:
            path.stat()
        displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        if sys.platform == "linux" and not any(map(os.environ.get, displays)):
            raise UserError(
                "The window needs a display, and there is none. Start it from a desktop, or use "
                "the commands that `annotator --help` lists."
            )
        try:
            from annotator.gui.shell.application import run_window
        except ImportError as error:
            raise UserError(_cannot_start(str(error))) from error
        sys.exit(run_window(begin, _cannot_start, path))


def _cannot_start(cause: str) -> str:
    message = f"The window cannot open: {cause.strip()}"
    if sys.platform != "linux":
        return f"{message}\nInstalling the program again may help; your work is kept."
    return (
        f"{message}\nCheck that the display can be reached, and that Qt's system libraries are "
        f"there. On Debian and Ubuntu:\n  sudo apt-get install {' '.join(QT_PACKAGES)}"
    )

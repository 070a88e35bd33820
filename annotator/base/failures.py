"""Telling of a failure that keeps the window from opening, to someone who has no terminal.

This must work in a damaged installation, so it needs only the standard library.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from annotator.base.errors import UserError, explain

_TITLE = "Opinion Annotator"
_ERROR_ICON_IN_FRONT = 0x10 | 0x10000
_APPLE_SCRIPT = f"""on run words_given
display alert "{_TITLE}" message (item 1 of words_given) as critical
end run"""


def write_log(details: str) -> Path:
    """Add to the error log, and say where it is."""
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{details}\n"
    try:
        from annotator.base.user import data_folder

        _append(log := data_folder() / "errors.log", entry)
    except (ImportError, OSError):
        log = Path.home() / "opinion-annotator-errors.log"
        with suppress(OSError):
            _append(log, entry)
    return log


@contextmanager
def starting() -> Iterator[None]:
    """A failure in here is told and logged, and ends the process."""
    try:
        yield
    except Exception as error:
        import traceback

        message = f"The window cannot open: {error!r}"
        if isinstance(error, UserError | OSError):
            message = explain(error)
        tell_failure(message, traceback.format_exc())
        sys.exit(1)


def tell_failure(message: str, details: str) -> None:
    log = write_log(details)
    text = f"{message}\nThe details are in {log}"
    if sys.stderr:
        print(f"Error: {text}", file=sys.stderr, flush=True)
    with suppress(OSError):
        _show(text, log)


def _show(text: str, log: Path) -> None:
    """In a box of the system's, since Qt may be what failed. No script is kept waiting for it."""
    if sys.platform == "win32":
        if sys.__stderr__ is None:
            import ctypes

            ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON_IN_FRONT)
    elif not os.isatty(2):
        import shutil
        import subprocess

        if command := next((each for each in _boxes(text, log) if shutil.which(each[0])), None):
            quiet = subprocess.DEVNULL
            subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)


def _boxes(text: str, log: Path) -> list[list[str]]:
    if sys.platform == "darwin":
        return [["osascript", "-e", _APPLE_SCRIPT, "--", text]]
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return []
    return [
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["kdialog", f"--title={_TITLE}", f"--error={text}"],
        ["xmessage", "-center", f"{_TITLE}\n{text}"],
        ["xdg-open", str(log)],
    ]


def _append(log: Path, entry: str) -> None:
    with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(entry)

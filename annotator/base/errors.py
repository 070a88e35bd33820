"""Failures that are told to the user in words, with no traceback."""

from collections.abc import Callable
from os import PathLike
from os.path import isfile

from annotator.base import paths

_translate: Callable[[str], str] = str
_HELD_CAUSE = "another program, such as Excel, has it open (close it there), or it is read-only"


class UserError(Exception):
    """Something that the user can put right; the message says what."""


class FileError(UserError):
    """A fault in a file, with its place."""

    def __init__(self, file: str | PathLike[str], cause: str, line: int | None = None) -> None:
        super().__init__(file, cause, line)
        self.file, self.cause, self.line = file, cause, line

    def __str__(self) -> str:
        return self.worded(str)

    def worded(self, translate: Callable[[str], str]) -> str:
        place = ", " + translate("line {number}").format(number=self.line) if self.line else ""
        return f"{paths.readable(self.file)}{place}: {translate(self.cause)}"


def explain_with(translate: Callable[[str], str]) -> None:
    """Have `explain` speak the window's language."""
    global _translate
    _translate = translate


def explain(error: UserError | OSError) -> str:
    if isinstance(error, OSError) and error.strerror:
        if not error.filename:
            return _translate(error.strerror)
        # Windows says no more than "Access is denied".
        held = paths.WINDOWS and isinstance(error, PermissionError) and isfile(error.filename)  # noqa: PTH113
        return FileError(error.filename, _HELD_CAUSE if held else error.strerror).worded(_translate)
    return error.worded(_translate) if isinstance(error, FileError) else _translate(str(error))

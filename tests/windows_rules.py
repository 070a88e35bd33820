"""What Windows refuses, and Linux or Wine allow."""

import builtins
import errno
import io
import os
from contextlib import suppress
from pathlib import Path

import pytest

from annotator.base import files

ON_WINDOWS = pytest.mark.skipif(os.name != "nt", reason="this is about Windows")
SEES_OPEN_FILES = pytest.mark.skipif(
    not Path("/proc/self/fd").is_dir() or os.name == "nt", reason="needs Linux's /proc"
)


def refuse_what_is_open(monkeypatch):
    """No file that this process has open can be renamed or removed, nor a folder that holds one."""

    def strict(call):
        def checked(*places, **options):
            parent = options.get("dir_fd")
            for place in places:
                path = Path("" if parent is None else f"/proc/self/fd/{parent}", place).resolve()
                if any(each.is_relative_to(path) for each in _open_files()):
                    raise PermissionError(errno.EACCES, "Access is denied", str(place))
            return call(*places, **options)

        return checked

    monkeypatch.setattr(files, "_PAUSES", (0,))
    for name in ("rename", "replace", "unlink", "remove"):
        monkeypatch.setattr(os, name, strict(getattr(os, name)))


def _open_files():
    for link in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            if link.is_file():
                yield link.readlink()


def refuse_long_paths(monkeypatch):
    """As Windows does unless an administrator has changed it."""

    def strict(call, limit=260):
        def checked(path, *rest, **options):
            if len(str(path)) >= limit and not str(path).startswith("\\\\?\\"):
                raise FileNotFoundError(errno.ENOENT, "The path is too long", str(path))
            return call(path, *rest, **options)

        return checked

    monkeypatch.setattr(os, "mkdir", strict(os.mkdir, 248))
    for module in (builtins, io, os):
        monkeypatch.setattr(module, "open", strict(module.open))
    for name in ("stat", "scandir", "listdir", "rename", "replace", "unlink", "utime"):
        monkeypatch.setattr(os, name, strict(getattr(os, name)))


def failing(times, work):
    """As when a scanner holds the file for that many attempts."""
    left = iter(range(times))

    def locked(*arguments, **options):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return work(*arguments, **options)

    return locked

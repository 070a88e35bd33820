"""Writing that happens whole or not at all, and file names made from users' names."""

import errno
import hashlib
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from annotator.base import paths
from annotator.base.errors import FileError

T = TypeVar("T")
_PAUSES = (0.01, 0.03, 0.1, 0.2, 0.4)
_ROUNDS_FOR_A_FOLDER = 20
"""A scanner goes through all of its new files, and on Windows any open one stops the rename."""


def random_id(size: int = 6) -> str:
    return os.urandom(size).hex()


def digest(text: str, size: int = 5) -> str:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=size).hexdigest()


def file_name(name: str) -> str:
    """A name that is valid and distinct on every file system, whatever `name` holds."""
    readable = re.sub(r"[^a-z0-9]+", "-", name.lower())[:24].strip("-")
    return f"{readable}-{digest(name)}".lstrip("-")


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a hidden path to make a file or folder at; it becomes `target` if all goes well."""
    if paths.refused_name(target.name):
        raise FileError(target, "Windows does not allow this name; choose another")
    place = paths.unlimited(target)
    scratch = place.with_name(f".{random_id()}{target.suffix}")
    try:
        if paths.WINDOWS and place.is_file():
            # If Excel holds it, fail before the work, and before its companions are replaced.
            patiently(lambda: place.open("r+b").close())
        yield scratch
        for part in scratch.rglob("*"):
            _sync(part)
        _sync(scratch, drive=True)
        with suppress(OSError):  # A private file stays private. Not every disk has modes.
            if place.is_file() and not paths.WINDOWS:
                shutil.copymode(place, scratch)
        # Windows replaces no folder, not even an empty one.
        if paths.WINDOWS and scratch.is_dir() and place.is_dir():
            patiently(place.rmdir)
        patiently(lambda: scratch.replace(place), _ROUNDS_FOR_A_FOLDER if scratch.is_dir() else 1)
        _sync(place.parent, drive=True)
    except OSError as error:
        if error.filename is None or str(error.filename).startswith((str(scratch), str(place))):
            error.filename = str(target)
        raise
    finally:
        with suppress(OSError):
            if scratch.exists():
                patiently(lambda: shutil.rmtree(scratch) if scratch.is_dir() else scratch.unlink())


def patiently(work: Callable[[], T], rounds: int = 1) -> T:
    """Scanners and sync tools hold a file for a moment, which Windows reports as no permission."""
    for pause in _PAUSES * rounds:
        with suppress(PermissionError, BlockingIOError):
            return work()
        time.sleep(pause)
    return work()


def write_atomically(target: Path, content: bytes) -> None:
    with staged(target) as scratch:
        scratch.write_bytes(content)


def _sync(path: Path, drive: bool = False) -> None:
    """With `drive`, all that was synced so far also leaves the drive's own cache."""
    folder = path.is_dir()
    if paths.WINDOWS and folder:  # It cannot open one.
        return
    descriptor = patiently(lambda: os.open(path, os.O_RDONLY if folder else os.O_RDWR))
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin" and drive:  # Elsewhere, fsync does this too.
            import fcntl

            with suppress(OSError):  # Network drives do not offer this.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Not every disk syncs a folder.
            raise
    finally:
        os.close(descriptor)

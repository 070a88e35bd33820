"""Answers that were paid for. Each is on disk before the next request is made."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec


class Kept(msgspec.Struct):
    answer: dict[str, Any]
    shown: dict[str, str]
    """The id and version of each example in the prompt."""
    among: int
    """How many examples these were chosen from."""


class Cache:
    """A file for each question, so that the window and a command can both use it without a lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find(self, key: str) -> Iterator[Kept]:
        """The newest first."""
        with suppress(FileNotFoundError):
            for line in reversed((self._folder / key).read_bytes().splitlines()):
                with suppress(msgspec.DecodeError, UnicodeError):  # Cut short by a power cut.
                    yield msgspec.json.decode(line, type=Kept)

    def add(self, key: str, kept: Kept) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        with (self._folder / key).open("ab") as file:
            file.write(b"\n" + msgspec.json.encode(kept))

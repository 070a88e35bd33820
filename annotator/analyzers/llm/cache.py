"""Answers that were paid for, the unusable ones too. Each is on disk as soon as it has come."""

from collections.abc import Iterator, Sequence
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
    fault: str = ""
    """Why the answer is of no use, if it is not."""


class Cache:
    """A file for each question, so that the window and a command can both use it without a lock."""

    def __init__(self, folder: Path, others: Sequence[Path]) -> None:
        """The `others` are only read, so that a copy of a project pays for nothing again."""
        self._folder, self._all = folder, list(dict.fromkeys([folder, *others]))

    def find(self, key: str) -> Iterator[Kept]:
        """Its own first, and of those the newest."""
        for folder in self._all:
            with suppress(FileNotFoundError):
                for line in reversed((folder / key).read_bytes().splitlines()):
                    with suppress(msgspec.DecodeError, UnicodeError):  # Cut short by a power cut.
                        yield msgspec.json.decode(line, type=Kept)

    def add(self, key: str, kept: Kept) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        with (self._folder / key).open("ab") as file:
            file.write(b"\n" + msgspec.json.encode(kept))

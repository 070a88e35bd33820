"""Checking another tool's offsets against the text, and repairing them where that is certain."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from annotator.base.errors import FileError
from annotator.formats.base import Findings
from annotator.languages.finding import mentions, splits_word
from annotator.model.document import GAP, Span, hull, overlap, storable, trimmed

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_LINE_END = re.compile("\r(?=\n)")
_SHOWN = 80


class Site(NamedTuple):
    """The place in a file that a reader is at."""

    findings: Findings
    line: int | None
    file: Path | None = None

    def note(self, message: str, once: bool = False) -> None:
        """`once` is for what holds of the whole file, which is told where it first occurs."""
        if not (once and message in self.findings.told):
            self.findings.told.update([message] * once)
            self.findings.note(storable(message), self.line, self.file)

    def fault(self, cause: str) -> FileError:
        return FileError(self.file or self.findings.path, storable(cause), self.line)


def locate(text: str, given: Span | None, target: str | None, site: Site) -> Span | None:
    """The span that `given` means. `target` is the text that the file says is there."""
    target = storable(target or "").strip()
    if given and (span := _within(text, given)) and target in ("", text[slice(*span)]):
        return span
    stated = f"{given[0]}-{given[1]}" if given else "none"
    if not target:
        site.note(f"the offsets ({stated}) mark no text; the label has no span")
        return None
    span = _repaired(text, given, target)
    fault = f"the offsets ({stated}) do not match “{target[:_SHOWN]}”"
    if span is None:
        site.note(f"{fault}, and it has no one place in the text; the label has no span")
    elif span == given and GAP in target:
        site.note(f"“{target[:_SHOWN]}” has gaps; its span runs from the first part to the last")
    else:
        site.note(f"{fault}; took {span[0]}-{span[1]}, “{text[slice(*span)][:_SHOWN]}”")
    return span


def _repaired(text: str, given: Span | None, target: str) -> Span | None:
    parts = [_squeezed(part) for part in target.split(GAP)]
    if given:
        for reading in (given, from_utf16(text, given), _from_bare_line_ends(text, given)):
            span = _within(text, reading)
            if span and _fits(_squeezed(text[slice(*span)]), parts):
                return span
    places = [mentions(text, part.strip()) for part in target.split(GAP)]
    if given and len(places) == 1:
        places = [[span for span in places[0] if overlap(span, given)] or places[0]]
    return hull([each[0] for each in places]) if all(len(p) == 1 for p in places) else None


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())


def _fits(found: str, parts: list[str]) -> bool:
    """A target with gaps must begin and end with its outer parts."""
    if len(parts) == 1:
        return found == parts[0]
    return found.startswith(parts[0]) and found.endswith(parts[-1])


def _within(text: str, span: Span) -> Span | None:
    return trimmed(text, span) if 0 <= span[0] < span[1] <= len(text) else None


def from_utf16(text: str, span: Span) -> Span:
    """JavaScript counts an emoji as two characters."""
    wide = _positions(text, _ASTRAL, 1)
    return span[0] - bisect_left(wide, span[0]), span[1] - bisect_left(wide, span[1])


def _from_bare_line_ends(text: str, span: Span) -> Span:
    """The text got Windows line ends after it was annotated."""
    added = _positions(text, _LINE_END, -1)
    return span[0] + bisect_left(added, span[0]), span[1] + bisect_left(added, span[1])


@lru_cache(maxsize=4)
def _positions(text: str, pattern: re.Pattern[str], drift: int) -> list[int]:
    return [found.start() + drift * n for n, found in enumerate(pattern.finditer(text))]


def misfits(text: str, spans: Iterable[Span]) -> int:
    """How many ends of these spans lie in a word, at white space or outside the text."""
    return sum(
        2 * (_within(text, span) != span) + sum(splits_word(text, edge) for edge in span)
        for span in spans
    )

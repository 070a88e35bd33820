"""A list with one entry a line, perhaps under a title and in groups with headings."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from annotator.base.errors import FileError
from annotator.base.formulas import unguarded
from annotator.languages.folding import fold
from annotator.languages.terms import terms
from annotator.lexicon.columns import ListFindings, Row
from annotator.lexicon.entries import Entry, usual_strength, word_key
from annotator.lexicon.lexicons import LEXICON_LANGUAGES, Lexicons
from annotator.lexicon.vocabulary import column_named, kind_in, mentions_words, weakens

_JOINED = re.compile(r"(?=.{4})[^\W\d_]+(?:_[^\W\d_]+)+")
_TITLE_ROWS = 3
_COUNT_SLACK = 0.2
"""Published lists have been edited without their counts."""


def read_plain(
    rows: Sequence[Row], file: str, kind: str, findings: ListFindings
) -> Iterator[Entry]:
    rows = [(line, list(filter(None, cells))) for line, cells in rows]
    headings, heading = _titles(rows) | _counted(rows), ""
    for place, (line, cells) in enumerate(rows):
        if place in headings or _names_kind(cells[0]):
            headings.add(place)
            findings.left_out.append((heading := " ".join(cells))[:60])
        elif headings.issuperset(range(place)) and column_named(cells[0]) == "word":
            findings.left_out.append(cells[0])  # Further down, *term* is just one of the words.
        elif own := kind_in(heading) or kind:
            entry = bare_entry(", ".join(cells), own, file, line)
            yield (
                replace(entry, strength=-1) if own == "INTENSIFIER" and weakens(heading) else entry
            )
        else:
            cause = "the kind of its words is not clear; if they are all of one, name it (--kind)"
            raise FileError(file, cause, line)


def bare_entry(text: str, kind: str, file: str, line: int, feature: str = "") -> Entry:
    """With no language yet, and the strength that is usual for it."""
    if "\t" in text:
        raise FileError(file, "a word holds several columns; save it with one separator", line)
    if kind == "CUE" and not feature:
        raise FileError(file, "a cue needs a feature in a column “feature”", line)
    word = text.replace("_", " ") if _JOINED.fullmatch(text) else unguarded(text)
    # A list of degree words that gives no values must not make *slightly* strengthen.
    lexicons = (Lexicons.builtin()[tag] for tag in LEXICON_LANGUAGES if kind == "INTENSIFIER")
    known = (e for each in lexicons for e in each.by_key.get(word_key(word), ()) if e.kind == kind)
    strength = next((entry.strength for entry in known), usual_strength(kind))
    return Entry("", word, kind, strength, unguarded(feature) if kind == "CUE" else "")


def _titles(rows: Sequence[Row]) -> set[int]:
    """A title calls the list a list, or is a long line before the only empty one."""
    gaps = [n for n in range(1, len(rows)) if rows[n][0] > rows[n - 1][0] + 1]
    if len(gaps) == 1 and gaps[0] <= min(_TITLE_ROWS, len(rows) // 2):
        above = [" ".join(cells) for _, cells in rows[: gaps[0]]]
        if any(_is_title(line) or len(line.split()) > 2 for line in above):
            return set(range(gaps[0]))
    return {0} if len(rows) > 1 and _is_title(rows[0][1][0]) else set()


def _is_title(line: str) -> bool:
    line = fold(line[:200])
    words = re.findall(r"\w+", line) if " " in line else []
    named = any(n in (words if n.isascii() else line) for n in terms("word_lists", "list"))
    return named or re.fullmatch(r"\w.{2,}\w:", line) is not None


def _counted(rows: Sequence[Row]) -> set[int]:
    """Headings that say how many entries follow, in their group or in all, as HowNet's do."""
    places = [
        n for n, (_, c) in enumerate(rows) if len(c) == 2 and re.fullmatch("[0-9]{1,6}", c[1])
    ]
    return {
        place
        for place, following in zip(places, [*places[1:], len(rows)], strict=False)
        for count in (following - place - 1, len(rows) - len(places))
        if abs(int(rows[place][1][1]) - count) <= _COUNT_SLACK * count
    }


def _names_kind(line: str) -> bool:
    """As "Negative words" and "Positiv:" do."""
    heading = line.endswith((":", "：")) or (" " in line and mentions_words(line))
    return heading and bool(kind_in(line))

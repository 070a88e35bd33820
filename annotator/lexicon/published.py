"""The line formats of well-known lexicons: VADER, MPQA, SentiWS and the Zurich polarity lexicon."""

import re
from collections.abc import Callable, Iterable

from annotator.base.errors import FileError
from annotator.lexicon.columns import ListFindings
from annotator.lexicon.entries import Entry, usual_strength
from annotator.lexicon.vocabulary import kind_named, number

Reader = Callable[[re.Match[str]], Entry | None]
_DECIMAL = r"[-+−]?\d{1,3}(?:[.,]\d{1,20})?(?:[eE][-+]?\d{1,2})?"


def read_published(
    lines: Iterable[tuple[int, str]], file: str, findings: ListFindings
) -> list[Entry] | None:
    """Entries with no language yet; None if the lines are in none of these formats."""
    filled = [(place, line.strip()) for place, line in lines if line.strip()]
    for name, pattern, reader in _FORMATS:
        if 2 * sum(bool(pattern.fullmatch(line)) for _, line in filled[:50]) <= len(filled[:50]):
            continue
        entries: list[Entry] = []
        for place, line in filled:
            if match := pattern.fullmatch(line):
                entries += filter(None, [entry := reader(match)])
                findings.skipped.update([] if entry else [""])
            elif entries or "=" in line or re.search(r"\t.*\d", line):
                raise FileError(file, f"“{line[:60]}” is not an entry in {name}'s format", place)
            else:
                findings.left_out.append(line[:60])
        return entries
    return None


def _signed(word: str, score: str, clear: float, strong: float) -> Entry:
    value = number(score) or 0
    if not value:
        return Entry("", word, "NEU")
    strength = 1 + (abs(value) >= clear) + (abs(value) >= strong)
    return Entry("", word, "POS" if value > 0 else "NEG", strength)


def _mpqa(match: re.Match[str]) -> Entry:
    kind = kind_named(match["polarity"])
    strength = usual_strength(kind)
    return Entry("", match["word"], kind, strength if match["type"] == "strong" else strength // 2)


def _zurich(match: re.Match[str]) -> Entry | None:
    word, kind, value = match["word"].replace("_", " "), match["kind"], float(match["score"])
    if kind == "SHI":
        # Shifting verbs, such as *beenden*, turn their object and not the next word.
        return None if match["tag"].startswith("verb") else Entry("", word, "NEGATION")
    if kind == "INT":
        return Entry("", word, "INTENSIFIER", 1 if value > 1 else -1)
    return Entry("", word, kind, 0 if kind == "NEU" else 1 + (value > 0.5) + (value >= 1))


_FORMATS: tuple[tuple[str, re.Pattern[str], Reader], ...] = (
    (
        "VADER",
        re.compile(rf'(?P<word>[^\t]+)\t(?P<score>{_DECIMAL})\t[\d.,]+\t"?\[[-\d, ]*\]"?'),
        lambda match: _signed(match["word"], match["score"], 1.5, 2.5),
    ),
    (
        "SentiWS",
        re.compile(rf"(?P<word>[^\t|]+)\|[A-Z]+\t(?P<score>{_DECIMAL})(?:\t.*)?"),
        lambda match: _signed(match["word"], match["score"], 0.1, 0.5),
    ),
    (
        "MPQA",
        re.compile(
            r"type=(?P<type>weak|strong)subj(?: len=\d)* word1=(?P<word>\S+)(?: \S+){0,9}"
            r" priorpolarity=(?:weak|strong)?(?P<polarity>pos|neg|neu|both)\w*(?: \S+)?"
        ),
        _mpqa,
    ),
    (
        "the Zurich lexicon",
        re.compile(
            r"(?P<word>\S+)[ \t]+(?P<kind>POS|NEG|NEU|SHI|INT)=(?P<score>\d(?:\.\d{1,9})?)\S{0,9}"
            r"[ \t]+(?P<tag>\w+)"
        ),
        _zurich,
    ),
)

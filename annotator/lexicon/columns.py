"""Which column of a word list holds what: as the user says, or as its titles or its values do."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from annotator.base.errors import FileError, UserError
from annotator.languages.folding import fold
from annotator.languages.terms import terms
from annotator.lexicon.vocabulary import (
    codes_for,
    column_named,
    flag_value,
    kind_in,
    kind_named,
    mentions_words,
    number,
)

Row = tuple[int, list[str]]
"""A line's number and its cells."""
ROLES = ("word", "kind", "score", "positive", "negative", "flag", "strength", "language", "feature")
SIDES = {"POS": "positive", "NEG": "negative"}
_SAMPLE = 2000
_MOST_COLUMNS = 200
_MOST_LABELS = 20


@dataclass
class ListFindings:
    """What reading a list came across. It is filled even if the reading fails, for a preview."""

    columns: list[str] = field(default_factory=list)
    """By their titles, or else their numbers."""
    roles: dict[str, str] = field(default_factory=dict)
    sample: list[list[str]] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """Titles, totals and sheets of notes."""
    encoding: str = ""
    """Only if it is not UTF-8."""
    unread: list[str] = field(default_factory=list)
    """Columns that have no role."""
    skipped: Counter[str] = field(default_factory=Counter)
    """How many rows gave no word, by their label; under "" those with no polarity."""


def cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def laid_out(
    header: Sequence[str],
    body: Sequence[Row],
    chosen: Mapping[str, str],
    labels: Iterable[str],
    file: str,
) -> tuple[list[str], dict[str, int]]:
    """The columns' names and roles. `chosen` gives roles a title or number, or "" for none."""
    if wrong := [role for role in chosen if role not in ROLES]:
        raise UserError(
            f"“{wrong[0]}” is no column of a word list. Choose from: {', '.join(ROLES)}."
        )
    width = min(max([len(header), *(len(cells) for _, cells in body)]), _MOST_COLUMNS)
    names = [cell(header, n) or str(n + 1) for n in range(width)]
    # Neighbouring rows, so that a word's several labels stay together.
    step = len(body) // _SAMPLE + 1
    sample = [cells for n, (_, cells) in enumerate(body) if n // _MOST_LABELS % step == 0]
    values = [[cell(cells, n) for cells in sample] for n in range(width)]
    roles = {role: _place(name, names, file) for role, name in chosen.items() if name}
    for role, column in _proposed(header[:width], values, roles, labels):
        if role not in chosen and column not in roles.values():
            roles.setdefault(role, column)
    if "kind" in roles and any((number(text) or 0) % 1 for text in values[roles["kind"]]):
        # The polarity is a score itself. pattern's "intensity" beside it is something else.
        roles = {r: n for r, n in roles.items() if r in chosen or r not in ("score", "strength")}
    return names, roles


def _place(name: str, names: Sequence[str], file: str) -> int:
    known = {str(n + 1): n for n in range(len(names))} | {fold(t): n for n, t in enumerate(names)}
    if fold(name.strip()) not in known:
        raise FileError(file, f"there is no column “{name}”; it has: {', '.join(names)}")
    return known[fold(name.strip())]


def _proposed(
    header: Sequence[str],
    values: Sequence[list[str]],
    roles: Mapping[str, int],
    labels: Iterable[str],
) -> Iterator[tuple[str, int]]:
    """The surest first. `roles` gains those that are accepted, as this goes on."""
    titles = list(enumerate(header))
    yield from ((role, n) for n, title in titles if (role := column_named(title)))
    yield from (("word", n) for n, title in titles if mentions_words(title) and not kind_in(title))
    # Beside a column of words, "POS" may well be the part of speech, so it comes last.
    for n, title in () if "kind" in roles else sorted(titles, key=lambda each: -len(each[1])):
        flags = 2 * sum(flag_value(text) is not None for text in {*values[n]}) >= len({*values[n]})
        if kind_in(title) in SIDES and (flags or "word" not in roles):
            yield SIDES[kind_in(title)], n
    if "positive" in roles or "negative" in roles:
        return
    free = [n for n, cells in enumerate(values) if any(cells) and n not in roles.values()]
    yield from (("kind", n) for n in free if _names_kinds(values[n]))
    numbers = [n for n in free if _mostly(lambda text: number(text) is not None, values[n])]
    signed = [n for n, cells in enumerate(values) if any((number(t) or 0) < 0 for t in cells)]
    # Beside emotions, or labels that the user explains, unsigned numbers only say how strongly.
    classes = {*terms("word_lists", "emotions"), *map(fold, labels)}
    labelled = (n for n in free if _mostly(lambda text: fold(text) in classes, values[n]))
    yield from (("kind", n) for n in labelled if not signed and (n or "word" in roles))
    texts = [n for n in free if n not in numbers and len({*values[n]}) >= min(len(values[n]), 2)]
    if numbers or "kind" in roles or "score" in roles or len(texts) == 1:
        yield from (("word", n) for n in texts)
    if (word := roles.get("word")) is None:
        return
    if "kind" in roles and 2 * len(set(values[word])) <= len(values[word]):
        yield from (("flag", n) for n in numbers if set(values[n]) <= {"0", "1"})
    # Under an unknown title, numbers that are never negative may be frequencies.
    scores = [n for n in numbers if n in signed or (n > word and not header)]
    yield from (("score", n) for n in scores if len(scores) == 1)


def _names_kinds(cells: Sequence[str]) -> bool:
    """Most cells do, or both polarities are among a few labels, such as emotions."""
    labels = set(cells)
    few = len(labels) <= min(_MOST_LABELS, len(cells) - 1)
    among_others = few and SIDES.keys() <= set(map(kind_named, labels))
    return among_others or _mostly(kind_named, cells) or bool(codes_for((), cells))


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * sum(bool(test(text)) for text in cells) > len(cells)

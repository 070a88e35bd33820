"""Entries from the rows of a table of words."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from annotator.base.errors import FileError
from annotator.languages.folding import fold
from annotator.languages.terms import graded_polarity, terms
from annotator.lexicon.columns import SIDES, ListFindings, Row, cell, laid_out
from annotator.lexicon.entries import INFERRED, MARKED, SIGNS, Entry
from annotator.lexicon.plain import bare_entry, read_plain
from annotator.lexicon.vocabulary import (
    codes_for,
    flag_value,
    is_label,
    kind_named,
    language_named,
    mentions_words,
    number,
)

_GLOSSED = re.compile(r"(.+?)--\w.*")
_SENSE = re.compile(r"(\S+?)(?=#)(?:#[anrsv])?(?:#([1-9][0-9]?))?")
_MOST_CODES, _MOST_EMOTIONS = 5, 20
_NEUTRAL_BAND = 1 / 6
"""Of the greatest distance from the middle of a rating scale."""
Record = dict[str, str]
"""A row's cells by their role."""
Records = list[tuple[int, Record]]
Valued = tuple[int, Record, float | None]


class ListOptions(Struct, frozen=True):
    """What a file does not say itself."""

    kind: str = ""
    language: str = ""
    encoding: str | None = None
    columns: Mapping[str, str] = {}
    """For a role, the title or number of its column."""
    labels: Mapping[str, str] = {}
    """For a label or code in the file, its kind; empty to leave its rows out."""
    neutral: float | None = None
    """The middle of a rating scale that has no negative numbers."""


def read_table(
    header: Sequence[str],
    body: Sequence[Row],
    file: str,
    options: ListOptions,
    project: str,
    findings: ListFindings,
) -> list[Entry]:
    """Words that `project` itself marked get that source."""
    # A translated list has "English Word" beside "German Word".
    worded = (title for title in header if options.language and mentions_words(title))
    own = next((t for t in worded if options.language in map(language_named, t.split())), "")
    chosen = {"word": own, **options.columns} if own else options.columns
    names, roles = laid_out(header, body, chosen, options.labels, file)
    if not roles and options.kind == "CUE" and len(names) > 1:
        roles = {"word": 0, "feature": 1}
    if not roles and not header and len(body) == 1:  # All the words in one line.
        words = [(body[0][0], [word]) for word in body[0][1] if word]
        return list(read_plain(words, file, options.kind, findings))
    findings.columns, findings.sample = names, [cells for _, cells in body[:200]]
    findings.roles = {role: names[place] for role, place in roles.items()}
    if "project" not in roles:
        findings.unread += [name for n, name in enumerate(names) if n not in roles.values()]
    records = [(line, {role: cell(cells, n) for role, n in roles.items()}) for line, cells in body]
    return list(_Table(records, file, options, project, findings).entries()) if body else []


class _Table:
    def __init__(
        self,
        records: Records,
        file: str,
        options: ListOptions,
        project: str,
        findings: ListFindings,
    ) -> None:
        self._file, self._options, self._project, self._findings = file, options, project, findings
        self._records, self._roles = records, findings.roles
        labels = [record.get("kind", "") for _, record in records]
        self._codes = sorted(set(labels) - {""})
        told = {fold(label): kind for label, kind in options.labels.items()}
        self._labels = codes_for(findings.columns, labels) | told
        kinds = {code: self._labels.get(fold(code), kind_named(code)) for code in self._codes}
        if ("flag" in self._roles and any(kinds.values())) or SIDES.keys() <= set(kinds.values()):
            # Beside polarities, other labels are emotions or the like.
            others = (code for code, kind in kinds.items() if not kind and number(code) is None)
            self._labels |= {fold(code): "" for code in others if not is_label(code)}
            self._labels |= {} if options.kind or "score" in self._roles else {"": ""}
        self._top = 0.0
        self._signed = self._whole = self._graded = False

    def entries(self) -> Iterator[Entry]:
        sides = [side for side in SIDES.values() if side in self._roles]
        if "word" in self._roles:
            rows = self._two_sided() if sides else self._labelled()
            yield from self._by_word(rows, two_sided=bool(sides))
        elif sides and not all(flag_value(r[sides[0]]) is not None for _, r in self._records):
            for line, record in self._records:
                for side in filter(record.get, sides):
                    yield self._entry(line, record, record[side], kind_named(side), None)
        else:
            cause = "it is not clear which column holds the words, if any does (--column word=…)"
            raise FileError(self._file, cause, self._records[0][0])

    def _two_sided(self) -> list[Valued]:
        """A score or a flag for each polarity. A row with neither has no value."""
        ups, downs = (
            [self._amount(record.get(side, ""), line) for line, record in self._records]
            for side in SIDES.values()
        )
        downs = downs if max(downs) > 0 else [-amount for amount in downs]
        # Flags may be years, as in Loughran and McDonald's, where a negative one means "no longer".
        given = {amount for amount in (*ups, *downs) if amount > 0}
        scores = len(given) > 1 and not all(1900 < amount < 2100 for amount in given)
        ups, downs = ([(a if scores else 1.0) if a > 0 else 0.0 for a in s] for s in (ups, downs))
        return [
            (line, {**record, "kind": ""}, up - down if up or down else None)
            for (line, record), up, down in zip(self._records, ups, downs, strict=True)
        ]

    def _labelled(self) -> list[Valued]:
        rows = []
        for line, record in self._records:
            label = record.get("kind", "")
            if not record["word"] or not self._amount(record.get("flag", "1"), line):
                self._findings.skipped[""] += 1
            elif self._labels.get(fold(label)) == "" or kind_named(label) == "FEATURE":
                self._findings.skipped[label] += 1
            else:
                rows.append((line, record, self._value(line, record)))
        return rows

    def _by_word(self, rows: list[Valued], two_sided: bool) -> Iterator[Entry]:
        """A word with several scores gets their mean. A sense counts less the rarer it is."""
        numbers = {value for *_, value in rows if value is not None}
        self._top = max(map(abs, numbers), default=0)
        self._signed = two_sided or min(numbers, default=0) < 0 or self._options.neutral is not None
        self._whole = all(value.is_integer() for value in numbers)
        self._graded = not (self._signed and numbers <= {-1, 0, 1}) or "strength" in self._roles
        glossed = 2 * sum(bool(_GLOSSED.fullmatch(row[1]["word"])) for row in rows) > len(rows)
        words: dict[tuple[str, ...], list[tuple[float, Valued]]] = defaultdict(list)
        for line, record, value in rows:
            label = record.get("kind", "") if self._label(record) or value is None else ""
            for word, rank in _senses(record["word"], glossed):
                key = word, record.get("language", ""), label
                words[key].append((1 / rank, (line, record, value)))
        for (word, *_), senses in words.items():
            line, record, _ = senses[0][1]
            scores = [weight * value for weight, (*_, value) in senses if value is not None]
            mean = round(sum(scores) / sum(weight for weight, _ in senses), 9) if scores else None
            named = record.get("kind") or (self._options.kind and not two_sided)
            blank = not word or (self._signed and not (scores or named))
            kind = "" if blank else self._kind(line, record, mean)
            if not kind or (kind in SIGNS and mean == 0):
                self._findings.skipped[""] += len(senses)
            else:  # Once for each sense, so that the report counts them as merged.
                yield from [self._entry(line, record, word, kind, mean)] * len(senses)

    def _label(self, record: Record) -> str:
        return self._labels.get(fold(label := record.get("kind", ""))) or kind_named(label)

    def _value(self, line: int, record: Record) -> float | None:
        """The row's number, from the middle of its scale. A column of kinds may hold it."""
        label = record.get("kind", "")
        sign = None if fold(label) in self._labels else number(label)
        given = record.get("score") or record.get("strength")
        if given and number(given) is None:
            raise FileError(self._file, f"“{given[:60]}” is not a number", line)
        value = number(given) if given else None
        if sign is None:
            return None if value is None else value - (self._options.neutral or 0)
        sign -= self._options.neutral or 0
        return sign if value is None else math.copysign(value, sign) * bool(sign)

    def _kind(self, line: int, record: Record, value: float | None) -> str:
        label, options = record.get("kind", ""), self._options
        if kind := self._label(record):
            return kind
        codes = self._codes
        emotions = fold(label) in terms("word_lists", "emotions") and len(codes) <= _MOST_EMOTIONS
        emotions = emotions and not any(map(kind_named, codes))
        if label and number(label) is None and not emotions:
            cause = (
                f"“{label[:60]}” is not a kind of word; "
                "give it one, or none to leave its rows out (--label LABEL=KIND)"
            )
            raise FileError(self._file, cause, line)
        if value is not None and self._signed and options.kind != "INTENSIFIER" and not emotions:
            near = options.neutral is not None and abs(value) < _NEUTRAL_BAND * self._top
            return "NEU" if near or not value else "POS" if value > 0 else "NEG"
        if options.kind and (not label or len(codes) == 1 or options.kind == "INTENSIFIER"):
            return options.kind
        if emotions or (label and len(codes) <= _MOST_CODES and self._whole):
            cause = f"say what the codes “{', '.join(codes)}” stand for (--label CODE=KIND)"
        elif value is not None:
            cause = (
                "its numbers are never negative; if they rate from bad to good, "
                "say which one is neutral (--neutral)"
            )
        elif self._findings.unread or "kind" in record:
            cause = "fill in a column of polarities, or name it (--column kind=…)"
        else:
            cause = "if they are all of one, name it (--kind)"
        raise FileError(self._file, f"the kind of its words is not clear; {cause}", line)

    def _entry(self, line: int, record: Record, text: str, kind: str, value: float | None) -> Entry:
        entry = bare_entry(text, kind, self._file, line, record.get("feature", ""))
        strength = (kind in SIGNS and graded_polarity(record.get("kind", ""))[1]) or entry.strength
        if value and kind == "INTENSIFIER":
            strength = 1 if value >= 1 else -1
        elif value and kind in SIGNS and self._graded:
            strength = _strength(abs(value), self._top, self._whole)
        name = record.get("language", "")
        if name and not language_named(name):
            raise FileError(self._file, f"“{name[:60]}” is not a language's name or tag", line)
        own = self._project and record.get("project") == self._project
        learned = own and not {MARKED, INFERRED}.isdisjoint(record.get("source", "").split("; "))
        language = name and language_named(name)
        return replace(entry, language=language, strength=strength, source=MARKED * bool(learned))

    def _amount(self, text: str, line: int) -> float:
        if (value := flag_value(text)) is None:
            raise FileError(self._file, f"“{text[:60]}” is not a number, nor yes or no", line)
        return value


def _strength(value: float, top: float, whole: bool) -> int:
    """A scale that ends near 3, as VADER's does, is rounded; any other is cut into thirds."""
    near = top <= 4 and (whole or top > 1)
    return min(max(int(value + 0.5) if near else math.ceil(3 * value / top), 1), 3)


def _senses(text: str, glossed: bool) -> list[tuple[str, int]]:
    """WordNet writes `sturdy#1 solid#2`, with the ranks of the senses; NRC `love--like, adore`."""
    if glossed:
        return [(text.partition("--")[0], 1)]
    found = [_SENSE.fullmatch(part) for part in text.split()] if "#" in text else [None]
    return [(m[1], int(m[2] or 1)) for m in found if m] if all(found) else [(text, 1)]

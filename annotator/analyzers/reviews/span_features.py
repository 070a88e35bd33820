"""What the tagger knows about each unit of a sentence."""

import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import pairwise

from annotator.analyzers.learning.tagger import Candidate
from annotator.analyzers.reviews.memory import Memory, Tally
from annotator.analyzers.reviews.reading import ReviewSentence
from annotator.analyzers.reviews.rules import Ruled
from annotator.languages.words import chinese_tag
from annotator.model.document import PartId, Span

_RADICAL_BITS = 7
"""Unicode orders Han characters by radical, so neighbours tend to have related meanings."""


def span_features(
    reading: ReviewSentence, ruled: Ruled, memories: Mapping[PartId, Memory]
) -> list[list[str]]:
    """The taggers of all parts see the same, since each part tells where the others are."""
    rows = _word_rows(reading, ruled["feature"])
    units = reading.units
    if units is not reading.words:
        rows = _character_rows(reading, rows)
    for (start, end), chance in ruled.get("expression", ()):
        _mark(rows, (start, end), (f"voice[{chance}", f"voice{chance}", f"voice]{chance}"))
    for part, memory in memories.items():
        prefix = "" if part == "feature" else part
        tallies = None, *map(memory.parts.get, units.stems), None
        shares = [_inside(tally, prefix) for tally in tallies]
        for row, before, own, after in zip(rows, shares, shares[1:], shares[2:], strict=False):
            row += (before[0], own[1], after[2])
        for span, key in memory.known.find(units):
            _mark(rows, span, _known(memory.phrases[key], span[1] - span[0] > 1, prefix))
    return rows


def _mark(rows: list[list[str]], span: Span, names: tuple[str, ...]) -> None:
    first, every, last = names
    rows[span[0]].append(first)
    rows[span[1] - 1].append(last)
    for row in rows[slice(*span)]:
        row.append(every)


@lru_cache(maxsize=10_000)
def _inside(tally: Tally | None, prefix: str) -> tuple[str, ...]:
    return tuple(f"{prefix}in{place}{_share(tally)}" for place in ("-1", "", "+1"))


@lru_cache(maxsize=10_000)
def _known(tally: Tally, long: bool, prefix: str) -> tuple[str, ...]:
    return tuple(f"{prefix}known{place}{_share(tally)}{long}" for place in ("[", "", "]"))


def _share(tally: Tally | None) -> str:
    """In thirds, rounded up, and whether there is more than a little evidence."""
    return f"={-(-3 * tally.marked // tally.seen)}{tally.seen > 2}" if tally else "=?"


def _word_rows(reading: ReviewSentence, ruled: list[Candidate]) -> list[list[str]]:
    words = reading.words
    kinds, stems = f"^^{reading.kinds}$$", ("^", *words.stems, "$", "$")
    voiced = {reading.clauses[sentiment.start] for sentiment in reading.sentiments}
    elsewhere = "sentence" if voiced else "none"
    near = [_as_context(stem) for stem in stems]
    rows = [
        [
            *_spelling(words.words[at], words.forms[at], stems[at + 1], words.language),
            *_pattern(kinds[at : at + 5]),
            *_standing(letter, role, kinds[at + 2], "clause" if clause in voiced else elsewhere),
            near[at][0],
            near[at + 2][1],
            near[at and at - 1][2],
            near[at + 3][3],
            *topics.names,
        ]
        for at, (clause, letter, role, topics) in enumerate(
            zip(reading.clauses, reading.classes, reading.roles, reading.topics, strict=True)
        )
    ]
    for phrase, candidate in zip(reading.phrases, ruled, strict=True):
        start, end = phrase.span
        rows[start].append("phrase[")
        rows[end - 1].append("phrase]")
        rows[phrase.head] += (
            f"rule={int(candidate.probability * 7.5)}",
            f"attached={phrase.attachment}",
            f"property={phrase.is_property}",
            f"before={stems[start]}",
            f"after={stems[end + 1]}",
            f"between={kinds[start + 1]}{kinds[end + 2]}",
            f"listed={bool(reading.topics[phrase.head].things)}{phrase.attachment}",
        )
    return rows


@lru_cache(maxsize=50_000)
def _as_context(stem: str) -> tuple[str, str, str, str]:
    return f"w-1={stem}", f"w+1={stem}", f"w-2={stem}", f"w+2={stem}"


@cache
def _standing(letter: str, role: str, kind: str, voiced: str) -> tuple[str, str]:
    return f"class={letter}{role}", f"voiced={kind}{voiced}"


@lru_cache(maxsize=50_000)
def _pattern(kinds: str) -> tuple[str, ...]:
    """Runs of one to three classes, among the five around a word."""
    return *_middle(kinds[1:4]), "k0=" + kinds[:3], "k1=" + kinds[1:4], "k2=" + kinds[2:]


@lru_cache(maxsize=50_000)
def _middle(kinds: str) -> tuple[str, ...]:
    runs = ((0, 1), (1, 2), (2, 3), (0, 2), (1, 3))
    return ("bias", *[f"k{start + 1}={kinds[start:end]}" for start, end in runs])


@lru_cache(maxsize=50_000)
def _spelling(word: str, form: str, stem: str, language: str) -> tuple[str, ...]:
    if language == "zh":
        return f"w={stem}", f"tag={chinese_tag(form)}", f"end={form[-1]}"
    if language == "ja":
        return f"w={stem}", f"end={form[-1]}"
    shape = f"shape={word.isupper():d}{word[0].isupper():d}{word.isalpha():d}"
    return f"w={stem}", shape, f"start={form[:4]}", *[f"end{n}={form[-n:]}" for n in (2, 3, 5)]


def _character_rows(reading: ReviewSentence, word_rows: list[list[str]]) -> list[list[str]]:
    words, units = reading.words, reading.units
    forms = ("^", *units.forms, "$")
    pairs = [one + other for one, other in pairwise(forms)]
    neighbours = [_as_neighbour(form, words.language) for form in forms]
    rows, owner = [], -1
    for at, (start, end) in enumerate(zip(units.starts, units.ends, strict=True)):
        first = owner < 0 or start >= words.ends[owner]
        owner += first
        last = end == words.ends[owner]
        rows.append(
            [
                *word_rows[owner],
                *_character(forms[at + 1], first, last, reading.kinds[owner], words.language),
                *neighbours[at][0],
                *neighbours[at + 2][1],
                "<" + pairs[at],
                ">" + pairs[at + 1],
            ]
        )
    return rows


@lru_cache(maxsize=50_000)
def _character(form: str, first: bool, last: bool, kind: str, language: str) -> tuple[str, ...]:
    place = f"place={first:d}{last:d}"
    radical = f"radical={ord(form[0]) >> _RADICAL_BITS}"
    return f"u={form}", radical, place + kind, f"{place} tag={_tag(form, language)}"


@lru_cache(maxsize=50_000)
def _as_neighbour(form: str, language: str) -> list[tuple[str, str]]:
    """For the character after this one, and for the one before it."""
    return [(f"u{side}={form}", f"u{side} tag={_tag(form, language)}") for side in ("-1", "+1")]


def _tag(character: str, language: str) -> str | None:
    """Its part of speech in Chinese, and elsewhere its script."""
    if language == "zh":
        return chinese_tag(character)
    return unicodedata.name(character[0], "")[:4]

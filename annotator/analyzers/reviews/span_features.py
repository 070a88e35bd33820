"""What the tagger knows about each unit of a sentence."""

from bisect import bisect_right
from functools import lru_cache

from annotator.analyzers.learning.tagger import Candidate
from annotator.analyzers.reviews.memory import Memory, Tally
from annotator.analyzers.reviews.reading import Reading
from annotator.analyzers.reviews.word_classes import chinese_tags

_RADICAL_BITS = 7
"""Unicode orders Han characters by radical, so neighbours tend to have related meanings."""


def span_features(reading: Reading, ruled: list[Candidate], memory: Memory) -> list[list[str]]:
    """`ruled` is what the rules make of each of the reading's phrases."""
    rows = _word_rows(reading, ruled)
    units = reading.units
    if units is not reading.words:
        rows = _character_rows(reading, rows)
    shares = [_share(None), *map(_share, map(memory.parts.get, units.stems)), _share(None)]
    for at, row in enumerate(rows):
        row += ("in-1" + shares[at], "in" + shares[at + 1], "in+1" + shares[at + 2])
    for (start, end), key in memory.known.find(units):
        share = f"{_share(memory.phrases[key])}{end - start > 1}"
        rows[start].append(f"known[{share}")
        rows[end - 1].append(f"known]{share}")
        for row in rows[start:end]:
            row.append(f"known{share}")
    return rows


@lru_cache(maxsize=10_000)
def _share(tally: Tally | None) -> str:
    """In thirds, rounded up, and whether there is more than a little evidence."""
    return f"={-(-3 * tally.marked // tally.seen)}{tally.seen > 2}" if tally else "=?"


def _word_rows(reading: Reading, ruled: list[Candidate]) -> list[list[str]]:
    words = reading.words
    kinds, stems = f"^^{reading.kinds}$$", ("^", *words.stems, "$")
    voiced = {reading.clauses[sentiment.start] for sentiment in reading.sentiments}
    elsewhere = "sentence" if voiced else "none"
    rows = [
        [
            *_spelling(words.words[at], words.forms[at], stems[at + 1], words.language),
            *_pattern(kinds[at : at + 5]),
            f"class={reading.classes[at]}{reading.roles[at]}",
            f"voiced={kinds[at + 2]}{'clause' if clause in voiced else elsewhere}",
            "w-1=" + stems[at],
            "w+1=" + stems[at + 2],
        ]
        for at, clause in enumerate(reading.clauses)
    ]
    for ((start, end), head, attachment), candidate in zip(reading.phrases, ruled, strict=True):
        rows[start].append("phrase[")
        rows[end - 1].append("phrase]")
        rows[head] += (
            f"rule={int(candidate.probability * 7.5)}",
            f"attached={attachment}",
            f"before={stems[start]}",
            f"after={stems[end + 1]}",
            f"between={kinds[start + 1]}{kinds[end + 2]}",
        )
    return rows


@lru_cache(maxsize=50_000)
def _pattern(kinds: str) -> tuple[str, ...]:
    """Runs of one to three classes, among the five around a word."""
    runs = ((1, 2), (2, 3), (3, 4), (1, 3), (2, 4), (0, 3), (1, 4), (2, 5))
    return ("bias", *[f"k{start}={kinds[start:end]}" for start, end in runs])


@lru_cache(maxsize=50_000)
def _spelling(word: str, form: str, stem: str, language: str) -> tuple[str, ...]:
    if language == "zh":
        return f"w={stem}", f"tag={chinese_tags().get(form)}", f"end={form[-1]}"
    shape = f"shape={word.isupper():d}{word[0].isupper():d}{word.isalpha():d}"
    return f"w={stem}", shape, f"start={form[:4]}", *[f"end{n}={form[-n:]}" for n in (2, 3, 5)]


def _character_rows(reading: Reading, word_rows: list[list[str]]) -> list[list[str]]:
    words, units, tags = reading.words, reading.units, chinese_tags()
    forms = ("^", *units.forms, "$", "$")
    rows = []
    for at, (start, end) in enumerate(zip(units.starts, units.ends, strict=True)):
        owner = bisect_right(words.starts, start) - 1
        place = f"place={start == words.starts[owner]:d}{end == words.ends[owner]:d}"
        before, own, after, beyond = forms[at : at + 4]
        rows.append(
            [
                *word_rows[owner],
                place,
                place + reading.classes[owner] + reading.roles[owner],
                f"{place} tag={tags.get(own)}",
                f"u-1 tag={tags.get(before)}",
                f"u+1 tag={tags.get(after)}",
                f"radical={ord(own[0]) >> _RADICAL_BITS}",
                f"u={own}",
                f"u-1={before}",
                f"u+1={after}",
                f"u-1,0={before}{own}",
                f"u0,1={own}{after}",
                f"u1,2={after}{beyond}",
            ]
        )
    return rows

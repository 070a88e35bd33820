"""Tokens with BIO tags: a token a line or row, a sentence a line, or lists in JSON."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from annotator.formats.base import Findings, Match, Source, quoted
from annotator.formats.benchmarks.sentence_import import line_blocks
from annotator.formats.json_records import JSON_EXTENSIONS, Record, first_record, json_records
from annotator.formats.offsets import Site
from annotator.formats.tables.columns import TOKENS
from annotator.formats.tables.spreadsheets import split_rows
from annotator.formats.tools.marked_texts import MarkedAnswer, MarkedTexts
from annotator.formats.tools.marks import Mark
from annotator.lexicon.entries import POLARITY_KINDS
from annotator.model.document import Span, hull

_TAG = re.compile(r"O|([BIESLUT])(?:[-_](\S+))?")
_REMARK = re.compile(rf"-DOCSTART-|#(?![^=]*\s(?:{_TAG.pattern})\s*$)")
_INLINE = re.compile(r"####\S+=(?:O|[BIEST](?:-\w+)?)(?: |$)")
"""As E2E-TBSA has it: `Good lid####Good=O lid=T-POS`."""
_TOKEN_COLUMN = re.compile(r'(?i)(^|[,;\t])"?(token|word)s?"?([,;\t])')
_SENTENCE_COLUMN = re.compile("(?i)sent(?!im)|doc|review|text")
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uff9f]")
_POLARITIES = {kind: name for name, kind in POLARITY_KINDS.items()} | {"CONFLICT": "conflict"}
_EXPECTED = "expected a token and a tag such as B-POS, I-POS or O"
_Sentence = tuple[int, list[tuple[str, str]], dict[str, Any]]
"""Its line, each token with its tag, and what else the file says about it."""


def recognise(source: Source) -> Match:
    if source.suffix in JSON_EXTENSIONS:
        return Match.LIKELY if _lists(first_record(source)) else Match.NO
    top = source.text[:20_000].splitlines()[: -1 if source.text[20_000:] else None]
    if _is_inline(source) or (source.suffix == ".conll" and not source.text.strip()):
        return Match.SPECIFIC
    if _token_column(source):
        return Match.SPECIFIC
    rows = [line.split() for line in top if line.strip() and not _REMARK.match(line)]
    tagged = rows and all(len(row) > 1 and _TAG.fullmatch(row[-1]) for row in rows)
    # A table of texts with the grades B and E has neither an O nor rows of one width.
    plain = any(row[-1] == "O" or row[-1][1:] for row in rows) and len({*map(len, rows)}) == 1
    return Match.SPECIFIC if tagged and plain else Match.NO


def _is_inline(source: Source) -> bool:
    return _INLINE.search(source.text[:20_000].strip().partition("\n")[0].strip()) is not None


def _token_column(source: Source) -> re.Match[str] | None:
    """Its name in the header, if this is a table whose last column holds tags."""
    top = source.text[:20_000].strip().splitlines()[:200] or [""]
    name, *tags = (re.split("[,;\t]", row)[-1].strip('" ') for row in top)
    tagged = "O" in tags and all(map(_TAG.fullmatch, filter(None, tags[:-1])))
    return _TOKEN_COLUMN.search(top[0]) if tagged and not _TAG.fullmatch(name) else None


def read(source: Source) -> Findings:
    marked = MarkedTexts(source)
    in_lines = _inline if _is_inline(source) else _rows if _token_column(source) else _blocks
    sentences = _records if source.suffix in JSON_EXTENSIONS else in_lines
    for line, tokens, meta in sentences(source, marked.findings):
        site, text, tags = Site(marked.findings, line), "", []
        for token, tag in tokens:
            text += " " * bool(text and not _UNSPACED.search(text[-1] + token[0])) + token
            tags.append(((len(text) - len(token), len(text)), tag))
        answers = {source.layer: MarkedAnswer(_marks(tags, site, marked.labels.scheme.opinions))}
        id = meta.pop("id", None)
        marked.add(site, "" if id is None else str(id), text, meta, answers, [(0, len(text))])
    return marked.finish(spans_asked=True)


def _blocks(source: Source, findings: Findings) -> Iterator[_Sentence]:
    for block in line_blocks(source.lines()):
        numbers, tokens = [], list[tuple[str, str]]()
        for number, line in block:
            site, cells = Site(findings, number), line.split()
            if _REMARK.match(line):
                site.note("comments and marks of documents are left out", once=True)
            elif len(cells) < 2 or not _TAG.fullmatch(cells[-1]):
                raise site.fault(_EXPECTED)
            else:
                numbered = len(cells) > 2 and cells[0] == str(len(tokens) + 1)
                tokens.append((cells[numbered], cells[-1]))
                if len(cells) > 2 + numbered:
                    site.note("the columns between a token and its tag are left out", once=True)
            numbers.append(number)
        findings.joined += numbers[bool(tokens) :]
        if tokens:
            yield numbers[0], tokens, {}


def _rows(source: Source, findings: Findings) -> Iterator[_Sentence]:
    """A sentence ends at an empty row, or where a column names another."""
    named = _token_column(source)
    assert named
    (_, names), *rows = split_rows(source.text, source.path, named[3])
    column = named.string.count(named[3], 0, named.start(2))
    keys = [n for n, name in enumerate(names[:-1]) if _SENTENCE_COLUMN.search(name)]
    if others := [name for n, name in enumerate(names[:-1]) if name and n not in (column, *keys)]:
        findings.note(f"left out these columns: {quoted(others)}")
    sentences, last = list[_Sentence](), 0
    for line, row in rows:
        if len(row) != len(names) or not _TAG.fullmatch(tag := row[-1]):
            raise Site(findings, line).fault(_EXPECTED)
        token, key = row[column], {names[n]: row[n] for n in keys if row[n]}
        if not sentences or (key and key != sentences[-1][2]) or (not keys and line > last + 1):
            sentences.append((line, [], key))
        if token:
            sentences[-1][1].append((token, tag))
        else:
            findings.empty.append(line)
        last = line
    yield from sentences


def _inline(source: Source, findings: Findings) -> Iterator[_Sentence]:
    for number, line in source.lines():
        pairs = [each.rpartition("=")[::2] for each in line.partition("####")[2].split()]
        if not pairs or not all(token and _TAG.fullmatch(tag) for token, tag in pairs):
            raise Site(findings, number).fault(_EXPECTED)
        yield number, pairs, {}


def _lists(record: Record) -> tuple[str, str] | None:
    """The keys of the tokens and of their tags."""
    lists = {k: v for k, v in record.items() if type(v) is list and {*map(type, v)} <= {str}}
    tokens = next((key for key in lists if key.lower() in TOKENS), "")
    tags = (k for k, v in lists.items() if k != tokens and all(map(_TAG.fullmatch, v)))
    fitting = [key for key in tags if tokens and len(lists[key]) == len(lists[tokens])]
    return (tokens, fitting[0]) if fitting else None


def _records(source: Source, findings: Findings) -> Iterator[_Sentence]:
    for line, record in json_records(source):
        if not (keys := _lists(record)):
            raise Site(findings, line).fault("expected a list of tokens, and one of as many tags")
        tokens, tags = map(record.pop, keys)
        yield line, [pair for pair in zip(tokens, tags, strict=True) if pair[0].strip()], record


def _marks(tags: Sequence[tuple[Span, str]], site: Site, of_opinions: bool) -> list[Mark]:
    marks, open_type = list[Mark](), None
    for span, tag in tags:
        place, type = tag[0], tag[2:]
        if place in "IELT" and type == open_type:
            marks[-1].spans = [hull([*marks[-1].spans, span])]
        elif place != "O" and of_opinions and type.upper() in _POLARITIES:
            marks.append(
                Mark(site, "feature", [span], "", [("polarity", _POLARITIES[type.upper()])])
            )
        elif place != "O":
            marks.append(Mark(site, type or "feature", [span]))
        open_type = type if place in "BIT" else None
    return marks

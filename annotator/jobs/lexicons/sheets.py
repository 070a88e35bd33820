"""A word list's header and rows, from a table, JSON or XML."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec
from lxml import etree

from annotator.base.errors import FileError
from annotator.formats.decoding import split_lines
from annotator.formats.json_records import TOO_DEEP, too_deep
from annotator.formats.tables.columns import cell_text
from annotator.formats.tables.headers import TITLE_ROWS, Names, header_place, is_header
from annotator.formats.tables.spreadsheets import require_room
from annotator.languages.terms import term_key, terms
from annotator.lexicon.columns import Row, cell
from annotator.lexicon.tables import ListOptions
from annotator.lexicon.vocabulary import (
    column_named,
    is_label,
    kind_in,
    kind_named,
    language_named,
    mentions_words,
    number,
)
from annotator.store.xml.parsing import Element, parse

Sheet = tuple[list[str], list[Row]]
"""The header, which may be empty, and the rows below it."""
Record = dict[str, str]
_NAMES = Names(
    lambda title: column_named(title) == "word", lambda t: column_named(t) or kind_in(t), kind_named
)
_COMMENT = re.compile(r"(?:#+|;+|//)(?:[ \t].*)?|##.*|%%.*|```\w*|!(?:(?:[^\W_][^\t]*)? [^\t]*)?")
_SENTIWORDNET = re.compile(r"[anrsv]\t\d+\t[\d.]+\t[\d.]+\t\S+#\d.*")
_TITLE = re.compile(r"(?!(?:nan?|inf|null|none)$)[^\W\d][\w.]*(?: [^\W\d]+)*", re.IGNORECASE)
_MOST_GROUPS = 20


def without_comments(text: str) -> list[str]:
    """The lines, with comments blanked so that the others keep their numbers."""
    lines = [line.rstrip(" ") for line in split_lines(text)]
    return [_titles_in(line) if _COMMENT.fullmatch(line.strip()) else line for line in lines]


def _titles_in(comment: str) -> str:
    """A comment may hold the titles of the columns."""
    titles = comment.lstrip("#;/%! ")
    return titles if is_header(titles.split("\t"), _NAMES._replace(main=mentions_words)) else ""


def table_sheet(rows: Sequence[Row], options: ListOptions, left_out: list[str]) -> Sheet | None:
    """None for a plain list. Titles and a total are added to `left_out`."""
    titles = next((n for n, (_, cells) in enumerate(rows[:4]) if any(cells[1:])), 0)
    below = [(line, cells if cells[1:] else _split(cells[0])) for line, cells in rows[titles:]]
    rows = [*rows[:titles], *below]
    wide = [n for n, (_, cells) in enumerate(rows) if any(cells[1:])]
    if not wide or 2 * len(wide) <= len(rows) - min(wide[0], 3):
        return None
    place, sure = _header_place([cells for _, cells in rows[wide[0] :][:TITLE_ROWS]], options)
    start, end = wide[0] + (place or 0), len(rows) - _ends_in_total(rows)
    header = [] if place is None else rows[start][1]
    unknown = rows[start : start + 1] if header and not sure else []
    left_out += [" ".join(filter(None, c))[:60] for _, c in (*rows[:start], *unknown, *rows[end:])]
    if not header and _SENTIWORDNET.fullmatch("\t".join(rows[start][1])):
        header = ["POS", "ID", "PosScore", "NegScore", "SynsetTerms", "Gloss"]
    return header, [row for row in rows[start:end] if row[1] != header]


def _header_place(rows: list[list[str]], options: ListOptions) -> tuple[int | None, bool]:
    """And whether its titles are known. It stands above the first entry: *term* is a word too."""
    chosen = {term_key(name) for name in options.columns.values() if name and not name.isdigit()}
    names = _NAMES._replace(main=lambda title: term_key(title) in chosen or _NAMES.main(title))

    def is_entry(row: list[str], below: list[str]) -> bool:
        labels = [n for n, text in enumerate(row) if is_label(text) or text in options.labels]
        alike = any(kind_named(cell(below, n)) or cell(below, n) in options.labels for n in labels)
        titles = len(labels) > 1 and any(map(column_named, row))
        return (alike and not titles) or any(number(text) is not None for text in row)

    entries = (n for n, row in enumerate(rows) if is_entry(row, rows[min(n + 1, len(rows) - 1)]))
    if (first := next(entries, None)) == 0 or (place := header_place(rows[:first], names)) is None:
        return None, False
    sure = any(map(names.main, rows[place])) or sum(map(bool, map(names.known, rows[place]))) > 1
    titled = place + 1 == first and all(map(_TITLE.fullmatch, rows[place][1:]))
    return (place, sure) if sure or titled else (None, False)


def _ends_in_total(rows: Sequence[Row]) -> bool:
    """*total* is also a word, so a last row counts as a total only if its numbers add up."""
    first, *rest = rows[-1][1]
    if len(rows) < 3 or term_key(first) not in terms("word_lists", "total") or not any(rest):
        return False
    for column, given in enumerate(rest, 1):
        above = [n for _, cells in rows[:-1] if (n := number(cell(cells, column))) is not None]
        total = number(given)
        if given and (total is None or (above and abs(total - math.fsum(above)) > 1e-6)):
            return False
    return True


def _split(line: str) -> list[str]:
    """Some lists have only colons between a word and its value, or spaces."""
    colons = [part.strip() for part in line.split(":")]
    ways = [colons] if re.match(r"\w", line) and all(colons) else []
    parts = line.split()
    ways += [[" ".join(parts[:-size]), " ".join(parts[-size:])] for size in (2, 1)]
    valued = (way for way in ways if kind_named(way[-1]) or number(way[-1]) is not None)
    return next((way for way in valued if way[0] and way[1:]), [line])


def json_sheet(text: str, path: Path, left_out: list[str]) -> Sheet:
    try:
        values = msgspec.json.Decoder().decode_lines("\n".join(without_comments(text)))
    except (msgspec.DecodeError, RecursionError) as error:
        raise FileError(path, f"not valid JSON: {error}") from None
    if too_deep(values):
        raise FileError(path, TOO_DEEP)
    value = values[0] if len(values) == 1 else values
    while isinstance(value, dict) and (name := _wrapper(value)):
        left_out += [other for other in value if other != name]
        value = value[name]
    records = _json_records(value, {})
    return _sheet(((0, record) for record in records), path)


def _wrapper(value: dict[str, object]) -> str:
    """The key that holds the whole list, beside a few remarks on it."""
    sizes = {name: len(each) for name, each in value.items() if isinstance(each, dict | list)}
    large = [name for name in sizes if sizes[name] > _MOST_GROUPS] or [*sizes]
    few = len(value) <= _MOST_GROUPS and not any(map(kind_in, sizes))
    return large[0] if few and len(large) == 1 else ""


def _json_records(value: object, known: Record) -> Iterator[Record]:
    """Keys are the names of fields, labels over lists of words, or the words themselves."""
    if not isinstance(value, dict | list):
        role = next((role for role in ("word", "kind") if role not in known), "score")
        yield known | {role: cell_text(value)}
    elif isinstance(value, list):
        for each in value:
            fields = dict(enumerate(each, 1)) if isinstance(each, list) else each
            if isinstance(fields, dict):
                own = {str(name): cell_text(part) for name, part in fields.items()}
                yield own if "word" in known and any(map(_NAMES.main, own)) else known | own
            else:
                yield from _json_records(each, known)
    elif "word" in known:
        yield known | {name: cell_text(each) for name, each in value.items()}
    else:
        # *positive* is also one of the words of a long list.
        nested = [name for name, each in value.items() if isinstance(each, dict | list)]
        labelled = len(value) <= _MOST_GROUPS and any(map(kind_in, nested))
        for name, each in value.items():
            key = {"kind": kind_in(name) or name} if labelled else {"word": name.strip()}
            by_kind = isinstance(each, dict) and any(
                kind_in(k) and isinstance(v, dict | list) for k, v in each.items()
            )
            key = {"language": name} if by_kind and not labelled and language_named(name) else key
            yield from _json_records(each, known | key)


def xml_sheet(content: bytes, path: Path) -> Sheet:
    """The entries are the elements that have the most siblings."""
    families = Counter((e.getparent(), e.tag) for e in parse(content, path).iterdescendants("*"))
    totals = Counter(tag for _, tag in families.elements())
    _, tag = max(families, key=lambda each: (families[each], totals[each[1]]), default=(None, ""))
    entries = (e for parent, own in families if own == tag and parent is not None for e in parent)
    return _sheet(((e.sourceline or 0, dict(_xml_fields(e))) for e in entries), path)


def _xml_fields(entry: Element) -> Iterator[tuple[str, str]]:
    """What it holds, and the kind and the language that the elements around it give."""
    for outer in reversed([*entry.iterancestors()]):
        given = [("kind", kind_in(etree.QName(outer).localname)), *outer.items()]
        named = ((column_named(str(name).rpartition("}")[2]), str(text)) for name, text in given)
        yield from ((role, text) for role, text in named if text and role in ("kind", "language"))
    for inner in entry.iter("*"):
        for name, text in [(etree.QName(inner).localname, inner.text or ""), *inner.items()]:
            yield from [(str(name), str(text).strip())] if text.strip() else []


def _sheet(records: Iterable[tuple[int, Record]], path: Path) -> Sheet:
    records = list(records)
    header = list(dict.fromkeys(name for _, record in records for name in record))
    require_room(path, len(header) * len(records))
    return header, [(line, [record.get(name, "") for name in header]) for line, record in records]

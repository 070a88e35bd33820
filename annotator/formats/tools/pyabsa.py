"""PyABSA's files of aspects with polarities, and the `.seg` and `.raw` files that they follow."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from annotator.formats.assembling import one_sentence
from annotator.formats.base import Findings, Format, Match, Source
from annotator.formats.benchmarks.sentence_import import line_blocks
from annotator.formats.label_mapping import Labels, signed
from annotator.formats.offsets import Site
from annotator.model.document import Opinion, Span, storable

_SLOT = "$T$"
_INLINE = re.compile(r"\[(?:B-)?ASP\](.*?)\[(?:E-)?ASP\]")
_ANSWERS = re.compile(r"\s*(?:\$LABEL\$|!sent!)\s*")
_TAGGED = re.compile(r"(\S+)\s+(O|[BI]-ASP)\s+(\S+)\s*")
_NO_POLARITY = ("-100", "-999")


class _Example(NamedTuple):
    lines: list[int]
    text: str
    aspects: list[tuple[Span, str]]


def recognise(source: Source) -> Match:
    top = [line for line in source.text[:5000].splitlines() if line.strip()][:9]
    slotted = len(top) >= 3 and all(_SLOT in line for line in top[:-2:3])
    tagged = len(top) >= 3 and all(map(_TAGGED.fullmatch, top[:-1])) and "B-ASP" in source.text
    return Match.SPECIFIC if slotted or tagged or (top and _INLINE.search(top[0])) else Match.NO


def read(source: Source) -> Findings:
    findings, labels = Findings(source.path), Labels(source)
    lines = [(number, storable(line).strip()) for number, line in source.lines()]
    first = lines[0][1] if lines else ""
    form = _inline if _INLINE.search(first) else _tagged if _TAGGED.fullmatch(first) else _slotted
    examples = list(form(lines, findings))
    codes = (code for example in examples for _, code in example.aspects)
    names = signed(codes, labels, Site(findings, None))
    # A sentence stands there once for each of its aspects, not always in a row.
    sentences: dict[str, list[_Example]] = {}
    for example in examples:
        sentences.setdefault(example.text, []).append(example)
    for text, own in sentences.items():
        opinions = []
        for example in own:
            site = Site(findings, example.lines[0])
            for span, code in example.aspects:
                opinion = Opinion().with_marked("feature", [span], text)
                opinions.append(labels.described(opinion, "polarity", names.get(code, code), site))
        first_line, *others = (number for example in own for number in example.lines)
        findings.add(one_sentence("", text, source.layer, opinions), first_line)
        findings.joined += others
    return findings


def _slotted(lines: list[tuple[int, str]], findings: Findings) -> Iterator[_Example]:
    for place in range(0, len(lines), 3):
        numbers, texts = zip(*lines[place : place + 3], strict=True)
        if len(texts) < 3 or _SLOT not in texts[0]:
            cause = (
                f"expected a sentence with {_SLOT}, then a line each for its aspect and polarity"
            )
            raise Site(findings, numbers[0]).fault(cause)
        start = texts[0].index(_SLOT)
        aspect = (start, start + len(texts[1])), texts[2]
        yield _Example([*numbers], texts[0].replace(_SLOT, texts[1]), [aspect])


def _inline(lines: list[tuple[int, str]], findings: Findings) -> Iterator[_Example]:
    for number, line in lines:
        marked, *answers = _ANSWERS.split(line, maxsplit=1)
        text, spans = "", []
        for place, piece in enumerate(_INLINE.split(marked)):
            if place % 2 and piece.strip():
                spans.append((len(text), len(text) + len(piece)))
            text += piece
        codes = answers[0].split(",") if answers else [""] * len(spans)
        if len(codes) != len(spans):
            raise Site(findings, number).fault("expected one polarity for each marked aspect")
        yield _Example([number], text, list(zip(spans, map(str.strip, codes), strict=True)))


def _tagged(lines: list[tuple[int, str]], findings: Findings) -> Iterator[_Example]:
    """A token a line. Each copy of a sentence gives the polarity of one of its aspects."""
    for block in line_blocks(lines):
        numbers, text = [], ""
        aspects: list[tuple[Span, str]] = []
        for number, line in block:
            if not (token := _TAGGED.fullmatch(line)):
                raise Site(findings, number).fault("expected a token, its tag and a polarity")
            numbers.append(number)
            text += " " * bool(text) + token[1]
            if token[2] == "I-ASP" and aspects:
                aspects[-1] = (aspects[-1][0][0], len(text)), aspects[-1][1]
            elif token[2] != "O":
                aspects.append(((len(text) - len(token[1]), len(text)), token[3]))
        yield _Example(numbers, text, [each for each in aspects if each[1] not in _NO_POLARITY])


FORMATS = [Format("pyabsa", "PyABSA", (".txt", ".apc", ".atepc"), recognise, read)]

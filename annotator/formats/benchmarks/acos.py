"""ACOS: tokens, then `start,end CATEGORY sentiment start,end` after a tab for each opinion."""

import csv
import re
from functools import partial

from annotator.formats.assembling import one_sentence
from annotator.formats.base import Findings, Format, Match, Source
from annotator.formats.benchmarks.sentence_export import (
    TOKEN,
    covered,
    leaning,
    one_span,
    spaced_tokens,
    with_expressions,
    write_sentences,
)
from annotator.formats.benchmarks.sentence_import import lines, match_lines
from annotator.formats.label_mapping import Labels
from annotator.formats.losses import Lost
from annotator.formats.offsets import Site
from annotator.model.document import NULL, Document, Judgement, Opinion, PartId, Span, hull
from annotator.model.scheme import Scheme

_RANGE = r"(-?\d{1,9},-?\d{1,9})"
_QUAD = re.compile(rf"{_RANGE} +(\S.*?) +([012]) +{_RANGE}")
_LABELLED = re.compile(rf'\t *"?{_QUAD.pattern}')
_BLANK = re.compile(r"^[^\t]*\s*$")
_POLARITIES = ("negative", "neutral", "positive")
_PARTS: tuple[PartId, ...] = ("feature", "expression")
_IMPLICIT = "-1,-1"


def recognise(source: Source) -> Match:
    return match_lines(source, _LABELLED, _BLANK)


def read(source: Source) -> Findings:
    findings, labels = Findings(source.path, fitting_scheme="quads"), Labels(source)
    for line, site in lines(source, findings):
        # A spreadsheet saves each cell that has a comma in quotes.
        text, *cells = (
            next(csv.reader([line], delimiter="\t")) if '\t"' in line else line.split("\t")
        )
        text = text.strip()
        opinions = [_opinion(text, cell.strip(), labels, site) for cell in cells if cell.strip()]
        findings.add(one_sentence("", text, source.layer, opinions), site.line)
    return findings


def _opinion(text: str, cell: str, labels: Labels, site: Site) -> Opinion:
    if not (quad := _QUAD.fullmatch(cell)):
        raise site.fault(f"expected a quad like “1,2 FOOD#QUALITY 2 5,6”, not “{cell[:80]}”")
    opinion = labels.with_field(Opinion(), "polarity", _POLARITIES[int(quad[3])], site)
    if quad[2] != NULL:
        opinion = labels.with_field(opinion, "category", quad[2], site)
    tokens = [token.span() for token in TOKEN.finditer(text)]
    for part, written in zip(_PARTS, (quad[1], quad[4]), strict=True):
        start, end = map(int, written.split(","))
        if 0 <= start < end <= len(tokens):
            opinion = opinion.with_marked(part, [hull(tokens[start:end])], text)
        elif written != _IMPLICIT:
            site.note(f"the sentence has no tokens {written}, so the {part} is left out")
    return opinion


def _line(document: Document, judgement: Judgement, scheme: Scheme, lost: Lost) -> str:
    found = [
        (opinion, polarity, [one_span(document, judgement, opinion, p, lost) for p in _PARTS])
        for opinion, polarity in leaning(with_expressions(judgement, scheme, lost), scheme, lost)
    ]
    tokens = spaced_tokens(document, judgement, (s for *_, spans in found for s in spans if s))

    def counted(span: Span | None) -> str:
        numbers = covered(tokens, [span] if span else [])
        return f"{numbers[0]},{numbers[-1] + 1}" if numbers else _IMPLICIT

    cells = [
        f"{counted(aspect)} {_category(opinion, lost)} {_POLARITIES.index(tone)} {counted(words)}"
        for opinion, tone, (aspect, words) in found
    ]
    return "\t".join([" ".join(map(document.at, tokens)), *cells])


def _category(opinion: Opinion, lost: Lost) -> str:
    """It can have no space: ASQP's `food quality` is SemEval's `FOOD#QUALITY`."""
    lost[f"categories not given or not agreed (written as {NULL})"] += not opinion.category
    entity, *rest = (opinion.category or NULL).split()
    if not rest:
        return entity
    lost["spaces in categories (“food quality” is written FOOD#QUALITY)"] += 1
    return f"{entity}{'_' if '#' in ''.join([entity, *rest]) else '#'}{'_'.join(rest)}".upper()


FORMATS = [
    Format(
        "acos",
        "ACOS quads",
        (".tsv", ".txt"),
        recognise,
        read,
        partial(write_sentences, "ACOS", _line),
        frozenset(
            {"unjudged", "spans", "implicit", "expressions", "polarities", "categories", "words"}
        ),
        one_layer=True,
        default_for=(".tsv",),
        rating=Scheme.polarity_of,
    )
]

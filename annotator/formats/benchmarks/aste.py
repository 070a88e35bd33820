"""ASTE-Data-V2: `tokens####[([aspect's tokens], [opinion's tokens], 'POS'), ...]` on each line."""

import re
from functools import partial

from annotator.formats.assembling import one_sentence
from annotator.formats.base import Findings, Format, Match, Source
from annotator.formats.benchmarks.sentence_export import (
    TOKEN,
    covered,
    leaning,
    part_spans,
    spaced_tokens,
    with_expressions,
    write_sentences,
)
from annotator.formats.benchmarks.sentence_import import lines, match_lines
from annotator.formats.label_mapping import Labels
from annotator.formats.losses import Lost
from annotator.formats.offsets import Site
from annotator.lexicon.entries import POLARITY_KINDS
from annotator.model.document import Document, Judgement, Opinion, Span
from annotator.model.scheme import Scheme

_SEPARATOR = "####"
_NUMBERS = r"\[([\d\s,-]*)\]\s*,\s*"
_TRIPLET = re.compile(rf"""[(\[]\s*{_NUMBERS}{_NUMBERS}['"](\w*)['"]\s*[)\]]""")
_LABELLED = re.compile(r"####\s*\[\s*[(\[]\s*\[")
_BLANK = re.compile(r"####\s*\[\s*\]\s*$")


def recognise(source: Source) -> Match:
    # A file with no labels at all is ASQP just as well, and reads the same.
    unlabelled = min(match_lines(source, _BLANK, _BLANK), Match.LIKELY)
    return match_lines(source, _LABELLED, _BLANK) or unlabelled


def read(source: Source) -> Findings:
    findings, labels = Findings(source.path, fitting_scheme="triplets"), Labels(source)
    for line, site in lines(source, findings):
        text, separator, triplets = line.rpartition(_SEPARATOR)
        if not separator or not re.fullmatch(r"\s*\[[\s,]*\]\s*", _TRIPLET.sub("", triplets)):
            raise site.fault("expected a sentence, “####” and a list like [([0], [2, 3], 'POS')]")
        text, opinions = text.strip(), []
        for aspect, words, polarity in _TRIPLET.findall(triplets):
            opinion = labels.with_field(Opinion(), "polarity", polarity, site)
            opinion = opinion.with_marked("feature", _spans(text, aspect, site), text)
            opinions.append(opinion.with_marked("expression", _spans(text, words, site), text))
        findings.add(one_sentence("", text, source.layer, opinions), site.line)
    return findings


def _spans(text: str, numbers: str, site: Site) -> list[Span]:
    """-1 stands for something implicit."""
    every = {str(n): found.span() for n, found in enumerate(TOKEN.finditer(text))}
    wanted = [number for number in numbers.replace(",", " ").split() if number != "-1"]
    for number in wanted:
        if number not in every:
            site.note(f"the sentence has no token {number[:20]}, so that is left out of the span")
    return [every[number] for number in wanted if number in every]


def _line(document: Document, judgement: Judgement, scheme: Scheme, lost: Lost) -> str:
    found = []
    for opinion, polarity in leaning(with_expressions(judgement, scheme, lost), scheme, lost):
        aspect = part_spans(document, judgement, opinion, "feature", lost)
        words = part_spans(document, judgement, opinion, "expression", lost)
        lost["aspects that are not in their sentence (an empty list)"] += not aspect
        lost["opinion terms, where none is linked or marked (an empty list)"] += not opinion.has(
            "expression"
        )
        found.append((aspect, words, POLARITY_KINDS[polarity]))
    marked = (span for aspect, words, _ in found for span in (*aspect, *words))
    tokens = spaced_tokens(document, judgement, marked)
    triplets = [
        (covered(tokens, aspect), covered(tokens, words), tag) for aspect, words, tag in found
    ]
    return f"{' '.join(map(document.at, tokens))}{_SEPARATOR}{triplets}"


FORMATS = [
    Format(
        "aste",
        "ASTE triplets",
        (".txt",),
        recognise,
        read,
        partial(write_sentences, "ASTE", _line),
        frozenset({"unjudged", "spans", "implicit", "expressions", "polarities", "words"}),
        one_layer=True,
        rating=Scheme.polarity_of,
    )
]

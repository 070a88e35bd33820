"""ASQP: `text####[(aspect, category, polarity, opinion), ...]`; M-ABSA has the first three."""

import ast
import re
import warnings
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from annotator.formats.assembling import one_sentence
from annotator.formats.base import Corpus, Findings, Format, Match, Source
from annotator.formats.benchmarks.locating import is_null, located
from annotator.formats.benchmarks.sentence_export import (
    any_polarity,
    each_sentence,
    part_name,
    require_opinions,
    unrated_kind,
    with_expressions,
    write_lines,
)
from annotator.formats.benchmarks.sentence_import import lines, match_lines
from annotator.formats.label_mapping import Labels
from annotator.formats.losses import Aspect, Lost
from annotator.formats.offsets import Site
from annotator.model.document import NULL, Opinion

_LABELLED = re.compile(r"""####\s*\[\s*[(\[]\s*['"]""")
_BLANK = re.compile(r"####\s*\[\s*\]\s*$")
_EXPECTED = (
    "expected a sentence, “####” and a list like [('room', 'rooms size', 'negative', 'tiny')]"
)
_Tuples = Sequence[Sequence[str]]


def recognise(source: Source) -> Match:
    return match_lines(source, _LABELLED, _BLANK)


def read(source: Source) -> Findings:
    findings, labels = Findings(source.path, fitting_scheme="quads"), Labels(source)
    parsed = [(*_parsed(line, site), site) for line, site in lines(source, findings)]
    # Some copies of ASTE's data have the same shape, with the opinion in the middle.
    middles = [each[1] in text for text, tuples, _ in parsed for each in tuples if len(each) == 3]
    aste = sum(middles) > 0.9 * len(middles)
    if aste:
        findings.fitting_scheme = "triplets"
        findings.note("the second of three strings is in the text, and was read as the expression")
    for text, tuples, site in parsed:
        named = []
        for feature, category, polarity, *rest in tuples:
            if aste and not rest:
                category, rest = NULL, [category]
            opinion = Opinion()
            for field, value in (("category", category), ("polarity", polarity)):
                if not is_null(value):
                    opinion = labels.with_field(opinion, field, value, site)
            named.append((feature, rest[0] if rest else NULL, opinion))
        findings.add(one_sentence("", text, source.layer, located(text, named, site)), site.line)
    return findings


def _parsed(line: str, site: Site) -> tuple[str, _Tuples]:
    text, separator, written = line.rpartition("####")
    try:
        with warnings.catch_warnings(action="ignore"):  # Of a lone backslash.
            tuples = ast.literal_eval(written.strip())
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise site.fault(_EXPECTED) from None
    if not (separator and isinstance(tuples, list) and all(map(_is_tuple, tuples))):
        raise site.fault(_EXPECTED)
    return text.strip(), tuples


def _is_tuple(value: object) -> bool:
    return (
        isinstance(value, list | tuple)
        and len(value) in (3, 4)
        and all(isinstance(each, str) for each in value)
    )


def write(corpus: Corpus, target: Path, triples: bool = False) -> list[str]:
    """Triples too where no opinion has an expression, so that M-ABSA comes back as it was."""
    require_opinions(corpus, "ASQP")
    lost, scheme, written = Lost(), corpus.scheme, []
    asked = triples
    triples = triples or not any(
        opinion.has("expression")
        for judgement in corpus.all_judgements()
        for opinion in with_expressions(judgement, scheme, Lost())
    )
    for _, document, judgement in each_sentence(corpus, lost, any_polarity):
        tuples: list[Sequence[str]] = []
        opinions = (
            judgement.opinions or () if triples else with_expressions(judgement, scheme, lost)
        )
        lost["marked words"] += triples * len(judgement.words)
        for opinion in opinions:
            if not (polarity := any_polarity(scheme, opinion)):
                lost[unrated_kind(opinion)] += 1
                continue
            lost[f"categories not given or not agreed (written as {NULL})"] += not opinion.category
            three = [
                part_name(document, opinion, "feature", lost),
                opinion.category or NULL,
                polarity,
            ]
            tuples.append(
                three if triples else (*three, part_name(document, opinion, "expression", lost))
            )
        text = " ".join(document.at(judgement.sentence).splitlines())
        # The field's loaders split at every "####", and evaluate what follows.
        text, changed = re.subn("#(?=###)|#$", "# ", text)
        lost["“#” signs as written: a space now parts them from the separator"] += changed
        written.append(f"{text}####" + repr(tuples).replace("####", r"\x23" * 4))
    write_lines(target, written)
    told = ["expressions, since no opinion has one: the file has M-ABSA's triples"]
    return lost.remarks() + told * (triples and not asked)


_HOLDS: frozenset[Aspect] = frozenset({"unjudged", "implicit", "polarities", "categories", "words"})
FORMATS = [
    Format(
        "asqp",
        "ASQP quads",
        (".txt",),
        recognise,
        read,
        write,
        _HOLDS | {"expressions"},
        one_layer=True,
        rating=any_polarity,
    ),
    Format(
        "m-absa",
        "M-ABSA triples",
        (".txt",),
        read=read,
        write=partial(write, triples=True),
        holds=_HOLDS,
        one_layer=True,
        rating=any_polarity,
        aliases=("mabsa", "tasd"),
    ),
]

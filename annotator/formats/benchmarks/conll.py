"""CoNLL BIO: a token and its tag on each line, and an empty line after each sentence."""

from pathlib import Path

from annotator.formats.base import Corpus, Format
from annotator.formats.benchmarks.sentence_export import (
    any_polarity,
    covered,
    cut_at,
    each_sentence,
    inside,
    one_span,
    write_lines,
)
from annotator.formats.json_records import JSON_EXTENSIONS
from annotator.formats.losses import Lost
from annotator.formats.tools.tagged import read, recognise
from annotator.languages.words import tokens
from annotator.lexicon.entries import POLARITY_KINDS
from annotator.model.document import Document, Judgement, Opinion, Span
from annotator.model.scheme import Scheme

_HOLDER = "HOLDER"


def write(corpus: Corpus, target: Path) -> list[str]:
    lost, lines = Lost(), []
    for _, document, judgement in each_sentence(corpus, lost):
        if corpus.scheme.opinions:
            chunks = [_features(document, judgement, corpus.scheme, lost)]
            chunks += _other_parts(judgement, corpus.scheme, lost)
        else:
            chunks = [_holders_and_words(judgement, lost)]
        lines += _tagged(document, judgement, chunks, lost)
    write_lines(target, lines)
    return lost.remarks()


def _features(
    document: Document, judgement: Judgement, scheme: Scheme, lost: Lost
) -> list[tuple[Span, str]]:
    lost["marked words"] += len(judgement.words)
    lost["holders of whole sentences"] += len(judgement.holders or ())
    tags: dict[Span, set[str]] = {}
    for opinion in judgement.opinions or ():
        if any(inside(piece, judgement) for piece in opinion.spans("feature")) and (
            span := one_span(document, judgement, opinion, "feature", lost)
        ):
            lost["further opinions on the same words"] += span in tags
            tags.setdefault(span, set()).add(_polarity_tag(opinion, scheme) or "FEATURE")
        else:
            lost["opinions whose feature is not in their sentence"] += 1
    return [(span, _tag(found)) for span, found in tags.items()]


def _other_parts(judgement: Judgement, scheme: Scheme, lost: Lost) -> list[list[tuple[Span, str]]]:
    groups = []
    for part in (part.id for part in scheme.opinion_parts if part.id != "feature"):
        tags: dict[Span, set[str]] = {}
        for opinion in judgement.opinions or ():
            spans = [span for span in opinion.spans(part) if inside(span, judgement)]
            lost[f"{part}s that are not in their sentence"] += opinion.has(part) and not spans
            lost[f"links from opinions to their {part}s"] += bool(spans)
            tag = _polarity_tag(opinion, scheme) if part == "expression" else None
            for span in spans:
                tags.setdefault(span, set()).add(tag or "")
        groups.append(
            [(span, f"{part.upper()}_{_tag(found)}".strip("_")) for span, found in tags.items()]
        )
    return groups


def _polarity_tag(opinion: Opinion, scheme: Scheme) -> str | None:
    polarity = any_polarity(scheme, opinion) or ""
    return POLARITY_KINDS.get(polarity) or "_".join(polarity.upper().split())


def _tag(tags: set[str]) -> str:
    if {"POS", "NEG"} <= tags:
        return "CONFLICT"
    return next((tag for tag in ("CONFLICT", "POS", "NEG", "NEU") if tag in tags), min(tags))


def _holders_and_words(judgement: Judgement, lost: Lost) -> list[tuple[Span, str]]:
    holders = judgement.holders or ()
    spans = [holder.span for holder in holders if holder.span and inside(holder.span, judgement)]
    lost["holders that are not in their sentence"] += len(holders) - len(spans)
    words = [(word.span, "_".join(word.kind.split())) for word in judgement.words]
    return [(span, _HOLDER) for span in spans] + words


def _tagged(
    document: Document, judgement: Judgement, groups: list[list[tuple[Span, str]]], lost: Lost
) -> list[str]:
    """Of overlapping spans, that of the first group is tagged, and then the longest."""
    chunks = [each for group in groups for each in sorted(group, key=lambda c: c[0][0] - c[0][1])]
    spans = tokens(document.text, judgement.sentence, document.language, as_written=True)
    spans = cut_at(spans, (span for span, _ in chunks))
    tags = ["O"] * len(spans)
    for span, tag in chunks:
        places = covered(spans, [span])
        if not places or any(tags[place] != "O" for place in places):
            lost["spans that overlap a longer one" + " or an earlier part" * (len(groups) > 1)] += 1
            continue
        for place in places:
            tags[place] = f"{'I' if place > places[0] else 'B'}-{tag}"
    return [*map("\t".join, zip(map(document.at, spans), tags, strict=True)), ""]


FORMATS = [
    Format(
        "conll",
        "CoNLL BIO",
        (".conll", ".bio", ".iob", ".txt", ".tsv", ".csv", *JSON_EXTENSIONS),
        recognise,
        read,
        write,
        holds=frozenset(
            {
                "unjudged",
                "spans",
                "implicit",
                "expressions",
                "polarities",
                "holders",
                "words",
                "sentence holders",
            }
        ),
        one_layer=True,
        writes=lambda _, opinion: opinion.all_spans(),
        aliases=("bio",),
    )
]

"""SemEval-2022 Task 10's JSON: each opinion has a source, a target and a polar expression."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec

from annotator.formats.assembling import expecting, one_sentence
from annotator.formats.base import Corpus, Findings, Format, Match, Source
from annotator.formats.benchmarks.sentence_export import (
    TOKEN,
    covered,
    each_sentence,
    leaning,
    part_spans,
    require_opinions,
    spaced_tokens,
    strength_to_three,
    with_expressions,
)
from annotator.formats.json_records import Record, first_record, json_records
from annotator.formats.label_mapping import Labels
from annotator.formats.losses import Aspect, Lost
from annotator.formats.offsets import Site, locate
from annotator.languages.finding import mentions
from annotator.model.document import Document, Judgement, Opinion, PartId, Span, spelled, storable
from annotator.model.scheme import Scheme

_TITLE = "SemEval-2022 structured sentiment JSON"
INTENSITIES = "intensities"
"""The metadata that keeps a corpus's own words for strengths, such as NoReC's "Slight"."""
_USUAL = {1: "Weak", 2: "Standard", 3: "Strong"}
_UNREADABLE = (
    "spaces around marked words, which the task's scorer needs (semeval-2022-tokens adds them)"
)
_OFFSETS = re.compile(r"(\d{1,9}):(\d{1,9})")
_PARTS: tuple[PartId, ...] = ("holder", "feature", "expression")
_Pieces = tuple[list[str], list[str]]


class _Opinion(msgspec.Struct, rename=str.capitalize):
    source: _Pieces | None = None
    target: _Pieces | None = None
    polar_expression: _Pieces | None = None
    polarity: str | None = None
    intensity: str | None = None


class _Sentence(msgspec.Struct):
    text: str
    sent_id: str | int = ""
    opinions: list[_Opinion] | None = None


def recognise(source: Source) -> Match:
    return Match.SPECIFIC if {"sent_id", "opinions"} <= first_record(source).keys() else Match.NO


def read(source: Source) -> Findings:
    findings, labels = Findings(source.path, fitting_scheme="structured"), Labels(source)
    unread: set[str] = set()
    for line, record in json_records(source):
        site = Site(findings, line)
        with expecting(_TITLE, site):
            sentence = msgspec.convert(record, _Sentence)
        text, opinions = storable(sentence.text), None
        if sentence.opinions is not None:
            opinions = [_read_opinion(text, each, labels, site) for each in sentence.opinions]
            unread.update(key for each in record["opinions"] for key in each)
        document = one_sentence(str(sentence.sent_id), text, source.layer, opinions)
        document.meta.update(
            {k: v for k, v in record.items() if k not in _Sentence.__struct_fields__}
        )
        if words := {
            str(opinion.strength): given.intensity
            for opinion, given in zip(opinions or (), sentence.opinions or (), strict=True)
            if opinion.strength and given.intensity != _USUAL.get(opinion.strength)
        }:
            document.meta[INTENSITIES] = words
        findings.add(document, line)
    if unread := unread.difference(_Opinion.__struct_encode_fields__):
        findings.note(
            f"left out what else opinions have: {storable(', '.join(sorted(unread)))[:200]}"
        )
    return findings


def _read_opinion(text: str, given: _Opinion, labels: Labels, site: Site) -> Opinion:
    opinion = labels.with_field(Opinion(), "polarity", given.polarity or "", site)
    opinion = labels.with_field(opinion, "strength", given.intensity or "", site)
    for part, pieces in zip(
        _PARTS, (given.source, given.target, given.polar_expression), strict=True
    ):
        spans = _spans(text, pieces, site)
        stated = storable(" ".join(pieces[0])).strip() if pieces else ""
        opinion = opinion.with_part(part, spans, spelled(text, spans) or stated)
    return opinion


def _spans(text: str, pieces: _Pieces | None, site: Site) -> list[Span]:
    targets, offsets = pieces or ([], [])
    if len(targets) != len(offsets):
        raise site.fault("an opinion has not as many offsets as texts")
    stated = [(int(m[1]), int(m[2])) if (m := _OFFSETS.fullmatch(o)) else None for o in offsets]
    found = (locate(text, *pair, site) for pair in zip(stated, targets, strict=True))
    return [span for span in found if span]


def write(corpus: Corpus, target: Path, tokenised: bool = False) -> list[str]:
    require_opinions(corpus, _TITLE)
    lost = Lost()
    records = [
        {"sent_id": id, **_sentence(document, judgement, corpus.scheme, lost, tokenised)}
        for id, document, judgement in each_sentence(corpus, lost, Scheme.polarity_of)
    ]
    lost["metadata values"] = sum(len(d.meta.keys() - {INTENSITIES}) for d in corpus.documents)
    encode = json.JSONEncoder(ensure_ascii=False).encode
    lines = ",\n".join(encode(record) for record in records)
    target.write_text(f"[{lines}]\n", encoding="utf-8", newline="")
    return lost.remarks()


def _sentence(
    document: Document, judgement: Judgement, scheme: Scheme, lost: Lost, tokenised: bool
) -> Record:
    found = list(_opinions(document, judgement, scheme, lost))
    marked = [span for parts, _ in found for spans in parts for span in spans]
    text, offset = document.at(judgement.sentence), judgement.sentence[0]
    starts = ends = {edge: edge - offset for span in marked for edge in span}
    if tokenised:
        tokens = spaced_tokens(document, judgement, marked)
        text = " ".join(map(document.at, tokens))
        moved = [token.span() for token in TOKEN.finditer(text)]
        numbers = {span: covered(tokens, [span]) or [0] for span in marked}
        starts = {start: moved[each[0]][0] for (start, _), each in numbers.items()}
        ends = {end: moved[each[-1]][1] for (_, end), each in numbers.items()}

    def pieces(spans: list[Span]) -> _Pieces:
        if not spans:
            return [], []
        places = [(starts[start], ends[end]) for start, end in spans]
        lost[_UNREADABLE] += any(
            text[a - 1 : a].strip() or text[b : b + 1].strip() for a, b in places
        )
        return [text[a:b] for a, b in places], [f"{a}:{b}" for a, b in places]

    opinions = [
        {"Source": pieces(holder), "Target": pieces(feature), "Polar_expression": pieces(words)}
        | labels
        for (holder, feature, words), labels in found
    ]
    return {"text": text, "opinions": opinions}


def _opinions(
    document: Document, judgement: Judgement, scheme: Scheme, lost: Lost
) -> Iterator[tuple[list[list[Span]], Record]]:
    words = document.meta.get(INTENSITIES)
    for opinion, polarity in leaning(with_expressions(judgement, scheme, lost), scheme, lost):
        opinion = _with_holder_placed(document, judgement, opinion)
        strength = strength_to_three(opinion, scheme, lost)
        lost["strengths of 0"] += strength == 0
        lost["polar expressions, where none is linked or marked"] += not opinion.has("expression")
        own = words.get(str(strength)) if isinstance(words, dict) else None
        yield (
            [part_spans(document, judgement, opinion, part, lost) for part in _PARTS],
            {"Polarity": polarity.capitalize(), "Intensity": own or _USUAL.get(strength or 0)},
        )


def _with_holder_placed(document: Document, judgement: Judgement, opinion: Opinion) -> Opinion:
    """A holder that was only typed is its last mention before the opinion's words."""
    if opinion.holder_pieces or not opinion.holder:
        return opinion
    start = judgement.sentence[0]
    anchor = min(opinion.all_spans(), default=(start,))[0] - start
    found = mentions(document.at(judgement.sentence), opinion.holder)
    nearest = sorted(found, key=lambda span: (span[0] > anchor, abs(span[0] - anchor)))[:1]
    return opinion.with_part("holder", [(start + a, start + b) for a, b in nearest], opinion.holder)


_HOLDS: frozenset[Aspect] = frozenset(
    {
        "ids",
        "metadata",
        "unjudged",
        "spans",
        "implicit",
        "expressions",
        "holders",
        "words",
        "polarities",
        "strengths",
    }
)
FORMATS = [
    Format(
        "semeval-2022",
        _TITLE,
        (".json", ".jsonl"),
        recognise,
        read,
        write,
        _HOLDS,
        one_layer=True,
        rating=Scheme.polarity_of,
        aliases=("semeval2022", "structured"),
    ),
    Format(
        "semeval-2022-tokens",
        "SemEval-2022 JSON, tokenised",
        (".json",),
        read=read,
        write=partial(write, tokenised=True),
        holds=_HOLDS,
        one_layer=True,
        rating=Scheme.polarity_of,
    ),
]

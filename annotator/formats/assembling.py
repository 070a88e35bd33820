"""Making documents and layers of labels that another tool keeps by span or by text."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
import regex
from msgspec.structs import replace

from annotator.base import limits
from annotator.base.progress import Progress, tracked
from annotator.formats.base import Findings, Source, require_short
from annotator.formats.offsets import Site
from annotator.languages.detection import settle_languages
from annotator.languages.sentences import split_sentences
from annotator.model.document import (
    Document,
    Judgement,
    Layer,
    Opinion,
    Span,
    hull,
    storable,
    trimmed,
)

_UNSPLIT = 1_500
"""A sentence that the splitter leaves longer than this has no ends that it knows."""
_PIECE = 400
_CUTS = (re.compile(r"[,;:،؛]\s|[，；、：]"), re.compile(r"\s"), regex.compile(r"\X(?=\X)"))
_PLACES = ("pieces", "expression", "holder_pieces")


@contextmanager
def expecting(title: str, site: Site) -> Iterator[None]:
    """JSON of the wrong shape becomes a fault of the file."""
    try:
        yield
    except msgspec.ValidationError as error:
        raise site.fault(f"not {title}: {error}") from None


def unlabelled(source: Source, site: Site, id: str, text: str, meta: dict[str, Any]) -> Document:
    """A document split into sentences, with no layers yet."""
    require_short(text, site.file or source.path, site.line)
    text = storable(text)
    return Document(id, "", text, sentences_of(text, source.language_of(text)), meta)


def fill_sentences(readings: Sequence[Findings], language: str | None, progress: Progress) -> None:
    """Give each document its language and its sentences, unless it has them."""
    documents = [document for findings in readings for document in findings.documents]
    given = [document.language or language or "" for document in documents]
    languages = iter(settle_languages([each.text for each in documents], given, progress))
    for findings in readings:
        findings.entries = [
            entry._replace(document=_filled(entry.document, next(languages)))
            for entry in tracked(findings.entries, progress)
        ]


def _filled(document: Document, language: str) -> Document:
    text, sentences = storable(document.text), document.sentences
    if not sentences:
        sentences = sentences_of(text, language)
    elif len(text) > limits.SENTENCE_CHARACTERS:
        sentences = _workable(text, sentences, limits.SENTENCE_CHARACTERS)
    return replace(document, text=text, language=language, sentences=sentences)


def sentences_of(text: str, language: str) -> tuple[Span, ...]:
    sentences = split_sentences(text, language)
    return _workable(text, sentences, _UNSPLIT) if len(text) > _UNSPLIT else sentences


def _workable(text: str, sentences: Sequence[Span], longest: int) -> tuple[Span, ...]:
    """A longer sentence is cut after a comma or the like, or else between words."""
    pieces = []
    for start, end in sentences:
        if not longest < end - start <= len(text) - start or start < 0:
            pieces.append((start, end))
            continue
        while start < end:
            cut = end
            if end - start > _PIECE:
                window = text, start + _PIECE // 2, start + _PIECE
                places = ([found.end() for found in each.finditer(*window)] for each in _CUTS)
                cut = next(filter(None, places), [start + _PIECE])[-1]
            pieces += filter(None, [trimmed(text, (start, cut))])
            start = cut
    return tuple(pieces)


def placed_opinions(document: Document, opinions: Sequence[Opinion]) -> Layer:
    """Every sentence is judged. An opinion with no place in the text is about all of it."""
    places = (hull([*o.spans("feature"), *o.expression] or document.sentences) for o in opinions)
    parts = [Judgement(place, (opinion,)) for place, opinion in zip(places, opinions, strict=True)]
    return assembled([*(Judgement(sentence, ()) for sentence in document.sentences), *parts])


def carried(text: str, place: Span, other: str, there: Span) -> Callable[[Span], Span]:
    """From spans at a place in a text to those in another that has its letters, however spaced."""
    if text[slice(*place)] == other[slice(*there)]:
        return lambda span: (span[0] + there[0] - place[0], span[1] + there[0] - place[0])
    old = [n for n in range(*place) if not text[n].isspace()]
    new = [n for n in range(*there) if not other[n].isspace()]

    def moved(span: Span) -> Span:
        first, after = bisect_left(old, span[0]), bisect_left(old, span[1])
        return (new[first], new[after - 1] + 1) if first < after else span

    return moved


def shifted(judgement: Judgement, moved: Callable[[Span], Span]) -> Judgement:
    """The same answer with each of its spans elsewhere."""

    def opinion_moved(opinion: Opinion) -> Opinion:
        return replace(
            opinion,
            span=opinion.span and moved(opinion.span),
            **{name: tuple(map(moved, getattr(opinion, name))) for name in _PLACES},
        )

    holders = (
        replace(each, span=each.span and moved(each.span)) for each in judgement.holders or ()
    )
    return replace(
        judgement,
        sentence=moved(judgement.sentence),
        opinions=judgement.opinions and tuple(map(opinion_moved, judgement.opinions)),
        holders=judgement.holders and tuple(holders),
        words=tuple(replace(word, span=moved(word.span)) for word in judgement.words),
    )


def one_sentence(id: str, text: str, layer: str, opinions: Sequence[Opinion] | None) -> Document:
    sentence = trimmed(text, (0, len(text)))
    if sentence is None or opinions is None:
        return Document(id, "", text, (sentence,) if sentence else ())
    judgement = Judgement(sentence, tuple(opinions))
    return Document(id, "", text, (sentence,), layers={layer: (judgement,)})


def assembled(parts: Sequence[Judgement]) -> Layer:
    """Overlapping parts become one judgement, so a label across two sentences joins them."""
    groups: list[list[int]] = []
    reach = 0
    for index in sorted(range(len(parts)), key=lambda index: parts[index].sentence):
        start, end = parts[index].sentence
        if start >= reach:
            groups.append([])
        groups[-1].append(index)
        reach = max(reach, end)
    return tuple(_joined([parts[index] for index in sorted(group)]) for group in groups)


def _joined(parts: list[Judgement]) -> Judgement:
    if len(parts) == 1:
        return parts[0]
    opinions = [part.opinions for part in parts if part.opinions is not None]
    holders = [part.holders for part in parts if part.holders is not None]
    joined = Judgement(
        hull([part.sentence for part in parts]),
        tuple(opinion for each in opinions for opinion in each) if opinions else None,
        holders=tuple(holder for each in holders for holder in each) if holders else None,
        words=tuple(sorted({word for part in parts for word in part.words})),
        unsure=any(part.unsure for part in parts),
    )
    notes = [part.note for part in parts if part.note]
    for part in parts:
        for name, value in part.labels().items():
            if joined.label(name) is None:
                joined = joined.with_label(name, value)
            elif value != joined.label(name):
                notes.append(f"{name}: {value}")
    return joined.with_label("note", "\n".join(notes))

"""Hu and Liu's review format: `[t]title`, then a line of `labels##sentence` for each sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from annotator.base.errors import FileError
from annotator.formats.base import Corpus, Findings, Format, Match, Source
from annotator.formats.benchmarks.hu_liu_labels import (
    MARK,
    WELL_FORMED,
    escaped,
    read_labels,
    unescaped,
    write_labels,
)
from annotator.formats.benchmarks.sentence_export import (
    any_polarity,
    judged_sentences,
    require_opinions,
    strength_to_three,
    write_lines,
)
from annotator.formats.losses import Lost
from annotator.languages.finding import splits_word
from annotator.model.document import Document, Judgement, Opinion, Span, storable
from annotator.model.fields import Label
from annotator.model.scheme import Scheme

_HEADER_KEYS = {"Product name": "product", "Review Source": "source"}
_HEADER = re.compile(rf"\*+\s*({'|'.join(_HEADER_KEYS)}):(.*)")
_TITLE = re.compile(r"(\**)\[[tT]\](.*)")
_LEADING_LABELS = re.compile(r"(?:[^\[\]#.!?]{1,60}(?:\[[+-]?\w{0,3}\])+)+")
_NO_MENTION = {"u", "p"}
_LONGEST_LABELS = 5000
_RULE = "*" * 77


@dataclass
class _Review:
    line: int
    meta: dict[str, str]
    sentences: list[tuple[int, str, list[Opinion]]] = field(default_factory=list)


def recognise(source: Source) -> Match:
    head = source.text[:20_000]
    body = [line for line in head.splitlines() if line.strip() and not line.startswith("*")]
    marked = sum("##" in line or bool(_TITLE.match(line)) for line in body)
    # Markdown's headings have "##" too, but no titles or scores.
    labelled = any(map(_TITLE.match, body)) or re.search(r"\[[+-]\d\].{0,20}##", head)
    return Match.SPECIFIC if labelled and 2 * marked >= len(body) else Match.NO


def read(source: Source) -> Findings:
    findings = Findings(source.path)
    for review in _reviews(source, findings):
        text = " ".join(sentence for _, sentence, _ in review.sentences)
        judgements, start = [], 0
        for line, sentence, opinions in review.sentences:
            placed = _placed(opinions, sentence, start, findings, line)
            judgements.append(Judgement((start, start + len(sentence)), tuple(placed)))
            start += len(sentence) + 1
        # The product may come from the file's name, which is no part of the review's identity.
        id = findings.content_id(text, review.meta.get("title", ""))
        meta = {key: value for key, value in review.meta.items() if value}
        sentences = tuple(judgement.sentence for judgement in judgements)
        layers = {source.layer: tuple(judgements)}
        findings.add(Document(id, "", text, sentences, meta, layers), review.line)
    return findings


def _reviews(source: Source, findings: Findings) -> list[_Review]:
    header = {"product": storable(source.path.stem).replace("_", " ")}
    reviews: list[_Review] = []
    for number, written in source.lines():
        line = storable(written).strip()
        if title := _TITLE.match(line):
            if title[1]:
                findings.note(f"read “{title[1]}[t]” as “[t]”", number)
            reviews.append(_Review(number, header | {"title": unescaped(title[2].strip())}))
        elif named := _HEADER.match(line):
            header[_HEADER_KEYS[named[1]]] = unescaped(named[2].strip())
        elif line.startswith("*") and "##" not in line:
            if reviews and line.strip("* "):
                findings.note("left out as a comment, since it begins with “*”", number)
        elif line:
            if not reviews:
                findings.note("no [t] comes before this line; a review was begun here", number)
                reviews.append(_Review(number, dict(header)))
            for labels, sentence in _sentences(line, findings, number):
                _add_sentence(reviews[-1], labels, sentence, findings, number)
        findings.joined.append(number)
    return reviews


def _sentences(line: str, findings: Findings, number: int) -> Iterator[tuple[str, str]]:
    """The labels and the text of each sentence on the line, of which there should be one."""
    if "##" not in line:
        leading = _LEADING_LABELS.match(line[:_LONGEST_LABELS])
        labels = leading[0] if leading else ""
        sentence = line[len(labels) :].lstrip()
        repair = "read “#” as “##”" if sentence.startswith("#") else "supplied the missing “##”"
        findings.note(repair, number)
        yield labels, sentence.removeprefix("#")
        return
    labels, *pieces, last = line.split("##")
    if pieces:
        findings.note("a further “##” on the line was taken to begin another sentence", number)
    for piece in pieces:
        cut = len(piece)
        if piece.rstrip().endswith("]") and (mark := MARK.search(piece)):
            cut = max(piece.rfind(stop, 0, mark.start()) for stop in ".!?") + 1
        if piece[:cut].strip():
            yield labels, piece[:cut]
            labels = ""
        labels = ",".join(part for part in (labels, piece[cut:]) if part.strip())
    late = _LEADING_LABELS.match(last[:_LONGEST_LABELS])
    if late and not labels.strip() and re.search(r"\[[+-]\d?\]", late[0]):
        findings.note("the labels stood after “##”", number)
        labels, last = late[0], last[late.end() :]
    yield labels, last


def _add_sentence(
    review: _Review, labels: str, written: str, findings: Findings, line: int
) -> None:
    labels, sentence = labels.strip(), storable(unescaped(written)).strip()
    if len(labels) > _LONGEST_LABELS:
        cause = f"the labels are longer than the limit of {_LONGEST_LABELS:,} characters"
        raise FileError(findings.path, cause, line)
    opinions = read_labels(labels)
    if not WELL_FORMED.fullmatch(labels):
        findings.note(f"read the labels “{labels[:200]}” as {_described(opinions)}", line)
    if sentence != written.strip():
        findings.note("replaced a character reference, such as “&#38;”, by its character", line)
    for flag in (flag for opinion in opinions for flag in opinion.flags):
        findings.allow("flag", Label(flag), line)
    if opinions and not sentence and not review.sentences:
        findings.note("the labels have no sentence; “…” stands in for it", line)
        sentence = "…"
    if sentence:
        review.sentences.append((line, sentence, opinions))
    elif opinions:
        findings.note("the labels have no sentence, and went to the one before", line)
        review.sentences[-1][2].extend(opinions)


def _described(opinions: list[Opinion]) -> str:
    lacking = [
        part
        for part in ("feature", "polarity", "strength")
        if any(getattr(opinion, part) in (None, "") for opinion in opinions)
    ]
    remark = f", with no {', no '.join(lacking)} given" if lacking else ""
    return f"“{write_labels(opinions)[:200]}”{remark}"


def _placed(
    opinions: list[Opinion], sentence: str, offset: int, findings: Findings, line: int
) -> Iterator[Opinion]:
    """The format has no offsets: a feature gets its first mention that is still free."""
    taken: set[Span] = set()
    for opinion in opinions:
        span = None
        if opinion.feature and not _NO_MENTION & set(opinion.flags):
            mentions = _mentions(opinion.feature, sentence, offset)
            span = next(
                (each for each in mentions if each not in taken), min(mentions, default=None)
            )
            if span:
                taken.add(span)
            elif "i" not in opinion.flags:
                findings.note(
                    f"“{opinion.feature[:80]}” is not in its sentence and has no span", line
                )
        yield replace(opinion, span=span)


def _mentions(feature: str, sentence: str, offset: int) -> list[Span]:
    # Lower case can be longer ("İ"), which would shift the spans.
    text, name = (each.replace("İ", "I").lower() for each in (sentence, feature))
    spans, start = [], text.find(name)
    while start >= 0:
        end = start + len(name)
        if not splits_word(text, start) and not splits_word(text, end):
            spans.append((offset + start, offset + end))
        start = text.find(name, end)
    return spans


def write(corpus: Corpus, target: Path) -> list[str]:
    require_opinions(corpus, "Hu and Liu's format")
    lines, header, lost = [], None, Lost()
    for document, judgements in judged_sentences(corpus, lost):
        if header != (header := _header(document)):
            lines += header
        lines.append(f"[t]{escaped(str(document.meta.get('title') or ''))}")
        lost["metadata other than product, source and title"] += len(
            document.meta.keys() - {"title", *_HEADER_KEYS.values()}
        )
        for judgement in judgements.values():
            opinions = [_plain(each, corpus.scheme, lost) for each in judgement.opinions or ()]
            # A score without a feature would read as a second one for the feature before it.
            opinions.sort(key=lambda opinion: bool(opinion.feature))
            lines.append(f"{write_labels(opinions)}##{escaped(document.at(judgement.sentence))}")
    write_lines(target, lines)
    return lost.remarks()


def _plain(opinion: Opinion, scheme: Scheme, lost: Lost) -> Opinion:
    polarity, strength = scheme.polarity_of(opinion), strength_to_three(opinion, scheme, lost)
    if not polarity and (other := any_polarity(scheme, opinion)):
        lost[f"the polarity “{other}”"] += 1
    if polarity == "neutral" and strength:
        lost["strengths of neutral opinions"] += 1
    return Opinion(opinion.name("feature", "", " "), None, polarity, strength, opinion.flags)


def _header(document: Document) -> list[str]:
    values = {name: str(document.meta.get(key) or "") for name, key in _HEADER_KEYS.items()}
    return [_RULE, *(f"* {name}: {escaped(value)}" for name, value in values.items()), _RULE, ""]


FORMATS = [
    Format(
        "hu-liu",
        "Hu and Liu text",
        (".txt",),
        recognise,
        read,
        write,
        holds=frozenset({"metadata", "unjudged", "implicit", "polarities", "strengths", "flags"}),
        one_layer=True,
        default_for=(".txt",),
    )
]

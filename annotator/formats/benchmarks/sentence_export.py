"""What the writers of sentence-by-sentence formats share."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from annotator.base.errors import UserError
from annotator.formats.base import Corpus
from annotator.formats.losses import Lost
from annotator.languages.words import is_unspaced, tokens
from annotator.lexicon.entries import POLARITY_KINDS
from annotator.model.document import (
    NULL,
    Document,
    Judgement,
    Opinion,
    PartId,
    Span,
    hull,
    overlap,
    runs,
    spelled,
)
from annotator.model.scheme import Scheme

TOKEN = re.compile(r"\S+")
_UNTOKENISED = re.compile(r"\w[,!?;:](?:\s|$)|\w[.)\"”]+$|[(¿¡“„]\w")
_LONGEST_UNSPACED_TOKEN = 4
_UNRATED = "sentences in which no opinion has a polarity or rating that this format can hold"
Rating = Callable[[Scheme, Opinion], object]


def require_opinions(corpus: Corpus, title: str) -> None:
    if not corpus.scheme.opinions:
        raise UserError(
            f"{title} is for opinions on features, and this project's scheme has none. "
            "Choose jsonl, csv, xlsx, sqlite, brat or conll."
        )


def judged_sentences(
    corpus: Corpus, lost: Lost, rating: Rating | None = None
) -> Iterator[tuple[Document, dict[int, Judgement]]]:
    """By number. Others would read as having no labels, unless the whole corpus has none.

    So would one in which no opinion has the `rating` without which the format cannot write it.
    """
    labelled = any(document.layers for document in corpus.whole or corpus.documents)
    for document in corpus.documents:
        every = document.as_seen_by(next(iter(document.layers), ""))
        kept = {
            number: each
            for number, each in enumerate(every)
            if not labelled or is_answered(each, corpus.scheme)
        }
        lost["sentences that are not judged"] += len(every) - len(kept)
        if rating:
            unrated = [n for n, each in kept.items() if _is_unrated(each, corpus.scheme, rating)]
            lost[_UNRATED] += len(unrated)
            for number in unrated:
                list(leaning(kept.pop(number).opinions or (), corpus.scheme, lost))  # Tells why.
        if kept:
            yield document, kept


def _is_unrated(judgement: Judgement, scheme: Scheme, rating: Rating) -> bool:
    opinions = judgement.opinions or ()
    return not any(rating(scheme, o) for o in opinions) and any(map(scheme.is_opinion, opinions))


def is_answered(judgement: Judgement, scheme: Scheme) -> bool:
    return judgement.opinions is not None if scheme.opinions else judgement.judged


def each_sentence(
    corpus: Corpus, lost: Lost, rating: Rating | None = None
) -> Iterator[tuple[str, Document, Judgement]]:
    for document, judgements in judged_sentences(corpus, lost, rating):
        for number, judgement in judgements.items():
            alone = document.sentences == (judgement.sentence,)
            yield document.id if alone else f"{document.id}:{number}", document, judgement


def write_lines(target: Path, lines: Iterable[str]) -> None:
    target.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="")


def write_sentences(
    title: str,
    line: Callable[[Document, Judgement, Scheme, Lost], str],
    corpus: Corpus,
    target: Path,
) -> list[str]:
    require_opinions(corpus, title)
    lost = Lost()
    sentences = each_sentence(corpus, lost, Scheme.polarity_of)
    write_lines(target, (line(d, judgement, corpus.scheme, lost) for _, d, judgement in sentences))
    return lost.remarks()


def inside(span: Span, judgement: Judgement) -> bool:
    return judgement.sentence[0] <= span[0] and span[1] <= judgement.sentence[1]


def part_spans(
    document: Document, judgement: Judgement, opinion: Opinion, part: PartId, lost: Lost
) -> list[Span]:
    """For a format that has a part's place and not its name."""
    if not opinion.has(part):
        return []
    spans = [span for span in opinion.spans(part) if inside(span, judgement)]
    if not spans and part != "feature":
        lost[f"{part}s that are not in their sentence"] += 1
    elif not _alike(opinion.name(part, document.text, ""), "".join(map(document.at, spans))):
        lost[f"names of {part}s that are not the marked words"] += 1
    return spans


def one_span(
    document: Document, judgement: Judgement, opinion: Opinion, part: PartId, lost: Lost
) -> Span | None:
    """For a format that has no gaps either."""
    spans = part_spans(document, judgement, opinion, part, lost)
    if len(spans) < 2:
        return spans[0] if spans else None
    lost[f"gaps in {part}s"] += len(runs(document.text, spans)) > 1
    return hull(spans)


def part_name(document: Document, opinion: Opinion, part: PartId, lost: Lost) -> str:
    """For a format that has a part's words and not its place: readers seek them in the text."""
    name = opinion.name(part, document.text, " ")
    marked = spelled(document.text, opinion.spans(part), " ")
    if part == "expression" and _alike(name, opinion.expression_text):
        name = opinion.expression_text
    elif marked and not _alike(name, marked):
        lost[f"names of {part}s that are not the marked words"] += 1
        name = marked
    lost[f"gaps in {part}s"] += len(runs(document.text, opinion.spans(part))) > 1
    lost[f"{part}s that are spelled {NULL}, and will read as absent"] += name == NULL
    return name or NULL


def _alike(one: str, other: str) -> bool:
    return one == other or _squeezed(one) == _squeezed(other)


def _squeezed(text: str) -> str:
    return "".join(text.casefold().replace("’", "'").split())


def with_expressions(judgement: Judgement, scheme: Scheme, lost: Lost) -> list[Opinion]:
    """An opinion without an expression takes the marked words that can only be its own."""
    opinions = list(judgement.opinions or ())
    if not judgement.words and not any(opinion.causes for opinion in opinions):
        return opinions
    linked = [span for opinion in opinions for span in opinion.expression]
    free = [w for w in judgement.words if not any(overlap(w.span, span) for span in linked)]
    negated = any(word.kind == "NEGATION" for word in free)
    leanings = [scheme.polarity_of(opinion) for opinion in opinions] if free else []
    used: set[Span] = set()
    for n, opinion in enumerate(opinions):
        if opinion.has("expression"):
            continue
        spans = [] if scheme.part("expression") else list(opinion.causes)
        if free and not spans:
            kinds = list(POLARITY_KINDS.values())
            if len(opinions) > 1:
                sure = not negated and leanings.count(leanings[n]) == 1
                kinds = [POLARITY_KINDS.get(leanings[n] or "", "")] if sure else []
            spans = [word.span for word in free if word.kind in kinds]
        if spans:
            used.update(spans)
            opinions[n] = opinion.with_part("expression", spans)
    holders = {span for opinion in opinions for span in opinion.holder_pieces}
    lost["marked words that belong to no one opinion"] += sum(
        word.span not in used and word.span not in holders for word in free
    )
    return opinions


def leaning(
    opinions: Iterable[Opinion], scheme: Scheme, lost: Lost
) -> Iterator[tuple[Opinion, str]]:
    """For a format in which every opinion is positive, negative or neutral."""
    for opinion in opinions:
        if polarity := scheme.polarity_of(opinion):
            yield opinion, polarity
        elif other := any_polarity(scheme, opinion):
            lost[f"opinions with the polarity “{other}”"] += 1
        else:
            lost[unrated_kind(opinion)] += 1


def any_polarity(scheme: Scheme, opinion: Opinion) -> str | None:
    """Positive, negative or neutral, or else the scheme's own choice, such as "conflict"."""
    values = (opinion.label(field.id) for field in scheme.polarity_fields("opinion"))
    own = (value for value in values if isinstance(value, str))
    return scheme.polarity_of(opinion) or next(own, None)


def unrated_kind(opinion: Opinion) -> str:
    listed = opinion.has("feature") and not opinion.has("expression")
    return "features without a polarity" if listed else "opinions without a polarity"


def strength_to_three(opinion: Opinion, scheme: Scheme, lost: Lost) -> int | None:
    """For a format whose strengths end at 3. Those of another scale would change their meaning."""
    scale = scheme.field("strength", "opinion")
    if opinion.strength is None or not scale or (scale.minimum >= 0 and scale.maximum == 3):
        return opinion.strength
    lost["strengths, since their scale does not end at 3"] += 1
    return None


def spaced_tokens(document: Document, judgement: Judgement, marked: Iterable[Span]) -> list[Span]:
    """For a format that counts tokens. A sentence that came tokenised keeps its own."""
    sentence = document.at(judgement.sentence)
    joined = is_unspaced(sentence) and len(sentence) > (_LONGEST_UNSPACED_TOKEN + 1) * (
        len(sentence.split()) - 1
    )
    spans = [judgement.sentence]
    if joined or _UNTOKENISED.search(sentence):
        spans = tokens(document.text, judgement.sentence, document.language, as_written=True)
    found = [each.span() for span in spans for each in TOKEN.finditer(document.text, *span)]
    return cut_at(found, marked)


def cut_at(tokens: Iterable[Span], spans: Iterable[Span]) -> list[Span]:
    """Tokens are cut where a span begins or ends in them, so that no span grows."""
    pieces = list(tokens)
    for edge in {edge for span in spans for edge in span}:
        n = bisect_left(pieces, (edge,)) - 1
        if n >= 0 and edge < pieces[n][1]:
            pieces[n : n + 1] = [(pieces[n][0], edge), (edge, pieces[n][1])]
    return pieces


def covered(tokens: Sequence[Span], spans: Sequence[Span]) -> list[int]:
    """The numbers of the tokens in these spans, at whose ends the tokens were cut."""
    ends = [(bisect_left(tokens, (start,)), bisect_left(tokens, (end,))) for start, end in spans]
    return sorted({number for first, after in ends for number in range(first, after)})

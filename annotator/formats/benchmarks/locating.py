"""Finding an opinion's parts in a sentence, for formats that give strings and no offsets."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product

from annotator.formats.offsets import Site
from annotator.languages.finding import Place, loose_pattern, splits_word, whole_words
from annotator.model.document import (
    GAP,
    NULL,
    Opinion,
    PartId,
    Span,
    hull,
    overlap,
    spelled,
    storable,
)

_MOST_PLACES = 30
_MOST_PIECES = 4
_CLAUSE_END = re.compile("[,;.!?，；。！？、،]")


def located(text: str, named: Sequence[tuple[str, str, Opinion]], site: Site) -> list[Opinion]:
    """Each opinion with its feature and expression, from their names.

    Of several places, the two closest to each other are taken, and a repeated pair gets the next.
    """
    found = {name: places(text, name) for name in dict.fromkeys(n for o in named for n in o[:2])}
    absent = {name for name in found if not found[name] and is_null(name)}
    for name in (name for name in found if not found[name] and name not in absent):
        site.note(f"“{name[:80]}” is not in its sentence, and is kept without a span")
    features = _outside_longer({name: found[name] for name, _, _ in named})
    expressions = _outside_longer({name: found[name] for _, name, _ in named})
    taken: Counter[object] = Counter()
    opinions = []
    for feature, expression, opinion in named:
        pair = min(
            product(features[feature] or [()], expressions[expression] or [()]),
            key=lambda pair: (taken[pair, opinion.category], _distance(text, *pair)),
        )
        taken[pair, opinion.category] += 1
        parts: dict[PartId, str] = {"feature": feature, "expression": expression}
        for (part, name), place in zip(parts.items(), pair, strict=True):
            if name not in absent:
                opinion = _with_part(opinion, part, place, storable(name), text)
        opinions.append(opinion)
    return opinions


def pieces_within(text: str, span: Span, name: str) -> list[Span]:
    """Of a feature that is written `fiel * aus`, with one span from the first word to the last."""
    pattern = ".+?".join(f"({loose_pattern(piece)})" for piece in name.split(GAP)[:_MOST_PIECES])
    found = (
        re.compile(pattern, re.IGNORECASE | re.DOTALL).fullmatch(text, *span)
        if GAP in name
        else None
    )
    pieces = [found.span(n + 1) for n in range(found.re.groups)] if found else []
    return pieces if pieces and all(start < end for start, end in pieces) else [span]


def is_null(name: str) -> bool:
    return name.strip().upper() in ("", NULL)


def _with_part(opinion: Opinion, part: PartId, place: Place, name: str, text: str) -> Opinion:
    """The file's own spelling is kept, since scorers compare the strings."""
    if place and name == spelled(text, place, " "):
        return opinion.with_marked(part, place, text)
    if part == "expression":
        return opinion.with_part(part, place).with_label("expression_text", name)
    return opinion.with_part(part, place, name)


def places(text: str, name: str) -> list[Place]:
    """The places of the best kind that there is.

    That is whole words as written; then in any case and spacing; then with an ending or another
    word attached; then in two pieces.
    """
    name = storable(name).strip()
    if name in ("", NULL):
        return []
    spans = whole_words(text, re.finditer(re.escape(name), text))
    if not spans and not is_null(name):
        loose = list(re.finditer(loose_pattern(name), text, re.IGNORECASE))
        # Scripts without case, such as Arabic, also put articles and prepositions in front.
        attached = name.lower() == name.upper() and not name.isascii()
        spans = whole_words(text, loose) or [
            found.span() for found in loose if attached or not splits_word(text, found.start())
        ]
    found: Iterable[Place] = [(span,) for span in spans] or _in_two(text, name)
    return list(islice(found, _MOST_PLACES))


def _in_two(text: str, name: str) -> Iterator[Place]:
    words = name.split()
    for cut in range(1, min(len(words), _MOST_PLACES)):
        firsts, lasts = (
            whole_words(text, re.finditer(loose_pattern(" ".join(piece)), text, re.IGNORECASE))
            for piece in (words[:cut], words[cut:])
        )
        pairs = product(firsts[:_MOST_PLACES], lasts[:_MOST_PLACES])
        fitting = [(first, last) for first, last in pairs if first[1] <= last[0]]
        if fitting:
            yield min(fitting, key=lambda pair: pair[1][0] - pair[0][1])


def _outside_longer(found: dict[str, list[Place]]) -> dict[str, list[Place]]:
    """Where "room service" is a feature too, "room" is first sought elsewhere."""
    sure = {each[0][0] for each in found.values() if len(each) == 1}

    def free(place: Place) -> bool:
        return not any(span != place[0] and hull([span, *place]) == span for span in sure)

    return {
        name: [*filter(free, each)] or each if each[1:] else each for name, each in found.items()
    }


def _distance(text: str, one: Place, other: Place) -> tuple[bool, int, int]:
    if not one or not other:
        return False, 0, 0
    first, second = sorted((hull(one), hull(other)))
    between = text[first[1] : second[0]]
    return overlap(first, second), len(_CLAUSE_END.findall(between)), len(between)

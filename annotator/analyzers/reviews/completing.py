"""What a begun opinion tells of the sentence's possible parts and links."""

from collections.abc import Mapping

from annotator.analyzers.base import Leeway
from annotator.analyzers.reviews.examples import Placed
from annotator.analyzers.reviews.links import FLOOR, Chances, Link
from annotator.model.document import PARTS, PartId, Span, overlap

FAINT = 0.0002
"""The annotator points at what was missed, so even such a faint part may be the one."""
CONSIDERED = 0.005
_AS_POINTED = 0.01
_LEFTWARD = 0.3
"""For a part that begins before the word pointed at: spans are marked from their start."""
_LINKS = 12


def knowing(
    parts: Mapping[PartId, Chances], given: Placed, leeway: Leeway
) -> dict[PartId, Chances]:
    """The chances of the parts, once it is certain that there is one at each given place."""
    known = dict(parts)
    for id in PARTS:
        if not (span := getattr(given, id)):
            continue
        chances = parts.get(id, {})
        if id == "holder":
            known[id] = {span: 1.0}
        elif id in leeway.doubted:
            known[id] = {**chances, span: max(chances.get(span, 0), FLOOR)}
        else:
            near = {s: p for s, p in chances.items() if id in leeway.rough and overlap(s, span)}
            near = {s: p * (_LEFTWARD if s[0] < span[0] else 1) for s, p in near.items()}
            near[span] = near.get(span, 0) + _AS_POINTED
            total = sum(near.values())
            others = {s: p for s, p in chances.items() if p >= FLOOR and not overlap(s, span)}
            known[id] = {s: p / total for s, p in near.items()} | others
    return known


def fitting(links: list[Link], given: Placed, leeway: Leeway) -> list[Link]:
    """The likeliest links that the begun opinion allows, each with its share of their chance."""

    def allows(link: Link) -> bool:
        met: dict[PartId, bool] = {}
        for id in PARTS[:2]:
            own: Span | None = getattr(link, id)
            if own and id in leeway.absent:
                return False
            if span := getattr(given, id):
                met[id] = bool(own and overlap(own, span))
        sure = [meets for id, meets in met.items() if id not in leeway.doubted]
        return all(sure) if sure else not met or any(met.values())

    found = sorted(filter(allows, links), key=lambda link: -link.chance)
    found = found or [Link(given.feature, given.expression, 1)]
    total = sum(link.chance for link in found)
    return [link._replace(chance=link.chance / total) for link in found[:_LINKS]]

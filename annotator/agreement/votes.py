"""How the annotators' answers divide, for corpora that keep their disagreement."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from annotator.agreement.alignment import Aligner
from annotator.agreement.units import Unit
from annotator.model.document import PARTS, Judgement, Labelled, Single, each_value
from annotator.model.fields import format_value

Shares = dict[str, dict[str, float]]
"""By field and value. Yes and no are `true` and `false`; a value that nobody gave is missing."""

_JUDGED = ""  # No stored layer can have this name.


class Votes(NamedTuple):
    labels: Shares
    """Among those who judged the sentence or the document."""
    opinions: list[Shares]
    """For each opinion, among those who have it; a part only if they chose other words for it.
    `feature` is among all, and so tells how many have the opinion."""


def vote_shares(unit: Unit, judgement: Judgement, aligner: Aligner) -> Votes:
    """How the unit's layers voted on what a judgement, such as a gold standard's, holds."""
    together = replace(unit, judgements={_JUDGED: judgement, **unit.judgements})
    clusters = aligner.opinions(together) if judgement.opinions else []
    groups = [group for cluster in clusters for group in cluster.groups if _JUDGED in group]
    opinions = []
    for opinion in judgement.opinions or ():
        groups.remove(group := next(g for g in groups if g[_JUDGED] == opinion))
        given = {layer: theirs for layer, theirs in group.items() if layer != _JUDGED}
        opinions.append(shares := _shares(list(given.values())))
        if len(given) < len(unit.judgements):
            shares["feature"] = {opinion.feature: round(len(given) / len(unit.judgements), 2)}
        differences = aligner.differences(unit, given) if len(given) > 1 else ()
        for part in (part for part in PARTS if part in differences):
            names = Counter(each.name(part, unit.document.text) for each in given.values())
            shares[part] = _of(names, len(unit.judgements if part == "feature" else given))
    return Votes(_shares(list(unit.judgements.values())), opinions)


def _shares(items: Sequence[Labelled]) -> Shares:
    counts: dict[str, Counter[str]] = {}
    for item in items:
        for name, value in item.labels().items():
            counts.setdefault(name, Counter()).update(sorted(map(_key, set(each_value(value)))))
    return {name: _of(values, len(items)) for name, values in counts.items()}


def _of(votes: Counter[str], voters: int) -> dict[str, float]:
    return {value: round(count / voters, 2) for value, count in votes.most_common()}


def _key(value: Single) -> str:
    return str(value).lower() if isinstance(value, bool) else format_value(value)

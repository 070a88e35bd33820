"""The features that annotators dispute most often, which is where the guidelines need work."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from annotator.agreement.alignment import Aligner
from annotator.agreement.comparison import Comparison
from annotator.agreement.names import Names, base_form


@dataclass(frozen=True)
class Dispute:
    """Each list holds a place in `Comparison.units` for each mention of the feature."""

    name: str
    mentions: list[int]
    disputed: list[int]
    """In any of the three ways below."""
    missed: list[int]
    """Not everyone who judged the sentence has the feature."""
    polarity: list[int]
    strength: list[int]


class _Mention(NamedTuple):
    place: int
    name: str
    missed: bool
    polarity: bool
    strength: bool


def disputes(comparison: Comparison, aligner: Aligner, most: int = 25) -> list[Dispute]:
    by_name: dict[tuple[str, str, Names], list[_Mention]] = defaultdict(list)
    for place, _, _, opinions in comparison.groups.found:
        unit, name = comparison.units[place], min([opinion.feature for opinion in opinions])
        missed = len(opinions) < len(unit.judgements)
        polarity = len({opinion.polarity for opinion in opinions}) > 1
        strength = len({o.strength for o in opinions if o.strength is not None}) > 1
        by_name[name, unit.document.language, aligner.names(unit.document.id)].append(
            _Mention(place, name, missed, polarity, strength)
        )
    by_feature: dict[str, list[_Mention]] = defaultdict(list)
    for (name, language, names), mentions in by_name.items():
        name = names.current(name)
        by_feature[names.concept(name, language) or base_form(name, language)] += mentions
    found = [dispute for dispute in map(_dispute, by_feature.values()) if dispute.disputed]
    return sorted(found, key=lambda d: (-len(d.disputed), len(d.mentions), d.name))[:most]


def _dispute(mentions: Sequence[_Mention]) -> Dispute:
    names = Counter([mention.name for mention in mentions])
    return Dispute(
        min(names, key=lambda name: (-names[name], name)),
        [m.place for m in mentions],
        [m.place for m in mentions if m.missed or m.polarity or m.strength],
        [m.place for m in mentions if m.missed],
        [m.place for m in mentions if m.polarity],
        [m.place for m in mentions if m.strength],
    )

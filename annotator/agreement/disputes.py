"""The features that annotators dispute most often, which is where the guidelines need work."""

from collections import Counter
from dataclasses import dataclass, field

from annotator.agreement.comparison import Comparison
from annotator.agreement.names import Names, base_form


@dataclass
class Dispute:
    """Each list holds a place in `Comparison.units` for each mention of the feature."""

    names: Counter[str] = field(default_factory=Counter)
    mentions: list[int] = field(default_factory=list)
    disputed: list[int] = field(default_factory=list)
    """In any of the three ways below."""
    missed: list[int] = field(default_factory=list)
    """Not everyone who judged the sentence has the feature."""
    polarity: list[int] = field(default_factory=list)
    strength: list[int] = field(default_factory=list)

    @property
    def name(self) -> str:
        return min(self.names, key=lambda name: (-self.names[name], name))


def disputes(comparison: Comparison, names: Names, most: int = 25) -> list[Dispute]:
    by_feature: dict[str, Dispute] = {}
    by_name: dict[tuple[str, str], tuple[Dispute, str]] = {}
    for place, _, _, opinions in comparison.groups.found:
        unit = comparison.units[place]
        name, language = min(o.feature for o in opinions), unit.document.language
        if (name, language) not in by_name:
            shown = names.concept(name, language) or names.current(name)
            by_name[name, language] = (
                by_feature.setdefault(base_form(shown, language), Dispute()),
                shown,
            )
        dispute, shown = by_name[name, language]
        dispute.names[shown] += 1
        dispute.mentions.append(place)
        missed = len(opinions) < len(unit.judgements)
        polarity = len({opinion.polarity for opinion in opinions}) > 1
        strength = len({opinion.strength for opinion in opinions} - {None}) > 1
        if missed or polarity or strength:
            dispute.disputed.append(place)
            dispute.missed += [place] * missed
            dispute.polarity += [place] * polarity
            dispute.strength += [place] * strength
    disputed = [dispute for dispute in by_feature.values() if dispute.disputed]
    return sorted(disputed, key=lambda d: (-len(d.disputed), len(d.mentions), d.name))[:most]

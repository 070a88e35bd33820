"""The features that annotators dispute most often, which is where the guidelines need work."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from annotator.agreement.alignment import Aligner
from annotator.agreement.answers import Kinds, differing, integers, numbered
from annotator.agreement.comparison import Comparison
from annotator.agreement.intervals import Ints, Mask
from annotator.agreement.names import base_form


class DisputedFeature(NamedTuple):
    name: str
    rows: dict[str, Ints]
    """Its `mentions`; those `disputed` in any way; those that someone `missed`; and by the key of
    each main label, those that differ in it."""


def disputes(
    comparison: Comparison, aligner: Aligner, counted: Mask, most: int = 25
) -> list[DisputedFeature]:
    """`counted` says which units to look at."""
    answers, groups = comparison.answers, comparison.groups
    units = answers.unit_of_row[groups.rows]
    written = [opinion.feature for opinion in comparison.opinions]
    ranks = {name: rank for rank, name in enumerate(sorted(set(written)))}
    ranked = np.append(integers(map(ranks.__getitem__, written)), len(ranks))
    names = list(map(list(ranks).__getitem__, ranked[groups.items].min(axis=1).tolist()))
    documents = [answers.units[unit].document for unit in units.tolist()]
    keys = [(n, d.language, aligner.names(d.id)) for n, d in zip(names, documents, strict=True)]
    spellings = Kinds(keys, keys)
    features = numbered(
        known.concept(known.current(name), language) or base_form(known.current(name), language)
        for name, language, known in spellings.examples
    )[spellings.numbers]
    kinds = {"missed": groups.sizes < answers.voters[units]}
    for coded in comparison.labels.values():
        if coded.variable.key and coded.variable.field.level == "opinion":
            kinds[coded.variable.key] = differing(coded.together.codes)
    mentions = counted[units] & (integers(map(len, names)) > 0)
    disputed = mentions & np.any(list(kinds.values()), axis=0)
    kinds = {"mentions": mentions, "disputed": disputed} | kinds
    counts, totals = np.bincount(features, disputed), np.bincount(features, mentions)
    found = []
    for feature in np.lexsort((totals, -counts))[: min(most, np.count_nonzero(counts))]:
        own = np.flatnonzero(mentions & (features == feature))
        usual = Counter(written[item] for item in groups.items[own].ravel().tolist() if item >= 0)
        name = min(usual, key=lambda name: (-usual[name], name))
        found.append(
            DisputedFeature(name, {id: groups.rows[own[of[own]]] for id, of in kinds.items()})
        )
    return found

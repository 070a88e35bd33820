"""A whole study of agreement: which sentences count, and their figures with all breakdowns."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal, get_args

import numpy as np

from annotator.agreement.alignment import Aligner
from annotator.agreement.assistance import Acceptance, Pull, Times, acceptance, is_assisted, pulls
from annotator.agreement.breakdowns import Breakdown
from annotator.agreement.comparison import Comparison
from annotator.agreement.disputes import DisputedFeature, disputes
from annotator.agreement.figures import Figures
from annotator.agreement.intervals import RESAMPLES, Mask
from annotator.agreement.marks import Outlines
from annotator.agreement.units import Unit, all_units
from annotator.base.progress import Progress, silent, tracked
from annotator.model.document import Document, Span, overlap
from annotator.model.scheme import Scheme

Omission = Literal["judged_once", "judged_in_part", "conflict", "assisted"]


@dataclass(frozen=True)
class ProjectContext:
    """What a project adds to its documents."""

    aligner: Aligner = field(default_factory=Aligner)
    conflicts: Mapping[str, Collection[tuple[str, Span]]] = field(default_factory=dict)
    """By document, the layers and sentences that have rival versions."""
    times: Callable[[list[str]], Times] = field(default=lambda ids: {})
    """Asked only about the documents on which suggestions were shown."""
    round: str | None = None
    frozen: bool = False
    """Whether some documents are as a closed round left them."""
    later_pairings: bool = False
    """Whether synonyms and pairing decisions from after the closing apply to them."""
    blind: bool = False
    """Whether some layers are hidden from the reader."""
    ruled: bool = False
    """Whether the project has bulk changes, which agreement looks past."""
    repeated: bool = False
    """Whether a later round's answers take the place of an earlier one's."""
    repeats: Sequence[tuple[Document, Document]] = ()
    """Documents that people judged afresh: with their earlier answers, and with their new ones."""


@dataclass(frozen=True)
class Study:
    scheme: Scheme
    context: ProjectContext
    resamples: int
    seed: int
    headline: Breakdown
    """From the judgements that were made without suggestions."""
    assisted: Breakdown | None
    """From the sentences on which any of the layers had suggestions."""
    consistency: dict[str, Figures]
    """Of each person with themselves, on the texts that they judged twice."""
    acceptance: dict[str, Acceptance]
    pulls: list[Pull]
    left_out: dict[Omission, list[Unit]]
    regrouped: list[Unit]
    """The headline's sentences that layers had split or joined differently."""
    disputes: list[DisputedFeature]


def study(
    documents: Sequence[Document],
    layers: Sequence[str],
    scheme: Scheme,
    context: ProjectContext | None = None,
    resamples: int = RESAMPLES,
    seed: int = 0,
    progress: Progress = silent,
) -> Study:
    context = context or ProjectContext()
    documents = sorted(documents, key=lambda document: document.id)
    outlines: dict[str, Outlines] = {}

    def measured(units: Sequence[Unit], names: Sequence[str], *masks: Mask) -> Breakdown:
        comparison = Comparison(units, scheme, context.aligner, outlines, progress)
        return Breakdown(comparison, names, resamples, seed, *masks)

    sorting = _Sorting(context.conflicts)
    for document in tracked(documents, progress):
        sorting.add(document, layers)
    units, for_all, for_pairs = _with_own_boundaries(sorting, layers, context)
    headline = measured(units, layers, for_all, for_pairs)
    shared = [unit for unit in sorting.assisted if len(unit.judgements) > 1]
    twice, people = _Sorting({}), {}
    for person, document in _judged_twice(documents, layers, context):
        twice.add(document, document.layers)
        people[min(document.layers)] = person
    names = {name for unit in twice.unassisted for name in unit.judgements}
    repeats = measured(twice.unassisted, list(names)).pairs if names else []
    ids = list({unit.document.id for unit in sorting.assisted})
    accepted = acceptance(sorting.assisted, context.times(ids))
    return Study(
        scheme,
        context,
        resamples,
        seed,
        headline,
        measured(shared, layers) if shared else None,
        {people[pair.layers[0]]: pair for pair in repeats if pair.documents},
        accepted,
        pulls(documents, accepted, scheme),
        sorting.left_out,
        [unit for unit in sorting.unassisted if unit.regrouped],
        disputes(headline.comparison, context.aligner, for_all),
    )


class _Sorting:
    """Sorts sentences into those of the headline, the assisted ones and those left out."""

    def __init__(self, conflicts: Mapping[str, Collection[tuple[str, Span]]]) -> None:
        self._conflicts = conflicts
        self.unassisted: list[Unit] = []
        self.assisted: list[Unit] = []
        self.regrouped: dict[str, Document] = {}
        self.left_out: dict[Omission, list[Unit]] = {why: [] for why in get_args(Omission)}

    def add(self, document: Document, layers: Collection[str]) -> None:
        rivals = self._conflicts.get(document.id)
        present = [name for name in document.layers if name in layers]
        helped = any(any(map(is_assisted, document.layers[name])) for name in present)
        for whole in all_units(document, present):
            if whole.regrouped:
                self.regrouped[document.id] = document
            settled = whole
            if rivals:
                unsettled = {layer for layer, span in rivals if overlap(span, whole.span)}
                settled = whole.among(whole.judgements.keys() - unsettled)
            alone = settled
            if helped and any(map(is_assisted, settled.judgements.values())):
                self.assisted.append(settled)
                alone = settled.among(
                    n for n, j in settled.judgements.items() if not is_assisted(j)
                )
            if len(alone.judgements) > 1:
                self.unassisted.append(alone)
            elif len(settled.judgements) > 1:
                self.left_out["assisted"].append(whole)
            elif len(whole.judgements) > 1:
                self.left_out["conflict"].append(whole)
            else:
                self.left_out["judged_in_part" if whole.regrouped else "judged_once"].append(whole)


def _with_own_boundaries(
    everyone: _Sorting, layers: Sequence[str], context: ProjectContext
) -> tuple[list[Unit], Mask, Mask]:
    """The units, and which count overall and for pairs: a third layer's join is not theirs."""
    own, crowded = _Sorting(context.conflicts), set()
    for document in everyone.regrouped.values():
        if len(present := sorted(document.layers.keys() & set(layers))) > 2:
            crowded.add(document.id)
            for pair in combinations(present, 2):
                own.add(document, pair)
    marked = [(unit, True, unit.document.id not in crowded) for unit in everyone.unassisted]
    if crowded:
        marked += [(unit, False, True) for unit in own.unassisted]
        marked.sort(key=lambda each: each[0].document.id)
    for_all, for_pairs = (np.array([each[n] for each in marked], bool) for n in (1, 2))
    return [each[0] for each in marked], for_all, for_pairs


def _judged_twice(
    documents: Sequence[Document], layers: Collection[str], context: ProjectContext
) -> Iterator[tuple[str, Document]]:
    """A person, and a document whose two layers are their first and their last answers."""
    copies = defaultdict(list)
    for document in documents:
        copies[document.text].append(document)
    for same in (*context.repeats, *(each for each in copies.values() if each[1:])):
        work = defaultdict(list)
        for document in same:
            for person in document.layers:
                if person in layers and document.kind(person) == "person":
                    work[person].append(document.records(person))
        for person, (first, *later) in work.items():
            if later:
                both = {f"{person} (1)": first, f"{person} (2)": later[-1]}
                yield person, same[0].with_layers(both)

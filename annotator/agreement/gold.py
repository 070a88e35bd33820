"""Wu and Oard's gold standards: what all annotators say (strict), or most of them (lenient)."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

from msgspec.structs import replace

from annotator.agreement.alignment import Aligner, Cluster, Item
from annotator.agreement.mentions import Mention, likeness, mention
from annotator.agreement.units import Unit, all_units
from annotator.model.document import (
    PARTS,
    Document,
    Holder,
    Judgement,
    Labelled,
    Layer,
    Opinion,
    PartId,
    Span,
    Value,
    each_value,
)
from annotator.model.fields import Field
from annotator.model.scheme import Scheme

T = TypeVar("T")
L = TypeVar("L", bound=Labelled)

Unvoted = dict[tuple[str, Span], set[str]]
"""For each sentence that every voter judged, the fields without the votes; and `holder`."""

_NEAR = 1 / 8
"""Of a fine scale's range: ratings this close agree. From 1 to 9, that is one point."""


class Gold:
    """Derives the standard `strict` or `lenient`, and counts what it has to leave out."""

    def __init__(
        self,
        standard: str,
        aligner: Aligner,
        scheme: Scheme | None = None,
        absent: Unvoted | None = None,
    ) -> None:
        """With `absent`, which it fills, a yes without the votes is a no, as in their scores."""
        self._strict, self._aligner, self._absent = standard == "strict", aligner, absent
        self._fine = {f.id: f for f in (scheme.fields if scheme else ()) if f.is_fine_scale}
        self.left_out: Counter[str] = Counter()
        """By label; `sentence` counts the sentences that fewer than two annotators judged."""

    def layer(self, document: Document, voters: Collection[str]) -> Layer:
        """In the form of `Document.records`."""
        judgements = []
        for unit in all_units(document, voters):
            if len(unit.judgements) < 2:
                self.left_out["document" if unit.whole else "sentence"] += 1
                continue
            judgement = self.judgement(unit)
            if self._absent is not None and len(unit.judgements) == len(voters):
                judgement = _with_absent(unit, judgement, self._absent)
            if judgement.judged:
                judgements.append(judgement)
        return tuple(judgements)

    def judgement(self, unit: Unit) -> Judgement:
        """The voters are the layers that judged the unit. A label without a majority is None."""
        given = list(unit.judgements.values())
        words = self._common("words", [j.words for j in given], len(given))
        agreed = Judgement(
            unit.span, words=tuple(sorted(words)), assisted=any(j.assisted for j in given)
        )
        agreed = self._labelled(agreed, given, len(given))
        if any(j.opinions is not None for j in given):
            opinions = self._items("feature", unit, self._aligner.opinions(unit), self._opinion)
            agreed = replace(agreed, opinions=opinions)
        if any(j.holders is not None for j in given):
            holders = self._items("holder", unit, self._aligner.holders(unit), _holder)
            agreed = replace(agreed, holders=holders)
        return agreed

    def _items(
        self,
        what: str,
        unit: Unit,
        clusters: Sequence[Cluster[Item]],
        settle: Callable[[Unit, dict[str, Item]], Item | None],
    ) -> tuple[Item, ...] | None:
        voters = len(unit.judgements)
        groups = [group for cluster in clusters for group in cluster.groups]
        settled = [settle(unit, group) for group in groups if self._carries(len(group), voters)]
        kept = tuple(item for item in settled if item)
        if undecided := sum(self._undecided(len(group), voters) for group in groups):
            self.left_out[what] += undecided
        # With nothing but undecided items, it would be false to say that there are none.
        return kept if kept or not (undecided or settled) else None

    def _opinion(self, unit: Unit, group: dict[str, Opinion]) -> Opinion | None:
        """None if a part has no majority: without it, the opinion would claim to have none."""
        opinions, text = list(group.values()), unit.document.text
        agreed = with_part_of(Opinion(), usual(opinions, "feature", text), "feature")
        for part in ("expression", "holder"):
            if any(opinion.has(part) for opinion in opinions):
                alike = self._most_alike(unit, group, part)
                if not self._carries(len(alike), len(unit.judgements)):
                    self.left_out[part] += 1
                    return None
                agreed = with_part_of(agreed, usual(alike, part, text), part)
        agreed = self._labelled(agreed, opinions, len(unit.judgements))
        # Where only a category says what it is about, nothing is left of it without one.
        about = agreed.category or any(map(agreed.has, PARTS))
        return agreed if about or not any(each.category for each in opinions) else None

    def _most_alike(self, unit: Unit, group: Mapping[str, Opinion], part: PartId) -> list[Opinion]:
        """The most opinions whose part overlaps one of theirs, means the same, or is absent too."""
        given = {layer: mention(o, part, unit.document.text) for layer, o in group.items()}

        def alike(one: str, other: str) -> bool:
            ours, theirs = given[one], given[other]
            return bool(likeness(ours, theirs)) or self._aligner.same(
                unit, ours, theirs, (one, other)
            )

        ordered = sorted(given, key=lambda layer: _brevity(given[layer]))
        return max(([group[b] for b in given if alike(a, b)] for a in ordered), key=len)

    def _labelled(self, item: L, given: Sequence[Labelled], voters: int) -> L:
        labels = [each.labels() for each in given]
        for name in sorted({name for each in labels for name in each}):
            item = item.with_label(name, self._vote(name, [of.get(name) for of in labels], voters))
        return item

    def _vote(self, name: str, values: list[Value], voters: int) -> Value:
        if any(isinstance(value, tuple) for value in values):
            choices = [list(map(str, each_value(value))) for value in values]
            return tuple(sorted(self._common(name, choices, voters)))
        value, votes = Counter(values).most_common(1)[0]
        if field := self._fine.get(name):
            near = _nearest(field, [v for v in values if isinstance(v, int | float)])
            if self._carries(len(near), voters):
                return mean_of(field, near)
        if self._carries(votes, voters):
            return value
        self.left_out[name] += 1
        return None

    def _common(self, what: str, sets: Iterable[Collection[T]], voters: int) -> list[T]:
        votes = Counter(member for members in sets for member in set(members))
        if undecided := sum(self._undecided(count, voters) for count in votes.values()):
            self.left_out[what] += undecided
        return [member for member, count in votes.items() if self._carries(count, voters)]

    def _carries(self, votes: int, voters: int) -> bool:
        return votes == voters if self._strict else 2 * votes > voters

    def _undecided(self, votes: int, voters: int) -> bool:
        return not (self._carries(votes, voters) or self._carries(voters - votes, voters))


def mean_of(field: Field, ratings: Sequence[float]) -> float:
    return ratings[0] if len(set(ratings)) == 1 else round(fmean(ratings), field.decimals or None)


def usual(items: Sequence[Item], part: PartId, text: str) -> Item:
    """The one whose part is worded as most chose; of equals, a marked one and then the shortest."""
    given = [mention(item, part, text) for item in items]
    if given.count(given[0]) == len(given):
        return items[0]
    names, places = Counter(m.name for m in given), Counter(m.spans for m in given)

    def rank(at: int) -> tuple[object, ...]:
        name, spans = given[at]
        return -names[name], not spans, -places[spans], _brevity(given[at])

    return items[min(range(len(items)), key=rank)]


def with_part_of(opinion: Opinion, source: Opinion, part: PartId) -> Opinion:
    if part == "expression":
        return replace(
            opinion, expression=source.expression, expression_text=source.expression_text
        )
    return opinion.with_part(part, source.spans(part), getattr(source, part))


def _brevity(given: Mention) -> tuple[int, Mention]:
    return len(given.name), given


def _holder(unit: Unit, group: dict[str, Holder]) -> Holder:
    return usual(list(group.values()), "holder", unit.document.text)


def _nearest(field: Field, ratings: Sequence[float]) -> list[float]:
    """The most ratings that are near each other; of as many, the closest together."""
    reach = (field.maximum - field.minimum) * _NEAR + 1e-9
    ordered = sorted(ratings)
    runs = [[r for r in ordered if low <= r <= low + reach] for low in ordered]
    return min(runs, key=lambda run: (-len(run), run[-1] - run[0]), default=[])


def _with_absent(unit: Unit, judgement: Judgement, absent: Unvoted) -> Judgement:
    given = {name: value for j in unit.judgements.values() for name, value in j.labels().items()}
    unvoted = {name for name in given if judgement.label(name) is None}
    for name in (name for name in unvoted if isinstance(given[name], bool)):
        judgement = judgement.with_label(name, False)
    if judgement.holders is None and any(j.holders for j in unit.judgements.values()):
        unvoted.add("holder")
    absent[unit.document.id, unit.span] = unvoted
    return judgement

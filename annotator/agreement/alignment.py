"""Which opinions, or holders, of different layers are about the same thing.

Agreement, adjudication, the gold standards and scoring all rest on this one routine. Its result
depends neither on the order of the layers nor on the order of their opinions.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import combinations
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from annotator.agreement.linking import Link, Node, best_first, by_place, joined
from annotator.agreement.mentions import (
    ABSENT,
    Mention,
    at_one_place,
    likeness,
    mention,
    name_of,
    overlap_share,
    unordered,
)
from annotator.agreement.names import Names
from annotator.agreement.units import Unit
from annotator.model.document import PARTS, Holder, Labelled, Opinion, Span, Word, overlap

Item = TypeVar("Item", Opinion, Holder)
Match = Literal["exact", "content", "different", "only_one"]
MATCHES: tuple[Match, ...] = ("exact", "content", "different", "only_one")


class PairingDecision(Struct, frozen=True):
    """A person's word on whether two names in one sentence are the same feature."""

    document: str
    sentence: Span
    names: tuple[str, str]
    same: bool


class Cluster(Struct, Generic[Item], frozen=True, gc=False):
    """An aligned slot: at most one item from each layer."""

    groups: tuple[dict[str, Item], ...]
    """Its items by layer, parted by the feature they mean. Several groups only share a place."""
    chosen_by: frozenset[str] = frozenset()
    """The fields that chose these partners among repeats, and so cannot be compared here."""

    @property
    def members(self) -> dict[str, Item]:
        if len(self.groups) == 1:
            return self.groups[0]
        return dict(sorted(found for group in self.groups for found in group.items()))

    @property
    def match(self) -> Match:
        if len(self.groups) > 1:
            return "different"
        if len(self.groups[0]) == 1:
            return "only_one"
        return "exact" if len({*map(name_of, self.groups[0].values())}) == 1 else "content"


class Aligner:
    def __init__(
        self, names: Names | None = None, decisions: Iterable[PairingDecision] = ()
    ) -> None:
        self._names = names or Names()
        self._exceptions: Mapping[str, Aligner] = {}
        self._decisions: dict[str, list[PairingDecision]] = {}
        for decision in decisions:
            self._decisions.setdefault(decision.document, []).append(decision)

    def except_in(self, aligners: Mapping[str, "Aligner"]) -> "Aligner":
        """Like this one, but each of these documents has another's names and decisions."""
        combined = copy(self)
        combined._exceptions = aligners
        return combined

    def names(self, document: str) -> Names:
        return self._exceptions.get(document, self)._names

    def opinions(self, unit: Unit) -> list[Cluster[Opinion]]:
        """In text order."""
        items = [(name, o) for name, j in unit.judgements.items() for o in j.opinions or ()]
        return self._clusters(unit, items) if items else []

    def holders(self, unit: Unit) -> list[Cluster[Holder]]:
        items = [(name, h) for name, j in unit.judgements.items() for h in j.holders or ()]
        return self._clusters(unit, items) if items else []

    def disputed(self, unit: Unit) -> bool:
        """Whether the layers differ in anything but how they typed a name.

        Marked words are optional, so they are compared only among those who marked any.
        """
        judgements = list(unit.judgements.values())
        if len(judgements) < 2 or judgements.count(judgements[0]) == len(judgements):
            return False
        if differing_fields(judgements) or len(set(marked_words(unit).values())) > 1:
            return True
        return any(
            len(group) < len(judgements) or self.differences(unit, group)
            for clusters in (self.opinions(unit), self.holders(unit))
            for cluster in clusters
            for group in cluster.groups
        )

    def differences(self, unit: Unit, group: Mapping[str, Opinion | Holder]) -> list[str]:
        """The ids of the parts, and then of the fields, in which these layers' items differ."""
        found: list[str] = []
        for part in PARTS:
            given = {layer: mention(i, part, unit.document.text) for layer, i in group.items()}
            if any(isinstance(item, Holder) for item in group.values()):
                given = dict(zip(given, at_one_place(list(given.values())), strict=True))
            if len(set(given.values())) > 1 and not all(
                self.same(unit, given[one], given[other], (one, other))
                for one, other in combinations(given, 2)
            ):
                found.append(part)
        return found + differing_fields(list(group.values()))

    def same(self, unit: Unit, one: Mention, other: Mention, layers: tuple[str, str]) -> bool:
        """The same boundaries where both have a place, and names that mean the same."""
        if one.spans and other.spans and one.spans != other.spans:
            return False
        if one.name == other.name:
            return True
        if decision := self.decision(unit, one.name, other.name):
            return decision.same
        return self._synonymous(unit, one.name, other.name, layers)

    def decision(self, unit: Unit, one: str, other: str) -> PairingDecision | None:
        id = unit.document.id
        current = self.names(id).current
        for decision in self._exceptions.get(id, self)._decisions.get(id, ()):
            named = set(map(current, decision.names))
            if overlap(decision.sentence, unit.span) and named == {current(one), current(other)}:
                return decision
        return None

    def _clusters(self, unit: Unit, items: list[tuple[str, Item]]) -> list[Cluster[Item]]:
        by_layer = dict(items)
        if len(by_layer) == len(items) and _one_feature(items):
            return [Cluster((by_layer,))]
        alike: dict[tuple[Mention, ...], list[tuple[str, Item]]] = {}
        for found in items:
            alike.setdefault(_parts(found[1], unit.document.text), []).append(found)
        slots: list[tuple[int, tuple[Mention, ...], Cluster[Item]]] = []
        nodes = []
        for parts, equal in alike.items():
            place, members = _place(unit, parts), dict(equal)
            if len(equal) == len(members) == len(by_layer):
                slots.append((place, parts, Cluster((members,))))
            else:
                nodes += [Node.of(place, parts, *found) for found in equal]
        if nodes:
            nodes.sort(key=lambda node: node[:4])
            groups, chosen_by = self._groups(unit, nodes)
            for numbers in by_place(groups):
                if len(numbers) > 1:  # Leftover repeats stand in the order of their labels.
                    for node in (node for n in numbers for node in groups[n]):
                        twins = [i for layer, i in alike[node.parts] if layer == node.layer]
                        chosen_by[numbers[0]].update(differing_fields(twins))
                cluster: Cluster[Item] = Cluster(
                    tuple(dict(sorted(node[3:] for node in groups[n])) for n in numbers),
                    frozenset[str]().union(*(chosen_by[n] for n in numbers)),
                )
                first = groups[numbers[0]][0]
                slots.append((first.place, first.parts, cluster))
        slots.sort(key=lambda slot: slot[:2])
        return [cluster for _, _, cluster in slots]

    def _groups(self, unit: Unit, nodes: list[Node]) -> tuple[list[list[Node]], list[set[str]]]:
        """The nodes that are about one thing, and for each group the labels that chose it."""
        links, refused = [], set()
        for i, j in self._candidates(unit, nodes):
            fit = self._fit(unit, nodes[i], nodes[j])
            if fit:
                links.append(Link(fit, i, j))
            elif fit is not None:
                refused |= {(i, j), (j, i)}
        if not links:
            return [[node] for node in nodes], [set() for _ in nodes]

        def apart(i: int, j: int) -> bool:
            return nodes[i].layer == nodes[j].layer or (i, j) in refused

        ordered, had_a_say = best_first(nodes, links)
        groups = joined(len(nodes), ordered, apart)
        return [[nodes[n] for n in group] for group in groups], [
            {id for ends in combinations(group, 2) for id in had_a_say.get(ends, ())}
            for group in groups
        ]

    def _candidates(self, unit: Unit, nodes: Sequence[Node]) -> Iterator[tuple[int, int]]:
        """The pairs worth a look. In a sentence of very many opinions, that is far from all."""
        id = unit.document.id
        decided = id in self._exceptions.get(id, self)._decisions
        loose = [n for n, node in enumerate(nodes) if decided or not _pinned(node)]
        pairs = {(min(i, j), max(i, j)) for i in loose for j in range(len(nodes))}
        for i, node in enumerate(nodes):
            for j in range(i + 1, len(nodes) if _pinned(node) else 0):
                if nodes[j].place >= node.parts[0].spans[-1][1]:
                    break
                pairs.add((i, j))
        if loose:  # A typed name must not join one word at two places.
            by_name = defaultdict(list)
            for number, node in enumerate(nodes):
                by_name[node.parts[0].name].append(number)
            pairs.update(pair for same in by_name.values() for pair in combinations(same, 2))
        return ((i, j) for i, j in pairs if nodes[i].layer != nodes[j].layer)

    def _fit(self, unit: Unit, one: Node, other: Node) -> tuple[object, ...] | None:
        """A rank; None if the two have nothing in common, and empty if they must stay apart."""
        ours, theirs = one.parts[0], other.parts[0]
        shared = overlap_share(ours.spans, theirs.spans)
        elsewhere = not shared and _pinned(one) and _pinned(other)
        rest = [-likeness(a, b) for a, b in zip(one.parts[1:], other.parts[1:], strict=True)]
        if not (ours and theirs):
            expressed = rest and one.parts[1] and other.parts[1]
            if ours or theirs or (expressed and not rest[0]):
                return None
            tier = 0
        elif ours.name == theirs.name and not elsewhere:
            tier = 0
        elif decision := self.decision(unit, ours.name, theirs.name):
            if not decision.same:
                return ()
            tier = 1
        elif elsewhere:
            return () if ours.name == theirs.name else None
        elif self._synonymous(unit, ours.name, theirs.name, (one.layer, other.layer)):
            tier = 2
        elif shared:
            tier = 3
        else:
            return None
        return not any(rest[:1]), tier, -shared, *rest, *sorted((ours.name, theirs.name))

    def _synonymous(self, unit: Unit, one: str, other: str, layers: tuple[str, str]) -> bool:
        if not (one and other):
            return False
        names, language = self.names(unit.document.id), unit.document.language
        renamed = names.current(one, layers[0]), names.current(other, layers[1])
        return any(names.same(*pair, language) for pair in {(one, other), renamed})


def differing_fields(items: Sequence[Labelled | Holder]) -> list[str]:
    """The ids of the fields in which these opinions, or these judgements, are not all the same."""
    given = [item.labels() for item in items if isinstance(item, Labelled)]
    if not given or given.count(given[0]) == len(given):
        return []
    ids = dict.fromkeys(id for labels in given for id in labels)
    return [id for id in ids if len({unordered(labels.get(id)) for labels in given}) > 1]


def marked_words(unit: Unit) -> dict[str, frozenset[Word]]:
    """Of each layer that marked any."""
    return {layer: frozenset(j.words) for layer, j in unit.judgements.items() if j.words}


def _one_feature(items: Sequence[tuple[str, Opinion | Holder]]) -> bool:
    first = items[0][1]
    name, span = name_of(first), first.span
    for _, item in items[1:]:
        if not name or item.span != span or name_of(item) != name:
            return False
    return True


def _parts(item: Opinion | Holder, text: str) -> tuple[Mention, ...]:
    if isinstance(item, Holder):
        return (mention(item, "holder", text),)
    if item.pieces or item.expression or item.expression_text or item.holder or item.holder_pieces:
        return tuple(mention(item, part, text) for part in PARTS)
    return Mention(item.feature, (item.span,) if item.span else ()), ABSENT, ABSENT


def _place(unit: Unit, parts: Sequence[Mention]) -> int:
    name, spans = parts[0]
    if spans:
        return spans[0][0]
    if name and (place := unit.document.text.find(name, *unit.span)) >= 0:
        return place
    # With no place at all, it is further from any word than two words are from each other.
    return next((part.spans[0][0] for part in parts if part.spans), 3 * unit.span[1])


def _pinned(node: Node) -> bool:
    """Whether its place tells it from others of its name. Any mention of a holder will do."""
    return isinstance(node.item, Opinion) and bool(node.parts[0].spans)

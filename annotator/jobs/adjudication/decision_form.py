"""Deciding one sentence slot by slot."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Literal

from msgspec.structs import replace

from annotator.agreement.alignment import Aligner, Cluster, differing_fields
from annotator.agreement.mentions import likeness, mention, overlap_share, unordered
from annotator.agreement.units import Unit, shared_units
from annotator.jobs.adjudication.cases import Case, agreed_on
from annotator.jobs.annotating.slots import bare
from annotator.model.document import PARTS, Holder, Judgement, Opinion, Span, Word, overlap
from annotator.model.scheme import Scheme

Kind = Literal["field", "opinions", "holders", "words"]
"""But for a field, the attribute of a judgement that the slot belongs to."""


@dataclass
class Slot:
    """A field, one opinion or holder, or the marked words, with each person's answer to it."""

    kind: Kind
    answers: dict[str, Any]
    """None where a person has none."""
    field: str = ""
    differences: tuple[str, ...] = ()
    """The ids of parts and fields; the slot's kind if not all have it, or if it is the words."""
    result: Any = None
    open: bool = False

    @property
    def disputed(self) -> bool:
        return bool(self.differences)

    @property
    def given(self) -> dict[str, Any]:
        return {person: answer for person, answer in self.answers.items() if answer is not None}


class DecisionForm:
    """Starts from the earlier decision if there is one, and else from what all agree on."""

    def __init__(self, case: Case, scheme: Scheme, aligner: Aligner) -> None:
        self.case, self.scheme, self._aligner = case, scheme, aligner
        self._unit = case.unit
        earlier = self._earlier()
        self._base = earlier or agreed_on(case.unit, aligner)
        self.slots = slots_of(case.unit, scheme, aligner, self._base)
        for slot in self.slots:
            slot.open = slot.disputed and not earlier
        self._place("opinions", self._base.opinions or ())
        self._place("holders", self._base.holders or ())

    @property
    def complete(self) -> bool:
        return not any(slot.open for slot in self.slots)

    def against_result(self, slot: Slot) -> tuple[str, ...]:
        """Its differences, with the result as one more answer to differ from."""
        result = slot.result or (() if slot.kind == "words" else slot.result)
        return _differences(
            Slot(slot.kind, {**slot.answers, "": result}, slot.field), self._unit, self._aligner
        )

    def take(self, slot: Slot, person: str | None) -> None:
        """Take a person's answer to the slot, or with None leave the slot out."""
        self.settle(slot, None if person is None else slot.answers[person])

    def settle(self, slot: Slot, result: Any) -> None:
        slot.result, slot.open = result, False
        requires = {field.id: field.requires for field in self.scheme.fields if field.requires}
        for other in self.slots if slot.field else ():
            if other.field == requires.get(slot.field) and slot.result is not None:
                other.result, other.open = True, False
            elif requires.get(other.field) == slot.field and not slot.result:
                other.result, other.open = None, False
        if result is False and slot.field in requires.values():
            # No opinion, no holder; unless someone meant just that.
            for other in (other for other in self.slots if other.kind == "holders"):
                if all(slot.answers[person] is not False for person in other.given):
                    other.result, other.open = None, False

    def take_all(self, person: str) -> None:
        for slot in self.slots:
            slot.result, slot.open = slot.answers[person], False
            if slot.kind == "words" and not (slot.result or slot.disputed):
                slot.result = next(iter(slot.given.values()), None)

    def judgement(self) -> Judgement:
        """A slot that is still open holds its commonest answer, and makes the whole unsure."""
        if not self.complete:
            return replace(self._drafted().judgement(), unsure=True)
        given = self._unit.judgements.values()
        results = [(slot, slot.result) for slot in self.slots]
        opinions = tuple(bare(v) for slot, v in results if slot.kind == "opinions" and v)
        holders = tuple(v for slot, v in results if slot.kind == "holders" and v)
        judgement = replace(
            self._base,
            opinions=opinions if opinions or any(j.opinions is not None for j in given) else None,
            holders=holders if holders or any(j.holders is not None for j in given) else None,
            words=next((v for slot, v in results if slot.kind == "words" and v), ()),
            unsure=False,
        )
        for slot, value in results:
            if slot.field:
                judgement = judgement.with_label(slot.field, value)
        return judgement

    def _drafted(self) -> "DecisionForm":
        """In doubt it keeps more, since removing is quicker than marking."""
        draft = copy(self)
        draft.slots = list(map(copy, self.slots))
        for slot in draft.slots:
            if slot.open:
                votes = Counter(slot.given.values())
                commonest = max(votes, key=lambda answer: (votes[answer], answer is True))
                draft.settle(slot, commonest)
        return draft

    def _earlier(self) -> Judgement | None:
        """The decision as one judgement, though its author may have split the sentence."""
        decided, span = self.case.decided, self._unit.span
        if not decided or (len(decided) == 1 and decided[0].sentence == span):
            return next(iter(decided), None)
        whole = (Judgement(span, ()),)
        document = replace(self._unit.document, layers={"decided": decided, "whole": whole})
        units = shared_units(document, document.layers)
        found = (unit.judgements["decided"] for unit in units if "decided" in unit.judgements)
        merged = next(found, decided[0])
        opinions = merged.opinions and tuple(
            o for o in merged.opinions if overlap(next(iter(o.all_spans()), span), span)
        )
        return replace(merged, sentence=span, opinions=opinions)

    def _place(self, kind: Kind, items: tuple[Any, ...]) -> None:
        """Put each decided item beside the answers that it is most like, or else in a new slot."""
        slots, text = [slot for slot in self.slots if slot.kind == kind], self._unit.document.text
        fits = [
            (fit, -n, -m)
            for n, item in enumerate(items)
            for m, slot in enumerate(slots)
            if (fit := max([_likeness(item, a, text) for a in set(slot.given.values())]))[0]
        ]
        placed = set()
        for _, n, m in sorted(fits, reverse=True):
            if n not in placed and slots[-m].result is None:
                slots[-m].result = items[-n]
                placed.add(n)
        nobody = dict.fromkeys(self._unit.judgements)
        self.slots += [
            Slot(kind, nobody, result=i) for n, i in enumerate(items) if -n not in placed
        ]


def slots_of(unit: Unit, scheme: Scheme, aligner: Aligner, base: Judgement) -> list[Slot]:
    """The fields and the words have their result from `base`; opinions and holders have none."""
    judgements, slots = unit.judgements, []
    used = {name for j in (*judgements.values(), base) for name in j.labels()}
    for id in (field.id for field in scheme.fields if field.id in used):
        answers = {person: j.label(id) for person, j in judgements.items()}
        slots.append(Slot("field", answers, id, result=base.label(id)))
    opinions = (group for cluster in aligner.opinions(unit) for group in _rows(cluster))
    for group in sorted(opinions, key=_reading_order):
        slots.append(Slot("opinions", {person: group.get(person) for person in judgements}))
    for holders in (group for cluster in aligner.holders(unit) for group in cluster.groups):
        slots.append(Slot("holders", {person: holders.get(person) for person in judgements}))
    marked = {person: _words(j) for person, j in judgements.items()}
    if any(marked.values()) or base.words:
        slots.append(Slot("words", marked, result=_words(base)))
    for slot in slots:
        slot.differences = _differences(slot, unit, aligner)
    return slots


def _rows(cluster: Cluster[Opinion]) -> Sequence[dict[str, Opinion]]:
    """The same expression with and without a feature is one opinion, and so takes one key."""
    opinions = list(cluster.members.values())
    with_feature = sum(any(o.has("feature") for o in group.values()) for group in cluster.groups)
    shared = all(overlap_share(opinions[0].expression, o.expression) for o in opinions)
    return [cluster.members] if with_feature == 1 and shared else cluster.groups


def _words(judgement: Judgement) -> tuple[Word, ...] | None:
    return tuple(sorted(set(judgement.words))) or None


def _differences(slot: Slot, unit: Unit, aligner: Aligner) -> tuple[str, ...]:
    if slot.field:
        return (slot.field,) if len(set(map(unordered, slot.answers.values()))) > 1 else ()
    if slot.kind == "words":
        return (slot.kind,) if len(set(slot.given.values())) > 1 else ()
    missed = (slot.kind,) if 0 < len(slot.given) < len(slot.answers) else ()
    return (*missed, *aligner.differences(unit, slot.given))


def _reading_order(group: dict[str, Opinion]) -> tuple[bool, tuple[Span, ...]]:
    return min((not opinion.all_spans(), opinion.all_spans()) for opinion in group.values())


def _likeness(item: Opinion | Holder, answer: Opinion | Holder, text: str) -> tuple[float, ...]:
    """Begins with 0 if they are not about the same thing."""
    parts = PARTS if isinstance(item, Opinion) else PARTS[-1:]
    pairs = [(mention(item, part, text), mention(answer, part, text)) for part in parts]
    if isinstance(item, Holder) and pairs[0][0].name == pairs[0][1].name:
        return 1, pairs[0][0] == pairs[0][1]
    alike = [likeness(*pair) for pair in pairs]
    return bool(alike[0]), sum(alike), -len(differing_fields([item, answer]))

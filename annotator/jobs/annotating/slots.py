"""A slot holds one opinion, or one of a sentence's holders: one's own, or a suggestion."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from annotator.model.document import PARTS, Holder, Judgement, Opinion, Span, hull, overlap

State = Literal["kept", "suggested", "rejected"]


@dataclass(eq=False)
class Slot:
    item: Opinion
    state: State = "kept"
    only_holder: bool = False
    """A sentence's holder, kept as an opinion with no other part so that it is marked alike."""
    suggestion: Opinion | None = None
    """What the analyzer said, if the slot began as its suggestion."""
    twin: "Slot | None" = None
    """A suggestion on the same words, which this slot stands in for."""
    sighted: Opinion | None = None
    """What it showed when it had last been in view long enough to be read."""
    open: bool = False
    """Whether words still go to its empty parts."""
    cleared: frozenset[str] = frozenset()
    """The parts and fields that the annotator has said are empty."""
    rough: frozenset[str] = frozenset()
    """The parts that are one word which the annotator pointed at. A longer span may be proposed."""
    guessed: frozenset[str] = frozenset()
    """The parts and fields that came from the analyzer."""
    proposal: Opinion | None = None
    """The whole opinion that accepting makes of one's own slot."""
    answers: tuple[Opinion, ...] | None = None
    """Whole opinions to step through; None until the analyzer has answered to the last change."""
    fresh: bool = False
    """Whether a part has only just been marked, so that nothing shown since can have been read."""

    @property
    def seen(self) -> bool:
        """Whether all that is suggested in it has been in view long enough to be acted on."""
        shown = self.completed
        if self.sighted is None:
            return self.state == "kept" and shown == self.item
        unread = differences(shown, self.sighted)
        return not (unread & differences(shown, self.item) if self.state == "kept" else unread)

    def look(self) -> None:
        self.sighted, self.fresh = self.completed, False

    def settle(self, id: str) -> None:
        """The annotator has said what this part or field is."""
        self.rough, self.guessed, self.answers = self.rough - {id}, self.guessed - {id}, None

    @property
    def is_empty(self) -> bool:
        return not (self.item.labels() or any(map(self.item.has, PARTS)))

    @property
    def has_suggestion(self) -> bool:
        return self.state == "suggested" or self.completed != self.item

    @property
    def stored(self) -> Opinion:
        proposed = self.suggestion or (self.twin and self.twin.suggestion)
        if not proposed:
            return self.item
        same = bare(self.item) == bare(proposed)
        return replace(bare(self.item), origin="accepted" if same else "corrected")

    @property
    def holder(self) -> Holder:
        pieces = self.item.holder_pieces
        return Holder(self.item.holder, hull(pieces) if pieces else None)

    @property
    def completed(self) -> Opinion:
        """With what is suggested for the parts and fields that the annotator has left open."""
        if self.proposal:
            return self.proposal
        return self.grown(self.twin.item) if self.twin and not self.guessed else self.item

    def merged(self, answer: Opinion) -> Opinion:
        """The answer, but with all that the annotator has set or has said is empty."""
        fixed = values(self.item).keys() - self.rough - self.guessed | self.cleared
        return _with(self.item, answer, differences(self.item, answer) - fixed)

    def grown(self, answer: Opinion) -> Opinion:
        """As `merged`, and no word that the annotator pointed at is lost."""
        own = self.item
        cut = (p for p in PARTS if p in self.rough and not covers(answer.spans(p), own.spans(p)))
        return _with(self.merged(answer), own, set(cut))

    def as_marked(self) -> Opinion:
        """`completed`, where that only fills gaps."""
        return _with(self.completed, self.item, set(values(self.item)))

    def likeness(self, other: "Slot") -> int:
        """The number of parts on the same words; 0 if any part is on different ones."""
        ours, theirs, shared = self.item, other.item, 0
        for part in PARTS:
            if theirs.has(part) and (ours.has(part) or part in self.cleared):
                meet = any(overlap(a, b) for a in ours.spans(part) for b in theirs.spans(part))
                named = not ours.spans(part) and ours.name(part, "") == theirs.name(part, "") != ""
                if not (meet or named):
                    return 0
                shared += 1
        return shared if self.only_holder == other.only_holder else 0


def slots_of(judgement: Judgement, state: State = "kept") -> list[Slot]:
    slots = [Slot(opinion, state) for opinion in judgement.opinions or ()]
    for holder in judgement.holders or ():
        item = Opinion().with_part("holder", [holder.span] if holder.span else [], holder.name)
        slots.append(Slot(item, state, only_holder=True))
    for slot in slots if state != "kept" else ():
        slot.suggestion, slot.guessed = slot.item, frozenset({*PARTS, *slot.item.labels()})
    return slots


def pair_twins(slots: Iterable[Slot]) -> None:
    """Let each slot that the annotator began stand in for the suggestion most like it."""
    free = [slot for slot in slots if slot.state == "suggested"]
    for slot in slots:
        if slot.suggestion is None:
            best = max(free, key=slot.likeness, default=None)
            slot.twin = best if best and slot.likeness(best) else None
            if slot.twin:
                free.remove(slot.twin)


def values(opinion: Opinion) -> dict[str, object]:
    """What each part and field that is given holds."""
    parts: dict[str, object] = {
        part: (opinion.spans(part), opinion.name(part, "")) for part in PARTS if opinion.has(part)
    }
    return {**parts, **opinion.labels()}


def differences(one: Opinion, other: Opinion) -> set[str]:
    """The ids of the parts and fields that are not the same."""
    return set() if one is other else {id for id, _ in values(one).items() ^ values(other).items()}


def covers(pieces: Sequence[Span], words: Sequence[Span]) -> bool:
    return all(any(hull([piece, word]) == piece for piece in pieces) for word in words)


def _with(opinion: Opinion, source: Opinion, ids: Set[str]) -> Opinion:
    for part in PARTS:
        if part in ids:
            opinion = opinion.with_part(part, source.spans(part), source.name(part, ""))
    for id in ids - {*PARTS}:
        opinion = opinion.with_label(id, source.label(id))
    return opinion


def bare(opinion: Opinion) -> Opinion:
    """Without how someone came to it."""
    return replace(opinion, confidence=None, causes=(), origin=None)

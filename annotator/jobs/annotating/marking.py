"""Which words go into which part of which slot.

A word fills the part that is aimed at, or else begins a slot. Suggestions never change that.
"""

from collections.abc import Sequence
from dataclasses import replace as copied

from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.jobs.annotating.slots import Slot, covers, pair_twins, slots_of
from annotator.model.document import (
    NULL,
    PARTS,
    Judgement,
    Opinion,
    PartId,
    Span,
    hull,
    overlap,
    spelled,
    storable,
)
from annotator.model.fields import Part, offered
from annotator.model.scheme import Scheme


class Premature(UserError):
    """A key was pressed before the word or slot that it needs was chosen."""


def walked_parts(scheme: Scheme) -> list[Part]:
    """The parts that words fill one after another. Few opinions name a holder, so it waits."""
    parts = scheme.opinion_parts if scheme.opinions else offered(scheme.parts)
    return [part for part in parts if part.id != "holder" or part.required] or list(parts)


class Marking:
    def __init__(self, text: str, judgement: Judgement, scheme: Scheme) -> None:
        self.text, self.sentence, self.scheme = text, judgement.sentence, scheme
        self.walk = walked_parts(scheme)
        self._slots = slots_of(judgement)
        self.active: Slot | None = self._slots[0] if self._slots else None
        self.aim: Part | None = None
        """The part that the next word fills: of the active slot, or with none of a new one."""
        self.adding = False
        """Whether the next word becomes a further piece of the part last marked."""
        self.selection: Span | None = None
        """The words last chosen, which may yet turn out to be meant for something else."""
        self._part: PartId | None = None
        self._before: tuple[list[Slot], Slot | None, Slot | None, Part | None] | None = None
        self.unstored: list[tuple[Slot, Slot]] = []
        """Slots and what they were before a change that stored nothing, since the last edit."""

    @property
    def slots(self) -> list[Slot]:
        twins = {slot.twin for slot in self._slots}
        return [slot for slot in self._slots if slot not in twins]

    @property
    def current(self) -> Slot | None:
        """The active slot, unless it is a suggestion that has only just appeared."""
        slot = self.active
        return slot if slot and (slot.state == "kept" or slot.seen) else None

    @property
    def next_part(self) -> Part | None:
        return self.aim or next(iter(self.walk), None)

    @property
    def part(self) -> PartId | None:
        """The part of the active slot that the arrows move: the one last marked."""
        item = self.active.item if self.active else Opinion()
        parts = [part for part in (self._part, *PARTS) if part]
        return next((part for part in parts if item.spans(part)), None)

    def slot(self) -> Slot:
        if self.current is None:
            raise Premature
        return self.current

    def select(self, slot: Slot | None) -> None:
        if self.active:
            self.active.open = False
        self.active, self.adding = slot, False
        self.aim = self.selection = self._part = self._before = None

    def step_slot(self, step: int) -> None:
        if not (slots := self.slots):
            raise Premature
        place = slots.index(self.active) + step if self.active else min(step, 0)
        self.select(slots[place % len(slots)])

    def begin(self) -> None:
        """The next word or name starts a slot, even on words that have one."""
        self.select(None)
        self.aim = self.next_part

    def aim_at(self, part: Part) -> None:
        slot = self.current
        if not slot or slot.only_holder or part.level == "sentence":
            self.select(None)
        self.aim, self.adding = part, False
        if slot and slot is self.active and slot.item.spans(part.id):
            self._part = part.id

    def stop_aiming(self) -> None:
        self.select(self.active)

    def pick(self, span: Span, exact: bool = False) -> None:
        """Choose words. Unless `exact`, a word of a marked span stands for all of it."""
        before = list(self._slots), self.active, self.active and copied(self.active), self.aim
        if self.adding:
            self._mark([*self.slot().item.spans(self._marked_part()), span])
        elif part := self.next_part:
            on_it = [slot for slot in self._slots if _covers(slot, part.id, span, exact)]
            if not on_it or (self.aim and self.active in on_it):
                self.fill(part, [span], spelled(self.text, [span]))
                self.slot().rough |= set() if exact else {part.id}
            elif self.aim or len(self.walk) > 1 or (on_it == [self.active] and self._rated()):
                item = (self.active if self.active in on_it else on_it[-1]).item
                self.fill(part, item.spans(part.id), item.name(part.id, self.text))
            else:
                following = on_it.index(self.active) + 1 if self.active in on_it else 0
                self.select(on_it[following % len(on_it)])
        self.selection, self._before = span, before

    def take_selection(self) -> Span:
        """Use the chosen words for something else, undoing what choosing them did."""
        span = self.selection
        if span is None:
            raise Premature
        if self._before:
            self._slots, self.active, was, self.aim = self._before
            if self.active:
                vars(self.active).update(vars(was))
            pair_twins(self._slots)
        self.selection = self._before = None
        return span

    def fill(self, part: Part, spans: Sequence[Span] = (), name: str = "") -> None:
        """Give the aimed-at slot, or a new one, this part. With no span or name, it has none."""
        slot = self.active if self.aim and self.active else self.add(part.level == "sentence")
        self._put_part(part.id, slot.item.with_part(part.id, spans, name))
        slot.cleared = slot.cleared - {part.id} if spans or name else slot.cleared | {part.id}
        self._part = part.id if spans else self._part
        self._aim_onward()
        pair_twins(self._slots)

    def add(self, only_holder: bool = False) -> Slot:
        slot = Slot(Opinion(origin="typed"), only_holder=only_holder, open=True)
        self._slots = [s for s in self._slots if s.state != "kept" or s.item != slot.item]
        self._slots.append(slot)
        self.select(slot)
        return slot

    def name(self, part: Part, name: str) -> None:
        """A part that is aimed at gets just the name. Any other keeps its words, if it can."""
        name, slot = storable(name).strip(), self.current
        if name == NULL and part.level == "opinion":
            self.aim_at(part)
            self.fill(part)
        elif slot and self.aim != part and slot.only_holder == (part.level == "sentence"):
            keeps = name and part.id != "expression"
            self.aim = part
            self.fill(part, slot.item.spans(part.id) if keeps else (), name)
        elif name:
            self.aim_at(part)
            # A sentence's holder is linked to its last mention so far.
            start = self.text.rfind(name, 0, self.sentence[1]) if part.level == "sentence" else -1
            self.fill(part, [(start, start + len(name))] if start >= 0 else [], name)

    def add_piece(self) -> None:
        self._marked_part()
        self.adding = not self.adding and not self.slot().only_holder

    def span(self) -> Span:
        """The piece that the arrows move: the one last chosen, or else the part's last."""
        pieces, chosen = self.slot().item.spans(self._marked_part()), self.selection
        return next((p for p in pieces if chosen and hull([p, chosen]) == p), pieces[-1])

    def resize(self, span: Span) -> None:
        moved, before = self.span(), self._before
        self._mark([span, *(p for p in self.slot().item.spans(self._marked_part()) if p != moved)])
        self.selection, self._before = span, before

    def remove(self) -> None:
        slot = self.slot()
        place = self.slots.index(slot)
        if slot.twin:
            slot.twin.state = "rejected"
        if slot.state == "kept":
            self._slots.remove(slot)
        else:
            self.reject(slot)
        slots = self.slots
        near = (s for s in slots[place:] + slots[:place][::-1] if s.state != "rejected")
        self.select(next(near, None))

    def reject(self, slot: Slot) -> None:
        self.remember(slot)
        slot.state = "rejected"

    def remember(self, slot: Slot) -> None:
        self.unstored.append((slot, copied(slot)))

    def take_back(self) -> bool:
        """Undo the last change that stored nothing, if it came after the last edit."""
        if not self.unstored:
            return False
        slot, was = self.unstored.pop()
        vars(slot).update(vars(was))
        if slot is not self.active and slot in self.slots:
            self.select(slot)
        return True

    def put(self, item: Opinion) -> None:
        """Change the current slot. A suggestion becomes the annotator's own by that."""
        slot = self.slot()
        if item.origin == "accepted" and item != slot.item:
            item = replace(item, origin="corrected")
        slot.item, slot.state = item, "kept"
        self._before, self.adding = None, False
        pair_twins(self._slots)

    def close(self) -> None:
        """The next word starts a new slot, unless this one still awaits a required part."""
        self.slot().open = False
        if self.aim:
            self._aim_onward()

    def _aim_onward(self) -> None:
        slot = self.slot()
        empty = (p for p in self.walk if not slot.item.has(p.id) and p.id not in slot.cleared)
        wanted = (part for part in empty if slot.open or part.required)
        self.aim = None if slot.only_holder else next(wanted, None)

    def _mark(self, spans: Sequence[Span]) -> None:
        part = self._marked_part()
        self._put_part(part, self.slot().item.with_marked(part, spans, self.text))
        if self.aim and self.aim.id == part:
            self._aim_onward()

    def _put_part(self, part: PartId, item: Opinion) -> None:
        """What was guessed for the rest stands, unless the part goes to other words."""
        slot = self.slot()
        stays = any(overlap(a, b) for a in slot.item.spans(part) for b in item.spans(part))
        self.put(item)
        slot.fresh |= not (slot.guessed and stays)
        slot.proposal = None
        slot.settle(part)

    def _marked_part(self) -> PartId:
        if self.current is None or self.part is None:
            raise Premature
        return self.part

    def _rated(self) -> bool:
        item, polarity = self.slot().item, self.scheme.polarity_field("opinion")
        rating = item.label(polarity.id) is not None if polarity else bool(item.labels())
        return rating or not self.scheme.is_opinion(item)


def _covers(slot: Slot, part: PartId, span: Span, exact: bool) -> bool:
    pieces = slot.item.spans(part) if slot.state == "kept" else ()
    return pieces == (span,) if exact else covers(pieces, [span])

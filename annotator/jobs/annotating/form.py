"""One sentence while it is being annotated: its slots, its labels and what is only suggested."""

from msgspec.structs import replace

from annotator.jobs.annotating.labelling import labelled
from annotator.jobs.annotating.marking import Marking
from annotator.jobs.annotating.slots import Slot, differences, slots_of
from annotator.model.document import (
    PARTS,
    WHOLE_DOCUMENT,
    Document,
    Judgement,
    Opinion,
    Span,
    Value,
    Word,
    storable,
)
from annotator.model.fields import Field, Level, Part
from annotator.model.scheme import Scheme, level_of


class Form(Marking):
    """`judgement` and `whole` hold the annotator's own work; suggestions enter when confirmed."""

    def __init__(
        self, document: Document, judgement: Judgement, scheme: Scheme, layer: str = ""
    ) -> None:
        super().__init__(document.text, judgement, scheme)
        self._opened = judgement
        self._own: dict[Level, Judgement] = {
            "sentence": judgement,
            "document": document.whole(layer),
        }
        self._no_opinions, self._no_holders = judgement.opinions == (), judgement.holders == ()
        self.suggestion: Judgement | None = None
        self.suggested_labels: dict[str, Value] = {}
        """For fields of the sentence and the document."""
        self.seen = False
        """Whether what is suggested outside the slots has been in view long enough to accept."""
        self.read_answers: list[Opinion] = []
        """The other answers as they were last listed for long enough to be read."""
        self.digits: tuple[Field, str] | None = None
        """The scale that a number is being typed for, and what has been typed."""
        self.reminded = False
        self._proposed = judgement if judgement.origin == "accepted" else None
        """What the analyzer said, as far as that is still known."""
        self.select_unfinished()

    @property
    def judgement(self) -> Judgement:
        kept = [s for s in self._slots if s.state == "kept" and (not s.is_empty or self._had(s))]
        opinions = tuple(slot.stored for slot in kept if not slot.only_holder)
        holders = tuple(slot.holder for slot in kept if slot.only_holder)
        own = replace(
            self._own["sentence"],
            opinions=opinions or (() if self._no_opinions else None),
            holders=holders or (() if self._no_holders else None),
        )
        if not self.scheme.opinions and own.labels():
            own = replace(own, opinions=None)
        if self.scheme.opinions or not self._proposed:
            return own
        origin = "accepted" if self._follows(own, self._proposed) else "corrected"
        return replace(own, origin=origin if own.judged else None)

    @property
    def whole(self) -> Judgement:
        return self._own["document"]

    @property
    def edited(self) -> bool:
        return replace(self.judgement, assisted=self._opened.assisted) != self._opened

    @property
    def waiting(self) -> list[Slot]:
        """The slots that hold something suggested."""
        return [slot for slot in self.slots if slot.has_suggestion]

    @property
    def helped(self) -> bool:
        """Whether anything that an analyzer said is on show."""
        return bool(self.suggestion) or any(s.answers or s.has_suggestion for s in self._slots)

    @property
    def can_accept(self) -> bool:
        return bool((self.suggestion and self.suggestion.judged) or self.suggested_labels)

    def value(self, field: Field) -> Value:
        """The annotator's own value; of an opinion's field, that of the active slot."""
        if field.level != "opinion":
            return self._own[field.level].label(field.id)
        slot = self.active
        return slot.item.label(field.id) if slot and slot.state == "kept" else None

    def suggested(self, field: Field) -> Value:
        if field.level != "opinion":
            return self.suggested_labels.get(field.id)
        slot = self.active
        shown = slot.completed.label(field.id) if slot and slot.state != "rejected" else None
        return None if shown == self.value(field) else shown

    def lacks(self, slot: Slot) -> list[Part | Field]:
        """What is required of the slot and will not come by default."""
        if slot.only_holder or slot.state != "kept":
            return []
        return [x for x in self.scheme.missing(slot.item) if getattr(x, "default", None) is None]

    def select_unfinished(self) -> None:
        """So that the value which is given next goes where it is missing."""
        if slot := next(filter(self.lacks, self.slots), None):
            self.select(slot)

    def offer(self, suggestion: Judgement) -> None:
        level = level_of(suggestion)
        for field in self.scheme.fields_on(level):
            if self.value(field) is None and (value := suggestion.label(field.id)) is not None:
                self.seen &= field.id in self.suggested_labels
                self.suggested_labels[field.id] = value
        if suggestion.sentence != WHOLE_DOCUMENT:
            self.suggestion, self._proposed, self.seen = suggestion, suggestion, False
            self._slots += slots_of(suggestion, "suggested")
            if self._slots and not (self.active or self.aim):
                self.active = self._slots[0]

    def offer_rest(self, earlier: "Form") -> None:
        """What that form suggested and was not rejected, unless a slot here stands for it."""
        rest = tuple(
            slot.suggestion
            for slot in earlier._slots
            if slot.suggestion and slot.state != "rejected" and not slot.only_holder
            if not any(
                own.item == slot.stored or own.likeness(Slot(slot.suggestion))
                for own in self._slots
            )
        )
        if rest:
            self.offer(Judgement(self.sentence, rest))

    def label(self, field: Field, value: Value) -> None:
        if field.level != "opinion":
            before = self._own[field.level]
            after = self._own[field.level] = labelled(self.scheme, before, field, value)
            for other in self.scheme.fields_on(field.level):
                ruled_out = other.requires == field.id and value is False
                if other == field or ruled_out or after.label(other.id) is not None:
                    self.suggested_labels.pop(other.id, None)
            return
        if not (self.current or self.walk):
            self.add()
        slot = self.slot()
        if slot.only_holder:
            self.select(None)
        shown = slot.completed if self.slot().completed != slot.item else None
        self.put(labelled(self.scheme, slot.item, field, value))
        slot.settle(field.id)
        if slot.item.label(field.id) is None:
            slot.cleared |= {field.id}
        if not self.scheme.is_opinion(slot.item):
            slot.cleared |= {other.id for other in self.scheme.fields_on("opinion")}
            self.close()
        elif self.scheme.polarity_field("opinion") in (None, field):
            self.close()
        slot.proposal = shown and slot.merged(labelled(self.scheme, shown, field, value))

    def mark(self, kind: str, span: Span | None = None) -> None:
        """Mark the chosen words as opinion words, or unmark them if they are of this kind."""
        word, marked = Word(span or self.take_selection(), kind), self._own["sentence"].words
        others = [other for other in marked if other.span != word.span]
        self._change(words=tuple(others if word in marked else sorted([*others, word])))

    def annotate(self, note: str) -> None:
        self._change(note=storable(note).strip())

    def toggle_unsure(self) -> None:
        self._change(unsure=not self._own["sentence"].unsure)

    def accept_slot(self, slot: Slot) -> None:
        self.select(slot)
        slot.look()
        item = slot.completed
        if taken := differences(slot.item, item):
            empty = {part for part in PARTS if not item.has(part)}
            slot.guessed |= (taken | empty) - slot.rough - slot.cleared
            item, slot.answers = replace(item, origin="corrected"), None
        slot.proposal = None
        self.put(item)

    def accept_slots(self, slots: list[Slot]) -> None:
        own_first = sorted(slots, key=lambda slot: slot.state != "kept")
        for slot, shown in [(slot, slot.completed) for slot in own_first if slot.has_suggestion]:
            kept = (own.item for own in self._slots if own.state == "kept")
            if slot.state == "suggested" and not all(differences(own, shown) for own in kept):
                slot.state = "rejected"  # Another slot was corrected into the same opinion.
                continue
            slot.proposal = shown  # Accepting one slot may change another's twin.
            self.accept_slot(slot)

    def accept(self) -> None:
        self.accept_slots(self.waiting)
        for field in self.scheme.fields:
            if field.id in self.suggested_labels:
                self.label(field, self.suggested_labels[field.id])

    def defaults(self, level: Level) -> dict[Field, Value]:
        """What moving on would give the fields that are not set."""
        return {
            field: field.default
            for field in self.scheme.fields_on(level)
            if field.default is not None
            and self.value(field) is None
            and (not field.requires or self._own[level].label(field.requires))
        }

    def complete(self, document_too: bool = False) -> None:
        """What was not said counts as "none", or as the field's default."""
        only_fields = bool(self.scheme.fields_on("sentence")) and not self.scheme.holders
        self._no_opinions |= self.scheme.opinions or only_fields
        self._no_holders |= self.scheme.holders
        for slot in self._slots:
            if slot.state == "kept" and not (slot.only_holder or slot.is_empty):
                for field in self.scheme.fields_on("opinion"):
                    wanted = not field.requires or slot.item.label(field.requires)
                    unset = slot.item.label(field.id) is None and field.default is not None
                    if wanted and unset and self.scheme.is_opinion(slot.item):
                        slot.item = slot.item.with_label(field.id, field.default)
        for level in list(self._own)[: 1 + document_too]:
            for field, value in self.defaults(level).items():
                self.label(field, value)

    def _had(self, slot: Slot) -> bool:
        """An empty slot is not stored, but one that came with an import is not dropped."""
        had: tuple[Opinion, ...] = self._opened.opinions or ()
        return slot.item in had

    def _follows(self, own: Judgement, proposed: Judgement) -> bool:
        names = [field.id for field in self.scheme.fields_on("sentence")]
        same = all(proposed.label(name) in (None, own.label(name)) for name in names)
        return same and (own.holders or ()) == (proposed.holders or ())

    def _change(self, **changes: object) -> None:
        self._own["sentence"] = replace(self._own["sentence"], **changes)

"""The analyzer's answers for one slot: asking for them, proposing the best, choosing another."""

from collections.abc import Sequence

from msgspec.structs import replace

from annotator.analyzers.base import Leeway
from annotator.jobs.annotating.form import Form
from annotator.jobs.annotating.slots import Slot, bare, differences, values
from annotator.model.document import PARTS, Opinion, PartId, overlap

LISTED = 6
"""So many other answers have a key of their own."""
_MOST = 12
_WORTH_READING = 0.015
"""The confidence from which an answer other than the best is listed."""

Question = tuple[Opinion, Leeway]


def questions(form: Form) -> dict[Slot, Question]:
    """For the slots that wait for answers. One that is done and all one's own does not."""
    return {
        slot: _question(slot)
        for slot in (form.slots if form.scheme.opinions else ())
        if slot.answers is None and slot.state != "rejected" and not slot.only_holder
        if slot.fresh or slot is form.active or (slot.rough and form.lacks(slot))
        if slot.fresh or slot.rough or slot.guessed or slot.has_suggestion or form.lacks(slot)
    }


def receive(form: Form, slot: Slot, answers: Sequence[Opinion]) -> None:
    """What may have been read stays as it is: the answers are then only listed."""
    likely = [a for a in answers[1:] if a.confidence is None or a.confidence >= _WORTH_READING]
    ranked = sorted(
        map(slot.merged, [*answers[:1], *likely]), key=lambda answer: _repeats(form, slot, answer)
    )
    blank = bool(form.lacks(slot)) and not slot.has_suggestion
    if (slot.fresh or blank) and not _follows_twin(slot):
        # A part that was guessed before is not taken away unasked.
        kept = slot.guessed & {*PARTS}
        best = next((a for a in ranked if not differences(a, slot.item) & kept), None)
        if best and (slot.fresh or not differences(best, slot.item) & slot.guessed):
            slot.proposal = slot.grown(best)
    ring = _varied([slot.completed, slot.as_marked(), *ranked])
    slot.answers = tuple(ring) if len(ring) > 1 or slot.completed != slot.item else ()


def others(slot: Slot | None) -> list[Opinion]:
    """The answers after the one that is shown."""
    if not (slot and slot.answers) or slot.state == "rejected":
        return []
    shown = slot.completed
    return [answer for answer in slot.answers if differences(answer, shown)]


def step(form: Form) -> bool:
    """Show the next answer, still only suggested."""
    listed = others(slot := form.active)
    if slot and listed:
        form.remember(slot)
        slot.answers = (*listed, slot.completed)
        _show(slot, listed[0])
    return bool(listed)


def take(form: Form, answer: Opinion) -> None:
    """Accept another answer. What it was chosen for counts as set by the annotator."""
    slot = form.slot()
    chosen = differences(answer, slot.completed)
    _show(slot, answer)
    form.accept_slot(slot)
    for id in chosen:
        slot.settle(id)
    slot.cleared |= chosen - values(answer).keys()


def _show(slot: Slot, answer: Opinion) -> None:
    slot.fresh = False
    if slot.state == "kept":
        slot.proposal = answer
    elif slot.suggestion and not differences(answer, slot.suggestion):
        slot.item = slot.suggestion
    else:  # The first answer's confidence and causes do not hold for this one.
        slot.item = replace(answer, confidence=None, causes=())
        slot.guessed |= answer.labels().keys()


def _question(slot: Slot) -> Question:
    def among(ids: frozenset[str]) -> tuple[PartId, ...]:
        return tuple(part for part in PARTS if part in ids)

    given = bare(slot.item)
    for id in slot.guessed - {*PARTS}:
        given = given.with_label(id, None)
    return given, Leeway(among(slot.rough), among(slot.guessed), among(slot.cleared))


def _follows_twin(slot: Slot) -> bool:
    """Whether it shows the suggestion on its words, which one then expects to stay."""
    return bool(slot.twin and not differences(slot.completed, slot.twin.item) & {*PARTS})


def _repeats(form: Form, slot: Slot, answer: Opinion) -> int:
    """2 if another slot says the same, 1 if it says something else of the same words."""

    def meets(other: Opinion) -> bool:
        return all(
            any(overlap(a, b) for a in answer.spans(part) for b in other.spans(part))
            or not (answer.spans(part) or other.spans(part))
            for part in PARTS
        )

    return max(
        (
            2 if not differences(answer, other.completed) else 1
            for other in form.slots
            if other is not slot and other.state == "kept" and meets(other.completed)
        ),
        default=0,
    )


def _varied(answers: Sequence[Opinion]) -> list[Opinion]:
    """Each once. Those come last that only combine what earlier ones have."""
    distinct: dict[frozenset[tuple[str, object]], Opinion] = {}
    for answer in answers:
        distinct.setdefault(frozenset(({**dict.fromkeys(PARTS)} | values(answer)).items()), answer)
    known: set[tuple[str, object]] = set()
    new, combined = list[Opinion](), list[Opinion]()
    for held, answer in distinct.items():
        (combined if held <= known else new).append(answer)
        known |= held
    return [*new, *combined][:_MOST]

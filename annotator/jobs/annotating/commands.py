"""Everything that a key, a button or a menu can ask of the sentence. It needs no window."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct

from annotator.jobs.annotating import completion, digits
from annotator.jobs.annotating.form import Form
from annotator.jobs.annotating.hints import moved_end, moved_start, steps
from annotator.jobs.annotating.labelling import following, has_steps, implied, toggled
from annotator.jobs.annotating.navigator import Navigator
from annotator.jobs.annotating.slots import Slot, slots_of
from annotator.languages.words import characters, words
from annotator.model.document import Single, Span, Value, trimmed
from annotator.model.fields import Field, Level, Part, offered

_REACH = 500  # So many characters around a span are cut into words, in a sentence of any length.

WRITER = "author"
"""The holder's name where the opinion is the writer's own."""

Remark = Literal[
    "no-such-sentence",
    "nothing-to-accept",
    "nothing-own",
    "unseen",
    "no-other-answer",
    "unread-answer",
    "no-such-suggestion",
    "unfinished",
    "against-suggestion",
    "holder-alone",
    "earlier-open",
    "earlier-unfinished",
    "all-done",
    "no-earlier-holder",
    "part-required",
    "unknown-key",
]


class Give(Struct, frozen=True):
    """Set fields, whatever they held."""

    values: tuple[tuple[Field, Value], ...]


class Switch(Struct, frozen=True):
    """Turn one value of a field on, or off if it is on."""

    field: Field
    value: Single


class Use(Struct, frozen=True):
    """A field's own key: its next value, or the start of a number. The window asks for others."""

    field: Field


class Digit(Struct, frozen=True):
    key: str


class Aim(Struct, frozen=True):
    part: Part


class Name(Struct, frozen=True):
    part: Part
    name: str


class Pick(Struct, frozen=True):
    span: Span
    exact: bool = False


class Extend(Struct, frozen=True):
    """Make the span reach this word."""

    word: Span


class Move(Struct, frozen=True):
    """Move one end of the span in reading order."""

    end: bool
    forward: bool
    by_character: bool = False


class Mark(Struct, frozen=True):
    kind: str
    span: Span | None = None


class Split(Struct, frozen=True):
    offset: int


class Take(Struct, frozen=True):
    """Accept one of the outlined slot's other answers."""

    place: int


class Reject(Struct, frozen=True):
    """Reject the suggestion at this place among the slots."""

    place: int


Action = (
    str
    | Give
    | Switch
    | Use
    | Digit
    | Aim
    | Name
    | Pick
    | Extend
    | Move
    | Mark
    | Split
    | Take
    | Reject
)
"""A string names a command that takes no arguments."""


def perform(navigator: Navigator, action: Action) -> Remark | None:
    """Change the form, or go elsewhere. Follow this with `navigator.commit()`."""
    form = navigator.form
    if action == "remove" and form.digits:
        digits.erase_digit(form)
        return None
    if not isinstance(action, Digit):
        form.digits = None
    match action:
        case str():
            return _perform_named(navigator, action)
        case Give(values):
            for field, value in values:
                form.label(field, value)
        case Switch(field, value):
            _switch(form, field, value)
        case Use(field) if has_steps(field):
            form.label(field, following(field, _present(form, field)))
        case Use(field):
            _present(form, field)
            form.digits = field, ""
        case Digit(key):
            digits.type_digit(form, key)
        case Aim(part):
            form.aim_at(part)
        case Name(part, name):
            form.name(part, name)
        case Pick(span, exact):
            form.pick(span, exact)
        case Extend(word):
            form.resize((min(form.span()[0], word[0]), max(form.span()[1], word[1])))
        case Move():
            _move(navigator, action)
        case Mark(kind, span):
            form.mark(kind, span)
        case Split(offset):
            navigator.split(offset)
        case Take(place):
            return _take(form, place)
        case Reject(place):
            return _reject(form, place)
    return None


def _perform_named(navigator: Navigator, name: str) -> Remark | None:
    form = navigator.form
    moves: dict[str, Callable[[], bool]] = {
        "skip": partial(navigator.step, 1),
        "back": partial(navigator.step, -1),
        "next-document": partial(navigator.step_document, 1),
        "previous-document": partial(navigator.step_document, -1),
        "next-open": partial(navigator.seek, "open"),
        "next-unsure": partial(navigator.seek, "unsure"),
        "next-unfinished": partial(navigator.seek, "unfinished"),
        "join": navigator.join,
    }
    if name in moves:
        return None if moves[name]() else "no-such-sentence"
    changes: dict[str, Callable[[], Remark | None]] = {
        "next": partial(_go_on, navigator),
        "accept": partial(_accept, navigator),
        "accept-own": partial(_accept_own, navigator),
        "accept-slot": partial(_accept_slot, form),
        "other-answer": lambda: None if completion.step(form) else "no-other-answer",
        "split": navigator.split,
        "clear": navigator.clear,
        "unsure": form.toggle_unsure,
        "new-slot": partial(_begin, form),
        "none": partial(_leave_empty, form),
        "piece": form.add_piece,
        "cancel": form.stop_aiming,
        "remove": form.remove,
        "next-slot": partial(form.step_slot, 1),
        "previous-slot": partial(form.step_slot, -1),
        "writer": partial(_give_holder, form, (), WRITER),
        "same-holder": partial(_repeat_holder, navigator),
    }
    return changes[name]()


def _accept(navigator: Navigator) -> Remark | None:
    """Accepting never says "there is nothing here" of its own accord."""
    form = navigator.form
    answered = navigator.by_document or any(
        each.opinions is not None or form.waiting if form.scheme.opinions else each.judged
        for each in filter(None, (form.judgement, form.suggestion))
    )
    if not (form.suggested_labels or (form.whole.judged if navigator.by_document else answered)):
        return "nothing-to-accept"
    if not _all_seen(form, form.waiting):
        return "unseen"
    if form.can_accept and not form.seen:
        return "unseen"
    form.accept()
    return _go_on(navigator) if answered else None


def _accept_own(navigator: Navigator) -> Remark | None:
    form = navigator.form
    own = [slot for slot in form.waiting if slot.state == "kept"]
    if not (own or (form.whole if navigator.by_document else form.judgement).judged):
        return "nothing-own"
    if not _all_seen(form, own):
        return "unseen"
    form.accept_slots(own)
    return _go_on(navigator)


def _accept_slot(form: Form) -> Remark | None:
    if not _all_seen(form, [slot := form.slot()]):
        return "unseen"
    form.accept_slot(slot)
    return None


def _all_seen(form: Form, slots: list[Slot]) -> bool:
    """Otherwise the first that is not gets the outline, which brings it into view."""
    for slot in slots:
        if slot.fresh and not (slot.seen or form.lacks(slot)):
            slot.proposal = None  # The key was meant for the slot as it was typed.
    if unseen := [slot for slot in slots if not slot.seen and slot.has_suggestion]:
        form.select(unseen[0])
    return not unseen


def _take(form: Form, place: int) -> Remark | None:
    if not (chosen := completion.others(form.active)[place : place + 1]):
        return "no-other-answer"
    if chosen != form.read_answers[place : place + 1]:
        return "unread-answer"
    completion.take(form, *chosen)
    return None


def _reject(form: Form, place: int) -> Remark | None:
    slot = next(iter(form.slots[place:]), None)
    if not (slot and slot.state == "suggested" and slot.seen):
        return "no-such-suggestion"
    if slot is form.active:
        form.remove()
    else:
        form.reject(slot)
    return None


def _go_on(navigator: Navigator) -> Remark | None:
    form, at_end = navigator.form, navigator.at_end
    levels: list[Level] = ["sentence", "document"] if at_end else ["sentence"]
    defaults = [pair for level in levels for pair in form.defaults(level).items()]
    # A default must not be stored while the screen shows another value in its place.
    if any(form.suggested(field) not in (None, value) for field, value in defaults):
        if not form.reminded:
            form.reminded = True
            return "against-suggestion"
    elif not form.reminded and _lacks_something(form, at_end):
        form.reminded = True
        form.select_unfinished()
        return "unfinished"
    elif not form.reminded and form.edited and _holds_no_opinion(form):
        form.reminded = True
        return "holder-alone"
    form.complete(document_too=at_end)
    navigator.commit()
    navigator.on_done(navigator.document.id, form.sentence)
    if navigator.step_document(1) if navigator.by_document else navigator.step(1):
        return None
    if navigator.seek("open"):
        return "earlier-open"
    if navigator.seek("unfinished"):
        return "earlier-unfinished"
    navigator.go(navigator.position)
    return "all-done"


def _holds_no_opinion(form: Form) -> bool:
    """Whether a holder would be stored for a sentence that is said to have no opinion."""
    polarity, own = form.scheme.polarity_field("sentence"), form.judgement
    needed = polarity and polarity.requires and form.scheme.field(polarity.requires, "sentence")
    if not (needed and own.holders):
        return False
    return form.defaults("sentence").get(needed, own.label(needed.id)) is False


def _lacks_something(form: Form, at_end: bool) -> bool:
    own = [form.judgement, form.whole] if at_end else [form.judgement]
    fields = [field for item in own for field in form.scheme.missing(item)]
    return any(getattr(field, "default", None) is None for field in fields) or any(
        form.lacks(slot) for slot in form.slots
    )


def _present(form: Form, field: Field) -> Value:
    if field.level == "opinion" and (form.current or form.walk):
        return form.slot().item.label(field.id)
    return form.value(field)


def _switch(form: Form, field: Field, value: Single) -> None:
    # A click on one suggested value confirms it. Among several, it switches that one.
    present = _present(form, field) if field.type == "several" else form.value(field)
    form.label(field, new := toggled(field, present, value))
    going, coming = implied(form.scheme, field, present), implied(form.scheme, field, new)
    for other in form.scheme.fields_on("opinion"):
        if other.id in coming or (other.id in going and going[other.id] == form.value(other)):
            form.label(other, coming.get(other.id))


def _begin(form: Form) -> None:
    form.begin()
    if not form.walk and form.scheme.opinions:
        form.add()


def _leave_empty(form: Form) -> Remark | None:
    part = form.next_part
    if not part or part.required or part.level != "opinion":
        return "part-required"
    form.fill(part)
    return None


def _move(navigator: Navigator, move: Move) -> None:
    document, span = navigator.document, navigator.form.span()
    start, end = navigator.sentences[navigator.index_at(span[0])].sentence
    within = max(start, span[0] - _REACH), min(end, span[1] + _REACH)
    if move.by_character:
        units = [each for each in characters(document.text, within) if trimmed(document.text, each)]
    else:
        found = words(document.text, within, document.language)
        units = steps(document.text, found, document.language)
    navigator.form.resize((moved_end if move.end else moved_start)(span, units, move.forward))


def _give_holder(form: Form, spans: tuple[Span, ...], name: str) -> None:
    part = next((part for part in offered(form.scheme.parts) if part.id == "holder"), None)
    known = [s for s in form.slots if s.state == "kept" and s.only_holder and s.item.holder == name]
    if known:
        form.select(known[0])
    elif part:
        form.aim_at(part)
        form.fill(part, spans, name)


def _repeat_holder(navigator: Navigator) -> Remark | None:
    """The holder last given in this document; of a sentence's own holders, all."""
    form = navigator.form
    here = [] if form.scheme.holders else [s for s in form.slots if s is not form.active]
    earlier = map(slots_of, reversed(navigator.sentences[: navigator.position]))
    for slots in (here, *earlier):
        if items := [slot.item for slot in slots if slot.state == "kept" and slot.item.holder]:
            for item in items if form.scheme.holders else items[-1:]:
                _give_holder(form, item.holder_pieces, item.holder)
            return None
    return "no-earlier-holder"

"""What the page says: of a slot, of the last edit, and of a command that did not do the usual."""

from collections import Counter

from annotator.base.errors import UserError, explain
from annotator.gui.shell.keys import Keymap
from annotator.gui.widgets.text import later, tr
from annotator.jobs.annotating.commands import Remark
from annotator.jobs.annotating.digits import OutOfRange
from annotator.jobs.annotating.editor import Edit, Step
from annotator.jobs.annotating.form import Form
from annotator.jobs.annotating.labelling import has_steps, rating_fields
from annotator.jobs.annotating.marking import Premature
from annotator.jobs.annotating.slots import Slot, differences, slots_of
from annotator.model.document import Judgement, Opinion
from annotator.model.fields import Field, Part
from annotator.model.scheme import Scheme, level_of
from annotator.reports.judgements import opinion_parts, value_text, word_text

WITHOUT = {
    "feature": later("No feature"),
    "expression": later("No expression"),
    "holder": later("No holder"),
}
_REMARKS: dict[Remark, str] = {
    "no-such-sentence": later("There is no such sentence."),
    "nothing-to-accept": later(
        "Nothing is suggested here. If there is nothing to mark, press {next}."
    ),
    "nothing-own": later(
        "There is nothing of your own here yet. If there is nothing to mark, press {next}."
    ),
    "unseen": later("Have a look at these suggestions first, then press {accept} again."),
    "no-other-answer": later("There is no other answer for this slot."),
    "unread-answer": later("These answers have only just appeared. Have a look, and choose again."),
    "no-such-suggestion": later("No suggestion has that number."),
    "unfinished": later("Still missing: {lacking}. Give it, or press {next} to go on without."),
    "against-suggestion": later(
        "{accept} takes the dashed answer. {next} once more stores: {defaults}"
    ),
    "holder-alone": later(
        "There is a holder, but no opinion. Give the polarity, or press {next} to go on without."
    ),
    "earlier-open": later("That was the last sentence. This earlier one is not judged yet."),
    "earlier-unfinished": later("That was the last sentence. This one is not finished yet."),
    "all-done": later("Every sentence is judged."),
    "part-required": later("This part cannot be left empty. Choose a word, or type a name."),
    "unknown-key": later("That key does nothing here. {keys} lists all keys."),
    "no-earlier-holder": later("No holder has been given in this document yet."),
}
_DASHED_IS_MISSING = later(
    "Only suggested so far: {lacking}. {accept} accepts it, {next} goes on without."
)
_APART = " \u200e "  # Keeps the parts in their order where they run from right to left.


def remark_text(remark: Remark, form: Form, keymap: Keymap) -> str:
    lacking = form.lacks(form.active) if form.active else []
    lacking = lacking or [*form.scheme.missing(form.judgement), *form.scheme.missing(form.whole)]
    defaults = form.defaults("sentence") | form.defaults("document")
    slot = form.active if remark == "unfinished" else None
    dashed = slot and form.lacks(slot) and not form.scheme.missing(slot.completed)
    return tr(_DASHED_IS_MISSING if dashed else _REMARKS[remark]).format(
        next=keymap.shown("next"),
        accept=keymap.shown("accept"),
        keys=keymap.shown("keys"),
        lacking=titles(lacking),
        defaults=", ".join(
            _setting(form.scheme, field, Judgement((0, 1)).with_label(field.id, value))
            for field, value in defaults.items()
        ),
    )


def fault_text(error: UserError) -> str:
    if isinstance(error, Premature):
        return tr("Choose a word first: click it, or press the letter over it.")
    if isinstance(error, OutOfRange):
        field = error.field
        text = tr("{field} takes a number from {low} to {high}.")
        return text.format(field=tr(field.title), low=field.minimum, high=field.maximum)
    return explain(error)


def titles(labels: list[Part | Field]) -> str:
    return ", ".join(tr(label.title) for label in labels)


def needs_text(lacking: list[Part | Field]) -> str:
    return "⚠ " + tr("needs: {lacking}").format(lacking=titles(lacking))


def slot_text(form: Form, slot: Slot) -> tuple[str, str]:
    """Its rating, and the rest."""
    return _rating(form.scheme, slot.item), _unrated(form.scheme, slot, form.text)


def change_text(form: Form, old: Opinion, new: Opinion) -> str:
    """What the one opinion has that the other has not, and what it does without."""
    scheme, changed = form.scheme, differences(old, new)
    before, after = (opinion_parts(scheme, each, form.text, tr) for each in (old, new))
    rating = rating_fields(scheme)
    told = [
        words
        for id, words in after.items()
        if id not in rating and (id in changed or id not in before)
    ]
    told += [
        tr(WITHOUT[id]) if id in WITHOUT else tr("without {value}").format(value=words)
        for id, words in before.items()
        if id not in after and id not in rating
    ]
    told += [_rating(scheme, new)] if changed.intersection(rating) else []
    return "\u200e" + " \u200e· ".join(" ".join(words.split()) for words in told if words)


def proposal_text(form: Form, slot: Slot) -> str:
    """What accepting would change in one's own slot."""
    shown = slot.completed
    return change_text(form, slot.item, shown) if differences(slot.item, shown) else ""


def still_needed(form: Form, slot: Slot) -> list[Part | Field]:
    """What is suggested is not warned of, until the annotator tries to go on without it."""
    unsuggested = form.scheme.missing(slot.completed)
    return [each for each in form.lacks(slot) if form.reminded or each in unsuggested]


def slot_remark(form: Form, slot: Slot) -> str:
    item = slot.item
    if slot.state == "rejected":
        return tr("rejected")
    if slot.state == "suggested":
        told = [tr("suggested"), "" if item.confidence is None else f"{item.confidence:.0%}"]
        told.append(", ".join(form.text[start:end] for start, end in item.causes))
        return " · ".join(filter(None, told))
    told = []
    if lacking := still_needed(form, slot):
        told.append(needs_text(lacking))
    if item.holder_pieces and item.holder_pieces[-1][1] <= form.sentence[0]:
        told.append(tr("named earlier"))
    elif (item.feature or item.holder) and not item.all_spans():
        told.append(tr("not named in the text"))
    return " · ".join(told)


def none_text(scheme: Scheme) -> str:
    """The answer that a sentence has nothing to mark."""
    if not (scheme.opinions or scheme.holders):
        return tr("None of these")
    about_features = (part := scheme.part("feature")) and part.required
    return tr("No features") if about_features else tr("No opinion")


def status_text(form: Form) -> str:
    judgement, scheme = form.judgement, form.scheme
    if judgement.judged and scheme.unfinished(judgement):
        return tr("not finished")
    if judgement.opinions == ():
        return none_text(scheme)
    if judgement.judged:
        return tr("judged")
    if form.suggestion and form.suggestion.opinions == ():
        return f"{tr('suggested')}: {none_text(scheme)}"
    return tr("not judged")


def edit_text(step: Step, scheme: Scheme, text: str) -> str:
    """`text` is that of the edited document."""
    if not isinstance(step, Edit):
        return tr("Metadata corrected")
    if len(step.old) != len(step.new):
        return tr("Sentence split") if len(step.new) > 1 else tr("Sentences joined")
    old, new = step.old[0], step.new[0]
    before, after = Counter(_said(scheme, old, text)), Counter(_said(scheme, new, text))
    if added := after - before:
        return tr("Stored: {answer}").format(answer="; ".join(added))
    if removed := before - after:
        return tr("Removed: {answer}").format(answer="; ".join(removed))
    return tr("Stored: {answer}").format(answer="; ".join(after))


def _said(scheme: Scheme, judgement: Judgement, text: str) -> list[str]:
    fields = scheme.fields_on(level_of(judgement))
    return [
        *(word_text(scheme, word, text, tr) for word in judgement.words),
        *(f"{_unrated(scheme, s, text)} {_rating(scheme, s.item)}" for s in slots_of(judgement)),
        *([none_text(scheme)] if judgement.opinions == () else []),
        *(_setting(scheme, f, judgement) for f in fields if judgement.label(f.id) is not None),
        *([tr("Unsure")] if judgement.unsure else []),
        *([f"{tr('Note')}: {judgement.note}"] if judgement.note else []),
    ]


def _setting(scheme: Scheme, field: Field, item: Judgement) -> str:
    value = item.label(field.id)
    told = value_text(scheme, field.level, field.id, value, tr)
    if isinstance(value, bool):
        told = tr("yes") if value else tr("no")
    return f"{tr(field.title)}: {told}"


def _rating(scheme: Scheme, item: Opinion) -> str:
    fields = [scheme.field(id, "opinion") for id in rating_fields(scheme)]
    return " ".join(
        (f"{tr(field.title)} " if field.type == "scale" and not has_steps(field) else "")
        + value_text(scheme, "opinion", field.id, value, tr)
        for field in fields
        if field and (value := item.label(field.id)) is not None
    )


def _unrated(scheme: Scheme, slot: Slot, text: str) -> str:
    item: Opinion = slot.item
    if slot.only_holder:
        return item.holder
    rating = rating_fields(scheme)
    told = [
        words for id, words in opinion_parts(scheme, item, text, tr).items() if id not in rating
    ]
    if scheme.part("feature") and not item.has("feature"):
        told.insert(bool(item.holder), f"({tr(WITHOUT['feature'])})")
    return "\u200e" + _APART.join(" ".join(words.split()) for words in told)

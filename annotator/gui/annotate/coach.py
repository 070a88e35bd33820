"""The line under the sentence: a warning, or for a newcomer the next step in words."""

from annotator.base import user
from annotator.gui.annotate.sentence_view import shown_part
from annotator.gui.annotate.wording import remark_text
from annotator.gui.shell.keys import Keymap, field_command
from annotator.gui.widgets.text import tr
from annotator.jobs.annotating.commands import Action, Give, Switch
from annotator.jobs.annotating.completion import others
from annotator.jobs.annotating.digits import following_scale
from annotator.jobs.annotating.form import Form
from annotator.model.fields import Field
from annotator.model.scheme import Scheme

_LESSONS = 30
"""So many sentences of each scheme are annotated with the next step spelled out."""


class Coach:
    def __init__(self) -> None:
        self.remark = ""
        """Why the last command did not do the usual."""
        self.praise = ""
        """The remark that is no warning."""
        self._lessons: dict[str, int] = user.Preferences().get("lessons", {})
        self._learnt = False

    def advice(self, form: Form, keymap: Keymap) -> tuple[str, str]:
        """The text, and the name of its background."""
        if self.remark and form.can_accept:
            overtaken = self.remark == remark_text("nothing-to-accept", form, keymap)
            self.remark = "" if overtaken else self.remark
        if self.remark:
            return self.remark, "selected" if self.remark == self.praise else "warning"
        if shown_part(form.sentence) != form.sentence:
            return tr("Only the start of this long sentence is shown. Split it to see more."), ""
        learning = self._lessons.get(form.scheme.id, 0) < _LESSONS
        return _next_step(form, keymap) if learning or form.adding else "", ""

    def count_lesson(self, scheme: Scheme) -> None:
        if (count := self._lessons.get(scheme.id, 0)) < _LESSONS:
            self._lessons[scheme.id], self._learnt = count + 1, True

    def remember(self) -> None:
        if self._learnt:
            self._learnt = False
            user.Preferences().set(lessons=self._lessons)


def _next_step(form: Form, keymap: Keymap) -> str:
    """What a newcomer would do now, with this scheme's keys."""
    slot, key = form.active, keymap.shown
    if slot and form.lacks(slot) and slot.has_suggestion and others(slot):
        text = tr("{accept} accepts what is dashed, {other} shows another answer. {step}")
        step = _own_step(form, keymap)
        return text.format(accept=key("accept"), other=key("other-answer"), step=step)
    naming = form.aim and not slot  # Enter then takes the name.
    if (form.waiting or form.suggested_labels) and not naming:
        text = tr(
            "Dashed answers are only suggested. {accept} accepts them; {next} keeps only your own."
        )
        return text.format(accept=key("accept"), next=key("next"))
    return _own_step(form, keymap)


def _own_step(form: Form, keymap: Keymap) -> str:
    slot, key = form.active, keymap.shown
    if form.digits and (scale := following_scale(form)):
        text = tr("Type on. The next number is for {field}, or press {key} to begin it.")
        return text.format(field=tr(scale.title), key=key(field_command(scale)))
    if form.adding:
        return tr("Choose the word that belongs to it after the gap.")
    lacking = [x for x in (form.lacks(slot) if slot else ()) if isinstance(x, Field)]
    lacking.sort(key=lambda field: field != form.scheme.polarity_field("opinion"))
    if form.aim or (form.scheme.opinions and not slot and form.walk):
        part = form.aim or form.walk[0]
        text = tr("{part}: press the letter over the word, or click it.").format(
            part=tr(part.title)
        )
        if form.aim and not slot:
            return tr("{part}: choose a word, or type a name and press Enter.").format(
                part=tr(part.title)
            )
        if not slot:
            return f"{text} {tr('Nothing to mark? Press {next}.').format(next=key('next'))}"
        if lacking and not part.required and not slot.item.has(part.id):
            return f"{text} {tr('If there is none, go straight on to the rating.')}"
        return text
    if form.scheme.opinions and not (slot or form.walk):
        return tr("Press {key} for each opinion. Nothing to mark? Press {next}.").format(
            key=key("new-slot"), next=key("next")
        )
    unset = [
        field
        for field in (*form.scheme.fields_on("sentence"), *form.scheme.fields_on("document"))
        if form.value(field) is None and field.default is None and field.type != "text"
    ]
    if wanted := lacking or ([] if form.scheme.opinions else unset):
        return _how_to_set(wanted[0], keymap)
    if not form.walk:
        return tr("Press {next} to go on.").format(next=key("next"))
    return tr("Press {next} for the next sentence, or choose another word.").format(
        next=key("next")
    )


def _field_set_by(action: Action | None) -> Field | None:
    if isinstance(action, Give):
        return action.values[0][0]
    return action.field if isinstance(action, Switch) else None


def _how_to_set(field: Field, keymap: Keymap) -> str:
    ways = [
        f"{keymap.shown(id)} {command.title.removeprefix(tr(field.title) + ': ')}"
        for id, command in keymap.commands.items()
        if keymap.key(id) and _field_set_by(command.action) == field
    ]
    if field.type == "scale" and not field.key and keymap.digits_are_free:
        text = tr("{field}: type a number from {low} to {high}, or use the slider.")
        return text.format(field=tr(field.title), low=field.minimum, high=field.maximum)
    if ways and not keymap.key(field_command(field)):
        return tr("{field}: press {keys}").format(field=tr(field.title), keys="  ·  ".join(ways))
    return tr("{field}: press {keys}").format(
        field=tr(field.title), keys=keymap.shown(field_command(field))
    )

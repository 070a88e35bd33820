"""What a key means on the sentence: a command, part of a number, or a word."""

from annotator.gui.annotate.sentence_view import SentenceView
from annotator.gui.shell.keys import Keymap
from annotator.jobs.annotating import digits
from annotator.jobs.annotating.commands import Action, Digit, Extend, Pick
from annotator.jobs.annotating.form import Form

_REPEATING = ("skip", "back", "next-document", "previous-document")
"""These store nothing, so their keys may be held. Any other counts once."""
_MIRRORED = {"Left": "Right", "Right": "Left"}


def mirrored(key: str) -> str:
    modifiers, plus, last = key.rpartition("+")
    return modifiers + plus + _MIRRORED.get(last, last)


def meaning(key: str, held: bool, keymap: Keymap, view: SentenceView, form: Form) -> Action | None:
    if view.right_to_left:  # An arrow moves the span's edge the way that it points.
        key = mirrored(key)
    command = keymap.command(key)
    if held:
        return command if command in _REPEATING else None
    prefix, view.prefix = view.prefix, ""
    view.update()
    if prefix and command in ("cancel", "remove"):
        return None
    if _is_for_a_scale(key, keymap, form):
        return Digit(key)
    if command:
        return keymap.action(command)
    hint = prefix + key.removeprefix("Shift+")
    if hint in view.hints:
        return Extend(view.hints[hint]) if key.startswith("Shift+") else Pick(view.hints[hint])
    if any(other.startswith(hint) for other in view.hints):
        view.prefix = hint
    return None


def _is_for_a_scale(key: str, keymap: Keymap, form: Form) -> bool:
    if digits.continues(form, key):
        return True
    if not (len(key) == 1 and key in "0123456789"):
        return False
    if form.digits and form.value(form.digits[0]) is None:
        return True
    return keymap.digits_are_free and any(f.type == "scale" and f.asked for f in form.scheme.fields)

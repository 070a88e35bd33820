"""One table of commands, which feeds the menus, the keys, the captions and the key dialog."""

import sys
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from annotator.base import user
from annotator.gui.shell.layouts import latin_key
from annotator.gui.widgets.text import later, tr
from annotator.jobs.annotating.commands import (
    Action,
    Aim,
    Give,
    Mark,
    Move,
    Reject,
    Switch,
    Take,
    Use,
)
from annotator.jobs.annotating.completion import LISTED
from annotator.model.document import Single
from annotator.model.fields import Field, Part, offered
from annotator.model.scheme import Scheme

_HINT_LETTERS = "ABEFGHJKMOQRVWYZCDILNPSTUX"
_AMPLE_HINTS = 12
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


class Command(NamedTuple):
    title: str
    key: str = ""
    action: Action | None = None
    """What it does on the Annotate page, where its id does not say so."""
    spare: str = ""
    """Keys of which it gets the first that is free, if it has no other. A digit is with Alt."""


WINDOW_COMMANDS = {
    "new": Command(later("New project from files…"), "Ctrl+N"),
    "open": Command(later("Open project…"), "Ctrl+O"),
    "open-package": Command(later("Open package…")),
    "import": Command(later("Import…"), "Ctrl+I"),
    "export": Command(later("Export…"), "Ctrl+E"),
    "send": Command(later("Send my work back")),
    "close": Command(later("Close project"), "Ctrl+W"),
    "quit": Command(later("Quit"), "Ctrl+Q"),
    "undo": Command(later("Undo"), "Ctrl+Z"),
    "redo": Command(later("Redo"), "Ctrl+Y"),
    "search": Command(later("Search"), "Ctrl+F"),
    "scheme": Command(later("Scheme…")),
    "trash": Command(later("Trash…")),
    "check": Command(later("Check all files")),
    "person": Command(later("Annotate as…")),
    "zoom-in": Command(later("Larger text"), "Ctrl++"),
    "zoom-out": Command(later("Smaller text"), "Ctrl+-"),
    "all-pages": Command(later("Show all pages")),
    "guidelines": Command(later("Guidelines"), "F1"),
    "keys": Command(later("Keys…"), "F2"),
    "manual": Command(later("Manual")),
    "about": Command(later("About")),
}
SENTENCE_COMMANDS = {
    "next": Command(later("Done, next sentence"), "Space"),
    "accept": Command(later("Accept the suggestions, next sentence"), "Return"),
    "accept-slot": Command(later("Accept this suggestion"), "Shift+Return"),
    "accept-own": Command(later("Accept only for my own slots, next sentence"), "Ctrl+Return"),
    "other-answer": Command(later("Show the next-best answer"), "Tab"),
    "skip": Command(later("Next sentence, without judging"), "Down"),
    "back": Command(later("Previous sentence"), "Up"),
    "next-document": Command(later("Next document"), "PgDown"),
    "previous-document": Command(later("Previous document"), "PgUp"),
    "next-open": Command(later("Next sentence that is not judged"), "Ctrl+G"),
    "next-unsure": Command(later("Next unsure sentence"), "Ctrl+U"),
    "next-unfinished": Command(later("Next unfinished sentence"), "Ctrl+L"),
    "type": Command(later("Type a name"), "T"),
    "rename": Command(later("Change the name"), "Shift+T"),
    "note": Command(later("Write a note"), "N"),
    "unsure": Command(later("Unsure"), "?"),
    "remove": Command(later("Remove the slot"), "Backspace"),
    "next-slot": Command(later("Next slot"), "Shift+Down"),
    "previous-slot": Command(later("Previous slot"), "Shift+Up"),
    "cancel": Command(later("Stop waiting for a word"), "Esc"),
    "grow": Command(later("Extend the span at its end"), "Right", Move(True, True)),
    "shrink": Command(later("Shorten the span at its end"), "Left", Move(True, False)),
    "grow-start": Command(later("Extend the span at its start"), "Shift+Left", Move(False, False)),
    "shrink-start": Command(
        later("Shorten the span at its start"), "Shift+Right", Move(False, True)
    ),
    "split": Command(later("Split before the chosen word"), "Ctrl+K"),
    "join": Command(later("Join with the next sentence"), "Ctrl+J"),
    "clear": Command(later("Reset to not judged"), "Ctrl+R"),
    "ask": Command(later("Ask the lead…"), "F4"),
    "scroll-down": Command(later("Scroll a long sentence down"), "Shift+PgDown"),
    "scroll-up": Command(later("Scroll a long sentence up"), "Shift+PgUp"),
    "copy": Command(later("Copy"), "Ctrl+C"),
    "documents": Command(later("Show or hide the documents"), "Ctrl+D"),
    "legend": Command(later("Show or hide the keys"), "F3"),
}
_BY_CHARACTER = ("grow", "shrink", "grow-start", "shrink-start")
ADJUDICATION_COMMANDS = {
    "confirm": Command(later("Confirm, next to decide"), "Return"),
    "edit-decision": Command(later("Edit the decision"), "E"),
    "leave-out": Command(later("Leave the slot out"), "0"),
    "take-mean": Command(later("Take the mean of the ratings"), "M"),
    "decision-note": Command(later("Write a note for the annotators"), "N"),
    "next-case": Command(later("Next sentence"), "Right"),
    "previous-case": Command(later("Previous sentence"), "Left"),
    "next-row": Command(later("Next slot"), "Down"),
    "previous-row": Command(later("Previous slot"), "Up"),
}
_COLUMN_COMMANDS = {
    "take": (later("Take the answer of person {number}"), "123456789"),
    "take-all": (later("Take the whole sentence of person {number}"), "ASDFGHJKL"),
}


def field_command(field: Field, value: Single | None = None) -> str:
    """The id of a field's command, or of one of its values. Users' own keys are stored under it."""
    if value is None:
        return "strength" if field.id == "strength" else f"field\t{field.id}"
    stem = {"flags": "flag", "category": "category"}.get(field.id, f"field\t{field.id}")
    return f"{stem}\t{value}"


def answer_command(place: int) -> str:
    return f"answer\t{place}"


def reject_command(place: int) -> str:
    return f"reject\t{place}"


def part_command(part: Part) -> str:
    return f"part\t{part.id}"


def scheme_commands(scheme: Scheme) -> dict[str, Command]:
    """An id only names its command. What the command does is its `action`."""
    commands = {}
    fields = {field.id: field for field in scheme.fields if field.asked}
    for shortcut in scheme.usable_shortcuts():
        values = [(fields[id], value) for id, value in shortcut.values]
        title = " ".join(tr(field.titles(value)[0]) for field, value in values)
        given = Give(tuple((f, (str(v),) if f.type == "several" else v) for f, v in values))
        id = "\t".join(["rate", *(str(value) for _, value in values)])
        commands[id] = Command(title, shortcut.key, given)
    for kind in offered(scheme.word_kinds):
        title = tr("Mark as: {kind}").format(kind=tr(kind.title))
        commands[f"mark\t{kind.id}"] = Command(title, kind.key, Mark(kind.id))
    commands |= _part_commands(scheme)
    shortened = {id for shortcut in scheme.usable_shortcuts() for id, _ in shortcut.values}
    for field in fields.values():
        choices = {v: label for v, label in field.values.items() if not label.retired}
        keyed = (choices and all(label.key for label in choices.values())) or field.id in shortened
        spare = "" if keyed else field.id.upper()
        commands[field_command(field)] = Command(tr(field.title), field.key, Use(field), spare)
        for value, label in choices.items() if field.has_choices or field.choices else ():
            title = f"{tr(field.title)}: {tr(label.title)}"
            action = Switch(field, value) if field.type == "several" else Give(((field, value),))
            commands[field_command(field, value)] = Command(title, label.key, action)
    return commands


def _part_commands(scheme: Scheme) -> dict[str, Command]:
    commands, parts = {}, offered(scheme.parts)
    if any(not part.required for part in scheme.opinion_parts):
        commands["none"] = Command(tr("Leave the part empty"), spare="X_")
    if scheme.opinions or parts:
        commands["new-slot"] = Command(tr("New slot"), spare="/;")
    if scheme.opinion_parts:
        commands["piece"] = Command(tr("Add a piece after a gap"), spare="*&")
    for part in parts:
        spare = part.id.upper() if len(parts) > 1 else ""
        title = tr("The next word is: {part}").format(part=tr(part.title))
        commands[part_command(part)] = Command(title, part.key, Aim(part), spare)
        if part.id == "holder":
            commands["writer"] = Command(tr("The writer"), spare="W@")
            commands["same-holder"] = Command(tr("The same holder"), spare="S=")
    return commands


def _character_commands() -> dict[str, Command]:
    return {
        f"{id}-by-character": Command(
            tr("{command}, by one character").format(command=tr(title)),
            f"Ctrl+{key}",
            replace(action, by_character=True),
        )
        for id in _BY_CHARACTER
        for title, key, action, _ in [SENTENCE_COMMANDS[id]]
        if isinstance(action, Move)
    }


def _numbered_commands() -> dict[str, Command]:
    take, reject = tr("Accept other answer {number}"), tr("Reject suggestion {number}")
    return {
        answer_command(n): Command(take.format(number=n + 1), f"Ctrl+{n + 1}", Take(n))
        for n in range(LISTED)
    } | {
        reject_command(n): Command(reject.format(number=n + 1), "", Reject(n), str(n + 1))
        for n in range(LISTED)
    }


def _column_commands() -> dict[str, Command]:
    return {
        f"{verb}\t{column}": Command(tr(title).format(number=column + 1), key)
        for verb, (title, keys) in _COLUMN_COMMANDS.items()
        for column, key in enumerate(keys)
    }


class Keymap:
    """One page's default keys, with this user's changes. No key has two commands."""

    def __init__(self, scheme: Scheme | None = None, adjudicating: bool = False) -> None:
        fixed = WINDOW_COMMANDS | (ADJUDICATION_COMMANDS if adjudicating else SENTENCE_COMMANDS)
        self.commands = {id: c._replace(title=tr(c.title)) for id, c in fixed.items()}
        self.commands |= {} if adjudicating else _character_commands()
        self.commands |= scheme_commands(scheme) if scheme else {}
        self.commands |= _column_commands() if adjudicating else _numbered_commands()
        own: dict[str, str] = user.Preferences().get("keys", {})
        self._commands_by_key: dict[str, str] = {}
        for id in sorted(self.commands, key=lambda id: id not in own):
            if key := own.get(id, self.commands[id].key):
                self._commands_by_key.setdefault(key.upper() if len(key) == 1 else key, id)
        self._keys = {id: key for key, id in self._commands_by_key.items()}
        for id, command in self.commands.items():
            if command.spare and id not in self._keys and id not in own:
                self._give_spare_key(id, command.spare)

    @property
    def hint_letters(self) -> str:
        return "".join(c for c in _HINT_LETTERS if c not in self._commands_by_key)

    @property
    def digits_are_free(self) -> bool:
        """Whether a digit can start a scale's number at once."""
        return not any(digit in self._commands_by_key for digit in "0123456789")

    def action(self, command: str) -> Action:
        return self.commands[command].action or command

    def _give_spare_key(self, id: str, spare: str) -> None:
        letters = self.hint_letters if len(self.hint_letters) > _AMPLE_HINTS else ""
        keys = [key for key in spare if key in letters or key in "_/;*&@="]
        for key in (*keys, *(f"Alt+{d}" for d in (spare if spare.isdigit() else "1234567890"))):
            if self._commands_by_key.setdefault(key, id) == id:
                self._keys[id] = key
                return

    def command(self, key: str) -> str | None:
        return self._commands_by_key.get(key)

    def key(self, command: str) -> str:
        return self._keys.get(command, "")

    def shown(self, command: str) -> str:
        """The key as this system and language write it."""
        key = self.key(command)
        if sys.platform != "darwin":  # Other keyboards call it Enter.
            key = key.replace("Return", "Enter")
        modifiers, plus, last = key.rpartition("+")
        if len(key) <= 1 or key in _ARROWS:
            return _ARROWS.get(key, key.lower())
        if last in _ARROWS:
            native = QKeySequence(f"{modifiers}{plus}A").toString(
                QKeySequence.SequenceFormat.NativeText
            )
            return native[:-1] + _ARROWS[last]
        return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)

    def captioned(self, text: str, command: str) -> str:
        return f"{text}  [{self.shown(command)}]" if self.key(command) else text


def rebinding(keymaps: Iterable[Keymap], command: str, key: str) -> dict[str, str]:
    """The new keys by command. On each page, what had this key gets the command's old one."""
    changes = {command: key}
    for keymap in keymaps:
        if command in keymap.commands and (other := keymap.command(key)) and other != command:
            changes[other] = keymap.key(command)
    return changes


def rebind(changes: dict[str, str]) -> None:
    preferences = user.Preferences()
    preferences.set(keys=preferences.get("keys", {}) | changes)


def key_name(event: QKeyEvent) -> str:
    """Signs go by what was typed. Digits, and letters of other scripts, go by the key's place."""
    modifier, text, key = Qt.KeyboardModifier, event.text(), Qt.Key(event.key())
    modifiers = event.modifiers() & ~modifier.KeypadModifier & ~modifier.GroupSwitchModifier
    if latin := latin_key(event):
        text, key = latin, Qt.Key(ord(latin))
    commanding = bool(modifiers & modifier.ControlModifier) != bool(
        modifiers & modifier.AltModifier
    )
    if (
        len(text) == 1
        and text.isprintable()
        and not (text.isalpha() or text.isspace() or commanding)
    ):
        return text
    if key in (
        Qt.Key.Key_Shift,
        Qt.Key.Key_Control,
        Qt.Key.Key_Alt,
        Qt.Key.Key_Meta,
        Qt.Key.Key_AltGr,
    ):
        return ""
    key = {Qt.Key.Key_Enter: Qt.Key.Key_Return, Qt.Key.Key_Delete: Qt.Key.Key_Backspace}.get(
        key, key
    )
    return QKeySequence(QKeyCombination(modifiers, key)).toString()

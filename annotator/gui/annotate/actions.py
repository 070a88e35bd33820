"""What each command does to the desk. A command may return a remark for the status bar."""

from collections.abc import Callable, Sequence

from annotator.editing.desk import Desk
from annotator.editing.hints import moved_end, moved_start
from annotator.gui.text import tr
from annotator.model import STRENGTHS, Span, Value
from annotator.scheme import Field
from annotator.store.owner import owner_of


def perform(desk: Desk, command: str, steps: Sequence[Span]) -> str | None:
    form = desk.form
    moves: dict[str, Callable[[], bool]] = {
        "skip": lambda: desk.step(1),
        "back": lambda: desk.step(-1),
        "next-document": lambda: desk.step_document(1),
        "previous-document": lambda: desk.step_document(-1),
        "next-open": lambda: desk.seek(unsure=False),
        "next-unsure": lambda: desk.seek(unsure=True),
        "join": desk.join,
    }
    if command in moves:
        return None if moves[command]() else tr("There is no such sentence.")
    match command.split("\t"):
        case ["next" | "accept"]:
            return _go_on(desk, accept=command == "accept")
        case ["split"]:
            desk.split()
        case ["clear"]:
            desk.clear()
        case ["unsure"]:
            form.toggle_unsure()
        case ["remove"]:
            form.remove()
        case ["next-slot" | "previous-slot"]:
            form.step_slot(1 if command == "next-slot" else -1)
        case ["grow" | "shrink"]:
            form.resize(moved_end(form.span(), steps, forward=command == "grow"))
        case ["grow-start" | "shrink-start"]:
            form.resize(moved_start(form.span(), steps, forward=command == "shrink-start"))
        case ["rate", polarity, strength]:
            form.rate(polarity, int(strength))
        case ["strength"]:
            opinion = form.opinion()
            following = 0 if opinion.strength is None else opinion.strength + 1
            form.rate(opinion.polarity, following % len(STRENGTHS))
        case ["flag", flag]:
            form.toggle_flag(flag)
        case ["category", category]:
            form.label_slot("category", category)
        case ["mark", kind]:
            form.mark(kind)
        case ["field", name, *choice]:
            field = next(field for field in desk.scheme.fields if field.id == name)
            _set_field(desk, field, choice[0] if choice else None)
    return None


def _go_on(desk: Desk, accept: bool) -> str | None:
    if desk.form.remind_once():
        return tr("This has no polarity yet. Give it one, or press again to go on without.")
    if accept:
        desk.form.accept()
    desk.form.complete()
    desk.commit()
    if desk.step(1):
        return None
    if desk.seek(unsure=False):
        return tr("That was the last sentence. This earlier one is not judged yet.")
    desk.go(desk.position)
    if owner_of(desk.editor.project.root):
        return tr("Every sentence is judged. Send your work back from the Team page.")
    return tr("Every sentence is judged.")


def _set_field(desk: Desk, field: Field, choice: Value) -> None:
    form = desk.form
    if field.level == "opinion":
        form.label_slot(field.id, choice or not form.opinion().label(field.id))
    elif choice is None:
        form.toggle(field)
    else:
        form.label(field, choice)

"""The menus that give the mouse whatever has no button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from annotator.gui.shell.keys import Keymap
from annotator.gui.widgets.text import caption, tr
from annotator.jobs.annotating.commands import Action, Aim, Mark, Pick, Split
from annotator.jobs.annotating.form import Form
from annotator.model.document import Span, overlap
from annotator.model.fields import offered

AskAll = Callable[..., object]
"""Takes actions, which are done one after another as one edit."""

_MORE = (
    "other-answer accept-own - piece rename writer same-holder - split join clear"
    " - next-open next-unfinished next-unsure"
)


def more_menu(parent: QWidget, keymap: Keymap, ask: AskAll) -> QMenu:
    menu = _menu(parent)
    for id in (*_MORE.split(), "-", "copy", "legend"):
        if id == "-":
            menu.addSeparator()
        elif id in keymap.commands:
            text = f"{caption(keymap.commands[id].title)}\t{keymap.shown(id)}"
            menu.addAction(text, partial(ask, id))
    return menu


def words_menu(parent: QWidget, form: Form, span: Span, ask: AskAll) -> QMenu:
    """What these words can become. Outside the sentence, only a holder."""
    menu, inside = _menu(parent), form.sentence[0] <= span[0] and span[1] <= form.sentence[1]

    def add(text: str, *actions: Action) -> None:
        menu.addAction(caption(text), partial(ask, *actions))

    pick, slot = Pick(span, exact=True), form.current
    if inside and form.walk and form.scheme.opinions:
        add(tr("{part} of a new slot").format(part=tr(form.walk[0].title)), "new-slot", pick)
    for part in offered(form.scheme.parts):
        if inside or part.id == "holder":
            if part.level == "sentence":
                add(tr(part.title), Aim(part), pick)
            elif slot and not slot.only_holder:
                add(tr("{part} of this slot").format(part=tr(part.title)), Aim(part), pick)
    if inside and slot and form.part and not slot.only_holder:
        add(tr("Add a piece after a gap"), *(() if form.adding else ("piece",)), pick)
    menu.addSeparator()
    marked = [word for word in form.judgement.words if overlap(word.span, span)]
    for kind in offered(form.scheme.word_kinds) if inside else ():
        title = tr("Mark as: {kind}").format(kind=tr(kind.title))
        add(title, Mark(kind.id, marked[0].span if marked else span))
        menu.actions()[-1].setCheckable(True)
        menu.actions()[-1].setChecked(any(word.kind == kind.id for word in marked))
    menu.addSeparator()
    if inside:
        add(tr("Start a new sentence here"), Split(span[0]))
    add(tr("Copy"), "copy")
    return menu


def _menu(parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu

"""The commands that open something on the page: an entry, the picker, a menu or a dialog."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from annotator.base import user
from annotator.gui.annotate.controls import TextField
from annotator.gui.annotate.menus import more_menu
from annotator.gui.annotate.metadata import MetadataDialog
from annotator.gui.annotate.picker import Row
from annotator.gui.shell.keys import field_command
from annotator.gui.widgets.text import tr
from annotator.jobs.annotating.commands import Action, Give, Switch, Use
from annotator.jobs.annotating.marking import Premature
from annotator.jobs.annotating.picking import FEW_CHOICES, numbers
from annotator.model.document import each_value
from annotator.model.fields import Field

if TYPE_CHECKING:
    from annotator.gui.annotate.page import AnnotatePage


class Prompts:
    def __init__(self, page: "AnnotatePage") -> None:
        self._page = page

    @property
    def typing(self) -> bool:
        """Whether an entry has the keys. A suggestion that came now would change what it is for."""
        return isinstance(self._page.focusWidget(), TextField)

    def take(self, action: Action) -> bool:
        """Say whether the action was one of these."""
        page = self._page
        own: dict[Action, Callable[[], object]] = {
            "type": self._type_name,
            "rename": self._rename,
            "note": page.panel.note.setFocus,
            "more": self.offer_more,
            "metadata": self._edit_metadata,
            "documents": page.frame.switch_list,
            "legend": self._switch_legend,
            "copy": self._copy,
            "undo": partial(page.workspace.command_requested.emit, "undo"),
            "ask": self._ask_the_lead,
            "scroll-down": partial(page.panel.sheet.scroll_sentence, 1),
            "scroll-up": partial(page.panel.sheet.scroll_sentence, -1),
        }
        if isinstance(action, Use) and action.field.type in ("choice", "several", "text"):
            prompt: Callable[[], object] | None = partial(self._ask_for, action.field)
        else:
            prompt = own.get(action) if isinstance(action, str) else None
        if prompt:
            page.frame.commit_typing()
            page.navigator.form.digits = None
            prompt()
        return prompt is not None

    def offer_more(self, point: QPoint | None = None) -> None:
        page, button = self._page, self._page.panel.buttons["more"]
        menu = more_menu(page, page.keymap, page.ask)
        suggest = menu.addAction(page.frame.suggest.text(), page.frame.suggest.toggle)
        suggest.setCheckable(True)
        suggest.setChecked(page.frame.suggest.isChecked())
        menu.popup(point or button.mapToGlobal(button.rect().bottomLeft()))

    def _type_name(self) -> None:
        """For the part that is aimed at, or else for a new slot."""
        form = self._page.navigator.form
        self._page.act(lambda: None if form.aim else form.begin())
        if form.aim:
            entry = self._page.panel.sheet.editor.parts[form.aim.id].entry
            entry.setFocus()
            entry.selectAll()

    def _rename(self) -> None:
        form, parts = self._page.navigator.form, self._page.panel.sheet.editor.parts
        if self._has_slot() and parts:
            named = [id for id in parts if form.slot().item.has(id)]
            part = form.part if form.part in parts else next(iter(named or parts))
            self._page.act(form.stop_aiming)
            parts[part].entry.setFocus()
            parts[part].entry.selectAll()

    def _ask_for(self, field: Field) -> None:
        page, form = self._page, self._page.navigator.form
        control = page.panel.sheet.fields[field.id]
        if field.level == "opinion" and form.walk and not self._has_slot():
            return
        if control.entry:
            control.entry.setFocus()
            if form.value(field) is None:  # Typing takes the place of what is only suggested.
                control.entry.selectAll()
            return
        slot = form.current if field.level == "opinion" else None
        present = slot.item.label(field.id) if slot else form.value(field)

        def choose(value: str | None) -> None:
            if value is not None:
                page.habits.note_choice(field, value)
            page.ask(
                Switch(field, value)
                if value and field.type == "several"
                else Give(((field, value),))
            )

        rows = {
            choice: Row(
                number,
                tr(choice.title),
                page.keymap.captioned("", field_command(field, choice.id))
                + "  ✓" * (choice.id in each_value(present)),
                partial(choose, choice.id),
            )
            for number, choice in zip(numbers(len(field.choices)), field.choices, strict=True)
            if not choice.retired
        }
        few = len(field.choices) <= FEW_CHOICES
        likely = rows if few else page.habits.choices(field, slot.item if slot else None)
        none = [Row("0" * few, f"({tr('none')})", "", partial(choose, None))] * (
            present is not None
        )
        page.frame.picker.ask(
            control.title, [*rows.values(), *none], [*map(rows.__getitem__, likely), *none]
        )

    def _has_slot(self) -> bool:
        """If there is none, the page says so."""

        def refuse() -> None:
            raise Premature

        if missing := self._page.navigator.form.current is None:
            self._page.act(refuse)
        return not missing

    def _edit_metadata(self) -> None:
        page, navigator = self._page, self._page.navigator
        dialog = MetadataDialog(page, navigator.document, navigator.scheme.opinions)
        dialog.accepted.connect(lambda: page.correct(dialog.correction))
        dialog.open()

    def _ask_the_lead(self) -> None:
        from annotator.gui.team.questions import ask_question

        page = self._page
        if not page.workspace.project.is_lead:
            ask_question(page, page.workspace, *page.place)

    def _switch_legend(self) -> None:
        legend = self._page.panel.legend
        legend.setVisible(legend.isHidden())
        user.Preferences().set(legend=not legend.isHidden())

    def _copy(self) -> None:
        """What is selected in the full text or the topic; otherwise the sentence."""
        frame, navigator = self._page.frame, self._page.navigator
        span = frame.full_text.selected()
        topic = "" if span else frame.topic.textCursor().selection().toPlainText()
        text = topic or navigator.document.at(span or navigator.current.sentence)
        QApplication.clipboard().setText(text)
        self._page.panel.tell_last(tr("Copied"), undoable=False)

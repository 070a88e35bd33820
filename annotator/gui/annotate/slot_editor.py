"""The parts and fields of the active slot. One set of controls serves all, and never moves."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from annotator.gui.annotate.controls import Chip
from annotator.gui.annotate.fields import Ask, FieldControl
from annotator.gui.annotate.flow import Flow
from annotator.gui.annotate.picker import NameField
from annotator.gui.annotate.wording import WITHOUT, still_needed
from annotator.gui.shell.keys import Keymap, part_command
from annotator.gui.widgets.text import tr
from annotator.jobs.annotating.commands import Aim, Name
from annotator.jobs.annotating.form import Form
from annotator.jobs.annotating.habits import Habits
from annotator.model.document import PartId
from annotator.model.fields import Part, offered
from annotator.model.scheme import Scheme


class PartControl:
    """A click on the title aims the next word at the part. The entry names it."""

    def __init__(self, part: Part, keymap: Keymap, habits: Habits, ask: Ask) -> None:
        self.part, self._type_key = part, keymap.shown("type")
        command = part_command(part)
        self.title = Chip(tr(part.title), partial(ask, Aim(part)), keymap.shown(command), "quiet")
        self.title.explained(f"{keymap.commands[command].title}. {tr(part.meaning)}")
        self.entry = NameField(tr(part.title), partial(habits.names, part.id))
        self.entry.committed.connect(lambda name: ask(Name(part, name)))

    def show_form(self, form: Form, lacking: bool) -> None:
        slot, part = form.active, self.part
        name, suggested = "", False
        if slot and slot.state != "rejected" and slot.only_holder == (part.level == "sentence"):
            own = slot.state == "kept" and slot.item.has(part.id)
            name = (slot.item if own else slot.completed).name(part.id, form.text)
            suggested = bool(name) and not own
        awaited = form.aim == part or (form.adding and form.part == part.id)
        awaited |= not slot and part == form.next_part
        self.entry.show_text(name, suggested)
        prompt = tr("a word, or type  [{key}]").format(key=self._type_key)
        self.entry.setPlaceholderText(prompt if awaited else "")
        self.title.show_look("awaited" if awaited else "lacking" if lacking else "quiet")


class SlotEditor(QWidget):
    def __init__(self, scheme: Scheme, keymap: Keymap, habits: Habits, ask: Ask) -> None:
        super().__init__()
        parts = offered(scheme.parts)
        self.parts: dict[PartId, PartControl] = {
            part.id: PartControl(part, keymap, habits, ask) for part in parts
        }
        self.fields = [FieldControl(f, scheme, keymap, ask) for f in scheme.fields_on("opinion")]
        commands = ["none", *(("writer", "same-holder") if scheme.holders else ()), "new-slot"]
        self.buttons = {
            id: Chip(keymap.commands[id].title, partial(ask, id), keymap.shown(id))
            for id in commands
            if id in keymap.commands
        }
        if "none" in self.buttons:
            captions = [tr(WITHOUT[part.id]) for part in scheme.opinion_parts]
            self.buttons["none"] = Chip(captions[0], partial(ask, "none"), keymap.shown("none"))
            self.buttons["none"].make_room_for(captions)
        for control in self.parts.values():
            control.entry.wanted_width = {1: 220, 2: 150}.get(len(parts), 104)
        groups: list[list[QWidget]] = [[c.title, c.entry] for c in self.parts.values()]
        groups += [[button] for button in self.buttons.values()]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(Flow(groups, gap=4))
        layout.addWidget(Flow((control.widgets for control in self.fields), gap=8))

    def show_form(self, form: Form) -> None:
        slot = form.active
        lacking = still_needed(form, slot) if slot else []
        for part in self.parts.values():
            part.show_form(form, part.part in lacking)
        has_opinion = bool(slot and not slot.only_holder) or not form.walk
        for control in self.fields:
            control.show_form(form, control.field in lacking, has_opinion)
        if (button := self.buttons.get("none")) and (awaited := form.next_part):
            button.show_text(tr(WITHOUT[awaited.id]))
            button.setEnabled(not awaited.required)

"""Random keys, repeats, clicks, wheel turns and late suggestions, sent to the real page."""

import os
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from annotator.gui.annotate.controls import Chip, TextField
from annotator.gui.shell.appearance import apply_appearance
from annotator.jobs.annotating.slots import slots_of
from annotator.model.document import WHOLE_DOCUMENT, Holder, Judgement, Opinion, each_value
from annotator.model.fields import offered
from annotator.model.validation import document_faults
from tests.builders import document
from tests.gui.test_whole_opinions import CASES, INVENTED, scheme_named

DOCUMENTS = [document(id, "Good soup, bad bread.", "Ana says it is cold.", "So so.") for id in "rs"]
SCHEMES = {name: scheme_named(name) for name in CASES} | {"invented": INVENTED}
STEPS = 160
SEED = os.environ.get("ANNOTATOR_TEST_SEED", "")
MOVES = ["Space", "Space", "Down", "Up", "Up", "PgUp", "Ctrl+L"]
EDITS = ["Right", "Left", "Shift+Left", "Ctrl+Left", "Esc", "Shift+A", "Shift+B", "?", "T", "N"]
ON_SLOTS = ["Return", "Return", "Shift+Return", "Backspace", "Shift+Up", "Shift+Down", "Shift+T"]
ON_SENTENCES = ["Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+R", "Ctrl+K", "Ctrl+J"]


def suggestion(chance, user):
    scheme, text = user.form.scheme, user.form.text
    words = list(user.sentence.hints.values())

    def labelled(item, level):
        for field in scheme.fields_on(level):
            values = list(field.values) or ["hm" if field.type == "text" else field.maximum]
            value = chance.choice(values)
            if not field.requires:
                item = item.with_label(field.id, (value,) if field.type == "several" else value)
        return item

    def an_opinion():
        opinion = Opinion(confidence=0.5)
        for part in scheme.opinion_parts:
            opinion = opinion.with_marked(part.id, [chance.choice(words)], text)
        return labelled(opinion, "opinion")

    if scheme.fields_on("document") and chance.random() < 0.3:
        return labelled(Judgement(WHOLE_DOCUMENT), "document")
    holder = chance.choice(words)
    return replace(
        labelled(Judgement(user.form.sentence), "sentence"),
        opinions=tuple(an_opinion() for _ in range(chance.randrange(3)))
        if scheme.opinions
        else None,
        holders=(Holder(text[slice(*holder)], holder),) if scheme.holders else None,
    )


def scheme_keys(user):
    keymap = user.page.keymap
    return [key for id in keymap.commands if len(key := keymap.key(id)) == 1] + [*"127.-"]


def stored(user):
    return list(user.window.view.workspace.project.documents())


def assert_screen_is_store(user):
    """Whatever is drawn as confirmed is stored, and nothing else."""
    navigator, sheet = user.page.navigator, user.sheet
    document = next(each for each in stored(user) if each.id == navigator.document.id)
    assert not list(document_faults(document, navigator.scheme))
    [sentence] = [
        j for j in document.as_seen_by("anna") if j.sentence == navigator.current.sentence
    ]
    assert user.sentence.accessibleDescription() == document.at(sentence.sentence)
    own = [slot for slot in user.form.slots if slot.state == "kept" and not slot.is_empty]
    own.sort(key=lambda slot: slot.only_holder)
    kept = [slot.item for slot in slots_of(sentence)]
    assert [bare(slot.item) for slot in own] == [bare(item) for item in kept]
    active = kept[own.index(user.form.active)] if user.form.active in own else Opinion()
    items = {"opinion": active, "sentence": sentence, "document": document.whole("anna")}
    for id, control in sheet.fields.items():
        value = items[control.field.level].label(id)
        lit = [own for own, button in control.buttons.items() if button.look == "on"]
        if control.buttons:
            assert set(lit) == set(each_value(value))
        elif control.entry:
            assert confirmed_text(control.entry) == (value or "")
        elif control.value.look == "on":
            assert control.value.title == ", ".join(control.field.titles(value))
        elif control.value.look not in ("awaited", "suggested"):
            assert value is None
    for part in offered(navigator.scheme.parts):
        entry = sheet.editor.parts[part.id].entry
        if not entry.isModified():
            assert confirmed_text(entry) == active.name(part.id, document.text)
    assert user.panel.note.text().strip() == sentence.note
    assert (user.panel.buttons["unsure"].look == "on") == sentence.unsure
    assert (user.panel.status.text() == "not finished") == (
        sentence.judged and navigator.scheme.unfinished(sentence)
    )


def confirmed_text(entry):
    return "" if entry.font().italic() else entry.text().strip()


def bare(opinion):
    return replace(opinion, origin=None, confidence=None)


def turn_wheel(widget, notches):
    at = QPointF(widget.rect().center())
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(
        at, widget.mapToGlobal(at), QPoint(), QPoint(0, 120 * notches), *none, False
    )
    QApplication.sendEvent(widget, event)


def click_somewhere(chance, user):
    sliders = [control.slider for control in user.sheet.fields.values() if control.slider]
    chips = [
        *user.sheet.findChildren(Chip),
        *map(user.panel.buttons.get, ("next", "accept", "undo")),
    ]
    entries = user.panel.findChildren(TextField)
    widget = chance.choice(
        [chance.choice(chips), user.sentence, chance.choice([*entries, *sliders])]
    )
    if user.form.slots and chance.random() < 0.2:
        spot = chance.choice(["select", "accept-slot", "remove"])
        user.click_slot(chance.randrange(len(user.form.slots)), spot)
    elif widget is user.sentence:
        word = chance.choice(list(user.sentence.hints.values()))
        user.click(widget, widget.box(word).center().toPoint())
    else:
        user.click(widget, QPoint(chance.randrange(widget.width()), widget.height() // 2))


@pytest.mark.parametrize("name", SCHEMES)
def test_what_is_on_the_screen_is_what_is_stored(annotate, name):
    apply_appearance()
    chance, user = Random(name + SEED), annotate(*DOCUMENTS, scheme=SCHEMES[name])
    key, most = "Space", 0
    for _ in range(STEPS):
        before = stored(user)
        kind = chance.choice(["key"] * 7 + ["click", "click", "repeat", "wheel", "late", "look"])
        if kind == "key":
            letters = list(user.sentence.hints)
            groups = [letters, letters, scheme_keys(user), scheme_keys(user), MOVES, EDITS]
            user.press(key := chance.choice(chance.choice([*groups, ON_SLOTS, ON_SENTENCES])))
        elif kind == "click":
            click_somewhere(chance, user)
        elif kind == "repeat" and QApplication.focusWidget() is user.sentence:
            user.hold(key, 3)
        elif kind == "wheel":
            shown = [widget for widget in user.page.findChildren(QWidget) if widget.isVisible()]
            turn_wheel(chance.choice(shown), chance.choice([-1, 1]))
        elif kind == "late" and QApplication.focusWidget() is user.sentence:
            user.offer(suggestion(chance, user), look=False)
        elif kind == "look":
            user.look()
        assert kind in ("key", "click") or stored(user) == before
        assert_screen_is_store(user)
        most = max(most, sum(len(each.judged("anna")) for each in stored(user)))
    assert most
    user.page.frame.commit_typing()
    assert [user.stored(each.id) for each in DOCUMENTS] == stored(user)


@pytest.mark.parametrize("name", SCHEMES)
def test_words_and_ratings_store_the_same_under_any_suggestion(annotate, name):
    chance, user = Random(name + SEED), annotate(*DOCUMENTS, scheme=SCHEMES[name])
    letters = list(user.sentence.hints)

    def answer():
        user.page.command("cancel")
        own = user.page.navigator.current
        user.page.command("clear")
        return [bare(slot.item) for slot in slots_of(own)], own.labels(), own.words

    for _ in range(10):
        pressed = []
        for _ in range(8):
            # With no slot of one's own, any other key would be meant for the outlined suggestion.
            others = [*scheme_keys(user), "Right"] if user.form.active else []
            pressed.append(chance.choice([*letters * 3, *others]))
            user.press(pressed[-1])
        unassisted = answer()
        user.offer(suggestion(chance, user))
        user.press(*pressed)
        assert answer() == unassisted, pressed

"""Keyboard layouts, input methods, and scripts other than Latin."""

import sys
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodQueryEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from annotator.gui.annotate.sentence_layout import SentenceLayout
from annotator.gui.shell.held_keys import HeldKeys
from annotator.gui.shell.keys import key_name
from annotator.gui.shell.layouts import input_method_settings
from annotator.model.document import Judgement, Opinion
from annotator.model.fields import Label
from tests.builders import document
from tests.gui.test_whole_opinions import keys, scheme_named

NONE, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.mark.skipif(sys.platform != "linux", reason="these are X11's key codes")
@pytest.mark.parametrize(
    ("code", "text", "modifiers", "name"),
    [
        (15, "-", NONE, "6"),  # AZERTY
        (11, "é", NONE, "2"),
        (15, "6", SHIFT, "6"),
        (11, "é", CONTROL, "Ctrl+2"),
        (15, "-", CONTROL, "Ctrl+-"),
        (24, "a", NONE, "A"),
        (58, "?", SHIFT, "?"),
        (38, "ф", NONE, "A"),  # Russian
        (56, "И", SHIFT, "Shift+B"),
        (42, "п", CONTROL, "Ctrl+G"),
        (16, "?", SHIFT, "?"),
        (38, "ش", NONE, "A"),  # Arabic
        (56, "ﻻ", NONE, "B"),
        (26, "ُ", SHIFT, "Shift+E"),
        (61, "؟", SHIFT, "?"),
        (10, "١", NONE, "1"),
        (10, "!", SHIFT, "!"),  # US
        (20, "-", NONE, "-"),
    ],
)
def test_a_key_means_the_same_on_every_layout(code, text, modifiers, name):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), modifiers, code, 0, 0, text)
    assert key_name(event) == name


@pytest.mark.parametrize(
    ("environment", "modules", "portal"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "ibus", "1"),
        ({"XMODIFIERS": "@im=fcitx"}, "ibus", "1"),
        ({"QT_IM_MODULES": "wayland;fcitx"}, "wayland;ibus", "1"),
        ({"XMODIFIERS": "@im=ibus"}, "ibus", None),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "wayland-0"}, None, None),
        ({}, None, None),
    ],
)
def test_fcitx_is_reached_through_ibus(environment, modules, portal):
    settings = input_method_settings(environment)
    assert (settings.get("QT_IM_MODULES"), settings.get("IBUS_USE_PORTAL")) == (modules, portal)


def test_a_repeat_that_x11_did_not_mark_counts_as_held(qapp, annotate):
    user = annotate(document("r", "One.", "Two.", "Three."))
    window, guard = user.window.windowHandle(), HeldKeys(qapp)
    guard.watch(window)
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, time in ((press, 10), (release, 600), (press, 600), (release, 610), (press, 700)):
        event = QKeyEvent(kind, Qt.Key.Key_Space, NONE, 65, 0, 0, " ")
        event.setTimestamp(time)
        QApplication.sendEvent(window, event)
    guard.deleteLater()
    assert len(user.judgements()) == 2


def test_completing_a_name_opens_no_window_over_the_candidates(annotate):
    user = annotate(document("r", "One.", "Two."))
    keys(user, "T s i z e Return 1 Space T s")
    assert user.sheet.editor.parts["feature"].entry.offers.isVisible()
    assert QApplication.activePopupWidget() is None
    keys(user, "Return")
    assert user.judgements()[1].opinions[0].feature == "s"


@pytest.mark.parametrize(
    ("language", "text"), [("ar", "ولا وهو وكل وفي الغرفة " * 9), ("fr", "l'a j'y i il " * 12)]
)
def test_the_keys_over_short_words_stay_apart(annotate, language, text):
    labels = annotate(document("r", text.strip(), language=language)).sentence.hint_labels()
    areas = [area.adjusted(0.1, 0, -0.1, 0) for _, area in labels]
    assert len(areas) > 50
    assert not any(one.intersects(other) for one, other in combinations(areas, 2))


def test_right_to_left_text_runs_that_way_with_its_arrows(annotate):
    user = annotate(document("r", "iPhone جميل لكن خدمة WiFi بطيئة", language="ar"))
    places = [user.point(word).x() for word in ("iPhone", "جميل", "لكن", "خدمة", "WiFi", "بطيئة")]
    assert places == sorted(places, reverse=True)
    user.click_word("خدمة")
    keys(user, "Left Left Right")
    assert user.judgements()[0].opinions[0].feature == "خدمة WiFi"
    box = user.sentence.box(user.form.span())
    assert [box.left() < x < box.right() for x in places] == [False] * 3 + [True] * 2 + [False]


@pytest.mark.parametrize(
    ("language", "text", "word", "script", "trimmed"),
    [
        ("de", "Die Akkulaufzeit", "Akkulaufzeit", "Ctrl+Left " * 8, "Akku"),
        ("hi", "बैटरी अच्छी", "बैटरी", "Ctrl+Left", "बैट"),
        ("th", "ห้องสะอาด", "ห้อง", "Ctrl+Shift+Right", "อง"),
        ("ar", "فالغرفة نظيفة", "فالغرفة", "Ctrl+Shift+Left", "الغرفة"),
        ("ja", "部屋が広い", "部屋", "Ctrl+Right", "部屋が"),
    ],
)
def test_a_span_is_trimmed_by_whole_characters(annotate, language, text, word, script, trimmed):
    user = annotate(document("r", text, language=language))
    keys(user, f"'{word}' {script}")
    assert user.judgements()[0].opinions[0].feature == trimmed


def test_a_run_on_sentence_is_workable_on_a_small_screen(annotate):
    text = ("这家店的电池续航很好，但是服务员的态度太差了，" * 20)[:400]
    user = annotate(document("r", text, language="zh-Hans"))
    user.window.resize(910, 460)
    spans = [(n * 23 + 4, n * 23 + 6) for n in range(8)]
    user.offer(Judgement((0, 400), tuple(Opinion("电池", s, "positive", 2) for s in spans)))
    assert user.window.height() == 460 and len(user.sheet.slots.in_view()) == 8
    assert user.sentence.visibleRegion().contains(user.point("这家"))
    assert len(user.sentence.hints) > 200
    last = max(user.sentence.hints, key=user.sentence.hints.get)
    user.press(*last)
    QApplication.processEvents()
    assert user.sentence.visibleRegion().contains(
        user.sentence.box(user.form.span()).center().toPoint()
    )
    assert user.form.active in user.sheet.slots.in_view()


@pytest.mark.skipif(sys.platform != "linux", reason="these are X11's key codes")
@pytest.mark.parametrize(("last", "found"), [("DECOR", "FOOD#QUALITY"), ("Айва", "Айва")])
def test_a_list_takes_the_letters_that_its_choices_are_spelled_in(annotate, last, found):
    scheme = scheme_named("quads").with_label("category", Label(last))
    user = annotate(document("r", "Cold soup."), scheme=scheme)
    keys(user, "'soup' 4 C")
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(QApplication.focusWidget(), query)
    assert query.value(Qt.InputMethodQuery.ImEnabled) == (not last.isascii())
    for code, text in ((41, "а"), (24, "й")):  # Where a US keyboard has f and q.
        event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), NONE, code, 0, 0, text)
        QApplication.sendEvent(QApplication.focusWidget(), event)
    keys(user, "Return")
    assert user.judgements()[0].opinions[0].category == found


def test_no_chinese_line_ends_inside_a_word(qapp):
    text = document("r", "停车场很方便" * 12, language="zh-Hans")
    words = [(at + a, at + b) for at in range(0, 72, 6) for a, b in ((0, 3), (3, 4), (4, 6))]
    for width in range(150, 400, 7):
        layout = SentenceLayout(text, (0, 72), words, qapp.font(), width)
        assert all(len(layout.boxes(word)) == 1 for word in words)
        assert all(layout.boxes(word)[0].right() <= width for word in words)


def test_every_line_of_right_to_left_text_begins_at_the_right(qapp):
    text = document("a", "غرفة كبيرة بها سرير مريح ولكن هناك بعض الأسف", language="ar")
    layout = SentenceLayout(text, text.sentences[0], [], qapp.font(), 150)
    assert len(layout.lines) > 1
    for line in layout.lines:
        (box,) = layout.boxes((line.textStart(), line.textStart() + 2))
        assert 135 < box.right() <= 150

"""The page records only what the annotator meant."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from annotator.gui.annotate.controls import Chip
from annotator.model.document import WHOLE_DOCUMENT, Holder, Judgement, Word
from annotator.store.project import Project
from tests.builders import document, opinion
from tests.gui.test_whole_opinions import INVENTED, keys, scheme_named

REVIEW = document("r", "Good lens, bad zoom.", *(f"Sentence {n}." for n in range(5)))
NEWS = document("r", "Unions hate it.", "They want more.", "It must stop.")
FIRST = REVIEW.sentences[0]
LENS, ZOOM = opinion(REVIEW, "lens"), opinion(REVIEW, "zoom", "negative")


def features(user):
    return [(o.feature, o.polarity) for j in user.judgements() for o in j.opinions or ()]


@pytest.mark.parametrize("key", ["Space", "Return", "?", "B"])
def test_a_held_key_counts_once(annotate, key):
    user = annotate(REVIEW)
    user.offer(Judgement(FIRST, (ZOOM,)))
    user.press(key)
    once = user.judgements()
    user.hold(key, 5)
    assert len(once) == 1 and user.judgements() == once


def test_a_held_key_does_not_type_into_the_entry_that_it_opened(annotate):
    user = annotate(REVIEW)
    user.press("N")
    user.hold("N", 5)
    assert user.panel.note.text() == ""


def test_no_button_moves_as_the_answer_changes(annotate):
    user = annotate(REVIEW)

    def places():
        QApplication.processEvents()
        return {chip: chip.mapTo(user.page, QPoint()) for chip in user.panel.buttons.values()} | {
            chip: chip.size() for chip in user.sheet.findChildren(Chip)
        }

    before = places()
    user.offer(Judgement(FIRST, (LENS, ZOOM)))
    for script in ("", "'bad' 4", "Space", "Space", "Up"):
        keys(user, script)
        assert places() == before


def test_the_letter_of_a_suggested_word_chooses_it_like_any_other(annotate):
    user = annotate(REVIEW)
    user.offer(Judgement(FIRST, (LENS, ZOOM)))
    keys(user, "'zoom' Space Space")
    assert features(user) == [("zoom", None)]


def test_enter_completes_a_chosen_word_with_what_is_suggested_for_it(annotate):
    user = annotate(REVIEW)
    user.offer(Judgement(FIRST, (LENS, ZOOM)))
    keys(user, "'zoom'")
    assert user.sheet.fields["polarity"].buttons["negative"].look == "suggested"
    user.look()
    user.press("Return")
    assert sorted(features(user)) == [("lens", "positive"), ("zoom", "negative")]


def test_the_letter_of_a_suggested_holder_chooses_it(annotate):
    user = annotate(NEWS, scheme="news")
    unions = (Holder("Unions", (0, 6)),)
    user.offer(Judgement(NEWS.sentences[0], holders=unions))
    keys(user, "'Unions' 4 Space")
    assert user.judgements()[0].holders == unions


def test_enter_without_a_suggestion_stores_nothing(annotate):
    user = annotate(REVIEW)
    user.press("Return")
    assert (user.judgements(), user.page.navigator.position) == ((), 0)
    assert "Nothing is suggested" in user.remark


def test_accepting_a_documents_label_says_nothing_about_the_sentence(annotate):
    user = annotate(REVIEW, scheme=INVENTED)
    user.offer(Judgement(WHOLE_DOCUMENT).with_label("genre", "rant"))
    user.press("Return", "Return")
    assert (user.stored().layer_labels, user.judgements()) == ({"anna": {"genre": "rant"}}, ())


def test_a_half_typed_name_does_not_rename_a_slot_that_came_from_outside(qtbot, annotate):
    user = annotate(REVIEW)
    keys(user, "T s i")
    Project(user.root, "anna").save("anna", "r", [Judgement(FIRST)], [Judgement(FIRST, (LENS,))])
    user.window.view.look_for_changes()
    qtbot.waitUntil(lambda: bool(user.form.slots))
    user.page.frame.commit_typing()
    assert features(user) == [("lens", "positive")]


@pytest.mark.parametrize("key", ["Return", "Shift+Return", "3", "Right"])
def test_a_suggestion_that_has_only_just_come_takes_no_key(annotate, key):
    user = annotate(REVIEW)
    user.offer(Judgement(FIRST, (LENS,)), look=False)
    user.press(key)
    assert user.judgements() == ()


def test_suggestions_out_of_view_are_shown_before_they_are_accepted(annotate):
    long = document("r", " ".join(f"word{n}" for n in range(90)))
    user = annotate(long)
    user.offer(Judgement(long.sentences[0], tuple(opinion(long, f"word{n}") for n in range(90))))
    shown = set()
    for _ in range(90):
        if user.form.judgement.judged:
            break
        user.look()
        shown.update(slot.item.feature for slot in user.sheet.slots.in_view())
        user.press("Return")
    assert user.presses > 1 and len(shown) == len(features(user)) == 90


def test_a_key_brings_the_outlined_slot_back_into_view(annotate):
    long = document("r", " ".join(f"word{n}" for n in range(90)))
    user = annotate(long)
    user.offer(Judgement(long.sentences[0], tuple(opinion(long, f"word{n}") for n in range(90))))
    user.press("Return")
    outlined, slots = user.form.active, user.sheet.slots
    slots.verticalScrollBar().setValue(slots.verticalScrollBar().maximum())
    assert outlined not in slots.in_view()
    user.press("Return")
    assert user.form.active is outlined and outlined in slots.in_view()


def test_a_default_is_not_stored_while_another_value_shows(annotate):
    user = annotate(NEWS, scheme="news")
    user.offer(Judgement(NEWS.sentences[0], opinionated=False, relevant=False))
    user.press("Space")
    assert user.judgements() == () and "Relevant: yes" in user.remark
    user.press("Return")
    assert user.judgements()[0].relevant is False


def test_a_switch_does_the_same_under_a_suggestion(annotate):
    user = annotate(NEWS, scheme="news")
    user.offer(Judgement(NEWS.sentences[0], opinionated=True, relevant=False))
    keys(user, "O R Space")
    assert (user.judgements()[0].opinionated, user.judgements()[0].relevant) == (True, False)


def test_a_suggested_category_looks_suggested(annotate):
    user = annotate(REVIEW, scheme=scheme_named("quads"))
    user.offer(Judgement(FIRST, (opinion(REVIEW, "lens", strength=None, category="FOOD#SIZE"),)))
    value = user.sheet.fields["category"].value
    assert (value.title, value.look) == ("FOOD#SIZE", "suggested")
    user.click_slot(0, "accept-slot")
    assert (value.title, value.look) == ("FOOD#SIZE", "on")


def test_marking_a_word_leaves_the_chosen_slot_chosen(annotate):
    user = annotate(REVIEW)
    keys(user, "'lens' 1 'zoom' 4 Shift+Up 'bad' - 0")
    assert features(user) == [("lens", "neutral"), ("zoom", "negative")]
    assert user.judgements()[0].words == (Word(user.span("bad"), "NEG"),)


def test_a_marked_word_is_told_in_plain_words(annotate):
    user = annotate(REVIEW)
    user.right_click("bad")
    user.choose("Mark as: negative word")
    assert user.panel.last.text() == "Stored: bad (negative word)"
    user.click(user.panel.buttons["undo"])
    assert user.judgements() == ()


def test_an_unfinished_answer_is_told_counted_out_and_found_again(annotate):
    user = annotate(REVIEW, document("s", "Fine."))
    keys(user, "'lens' 'zoom' 4 Space")
    assert user.form.active.item.feature == "lens"
    assert "needs: Polarity, Strength" in user.sheet.slots.text_of(user.form.active)
    keys(user, "Space Space PgDown")
    listing = user.page.frame.documents
    assert listing.standing("r").judged == 1
    listing.filter.choose("unfinished")
    assert listing.table.model().rowCount() == 1
    user.press("Ctrl+L")
    assert user.current == "Good lens, bad zoom."
    assert user.form.active.item.feature == "lens"


def test_the_first_chinese_sentence_takes_keys_at_once_and_replays_none(annotate):
    user = annotate(REVIEW, document("s", "屏幕非常清晰。", language="zh-Hans"))
    keys(user, "PgDown A 1 T a b Return")
    assert [opinion.feature for opinion in user.judgements("s")[0].opinions] == ["屏幕", "ab"]


def test_a_note_is_on_disk_at_each_key_and_undone_as_one(annotate):
    user = annotate(REVIEW)
    keys(user, "N h m")
    assert user.judgements()[0].note == "hm"
    keys(user, "Return Ctrl+Z")
    assert user.judgements() == ()


def test_the_writer_and_the_same_holder_have_a_key_each(annotate):
    user = annotate(NEWS, scheme="news")
    keys(user, "'Unions' 4 Space S 0 Space W 4 Space")
    unions = (Holder("Unions", (0, 6)),)
    assert [j.holders for j in user.judgements()] == [unions, unions, (Holder("author"),)]


def test_selecting_in_the_full_text_copies_and_stores_only_when_asked(annotate):
    user = annotate(NEWS, scheme="news")
    user.press("Down", "Ctrl+C")
    assert QApplication.clipboard().text() == "They want more."
    text = user.page.frame.full_text
    user.qtbot.mousePress(text.viewport(), Qt.MouseButton.LeftButton, pos=text.point_at(0))
    user.qtbot.mouseMove(text.viewport(), text.point_at(6))
    user.qtbot.mouseRelease(text.viewport(), Qt.MouseButton.LeftButton, pos=text.point_at(6))
    user.press("Ctrl+C")
    assert (QApplication.clipboard().text(), user.judgements()) == ("Unions", ())
    user.click(text.use)
    user.choose("Holder")
    assert user.judgements()[0].holders == (Holder("Unions", (0, 6)),)


def test_a_held_key_does_not_press_a_button_again(annotate):
    user = annotate(REVIEW)
    user.panel.buttons["next"].setFocus()
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) * 3:
        event = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ", True)
        QApplication.sendEvent(QApplication.focusWidget(), event)
    assert user.judgements() == ()


def test_the_list_the_legend_and_the_sizes_are_remembered(annotate):
    user = annotate(REVIEW)
    handle = user.panel.parent().handle(1)
    user.qtbot.mousePress(handle, Qt.MouseButton.LeftButton, pos=QPoint(5, 2))
    user.qtbot.mouseMove(handle, QPointF(5, 52).toPoint())
    user.qtbot.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=QPoint(5, 2))
    height = user.page.frame.full_text.height()
    user.press("F3", "Ctrl+D")
    user.window.perform("close")
    user.open()
    QApplication.processEvents()
    assert user.panel.legend.isHidden() and user.page.frame.listing.isHidden()
    assert abs(user.page.frame.full_text.height() - height) < 8


def test_a_double_click_answers_once_but_moves_twice(annotate):
    user = annotate(REVIEW)
    user.click_word("lens")
    user.double_click(user.sheet.fields["flags"].buttons["i"])
    assert user.judgements()[0].opinions[0].flags == ("i",)
    keys(user, "1")
    user.double_click(user.panel.buttons["next"])
    assert len(user.judgements()) == 1
    user.double_click(user.panel.buttons["skip"])
    assert user.page.navigator.position == 3


@pytest.mark.parametrize("way", ["Up", "Ctrl+L", "queue"])
def test_a_sentence_opens_on_its_unfinished_slot(annotate, way):
    user = annotate(REVIEW)
    keys(user, "'lens' 1 'zoom' Down")
    if way == "queue":
        user.page.workspace.set_queue("Unfinished answers", [("r", FIRST)])
    else:
        user.press(way)
    keys(user, "4")
    assert features(user) == [("lens", "positive"), ("zoom", "negative")]


def test_a_late_suggestion_ends_the_remark_that_there_is_none(annotate):
    user = annotate(REVIEW)
    user.press("Return")
    assert "Nothing is suggested" in user.sheet.coach.text()
    user.offer(Judgement(FIRST, (ZOOM,)))
    assert "Dashed" in user.sheet.coach.text()
    keys(user, "T")
    assert "type a name" in user.sheet.coach.text()


def test_the_last_action_tells_a_twin_from_a_removal_and_an_undo_from_an_edit(annotate):
    user = annotate(REVIEW)
    keys(user, "'lens' 1 'lens' 1")
    assert user.panel.last.text().startswith("Stored")
    keys(user, "Ctrl+Z")
    assert user.panel.last.text().startswith("Undone")

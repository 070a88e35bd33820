"""The analyzer completes a begun opinion. Here it answers only when the test says so."""

from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from annotator.analyzers.base import Leeway
from annotator.gui.annotate import suggestions
from annotator.jobs.suggesting.assistant import Complete
from annotator.jobs.team.assigning import assign
from annotator.jobs.team.distribution import Plan
from annotator.model.document import PARTS, Opinion
from tests.gui.test_screen_is_store import SCHEMES, assert_screen_is_store, bare, scheme_keys
from tests.gui.test_whole_opinions import TEXT, first, keys, said, scheme_named

BAD = {"polarity": "negative", "category": "FOOD#QUALITY"}
COLD = said("the soup", "cold", **BAD)
CHEAP = said("the soup", "cheap", polarity="positive", category="FOOD#PRICES")
STYLE = replace(COLD, category="FOOD#STYLE_OPTIONS")
BREAD = said("bread", "cold", **BAD)


class Scripted:
    failure, notice = None, ""

    def __init__(self):
        self.asked, self.answered = [], []

    def complete(self, *question):
        self.asked.append(Complete(*question))

    def completions(self):
        answered, self.answered = self.answered, []
        return answered

    def poll(self, *_):
        return []

    want = observe = close = poll


@pytest.fixture
def analyzer(monkeypatch):
    scripted = Scripted()
    monkeypatch.setattr(suggestions, "Assistant", lambda project: scripted)
    return scripted


@pytest.fixture
def start(annotate, analyzer):
    def started(scheme):
        user = annotate(TEXT, scheme=scheme)
        user.page.frame.suggest.setChecked(True)

        def answer(*opinions, look=True, to=-1):
            analyzer.answered.append((analyzer.asked[to], list(opinions)))
            user.qtbot.waitUntil(lambda: not analyzer.answered)
            if look:
                user.look()

        user.answer = answer
        return user

    return started


@pytest.fixture
def user(start):
    return start(scheme_named("quads"))


def stored(user):
    return [opinion for judgement in user.judgements() for opinion in judgement.opinions or ()]


def corrected(*opinions):
    return [replace(opinion, origin="corrected") for opinion in opinions]


def test_a_letter_and_enter_make_a_whole_opinion(user, analyzer):
    keys(user, "'soup'")
    assert analyzer.asked[-1].leeway == Leeway(rough=("feature",))
    user.answer(COLD, CHEAP)
    assert stored(user) == [said("soup")]
    assert user.sheet.fields["category"].value.look == "suggested"
    assert "suggested: \u200ethe soup" in user.sheet.slots.text_of(user.form.active)
    keys(user, "Return")
    assert stored(user) == corrected(COLD) and user.judgements()[0].assisted


def test_tab_steps_round_the_answers_and_stores_none(user):
    keys(user, "'soup'")
    user.answer(COLD, CHEAP, STYLE)
    shown = []
    for _ in range(4):
        keys(user, "Tab")
        shown.append(user.form.active.completed)
    assert shown == [said("soup", "cold", **BAD), CHEAP, STYLE, COLD]
    keys(user, "Tab Tab Return")
    assert stored(user) == [said("soup")]
    user.look()
    keys(user, "Return")
    assert stored(user) == corrected(CHEAP)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_listed_answer_is_taken_at_once_and_undone_as_one(user, analyzer, by_mouse):
    keys(user, "'soup'")
    user.answer(COLD, STYLE)
    answers = user.sheet.answers
    assert answers.accessibleDescription().endswith("2 \u200eFOOD#STYLE_OPTIONS")
    if by_mouse:
        user.click(answers, answers.boxes[1].center().toPoint())
    else:
        keys(user, "Ctrl+2")
    assert stored(user) == corrected(STYLE)
    assert analyzer.asked[-1].given.labels() == {"category": STYLE.category}
    keys(user, "Ctrl+Z")
    assert stored(user) == [said("soup")]


def test_an_answer_that_there_is_no_room_for_has_no_key(user):
    keys(user, "'soup'")
    user.sheet.answers.setFixedWidth(140)
    user.answer(COLD, *(replace(COLD, category=f"{e}#SIZE") for e in ("FOOD", "HOTEL", "ROOMS")))
    keys(user, "Ctrl+4")
    assert stored(user) == [said("soup")]


def test_what_the_annotator_set_is_in_every_answer(user):
    keys(user, "'soup' Right Left X 0")
    user.answer(COLD, CHEAP, STYLE)
    offered = [user.form.active.completed, *user.sheet.answers.shown]
    assert {(o.feature, o.expression, o.polarity) for o in offered} == {("soup", (), "neutral")}
    assert len(offered) == 3


def test_a_word_that_was_pointed_at_is_not_dropped_unasked(user):
    keys(user, "'soup'")
    user.answer(said("sou", "cold", **BAD))
    assert user.form.active.completed.feature == "soup"


def test_an_answer_to_an_earlier_state_of_the_slot_is_dropped(user):
    keys(user, "'soup' 'cheap'")
    user.answer(COLD, to=0)
    assert not user.form.waiting


@pytest.mark.parametrize("key", ["Return", "Shift+Return", "Ctrl+Return"])
def test_an_answer_that_has_only_just_come_is_not_accepted(user, key):
    keys(user, "'soup'")
    user.look()
    user.answer(COLD, look=False)
    keys(user, key)
    assert stored(user) == [said("soup")] and user.page.navigator.position == 0


@pytest.mark.parametrize("late", [False, True])
def test_enter_after_a_finished_slot_takes_it_as_it_was_typed(start, late):
    user = start("triplets")
    keys(user, "'soup' 4")
    if late:
        user.look()
    user.answer(said("the soup", "cold", polarity="negative"), look=late)
    keys(user, "Return")
    assert stored(user) == [said("soup", polarity="negative")]
    assert user.page.navigator.position == 1


def test_what_was_read_is_not_replaced(user):
    keys(user, "'soup'")
    user.answer(COLD)
    keys(user, "1")
    user.answer(CHEAP)
    keys(user, "Return")
    assert stored(user) == corrected(replace(COLD, polarity="positive"))


def test_a_corrected_part_brings_new_values_for_the_rest(user):
    user.offer(first(COLD))
    keys(user, "E 'cheap'")
    user.answer(replace(CHEAP, feature="bread", span=BREAD.span), CHEAP)
    assert stored(user) == corrected(said("the soup", "cheap", **BAD))
    assert user.sheet.fields["polarity"].buttons["positive"].look == "suggested"
    keys(user, "Return")
    assert stored(user) == corrected(CHEAP)


def test_a_moved_edge_leaves_the_rest_as_it_was_read(user):
    user.offer(first(COLD))
    keys(user, "Shift+Right")
    user.answer(said("soup", "cold", polarity="positive", category="FOOD#SIZE"))
    keys(user, "Return")
    assert stored(user) == corrected(said("soup", "cold", **BAD))


@pytest.mark.parametrize(("steps", "origin"), [(1, "corrected"), (2, "accepted")])
def test_only_the_first_suggestion_counts_as_accepted(user, steps, origin):
    user.offer(first(COLD))
    user.answer(COLD, STYLE)
    keys(user, "Tab " * steps)
    user.look()
    keys(user, "Return")
    assert stored(user) == [replace(STYLE if steps == 1 else COLD, origin=origin)]


def test_one_key_accepts_for_ones_own_slots_alone(user):
    user.offer(first(BREAD))
    keys(user, "'soup'")
    user.answer(COLD)
    keys(user, "Ctrl+Return")
    assert stored(user) == corrected(COLD) and user.page.navigator.position == 1


def test_a_suggestion_is_rejected_by_its_number_once_it_was_seen(user):
    user.offer(first(COLD, BREAD, CHEAP), look=False)
    keys(user, "Alt+3")
    user.look()
    keys(user, "Alt+2 Return")
    assert [bare(opinion) for opinion in stored(user)] == [bare(COLD), bare(CHEAP)]


def test_nothing_is_completed_without_suggestions_and_tab_leads_to_the_buttons(user, analyzer):
    user.page.frame.suggest.setChecked(False)
    keys(user, "'soup' Tab")
    assert not analyzer.asked and QApplication.focusWidget() is not user.sentence


def test_a_completion_goes_when_its_document_is_drawn_to_get_none(user, analyzer):
    keys(user, "'soup'")
    user.answer(COLD, CHEAP)
    workspace = user.window.view.workspace
    assign(workspace.project, Plan(["anna", "ben"]))
    workspace.changed.emit()
    keys(user, "'bread'")
    assert len(analyzer.asked) == 1 and not user.form.helped


def test_the_analyzers_notice_is_shown_while_it_goes_on_answering(user, analyzer):
    user.offer(first(BREAD))
    analyzer.notice = "No server answers."
    user.qtbot.waitUntil(lambda: user.page.frame.obstacle.text() == analyzer.notice)
    keys(user, "'soup'")
    user.answer(COLD)
    assert user.form.active.completed == COLD


def any_answers(chance, user):
    scheme, words = user.form.scheme, list(user.sentence.hints.values())
    for _ in range(4):
        opinion = Opinion()
        for part in scheme.opinion_parts:
            spans = chance.sample(words, chance.randrange(part.required, 3))
            opinion = opinion.with_marked(part.id, spans, TEXT.text)
        for field in scheme.fields_on("opinion"):
            value = chance.choice(list(field.values) or [field.maximum])
            if not field.requires and field.type != "text":
                opinion = opinion.with_label(
                    field.id, (value,) if field.type == "several" else value
                )
        yield opinion


@pytest.mark.parametrize("name", [name for name in SCHEMES if SCHEMES[name].opinions])
def test_blind_typing_stores_the_same_whenever_answers_come(start, analyzer, name):
    chance, user = Random(name), start(SCHEMES[name])
    choices = [*list(user.sentence.hints) * 3, *scheme_keys(user), "Right", "Backspace"]
    choices.remove("N")  # A note outlasts the reset.

    def outcome(pressed, answering):
        for key in pressed:
            user.press(key)
            if answering and analyzer.asked and chance.random() < 0.7:
                user.answer(*any_answers(chance, user), look=chance.random() < 0.5)
        user.page.command("cancel")
        own = user.page.navigator.current
        user.page.command("clear")
        return replace(own, assisted=False)

    for _ in range(8):
        pressed = chance.choices(choices, k=8)
        assert outcome(pressed, False) == outcome(pressed, True), pressed


@pytest.mark.parametrize("name", ["reviews", "quads", "structured"])
def test_accepting_stores_what_was_shown_and_the_screen_is_the_store(start, analyzer, name):
    chance, user = Random(name), start(SCHEMES[name])
    edits = [*user.sentence.hints, "1", "4", "Right", "Tab", "Tab", "Ctrl+1", "Ctrl+2", "Shift+Up"]
    for _ in range(8):
        user.offer(first(*list(any_answers(chance, user))[: chance.randrange(3)]))
        for key in chance.choices(edits, k=6):
            user.page.command("other-answer") if key == "Tab" else user.press(key)
            if analyzer.asked:
                user.answer(*any_answers(chance, user))
            assert_screen_is_store(user)
        shown = [bare(slot.completed) for slot in user.form.slots]
        user.form.accept()
        user.page.act(lambda: None)
        own = user.page.navigator.current.opinions or ()
        assert [bare(o) for o in own] == [o for o in shown if any(map(o.has, PARTS)) or o.labels()]
        user.page.command("clear")


@pytest.mark.parametrize("before", ["", "Tab", "Ctrl+1"])
def test_a_listed_answer_is_not_taken_before_it_stood_in_its_place_for_a_moment(user, before):
    keys(user, "'soup'")
    user.answer(COLD, CHEAP, STYLE, look=bool(before))
    keys(user, before)
    if before == "Ctrl+1":
        user.answer(said("soup", "cold", **BAD), said("soup", "cheap", **BAD), look=False)
    unchanged, listed = stored(user), user.sheet.answers.shown[0]
    keys(user, "Ctrl+1")
    assert stored(user) == unchanged and "only just appeared" in user.remark
    user.look()
    keys(user, "Ctrl+1")
    assert stored(user) == corrected(listed)


@pytest.mark.parametrize("slip", ["Alt+1", "Alt+2", "Backspace", "Tab"])
def test_undo_takes_back_a_slip_that_stored_nothing_and_no_earlier_edit(user, slip):
    keys(user, "Down Space Up Up")
    earlier = user.judgements()
    user.page.navigator.go(0)
    user.offer(first(COLD, BREAD))
    user.answer(COLD, STYLE)
    keys(user, f"{slip} Ctrl+Z")
    assert user.judgements() == earlier != ()
    keys(user, "Return")
    assert [bare(each) for each in stored(user)] == [bare(COLD), bare(BREAD)]


@pytest.mark.parametrize(("rejecting", "back"), [("", [COLD, BREAD]), ("Alt+2", [COLD])])
def test_undoing_enter_in_a_begun_sentence_brings_its_suggestions_back(user, rejecting, back):
    user.offer(first(COLD, BREAD))
    keys(user, f"{rejecting} x 'cheap' 1 c 1")
    own = stored(user)
    user.page.command("cancel")
    keys(user, "Return Ctrl+Z")
    assert stored(user) == own
    assert [slot.item for slot in user.form.slots if slot.state == "suggested"] == back


def test_space_on_a_completed_slot_says_how_to_accept_it(user):
    keys(user, "'soup'")
    user.answer(COLD)
    keys(user, "Space")
    assert user.remark.startswith("Only suggested so far: Category, Polarity. Enter accepts")


@pytest.mark.parametrize("mending", ["Ctrl+1", "Tab", "f 'bread'"])
def test_a_slot_mended_into_another_suggestion_is_stored_once(user, mending):
    user.offer(first(COLD, BREAD))
    user.answer(COLD, BREAD)
    keys(user, mending)
    user.look()
    keys(user, "Return")
    assert [bare(each) for each in stored(user)] == [bare(BREAD)]


def test_accepting_only_ones_own_never_says_that_there_is_no_opinion(user):
    user.offer(first(COLD))
    keys(user, "Ctrl+Return")
    assert user.judgements() == () and "nothing of your own" in user.remark


@pytest.mark.parametrize("key", ["Return", "Ctrl+Return"])
def test_an_opinion_begun_without_a_feature_is_accepted_as_completed(user, key):
    whole = COLD.with_part("feature")
    keys(user, "X")
    user.answer(whole)
    keys(user, key)
    assert [bare(each) for each in stored(user)] == [bare(whole)]
    assert user.page.navigator.position == 1


def test_the_undo_button_takes_a_rejection_back(user):
    user.offer(first(COLD))
    keys(user, "Backspace")
    user.click(undo := user.panel.buttons["undo"])
    assert [slot.state for slot in user.form.slots] == ["suggested"] and not undo.isEnabled()

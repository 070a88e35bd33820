"""Every scheme is annotated by keys alone, counting them, and by mouse alone."""

import pytest
from msgspec.structs import replace

from annotator.base import user as user_folders
from annotator.gui.annotate.preview import FormPreview
from annotator.gui.shell.keys import SENTENCE_COMMANDS, WINDOW_COMMANDS, scheme_commands
from annotator.model.document import Holder, Judgement, Opinion
from annotator.model.fields import Field, Label, Part
from annotator.model.scheme import Scheme
from annotator.store.xml.schemes import builtin_scheme
from tests.builders import document

TEXT = document("r", "Ana found the soup and bread cold but cheap.", "She left.")
ENTITIES = "FOOD DRINKS SERVICE AMBIENCE LOCATION ROOMS HOTEL STAFF FACILITIES RESTAURANT"
ATTRIBUTES = "GENERAL QUALITY PRICES STYLE_OPTIONS COMFORT CLEANLINESS DESIGN SIZE SPEED USB3"
CATEGORIES = [f"{e}#{a}" for e in ENTITIES.split() for a in ATTRIBUTES.split()]


def scheme_named(name):
    scheme = builtin_scheme(name)
    for id in CATEGORIES if name in ("quads", "dimensional") else ():
        scheme = scheme.with_label("category", Label(id))
    return scheme


def at(words):
    return TEXT.text.index(words), TEXT.text.index(words) + len(words)


def said(feature="", expression="", holder="", **labels):
    """Pieces are parted by `*`."""
    opinion = Opinion(origin="typed")
    for part, words in (("feature", feature), ("expression", expression), ("holder", holder)):
        opinion = opinion.with_marked(part, map(at, filter(None, words.split("*"))), TEXT.text)
    for field, value in labels.items():
        opinion = opinion.with_label(field, value)
    return opinion


def keys(user, script):
    """A word in quotes stands for the letter over it."""
    for key in script.split():
        user.press(*(user.hint(key[1:-1]) if key[0] == "'" else [key]))


def first(*opinions, **labels):
    return Judgement(TEXT.sentences[0], opinions or None, **labels)


FOOD = {"category": "FOOD#QUALITY"}
CASES = {
    "reviews": (
        "'soup' 5 D",
        3,
        first(said("soup", polarity="negative", strength=2, flags=("d",))),
    ),
    "news": (
        "'Ana' 4",
        2,
        first(
            opinionated=True, polarity="negative", relevant=True, holders=(Holder("Ana", (0, 3)),)
        ),
    ),
    "triplets": ("'soup' 'cold' 4", 3, first(said("soup", "cold", polarity="negative"))),
    "quads": (
        "'soup' 'cold' 4 C f q Return",
        3 + 4,
        first(said("soup", "cold", polarity="negative", **FOOD)),
    ),
    "dimensional": (
        "'soup' 'cold' 2 . 2 5 6 C 0 2",
        2 + 5 + 3,
        first(said("soup", "cold", valence=2.25, arousal=6, **FOOD)),
    ),
    "structured": (
        "'soup' 'cold' 5 H 'Ana'",
        5,
        first(said("soup", "cold", "Ana", polarity="negative", strength=2)),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_by_keys_alone(annotate, name):
    script, count, expected = CASES[name]
    user = annotate(TEXT, scheme=scheme_named(name))
    keys(user, script)
    assert (user.presses, user.clicks) == (count, 0)
    user.press("Space")
    assert (user.judgements(), user.current) == ((expected,), "She left.")


@pytest.mark.parametrize("name", CASES)
def test_by_mouse_alone(annotate, name):
    expected = CASES[name][2]
    user = annotate(TEXT, scheme=scheme_named(name))
    for holder in expected.holders or ():
        user.click_word(holder.name)
        user.click_value("polarity", expected.polarity)
    for opinion in expected.opinions or ():
        for part in filter(opinion.has, ("feature", "expression", "holder")):
            if part == "holder":
                user.click(user.sheet.editor.parts[part].title)
            user.click_word(opinion.name(part, TEXT.text))
        for field, value in opinion.labels().items():
            user.click_value(field, value[0] if isinstance(value, tuple) else value)
    user.click(user.panel.buttons["next"])
    assert (user.judgements(), user.presses) == ((expected,), 0)


COLD = said("soup", "cold", polarity="negative")


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("'soup' 'cheap' 1", [COLD, said("soup", "cheap", polarity="positive")]),
        ("'bread' 'cold' 4", [COLD, said("bread", "cold", polarity="negative")]),
        ("X 'cheap' 1", [COLD, said("", "cheap", polarity="positive")]),
        ("'bread' 1", [COLD, said("bread", polarity="positive")]),
        ("F 'bread'", [said("bread", "cold", polarity="negative")]),
        ("Right E 'but'", [said("soup", "but", polarity="negative")]),
        ("E X", [said("soup", polarity="negative")]),
        ("* 'cheap'", [said("soup", "cold*cheap", polarity="negative")]),
        ("F Esc Right Right", [said("soup and bread", "cold", polarity="negative")]),
        ("Ctrl+Left", [said("soup", "col", polarity="negative")]),
        ("F T m e a l Return", [COLD.with_part("feature", name="meal")]),
        ("Shift+T m e a l Return", [COLD.with_part("expression", name="meal")]),
    ],
)
def test_after_a_triplet(annotate, script, expected):
    user = annotate(TEXT, scheme="triplets")
    keys(user, f"'soup' 'cold' 4 {script}")
    assert list(user.judgements()[0].opinions) == expected


def test_one_letter_shares_a_whole_span_and_links_lie_apart(annotate):
    user = annotate(TEXT, scheme="triplets")
    keys(user, "'soup' Shift+" + user.hint("bread") + " 'cold' 4 'and' 'cheap' 1")
    assert [o.feature for o in user.judgements()[0].opinions] == ["soup and bread"] * 2
    [one], [other] = map(user.sentence.link, user.form.slots)
    assert one.area.bottom() <= other.area.top()
    for link, last in ((one, "cold"), (other, "cheap")):
        assert link.area.left() <= user.point("soup").x() < user.point(last).x() < link.area.right()
    user.click(user.sentence, one.area.center().toPoint())
    assert user.form.active is user.form.slots[0]


def test_the_mouse_leaves_out_a_feature_adds_a_piece_and_replaces_a_part(annotate):
    user = annotate(TEXT, scheme="triplets")
    user.click(user.sheet.editor.buttons["none"])
    user.click_word("cold")
    user.right_click("cheap")
    user.choose("Add a piece after a gap")
    user.click_value("polarity", "neutral")
    assert user.judgements()[0].opinions == (said("", "cold*cheap", polarity="neutral"),)
    user.right_click("bread")
    user.choose("Feature of this slot")
    user.click(user.sheet.editor.parts["expression"].title)
    user.click(user.sheet.editor.buttons["none"])
    assert user.judgements()[0].opinions == (said("bread", polarity="neutral"),)
    user.click_slot(0, "remove")
    assert user.judgements() == ()


def test_any_of_100_categories_takes_three_keys_that_never_change(annotate):
    user = annotate(TEXT, scheme=scheme_named("quads"))
    assert len(user.page.keymap.hint_letters) >= 20
    keys(user, "'soup' 'cold' 4")
    for number, category in enumerate(CATEGORIES, 1):
        user.press("C", *f"{number % 100:02}")
        assert user.form.judgement.opinions[0].category == category


def test_the_picker_puts_a_features_own_category_first_and_then_the_recent(annotate):
    user = annotate(TEXT, scheme=scheme_named("quads"))
    keys(user, "'soup' 4 C f q Return 'bread' 1 C f u s b 3 Return")
    keys(user, "'soup' 1 C Return X 'cheap' 1 C Down Return")
    found = [opinion.category for opinion in user.judgements()[0].opinions]
    assert found == ["FOOD#QUALITY", "FOOD#USB3", "FOOD#QUALITY", "FOOD#USB3"]


def test_the_same_letters_find_the_same_category_whatever_was_used_last(annotate):
    user = annotate(TEXT, scheme=scheme_named("quads"))
    keys(user, "'soup' 4 C f a q Return 'bread' 4 C f q Return")
    found = [opinion.category for opinion in user.judgements()[0].opinions]
    assert found == ["FACILITIES#QUALITY", "FOOD#QUALITY"]


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("7 6", (7, 6)),
        ("7 , 5 A 6 . 5", (7.5, 6.5)),
        ("7 . 3 Backspace 4 0 2", (7.4, 2)),
        ("7 6 5", (7, 6)),
        ("0 9 . 5", (9, 5)),
        ("2 . 5 7 . 2 5", (2.5, 7.25)),
        ("7 6 V 3", (3, 6)),
        ("7 6 V Backspace Backspace", (None, 6)),
    ],
)
def test_scales_take_digits(annotate, typed, values):
    user = annotate(TEXT, scheme="dimensional")
    keys(user, f"'soup' {typed}")
    [opinion] = user.judgements()[0].opinions
    assert (opinion.label("valence"), opinion.label("arousal")) == values


def choices(*ids):
    return tuple(map(Label, ids))


INVENTED = Scheme(
    "invented",
    "Invented",
    parts=(Part("expression"), Part("holder", level="sentence")),
    fields=(
        Field("moods", level="opinion", type="several", choices=choices("joy", "fear", "anger")),
        Field("why", level="opinion", type="text"),
        Field("ironic", level="opinion", type="boolean", default=False),
        Field("clarity", level="sentence", type="scale", minimum=-10, maximum=10),
        Field("genre", level="document", choices=choices("rant", "tale"), required=True),
    ),
)


def test_an_invented_scheme_has_keys_for_every_type_on_every_level(annotate):
    user = annotate(TEXT, scheme=INVENTED)
    keys(user, "'cold' M 2 M a Return Y s o Return H 'Ana' C - 1 0 Space Space")
    assert "genre" in user.remark
    keys(user, "G 2")
    opinion = said("", "cold", moods=("fear", "anger"), why="so", ironic=False)
    expected = first(opinion, holders=(Holder("Ana", (0, 3)),)).with_label("clarity", -10)
    assert user.judgements() == (expected,)
    assert user.stored().layer_labels == {"anna": {"genre": "tale"}}
    user.press("Ctrl+Z")
    assert (user.stored().layer_labels, user.current) == ({}, "She left.")


def test_a_scheme_of_document_labels_goes_from_document_to_document(annotate):
    scheme = replace(INVENTED, parts=(), fields=INVENTED.fields[-1:])
    user = annotate(TEXT, document("s", "Other."), scheme=scheme)
    keys(user, "G 1 Space")
    assert (user.stored().layer_labels, user.current) == ({"anna": {"genre": "rant"}}, "Other.")


def test_a_sentence_is_judged_with_none_of_several_choices(annotate):
    moods = Field("moods", type="several", choices=choices("joy", "fear"))
    user = annotate(TEXT, scheme=replace(INVENTED, parts=(), fields=(moods,)))
    assert not user.sentence.hints and not user.sheet.editor.buttons
    keys(user, "Space M 2 Space")
    assert [(j.judged, j.opinions, j.label("moods")) for j in user.judgements()] == [
        (True, (), None),
        (True, None, ("fear",)),
    ]


def test_null_is_no_name(annotate):
    user = annotate(TEXT, scheme="triplets")
    user.press("T")
    user.type("NULL\r")
    keys(user, "'cold' 4")
    assert user.judgements()[0].opinions == (said("", "cold", polarity="negative"),)


@pytest.mark.parametrize("name", CASES)
def test_a_scheme_takes_no_command_of_the_window(name):
    assert not scheme_commands(scheme_named(name)).keys() & {*WINDOW_COMMANDS, *SENTENCE_COMMANDS}


def test_keys_that_version_1_stored_still_hold(annotate):
    stored = {"rate\tpositive\t2": "Q", "flag\tcc": "Z", "strength": "/", "mark\tPOS": "Y"}
    user_folders.Preferences().set(keys=stored)
    user = annotate(TEXT)
    keys(user, "'cheap' Y 'soup' Q Z /")
    [judgement] = user.judgements()
    assert judgement.opinions == (said("soup", polarity="positive", strength=3, flags=("cc",)),)
    assert [word.kind for word in judgement.words] == ["POS"]


@pytest.mark.parametrize("name", CASES)
def test_the_preview_shows_each_field(qtbot, name):
    qtbot.addWidget(preview := FormPreview())
    preview.show_scheme(scheme := scheme_named(name))
    preview.show()
    assert set(preview.sheet.fields) == {field.id for field in scheme.fields if field.asked}


def test_a_holder_without_an_opinion_is_pointed_out_once(annotate):
    user = annotate(TEXT, scheme=scheme_named("news"))
    keys(user, "'Ana' Space")
    assert "no opinion" in user.remark and user.judgements()[0].opinionated is None
    keys(user, "Space")
    assert user.judgements()[0].opinionated is False and user.current == "She left."

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from annotator.agreement.alignment import Aligner, PairingDecision
from annotator.agreement.mentions import name_of
from annotator.agreement.names import Names
from annotator.agreement.units import all_units, shared_units
from annotator.model.document import Holder, Judgement, Opinion, Word
from annotator.model.rules import Rule
from tests.agreement.studies import annotated
from tests.builders import document, opinion

TEXT = "The battery life is short, the screen is dim, the lens is sharp and the strap is long."


def unit_of(text=TEXT, language="en", **layers):
    doc = annotated("d", text, language=language, **{n: [given] for n, given in layers.items()})
    return shared_units(doc, layers)[0]


def slots(aligner=None, **arguments):
    clusters = (aligner or Aligner()).opinions(unit_of(**arguments))
    return [(c.match, *(name_of(c.members[n]) for n in sorted(c.members))) for c in clusters]


def test_slots_are_exact_content_different_or_only_one():
    assert slots(
        a=["strap", "lens", "screen", "battery life"], b=["battery", "screen", "sharp"]
    ) == [
        ("content", "battery life", "battery"),
        ("exact", "screen", "screen"),
        ("different", "lens", "sharp"),
        ("only_one", "strap"),
    ]


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "Batteries", "the battery"),
        ("en", "lenses", "lens"),
        ("en", "touch-screen", "touchscreen"),
        ("de", "GRÖSSE", "Größen"),
        ("de", "Akkus", "Akku"),
        ("es", "baterías", "bateria"),
        ("es", "altavoces", "altavoz"),
        ("zh-Hant", "電池", "电池"),
    ],
)
def test_other_spellings_are_the_same_content(language, one, other):
    assert slots(text="…", language=language, a=[one], b=[other]) == [("content", one, other)]


@pytest.mark.parametrize(("one", "other"), [("on button", "off button"), ("+", "-"), ("", "x")])
def test_other_names_are_different(one, other):
    assert slots(text="…", a=[one], b=[other]) == [("different", one, other)]


def test_synonyms_hold_for_inflected_forms():
    aligner = Aligner(Names({"display": "screen", "screen": "screen"}))
    assert slots(aligner, a=["screen"], b=["Displays"])[0][0] == "content"


def test_a_rename_in_one_layer_says_nothing_about_the_others():
    aligner = Aligner(Names(renames=[Rule("feature", "strap", "lens", ("b",))]))
    assert slots(aligner, text="…", a=["lens"], b=["strap"])[0][0] == "content"
    assert slots(aligner, text="…", a=["strap"], b=["lens"])[0][0] == "different"


def test_leftovers_pair_by_place_and_never_by_polarity():
    a = [("battery", "positive"), ("lens", "negative")]
    b = [("screen", "negative"), ("strap", "positive")]
    assert slots(a=a, b=b) == [("different", "battery", "screen"), ("different", "lens", "strap")]


def test_polarity_chooses_between_repeats_of_one_feature():
    unit = unit_of(a=[("lens", "positive"), ("lens", "negative")], b=[("lens", "positive")])
    found = {c.match: [o.polarity for o in c.members.values()] for c in Aligner().opinions(unit)}
    assert found == {"exact": ["positive", "positive"], "only_one": ["negative"]}


def test_repeats_at_different_places_pair_by_place():
    def mentions(*polarities):
        return [Opinion("zoom", (n, n + 4), p) for n, p in zip((0, 9), polarities, strict=True)]

    unit = unit_of(
        "zoom and zoom", a=mentions("positive", "negative"), b=mentions("negative", "positive")
    )
    assert all(c.members["a"].span == c.members["b"].span for c in Aligner().opinions(unit))


def test_a_decision_confirms_or_overrules_in_its_own_sentence_only():
    def decided(sentence, *names, same):
        return Aligner(decisions=[PairingDecision("d", sentence, names, same)])

    confirmed = decided((0, 9), "battery", "strap", same=True)
    assert ("content", "battery", "strap") in slots(confirmed, a=["battery", "lens"], b=["strap"])
    overruled = decided((0, 9), "battery", "battery life", same=False)
    assert slots(overruled, a=["battery life"], b=["battery"])[0][0] == "different"
    elsewhere = decided((200, 209), "battery", "strap", same=True)
    assert slots(elsewhere, a=["battery"], b=["strap"])[0][0] == "different"


def test_three_layers_form_clusters_with_a_group_for_each_feature():
    (cluster,) = Aligner().opinions(unit_of(a=["lens"], b=["strap"], c=["Lens"]))
    assert [sorted(group) for group in cluster.groups] == [["a", "c"], ["b"]]


opinions = st.lists(
    st.tuples(
        st.sampled_from(["battery", "battery life", "life", "Battery", "lens", "size", "weight"]),
        st.sampled_from(["positive", "negative"]),
        st.integers(1, 2),
    ),
    max_size=4,
)


def contents(unit):
    return sorted(
        (c.match, sorted(map(repr, c.members.values()))) for c in Aligner().opinions(unit)
    )


@settings(max_examples=200)
@given(opinions, opinions)
def test_the_result_is_the_same_from_either_side_and_in_any_order(a, b):
    found = contents(unit_of(a=a, b=b))
    assert found == contents(unit_of(a=b[::-1], b=a[::-1]))
    assert sum(len(members) for _, members in found) == len(a) + len(b)
    assert len(found) == max(len(a), len(b))


@given(opinions, opinions, opinions)
def test_clusters_do_not_depend_on_the_order_of_the_layers(a, b, c):
    found = contents(unit_of(a=a, b=b, c=c))
    assert found == contents(unit_of(c=c[::-1], a=a, b=b[::-1]))
    assert sum(len(members) for _, members in found) == len(a + b + c)


def marked(feature="", expression="", polarity="positive", **rest):
    made = Opinion(polarity=polarity, **rest)
    for part, words in (("feature", feature), ("expression", expression)):
        start = TEXT.find(words)
        made = made.with_marked(part, [(start, start + len(words))] if words else [], TEXT)
    return made


def partners(**layers):
    found = Aligner().opinions(unit_of(**layers))
    return [tuple(group.get(name) for name in layers) for c in found for group in c.groups]


def test_two_opinions_on_one_feature_pair_by_their_expressions_and_not_by_polarity():
    a = [marked("lens", "sharp", "positive"), marked("lens", "long", "negative")]
    b = [marked("lens", "is sharp", "negative"), marked("lens", "long", "positive")]
    assert set(partners(a=a, b=b)) == set(zip(a, b, strict=True))


def test_the_same_word_at_another_place_is_another_opinion():
    first, second, typed = Opinion("zoom", (0, 4)), Opinion("zoom", (9, 13)), Opinion("zoom")
    assert slots(text="zoom and zoom", a=[first], b=[second])[0][0] == "different"
    assert slots(text="zoom and zoom", a=[typed], b=[second])[0][0] == "exact"
    (cluster,) = Aligner().opinions(unit_of("zoom and zoom", a=[first], b=[typed], c=[second]))
    assert len(cluster.groups) == 2


def test_opinions_without_a_feature_pair_unless_their_expressions_differ():
    dim, long = marked(expression="dim"), marked(expression="long")
    assert partners(a=[dim, long], b=[long]) == [(dim, None), (long, long)]
    assert partners(a=[dim], b=[long]) == [(dim, None), (None, long)]
    assert partners(a=[marked()], b=[long]) == [(marked(), long)]


def test_other_features_of_one_expression_share_a_slot():
    a = [marked("battery", "short"), marked("screen", "long")]
    assert ("different", "screen", "") in slots(a=a, b=[marked("", "long")])


def test_a_slot_names_the_labels_that_chose_its_partners():
    def chosen_by(a, b):
        a, b = ([marked("lens", "", p, category=c) for c, p in side] for side in (a, b))
        return {c.chosen_by for c in Aligner().opinions(unit_of(a=a, b=b))}

    repeats = [("x", "positive"), ("x", "negative")]
    assert chosen_by(repeats, repeats) == {frozenset(["polarity"])}
    told_apart = [("x", "positive"), ("y", "negative")]
    assert chosen_by(told_apart, told_apart) == {frozenset(["category"])}
    assert chosen_by(repeats[:1], repeats[1:]) == {frozenset()}


@pytest.mark.parametrize(
    ("b", "differences"),
    [
        (marked("battery life", "short", origin="typed"), []),
        (marked("", "short").with_part("feature", name="Battery-Life"), []),
        (marked("battery", "short"), ["feature"]),
        (marked("battery life", "is short"), ["expression"]),
        (marked("battery life"), ["expression"]),
        (marked("battery life", "short", "negative", holder="I"), ["holder", "polarity"]),
        (marked("battery life", "short", extra=(("irony", True),)), ["irony"]),
    ],
)
def test_a_unit_is_disputed_by_anything_but_how_a_name_was_typed(b, differences):
    a = marked("battery life", "short")
    unit = unit_of(a=[a], b=[b])
    assert Aligner().differences(unit, {"a": a, "b": b}) == differences
    assert Aligner().disputed(unit) is bool(differences)


def test_marked_words_are_disputed_only_among_those_who_marked_any():
    dim, long = ({"opinions": [], "words": (Word((n, n + 3), "NEG"),)} for n in (41, 80))
    assert not Aligner().disputed(unit_of(a=dim, b=[], c=dim))
    assert Aligner().disputed(unit_of(a=dim, b=[], c=long))


def test_labels_on_the_whole_document_are_a_unit_of_their_own():
    doc = annotated("d", TEXT, a=[[]], b=[[]])
    doc.layer_labels.update(a={"topics": ("x", "y")}, b={"topics": ("y", "x")})
    whole, sentence = all_units(doc, "ab")
    assert (whole.whole, whole.text, sentence.whole) == (True, TEXT, False)
    assert not Aligner().disputed(whole)
    doc.layer_labels["b"]["topics"] = ("x",)
    assert Aligner().disputed(all_units(doc, "ab")[0])


def test_holders_align_like_features():
    unit = unit_of(
        "The mayor spoke.",
        a={"holders": (Holder("The mayor", (0, 9)), Holder("author"))},
        b={"holders": (Holder("mayor", (4, 9)),)},
    )
    assert [c.match for c in Aligner().holders(unit)] == ["content", "only_one"]


def test_layers_are_compared_on_the_boundaries_that_all_share():
    doc = document("d", "Good lens, bad strap.", "Fine.", "Yes.", "Last.")
    lens, strap = opinion(doc, "lens"), opinion(doc, "strap")
    doc.layers["a"] = (
        Judgement((0, 10), (lens,)),
        Judgement((11, 21), (strap,)),
        Judgement((22, 32), ()),
    )
    doc.layers["b"] = (Judgement((0, 21), (strap, lens)), Judgement((22, 27), ()))
    split, joined = shared_units(doc, ["b", "a"])
    assert (split.span, split.judgements["a"].opinions) == ((0, 21), (lens, strap))
    assert (joined.span, list(joined.judgements)) == ((22, 32), ["a"])


def test_the_parts_of_a_split_sentence_keep_only_the_labels_that_they_share():
    doc = document("d", "Good, but bad.")
    doc.layers["a"] = (
        Judgement((0, 5), polarity="positive", relevant=False),
        Judgement((6, 14), polarity="negative", relevant=True),
    )
    doc.layers["b"] = (Judgement((0, 14), relevant=True),)
    merged = shared_units(doc, "ab")[0].judgements["a"]
    assert (merged.polarity, merged.relevant) == (None, True)

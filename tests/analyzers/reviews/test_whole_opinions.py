import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from annotator.analyzers.base import Completer, Leeway
from annotator.model.document import Judgement, Opinion
from annotator.model.fields import Field, Label
from annotator.store.xml.schemes import builtin_scheme
from tests.analyzers.reviews.conftest import Taught
from tests.builders import document

GOOD, BAD = "positive", "negative"
THINGS = ["lens", "strap", "menu", "cable", "hinge", "dial"]
_ids = itertools.count()


def with_categories(*labels, scheme="quads"):
    made = builtin_scheme(scheme)
    for label in labels:
        made = made.with_label("category", Label(label) if isinstance(label, str) else label)
    return made


def marked(review, feature="", expression="", holder="", **labels):
    opinion = Opinion()
    for part, words in ("feature", feature), ("expression", expression), ("holder", holder):
        if words:
            start = review.text.index(words)
            opinion = opinion.with_marked(part, [(start, start + len(words))], review.text)
    for field, value in labels.items():
        opinion = opinion.with_label(field, value)
    return opinion


def judged(sentence, *opinions, **labels):
    review = document(f"q{next(_ids)}", sentence)
    given = tuple(marked(review, *parts, **fields) for *parts, fields in opinions)
    return review, Judgement(review.sentences[0], given, extra=tuple(sorted(labels.items())))


def quads(analyzer, sentence, language="en"):
    opinions = analyzer.opinions(sentence, language)
    text = analyzer.review.text
    return [(o.feature, o.name("expression", text), o.category, o.polarity) for o in opinions]


@pytest.fixture(scope="module")
def trained():
    """No word list knows these expressions or categories."""
    one, two = {"polarity": GOOD, "category": "one"}, {"polarity": BAD, "category": "two"}
    examples = []
    for a, b in itertools.permutations(THINGS, 2):
        examples += [
            judged(f"The {a} is zorpy and the {b} is blarf.", (a, "zorpy", one), (b, "blarf", two)),
            judged(f"The {a} is blarf yet zorpy.", (a, "blarf", two), (a, "zorpy", one)),
            judged("It was all so zorpy.", ("", "so zorpy", one)),
            judged(f"The {b} came off in a week.", (b, "", two)),
            judged(f"My aunt has a {a}."),
        ]
    return Taught(examples, scheme=with_categories("one", "two"))


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "The knob is blarf and the lid is zorpy.",
            [("knob", "blarf", "two", BAD), ("lid", "zorpy", "one", GOOD)],
        ),
        (
            "The knob is blarf yet zorpy.",
            [("knob", "blarf", "two", BAD), ("knob", "zorpy", "one", GOOD)],
        ),
        ("It was so zorpy.", [("", "so zorpy", "one", GOOD)]),
        ("The knob came off in a week.", [("knob", "", "two", BAD)]),
        ("My aunt has a knob.", []),
    ],
)
def test_it_learns_parts_that_are_paired_shared_or_absent(trained, sentence, expected):
    assert quads(trained, sentence) == expected


def test_a_restored_model_of_quads_answers_alike(taught, trained):
    other = taught(texts=trained.material.texts, scheme=trained.material.scheme)
    other.analyzer.restore(trained.analyzer.state(), other.material)
    sentence = "The knob is blarf and the lid is zorpy."
    assert other.judgement(sentence) == trained.judgement(sentence)


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("en", "The waiter was very rude.", ("waiter", "very rude", "SERVICE#GENERAL", BAD)),
        ("en", "The soup is overpriced.", ("soup", "overpriced", "FOOD#PRICES", BAD)),
        ("fr", "La soupe est délicieuse.", ("soupe", "délicieuse", "FOOD#QUALITY", GOOD)),
        (
            "ja",
            "料理がとても美味しかったです。",
            ("料理", "とても美味しかった", "FOOD#QUALITY", GOOD),
        ),
        ("en", "The zoom is great.", ("zoom", "great", "c7", GOOD)),
    ],
)
def test_names_and_meanings_choose_the_category_without_examples(
    taught, language, sentence, expected
):
    optics = Label("c7", "Optics", "The lens and its zoom.")
    scheme = with_categories("FOOD#QUALITY", "FOOD#PRICES", "SERVICE#GENERAL", optics)
    assert quads(taught(scheme=scheme), sentence, language) == [expected]


def test_it_learns_holders(taught):
    examples = [
        judged(f"{who} finds the {thing} zorpy.", (thing, "zorpy", who, {"polarity": GOOD}))
        for who in ("Ann", "Bob", "My aunt", "Her son") * 3
        for thing in THINGS
    ]
    analyzer = taught(examples, scheme=builtin_scheme("structured"))
    (found,) = analyzer.opinions("My uncle finds the knob zorpy.")
    assert (found.holder, found.feature) == ("My uncle", "knob")


def test_it_learns_fields_of_every_type(taught):
    scheme = with_categories("one", scheme="dimensional")
    for field in (
        Field("irony", level="opinion", type="boolean"),
        Field("tone", level="opinion", type="several", choices=(Label("a"), Label("b"))),
        Field("remark", level="opinion", type="text"),
        Field("loud", type="boolean"),
    ):
        scheme = scheme.with_label("field", field)
    high = {"category": "one", "valence": 8.1, "arousal": 7.0, "irony": True, "tone": ("a", "b")}
    low = {"category": "one", "valence": 3.9, "arousal": 2.5, "irony": False}
    examples = [
        judged(
            f"The {thing} is {word}.", (thing, word, {**values, "remark": f"{n}{thing}"}), loud=y
        )
        for thing in THINGS
        for n in range(8)
        for word, values, y in (("zorpy", high, True), ("blarf", low, False))
    ]
    analyzer = taught(examples, scheme=scheme)
    for word, values in ("zorpy", high), ("blarf", low):
        answer = analyzer.judgement(f"The knob is {word}.")
        scales = {id: pytest.approx(values[id], abs=0.5) for id in ("valence", "arousal")}
        assert answer.opinions[0].labels() == values | scales
        assert answer.label("loud") is values["irony"]


def test_it_learns_a_polarity_that_has_no_leaning(taught):
    scheme = builtin_scheme("quads")
    field = scheme.field("polarity", "opinion")
    scheme = scheme.with_label("field", replace(field, choices=(*field.choices, Label("mixed"))))
    examples = [
        judged(f"The {thing} is {word}.", (thing, word, {"polarity": polarity}))
        for thing in THINGS * 6
        for word, polarity in (("zorpy", "mixed"), ("good", GOOD))
    ]
    analyzer = taught(examples, scheme=scheme)
    found = [analyzer.pairs(f"The knob is {word}.") for word in ("zorpy", "good")]
    assert found == [[("knob", "mixed")], [("knob", GOOD)]]


def test_it_learns_a_scheme_without_parts(taught):
    scheme = replace(with_categories("one", "two"), parts=())
    examples = [
        example
        for thing in THINGS * 5
        for example in (
            judged(f"The {thing} is zorpy.", ({"polarity": GOOD, "category": "one"},)),
            judged(f"The {thing} is blarf.", ({"polarity": BAD, "category": "two"},)),
            judged(f"My aunt has a {thing}."),
        )
    ]
    analyzer = taught(examples, scheme=scheme)
    assert quads(analyzer, "The knob is blarf.") == [("", "", "two", BAD)]
    assert quads(analyzer, "My aunt has a knob.") == []


def test_a_feature_just_marked_gets_its_expression(taught):
    analyzer = taught(scheme=builtin_scheme("quads"))
    analyzer.analyzer.observe(*judged("Waking up is bad.", ("Waking up", "bad", {})))
    assert quads(analyzer, "Waking up is great.") == [("Waking up", "great", None, GOOD)]


@pytest.mark.parametrize("part", [{"feature": "lid"}, {"expression": "zorpy"}])
def test_one_marked_part_is_completed(trained, part):
    review = document("r", "The knob is blarf and the lid is zorpy.")
    assert isinstance(trained.analyzer, Completer)
    best, *others = trained.analyzer.complete((review, review.sentences[0]), marked(review, **part))
    expected = marked(review, "lid", "zorpy", polarity=GOOD, category="one")
    assert replace(best, confidence=None, causes=()) == expected
    chances = [opinion.confidence for opinion in (best, *others)]
    assert others
    assert chances == sorted(chances, reverse=True)


def test_completions_keep_what_was_given_and_differ(trained):
    review = document("r", "The knob is blarf and the lid is zorpy.")
    given = marked(review, "he kno", polarity=GOOD)
    found = trained.analyzer.complete((review, review.sentences[0]), given)
    assert {(o.feature, o.span, o.polarity) for o in found} == {("he kno", given.span, GOOD)}
    assert len({(o.expression, o.category) for o in found}) == len(found) > 1


_PIECES = [*" .,-İ😀\u0301太贵好のا", "not ", "good ", "lens ", "zorpy ", "ない", "良い", "pas "]


@given(
    st.lists(st.sampled_from(_PIECES), min_size=1).map("".join),
    st.sampled_from(["en", "zh-Hant", "fr", "ja", "ar", "tr", "th"]),
)
def test_any_text_gets_valid_quads(trained, sentence, language):
    answer = trained.judgement(sentence, language)
    assert all(0 <= item.confidence <= 1 for item in (answer, *answer.opinions))
    for opinion in trained.analyzer.complete((trained.review, answer.sentence), Opinion()):
        assert 0 <= opinion.confidence <= 1


@pytest.mark.parametrize(
    ("parts", "leeway", "best"),
    [
        ({"feature": "li"}, Leeway(rough=("feature",)), ("lid", "zorpy")),
        ({"feature": "lid"}, Leeway(absent=("expression",)), ("lid", "")),
        (
            {"feature": "lid", "expression": "blarf"},
            Leeway(doubted=("expression",)),
            ("lid", "zorpy"),
        ),
    ],
)
def test_a_completion_differs_only_within_its_leeway(trained, parts, leeway, best):
    review = document("r", "The knob is blarf and the lid is zorpy.")
    sentence = review, review.sentences[0]
    found = trained.analyzer.complete(sentence, marked(review, **parts), leeway)
    assert (found[0].feature, found[0].name("expression", review.text)) == best
    assert all("lid" in opinion.feature for opinion in found)

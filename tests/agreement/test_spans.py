"""Parts, marked words and tuples."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from sklearn.metrics import cohen_kappa_score

from annotator.languages.words import tokens
from annotator.model.document import Holder, Judgement, Opinion, Word, overlap
from annotator.model.fields import Field, Label
from annotator.store.xml.schemes import builtin_scheme
from tests.agreement.studies import annotated, figures, public_documents
from tests.builders import document

CATEGORY = Field("category", level="opinion", choices=(Label("FOOD"), Label("PRICE")))
QUADS = builtin_scheme("quads").with_label("field", CATEGORY)
TEXT = "The soup was hot, the soup was cheap."
SOUP, SECOND_SOUP, HOT, CHEAP = (4, 8), (22, 26), (13, 16), (31, 36)


def quad(feature=None, expression=None, category="FOOD", polarity="positive"):
    made = Opinion(category=category, polarity=polarity)
    for part, span in (("feature", feature), ("expression", expression)):
        made = made.with_marked(part, [span] if span else [], TEXT)
    return made


def overall(a, b, scheme=QUADS):
    return figures([annotated("d", TEXT, a=[a], b=[b])], scheme)["overall"]


def values(found):
    return {name: figure["value"] for name, figure in found.items()}


def of_words(text, *sides, language="en"):
    layers = {
        name: [{"opinions": [], "words": tuple(Word(*word) for word in words)}]
        for name, words in zip("ab", sides, strict=True)
    }
    return figures([annotated("d", text, language=language, **layers)])["overall"]["spans"]["words"]


@pytest.fixture
def known(public_data):
    return json.loads((public_data / "agreement/span_answers.json").read_text(encoding="utf-8"))


def alpha_u(case, kinds):
    begin, length = case["continuum"].values()
    sides = [
        [((b - begin, b - begin + n), kind) for kind in kinds for b, n in case["units"][kind][side]]
        for side in (0, 1)
    ]
    return of_words("x" * length, *sides)["alpha_u"]["value"]


def test_unitizing_alpha_reproduces_krippendorff_2004(known):
    case = known["alpha_u"][0]
    found = [alpha_u(case, kinds) for kinds in ("c", "k", "ck")]
    expected = [case["expected"]["c"]["alpha"], 1, case["expected"]["all"]]
    assert found == pytest.approx(expected, abs=case["tolerance"])


def test_unitizing_alpha_reproduces_krippendorff_1995_on_a_fine_continuum(known):
    case = known["alpha_u"][1]
    units = {
        kind: [[[1000 * n for n in unit] for unit in side] for side in sides]
        for kind, sides in case["units"].items()
    }
    fine = {"continuum": {"begin": 0, "length": 24_000}, "units": units}
    expected = case["expected_alpha_after_multiplying_all_positions_by_50000"]
    assert {kind: alpha_u(fine, kind) for kind in units} == pytest.approx(expected, abs=0.02)


def test_unitizing_alpha_counts_one_span_against_three(known):
    case = known["alpha_u"][2]
    assert alpha_u(case, "A") == pytest.approx(case["expected"]["alpha"], abs=case["tolerance"])


def test_token_kappa_reproduces_krippendorff_1995(known):
    case = known["token_kappa_small"]
    sides = [
        [((2 * n, 2 * n + 1), "POS") for n, bit in enumerate(case[s]) if bit == "1"] for s in "ab"
    ]
    kappa = of_words(" ".join("x" * 24), *sides)["token_kappa"]
    assert (kappa["value"], kappa["n"]) == (pytest.approx(case["expected"]["cohen"], abs=1e-3), 24)


MIXED = "L'entrecôte,  c'est 3,50 €!\n電池很好，屏幕不好。"
spans = st.lists(
    st.tuples(st.integers(0, len(MIXED) - 6), st.integers(1, 6)).map(lambda s: (s[0], sum(s))),
    min_size=1,
    max_size=3,
)


@settings(max_examples=40)
@given(spans, spans)
def test_token_kappa_is_that_of_the_windows_tokens(a, b):
    marked = [
        [any(overlap(token, span) for span in side) for token in tokens(MIXED, None, "fr")]
        for side in (a, b)
    ]
    found = of_words(MIXED, *([(span, "POS") for span in side] for side in (a, b)), language="fr")
    expected = cohen_kappa_score(*marked) if any(marked[0] + marked[1]) else None
    assert found["token_kappa"]["value"] == pytest.approx(expected)
    assert found["exact_f1"]["value"] == 2 * len({*a} & {*b}) / (len({*a}) + len({*b}))


def test_the_sentences_are_one_continuum_and_each_language_has_its_own():
    def doc(id, language, *marks):
        made = document(id, *["x" * 10] * len(marks), language=language)
        for side, name in enumerate("ab"):
            made.layers[name] = tuple(
                Judgement((s, e), (), words=(Word((s + own[side][0], s + own[side][1]), "POS"),))
                for (s, e), own in zip(made.sentences, marks, strict=True)
            )
        return made

    docs = [doc("1", "en", [(1, 4), (2, 4)], [(0, 2), (7, 10)]), doc("2", "de", [(0, 9), (3, 5)])]
    joined = [((1, 4), "POS"), ((10, 12), "POS")], [((2, 4), "POS"), ((17, 20), "POS")]
    found = figures(docs)["languages"]["en"]["spans"]["words"]["alpha_u"]["value"]
    assert found == pytest.approx(of_words("x" * 20, *joined)["alpha_u"]["value"])


def test_each_tuple_is_stricter_than_the_one_before():
    a = [quad(SOUP, HOT), quad(SECOND_SOUP, CHEAP, "PRICE"), quad(None, CHEAP, "PRICE")]
    b = [quad(SOUP, (9, 16)), quad(SECOND_SOUP, CHEAP, "FOOD"), quad(None, CHEAP, "PRICE")]
    found = overall(a, b)
    assert values(found["tuples"]) == pytest.approx({"pair": 1, "triplet": 2 / 3, "quad": 1 / 3})
    assert found["features"] == {"exact": 2, "content": 0, "different": 0, "only_one": 0}
    assert found["spans"]["expression"]["exact_f1"]["value"] == 1 / 2


def test_the_same_word_at_another_place_is_no_agreement_and_a_typed_name_is():
    found = overall([quad(SOUP)], [quad(SECOND_SOUP)])
    assert (found["features"]["exact"], found["spans"]["feature"]["exact_f1"]["value"]) == (0, 0)
    typed = quad().with_part("feature", name="soup")
    assert overall([typed], [quad(SECOND_SOUP)])["tuples"]["pair"]["value"] == 1


def test_any_mention_of_a_sentences_holder_is_the_same_holder():
    def saying(*holder):
        return [None, {"holders": (Holder(*holder),)}]

    def f1(one, other):
        text = annotated("d", "Li came.", "Li said so.", a=one, b=other)
        return figures([text], "news")["overall"]["spans"]["holder"]["exact_f1"]["value"]

    assert f1(saying("Li", (0, 2)), saying("Li", (9, 11))) == 1
    assert f1(saying("Li came", (0, 7)), saying("Li", (9, 11))) == 0


@pytest.mark.parametrize("shared", [0, 1])
def test_a_few_marks_among_many_tokens_give_a_wide_interval(shared):
    """Documents that happen to be alike leave the jackknife with no variance."""
    words = [Word((2 * n, 2 * n + 1), "POS") for n in range(3)]
    a, b = ([{"opinionated": True, "words": (*words[:shared], own)}] for own in words[1:])
    documents = [annotated(str(n), "x " * 200 + "y", a=a, b=b) for n in range(3)]
    low, high = figures(documents, "news")["overall"]["spans"]["words"]["token_kappa"]["interval"]
    assert high - low > 0.4


def test_with_every_category_wrong_no_figure_about_features_or_tuples_is_perfect():
    a, b = ([[quad(category=c)] for c in order] for order in (["FOOD", "PRICE"], ["PRICE", "FOOD"]))
    found = figures([annotated("d", TEXT, TEXT, a=a, b=b)], QUADS)
    assert not any(found["overall"]["features"].values()) and not found["overall"]["spans"]
    assert values(found["overall"]["tuples"]) == {"quad": 0}
    assert found["headline"][0]["value"] == 0 > found["alpha"]["category"]


def test_repeats_with_random_polarities_agree_only_by_chance():
    chance = random.Random(0)

    def twice():
        return [[quad(SOUP, polarity=chance.choice(["positive", "negative"])) for _ in "12"]]

    found = figures([annotated(f"d{n}", TEXT, a=twice(), b=twice()) for n in range(2000)], QUADS)
    low, high = found["overall"]["labels"]["polarity"]["alpha"]["interval"]
    assert low < 0 < high < 0.2


def test_a_holder_makes_a_wider_tuple():
    held = quad(SOUP, HOT, None).with_part("holder", name="author")
    found = overall([held], [quad(SOUP, HOT, None)], "structured")
    assert values(found["tuples"]) == {"pair": 1, "triplet": 1, "whole": 0}
    assert found["spans"]["holder"]["exact_f1"]["value"] == 0


def random_annotator(doc, judgement, chance):
    places = tokens(doc.text, judgement.sentence, doc.language)
    return [
        Opinion(polarity=chance.choice(["positive", "negative", "neutral"])).with_marked(
            "feature", [chance.choice(places)], doc.text
        )
        for _ in range(chance.randrange(3))
    ]


def sentence_marker(doc, judgement, chance):
    return [Opinion(polarity="positive").with_marked("feature", [judgement.sentence], doc.text)]


def broken_record(doc, judgement, chance):
    return [Opinion("comida", polarity="positive")]


@pytest.mark.parametrize("annotator", [random_annotator, sentence_marker, broken_record])
def test_no_headline_flatters_someone_who_does_not_read(public_data, annotator):
    docs, chance = (
        public_documents(public_data / "bench/es-restaurants/test.jsonl"),
        random.Random(0),
    )
    for doc in docs:
        doc.layers["lazy"] = tuple(
            replace(judgement, opinions=tuple(annotator(doc, judgement, chance)))
            for judgement in doc.layers["gold"]
        )
    found = figures(docs)
    assert len(found["headline"]) == 4
    assert max(figure["value"] for figure in found["headline"]) < 0.15
    assert found["overall"]["spans"]["feature"]["token_kappa"]["value"] < 0.1

import pytest
from msgspec.structs import replace
from sklearn.metrics import cohen_kappa_score

from annotator.agreement.study import ProjectContext
from annotator.model.document import Holder, Judgement, Opinion
from annotator.model.fields import Field, Label
from annotator.reports.agreement import agreement_report
from annotator.reports.output import plain_text
from annotator.store.xml.schemes import builtin_scheme
from tests.agreement.studies import annotated, figures, studied

SENTENCES = ("Good lens.", "Poor battery life.", "Odd strap and grip.", "A case.", "Hello.")


def review(id="d", **rest):
    return annotated(
        id,
        *SENTENCES,
        a=[[("lens", "positive", 3)], [("battery life", "negative", 1)], ["strap"], ["case"], []],
        b=[
            [("lens", "positive", 2)],
            [("battery", "negative", 1)],
            [("grip", "negative", 0)],
            [],
            None,
        ],
        **rest,
    )


def test_a_pair_has_the_breakdown_of_schulz_et_al():
    found = figures([review()])
    (pair,) = found["pairs"]
    assert (pair["layers"], pair["sentences"]) == (["a", "b"], 4)
    assert pair["features"] == {"exact": 1, "content": 1, "different": 1, "only_one": 1}
    assert pair["polarity"] == {"same": 2, "compared": 3, "kappa": 1.0}
    assert pair["strength"] == {"difference": [1, 1, 1, 0]}
    assert pair["shares"]["polarity"]["all"]["same"]["value"] == 2 / 4
    assert pair["shares"]["polarity"]["without_only_one"]["same"]["value"] == 2 / 3
    assert pair["shares"]["features"]["all"]["f1"]["value"] == 2 * 2 / 7
    assert (pair["labels"]["polarity"]["n"], pair["labels"]["polarity"]["left_out"]) == (2, 2)
    assert pair["labels"]["has_opinion"]["confusion"] == [[3, 1], [0, 0]]
    assert found["left_out"]["judged_once"] == 1


def test_kappa_is_pooled_over_the_corpus_and_ignores_the_order_of_documents():
    a = ["positive"] * 4 + ["negative"] * 4
    b = ["positive"] * 3 + ["negative"] * 5
    docs = [
        annotated(f"d{n}", "A lens.", a=[[("lens", a[n])]], b=[[("lens", b[n])]]) for n in range(8)
    ]
    found = figures(docs)
    assert found["pairs"][0]["polarity"]["kappa"] == pytest.approx(cohen_kappa_score(a, b))
    assert found == figures(docs[::-1])
    assert found["overall"]["labels"] != figures(docs, seed=1, resamples=4)["overall"]["labels"]


def test_no_shared_sentence_is_undefined_with_its_reason():
    found = figures([annotated("d", "A.", "B.", a=[[], None], b=[None, []])])
    assert set(found["alpha"].values()) == {None}
    assert found["pairs"][0]["labels"]["polarity"]["kappa"]["undefined"] == "nothing to compare"
    assert found["pairs"][0]["shares"]["features"]["all"]["f1"]["value"] is None


def test_a_flag_that_nobody_set_is_undefined():
    flag = figures([review()])["overall"]["labels"]["flag:cc"]
    assert (flag["ac1"]["value"], flag["ac1"]["undefined"]) == (None, "no variation")


def test_a_listed_feature_is_no_opinion_and_has_no_polarity_to_compare():
    listed = Opinion("lens", (2, 6), flags=("l",))
    (pair,) = figures([annotated("d", "A lens.", a=[[listed]], b=[["lens"]])])["pairs"]
    assert (pair["features"]["exact"], pair["polarity"]["compared"]) == (1, 0)
    assert pair["shares"]["polarity"]["left_out"] == 1
    assert pair["has_opinion"]["same"] == 0
    assert pair["labels"]["flag:l"]["confusion"] == [[0, 1], [0, 0]]


def test_a_third_layer_with_gaps_leaves_the_figures_of_a_pair_alone():
    c = [[("lens", "negative", 3)], None, ["grip", "strap"], None, []]
    three = figures([review(c=c)])
    assert three["pairs"][0] == figures([review()])["pairs"][0]
    assert [pair["sentences"] for pair in three["pairs"]] == [4, 3, 2]
    assert three["overall"]["labels"]["polarity"]["n"] == 4


def test_figures_break_down_by_language_and_product():
    docs = [review("1", meta={"product": "X"}), review("2", language="de", meta={"product": "X"})]
    found = figures([*docs, review("3", language="de")])
    assert {k: v["sentences"] for k, v in found["languages"].items()} == {"de": 8, "en": 4}
    assert {k: v["documents"] for k, v in found["products"].items()} == {"X": 2, "": 1}


def test_news_is_measured_on_its_fields_and_holders():
    def said(polarity, *holders):
        holders = tuple(map(Holder, holders))
        return {"opinionated": True, "polarity": polarity, "relevant": True, "holders": holders}

    fact = {"opinionated": False, "relevant": False}
    a = [said("positive", "mayor"), said("negative", "union"), said("neutral", "author"), fact]
    b = [said("positive", "the mayor"), said("negative", "union"), fact, fact]
    found = figures([annotated("d", "A.", "B.", "C.", "D.", a=a, b=b)], "news")
    assert found["alpha"] == pytest.approx(
        {"opinionated": 8 / 15, "polarity": 1, "relevant": 8 / 15}
    )
    assert found["pairs"][0]["holders"] == {"exact": 1, "content": 1, "different": 0, "only_one": 1}


def test_a_projects_own_categories_and_fields_are_measured():
    scheme = replace(
        builtin_scheme("reviews"),
        fields=(
            Field("category", level="opinion", choices=(Label("optics"), Label("body"))),
            Field("irony", type="boolean"),
            Field("why", level="opinion", type="text"),
        ),
    )

    def answer(category, why, irony):
        return {
            "opinions": [Opinion("lens", category=category, extra=(("why", why),))],
            "extra": (("irony", irony),),
        }

    a = [answer("optics", "Blur", True), answer("body", "heavy", False)]
    b = [answer("optics", "blur", True), answer("optics", "big", False)]
    labels = figures([annotated("d", "A.", "B.", a=a, b=b)], scheme)["overall"]["labels"]
    assert labels["opinion:category"]["confusion"] == [[1, 0], [1, 0]]
    assert labels["sentence:irony"]["kappa"]["value"] == 1
    assert labels["opinion:why"]["observed"]["value"] == 0.5
    assert "kappa" not in labels["opinion:why"]


def test_the_most_disputed_feature_comes_first():
    more = annotated("e", "Two cases.", "The Case.", a=[["cases"], []], b=[[], ["Case"]])
    first = figures([review(), more])["disputed"][0]
    assert (first["feature"].lower(), first["missed"]) == ("case", 3)


def test_the_headline_comes_from_unassisted_sentences():
    accepted = [Opinion("lens", polarity="positive", origin="accepted")]
    helped = annotated(
        "e", "A.", "B.", a=[{"opinions": [], "assisted": True}, accepted], b=[[], ["lens"]]
    )
    found, alone = figures([review(), helped]), figures([review()])
    assert (found["pairs"], found["alpha"]) == (alone["pairs"], alone["alpha"])
    assert found["assisted"]["pairs"][0]["sentences"] == found["left_out"]["assisted"] == 2
    assert alone["assisted"] is None


def test_one_annotators_suggestions_do_not_take_a_sentence_from_the_other_two():
    found = figures([review(c=[{"opinions": [], "assisted": True}] * 5)])
    assert [pair["sentences"] for pair in found["pairs"]] == [4, 0, 0]


def test_the_learning_curve_follows_the_order_of_the_work():
    origins = ["accepted", "accepted", "corrected", "typed"]
    answers = [{"opinions": [Opinion("x", origin=origin)], "assisted": True} for origin in origins]
    doc = annotated("d", "A.", "B.", "C.", "D.", a=answers)
    times = {("a", "d", start): 100 - start for start, _ in doc.sentences}
    found = figures([doc], context=ProjectContext(times=lambda ids: times))["acceptance"]["a"]
    assert (found["rate"], found["corrected"]) == (0.5, 1)
    assert [step["rate"] for step in found["curve"]] == [0, 1]


def test_a_third_layers_join_does_not_change_a_pairs_figures():
    docs = [
        annotated("d", "A lens.", "A bag.", a=[["lens"], None], b=[["lens"], ["bag"]]),
        annotated("e", "A lens.", "A bag.", a=[["lens"], []], b=[[], ["bag"]]),
        annotated("f", "A lens.", a=[["lens"]], b=[["lens"]]),
    ]
    alone = figures(docs)["pairs"][0]
    for doc in docs[:2]:
        doc.layers["c"] = (Judgement((0, 14), (Opinion("lens"),)),)
    pairs = figures(docs)["pairs"]
    assert pairs[0] == alone
    assert [pair["sentences"] for pair in pairs] == [4, 1, 2]


def test_assisted_news_shows_shifts_in_the_answers_and_an_acceptance_rate():
    yes, no = {"opinionated": True, "polarity": "positive"}, {"opinionated": False}
    a = [yes, no, no, no, yes | {"origin": "corrected"}, yes | {"origin": "accepted"}]
    doc = annotated("d", *"ABCDEF", a=a, b=[yes, no, no, no, no, yes])
    found = figures([doc], "news")
    assert found["acceptance"]["a"]["rate"] == 0.5
    assert [step["rate"] for step in found["acceptance"]["a"]["curve"]] == [0, 1]
    assert found["pull"][0] == {
        "layer": "a",
        "label": "opinionated",
        "value": True,
        "without": {"count": 1, "n": 4},
        "assisted": {"count": 2, "n": 2},
    }
    printed = plain_text(agreement_report(studied([doc], "news")).sections[-2])
    assert "50.0% (n = 2)" in printed and "25.0% (n = 4)" in printed

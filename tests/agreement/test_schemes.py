"""Figures follow from a scheme that the code has never seen, and from teams of any size."""

import json
import random

import krippendorff
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from annotator.agreement.alignment import Aligner
from annotator.agreement.scoring.scores import score
from annotator.agreement.study import ProjectContext
from annotator.agreement.summary import summary
from annotator.model.document import Document, Judgement, Opinion
from annotator.model.fields import Field, Label, Part
from annotator.model.scheme import Scheme
from annotator.reports.agreement import agreement_report
from annotator.reports.agreement.citing import cited_table, methods
from annotator.reports.html import as_html
from annotator.reports.scores import score_report
from annotator.reports.tables import as_latex
from annotator.store.xml.schemes import builtin_scheme
from tests.agreement.studies import annotated, figures, studied

CHOICES = tuple(map(Label, "xyz"))
KINDS = {
    "one": ({"type": "choice", "choices": CHOICES}, ["x", "y", "z"]),
    "some": ({"type": "several", "choices": CHOICES}, [("x",), ("x", "y"), ("z",)]),
    "yes": ({"type": "boolean"}, [True, False]),
    "stars": ({"type": "scale"}, [1, 2, 5]),
    "heat": ({"type": "scale", "decimals": 2}, [1.25, 2.5, 4.75]),
    "why": ({"type": "text"}, ["so", "thus"]),
}
LEVELS = ("opinion", "sentence", "document")
INVENTED = Scheme(
    "invented",
    "Invented",
    (Part("expression", "Cue"), Part("holder", "Speaker")),
    tuple(Field(f"{kind}-{at}", level=at, **KINDS[kind][0]) for at in LEVELS for kind in KINDS),
)
ALPHAS = [field.id for field in INVENTED.fields if field.type != "text"]


def invented(layers, copying):
    """Each layer keeps a label of the first with that probability."""
    chance, docs = random.Random(0), []
    for number in range(30):
        first = {
            field.id: chance.choice(KINDS[field.id.split("-")[0]][1]) for field in INVENTED.fields
        }

        def labels(level, first=first):
            own = {f"{kind}-{level}": chance.choice(values) for kind, (_, values) in KINDS.items()}
            return {id: first[id] if chance.random() < copying else own[id] for id in sorted(own)}

        answers = {
            name: [
                {
                    "opinions": [
                        Opinion(
                            expression=((3, 7),), holder="I", extra=(*labels("opinion").items(),)
                        )
                    ],
                    "extra": (*labels("sentence").items(),),
                }
            ]
            for name in layers
        }
        docs.append(annotated(f"d{number}", f"So good, {number}.", **answers))
        docs[-1].layer_labels.update({name: labels("document") for name in layers})
    return docs


@pytest.mark.parametrize("layers", ["ab", "abc"])
def test_every_field_on_every_level_is_measured(layers):
    same, apart = (figures(invented(layers, copying), INVENTED) for copying in (1, 0))
    assert same["alpha"] == pytest.approx(dict.fromkeys(ALPHAS, 1) | {"has_opinion": None})
    assert max(abs(apart["alpha"][id]) for id in ALPHAS) < 0.4
    assert same["overall"]["sentences"] == same["overall"]["labels"]["document:why-document"]["n"]
    assert (
        same["overall"]["tuples"]["whole"]["value"] > apart["overall"]["tuples"]["whole"]["value"]
    )
    assert set(same["pairs"][0]["spans"]) == {"expression", "holder"}
    json.dumps(apart, allow_nan=False)


@pytest.mark.parametrize("id", ["heat-document", "stars-document"])
def test_a_scale_has_interval_alpha_and_correlation(id):
    docs = invented("ab", 0.7)
    ratings = [[doc.layer_labels[name][id] for doc in docs] for name in "ab"]
    found = figures(docs, INVENTED)["overall"]["labels"][f"document:{id}"]
    expected = krippendorff.alpha(ratings, level_of_measurement="interval")
    assert found["alpha"]["value"] == found["interval_alpha"]["value"] == pytest.approx(expected)
    assert found["correlation"]["value"] == pytest.approx(np.corrcoef(ratings)[0, 1])


def test_the_report_the_card_and_the_methods_name_every_field():
    study = studied(invented("abc", 0.7), INVENTED)
    card = as_latex(cited_table(study))
    assert all(field.id in card for field in INVENTED.fields)
    assert all(name in methods(study) for name in (*ALPHAS, "Cue", "Speaker", "3 annotators"))
    opening = next(block for block in agreement_report(study).blocks() if block.title)
    for row in opening.cells():
        assert row[-1].text
        assert ("They differ on" in row[-1].note) == (row[1].value not in (1, "undefined")), row
    assert "They differ" in as_html(agreement_report(study))
    assert "They differ" not in as_latex(opening) and r"\label{tab:" in as_latex(opening)


def test_every_field_on_every_level_is_scored():
    same, apart = (
        score(invented("ab", copying), "a", "b", INVENTED, Aligner()) for copying in (1, 0)
    )
    assert {task.counts.f for task in same.tasks.values()} == {1}
    assert {f.id for f in INVENTED.fields} - same.tasks.keys() == {"heat-opinion"}
    for id, task in apart.tasks.items():
        assert id in ("expression", "holder") or task.counts.f < task.interval[1] < 0.95
    assert "heat-opinion, with credit for near ratings" in as_html(score_report(apart))


@pytest.mark.parametrize(
    "name", ["reviews", "news", "triplets", "quads", "dimensional", "structured"]
)
def test_a_scheme_with_nothing_to_compare_still_has_a_report(name):
    for docs in (
        [],
        [annotated("d", "A.", a=[{"extra": (("x", 1),)}], b=[{"extra": (("x", 1),)}])],
    ):
        assert as_html(agreement_report(studied(docs, name)))
        assert not any(figures(docs, name)["alpha"].values())
        assert not any(
            t.counts.f
            for t in score(docs, "a", "b", builtin_scheme(name), Aligner()).tasks.values()
        )


def crowd(people):
    chance = random.Random(0)
    return [
        annotated(
            f"d{n}",
            f"A lens and a strap, {n}.",
            **{
                name: [
                    [(chance.choice(["lens", "strap"]), chance.choice(["positive", "negative"]))]
                ]
                for name in chance.sample(people, 3)
            },
        )
        for n in range(60)
    ]


def test_a_pair_in_a_crowd_has_the_figures_that_it_has_alone():
    docs = crowd([f"p{n:02}" for n in range(12)])
    pairs = figures(docs)["pairs"]
    assert all(pair["sentences"] for pair in pairs)
    for pair in sorted(pairs, key=lambda pair: -pair["sentences"])[:3]:
        (alone,) = figures([doc.only(pair["layers"]) for doc in docs])["pairs"]
        assert pair == {key: alone[key] for key in alone.keys() - {"shares", "labels"}}


def test_a_person_is_measured_on_all_of_their_pairs():
    found = figures(crowd(list("abcd")))
    own = [pair["features"] for pair in found["pairs"] if "b" in pair["layers"]]
    assert found["people"]["b"]["features"] == {k: sum(each[k] for each in own) for k in own[0]}


def test_a_person_is_compared_with_themselves_on_copies_and_repeats():
    first = annotated("1", "A lens.", "A strap.", a=[["lens"], ["strap"]], b=[["lens"], []])
    copy = annotated("2", "A lens.", "A strap.", a=[["lens"], []])
    again = annotated("1", "A lens.", "A strap.", b=[["lens"], []])
    found = figures([first, copy], context=ProjectContext(repeats=[(first.only("b"), again)]))
    f1 = {
        n: own["spans"]["feature"]["exact_f1"]["value"] for n, own in found["consistency"].items()
    }
    assert f1 == {"a": 2 / 3, "b": 1}


WORDS = "Good soup, 好湯. Bad tea!"
places = st.sampled_from([(), ((0, 4),), ((5, 9),), ((0, 9),), ((0, 4), (11, 13)), ((19, 22),)])
opinions = st.builds(
    lambda feature, expression, holder, polarity: (
        Opinion(polarity=polarity, holder=holder)
        .with_marked("feature", feature, WORDS)
        .with_marked("expression", expression, WORDS)
    ),
    places,
    places,
    st.sampled_from(["", "I"]),
    st.sampled_from([None, "positive", "negative"]),
)
answers = st.sampled_from([[(0, 14), (15, 23)], [(0, 23)], [(0, 10), (11, 14)], []]).flatmap(
    lambda spans: st.tuples(
        *(
            st.builds(Judgement, st.just(span), st.lists(opinions, max_size=3).map(tuple))
            for span in spans
        )
    )
)


@settings(max_examples=25, deadline=None)
@given(st.lists(st.fixed_dictionaries(dict.fromkeys("abc", answers)), min_size=1, max_size=3))
def test_any_answers_give_figures_within_their_bounds(work):
    docs = [Document(f"d{n}", "en", WORDS, ((0, 14), (15, 23)), {}, w) for n, w in enumerate(work)]
    study = studied(docs, "structured")
    assert as_html(agreement_report(study))
    scores = score(docs, "a", "b", study.scheme, Aligner())
    assert as_html(score_report(scores))

    def check(found):
        if interval := found.get("interval"):
            assert interval[0] < interval[1] <= 1
            assert interval[0] - 1e-6 <= found.get("value", found.get("f")) <= interval[1] + 1e-6
        return found

    json.loads(json.dumps([summary(study), scores.as_json()], allow_nan=False), object_hook=check)


def opening(docs, scheme="reviews"):
    table = next(b for b in agreement_report(studied(docs, scheme)).blocks() if b.title)
    return {row[0].text: row for row in table.cells()}


def test_an_example_shows_the_two_answers_that_the_figure_counts_as_different():
    text = "The battery life and the lens."
    a, b, c = ["battery life", "lens"], ["battery", "lens"], ["battery", ("lens", "negative")]
    note = opening([annotated("d", text, a=[a], b=[b], c=[c])])["Polarity: alpha"][-1].note
    assert note.splitlines()[1:] == ["a: lens, positive", "c: lens, negative"]


def test_a_label_that_cannot_be_compared_is_undefined_and_not_dropped():
    hedged = [("lens", "positive"), ("lens", "negative")]
    row = opening([annotated("d", "A lens.", a=[["lens"]], b=[hedged])])["Polarity: alpha"]
    assert row[1].text == "undefined" and "No two answers" in row[-1].text


def test_a_tuple_says_that_it_takes_only_the_side_of_a_scale():
    a, b = ([[Opinion("lens", extra=(("valence", rating),))]] for rating in (6, 9))
    titles = opening([annotated("d", "A lens.", a=a, b=b)], "dimensional")
    assert titles["Feature + Valence (only high or low): exact F1"][1].value == 1

"""The published rules of each task, and the test of a difference."""

import json
import random

import pytest
from msgspec.structs import replace

from annotator.agreement.alignment import Aligner
from annotator.agreement.scoring.differences import Standings
from annotator.agreement.scoring.folds import into_folds
from annotator.agreement.scoring.scores import score
from annotator.jobs.measuring.scoring import score_layer
from annotator.model.document import Holder, Opinion
from annotator.store.xml.schemes import builtin_scheme
from tests.agreement.studies import annotated
from tests.agreement.test_spans import CATEGORY, CHEAP, HOT, QUADS, SECOND_SOUP, SOUP, TEXT, quad
from tests.builders import document, project_with

NEWS = builtin_scheme("news")


def counts(gold, given, scheme=QUADS):
    doc = annotated("d", TEXT, gold=[gold], system=[given])
    return {
        id: t.counts for id, t in score([doc], "system", "gold", scheme, Aligner()).tasks.items()
    }


def test_semeval_2016_counts_a_target_once_and_null_never():
    gold = [quad(SOUP), quad(SOUP, category="PRICE"), quad(category="PRICE")]
    found = counts(gold, [quad(SOUP)])
    assert [found[id][:3] for id in ("feature", "category", "feature_category")] == [
        (1, 1, 1),
        (1, 1, 2),
        (1, 1, 3),
    ]
    assert counts(gold, [quad(category="PRICE")])["feature"].f == 0


def test_a_feature_has_a_place_but_a_triplet_is_text():
    found = counts(
        [quad(SOUP, HOT), quad(None, CHEAP)], [quad(SECOND_SOUP, HOT), quad(None, CHEAP, "PRICE")]
    )
    assert [found[id].f for id in ("feature", "triplet", "quad")] == [0, 1, 0.5]


def test_the_sentiment_graph_earns_the_share_of_tokens_that_overlap():
    structured = builtin_scheme("structured")
    gold = [quad(SOUP, (9, 17), None)]
    graph = counts(gold, [quad((0, 8), (13, 17), None)], structured)["graph"]
    assert (graph.precision, graph.recall) == pytest.approx((2.5 / 3, 2.5 / 3))
    for wrong in (
        quad(SOUP, CHEAP, None),
        quad(SOUP, (9, 17), None, "negative"),
        quad(None, (9, 17), None),
    ):
        found = counts(gold, [wrong], structured)
        assert found["graph"].f == found["triplet"].f == 0


def test_continuous_f1_falls_with_the_distance_and_refuses_two_guesses():
    def rated(valence, arousal):
        extra = ("arousal", arousal), ("valence", valence)
        return replace(quad(SOUP, HOT, polarity=None), extra=extra)

    scheme = builtin_scheme("dimensional").with_label("field", CATEGORY)
    assert counts([rated(8, 8)], [rated(6, 6)], scheme)["continuous_quad"].f == pytest.approx(0.75)
    assert counts([rated(8, 8)], [rated(8, 8), rated(6, 6)], scheme)["continuous_quad"].f == 0


def test_without_the_votes_a_label_is_absent_and_holders_are_not_scored(tmp_path):
    def said(polarity):
        return {"opinionated": True, "polarity": polarity, "holders": (Holder("Li"),)}

    yes, no = said("positive"), {"opinionated": False}
    doc = annotated(
        "n",
        *"ABCDE",
        a=[yes, yes, yes, no, yes],
        b=[yes, yes, yes, no, no],
        c=[yes, said("negative"), no, no, None],
        always=[yes] * 5,
    )
    doc.layer_kinds["always"] = "machine"
    with project_with(tmp_path, [doc], "news") as project:
        tasks = score_layer(project, "always", "strict").tasks
        assert (
            score_layer(project, "always", "strict", voters=["a", "b"])
            .tasks["opinionated"]
            .counts.correct
            == 3
        )
    assert {id: tasks[id].counts[:3] for id in ("opinionated", "polarity", "holder")} == {
        "opinionated": (2, 4, 2),
        "polarity": (1, 4, 1),
        "holder": (2, 3, 2),
    }


def test_near_copies_share_a_fold_also_where_one_is_only_learned_from():
    stories = [f"{word} prices rose, {word} makers said" for word in ("Oil", "Tea", "Car", "Toy")]
    ap, reuters = (
        [document(f"{n} {by}", f"{s} ({by})") for n, s in enumerate(stories)]
        for by in ("AP", "Reuters")
    )
    for folds in (into_folds([*ap, *reuters], 4), into_folds(ap, 4, reuters)):
        assert sorted(map(sorted, folds)) == [[f"{n} AP", f"{n} Reuters"] for n in range(4)]


def rivals(seed, first, second):
    """Two systems that are right with these probabilities."""
    chance, docs = random.Random(seed), []
    for number in range(20):
        gold = [chance.random() < 0.5 for _ in range(4)]
        layers = {
            name: [{"opinionated": truth == (chance.random() < skill)} for truth in gold]
            for name, skill in (("gold", 1), ("first", first), ("second", second))
        }
        docs.append(annotated(f"d{number}", *"ABCD", **layers))
    return docs


def difference(docs):
    scores = [score(docs, name, "gold", NEWS, Aligner()) for name in ("first", "second")]
    (found,) = Standings.of(scores).differences
    assert found.f == pytest.approx(
        scores[0].tasks["opinionated"].counts.f - scores[1].tasks["opinionated"].counts.f
    )
    return found


def test_equal_systems_seldom_differ_and_a_better_one_does():
    equal = [difference(rivals(seed, 0.7, 0.7)) for seed in range(60)]
    assert sum(each.p < 0.05 for each in equal) <= 6
    assert sum(each.interval[0] < 0 < each.interval[1] for each in equal) >= 54
    better, alike = difference(rivals(0, 0.95, 0.6)), difference(rivals(0, 1, 1))
    assert better.p < 0.01 and better.interval[0] > 0
    assert alike.p == 1 and alike.interval[0] < 0 < alike.interval[1]


def test_several_systems_and_standards_stand_side_by_side(tmp_path, run):
    project_with(tmp_path / "p", rivals(0, 0.95, 0.6), "news").close()
    options = ["--layer", "first", "--layer", "second", "--gold", "gold", "--gold", "lenient"]
    found = json.loads(run("score", tmp_path / "p", *options, "--json").stdout)
    assert [(each["scored"], each["gold"]) for each in found["scores"]] == [
        (system, gold) for gold in ("gold", "lenient") for system in ("first", "second")
    ]
    assert [each["gold"] for each in found["differences"]] == ["gold", "lenient"]
    assert "“first” is better." in run("score", tmp_path / "p", *options).stdout


def test_a_constant_answer_is_what_the_gold_says_most_often():
    doc = annotated(
        "d",
        TEXT,
        TEXT,
        gold=[[quad(SOUP), quad()], [quad(), quad(category="PRICE")]],
        system=[[], []],
    )
    tasks = score([doc], "system", "gold", QUADS, Aligner()).tasks
    assert tasks["feature"].constant_answer.opinions == (Opinion("soup"),)
    assert (tasks["feature"].constant[:3], tasks["category"].constant[:3]) == ((1, 2, 1), (2, 2, 3))


def test_no_task_stands_twice_in_a_scheme_without_features():
    scheme = replace(QUADS, parts=QUADS.parts[1:])
    found = counts([quad(None, HOT)], [quad(None, HOT)], scheme)
    assert list(found) == ["expression", "category", "triplet", "quad"]


def test_one_lucky_document_makes_no_system_better():
    docs = [
        annotated(
            f"d{n}",
            TEXT,
            gold=[[quad(SOUP, HOT)]],
            eager=[[quad(SOUP, HOT, "PRICE"), quad(SOUP, CHEAP), quad(None, CHEAP)]],
            lucky=[[quad() if n else quad(SOUP, HOT)]],
        )
        for n in range(60)
    ]
    scores = [score(docs, name, "gold", QUADS, Aligner()) for name in ("eager", "lucky")]
    assert next(d.p for d in Standings.of(scores).differences if d.task == "quad") > 0.2


def test_unfinished_adjudication_is_warned_of(tmp_path, run):
    doc = annotated("d", "A lens.", "A bag.", a=[[], ["bag"]], b=[[], []], done=[[], None])
    doc.layer_kinds["done"] = "adjudicated"
    project_with(tmp_path, [doc]).close()
    assert "not decided yet: 1" in run("score", tmp_path, "--layer", "a", "--gold", "done").stdout

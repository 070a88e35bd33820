import itertools
import random

import numpy as np
import pytest
from msgspec.structs import replace
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from annotator.analyzers.learning.classifier import Classifier, SavedClassifier
from annotator.analyzers.learning.tagger import (
    Candidate,
    SavedTagger,
    Tagger,
    all_candidates,
    without_overlaps,
)
from annotator.analyzers.learning.tokenised import tokenised
from annotator.analyzers.learning.weights import decoded, design, encoded
from annotator.base.errors import UserError
from annotator.base.progress import silent
from tests.builders import document


def items(text):
    return [["bias", word] for word in text.split()]


@pytest.fixture(scope="module")
def tagger():
    texts = ["the battery life is good", "a screen", "no", "", "the screen is good"] * 3
    spans = [[(1, 3), (2, 3)], [(1, 2)], [], [], [(1, 2)]] * 3
    features, lengths = design(items(" ".join(texts)), 1), [len(items(text)) for text in texts]
    folds = [place // 5 for place in range(len(texts))]
    return Tagger.cross_trained(features, lengths, spans, folds, 0.1, 0.5, silent)[0]


def candidates(tagger, sequences, floor=0.05):
    return all_candidates([tagger], sequences, floor)[0]


def test_the_classifier_agrees_with_scikit_learn():
    chance = random.Random(1)
    rows = [{name: chance.random() for name in chance.sample("abcdef", 3)} for _ in range(90)]
    answers = ["x" if "a" in row else chance.choice("yz") for row in rows]
    matrix = DictVectorizer().fit_transform([{**row, "bias": 1} for row in rows]).toarray()
    oracle = LogisticRegression(C=0.5, fit_intercept=False).fit(matrix, answers)
    found = Classifier.train(rows, answers, penalty=2).probabilities(rows)
    assert found == pytest.approx(oracle.predict_proba(matrix), abs=0.01)


def test_a_classifier_with_one_label_or_no_input_still_answers():
    classifier = Classifier.train([[]], ["yes"])
    assert classifier.probabilities([["unseen"], []]).tolist() == [[1.0], [1.0]]
    assert classifier.probabilities([]).tolist() == []


def test_the_tagger_finds_spans_in_new_sequences(tagger):
    found = candidates(tagger, [items("good battery life"), [], items("screen is a screen")], 0.5)
    assert [sorted(c.span for c in each) for each in found] == [[(1, 3)], [], [(0, 1), (3, 4)]]
    assert candidates(tagger, []) == []


def test_span_probabilities_equal_those_from_listing_every_tagging(tagger):
    sequence = items("the battery screen life")
    inside, opens, closes = tagger.weights.scores(sequence).T
    scores = np.stack(
        [0 * inside, inside + opens, inside, inside + closes, inside + opens + closes]
    )
    total, expected = 0, {}
    for tags in itertools.product(range(5), repeat=len(sequence)):
        if any((a in (1, 2)) != (b in (2, 3)) for a, b in itertools.pairwise((0, *tags, 0))):
            continue
        moves = sum(tagger.transitions.values[pair] for pair in itertools.pairwise(tags))
        weight = np.exp(moves + sum(scores[tag, at] for at, tag in enumerate(tags)))
        total += weight
        starts = [at for at, tag in enumerate(tags) if tag in (1, 4)]
        ends = [at + 1 for at, tag in enumerate(tags) if tag in (3, 4)]
        for span in zip(starts, ends, strict=True):
            expected[span] = expected.get(span, 0) + weight
    found = dict(candidates(tagger, [sequence], floor=1e-30)[0])
    assert found == pytest.approx({span: weight / total for span, weight in expected.items()})


def test_the_likelier_of_two_overlapping_spans_is_kept():
    spans = [Candidate((0, 2), 0.3), Candidate((1, 3), 0.6), Candidate((3, 4), 0.1)]
    assert without_overlaps(spans) == spans[1:]


def test_saved_learners_answer_as_before(tagger):
    again = Tagger.restored(decoded(encoded(tagger.saved()), SavedTagger))
    assert candidates(again, [items("a screen")]) == candidates(tagger, [items("a screen")])
    classifier = Classifier.train([["a"], ["b"]], ["x", "y"])
    copy = Classifier.restored(decoded(encoded(classifier.saved()), SavedClassifier))
    assert copy.probabilities([["b"]]).tolist() == classifier.probabilities([["b"]]).tolist()


def test_damaged_weights_are_refused(tagger):
    saved = tagger.saved()
    for broken in (b"", np.full(25, np.nan).tobytes()):
        with pytest.raises(UserError, match="damaged"):
            Tagger.restored(replace(saved, transitions=broken))
    with pytest.raises(UserError, match="damaged"):
        decoded(encoded(saved)[:-9], SavedTagger)


def test_tokens_map_to_and_from_places_in_the_document():
    review = document("r", "好。", "電池很好", language="zh-Hant")
    sentence = review.sentences[1]
    words = tokenised(review, sentence)
    assert words.forms[0] == "电池"
    assert words.covering((4, 5), sentence) == (0, 1)
    assert words.covering((0, 1), sentence) is None
    assert review.at(words.characters((0, 1), sentence)) == "電池"

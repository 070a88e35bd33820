import pytest

from annotator.jobs.annotating.offering import worth_offering
from annotator.model.document import Judgement, Opinion
from tests.gui.test_whole_opinions import scheme_named


@pytest.mark.parametrize(
    ("scheme", "suggested", "offered"),
    [
        ("reviews", [0.15], []),
        ("quads", [0.15], []),
        ("reviews", [0.2], []),
        ("quads", [0.2], [0.2]),  # It saves more keys there.
        ("reviews", [0.3], [0.3]),
        ("reviews", [0.3, 0.9, 0.5], [0.9, 0.5]),  # Beside a likely one it must be rejected.
        ("reviews", [None, None], [None, None]),
    ],
)
def test_an_opinion_is_offered_if_it_is_expected_to_save_keys(scheme, suggested, offered):
    suggestion = Judgement((0, 1), tuple(Opinion(confidence=each) for each in suggested))
    kept = worth_offering(suggestion, scheme_named(scheme)).opinions
    assert [opinion.confidence for opinion in kept or ()] == offered
    assert kept != ()  # Which would suggest "no opinion", the opposite of what was found.

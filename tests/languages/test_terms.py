import pytest

from annotator.languages.profiles import profile, profiled_languages
from annotator.languages.terms import graded_polarity, terms


@pytest.mark.parametrize("language", profiled_languages())
def test_each_languages_polarities_and_grades_are_understood(language):
    labels = profile(language).labels
    for polarity in ("positive", "negative"):
        for name in labels.get(polarity, "").split():
            assert graded_polarity(name.title()) == (polarity, None)
            for grade, strength in {"weak": 1, "strong": 3}.items():
                for degree in labels.get(grade, "").split():
                    assert graded_polarity(f"{degree} {name}") == (polarity, strength)


def test_a_languages_own_order_of_titles_is_kept_and_english_leads():
    titles = terms("columns", "text")
    assert titles[0] == "text"
    assert titles.index("rezension") < titles.index("artikel")

import pytest

from annotator.formats.base import Findings
from annotator.formats.benchmarks.locating import located
from annotator.formats.offsets import Site
from annotator.model.document import Opinion


@pytest.fixture
def find(tmp_path):
    return lambda text, *pairs: located(
        text, [(*pair, Opinion()) for pair in pairs], Site(Findings(tmp_path), 1)
    )


def shown(text, opinion):
    """With the feature in [] and the expression in <>."""
    signs = {"feature": "[]", "expression": "<>"}
    marks = [(s, pair) for part, pair in signs.items() for s in opinion.spans(part)]
    for (start, end), (left, right) in sorted(marks, reverse=True):
        text = f"{text[:start]}{left}{text[start:end]}{right}{text[end:]}"
    return text


@pytest.mark.parametrize(
    ("feature", "expression", "expected"),
    [
        ("room", "clean", "The bathroom was old but the [room] <clean>"),
        ("price", "great", "Great screen at a <great> [price]"),
        ("screen", "great", "Great [screen] at a <great> price"),
        ("staff", "rude", "Nice staff , but the bar [staff] was very very <rude>"),
        ("staff", "rude", "We met the staff , <rude> and lazy as the [staff] was"),
        ("ROOM", "weren't bad", "The [room]s <were n't bad>"),
        ("mini-bar", "NULL", "An empty [mini - bar]"),
        ("art", "NULL", "A good start"),
        ("Zug", "fiel aus", "Der [Zug] <fiel> heute <aus>"),
        ("部屋", "広い", "この[部屋]は<広い>"),
        ("فندق", "رائع", "ال[فندق] <رائع>"),
        ("خدمة", "ممتازة", "الموقع جيد و[خدمة] <ممتازة> لكن يا للأسف خدمة الغرف بطيئة"),
        ("NULL", "null", "NULL Service, <null> Punkte"),
    ],
)
def test_parts_are_found_where_they_were_meant(find, feature, expression, expected):
    text = expected.translate(dict.fromkeys(map(ord, "[]<>")))
    assert shown(text, find(text, (feature, expression))[0]) == expected


def test_a_repeated_pair_gets_the_next_place_and_a_longer_name_keeps_its_own(find):
    text = "room service , room , room"
    opinions = find(text, ("room", "NULL"), ("room", "NULL"), ("room service", "NULL"))
    assert [opinion.span for opinion in opinions] == [(15, 19), (22, 26), (0, 12)]


def test_what_is_not_there_is_kept_by_name_and_null_is_absent(find):
    named, absent = find("It died.", ("battery", "awful"), ("NULL", "null"))
    assert named == Opinion("battery", expression_text="awful")
    assert absent == Opinion()

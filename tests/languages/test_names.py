import pytest

from annotator.languages.names import (
    in_order,
    is_right_to_left,
    language_name,
    language_tag,
    offered_languages,
    runs_right_to_left,
)


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        ("Deutsch", "de"),
        ("EN_us", "en"),
        ("Español", "es"),
        ("zh-TW", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("Chinese (Traditional)", "zh-Hant"),
        ("中文", "zh"),
        ("英文", "en"),
        ("fr", "fr"),
        ("Französisch", "fr"),
        ("русский", "ru"),
        ("jpn", "ja"),
        ("iw", "he"),
        ("pt_br", "pt-BR"),
        ("sr-latn", "sr-Latn"),
        ("ca-valencia", "ca-valencia"),
        ("tlh", "tlh"),
        ("Lao", "lo"),
        ("unknown", None),
        ("", None),
    ],
)
def test_languages_have_many_names(name, tag):
    assert language_tag(name) == tag


@pytest.mark.parametrize("interface", ["en", "de", "es", "zh-Hans", "zh-Hant"])
def test_every_offered_language_can_be_typed_by_its_tag_and_by_its_name(interface):
    offered = offered_languages(interface)
    assert {"ar", "hi", "ja", "th", "zh-Hant", "und"} <= offered.keys()
    for tag, name in offered.items():
        assert language_tag(tag) == tag
        if name.lower() not in offered:  # "Ga" is also the tag of Irish, which wins.
            assert language_name(language_tag(name), interface) == name


def test_names_are_in_the_interface_language():
    assert language_name("fr") == "French"
    assert language_name("pt-BR", "de") == "Portugiesisch (Brasilien)"
    assert language_name("ja", "zh_CN") == "日语"
    assert language_name("qaa") == "qaa"
    assert list(offered_languages(first=["qaa", "th"]))[:2] == ["qaa", "th"]


def test_direction():
    assert all(map(is_right_to_left, ["ar", "he", "fa-IR", "ur", "az-Arab"]))
    assert not any(map(is_right_to_left, ["en", "hi", "ar-Latn", "und", "qaa", ""]))
    assert runs_right_to_left("iPhone 15 Pro ممتاز", "ar")
    assert runs_right_to_left("الغرفة نظيفة")
    assert not runs_right_to_left("The word سلام means peace", "en")
    assert not runs_right_to_left("Very good", "ar")


def test_words_from_right_to_left_keep_their_places_in_a_line():
    def marked(line):
        return in_order(line).replace("\u200e\u2067", "<").replace("\u2069", ">")

    assert (
        marked("سامي: غرفة 4 نجوم, سرير (سامي): 16") == "<سامي>: <غرفة 4 نجوم>, <سرير> (<سامي>): 16"
    )
    assert marked("On “iPhone هاتف جميل. جدا!” and “good”") == (
        "On “<iPhone هاتف جميل. جدا!>” and “good”"
    )
    assert in_order("Chloé: “très bon”") == "Chloé: “très bon”"

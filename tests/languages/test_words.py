import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotator.agreement.names import Names, base_form
from annotator.jobs.search.matching import find_all, search_key
from annotator.languages.folding import fold, has_han, is_japanese
from annotator.languages.function_words import is_function_word
from annotator.languages.lemmas import lemma, stem
from annotator.languages.profiles import profile, profiled_languages
from annotator.languages.words import characters, tokens, words

MIXED = st.text(alphabet="aIİl'’é\u0301 .好電はがｶﾞーっ𠮷😀ห้องพักๆำकि्षوالمُ\u200c한", max_size=30)
LANGUAGES = st.sampled_from(["", "ar", "en", "fr", "ja", "th", "zh-Hant", "tr", "und", "tlh"])


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "I |don't |like |L'Oréal"),
        ("fr", "L’|entrecôte |qu'|on |sert |aujourd'hui"),
        ("it-CH", "dell'|albergo"),
        ("tr", "İstanbul'da |kaldık"),
        ("ja", "部屋|は|とても|綺麗"),
        ("ja", "𠮷|の|ホテル"),
        ("ja", "接客|態度|最高"),
        ("", "朝食|が|おいしい"),
        ("zh-Hans", "电池|很|耐用"),
        ("th", "ห้อง|พัก|สะอาด|มากๆ"),
        ("hi", "कमरा |बहुत |साफ़ |था"),
        ("ar", "الغُرفة |نظيفة"),
        ("ar", "الغرف |و|الخدمة |و|خدماته |و|لكن |و |وَ|الموقع"),
        ("ar", "وَ|لَا |و|لـا |وَ|فِي |و|بالفندق |و|wifi |و|200"),
        ("ar", "وَاسِعَة |وجبه |وسيله |وقاحه |واي |و|موقعه"),
        ("ar-EG", "وجبة |واسعة |وقته |والدي |و|وجبة"),
        ("fa", "می\u200cخواهم |بروم"),
    ],
)
def test_words(language, marked):
    text = marked.replace("|", "")
    found = [text[start:end] for start, end in words(text, None, language)]
    assert found == [word.strip() for word in marked.split("|")]


@given(MIXED, LANGUAGES)
def test_tokens_cover_the_text_in_order_and_keep_marks_on_their_letters(text, language):
    spans = tokens(text, None, language)
    assert "".join(text[start:end] for start, end in spans) == text.replace(" ", "")
    for start, _ in spans:
        before = text[max(start - 1, 0) : start]
        on_a_letter = before.isalpha() and not has_han(before)
        assert not (on_a_letter and unicodedata.category(text[start]).startswith("M"))


def test_japanese_is_not_chinese():
    assert not is_japanese("电池の品质很好") and not is_japanese("最高", "zh-Hans")
    assert is_japanese("部屋は綺麗") and is_japanese("最高", "ja")
    assert lemma("電池", "ja") == stem("電池", "ja") == "電池"


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("es", "los altavoces", "Altavoz"),
        ("fr", "l’entrecôte", "Entrecotes"),
        ("nl", "de kamers", "kamer"),
        ("ru", "комнаты", "Комната"),
        ("tr", "IŞIK", "ışık"),
        ("tr", "İnternet", "internet"),
        ("ar", "الغُرفة", "غرفة"),
        ("hi", "कमरे", "कमरा"),
        ("tlh", "Qapla", "qapla"),
    ],
)
def test_forms_of_a_name_are_the_same_name(language, one, other):
    assert base_form(one, language) == base_form(other, language)


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [("hi", "दाल", "दिल"), ("th", "ข้าว", "ขาว"), ("ja", "バス", "パス"), ("ja", "机", "機")],
)
def test_different_words_stay_apart(language, one, other):
    assert base_form(one, language) != base_form(other, language)


@pytest.mark.parametrize(
    ("language", "word", "expected"),
    [("fr", "chevaux", "cheval"), ("ru", "Комнаты", "комната"), ("tr", "IŞIKLAR", "ışık")],
)
def test_lemmas(language, word, expected):
    assert lemma(word, language) == expected


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("Größe", "grosse"),
        ("Чай", "чаи"),
        ("Işık", "isık"),
        ("バス", "ハ\u3099ス"),
        ("電池", "电池"),
    ],
)
def test_concepts_are_found_under_the_keys_that_version_1_stored(name, stored):
    assert fold(name) == stored
    assert Names({stored: "it"}).concept(name, "und") == "it"


@pytest.mark.parametrize(
    ("text", "typed", "hits"),
    [
        ("KIRMIZI İncir", "kırmızı incir", ["KIRMIZI İncir"]),
        ("الغُرْفَة أنيقة", "الغرفة انيقة", ["الغُرْفَة أنيقة"]),
        ("ﾊﾞｽとバス", "バス", ["ﾊﾞｽ", "バス"]),
        ("がか", "か", ["か"]),
        ("한국", "하", []),
        ("мой", "мои", []),
        ("ข้าว", "ขาว", []),
        ("कमी काम", "कम", ["कमी"]),
    ],
)
def test_search(text, typed, hits):
    assert [text[start:end] for start, end in find_all(text, search_key(typed))] == hits
    assert (search_key(typed) in search_key(text)) == bool(hits)


@given(MIXED, st.data())
def test_any_whole_characters_of_a_text_are_found_in_it(text, data):
    edges = [0, *(end for _, end in characters(text, (0, len(text))))]
    start, end = sorted(data.draw(st.tuples(st.sampled_from(edges), st.sampled_from(edges))))
    key = search_key(text[start:end])
    assert key in search_key(text)
    hits = find_all(text, key)
    assert bool(hits) == bool(key)
    assert {edge for hit in hits for edge in hit} <= set(edges)


@pytest.mark.parametrize("language", profiled_languages())
def test_data_files_list_words_in_lower_case_and_all_months_or_none(language):
    known = profile(language)
    assert len(known.months) in (0, 12)
    assert all(is_function_word(word, language) for word in known.function_words)
    assert all(word == word.lower() for word in known.articles)


def test_a_language_needs_no_data_file():
    assert not is_function_word("the", "tlh")
    assert not is_function_word("the", "../data/en")


def test_chinese_is_cut_as_jieba_itself_cuts_it(public_data):
    import jieba

    from annotator.languages.folding import to_simplified

    text = (public_data / "bench/zh-restaurants/test.jsonl").read_text(encoding="utf-8")
    runs = "".join(c if "一" <= c <= "鿕" else " " for c in text).split()
    assert len(runs) > 1000
    for run in runs:
        lengths = list(map(len, jieba.cut(to_simplified(run))))
        assert [end - start for start, end in tokens(run, None, "zh-Hant")] == lengths

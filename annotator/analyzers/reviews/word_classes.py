"""Coarse word classes from closed lists, endings and the dictionaries that are installed anyway.

A sentence becomes a string with one letter for each token, so that patterns are easy to state.
"""

import re
from functools import cache, lru_cache

from annotator.analyzers.learning.tokenised import Tokenised
from annotator.analyzers.reviews.language_data import grammar
from annotator.languages.lemmas import dictionary_form, lemma
from annotator.languages.profiles import profile
from annotator.languages.words import chinese_tag

_LETTERS = {
    "determiner": "Q",
    "possessive": "O",
    "of": "F",
    "to": "T",
    "preposition": "P",
    "and": "C",
    "subordinator": "S",
    "copula": "B",
    "have": "H",
    "modal": "M",
    "person": "I",
    "pronoun": "R",
    "adverb": "A",
    "number": "9",
    "adjective": "J",
    "verb": "V",
    "vague": "E",
    "particle": "L",
    "noun": "N",
    "participle": "K",
}
"""Also D article, U noun or verb, Z name or unknown word, G -ing form."""

_MARKS = {
    mark: letter
    for letter, marks in {
        ",": ",，،",
        "C": "、/+",
        ".": ".!?;¡¿。！？；…~～؟؛",
        ":": ":：–—",
        "-": "-",
        "(": "(（[",
        ")": ")）]",
    }.items()
    for mark in marks
}
_JIEBA = dict(zip("nvabzildrmqpcuyetfs", "NVJJJJJAQ99PSLLLEPN", strict=True))
_JIEBA_WHOLE = {"vn": "U", "an": "U", "ng": "N", "nr": "Z", "nrt": "Z", "ns": "Z", "nz": "Z"}
_ENGLISH_ADJECTIVE = re.compile("...(ous|ful|less|able|ible|ive|ical|ish|ial|ual)$")
_SPANISH_PARTICIPLE = re.compile("[aií]d[oa]s?$")
_IN_CONTEXT = {
    "en": (
        (
            re.compile("(?<=[IMT])U|(?<=[IM]A)U|(?<=[RS])U(?=[DOQAJ])|U(?=[DOR])|(?<=[NUZ])U(?=J)"),
            "V",
        ),
        (re.compile("(?<=[DO])[VG](?!N)|(?<=[DO]J)[VG]"), "U"),
    ),
    "es": ((re.compile("(?<=[DO])[VK]|(?<=[DO])J(?![NUZEJ])"), "U"), (re.compile("(?<=I)U"), "V")),
}


def word_classes(words: Tokenised) -> str:
    language = words.language
    pairs = zip(words.words, words.forms, strict=True)
    letters = "".join([_word_class(word, form, language) for word, form in pairs])
    for pattern, letter in _IN_CONTEXT.get(language, ()):
        letters = pattern.sub(letter, letters)
    return letters


@lru_cache(maxsize=100_000)
def _word_class(word: str, form: str, language: str) -> str:
    if listed := _listed(language).get(form) or _MARKS.get(form):
        return listed
    if not form[0].isalpha():
        return "9" if form[0].isdigit() else '"'
    if language == "zh":
        return _chinese(form)
    if language not in ("en", "de", "es"):
        return _by_shape(form, language)
    base = dictionary_form(word if language == "de" else form, language)
    if base is None:
        return "J" if language == "de" and word.islower() else "Z"
    listed = _listed(language).get(base.lower(), "")
    if listed == "E":
        return listed
    if language == "de":
        return _german(form, base)
    return (_english if language == "en" else _spanish)(form, base, listed)


def _by_shape(form: str, language: str) -> str:
    own = grammar(language)
    bare = own.without_clitics(form)
    base = lemma(form, language) if own.shapes else form
    if listed := _listed(language).get(bare) or _listed(language).get(base):
        return listed
    matching = (name for name, shape in own.shapes.items() if re.search(shape, f"{form} {base}"))
    return _LETTERS.get(next(matching, ""), "Z")


def _english(form: str, base: str, listed: str) -> str:
    if form.endswith("ing") and len(form) > 5:
        return "G"
    if form.endswith("ed") and (base != form or not form.endswith("eed")):
        return "K"
    if listed:
        return listed
    stem = base.removesuffix("y")
    counted = _inflects(base, "en", "s", "es") or _inflects(stem, "en", "ies")
    if form.endswith("ly") and not counted:
        return "A"
    graded = _inflects(base, "en", "ly", "est") or _inflects(stem, "en", "ily")
    if (graded and not counted) or (_ENGLISH_ADJECTIVE.search(form) and (graded or not counted)):
        return "J"
    if base[0].isupper():
        return "Z"
    return "U" if _inflects(base, "en", "ed", "d", base[-1] + "ed") else "N"


def _german(form: str, base: str) -> str:
    adjective = _inflects(form.rstrip("mnrs").removesuffix("e"), "de", "em") and base != form
    if base[0].isupper():
        return "U" if adjective or _inflects(form, "de", "em") else "N"
    if base.endswith("n") and not _inflects(base, "de", "em"):
        if _inflects(form, "de", "em"):
            return "K"
        return "J" if adjective else "V"
    return "J" if _inflects(base, "de", "em") else "A"


def _spanish(form: str, base: str, listed: str) -> str:
    if form.endswith("mente"):
        return "A"
    if base.endswith(("ar", "er", "ir", "ír")) and _inflects(base, "es", "ía"):
        return "K" if _SPANISH_PARTICIPLE.search(form) else "V"
    feminine = base[:-1] + "a" if base.endswith("o") else base
    if listed == "J" or base.endswith("ble") or _inflects(feminine, "es", "mente"):
        return "J"
    return "U" if feminine != base and dictionary_form(feminine, "es") == base else "N"


def _chinese(form: str) -> str:
    if (tag := chinese_tag(form)) is None:
        return "N" if (chinese_tag(form[-1]) or "").startswith("n") else "Z"
    return _JIEBA_WHOLE.get(tag) or _JIEBA.get(tag[0], "Z")


def _inflects(base: str, language: str, *endings: str) -> bool:
    return any(dictionary_form(base + ending, language) for ending in endings)


@cache
def _listed(language: str) -> dict[str, str]:
    classes = grammar(language).classes
    listed = {word: _LETTERS[name] for name in reversed(classes) for word in classes[name].split()}
    return dict.fromkeys(profile(language).articles, "D") | listed

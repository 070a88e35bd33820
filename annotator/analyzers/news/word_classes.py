"""A sentence as a string with one letter of `grammar` for each token."""

import re
from collections.abc import Container
from functools import lru_cache

from annotator.analyzers.news import grammar
from annotator.analyzers.news.reading import NewsSentence
from annotator.analyzers.news_text.names import SURNAMES
from annotator.languages.lemmas import dictionary_form, lemma, written_lemma

_PUNCTUATION = {
    mark: letter
    for letter, marks in {
        ",": ",，;；–—",
        ":": ":：",
        '"': '"“”„«»「」『』',
        "(": "(（",
        ")": ")）",
        "n": "·‧•《》",
    }.items()
    for mark in marks
}
_INFLECTED_ADJECTIVE = re.compile("e[mnrs]?$")
_PARTICLE_REACH = 40
_INFINITIVES = {"de": ("en", "ern", "eln"), "es": ("ar", "er", "ir", "ír")}


def word_classes(reading: NewsSentence, reporting: Container[str]) -> str:
    """`reporting` holds the lemmas of the language's reporting words."""
    words = reading.words
    language, forms = words.language, words.forms
    letters = [_word_class(w, f, language) for w, f in zip(words.words, forms, strict=True)]
    if language != "zh":
        _undo_initial_capital(reading, letters)
        _join_compounds(reading, letters)
    for hit in reading.hits:
        before = letters[hit.start - 1] if hit.start else ""
        if hit.kind == "PSV":
            letter = _cue_class(reading, hit.start, hit.end, before, letters[hit.start])
            if letter:
                letters[hit.start : hit.end] = letter * (hit.end - hit.start)
        elif language == "zh" and hit.sign and before in ("n", "R", "A", "X"):
            letters[hit.start] = "V" if letters[hit.start] == "V" else "v"
    if language == "de":
        _german_cues(reading, letters, reporting)
    return "".join(letters)


@lru_cache(maxsize=100_000)
def _word_class(word: str, form: str, language: str) -> str:
    closed = grammar.WORD_CLASSES.get(language, {}).get(form) or _PUNCTUATION.get(form)
    if closed and not (len(word) > 1 and word.isupper()):
        return closed
    if not word[0].isalpha():
        return "9" if word[0].isdigit() else "."
    if language == "zh":
        return "n"
    if word[0].isupper():
        return "N"
    if language == "en":
        return "v" if form.endswith("ed") else "A" if form.endswith("ly") else "n"
    base = lemma(word, language)
    if base.endswith(_INFINITIVES.get(language, ())) and (language == "de" or base != form):
        return "v"
    if language == "de":
        return "j" if _INFLECTED_ADJECTIVE.search(form) else "A"
    return "A" if form.endswith("mente") else "n"


def _undo_initial_capital(reading: NewsSentence, letters: list[str]) -> None:
    """The dictionary tells *Stattdessen* and *Critics* from a noun or a name."""
    words = reading.words
    at = int(letters[:1] == ['"'])
    if letters[at : at + 1] != ["N"] or words.language not in grammar.WORD_CLASSES:
        return
    word, form = words.words[at], words.forms[at]
    if words.language == "de":
        ordinary = written_lemma(word, "de").islower()
    else:
        ordinary = form not in SURNAMES and bool(dictionary_form(form, words.language))
    if ordinary and not word.isupper():
        letters[at] = _word_class(form, form, words.language)


def _join_compounds(reading: NewsSentence, letters: list[str]) -> None:
    """Every piece of *EU-Kommission* or *Dr. Smith* gets the class of the whole."""
    words = reading.words
    for at in range(len(letters) - 2, 0, -1):
        form = words.forms[at]
        if form in ("-", "/") and words.starts[at + 1] - words.ends[at - 1] == 1:
            whole = letters[at + 1] if letters[at + 1] in "Nj" else "n"
            letters[at - 1 : at + 2] = whole * 3
        elif form == "." and words.starts[at + 1] - words.ends[at - 1] == 1:
            letters[at - 1 : at + 2] = "NNN"
        elif form == "." and letters[at - 1] == "N" and len(words.forms[at - 1]) < 5:
            letters[at] = "N"
        elif form == "'" and words.forms[at - 1].endswith("s") and letters[at + 1] in "nN":
            letters[at] = "n"
        elif form == "." and letters[at - 1] == "9":
            letters[at] = "9"


def _cue_class(reading: NewsSentence, start: int, end: int, before: str, own: str) -> str:
    """Nothing for a reporting word that is used as a noun or adjective: "the claim"."""
    language, forms = reading.words.language, reading.words.forms
    phrase = " ".join(forms[start:end])
    if phrase in grammar.SOURCE_PHRASES:
        return "S"
    if language == "zh":
        return "" if before == "O" or own == "S" else "V"
    if own in "PZN":
        return ""
    if language == "es" and phrase.endswith(("ó", "ron")):
        return "V"
    return "" if before and before in ("DG" if language == "de" else "DOP") else "V"


def _german_cues(reading: NewsSentence, letters: list[str], reporting: Container[str]) -> None:
    forms = reading.words.forms
    for at, form in enumerate(forms):
        following = letters[at + 1] if at + 1 < len(letters) else "."
        if form == "so" and at and letters[at - 1] in ',"' and following in "DGNR":
            letters[at] = "S"
        elif form == "laut" and following not in "DGNjv":
            letters[at] = "A"
        elif form == "-" and following == "&":
            letters[at : at + 2] = "NN"
        elif letters[at] == "v" and at and letters[at - 1] in "PSO" and following in "Nj":
            letters[at] = "j"
        elif form in grammar.PARTICLES and following in ",.:&":
            for verb in reversed(range(max(at - _PARTICLE_REACH, 0), at)):
                if letters[verb] in "vVj" and form + lemma(forms[verb], "de") in reporting:
                    letters[verb], letters[at] = "V", "A"
                    break

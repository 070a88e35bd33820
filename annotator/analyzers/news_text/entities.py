"""A light finder of people, organisations and locations, in place of BBN IdentiFinder."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from annotator.analyzers.learning.tokenised import Tokenised
from annotator.analyzers.news_text import names
from annotator.languages.function_words import is_function_word
from annotator.languages.lemmas import dictionary_form
from annotator.languages.profiles import profile
from annotator.languages.words import chinese_tag
from annotator.model.document import Span


class Kind(IntEnum):
    """In the order in which they are taken for the holder."""

    PERSON = 0
    ORGANISATION = 1
    LOCATION = 2


class Entity(NamedTuple):
    kind: Kind
    tokens: Span


_LINKS = names.listed("- of for de del la von van bin al für")
_PLACE_MARKERS = names.listed("in near en aus")
_NO_NAMES = names.listed("""monday tuesday wednesday thursday friday saturday sunday january
    february march april may june july august september october november december yesterday today
    however later gestern heute laut ayer hoy según""")
_GERMAN_ARTICLES = profile("de").articles | profile("de").fused_articles
_TITLE_ENDING = re.compile(f"(?:{'|'.join(t for t in names.TITLES if len(t) > 3)})(?:in|en|n)?$")
_BODY_ENDING = re.compile(f"(?:{'|'.join(w for w in names.ORGANISATION_WORDS if len(w) > 4)})$")
_COMMON_WORD = 300
"""jieba tags many ordinary words as names; few real two-character names are this frequent."""


def entities(words: Tokenised) -> list[Entity]:
    """In text order."""
    if words.language == "zh":
        return list(_chinese(words.forms))
    return [found for run in _capitalised(words) for found in _classified(words, run)]


@lru_cache(maxsize=50_000)
def is_title(form: str, language: str) -> bool:
    """Whether the word names an office or profession. German and Chinese compound them."""
    if language == "zh":
        return form.endswith(names.CHINESE_TITLES)
    return form in names.TITLES or (language == "de" and bool(_TITLE_ENDING.search(form)))


@lru_cache(maxsize=50_000)
def is_body(form: str, language: str) -> bool:
    """Whether the word names a kind of organisation."""
    if language == "zh":
        return form.endswith(names.CHINESE_ORGANISATIONS) and form not in _NO_BODIES
    found = form in names.ORGANISATION_WORDS
    return found or (language == "de" and bool(_BODY_ENDING.search(form)))


_NO_BODIES = names.listed("""全部 内部 外部 局部 东部 南部 西部 北部 中部 一部 这部 头部 结局 格局
    布局 僵局 大局 部署 签署 住院 出院""")


def _capitalised(words: Tokenised) -> Iterator[Span]:
    """Runs of capitalised words, with the particles inside names such as *Bank of England*."""
    upper = [
        word[0].isupper()
        and form not in _NO_NAMES
        and (not is_function_word(form, words.language) or (word.isupper() and len(word) > 1))
        for word, form in zip(words.words, words.forms, strict=True)
    ]
    end = 0
    for start in range(len(words)):
        if start < end or not upper[start]:
            continue
        end = start + 1
        while end < len(words):
            if upper[end]:
                end += 1
            elif upper[end + 1 : end + 2] == [True] and _joins(words, end):
                end += 2
            elif words.forms[end : end + 2] == ("de", "la") and upper[end + 2 : end + 3] == [True]:
                end += 3
            else:
                break
        yield start, end


def _joins(words: Tokenised, at: int) -> bool:
    before, form = words.forms[at - 1 : at + 1]
    if form == ".":
        return len(before) == 1 or (len(before) < 5 and before in names.TITLES)
    if words.language == "de" and form in ("von", "für"):
        return before in names.FIRST_NAMES or is_body(before, "de")
    return form in _LINKS


def _classified(words: Tokenised, run: Span) -> Iterator[Entity]:
    start, end = run
    forms, language = words.forms, words.language
    titles = [at for at in range(start, end) if is_title(forms[at], language)]
    given = [at for at in range(start, end) if forms[at] in names.FIRST_NAMES]
    body = any(is_body(form, language) for form in forms[start:end])
    if given and not is_body(forms[end - 1], language) and (titles or not body):
        yield Entity(Kind.PERSON, (given[0], end))
    elif titles:
        name = titles[-1] + 1 + (forms[titles[-1] + 1 : titles[-1] + 2] == (".",))
        if name < end and forms[name] not in _LINKS:
            yield Entity(Kind.PERSON, (name, end))
    elif " ".join(forms[start:end]).replace(" . ", "") in names.PLACES:
        yield Entity(Kind.LOCATION, run)
    elif body or (end - start == 1 and len(forms[start]) > 1 and words.words[start].isupper()):
        yield Entity(Kind.ORGANISATION, run)
    elif _is_name(words, run):
        placed = start > 0 and forms[start - 1] in _PLACE_MARKERS
        yield Entity(Kind.LOCATION if placed else Kind.PERSON, run)
    else:
        places = (at for at in range(start, end) if forms[at] in names.PLACES)
        yield from (Entity(Kind.LOCATION, (at, at + 1)) for at in places)


def _is_name(words: Tokenised, run: Span) -> bool:
    """A capital proves nothing in German or at the start of a sentence, so ask the dictionary."""
    start, end = run
    language, forms = words.language, words.forms
    if forms[end - 1] in names.SURNAMES:
        return True
    if language == "de":
        # Unknown words are mostly compounds, which are long or have an article.
        written = words.words[start:end]
        noun = "-" in written or not _GERMAN_ARTICLES.isdisjoint(forms[max(start - 2, 0) : start])
        return not noun and any(len(w) < 11 and not dictionary_form(w, "de") for w in written)
    if end - start > 1 or (start > 0 and forms[start - 1].isalnum()):
        return True
    return language in ("en", "es") and not dictionary_form(forms[start], language)


def _chinese(forms: Sequence[str]) -> Iterator[Entity]:
    at = 0
    while at < len(forms):
        found = _chinese_at(forms, at)
        if found:
            yield found
        at = found.tokens[1] if found else at + 1


def _chinese_at(forms: Sequence[str], at: int) -> Entity | None:
    form = forms[at]
    tag = _name_tags().get(form, "")
    suffixed = len(form) > 2 and form.endswith(names.CHINESE_PLACES) and tag != "nr"
    place = tag == "ns" or suffixed or form in names.PLACES
    if place or tag in ("nt", "nz") or _is_unknown(form):
        for end in range(min(at + (4 if place or tag else 2), len(forms)), at + 1, -1):
            inner = forms[at + 1 : end - 1]
            if is_body(forms[end - 1], "zh") and all(_is_modifier(word) for word in inner):
                return Entity(Kind.ORGANISATION, (at, end))
    if tag == "nt" or (len(form) > 2 and is_body(form, "zh")):
        return Entity(Kind.ORGANISATION, (at, at + 1))
    if place:
        return Entity(Kind.LOCATION, (at, at + 1))
    name_end = _chinese_person_end(forms, at, tag)
    return Entity(Kind.PERSON, (at, name_end)) if name_end else None


def _chinese_person_end(forms: Sequence[str], at: int, tag: str) -> int | None:
    form, rest = forms[at], forms[at + 1 : at + 3]
    if len(form) > 1 and (tag or _is_unknown(form)) and names.TRANSLITERATING.issuperset(form):
        return at + 3 if len(rest) == 2 and rest[0] in "·‧•．" else at + 1
    if form[0] not in names.CHINESE_SURNAMES or len(form) > 3:
        return None
    if len(form) > 1:
        return at + 1 if tag == "nr" or _is_unknown(form) else None
    # The segmenter parts a surname from a title, and from a given name that is also a word.
    if rest and rest[0] in names.CHINESE_TITLES:
        return at + 2
    if not rest or len(rest[0]) > 2 or not rest[0].isalpha():
        return None
    given = _name_tags().get(rest[0]) == "nr" or _is_unknown(rest[0])
    return at + 2 if given or form in names.ONLY_SURNAMES else None


def _is_modifier(form: str) -> bool:
    return len(form) > 1 and form.isalpha() and not is_function_word(form, "zh")


def _is_unknown(form: str) -> bool:
    return len(form) > 1 and form.isalpha() and not chinese_tag(form)


@cache
def _name_tags() -> dict[str, str]:
    """The proper nouns of jieba's dictionary: nr people, ns places, nt and nz organisations."""
    import jieba

    with jieba.get_dict_file() as file:
        rows = re.findall(r"^(\S+) (\d+) (n[rstz])", file.read().decode(), re.MULTILINE)
    return {
        word: tag
        for word, count, tag in rows
        if len(word) > 1 and (tag != "nr" or len(word) > 2 or int(count) < _COMMON_WORD)
    }

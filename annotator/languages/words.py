"""Where the words of a text are: by jieba in Chinese, by ICU in other scripts without spaces."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import regex

from annotator.languages.folding import is_japanese, to_simplified, without_optional_marks
from annotator.languages.lemmas import dictionary_form
from annotator.languages.profiles import base_language, profile, profiled_languages
from annotator.model.document import Span

# Kana with the long vowel mark, and the scripts that Unicode says need a dictionary: Thai, Lao...
_UNSPACED = r"\p{Hiragana}\p{Katakana}ーｰ\p{Line_Break=Complex_Context}"
_LETTERS = rf"(?:[^\W\p{{Han}}{_UNSPACED}_]\p{{M}}*)+"
_SPACED = rf"(?P<spaced>{_LETTERS}(?:(?:['’]|(?<=\d)[.,](?=\d)){_LETTERS})*)|(?=\S)\X"
_APOSTROPHE = regex.compile("['’]")
_ANY_UNSPACED = regex.compile(rf"[\p{{Han}}{_UNSPACED}]")
_REPETITION = regex.compile(r"(ๆ\p{M}*)")
_CHARACTER = regex.compile(r"\X")


def tokens(
    text: str, within: Span | None = None, language: str = "", *, as_written: bool = False
) -> list[Span]:
    """Words and punctuation marks, as spans of `text`.

    Hyphens part words. An apostrophe does so only after one of the language's elisions.
    A conjunction that is written onto the next word is a word of its own, unless `as_written`.
    """
    start, end = within or (0, len(text))
    known = profile(language)
    elisions, conjunction = known.elisions, "" if as_written else known.conjunction_prefix
    spans: list[Span] = []
    for match in _token(is_japanese(text[start:end], language)).finditer(text, start, end):
        kind = match.lastgroup
        if kind == "han":
            spans += _placed(_chinese_words(match[0]), match.start())
        elif kind == "unspaced":
            spans += _placed(_dictionary_words(match[0]), match.start())
        elif elisions and kind == "spaced":
            spans += _placed(_elided(match[0], elisions), match.start())
        elif conjunction and match[0].startswith(conjunction):
            spans += _placed(_conjoined(match[0], base_language(language)), match.start())
        else:
            spans.append(match.span())
    return spans


def words(text: str, within: Span | None = None, language: str = "") -> list[Span]:
    return [span for span in tokens(text, within, language) if text[span[0]].isalnum()]


def characters(text: str, within: Span) -> list[Span]:
    """What a reader sees as one character: a letter with its marks, or a whole emoji."""
    return [match.span() for match in _CHARACTER.finditer(text, *within)]


@cache
def _token(japanese: bool) -> "regex.Pattern[str]":
    if japanese:
        return regex.compile(rf"(?P<unspaced>(?:[\p{{Han}}{_UNSPACED}ﾞﾟ]\p{{M}}*)+)|{_SPACED}")
    return regex.compile(
        rf"(?P<han>\p{{Han}}+)|(?P<unspaced>(?:[{_UNSPACED}][\p{{M}}ﾞﾟ]*)+)|{_SPACED}"
    )


def _placed(pieces: Iterable[str], position: int) -> list[Span]:
    return [(position, position := position + len(piece)) for piece in pieces]


def _elided(word: str, elisions: frozenset[str]) -> Iterator[str]:
    start = 0
    for mark in _APOSTROPHE.finditer(word):
        if word[start : mark.start()].lower() in elisions:
            yield word[start : (start := mark.end())]
    yield word[start:]


@lru_cache(maxsize=50_000)
def _conjoined(word: str, language: str) -> tuple[str, ...]:
    """Many words begin with the conjunction's letter: وخدمة is "and service", but وجبة a meal."""
    cut = characters(word, (0, len(word)))[0][1]
    parted = _begins_with_conjunction(without_optional_marks(word), language)
    return (word[:cut], word[cut:]) if parted else (word,)


def _begins_with_conjunction(word: str, language: str) -> bool:
    known, rest = profile(language), word[1:]
    if rest in known.function_words or (rest and (rest[0].isascii() or rest[0].isdigit())):
        return True
    if (meant := known.typed_endings.get(word[-1])) and dictionary_form(
        word[:-1] + meant, language
    ):
        return False
    # The dictionary lacks most forms that end in a pronoun.
    for end in range(len(word), max(len(word) - 3, 2), -1):
        if dictionary_form(word[:end], language):
            return False
        if dictionary_form(word[1:end], language):
            return True
    # A preposition of one letter may stand before the article.
    return any(article in rest[: len(article) + 1] for article in known.article_prefixes)


def follows_conjunction(text: str, place: int) -> bool:
    """Whether a word begins here that has a conjunction written onto it, in any language."""
    language = _conjunctions().get(text[place - 1]) if not text[place - 1].isascii() else None
    if not language or regex.match(r"\w", text[max(place - 2, 0) : place - 1]):
        return False
    word = _token(False).match(text, place - 1)
    return word is not None and len(_conjoined(word[0], language)) > 1


@cache
def _conjunctions() -> dict[str, str]:
    return {profile(language).conjunction_prefix: language for language in profiled_languages()}


def _chinese_words(run: str) -> list[str]:
    # jieba's port to Rust cuts alike, twenty times as fast. Its dictionary is in Simplified script.
    import rjieba

    pieces: list[str] = rjieba.cut(to_simplified(run))
    return pieces


def _dictionary_words(run: str) -> list[str]:
    from icu4py.breakers import WordBreaker

    # ICU goes by the script. Its pieces are used because its offsets count UTF-16 units.
    pieces: list[str] = []
    # Thai's sign for a repeated word would throw it off: สะ|อา|ดมากๆ for สะอาด|มากๆ.
    for part in _REPETITION.split(run):
        for piece in WordBreaker(part, "und"):
            if pieces and piece in ("っ", "ー", "ๆ"):  # These are never words of their own.
                pieces[-1] += piece
            else:
                pieces.append(piece)
    return pieces


def is_unspaced(text: str) -> bool:
    """Whether the text has a letter of a script that puts no spaces between words."""
    return not text.isascii() and _ANY_UNSPACED.search(text) is not None


@lru_cache(maxsize=50_000)
def chinese_tag(word: str) -> str | None:
    """The part of speech in jieba's dictionary, of a word in Simplified script that it lists."""
    import rjieba

    return rjieba.tag(word, hmm=False)[-1][1] if rjieba.has_word(word) else None

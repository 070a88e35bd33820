"""Comparing text regardless of case, accents and Chinese script."""

import re
import unicodedata
from functools import cache
from typing import Any

from annotator.languages.profiles import UNDETERMINED, profile
from annotator.languages.profiles import base_language as base_language

_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f]+")
_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Accents, Hebrew points, Arabic vowel signs and the stroke that stretches Arabic words.
_OPTIONAL = re.compile("[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u05c7\u0640\u064b-\u0652\u0670]")


def is_chinese(language: str) -> bool:
    return base_language(language) == "zh"


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None


def is_japanese(text: str, language: str = "") -> bool:
    """Where the language is not known, by its kana. Chinese borrows one now and then, mostly の."""
    if language not in ("", UNDETERMINED):
        return base_language(language) == "ja"
    kana = _KANA.findall(text)
    return bool(set(kana) - {"の"}) and 8 * len(kana) >= sum(map(len, _HAN.findall(text)))


def lower(text: str, language: str) -> str:
    """Lower case as the language has it: Turkish I is ı, and İ is i."""
    for capital, small in profile(language).spelling.items():
        text = text.replace(capital, small)
    return text.lower()


def fold(text: str) -> str:
    """Lower case, without accents, in Simplified script. The length may change.

    Projects store concepts under this key, so it must never change. See also `comparable`.
    """
    if text.isascii():
        return text.lower()
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    return to_simplified(plain)


def comparable(text: str, language: str = "") -> str:
    """Like `fold`, but marks that make another letter stay on it, and optional ones go."""
    if text.isascii():
        return text.lower()
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    return plain if is_japanese(text, language) else to_simplified(plain)


def without_optional_marks(text: str) -> str:
    return _OPTIONAL.sub("", text)


class _Plain(dict[int, str]):
    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFD", chr(code).casefold())
        self[code] = plain = unicodedata.normalize("NFC", _OPTIONAL.sub("", parts))
        return plain


# Turkish pairs I with ı; writers omit the hamza on alef; Persian is typed on Arabic keyboards too.
_PLAIN = _Plain(zip(map(ord, "ıЙйЇїЎўأإآٱیک"), "iййїїўўاااايك", strict=True))


def to_simplified(text: str) -> str:
    """Convert by phrase. Every character keeps its place, so spans hold for both forms."""
    return _converted(text, "t2s")


def to_traditional(text: str) -> str:
    """In the characters that Taiwan writes: 認為 and 裡面, not 認爲 and 裏面."""
    return _converted(text, "s2tw")


def _converted(text: str, direction: str) -> str:
    def convert(run: re.Match[str]) -> str:
        converted: str = _converter(direction).convert(run[0])
        return converted if len(converted) == len(run[0]) else run[0]

    return _HAN.sub(convert, text)


@cache
def _converter(direction: str) -> Any:
    import opencc

    return opencc.OpenCC(direction)

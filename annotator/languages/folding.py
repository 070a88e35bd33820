"""Comparing text regardless of case, accents and Chinese script."""

import re
import unicodedata
from functools import cache
from typing import Any

_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f]+")
_ACCENTS = re.compile("[\u0300-\u036f]")


def base_language(language: str) -> str:
    """`zh` for `zh-Hant`."""
    return language.partition("-")[0].lower()


def is_chinese(language: str) -> bool:
    return base_language(language) == "zh"


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None


def fold(text: str) -> str:
    """Lower case, without accents, in Simplified script. The length may change."""
    if text.isascii():
        return text.lower()
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    return to_simplified(plain)


def to_simplified(text: str) -> str:
    """Convert by phrase. Every character keeps its place, so spans hold for both forms."""
    return _converted(text, "t2s")


def to_traditional(text: str) -> str:
    return _converted(text, "s2t")


def _converted(text: str, direction: str) -> str:
    def convert(run: re.Match[str]) -> str:
        converted: str = _converter(direction).convert(run[0])
        return converted if len(converted) == len(run[0]) else run[0]

    return _HAN.sub(convert, text)


@cache
def _converter(direction: str) -> Any:
    import opencc

    return opencc.OpenCC(direction)

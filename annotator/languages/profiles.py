"""What is particular to a language: `data/<tag>.toml`. A language needs no such file."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

UNDETERMINED = "und"
_FOLDER = Path(__file__).with_name("data")


class Words(frozenset[str]):
    """In a file, lower-case words with spaces between them."""


class Abbreviations(Struct, frozen=True, forbid_unknown_fields=True):
    """Words whose full stop need not end a sentence."""

    leading: Words = Words()
    """Something always follows these, as after "Dr." or "z.B."."""
    trailing: Words = Words()
    """These end a sentence if a new one is seen to begin, as "etc." may."""
    numbering: Words = Words()
    """Ordinary words too, and abbreviations only before a number, as in "No. 5"."""


class Profile(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/languages.md explains each key."""

    names: Words = Words()
    drops_region: bool = False
    articles: Words = Words()
    fused_articles: Words = Words()
    article_prefixes: Words = Words()
    conjunction_prefix: str = ""
    typed_endings: dict[str, str] = {}
    function_words: Words = Words()
    negators: Words = Words()
    closing_negators: Words = Words()
    elisions: Words = Words()
    spelling: dict[str, str] = {}
    plural_endings: dict[str, str] = {}
    months: tuple[Words, ...] = ()
    final_words: Words = Words()
    hanging: Words = Words()
    capitalises_nouns: bool = False
    ordinal_before: str = ""
    ordinal_after: str = ""
    abbreviations: Abbreviations = Abbreviations()
    labels: dict[str, str] = {}
    columns: dict[str, str] = {}
    word_lists: dict[str, str] = {}


def base_language(language: str) -> str:
    """`zh` for `zh-Hant`."""
    return language.partition("-")[0].lower()


@cache
def profiled_languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


@cache
def profile(language: str) -> Profile:
    if language not in profiled_languages():
        base = base_language(language)
        return Profile() if base == language else profile(base)
    listed = tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))
    return msgspec.convert(listed, Profile, dec_hook=lambda _, words: Words(words.split()))

"""The names of languages, from Unicode's CLDR, and the tags that names stand for."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from annotator.languages.folding import fold
from annotator.languages.profiles import UNDETERMINED, base_language, profile, profiled_languages

if TYPE_CHECKING:
    from babel import Locale

SCRIPTS = ("zh-Hans", "zh-Hant")
_SCRIPT_NAMES = {
    "zh-Hans": "cn sg simplified vereinfacht simplificado 简体 简体中文",
    "zh-Hant": "tw hk mo traditional traditionell tradicional 繁体 繁体中文 正体中文",
}
_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*")
_PART = re.compile(r"[^\s,;()\[\]/_-]+")
_NAMED_IN = ("en", "de", "es", "zh-Hans", "zh-Hant")
_RIGHT_TO_LEFT = frozenset({"Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"})
_SIGN = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
RIGHT_TO_LEFT_SIGN = re.compile(_SIGN)
_QUOTED_OR_RIGHT_TO_LEFT = re.compile(rf"(?<=“)[^“”\n]+(?=”)|{_SIGN}(?:[ \d\u200c]*{_SIGN})*")


@cache
def language_name(tag: str, interface: str = "en") -> str:
    """ "French", or "Portugiesisch (Brasilien)" for `pt-BR` in `de`; failing that, the tag."""
    names = _locale(interface)
    base, *rest = tag.split("-")
    if base not in names.languages:
        return tag
    if tag in SCRIPTS:
        return str(names.languages[tag.replace("-", "_")])
    details = [names.scripts.get(part) or names.territories.get(part, part) for part in rest]
    name: str = names.languages[base] + (f" ({', '.join(details)})" if details else "")
    return name[:1].upper() + name[1:]


def offered_languages(interface: str = "en", first: Iterable[str] = ()) -> dict[str, str]:
    """Tags with their names, for a list to choose from: `first`, then some 300 by name."""
    from babel.localedata import locale_identifiers

    written = {name for name in locale_identifiers() if name in _locale("en").languages}
    tags = {tag for tag in written if "_" not in tag} - {"zh"} | {*SCRIPTS, "tl", UNDETERMINED}
    by_name = sorted(tags, key=lambda tag: fold(language_name(tag, interface)))
    return {tag: language_name(tag, interface) for tag in (*first, *by_name)}


@lru_cache(maxsize=1000)
def language_tag(name: str) -> str | None:
    """`fr` for "French", "français" or "FRA"; `zh` where the script is not told; else None."""
    name = name.strip()
    parts = _PART.findall(fold(name))
    short_name = len(name) == 3 and name.istitle() and name.lower() in _tags()  # "Lao", "Ewe"
    if _TAG.fullmatch(name) and not short_name:
        base = _base_of(parts[0])
        if base != "zh":
            return base if profile(base).drops_region else "-".join([base, *_subtags(parts[1:])])
    elif not (base := _tags().get(" ".join(parts), "")):
        base = next((_tags()[part] for part in parts if part in _tags()), "")
    if base_language(base) not in ("", "zh"):
        return base
    written = [script for script in SCRIPTS if script[3:].lower() in parts]
    implied = [script for script in SCRIPTS if set(_SCRIPT_NAMES[script].split()) & set(parts)]
    return next(iter(written + implied), base or None)


def is_right_to_left(language: str) -> bool:
    """Whether the language is written so, in the script that its tag names or in its usual one."""
    from babel.core import get_global

    usual = get_global("likely_subtags").get(base_language(language), "")
    scripts = [part for part in re.split("[-_]", f"{language}-{usual}") if len(part) == 4]
    return bool(scripts) and scripts[0] in _RIGHT_TO_LEFT


def runs_right_to_left(text: str, language: str = UNDETERMINED) -> bool:
    """How to lay out a text. Its first letter misleads: Arabic may begin with "iPhone"."""
    classes = Counter(map(unicodedata.bidirectional, "" if text.isascii() else text[:1000]))
    right = classes["R"] + classes["AL"]
    return right > 0 and (right > classes["L"] or is_right_to_left(language))


def in_order(line: str) -> str:
    """For showing a line of the interface that holds names or quotations from right to left.

    Each is set apart, or it would swap places with the next one and with the numbers after it.
    Qt also needs the left-to-right mark, or a line that begins with one would turn round.
    """

    def apart(found: re.Match[str]) -> str:
        return f"\u200e\u2067{found[0]}\u2069" if runs_right_to_left(found[0]) else found[0]

    return _QUOTED_OR_RIGHT_TO_LEFT.sub(apart, line) if RIGHT_TO_LEFT_SIGN.search(line) else line


def _base_of(code: str) -> str:
    """BCP 47 wants the two-letter code where there is one: `ja` for `jpn`."""
    if code in profiled_languages():
        return code
    from babel.core import get_global

    current = get_global("language_aliases").get(code, "")
    nicknamed = (tag for tag in profiled_languages() if code in profile(tag).names)
    return current if len(current) == 2 else next(nicknamed, code)


def _subtags(parts: list[str]) -> list[str]:
    """Scripts and regions have capitals, up to the letter that begins an extension."""
    end = next((at for at, part in enumerate(parts) if len(part) == 1), len(parts))
    cased = [
        part.upper() if len(part) == 2 else part.title() if len(part) == 4 else part
        for part in parts[:end]
    ]
    return cased + parts[end:]


@cache
def _tags() -> dict[str, str]:
    """Folded names: all in the window's languages, and its own for each language with a file."""
    named = [pair for tag in reversed(_NAMED_IN) for pair in _locale(tag).languages.items()]
    for tag in profiled_languages():
        named += [(tag, name) for name in (language_name(tag, tag), *profile(tag).names)]
    # Chinese has two endings for names of languages.
    named += [(tag, f"{name[:-1]}文") for tag, name in named if name.endswith("语")]
    return {" ".join(_PART.findall(fold(name))): _plain(tag) for tag, name in named}


def _plain(tag: str) -> str:
    base = tag.partition("_")[0]
    return base if profile(base).drops_region else tag.replace("_", "-")


@cache
def _locale(interface: str) -> "Locale":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(interface.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return Locale("en")

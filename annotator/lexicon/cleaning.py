"""Making an acquired list fit to be merged (Wu and Oard 2007, section 2.2.1)."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable

import regex
from msgspec.structs import replace

from annotator.languages.detection import settle_languages
from annotator.languages.folding import base_language, has_han, is_japanese
from annotator.languages.profiles import UNDETERMINED
from annotator.lexicon.entries import Entry, word_key
from annotator.lexicon.lexicons import LEXICON_LANGUAGES, Lexicons
from annotator.model.document import storable

_ELLIPSIS = re.compile(r"[.．。·]{2,}|[…⋯]+")
_LETTER = regex.compile(r"[\p{L}\p{M}]")
_PUNCTUATION = " .,;:!?¡¿\"'“”„‘’«»()•"
_CHINESE_EDGES = regex.compile(r"[（(].*|^[\W_]+|[\W_]+$")
_LATIN = regex.compile(r"\p{Latin}")
_SURE = 3
_SAMPLE = 500
_ENOUGH = 30
"""With fewer words than this, one language in Latin letters is not told from another."""


def cleaned_word(word: str) -> str:
    """Without what precedes an ellipsis, and without punctuation at its ends. Emoticons stay."""
    word = " ".join(unicodedata.normalize("NFC", storable(word)).split())
    word = next(filter(_LETTER.search, reversed(_ELLIPSIS.split(word))), word)
    if has_han(word):
        return str(_CHINESE_EDGES.sub("", word.lstrip("（( ")).strip())
    bare = word.strip(_PUNCTUATION)
    return bare if len(_LETTER.findall(bare)) > 1 else word.strip()


def cleaned(entries: Iterable[Entry]) -> list[Entry]:
    """One entry for each word and kind, in either script: the first."""
    kept: dict[tuple[str, str, str], Entry] = {}
    for entry in entries:
        entry = replace(entry, word=cleaned_word(entry.word), feature=storable(entry.feature))
        if entry.key:
            kept.setdefault((entry.language, entry.key, entry.kind), entry)
    return list(kept.values())


def likely_language(words: Iterable[str], expected: Collection[str]) -> str:
    """By script, by the words shared with a built-in lexicon, or as the one expected; or empty."""
    keys = set(map(word_key, words))
    latin = sum(bool(_LATIN.search(key)) for key in keys)
    if 2 * latin < sum(bool(_LETTER.search(key)) for key in keys):
        sample = _sample(keys)
        if has_han(sample) and not is_japanese(sample):
            return "ja" if "ja" in expected and "zh" not in expected else "zh"
        return _detected(sample)
    known = {name: Lexicons.builtin()[name].by_key.keys() & keys for name in LEXICON_LANGUAGES}
    anywhere = Counter(key for found in known.values() for key in found)
    votes = Counter({name: sum(anywhere[key] == 1 for key in known[name]) for name in known})
    (best, most), (_, second) = votes.most_common(2)
    if len(keys) >= _ENOUGH and 10 * most < len(keys):
        # French shares words with English, so a few that are known prove nothing.
        return _detected(_sample(keys))
    candidates = [language for language in expected if language != "zh"]
    if len(candidates) == 1 and (most < _SURE or candidates[0] not in LEXICON_LANGUAGES):
        return candidates[0] if 2 * most <= len(keys) or most < _SURE else best
    return best if most > 4 * second else ""


def _sample(keys: Collection[str]) -> str:
    return " ".join(sorted(keys)[:: len(keys) // _SAMPLE + 1])


def _detected(sample: str) -> str:
    (language,) = settle_languages([sample], [""])
    return "" if language == UNDETERMINED else base_language(language)

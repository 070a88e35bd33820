"""What a word list's labels, titles and numbers mean. The names are in the languages' files."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, lru_cache

from annotator.languages.folding import base_language, fold
from annotator.languages.names import language_tag
from annotator.languages.terms import graded_polarity, term_key, terms
from annotator.lexicon.entries import KINDS, POLARITY_KINDS

_MEANINGS = {kind.lower(): kind for kind in KINDS} | POLARITY_KINDS
_MEANINGS |= {"both": "NEU", "reporting": "PSV"}
_OWN_LABELS = {"+": "POS", "-": "NEG", "−": "NEG", "feature": "FEATURE"}
_TITLED = ("word", "kind", "strength", "score", "language", "feature")
_NUMBER = re.compile(
    r"[-+−–]?(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})(?:[eE][-+]?[0-9]{1,2})?"
)
_YES_NO = {"": 0, "no": 0, "false": 0, "n": 0, "-": 0, "yes": 1, "true": 1, "y": 1, "x": 1}
_INITIALS = {"p": "POS", "n": "NEG", "e": "NEU"}
# The affective lexicon ontology of Dalian University of Technology. Its 3 is "both".
_CODED = {frozenset({"情感分类", "极性"}): {"0": "NEU", "1": "POS", "2": "NEG", "3": "NEU"}}


@cache
def _kinds() -> dict[str, str]:
    return {name: kind for key, kind in _MEANINGS.items() for name in terms("labels", key)}


@lru_cache(maxsize=5000)
def kind_named(name: str) -> str:
    """Empty if it is no name of a kind. "positive/negative" is an opinion with no one polarity."""
    if polarity := graded_polarity(name)[0]:
        return POLARITY_KINDS[polarity]
    if {graded_polarity(part)[0] for part in name.split("/")} == {"positive", "negative"}:
        return "NEU"
    return _kinds().get(key := fold(name.strip())) or _OWN_LABELS.get(key, "")


def is_label(text: str) -> bool:
    """Whether it names a kind, or was meant to."""
    return bool(kind_named(text) or get_close_matches(fold(text), _kinds(), 1, 0.85))


def kind_in(title: str) -> str:
    """The one kind that a file name or a heading mentions, if there is just one."""
    folded = fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", title))
    # *neu* is German for new, and "both" may be said of anything.
    words = set(re.findall("[a-z]+", folded.replace("score", " ")))
    words -= {"neu", *terms("labels", "both")}
    kinds = {k for name, k in _kinds().items() if name in (words if name.isascii() else folded)}
    return kinds.pop() if len(kinds) == 1 else ""


def column_named(name: str) -> str:
    if (key := term_key(name)) in ("source", "project"):  # Of the project's own export.
        return key
    return next((role for role in _TITLED if key in terms("word_lists", role)), "")


def mentions_words(title: str) -> bool:
    parts = re.findall(r"\w+", re.sub("(?<=[a-z])(?=[A-Z])|_", " ", title))
    return "word" in map(column_named, parts)


def codes_for(header: Sequence[str], labels: Sequence[str]) -> dict[str, str]:
    """The kinds behind codes, if the header explains them or they are a published lexicon's."""
    legend = re.findall(r"(-?\d)\s?=\s?(\w+)", " ".join(header))
    if explained := {code: kind_named(name) for code, name in legend if kind_named(name)}:
        return explained
    used = Counter(map(str.lower, labels))
    # Among parts of speech, p and n are never nearly all.
    if used["p"] and used["n"] and sum(used[code] for code in _INITIALS) > 0.9 * len(labels):
        return _INITIALS
    return next((codes for needed, codes in _CODED.items() if needed <= {*map(fold, header)}), {})


def weakens(heading: str) -> bool:
    """Whether the degree words under this heading weaken."""
    return any(stem in fold(heading) for stem in terms("word_lists", "weakening"))


def flag_value(text: str) -> float | None:
    """A number, or 1 for a yes. The General Inquirer repeats the column's title for that."""
    if (value := number(text)) is not None:
        return value
    return _YES_NO.get(text.casefold(), 1 if kind_named(text) else None)


def language_named(name: str) -> str:
    """A tag without its script or region; empty if the name is not understood."""
    return base_language(language_tag(name.strip()) or "")


def number(text: str) -> float | None:
    if not _NUMBER.fullmatch(text := fold(text)):
        return None
    return float(re.sub("^[−–]", "-", text).replace(",", "."))

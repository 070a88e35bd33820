"""The smaller and the bigger lexicon (section 2.2.1)."""

from collections.abc import Sequence

from annotator.analyzers.base import Material
from annotator.analyzers.learning.tokenised import Tokenised
from annotator.languages.lemmas import lemma
from annotator.lexicon.entries import MARKED_KINDS, POLAR_KINDS, Entry, usual_strength
from annotator.lexicon.extraction import marked_words
from annotator.lexicon.lexicons import Lexicons
from annotator.lexicon.matching import Hit

# Figure 1, in Simplified script. The paper prints 发行 and 只是 wrongly converted.
_REMOVED = {
    "POS": {"提供", "创始", "鼎立"},
    "NEU": {"报道", "报导", "发行", "提供"},
}
_ADDED = [Entry("zh", word, "NEG", usual_strength("NEG")) for word in ("只是", "而已")]
_REPORT = {"报道", "报导", "据报道", "据报导", "report", "berichten", "informar", "reportar"}


def combined(material: Material, min_annotators: int) -> Lexicons:
    """The acquired lexicons, joined with the marked words. PSV and negators are the union."""
    extracted = [
        found.entry
        for found in marked_words(material.examples)
        if found.annotators >= (min_annotators if found.kind in POLAR_KINDS else 1)
    ]
    kept = [entry for entry in extracted if entry.key not in _REMOVED.get(entry.kind, ())]
    return material.lexicons.with_entries([*kept, *_ADDED])


def lookup(lexicons: Lexicons, words: Tokenised, kinds: Sequence[str] = MARKED_KINDS) -> list[Hit]:
    """Spans count from the start of the sentence."""
    tokens = list(zip(words.starts, words.ends, strict=True))
    return lexicons[words.language].find(words.text, tokens, kinds)


def is_report(hit: Hit, language: str) -> bool:
    """The reporting word that is in almost every news story, and so shows no opinion."""
    return hit.kind == "PSV" and lemma(hit.word, language) in _REPORT

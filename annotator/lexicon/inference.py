"""Opinion words inferred from the polarity of sentences in which nobody marked any."""

import math
from collections import Counter
from collections.abc import Collection, Iterator

from annotator.languages.folding import base_language
from annotator.languages.function_words import is_function_word
from annotator.languages.lemmas import lemma
from annotator.languages.words import tokens
from annotator.lexicon.entries import INFERRED, word_key
from annotator.lexicon.extraction import Evidence, Example, Use
from annotator.lexicon.lexicons import Lexicons
from annotator.model import Document, Judgement, Span
from annotator.progress import Progress, silent, tracked

_KINDS = {"positive": "POS", "negative": "NEG"}
_LEAST_SENTENCES = 2
_LEAST_ODDS_RATIO = 3
_LEAST_Z = 1.28
"""One-sided, 90%."""
_NEGATION_REACH = 3
_Place = tuple[str, Span]


def inferred_words(
    examples: Collection[Example], lexicons: Lexicons, progress: Progress = silent
) -> list[Evidence]:
    """Words that are much commoner in sentences of one polarity than in all other sentences."""
    marked = {(d.id, judgement.sentence) for _, d, judgement in examples if judgement.words}
    features = {
        (base_language(document.language), word_key(opinion.feature))
        for _, document, judgement in examples
        for opinion in judgement.opinions or ()
    }
    # A sentence counts once for each label that it got, however many people gave that label.
    sentences: dict[tuple[str, str], set[_Place]] = {}
    places: dict[tuple[str, str], dict[str, set[_Place]]] = {}
    found: dict[tuple[str, str, str], Evidence] = {}
    for layer, document, judgement in tracked(examples, progress):
        place, language = (document.id, judgement.sentence), base_language(document.language)
        if place in marked or (kind := _kind(judgement)) is None:
            continue
        sentences.setdefault((language, kind), set()).add(place)
        for key, word in dict(_candidates(document, judgement, lexicons)).items():
            places.setdefault((language, key), {}).setdefault(kind, set()).add(place)
            if kind and (language, key) not in features:
                if (language, kind, key) not in found:
                    found[language, kind, key] = Evidence(language, kind, INFERRED)
                found[language, kind, key].uses.append(Use(layer, document, place[1], word))
    totals = Counter({key: len(held) for key, held in sentences.items()})
    inferred = []
    for language, kind, key in sorted(found):
        counts = Counter({its: len(held) for its, held in places[language, key].items()})
        other = "NEG" if kind == "POS" else "POS"
        against = [(counts[its], totals[language, its]) for its in (other, "")]
        ours = counts[kind], totals[language, kind]
        if ours[0] >= _LEAST_SENTENCES and _stands_out(ours, against):
            inferred.append(found[language, kind, key])
    return inferred


def _kind(judgement: Judgement) -> str | None:
    """Empty for a sentence with no leaning, and None for one that is mixed or not judged."""
    polarities = {judgement.polarity, *(opinion.polarity for opinion in judgement.opinions or ())}
    kinds = {_KINDS[polarity] for polarity in polarities if polarity in _KINDS}
    if len(kinds) > 1 or not judgement.judged:
        return None
    return kinds.pop() if kinds else ""


def _candidates(
    document: Document, judgement: Judgement, lexicons: Lexicons
) -> Iterator[tuple[str, str]]:
    """Each content word's key and spelling, but for negated words and words of other kinds."""
    text, language = document.text, document.language
    spans = tokens(text, judgement.sentence)
    skipped: set[int] = set()
    for hit in lexicons[language].find(text, spans, ("NEGATION", "INTENSIFIER", "CONTRAST")):
        skipped.update(range(hit.start, hit.end + _NEGATION_REACH * (hit.kind == "NEGATION")))
    named = [opinion.span for opinion in judgement.opinions or () if opinion.span]
    for place, (start, end) in enumerate(spans):
        word = text[start:end]
        if place in skipped or not word.isalpha() or any(a <= start < b for a, b in named):
            continue
        if not is_function_word(word, language):
            yield word_key(lemma(word, language)), word


def _stands_out(ours: tuple[int, int], against: list[tuple[int, int]]) -> bool:
    """Each pair is the sentences with the word, and all sentences. The opposite kind is first."""
    count, total = ours
    rest, rest_total = map(sum, zip(*against, strict=True))
    opposite, opposite_total = against[0]
    cells = [n + 0.5 for n in (count, total - count, rest, rest_total - rest)]
    log_odds = math.log(cells[0] * cells[3] / (cells[1] * cells[2]))
    return (
        log_odds >= math.log(_LEAST_ODDS_RATIO)
        and log_odds >= _LEAST_Z * math.sqrt(sum(1 / each for each in cells))
        and count * opposite_total >= _LEAST_ODDS_RATIO * opposite * total
    )

"""Writing SemEval's XML."""

from collections.abc import Iterable
from pathlib import Path

from lxml import etree
from msgspec.structs import replace

from annotator.formats.base import Corpus
from annotator.formats.benchmarks.sentence_export import (
    any_polarity,
    each_sentence,
    judged_sentences,
    one_span,
    require_opinions,
)
from annotator.formats.losses import Lost
from annotator.model.document import NULL, Document, Judgement, Opinion, Span, storable
from annotator.model.scheme import Scheme
from annotator.store.xml.parsing import Element

CONFLICT = "conflict"
OUT_OF_SCOPE = "out of scope"
SENTENCE_IDS = "sentence ids"
"""The metadata that keeps a review's sentence ids where they are not numbered from 0 on."""


def write_2014(corpus: Corpus, target: Path) -> list[str]:
    require_opinions(corpus, "SemEval XML")
    root, lost = etree.Element("sentences"), Lost()
    scheme = corpus.scheme
    for id, document, judgement in each_sentence(corpus, lost):
        sentence = _sentence(root, document, judgement, id)
        terms, categories = [], []
        for opinion in _placed(document, judgement, scheme, lost):
            if opinion.span:
                terms.append(Opinion(opinion.feature, opinion.span, opinion.polarity))
            if opinion.category:
                categories.append(Opinion(polarity=opinion.polarity, category=opinion.category))
            lost["opinions with neither a span nor a category"] += not (
                opinion.span or opinion.category
            )
            lost["links between a term and its category"] += all((opinion.span, opinion.category))
        if terms:
            _opinions(sentence, "aspectTerms", "aspectTerm", _with_conflicts(terms, scheme))
        if categories:
            once = _with_conflicts(dict.fromkeys(categories), scheme)
            _opinions(sentence, "aspectCategories", "aspectCategory", once)
    labelled = any(document.layers for document in corpus.documents)
    if labelled and len(root) and not root.xpath("//aspectTerms | //aspectCategories"):
        etree.SubElement(root[0], "aspectTerms")  # Or it would read as a file without answers.
    _save(root, target)
    return lost.remarks()


def write_2016(corpus: Corpus, target: Path) -> list[str]:
    require_opinions(corpus, "SemEval XML")
    root, lost = etree.Element("Reviews"), Lost()
    for document, judgements in judged_sentences(corpus, lost):
        review = etree.SubElement(root, "Review", rid=document.id)
        sentences = etree.SubElement(review, "sentences")
        given = _given_ids(document)
        for number, judgement in judgements.items():
            id = given.get(judgement.sentence, f"{document.id}:{number}")
            sentence = _sentence(sentences, document, judgement, id)
            if judgement.label(OUT_OF_SCOPE):
                sentence.set("OutOfScope", "TRUE")
            opinions = _placed(document, judgement, corpus.scheme, lost)
            lost["flags"] += sum(flag != CONFLICT for each in opinions for flag in each.flags)
            if document.layers:
                merged = _with_conflicts(opinions, corpus.scheme, flagged=True)
                _opinions(sentence, "Opinions", "Opinion", merged)
        lost["metadata values"] += len(document.meta) - _overall(review, document) - bool(given)
    _save(root, target)
    return lost.remarks()


def _given_ids(document: Document) -> dict[Span, str]:
    """The imported ids, unless sentences have been split or joined since."""
    ids = document.meta.get(SENTENCE_IDS)
    seen = tuple(each.sentence for each in document.as_seen_by(next(iter(document.layers), "")))
    if not isinstance(ids, list) or len(ids) != len(seen) or seen != document.sentences:
        return {}
    return {sentence: storable(str(id)) for sentence, id in zip(seen, ids, strict=True)}


def _overall(review: Element, document: Document) -> bool:
    """Put back the opinions on the whole review that an import kept."""
    kept = document.meta.get("opinions")
    if not isinstance(kept, list) or not all(isinstance(each, dict) for each in kept):
        return False
    parent = etree.SubElement(review, "Opinions")
    for each in kept:
        values = {k: storable(str(each[k])) for k in ("category", "polarity") if k in each}
        etree.SubElement(parent, "Opinion", values)
    return True


def _sentence(parent: Element, document: Document, judgement: Judgement, id: str) -> Element:
    sentence = etree.SubElement(parent, "sentence", id=id)
    etree.SubElement(sentence, "text").text = document.at(judgement.sentence)
    return sentence


def _placed(document: Document, judgement: Judgement, scheme: Scheme, lost: Lost) -> list[Opinion]:
    """With the marked words as the feature, and spans counted from the start of the sentence."""
    placed, offset = [], judgement.sentence[0]
    for opinion in judgement.opinions or ():
        span = one_span(document, judgement, opinion, "feature", lost)
        placed.append(
            replace(
                opinion,
                feature=document.at(span) if span else "",
                span=span and (span[0] - offset, span[1] - offset),
                polarity=any_polarity(scheme, opinion),
            )
        )
    return placed


def has_conflict(scheme: Scheme) -> bool:
    polarity = scheme.field("polarity", "opinion")
    return polarity is not None and CONFLICT in polarity.values


def _with_conflicts(
    opinions: Iterable[Opinion], scheme: Scheme, flagged: bool = False
) -> list[Opinion]:
    """Where the scheme has no "conflict", that is two opposite opinions on one thing."""
    if has_conflict(scheme):
        return list(opinions)
    merged: list[Opinion] = []
    for opinion in opinions:
        opposite = {"positive": "negative", "negative": "positive"}.get(opinion.polarity or "")
        twin = replace(opinion, polarity=opposite)
        if opposite and twin in merged and (not flagged or CONFLICT in opinion.flags):
            merged[merged.index(twin)] = replace(opinion, polarity=CONFLICT)
        else:
            merged.append(opinion)
    return merged


def _opinions(sentence: Element, group: str, tag: str, opinions: list[Opinion]) -> None:
    parent = etree.SubElement(sentence, group)
    for opinion in opinions:
        values = {"category": opinion.category, "polarity": opinion.polarity}
        if tag != "aspectCategory":
            start, end = opinion.span or (0, 0)
            name = {"target" if tag == "Opinion" else "term": opinion.feature or NULL}
            values = {**name, **values, "from": str(start), "to": str(end)}
        etree.SubElement(parent, tag, {name: value for name, value in values.items() if value})


def _save(root: Element, target: Path) -> None:
    etree.indent(root, "    ")
    target.write_bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")

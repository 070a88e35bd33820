"""The `<judgement>` element."""

import json
from collections.abc import Iterable
from typing import Any

from lxml.etree import SubElement
from msgspec.structs import replace

from annotator.model.document import (
    WHOLE_DOCUMENT,
    Extra,
    Holder,
    Judgement,
    Labelled,
    Opinion,
    Span,
    Word,
)
from annotator.store.xml.parsing import Element
from annotator.store.xml.records import Version

_PLACES = {"pieces": "pieces", "expression": "expression", "holder-pieces": "holder_pieces"}
_USUAL = {"sentence", "version", "after", "time"}
_NAMES = {"expression-text": "expression_text", "holder": "holder"}


def _span_text(span: Span) -> str:
    return f"{span[0]}-{span[1]}"


def _read_span(text: str) -> Span:
    start, _, end = text.partition("-")
    return int(start), int(end)


def spans_text(spans: Iterable[Span]) -> str:
    return " ".join(map(_span_text, spans))


def read_spans(text: str) -> tuple[Span, ...]:
    return tuple(map(_read_span, text.split()))


def write_version(parent: Element, version: Version) -> None:
    judgement = version.judgement
    whole = judgement.sentence == WHOLE_DOCUMENT
    attributes = {"sentence": "all" if whole else _span_text(judgement.sentence)}
    if judgement.opinionated is not None:
        attributes["opinionated"] = str(judgement.opinionated).lower()
    if judgement.polarity is not None:
        attributes["polarity"] = judgement.polarity
    if judgement.relevant is not None:
        attributes["relevant"] = str(judgement.relevant).lower()
    if judgement.unsure:
        attributes["unsure"] = "true"
    if judgement.assisted:
        attributes["assisted"] = "true"
    if judgement.origin is not None:
        attributes["origin"] = judgement.origin
    if judgement.basis:
        attributes["basis"] = judgement.basis
    if version.id:
        attributes["version"] = version.id
    if version.after:
        attributes["after"] = " ".join(version.after)
    if version.time:
        attributes["time"] = str(version.time)
    if version.despite:
        attributes["despite"] = " ".join(version.despite)
    if version.take:
        attributes["take"] = str(version.take)
    if version.practice:
        attributes["practice"] = "true"
    element = _labelled(parent, "judgement", attributes, judgement)
    if judgement.opinions == ():
        SubElement(element, "no-opinions")
    for opinion in judgement.opinions or ():
        _write_opinion(element, opinion)
    if judgement.holders == ():
        SubElement(element, "no-holders")
    for holder in judgement.holders or ():
        child = SubElement(element, "holder", name=holder.name)
        if holder.span:
            child.set("span", _span_text(holder.span))
    for word in judgement.words:
        SubElement(element, "word", span=_span_text(word.span), kind=word.kind)
    if judgement.note:
        SubElement(element, "note").text = judgement.note


def _write_opinion(parent: Element, opinion: Opinion) -> None:
    attributes = {"feature": opinion.feature}
    if opinion.span:
        attributes["span"] = _span_text(opinion.span)
    for attribute, name in _PLACES.items():
        if spans := getattr(opinion, name):
            attributes[attribute] = spans_text(spans)
    for attribute, name in _NAMES.items():
        if words := getattr(opinion, name):
            attributes[attribute] = words
    if opinion.polarity is not None:
        attributes["polarity"] = opinion.polarity
    if opinion.strength is not None:
        attributes["strength"] = str(opinion.strength)
    if opinion.flags:
        attributes["flags"] = " ".join(opinion.flags)
    if opinion.category is not None:
        attributes["category"] = opinion.category
    if opinion.origin is not None:
        attributes["origin"] = opinion.origin
    _labelled(parent, "opinion", attributes, opinion)


def _labelled(parent: Element, tag: str, attributes: dict[str, str], item: Labelled) -> Element:
    if item.confidence is not None:
        attributes["confidence"] = repr(float(item.confidence))
    if item.causes:
        attributes["causes"] = spans_text(item.causes)
    element = SubElement(parent, tag, attributes)
    if item.extra:
        write_labels(element, item.extra)
    return element


def write_labels(parent: Element, labels: Extra) -> None:
    for field, value in labels:
        if isinstance(value, bool):
            SubElement(parent, "label", field=field, checked=str(value).lower())
        elif isinstance(value, str):
            SubElement(parent, "label", field=field, value=value)
        elif isinstance(value, tuple):
            label = SubElement(parent, "label", field=field)
            for choice in value:
                SubElement(label, "choice", id=choice)
        else:
            SubElement(parent, "label", field=field, number=json.dumps(value))


def read_labels(parent: Element) -> Extra:
    return tuple((label.get("field", ""), _value(label)) for label in parent.iterchildren("label"))


def _value(label: Element) -> str | bool | float | tuple[str, ...]:
    if (number := label.get("number")) is not None:
        return int(number) if number.lstrip("-").isdecimal() else float(number)
    if len(label):
        return tuple(choice.get("id", "") for choice in label)
    return label.get("value", label.get("checked") == "true")


def read_version(element: Element) -> Version:
    """A first opening runs this for every sentence of every layer."""
    opinions: tuple[Opinion, ...] | None = None
    holders: tuple[Holder, ...] | None = None
    words: tuple[Word, ...] = ()
    note, labelled = "", False
    for child in element[:]:
        match child.tag:
            case "opinion":
                opinions = (*(opinions or ()), _read_opinion(child))
            case "no-opinions":
                opinions = ()
            case "holder":
                span = _read_span(text) if (text := child.get("span")) else None
                holders = (*(holders or ()), Holder(child.get("name", ""), span))
            case "no-holders":
                holders = ()
            case "word":
                words += (Word(_read_span(child.get("span", "")), child.get("kind", "")),)
            case "note":
                note = child.text or ""
            case "label":
                labelled = True
    given = dict(element.items())
    place = WHOLE_DOCUMENT if given["sentence"] == "all" else _read_span(given["sentence"])
    after = tuple(given["after"].split()) if "after" in given else ()
    time = int(given["time"]) if "time" in given else 0
    if _USUAL.issuperset(given) and not (labelled or note):
        judgement = Judgement(place, opinions, None, None, None, holders, words)
        return Version(judgement, given.get("version", ""), after, time)
    judgement = Judgement(
        place,
        opinions,
        given["opinionated"] == "true" if "opinionated" in given else None,
        given.get("polarity"),
        given["relevant"] == "true" if "relevant" in given else None,
        holders,
        words,
        note,
        given.get("unsure") == "true",
        given.get("assisted") == "true",
        given.get("basis", ""),
        given.get("origin"),
        **_read_labelled(element, given),
    )
    despite = tuple(given["despite"].split()) if "despite" in given else ()
    take, practice = int(given.get("take", 0)), given.get("practice") == "true"
    return Version(judgement, given.get("version", ""), after, time, despite, take, practice)


def _read_opinion(element: Element) -> Opinion:
    given = dict(element.items())
    opinion = Opinion(
        given["feature"],
        _read_span(given["span"]) if "span" in given else None,
        given.get("polarity"),
        int(given["strength"]) if "strength" in given else None,
        tuple(given["flags"].split()) if "flags" in given else (),
        given.get("category"),
        given.get("origin"),
        read_spans(given["pieces"]) if "pieces" in given else (),
        read_spans(given["expression"]) if "expression" in given else (),
        given.get("expression-text", ""),
        given.get("holder", ""),
        read_spans(given["holder-pieces"]) if "holder-pieces" in given else (),
    )
    if len(element) or "confidence" in given or "causes" in given:
        return replace(opinion, **_read_labelled(element, given))
    return opinion


def _read_labelled(element: Element, given: dict[str, str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if "confidence" in given:
        found["confidence"] = float(given["confidence"])
    if "causes" in given:
        found["causes"] = read_spans(given["causes"])
    if len(element) and element[0].tag == "label":
        found["extra"] = read_labels(element)
    return found

"""Prodigy's JSON Lines: spans, relations, choices and yes-or-no answers."""

import re
from typing import Any

import msgspec

from annotator.formats.assembling import expecting
from annotator.formats.base import Findings, Format, Match, Source
from annotator.formats.json_records import JSON_EXTENSIONS, first_record, json_records
from annotator.formats.label_mapping import Attribute
from annotator.formats.offsets import Site, locate
from annotator.formats.tools.marked_texts import MarkedAnswer, MarkedTexts
from annotator.formats.tools.marks import Link, Mark, text_mark
from annotator.model.document import storable

_TITLE = "Prodigy JSON Lines"
_SPANS = re.compile(r'"spans"\s*:\s*\[\s*\{')
_UNNAMED_SESSION = re.compile(r"\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d")
_BOOKKEEPING = ("tokens", "config", "html")


class _Span(msgspec.Struct):
    start: int
    end: int
    label: str | None = None
    text: str | None = None


class _Relation(msgspec.Struct):
    head_span: _Span
    child_span: _Span
    label: str = ""


class _Task(msgspec.Struct):
    text: str
    id: int | str = ""
    answer: str = "accept"
    spans: list[_Span] | None = None
    relations: list[_Relation] = []
    label: str | None = None
    accept: list[str | int] = []
    options: list[dict[str, Any]] = []
    user_input: str = ""
    flagged: bool = False
    meta: dict[str, Any] = {}


def recognise(source: Source) -> Match:
    first = first_record(source)
    own = "_input_hash" in first or ("spans" in first and _SPANS.search(source.text))
    answered = first.get("answer") in ("accept", "reject", "ignore")
    return Match.SPECIFIC if "text" in first and (own or answered) else Match.NO


def read(source: Source) -> Findings:
    marked, asked = MarkedTexts(source), False
    # A text has a line for each annotator, and for each question that was put about it.
    texts: dict[tuple[str, str], tuple[Site, dict[str, Any], dict[str, MarkedAnswer]]] = {}
    for line, record in json_records(source):
        site = Site(marked.findings, line)
        with expecting(_TITLE, site):
            given = {key: value for key, value in record.items() if value is not None}
            task = msgspec.convert(given, _Task, strict=False)
        known = (*_Task.__struct_fields__, *_BOOKKEEPING)
        meta = task.meta | {k: v for k, v in given.items() if k not in known and k[:1] != "_"}
        first, shared, answers = texts.setdefault((str(task.id), task.text), (site, meta, {}))
        if first is not site:
            marked.findings.joined.append(line)
            marked.findings.keep_differing(shared, meta, line)
        yes_or_no = task.label is not None and task.answer == "reject"
        if task.answer == "accept" or yes_or_no:
            # A task of classification may carry an empty list too.
            asked |= task.spans is not None and not (task.label or task.options)
            _add_marks(
                answers.setdefault(_layer(source, record), MarkedAnswer([])).marks, task, site
            )
        else:
            site.note(f"the answer is “{task.answer[:20]}”, so it counts as not judged")
    for (id, text), (site, meta, answers) in texts.items():
        marked.add(site, id, text, meta, answers)
    return marked.finish(spans_asked=asked)


def _layer(source: Source, record: dict[str, Any]) -> str:
    person = str(record.get("_annotator_id") or record.get("_session_id") or "")
    return source.layer if not person or _UNNAMED_SESSION.fullmatch(person) else person


def _add_marks(marks: list[Mark], task: _Task, site: Site) -> None:
    text = storable(task.text)
    known = {(mark.label, *mark.spans): mark for mark in marks if mark.label}

    def mark_of(span: _Span, label: str) -> Mark:
        place = locate(text, (span.start, span.end), span.text, site)
        mark = Mark(site, span.label or label, [place] if place else [], span.text or "")
        if known.setdefault((mark.label, *mark.spans), mark) is mark:
            marks.append(mark)
        return known[mark.label, *mark.spans]

    for span in task.spans or ():
        mark_of(span, "feature")
    for relation in task.relations:
        link = Link(relation.label, mark_of(relation.child_span, "expression"))
        mark_of(relation.head_span, "feature").links.append(link)
    names = {
        each.get("id"): each.get("text") for each in task.options if type(each.get("id")) is int
    }
    classes: list[Attribute] = [("label", str(names.get(each) or each)) for each in task.accept]
    if task.label:
        classes.append((task.label, task.answer == "accept"))
    notes = [*filter(None, (task.user_input, "flagged" * task.flagged))]
    if classes or notes:
        marks.append(text_mark(site, classes, notes))


FORMATS = [Format("prodigy", _TITLE, JSON_EXTENSIONS, recognise, read)]

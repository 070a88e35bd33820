"""Reading the XML of SemEval 2014, 2015 and 2016 (aspect-based sentiment) and of GermEval 2017."""

import re
from collections.abc import Iterator

from annotator.base.progress import tracked
from annotator.formats.accounting import name_unread_markup
from annotator.formats.assembling import assembled, one_sentence, unlabelled
from annotator.formats.base import Findings, Format, Match, Source
from annotator.formats.benchmarks.locating import pieces_within
from annotator.formats.benchmarks.semeval_writing import (
    CONFLICT,
    OUT_OF_SCOPE,
    SENTENCE_IDS,
    has_conflict,
    write_2014,
    write_2016,
)
from annotator.formats.label_mapping import Labels
from annotator.formats.losses import Aspect
from annotator.formats.offsets import Site, locate
from annotator.model.document import (
    NULL,
    WHOLE_DOCUMENT,
    Document,
    Judgement,
    Opinion,
    hull,
    trimmed,
)
from annotator.store.xml.parsing import Element

_OPINIONS = ("Opinion", "aspectTerm", "aspectCategory")
_SENTENCE = ("sentence", "Sentence")
"""The Arabic trial data has the capital."""
_READ = {
    *("sentences", "Reviews", "Review", "Documents", "Document", *_SENTENCE, *_OPINIONS),
    *("Opinions", "aspectTerms", "aspectCategories", "text", "relevance", "sentiment"),
    *("id", "rid", "OutOfScope"),
}
_OFFSET = re.compile(r"\s*\d{1,9}\s*")


class _Reader:
    def __init__(self, source: Source, unit: str, answers: str) -> None:
        self.source, self.findings, self.labels = source, Findings(source.path), Labels(source)
        self.units = tracked(list(source.xml.iter(unit)), source.progress)
        self.keeps_conflict = has_conflict(source.scheme) or self.labels.polarity(CONFLICT)
        # A test file without its answers says nothing about its sentences.
        self.labelled = bool(source.xml.xpath(answers))
        source.records = [each.sourceline or 0 for each in source.xml.iter(*_OPINIONS)]
        name_unread_markup(source, self.findings, _READ, _OPINIONS)

    def site(self, element: Element) -> Site:
        return Site(self.findings, element.sourceline)

    def text(self, element: Element) -> str:
        if (text := element.find("text")) is None:
            raise self.site(element).fault(f"the <{element.tag!s}> has no <text>")
        found = "".join(map(str, text.itertext()))
        if not found.strip() and next(element.iter(*_OPINIONS), None) is not None:
            self.site(element).note("left out the opinions of an empty text")
        return found

    def opinions(self, parent: Element, text: str, offset: int = 0) -> Iterator[Opinion]:
        for element in parent.iter(*_OPINIONS):
            site = self.site(element)
            self.findings.joined.append(site.line or 0)
            given = {str(name).lower(): str(value) for name, value in element.attrib.items()}
            target = given.pop("target", "") or given.pop("term", "")
            start, end = given.pop("from", ""), given.pop("to", "")
            stated = (int(start), int(end)) if all(map(_OFFSET.fullmatch, (start, end))) else None
            opinion = Opinion()
            if target.strip() and (target != NULL or (stated and text[slice(*stated)] == target)):
                span = locate(text, stated, target, site)
                pieces = pieces_within(text, span, target) if span else []
                moved = [(start + offset, end + offset) for start, end in pieces]
                opinion = opinion.with_part("feature", moved, target.strip())
            polarities = [given.pop("polarity", "")]
            for name, value in given.items():
                opinion = self.labels.described(opinion, name, value, site)
            if polarities[0].lower() == CONFLICT and not self.keeps_conflict:
                polarities = ["positive", "negative"]
                if element.tag == "Opinion":  # There, such a pair may also be two opinions.
                    opinion = self.labels.described(opinion, CONFLICT, True, site)
                site.note("“conflict” became a positive and a negative opinion")
            yield from (self.labels.described(opinion, "polarity", p, site) for p in polarities)


def read_2014(source: Source) -> Findings:
    reader = _Reader(source, "sentence", "//aspectTerms | //aspectCategories | //Opinions")
    for element in reader.units:
        text = reader.text(element)
        opinions = list(reader.opinions(element, text)) if reader.labelled else None
        document = one_sentence(element.get("id", ""), text, source.layer, opinions)
        reader.findings.add(document, element.sourceline)
    return reader.findings


def read_2016(source: Source) -> Findings:
    reader = _Reader(source, "Review", "//sentence/Opinions | //Sentence/Opinions")
    if source.xml.find("Review/Opinions/Opinion") is not None:
        reader.findings.note("opinions on whole reviews are kept in the metadata, as “opinions”")
    for review in reader.units:
        text, judgements, ids = "", [], []
        for element in review.iter(*_SENTENCE):
            piece, start = reader.text(element), len(text)
            text += f"{piece} "
            if sentence := trimmed(text, (start, len(text))):
                judgement = Judgement(sentence, tuple(reader.opinions(element, piece, start)))
                if element.get("OutOfScope", "").lower() == "true":
                    site = reader.site(element)
                    judgement = reader.labels.with_field(judgement, OUT_OF_SCOPE, True, site)
                judgements.append(judgement)
                ids.append(element.get("id", ""))
        meta: dict[str, object] = {}
        if overall := [dict(each.items()) for each in review.iterfind("Opinions/Opinion")]:
            meta["opinions"] = overall
            reader.findings.joined += [
                x.sourceline or 0 for x in review.iterfind("Opinions/Opinion")
            ]
        if all(ids) and ids != [f"{review.get('rid')}:{n}" for n in range(len(ids))]:
            meta[SENTENCE_IDS] = ids
        document = Document(
            review.get("rid", ""),
            "",
            text.rstrip(),
            tuple(judgement.sentence for judgement in judgements),
            meta,
            {source.layer: tuple(judgements)} if reader.labelled and judgements else {},
        )
        reader.findings.add(document, review.sourceline)
    return reader.findings


def read_germeval(source: Source) -> Findings:
    reader = _Reader(source, "Document", "//Opinion | //sentiment")
    for element in reader.units:
        meta = {k: v.strip() for k in ("relevance", "sentiment") if (v := element.findtext(k))}
        site = reader.site(element)
        document = unlabelled(source, site, element.get("id", ""), reader.text(element), meta)
        if reader.labelled and document.sentences:
            parts = [Judgement(sentence, ()) for sentence in document.sentences] + [
                Judgement(opinion.span or hull(document.sentences), (opinion,))
                for opinion in reader.opinions(element, document.text)
            ]
            overall = Judgement(WHOLE_DOCUMENT)
            for name, value in meta.items():
                overall = reader.labels.with_field(overall, name, value, site)
            document = document.with_layers({source.layer: (overall, *assembled(parts))})
        reader.findings.add(document, element.sourceline)
    return reader.findings


def _root(source: Source, tag: str, inner: str) -> Match:
    found = source.xml.tag == tag and source.xml.xpath(f"{inner} | self::*[not(*)]")
    return Match.SPECIFIC if found else Match.NO


_HOLDS: frozenset[Aspect] = frozenset(
    {"ids", "unjudged", "spans", "implicit", "polarities", "categories"}
)
FORMATS = [
    Format(
        "semeval-2014",
        "SemEval 2014 XML",
        (".xml",),
        lambda source: _root(source, "sentences", "sentence"),
        read_2014,
        write_2014,
        _HOLDS,
        one_layer=True,
        writes=lambda _, opinion: opinion.span or opinion.category,
        aliases=("semeval2014", "semeval14"),
    ),
    Format(
        "semeval-2016",
        "SemEval 2015/2016 XML",
        (".xml",),
        lambda source: _root(source, "Reviews", "Review//sentence | Review//Sentence"),
        read_2016,
        write_2016,
        _HOLDS | {"flags", "metadata", ("sentence", OUT_OF_SCOPE)},
        one_layer=True,
        aliases=("semeval2016", "semeval16", "semeval-2015", "semeval2015", "semeval"),
    ),
    Format(
        "germeval",
        "GermEval 2017 XML",
        (".xml",),
        lambda source: _root(source, "Documents", "Document/text"),
        read_germeval,
    ),
]

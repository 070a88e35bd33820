"""DimABSA (SemEval-2026 Task 3): JSON Lines of triplets or quads with `valence#arousal`."""

import json
import re
from functools import partial
from pathlib import Path

import msgspec

from annotator.formats.assembling import expecting, one_sentence
from annotator.formats.base import Corpus, Findings, Format, Match, Source
from annotator.formats.benchmarks.locating import is_null, located
from annotator.formats.benchmarks.sentence_export import (
    each_sentence,
    leaning,
    part_name,
    require_opinions,
    with_expressions,
    write_lines,
)
from annotator.formats.json_records import JSON_EXTENSIONS, first_record, json_records
from annotator.formats.label_mapping import Labels
from annotator.formats.losses import Aspect, Lost
from annotator.formats.offsets import Site
from annotator.lexicon.entries import POLARITY_KINDS
from annotator.model.document import NULL, Opinion, storable
from annotator.model.scheme import Scheme

_TITLE = "DimABSA"
_TASKS = ("Quadruplet", "Triplet", "Aspect_VA")
_SCALES = ("valence", "arousal")
_LOWEST, _HIGHEST = 1, 9
_VA = re.compile(r"\s*(\d(?:\.\d*)?)\s*#\s*(\d(?:\.\d*)?)\s*")


class _Tuple(msgspec.Struct):
    VA: str | None = None
    Polarity: str | None = None
    Aspect: str | None = None
    Category: str | None = None
    Opinion: str | None = None


class _Sentence(msgspec.Struct):
    Text: str
    ID: str | int = ""


def recognise(source: Source) -> Match:
    return Match.SPECIFIC if first_record(source).keys() & _TASKS else Match.NO


def read(source: Source) -> Findings:
    findings, labels = Findings(source.path), Labels(source)
    for line, record in json_records(source):
        site = Site(findings, line)
        answers = [record[task] for task in _TASKS if record.get(task) is not None]
        with expecting(_TITLE, site):
            sentence = msgspec.convert(record, _Sentence)
            tuples = msgspec.convert(next(filter(None, answers), []), list[_Tuple])
        text = storable(sentence.Text)
        named = [(t.Aspect or NULL, t.Opinion or NULL, _rated(t, labels, site)) for t in tuples]
        opinions = located(text, named, site) if answers else None
        document = one_sentence(str(sentence.ID), text, source.layer, opinions)
        document.meta.update({k: v for k, v in record.items() if k not in ("ID", "Text", *_TASKS)})
        findings.add(document, line)
        if any(each.VA for each in tuples):
            findings.fitting_scheme = "dimensional"
    return findings


def _rated(given: _Tuple, labels: Labels, site: Site) -> Opinion:
    opinion = labels.with_field(Opinion(), "polarity", given.Polarity or "", site)
    if given.VA is not None:
        numbers = list(map(float, found.groups())) if (found := _VA.fullmatch(given.VA)) else []
        if not numbers or not all(_LOWEST <= number <= _HIGHEST for number in numbers):
            raise site.fault(f"“{given.VA[:40]}” is not two numbers from 1 to 9, such as 6.75#5.50")
        for scale, number in zip(_SCALES, numbers, strict=True):
            opinion = labels.with_field(opinion, scale, number, site)
    if given.Category and not is_null(given.Category):
        opinion = labels.with_field(opinion, "category", given.Category, site)
    return opinion


def write(corpus: Corpus, target: Path, triplets: bool = False) -> list[str]:
    """Triplets too where no opinion has a category."""
    require_opinions(corpus, _TITLE)
    quads = not triplets and any(
        opinion.category for each in corpus.all_judgements() for opinion in each.opinions or ()
    )
    lost, records = Lost(), []
    for id, document, judgement in each_sentence(corpus, lost, _is_rated):
        tuples = []
        for opinion in with_expressions(judgement, corpus.scheme, lost):
            if not (rating := _rating(opinion, corpus.scheme, lost)):
                continue
            if quads and not opinion.category:
                lost[f"categories not given or not agreed (written as {NULL})"] += 1
            tuples.append(
                {"Aspect": part_name(document, opinion, "feature", lost)}
                | ({"Category": opinion.category or NULL} if quads else {})
                | {"Opinion": part_name(document, opinion, "expression", lost)}
                | rating
            )
        answer = {} if judgement.opinions is None else {_TASKS[not quads]: tuples}
        records.append({"ID": id, "Text": document.at(judgement.sentence), **answer})
    write_lines(target, (json.dumps(record, ensure_ascii=False) for record in records))
    return lost.remarks()


def _is_rated(scheme: Scheme, opinion: Opinion) -> bool:
    return bool(_rating(opinion, scheme, Lost()))


def _rating(opinion: Opinion, scheme: Scheme, lost: Lost) -> dict[str, str]:
    """Without both scales, this is the task's version with polarities. No number is made up."""
    fields = (scheme.field(id, "opinion") for id in _SCALES)
    scales = [field for field in fields if field and field.type == "scale"]
    rated = len(scales) == len(_SCALES)
    rating = {}
    if opinion.polarity or not rated:
        for _, polarity in leaning([opinion], scheme, lost):
            rating["Polarity"] = POLARITY_KINDS[polarity]
    if not rated:
        lost["valence and arousal, which the scheme lacks (Polarity stands for VA)"] += bool(rating)
        return rating
    numbers = []
    for scale in scales:
        if not isinstance(value := opinion.label(scale.id), int | float):
            lost["opinions without both a valence and an arousal"] += 1
            return {}
        if (scale.minimum, scale.maximum) != (_LOWEST, _HIGHEST):
            lost[f"{scale.id} as given: it is rescaled to run from 1 to 9"] += 1
            share = (value - scale.minimum) / (scale.maximum - scale.minimum)
            value = _LOWEST + share * (_HIGHEST - _LOWEST)
        numbers.append(f"{value:.2f}")
    return rating | {"VA": "#".join(numbers)}


_HOLDS: frozenset[Aspect] = frozenset(
    {
        "ids",
        "unjudged",
        "implicit",
        "expressions",
        "words",
        "polarities",
        ("opinion", "valence"),
        ("opinion", "arousal"),
    }
)
FORMATS = [
    Format(
        "dimabsa",
        _TITLE,
        JSON_EXTENSIONS,
        recognise,
        read,
        write,
        _HOLDS | {"categories"},
        one_layer=True,
        rating=_is_rated,
    ),
    Format(
        "dimabsa-triplets",
        "DimABSA triplets",
        JSON_EXTENSIONS,
        read=read,
        write=partial(write, triplets=True),
        holds=_HOLDS,
        one_layer=True,
        rating=_is_rated,
    ),
]

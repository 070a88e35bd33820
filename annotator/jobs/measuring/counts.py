"""The numbers behind the statistics."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from operator import attrgetter

from msgspec import Struct

from annotator.agreement.names import Names
from annotator.agreement.units import all_units
from annotator.jobs.search.facts import Facts
from annotator.jobs.search.labels import mentions
from annotator.languages.folding import comparable
from annotator.model.document import POLARITIES, WHOLE_DOCUMENT, Document, Judgement, PartId
from annotator.model.scheme import Scheme

_MOST_STEPS = 48


class WeighedAnswer(Struct, frozen=True, gc=False):
    """Weighed so that a sentence, or a whole document, counts once however many judged it."""

    judgement: Judgement
    weight: float
    facts: Facts
    text: str


class Vote(Struct, frozen=True, gc=False):
    name: str
    polarity: str
    weight: float
    facts: Facts


def answers_in(documents: Iterable[tuple[Document, Facts]]) -> list[WeighedAnswer]:
    """Those that have an opinion or a label."""
    return [
        WeighedAnswer(judgement, weight, facts, document.text)
        for document, facts in documents
        for judgement, weight in _weighed(document)
        if judgement.opinions or judgement.labels()
    ]


def _weighed(document: Document) -> Iterator[tuple[Judgement, float]]:
    """The adjudicated answer where there is one, and otherwise everyone's in equal parts."""
    if len(document.layers) == 1:
        (layer,) = document.layers
        yield from ((judgement, 1) for judgement in document.records(layer))
        return
    for unit in all_units(document, document.layers):
        settled = [j for n, j in unit.judgements.items() if document.kind(n) == "adjudicated"]
        answers = settled or list(unit.judgements.values())
        yield from ((judgement, 1 / len(answers)) for judgement in answers)


def named_votes(answers: Iterable[WeighedAnswer], scheme: Scheme, part: PartId) -> list[Vote]:
    return [
        Vote(name, polarity, answer.weight, answer.facts)
        for answer in answers
        for name, item in mentions(answer.judgement, part, answer.text)
        if (polarity := scheme.polarity_of(item))
    ]


def finest_votes(answers: Sequence[WeighedAnswer], scheme: Scheme) -> tuple[str, list[Vote]]:
    """The polarities of opinions, or else of sentences, or else of documents, and their field."""
    for level in ("opinion", "sentence", "document"):
        if not (field := scheme.polarity_field(level)):
            continue
        votes = [
            Vote("", polarity, answer.weight, answer.facts)
            for answer in answers
            if (answer.judgement.sentence == WHOLE_DOCUMENT) == (level == "document")
            for item in (
                answer.judgement.opinions or () if level == "opinion" else [answer.judgement]
            )
            if (polarity := scheme.polarity_of(item))
        ]
        if votes:
            return field.id, votes
    return "", []


def grouped(votes: Iterable[Vote], key: Callable[[Vote], str]) -> dict[str, list[Vote]]:
    """The largest group first."""
    groups = defaultdict(list)
    for vote in votes:
        groups[key(vote)].append(vote)
    return dict(sorted(groups.items(), key=lambda item: (-total(item[1]), item[0])))


def by_feature(votes: Sequence[Vote], names: Names) -> dict[str, list[Vote]]:
    """By concept, or else by the commonest spelling of the name, case, accents and script apart."""
    spellings: dict[str, str] = {}
    titles = {}
    for (name, language), _ in Counter((v.name, v.facts.language) for v in votes).most_common():
        concept = names.concept(name, language)
        titles[name, language] = concept or spellings.setdefault(comparable(name, language), name)
    return grouped(votes, lambda vote: titles[vote.name, vote.facts.language])


def total(votes: Iterable[Vote]) -> float:
    return tidy(sum(map(attrgetter("weight"), votes)))


def tally(votes: Iterable[Vote]) -> list[float]:
    """The weight of each of `POLARITIES`."""
    weights = dict.fromkeys(POLARITIES, 0.0)
    for vote in votes:
        weights[vote.polarity] += vote.weight
    return list(map(tidy, weights.values()))


def tidy(weight: float) -> float:
    """A whole number is shown as a count."""
    return whole if abs(weight - (whole := round(weight))) < 1e-6 else weight


def by_period(votes: Sequence[Vote]) -> dict[str, list[Vote]]:
    """By day, month or year: the finest that makes a legible chart. Empty periods are kept."""
    dates = sorted({vote.facts.date for vote in votes} - {""})
    if not dates:
        return {}
    years = [f"{year:04}" for year in range(int(dates[0][:4]), int(dates[-1][:4]) + 1)]
    periods = years
    if (precision := min(map(len, dates))) >= len("2024-03"):
        months = [f"{year}-{month:02}" for year in years for month in range(1, 13)]
        months = [month for month in months if dates[0][:7] <= month <= dates[-1][:7]]
        periods = months if len(months) <= _MOST_STEPS else periods
    if precision == len("2024-03-15"):
        first, last = date.fromisoformat(dates[0]), date.fromisoformat(dates[-1])
        if (days := (last - first).days + 1) <= _MOST_STEPS:
            periods = [str(first + timedelta(day)) for day in range(days)]
    groups = grouped(votes, lambda vote: vote.facts.date[: len(periods[0])])
    return {period: groups.get(period, []) for period in periods}

"""For and against: by each part of an opinion, by product or topic, by language and over time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from annotator.agreement.names import Names
from annotator.jobs.measuring.counts import (
    Vote,
    WeighedAnswer,
    by_feature,
    by_period,
    finest_votes,
    grouped,
    named_votes,
    tally,
    total,
)
from annotator.jobs.search.facts import Facts
from annotator.jobs.search.query import Query
from annotator.model.document import POLARITIES
from annotator.model.fields import Part
from annotator.model.scheme import Scheme
from annotator.reports.model import Block, Cell, Chart, Section, Table, Text, Translate, number

MOST_BARS = 20
POLARITY_COLOURS = ("blue", "orange", "grey")


class View(NamedTuple):
    """One way to part the documents: by a name in `Facts`, which a filter of `Query` follows."""

    heading: str
    fact: str
    filter: str
    name: Callable[[str], str] = str

    def key(self, facts: Facts) -> str:
        return str(getattr(facts, self.fact))

    def title(self, key: str) -> str:
        return self.name(key) or "–"

    def narrowed(self, query: Query, key: str) -> Query:
        return replace(query, **{self.filter: [key]})

    def parted(self, votes: Sequence[Vote]) -> dict[str, list[Vote]]:
        return grouped(votes, attrgetter(f"facts.{self.fact}"))


def method(translate: Translate) -> Text:
    said = translate(
        "Each sentence counts once: by its final decision, or else as the average of the "
        "layers that judged it."
    )
    return Text(said, "hint")


class PolarityReport:
    def __init__(
        self,
        answers: Sequence[WeighedAnswer],
        scheme: Scheme,
        views: Sequence[View],
        query: Query,
        translate: Translate,
    ) -> None:
        self._answers, self._scheme, self._views = answers, scheme, views
        self._query, self._translate = query, translate
        self._field, self._votes = finest_votes(answers, scheme)
        self._series = [translate("positive"), translate("negative"), translate("neutral")]

    def parts(self, names: Names) -> list[Section]:
        """A section for each part. The first also shows the polarity of each product or topic."""
        translate = self._translate
        plurals = {
            "feature": translate("Features"),
            "expression": translate("Expressions"),
            "holder": translate("Holders"),
        }
        titled = [(plurals[p.id], list(self._part(p, plurals[p.id], names))) for p in self._parts()]
        titled = titled or [(translate("Polarity"), [])]
        for view in self._views[1:] if self._votes else ():
            groups = view.parted(self._votes)
            links = {key: view.narrowed(self._query, key) for key in groups}
            chart = self._bars(f"{translate('Polarity')} × {view.heading}", groups, links)
            titled[0][1].insert(1, chart)
        nothing = Text(translate("This fills once some of them have a polarity."), "hint")
        return [Section(t, [method(translate), *b] if b else [nothing]) for t, b in titled]

    def time(self) -> Section:
        translate = self._translate
        blocks: list[Block] = [Text(translate("No dated document has a polarity yet."), "hint")]
        if periods := by_period(self._votes):
            blocks = [method(translate), *self._time(periods)]
        return Section(translate("Time"), blocks)

    def _parts(self) -> list[Part]:
        return [part for part in self._scheme.parts if not part.retired]

    def _part(self, part: Part, plural: str, names: Names) -> Iterator[Block]:
        votes = named_votes(self._answers, self._scheme, part.id)
        if not (named := by_feature(votes, Names() if part.id == "expression" else names)):
            return
        query = replace(self._query, part=part.id)
        links = {t: replace(query, names={v.name for v in group}) for t, group in named.items()}
        title = self._translate("For and against")
        yield self._bars(title if part is self._parts()[0] else f"{title}: {plural}", named, links)
        for view in self._views:
            rows: list[list[Cell | str]] = [
                [name, view.title(key), *self._cells(share, view.narrowed(links[name], key))]
                for name, group in named.items()
                for key, share in view.parted(group).items()
            ]
            yield Table(f"{plural} × {view.heading}", [plural, view.heading, *self._series], rows)

    def _time(self, periods: Mapping[str, list[Vote]]) -> Iterator[Block]:
        translate = self._translate
        if undated := total(vote for vote in self._votes if not vote.facts.date):
            said = translate("Left out, because the date is missing or unclear: {count}")
            yield Text(said.format(count=number(undated)), "warning")
        rows = {
            p: self._cells(g, replace(self._query, since=p, until=p)) for p, g in periods.items()
        }
        totals = {period: total(group) for period, group in periods.items()}
        yield Chart(
            "lines",
            translate("Polarity over time"),
            list(periods),
            self._series,
            [
                [w / totals[p] if group else None for w in tally(group)]
                for p, group in periods.items()
            ],
            [[cell.link for cell in cells] for cells in rows.values()],
            share=True,
            colours=POLARITY_COLOURS,
        )
        yield Table(
            translate("Counts over time"),
            [translate("Period"), *self._series],
            [[Cell(period), *cells] for period, cells in rows.items() if periods[period]],
        )

    def _bars(
        self, title: str, groups: Mapping[str, list[Vote]], links: Mapping[str, Query]
    ) -> Chart:
        names = list(groups)[:MOST_BARS]
        return Chart(
            "stacked",
            title,
            [name or "–" for name in names],
            self._series,
            [tally(groups[name]) for name in names],
            [[cell.link for cell in self._cells(groups[name], links[name])] for name in names],
            colours=POLARITY_COLOURS,
        )

    def _cells(self, votes: list[Vote], query: Query) -> list[Cell]:
        return [
            Cell(weight, replace(query, labels={self._field: polarity}) if weight else None)
            for polarity, weight in zip(POLARITIES, tally(votes), strict=True)
        ]

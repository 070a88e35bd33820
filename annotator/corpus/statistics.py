"""A corpus in figures, as a report. A figure's link is the `Query` for its sentences."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from annotator.agreement.names import Names
from annotator.corpus import counts
from annotator.corpus.counts import Vote, total
from annotator.corpus.facts import Facts, facts_of, with_iso_dates
from annotator.corpus.labels import (
    Attribute,
    attributes,
    chosen_layers,
    opinionated,
    sentences_under,
    values_in,
)
from annotator.corpus.query import Query
from annotator.corpus.slip_report import slips_section
from annotator.corpus.slips import slips_in
from annotator.model import POLARITIES, Document, Judgement
from annotator.progress import Progress, silent, tracked
from annotator.reports.model import (
    Block,
    Cell,
    Chart,
    Report,
    Section,
    Table,
    Text,
    Translate,
    untranslated,
)
from annotator.store.project import Project
from annotator.store.topics import CONCEPTS

_MOST_BARS = 20
_COLOURS = ("blue", "orange", "grey")


def statistics(
    project: Project,
    layers: Collection[str] = (),
    translate: Translate = untranslated,
    progress: Progress = silent,
    with_slips: bool = False,
) -> Report:
    """With no `layers`, those of analyzers are left out."""
    documents = project.documents(None, chosen_layers(project, layers), progress)
    writer = _Writer(project, documents, Query(layers=tuple(layers)), translate)
    votes = counts.votes_in(tracked(writer.documents, progress))
    subject = translate("Features") if writer.scheme.opinions else translate("Holders")
    sections = [
        Section(translate("Size"), list(writer.size())),
        Section(translate("Labels"), list(writer.labels(progress))),
        Section(subject, list(writer.features(votes, subject))),
        Section(translate("Time"), list(writer.time(votes.all))),
    ]
    if with_slips:
        sections.append(slips_section(slips_in(documents, writer.scheme, progress), translate))
    return Report(translate("Statistics of {name}").format(name=project.header.name), sections)


class _Writer:
    def __init__(
        self, project: Project, documents: Sequence[Document], query: Query, translate: Translate
    ) -> None:
        facts = with_iso_dates([facts_of(document) for document in documents])
        self.documents = list(zip(documents, facts, strict=True))
        self.scheme = project.scheme
        self._names = Names(project.settings.get(CONCEPTS))
        self._query, self._translate = query, translate
        self._subject = translate("Product") if self.scheme.opinions else translate("Topic")
        self._polarities = [translate("positive"), translate("negative"), translate("neutral")]

    def size(self) -> Iterator[Block]:
        translate = self._translate
        sizes = [(facts, _size(document)) for document, facts in self.documents]
        columns = [translate("Documents"), translate("Sentences"), translate("Judged sentences")]
        sums = [sum(size[column] for _, size in sizes) for column in range(3)]
        said = translate("Documents: {0:,}. Sentences: {1:,}. Judged by someone: {2:,}.")
        yield Text(said.format(*sums))
        views: list[tuple[str, str, Callable[[Facts], str], Callable[[str], Query]]] = [
            (
                translate("Size by language"),
                translate("Language"),
                lambda facts: facts.language,
                lambda name: Query(languages=[name]),
            ),
            (
                translate("Size by product")
                if self.scheme.opinions
                else translate("Size by topic"),
                self._subject,
                lambda facts: facts.subject,
                lambda name: Query(products=[name]),
            ),
        ]
        for title, heading, key, query in views:
            groups: dict[str, list[int]] = {}
            for facts, size in sizes:
                known = groups.get(key(facts), [0, 0, 0])
                groups[key(facts)] = [a + b for a, b in zip(known, size, strict=True)]
            if not any(groups):
                continue
            rows = sorted(groups.items(), key=lambda item: (-item[1][1], item[0]))
            yield Chart(
                "stacked",
                f"{title} ({columns[1]})",
                [name or "–" for name, _ in rows[:_MOST_BARS]],
                [translate("judged"), translate("not judged")],
                [[judged, all - judged] for _, (_, all, judged) in rows[:_MOST_BARS]],
                [
                    [
                        replace(query(name), layers=self._query.layers, status="judged"),
                        replace(query(name), layers=self._query.layers, status="unjudged"),
                    ]
                    for name, _ in rows[:_MOST_BARS]
                ],
                colours=("blue", "grey"),
            )
            cells = [[Cell(name or "–", query(name)), *size] for name, size in rows]
            yield Table(title, [heading, *columns], cells)  # type: ignore[arg-type]

    def labels(self, progress: Progress) -> Iterator[Block]:
        translate = self._translate
        work: dict[str, list[Judgement]] = {}
        for document, _ in tracked(self.documents, progress):
            for layer, judgements in document.layers.items():
                work.setdefault(layer, []).extend(judgements)
        if not work:
            yield Text(translate("Nothing has been annotated yet."), "hint")
            return
        work = dict(sorted(work.items()))
        rows = [
            [
                layer,
                Cell(sum(j.judged for j in given), Query(layers=[layer])),
                Cell(
                    sum(map(opinionated, given)),
                    Query(layers=[layer], status="opinion"),
                ),
                Cell(sum(j.unsure for j in given), Query(layers=[layer], unsure=True)),
            ]
            for layer, given in work.items()
        ]
        columns = [translate("Judged sentences"), translate("With an opinion"), translate("Unsure")]
        yield Table(translate("Work of each layer"), [translate("Layer"), *columns], rows)  # type: ignore[arg-type]
        for attribute in tracked(attributes(self.scheme), progress):
            if attribute.values and (block := self._distribution(attribute, work)):
                yield block

    def _distribution(
        self, attribute: Attribute, work: Mapping[str, list[Judgement]]
    ) -> Chart | Table | None:
        found = {layer: Counter(values_in(given, attribute)) for layer, given in work.items()}
        used = [value for value in attribute.values if any(c[value] for c in found.values())]
        if not used:
            return None
        title = self._translate(attribute.title)
        names = {value: self._translate(label.title) for value, label in attribute.values.items()}
        cells = {
            (layer, value): Cell(c[value], Query(layers=[layer], labels={attribute.field: value}))
            for layer, c in found.items()
            for value in attribute.values
        }
        # Flags are not shares of a whole, and many colours cannot be told apart.
        if attribute.field == "flags" or len(names) > 5:
            rows = [[Cell(names[value]), *(cells[n, value] for n in found)] for value in used]
            return Table(title, ["", *found], rows)
        return Chart(
            "stacked",
            title,
            list(found),
            list(names.values()),
            [[found[layer][value] for value in names] for layer in found],
            [[cells[layer, value].link for value in names] for layer in found],
            share=True,
            colours=_COLOURS if attribute.field == "polarity" else (),
        )

    def features(self, votes: counts.Votes, subject: str) -> Iterator[Block]:
        translate = self._translate
        if not votes.all:
            yield Text(translate("Nothing has a polarity yet."), "hint")
            return
        yield self._weighing()
        features = counts.by_feature(votes.named, self._names)
        queries = {
            title: replace(self._query, names={vote.name for vote in group})
            for title, group in features.items()
        }
        if features:
            yield self._bars(translate("For and against"), features, queries.__getitem__)
        subjects = counts.grouped(votes.all, lambda vote: vote.facts.subject)
        if any(subjects):
            title = translate("Polarity: {subject}").format(subject=self._subject)
            yield self._bars(title, subjects, lambda name: replace(self._query, products=[name]))
        views: list[tuple[str, Callable[[Vote], str], str]] = [
            (translate("Language"), lambda vote: vote.facts.language, "languages"),
            (self._subject, lambda vote: vote.facts.subject, "products"),
        ]
        for heading, key, filter in views:
            rows = [
                [Cell(title), Cell(name or "–"), *self._cells(part, queries[title], filter, name)]
                for title, group in features.items()
                for name, part in counts.grouped(group, key).items()
            ]
            if rows:
                columns = [subject, heading, *self._polarities]
                yield Table(f"{subject} × {heading}", columns, rows)

    def time(self, votes: Sequence[Vote]) -> Iterator[Block]:
        translate = self._translate
        if not (periods := counts.by_period(votes)):
            yield Text(translate("No document with a date has a polarity yet."), "hint")
            return
        yield self._weighing()
        if undated := total(vote for vote in votes if not vote.facts.date):
            said = translate("Left out, because the date is missing or unclear: {count}")
            yield Text(said.format(count=undated), "warning")
        rows = {
            period: self._cells(group, replace(self._query, since=period, until=period))
            for period, group in periods.items()
        }
        yield Chart(
            "lines",
            translate("Polarity over time"),
            list(periods),
            self._polarities,
            [[total(g, p) / total(g) if g else None for p in POLARITIES] for g in periods.values()],
            [[cell.link for cell in cells] for cells in rows.values()],
            share=True,
            colours=_COLOURS,
        )
        yield Table(
            translate("Counts over time"),
            [translate("Period"), *self._polarities],
            [[Cell(period), *cells] for period, cells in rows.items() if periods[period]],
        )

    def _weighing(self) -> Text:
        return Text(
            self._translate(
                "Each sentence counts once: as it was adjudicated, or else as the average of "
                "the layers that judged it."
            ),
            "hint",
        )

    def _bars(
        self, title: str, groups: Mapping[str, list[Vote]], query: Callable[[str], Query]
    ) -> Chart:
        names = list(groups)[:_MOST_BARS]
        return Chart(
            "stacked",
            title,
            [name or "–" for name in names],
            self._polarities,
            [[total(groups[name], polarity) for polarity in POLARITIES] for name in names],
            [[_with(query(name), polarity) for polarity in POLARITIES] for name in names],
            colours=_COLOURS,
        )

    @staticmethod
    def _cells(votes: list[Vote], query: Query, filter: str = "", name: str = "") -> list[Cell]:
        query = replace(query, **{filter: [name]}) if filter else query  # type: ignore[arg-type]
        weights = {polarity: total(votes, polarity) for polarity in POLARITIES}
        return [Cell(weight, _with(query, p) if weight else None) for p, weight in weights.items()]


def _with(query: Query, polarity: str) -> Query:
    return replace(query, labels={"polarity": polarity})


def _size(document: Document) -> list[int]:
    judged = {j.sentence for layer in document.layers.values() for j in layer if j.judged}
    if not judged <= set(document.sentences):
        places = {place for span in judged for place in sentences_under(document, span)}
        return [1, len(document.sentences), len(places)]
    return [1, len(document.sentences), len(judged)]

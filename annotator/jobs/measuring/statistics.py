"""A corpus in figures, as a report. A figure's link is the `Query` for its sentences."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from annotator.agreement.names import Names
from annotator.base.progress import Progress, silent, tracked
from annotator.jobs.measuring.counts import answers_in
from annotator.jobs.measuring.label_report import label_blocks
from annotator.jobs.measuring.paper_tables import PaperTables
from annotator.jobs.measuring.polarity_report import MOST_BARS, PolarityReport, View, method
from annotator.jobs.search.facts import about_topics, facts_of, with_iso_dates
from annotator.jobs.search.labels import answers_of, chosen_layers, sentences_under
from annotator.jobs.search.query import Query
from annotator.languages.names import language_name
from annotator.model.document import Document
from annotator.model.scheme import Scheme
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
from annotator.store.setting_tables import CONCEPTS


def statistics(
    project: Project,
    layers: Collection[str] = (),
    translate: Translate = untranslated,
    progress: Progress = silent,
    paper: bool = True,
) -> Report:
    """With no `layers`, those of analyzers are left out. `paper` adds the slow, last section."""
    figures = Statistics(project, layers, translate, progress)
    last = [figures.paper(progress)] if paper else []
    return Report(figures.title, [*figures.sections(progress), *last])


class Statistics:
    def __init__(
        self,
        project: Project,
        layers: Collection[str],
        translate: Translate,
        progress: Progress,
        interface: str = "en",
    ) -> None:
        """`interface` is the language that `translate` gives."""
        self.title = translate("Statistics of {name}").format(name=project.header.name)
        self.documents = project.documents(None, chosen_layers(project, layers), progress)
        self._scheme, self._names = project.scheme, Names(project.settings.get(CONCEPTS))
        self._project, self._query, self._translate = project, Query(layers=layers), translate
        self._facts = with_iso_dates([facts_of(document) for document in self.documents])
        described = list(zip(self.documents, self._facts, strict=True))
        self._answers = answers_in(tracked(described, progress))
        self._language = partial(language_name, interface=interface)
        self._views = [View(translate("Language"), "language", "languages", self._language)]
        if any(facts.subject for facts in self._facts):
            heading = translate("Topic") if about_topics(self._facts) else translate("Product")
            self._views.append(View(heading, "subject", "products"))

    def sections(self, progress: Progress) -> list[Section]:
        scheme, translate = self._scheme, self._translate
        polarities = PolarityReport(self._answers, scheme, self._views, self._query, translate)
        labels = label_blocks(self._project, self.documents, translate, progress)
        return [
            Section(translate("Size"), list(self._size())),
            Section(translate("Labels"), list(labels)),
            *polarities.parts(self._names),
            polarities.time(),
        ]

    def paper(self, progress: Progress) -> Section:
        """Apart from the rest, because counting tokens takes long."""
        translate = self._translate
        blocks: list[Block] = [Text(translate("Import texts to see their figures here."), "hint")]
        if self.documents:
            tables = PaperTables(self._answers, self._scheme, self._query, translate)
            size = tables.size(self.documents, self._language, progress)
            tokens = Text(translate("Tokens are words and punctuation marks."), "hint")
            blocks = [method(translate), size, tokens, *tables.labels()]
            blocks += [*tables.explicit(), *tables.by_polarity()]
        return Section(translate("For a paper"), blocks)

    def _size(self) -> Iterator[Block]:
        translate = self._translate
        sizes = [
            (1, len(document.sentences), _judged(self._scheme, document))
            for document in self.documents
        ]
        sums = [sum(size[column] for size in sizes) for column in range(3)]
        said = translate("Documents: {documents}. Sentences: {sentences}. Judged: {judged}.")
        yield Text(said.format(documents=sums[0], sentences=sums[1], judged=sums[2]))
        for view in self._views if sizes else ():
            groups: dict[str, list[int]] = {}
            for facts, size in zip(self._facts, sizes, strict=True):
                known = groups.get(view.key(facts), [0, 0, 0])
                groups[view.key(facts)] = [a + b for a, b in zip(known, size, strict=True)]
            yield from self._sizes_by(view, groups)

    def _sizes_by(self, view: View, groups: dict[str, list[int]]) -> Sequence[Block]:
        translate = self._translate
        columns = [translate("Documents"), translate("Sentences"), translate("Judged sentences")]
        keys = sorted(groups, key=lambda key: (-groups[key][1], key))
        links, bars = {key: view.narrowed(self._query, key) for key in keys}, keys[:MOST_BARS]
        chart = Chart(
            "stacked",
            f"{columns[1]} × {view.heading}",
            list(map(view.title, bars)),
            [translate("judged"), translate("not judged")],
            [[groups[key][2], groups[key][1] - groups[key][2]] for key in bars],
            [[replace(links[key], status=s) for s in ("judged", "unjudged")] for key in bars],
            colours=("blue", "grey"),
        )
        rows = [
            [Cell(view.title(key), replace(links[key], layers=())), *map(Cell, groups[key])]
            for key in keys
        ]
        return chart, Table(f"{translate('Size')} × {view.heading}", [view.heading, *columns], rows)


def _judged(scheme: Scheme, document: Document) -> int:
    layers = (answers_of(scheme, document, layer) for layer in document.layers)
    judged = {j.sentence for layer in layers for j in layer if j.judged}
    if judged <= set(document.sentences):
        return len(judged)
    return len({place for span in judged for place in sentences_under(document, span)})

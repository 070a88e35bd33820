"""What each layer did, and how often it gave each value of each field."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean, stdev

from msgspec.structs import replace

from annotator.base.progress import Progress, tracked
from annotator.jobs.measuring.polarity_report import POLARITY_COLOURS
from annotator.jobs.search.labels import (
    WORD_KIND,
    answers_of,
    branches,
    decisions_first,
    fields_of,
    leaning,
    opinionated,
    tree_order,
)
from annotator.jobs.search.query import Query
from annotator.model.document import POLARITIES, Document, Labelled, Single, each_value
from annotator.model.fields import Field
from annotator.model.scheme import Scheme
from annotator.reports.model import Block, Cell, Chart, Table, Text, Translate
from annotator.store.project import Project

_MOST_COLOURS = 5
_MOST_BINS = 10
Counts = Mapping[str, Counter[Single]]
"""For each layer, how often it gave each value."""
Groups = list[tuple[str, list[Single]]]
"""Each row's title, and the values that it counts."""


def label_blocks(
    project: Project, documents: Sequence[Document], translate: Translate, progress: Progress
) -> Iterator[Block]:
    scheme = project.scheme
    layers = decisions_first(project, {layer for d in documents for layer in d.layers})
    if not layers:
        yield Text(translate("Nothing has been annotated yet."), "hint")
        return
    yield _work(project, documents, layers, translate)
    given = {layer: _given(documents, layer) for layer in tracked(layers, progress)}
    for field in fields_of(scheme):
        counts = {layer: given[layer].get(field.id, Counter()) for layer in layers}
        if any(counts.values()):
            yield from _distribution(scheme, field, counts, translate)


def _work(
    project: Project, documents: Sequence[Document], layers: Sequence[str], translate: Translate
) -> Table:
    scheme, ids = project.scheme, [document.id for document in documents]
    columns = [translate("Layer"), translate("Judged sentences"), translate("With an opinion")]
    columns += [translate("Unfinished"), translate("Unsure")]
    rows = []
    for layer in layers:
        work = [judgement for d in documents for judgement in answers_of(scheme, d, layer)]
        own = Query(layers=[layer])
        lacking = sum(map(len, project.unfinished(layer, ids).values()))
        rows.append(
            [
                Cell(layer),
                Cell(sum(j.judged for j in work), own),
                Cell(sum(opinionated(scheme, j) for j in work), replace(own, status="opinion")),
                Cell(lacking, replace(own, status="unfinished")),
                Cell(sum(j.unsure for j in work), replace(own, unsure=True)),
            ]
        )
    if scheme.fields_on("document"):
        columns.append(translate("Labelled documents"))
        for layer, row in zip(layers, rows, strict=True):
            row.append(Cell(sum(layer in document.layer_labels for document in documents)))
    return Table(translate("Work of each layer"), columns, rows)


def _given(documents: Sequence[Document], layer: str) -> dict[str, Counter[Single]]:
    records = [record for document in documents for record in document.records(layer)]
    items: list[Labelled] = [*records, *(o for record in records for o in record.opinions or ())]
    given = {WORD_KIND: Counter[Single](w.kind for record in records for w in record.words)}
    for (id, value), count in Counter(p for item in items for p in item.labels().items()).items():
        for each in each_value(value):
            given.setdefault(id, Counter())[each] += count
    return given


def _distribution(
    scheme: Scheme, field: Field, counts: Counts, translate: Translate
) -> Iterator[Block]:
    title, groups = translate(field.title), _groups(field, counts, translate)
    cells = {
        layer: [_cell(layer, field, found, values) for _, values in groups]
        for layer, found in counts.items()
    }
    # Several choices are not shares of a whole, nor are a tree's branches beside their leaves.
    if field.type in ("several", "text") or branches(field) or len(groups) > _MOST_COLOURS:
        rows = [[Cell(n), *(row[at] for row in cells.values())] for at, (n, _) in enumerate(groups)]
        yield Table(title, ["", *counts], [row for row in rows if any(c.value for c in row[1:])])
    else:
        leanings = tuple(leaning(scheme, field, value) for value in field.values)
        yield Chart(
            "stacked",
            title,
            list(counts),
            [name for name, _ in groups],
            [[sum(found[v] for v in values) for _, values in groups] for found in counts.values()],
            [[cell.link for cell in row] for row in cells.values()],
            share=True,
            colours=POLARITY_COLOURS if leanings == POLARITIES else (),
        )
    if field.type == "scale":
        columns = [translate("Layer"), "n", translate("Mean"), translate("Standard deviation")]
        numbers = {layer: list(map(float, found.elements())) for layer, found in counts.items()}
        yield Table(
            translate("{field}: mean and spread").format(field=title),
            columns,
            [[n, len(x), fmean(x), stdev(x) if x[1:] else None] for n, x in numbers.items() if x],
        )


def _cell(layer: str, field: Field, found: Counter[Single], values: list[Single]) -> Cell:
    link = Query(layers=[layer], labels={field.id: values})
    if field.type == "text":
        link = Query(layers=[layer], having=[field.id])
    return Cell(sum(found[value] for value in values), link)


def _groups(field: Field, counts: Counts, translate: Translate) -> Groups:
    used = list(dict.fromkeys(value for found in counts.values() for value in found))
    if field.type == "text":
        return [(translate("given"), used)]
    if not field.values:
        return _bins(field, used)
    groups: Groups = []
    tree, whole = branches(field), translate("{branch}, in all")
    for value in tree_order(field):
        if value in tree:
            below = [each for each, label in field.values.items() if label.under(str(value))]
            if len(below) > 1:
                groups.append((whole.format(branch=tree[value].title), below))
        if value in field.values and (value in used or not field.values[value].retired):
            groups.append((translate(field.values[value].title), [value]))
    return groups


def _bins(field: Field, used: Sequence[Single]) -> Groups:
    """Of a scale too fine to list. A bin holds its lower end, and the last one both."""
    least = max((field.maximum - field.minimum) / _MOST_BINS, 10**-field.decimals)
    power = 10 ** math.floor(math.log10(least))
    width = next(step * power for step in (1, 2, 5, 10) if step * power >= least)
    count = math.ceil(round((field.maximum - field.minimum) / width, 6))
    starts = [round(field.minimum + place * width, 6) for place in range(count)]
    bins: Groups = [(f"{low:g} ≤ x < {high:g}", []) for low, high in pairwise(starts)]
    bins.append((f"{starts[-1]:g} ≤ x ≤ {field.maximum}", []))
    for value in used:
        bins[max(bisect_right(starts, float(value)) - 1, 0)][1].append(value)
    return bins

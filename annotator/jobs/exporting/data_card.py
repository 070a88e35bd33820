"""The Markdown page that describes an export to whoever uses the data."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from annotator.agreement.assistance import is_assisted
from annotator.base.progress import Progress
from annotator.base.resources import release
from annotator.formats.contents import Held
from annotator.jobs.measuring.agreement import measure_agreement
from annotator.jobs.measuring.layers import people, voting_people
from annotator.model.document import PARTS, POLARITIES, Document, Labelled, Single, each_value
from annotator.model.fields import Label, format_value
from annotator.model.scheme import Scheme
from annotator.reports.agreement.citing import cited_table, methods
from annotator.store.project import Project

_TYPES = {
    "choice": "one choice",
    "several": "several choices",
    "boolean": "yes or no",
    "scale": "a number from {0.minimum} to {0.maximum}",
    "text": "text",
}


def data_card(
    project: Project,
    files: Mapping[str, Sequence[Held]],
    selected: Sequence[str],
    format: str,
    seed: int | None,
    losses: Sequence[str],
    voters: Sequence[str] | None,
    progress: Progress,
) -> str:
    """`selected` also has the documents that a gold standard or the format then left out."""
    documents = [each.document for part in files.values() for each in part]
    split = (
        f"The split is by document, stratified by language, with the seed {seed}. Annotated "
        "documents and others are shared out apart. Equal and nearly equal texts are in one part."
    )
    header = ["File", "Language", "Documents", "Sentences", "Share of all documents"]
    blocks = [
        f"# {_plain(project.header.name)}",
        f"Exported from Opinion Annotator {release()}. Format: {format}.",
        "## Contents",
        *([split] if seed is not None else []),
        _table(header, _sizes(files, len(documents))),
        "## Layers",
        *_layers(documents, project.scheme),
        *_by_file(files, project.scheme),
        f"## Scheme: {_plain(project.scheme.name)}",
        _table(["Kind", "Label", "Name", "Meaning"], _scheme(project.scheme, documents)),
        "## Agreement",
        *_agreement(project, documents, selected, voters, progress),
        "## Not in this export",
        "\n".join(f"- {_plain(loss)}" for loss in losses)
        or "The format holds all that was exported.",
    ]
    return "\n\n".join(blocks) + "\n"


def _sizes(files: Mapping[str, Sequence[Held]], total: int) -> Iterator[Sequence[object]]:
    for name, contents in files.items():
        languages = Counter(each.document.language for each in contents) or {"–": 0}
        for language, count in sorted(languages.items()):
            sentences = sum(n for document, n in contents if document.language == language)
            yield name, language, count, sentences, _share(count, total)


def _layers(documents: Sequence[Document], scheme: Scheme) -> list[str]:
    kinds = {name: document.kind(name) for document in documents for name in document.layers}
    if not kinds:
        return ["The export has no annotations."]
    rows = []
    for name, kind in sorted(kinds.items()):
        judged = [judgement for document in documents for judgement in document.judged(name)]
        opinions: list[Labelled] = [o for judgement in judged for o in judgement.opinions or ()]
        polarities = Counter(map(scheme.polarity_of, opinions if scheme.opinions else judged))
        count = len(opinions) if scheme.opinions else sum(bool(j.opinionated) for j in judged)
        machine = kind == "machine"
        helped = len(judged) if machine else sum(map(is_assisted, judged))
        origins = [origin for judgement in judged for origin in judgement.origins]
        accepted = len(origins) if machine else origins.count("accepted")
        unknown = kind == "adjudicated" and helped and not accepted
        suggested = "unknown" if unknown else _share(accepted, len(origins))
        shares = _share(helped, len(judged)), suggested
        rows.append([name, kind, len(judged), count, *(polarities[p] for p in POLARITIES), *shares])
        if any(field.level == "document" for field in scheme.fields):
            rows[-1].append(sum(document.whole(name).judged for document in documents))
    header = ["Layer", "Kind", "Judged sentences", "Opinions", *map(str.title, POLARITIES)]
    header += ["Assisted", "Suggested", "Labelled documents"]
    return [
        _table(header[: len(rows[0])], rows),
        "Assisted: the share of sentences judged by a machine or with its suggestions in view. "
        "Suggested: the share of opinions, or of news sentences, that are a machine's, unchanged. "
        "Decisions and votes do not record that; see the annotators' own layers.",
    ]


def _by_file(files: Mapping[str, Sequence[Held]], scheme: Scheme) -> list[str]:
    """A row for each count and layer, and a column for each file."""
    counts: dict[tuple[str, str], Counter[str]] = {}
    for file, contents in files.items():
        for document, _ in contents:
            for layer in document.layers:
                for what in _counted(document, layer, scheme):
                    counts.setdefault((layer, what), Counter())[file] += 1
    rows = [[*key, *(counts[key][file] for file in files)] for key in sorted(counts)]
    return ["## Labels in each file", _table(["Layer", "Count", *files], rows)] if rows else []


def _counted(document: Document, layer: str, scheme: Scheme) -> Iterator[str]:
    """One name for each thing to count. Texts and fine scales have too many values to list."""
    judgements = [each for each in document.records(layer) if each.judged]
    opinions = [opinion for each in judgements for opinion in each.opinions or ()]
    yield from ["Annotated documents"] * bool(judgements)
    yield from ["Judged sentences"] * len(document.judged(layer))
    yield from ["Opinions"] * len(opinions)
    for item in (*judgements, *opinions):
        for id, value in item.labels().items():
            if (field := scheme.field(id)) and field.values:
                yield from (f"{field.level} {id}: {format_value(v)}" for v in each_value(value))


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "–"


def _scheme(scheme: Scheme, documents: Sequence[Document]) -> Iterator[Sequence[object]]:
    """What is on offer, and whatever else the export uses."""
    used = set(_used(documents))
    for part in scheme.parts:
        if not part.retired or ("part", part.id) in used:
            yield _row(f"part of each {part.level}", part, "required" * part.required)
    for field in scheme.fields:
        if field.asked or ("field", field.id) in used:
            kind = _TYPES[field.type].format(field) + ", required" * field.required
            yield _row(f"field of each {field.level}", field, kind)
            for value, choice in field.values.items() if field.choices else ():
                if not choice.retired or (f"={field.id}", value) in used:
                    yield _row("flag" if field.id == "flags" else field.id, choice)
    for label in scheme.word_kinds:
        if not label.retired or ("word", label.id) in used:
            yield _row("kind of word", label)


def _row(kind: str, label: Label, nature: str = "") -> Sequence[object]:
    remarks = (nature and f"{nature.capitalize()}.", label.meaning, "Retired." * label.retired)
    return kind, label.id, label.title, " ".join(remarks)


def _used(documents: Sequence[Document]) -> Iterator[tuple[str, Single]]:
    for judgement in (j for each in documents for name in each.layers for j in each.records(name)):
        yield from (("word", word.kind) for word in judgement.words)
        yield from [("part", "holder")] * bool(judgement.holders)
        for opinion in judgement.opinions or ():
            yield from (("part", part) for part in PARTS if opinion.has(part))
        for item in (judgement, *(judgement.opinions or ())):
            for id, value in item.labels().items():
                yield "field", id
                yield from ((f"={id}", each) for each in each_value(value))


def _agreement(
    project: Project,
    documents: Sequence[Document],
    selected: Sequence[str],
    voters: Sequence[str] | None,
    progress: Progress,
) -> list[str]:
    """Between the people whose layers were exported, or else those behind the exported one.

    A gold standard keeps what people agreed on, so the documents that it left out count too.
    """
    exported = {name for each in documents for name in each.layers}.intersection(people(project))
    layers = sorted(exported) if len(exported) > 1 else voters or voting_people(project, selected)
    if len(layers) > 1:
        study = measure_agreement(project, layers, progress=progress, ids=selected)
        if (table := cited_table(study)).rows:
            rows = ([cell.full_text for cell in row] for row in table.cells())
            wider = ["These figures also cover the documents that the files leave out."]
            blocks = [_plain(methods(study)), _table(table.columns, rows)]
            return blocks + wider * (len(selected) > len(documents))
    return ["Not measured: nothing in the export was judged by two people without suggestions."]


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(_plain, cells))} |" for cells in lines)


def _plain(value: object) -> str:
    text = f"{value:,}" if isinstance(value, int) else " ".join(str(value).split())
    return re.sub(r"[\\`*_\[\]<>|&]", r"\\\g<0>", text)

"""Label Studio's exports of text projects."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from annotator.base.errors import FileError
from annotator.formats.base import Findings, Format, Match, Source
from annotator.formats.json_records import JSON_EXTENSIONS, first_record
from annotator.formats.label_mapping import Attribute, Labels
from annotator.formats.offsets import Site, locate
from annotator.formats.tables.columns import chosen_for, roles_named
from annotator.formats.tools.label_studio_tasks import TITLE, Annotation, Result, Task, read_tasks
from annotator.formats.tools.marked_texts import MarkedAnswer, MarkedTexts
from annotator.formats.tools.marks import Link, Mark, text_mark
from annotator.model.document import LayerKind, storable
from annotator.model.fields import BRANCH

_MINIMAL = re.compile(r'"labels"\s*:\s*\[\s*"')
_ADDRESS = re.compile(r"(?:/data/(?:upload|local-files)/|(?:https?|s3|gs|azure-blob)://)\S+")
_BETWEEN = "\n\n"

_Shown = dict[str, tuple[int, str]]
"""For each `to_name`, where its text begins in the document's, and that text."""


def recognise(source: Source) -> Match:
    if source.suffix not in JSON_EXTENSIONS:
        names = set(re.findall(r"\w+", source.text[:2000].partition("\n")[0]))
        return Match.SPECIFIC if {"annotation_id", "annotator", "lead_time"} <= names else Match.NO
    first = first_record(source)
    full = isinstance(first.get("data"), dict) and first.keys() & Task.__struct_fields__[2:]
    spans = "layers" not in first and '"start"' in source.text and _MINIMAL.search(source.text)
    return (
        Match.SPECIFIC if full or spans or {"annotation_id", "lead_time"} <= {*first} else Match.NO
    )


def read(source: Source) -> Findings:
    marked = MarkedTexts(source)
    tasks = read_tasks(source, marked.findings)
    keys = _text_keys(source, tasks)
    order = [*dict.fromkeys(key for _, task in tasks for key in task.data if key in keys.values())]
    if len(order) > 1:
        marked.findings.note(f"joined {', '.join(f'“{key}”' for key in order)} into one text")
    addresses = [site for site, task in tasks if _ADDRESS.fullmatch(str(task.data.get(order[0])))]
    if 2 * len(addresses) > len(tasks):
        cause = "the export holds the paths of the texts, not the texts; put them in their place"
        raise addresses[0].fault(cause)
    earlier: dict[str, set[str]] = defaultdict(set)
    for site, task in tasks:
        text, parts = "", {}
        for key in order:
            if isinstance(part := task.data.get(key), str) and task.data.pop(key):
                text += _BETWEEN * bool(text)
                parts[key] = len(text), storable(part)
                text += part
        shown = {name: parts.get(key, (0, "")) for name, key in keys.items()}
        answers, taken = {}, earlier[str(task.id)] if task.id != "" else set()
        for name, annotation, kind in _annotations(source, task, site):
            names = (name + f" ({n})" * (n > 1) for n in range(1, len(taken) + 2))
            taken.add(free := next(each for each in names if each not in taken))
            answers[free] = MarkedAnswer(
                _marks(shown, annotation.result, marked.labels, site), kind
            )
        marked.add(site, str(task.id), text, task.data, answers)
    only_empty = not any(True for _, task in tasks for _ in task.results())
    return marked.finish(spans_asked=only_empty)


def _text_keys(source: Source, tasks: list[tuple[Site, Task]]) -> dict[str, str]:
    """The key in the data for each `to_name`, which names a tag: the one that holds its spans."""
    lengths: Counter[str] = Counter()
    fits: dict[str, Counter[str]] = defaultdict(Counter)
    asked = chosen_for("text", source.options.columns)
    for site, task in tasks:
        texts = {key: value for key, value in task.data.items() if isinstance(value, str)}
        lengths.update({key: len(value) for key, value in texts.items()})
        for result in task.results():
            start, end = result.value.start, result.value.end
            if isinstance(start, str) or isinstance(end, str):
                raise site.fault("spans in HTML or in dialogues are not read; only those in text")
            if start is not None:
                found = (key for key, text in texts.items() if text[start:end] == result.value.text)
                fits[result.to_name].update(found)
    if missing := [key for key in asked if key not in lengths]:
        raise FileError(source.path, f"the tasks' data has no text called “{missing[0]}”")
    if not lengths:
        raise FileError(source.path, "the tasks' data has no text")

    def key_for(name: str) -> str:
        return max(
            asked or lengths,
            key=lambda key: (
                fits[name][key],
                key == name,
                "text" in roles_named(key),
                lengths[key],
            ),
        )

    return {key: key for key in asked} | {name: key_for(name) for name in [*fits] or [""]}


def _annotations(
    source: Source, task: Task, site: Site
) -> Iterator[tuple[str, Annotation, LayerKind]]:
    if task.drafts:
        site.note("left out a draft, which its annotator has not submitted")
    for annotation in (*task.annotations, *task.completions):
        person = annotation.completed_by
        if isinstance(person, dict):
            person = person.get("email") or person.get("id")
        numbered = isinstance(person, int) or str(person).isdecimal()
        name = f"user {person}" if numbered else str(person or source.layer)
        if annotation.was_cancelled:
            site.note(f"“{name}” skipped this task, so it counts as not judged by them")
        else:
            yield name, annotation, "person"
    for prediction in task.predictions:
        if isinstance(prediction, Annotation):
            yield f"predictions {prediction.model_version or ''}".strip(), prediction, "machine"


def _answers(result: Result, labels: Labels) -> list[Attribute]:
    value, name = result.value, result.from_name
    typed = ["\n".join(value.text)] if isinstance(value.text, list) else []
    if typed:
        labels.types[name] = "text"
    numbers = [each for each in (value.rating, value.number) if each is not None]
    given = [*value.choices, *map(BRANCH.join, value.taxonomy), *numbers, *typed]
    return [(name, each) for each in given]


def _marks(shown: _Shown, results: list[Result], labels: Labels, site: Site) -> list[Mark]:
    """Results with the same id, or in JSON-MIN the same offsets, describe one region."""
    regions: dict[object, Mark] = {}
    marks, classes = [], []
    for result in sorted(results, key=lambda each: (bool(each.from_id), not each.value.labels)):
        value, answers = result.value, _answers(result, labels)
        if isinstance(value.start, int) and isinstance(value.end, int):
            key = result.id or (result.to_name, value.start, value.end)
            label, *further = value.labels or [""]
            if key not in regions or (label and not result.id):
                target = value.text if isinstance(value.text, str) else ""
                shift, text = shown[result.to_name]
                span = locate(text, (value.start, value.end), target, site)
                spans = [(shift + span[0], shift + span[1])] if span else []
                regions[key] = Mark(site, label or "feature", spans, target)
                marks.append(regions[key])
            elif label:
                further.append(label)
            regions[key].attributes += [*((result.from_name, each) for each in further), *answers]
            remarks = (result.meta or {}).get("text")
            regions[key].notes += map(str, remarks) if isinstance(remarks, list) else ()
        elif answers:
            classes += answers
        elif result.from_id in regions and result.to_id in regions:
            first, *others = result.labels or ["relation"]
            more = [("relation", each) for each in others]
            regions[result.from_id].links.append(Link(first, regions[result.to_id], more))
        else:
            site.note(f"left out a result of the type “{result.type}”, which marks no text")
    return [*marks, text_mark(site, classes)] if classes else marks


FORMATS = [
    Format(
        "label-studio",
        TITLE,
        (*JSON_EXTENSIONS, ".csv", ".tsv"),
        recognise,
        read,
        aliases=("labelstudio",),
    )
]

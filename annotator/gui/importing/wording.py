"""What an import would bring, in the window's words."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from annotator.formats.base import Note
from annotator.gui.importing.columns import ROLE_TITLES
from annotator.gui.importing.options import format_title
from annotator.gui.shell.appearance import interface_language
from annotator.gui.widgets.core_messages import tr_message
from annotator.gui.widgets.text import tr
from annotator.jobs.importing.batch import Batch
from annotator.jobs.importing.versions import MetaChange
from annotator.languages.names import language_name
from annotator.model.document import META_KEYS, Document, Judgement
from annotator.model.scheme import Scheme
from annotator.reports.judgements import NOTHING, judgement_lines

_LINES_SHOWN = 1000
_ANSWERS_SHOWN = 20


def notes_text(notes: Sequence[Note]) -> str:
    """Without the files' folders."""
    lines = []
    for file, line, message in notes[:_LINES_SHOWN]:
        place = tr("{file}, line {line}") if line else "{file}"
        lines.append(f"{place.format(file=Path(file).name, line=line)}: {tr_message(message)}")
    return "\n".join(lines + ["…"] * (len(notes) > _LINES_SHOWN))


def changes_text(changes: Sequence[MetaChange]) -> str:
    lines = [str(change) for change in changes[:_LINES_SHOWN]]
    return "\n".join(lines + ["…"] * (len(changes) > _LINES_SHOWN))


def table_columns(
    documents: list[Document], scheme: Scheme
) -> list[tuple[str, Callable[[Document], object]]]:
    present = [key for key in (*META_KEYS, "topic") if any(key in d.meta for d in documents)]
    annotated, interface = any(document.layers for document in documents), interface_language()
    return [
        (tr("Text"), lambda document: document.text),
        *[(tr("Labels"), partial(_labels, scheme))] * annotated,
        (tr("Language"), lambda document: language_name(document.language, interface)),
        *((tr(ROLE_TITLES[key]), partial(_meta, key)) for key in present),
    ]


def _labels(scheme: Scheme, document: Document) -> str:
    """Those of the first layer, enough to see whether they were understood."""
    records = document.records(next(iter(document.layers), ""))
    telling = [each for each in records if each != Judgement(each.sentence, ())][:_ANSWERS_SHOWN]
    lines = [line for each in telling for line in judgement_lines(scheme, document, each, tr)]
    return "; ".join(lines) or NOTHING * bool(records)


def _meta(key: str, document: Document) -> str:
    value = document.meta.get(key, "")
    return str(value.get("title") or value.get("id", "") if isinstance(value, dict) else value)


def summary(batch: Batch, known: int) -> str:
    documents = {entry.document.id: entry.document for entry in batch.entries}.values()
    parts = {
        tr("Documents: {count}"): len(documents),
        tr("Already in the project: {count}"): known,
        tr("Sentences: {count}"): sum(len(document.sentences) for document in documents),
        tr("Layers: {count}"): len(
            {name for each in batch.entries for name in each.document.layers}
        ),
        tr("Topics: {count}"): len(batch.topics),
        tr("Left out for having no text: {count}"): batch.empty,
    }
    formats = dict.fromkeys(format_title(each.format) for each in batch.readings if each.format)
    counts = (text.format(count=count) for text, count in parts.items() if count)
    return "  ·  ".join(each.replace(" ", "\xa0") for each in (*formats, *counts))

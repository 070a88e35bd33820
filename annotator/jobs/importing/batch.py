"""Files that have been read, and what they would change in a project."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from annotator.formats.accounting import with_names
from annotator.formats.base import Findings, FoundDocument, Note
from annotator.jobs.importing.echoes import put_back, without_echoes
from annotator.jobs.importing.topics import NEWS_TOPICS, NewsTopic, topic_key, with_topic
from annotator.jobs.importing.versions import Earlier, MetaChange, meta_changes
from annotator.model.scheme import Scheme
from annotator.store.project import Project


@dataclass
class Batch:
    """Files that have been read and not yet stored, with the scheme that they need."""

    readings: list[Findings]
    scheme: Scheme
    paths: Sequence[Path] = ()

    @property
    def entries(self) -> list[FoundDocument]:
        return [entry for findings in self.readings for entry in findings.entries]

    @property
    def notes(self) -> list[Note]:
        return [note for findings in self.readings for note in findings.notes]

    @property
    def empty(self) -> int:
        return sum(len(findings.empty) for findings in self.readings)

    @property
    def topics(self) -> dict[str, NewsTopic]:
        return {topic_key(id): t for findings in self.readings for id, t in findings.topics.items()}


@dataclass
class Comparison:
    """A batch beside the project that it is for."""

    earlier: Earlier
    entries: list[list[FoundDocument]]
    """Each file's, under the ids that they have in the project."""
    changes: list[MetaChange]
    additions: list[MetaChange]

    @property
    def known(self) -> int:
        ids = {entry.document.id for entries in self.entries for entry in entries}
        return len(ids & self.earlier.documents.keys())


def compare(project: Project, batch: Batch) -> Comparison:
    earlier, topics = Earlier(project), {**project.settings.get(NEWS_TOPICS), **batch.topics}
    files = earlier.identified(batch.readings)
    names, kinds = _spellings(project, batch), project.stored.layers()
    for place, findings in enumerate(batch.readings):
        ids = [e.document.id for e in files[place] if e.document.id in earlier.documents]
        present = {d.id: d for d in project.documents(ids)} if ids and not findings.lossless else {}
        entries = []
        for entry in files[place]:
            document = with_names(entry.document, names) if names else entry.document
            if old := present.get(document.id):
                document = put_back(document, old) if findings.excerpts else document
                document = without_echoes(document, old)
            if findings.excerpts:  # A table does not say whose a layer is.
                own = {name: kinds.get(name, "person") for name in document.layers}
                own |= entry.document.layer_kinds
                document = replace(
                    document, layer_kinds={n: k for n, k in own.items() if k != "person"}
                )
            elif topics:
                document = with_topic(document, topics)
            entries.append(
                entry if document is entry.document else entry._replace(document=document)
            )
        files[place] = entries
    every = list(meta_changes(project, earlier.documents, [e for each in files for e in each]))
    changes = [change for change in every if change.old is not None]
    return Comparison(earlier, files, changes, [change for change in every if change.old is None])


def _spellings(project: Project, batch: Batch) -> dict[str, str]:
    """So that "Anna" joins "anna", unless the files themselves tell the two apart."""
    names = {n for e in batch.entries for n in e.document.layers if n not in e.document.layer_kinds}
    spelled = {name: project.spelling(name) for name in sorted(names)}
    counts = Counter(spelled.values())
    return {name: own for name, own in spelled.items() if own != name and counts[own] == 1}

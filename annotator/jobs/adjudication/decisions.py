"""Reading and writing the adjudicated layer."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from annotator.base.errors import UserError
from annotator.base.files import random_id
from annotator.base.progress import Progress, silent
from annotator.jobs.annotating.editor import Edit
from annotator.model.document import WHOLE_DOCUMENT, Document, Judgement, Layer, Span, overlap
from annotator.store.history import heads, lineage
from annotator.store.project import Project
from annotator.store.xml.records import Contents, Sheet, Version


class Decisions(NamedTuple):
    """What the adjudicated layer says about one document."""

    document: Document
    layer: str
    whole: Judgement
    """With its basis and note, which a `Document` does not keep for its own labels."""

    def at(self, span: Span) -> Layer:
        """Blank where nothing is stored."""
        if span == WHOLE_DOCUMENT:
            return (self.whole,)
        return tuple(j for j in self.document.as_seen_by(self.layer) if overlap(j.sentence, span))

    def edit(self, span: Span, new: Layer) -> Edit:
        return Edit(self.layer, "adjudicated", self.document.id, self.at(span), new)


def adjudicated_layer(project: Project) -> str:
    """The name that the project's adjudicated layer has, or will have."""
    names = project.layers_of("adjudicated")
    taken = project.stored.layers()
    fresh = chain(["adjudicated"], (f"adjudicated-{number}" for number in count(2)))
    return next(chain(names, (name for name in fresh if name not in taken)))


def require_lead(project: Project) -> None:
    if not project.is_lead:
        raise UserError("Only the project's lead can adjudicate.")


def decisions_in(
    project: Project, documents: Sequence[Document], layer: str
) -> dict[str, Decisions]:
    found = {d.id: Decisions(d, layer, d.whole(layer)) for d in documents}
    if any(field.level == "document" for field in project.scheme.fields):
        lens = project.lens()
        for sheet in project.stored.sheets(list(found), [layer]):
            wholes = [v for v in heads(sheet.versions) if v.judgement.sentence == WHOLE_DOCUMENT]
            for whole in (lens.judgement(layer, version) for version in wholes):
                if whole.labels() == found[sheet.document].whole.labels():
                    found[sheet.document] = found[sheet.document]._replace(whole=whole)
    return found


def write_decisions(
    project: Project, new: Mapping[str, Sequence[Judgement]], progress: Progress = silent
) -> None:
    """By document. All are stored or none, each in the place of what the layer holds."""
    sheets = _sheets(project, adjudicated_layer(project), new)
    project.write_records(Contents(sheets=list(sheets)), progress)


def _sheets(
    project: Project, layer: str, new: Mapping[str, Sequence[Judgement]]
) -> Iterator[Sheet]:
    known = {s.document: heads(s.versions) for s in project.stored.sheets(list(new), [layer])}
    lens, prefix, numbers = project.lens(), random_id(4), count()
    for id, judgements in new.items():
        versions = []
        for judgement in judgements:
            old = [
                v for v in known.get(id, ()) if overlap(v.judgement.sentence, judgement.sentence)
            ]
            written, despite = lens.as_written(layer, old, judgement)
            versions.append(
                Version(written, f"{prefix}{next(numbers):x}", lineage(old), 0, despite)
            )
        yield Sheet(layer, "adjudicated", id, tuple(versions))

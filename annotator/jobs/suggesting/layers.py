"""A machine layer as suggestions: where it may be offered, and to whom."""

from collections.abc import Sequence

from msgspec.structs import replace

from annotator.analyzers.base import Sentence
from annotator.base.errors import UserError
from annotator.jobs.team.blind_sample import unassisted
from annotator.model.document import WHOLE_DOCUMENT, Document, Judgement, Span, text_key, trimmed
from annotator.store.lessons import lessons_of, teachers_of
from annotator.store.project import Project
from annotator.store.xml.records import Sheet


def require_machine_layer(project: Project, layer: str) -> None:
    if layer not in (layers := project.layers_of("machine")):
        choices = ", ".join(f"“{name}”" for name in layers)
        raise UserError(
            f"The project has no machine layer “{layer}”, and people's answers are never offered. "
            + (f"Choose one of: {choices}." if layers else "Run an analyzer or import predictions.")
        )


def offered_sheets(
    project: Project, layer: str, person: str, texts: Sequence[Document]
) -> list[Sheet]:
    """The layer on those of the texts that are assisted, and where it learned from nobody else."""
    if layer not in project.layers_of("machine"):
        return []
    if project.damaged() and lessons_of(project, layer) is None:
        return []  # The answers that it learned from may be in a file that cannot be read.
    teachers, blind = teachers_of(project, layer, texts), unassisted(project, person)
    ids = [
        t.id for t in texts if t.id not in blind and teachers.get(text_key(t), set()) <= {person}
    ]
    return [sheet for sheet in project.stored.sheets(ids, [layer]) if sheet.kind == "machine"]


class LayerSource:
    """It reads the layer at each request, so a new run counts at once."""

    def __init__(self, project: Project, layer: str) -> None:
        self._project, self._layer = project, layer

    def ready(self, sentences: Sequence[Sentence]) -> list[Judgement | None]:
        project, layer = self._project, self._layer
        texts = {document.id: document.only(()) for document, _ in sentences}
        sheets = offered_sheets(project, layer, project.person, list(texts.values()))
        answers = {
            _place(document, judgement.sentence): judgement
            for document in project.lens(blind=False).documents(texts, sheets).values()
            for judgement in document.records(layer)
        }
        found = [(answers.get(_place(*sentence)), sentence[1]) for sentence in sentences]
        return [each and _as_suggestion(each, span) for each, span in found]


def _place(document: Document, span: Span) -> tuple[str, Span | None]:
    return document.id, span if span == WHOLE_DOCUMENT else trimmed(document.text, span)


def _as_suggestion(judgement: Judgement, span: Span) -> Judgement:
    """Without what only an annotator can say of their own work."""
    return replace(
        judgement, sentence=span, words=(), note="", unsure=False, assisted=False, basis=""
    )

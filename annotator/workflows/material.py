"""What an analyzer may learn from, for the person who has the project open."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from annotator.analyzers.base import Material
from annotator.model import Document
from annotator.store.project import Project
from annotator.store.topics import ROUNDS
from annotator.workflows.lexicons import project_lexicons


def assigned_documents(project: Project) -> set[str]:
    """All that this person was ever given. Closing a round does not make its answers fair game."""
    rounds = project.settings.get(ROUNDS).values()
    return {id for round in rounds for id in round.assignments.get(project.person, ())}


def without_colleagues(project: Project, documents: Iterable[Document]) -> list[Document]:
    """On this person's assigned documents, only their own layer is left."""
    assigned, own = assigned_documents(project), project.person
    return [
        replace(d, layers={own: d.layers[own]} if own in d.layers else {})
        if d.id in assigned
        else d
        for d in documents
    ]


def bare(document: Document) -> Document:
    return replace(document, layers={}, layer_kinds={})


def build_material(
    project: Project, documents: Sequence[Document], learn_from: Collection[str]
) -> Material:
    """Every document's text, and as examples what these layers judged in them."""
    texts = [bare(document) for document in documents]
    examples = [
        (layer, text, judgement)
        for document, text in zip(documents, texts, strict=True)
        for layer in learn_from
        for judgement in document.judged(layer)
    ]
    return Material(project.scheme, texts, examples, project_lexicons(project))

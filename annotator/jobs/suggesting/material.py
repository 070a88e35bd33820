"""What an analyzer may learn from, for the person who has the project open."""

import random
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from annotator.analyzers.base import Material
from annotator.jobs.lexicons.editing import project_lexicons
from annotator.model.document import Document
from annotator.store.project import Project
from annotator.store.setting_tables import ROUNDS

_CHUNK = 25


class Budget(NamedTuple):
    """Roughly how many sentences to read."""

    texts: int
    examples: int


def assigned_documents(project: Project) -> set[str]:
    """All that this person was ever given. Closing a round does not make its answers fair game."""
    rounds = project.settings.get(ROUNDS).values()
    return {id for round in rounds for id in round.assignments.get(project.person, ())}


def without_colleagues(project: Project, documents: Iterable[Document]) -> list[Document]:
    """On this person's assigned documents, only their own layer is left."""
    assigned, own = assigned_documents(project), project.person
    return [d.only([own]) if d.id in assigned else d for d in documents]


def bare(document: Document) -> Document:
    return document.with_layers({})


def readable_documents(
    project: Project, ids: Sequence[str], layers: Collection[str]
) -> list[Document]:
    """What can be read now. Suggestions, unlike figures, need not wait for a half-synced file."""
    stored = project.stored
    found = project.lens().documents(stored.documents(ids), stored.sheets(ids, layers))
    return [found[id] for id in ids if id in found]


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


def sampled_material(
    project: Project, learn_from: Sequence[str], budget: Budget, near: str = ""
) -> Material:
    """Honest material of a size that does not grow with the project's.

    Earlier layers get the budget first. Half of the text lies around the document `near`.
    """
    ids, assigned = project.document_ids(), assigned_documents(project)
    places, chance = {id: place for place, id in enumerate(ids)}, random.Random(0)
    centre = places.get(near, 0)
    taught: dict[str, None] = {}
    left = budget.examples
    for layer in learn_from:
        standing = project.standing(layer) if left > 0 else {}
        barred = () if layer == project.person else assigned
        allowed = [id for id in standing if id in places and id not in barred]
        for id in sorted(allowed, key=lambda id: abs(places[id] - centre)):
            if left > 0 and standing[id].judged:
                taught[id] = None
                left -= standing[id].judged
    documents = without_colleagues(project, readable_documents(project, list(taught), learn_from))
    around = ids[centre : centre + budget.texts]
    spread = chance.sample(ids, min(len(ids), budget.texts))
    mixed = dict.fromkeys(chain.from_iterable(zip_longest(around, spread)))
    others = [id for id in mixed if id is not None and id not in taught]
    return build_material(
        project, documents + first_texts(project, others, budget.texts), learn_from
    )


def first_texts(project: Project, ids: Sequence[str], sentences: int) -> list[Document]:
    """Documents without layers, from the front until they hold that many sentences."""
    texts: list[Document] = []
    for start in range(0, len(ids), _CHUNK):
        for document in readable_documents(project, ids[start : start + _CHUNK], ()):
            if sentences <= 0:
                return texts
            texts.append(document)
            sentences -= len(document.sentences)
    return texts

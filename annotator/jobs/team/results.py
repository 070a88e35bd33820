"""How a practice round compares with the gold, and a repeated one with the earlier answers."""

from typing import NamedTuple

from annotator.base.errors import UserError
from annotator.base.progress import Progress, silent, tracked
from annotator.jobs.team.pairings import project_aligner
from annotator.jobs.team.practice import Compared, compared, gold_layers, practice_layers
from annotator.jobs.team.round_answers import round_documents
from annotator.jobs.team.rounds import find_round, round_ids, rounds
from annotator.model.document import Document, Layer
from annotator.store.project import Project


class Result(NamedTuple):
    person: str
    sentences: list[Compared]

    @property
    def same(self) -> int:
        return sum(each.same for each in self.sentences)


def round_results(project: Project, name: str, progress: Progress = silent) -> list[Result]:
    """For each person, or for an annotator only their own."""
    round, ids = find_round(project, name, practice=True), round_ids(project, name)
    if not (round.practice or round.repeated):
        raise UserError(
            f"“{name}” is neither a practice round nor one that began its documents blank again."
        )
    texts = {document.id: document for document in project.documents(ids, (), progress)}
    people = [p for p in round.assignments if project.is_lead or p == project.person]
    project.require_whole(ids, people)
    if round.practice:
        gold, blind = gold_layers(project, ids), project.blindness().on
        # Who is still practising gets the gold one sentence at a time, which fixes the answer.
        references = {id: gold[id] for id in gold if not blind(id)}
        sides = {p: (practice_layers(project, round, p), references) for p in people}
    else:
        now, then = round_documents(project, name), earlier_documents(project, name)
        sides = {p: (_layers(now, p), _layers(then, p)) for p in people if p in round.repeated}
    aligner = project_aligner(project)
    return [
        Result(
            person,
            [
                each
                for id in ids
                if id in answers and id in others
                for each in compared(aligner, person, texts[id], answers[id], others[id])
            ],
        )
        for person, (answers, others) in tracked(sides.items(), progress)
    ]


def earlier_documents(project: Project, name: str) -> list[Document]:
    """A round's repeated documents, with each repeater's answers from their round before it."""
    round = find_round(project, name)
    due = {(person, id) for person, ids in round.repeated.items() for id in ids}
    layers: dict[str, dict[str, Layer]] = {}
    for other, before in reversed(rounds(project).items()):
        given = {(person, id) for person, ids in before.assignments.items() for id in ids}
        if before.started < round.started and (found := due & given):
            due -= found
            for document in round_documents(project, other):
                for person in document.layers:
                    if (person, document.id) in found:
                        layers.setdefault(document.id, {})[person] = document.records(person)
    ids = [id for id in project.stored.document_ids() if id in layers]
    return [each.with_layers(layers[each.id]) for each in project.documents(ids, ())]


def _layers(documents: list[Document], person: str) -> dict[str, Layer]:
    return {document.id: document.records(person) for document in documents}

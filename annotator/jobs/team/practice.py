"""Practice on adjudicated sentences: the gold after each answer, and what the answer then was."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from annotator.agreement.alignment import Aligner
from annotator.agreement.units import Unit, all_units
from annotator.jobs.team.pairings import project_aligner
from annotator.model.document import Document, Judgement, Layer, Span, in_text_order, overlap
from annotator.store.history import of_take
from annotator.store.project import Project
from annotator.store.setting_tables import Round, SettingTable

OWN, REFERENCE = "answer", "reference"


class FirstAnswer(Struct, frozen=True):
    """As it was when the gold was shown. What is changed after that earns nothing."""

    person: str
    take: int
    document: str
    judgement: Judgement


FIRST_ANSWERS = SettingTable("practice-answer", FirstAnswer)


class Compared(NamedTuple):
    """A person's answer beside the gold, or beside their own earlier one."""

    person: str
    document: Document
    sentence: Span
    answer: Judgement
    reference: Judgement
    same: bool


def feedback(project: Project, id: str, sentence: Span) -> Compared | None:
    """Show the gold for a sentence that this person has answered in practice, and so fix it."""
    person = project.person
    duty = project.roster.duties(person).get(id)
    if not (duty and duty.practice):
        return None
    document = project.document(id, [person])
    gold = gold_layers(project, [id]).get(id, ())
    found = compared(project_aligner(project), person, document, document.records(person), gold)
    shown = next((each for each in found if overlap(each.sentence, sentence)), None)
    if shown is None or project.scheme.unfinished(shown.answer):
        return None
    fixed = _first_answers(project, person, duty.take).get(id, [])
    first = {
        f"{duty.take} {person} {id} {each.sentence[0]}": FirstAnswer(person, duty.take, id, each)
        for each in document.records(person)
        if overlap(each.sentence, shown.sentence) and not _touches(each, fixed)
    }
    project.settings.set(FIRST_ANSWERS, first)
    return shown


def gold_layers(project: Project, ids: list[str]) -> dict[str, Layer]:
    """By document, whatever the blindness. A decision that is marked unsure is no gold."""
    layers = project.layers_of("adjudicated")[:1]
    sheets = project.stored.sheets(ids, layers)
    documents = project.lens(blind=False).documents(project.stored.documents(ids), sheets)
    return {
        id: gold
        for id, document in documents.items()
        for layer in layers
        if (gold := tuple(j for j in document.records(layer) if j.judged and not j.unsure))
    }


def practice_layers(project: Project, round: Round, person: str) -> dict[str, Layer]:
    """By document, the answers that count for the score."""
    ids = list(round.assignments.get(person, ()))
    sheets = project.stored.sheets(ids, [person])
    sheets = [replace(each, versions=of_take(each.versions, round.started)) for each in sheets]
    documents = project.lens(blind=False).documents(project.stored.documents(ids), sheets)
    fixed, layers = _first_answers(project, person, round.started), {}
    for id, document in documents.items():
        first = fixed.get(id, [])
        others = [each for each in document.records(person) if not _touches(each, first)]
        layers[id] = tuple(in_text_order([*first, *others]))
    return layers


def compared(
    aligner: Aligner, person: str, document: Document, answers: Layer, reference: Layer
) -> list[Compared]:
    """Every sentence that both sides have judged. Marked words are left to each person."""

    def result(unit: Unit) -> Compared:
        bare = {name: replace(each, words=()) for name, each in unit.judgements.items()}
        same = not aligner.disputed(replace(unit, judgements=bare))
        sides = unit.judgements[OWN], unit.judgements[REFERENCE]
        return Compared(person, document, unit.span, *sides, same)

    both = document.with_layers({OWN: answers, REFERENCE: reference})
    return [result(unit) for unit in all_units(both, both.layers) if len(unit.judgements) == 2]


def _first_answers(project: Project, person: str, take: int) -> dict[str, list[Judgement]]:
    found: dict[str, list[Judgement]] = {}
    for each in project.settings.get(FIRST_ANSWERS).values():
        if each.take == take and project.stored.name_of(each.person) == person:
            found.setdefault(each.document, []).append(each.judgement)
    return found


def _touches(judgement: Judgement, others: list[Judgement]) -> bool:
    return any(overlap(judgement.sentence, other.sentence) for other in others)

"""Giving documents to people in a round, and taking them back."""

import dataclasses
import time
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.base.progress import Progress, silent
from annotator.jobs.adjudication.cases import fill_agreed, find_cases
from annotator.jobs.team.blind_sample import draft_sample
from annotator.jobs.team.distribution import Plan, among, deal
from annotator.jobs.team.guidelines import guideline_versions
from annotator.jobs.team.practice import gold_layers
from annotator.jobs.team.rounds import documents_of, find_round, in_project_order, rounds
from annotator.model.document import Document
from annotator.model.validation import (
    require_layer_name,
    require_name,
)
from annotator.store.history import heads
from annotator.store.people import spelled_among
from annotator.store.project import Project
from annotator.store.setting_tables import ROUNDS, TRASHED_LAYERS, Round


class Assignment(NamedTuple):
    round: str
    hands: dict[str, list[Document]]
    """What each person was given."""
    short: dict[str, int]
    """Languages with fewer readers than copies, and how many readers they have."""


def unassigned(project: Project) -> list[str]:
    """Practice counts as a round here, since it tells people the answers."""
    taken = set[str]().union(*map(documents_of, rounds(project, practice=True).values()))
    return [id for id in project.document_ids() if id not in taken]


def known_people(project: Project) -> list[str]:
    return sorted({*project.layers_of("person"), *project.roster.people})


def practicable(project: Project) -> list[str]:
    """Those that are adjudicated or that the lead alone has finished, and in no open round."""
    decided = gold_layers(project, in_project_order(project, _decided(project)))
    return in_project_order(project, {*decided, *_leads_alone(project)} - project.roster.out)


def practised(project: Project, hands: Mapping[str, Sequence[Document]]) -> list[str]:
    """Who gets documents whose answers practice has told them."""
    known = [round.assignments for round in project.roster.rounds.values() if round.practice]
    return [
        person
        for person, hand in hands.items()
        if any({each.id for each in hand}.intersection(had.get(person, ())) for had in known)
    ]


def newcomers(
    project: Project, hands: Mapping[str, Sequence[Document]], decided: Collection[str]
) -> list[str]:
    """Who gets decided documents that they have not answered, and so makes decisions stale."""
    decided = _decided(project).intersection(decided)
    return [
        person
        for person, hand in hands.items()
        if {each.id for each in hand}.intersection(decided) - project.stored.touched(person)
    ]


def person_named(project: Project, name: str) -> str:
    """The project's spelling of a name that a person may have."""
    require_layer_name(name.strip())
    person, kinds = project.spelling(name), project.stored.layers()
    if kinds.get(taken := spelled_among(person, kinds) or person, "person") != "person":
        raise UserError(f"“{taken}” is a layer of the kind “{kinds[taken]}”, not a person.")
    return person


def next_round_name(project: Project, practice: bool = False) -> str:
    known, stem = rounds(project, practice=True), "practice" if practice else "round"
    first = 1 + sum(round.practice == practice for round in known.values())
    return next(name for n in count(first) if (name := f"{stem}-{n}") not in known)


def short_languages(documents: Sequence[Document], plan: Plan) -> dict[str, int]:
    needed = plan.copies if plan.overlap else 1
    readers = {tag: len(plan.readers(tag)) for tag in sorted({d.language for d in documents})}
    return {tag: number for tag, number in readers.items() if number < needed}


def assign(
    project: Project,
    plan: Plan,
    round: str | None = None,
    ids: Sequence[str] | None = None,
    languages: Collection[str] = (),
    progress: Progress = silent,
    practice: bool = False,
) -> Assignment:
    """Deal `ids`, by default all that are in no round yet, in a new round or an open one.

    Who had a document in an earlier round starts it blank. For `practice`, everyone gets every
    document, by default all that are `practicable`; the lead's own answers become decisions.
    """
    name = next_round_name(project, practice) if round is None else round.strip()
    require_name("name of the round", name)
    before = _require_open(name, rounds(project, True).get(name) or _new_round(project, practice))
    if practice and not before.practice:
        raise UserError(f"“{name}” is no practice round. Give the practice another name.")
    plan = _in_project_spelling(project, plan)
    if before.practice:
        plan = dataclasses.replace(plan, copies=len(plan.people), overlap=1.0)
        ids = _for_practice(project, ids)
    documents = _chosen(project, ids, languages, progress)
    hands = deal(documents, plan)
    if not any(hands.values()):
        raise UserError("None of these people reads a language of these documents.")
    if before.practice:
        _adopt(project, {document.id for hand in hands.values() for document in hand}, progress)
    shares = {person: set(ids) for person, ids in before.assignments.items()}
    for person, hand in hands.items():
        shares.setdefault(person, set()).update(document.id for document in hand)
    _save(project, name, _with_shares(project, before, shares), plan.seed)
    return Assignment(name, hands, {} if before.practice else short_languages(documents, plan))


def withdraw(project: Project, name: str) -> None:
    """Take an open round back. No annotation is touched."""
    if _require_open(name, find_round(project, name, practice=True)).practice:
        raise UserError(
            f"“{name}” is a practice round. Close it instead, so that whatever its people still "
            "save stays practice."
        )
    _save(project, name, None)


def hand_over(project: Project, name: str, person: str, heir: str | None = None) -> int:
    """Take back what a person has not begun, for `heir` if there is one; and count it."""
    round = _require_open(name, find_round(project, name, practice=True))
    if (person := project.spelling(person)) not in round.assignments:
        raise UserError(f"“{person}” has no documents in the round “{name}”.")
    project.require_whole(round.assignments[person], [person])
    shares = {who: set(ids) for who, ids in round.assignments.items()}
    moved = shares[person] - _begun(project, round, person)
    if heir is not None:
        Plan([person, heir := _able(project, heir)]).check()
        moved -= shares.setdefault(heir, set())  # The heir cannot be both of a document's copies.
        shares[heir] |= moved
    shares[person] -= moved
    _save(project, name, _with_shares(project, round, shares))
    return len(moved)


def _begun(project: Project, round: Round, person: str) -> set[str]:
    return {
        sheet.document
        for take, ids in round.takes(person).items()
        for sheet in project.stored.sheets(ids, [person])
        if any(each.take == take and each.judgement.judged for each in heads(sheet.versions))
    }


def _new_round(project: Project, practice: bool) -> Round:
    started = max([int(time.time()), *(r.started + 1 for r in rounds(project, True).values())])
    return Round({}, False, started, {}, practice, (len(guideline_versions(project)),))


def _with_shares(project: Project, round: Round, shares: Mapping[str, set[str]]) -> Round | None:
    kept = {person: tuple(sorted(ids)) for person, ids in sorted(shares.items()) if ids}
    repeated = {}
    for person, ids in kept.items():
        again = _had_before(project, round, person, {*ids} - {*round.assignments.get(person, ())})
        again |= set(round.repeated.get(person, ())).intersection(ids)
        if again and not round.practice:
            repeated[person] = tuple(sorted(again))
    return replace(round, assignments=kept, repeated=repeated) if kept else None


def _had_before(project: Project, round: Round, person: str, ids: set[str]) -> set[str]:
    """In an earlier round, or in a repeated one that was withdrawn."""
    had = project.stored.repeated(person, [*ids])
    for name, other in rounds(project, practice=True).items():
        shared = ids.intersection(other.assignments.get(person, ()))
        if shared and other.started > round.started:
            raise UserError(
                f"“{person}” has “{min(shared)}” in the later round “{name}”. Start a new round."
            )
        if not other.practice:
            had |= shared
    return had


def _for_practice(project: Project, ids: Sequence[str] | None) -> Sequence[str]:
    possible = practicable(project)
    chosen = possible if ids is None else sorted(set(possible).intersection(ids))
    if not chosen:
        raise UserError(
            "Practice needs documents that are in no open round, and that are adjudicated or "
            "annotated by you alone."
        )
    return chosen


def _decided(project: Project) -> set[str]:
    layers = project.layers_of("adjudicated")[:1]
    return {id for name in layers for id in project.stored.touched(name)}


def _leads_alone(project: Project) -> set[str]:
    if not project.is_lead:
        return set()
    own = project.standing(project.person)
    others = (name for name in project.layers_of("person") if name != project.person)
    sure = {id for id, known in own.items() if known.finished and not known.unsure}
    return sure.difference(_decided(project), *map(project.stored.touched, others))


def _adopt(project: Project, ids: set[str], progress: Progress) -> None:
    if own := ids & _leads_alone(project):
        cases = [
            case for case in find_cases(project, None, progress) if case.unit.document.id in own
        ]
        fill_agreed(project, cases, single=True)


def _require_open(name: str, round: Round) -> Round:
    if round.closed:
        raise UserError(f"The round “{name}” is closed, so its assignments cannot change.")
    return round


def _save(project: Project, name: str, round: Round | None, seed: int = 0) -> None:
    planned = {n: r for n, r in (rounds(project, True) | {name: round}).items() if r}
    changes = project.settings.draft(ROUNDS, {name: round})
    project.settings.commit(changes + draft_sample(project, planned, seed))


def _able(project: Project, name: str) -> str:
    if (person := person_named(project, name)) in project.settings.get(TRASHED_LAYERS):
        raise UserError(f"The layer “{person}” is in the trash. Restore it first.")
    return person


def _in_project_spelling(project: Project, plan: Plan) -> Plan:
    dataclasses.replace(plan, speaks={}, copies=1).check()
    people = [_able(project, name) for name in plan.people]
    speaks = {
        spelled_among(project.spelling(name), people) or name: tags
        for name, tags in plan.speaks.items()
    }
    return dataclasses.replace(plan, people=people, speaks=speaks)


def _chosen(
    project: Project, ids: Sequence[str] | None, languages: Collection[str], progress: Progress
) -> list[Document]:
    present = set(project.document_ids())
    if not present:
        raise UserError("The project has no documents to assign.")
    if unknown := [id for id in ids or () if id not in present]:
        raise UserError(f"The project has no document “{unknown[0]}”.")
    wanted = unassigned(project) if ids is None else list(dict.fromkeys(ids))
    if not wanted:
        raise UserError(
            "Every document is in a round already. Name the documents to assign them again."
            if ids is None
            else "No documents were given."
        )
    documents = project.documents(wanted, (), progress)
    chosen = [d for d in documents if not languages or among(d.language, languages)]
    if not chosen:
        found = ", ".join(sorted({document.language for document in documents}))
        raise UserError(f"None of these documents is in {' or '.join(languages)}, only in {found}.")
    return chosen

"""A project's rounds, their documents, and the queue that they give a person."""

from collections.abc import Collection, Mapping

from annotator.base.errors import UserError
from annotator.store.project import Project
from annotator.store.setting_tables import (
    Round,
)


def rounds(project: Project, practice: bool = False) -> dict[str, Round]:
    """By name, oldest first. Practice rounds count for nothing, so they must be asked for."""
    return {n: r for n, r in project.roster.rounds.items() if practice or not r.practice}


def find_round(project: Project, name: str, practice: bool = False) -> Round:
    known = rounds(project, practice=True)
    if name not in known:
        listed = f"Its rounds: {', '.join(known)}." if known else "It has no rounds yet."
        raise UserError(f"The project has no round “{name}”. {listed}")
    if known[name].practice and not practice:
        raise UserError(f"“{name}” is a practice round. `annotator round results` has its scores.")
    return known[name]


def documents_of(round: Round) -> set[str]:
    return set().union(*round.assignments.values())


def round_ids(project: Project, name: str) -> list[str]:
    return in_project_order(project, documents_of(find_round(project, name, practice=True)))


def in_project_order(project: Project, ids: Collection[str]) -> list[str]:
    wanted = set(ids)
    return [id for id in project.document_ids() if id in wanted]


def queue(project: Project, person: str) -> list[str] | None:
    """The person's documents from every round, or None if nothing was ever assigned to them.

    Practice comes first while it is open, and after that only if there is nothing else.
    """
    duties, known = project.roster.duties(project.spelling(person)), project.roster.rounds
    due = [id for id, duty in duties.items() if not (duty.practice and known[duty.round].closed)]
    ids = in_project_order(project, due or duties)
    return sorted(ids, key=lambda id: not duties[id].practice) if duties else None


def latest_round(project: Project, person: str) -> str:
    """The last that gave the person documents; empty if none did."""
    known = reversed(project.roster.rounds.items())
    return next((name for name, round in known if person in round.assignments), "")


def closed_in(counted: Mapping[str, Round]) -> dict[str, str]:
    """By document, the last of these rounds that has it, if that one is closed."""
    last = {id: name for name, round in counted.items() for id in documents_of(round)}
    return {id: name for id, name in last.items() if counted[name].closed}

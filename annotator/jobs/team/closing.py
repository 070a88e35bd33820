"""Closing a round, which freezes its figures, and opening one again whose answers are lost."""

from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.base.progress import Progress, silent
from annotator.jobs.team.frozen_settings import FROZEN_SETTINGS, current_settings
from annotator.jobs.team.guidelines import guideline_versions
from annotator.jobs.team.round_answers import FROZEN, encoded, live_answers, require_texts
from annotator.jobs.team.rounds import documents_of, find_round, round_ids
from annotator.store.project import Project
from annotator.store.setting_tables import (
    ROUNDS,
    TRASHED_DOCUMENTS,
    TRASHED_LAYERS,
)
from annotator.store.xml.records import Contents


def close_round(project: Project, name: str, progress: Progress = silent) -> None:
    """Freeze the round's answers and settings, and let its annotators see each other's."""
    round = find_round(project, name, practice=True)
    if round.closed:
        raise UserError(f"The round “{name}” is closed already.")
    used = (*round.guidelines[:1], len(guideline_versions(project)))
    changes = project.settings.draft(ROUNDS, {name: replace(round, closed=True, guidelines=used)})
    if not round.practice:
        ids = documents_of(round)
        require_texts(project, name, ids)
        project.require_whole(list(ids))
        conflicts = project.conflicts(blind=False)
        if rivals := [c for c in conflicts if c.document in ids and c.layer in round.assignments]:
            raise UserError(
                f"Sentences of this round that have two versions: {len(rivals):,}. Decide between "
                "them first, on the Team page or with `annotator conflicts`."
            )
        live = live_answers(project, round, round_ids(project, name))
        changes += project.settings.draft(FROZEN, {name: {id: encoded(live[id]) for id in live}})
        changes += project.settings.draft(FROZEN_SETTINGS, {name: current_settings(project, ids)})
    # In files of its own, so that no earlier round is written again.
    project.write_records(Contents(changes=changes), progress)


def in_trash(project: Project, name: str) -> list[str]:
    """The round's people and documents that closing it leaves out."""
    round, get = find_round(project, name, practice=True), project.settings.get
    people = round.assignments.keys() & get(TRASHED_LAYERS)
    ids = documents_of(round).intersection(get(TRASHED_DOCUMENTS))
    return [] if round.practice else [*sorted(people), *sorted(ids)]


def reopen_round(project: Project, name: str) -> None:
    """The way on for a project that was rebuilt from packages, which hold nothing frozen."""
    round = find_round(project, name, practice=True)
    if not is_lost(project, name):
        raise UserError("Only a closed round whose frozen answers are lost can be opened again.")
    project.settings.set(ROUNDS, {name: replace(round, closed=False)})


def is_lost(project: Project, name: str) -> bool:
    round = find_round(project, name, practice=True)
    return round.closed and not round.practice and project.settings.value(FROZEN, name) is None

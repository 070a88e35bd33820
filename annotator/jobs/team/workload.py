"""Who has done what, and how fast."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from msgspec import Struct

from annotator.base.progress import Progress, silent, tracked
from annotator.jobs.team.assigning import known_people
from annotator.jobs.team.frozen_settings import FROZEN_SETTINGS
from annotator.jobs.team.rounds import documents_of, find_round, rounds
from annotator.model.scheme import Scheme
from annotator.store.damage import Incomplete
from annotator.store.project import Project
from annotator.store.standing import Standing

_BREAK_SECONDS = 300
_LEAST_SECONDS = 60
_CHUNK = 500

Takes = Mapping[int, Sequence[str]]


class Workload(Struct, frozen=True):
    round: str | None
    """None for work that was not assigned; only the documents begun count there."""
    person: str
    documents: int
    finished: int
    sentences: int
    judged: int
    unsure: int
    per_hour: int | None
    """Sentences an hour, without breaks. None before a minute of timed work."""
    last_edit: int | None
    """Seconds since 1970."""


def workloads(
    project: Project, round: str | None = None, progress: Progress = silent
) -> list[Workload]:
    """One for each person in each round. An annotator gets only their own."""
    loads, missing = readable_workloads(project, round, progress)
    if missing:
        raise next(iter(missing.values()))
    return loads


def readable_workloads(
    project: Project, round: str | None = None, progress: Progress = silent
) -> tuple[list[Workload], dict[str, Incomplete]]:
    """Those that no damaged file bears on, and by person why the others are missing."""
    people = known_people(project) if project.is_lead or not project.person else [project.person]
    present = set(project.document_ids())
    if round is None:
        chosen = rounds(project, practice=True)
        needed = list(present.union(*map(documents_of, chosen.values())))
    else:
        chosen = {round: (one := find_round(project, round, practice=True))}
        needed, people = list(documents_of(one)), [p for p in people if p in one.assignments]
    project.require_whole(needed, ())
    missing = {}
    for person in people:
        try:
            project.require_whole(needed, [person])
        except Incomplete as cause:
            missing[person] = cause
    people = [person for person in people if person not in missing]
    shares: list[tuple[str | None, str, Takes]] = [
        (name, person, {n: sorted(present.intersection(ids)) for n, ids in r.takes(person).items()})
        for name, r in chosen.items()
        for person in r.assignments
        if person in people
    ]
    for person in people if round is None else ():
        assigned = {id for r in rounds(project).values() for id in r.assignments.get(person, ())}
        touched = project.standing(person, take=0).items()
        begun = {id for id, each in touched if each.judged or each.unfinished or each.unsure}
        if others := (present & begun) - assigned:
            shares.append((None, person, {0: sorted(others)}))
    return [_workload(project, *share) for share in tracked(shares, progress)], missing


def per_hour(times: Iterable[int]) -> int | None:
    """From the moments at which sentences were saved. A gap of over five minutes is a break."""
    gaps = [b - a for a, b in pairwise(sorted(times)) if b - a <= _BREAK_SECONDS]
    return round(3600 * len(gaps) / sum(gaps)) if sum(gaps) >= _LEAST_SECONDS else None


def _scheme_then(project: Project, round: str) -> Scheme | None:
    """What is required later undoes nothing in a closed round. A package has no record of it."""
    if not project.roster.rounds[round].closed:
        return None
    frozen = project.settings.value(FROZEN_SETTINGS, round)
    return frozen.scheme if frozen else Scheme("", "")


def _workload(project: Project, round: str | None, person: str, takes: Takes) -> Workload:
    scheme = _scheme_then(project, round) if round else None
    standing: dict[str, Standing] = {}
    times: list[int] = []
    sentences = 0
    for take, ids in takes.items():
        for chunk in (ids[start : start + _CHUNK] for start in range(0, len(ids), _CHUNK)):
            standing |= project.standing(person, chunk, take, scheme)
            untouched = project.stored.documents([id for id in chunk if id not in standing])
            sentences += sum(len(document.sentences) for document in untouched.values())
            for sheet in project.stored.sheets(chunk, [person]):
                own = (v for v in sheet.versions if v.take == take and v.judgement.judged)
                times += filter(None, {v.judgement.sentence: v.time for v in own}.values())
    return Workload(
        round,
        person,
        sum(map(len, takes.values())),
        sum(each.finished for each in standing.values()),
        sentences + sum(each.sentences for each in standing.values()),
        sum(each.judged for each in standing.values()),
        sum(each.unsure for each in standing.values()),
        per_hour(times),
        max(times, default=None),
    )

"""Choosing what goes into one person's package."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from annotator.base.errors import FileError, UserError
from annotator.base.files import digest
from annotator.base.progress import Progress, silent
from annotator.jobs.importing.versions import IMPORTS
from annotator.jobs.suggesting.assistant import chosen_assistance
from annotator.jobs.team.assigning import known_people
from annotator.jobs.team.inbox import REPLIES
from annotator.jobs.team.package_checks import BY_DOCUMENT, BY_PERSON, PRIVATE_TOPICS
from annotator.jobs.team.package_file import EXTENSION, Package, write_package
from annotator.jobs.team.pairings import PAIRINGS
from annotator.jobs.team.rounds import rounds
from annotator.jobs.team.seals import sealed
from annotator.jobs.team.sent_suggestions import pack_suggestions
from annotator.store.damage import Incomplete
from annotator.store.history import heads
from annotator.store.lessons import LESSONS
from annotator.store.outputs import NEAR_FILES, require_free
from annotator.store.project import Project
from annotator.store.setting_tables import CONCEPTS, RULES, TRASHED_DOCUMENTS
from annotator.store.xml.records import Change, Contents

_TELLING = {PAIRINGS.name, CONCEPTS.name}
"""These name the features that people wrote, so each change goes only to its own author."""
_LOCAL = {IMPORTS.name, NEAR_FILES.name, LESSONS.name}
"""Only this folder has the files and runs that these describe."""


class Packed(NamedTuple):
    person: str
    path: Path
    documents: int
    judged: int
    """Sentences in the person's own layer."""
    adjudicated: int
    """Documents that come with their adjudication."""
    suggested: int | None
    """Documents that come with suggestions, if the lead has chosen a machine layer."""


def pack(project: Project, person: str, path: str | Path, progress: Progress = silent) -> Packed:
    """Write the person's documents, their own layer, and the settings that they work with."""
    path, person = Path(path), project.spelling(person)
    require_free(project, path)
    if path.resolve().is_relative_to(project.root) and path.suffix.lower() == ".xml":
        raise FileError(path, f"this would pass for a project file; end it in {EXTENSION}")
    if project.person != person and not project.is_lead:
        raise UserError(
            f"You work here as “{project.person}”, and can pack only your own work. "
            "`annotator name NAME` sets your name."
        )
    ids = _documents_for(project, person)
    gold = project.layers_of("adjudicated") if project.is_lead else []
    project.require_whole(list({*ids, *project.roster.duties(person)}), [person, *gold])
    texts = project.stored.documents(ids)
    adjudicated = project.stored.sheets(_reviewed(project, person) if gold else [], gold)
    sheets = [*project.stored.sheets(ids, [person]), *adjudicated]
    suggested = pack_suggestions(project, person, [texts[id] for id in ids])
    changes = list(_settings(project, person, texts))
    contents = Contents(
        [texts[id] for id in ids],
        [replace(sheet, versions=tuple(dict.fromkeys(heads(sheet.versions)))) for sheet in sheets]
        + suggested,
        sealed(project, changes) if project.is_lead else changes,
    )
    write_package(path, Package(project.header, person, project.is_lead, contents), progress)
    judged = sum(standing.judged for standing in project.standing(person, ids).values())
    reviewed = len({sheet.document for sheet in adjudicated})
    offering = project.is_lead and chosen_assistance(project).layer
    return Packed(person, path, len(ids), judged, reviewed, len(suggested) if offering else None)


def pack_each(
    project: Project, people: Iterable[str], folder: Path, progress: Progress = silent
) -> tuple[list[Packed], dict[str, Incomplete]]:
    """The packages, and by person why a damaged file left them without one."""
    require_free(project, folder)
    folder.mkdir(parents=True, exist_ok=True)
    written, missing = [], {}
    for name in people:
        try:
            written.append(pack(project, name, folder / package_name(project, name), progress))
        except Incomplete as cause:
            missing[name] = cause
    if missing and not written:
        raise next(iter(missing.values()))
    return written, missing


def package_name(project: Project, person: str) -> str:
    """A file name that tells people apart on every file system."""
    alike = {plain_name(name).casefold() for name in known_people(project) if name != person}
    suffix = f"-{digest(person, 2)}" if plain_name(person).casefold() in alike else ""
    suffix += "" if project.is_lead else "-work"  # Or it might be mistaken for the one received.
    return f"{plain_name(project.header.name, person)}{suffix}{EXTENSION}"


def plain_name(*parts: str) -> str:
    """Only letters and digits, of any script, so that people can still read it."""
    return "-".join(re.sub(r"[\W_]+", "-", part)[:30].strip("-") or "x" for part in parts)


def _documents_for(project: Project, person: str) -> list[str]:
    if project.stored.layers().get(person, "person") != "person":
        raise UserError(f"“{person}” is not a person's layer.")
    assigned = person in project.roster.people
    wanted = project.roster.duties(person).keys() - project.settings.get(TRASHED_DOCUMENTS).keys()
    # Whoever sends their work back must not leave any of it behind.
    if not assigned or person == project.person or not project.is_lead:
        wanted.update(project.stored.touched(person))
    replies = project.settings.get(REPLIES).values()
    wanted.update(
        each.document for each in replies if project.stored.name_of(each.person) == person
    )
    if not assigned and not wanted:
        people = ", ".join(known_people(project))
        hint = f"The project's people: {people}." if people else "Assign documents first."
        raise UserError(f"“{person}” has no documents and no annotations. {hint}")
    return [id for id in project.stored.document_ids() if id in wanted]


def _reviewed(project: Project, person: str) -> list[str]:
    """Whose gold goes along: for practice, or finished in a closed round and not out again."""
    roster = project.roster
    closed = {
        id for r in rounds(project).values() if r.closed for id in r.assignments.get(person, ())
    }
    standing = project.standing(person, sorted(closed - roster.out))
    ids = {id for id, done in standing.items() if done.judged + done.unfinished >= done.sentences}
    ids |= {id for id, duty in roster.duties(person).items() if duty.practice}
    return sorted(ids - project.settings.get(TRASHED_DOCUMENTS).keys())


def _settings(project: Project, person: str, documents: Collection[str]) -> Iterator[Change]:
    name_of, kinds = project.stored.name_of, project.stored.layers()

    def concerns(change: Change) -> bool:
        if change.topic in BY_PERSON:
            return change.value is None or name_of(change.value["person"]) == person
        if change.topic in _LOCAL:
            return False
        if change.topic in _TELLING:
            return name_of(change.author) == person
        if change.topic == RULES.name and change.value is not None:
            # Whoever has not got a rule cannot be exempt from it, and it would rewrite new work.
            layers = list(map(name_of, RULES.typed(change.value).layers))
            shared = {"adjudicated", "machine"}.intersection(map(kinds.get, layers))
            return not layers or person in layers or bool(shared)
        elsewhere = change.topic in BY_DOCUMENT and change.key not in documents
        return not elsewhere or name_of(change.author) == person

    yield from filter(concerns, heads(project.stored.changes(without=PRIVATE_TOPICS)))
    yield from project.draft_scheme(project.scheme)  # Parts that only others' work has so far.

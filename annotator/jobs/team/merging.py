"""Taking packages into a copy of their project, each whole or not at all."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from annotator.base import user
from annotator.base.errors import FileError, UserError, explain
from annotator.base.progress import Progress, silent
from annotator.jobs.team.late_work import late_count
from annotator.jobs.team.merge_report import Failure, Merged, News, news_in
from annotator.jobs.team.package_checks import BY_DOCUMENT, KNOWN_TOPICS, package_faults
from annotator.jobs.team.package_file import Known, Package, fingerprint, read_package
from annotator.jobs.team.rounds import documents_of, rounds
from annotator.jobs.team.seals import is_leads
from annotator.jobs.team.sent_suggestions import receive_suggestions
from annotator.store.adding import Added
from annotator.store.lessons import LESSONS
from annotator.store.owner import owner_of, set_owner
from annotator.store.people import stand_in
from annotator.store.project import Project, is_project
from annotator.store.receiving import unknown_records
from annotator.store.setting_tables import LEAD, TRASHED_DOCUMENTS, TRASHED_LAYERS
from annotator.store.xml.records import Change, Contents, Header, id_for, mark_of

_WAY_OUT = (
    "Nothing of this package was merged. Its sender can run `annotator check`, repair the file "
    "that it names or move it out of the project, and pack again."
)


def load_packages(
    paths: Iterable[str | Path],
    progress: Progress = silent,
    known: Known | None = None,
    header: Header | None = None,
) -> tuple[dict[Path, Package], list[Failure]]:
    """The sound ones, of the project with this header, and why the others are refused."""
    packages, refused = {}, list[Failure]()
    for path in map(Path, paths):
        try:
            package = read_package(path, progress, known)
            if fault := next(package_faults(package), None):
                raise FileError(path, f"{fault}. {_WAY_OUT}")
            _require_project(header or package.header, {path: package})
            packages[path] = package
        except (FileError, OSError) as cause:
            refused.append(cause)
    if not packages:
        raise _one_error(refused) if refused else UserError("No package was given.")
    return packages, refused


def _one_error(refused: list[Failure]) -> Failure:
    return refused[0] if len(refused) == 1 else UserError("\n".join(map(explain, refused)))


def merge(project: Project, paths: Iterable[str | Path], progress: Progress = silent) -> Merged:
    """Repeating this, in any order and with old packages after new ones, changes nothing.

    A package that is refused raises an error, once the others are in.
    """
    merged = merge_sound(project, paths, progress)
    if merged.refused:
        raise _one_error(merged.refused)
    return merged


def merge_sound(
    project: Project, paths: Iterable[str | Path], progress: Progress = silent
) -> Merged:
    """For callers that show `refused` beside what went in."""
    packages, refused = _load_for(project, paths, progress)
    return _merge(project, packages, progress)._replace(refused=refused)


def merge_into(root: Path, paths: Iterable[Path], progress: Progress = silent) -> Merged:
    """Merge into the project at `root`. If there is none, make a copy for the packages' owner."""
    if is_project(root):
        with Project(root, progress=progress, quick=True) as project:
            packages, refused = _load_for(project, paths, progress)
            return _gather(project, packages, progress)._replace(refused=refused)
    packages, refused = load_packages(paths, progress)
    first = next(iter(packages.values()))
    _require_project(first.header, packages)
    with Project.create_from(root, first.header, first.person) as project:
        _give_to(project, first.person)
        return _gather(project, packages, progress)._replace(refused=refused)


def _gather(project: Project, packages: dict[Path, Package], progress: Progress) -> Merged:
    """Who collects several people's returned work in a folder where they did none, leads it."""
    name = user.Preferences().get("name", "")
    others = any(project.spelling(each.person) != project.person for each in packages.values())
    returned = not any(package.from_lead for package in packages.values())
    unused = owner_of(project.root) and not (project.root / "annotations").exists()
    merged = _merge(project, packages, progress)
    annotates = project.spelling(name) in set(project.roster.people) - {project.lead}
    if others and returned and unused and not annotates:
        if not project.lead:
            claim = project.settings.draft(LEAD, {"": name or stand_in()}, claim=True)
            project.settings.commit(claim)
        _give_to(project, project.lead)
    return merged._replace(person=project.person)


def _load_for(
    project: Project, paths: Iterable[str | Path], progress: Progress
) -> tuple[dict[Path, Package], list[Failure]]:
    return load_packages(paths, progress, partial(_has_part, project), project.header)


def _has_part(project: Project, ids: Sequence[str], layers: Sequence[str], print: str) -> bool:
    sheets = project.stored.sheets(ids, list(map(project.stored.name_of, layers)))
    return fingerprint(project.stored.marks(ids), sheets) == print


def _merge(project: Project, packages: dict[Path, Package], progress: Progress) -> Merged:
    offered, refused = Contents(), list[Change]()
    for package in packages.values():
        admitted = _admitted(project, package, refused)
        offered.documents += admitted.documents
        offered.sheets += admitted.sheets
        offered.changes += admitted.changes
    new, conflicts = unknown_records(project, offered), _conflicts(project, offered)
    unproven = len(unknown_records(project, Contents(changes=refused)).changes)
    project.write_records(new, progress, all(each.from_lead for each in packages.values()))
    suggested = sum(receive_suggestions(project, each, progress) for each in packages.values())
    marks = project.stored.marks([sheet.document for sheet in new.sheets])
    name_of, get = project.stored.name_of, project.settings.get
    worked = {(name_of(s.layer), id_for(s.document, s.mark, marks)) for s in new.sheets}
    ids = {id for _, id in worked}
    late = {
        name: late_count(project, name, progress)
        for name, round in rounds(project).items()
        if project.is_lead and ids & documents_of(round)
    }
    added = Added(
        documents=len(new.documents),
        known_documents=sum(each.size for each in packages.values()) - len(new.documents),
        judgements=sum(len(sheet.versions) for sheet in new.sheets),
        conflicts=max(_conflicts(project, offered) - conflicts, 0),
        settings=len(new.changes),
    )
    return Merged(
        sorted({project.spelling(package.person) for package in packages.values()}),
        added,
        {name: count for name, count in late.items() if count},
        project.root,
        project.person,
        news_in(project, new) + [News("suggestions", "", [], suggested)] * bool(suggested),
        sorted(
            ({n for n, _ in worked} & get(TRASHED_LAYERS).keys())
            | (ids & get(TRASHED_DOCUMENTS).keys())
        ),
        unproven,
        [],
    )


def _conflicts(project: Project, offered: Contents) -> int:
    ids = list({sheet.document for sheet in offered.sheets})
    layers = {sheet.layer for sheet in offered.sheets}
    return sum(each.conflicts for layer in layers for each in project.standing(layer, ids).values())


def _give_to(project: Project, person: str) -> None:
    set_owner(project.root, person)
    project.preferences.set(person=person)
    project.person = person


def _require_project(header: Header, packages: dict[Path, Package]) -> None:
    for path, package in packages.items():
        if (package.header.id, package.header.scheme) != (header.id, header.scheme):
            raise FileError(
                path,
                f"this package is from another project (“{package.header.name}”, "
                f"{package.header.id[:8]}), not from “{header.name}” ({header.id[:8]})",
            )


def _admitted(project: Project, package: Package, refused: list[Change]) -> Contents:
    """A returned package brings its owner's layer, and of the lead's only what the lead sent."""
    contents = replace(
        package.contents,
        sheets=[sheet for sheet in package.contents.sheets if sheet.kind != "machine"],
        changes=[change for change in package.contents.changes if change.topic != LESSONS.name],
    )
    own = project.spelling(package.person) == project.person
    if own or (package.from_lead and not project.is_lead):
        return contents
    marks = project.stored.marks([document.id for document in contents.documents])
    places = {each.id: id_for(each.id, mark_of(each.text), marks) for each in contents.documents}
    changes = []
    for change in contents.changes:
        if is_leads(project, change):
            changes.append(change)
        elif change.topic in KNOWN_TOPICS and KNOWN_TOPICS[change.topic].lead_only:
            refused.append(change)
        else:
            key = places.get(change.key, change.key) if change.topic in BY_DOCUMENT else change.key
            changes.append(replace(change, by_lead=False, key=key))
    sheets = [sheet for sheet in contents.sheets if sheet.layer == package.person]
    return Contents(contents.documents, sheets, changes)

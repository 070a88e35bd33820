"""Importing files into a project, whole or not at all."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from annotator.base.errors import FileError, UserError
from annotator.base.progress import Progress, silent
from annotator.formats.base import Findings, Note, Options
from annotator.formats.decoding import visible_files
from annotator.formats.fitting import fitting_scheme, use_of
from annotator.formats.loading import NO_TEXT, load
from annotator.formats.tables.columns import numbered_roles
from annotator.jobs.importing.batch import Batch, Comparison, compare
from annotator.jobs.importing.extending import extended
from annotator.jobs.importing.topics import draft_topics, topic_corrections
from annotator.jobs.importing.versions import MetaChange, corrected, draft_imports
from annotator.languages.dates import DateOrder
from annotator.model.scheme import Scheme
from annotator.model.validation import document_faults
from annotator.store.adding import Added, IdTaken, add_documents
from annotator.store.folder import HEADER, PARTS
from annotator.store.outputs import note_imported
from annotator.store.project import Project, is_project
from annotator.store.setting_tables import CORRECTIONS
from annotator.store.xml.schemes import builtin_scheme, builtin_scheme_names, named_scheme


@dataclass
class ImportReport:
    added: Added
    empty: int = 0
    """Rows and files that had no text."""
    topics: int = 0
    notes: list[Note] = field(default_factory=list)
    changes: list[MetaChange] = field(default_factory=list)
    """Metadata of known documents that the files give otherwise. It is taken over on request."""
    updated: int = 0
    """How many of the `changes` were taken over."""
    completed: int = 0
    """Known documents that gained metadata which they did not have."""
    layers: list[str] = field(default_factory=list)
    """The layers that the files' labels went to."""


def import_files(
    root: str | Path,
    paths: Sequence[str | Path],
    *,
    scheme: str | None = None,
    format: str | None = None,
    language: str | None = None,
    layer: str | None = None,
    encoding: str | None = None,
    columns: Mapping[str, str | Sequence[str]] | None = None,
    labels: Mapping[str, str] | None = None,
    dates: DateOrder | None = None,
    machine: bool = False,
    as_new: bool = False,
    update_metadata: bool = False,
    progress: Progress = silent,
) -> ImportReport:
    """Import into the project at `root`, which is created if there is none.

    A new project takes the named `scheme`, else the one that the files carry or call for.
    """
    roles = numbered_roles(columns or {})
    options = Options(format, encoding, language, layer, roles, labels or {}, dates, machine)
    if not is_project(root):
        return store_as_project(
            root, read_files(paths, scheme, options, progress), as_new, progress
        )
    with Project(root, progress=progress) as project:
        if scheme and named_scheme(scheme).id != project.scheme.id:
            raise FileError(root, f"this project has the scheme “{project.scheme.id}” already")
        batch = read_files(paths, project.scheme, options, progress, project)
        return store(project, batch, as_new, progress, update_metadata)


def read_files(
    paths: Sequence[str | Path],
    scheme: Scheme | str | None,
    options: Options,
    progress: Progress = silent,
    project: Project | None = None,
) -> Batch:
    """`scheme` is the project's; for a new project, a built-in one's name, a file's, or None."""
    given = named_scheme(scheme) if isinstance(scheme, str) else scheme
    files = [Path(path) for path in paths]
    readings, wanted = load(files, given, options, progress)
    if project and project.has_documents():
        from annotator.jobs.importing.excerpts import know_again

        know_again(project, readings, options, progress)
    elif not any(findings.entries or findings.topics for findings in readings):
        raise FileError(files[0], NO_TEXT)
    if scheme in builtin_scheme_names():
        wanted = next((r.scheme for r in readings if r.scheme and r.scheme.id == scheme), wanted)
    for findings in readings:
        if findings.scheme is None or findings.scheme.opinions == wanted.opinions:
            wanted = extended(wanted, findings)
    return Batch(readings, wanted, files)


def store_as_project(
    root: str | Path, batch: Batch, as_new: bool = False, progress: Progress = silent
) -> ImportReport:
    with _new_project(Path(root), batch.scheme) as project:
        return store(project, batch, as_new, progress)


def store(
    project: Project,
    batch: Batch,
    as_new: bool = False,
    progress: Progress = silent,
    update_metadata: bool = False,
) -> ImportReport:
    compared = compare(project, batch)
    documents = [entry.document for entries in compared.entries for entry in entries]
    taken = [*compared.additions, *(compared.changes if update_metadata else ())]
    corrections = topic_corrections(project, batch.topics, corrected(project, taken))
    changes = [
        *draft_topics(project, batch.topics),
        *project.settings.draft(CORRECTIONS, corrections),
        *draft_imports(project, compared.earlier, _imports(batch, compared)),
    ]
    before = project.state()
    try:
        added = add_documents(project, documents, batch.scheme, as_new, progress, changes=changes)
    except IdTaken as error:
        raise IdTaken(str(_taken_id(compared) or error)) from None
    except UserError:
        # The store has checked every document; only a refusal is worth a second pass for its line.
        require_sound(batch)
        raise
    read = (file for path in batch.paths for file in (path, *visible_files(path)))
    note_imported(
        project, [*read, *{entry.file for entry in batch.entries}], project.state() != before
    )
    return ImportReport(
        added,
        batch.empty,
        len(batch.topics),
        batch.notes,
        compared.changes,
        updated=len(compared.changes) * update_metadata,
        completed=len({change.document for change in compared.additions}),
        layers=sorted({name for each in documents for name in each.layers if each.records(name)}),
    )


def _imports(batch: Batch, compared: Comparison) -> list[set[str]]:
    """The ids that came from each file or folder that the user named."""
    imports: dict[Path, set[str]] = {path: set() for path in batch.paths}
    for findings, entries in zip(batch.readings, compared.entries, strict=True):
        named = next(path for path in (findings.path, *findings.path.parents) if path in imports)
        imports[named].update(entry.document.id for entry in entries)
    return list(imports.values())


def require_sound(batch: Batch) -> None:
    for findings in batch.readings:
        for document, file, line, *_ in findings.entries:
            if fault := next(document_faults(document, batch.scheme), None):
                raise FileError(file, _advised_message(fault, findings, batch.scheme), line)


def _advised_message(fault: str, findings: Findings, scheme: Scheme) -> str:
    """News and opinions do not mix, so a file of the other kind needs a project of its own."""
    use = use_of(findings)
    name = findings.fitting_scheme or fitting_scheme(findings, use) or "reviews"
    if builtin_scheme(name).opinions == scheme.opinions or not (use.parts or name != "reviews"):
        return fault
    return f"{fault}; this belongs in a project with the scheme “{name}”"


def _taken_id(compared: Comparison) -> FileError | None:
    texts = dict(compared.earlier.documents)
    for document, file, line, *_ in (entry for entries in compared.entries for entry in entries):
        if texts.setdefault(document.id, document).text != document.text:
            return FileError(file, f"the id “{document.id}” is in use for another text", line)
    return None


@contextmanager
def _new_project(root: Path, scheme: Scheme) -> Iterator[Project]:
    if is_project(root):
        raise FileError(root, "there is a project here already")
    if taken := [name for name in PARTS if (root / name).exists()]:
        cause = f"a project would take “{taken[0]}” in this folder for its own; name a new folder"
        raise FileError(root, cause)
    made = [folder for folder in (root, *root.parents) if not folder.exists()]
    project = None
    try:
        with Project.create(root, scheme) as project:
            yield project
    except BaseException:
        with suppress(OSError):
            if project:
                (root / HEADER).unlink()
                for part in PARTS:
                    shutil.rmtree(root / part, ignore_errors=True)
            for folder in made:
                folder.rmdir()
        raise

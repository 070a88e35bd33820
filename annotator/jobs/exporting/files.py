"""Writing a project's documents in any format."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from annotator.base.errors import FileError, UserError
from annotator.base.files import staged
from annotator.base.progress import Progress, silent
from annotator.formats.base import Corpus, Format
from annotator.formats.contents import Held, held
from annotator.formats.losses import losses
from annotator.formats.registry import format_to_write
from annotator.formats.splits import Shares, split_documents
from annotator.jobs.exporting.privacy import without_authors
from annotator.jobs.exporting.votes import FORMATS_WITH_VOTES, with_votes
from annotator.jobs.measuring.layers import documents_with, undecided
from annotator.languages.copies import families
from annotator.model.document import Document
from annotator.store.outputs import require_free
from annotator.store.project import Project


@dataclass
class ExportReport:
    files: dict[Path, int]
    """Each file, with the number of documents that it holds."""
    card: Path | None
    losses: list[str]
    """What the format could not hold, and what a gold standard left out."""


def export_documents(
    project: Project,
    target: str | Path,
    *,
    format: str | None = None,
    layers: Sequence[str] | None = None,
    ids: Sequence[str] | None = None,
    authors: bool = True,
    keep_meta: Sequence[str] = (),
    votes: bool = False,
    voters: Sequence[str] | None = None,
    split: Shares | None = None,
    seed: int = 0,
    card: bool = False,
    progress: Progress = silent,
) -> ExportReport:
    """Write every layer of every document unless told; `strict` and `lenient` count as layers.

    With `split`, the shares of train, dev and test, `x.jsonl` becomes `x.train.jsonl` and so on.
    The data card, `x.card.md`, is always written with a split. Without `authors`, only the
    metadata that is known to be harmless stays, and that in `keep_meta`. With `votes`, each label
    has its shares among the `voters`, who also make the gold standards.
    """
    target = Path(target)
    if not target.name or target.resolve() == project.root:
        raise FileError(target, "give the name of a new file or folder")
    writer = format_to_write(target, format, project.scheme)
    assert writer.write
    if votes and writer.name not in FORMATS_WITH_VOTES:
        named = ", ".join(FORMATS_WITH_VOTES)
        raise UserError(f"{writer.title} has no place for vote shares. Choose one of {named}.")
    if writer.one_layer:
        layers = _single_layer(project, writer, layers)
    left_out: Counter[str] = Counter()
    documents = documents_with(project, layers, _known(project, ids), progress, left_out, voters)
    told = []
    if hidden := project.withheld(ids):
        until = "you have finished your own" if project.is_lead else "their round is closed"
        told.append(f"others' answers, until {until}, on documents: {hidden:,}")
    selected = [each.id for each in documents]
    for name in layers or ():
        shared, single = undecided(project, name, selected)
        if shared:
            told.append(f"sentences that “{name}” has not decided yet: {shared:,}")
        if single:
            told.append(f"sentences that only one person judged, and “{name}” lacks: {single:,}")
    if not authors:
        documents, keys = without_authors(documents, keep_meta)
        told += [f"metadata that could tell an author: {', '.join(keys)}"] if keys else []
    contents = held(Corpus(documents, project.scheme), writer)
    if votes:
        documents = with_votes(project, documents, voters, progress)
    whole = Corpus(documents, project.scheme, documents, votes)
    parts = _parts(documents, contents, split, seed) if split else {"": documents}
    files = {
        part_path(target, part): [contents[each.id] for each in chosen if each.id in contents]
        for part, chosen in parts.items()
    }
    report = ExportReport(
        {path: len(kept) for path, kept in files.items()},
        card_path(target) if card or split else None,
        told + _losses(project, documents, writer, left_out),
    )
    for path in filter(None, (*report.files, report.card)):
        require_free(project, path)
    target.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:  # No file appears before all are written.
        for part, chosen in parts.items():
            progress(0, 0)
            scratch = stack.enter_context(staged(part_path(target, part)))
            for remark in writer.write(whole._replace(documents=chosen), scratch) or ():
                report.losses.append(f"{remark} (in {part})" if part else remark)
        if report.card:
            from annotator.jobs.exporting.data_card import data_card  # It needs numpy.

            by_name = {path.name: kept for path, kept in files.items()}
            used_seed = seed if split else None
            text = data_card(
                project, by_name, selected, writer.title, used_seed, report.losses, voters, progress
            )
            stack.enter_context(staged(report.card)).write_bytes(text.encode())
    return report


def _parts(
    documents: Sequence[Document], contents: Mapping[str, Held], shares: Shares, seed: int
) -> dict[str, list[Document]]:
    """A document that the format leaves out is in a part too, so that its loss is told."""
    groups: dict[str, list[Document]] = {}
    for key, document in zip(families([each.text for each in documents]), documents, strict=True):
        groups.setdefault(key, []).append(document)
    answered = {
        id: {each.kind(name) for name in each.layers if any(j.judged for j in each.records(name))}
        for id, (each, _) in contents.items()
    }
    # An analyzer's layer may cover everything, where people have judged only some.
    annotated = {id for id, kinds in answered.items() if kinds - {"machine"}} or {
        id for id, kinds in answered.items() if kinds
    }
    parts = split_documents(list(groups.values()), shares, seed, annotated)
    return {part: [each for each in documents if each.id in ids] for part, ids in parts.items()}


def part_path(target: Path, part: str) -> Path:
    return target.with_suffix(f".{part}{target.suffix}") if part else target


def card_path(target: Path) -> Path:
    return target.with_suffix(".card.md")


def _losses(
    project: Project, documents: Sequence[Document], writer: Format, left_out: Counter[str]
) -> list[str]:
    exported = {(layer, document.id) for document in documents for layer in document.layers}
    counts = {f"undecided in the gold standard ({what})": n for what, n in left_out.items()}
    counts["rival judgements, in conflicts that are not yet decided"] = sum(
        (conflict.layer, conflict.document) in exported for conflict in project.conflicts()
    )
    unheld = [] if writer.holds is None else losses(documents, writer.holds, project.scheme)
    return unheld + [f"{what}: {count:,}" for what, count in counts.items() if count]


def _single_layer(project: Project, writer: Format, layers: Sequence[str] | None) -> Sequence[str]:
    names = list(dict.fromkeys(project.layers() if layers is None else layers))
    if len(names) > 1:
        listed = ", ".join(f"“{name}”" for name in names)
        raise UserError(f"{writer.title} holds one layer. Choose one of {listed}.")
    return names


def _known(project: Project, ids: Sequence[str] | None) -> list[str] | None:
    if ids is None:
        return None
    if missing := set(ids) - set(project.document_ids()):
        raise UserError(f"The project has no document “{min(missing)}”.")
    return list(dict.fromkeys(ids))

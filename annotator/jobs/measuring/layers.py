"""Reading documents with the layers that a user named, the derived gold standards included."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from annotator.agreement.alignment import Aligner
from annotator.agreement.gold import Gold, Unvoted
from annotator.agreement.units import all_units
from annotator.agreement.votes import Votes, vote_shares
from annotator.base.errors import UserError
from annotator.base.progress import Progress, silent, tracked
from annotator.jobs.team.pairings import project_aligner
from annotator.jobs.team.rounds import rounds
from annotator.model.document import Document, Span, overlap
from annotator.model.scheme import Scheme
from annotator.model.validation import GOLD_STANDARDS, no_such_layer
from annotator.store.project import Project
from annotator.store.setting_tables import TRASHED_LAYERS, Round


def people(project: Project) -> list[str]:
    return project.layers_of("person")


def layer_choices(project: Project) -> list[str]:
    """The stored layers, and the gold standards if there are two people to derive them from."""
    return [*project.layers(), *(GOLD_STANDARDS if len(people(project)) > 1 else ())]


def require_layers(project: Project, layers: Sequence[str]) -> None:
    choices = layer_choices(project)
    for name in layers:
        if name in choices:
            continue
        if name in GOLD_STANDARDS:
            raise UserError(f"The {name} gold standard needs the layers of at least two people.")
        raise no_such_layer(name, choices)


def assigned_voters(
    project: Project, counted: Iterable[Round] | None = None
) -> dict[str, set[str]]:
    """By document, the people who were given it in these rounds, or in any."""
    voters: dict[str, set[str]] = {}
    trashed = project.settings.get(TRASHED_LAYERS)
    for round in rounds(project).values() if counted is None else counted:
        for person, ids in round.assignments.items():
            for id in () if person in trashed else ids:
                voters.setdefault(id, set()).add(person)
    return voters


def documents_with(
    project: Project,
    layers: Sequence[str] | None,
    ids: Sequence[str] | None = None,
    progress: Progress = silent,
    left_out: Counter[str] | None = None,
    voters: Sequence[str] | None = None,
    absent: Unvoted | None = None,
) -> list[Document]:
    """Documents with just these layers, or with every stored one for None.

    `strict` and `lenient` are derived from the `voters`: by default the people assigned to a
    document, or else all who worked on it. What they leave out is added to `left_out`, by label.
    """
    require_layers(project, layers or ())
    if layers is None or not any(name in GOLD_STANDARDS for name in layers):
        return project.documents(ids, layers, progress)
    annotators, assigned = _electorate(project, voters)
    documents = project.documents(ids, [*layers, *annotators], progress)
    aligner, scheme = project_aligner(project), project.scheme
    documents = with_gold(
        documents, layers, annotators, aligner, progress, left_out, scheme, assigned, absent
    )
    return [document.only(layers) for document in documents]


def with_gold(
    documents: Sequence[Document],
    layers: Sequence[str],
    annotators: Sequence[str],
    aligner: Aligner,
    progress: Progress = silent,
    left_out: Counter[str] | None = None,
    scheme: Scheme | None = None,
    assigned: Mapping[str, Collection[str]] | None = None,
    absent: Unvoted | None = None,
) -> list[Document]:
    """Add the gold standards that are among `layers` to documents that hold the people's layers."""
    standards = {n: Gold(n, aligner, scheme, absent) for n in GOLD_STANDARDS if n in layers}
    extended = []
    for document in tracked(documents, progress):
        voters = _voters(document, annotators, assigned or {})
        derived = {
            n: layer for n, gold in standards.items() if (layer := gold.layer(document, voters))
        }
        extended.append(
            document.with_layers({n: document.records(n) for n in document.layers} | derived)
        )
        extended[-1].layer_kinds.update(dict.fromkeys(derived, "adjudicated"))
    if left_out is not None:
        for gold in standards.values():
            left_out.update(gold.left_out)
    return extended


def documents_votes(
    project: Project,
    documents: Sequence[Document],
    layer: str,
    voters: Sequence[str] | None = None,
    progress: Progress = silent,
) -> dict[str, dict[Span, Votes]]:
    """By document and sentence, how people voted on what these documents hold in `layer`."""
    (annotators, assigned), aligner = _electorate(project, voters), project_aligner(project)
    held = {document.id: document.records(layer) for document in documents}
    return {
        document.id: {
            judgement.sentence: vote_shares(unit, judgement, aligner)
            for unit in all_units(document, _voters(document, annotators, assigned))
            for judgement in held[document.id]
            if unit.judgements and judgement.judged and overlap(judgement.sentence, unit.span)
        }
        for document in tracked(project.documents(list(held), annotators), progress)
    }


def voting_people(project: Project, ids: Sequence[str]) -> list[str]:
    """Those who by default have a vote on any of these documents."""
    everyone, assigned = people(project), assigned_voters(project)
    voting = {name for id in ids for name in assigned.get(id, ())}
    for document in project.documents([id for id in ids if id not in assigned], everyone):
        voting.update(_voters(document, everyone, assigned))
    return [name for name in everyone if name in voting]


class Undecided(NamedTuple):
    """The sentences that an adjudicated layer lacks, by how many people judged them."""

    shared: int = 0
    single: int = 0


def undecided(project: Project, layer: str, ids: Sequence[str] | None = None) -> Undecided:
    if project.layers().get(layer) != "adjudicated":
        return Undecided()
    layers = [layer, *people(project)]
    judges = Counter(
        min(len(unit.judgements), 2)
        for document in project.documents(ids, layers)
        for unit in all_units(document, layers)
        if layer not in unit.judgements
    )
    return Undecided(judges[2], judges[1])


def _electorate(
    project: Project, chosen: Sequence[str] | None
) -> tuple[list[str], Mapping[str, Collection[str]]]:
    """The layers to read, and each document's voters where they are not whoever worked on it."""
    if not chosen:
        return people(project), assigned_voters(project)
    require_layers(project, chosen)
    names = sorted(set(chosen))
    if len(names) < 2 or not set(names) <= project.layers().keys():
        raise UserError(
            "A gold standard needs at least two voters, each with a layer of their own."
        )
    return names, dict.fromkeys(project.document_ids(), names)


def _voters(
    document: Document, annotators: Sequence[str], assigned: Mapping[str, Collection[str]]
) -> Collection[str]:
    return assigned.get(document.id) or [
        name for name in annotators if any(j.judged for j in document.records(name))
    ]

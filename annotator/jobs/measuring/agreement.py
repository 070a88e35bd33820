"""Measuring agreement in a project."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

from annotator.agreement.assistance import Times
from annotator.agreement.intervals import RESAMPLES
from annotator.agreement.study import ProjectContext, Study, study
from annotator.base.progress import Progress, silent
from annotator.jobs.measuring.layers import assigned_voters, people, require_layers, with_gold
from annotator.jobs.team.frozen_settings import FROZEN_SETTINGS, as_described_then, frozen_aligner
from annotator.jobs.team.results import earlier_documents
from annotator.jobs.team.round_answers import frozen_view, round_documents
from annotator.jobs.team.rounds import closed_in, documents_of, find_round, rounds
from annotator.model.document import Document, Span
from annotator.model.validation import GOLD_STANDARDS
from annotator.store.project import Project
from annotator.store.setting_tables import RULES, Round


def measure_agreement(
    project: Project,
    layers: Sequence[str] | None = None,
    round: str | None = None,
    resamples: int = RESAMPLES,
    seed: int = 0,
    progress: Progress = silent,
    later_pairings: bool = False,
    ids: Collection[str] | None = None,
) -> Study:
    """Between the named layers, or by default all people's; with `round`, within that round.

    Work in a closed round counts as it was at the closing, and labels as they were written.
    With `later_pairings`, it is aligned by today's synonyms, renames and pairing decisions.
    With `ids`, only those documents count.
    """
    require_layers(project, layers or ())
    everyone = voters = people(project)
    scheme = project.scheme
    if round is None:
        counted = rounds(project)
        written = project.documents(None, [*(layers or ()), *everyone], progress, as_written=True)
        documents = frozen_view(project, written)
    else:
        counted = {round: find_round(project, round)}
        documents = round_documents(project, round, progress)
        everyone = list(counted[round].assignments)
        if terms := project.settings.get(FROZEN_SETTINGS).get(round):
            scheme = terms.scheme
            voters = sorted({n for d in documents for n in d.layers if d.kind(n) == "person"})
    if ids is not None:
        wanted = set(ids)
        documents = [document for document in documents if document.id in wanted]
    closed = closed_in(counted)
    documents = as_described_then(project, documents, closed)
    aligner = frozen_aligner(project, {} if later_pairings else closed)
    layers = sorted(set(layers or everyone))
    if any(name in GOLD_STANDARDS for name in layers):
        assigned = assigned_voters(project, counted.values())
        documents = with_gold(documents, layers, voters, aligner, progress, None, scheme, assigned)
    frozen = set().union(*(documents_of(each) for each in counted.values() if each.closed))
    live = set().union(*(documents_of(each) for each in counted.values() if not each.closed))
    lens = project.lens()
    context = ProjectContext(
        aligner,
        _conflicts(project, frozen - live),
        partial(_first_judged, project, layers),
        round,
        frozen=bool(frozen),
        later_pairings=later_pairings,
        blind=any(not lens.shows(layer, id) for id in live for layer in layers),
        ruled=bool(project.settings.get(RULES)),
        repeated=round is None and any(each.repeated for each in counted.values()),
        repeats=list(_repeats(project, counted, {document.id for document in documents})),
    )
    return study(documents, layers, scheme, context, resamples, seed, progress)


def _conflicts(project: Project, frozen: Collection[str]) -> dict[str, list[tuple[str, Span]]]:
    """A conflict that arises after a round is closed must not change its figures."""
    found: dict[str, list[tuple[str, Span]]] = {}
    for conflict in project.conflicts():
        if conflict.document not in frozen:
            found.setdefault(conflict.document, []).append(
                (conflict.layer, conflict.rival.sentence)
            )
    return found


def _repeats(
    project: Project, counted: Mapping[str, Round], ids: Collection[str]
) -> Iterator[tuple[Document, Document]]:
    """Someone who is still at it must not be shown their earlier answers."""
    for name, round in counted.items():
        if round.repeated and (round.closed or project.is_lead):
            later = {document.id: document for document in round_documents(project, name)}
            for earlier in earlier_documents(project, name):
                if earlier.id in ids and earlier.id in later:
                    yield earlier, later[earlier.id]


def _first_judged(project: Project, layers: Sequence[str], ids: list[str]) -> Times:
    times: dict[tuple[str, str, int], int] = {}
    for sheet in project.stored.sheets(ids, layers):
        for version in sheet.versions:
            if version.judgement.judged:
                key = sheet.layer, sheet.document, version.judgement.sentence[0]
                times[key] = min(times.get(key, version.time), version.time)
    return times

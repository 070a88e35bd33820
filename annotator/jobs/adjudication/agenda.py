"""What to go through: the lead's disagreements, or the decisions that concern an annotator."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from annotator.agreement.units import Unit, all_units
from annotator.base.files import file_name
from annotator.base.progress import Progress, silent
from annotator.jobs.adjudication.cases import TO_DECIDE, Case, Status, fill_agreed, find_cases
from annotator.jobs.adjudication.decisions import (
    adjudicated_layer,
)
from annotator.jobs.team.pairings import project_aligner
from annotator.model.document import overlap
from annotator.store.project import Project


def agenda(
    project: Project,
    round: str | None,
    single: bool,
    progress: Progress = silent,
    filled_in: bool = False,
) -> tuple[list[Case], Counter[Status]]:
    """The sentences to go through, and counts for a summary.

    The lead gets every disagreement, or else what was `filled_in`, once the rest is filled in and
    counted. An annotator gets the decisions that differ from their answers or have a note, and
    all of their decided sentences are counted.
    """
    cases = find_cases(project, round, progress)
    if not project.is_lead:
        cases = _own_review(project, cases)
        return [c for c in cases if c.disputed or c.note], Counter(case.status for case in cases)
    listed, rest = [], Counter[Status]()
    for case in fill_agreed(project, cases, single, progress):
        status = case.status
        if case.disputed or status in TO_DECIDE:
            listed += [] if filled_in else [case]
        else:
            rest[status] += 1
            listed += [case] if filled_in and status == "settled" else []
    return listed, rest


def sources_state(project: Project) -> object:
    """A value that changes with everything but one's own edits to the adjudicated layer."""
    own = f"annotations/{file_name(adjudicated_layer(project))}/"
    return project.person, [row for row in project.stored.stamps() if not row[0].startswith(own)]


def _own_review(project: Project, cases: Sequence[Case]) -> list[Case]:
    """The person's adjudicated sentences; `disputed` says that the decision differs from theirs."""
    layer, aligner = adjudicated_layer(project), project_aligner(project)
    compared: dict[str, list[Unit]] = {}
    reviewed = []
    for case in cases:
        if case.decided and project.person in case.unit.judgements:
            document = case.unit.document
            if document.id not in compared:
                units = all_units(document, [project.person, layer])
                compared[document.id] = list(filter(aligner.disputed, units))
            differs = any(overlap(unit.span, case.unit.span) for unit in compared[document.id])
            reviewed.append(replace(case, disputed=differs))
    return reviewed

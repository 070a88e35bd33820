"""How far a study has got, and what its lead should do next."""

from collections import Counter
from typing import Literal, NamedTuple

from annotator.base.progress import Progress, silent
from annotator.jobs.adjudication.cases import TO_DECIDE, find_cases, is_confirmed
from annotator.jobs.team.assigning import known_people
from annotator.jobs.team.inbox import waiting
from annotator.jobs.team.pairings import project_aligner
from annotator.jobs.team.rounds import documents_of, rounds
from annotator.jobs.team.workload import Workload, workloads
from annotator.store.project import Project

Step = Literal[
    "import",
    "scheme",
    "conflicts",
    "reply",
    "send",
    "collect",
    "close",
    "adjudicate",
    "assign",
    "complete",
    "export",
]


class Overview(NamedTuple):
    documents: int
    annotated: int
    """Documents that at least one person has finished."""
    untouched: int
    """Documents that nobody has finished or been given."""
    loads: list[Workload]
    open_rounds: list[str]
    practice: list[str]
    """The latest round, if it is open practice."""
    conflicts: int
    questions: int
    to_decide: int
    decided: int
    untaken: int
    """Sentences that nobody disputes, and that the adjudicated layer lacks."""

    @property
    def under_way(self) -> list[Workload]:
        names = self.open_rounds or self.practice
        return [load for load in self.loads if load.round in names]

    @property
    def next_step(self) -> Step:
        under_way = self.under_way
        due: dict[Step, object] = {
            "import": not self.documents,
            "conflicts": self.conflicts,
            "reply": self.questions,
            "send": under_way and not any(load.judged for load in under_way),
            "collect": any(load.finished < load.documents for load in under_way),
            "close": self.open_rounds,
            "scheme": not any(load.judged for load in self.loads),
            "adjudicate": self.to_decide,
            "assign": self.untouched,
            "complete": self.decided and self.untaken,
        }
        return next((step for step, applies in due.items() if applies), "export")


def overview_of(project: Project, progress: Progress = silent) -> Overview:
    ids, people, known = set(project.document_ids()), known_people(project), rounds(project)
    annotated = ids & set().union(*map(project.finished, people))
    assigned = set().union(*map(documents_of, known.values()))
    cases = find_cases(project, None, progress) if len(people) > 1 else []
    aligner = project_aligner(project)
    statuses = Counter(
        "settled" if (status := case.status) == "stale" and is_confirmed(case, aligner) else status
        for case in cases
    )
    latest = list(rounds(project, practice=True).items())[-1:]
    return Overview(
        documents=len(ids),
        annotated=len(annotated),
        untouched=len(ids - annotated - assigned),
        loads=workloads(project, None, progress),
        open_rounds=[name for name, each in known.items() if not each.closed],
        practice=[name for name, each in latest if each.practice and not each.closed],
        conflicts=len(project.conflicts()),
        questions=waiting(project),
        to_decide=sum(statuses[status] for status in TO_DECIDE),
        decided=statuses["settled"],
        untaken=statuses["agreed"] + statuses["single"],
    )

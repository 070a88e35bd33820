"""The adjudicated layer: which sentences wait for a decision, and filling in those that do not."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from annotator.agreement.alignment import Aligner, marked_words
from annotator.agreement.gold import Gold
from annotator.agreement.units import Unit, all_units
from annotator.base.progress import Progress, silent, tracked
from annotator.jobs.adjudication.basis import (
    FILLED_IN,
    basis_of,
    has_further_parts,
    is_of_format_1,
    still_holds,
)
from annotator.jobs.adjudication.decisions import (
    Decisions,
    adjudicated_layer,
    decisions_in,
    require_lead,
    write_decisions,
)
from annotator.jobs.annotating.editor import Edit
from annotator.jobs.measuring.layers import assigned_voters, people
from annotator.jobs.team.pairings import project_aligner
from annotator.jobs.team.rounds import round_ids, rounds
from annotator.model.document import Judgement, Layer, overlap
from annotator.store.history import heads
from annotator.store.project import Project
from annotator.store.setting_tables import RULES

Status = Literal["disputed", "agreed", "single", "awaited", "unsure", "stale", "review", "settled"]
TO_DECIDE: tuple[Status, ...] = ("disputed", "unsure", "stale", "review")


class Case(Struct, frozen=True, gc=False):
    """One sentence or whole document, with people's answers and whatever was decided about it."""

    unit: Unit
    basis: str
    """A digest of the answers as they are now."""
    disputed: bool
    awaited: bool
    """Someone who has it in an open round has not judged it yet."""
    decided: Layer = ()
    note: str = ""
    """The lead's, which may come before the decision."""
    doubtful: Layer = ()
    """A decision that was filled in, but is not what all the answers say."""

    @property
    def status(self) -> Status:
        if self.decided:
            status: Status = "review" if self.decided == self.doubtful else "settled"
            for judgement in self.decided:
                if not still_holds(judgement.basis, self.basis):
                    return "stale"
                if judgement.unsure:
                    status = "unsure"
            return status
        if self.disputed:
            return "disputed"
        if self.awaited:
            return "awaited"
        return "agreed" if len(self.unit.judgements) > 1 else "single"

    def updated(self, decisions: Decisions) -> "Case":
        return self.holding(decisions.at(self.unit.span))

    def holding(self, stored: Sequence[Judgement]) -> "Case":
        """The note is kept apart, so that writing one decides nothing."""
        decided = tuple([replace(j, note="") if j.note else j for j in stored if j.judged])
        return replace(self, decided=decided, note=" ".join([j.note for j in stored if j.note]))

    def edit(self, decisions: Decisions, decision: Sequence[Judgement]) -> Edit:
        """What puts the decision into the layer, as made on today's answers."""
        new = [replace(judgement, basis=self.basis) for judgement in decision]
        return decisions.edit(self.unit.span, _noted(new, self.note))

    def noting(self, decisions: Decisions, note: str) -> Edit:
        return decisions.edit(self.unit.span, _noted(decisions.at(self.unit.span), note))


def _noted(judgements: Sequence[Judgement], note: str) -> Layer:
    return tuple(replace(j, note="" if n else note) for n, j in enumerate(judgements))


def find_cases(
    project: Project, round: str | None = None, progress: Progress = silent
) -> list[Case]:
    """Every sentence and document that someone judged, in the project's order."""
    ids, names = None if round is None else round_ids(project, round), people(project)
    layer, aligner = adjudicated_layer(project), project_aligner(project)
    expected = assigned_voters(project, [r for r in rounds(project).values() if not r.closed])
    documents = written = project.documents(ids, [*names, layer], progress)
    if project.settings.get(RULES):  # A bulk rename is no reason to decide again.
        written = project.documents(ids, names, progress, as_written=True)
    unfinished = {name: project.unfinished(name, ids) for name in names}
    cases, decisions = [], decisions_in(project, documents, layer)
    for document, original in zip(tracked(documents, progress), written, strict=True):
        units = all_units(document, names)
        sources = units if original is document else all_units(original, names)
        bases = {source.span: basis_of(source) for source in sources}
        due = expected.get(document.id, set())
        lacking = {
            span for n in document.layers for span in unfinished.get(n, {}).get(document.id, ())
        }
        stored = {judgement.sentence: judgement for judgement in document.layers.get(layer, ())}
        regrouped = stored.keys() - {unit.span for unit in units}
        for unit in (unit for unit in units if unit.judgements):
            basis, awaited = bases.get(unit.span, ""), not due <= unit.judgements.keys()
            case = Case(unit, basis, aligner.disputed(unit), awaited)
            if unit.whole or (regrouped and any(overlap(s, unit.span) for s in regrouped)):
                case = case.updated(decisions[document.id])
            elif unit.span in stored:
                case = case.holding([stored[unit.span]])
            if unit.span in lacking and not (case.decided or awaited) and len(unit.judgements) > 1:
                case = replace(case, disputed=True)  # Or it would be filled in as it is.
            cases.append(case)
    return _with_doubts(project, cases, aligner)


def _with_doubts(project: Project, cases: list[Case], aligner: Aligner) -> list[Case]:
    """Format 1 filled in more, and told its own decisions only by giving them no time."""
    suspects = [n for n, case in enumerate(cases) if _is_suspect(case, aligner)]
    ids = list(dict.fromkeys(cases[n].unit.document.id for n in suspects))
    by_hand = {
        (sheet.document, version.judgement.sentence)
        for sheet in project.stored.sheets(ids, [adjudicated_layer(project)])
        for version in heads(sheet.versions)
        if version.time and is_of_format_1(version.judgement.basis)
    }
    for n in suspects:
        case = cases[n]
        if (case.unit.document.id, case.unit.span) in by_hand:
            continue
        if _only_lacks_places(case, aligner):
            cases[n] = replace(case, decided=())  # It is filled in again, and changes no label.
        else:
            cases[n] = replace(case, doubtful=case.decided)
    return cases


def _only_lacks_places(case: Case, aligner: Aligner) -> bool:
    """Whether format 1 filled in what all say, but for the expressions that it dropped."""

    def old_part(judgement: Judgement) -> object:
        bare = (
            replace(o.with_part("expression", ()), pieces=(), holder_pieces=(), origin=None)
            for o in judgement.opinions or ()
        )
        return Counter(bare), judgement.labels(), set(judgement.words)

    if case.disputed or case.status != "settled" or len(case.unit.judgements) < 2:
        return False
    return old_part(case.decided[0]) == old_part(agreed_on(case.unit, aligner))


def _is_suspect(case: Case, aligner: Aligner) -> bool:
    if len(case.decided) != 1:
        return False
    decision = case.decided[0]
    old = is_of_format_1(decision.basis)
    if not (old or decision.basis.endswith(FILLED_IN)):
        return False
    if case.disputed or any(w != set(decision.words) for w in marked_words(case.unit).values()):
        return True
    return old and has_further_parts(case.basis) and _contradicts(decision, case.unit, aligner)


def _contradicts(decision: Judgement, unit: Unit, aligner: Aligner) -> bool:
    return aligner.disputed(replace(unit, judgements={**unit.judgements, "": decision}))


def fill_agreed(
    project: Project, cases: Sequence[Case], single: bool = False, progress: Progress = silent
) -> list[Case]:
    """Write what all agree on, and return the cases as they then are. No decision is changed.

    With `single`, a sentence that only one person was to judge gets that person's answer.
    """
    require_lead(project)
    aligner = project_aligner(project)
    answers = [_undisputed(case, aligner, single) for case in tracked(cases, progress)]
    pairs = list(zip(cases, answers, strict=True))
    store_decisions(project, [(case, answer) for case, answer in pairs if answer], progress)
    return [replace(case, decided=(answer,)) if answer else case for case, answer in pairs]


def agreed_on(unit: Unit, aligner: Aligner) -> Judgement:
    """Marking words is optional, so they are kept if all who marked any marked the same."""
    nothing = Judgement(unit.span, ())  # The commonest answer by far needs no vote.
    if all(judgement == nothing for judgement in unit.judgements.values()):
        return nothing
    agreed, marked = Gold("strict", aligner).judgement(unit), set(marked_words(unit).values())
    return replace(agreed, words=tuple(sorted(*marked))) if len(marked) == 1 else agreed


def _undisputed(case: Case, aligner: Aligner, single: bool) -> Judgement | None:
    status = case.status
    if status == "agreed" or (status == "single" and single):
        return replace(agreed_on(case.unit, aligner), basis=case.basis + FILLED_IN)
    if status == "stale" and is_confirmed(case, aligner):
        words = case.decided[0].words or agreed_on(case.unit, aligner).words
        return replace(case.decided[0], basis=case.basis, words=words)
    return None


def is_confirmed(case: Case, aligner: Aligner) -> bool:
    """New answers that all say what was decided leave nothing to look at."""
    if case.disputed or [each.sentence for each in case.decided] != [case.unit.span]:
        return False
    return not _contradicts(case.decided[0], case.unit, aligner)


def store_decisions(
    project: Project, decisions: Iterable[tuple[Case, Judgement]], progress: Progress = silent
) -> None:
    """Each with its case's note."""
    new: dict[str, list[Judgement]] = {}
    for case, decision in decisions:
        noted = replace(decision, note=case.note) if case.note else decision
        new.setdefault(case.unit.document.id, []).append(noted)
    write_decisions(project, new, progress)

"""Working through the disagreements one at a time. It needs no window."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, count

from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.jobs.adjudication.cases import TO_DECIDE, Case
from annotator.jobs.adjudication.decision_form import DecisionForm, Slot
from annotator.jobs.adjudication.decisions import Decisions, adjudicated_layer, decisions_in
from annotator.jobs.adjudication.settling import mean_answer
from annotator.jobs.annotating.editor import Edit, Editor
from annotator.jobs.measuring.layers import people
from annotator.jobs.team.pairings import project_aligner
from annotator.model.document import Judgement, Span, storable

KEYS = 9
"""So many people can have a key at once."""


class CaseQueue:
    decision_form: DecisionForm
    numbers: dict[str, int]
    """Each person keeps theirs, and so their keys, from sentence to sentence."""

    def __init__(
        self, editor: Editor, cases: Sequence[Case], earlier: "CaseQueue | None" = None
    ) -> None:
        """There must be at least one case. Work goes on from where `earlier` stood."""
        self._editor, self.cases = editor, list(cases)
        self._aligner, self._scheme = project_aligner(editor.project), editor.project.scheme
        self.layer = adjudicated_layer(editor.project)
        self.numbers = _numbers(people(editor.project), cases, earlier.numbers if earlier else {})
        self.saves = 0
        self._seen: set[int] = set()
        self._open = {n for n, case in enumerate(cases) if case.status in TO_DECIDE}
        self.go(min(self._open, default=0))
        if earlier:
            self._resume(earlier)

    @property
    def case(self) -> Case:
        return self.cases[self.position]

    @property
    def slot(self) -> Slot | None:
        return self.decision_form.slots[self.row] if self.decision_form.slots else None

    @property
    def left(self) -> int:
        return len(self._open)

    def go(self, position: int) -> None:
        self.position = min(max(position, 0), len(self.cases) - 1)
        self._seen.add(self.position)
        self._reread(self.position, self._read)
        self.decision_form = DecisionForm(self.case, self._scheme, self._aligner)
        self.row = next(iter(self._to_look_at()), 0)
        self._unseen = self._to_look_at() if self.case.status in TO_DECIDE else []

    def go_on(self) -> None:
        """To the next sentence that waits, from the top again if need be; or else just the next."""
        onward = chain(range(self.position + 1, len(self.cases)), range(self.position))
        stay = self.position if self._open else self.position + 1
        self.go(next((n for n in onward if n in self._open), stay))

    def step_row(self, step: int) -> None:
        self.row = max(min(self.row + step, len(self.decision_form.slots) - 1), 0)

    def take(self, person: str | None) -> None:
        """Decide the current slot. The sentence is saved once none of its slots is open."""
        if self.slot:
            self.decision_form.take(self.slot, person)
            self._slot_decided()

    def take_mean(self) -> None:
        """Where the answers differ only in ratings."""
        if self.slot and (mean := mean_answer(self.decision_form, self.slot)) is not None:
            self.decision_form.settle(self.slot, mean)
            self._slot_decided()

    def write_note(self, note: str) -> None:
        """For the annotators, who see it beside the decision."""
        self._apply(lambda read: self.case.noting(read, storable(note).strip()))

    def take_all(self, person: str) -> None:
        self.decision_form.take_all(person)
        self._save([self.decision_form.judgement()])
        self.go_on()

    def confirm(self) -> None:
        """Stand by a decision that is stale, unsure or up for review, and go on."""
        if self.case.decided and self.case.status in TO_DECIDE:
            start, end = self.case.unit.span
            decided = self.case.decided
            inside = start <= decided[0].sentence[0] and decided[-1].sentence[1] <= end
            sure = [replace(judgement, unsure=False) for judgement in decided]
            self._save(sure if inside else [self.decision_form.judgement()])
        self.go_on()

    def prepare_editing(self) -> None:
        """Give the editor something to start from. It stays unsure until it is confirmed."""
        if not self.case.decided:
            self._save([self.decision_form.judgement()])
            self.go(self.position)
        elif self.case.status == "settled":  # What was filled in becomes the lead's own.
            self._save(self.case.decided)

    def follow_changes(self) -> None:
        """After an undo, a redo or an edit elsewhere, show the sentence that changed."""
        read = cache(self._read)
        changed = [n for n in sorted(self._seen) if self._reread(n, read)]
        if changed:
            self.go(self.position if self.position in changed else changed[0])

    def _resume(self, earlier: "CaseQueue") -> None:
        places = {_place(case): n for n, case in enumerate(self.cases)}
        seen = (_place(earlier.cases[n]) for n in earlier._seen)
        self._seen.update(places[place] for place in seen if place in places)
        self.follow_changes()
        self.go(places.get(_place(earlier.case), self.position))
        if _answers(self.case) == _answers(earlier.case):
            self.decision_form, self.row = earlier.decision_form, earlier.row
            self._unseen = earlier._unseen

    def _to_look_at(self) -> list[int]:
        form, review = self.decision_form, self.case.status in ("review", "stale")
        slots = enumerate(form.slots)
        return [n for n, slot in slots if slot.disputed or (review and form.against_result(slot))]

    def _slot_decided(self) -> None:
        """An earlier decision is changed at once, but its other disputes are still gone through."""
        form, had_any, fresh = self.decision_form, bool(self._unseen), not self.case.decided
        self._unseen = [
            n for n in self._unseen if n != self.row and (form.slots[n].open or not fresh)
        ]
        if form.complete:
            self._save([form.judgement()])
        if self._unseen:
            self.row = next((n for n in self._unseen if n > self.row), self._unseen[0])
        elif had_any:
            self.go_on()

    def _save(self, decision: Sequence[Judgement]) -> None:
        if not any(judgement.judged for judgement in decision):
            raise UserError("A decision needs at least one label. Take one of the answers.")
        self._apply(lambda read: self.case.edit(read, decision))

    def _apply(self, edit: Callable[[Decisions], Edit]) -> None:
        id = self.case.unit.document.id
        if damaged := self._editor.project.damaged(self.layer, id):
            raise damaged[0]
        self._editor.apply(edit(self._read(id)))
        self.saves += 1
        self._reread(self.position, self._read)

    def _read(self, id: str) -> Decisions:
        document = self._editor.document(id, [self.layer])
        return decisions_in(self._editor.project, [document], self.layer)[id]

    def _reread(self, position: int, read: Callable[[str], Decisions]) -> bool:
        old = self.cases[position]
        new = self.cases[position] = old.updated(read(old.unit.document.id))
        (self._open.add if new.status in TO_DECIDE else self._open.discard)(position)
        return (new.decided, new.note) != (old.decided, old.note)


def _numbers(names: Sequence[str], cases: Sequence[Case], known: dict[str, int]) -> dict[str, int]:
    """In a large team, people who never meet in a sentence share a number.

    Whoever is compared with nobody, as most leads are, comes last.
    """
    teams = {tuple(case.unit.judgements) for case in cases}
    compared = {name for team in teams if len(team) > 1 for name in team}
    met: dict[str, set[str]] = {name: set(names) if len(names) <= KEYS else set() for name in names}
    for team in teams:
        for name in team:
            met.setdefault(name, set()).update(team)
    numbers: dict[str, int] = {}
    for name in sorted(met, key=lambda name: (name not in known, name not in compared, name)):
        taken = {numbers[other] for other in met[name] if other in numbers}
        numbers[name] = next(n for n in chain([known.get(name, 0)], count()) if n not in taken)
    return numbers


def _place(case: Case) -> tuple[str, Span]:
    return case.unit.document.id, case.unit.span


def _answers(case: Case) -> object:
    return _place(case), case.unit.judgements, case.decided

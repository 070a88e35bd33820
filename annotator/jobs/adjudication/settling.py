"""Settling every dispute of a kind by one rule, such as "of two spans, the shorter"."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from msgspec.structs import replace

from annotator.agreement.gold import mean_of, usual, with_part_of
from annotator.agreement.mentions import mention, overlap_share, unordered
from annotator.base.errors import UserError
from annotator.base.progress import Progress, silent, tracked
from annotator.jobs.adjudication.cases import Case, store_decisions
from annotator.jobs.adjudication.decision_form import DecisionForm, Slot, slots_of
from annotator.jobs.adjudication.decisions import adjudicated_layer, decisions_in, require_lead
from annotator.jobs.team.pairings import project_aligner
from annotator.model.document import PARTS, Holder, Judgement, Opinion, PartId, overlap
from annotator.model.scheme import Scheme
from annotator.store.project import Project

FROM = "from:"
"""With a person's name, the rule that takes their answer."""
FILLED = "filled-in"
"""The kind of an automatic decision that leaves out something on which nobody disagrees."""
_LISTS = ("opinions", "holders")

RuleByKind = Mapping[str, str]
"""A kind of dispute is the id of a part or field, `opinions`, `holders`, `words` or `FILLED`."""


class Settlement(NamedTuple):
    case: Case
    decision: Judgement


class _Unsettled(Exception):
    """The rule has no answer here: no majority, say, or spans that do not overlap."""


class Disputes:
    """The cases that a rule may settle: those with all their answers that no person decided."""

    def __init__(
        self, project: Project, cases: Sequence[Case], progress: Progress = silent
    ) -> None:
        self._scheme, self._aligner = project.scheme, project_aligner(project)
        self._cases = [
            (case, self._kinds(case))
            for case in tracked(cases, progress)
            if case.status in ("disputed", "review") and not case.awaited
        ]
        self.counts = Counter(kind for _, kinds in self._cases for kind in sorted(kinds))
        """For each kind, the sentences that have it."""
        people = sorted({person for case in cases for person in case.unit.judgements})
        self.general_rules = ["majority", *(FROM + person for person in people)]

    def rules(self, kind: str) -> list[str]:
        if kind == FILLED:
            return ["again"]
        return [*_own_rules(self._scheme, kind), *self.general_rules]

    def preview(self, rules: RuleByKind, progress: Progress = silent) -> list[Settlement]:
        """Only sentences in which the rules settle every dispute. Nothing is stored."""
        for kind, rule in rules.items():
            if rule not in (known := self.rules(kind)):
                raise UserError(f"“{rule}” does not settle “{kind}”. Choose: {', '.join(known)}.")
        settlements = []
        for case, kinds in tracked(self._cases, progress):
            if not kinds.isdisjoint(rules) and (decision := _decided(self._form(case), rules)):
                settlements.append(Settlement(case, replace(decision, basis=case.basis)))
        return settlements

    def _kinds(self, case: Case) -> set[str]:
        slots = slots_of(case.unit, self._scheme, self._aligner, Judgement(case.unit.span))
        return {kind for slot in slots for kind in slot.differences} or {FILLED}

    def _form(self, case: Case) -> DecisionForm:
        return DecisionForm(replace(case, decided=()), self._scheme, self._aligner)


def settle(project: Project, settlements: Sequence[Settlement], progress: Progress = silent) -> int:
    """Store a preview, but not where the decision has changed since. Says how many were stored."""
    changes = [(case, case.decided, decision) for case, decision in settlements]
    return _exchange(project, changes, progress)


def unsettle(
    project: Project, settlements: Sequence[Settlement], progress: Progress = silent
) -> int:
    """Take back what `settle` stored, but not where it was changed since."""
    changes = [
        (case, (decision,), next(iter(case.decided), Judgement(decision.sentence)))
        for case, decision in settlements
    ]
    return _exchange(project, changes, progress)


def mean_answer(form: DecisionForm, slot: Slot) -> Any:
    """None unless the answers differ, and only in ratings on fine scales."""
    if not slot.disputed or any("mean" not in _own_rules(form.scheme, d) for d in slot.differences):
        return None
    try:
        return _result(form, slot, dict.fromkeys(slot.differences, "mean"))
    except _Unsettled:
        return None


def _exchange(
    project: Project,
    changes: Sequence[tuple[Case, Sequence[Judgement], Judgement]],
    progress: Progress,
) -> int:
    require_lead(project)
    layer = adjudicated_layer(project)
    ids = list(dict.fromkeys(case.unit.document.id for case, _, _ in changes))
    stored = decisions_in(project, project.documents(ids, [layer]), layer)
    decisions = [
        (current, new)
        for case, expected, new in changes
        if (current := case.updated(stored[case.unit.document.id])).decided == expected
    ]
    store_decisions(project, decisions, progress)
    return len(decisions)


def _own_rules(scheme: Scheme, kind: str) -> tuple[str, ...]:
    if kind in _LISTS:
        return "keep", "drop"
    if kind in PARTS:
        return "shorter", "longer"
    if kind == "words":
        return "all", "common"
    if (field := scheme.field(kind)) is None:
        known = ", ".join([*_LISTS, *PARTS, "words", *(f.id for f in scheme.fields)])
        raise UserError(f"There is no kind of dispute “{kind}”. Choose from: {known}.")
    if field.type == "scale":
        return ("mean",) * field.is_fine_scale + ("lower", "higher")
    return ("all", "common") if field.type == "several" else ()


def _decided(form: DecisionForm, rules: RuleByKind) -> Judgement | None:
    for slot in form.slots:
        if slot.open or (slot.kind == "holders" and slot.disputed):  # A rule may keep them.
            try:
                form.settle(slot, _result(form, slot, rules))
            except _Unsettled:  # A field that it requires, or that requires it, may still tell.
                continue
    decision = form.judgement()
    answers = [_contradictions(form.scheme, each) for each in form.case.unit.judgements.values()]
    sound = _contradictions(form.scheme, decision) <= set().union(*answers)
    outvoted = any(rules.get(kind) == "majority" and _lost(form, decision, kind) for kind in _LISTS)
    return decision if form.complete and decision.judged and sound and not outvoted else None


def _lost(form: DecisionForm, decision: Judgement, kind: str) -> bool:
    """Most found one, though each another: "none" is then what the fewest say."""
    found = [bool(getattr(answer, kind)) for answer in form.case.unit.judgements.values()]
    return 2 * sum(found) > len(found) and not getattr(decision, kind)


def _contradictions(scheme: Scheme, judgement: Judgement) -> set[str]:
    """What is at odds with the label that it depends on, as rules from two people can leave it."""
    found = set()
    for field in (field for field in scheme.fields if field.requires):
        needed = judgement.label(field.requires)
        if needed and judgement.label(field.id) is None:
            found.add(field.id)
        if needed is False and judgement.holders:
            found.add("holders")
    return found


def _result(form: DecisionForm, slot: Slot, rules: RuleByKind) -> Any:
    if slot.field:
        return _value(form.scheme, slot.field, rules.get(slot.field, ""), slot.answers)
    if slot.kind == "words":
        words = _value(form.scheme, "words", rule := rules.get("words", ""), slot.given)
        if rule == "all" and any(overlap(a.span, b.span) for a, b in combinations(words, 2)):
            raise _Unsettled
        return words
    given, text = slot.given, form.case.unit.document.text
    result = usual(list(given.values()), "feature" if slot.kind == "opinions" else "holder", text)
    for kind in slot.differences:
        rule = rules.get(kind, "")
        if kind == slot.kind:
            has = {person: person in given for person in slot.answers}
            if rule == "drop" or not (rule == "keep" or has[_whose(rule, has)]):
                return None
        elif kind in PARTS:
            source = given[_whose_part(kind, rule, given, text)]
            result = source if isinstance(source, Holder) else with_part_of(result, source, kind)
        else:
            values = {person: opinion.label(kind) for person, opinion in given.items()}
            result = result.with_label(kind, _value(form.scheme, kind, rule, values))
    return result


def _whose_part(part: PartId, rule: str, given: Mapping[str, Opinion | Holder], text: str) -> str:
    mentions = {person: mention(item, part, text) for person, item in given.items()}
    if rule not in ("shorter", "longer"):
        return _whose(rule, mentions)
    if not all(overlap_share(a.spans, b.spans) for a, b in combinations(mentions.values(), 2)):
        raise _Unsettled
    lengths = {p: sum(end - start for start, end in m.spans) for p, m in mentions.items()}
    wanted = (min if rule == "shorter" else max)(lengths.values())
    fitting = [person for person, length in lengths.items() if length == wanted]
    if len({mentions[person] for person in fitting}) > 1:
        raise _Unsettled
    return fitting[0]


def _value(scheme: Scheme, kind: str, rule: str, values: Mapping[str, Any]) -> Any:
    if rule in ("all", "common"):
        sets = [set(value or ()) for value in values.values()]
        return tuple(sorted(set.union(*sets) if rule == "all" else set.intersection(*sets))) or None
    if rule in ("mean", "lower", "higher") and (field := scheme.field(kind)):
        ratings = [value for value in values.values() if value is not None]
        return (
            mean_of(field, ratings)
            if rule == "mean"
            else (min if rule == "lower" else max)(ratings)
        )
    return values[_whose(rule, {person: unordered(value) for person, value in values.items()})]


def _whose(rule: str, answers: Mapping[str, object]) -> str:
    """The person named, or one of the majority."""
    if rule.startswith(FROM) and (person := rule.removeprefix(FROM)) in answers:
        return person
    commonest, votes = Counter(answers.values()).most_common(1)[0]
    if rule != "majority" or 2 * votes <= len(answers):
        raise _Unsettled
    return next(person for person, answer in answers.items() if answer == commonest)

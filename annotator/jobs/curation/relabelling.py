"""Bulk changes: planning one as rules, seeing what it would do, applying and undoing it."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from annotator.agreement.names import Names
from annotator.base.errors import UserError
from annotator.base.files import random_id
from annotator.base.progress import Progress, silent, tracked
from annotator.jobs.curation.inventory import inventory
from annotator.jobs.search.labels import (
    WORD_KIND,
    chosen_layers,
    find_branch,
    find_field,
    find_part,
    value_test,
)
from annotator.languages.folding import fold
from annotator.model.document import (
    NULL,
    WHOLE_DOCUMENT,
    Document,
    Judgement,
    PartId,
    Single,
    Span,
    each_value,
    storable,
)
from annotator.model.fields import Field, format_value
from annotator.model.rules import Rule, RuleValue, apply_rules
from annotator.model.scheme import Scheme
from annotator.model.validation import require_name
from annotator.reports.judgements import NOTHING, judgement_lines, opinion_parts
from annotator.store.project import Project
from annotator.store.setting_tables import CONCEPTS, RULES


class Effect(NamedTuple):
    """One layer's sentence, or its labels on a document, that a bulk change would alter."""

    document: str
    sentence: Span
    text: str
    layer: str
    before: str
    after: str


class BulkChange(NamedTuple):
    id: str
    author: str
    layers: tuple[str, ...]
    description: str


def plan_rename(
    project: Project,
    names: Collection[str],
    new: str,
    layers: Collection[str] = (),
    progress: Progress = silent,
    part: PartId | None = None,
) -> list[Rule]:
    """Rename features, or holders. A name that nobody wrote stands for its other spellings."""
    renamed = find_part(project.scheme, part)
    if renamed.id == "expression":
        raise UserError("An expression is the words in the text, and has no name to change.")
    new = storable(new).strip()
    require_name("new name", new)
    reach = _reach(project, layers)
    written = [feature.name for feature in inventory(project, layers, progress, part)]
    exact, olds = set(written), []
    for name in names:
        found = [name] if name in exact else [w for w in written if fold(w) == fold(name.strip())]
        if not found:
            raise UserError(f"No annotation has the name “{name}” as its “{renamed.id}”.")
        olds += [old for old in found if old != new or old == NULL]
    if renamed.level == "sentence":
        return [Rule("name", old, new, reach, "holder") for old in dict.fromkeys(olds)]
    name_or_none = None if new == NULL else new
    return [Rule(renamed.id, old, name_or_none, reach) for old in dict.fromkeys(olds)]


def plan_relabel(
    project: Project,
    field: str,
    old: RuleValue,
    new: RuleValue,
    layers: Collection[str] = (),
    feature: str = "",
    progress: Progress = silent,
) -> list[Rule]:
    """An `old` of None fills in a label or adds a choice, and a `new` of None clears or drops it.

    `old` may be a range such as `1..3`, or a branch such as `FOOD`, which can go to another branch.
    """
    changed = find_field(project.scheme, field)
    if fault := change_fault(
        project.scheme, changed, old is None, new is None, bool(feature.strip())
    ):
        raise UserError(fault)
    exchanges = _exchanges(project, changed, old, new, layers)
    if exchanges and all(before == after for before, after in exchanges):
        raise UserError("The old and the new value are the same.")
    features: tuple[str, ...] = ()
    if feature := feature.strip():
        same = Names(project.settings.get(CONCEPTS)).same
        features = tuple(
            each.name
            for each in inventory(project, layers, progress)
            if any(same(feature, each.name, language) for language in each.languages)
        )
        if not features:
            raise UserError(f"No annotation has the feature “{feature}”.")
    rule = Rule(changed.id, None, None, _reach(project, layers), changed.level, features)
    rule = replace(rule, several=changed.type == "several")
    if changed.id == WORD_KIND:
        rule = replace(rule, field="kind", level="word", several=False)
    return [replace(rule, old=before, new=after) for before, after in exchanges if before != after]


def change_fault(
    scheme: Scheme, field: Field, fills: bool = False, clears: bool = False, narrowed: bool = False
) -> str:
    """Why such a change of the field could leave nonsense; empty if it cannot."""
    for other in scheme.fields:
        if other.requires == field.id:
            return f"“{field.title}” cannot be changed in bulk: “{other.title}” depends on it."
    if fills and field.requires:
        return f"“{field.title}” depends on “{field.requires}”: give an old and a new value."
    drops = field.type == "several" and field.id != WORD_KIND
    if field.level != "opinion" and (fills or narrowed or (clears and not drops)):
        return (
            f"“{field.title}” is not a label of an opinion: give an old and a new value, "
            "and no feature."
        )
    return ""


def _exchanges(
    project: Project, field: Field, old: RuleValue, new: RuleValue, layers: Collection[str]
) -> list[tuple[RuleValue, RuleValue]]:
    """Each single value that `old` stands for, with what it becomes."""
    source, target = (_only_branch(field, value) for value in (old, new))
    olds: list[RuleValue] = [old if old is None else str(old)]
    if old is not None and field.type != "text":
        test = value_test(project.scheme, field, old)
        olds = [v for v in field.values or _values_in_use(project, field, layers) if test(v)]
        # A choice stands for itself here, though others lie below it or lean the same way.
        olds = [each for each in olds if str(each).casefold() == str(old).casefold()] or olds
    if not (source and target):
        value = None if new is None else field.parse(new)
        if isinstance(value, float) and value != round(value, field.decimals):
            raise UserError(f"“{new}” has more decimal places than the scale's {field.decimals}.")
        return [(before, storable(value) if isinstance(value, str) else value) for before in olds]
    moved = {before: target + str(before).removeprefix(source) for before in olds}
    for before in _values_in_use(project, field, layers):
        if before in moved and moved[before] not in field.values:
            raise UserError(f"“{before}” cannot move: there is no choice “{moved[before]}” yet.")
    return [(before, after) for before, after in moved.items() if after in field.values]


def _only_branch(field: Field, typed: RuleValue) -> str | None:
    branch = None if typed is None else find_branch(field, typed)
    return None if branch in field.values else branch


def _values_in_use(project: Project, field: Field, layers: Collection[str]) -> list[Single]:
    used = (
        value
        for document in project.documents(None, chosen_layers(project, layers))
        for layer in document.layers
        for record in document.records(layer)
        for item in (record, *(record.opinions or ()))
        for value in each_value(item.labels().get(field.id))
    )
    return sorted(set(used), key=lambda value: (len(str(value)), str(value)))


def preview(project: Project, rules: Sequence[Rule], progress: Progress = silent) -> list[Effect]:
    _require_sight(project, rules)
    scheme, effects = project.scheme, []
    for document in tracked(project.documents(progress=progress), progress):
        for layer in document.layers:
            for old in document.records(layer):
                if (new := apply_rules(rules, layer, old)) != old:
                    shown = _difference(scheme, document, old, new)
                    whole = old.sentence == WHOLE_DOCUMENT
                    text = document.text if whole else document.at(old.sentence)
                    effects.append(Effect(document.id, old.sentence, text, layer, *shown))
    return effects


def apply_change(project: Project, rules: Sequence[Rule]) -> BulkChange:
    """One small write, whole or not at all. No annotation file is touched."""
    if not rules:
        raise UserError("There is nothing to change.")
    if not project.is_lead and any(rule.layers != (project.person,) for rule in rules):
        raise UserError("Only the project's lead can change other people's layers.")
    _require_sight(project, rules)
    numbers = [key.partition("-")[0] for key in project.settings.get(RULES)]
    id = f"{max((int(n) for n in numbers if n.isdecimal()), default=0) + 1:05}-{random_id(2)}"
    signed = [replace(rule, id=id, author=project.person) for rule in rules]
    project.settings.set(RULES, {f"{id}-{n:04}": rule for n, rule in enumerate(signed)})
    return _described(signed)


def bulk_changes(project: Project) -> list[BulkChange]:
    """Those in force, oldest first. Only the lead sees those of others, which may tell answers."""
    by_id: dict[str, list[Rule]] = {}
    for rule in project.settings.get(RULES).values():
        if project.is_lead or rule.author == project.person:
            by_id.setdefault(rule.id, []).append(rule)
    return [_described(rules) for rules in by_id.values()]


def undo_change(project: Project, id: str | None = None) -> BulkChange:
    """Take a bulk change away; by default this person's latest."""
    known = bulk_changes(project)
    found = [c for c in known if c.id == id or (id is None and c.author == project.person)]
    if not found:
        raise UserError(f"There is no bulk change “{id}”." if id else "You have no change to undo.")
    change = found[-1]
    rules = project.settings.get(RULES)
    project.settings.set(RULES, {key: None for key, rule in rules.items() if rule.id == change.id})
    return change


def _require_sight(project: Project, rules: Sequence[Rule]) -> None:
    """A rule also reaches answers that are hidden from its author, and no preview may show them."""
    reached = {layer for rule in rules for layer in rule.layers or project.layers()}
    others = reached.intersection(project.layers()) - {project.person}
    answered = set[str]().union(*map(project.stored.touched, others))
    if any(map(project.blindness().on, answered.intersection(project.document_ids()))):
        raise UserError(
            "This would also change answers that are still hidden from you. Finish your own "
            "documents first, or change only your own layer."
        )


def _reach(project: Project, layers: Collection[str]) -> tuple[str, ...]:
    """Named outright, so that a layer imported or computed later is not changed unseen."""
    if not project.is_lead:
        if set(layers) - {project.person} or not project.person:
            raise UserError("Only the project's lead can change other people's layers.")
        return (project.person,)
    if layers:
        return tuple(chosen_layers(project, layers))
    stored = [name for name, kind in project.stored.layers().items() if kind != "machine"]
    if not (reach := tuple(sorted({*stored, *project.roster.people}))):
        raise UserError("Nobody has annotated yet. To change an analyzer's layer, name it.")
    return reach


def _difference(
    scheme: Scheme, document: Document, old: Judgement, new: Judgement
) -> tuple[str, str]:
    """Only what differs, and the feature that it is said of."""
    before, after = (
        judgement_lines(scheme, document, replace(j, opinions=None)) for j in (old, new)
    )
    gone = list((Counter(before) - Counter(after)).elements())
    come = list((Counter(after) - Counter(before)).elements())
    for pair in zip(old.opinions or (), new.opinions or (), strict=True):
        one, other = (opinion_parts(scheme, opinion, document.text) for opinion in pair)
        for lines, own, rival in ((gone, one, other), (come, other, one)) if one != other else ():
            told = (words for id, words in own.items() if id == "feature" or rival.get(id) != words)
            lines.append(" ".join(told) or NOTHING)
    return "; ".join(gone) or NOTHING, "; ".join(come) or NOTHING


def _described(rules: Sequence[Rule]) -> BulkChange:
    def listed(values: Iterable[RuleValue]) -> str:
        return ", ".join(dict.fromkeys(NOTHING if v is None else format_value(v) for v in values))

    first = rules[0]
    olds, news = listed(rule.old for rule in rules), listed(rule.new for rule in rules)
    limit = f" ({', '.join(first.features)})" if first.features else ""
    description = f"{first.field}: {olds} → {news}{limit}"
    return BulkChange(first.id, first.author, first.layers, description)

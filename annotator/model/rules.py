"""Bulk renaming and relabelling, applied on reading so that nobody's file is rewritten.

A rule reaches whatever was saved without knowledge of it, such as the work in a package that
comes back later. What someone saves with the rule in force is exempt, and reads as they left it.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from annotator.model.document import Holder, Judgement, Labelled, Opinion, Single, Word, each_value
from annotator.model.scheme import level_of

RuleLevel = Literal["opinion", "sentence", "document", "holder", "word"]
RuleValue = Single | None
Exemptions = tuple[str, ...]
"""The ids of rules that pass over a sentence; `id/2` passes over only its third opinion."""

Marked = TypeVar("Marked", Holder, Word)
Item = TypeVar("Item", bound=Labelled)


class Rule(Struct, frozen=True, omit_defaults=True):
    """Read `old` as `new` in a field. A rule never adds or drops an opinion."""

    field: str
    old: RuleValue
    """None matches a field that is not set; in a field of several choices it matches all."""
    new: RuleValue
    layers: tuple[str, ...] = ()
    """Empty for all layers."""
    level: RuleLevel = "opinion"
    features: tuple[str, ...] = ()
    """Only the opinions with one of these names; empty for all."""
    id: str = ""
    """Shared by the rules of one bulk change."""
    author: str = ""
    several: bool = False
    """The field holds several choices, of which the rule adds, drops or exchanges one."""


def apply_rules(
    rules: Sequence[Rule], layer: str, judgement: Judgement, despite: Exemptions = ()
) -> Judgement:
    # Every read comes through here, and most sentences hold nothing that a rule could change.
    if judgement.opinions == () and not (
        judgement.words or judgement.holders or judgement.labels()
    ):
        return judgement
    names = {opinion.feature for opinion in judgement.opinions or ()}
    for rule in rules:
        if rule.field == "feature" and rule.old not in names:
            continue
        if rule.layers and layer not in rule.layers:
            continue
        if rule.level != "opinion":
            if rule.id not in despite:
                judgement = _ruled_sentence(rule, judgement)
            continue
        for place, opinion in enumerate(opinions := judgement.opinions or ()):
            ruled = _ruled_opinion(rule, opinion)
            if ruled is not opinion and f"{rule.id}/{place}" not in despite:
                opinions = (*opinions[:place], ruled, *opinions[place + 1 :])
                judgement = replace(judgement, opinions=opinions)
                names.add(ruled.feature)
    return judgement


def as_written(
    rules: Sequence[Rule],
    layer: str,
    stored: Iterable[tuple[Judgement, Exemptions]],
    edited: Judgement,
) -> tuple[Judgement, Exemptions]:
    """What to store in the place of `stored`, so that it reads as `edited`.

    Whatever the edit did not touch keeps its stored form, so that a rule can still be undone.
    """
    rules = [rule for rule in rules if not rule.layers or layer in rule.layers]
    if not rules:
        return edited, ()
    written = edited
    originals: dict[Opinion, Opinion] = {}
    for judgement, despite in stored:
        seen = apply_rules(rules, layer, judgement, despite)
        originals.update(zip(seen.opinions or (), judgement.opinions or (), strict=True))
        written = _restored(rules, written, seen, judgement)
    exemptions: list[str] = []
    on_sentence = [rule for rule in rules if rule.level != "opinion"]
    if apply_rules(on_sentence, layer, written) != edited:
        written = edited
        exemptions += [rule.id for rule in on_sentence if _ruled_sentence(rule, edited) != edited]
    on_opinion = [rule for rule in rules if rule.level == "opinion"]
    opinions = []
    for place, opinion in enumerate(edited.opinions or ()):
        original = ruled = originals.get(opinion, opinion)
        for rule in on_opinion:
            ruled = _ruled_opinion(rule, ruled)
        opinions.append(original if ruled == opinion else opinion)
        if ruled != opinion:
            changing = (rule for rule in on_opinion if _ruled_opinion(rule, opinion) != opinion)
            exemptions += [f"{rule.id}/{place}" for rule in changing]
    if opinions:
        written = replace(written, opinions=tuple(opinions))
    return written, tuple(dict.fromkeys(exemptions))


def _restored(
    rules: Sequence[Rule], edited: Judgement, seen: Judgement, stored: Judgement
) -> Judgement:
    """The sentence's own labels, words and holders as stored, where the edit left them alone."""
    for field in {rule.field for rule in rules if rule.level == level_of(edited)}:
        if edited.label(field) == seen.label(field):
            edited = edited.with_label(field, stored.label(field))
    holders = edited.holders and _originals(edited.holders, seen.holders, stored.holders)
    return replace(
        edited, holders=holders, words=_originals(edited.words, seen.words, stored.words)
    )


def _originals(
    edited: Iterable[Marked], seen: Iterable[Marked] | None, stored: Iterable[Marked] | None
) -> tuple[Marked, ...]:
    originals = dict(zip(seen or (), stored or (), strict=True))
    return tuple(originals.get(each, each) for each in edited)


def _ruled_opinion(rule: Rule, opinion: Opinion) -> Opinion:
    if rule.features and opinion.feature not in rule.features:
        return opinion
    return _ruled_field(rule, opinion)


def _ruled_field(rule: Rule, item: Item) -> Item:
    value = item.label(rule.field)
    if not rule.several:
        return item.with_label(rule.field, rule.new) if value == rule.old else item
    if rule.old is not None and rule.old not in each_value(value):
        return item
    chosen = [*(each for each in each_value(value) if each != rule.old), *each_value(rule.new)]
    return item.with_label(rule.field, tuple(dict.fromkeys(map(str, chosen))))


def _ruled_sentence(rule: Rule, judgement: Judgement) -> Judgement:
    if rule.level == "word" and judgement.words:
        return replace(judgement, words=_ruled_marked(rule, judgement.words))
    if rule.level == "holder" and judgement.holders:
        return replace(judgement, holders=_ruled_marked(rule, judgement.holders))
    if rule.level == level_of(judgement) and judgement.judged:
        return _ruled_field(rule, judgement)
    return judgement


def _ruled_marked(rule: Rule, marked: tuple[Marked, ...]) -> tuple[Marked, ...]:
    return tuple(
        replace(each, **{rule.field: rule.new}) if getattr(each, rule.field) == rule.old else each
        for each in marked
    )

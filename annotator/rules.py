"""Bulk renaming and relabelling, applied on reading so that nobody's file is rewritten."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from annotator.model import Judgement, Opinion


class Rule(Struct, frozen=True):
    """Read `old` as `new` in an opinion's `field`. A rule never adds or drops an opinion."""

    field: str
    old: str
    new: str | None
    layers: tuple[str, ...] = ()
    """Empty for all layers."""


def apply_rules(rules: Sequence[Rule], layer: str, judgement: Judgement) -> Judgement:
    for rule in rules:
        if judgement.opinions and (not rule.layers or layer in rule.layers):
            opinions = tuple(_relabelled(rule, opinion) for opinion in judgement.opinions)
            judgement = replace(judgement, opinions=opinions)
    return judgement


def _relabelled(rule: Rule, opinion: Opinion) -> Opinion:
    return (
        opinion.with_label(rule.field, rule.new)
        if opinion.label(rule.field) == rule.old
        else opinion
    )

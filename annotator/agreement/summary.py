"""A study as plain data, for `agreement --json`."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from annotator.agreement.alignment import MATCHES
from annotator.agreement.assistance import Pull, Uptake
from annotator.agreement.breakdowns import LARGEST_TEAM, Breakdown
from annotator.agreement.figures import Figures, Measured, Outcomes
from annotator.agreement.headline import WIDTH, documents_needed, to_cite
from annotator.agreement.intervals import Estimates, Figure
from annotator.agreement.study import Study
from annotator.base.resources import release
from annotator.model.document import ORIGINS

Json = dict[str, Any]
Columns = Mapping[str, "Columns | Sequence[Any]"]
"""Nested like a set of figures, with a value for each scope at the end of each branch."""

_WIDEST_BRIEF_MATRIX = 12


def summary(study: Study, width: float = WIDTH) -> Json:
    """`width` is the width of interval for which `headline` counts the documents to add."""
    overall, sets = study.headline.overall, _Sets()
    return {
        "release": release(),
        "headline": [
            cited._asdict()
            | {"value": f.value, "n": f.n, "interval": f.interval and list(f.interval)}
            | {"more_documents": documents_needed(f, overall.documents, width)}
            for cited in to_cite(overall)
            for f in [overall.figure(*cited)]
        ],
        **_breakdown(study.headline, sets),
        "consistency": sets.of_each(study.consistency),
        "left_out": {why: len(units) for why, units in study.left_out.items()},
        "regrouped": len(study.regrouped),
        "disputed": [
            {"feature": dispute.name} | {id: len(rows) for id, rows in dispute.rows.items()}
            for dispute in study.disputes
        ],
        "assisted": study.assisted and _breakdown(study.assisted, sets),
        "acceptance": {
            layer: _uptake(found.overall) | {"curve": list(map(_uptake, found.curve))}
            for layer, found in study.acceptance.items()
        },
        "pull": list(map(_pull, study.pulls)),
        "later_pairings": study.context.frozen and study.context.later_pairings,
        "bootstrap": {"resamples": study.resamples, "seed": study.seed},
    }


class _Sets:
    """Sets of figures, which are made for all scopes of a kind at once."""

    def __init__(self) -> None:
        self._sets = cache(_sets)

    def of(self, figures: Figures, details: bool = True) -> Json:
        return self._sets(figures.measured, details)[figures.scope]

    def of_each(self, scopes: Mapping[str, Figures]) -> Json:
        return {name: self.of(figures) for name, figures in scopes.items()}


def _breakdown(breakdown: Breakdown, sets: _Sets) -> Json:
    overall, details = breakdown.overall, len(breakdown.layers) <= LARGEST_TEAM
    return {
        "layers": breakdown.layers,
        "pairs": [{"layers": list(p.layers), **sets.of(p, details)} for p in breakdown.pairs],
        "alpha": {
            coded.variable.key: overall.figure("labels", id, "alpha").value
            for id, coded in breakdown.comparison.labels.items()
            if coded.variable.key
        },
        "overall": sets.of(overall),
        "people": sets.of_each(breakdown.people),
        "languages": sets.of_each(breakdown.languages),
        "products": sets.of_each(breakdown.products),
    }


def _sets(measured: Measured, details: bool) -> list[Json]:
    columns: dict[str, Any] = {
        "documents": measured.documents.tolist(),
        "sentences": measured.sentences.tolist(),
        **{id: _counts(of) for id, of in measured.outcomes.items() if of.names is MATCHES},
    }
    for id, coded in measured.comparison.labels.items():
        if key := coded.variable.key:
            measures = measured.subjects["labels"][id].measures
            columns[key] = _brief(measured.outcomes.get(key), measures)
    for group in ("spans", "tuples"):
        columns[group] = {id: _each(of.measures) for id, of in measured.subjects[group].items()}
    columns["tuples"] = {id: measures["exact_f1"] for id, measures in columns["tuples"].items()}
    if details:
        columns["shares"] = {
            id: {
                "counts": _counts(outcomes),
                "left_out": outcomes.left_out.tolist(),
                "all": _each(outcomes.shares | outcomes.scores),
                "without_only_one": _each(outcomes.paired_shares),
            }
            for id, outcomes in measured.outcomes.items()
        }
        columns["labels"] = {id: _label(measured, id) for id in measured.subjects["labels"]}
    return _by_scope(columns, measured.scopes.count)


def _brief(outcomes: Outcomes | None, measures: Mapping[str, Estimates]) -> Columns:
    """A main label's plain numbers."""
    brief: dict[str, Sequence[Any]] = {}
    compared = outcomes.counts[:, : len(outcomes.paired_shares)] if outcomes else None
    if "correlation" in measures:
        brief = {name: _values(measures[name]) for name in ("alpha", "correlation")}
        return {"difference": compared.tolist()} if compared is not None else brief
    if compared is not None:
        brief = {"same": compared[:, 0].tolist(), "compared": compared.sum(axis=1).tolist()}
    return brief | {"kappa": _values(measures.get("kappa") or measures["fleiss"])}


def _label(measured: Measured, id: str) -> Columns:
    subject, coded = measured.subjects["labels"][id], measured.comparison.labels[id]
    assert subject.left_out is not None
    columns: dict[str, Any] = {
        "n": subject.measures["observed"].n.tolist(),
        "left_out": subject.left_out.tolist(),
        **_each(subject.measures),
    }
    field = coded.variable.field
    wide = measured.brief and len(coded.values) > _WIDEST_BRIEF_MATRIX
    if field.values and field.type != "several" and not wide:
        columns["values"] = [list(coded.values)] * measured.scopes.count
        columns["confusion"] = measured.confusions(id).tolist()
    return columns


def _counts(outcomes: Outcomes) -> Columns:
    return dict(zip(outcomes.names, outcomes.counts.T.tolist(), strict=True))


def _values(estimates: Estimates) -> list[float | None]:
    return [value if value == value else None for value in estimates.values.tolist()]


def _each(measures: Mapping[str, Estimates]) -> dict[str, list[Json]]:
    return {
        name: [
            {"value": value, "n": n, "interval": [low, high] if low == low else None}
            if value == value
            else {"value": None, "n": n, "interval": None, "undefined": Figure(None, n).undefined}
            for value, n, low, high in zip(*(column.tolist() for column in estimates), strict=True)
        ]
        for name, estimates in measures.items()
    }


def _by_scope(columns: Columns, count: int) -> list[Json]:
    branches = [_by_scope(of, count) if isinstance(of, Mapping) else of for of in columns.values()]
    rows = zip(*branches, strict=True) if branches else [()] * count
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _uptake(uptake: Uptake) -> Json:
    counts = {origin: uptake.origins[origin] for origin in ORIGINS}
    return {"sentences": len(uptake.evidence.places), **counts, "rate": uptake.accepted}


def _pull(pull: Pull) -> Json:
    sides = {"without": pull.without, "assisted": pull.assisted}
    return {"layer": pull.layer, "label": pull.variable.id, "value": pull.value} | {
        side: {"count": len(evidence.places), "n": n} for side, (evidence, n) in sides.items()
    }

"""Rival versions of a sentence or a setting, and the decision between them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import msgspec

from annotator.model.document import (
    Document,
    Judgement,
    Layer,
    hull,
    in_text_order,
    overlap,
)
from annotator.model.scheme import Scheme
from annotator.reports.judgements import judgement_lines, passage
from annotator.store.project import Project
from annotator.store.xml.records import Change, Version

_SHOWN_CHARACTERS = 4000


class Side(NamedTuple):
    author: str
    lines: list[str]
    keep: Callable[[], None]
    """Ends the conflict in favour of this side."""


class OpenConflict(NamedTuple):
    """The first side is the one in force until someone decides."""

    owner: str
    """The layer, or the kind of setting."""
    place: str
    """The document, or the setting's key."""
    text: str
    """The sentence; empty for a setting."""
    sides: list[Side]


def open_conflicts(project: Project) -> list[OpenConflict]:
    """What this person may decide: for an annotator, their own layer and their own settings."""
    rivals: dict[tuple[str, str, Layer, int], list[Judgement]] = {}
    lens = project.lens()
    for layer, id, shown, rival, take in project.conflicts():
        if project.is_lead or layer == project.person:
            rivals.setdefault((layer, id, shown, take), []).append(rival)
    texts, kinds = project.stored.documents([key[1] for key in rivals]), project.stored.layers()
    scheme, conflicts = project.scheme, []
    for (layer, id, shown, take), others in rivals.items():
        document, everything = texts[id], (*shown, *others)
        save = partial(project.save, layer, id, everything, kind=kinds[layer], take=take)
        # Saved as it was written, the chosen version would be exempt from the lead's rules.
        read = [
            tuple(lens.judgement(layer, Version(judgement)) for judgement in side)
            for side in (shown, *_versions(others))
        ]
        sides = [Side(layer, _lines(scheme, document, side), partial(save, side)) for side in read]
        span = hull([judgement.sentence for judgement in everything])
        conflicts.append(OpenConflict(layer, id, passage(document, span), sides))
    for group in project.settings.conflicts():
        if project.is_lead or any(change.author == project.person for change in group):
            sides = [Side(c.author, _value(c), partial(project.settings.choose, c)) for c in group]
            conflicts.append(OpenConflict(group[0].topic, group[0].key, "", sides))
    return conflicts


def _versions(rivals: list[Judgement]) -> list[Layer]:
    """The halves of a split sentence stand or fall together."""
    versions: list[list[Judgement]] = []
    for rival in in_text_order(rivals):
        free = (v for v in versions if not overlap(v[-1].sentence, rival.sentence))
        if version := next(free, None):
            version.append(rival)
        else:
            versions.append([rival])
    return list(map(tuple, versions))


def _lines(scheme: Scheme, document: Document, side: Layer) -> list[str]:
    lines = []
    for judgement in side:
        if len(side) > 1:
            lines.append(f"“{document.at(judgement.sentence)}”")
        lines += judgement_lines(scheme, document, judgement)
    return lines


def _value(change: Change) -> list[str]:
    value = change.value
    text = value if isinstance(value, str) else msgspec.json.encode(value).decode()
    return ["—"] if value is None else text[:_SHOWN_CHARACTERS].splitlines()

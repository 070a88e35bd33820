"""The shared documents on which nobody gets suggestions, so that agreement can be trusted."""

import math
from collections import Counter
from collections.abc import Collection, Mapping

from annotator.base.files import digest
from annotator.store.project import Project
from annotator.store.setting_tables import ROUNDS, Round, SettingTable
from annotator.store.xml.records import Change

UNASSISTED = SettingTable("unassisted", bool, lead_only=True)
"""By document id. Drawn when documents are assigned and then kept, so that it never shifts."""

_SHARE = 10
_LEAST = 30


def unassisted(project: Project, person: str | None = None) -> Collection[str]:
    """Also what this person repeats or practises on: an analyzer has learnt those answers."""
    drawn = project.settings.get(UNASSISTED).keys()
    afresh = project.roster.afresh(project.person if person is None else person)
    return set(drawn).union(*afresh.values()) if afresh else drawn


def draft_sample(project: Project, planned: Mapping[str, Round], seed: int = 0) -> list[Change]:
    """What the sample gains, or loses, when the project's rounds become `planned`.

    Only newly shared documents are drawn: the others may have been annotated with suggestions.
    """
    shared, members = _shared(planned), set(project.settings.get(UNASSISTED))
    new = shared - _shared(project.settings.get(ROUNDS))
    size = max(math.ceil(len(new) / _SHARE), _LEAST - len(members & shared))
    drawn = sorted(new, key=lambda id: digest(f"unassisted {seed} {id}", 8))[:size]
    values = dict.fromkeys(sorted(members - shared)) | dict.fromkeys(drawn, True)
    return project.settings.draft(UNASSISTED, values)


def _shared(rounds: Mapping[str, Round]) -> set[str]:
    given = {
        (person, id)
        for round in rounds.values()
        if not round.practice
        for person, ids in round.assignments.items()
        for id in ids
    }
    return {id for id, people in Counter(id for _, id in given).items() if people > 1}

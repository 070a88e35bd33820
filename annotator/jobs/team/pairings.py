"""What a project knows about which features are the same: synonyms, renames and decisions."""

import msgspec

from annotator.agreement.alignment import Aligner, PairingDecision
from annotator.agreement.names import Names
from annotator.agreement.units import Unit
from annotator.base.errors import UserError
from annotator.languages.folding import fold
from annotator.model.rules import Rule
from annotator.store.project import Project
from annotator.store.setting_tables import CONCEPTS, RULES, SettingTable

PAIRINGS = SettingTable("pairing", PairingDecision)
"""By document, sentence and the two names."""


def renames(project: Project) -> list[Rule]:
    return [
        rule
        for rule in project.settings.get(RULES).values()
        if (rule.level, rule.field) in (("opinion", "feature"), ("holder", "name"))
    ]


def project_aligner(project: Project) -> Aligner:
    names = Names(project.settings.get(CONCEPTS), renames(project))
    return Aligner(names, project.settings.get(PAIRINGS).values())


def decide_pairing(project: Project, unit: Unit, one: str, other: str, same: bool | None) -> None:
    """Say whether two names in this sentence are the same feature. None takes that back."""
    _require_two(one, other)
    changes: dict[str, PairingDecision | None] = {}
    if earlier := project_aligner(project).decision(unit, one, other):
        changes[_key(earlier)] = None
    if same is not None:
        decision = PairingDecision(
            unit.document.id, unit.span, (min(one, other), max(one, other)), same
        )
        changes[_key(decision)] = decision
    project.settings.set(PAIRINGS, changes)


def declare_synonyms(project: Project, one: str, other: str) -> None:
    """Put two names, and the synonyms that each has already, in one concept."""
    _require_two(one, other)
    if not (one.strip() and other.strip()):
        raise UserError("A feature with no name cannot have a synonym.")
    concepts = project.settings.get(CONCEPTS)
    names = [fold(one), fold(other)]
    known = [concepts[name] for name in names if name in concepts]
    concept = known[0] if known else one
    names += [name for name, its in concepts.items() if its in known]
    project.settings.set(CONCEPTS, {n: concept for n in names if concepts.get(n) != concept})


def _key(decision: PairingDecision) -> str:
    return msgspec.json.encode([decision.document, decision.sentence, decision.names]).decode()


def _require_two(one: str, other: str) -> None:
    if one == other:
        raise UserError("Choose two different names. Equal names are always the same feature.")

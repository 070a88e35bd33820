"""What a closed round's figures rest on besides its answers, as it was at the closing."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from annotator.agreement.alignment import Aligner, PairingDecision
from annotator.agreement.names import Names
from annotator.jobs.team.pairings import PAIRINGS, project_aligner, renames
from annotator.model.document import Document
from annotator.model.rules import Rule
from annotator.model.scheme import Scheme
from annotator.store.project import Project
from annotator.store.scheme_settings import scheme_from_json
from annotator.store.setting_tables import CONCEPTS, CORRECTIONS, Correction, SettingTable


class FrozenSettings(Struct, frozen=True):
    concepts: dict[str, str]
    renames: list[Rule]
    decisions: list[PairingDecision]
    corrections: dict[str, Correction]
    """A document's language decides which names are one word, and its product the breakdown."""
    scheme: Scheme


def _upgraded(value: Any) -> Any:
    if not isinstance(value, dict) or not isinstance(value.get("scheme"), dict):
        return value
    return value | {"scheme": msgspec.to_builtins(scheme_from_json(value["scheme"]))}


FROZEN_SETTINGS = SettingTable("frozen-terms", FrozenSettings, lead_only=True, upgrade=_upgraded)
"""By round."""


def current_settings(project: Project, ids: Collection[str]) -> FrozenSettings:
    get = project.settings.get
    return FrozenSettings(
        dict(get(CONCEPTS)),
        renames(project),
        [decision for decision in get(PAIRINGS).values() if decision.document in ids],
        {id: correction for id, correction in get(CORRECTIONS).items() if id in ids},
        replace(project.scheme, guidelines=""),
    )


def frozen_aligner(project: Project, closed: Mapping[str, str]) -> Aligner:
    """`closed` gives, by document, the round whose settings hold there. Elsewhere today's do."""
    frozen = _settings_of(project, closed)
    then = {n: Aligner(Names(f.concepts, f.renames), f.decisions) for n, f in frozen.items()}
    aligners = {id: then[name] for id, name in closed.items() if name in then}
    return project_aligner(project).except_in(aligners)


def as_described_then(
    project: Project, documents: Sequence[Document], closed: Mapping[str, str]
) -> list[Document]:
    """Without the corrections of language and metadata that came after the closing."""
    frozen, now = _settings_of(project, closed), project.settings.get(CORRECTIONS)
    then = {id: frozen[name].corrections.get(id) for id, name in closed.items() if name in frozen}
    texts = project.stored.documents([id for id in then if then[id] != now.get(id)])

    def described(document: Document) -> Document:
        old = (then[document.id] or Correction()).applied_to(texts[document.id])
        return replace(document, language=old.language, meta=old.meta)

    return [described(document) if document.id in texts else document for document in documents]


def _settings_of(project: Project, closed: Mapping[str, str]) -> dict[str, FrozenSettings]:
    found = ((name, project.settings.value(FROZEN_SETTINGS, name)) for name in {*closed.values()})
    return {name: settings for name, settings in found if settings}

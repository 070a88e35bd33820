"""Whether what a package says makes sense, before any of it is written."""

from collections.abc import Iterator
from typing import Any

import msgspec

from annotator.jobs.team.blind_sample import UNASSISTED
from annotator.jobs.team.frozen_settings import FROZEN_SETTINGS
from annotator.jobs.team.inbox import QUESTIONS, RECEIPTS, REPLIES
from annotator.jobs.team.package_file import Package
from annotator.jobs.team.pairings import PAIRINGS
from annotator.jobs.team.practice import FIRST_ANSWERS
from annotator.jobs.team.round_answers import FROZEN
from annotator.jobs.team.seals import SEAL_KEYS
from annotator.jobs.team.sent_suggestions import SENT
from annotator.model.scheme import Scheme
from annotator.model.validation import (
    document_faults,
    judgement_faults,
    layer_name_faults,
    scheme_faults,
)
from annotator.store import setting_tables
from annotator.store.guidelines import GUIDELINE_VERSIONS
from annotator.store.scheme_settings import SCHEME_TABLES, changed_scheme
from annotator.store.setting_tables import SettingTable

PRIVATE_TOPICS = (FROZEN.name, FROZEN_SETTINGS.name, SEAL_KEYS.name)
"""These never travel: they tell people's answers, or a secret."""
BY_DOCUMENT = {setting_tables.CORRECTIONS.name, UNASSISTED.name}
_PERSONAL: tuple[SettingTable[Any], ...] = (QUESTIONS, REPLIES, RECEIPTS, FIRST_ANSWERS, SENT)
BY_PERSON = {table.name for table in _PERSONAL}
_TEAM_TABLES = (UNASSISTED, PAIRINGS, FROZEN, FROZEN_SETTINGS, GUIDELINE_VERSIONS, *_PERSONAL)
KNOWN_TOPICS: dict[str, SettingTable[Any]] = {
    table.name: table
    for table in (*vars(setting_tables).values(), *SCHEME_TABLES, *_TEAM_TABLES)
    if isinstance(table, SettingTable)
}
"""The settings without which a project cannot be read."""


def package_faults(package: Package) -> Iterator[str]:
    yield from (f"its annotator: {fault}" for fault in layer_name_faults(package.person))
    if faults := list(_setting_faults(package)):
        yield from faults
        return
    scheme = _scheme(package)
    yield from (f"its scheme: {fault}" for fault in scheme_faults(scheme))
    documents = {document.id: document for document in package.contents.documents}
    if len(documents) < len(package.contents.documents):
        yield "it holds two documents with one id"
    for document in documents.values():
        for fault in document_faults(document, scheme):
            yield f"document “{document.id[:80]}”: {fault}"
    for sheet in package.contents.sheets:
        place = f"document “{sheet.document[:80]}”, layer “{sheet.layer[:80]}”"
        others = ("adjudicated", "machine") if package.from_lead else ("adjudicated",)
        if sheet.kind not in (("person",) if sheet.layer == package.person else others):
            yield f"{place}: a package for “{package.person}” cannot hold this layer"
        yield from (f"{place}: {fault}" for fault in layer_name_faults(sheet.layer))
        if sheet.document not in documents:
            yield f"{place}: the text is not in the package"
            continue
        for version in sheet.versions:
            for fault in judgement_faults(documents[sheet.document], version.judgement, scheme):
                yield f"{place}: {fault}"


def _setting_faults(package: Package) -> Iterator[str]:
    for change in package.contents.changes:
        if change.topic in PRIVATE_TOPICS:
            yield "a package cannot hold the frozen answers of a round"
        elif change.topic in KNOWN_TOPICS and change.value is not None:
            try:
                KNOWN_TOPICS[change.topic].typed(change.value)
            except msgspec.ValidationError as error:
                yield f"the {change.topic} setting “{change.key[:80]}” is damaged: {error}"


def _scheme(package: Package) -> Scheme:
    """With every label that the package's settings add."""

    def get(table: SettingTable[Any]) -> dict[str, Any]:
        changes = (c for c in package.contents.changes if c.topic == table.name)
        return {c.key: table.typed(c.value) for c in changes if c.value is not None}

    return changed_scheme(package.header.scheme, get)

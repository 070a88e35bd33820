"""Settings that everyone shares. Each person writes their own file; reading joins them."""

import time
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec

from annotator.base.errors import UserError
from annotator.base.files import random_id
from annotator.model.document import storable
from annotator.model.scheme import Scheme
from annotator.store.guidelines import GUIDELINE_VERSIONS, added_versions
from annotator.store.history import heads, lineage, precedence
from annotator.store.index import Index
from annotator.store.scheme_settings import SCHEME_TABLES, changed_scheme, differences
from annotator.store.setting_tables import SettingTable
from annotator.store.xml.records import Change

T = TypeVar("T")


class Settings:
    def __init__(
        self,
        index: Index,
        author: Callable[[], tuple[str, str]],
        write: Callable[[list[Change]], None],
    ) -> None:
        """`author` gives the person who writes, and the lead."""
        self._index, self._author, self._write = index, author, write
        self._cache: dict[str, tuple[object, Mapping[str, Any]]] = {}
        self._scheme: tuple[object, Scheme] | None = None

    def get(self, table: SettingTable[T]) -> Mapping[str, T]:
        """The current values, sorted by key."""
        state = self._index.topic_state(table.name)
        cached = self._cache.get(table.name)
        if cached is None or cached[0] != state:
            values = {
                key: _typed(rivals[0], table)
                for key, rivals in sorted(self._current(table.name, table.lead_only).items())
                if rivals[0].value is not None
            }
            cached = self._cache[table.name] = state, values
        return cached[1]

    def value(self, table: SettingTable[T], key: str) -> T | None:
        """One value of a table that is too large to read whole."""
        rivals = self._current(table.name, table.lead_only, key).get(key)
        return _typed(rivals[0], table) if rivals and rivals[0].value is not None else None

    def removed(self, table: SettingTable[T]) -> list[str]:
        """The keys that once had a value."""
        current = self._current(table.name, table.lead_only)
        return [key for key, rivals in current.items() if rivals[0].value is None]

    def set(self, table: SettingTable[T], values: Mapping[str, T | None]) -> None:
        """Save several keys at once; None takes a key away."""
        self.commit(self.draft(table, values))

    def draft(
        self, table: SettingTable[T], values: Mapping[str, T | None], claim: bool = False
    ) -> list[Change]:
        """`claim` is for the one change by which someone becomes the lead."""
        author, lead = self._author()
        by_lead = claim or "" != author == lead
        if table.lead_only and not by_lead:
            raise _not_the_lead(lead)
        current = self._current(table.name, key=storable(*values) if len(values) == 1 else None)
        changes = []
        for key, value in values.items():
            after = lineage(current.get(key := storable(key), []))
            plain = msgspec.json.decode(msgspec.json.encode(value))
            changes.append(
                Change(
                    table.name, key, plain, author, by_lead, random_id(), after, int(time.time())
                )
            )
        return changes

    def commit(self, changes: list[Change]) -> None:
        """Save drafts, of one table or several, whole or not at all."""
        if changes:
            self._write(changes)

    def conflicts(self) -> list[list[Change]]:
        """Groups of rival changes to one key, where the lead's word does not settle it."""
        groups = (g for topic in self._index.topics() for g in self._current(topic).values())
        return [
            group
            for group in groups
            if any(c.value != group[0].value and c.by_lead == group[0].by_lead for c in group)
        ]

    def choose(self, change: Change) -> None:
        """End a conflict in favour of this change."""
        self.set(SettingTable(change.topic, object), {change.key: change.value})

    def scheme(self, base: Scheme) -> Scheme:
        """The same object for as long as nothing changes, since a scheme caches its lookups."""
        state = base, self._index.topic_state(*(table.name for table in SCHEME_TABLES))
        if self._scheme is None or self._scheme[0] != state:
            self._scheme = state, changed_scheme(base, self.get)
        return self._scheme[1]

    def draft_scheme(self, base: Scheme, wanted: Scheme) -> list[Change]:
        current = self.scheme(base)
        changed = list(differences(current, wanted))
        if (texts := (current.guidelines, wanted.guidelines))[0] != texts[1]:
            added = added_versions(base.guidelines, self.get(GUIDELINE_VERSIONS), *texts)
            changed.append((GUIDELINE_VERSIONS, added))
        return [c for table, values in changed if values for c in self.draft(table, values)]

    def _current(
        self, topic: str, lead_only: bool = False, key: str | None = None
    ) -> dict[str, list[Change]]:
        by_key: dict[str, list[Change]] = {}
        current = heads([c for c in self._index.changes(topic, key) if c.by_lead or not lead_only])
        for change in sorted(current, key=lambda c: (not c.by_lead, precedence(c))):
            by_key.setdefault(change.key, []).append(change)
        return by_key


def _typed(change: Change, table: SettingTable[T]) -> T:
    try:
        return table.typed(change.value)
    except msgspec.ValidationError as error:
        raise UserError(
            f"The {table.name} setting “{change.key}” (version {change.id}) is damaged: {error}"
        ) from None


def _not_the_lead(lead: str) -> UserError:
    if lead:
        return UserError(
            f"Only the project's lead, “{lead}”, can do this. If that is you, choose the name "
            "under “Annotate as” or with `annotator people be`."
        )
    return UserError(
        "Only the lead can do this, and this project names none. If it is yours, say so under "
        "“Annotate as” or with `annotator people lead`."
    )

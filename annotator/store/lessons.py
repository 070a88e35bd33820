"""Whose answers a machine layer learned from. Each run or import brings its own record."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from annotator.base.files import random_id
from annotator.model.document import Document, text_key
from annotator.store.project import Project
from annotator.store.setting_tables import SettingTable
from annotator.store.xml.records import Change

Teachers = Mapping[str, Collection[str]]
"""By the key of a text, the layers whose answers on it were learned."""


class Lessons(Struct, frozen=True):
    layer: str
    teachers: dict[str, list[str]]
    imported: bool = False
    received: str = ""
    """The fingerprint of a run that came in a package."""


LESSONS = SettingTable("lessons", Lessons)
"""Under random keys. A run's record lies in the run's folder, so they are replaced together."""


def draft_lessons(
    project: Project, layer: str, teachers: Teachers, imported: bool = False, received: str = ""
) -> list[Change]:
    listed = {key: sorted(names) for key, names in teachers.items()}
    return project.settings.draft(
        LESSONS, {random_id(): Lessons(layer, listed, imported, received)}
    )


def lessons_of(project: Project, layer: str) -> list[Lessons] | None:
    """None if any of the layer came without a record."""
    found = [each for each in project.settings.get(LESSONS).values() if each.layer == layer]
    if project.stored.has_run(layer):
        return None if all(each.imported for each in found) else found
    return found if found or layer not in project.stored.layers() else None


def teachers_of(project: Project, layer: str, texts: Iterable[Document]) -> dict[str, set[str]]:
    """Without a record, the layer may have learned from whoever has answered on these texts."""
    keys = {text.id: text_key(text) for text in texts}
    teachers: dict[str, set[str]] = {key: set() for key in keys.values()}
    if (recorded := lessons_of(project, layer)) is not None:
        for key, names in teachers.items():
            for each in recorded:
                names.update(map(project.stored.name_of, each.teachers.get(key, ())))
    else:
        for sheet in project.stored.sheets(list(keys)):
            if sheet.kind != "machine":
                teachers[keys[sheet.document]].add(sheet.layer)
    return {key: names for key, names in teachers.items() if names}

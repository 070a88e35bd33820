"""Taking in the records of another copy of the project."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from annotator.store.adding import require_kind
from annotator.store.history import heads
from annotator.store.project import Project
from annotator.store.setting_tables import LAYER_NAMES
from annotator.store.xml.records import Change, Contents, Sheet, Version, id_for, mark_of


def unknown_records(project: Project, offered: Contents) -> Contents:
    """What the project lacks. Adding it, in any order and however often, gives the same project.

    The sheets must bear the marks of their texts.
    """
    given = [(document.id, mark_of(document.text)) for document in offered.documents]
    marks = project.stored.marks([id for id, _ in given])
    places = {text: id_for(*text, marks) for text in given}
    here = project.stored.marks(list(places.values()))
    texts = dict(zip(given, offered.documents, strict=True))
    return Contents(
        [document for text, document in texts.items() if places[text] not in here],
        list(_unknown_sheets(project, offered, places)),
        _unknown_changes(project, offered.changes),
    )


def _unknown_sheets(
    project: Project, offered: Contents, places: Mapping[tuple[str, str], str]
) -> Iterable[Sheet]:
    stored, kinds = project.stored, project.stored.layers()
    united: dict[tuple[str, str, str], tuple[Sheet, dict[Version, None]]] = {}
    for sheet in offered.sheets:
        layer = stored.name_of(sheet.layer)
        require_kind(kinds, layer, sheet.kind)
        first, versions = united.get(key := (layer, sheet.document, sheet.mark), (sheet, {}))
        first = replace(first, rounds=tuple(sorted({*first.rounds, *sheet.rounds})))
        united[key] = first, versions | dict.fromkeys(sheet.versions)
    # A package may bring a layer's new name together with the answers that are here under the old.
    renamings = heads([c for c in offered.changes if c.topic == LAYER_NAMES.name and c.by_lead])
    renamed = {c.key: c.value for c in renamings if c.value and stored.name_of(c.key) == c.key}
    layers = {layer for layer, _, _ in united}
    known: dict[tuple[str, str], tuple[Version, ...]] = {}
    for sheet in stored.sheets(list(set(places.values())), layers | renamed.keys()):
        for layer in {sheet.layer, renamed.get(sheet.layer, sheet.layer)}:
            known[layer, sheet.document] = known.get((layer, sheet.document), ()) + sheet.versions
    for (layer, id, mark), (sheet, versions) in united.items():
        old = set(present := known.get((layer, places[id, mark]), ()))
        if new := tuple(each for each in heads([*present, *versions]) if each not in old):
            yield replace(sheet, versions=new)


def _unknown_changes(project: Project, offered: list[Change]) -> list[Change]:
    others = set(project.stored.topics()) - {change.topic for change in offered}
    present = project.stored.changes(without=others)
    seen = {change.id for change in present}
    return list({c.id: c for c in heads(present + offered) if c.id not in seen}.values())

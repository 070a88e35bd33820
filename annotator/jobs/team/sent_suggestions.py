"""The chosen machine layer in a package: one way only, and the latest packing counts."""

from collections.abc import Sequence

import msgspec

from annotator.analyzers.roles import fitted
from annotator.base.files import digest
from annotator.base.progress import Progress
from annotator.jobs.suggesting.assistant import chosen_assistance
from annotator.jobs.suggesting.layers import offered_sheets
from annotator.jobs.team.package_file import Package
from annotator.model.document import Document, text_key
from annotator.store.history import latest_answers
from annotator.store.lessons import draft_lessons, lessons_of
from annotator.store.owner import owner_of
from annotator.store.project import Project
from annotator.store.setting_tables import SettingTable
from annotator.store.xml.records import Sheet, Version, id_for


class Sent(msgspec.Struct, frozen=True):
    person: str
    layer: str
    fingerprint: str


SENT = SettingTable("sent-suggestions", Sent, lead_only=True)
"""By person. Its ancestry tells a newer package's suggestions from an older one's."""


def pack_suggestions(project: Project, person: str, texts: Sequence[Document]) -> list[Sheet]:
    """Call this before the package's settings are gathered, since it changes one."""
    layer = chosen_assistance(project).layer
    earlier = project.settings.get(SENT).get(person)
    if not (project.is_lead and (layer or earlier)):
        return []
    project.require_whole([text.id for text in texts], [layer])
    scheme = project.scheme
    # A run may be older than the scheme, and one faulty value would have the package refused.
    work = {
        sheet.document: [
            fitted(each, scheme) if any(scheme.faults(each)) else each
            for each in latest_answers(sheet.versions)
        ]
        for sheet in offered_sheets(project, layer, person, texts)
    }
    sent = Sent(person, layer, digest(msgspec.json.encode(work, order="sorted").decode(), 12))
    if sent != earlier:
        project.settings.set(SENT, {person: sent})
    return [Sheet(layer, "machine", id, tuple(map(Version, each))) for id, each in work.items()]


def receive_suggestions(project: Project, package: Package, progress: Progress) -> int:
    """Into the copy of the package's owner, after its settings. Returns the new sentences."""
    sent = project.settings.get(SENT).get(package.person)
    packed = [
        SENT.typed(c.value) for c in package.contents.changes if c.topic == SENT.name and c.value
    ]
    own = owner_of(project.root) and project.spelling(package.person) == project.person
    if not (own and package.from_lead and sent and sent.layer and sent in packed):
        return 0
    layer = sent.layer
    kind = project.stored.layers().get(layer)
    received = {each.received for each in lessons_of(project, layer) or ()}
    leads_own = project.is_lead and kind and not any(received)
    if leads_own or kind not in (None, "machine") or sent.fingerprint in received:
        return 0
    sheets = [s for s in package.contents.sheets if (s.layer, s.kind) == (layer, "machine")]
    marks = project.stored.marks([sheet.document for sheet in sheets])
    work = {id_for(s.document, s.mark, marks): tuple(latest_answers(s.versions)) for s in sheets}
    # What it learned from is not told, only that this person may see it.
    teachers = {text_key(text): [project.person] for text in package.contents.documents}
    record = draft_lessons(project, layer, teachers, received=sent.fingerprint)
    project.save_run(layer, work, progress, record)
    return sum(map(len, work.values()))

"""The answers that count in a round: today's while it is open, and after that the frozen ones."""

from collections.abc import Collection, Iterable, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.base.progress import Progress, silent
from annotator.jobs.team.rounds import documents_of, find_round, round_ids, rounds
from annotator.model.document import Document, Layer
from annotator.store import format_1
from annotator.store.history import of_take
from annotator.store.project import Project
from annotator.store.setting_tables import (
    LAYER_NAMES,
    TRASHED_LAYERS,
    Round,
    SettingTable,
)
from annotator.store.xml.parsing import FORMAT_VERSION

FROZEN = SettingTable("frozen-round", dict[str, str], lead_only=True)
"""By round and document, people's layers as JSON text, which is parsed only where needed."""
People = dict[str, Layer]
_decode_layers = msgspec.json.Decoder(People | tuple[int, People]).decode
"""After the format's number, which format 1 did not write."""


def round_documents(project: Project, name: str, progress: Progress = silent) -> list[Document]:
    """A round's documents as written, without rules; if it is closed, as they were then.

    What went to the trash after the closing is still there, or weeding could mend the figures.
    """
    round = find_round(project, name)
    if round.closed:
        frozen = FrozenAnswers(project, name)
        require_texts(project, name, frozen.encoded)
        ids = [id for id in project.stored.document_ids() if id in frozen.encoded]
    else:
        require_texts(project, name, documents_of(round))
        ids = round_ids(project, name)
    documents = project.documents(ids, progress=progress, as_written=True)
    if round.closed:
        return _with_people(project, [(d, frozen.of(d)) for d in documents])
    live = live_answers(project, round, ids)
    return _with_people(project, [(d, live[d.id]) for d in documents])


def live_answers(project: Project, round: Round, ids: Sequence[str]) -> dict[str, People]:
    """By document, as written and whatever the blindness; of the round's people, its own take."""
    take = {
        (person, id): number
        for person in round.assignments
        for number, own in round.takes(person).items()
        for id in own
    }
    people = [name for name, kind in project.stored.layers().items() if kind == "person"]
    sheets = [
        replace(sheet, versions=of_take(sheet.versions, take[place]))
        if (place := (sheet.layer, sheet.document)) in take
        else sheet
        for sheet in project.stored.sheets(ids, people)
    ]
    lens = project.lens(as_written=True, blind=False)
    found = lens.documents(project.stored.documents(ids), sheets)
    return {id: _people(document) for id, document in found.items()}


def frozen_view(project: Project, documents: Sequence[Document]) -> list[Document]:
    """The documents as they count for agreement: no work done after its round was closed.

    Of several rounds with one document, the last that gave it to a person decides their layer.
    An open one does so only once all who repeat the document have begun it.
    """
    if project.stored.round_marks() - project.roster.known:
        raise UserError(
            "Some answers were given in a round that this folder lacks, so no figure can be "
            "trusted. Wait until the folder has been synced, or restore its “changes” folder."
        )
    known, present = rounds(project), {document.id for document in documents}
    frozen: dict[str, FrozenAnswers] = {}
    live: dict[str, dict[str, People]] = {}
    deciding: dict[str, dict[str, str]] = {}
    first_closed: dict[str, str] = {}
    for name, round in known.items():
        require_texts(project, name, documents_of(round))
        if round.closed:
            frozen[name] = FrozenAnswers(project, name)
            first_closed = dict.fromkeys(documents_of(round), name) | first_closed
        elif round.repeated:
            live[name] = live_answers(project, round, list(documents_of(round) & present))
        awaited = _awaited(round, live[name]) & first_closed.keys() if name in live else ()
        for person, ids in round.assignments.items() if frozen or live else ():
            for id in ids:
                people = deciding.setdefault(id, {})
                people[person] = people.get(person, name) if id in awaited else name
    if not deciding:
        return list(documents)

    def answers(name: str | None, document: Document) -> People:
        if name is None or not (name in frozen or name in live):
            return _people(document)
        return frozen[name].of(document) if name in frozen else live[name][document.id]

    def counted(document: Document) -> People:
        layers = dict(answers(first := first_closed.get(document.id), document))
        for person, name in deciding.get(document.id, {}).items():
            if name != first:
                layers[person] = answers(name, document).get(person, ())
        return layers

    pairs = [(document, counted(document)) for document in documents]
    return _with_people(project, pairs, project.settings.get(TRASHED_LAYERS))


def _awaited(round: Round, live: Mapping[str, People]) -> set[str]:
    return {
        id
        for person, ids in round.repeated.items()
        for id in ids
        if not any(each.judged for each in live.get(id, {}).get(person, ()))
    }


class FrozenAnswers:
    def __init__(self, project: Project, round: str) -> None:
        if (found := project.settings.value(FROZEN, round)) is None:
            project.require_whole()
            raise UserError(
                f"The round “{round}” is closed, but the answers that it froze are not in this "
                "folder, so there is no figure for it. Only the lead's folder has them. If that "
                "is lost, the lead can reopen the round and use today's answers."
            )
        self.encoded = found
        self._names = project.settings.get(LAYER_NAMES)

    def of(self, document: Document) -> People:
        """Under today's names; two layers that were joined later stay two."""
        layers: People | tuple[int, People] = _decode_layers(self.encoded.get(document.id, "{}"))
        if isinstance(layers, tuple):
            layers = layers[1]
        else:
            text = document.text
            layers = {n: tuple(format_1.judgement(j, text) for j in layers[n]) for n in layers}
        for name in sorted(layers.keys() & self._names.keys()):
            if self._names[name] not in layers:
                layers[self._names[name]] = layers.pop(name)
        return layers


def encoded(layers: People) -> str:
    return msgspec.json.encode((FORMAT_VERSION, layers)).decode()


def require_texts(project: Project, name: str, ids: Collection[str]) -> None:
    if project.is_lead and (missing := len(ids) - len(project.stored.marks(list(ids)))):
        project.require_whole()
        raise UserError(
            f"Documents of the round “{name}” that are not in this folder: {missing:,}. "
            "Wait until it has been synced, or merge everyone's packages."
        )


def _people(document: Document) -> People:
    return {n: document.records(n) for n in document.layers if document.kind(n) == "person"}


def _with_people(
    project: Project, pairs: Iterable[tuple[Document, People]], without: Collection[str] = ()
) -> list[Document]:
    blind, own = project.blindness().on, {project.person}
    documents = []
    for document, people in pairs:
        shown = people.keys() & own if blind(document.id) else people
        layers = {name: people[name] for name in shown if people[name] and name not in without}
        layers |= {n: document.records(n) for n in document.layers if n in document.layer_kinds}
        documents.append(document.with_layers(dict(sorted(layers.items()))))
    return documents

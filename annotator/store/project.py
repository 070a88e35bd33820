"""A project as one person sees it: the way in for every read and write."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

from msgspec.structs import replace

from annotator.base import user
from annotator.base.errors import FileError, UserError
from annotator.base.files import digest, random_id, write_atomically
from annotator.base.progress import Progress, silent
from annotator.model.document import Document, Judgement, Layer, LayerKind, Span, overlap, storable
from annotator.model.fields import Part
from annotator.model.scheme import Scheme
from annotator.model.validation import scheme_faults
from annotator.store.backlog import Backlog
from annotator.store.damage import Incomplete, Need, in_the_way, may_hold_rounds
from annotator.store.folder import HEADER, Folder, subject_of
from annotator.store.history import settle, takes
from annotator.store.index import Index
from annotator.store.membership import Membership
from annotator.store.people import stand_in, tidy
from annotator.store.progress import LayerProgress, at_work
from annotator.store.reading import Blindness, Lens
from annotator.store.roster import round_mark
from annotator.store.setting_tables import (
    LAYER_NAMES,
    LEAD,
    ROUNDS,
    TRASHED_DOCUMENTS,
    TRASHED_LAYERS,
)
from annotator.store.standing import Standing
from annotator.store.stored import Stored
from annotator.store.xml.records import Change, Contents, Header, Sheet, Version, mark_of
from annotator.store.xml.schemes import read_header, write_header

_CHUNK = 500
_NAMING = {ROUNDS.name, LEAD.name, LAYER_NAMES.name, TRASHED_LAYERS.name}


class Conflict(NamedTuple):
    """Two versions of a sentence in one layer, neither made with knowledge of the other."""

    layer: str
    document: str
    shown: Layer
    rival: Judgement
    take: int = 0


def is_project(root: str | PathLike[str]) -> bool:
    return Path(root, HEADER).is_file()


class Project(Membership):
    def __init__(
        self,
        root: str | PathLike[str],
        person: str | None = None,
        progress: Progress = silent,
        quick: bool = False,
    ) -> None:
        """Open a project as `person`: by default the folder's owner, or else this user's name.

        With `quick`, many unread answers are read only as they are needed, or by `refresh`.
        """
        place = Path(root).resolve()
        if not is_project(place):
            raise FileError(root, f"not a project: there is no {HEADER} in it")
        header = read_header((place / HEADER).read_bytes(), place / HEADER)
        self._folder = Folder(place)
        super().__init__(place, header, Index(self._folder, header.id))
        self.stored = Stored(self._index)
        self._written: dict[str, Contents] = {}
        outdated = self._index.outdated()
        backlog = self._index.backlog = Backlog(outdated if quick else {})
        self._index.reread([name for name in outdated if name not in backlog], progress, 2000)
        self._follow_names()
        self._seen = self._index.outside_version()
        self._identify(person)

    @classmethod
    def create(cls, root: str | PathLike[str], scheme: Scheme, person: str | None = None) -> Self:
        """Make a project that `person` leads."""
        if fault := next(scheme_faults(scheme), None):
            raise UserError(f"The scheme cannot be used: {fault}.")
        lead = tidy(user.Preferences().get("name", "") if person is None else person) or stand_in()
        name = storable(Path(root).resolve().name)
        header = Header(random_id(12), name, lead, user.installation_id(), scheme)
        return cls.create_from(root, header, person)

    @classmethod
    def create_from(cls, root: str | PathLike[str], header: Header, person: str | None) -> Self:
        """Make an empty copy of the project that has this header."""
        if is_project(root):
            raise FileError(root, "there is a project here already")
        Path(root).mkdir(parents=True, exist_ok=True)
        write_atomically(Path(root, HEADER), write_header(header))
        user.project_preferences(Path(root)).set(person=None, place=None)
        return cls(root, person)

    def close(self) -> None:
        self._index.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def scheme(self) -> Scheme:
        """It has every part that someone's opinions have, so that no work is out of sight."""
        scheme = self.settings.scheme(self.header.scheme)
        for id in self._index.parts_in_use():
            if all(part.id != id for part in scheme.parts):
                scheme = scheme.with_label("part", Part(id, id.capitalize()))
        return scheme

    def draft_scheme(self, scheme: Scheme) -> list[Change]:
        return self.settings.draft_scheme(self.header.scheme, scheme)

    def set_scheme(self, scheme: Scheme) -> None:
        self.settings.commit(self.draft_scheme(scheme))

    def refresh(self, progress: Progress = silent) -> bool:
        """Take in what changed on disk, and say whether anything did."""
        unread = bool(self._index.backlog)
        outdated = self._index.reread(self._index.outdated(), progress)
        self._index.backlog = Backlog({})
        for name in outdated:
            # A sync tool may have put an older file over edits made since opening.
            if name in self._written:
                self._extend(name, self._written[name])
        # Windows of one user share the index, so another may have taken a change in first.
        seen, self._seen = self._seen, self._index.outside_version()
        if changed := unread or bool(outdated) or seen != self._seen:
            self._follow_names()
        return changed

    def state(self) -> str:
        """A value that differs whenever anything in the project does; a key for caches."""
        return digest(repr(self._index.stamps()))

    def damaged(self, layer: str | None = None, document: str = "") -> list[FileError]:
        """The files that cannot be read: all, or those with that layer's edits to the document."""
        place = (digest(layer), digest(document)) if layer else None
        faults = self._index.faults().items()
        return [fault for name, fault in faults if place in (None, subject_of(name)[:2])]

    def require_whole(
        self, ids: Sequence[str] | None = None, layers: Collection[str] | None = None
    ) -> None:
        """Refuse if a damaged file bears on these: results would be wrong, and nobody notice."""
        self._index.catch_up(ids, layers)
        if not (faults := self._index.faults()):
            return
        written, authors, texts = self._index.written_as, None, True
        if ids is not None and layers is not None:
            authors = written([self.lead, self.person, *layers])
            texts = self.is_lead or len(self._index.marks(ids)) < len(set(ids))
        hidden = () if self.is_lead else self.roster.out
        names = None if layers is None else written(layers)
        need = Need(ids, names, authors, texts, hidden, written([self.person]))
        if fault := next(in_the_way(faults, need), None):
            raise Incomplete(
                f"{fault}\nIf it is still being synced, wait. Otherwise repair this file, or move "
                "it out of the project to go on without it."
            )

    def document_ids(self) -> list[str]:
        """In the order of import, without the trash."""
        trashed = self.settings.get(TRASHED_DOCUMENTS)
        return [id for id in self._index.document_ids() if id not in trashed]

    def has_documents(self) -> bool:
        return self._index.has_documents(self.settings.get(TRASHED_DOCUMENTS))

    def document(self, id: str, layers: Collection[str] | None = None) -> Document:
        """As its person works on it: their layer starts blank in a repeated or practice round."""
        name_of, person = self.stored.name_of, self.person
        sheets = self._index.sheets([id], None if layers is None else list(map(name_of, layers)))
        own = at_work((sheet for sheet in sheets if sheet.layer == person), self.roster)
        sheets = [*own, *(sheet for sheet in sheets if sheet.layer != person)]
        # A window that was open while its layer was renamed still asks for the earlier name.
        earlier = [name for name in layers or () if name != name_of(name) == person]
        sheets += [replace(sheet, layer=name) for sheet in own for name in earlier]
        lens = Lens(self.settings, self._index.names, self.blindness(), False, [person, *earlier])
        found = lens.documents(self._index.documents([id]), sheets)
        if id not in found:
            raise UserError(f"The project has no document “{id}”.")
        return found[id]

    def documents(
        self,
        ids: Sequence[str] | None = None,
        layers: Collection[str] | None = None,
        progress: Progress = silent,
        as_written: bool = False,
    ) -> list[Document]:
        """Documents with the layers that this person may see; `as_written` ignores the rules."""
        self.require_whole(ids, layers)
        ids = self.document_ids() if ids is None else ids
        lens = self.lens(as_written)
        documents: list[Document] = []
        for start in range(0, len(ids), _CHUNK):
            progress(start, len(ids))
            chunk = ids[start : start + _CHUNK]
            found = lens.documents(self._index.documents(chunk), self._index.sheets(chunk, layers))
            documents += [found[id] for id in chunk if id in found]
        return documents

    def lens(self, as_written: bool = False, blind: bool = True) -> Lens:
        """Without `blind`, for work that shows this person nothing, such as freezing a round."""
        blindness = self.blindness() if blind else Blindness()
        return Lens(self.settings, self._index.names, blindness, as_written)

    def blindness(self) -> Blindness:
        """Whatever is in doubt stays hidden."""
        person, roster = self.person, self.roster
        own = roster.open_for(person)
        if self.is_lead:
            finished: dict[str, bool] = {}

            def unfinished(id: str) -> bool:
                if id not in finished:
                    ids = list(own) if finished else [id]  # Who asks about two asks about all.
                    standing = self.standing(person, ids)
                    finished.update({i: i in standing and standing[i].finished for i in ids})
                return not finished[id]

            return Blindness(person, lambda id: id in own and unfinished(id))
        unsure = any(map(may_hold_rounds, self._index.faults()))
        return Blindness(
            person, lambda id: unsure or id in roster.out or id in own, roster.released
        )

    def withheld(self, ids: Sequence[str] | None = None) -> int:
        """On how many of these documents the answers of others are hidden from this person."""
        blind = self.blindness().on
        others = (self._index.touched(name) for name in self.layers() if name != self.person)
        answered = set[str]().union(*others)
        return sum(map(blind, answered.intersection(self.document_ids() if ids is None else ids)))

    def layers(self) -> dict[str, LayerKind]:
        trashed = self.settings.get(TRASHED_LAYERS)
        return {name: kind for name, kind in self._index.layers().items() if name not in trashed}

    def layers_of(self, kind: LayerKind) -> list[str]:
        return [name for name, its in self.layers().items() if its == kind]

    def standing(
        self,
        layer: str,
        ids: Sequence[str] | None = None,
        take: int | None = None,
        scheme: Scheme | None = None,
    ) -> dict[str, Standing]:
        """Progress in each document that the layer has touched.

        By default in the take at hand, and by what today's scheme requires.
        """
        return self._progress(layer, scheme).standing(ids, take)

    def unfinished(self, layer: str, ids: Sequence[str] | None = None) -> dict[str, list[Span]]:
        """By document, the answers that someone left without a required part or field."""
        return self._progress(layer).unfinished(ids, None)

    def finished(self, layer: str) -> set[str]:
        return self._progress(layer).finished()

    def last_touched(self, layer: str, count: int) -> list[str]:
        return self._index.last_touched(layer, count)

    def conflicts(self, blind: bool = True) -> list[Conflict]:
        lens, conflicts = self.lens(blind=blind), []
        for layer, document in self._index.conflicted():
            for sheet in filter(lens.shows_sheet, self._index.sheets([document], [layer])):
                for take, versions in takes([v for v in sheet.versions if not v.practice]).items():
                    shown, rivals = settle(versions)
                    for rival in rivals:
                        against = tuple(j for j in shown if overlap(j.sentence, rival.sentence))
                        conflicts.append(Conflict(layer, document, against, rival, take))
        return conflicts

    def save(
        self,
        layer: str,
        document: str,
        old: Collection[Judgement],
        new: Collection[Judgement],
        kind: LayerKind = "person",
        take: int | None = None,
    ) -> None:
        """Put `new` in the place of `old`, on disk before this returns.

        Only versions equal to one of `old` are replaced. Whatever else has been saved for these
        sentences in the meantime is kept, as a conflict.
        """
        layer = self.stored.name_of(layer)
        stored = [v for sheet in self._index.sheets([document], [layer]) for v in sheet.versions]
        if faults := self.damaged(layer, document):
            raise faults[0]
        if layer in self.settings.get(TRASHED_LAYERS):
            raise UserError(
                f"The layer “{layer}” is in the trash, so nothing more can be saved in it. "
                "The project's lead can restore it."
            )
        scheme = self.scheme
        if fault := next((f for judgement in new for f in scheme.faults(judgement)), None):
            raise UserError(f"This cannot be saved: {fault}.")
        duty = self.roster.duty(layer, document, stored)
        if take not in (None, duty.take):
            duty = duty._replace(take=take or 0, practice=False)
        lens = self.lens(blind=False)
        versions = lens.edited(layer, stored, old, new, duty)
        if take is None and self.roster.lapsed(layer, document, stored):
            versions += lens.cleared_below(layer, stored, old, new, duty)
        mark = self._index.marks([document]).get(document, "")
        rounds = (round_mark(duty.round),) if duty.round and not duty.practice else ()
        sheet = Sheet(layer, kind, document, versions, mark, rounds)
        self._extend(self._folder.sheet_file(sheet), Contents(sheets=[sheet]))

    def write_records(
        self, contents: Contents, progress: Progress = silent, leads: bool | None = None
    ) -> None:
        """Store new records whole or not at all. `adding` checks them and leaves out known ones.

        `leads` says whether they are the lead's, if that is not whether this person is the lead.
        """
        if contents.documents or contents.sheets or contents.changes:
            guest = not (self.is_lead if leads is None else leads)
            written = self._folder.add_bundle("corpus", self._marked(contents), progress, guest)
            self._index.note_written(written)
            self._follow_names()

    def save_run(
        self,
        layer: str,
        work: Mapping[str, Layer],
        progress: Progress = silent,
        record: Sequence[Change] = (),
    ) -> None:
        """Replace a machine layer by an analyzer's judgements for each document id.

        The `record` of what it learned from lasts as long as the run does.
        """
        if self._index.layers().get(layer, "machine") != "machine" or layer == self.person:
            raise UserError(f"“{layer}” is a person's layer. Choose another name.")
        sheets = [
            Sheet(layer, "machine", id, tuple(map(Version, judgements)))
            for id, judgements in work.items()
            if judgements
        ]
        contents = self._marked(Contents(sheets=sheets, changes=list(record)))
        self._index.note_written(self._folder.add_run(layer, contents, progress))
        self.refresh()

    def _progress(self, layer: str, scheme: Scheme | None = None) -> LayerProgress:
        lens = partial(self.lens, blind=False)
        return LayerProgress(self._index, self.roster, scheme or self.scheme, lens, layer)

    def _marked(self, contents: Contents) -> Contents:
        marks = self._index.marks([sheet.document for sheet in contents.sheets if not sheet.mark])
        marks |= {document.id: mark_of(document.text) for document in contents.documents}
        sheets = [replace(s, mark=s.mark or marks.get(s.document, "")) for s in contents.sheets]
        return replace(contents, sheets=sheets)

    def _share(self, changes: list[Change]) -> None:
        name = self._folder.changes_file(self.person, changes[0].topic)
        self._extend(name, Contents(changes=changes))
        if {change.topic for change in changes} & _NAMING:
            self._follow_names()

    def _extend(self, name: str, added: Contents) -> None:
        with self._index.lock, self._folder.locked():
            name, contents = self._folder.extend(name, self._written.get(name, Contents()), added)
            self._written[name] = contents
            self._index.note_written({name: contents})

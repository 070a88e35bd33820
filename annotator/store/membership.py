"""Who has a project open, what the project calls them, and whether they lead it."""

from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path

from annotator.base import user
from annotator.store.index import Index
from annotator.store.owner import owner_of
from annotator.store.people import joined_names, spelled_among, stand_in, tidy
from annotator.store.roster import Roster
from annotator.store.setting_tables import LAYER_NAMES, LEAD, ROUNDS, TRASHED_LAYERS
from annotator.store.settings import Settings
from annotator.store.xml.records import Change, Header


class Membership(ABC):
    """The part of a `Project` that is about people."""

    def __init__(self, root: Path, header: Header, index: Index) -> None:
        self.root, self.header, self._index = root, header, index
        self.preferences = user.project_preferences(root)
        self.settings = Settings(index, lambda: (self.person, self.lead), self._share)
        self._roster: tuple[object, Roster] | None = None
        self._person = self._makers_name = ""

    @property
    def person(self) -> str:
        return self._index.names.get(self._person, self._person)

    @person.setter
    def person(self, name: str) -> None:
        self._person = self.spelling(name)

    @property
    def lead(self) -> str:
        """Empty in a project of format 1 that names none, except for the user who made it."""
        if lead := self.settings.get(LEAD).get("", self.header.lead):
            return self._index.names.get(lead, lead)
        return self._makers_name

    @property
    def is_lead(self) -> bool:
        return bool(self.person) and self.person == self.lead

    @property
    def roster(self) -> Roster:
        rounds = self.settings.get(ROUNDS)
        if self._roster is None or self._roster[0] is not rounds:
            self._roster = rounds, Roster(rounds, self.settings.removed(ROUNDS))
        return self._roster[1]

    def spelling(self, name: str) -> str:
        """What the project calls this person, whatever the case, spaces and Unicode form."""
        layers = (
            layer for layer, kind in self._index.layers(practice=True).items() if kind == "person"
        )
        known = [*self.roster.people, self.lead, *self._index.names, *layers]
        found = spelled_among(name, filter(None, known)) or tidy(name)
        return self._index.names.get(found, found)

    @abstractmethod
    def _share(self, changes: list[Change]) -> None: ...

    def _identify(self, person: str | None) -> None:
        """Who made a project before giving a name leads it, and goes on to under their name."""
        owner, name = owner_of(self.root), user.Preferences().get("name", "")
        maker = not owner and self.header.creator == user.installation_id()
        self._makers_name = (self.spelling(name) or stand_in()) if maker else ""
        if person is None:
            person = self.preferences.get("person") or owner or name
        self.person = person
        if maker and self.lead == stand_in():
            self.person = person or stand_in()
            # An assigned name may be a colleague's, who must not become the lead by accident.
            if name and self.person == self._makers_name and self.person not in self.roster.people:
                with suppress(OSError):
                    self.settings.commit(self.settings.draft(LEAD, {"": self.person}, claim=True))

    def _follow_names(self) -> None:
        people = {name for name, _, kind, _ in self._index.spellings() if kind == "person"}
        people -= self.settings.get(TRASHED_LAYERS).keys()
        team = [*self.roster.people, self.settings.get(LEAD).get("", self.header.lead)]
        self._index.rename(joined_names(self.settings.get(LAYER_NAMES), team, people))

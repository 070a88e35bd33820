"""The records as they were written: the trash, bulk rules and blindness do not apply here."""

from collections.abc import Collection, Sequence
from typing import Any

from annotator.base.files import file_name
from annotator.model.document import Document, LayerKind
from annotator.store.index import Index
from annotator.store.xml.records import Change, Sheet


class Stored:
    """For jobs that copy or count records. What a person may see comes from the `Project`."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def document_ids(self) -> list[str]:
        return self._index.document_ids()

    def documents(self, ids: Sequence[str]) -> dict[str, Document]:
        """Without layers and corrections."""
        return self._index.documents(ids)

    def marks(self, ids: Sequence[str]) -> dict[str, str]:
        """Of the texts that are here."""
        return self._index.marks(ids)

    def layers(self) -> dict[str, LayerKind]:
        return self._index.layers(practice=True)

    def name_of(self, layer: str) -> str:
        """Today's name for one that stands in a file."""
        return self._index.names.get(layer, layer)

    def has_run(self, layer: str) -> bool:
        return self._index.has_files(f"runs/{file_name(layer)}")

    def touched(self, layer: str) -> set[str]:
        """The documents on which the layer has anything, in any take."""
        return self._index.touched(layer)

    def round_marks(self) -> set[str]:
        """Of all rounds in which answers were saved."""
        return self._index.round_marks()

    def topics(self) -> list[str]:
        return self._index.topics()

    def sheets(self, ids: Sequence[str], layers: Collection[str] | None = None) -> list[Sheet]:
        return self._index.sheets(ids, layers)

    def repeated(self, layer: str, ids: Sequence[str]) -> set[str]:
        """Of these documents, those on which the layer has answers from a repeated round."""
        self._index.catch_up(ids, [layer])
        return set(self._index.repeated(layer, ids))

    def changes(self, without: Collection[str] = ()) -> list[Change]:
        """Of every table of settings but these."""
        names = (name for name in self._index.topics() if name not in without)
        return [change for name in names for change in self._index.changes(name)]

    def settings_state(self, without: Collection[str] = ()) -> list[Any]:
        """A value that differs whenever a setting outside these tables does."""
        return self._index.topic_state(*(n for n in self._index.topics() if n not in without))

    def stamps(self) -> list[tuple[str, str]]:
        """Each file with a value that changes when it does."""
        return self._index.stamps()

    def repeated_ids(self) -> list[str]:
        return self._index.repeated_ids()

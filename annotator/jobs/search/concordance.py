"""What the searches of one open project share. It is made by the first search, not before."""

import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from annotator.agreement.names import Names
from annotator.agreement.units import all_units
from annotator.base.files import file_name
from annotator.base.progress import Progress
from annotator.jobs.search.facts import Facts, facts_of, with_iso_dates
from annotator.jobs.search.labels import sentences_under
from annotator.jobs.search.postings import Postings
from annotator.jobs.search.texts import Texts, load_texts, text_files
from annotator.jobs.team.pairings import project_aligner
from annotator.model.document import WHOLE_DOCUMENT, Document, Span
from annotator.store.project import Project
from annotator.store.setting_tables import CONCEPTS, CORRECTIONS, TRASHED_DOCUMENTS

_CHUNK = 500
_State = tuple[str, list[tuple[str, str]]]
"""Who is looking, and the stamps of the project's files."""


class Concordance:
    """Layers are read through the project, so the rules, the trash and blindness all hold."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.texts = Texts()
        self.facts: list[Facts] = []
        self.present: list[bool] = []
        """For each document, whether it is outside the trash."""
        self.postings = Postings()
        self.names = Names()
        self._answers: dict[object, dict[int, list[int]]] = {}
        """For each question that needs whole documents, the sentences found in each."""
        self._by_file: dict[str, int] = {}
        self._seen: _State | None = None

    def update(self, project: Project, progress: Progress) -> None:
        """An edit costs only the labels of its document."""
        now = project.person, project.stored.stamps()
        if now == self._seen:
            return
        project.require_whole()
        if (edited := self._edited(now)) is None:
            self._reset(project, text_files(dict(now[1])), progress)
        for number in edited or ():
            self.postings.forget(number)
            for known in self._answers.values():
                known.pop(number, None)
        self._seen = now

    def load_labels(self, project: Project, documents: Iterable[int], progress: Progress) -> None:
        if missing := self.postings.missing(documents):
            scheme = project.scheme
            for number, document in self._read(project, missing, progress):
                self.postings.add(number, document, self.texts.firsts[number], scheme)

    def unfinished(
        self, project: Project, layers: Sequence[str], documents: Iterable[int], progress: Progress
    ) -> set[int]:
        """What a whole document lacks is found at its last sentence."""
        lacking = [project.unfinished(layer) for layer in layers]
        documents = [n for n in documents if any(self.texts.ids[n] in each for each in lacking)]

        def find(document: Document) -> Iterator[Span]:
            for span in (span for each in lacking for span in each.get(document.id, ())):
                yield from document.sentences[-1:] if span == WHOLE_DOCUMENT else [span]

        return self._ask(project, ("unfinished", *layers), find, documents, progress)

    def disputed(
        self,
        project: Project,
        layers: Collection[str],
        documents: Iterable[int],
        progress: Progress,
    ) -> set[int]:
        """Sentences on which the layers differ. A single layer is held against all people's."""
        compared = set(layers)
        if len(compared) < 2:
            compared.update(project.layers_of("person"))
        aligner = project_aligner(project)

        def find(document: Document) -> Iterator[Span]:
            for unit in all_units(document, compared):
                if not (layers and unit.judgements.keys().isdisjoint(layers)):
                    spans = document.sentences if unit.whole else [unit.span]
                    yield from spans if aligner.disputed(unit) else []

        return self._ask(project, ("disputed", *layers), find, documents, progress)

    def _ask(
        self,
        project: Project,
        question: object,
        find: Callable[[Document], Iterable[Span]],
        documents: Iterable[int],
        progress: Progress,
    ) -> set[int]:
        known = self._answers.setdefault(question, {})
        missing = [number for number in documents if number not in known]
        for number, document in self._read(project, missing, progress):
            places = (place for span in find(document) for place in sentences_under(document, span))
            known[number] = [self.texts.firsts[number] + place for place in places]
        return set[int]().union(*known.values())

    def _edited(self, now: _State) -> list[int] | None:
        """The documents that were annotated since the last search; None if more has changed."""
        if self._seen is None or self._seen[0] != now[0]:
            return None
        names = {name for name, _ in set(now[1]).symmetric_difference(self._seen[1])}
        if not all(name.startswith("annotations/") for name in names):
            return None
        self._by_file = self._by_file or {file_name(id): n for n, id in enumerate(self.texts.ids)}
        stems = {name.rpartition("/")[2].partition(".")[0] for name in names}
        return [self._by_file[stem] for stem in stems] if stems <= self._by_file.keys() else None

    def _reset(self, project: Project, files: dict[str, str], progress: Progress) -> None:
        self._seen = None
        if self.texts.files != files or self.texts.ids != project.stored.document_ids():
            self.texts, self._by_file = load_texts(project, files, progress), {}
        corrected = project.documents(list(project.settings.get(CORRECTIONS)), ())
        changed = {document.id: facts_of(document) for document in corrected}
        trashed = project.settings.get(TRASHED_DOCUMENTS)
        self.facts = with_iso_dates(list(map(changed.get, self.texts.ids, self.texts.facts)))
        self.present = [id not in trashed for id in self.texts.ids]
        self.postings, self._answers = Postings(), {}
        self.names = Names(project.settings.get(CONCEPTS))

    def _read(
        self, project: Project, numbers: Sequence[int], progress: Progress
    ) -> Iterator[tuple[int, Document]]:
        for start in range(0, len(numbers), _CHUNK):
            progress(start, len(numbers))
            chunk = {self.texts.ids[number]: number for number in numbers[start : start + _CHUNK]}
            yield from ((chunk[d.id], d) for d in project.documents(list(chunk)))


_CONCORDANCES: WeakKeyDictionary[Project, Concordance] = WeakKeyDictionary()


@contextmanager
def concordance_of(project: Project, progress: Progress) -> Iterator[Concordance]:
    """Up to date, and for one thread at a time."""
    concordance = _CONCORDANCES.setdefault(project, Concordance())
    with concordance.lock:
        concordance.update(project, progress)
        yield concordance

"""A language model that works on the sentences ahead of the annotator."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from annotator.analyzers.base import Sentence
from annotator.analyzers.llm.analyzer import LanguageModel, Meter
from annotator.analyzers.llm.servers import Unanswered
from annotator.base.progress import silent
from annotator.jobs.suggesting.assistant import Assistance, in_words
from annotator.jobs.suggesting.language_models import agreed_server, language_model
from annotator.jobs.suggesting.material import Budget, bare, readable_documents
from annotator.jobs.suggesting.trainee import assistance_material, learning_state
from annotator.jobs.team.blind_sample import unassisted
from annotator.jobs.team.rounds import queue
from annotator.model.document import WHOLE_DOCUMENT, Document, Judgement, Span
from annotator.store.project import Project

AHEAD = 8
RETRY_SECONDS = 30.0
_DOCUMENTS = 100
"""How far it looks for sentences that are not judged yet."""
_EXAMPLES = Budget(texts=0, examples=5_000)
_UNAGREED_MESSAGE = (
    "auto answers until you agree to the language model on the Analyzers page. "
    "If that is hidden, choose View → Show all pages."
)


class Ahead:
    """A `Source`. It calls `wake`, from its own thread, when it has a new answer or notice."""

    def __init__(self, project: Project, choice: Assistance, wake: Callable[[], None]) -> None:
        self.notice = ""
        self._project, self._choice, self._wake = project, choice, wake
        self._state: object = None
        self._model: LanguageModel | None = None
        self._order: list[str] = []
        self._position: tuple[str, Span] = "", WHOLE_DOCUMENT
        self._moves = self._passed = 0
        """The annotator's steps: in all, and during the last request."""
        self._tried: set[tuple[str, Span]] = set()
        self._retry = 0.0
        self._stirred = threading.Event()
        threading.Thread(target=self._work, daemon=True).start()

    def ready(self, sentences: Sequence[Sentence]) -> list[Judgement | None]:
        if not sentences or sentences[0][1] == WHOLE_DOCUMENT:
            return [None] * len(sentences)
        document, span = sentences[0]
        if (state := self._present_state()) != self._state:
            self._model = None
            self._start_afresh(document.id)
            self._state = state
        self._moves += self._position != (document.id, span)
        self._position = document.id, span
        self._stirred.set()
        return [self._model.known(each) if self._model else None for each in sentences]

    def observe(self, document: Document, judgement: Judgement) -> None:
        if self._model:
            self._model.add_example(self._project.person, document, judgement)

    def _present_state(self) -> object:
        project = self._project
        return agreed_server(project), project.scheme, learning_state(project, self._choice)

    def _start_afresh(self, near: str) -> None:
        project = self._project
        if (server := agreed_server(project)) is None:
            self.notice = _UNAGREED_MESSAGE
            return
        model = language_model(project, server, Meter(), live=True)
        model.learn(assistance_material(project, self._choice, _EXAMPLES, near), silent)
        self._order = queue(project, project.person) or project.document_ids()
        self._model, self._tried, self._retry, self.notice = model, set(), 0.0, ""

    def _work(self) -> None:
        while self._stirred.wait():
            self._stirred.clear()
            try:
                if time.monotonic() < self._retry or not self._ask_next():
                    continue
                self.notice = ""
            except Exception as error:  # Whatever it is, auto goes on.
                message = f"auto answers in place of the language model. {in_words(error)}"
                self.notice = message
                if not isinstance(error, Unanswered):
                    self._retry = time.monotonic() + RETRY_SECONDS
            self._wake()
            self._stirred.set()

    def _ask_next(self) -> bool:
        model = self._model
        if model is None or self._present_state() != self._state:
            return False
        coming = list(islice(self._coming(), AHEAD))
        # As many as the annotator passed during the last request would be answered too late.
        for sentence in coming[self._passed :] + coming[: self._passed]:
            place = sentence[0].id, sentence[1]
            if place not in self._tried and model.requests([sentence], silent):
                before = self._moves
                try:
                    model.ask(sentence, threading.Event())
                except Unanswered:
                    self._tried.add(place)
                    raise
                self._passed = min(self._moves - before, AHEAD - 1)
                return True
        return False

    def _coming(self) -> Iterator[Sentence]:
        """Not the sentence in view: it has auto's suggestion, which may not change any more."""
        project, (current, span) = self._project, self._position
        start = self._order.index(current) + 1 if current in self._order else len(self._order)
        blind = unassisted(project)
        for id in (current, *self._order[start : start + _DOCUMENTS]):
            for document in (
                () if id in blind else readable_documents(project, [id], [project.person])
            ):
                for each in document.as_seen_by(project.person):
                    if not each.judged and (id != current or each.sentence > span):
                        yield bare(document), each.sentence

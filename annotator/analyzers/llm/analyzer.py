"""The analyzer `llm:MODEL`: one request for each sentence that has no answer yet."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from annotator.analyzers.base import Material, Sentence
from annotator.analyzers.llm import prompt
from annotator.analyzers.llm.cache import Cache, Kept
from annotator.analyzers.llm.examples import Examples
from annotator.analyzers.llm.reading import Reading, decoded
from annotator.analyzers.llm.servers import Server, Unanswered
from annotator.analyzers.stages import part
from annotator.base.errors import UserError
from annotator.base.files import digest
from annotator.base.progress import Progress, tracked
from annotator.model.document import Document, Judgement

if TYPE_CHECKING:
    from annotator.analyzers.llm.client import Client

_GROWTH = 1.1
"""A run takes an earlier answer until there are this many times as many examples."""
_HOPELESS = 10
"""A run stops after so many failures if it has had no answer at all."""
AT_ONCE = 4
"""Requests under way together, after the first `_HOPELESS` have gone singly."""
_TICK = 0.1
_CUT_OFF_MESSAGE = "The answer was cut off."
_UNREADABLE_MESSAGE = "The answer is not in the form that was asked for."
_KEPT_MESSAGE = "The answers so far are kept, and the next run goes on from there."


@dataclass
class Meter:
    """What a job is about to ask of language models, and what came of it."""

    approve: Callable[[dict[Server, int]], None] | None = None
    """Gets the number of requests before the first is made, and may raise to stop the job."""
    retry: bool = False
    """Also ask again where an earlier answer was cut off or unreadable."""
    asked: int = 0
    reused: int = 0
    dropped: int = 0
    unanswered: Counter[str] = field(default_factory=Counter)
    """Sentences that stay without a judgement, by the cause."""
    spoilt: set[str] = field(default_factory=set)
    """The questions that only `retry` asks again."""
    planned: set[tuple[str, str]] = field(default_factory=set, repr=False)
    """The questions that are counted, each with a digest of what there is to learn from."""

    def announce(self, requests: dict[Server, int]) -> None:
        """Only once, so that a job of several runs can announce their total first."""
        if self.approve:
            self.approve(requests)
        self.approve = None

    def messages(self) -> Iterator[str]:
        if self.asked or self.reused:
            yield f"Requests: {self.asked:,}. Answers from the cache: {self.reused:,}."
        if self.dropped:
            yield f"Dropped, as they do not fit the text or the scheme: {self.dropped:,}."
        for cause, count in self.unanswered.most_common(3):
            yield f"Sentences without an answer: {count:,}. {cause}"
        if self.spoilt:
            yield "To ask again for unusable answers, choose “Retry” in the next run, or --retry."


class LanguageModel:
    def __init__(
        self, server: Server, guidelines: str, cache: Cache, meter: Meter, live: bool = False
    ) -> None:
        """While annotating, `live`, the examples change with every edit and an answer stays."""
        self.server, self._guidelines, self._meter, self._live = server, guidelines, meter, live
        self._cache, self._lock = cache, threading.RLock()
        self._answered = False
        self._sent, self._cause = 0, ""

    def learn(self, material: Material, progress: Progress) -> None:
        self._scheme, self._examples = material.scheme, Examples(material.scheme)
        if not material.scheme.asks_sentences:
            raise UserError("A language model judges sentences, and this scheme asks for none.")
        self._instructions = prompt.instructions(material.scheme, self._guidelines)
        self._schema = prompt.answer_schema(material.scheme)
        for example in tracked(material.examples, progress):
            self._examples.put(*example)

    def add_example(self, layer: str, document: Document, judgement: Judgement) -> None:
        with self._lock:
            self._examples.put(layer, document, judgement)

    def requests(self, sentences: Sequence[Sentence], progress: Progress) -> dict[str, Sentence]:
        """One sentence for each request that `suggest` would make."""
        wanted: dict[str, Sentence] = {}
        for sentence in tracked(sentences, progress):
            kept = self._kept(sentence)
            if kept is None or (kept.fault and self._meter.retry):
                wanted.setdefault(self._key(sentence), sentence)
            elif kept.fault:
                self._meter.spoilt.add(self._key(sentence))
            else:
                self._answered = True
        return wanted

    def suggest(self, sentences: Sequence[Sentence], progress: Progress) -> list[Judgement]:
        wanted = self.requests(sentences, part(progress, 0, 1))
        faults = self._ask_each(wanted, part(progress, 1, 99))
        answers: list[Judgement] = []
        for sentence in tracked(sentences, part(progress, 99, 100)):
            key, kept = self._key(sentence), self._kept(sentence)
            if kept and not kept.fault:
                self._meter.reused += wanted.pop(key, None) is None
                answers.append(self._read(sentence, kept))
            else:
                self._cause = kept.fault if kept else faults[key]
                self._meter.unanswered[self._cause] += 1
                answers.append(Judgement(sentence[1]))
        return answers

    def _ask_each(self, wanted: dict[str, Sentence], progress: Progress) -> dict[str, str]:
        """Returns the causes of failures. What is under way at a cancel is still kept."""
        waiting, stopped = deque(wanted), threading.Event()
        running: dict[Future[None], str] = {}
        faults: dict[str, str] = {}
        try:
            while waiting or running:
                progress(len(wanted) - len(waiting) - len(running), len(wanted))
                several = self._sent >= _HOPELESS and self._answered and self._client.has_room
                while waiting and len(running) < (AT_ONCE if several else 1):
                    running[self._started(wanted[waiting[0]], stopped)] = waiting[0]
                    waiting.popleft()
                for future in wait(running, _TICK, FIRST_COMPLETED).done:
                    key = running.pop(future)
                    try:
                        future.result()
                    except Unanswered as error:
                        faults[key] = self._cause = str(error)
                    except UserError as error:
                        stopped.set()
                        while wait(running, _TICK).not_done:  # A command would end before them.
                            progress(len(wanted) - len(waiting), len(wanted))
                        raise UserError(f"{error}\n{_KEPT_MESSAGE}") from None
                    if self._sent >= _HOPELESS:
                        self.require_an_answer()
        finally:
            stopped.set()
        return faults

    def _started(self, sentence: Sentence, stopped: threading.Event) -> Future[None]:
        """In a daemon thread, since an executor's would keep the program from ending."""
        future: Future[None] = Future()

        def run() -> None:
            try:
                self.ask(sentence, stopped)
                future.set_result(None)
            except BaseException as error:
                future.set_exception(error)

        self._sent += 1
        self._meter.asked += 1
        threading.Thread(target=run, daemon=True).start()
        return future

    def require_an_answer(self) -> None:
        """Raises if it has only failed so far."""
        if self._cause and not self._answered:
            raise UserError(f"The language model gave no usable answer. {self._cause}")

    def known(self, sentence: Sentence) -> Judgement | None:
        kept = self._kept(sentence)
        return self._read(sentence, kept) if kept and not kept.fault else None

    def ask(self, sentence: Sentence, stopped: threading.Event) -> None:
        """Puts the answer into the cache, and then raises `Unanswered` if it is of no use."""
        with self._lock:
            shown, among = self._examples.nearest(sentence), len(self._examples.by_id)
        turns = [("system", self._instructions)]
        for example in shown.values():
            turns += [("user", example.question), ("assistant", example.answer)]
        turns.append(("user", prompt.question(sentence)))
        messages = [{"role": role, "content": content} for role, content in turns]
        content = self._client.ask(messages, self._schema, stopped)
        kept = Kept({}, {id: example.version for id, example in shown.items()}, among)
        if content is None:
            kept.fault = _CUT_OFF_MESSAGE
        elif (answer := decoded(content, self._schema)) is None:
            kept.fault = _UNREADABLE_MESSAGE
        else:
            kept.answer = answer
        self._cache.add(self._key(sentence), kept)
        if kept.fault:
            self._meter.spoilt.add(self._key(sentence))
            raise Unanswered(kept.fault)
        self._answered = True

    @cached_property
    def _client(self) -> "Client":
        from annotator.analyzers.llm.client import Client

        return Client(self.server)

    def _key(self, sentence: Sentence) -> str:
        """Without the examples, which change with every edit; `_kept` looks at those."""
        return digest(repr((*self.server, self._instructions, prompt.question(sentence))), 16)

    def _kept(self, sentence: Sentence) -> Kept | None:
        """An answer counts only while all its examples may still be learned from.

        So none passes on a colleague's work after a new assignment, or a fold's own labels.
        """
        with self._lock:
            allowed = self._examples.by_id
            for kept in sorted(self._cache.find(self._key(sentence)), key=lambda k: bool(k.fault)):
                if kept.shown.keys() <= allowed.keys() and (
                    self._live or self._is_current(sentence, kept)
                ):
                    return kept
        return None

    def _is_current(self, sentence: Sentence, kept: Kept) -> bool:
        examples = self._examples
        return all(examples.by_id[id].version == its for id, its in kept.shown.items()) and (
            len(examples.by_id) <= _GROWTH * kept.among
            or examples.nearest(sentence).keys() == kept.shown.keys()
        )

    def _read(self, sentence: Sentence, kept: Kept) -> Judgement:
        reading = Reading(self._scheme, sentence, self._examples.typed)
        judgement = reading.judgement(kept.answer)
        self._meter.dropped += reading.dropped
        return judgement

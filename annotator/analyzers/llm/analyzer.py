"""The analyzer `llm:MODEL`: one request for each sentence that has no answer yet."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from annotator.analyzers.base import Material, Sentence
from annotator.analyzers.llm import prompt
from annotator.analyzers.llm.cache import Cache, Kept
from annotator.analyzers.llm.examples import Examples
from annotator.analyzers.llm.reading import Reading, decoded
from annotator.analyzers.llm.servers import Server, Unanswered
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
_KEPT_MESSAGE = "The answers so far are kept, and the next run goes on from there."


@dataclass
class Meter:
    """What a job is about to ask of language models, and what came of it."""

    approve: Callable[[dict[Server, int]], None] | None = None
    """Gets the number of requests before the first is made, and may raise to stop the job."""
    asked: int = 0
    reused: int = 0
    dropped: int = 0
    unanswered: Counter[str] = field(default_factory=Counter)
    """Sentences that stay without a judgement, by the cause."""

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
            yield f"Sentences without an answer, which the next run asks again: {count:,}. {cause}"


class LanguageModel:
    def __init__(
        self, server: Server, guidelines: str, cache: Path, meter: Meter, live: bool = False
    ) -> None:
        """While annotating, `live`, the examples change with every edit and an answer stays."""
        self.server, self._guidelines, self._meter, self._live = server, guidelines, meter, live
        self._cache, self._lock = Cache(cache), threading.RLock()
        self._answered = False
        self._causes: list[str] = []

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

    def requests(self, sentences: Sequence[Sentence], progress: Progress) -> set[str]:
        """One key for each request that `suggest` would make."""
        return {self._key(s) for s in tracked(sentences, progress) if not self._kept(s)}

    def suggest(self, sentences: Sequence[Sentence], progress: Progress) -> list[Judgement]:
        answers: list[Judgement] = []
        failed: dict[str, str] = {}
        for done, sentence in enumerate(sentences):
            (tick := partial(progress, done, len(sentences)))()
            key, answer = self._key(sentence), self.known(sentence)
            self._meter.reused += answer is not None
            try:
                answer = answer or (None if key in failed else self.ask(sentence, tick))
            except Unanswered as error:
                failed[key] = str(error)
            except UserError as error:
                raise UserError(f"{error}\n{_KEPT_MESSAGE}") from None
            answers.append(answer or Judgement(sentence[1]))
            if answer is None:
                self._meter.unanswered[failed[key]] += 1
                self._causes.append(failed[key])
                if len(self._causes) >= _HOPELESS:
                    self.require_an_answer()
        return answers

    def require_an_answer(self) -> None:
        """Raises if it has only failed so far."""
        if self._causes and not self._answered:
            raise UserError(f"The language model gave no usable answer. {self._causes[-1]}")

    def known(self, sentence: Sentence) -> Judgement | None:
        return self._read(sentence, kept) if (kept := self._kept(sentence)) else None

    def ask(self, sentence: Sentence, tick: Callable[[], None]) -> Judgement:
        with self._lock:
            shown, among = self._examples.nearest(sentence), len(self._examples.by_id)
        turns = [("system", self._instructions)]
        for example in shown.values():
            turns += [("user", example.question), ("assistant", example.answer)]
        turns.append(("user", prompt.question(sentence)))

        def keep(content: str) -> Kept:
            if (answer := decoded(content, self._schema)) is None:
                raise Unanswered("The answer is not in the form that was asked for.")
            kept = Kept(answer, {id: example.version for id, example in shown.items()}, among)
            self._cache.add(self._key(sentence), kept)
            return kept

        self._meter.asked += 1
        messages = [{"role": role, "content": content} for role, content in turns]
        return self._read(sentence, self._client.ask(messages, self._schema, keep, tick))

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
            for kept in self._cache.find(self._key(sentence)):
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
        self._answered = True
        return judgement

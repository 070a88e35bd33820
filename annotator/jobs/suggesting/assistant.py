"""Suggestions while annotating. All learning happens in a process of its own, at low priority."""

import os
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue

import msgspec

from annotator.analyzers.base import EXACTLY, Leeway
from annotator.analyzers.llm.servers import PREFIX, Server
from annotator.base.errors import UserError, explain
from annotator.jobs.team.blind_sample import unassisted
from annotator.model.document import Judgement, Opinion, Span
from annotator.store.project import Project
from annotator.store.setting_tables import SettingTable

_PAUSES = (0.5, 60)
"""Seconds before the process is started again; they double each time."""
LAYER = "layer:"


class Assistance(msgspec.Struct, frozen=True):
    """Where everyone's suggestions come from, besides their own layer."""

    analyzer: str = "auto"
    learn_from: tuple[str, ...] = ()
    model: str = ""
    """The checksum of a saved model, which is then used in place of the analyzer."""
    model_name: str = ""
    url: str = ""
    """The address that the lead proposes for a language model. It is nobody's agreement."""

    @property
    def proposal(self) -> Server | None:
        named = self.analyzer.startswith(PREFIX) and not self.model
        return Server(self.analyzer.removeprefix(PREFIX), self.url) if named else None

    @property
    def layer(self) -> str:
        """The machine layer that is offered, if one is."""
        named = self.analyzer.startswith(LAYER) and not self.model
        return self.analyzer.removeprefix(LAYER) if named else ""

    @property
    def auto(self) -> "Assistance":
        return Assistance(learn_from=self.learn_from)

    @property
    def learner(self) -> "Assistance":
        """What is trained on the annotator's computer. Behind a source, that is `auto`."""
        return self.auto if self.layer or self.proposal else self


ASSISTANCE = SettingTable("assistance", Assistance, lead_only=True)


def chosen_assistance(project: Project) -> Assistance:
    return project.settings.get(ASSISTANCE).get("", Assistance())


def choose_assistance(project: Project, assistance: Assistance) -> None:
    project.settings.set(ASSISTANCE, {"": assistance})


def withheld(project: Project, document_id: str) -> bool:
    """Whether the document is one of those that measure agreement without suggestions."""
    return document_id in unassisted(project)


class Want(msgspec.Struct, tag=True):
    document: str
    sentences: tuple[Span, ...]


class Observe(msgspec.Struct, tag=True):
    document: str
    judgement: Judgement


class Complete(msgspec.Struct, tag=True, frozen=True):
    document: str
    sentence: Span
    given: Opinion
    leeway: Leeway = EXACTLY


Request = Want | Observe | Complete


class Answer(msgspec.Struct):
    suggestions: list[tuple[str, Judgement]]
    failure: str | None = None
    completed: tuple[Complete, list[Opinion]] | None = None
    notice: str = ""


def in_words(error: Exception) -> str:
    return explain(error) if isinstance(error, UserError | OSError) else repr(error)


class Assistant:
    """No method waits for the other process, which ends when this one's end of the pipe closes.

    If it dies it is started again, and `failure` is cleared by its next answer.
    """

    def __init__(self, project: Project) -> None:
        self.failure: str | None = None
        self.notice = ""
        """What the annotator should know while suggestions go on."""
        self._project = project
        self._requests: SimpleQueue[Request | None] = SimpleQueue()
        self._wanted: Want | None = None
        self._arrived: deque[tuple[str, Judgement]] = deque()
        self._completed: deque[tuple[Complete, list[Opinion]]] = deque()
        self._closed = threading.Event()
        self._process: subprocess.Popen[bytes] | None = None
        self._pause = _PAUSES[0]
        threading.Thread(target=self._keep_running, daemon=True).start()

    def want(self, document_id: str, sentences: Sequence[Span]) -> None:
        """Ask for suggestions. The newest request is answered first."""
        if not withheld(self._project, document_id):
            self._wanted = Want(document_id, tuple(sentences))
            self._requests.put(self._wanted)

    def observe(self, document_id: str, judgement: Judgement) -> None:
        """Report the annotator's own edit. Every later request knows of it."""
        self._requests.put(Observe(document_id, judgement))

    def poll(self) -> list[tuple[str, Judgement]]:
        return [self._arrived.popleft() for _ in range(len(self._arrived))]

    def complete(
        self, document_id: str, sentence: Span, given: Opinion, leeway: Leeway = EXACTLY
    ) -> Complete | None:
        """Ask for the rest of a begun opinion, ahead of all suggestions. None if it is withheld."""
        if withheld(self._project, document_id):
            return None
        self._requests.put(request := Complete(document_id, sentence, given, leeway))
        return request

    def completions(self) -> list[tuple[Complete, list[Opinion]]]:
        """The requests answered since the last call, each with whole opinions, the best first."""
        return [self._completed.popleft() for _ in range(len(self._completed))]

    def close(self) -> None:
        self._closed.set()
        self._requests.put(None)
        if self._process:
            self._process.kill()

    def _keep_running(self) -> None:
        while not self._closed.is_set():
            try:
                self._process = process = _start(self._project)
            except OSError as error:
                self.failure = str(error)
            else:
                threading.Thread(target=_send, args=[self._requests, process], daemon=True).start()
                self._receive(process)
            self._requests.put(None)
            self._requests = SimpleQueue()
            if self._wanted:
                self._requests.put(self._wanted)
            self._closed.wait(self._pause)
            self._pause = min(2 * self._pause, _PAUSES[1])

    def _receive(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        with process.stdout as pipe, suppress(msgspec.DecodeError):
            for line in pipe:
                answer = msgspec.json.decode(line, type=Answer)
                self.failure, self.notice = answer.failure, answer.notice
                self._arrived.extend(answer.suggestions)
                if answer.completed:
                    self._completed.append(answer.completed)
        process.kill()
        status = process.wait()
        if not self._closed.is_set():
            self.failure = self.failure or f"the analyzer's process ended with status {status}"


def _send(requests: "SimpleQueue[Request | None]", process: "subprocess.Popen[bytes]") -> None:
    assert process.stdin
    with suppress(OSError), process.stdin as pipe:
        for request in iter(requests.get, None):
            pipe.write(msgspec.json.encode(request) + b"\n")
            pipe.flush()


def _start(project: Project) -> "subprocess.Popen[bytes]":
    # -P: the working folder may be someone else's project, and nothing in it may be imported.
    module = [sys.executable, "-P", "-m", "annotator.jobs.suggesting.assistant_process"]
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    threads = str(max((os.cpu_count() or 2) // 2, 1))
    return subprocess.Popen(
        [*module, str(project.root), project.person],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={"OMP_NUM_THREADS": threads, **os.environ},
        creationflags=flags,
    )

"""The other end of an `Assistant`: requests on standard input, answers on standard output."""

import gc
import os
import sys
import threading
from queue import Empty, SimpleQueue
from typing import BinaryIO

import msgspec

from annotator.jobs.suggesting.assistant import Answer, Complete, Request, Want, in_words
from annotator.store.project import Project

_WAITING = 20
"""Requests older than this many are for sentences that the annotator has long left."""
_RETRY_SECONDS = 2
_AGAIN = Want("", ())
"""Stands for the latest request, whichever that is when its turn comes."""


def main(root: str, person: str) -> None:
    if sys.platform != "win32":
        os.nice(10)
    # Answers share the interpreter with a training thread, and must not wait long for their turn.
    sys.setswitchinterval(0.0005)
    gc.set_threshold(200_000, 50, 100)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not get in among the answers.
    requests: SimpleQueue[Request] = SimpleQueue()
    # On Windows, a thread that waits on standard input blocks the loading of scipy's libraries.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_listen, args=[pipe, requests], daemon=True).start()
    try:
        _serve(Project(root, person), requests, answers)
    except Exception as error:
        _write(answers, Answer([], in_words(error)))
        os._exit(1)


def _listen(pipe: BinaryIO, requests: "SimpleQueue[Request]") -> None:
    try:
        for line in pipe:
            requests.put(msgspec.json.decode(line, type=Request))
    finally:
        os._exit(0)  # The window has closed or died. A training has nothing to save.


def _serve(project: Project, requests: "SimpleQueue[Request]", answers: BinaryIO) -> None:
    from annotator.jobs.suggesting.learner import Learner

    wants: list[Want] = []
    latest: list[Want] = []
    learner = Learner(project, wake=lambda: requests.put(_AGAIN))
    failed = False
    while True:
        try:
            if wants and requests.empty():
                want = wants.pop()
                found = learner.suggest(want.document, want.sentences)
                _write(answers, Answer([(want.document, j) for j in found], notice=learner.notice))
                failed = False
            elif isinstance(
                request := requests.get(timeout=_RETRY_SECONDS if failed else None), Want
            ):
                latest = latest if request is _AGAIN else [request]
                wants = [*wants[-_WAITING:], *latest]
            elif isinstance(request, Complete):
                whole = learner.complete(
                    request.document, request.sentence, request.given, request.leeway
                )
                _write(answers, Answer([], completed=(request, whole), notice=learner.notice))
            else:
                learner.observe(request.document, request.judgement)
        except Empty:  # The window asks nothing while it shows a failure, whose cause may pass.
            wants = [*latest]
        except Exception as error:  # An analyzer may come from any package.
            _write(answers, Answer([], in_words(error)))
            failed = True


def _write(answers: BinaryIO, answer: Answer) -> None:
    answers.write(msgspec.json.encode(answer) + b"\n")
    answers.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])

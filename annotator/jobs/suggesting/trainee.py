"""One annotator's analyzer: ready at once, following each edit, retrained in the background."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from annotator.analyzers.base import Analyzer, Material, Observer
from annotator.analyzers.registry import MissingEncoderError, analyzer_names, create_analyzer
from annotator.analyzers.saving import load_model
from annotator.base.errors import UserError
from annotator.base.progress import Cancelled, Progress, silent
from annotator.jobs.lexicons.editing import WORD_EDITS, WORD_LISTS
from annotator.jobs.suggesting.assistant import ASSISTANCE, Assistance, chosen_assistance
from annotator.jobs.suggesting.material import Budget, sampled_material
from annotator.jobs.suggesting.models import honest_manifest, kept_model
from annotator.languages.profiles import base_language
from annotator.model.document import Document, Judgement, Span
from annotator.store.project import Project
from annotator.store.setting_tables import ROUNDS, RULES, TRASHED_LAYERS, SettingTable

_QUICK = Budget(texts=400, examples=40)
_FULL = Budget(texts=10_000, examples=5_000)
_LEARNING_SETTINGS: list[SettingTable[Any]] = [
    ASSISTANCE,
    ROUNDS,
    RULES,
    TRASHED_LAYERS,
    WORD_EDITS,
    WORD_LISTS,
]
_FEWEST_EDITS = 3
_GROWTH = 0.05
"""A retraining waits until the edits are this share of the examples."""
_REST = 2
"""It also waits this many times as long as the last one took."""
_AFTER_MISHAP = 30


class Trainee:
    def __init__(self, project: Project, pick: Callable[[Assistance], Assistance]) -> None:
        """`pick` says what to train, given the project's choice."""
        self._project = project
        self._choice: Callable[[], Assistance] = lambda: pick(chosen_assistance(project))
        self._settings: object = None
        self._analyzer: Analyzer | None = None
        self._training: Future[Analyzer] | None = None
        self._edits: dict[tuple[str, Span], tuple[Document, Judgement]] = {}
        """Those since the last training began, which it does not know."""
        self._due = (0, 0.0)
        """The number of edits and the time at which the next training starts."""
        self._languages: frozenset[str] = frozenset()
        """Those of the documents met so far. Others' dictionaries are not worth their memory."""

    def observe(self, document: Document, judgement: Judgement) -> None:
        analyzer = self.current(document.id)
        self._edits[document.id, judgement.sentence] = document, judgement
        if isinstance(analyzer, Observer):
            analyzer.observe(document, judgement)

    def current(self, near: str) -> Analyzer:
        """The best that is ready, for work at the document `near`."""
        project, choice = self._project, self._choice()
        settings = learning_state(project, choice)
        if (language := base_language(project.document(near, ()).language)) not in self._languages:
            self._languages |= {language}
            self._training, self._due = None, (0, 0.0)
        if self._analyzer is None or settings != self._settings or self._encoder_arrived():
            # After a new assignment, what was learned before may no longer be allowed.
            self._settings, self._analyzer, self._training = settings, None, None
            self._analyzer, self._due = self._first(near), (0, 0.0)
        elif self._training and self._training.done():
            training = self._training
            # A refusal is raised at every request, until the settings change. A mishap passes.
            if not isinstance(training.exception(), UserError):
                self._training = None
            self._analyzer = training.result()
            if isinstance(self._analyzer, Observer):
                for document, judgement in self._edits.values():
                    self._analyzer.observe(document, judgement)
        edits, earliest = self._due
        if not self._training and len(self._edits) >= edits and time.monotonic() >= earliest:
            self._edits = {}
            self._start_training(near)
        return self._analyzer

    def _encoder_arrived(self) -> bool:
        failure = self._training.exception() if self._training and self._training.done() else None
        return isinstance(failure, MissingEncoderError) and failure.has_arrived()

    def _first(self, near: str) -> Analyzer:
        choice = self._choice()
        slow = choice.model or choice.analyzer == "neural"
        quick = choice.auto if slow else choice
        material = self._material(quick, _QUICK, near)
        return trained_assistant(self._project, quick, material)

    def _trained(self, near: str, progress: Progress) -> Analyzer:
        started, choice = time.monotonic(), self._choice()
        material = self._material(choice, _FULL, near)
        analyzer = trained_assistant(self._project, choice, material, progress)
        progress(1, 1)
        edits = max(round(_GROWTH * len(material.examples)), _FEWEST_EDITS)
        rest = math.inf if choice.model else _REST * (time.monotonic() - started)
        self._due = edits, time.monotonic() + rest
        return analyzer

    def _material(self, choice: Assistance, budget: Budget, near: str) -> Material:
        material = assistance_material(self._project, choice, budget, near)
        met = self._languages | {base_language(d.language) for _, d, _ in material.examples}
        texts = [text for text in material.texts if base_language(text.language) in met]
        return replace(material, texts=texts)

    def _start_training(self, near: str) -> None:
        training: Future[Analyzer] = Future()

        def until_superseded(done: int, total: int) -> None:
            if self._training is not training:
                raise Cancelled

        def run() -> None:
            try:
                training.set_result(self._trained(near, until_superseded))
            except Exception as error:
                if self._training is training:
                    self._due = 0, time.monotonic() + _AFTER_MISHAP
                training.set_exception(error)

        self._training = training
        threading.Thread(target=run, daemon=True).start()


def learning_state(project: Project, choice: Assistance) -> object:
    """When this changes, all must be learned again."""
    at_hand = kept_model(project, choice.model).is_file(), _teachers(project, choice)
    return [at_hand, *map(project.settings.get, _LEARNING_SETTINGS)]


def assistance_material(
    project: Project, choice: Assistance, budget: Budget = _FULL, near: str = ""
) -> Material:
    return sampled_material(project, _teachers(project, choice), budget, near)


def _teachers(project: Project, choice: Assistance) -> list[str]:
    """A file that cannot be read may hold an assignment, so only one's own work is safe then."""
    others = choice.learn_from if choice.learn_from and not project.damaged() else ()
    return list(dict.fromkeys([project.person, *(n for n in others if n in project.layers())]))


def trained_assistant(
    project: Project, choice: Assistance, material: Material, progress: Progress = silent
) -> Analyzer:
    """The choice may come from someone else's project, so it names no path and loads nothing."""
    if not choice.model:
        if choice.analyzer not in analyzer_names(project.scheme):
            raise UserError(f"The project's analyzer, “{choice.analyzer}”, is not installed.")
        analyzer = create_analyzer(choice.analyzer, project.scheme)
        analyzer.learn(material, progress)
        return analyzer
    if not (path := kept_model(project, choice.model)).is_file():
        raise UserError(
            f"The project uses the model “{choice.model_name}”. "
            "Ask your lead for this file, and choose it on the Analyzers page."
        )
    honest_manifest(project, path)
    analyzer = load_model(path, material)
    if isinstance(analyzer, Observer):
        for layer, document, judgement in material.examples:
            if layer == project.person:
                analyzer.observe(document, judgement)
    return analyzer

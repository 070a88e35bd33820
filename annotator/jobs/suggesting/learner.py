"""One annotator's suggestions: a source's where it has some, and else their own analyzer's."""

from collections.abc import Callable, Sequence

from annotator.analyzers.base import EXACTLY, Completer, Leeway, Source
from annotator.analyzers.roles import fitted, with_asked_parts
from annotator.jobs.suggesting.ahead import Ahead
from annotator.jobs.suggesting.assistant import Assistance, chosen_assistance
from annotator.jobs.suggesting.sources import answers, source_for, usable
from annotator.jobs.suggesting.trainee import Trainee
from annotator.model.document import WHOLE_DOCUMENT, Judgement, Opinion, Span
from annotator.store.project import Project


class Learner:
    def __init__(self, project: Project, wake: Callable[[], None] = lambda: None) -> None:
        """`wake` is called, from another thread, when `suggest` may have better answers."""
        self._project, self._wake = project, wake
        self._trainee = Trainee(project, lambda choice: choice.learner)
        self._completer: Trainee | None = None
        """`auto`, once the trainee has been asked to complete an opinion and could not."""
        self._choice: Assistance | None = None
        self._source: Source | None = None

    @property
    def notice(self) -> str:
        return self._ahead.notice if self._ahead else ""

    @property
    def _ahead(self) -> Ahead | None:
        return self._source if isinstance(self._source, Ahead) else None

    def suggest(self, document_id: str, sentences: Sequence[Span]) -> list[Judgement]:
        """One for each sentence, then the source's labels on the whole document, if any."""
        document, scheme = self._project.document(document_id, ()), self._project.scheme
        source, analyzer = self._current_source(), self._trainee.current(document_id)
        found = answers(source, analyzer, [(document, span) for span in sentences], scheme)
        if source and scheme.fields_on("document"):
            [whole] = source.ready([(document, WHOLE_DOCUMENT)])
            found += filter(None, [usable(whole, scheme)])
        return [self._offered(judgement) for judgement in found]

    def complete(
        self, document_id: str, sentence: Span, given: Opinion, leeway: Leeway = EXACTLY
    ) -> list[Opinion]:
        analyzer = self._trainee.current(document_id)
        if not isinstance(analyzer, Completer) and self._project.scheme.opinions:
            self._completer = self._completer or Trainee(self._project, lambda choice: choice.auto)
            analyzer = self._completer.current(document_id)
        if not isinstance(analyzer, Completer):
            return []
        whole = analyzer.complete(
            (self._project.document(document_id, ()), sentence), given, leeway
        )
        return list(dict.fromkeys(self._offered(Judgement(sentence, tuple(whole))).opinions or ()))

    def observe(self, document_id: str, judgement: Judgement) -> None:
        document = self._project.document(document_id, ())
        for observer in filter(None, [self._trainee, self._completer, self._ahead]):
            observer.observe(document, judgement)

    def _offered(self, judgement: Judgement) -> Judgement:
        scheme = self._project.scheme
        return with_asked_parts(fitted(judgement, scheme), scheme)

    def _current_source(self) -> Source | None:
        choice = chosen_assistance(self._project)
        if choice != self._choice:
            ahead = choice.proposal and Ahead(self._project, choice, self._wake)
            self._choice, self._source = choice, ahead or source_for(self._project, choice)
        return self._source

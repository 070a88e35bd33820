"""The interface that every analyzer implements, built in or from another package."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from msgspec import Struct

from annotator.base.progress import Progress
from annotator.model.document import Document, Judgement, Opinion, PartId, Span
from annotator.model.scheme import Scheme

if TYPE_CHECKING:
    from annotator.lexicon.lexicons import Lexicons

Sentence = tuple[Document, Span]


@dataclass(frozen=True)
class Material:
    """All that an analyzer may learn from. No document in here carries any layer."""

    scheme: Scheme
    texts: Sequence[Document]
    """The project's unlabelled text, for frequencies and ranking."""
    examples: Sequence[tuple[str, Document, Judgement]]
    """Judged sentences, each with the name of the layer that it is from."""
    lexicons: "Lexicons"
    """Built-in, imported and edited words; nothing that was extracted from annotations."""


class Analyzer(Protocol):
    def learn(self, material: Material, progress: Progress) -> None:
        """Called before `suggest`, also when there are no examples."""

    def suggest(self, sentences: Sequence[Sentence], progress: Progress) -> list[Judgement]:
        """One judgement for each sentence, in the same order."""


class Source(Protocol):
    """Answers that are made elsewhere or slowly. `auto` stands in wherever there is none yet."""

    def ready(self, sentences: Sequence[Sentence]) -> list[Judgement | None]:
        """Without waiting, what there is for each. A span may be `WHOLE_DOCUMENT`."""


@runtime_checkable
class Observer(Protocol):
    """An analyzer that follows the annotator between two trainings."""

    def observe(self, document: Document, judgement: Judgement) -> None:
        """Take in one edit within milliseconds. It replaces earlier ones of that sentence."""


class Leeway(Struct, frozen=True):
    """How a completion may differ from the begun opinion. By default it has all of it."""

    rough: tuple[PartId, ...] = ()
    """Only pointed at: the answer's part overlaps these words."""
    doubted: tuple[PartId, ...] = ()
    """Guessed earlier, and may be replaced. If all parts are, the answer overlaps one of them."""
    absent: tuple[PartId, ...] = ()
    """The answer does without these."""


EXACTLY = Leeway()


@runtime_checkable
class Completer(Protocol):
    """An analyzer that can finish an opinion which the annotator has begun."""

    def complete(
        self, sentence: Sentence, given: Opinion, leeway: Leeway = EXACTLY
    ) -> list[Opinion]:
        """Within milliseconds: whole opinions that go on from `given`, the likeliest first."""


@runtime_checkable
class Savable(Protocol):
    def state(self) -> dict[str, bytes]:
        """All that was learned, as named parts that hold data and never code."""

    def restore(self, state: Mapping[str, bytes], material: Material) -> None:
        """Called in place of `learn`. The state may come from a stranger."""

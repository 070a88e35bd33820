"""The interface that every analyzer implements, built in or from another package."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from annotator.model import Document, Judgement, Span
from annotator.progress import Progress
from annotator.scheme import Scheme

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

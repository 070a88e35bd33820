"""A second opinion on one sentence, which the rules and the model take into their answer."""

from collections.abc import Mapping, Sequence

from annotator.model.document import PartId, Span


class Advice:
    """This one changes nothing. Spans are ranges of the sentence's units unless it is said."""

    def part(self, id: PartId, chances: dict[Span, float]) -> dict[Span, float]:
        """The candidates for a part, given those found without advice."""
        return chances

    def link(
        self,
        chances: list[float],
        pairs: Sequence[tuple[Span | None, Span | None]],
        parts: Mapping[PartId, Mapping[Span, float]],
    ) -> list[float]:
        """For each feature and expression, the chance that they make an opinion."""
        return chances

    def labels(
        self, feature: Span | None, expression: Span | None, learned: dict[str, dict[str, float]]
    ) -> dict[str, dict[str, float]]:
        """Each classifier's chances for the opinion at these characters of the sentence."""
        return learned

    def trust(self, classifier: str) -> float:
        """The share that those chances have at least; the rules have the rest."""
        return 0


NO_ADVICE = Advice()

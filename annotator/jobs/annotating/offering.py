"""Which of an analyzer's opinions are worth showing."""

from msgspec.structs import replace

from annotator.model.document import Judgement
from annotator.model.scheme import Scheme


def least_confidence(scheme: Scheme) -> float:
    return 0


def worth_offering(suggestion: Judgement, scheme: Scheme) -> Judgement:
    if not suggestion.opinions:
        return suggestion
    least = least_confidence(scheme)
    kept = (o for o in suggestion.opinions if o.confidence is None or o.confidence >= least)
    return replace(suggestion, opinions=tuple(kept))

"""The consistency check: annotations and documents that are probably mistakes."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from annotator.base.progress import Progress, silent, tracked
from annotator.jobs.curation.similar import near_duplicates
from annotator.jobs.search.facts import facts_of
from annotator.jobs.search.labels import chosen_layers
from annotator.jobs.search.matching import find_all, search_key
from annotator.languages.folding import fold
from annotator.languages.words import is_unspaced
from annotator.model.document import (
    Document,
    Judgement,
    Labelled,
    Opinion,
    Single,
    Span,
    each_value,
)
from annotator.model.scheme import Scheme
from annotator.reports.judgements import judgement_lines
from annotator.store.project import Project

SlipKind = Literal[
    "two-ways", "mentioned", "listed", "unsupported", "repeated", "switched-off", "near-duplicate"
]
_Judged = tuple[Document, Judgement]


class Slip(NamedTuple):
    kind: SlipKind
    document: str
    sentence: Span | None
    text: str
    layer: str
    detail: str
    """The labels; for a near-duplicate, how alike the two are."""
    other: str = ""
    """The document that a near-duplicate resembles."""


def find_slips(
    project: Project, layers: Collection[str] = (), progress: Progress = silent
) -> list[Slip]:
    documents = project.documents(None, chosen_layers(project, layers), progress)
    return slips_in(documents, project.scheme, progress)


def slips_in(documents: Sequence[Document], scheme: Scheme, progress: Progress) -> list[Slip]:
    def slip(kind: SlipKind, layer: str, document: Document, judgement: Judgement) -> Slip:
        span, labels = judgement.sentence, "; ".join(judgement_lines(scheme, document, judgement))
        return Slip(kind, document.id, span, document.at(span), layer, labels)

    needs = {field.id: field.requires for field in scheme.fields if field.requires}
    compared = [field.id for field in scheme.fields if field.type not in ("several", "text")]
    off = {f.id: set(f.switched_off) for f in scheme.fields if f.switched_off and not f.retired}
    slips: list[Slip] = []
    repeats: dict[tuple[str, str, str], list[_Judged]] = {}
    for document in tracked(documents, progress):
        # Relevance and polarity in news depend on the topic.
        topic = facts_of(document).topic
        keys: dict[Span, str] = {}
        for layer in document.layers:
            if layer in document.layer_labels:
                whole = document.whole(layer)
                for kind in _contradictions(document, whole, scheme, needs, off):
                    labels = "; ".join(judgement_lines(scheme, document, whole))
                    slips.append(Slip(kind, document.id, None, document.text[:200], layer, labels))
            for judgement in document.judged(layer):
                for kind in _contradictions(document, judgement, scheme, needs, off):
                    slips.append(slip(kind, layer, document, judgement))
                if (span := judgement.sentence) not in keys:
                    keys[span] = search_key(document.at(span))
                repeats.setdefault((layer, topic, keys[span]), []).append((document, judgement))
    for (layer, *_), group in repeats.items():
        if len(group) > 1:
            ways = {_answer(d, j, compared): (d, j) for d, j in reversed(group)}
            if len(ways) > 1:
                slips += [slip("two-ways", layer, *way) for way in reversed(ways.values())]
    for one, other, share in near_duplicates([d.text for d in documents], progress):
        copy, original = documents[one], documents[other]
        slips.append(
            Slip("near-duplicate", copy.id, None, copy.text[:200], "", f"{share:.0%}", original.id)
        )
    return slips


def _contradictions(
    document: Document,
    judgement: Judgement,
    scheme: Scheme,
    needs: Mapping[str, str],
    off: Mapping[str, set[Single]],
) -> Iterator[SlipKind]:
    if opinions := judgement.opinions or ():
        text = document.at(judgement.sentence)
        if any(scheme.has_role(o, "unmentioned") and _names(text, o.feature) for o in opinions):
            yield "mentioned"
        if any(not scheme.is_opinion(o) and scheme.polarity_of(o) for o in opinions):
            yield "listed"
        if len(opinions) > 1 and len({replace(o, origin=None) for o in opinions}) < len(opinions):
            yield "repeated"
    if needs and any(_unsupported(item, needs) for item in (judgement, *opinions)):
        yield "unsupported"
    if any(
        not values.isdisjoint(each_value(item.label(id)))
        for id, values in off.items()
        for item in (judgement, *opinions)
    ):
        yield "switched-off"


def _unsupported(item: Labelled, needs: Mapping[str, str]) -> bool:
    labels = item.labels()
    return any(id in labels and labels.get(needed) is False for id, needed in needs.items())


def _names(text: str, feature: str) -> bool:
    """As whole words, so that "use" is not found in "because". Some scripts have no spaces."""
    key = search_key(feature)
    return key in search_key(text) and any(
        is_unspaced(feature + text[max(start - 1, 0) : end + 1])
        or not (text[max(start - 1, 0) : start].isalnum() or text[end : end + 1].isalnum())
        for start, end in find_all(text, key)
    )


def _answer(document: Document, judgement: Judgement, compared: Sequence[str]) -> object:
    """What should not depend on the context, as a holder or an implied feature's name does."""

    def labels(item: Labelled) -> tuple[object, ...]:
        return tuple(map(item.labels().get, compared))

    def said(opinion: Opinion) -> object:
        feature = opinion.feature if opinion.span else ""
        return fold(feature), fold(opinion.name("expression", document.text)), labels(opinion)

    return frozenset(map(said, judgement.opinions or ())), labels(judgement)

"""Where a person's time is best spent: what the analyzer is unsure of, and what it disputes."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from annotator.agreement.scoring.folds import into_folds
from annotator.analyzers.llm.analyzer import Meter
from annotator.analyzers.llm.servers import is_language_model
from annotator.analyzers.registry import DEFAULT
from annotator.analyzers.stages import part
from annotator.base.errors import UserError
from annotator.base.progress import Progress, silent
from annotator.jobs.measuring.layers import documents_with
from annotator.jobs.measuring.scoring import FOLDS, cross_validated
from annotator.jobs.suggesting.assistant import chosen_assistance
from annotator.jobs.suggesting.material import assigned_documents, first_texts, without_colleagues
from annotator.jobs.suggesting.runs import unjudged
from annotator.jobs.suggesting.trainee import assistance_material, trained_assistant
from annotator.jobs.team.blind_sample import unassisted
from annotator.jobs.team.rounds import queue
from annotator.model.document import Document, Judgement, Opinion, Span, Value, overlap
from annotator.model.scheme import Scheme
from annotator.store.project import Project

RANKED_SENTENCES = 20_000
_SURE = 0.75
"""The confidence from which the analyzer's dissent is listed."""
_SURE_OF_POLARITY = 0.6
"""An opinion's confidence includes doubt about its feature, which the annotator has confirmed."""


class Ranked(NamedTuple):
    document: str
    doubt: float
    sentences: int
    """How many are not judged yet."""


class Dispute(NamedTuple):
    document: str
    sentence: Span
    text: str
    field: str
    feature: str
    """Empty where the field is the sentence's."""
    given: Value
    suggested: Value
    confidence: float


def most_informative(project: Project, progress: Progress = silent) -> list[Ranked]:
    """This person's next unfinished documents, by the mean doubt of their own analyzer."""
    assigned, standing = queue(project, project.person), project.standing(project.person)
    ids = project.document_ids() if assigned is None else assigned
    unfinished = [id for id in ids if id not in standing or not standing[id].finished]
    ids = [text.id for text in first_texts(project, unfinished, RANKED_SENTENCES)]
    if not ids:
        return []
    choice = chosen_assistance(project).learner
    material = assistance_material(project, choice, near=ids[0])
    analyzer = trained_assistant(project, choice, material, part(progress, 0, 50))
    sentences = unjudged(project.documents(ids, [project.person]), [project.person])
    doubts: dict[str, list[float]] = {}
    answers = analyzer.suggest(sentences, part(progress, 50, 100))
    for (document, _), answer in zip(sentences, answers, strict=True):
        doubt = 0 if answer.confidence is None else 1 - answer.confidence
        doubts.setdefault(document.id, []).append(doubt)
    # One more sentence, without doubt, keeps the shortest documents from filling both ends.
    ranked = [Ranked(id, round(sum(d) / (len(d) + 1), 3), len(d)) for id, d in doubts.items()]
    return sorted(ranked, key=lambda entry: -entry.doubt)


def disputes(
    project: Project,
    layer: str,
    analyzer: str = DEFAULT,
    folds: int = FOLDS,
    download: bool = False,
    progress: Progress = silent,
    meter: Meter | None = None,
) -> list[Dispute]:
    """Judgements that an analyzer which learned from the layer's other documents contradicts."""
    visible = documents_with(project, [layer], progress=part(progress, 0, 5))
    documents = [d for d in without_colleagues(project, visible) if d.judged(layer)]
    dealt = into_folds(documents, folds)
    if len(dealt) < 2:
        raise UserError(f"Cross-validation needs two different documents judged in “{layer}”.")
    # Hearing the analyzer afterwards would spoil the documents that are to be done without it.
    blind, scheme = assigned_documents(project) & set(unassisted(project)), project.scheme
    heard, step = [d for d in documents if d.id not in blind], part(progress, 5, 100)
    wanted = {(d.id, given.sentence) for d in heard for given in d.judged(layer)}
    answers = cross_validated(
        project, analyzer, documents, layer, [layer], dealt, download, step, wanted, meter
    )
    found: list[Dispute] = []
    for document in heard:
        suggested = {answer.sentence: answer for answer in answers[document.id]}
        for given in document.judged(layer):
            found += _disputes(document, given, suggested[given.sentence], scheme)
    if is_language_model(analyzer):  # It gives no confidence, so all its dissent is listed.
        return found
    return sorted(filter(_is_firm, found), key=lambda dispute: -dispute.confidence)


def _is_firm(dispute: Dispute) -> bool:
    marked = dispute.feature and dispute.field == "polarity"
    return dispute.confidence >= (_SURE_OF_POLARITY if marked else _SURE)


def _disputes(
    document: Document, given: Judgement, answer: Judgement, scheme: Scheme
) -> Iterator[Dispute]:
    dispute = partial(Dispute, document.id, given.sentence, document.at(given.sentence))
    for field in scheme.fields_on("sentence"):
        theirs, ours = given.label(field.id), answer.label(field.id)
        if None not in (theirs, ours) and theirs != ours:
            yield dispute(field.id, "", theirs, ours, answer.confidence or 0)
    if given.opinions is None:
        return
    for opinion in answer.opinions or ():
        same = [other for other in given.opinions if _same_feature(opinion, other)]
        polarity, confidence = scheme.polarity_of(opinion), opinion.confidence or 0
        leanings = [scheme.polarity_of(other) for other in same]
        name = (same[0] if same else opinion).feature or opinion.name("expression", document.text)
        if not same:
            yield dispute("feature", name, None, polarity, confidence)
        elif polarity and all(leaning not in (None, polarity) for leaning in leanings):
            yield dispute("polarity", name, leanings[0], polarity, confidence)


def _same_feature(one: Opinion, other: Opinion) -> bool:
    if one.span and other.span:
        return overlap(one.span, other.span)
    return one.feature.casefold() == other.feature.casefold()

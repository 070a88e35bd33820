"""Running an analyzer over a whole project, into a machine layer."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from annotator.analyzers.base import Analyzer, Sentence
from annotator.analyzers.registry import DEFAULT, create_analyzer
from annotator.errors import UserError
from annotator.model import Document, Judgement, Layer, fill_gaps, in_text_order
from annotator.progress import Progress, silent
from annotator.scheme import Scheme
from annotator.store.project import Project
from annotator.store.topics import TRASHED_LAYERS
from annotator.validation import judgement_faults, layer_name_faults
from annotator.workflows.layers import documents_with
from annotator.workflows.material import bare, build_material, without_colleagues


class Run(NamedTuple):
    layer: str
    sentences: int
    examples: int
    barred: int
    """Others' judgements on this person's assigned documents, which were not learned from."""


def suggest(
    project: Project,
    layer: str | None = None,
    analyzer: str = DEFAULT,
    learn_from: Sequence[str] = (),
    download: bool = False,
    progress: Progress = silent,
) -> Run:
    """Replace `layer` by suggestions for each sentence that no `learn_from` layer has judged."""
    layer = analyzer.partition(":")[0] if layer is None else layer
    learn_from = list(dict.fromkeys(learn_from))
    _check_target(project, layer, learn_from)
    learner = create_analyzer(analyzer, project.scheme, download)
    visible = documents_with(project, learn_from, progress)
    documents = without_colleagues(project, visible)
    material = build_material(project, documents, learn_from)
    learner.learn(material, progress)
    sentences = unjudged(documents, learn_from)
    project.save_run(
        layer, suggested_layers(learner, sentences, project.scheme, progress), progress
    )
    judged = sum(len(d.judged(name)) for d in visible for name in learn_from)
    return Run(layer, len(sentences), len(material.examples), judged - len(material.examples))


def unjudged(documents: Sequence[Document], layers: Collection[str]) -> list[Sentence]:
    sentences: list[Sentence] = []
    for document in documents:
        judged = tuple(in_text_order(j for layer in layers for j in document.judged(layer)))
        text = bare(document)
        sentences += [(text, j.sentence) for j in fill_gaps(text, judged) if not j.judged]
    return sentences


def suggested_layers(
    analyzer: Analyzer, sentences: Sequence[Sentence], scheme: Scheme, progress: Progress = silent
) -> dict[str, Layer]:
    """Suggestions by document id, checked, since an analyzer may come from another package."""
    answers = analyzer.suggest(sentences, progress)
    if [answer.sentence for answer in answers] != [span for _, span in sentences]:
        raise UserError("The analyzer did not give one answer for each sentence, in order.")
    work: dict[str, list[Judgement]] = {}
    for (document, _), answer in zip(sentences, answers, strict=True):
        if fault := next(judgement_faults(document, answer, scheme), None):
            raise UserError(f"The analyzer's answer for “{document.id}” is not valid: {fault}.")
        work.setdefault(document.id, []).append(answer)
    return {id: tuple(judgements) for id, judgements in work.items()}


def _check_target(project: Project, layer: str, learn_from: Collection[str]) -> None:
    """Refuse before the training, not after it."""
    if fault := next(layer_name_faults(layer), None):
        raise UserError(f"The suggestions cannot go into this layer: {fault}.")
    if project.layers().get(layer, "machine") != "machine" or layer == project.person:
        raise UserError(f"“{layer}” is a person's layer. Choose another name.")
    if layer in project.settings.get(TRASHED_LAYERS):
        raise UserError(f"The layer “{layer}” is in the trash. Restore it or choose another name.")
    if layer in learn_from:
        raise UserError(f"The suggestions would replace “{layer}”, which they are to learn from.")

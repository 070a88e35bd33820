"""Running an analyzer over a whole project, into a machine layer."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from annotator.analyzers.base import Analyzer, Material, Sentence, Source
from annotator.analyzers.llm.analyzer import LanguageModel, Meter
from annotator.analyzers.llm.servers import is_language_model, server_of
from annotator.analyzers.registry import DEFAULT, create_analyzer
from annotator.analyzers.roles import fitted
from annotator.analyzers.saving import load_model, read_manifest, require_savable, save_model
from annotator.analyzers.stages import part
from annotator.base.errors import FileError, UserError
from annotator.base.progress import Progress, silent
from annotator.jobs.measuring.layers import documents_with
from annotator.jobs.suggesting.assistant import Assistance
from annotator.jobs.suggesting.language_models import announced
from annotator.jobs.suggesting.layers import require_machine_layer
from annotator.jobs.suggesting.material import bare, build_material, without_colleagues
from annotator.jobs.suggesting.models import honest_manifest, unlearned
from annotator.jobs.suggesting.sources import answers, source_for
from annotator.model.document import Document, Judgement, Layer, fill_gaps, in_text_order, text_key
from annotator.model.scheme import Scheme
from annotator.model.validation import judgement_faults, layer_name_faults
from annotator.store.lessons import Teachers, draft_lessons, teachers_of
from annotator.store.owner import owner_of
from annotator.store.project import Project
from annotator.store.setting_tables import TRASHED_LAYERS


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
    save_to: Path | None = None,
    download: bool = False,
    progress: Progress = silent,
    meter: Meter | None = None,
) -> Run:
    """Replace `layer` by suggestions for each sentence that no `learn_from` layer has judged."""
    layer = default_layer(project, analyzer.partition(":")[0]) if layer is None else layer
    choice = Assistance(analyzer)
    copied = [choice.layer] if choice.layer else []
    for name in copied:
        require_machine_layer(project, name)
    learn_from = list(dict.fromkeys(learn_from))
    _check_target(project, layer, [*learn_from, *copied])
    visible = documents_with(project, learn_from, progress=part(progress, 0, 5))
    documents = without_colleagues(project, visible)
    material = build_material(project, documents, learn_from)
    # What it has learned at second hand would raise its scores, like what it has learned itself.
    inherited, machines = (
        _inherited(project, material, learn_from),
        set(project.layers_of("machine")),
    )
    seen = {key for key, names in inherited.items() if names - machines}
    unseen = [d for d in documents if not seen or text_key(d) not in seen]
    sentences, paid = unjudged(unseen, learn_from), is_language_model(analyzer)
    learner: Analyzer | None = None
    if not paid:
        learner = create_analyzer(choice.learner.analyzer, project.scheme, download)
    teachers = _teachers(project, material, copied)
    if save_to:
        _check_saving(save_to, material)
        require_savable(analyzer, None if copied else learner)
    learned = 6 if paid else 55
    if learner is None:
        lessons = [(material, sentences)]
        learner = announced(project, server_of(analyzer), lessons, meter, part(progress, 5, 5))
    learner.learn(material, part(progress, 5, learned))
    if save_to:
        save_model(save_to, analyzer, learner, material, teachers)
    source = source_for(project, choice)
    work = suggested_layers(learner, sentences, project.scheme, part(progress, learned, 95), source)
    if isinstance(learner, LanguageModel):
        learner.require_an_answer()
        work = {id: kept for id in work if (kept := tuple(j for j in work[id] if j.judged))}
    project.save_run(layer, work, part(progress, 95, 100), draft_lessons(project, layer, teachers))
    count = sum(map(len, work.values()))
    judged = sum(len(d.judged(name)) for d in visible for name in learn_from)
    return Run(layer, count, len(material.examples), judged - len(material.examples))


def suggest_with_model(
    project: Project,
    model: Path,
    layer: str | None = None,
    download: bool = False,
    progress: Progress = silent,
) -> Run:
    """Replace `layer` by a saved model's suggestions for each sentence it did not learn from."""
    layer = default_layer(project, model.stem) if layer is None else layer
    _check_target(project, layer, ())
    manifest = honest_manifest(project, model)
    documents = project.documents(layers=(), progress=part(progress, 0, 10))
    learner = load_model(model, build_material(project, documents, ()), download)
    sentences = unlearned(manifest, unjudged(documents, ()))
    work = suggested_layers(learner, sentences, project.scheme, part(progress, 10, 90))
    record = draft_lessons(project, layer, manifest.learned)
    project.save_run(layer, work, part(progress, 90, 100), record)
    return Run(layer, len(sentences), 0, 0)


def _teachers(project: Project, material: Material, copied: Sequence[str]) -> Teachers:
    teachers = _inherited(project, material, {*copied, *(name for name, *_ in material.examples)})
    for name, document, _ in material.examples:
        teachers.setdefault(text_key(document), set()).add(name)
    return teachers


def _inherited(
    project: Project, material: Material, layers: Collection[str]
) -> dict[str, set[str]]:
    """Who learns from a machine layer also learns from that layer's teachers."""
    teachers: dict[str, set[str]] = {}
    for name in set(layers).intersection(project.layers_of("machine")):
        for key, names in teachers_of(project, name, material.texts).items():
            teachers.setdefault(key, set()).update(names)
    return teachers


def default_layer(project: Project, name: str) -> str:
    """In a shared folder, an annotator's runs bear their name, so that they replace no other."""
    return f"{name}-{project.person}" if project.person and _is_guest(project) else name


def _is_guest(project: Project) -> bool:
    return not (project.is_lead or owner_of(project.root))


def unjudged(documents: Sequence[Document], layers: Collection[str]) -> list[Sentence]:
    sentences: list[Sentence] = []
    for document in documents:
        judged = tuple(in_text_order(j for layer in layers for j in document.judged(layer)))
        text = bare(document)
        sentences += [(text, j.sentence) for j in fill_gaps(text, judged) if not j.judged]
    return sentences


def suggested_layers(
    analyzer: Analyzer,
    sentences: Sequence[Sentence],
    scheme: Scheme,
    progress: Progress = silent,
    source: Source | None = None,
) -> dict[str, Layer]:
    """The answers are checked, since an analyzer may come from another package."""
    found = [
        fitted(each, scheme) for each in answers(source, analyzer, sentences, scheme, progress)
    ]
    if [answer.sentence for answer in found] != [span for _, span in sentences]:
        raise UserError("The analyzer did not give one answer for each sentence, in order.")
    work: dict[str, list[Judgement]] = {}
    for (document, _), answer in zip(sentences, found, strict=True):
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
    own = project.person and layer.endswith(f"-{project.person}")
    if layer in project.layers() and _is_guest(project) and not own:
        raise UserError(
            f"Only the lead can replace the suggestions in “{layer}”. "
            "Choose another name for yours."
        )
    if layer in project.settings.get(TRASHED_LAYERS):
        raise UserError(f"The layer “{layer}” is in the trash. Restore it or choose another name.")
    if layer in learn_from:
        raise UserError(f"The suggestions would replace “{layer}”, which they are to learn from.")


def _check_saving(path: Path, material: Material) -> None:
    if not material.examples:
        raise UserError("There is no model to save without judged sentences to learn from.")
    if not path.parent.is_dir():
        raise FileError(path, "its folder does not exist")
    if path.exists():
        try:
            read_manifest(path)
        except FileError:
            raise FileError(path, "this file is not a saved model, and would be lost") from None

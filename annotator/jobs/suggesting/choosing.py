"""The lead's choice of where everyone's suggestions come from."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from annotator.analyzers.llm.servers import connected_models, is_language_model, server_of
from annotator.analyzers.registry import DEFAULT, analyzer_names, missing_encoder
from annotator.analyzers.saving import read_manifest
from annotator.base.errors import UserError
from annotator.jobs.suggesting.assistant import (
    LAYER,
    Assistance,
    choose_assistance,
    chosen_assistance,
)
from annotator.jobs.suggesting.language_models import use_while_annotating
from annotator.jobs.suggesting.layers import require_machine_layer
from annotator.jobs.suggesting.models import keep_model
from annotator.store.project import Project


def analyzer_choices(project: Project) -> list[str]:
    return [*learner_choices(project), *(LAYER + name for name in project.layers_of("machine"))]


def learner_choices(project: Project) -> list[str]:
    return analyzer_names(project.scheme) + [server.analyzer for server in connected_models()]


def choose_analyzer(
    project: Project,
    analyzer: str = DEFAULT,
    learn_from: Sequence[str] = (),
    model: str | PathLike[str] | None = None,
) -> Assistance:
    """For everyone's suggestions while annotating: an analyzer, `layer:NAME`, or a saved model.

    An annotator who names the language model that the lead chose thereby agrees to use it.
    """
    choice = Assistance(analyzer, tuple(dict.fromkeys(learn_from)))
    server = server_of(analyzer) if is_language_model(analyzer) and not model else None
    if server:
        choice = Assistance(server.analyzer, choice.learn_from, url=server.url)
    elif analyzer.startswith(LAYER):
        require_machine_layer(project, choice.layer)
    elif analyzer not in (choices := analyzer_choices(project)):
        raise UserError(f"There is no analyzer “{analyzer}”. Choose one of: {', '.join(choices)}.")
    for name in learn_from:
        if project.layers().get(name, "machine") == "machine":
            raise UserError(f"The project has no person's or adjudicated layer “{name}”.")
    missing_encoder(read_manifest(Path(model)).analyzer if model else analyzer)  # If not installed.
    if model:
        choice = Assistance(
            DEFAULT, choice.learn_from, keep_model(project, Path(model)), Path(model).name
        )
        if not project.is_lead and choice.model == chosen_assistance(project).model:
            return chosen_assistance(project)  # They have only fetched the lead's choice.
    if project.is_lead or not server or choice.analyzer != chosen_assistance(project).analyzer:
        choose_assistance(project, choice)
    if server:
        use_while_annotating(project, server)
    return chosen_assistance(project)

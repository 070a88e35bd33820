from pathlib import Path

import click

from annotator.cli.console import project_argument, show_progress, warn
from annotator.cli.metering import metered, retry_option, url_option, yes_option

_FILE = click.Path(path_type=Path, dir_okay=False)


@click.command("suggest")
@project_argument
@click.option("--layer", metavar="NAME", help="The machine layer. Default: the analyzer's name.")
@click.option(
    "--analyzer",
    metavar="NAME",
    help="auto (the default), lexicon, neural, neural:ENCODER, wu-oard-baseline, "
    "wu-oard-alternative, layer:NAME, llm:MODEL, or an installed one. "
    "neural downloads its encoder if need be.",
)
@click.option("--learn-from", metavar="LAYER", multiple=True, help="May be given several times.")
@click.option("--save-model", type=_FILE, help="Also save what was learned.")
@click.option("--model", type=_FILE, help="Use a saved model instead of learning.")
@click.option("--download", is_flag=True, help="Let --model download the encoder that it needs.")
@url_option
@yes_option
@retry_option
def command(
    root: Path,
    layer: str | None,
    analyzer: str | None,
    learn_from: tuple[str, ...],
    save_model: Path | None,
    model: Path | None,
    download: bool,
    url: str | None,
    yes: bool,
    retry: bool,
) -> None:
    """Write an analyzer's suggestions into a machine layer."""
    from annotator.analyzers.registry import DEFAULT
    from annotator.jobs.suggesting.runs import suggest, suggest_with_model
    from annotator.store.project import Project

    if model and (analyzer or learn_from or save_model):
        raise click.UsageError("--model cannot go with --analyzer, --learn-from or --save-model.")
    name = analyzer or DEFAULT
    with (
        Project(root, progress=show_progress) as project,
        metered([name], url, yes, retry) as meter,
    ):
        if model:
            run = suggest_with_model(project, model, layer, download, show_progress)
        else:
            run = suggest(project, layer, name, learn_from, save_model, True, show_progress, meter)
    if run.barred:
        warn(f"Others' judgements on your assigned documents, not learned from: {run.barred:,}.")
    click.echo(f"Sentences with a suggestion in “{run.layer}”: {run.sentences:,}.")

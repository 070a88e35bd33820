from pathlib import Path

import click

from annotator.cli.console import project_argument, show_progress
from annotator.cli.metering import connect, url_option


@click.command("analyzer")
@project_argument
@click.argument("name", required=False)
@click.option("--learn-from", metavar="LAYER", multiple=True, help="Besides each person's own.")
@click.option("--model", type=click.Path(path_type=Path, dir_okay=False), help="A saved model.")
@url_option
def command(
    root: Path, name: str | None, learn_from: tuple[str, ...], model: Path | None, url: str | None
) -> None:
    """Show or choose where everyone's suggestions come from.

    NAME is an analyzer, such as auto, neural or llm:MODEL, or layer:NAME for a machine layer.
    """
    from annotator.analyzers.registry import DEFAULT
    from annotator.jobs.suggesting.assistant import chosen_assistance
    from annotator.jobs.suggesting.choosing import analyzer_choices, choose_analyzer
    from annotator.jobs.suggesting.language_models import agreed_server
    from annotator.store.project import Project

    if name and model:
        raise click.UsageError("Give either NAME or --model.")
    if learn_from and not (name or model):
        raise click.UsageError("--learn-from needs NAME or --model.")
    with Project(root, progress=show_progress) as project:
        connect([name or DEFAULT], url)
        choice = chosen_assistance(project)
        if choosing := bool(name or model):
            choice = choose_analyzer(project, name or DEFAULT, learn_from, model)
        click.echo(f"Suggestions come from: {choice.model_name or choice.analyzer}")
        if server := agreed_server(project):
            click.echo(f"Text is sent to: {server.url}")
        elif choice.proposal:
            click.echo(f"auto answers until you agree to an address. Proposed: {choice.url}")
        if choice.learn_from:
            click.echo(f"Also learned from: {', '.join(choice.learn_from)}")
        if not choosing:
            click.echo(f"To choose from: {', '.join(analyzer_choices(project))}")

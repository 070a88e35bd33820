from pathlib import Path

import click

from annotator.cli.console import project_argument, show_progress, warn


@click.command("suggest")
@project_argument
@click.option("--layer", metavar="NAME", help="The machine layer. Default: the analyzer's name.")
@click.option("--analyzer", metavar="NAME", default="auto", show_default=True)
@click.option("--learn-from", metavar="LAYER", multiple=True, help="May be given several times.")
def command(root: Path, layer: str | None, analyzer: str, learn_from: tuple[str, ...]) -> None:
    """Write an analyzer's suggestions into a machine layer."""
    from annotator.store.project import Project
    from annotator.workflows.suggesting import suggest

    with Project(root, progress=show_progress) as project:
        run = suggest(project, layer, analyzer, learn_from, download=True, progress=show_progress)
    if run.barred:
        warn(f"Not learned from, since their documents are assigned to you: {run.barred:,}.")
    click.echo(f"Sentences suggested in “{run.layer}”: {run.sentences:,}.")

from pathlib import Path

import click

from annotator.cli.console import (
    json_option,
    layers_option,
    print_json,
    project_argument,
    show_progress,
)


@click.command("slips")
@project_argument
@layers_option
@json_option
def command(root: Path, layers: tuple[str, ...], as_json: bool) -> None:
    """List annotations and documents that are probably mistakes."""
    from annotator.jobs.curation.slip_report import slips_section
    from annotator.jobs.curation.slips import find_slips
    from annotator.reports.output import plain_text
    from annotator.store.project import Project

    with Project(root, progress=show_progress) as project:
        slips = find_slips(project, layers, show_progress)
    if as_json:
        print_json([slip._asdict() for slip in slips])
    else:
        click.echo(plain_text(slips_section(slips)))

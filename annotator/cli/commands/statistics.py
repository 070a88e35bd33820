from pathlib import Path

import click

from annotator.cli.console import project_argument, show_progress


@click.command("statistics")
@project_argument
@click.option(
    "--layer", "layers", metavar="NAME", multiple=True, help="Default: all but the analyzers'."
)
@click.option("--output", type=click.Path(path_type=Path), help="Save the report as HTML.")
@click.option(
    "--parts",
    metavar="FOLDER",
    type=click.Path(path_type=Path, file_okay=False),
    help="Save each chart as SVG and each table as CSV and LaTeX.",
)
def command(root: Path, layers: tuple[str, ...], output: Path | None, parts: Path | None) -> None:
    """The corpus in figures: size, labels, features and time."""
    from annotator.corpus.statistics import statistics
    from annotator.reports.output import plain_text, require_suffix, save, save_parts
    from annotator.store.project import Project

    if output:
        require_suffix(output)
    with Project(root, progress=show_progress) as project:
        report = statistics(project, layers, progress=show_progress)
    if output:
        save(report, output)
    if parts:
        save_parts(report, parts)
    saved = [str(path) for path in (output, parts) if path]
    click.echo(f"Saved to {' and '.join(saved)}." if saved else plain_text(*report.sections))

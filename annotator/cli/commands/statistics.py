from pathlib import Path

import click

from annotator.cli.console import project_argument, show_progress

_MOST_ROWS = 50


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
    from annotator.reports.model import Block, Section, Table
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
    if output or parts:
        click.echo(f"Saved to {' and '.join(str(path) for path in (output, parts) if path)}.")
        return

    def shortened(block: Block) -> Block:
        if isinstance(block, Table) and len(block.rows) > _MOST_ROWS:
            title = f"{block.title} ({_MOST_ROWS} of {len(block.rows):,} rows; --parts saves all)"
            return Table(title, block.columns, block.rows[:_MOST_ROWS])
        return block

    sections = [Section(s.title, list(map(shortened, s.blocks))) for s in report.sections]
    click.echo(plain_text(*sections))

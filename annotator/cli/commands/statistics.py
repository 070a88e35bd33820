from pathlib import Path

import click

from annotator.cli.console import layers_option, project_argument, show_progress, warn
from annotator.cli.reporting import output_option, parts_option, save_report

_MOST_ROWS = 50


@click.command("statistics")
@project_argument
@layers_option
@click.option("--paper", is_flag=True, help="Print the tables of a corpus paper instead.")
@output_option
@parts_option
def command(
    root: Path, layers: tuple[str, ...], paper: bool, output: Path | None, parts: Path | None
) -> None:
    """The corpus in figures: size, labels, features and time."""
    from annotator.jobs.measuring.statistics import statistics
    from annotator.reports.model import Block, Section, Table
    from annotator.reports.output import plain_text
    from annotator.store.project import Project

    saved = bool(output or parts)
    with Project(root, progress=show_progress) as project:
        report = statistics(project, layers, progress=show_progress, paper=paper or saved)
        save_report(report, output, parts, project)
    if saved:
        click.echo(f"Saved to {' and '.join(str(path) for path in (output, parts) if path)}.")
        return

    def shortened(block: Block) -> Block:
        if isinstance(block, Table) and len(block.rows) > _MOST_ROWS:
            title = f"{block.title} ({_MOST_ROWS} of {len(block.rows):,} rows; --parts saves all)"
            return Table(title, block.columns, block.rows[:_MOST_ROWS])
        return block

    if paper:
        click.echo(plain_text(report.sections[-1]))
        return
    sections = [Section(s.title, list(map(shortened, s.blocks))) for s in report.sections]
    click.echo(plain_text(*sections))
    warn("For tokens, labels by polarity, and explicit and implicit opinions, add --paper.")

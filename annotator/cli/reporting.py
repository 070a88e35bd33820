"""The options of the commands that make a report."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from annotator.reports.model import Report


def _html_file(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    """Refuse a wrong name before the long work rather than after it."""
    from annotator.reports.output import require_suffix

    if path:
        require_suffix(path)
    return path


output_option = click.option(
    "--output",
    type=click.Path(path_type=Path, dir_okay=False),
    callback=_html_file,
    help="Save the report as HTML.",
)
parts_option = click.option(
    "--parts",
    metavar="FOLDER",
    type=click.Path(path_type=Path, file_okay=False),
    help="Save each chart as SVG and each table as CSV and LaTeX.",
)


def save_report(report: "Report", output: Path | None, parts: Path | None) -> None:
    from annotator.reports.output import save, save_parts

    if output:
        save(report, output)
    if parts:
        save_parts(report, parts)

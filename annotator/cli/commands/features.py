from pathlib import Path

import click

from annotator.cli.console import (
    json_option,
    layers_option,
    print_json,
    project_argument,
    show_progress,
)
from annotator.model.document import PARTS, PartId


@click.command("features")
@project_argument
@layers_option
@click.option("--part", type=click.Choice(PARTS), help="Default: feature, or else holder.")
@click.option("--duplicates", is_flag=True, help="List only names that are probably the same.")
@json_option
def command(
    root: Path, layers: tuple[str, ...], part: PartId | None, duplicates: bool, as_json: bool
) -> None:
    """List the names of features, holders or expressions, with their counts."""
    from annotator.jobs.curation.inventory import inventory, likely_duplicates
    from annotator.languages.names import language_name
    from annotator.reports.model import Table
    from annotator.reports.tables import as_text
    from annotator.store.project import Project

    def languages(tags: list[str]) -> str:
        return ", ".join(map(language_name, tags))

    with Project(root, progress=show_progress) as project:
        features = inventory(project, layers, show_progress, part)
    if as_json:
        print_json(likely_duplicates(features) if duplicates else features)
    elif duplicates:
        groups = likely_duplicates(features)
        lines = [" | ".join(f"{f.name} ({f.count:,})" for f in group) for group in groups]
        click.echo("\n".join(lines) or "No likely duplicates.")
    else:
        columns = ["name", "concept", "languages", "count", "positive", "negative", "neutral"]
        rows: list[list[str | int]] = [
            [f.name, f.concept or "", languages(f.languages), *(getattr(f, c) for c in columns[3:])]
            for f in features
        ]
        click.echo(as_text(Table(f"Names: {len(features):,}", columns, rows)))

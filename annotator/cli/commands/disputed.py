from pathlib import Path

import click

from annotator.cli.console import json_option, print_json, project_argument, show_progress, warn
from annotator.cli.metering import metered, retry_option, url_option, yes_option


@click.command("disputed")
@project_argument
@click.option("--layer", metavar="LAYER", required=True, help="The layer to review.")
@click.option("--analyzer", metavar="NAME", default="auto", show_default=True)
@click.option("--folds", metavar="K", type=click.IntRange(2), default=5, show_default=True)
@url_option
@yes_option
@retry_option
@json_option
def command(
    root: Path,
    layer: str,
    analyzer: str,
    folds: int,
    url: str | None,
    yes: bool,
    retry: bool,
    as_json: bool,
) -> None:
    """List judgements that a cross-validated analyzer strongly disputes."""
    from annotator.jobs.suggesting.priorities import disputes
    from annotator.store.project import Project

    with (
        Project(root, progress=show_progress) as project,
        metered([analyzer], url, yes, retry) as meter,
    ):
        found = disputes(project, layer, analyzer, folds, True, show_progress, meter)
    if as_json:
        print_json([dispute._asdict() for dispute in found])
        return
    for dispute in found:
        given = "not marked" if dispute.given is None else dispute.given
        claim = f"{dispute.feature or dispute.field}: {given} → {dispute.suggested}"
        sure = f"{dispute.confidence:.2f}" if dispute.confidence else "–"
        cells = sure, dispute.document, claim, dispute.text
        click.echo("\t".join(" ".join(cell.split()) for cell in cells))
    warn(f"Disputed: {len(found):,}.")

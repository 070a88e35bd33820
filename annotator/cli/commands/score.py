from pathlib import Path

import click

from annotator.cli.console import json_option, print_json, project_argument, show_progress, warn
from annotator.cli.metering import metered, retry_option, url_option, yes_option
from annotator.cli.reporting import output_option, parts_option, save_report


@click.command("score")
@project_argument
@click.option(
    "--layer", "layers", metavar="NAME", multiple=True, help="Score this stored layer. Repeat it."
)
@click.option(
    "--analyzer",
    "analyzers",
    metavar="NAME",
    multiple=True,
    help="Score this analyzer by cross-validation. Repeat it.",
)
@click.option(
    "--gold",
    "golds",
    metavar="LAYER",
    multiple=True,
    required=True,
    help="A layer, strict or lenient. Repeat it.",
)
@click.option(
    "--voter",
    "voters",
    metavar="NAME",
    multiple=True,
    help="Who votes in strict and lenient. Default: those assigned to a document.",
)
@click.option("--folds", metavar="K", type=click.IntRange(2), help="With --analyzer. Default: 5.")
@click.option(
    "--learn-from", metavar="LAYER", multiple=True, help="With --analyzer. Default: the gold."
)
@click.option(
    "--sample", metavar="N", type=click.IntRange(1), help="With --analyzer: only N gold sentences."
)
@url_option
@yes_option
@retry_option
@output_option
@parts_option
@json_option
def command(
    root: Path,
    layers: tuple[str, ...],
    analyzers: tuple[str, ...],
    golds: tuple[str, ...],
    voters: tuple[str, ...],
    folds: int | None,
    learn_from: tuple[str, ...],
    sample: int | None,
    url: str | None,
    yes: bool,
    retry: bool,
    output: Path | None,
    parts: Path | None,
    as_json: bool,
) -> None:
    """Precision, recall and F of layers or analyzers against gold standards."""
    from annotator.jobs.measuring.scoring import FOLDS, score_side_by_side
    from annotator.reports.output import plain_text
    from annotator.reports.scores import caveats, score_report
    from annotator.store.project import Project

    if not (layers or analyzers):
        raise click.UsageError("Give either --layer or --analyzer.")
    if not analyzers and (folds or learn_from):
        raise click.UsageError("--folds and --learn-from go with --analyzer, not with --layer.")
    if sample and not analyzers:
        raise click.UsageError("--sample goes with --analyzer.")
    with (
        Project(root, progress=show_progress) as project,
        metered(analyzers, url, yes, retry) as meter,
    ):
        standings = score_side_by_side(
            project,
            golds,
            layers,
            analyzers,
            folds or FOLDS,
            learn_from,
            True,
            show_progress,
            voters,
            sample,
            meter,
        )
        report = score_report(standings)
        save_report(report, output, parts, project)
    if as_json:
        print_json(standings.as_json())
        warn("\n".join(caveats(standings)))
    else:
        click.echo(plain_text(*report.sections))

from pathlib import Path

import click

from annotator.cli.console import json_option, print_json, project_argument, show_progress, warn

_LINES = {
    "settled": "Settled",
    "disputed": "Disputed, to decide in the window",
    "stale": "Decided, but an answer has changed since",
    "unsure": "Decided, but marked unsure",
    "review": "Filled in, but not what all the answers say; to review in the window",
    "awaited": "Waiting for an annotator",
    "single": "Judged by one person only (--single takes them)",
}


@click.command("adjudicate")
@project_argument
@click.option("--round", metavar="NAME", help="Only this round's documents.")
@click.option("--single", is_flag=True, help="Also take sentences that only one person was given.")
@click.option(
    "--settle",
    "settling",
    metavar="KIND=RULE",
    multiple=True,
    help="Settle a whole kind of dispute, as in feature=shorter. May be given several times.",
)
@click.option("--dry-run", is_flag=True, help="List what --settle would decide, and store nothing.")
@json_option
def command(
    root: Path,
    round: str | None,
    single: bool,
    settling: tuple[str, ...],
    dry_run: bool,
    as_json: bool,
) -> None:
    """Fill in the adjudicated layer where all agree, and count what is left to decide."""
    from collections import Counter

    from annotator.jobs.adjudication.cases import fill_agreed, find_cases
    from annotator.jobs.adjudication.decisions import adjudicated_layer
    from annotator.jobs.adjudication.settling import Disputes, settle
    from annotator.reports.judgements import judgement_lines
    from annotator.store.project import Project

    rules = {kind: rule for kind, _, rule in (each.partition("=") for each in settling)}
    with Project(root, progress=show_progress) as project:
        cases = find_cases(project, round, show_progress)
        disputes = Disputes(project, cases)
        settlements = disputes.preview(rules, show_progress)
        if dry_run:
            scheme = project.scheme
            rows = [
                {
                    "document": case.unit.document.id,
                    "text": case.unit.text,
                    "decision": "; ".join(judgement_lines(scheme, case.unit.document, decision)),
                }
                for case, decision in settlements
            ]
            _preview(rows, as_json)
            return
        if settlements:
            warn(f"Settled by your rules: {settle(project, settlements, show_progress):,}.")
            disputes = Disputes(project, cases := find_cases(project, round, show_progress))
        counts = Counter[str](c.status for c in fill_agreed(project, cases, single, show_progress))
        layer, kinds = adjudicated_layer(project), dict(disputes.counts.most_common())
    if as_json:
        print_json({"layer": layer} | {s: counts[s] for s in _LINES} | {"kinds": kinds})
        return
    click.echo(f"Sentences in the layer “{layer}”:")
    for status, line in _LINES.items():
        if counts[status] or status in ("settled", "disputed"):
            click.echo(f"  {line}: {counts[status]:,}")
    if kinds:
        click.echo("Kinds of dispute, and the rules that --settle KIND=RULE takes:")
    for kind, count in kinds.items():
        click.echo(f"  {kind}: {count:,} ({', '.join(disputes.rules(kind))})")


def _preview(rows: list[dict[str, str]], as_json: bool) -> None:
    if as_json:
        print_json(rows)
        return
    for row in rows:
        click.echo("\t".join(" ".join(cell.split()) for cell in row.values()))
    warn(f"Would be settled: {len(rows):,}. Nothing was stored.")

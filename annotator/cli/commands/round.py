from pathlib import Path

import click

from annotator.cli.console import json_option, print_json, project_argument, show_progress, warn
from annotator.jobs.team import closing, rounds
from annotator.jobs.team.guidelines import versions_used
from annotator.store.project import Project

name_argument = click.argument("name")


@click.group("round")
def command() -> None:
    """List, close and withdraw rounds of work. `assign` starts one."""


@command.command("list")
@project_argument
@json_option
def list_rounds(root: Path, as_json: bool) -> None:
    """Show the rounds, oldest first."""
    with Project(root, progress=show_progress) as project:
        known = rounds.rounds(project, practice=True)
        used = {name: versions_used(project, round) for name, round in known.items()}
    if as_json:
        print_json(
            [
                {"name": n, "closed": r.closed, "assignments": r.assignments}
                | {"practice": r.practice, "repeated": r.repeated, "guidelines": used[n]}
                for n, r in known.items()
            ]
        )
        return
    for name, round in known.items():
        state, size = "closed" if round.closed else "open", len(rounds.documents_of(round))
        state += " practice" if round.practice else ", repeated" if round.repeated else ""
        version = f"; guidelines {used[name]}" if used[name] else ""
        click.echo(f"{name}: {state}, {size:,} documents, {', '.join(round.assignments)}{version}")
    if not known:
        warn("There are no rounds yet. `annotator assign` starts one.")


@command.command("close")
@project_argument
@name_argument
def close(root: Path, name: str) -> None:
    """Freeze a round's figures and let its annotators see the answers."""
    from annotator.jobs.team.inbox import uncorrected
    from annotator.jobs.team.workload import workloads

    with Project(root, progress=show_progress) as project:
        closing.close_round(project, name, show_progress)
        click.echo(f"Closed the round “{name}”.")
        for load in workloads(project, name):
            if missing := load.sentences - load.judged:
                warn(f"Not judged by {load.person}, or not merged yet: {missing:,} sentences.")
        if trashed := closing.in_trash(project, name):
            warn(
                f"In the trash, and so left out of its figures: {', '.join(trashed[:10])}"
                f"{'…' * (len(trashed) > 10)}. Once restored, `annotator round admit` counts them."
            )
        if owed := uncorrected(project, name):
            warn(f"Sent back and not yet corrected: {owed:,}. Corrections no longer count in it.")


@command.command("admit")
@project_argument
@name_argument
def admit(root: Path, name: str) -> None:
    """Count the sentences that came in after a round was closed."""
    from annotator.jobs.team.late_work import admit_late_work

    with Project(root, progress=show_progress) as project:
        count = admit_late_work(project, name, show_progress)
    click.echo(f"Late sentences now counted in “{name}”: {count:,}.")


@command.command("withdraw")
@project_argument
@name_argument
def withdraw(root: Path, name: str) -> None:
    """Take back an open round. Annotations stay."""
    from annotator.jobs.team import assigning

    with Project(root, progress=show_progress) as project:
        assigning.withdraw(project, name)
    click.echo(f"Took back the round “{name}”.")


@command.command("hand-over")
@project_argument
@name_argument
@click.option("--from", "person", required=True, metavar="NAME", help="Whose documents.")
@click.option("--to", "heir", metavar="NAME", help="Who gets them; by default nobody.")
def hand_over(root: Path, name: str, person: str, heir: str | None) -> None:
    """Move the documents that someone has not begun."""
    from annotator.jobs.team import assigning

    with Project(root, progress=show_progress) as project:
        count = assigning.hand_over(project, name, person, heir)
    click.echo(f"Documents taken from {person}{f' for {heir}' if heir else ''}: {count:,}.")


@command.command("reopen")
@project_argument
@name_argument
def reopen(root: Path, name: str) -> None:
    """Open a closed round again whose frozen answers are lost."""
    with Project(root, progress=show_progress) as project:
        closing.reopen_round(project, name)
    click.echo(f"The round “{name}” is open again. Its figures are those of today's answers.")


@command.command("results")
@project_argument
@name_argument
@json_option
def results(root: Path, name: str, as_json: bool) -> None:
    """Compare practice with the gold, or a repeated round with the earlier answers."""
    from annotator.jobs.team.results import round_results
    from annotator.reports.judgements import judgement_lines

    with Project(root, progress=show_progress) as project:
        found, scheme = round_results(project, name, show_progress), project.scheme
        reference = "the gold" if rounds.find_round(project, name, True).practice else "before"
    if as_json:
        print_json(
            [
                {
                    "person": result.person,
                    "compared": len(result.sentences),
                    "same": result.same,
                    "different": [
                        {
                            "document": each.document.id,
                            "sentence": each.sentence,
                            "answer": judgement_lines(scheme, each.document, each.answer),
                            "reference": judgement_lines(scheme, each.document, each.reference),
                        }
                        for each in result.sentences
                        if not each.same
                    ],
                }
                for result in found
            ]
        )
        return
    for result in found:
        size = len(result.sentences)
        share = f" ({result.same / size:.0%})" if size else ""
        click.echo(f"{result.person}: {result.same:,} of {size:,} sentences as {reference}{share}")

from pathlib import Path

import click

from annotator.base.errors import UserError
from annotator.cli.console import json_option, print_json, project_argument, show_progress


@click.command("conflicts")
@project_argument
@click.option(
    "--keep", type=(int, int), metavar="CONFLICT VERSION", help="Decide one, by the numbers shown."
)
@json_option
def command(root: Path, keep: tuple[int, int] | None, as_json: bool) -> None:
    """Show the sentences and settings that were changed in two places, or decide one."""
    from annotator.jobs.team.conflicts import open_conflicts
    from annotator.store.project import Project

    with Project(root, progress=show_progress) as project:
        conflicts = open_conflicts(project)
        if keep:
            number, version = keep
            if not (
                0 < number <= len(conflicts) and 0 < version <= len(conflicts[number - 1].sides)
            ):
                raise UserError(f"There is no conflict {number} with a version {version}.")
            conflicts[number - 1].sides[version - 1].keep()
            conflicts = open_conflicts(project)
    if as_json:
        print_json([c._asdict() | {"sides": [side.lines for side in c.sides]} for c in conflicts])
        return
    for number, conflict in enumerate(conflicts, 1):
        click.echo(f"{number}. {conflict.owner}, {conflict.place}: {conflict.text}")
        for version, side in enumerate(conflict.sides, 1):
            click.echo(f"   {version}) {side.author}: {'; '.join(side.lines)}")
    if not conflicts:
        click.echo("No conflicts.")

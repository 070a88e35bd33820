import sys
from pathlib import Path

import click

from annotator.base.errors import UserError
from annotator.cli.console import project_argument, show_progress, warn


@click.command("pack")
@project_argument
@click.option("--for", "person", metavar="NAME", help="By default you, or for the lead everyone.")
@click.option(
    "--output",
    required=True,
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="The package, or a folder to put packages in.",
)
def command(root: Path, person: str | None, output: Path) -> None:
    """Write a person's documents and own layer to a package."""
    from annotator.jobs.team.packing import pack, pack_each
    from annotator.jobs.team.start_note import write_start_note
    from annotator.store.project import Project

    with Project(root, progress=show_progress) as project:
        everyone = person is None and project.is_lead
        named = project.person if person is None else person
        people = project.roster.people if everyone else [named]
        if not all(people):
            raise UserError("Give your name first: `annotator name NAME`.")
        if not people:
            raise UserError("Nobody has documents yet. Assign some first.")
        if everyone or output.is_dir():
            written, missing = pack_each(project, people, output, show_progress)
        else:
            written, missing = [pack(project, people[0], output, show_progress)], {}
        outgoing = [each.path for each in written if each.person != project.person]
    for packed in written:
        review = f", {packed.adjudicated:,} documents adjudicated" if packed.adjudicated else ""
        if packed.suggested is not None:
            review += f", {packed.suggested:,} documents with suggestions"
        click.echo(
            f"{packed.path}: for {packed.person}, {packed.documents:,} documents, "
            f"{packed.judged:,} sentences judged{review}."
        )
    if outgoing:
        note = write_start_note(outgoing[0].parent)
        warn(f"{note}: for anyone who is new. Send it along, with the program's download.")
    for name, cause in missing.items():
        warn(f"No package was written for {name}. {cause}")
    if missing:
        sys.exit(1)

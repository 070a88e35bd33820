import gc
from pathlib import Path
from typing import Any

import click

from annotator.base.errors import UserError
from annotator.cli.console import pairs, project_argument, show_progress, warn

_SHOWN = 20


def _lists(
    context: click.Context, option: click.Parameter, values: tuple[str, ...]
) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for key, value in (pairs(context, option, (each,)).popitem() for each in values):
        lists.setdefault(key, []).append(value)
    return lists


@click.command("import")
@project_argument
@click.argument(
    "paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "--scheme",
    metavar="NAME|FILE.xml",
    help="For a new project: reviews, news, triplets, quads, dimensional, structured or a "
    "scheme's file. Default: the one that fits the labels, else reviews.",
)
@click.option("--format", metavar="F", help="Default: recognised from the file.")
@click.option("--language", metavar="L", help="For texts that name none. Default: detected.")
@click.option(
    "--layer",
    metavar="NAME",
    help="For labels in formats that name no layer. Your own name makes them yours to correct.",
)
@click.option("--machine", is_flag=True, help="The labels are a model's predictions.")
@click.option("--encoding", metavar="E", help="Default: detected.")
@click.option(
    "--column",
    "columns",
    metavar="ROLE=COLUMN",
    multiple=True,
    callback=_lists,
    help="A table's column, by name or number, for a role such as text, id, date, annotator, "
    "label, feature or a field's id. Several text columns are joined.",
)
@click.option(
    "--label",
    "labels",
    metavar="THEIRS=OURS",
    multiple=True,
    callback=pairs,
    help="Read another tool's label as one of the scheme's.",
)
@click.option(
    "--dates",
    type=click.Choice(["day-first", "month-first"]),
    help="How to read 01/02/2024 where the column does not tell.",
)
@click.option("--as-new", is_flag=True, help="Give a new id to a text whose id is in use.")
@click.option(
    "--update-metadata", is_flag=True, help="Take over changed metadata of known documents."
)
def command(root: Path, paths: tuple[Path, ...], **options: Any) -> None:
    """Import files or folders, creating the project if there is none."""
    from annotator.formats.tables.documents import ColumnsNeeded
    from annotator.formats.tables.metadata import DateOrderNeeded
    from annotator.jobs.importing.files import import_files
    from annotator.store.adding import IdTaken

    remedies = {
        IdTaken: "To import such texts as new documents, add --as-new.",
        ColumnsNeeded: "Name the text's column with --column text=NAME.",
        DateOrderNeeded: "Add --dates day-first or --dates month-first.",
    }
    gc.disable()  # Millions of objects are made, and none of them is garbage.
    try:
        report = import_files(root, paths, progress=show_progress, **options)
    except (IdTaken, ColumnsNeeded, DateOrderNeeded) as error:
        raise UserError(f"{error}\n{remedies[type(error)]}") from None
    finally:
        gc.enable()
    if report.notes:
        warn("\n".join(map(str, report.notes)))
    click.echo(f"Documents imported: {report.added.documents:,}")
    for what, count in {
        "Already in the project": report.added.known_documents,
        "Left out for having no text": report.empty,
        "Judgements imported": report.added.judgements,
        "Topics": report.topics,
        "Known documents that gained metadata": report.completed,
        "Changed metadata taken over": report.updated,
    }.items():
        if count:
            click.echo(f"{what}: {count:,}")
    if report.added.judgements:
        shown = report.layers[:_SHOWN] + ["…"] * (len(report.layers) > _SHOWN)
        click.echo(f"Layers: {', '.join(shown)}")
    if report.changes and not report.updated:
        lines = [f"Metadata that differs from the project's: {len(report.changes):,}"]
        lines += [f"  {change}" for change in report.changes[:_SHOWN]]
        lines += ["  …"] * (len(report.changes) > _SHOWN)
        warn("\n".join([*lines, "To take it over, import again with --update-metadata."]))
    if report.added.conflicts:
        warn(
            f"Judgements that differ from those in the project: {report.added.conflicts:,}. "
            "Both are kept; decide between them in the window. "
            "Another person's file needs a layer of its own: --layer NAME."
        )

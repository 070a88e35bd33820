from pathlib import Path
from typing import Any

import click

from annotator.base.errors import UserError
from annotator.cli.console import (
    json_option,
    layers_option,
    print_json,
    project_argument,
    show_progress,
    warn,
)

_LABELS = {"polarity": "polarity", "strength": "strength", "flag": "flags", "category": "category"}


@click.command("search")
@project_argument
@click.argument("text", default="")
@click.option("--in-annotations", is_flag=True, help="Look in names and notes too.")
@click.option("--language", "languages", metavar="L", multiple=True)
@click.option("--product", "--topic", "products", metavar="NAME", multiple=True)
@click.option("--source", "sources", metavar="NAME", multiple=True)
@click.option("--since", metavar="DATE", default="", help="2024, 2024-03 or 2024-03-15.")
@click.option("--until", metavar="DATE", default="", help="To the end of that year, month or day.")
@click.option("--min-rating", type=float)
@click.option("--max-rating", type=float)
@layers_option
@click.option("--feature", metavar="NAME", default="", help="Or its concept.")
@click.option("--holder", metavar="NAME", default="", help="Or its concept.")
@click.option("--expression", metavar="TEXT", default="", help="Text in the opinion's expression.")
@click.option("--polarity", metavar="VALUE", help="positive, negative or neutral.")
@click.option("--strength", metavar="N", help="A number, or a range such as 2..3.")
@click.option("--flag", metavar="ID")
@click.option("--category", metavar="ID", help="Or a branch, such as FOOD.")
@click.option("--field", "fields", metavar="ID=VALUE", multiple=True, help="Such as valence=..3.")
@click.option("--with", "having", metavar="ID", multiple=True, help="This part or field is given.")
@click.option("--without", metavar="ID", multiple=True, help="This part or field is absent.")
@click.option(
    "--status", type=click.Choice(["unjudged", "judged", "unfinished", "opinion", "no-opinion"])
)
@click.option("--unsure", is_flag=True, help="Only sentences marked unsure.")
@click.option("--disputed", is_flag=True, help="Only sentences on which annotators disagree.")
@click.option("--ids", is_flag=True, help="Print only the ids of the documents.")
@json_option
def command(root: Path, fields: tuple[str, ...], ids: bool, as_json: bool, **filters: Any) -> None:
    """Find sentences, whatever their case, accents and Chinese script."""
    from annotator.jobs.search.query import Query
    from annotator.jobs.search.sentences import search
    from annotator.store.project import Project

    given = [(field, filters.pop(option)) for option, field in _LABELS.items()]
    for entry in fields:
        field, equals, value = entry.partition("=")
        if not equals:
            raise UserError(f"Write “{entry}” as a field and its value, such as relevant=no.")
        given.append((field, value))
    labels: dict[str, list[str]] = {}
    for field, value in given:
        if value is not None:
            labels.setdefault(field, []).append(value)
    with Project(root, progress=show_progress) as project:
        hits = search(project, Query(labels=labels, **filters), show_progress)
    documents = hits.documents()
    if as_json:
        found = [{"document": h.document, "sentence": h.sentence, "text": h.text} for h in hits]
        print_json(documents if ids else found)
        return
    lines = (f"{h.document}\t{h.sentence[0]}\t{' '.join(h.text.split())}" for h in hits)
    if documents:
        click.echo("\n".join(documents if ids else lines))
    warn(f"Sentences: {len(hits):,}. Documents: {len(documents):,}.")

"""What the commands share: the PROJECT argument, and the two output streams."""

import sys
from pathlib import Path

import click
import msgspec

project_argument = click.argument("root", metavar="PROJECT", type=click.Path(path_type=Path))
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
layers_option = click.option(
    "--layer", "layers", metavar="NAME", multiple=True, help="Default: all but the analyzers'."
)


def pairs(_: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    """The callback of a repeated option that is written as A=B."""
    if not all("=" in value for value in values):
        raise click.BadParameter(f"write it as {option.metavar}")
    return {key.strip(): value.strip() for key, value in (each.split("=", 1) for each in values)}


def print_json(value: object) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(value), indent=1))


def warn(message: str) -> None:
    click.echo(message, err=True)


def show_progress(done: int, total: int) -> None:
    if total and sys.stderr.isatty():
        click.echo(f"{100 * done // total:3}%\r", err=True, nl=False)

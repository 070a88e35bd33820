from pathlib import Path

import click

from annotator.cli.launch import open_window


@click.command("open")
@click.argument(
    "path", metavar="[PROJECT]", required=False, type=click.Path(readable=False, path_type=Path)
)
def command(path: Path | None) -> None:
    """Open the window on a project or a package, or on the start page.

    A package goes to the window that is open already, if there is one.
    """
    open_window(lambda window: window.open_path(path) if path else window.show_start(), path)

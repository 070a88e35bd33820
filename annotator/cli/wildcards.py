"""`*.opinions` and `~`, which the shells of Windows leave to the program.

click's own way would also rewrite names, notes and search patterns, and `%OS%` in any of them.
"""

import glob
import os
from functools import partial
from pathlib import Path

import click


def expand_paths_of(command: click.Command) -> None:
    for parameter in command.params:
        if isinstance(parameter.type, click.Path) or getattr(parameter.type, "func", None) is Path:
            parameter.type_cast_value = partial(_expanded, parameter)  # type: ignore[method-assign]
    for inner in getattr(command, "commands", {}).values():
        expand_paths_of(inner)


def _expanded(parameter: click.Parameter, context: click.Context, value: object) -> object:
    if isinstance(value, str):
        value = _from_home(value)
    elif isinstance(value, tuple | list):
        value = [path for given in value for path in _matches(str(given))]
    return type(parameter).type_cast_value(parameter, context, value)


def _from_home(path: str) -> str:
    """Not `~$reviews.xlsx`, and not `~old`."""
    return os.path.expanduser(path) if path[:2] in ("~", "~/", "~\\") else path  # noqa: PTH111


def _matches(given: str) -> list[str]:
    path = _from_home(given)
    # Brackets are no wildcards on Windows.
    return sorted(glob.glob(path.replace("[", "[[]"), recursive=True)) or [path]  # noqa: PTH207

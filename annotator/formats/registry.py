"""Finding the format for a file."""

import importlib
import pkgutil
from functools import cache
from pathlib import Path

from annotator.base.errors import FileError, UserError
from annotator.formats.base import Format, Match, Source
from annotator.formats.losses import LABEL_KINDS, asked_aspects
from annotator.formats.unpacking import ARCHIVES
from annotator.model.scheme import Scheme


@cache
def all_formats() -> list[Format]:
    return _formats_in(__name__.rpartition(".")[0])


def _formats_in(package: str) -> list[Format]:
    found = pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}.")
    modules = [importlib.import_module(module.name) for module in found]
    return [format for module in modules for format in getattr(module, "FORMATS", ())]


def readable() -> list[Format]:
    return [format for format in all_formats() if format.read]


def writable() -> list[Format]:
    return [format for format in all_formats() if format.write]


@cache
def readable_extensions() -> list[str]:
    extensions = {extension for format in readable() for extension in format.extensions}
    return sorted({*extensions, *ARCHIVES} - {"/"})


def format_to_read(source: Source) -> Format | None:
    """None for a folder that is of no format as a whole, so that its files are read one by one."""
    if source.options.format:
        named = _named(source.options.format, readable())
        return None if source.suffix == "/" and "/" not in named.extensions else named
    matches, faults = [], []
    for format in readable():
        if format.recognise and source.suffix in format.extensions:
            try:
                matches.append((format.recognise(source), format))
            except FileError as fault:
                faults.append(fault)
    match, best = max(matches, key=lambda pair: pair[0], default=(Match.NO, None))
    if match and best:
        return best
    if source.suffix == "/":
        return None
    if source.path.suffix.lower() == ".numbers":
        raise FileError(source.path, "save this spreadsheet as XLSX or CSV, and import that")
    if source.path.suffix.lower() in _named("sqlite", writable()).extensions:
        raise FileError(source.path, "a database is not read; import its texts as CSV")
    if faults and source.path.suffix.lower() in (source.suffix, *readable_extensions()):
        raise faults[0]
    raise FileError(source.path, f"the format is not recognised; name one of {_names(readable())}")


def format_to_write(target: Path, name: str | None = None, scheme: Scheme | None = None) -> Format:
    if name:
        return _named(name, writable())
    suffix = target.suffix.lower()
    for format in _formats_in(f"{__package__}.own"):  # The usual export loads no other family.
        if suffix in format.default_for:
            return format
    fitting = [format for format in writable() if suffix in format.default_for] or [
        format for format in writable() if suffix in format.extensions
    ]
    if len(fitting) != 1:
        cause = f"the extension does not tell the format; name one of {_names(writable())}"
        raise FileError(target, cause)
    return _fittest(fitting[0], suffix, scheme) if scheme else fitting[0]


def _fittest(default: Format, suffix: str, scheme: Scheme) -> Format:
    """Of the one-layer formats that share an extension, that which holds most of the scheme."""
    if not default.one_layer:
        return default
    asked = asked_aspects(scheme)

    def fit(format: Format) -> tuple[int, bool, int]:
        holds = format.holds or frozenset()
        return len(holds & asked), format is default, -len((holds & LABEL_KINDS) - asked)

    rivals = (each for each in writable() if each.one_layer and each.extensions[0] == suffix)
    return max([default, *rivals], key=fit)


def _named(name: str, formats: list[Format]) -> Format:
    for format in formats:
        if name.lower() in (format.name, *format.aliases):
            return format
    raise UserError(f"There is no format “{name}” for this. Choose from {_names(formats)}.")


def _names(formats: list[Format]) -> str:
    return ", ".join(sorted(format.name for format in formats))

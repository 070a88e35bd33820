"""The `annotator` command. A command's module is imported only when it is called."""

import gc
import importlib
import io
import os
import pkgutil
import sys
from pathlib import Path

import click

from annotator.base import paths
from annotator.base.errors import UserError, explain
from annotator.cli.wildcards import expand_paths_of


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules([str(Path(__file__).parent / "commands")])
        return sorted(module.name.rstrip("_").replace("_", "-") for module in modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = "import_" if cmd_name == "import" else cmd_name.replace("-", "_")
        command: click.Command = importlib.import_module(f"{__name__}.commands.{module}").command
        if paths.WINDOWS:
            expand_paths_of(command)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`annotator` and `annotator PROJECT` are short for `annotator open`."""
        if not args or (args[0] not in self.list_commands(ctx) and Path(args[0]).exists()):
            args = ["open", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (UserError, OSError) as error:
            raise click.ClickException(explain(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="opinion-annotator")
def cli() -> None:
    """Build opinion corpora. With no command, or just a PROJECT, open the window."""


def tune_process() -> None:
    # A corpus is millions of small values without cycles; frequent collections only cost time.
    gc.set_threshold(200_000, 50, 100)
    # The matrices here are small: further threads of numpy's would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main() -> None:
    tune_process()
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # pythonw has neither, and libraries write to them.
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # What is sent to a file or a program is the same on every system.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    cli(prog_name="annotator", windows_expand_args=False)

"""What the commands that can ask a language model share."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from annotator.cli.console import warn

if TYPE_CHECKING:
    from annotator.analyzers.llm.analyzer import Meter
    from annotator.analyzers.llm.servers import Server

url_option = click.option(
    "--url", metavar="URL", help="With llm:MODEL: agree to send text to this server."
)
yes_option = click.option(
    "--yes", is_flag=True, help="With llm:MODEL: do not ask before making the requests."
)


@contextmanager
def metered(analyzers: Sequence[str], url: str | None, yes: bool) -> Iterator["Meter"]:
    """Says how many requests there will be, asks in a terminal, and tells what came of them."""
    from annotator.analyzers.llm.analyzer import Meter
    from annotator.analyzers.llm.servers import connect_model, is_language_model, model_of

    def approve(requests: "dict[Server, int]") -> None:
        for (model, address), count in requests.items():
            warn(f"Requests to make to “{model}” at {address}: {count:,}.")
        if any(requests.values()) and not yes and sys.stdin.isatty():
            click.confirm("Send them?", abort=True, err=True)

    models = [model_of(name) for name in analyzers if is_language_model(name)]
    if url is not None:
        if not models:
            raise click.UsageError("--url goes with --analyzer llm:MODEL.")
        for model in models:
            connect_model(model, url)
    meter = Meter(approve)
    try:
        yield meter
    finally:
        for message in meter.messages():
            warn(message)

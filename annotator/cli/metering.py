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
retry_option = click.option(
    "--retry", is_flag=True, help="With llm:MODEL: ask again for cut-off and unreadable answers."
)


def connect(analyzers: Sequence[str], url: str | None) -> None:
    """Typing an address is the user's agreement to it."""
    from annotator.analyzers.llm.servers import connect_model, is_language_model, model_of

    if url is not None:
        if not any(map(is_language_model, analyzers)):
            raise click.UsageError("--url goes with the analyzer llm:MODEL.")
        for name in filter(is_language_model, analyzers):
            connect_model(model_of(name), url)


@contextmanager
def metered(analyzers: Sequence[str], url: str | None, yes: bool, retry: bool) -> Iterator["Meter"]:
    """Says how many requests there will be, asks in a terminal, and tells what came of them."""
    from annotator.analyzers.llm.analyzer import Meter

    def approve(requests: "dict[Server, int]") -> None:
        for (model, address), count in requests.items():
            warn(f"Requests to make: {count:,}, to “{model}” at {address}")
        if any(requests.values()) and not yes and sys.stdin.isatty():
            click.confirm("Send them?", abort=True, err=True)

    connect(analyzers, url)
    meter = Meter(approve, retry)
    try:
        yield meter
    finally:
        for message in meter.messages():
            warn(message)

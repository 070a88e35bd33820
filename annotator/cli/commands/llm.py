import sys

import click


@click.group("llm")
def command() -> None:
    """The language models that you have agreed to send text to."""


@command.command("connect")
@click.argument("model")
@click.option("--url", metavar="URL", required=True, help="Such as http://localhost:11434/v1.")
@click.option("--key", is_flag=True, help="Read a key from standard input, for the keyring.")
def connect(model: str, url: str, key: bool) -> None:
    """Agree that llm:MODEL sends text to this address."""
    from annotator.analyzers.llm.servers import connect_model

    secret = ""
    if key:
        secret = click.prompt("Key", hide_input=True) if sys.stdin.isatty() else sys.stdin.read()
    server = connect_model(model, url, secret)
    click.echo(f"{server.analyzer} sends text to {server.url}.")


@command.command("list")
def list_() -> None:
    """Print each address that you have agreed to, with its models."""
    from annotator.analyzers.llm.servers import agreed_addresses, connected_models

    for url in agreed_addresses():
        names = (server.analyzer for server in connected_models() if server.url == url)
        click.echo("\t".join([url, *names]))


@command.command("forget")
@click.argument("url")
def forget(url: str) -> None:
    """Take back your agreement to an address, and delete its key."""
    from annotator.analyzers.llm.servers import forget_server

    forget_server(url)
    click.echo("No more text is sent there.")

import click

from annotator.cli.launch import open_window


@click.command("demo")
@click.option("--news", is_flag=True, help="The news demo in place of the reviews.")
def command(news: bool) -> None:
    """Open the window on your own copy of the demo corpus."""
    open_window(lambda window: window.open_demo("news" if news else "reviews"))

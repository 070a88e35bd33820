import click

from annotator.base import user
from annotator.base.errors import UserError
from annotator.model.validation import require_layer_name
from annotator.store.people import tidy


@click.command("name")
@click.argument("name", required=False)
def command(name: str | None) -> None:
    """Show or set the name that you annotate under."""
    if name is None:
        click.echo(user.Preferences().get("name", ""))
    else:
        require_layer_name(name)
        user.Preferences().set(name=tidy(name))
        if user.Preferences().get("name") != tidy(name):
            raise UserError(f"The name cannot be saved in {user.data_folder()}.")

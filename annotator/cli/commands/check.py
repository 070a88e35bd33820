import sys
from pathlib import Path

import click

from annotator.cli.console import project_argument, show_progress, warn
from annotator.store.integrity import check_project
from annotator.store.project import Project


@click.command("check")
@project_argument
def command(root: Path) -> None:
    """Validate every file of a project."""
    with Project(root, progress=show_progress) as project:
        faults = check_project(project, show_progress)
        for fault in faults:
            warn(fault)
        if faults:
            sys.exit(1)
        click.echo(f"No faults in {len(project.document_ids()):,} documents.")
        if conflicts := len(project.conflicts()) + len(project.settings.conflicts()):
            warn(f"Conflicts that wait for a decision in the window: {conflicts:,}.")

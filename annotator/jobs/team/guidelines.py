"""The versions of the guidelines, and what changed between them. The first is number 1."""

import re
from collections.abc import Sequence
from difflib import ndiff
from typing import Literal

from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.base.files import digest
from annotator.jobs.curation.guidelines import guidelines_text, prose
from annotator.store.guidelines import GUIDELINE_VERSIONS, Guidelines, versions_of
from annotator.store.project import Project
from annotator.store.setting_tables import Round


def guideline_versions(project: Project) -> list[Guidelines]:
    saved = project.settings.get(GUIDELINE_VERSIONS)
    return versions_of(project.header.scheme.guidelines, saved, project.scheme.guidelines)


def guideline_changes(project: Project, old: int, new: int) -> list[tuple[str, str]]:
    """Each line of either version, after "+" if it was added, "-" if removed, and else " "."""
    texts = ["", *(version.text for version in guideline_versions(project))]
    if not (0 <= old < len(texts) and 0 < new < len(texts)):
        raise UserError(f"The guidelines have the versions 1 to {len(texts) - 1}.")
    return _compared(texts[old].splitlines(), texts[new].splitlines())


def label_changes(project: Project) -> list[tuple[str, str]]:
    """The labels and meanings that were added or removed since this user read the guidelines."""
    now = _label_lines(project)
    return [c for c in _compared(project.preferences.get("labels_seen", now), now) if c[0] != " "]


def versions_used(project: Project, round: Round) -> str:
    """Such as "2" or "2–3". Empty for a round of format 1, which kept no record."""
    if not round.guidelines:
        return ""
    first, last = round.guidelines[0], round.guidelines[-1]
    last = last if round.closed else len(guideline_versions(project))
    return str(first) if first >= last else f"{first}–{last}"


def version_read(project: Project) -> int:
    """The last that this user saw. Who comes new to a project has missed no change."""
    return int(project.preferences.get("guidelines_read") or len(guideline_versions(project)))


def reading_state(project: Project) -> Literal["new", "changed", "read"]:
    """Of this user. The guidelines list the labels, so a new label changes them too."""
    if not (seen := project.preferences.get("guidelines_seen")):
        return "new"
    return "read" if seen == digest(guidelines_text(project.scheme)) else "changed"


def note_read(project: Project) -> None:
    seen, version = digest(guidelines_text(project.scheme)), len(guideline_versions(project))
    labels = _label_lines(project)
    project.preferences.set(guidelines_seen=seen, guidelines_read=version, labels_seen=labels)


def add_example(project: Project, example: str) -> None:
    """Put Markdown at the end of the guidelines, which makes a new version."""
    if not project.is_lead:
        raise UserError("Only the project's lead can do this.")
    if not example.strip():
        raise UserError("The example is empty.")
    if f"\n{example.strip()}\n" in f"\n{project.scheme.guidelines}\n":
        raise UserError("The guidelines have this example already.")
    text = f"{prose(project.scheme).rstrip()}\n\n{example.strip()}\n".lstrip()
    project.set_scheme(replace(project.scheme, guidelines=text))


def _compared(old: Sequence[str], new: Sequence[str]) -> list[tuple[str, str]]:
    return [(line[0], line[2:]) for line in ndiff(old, new) if line[0] != "?"]


def _label_lines(project: Project) -> list[str]:
    """As the guidelines list them, without the Markdown."""
    text = guidelines_text(replace(project.scheme, guidelines=""))
    plain = re.sub(r"\\(.)|\*\*|^- |^## ", r"\1", text, flags=re.MULTILINE)
    return [line for line in plain.splitlines() if line]

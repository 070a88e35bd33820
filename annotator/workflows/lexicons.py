"""A project's lexicons: the built-in words, imported lists, and the edits that outrank both."""

from msgspec import Struct

from annotator.lexicon.entries import EDITED, IMPORTED, Entry
from annotator.lexicon.lexicons import Lexicons
from annotator.store.project import Project
from annotator.store.topics import Topic


class Edit(Struct, frozen=True):
    entry: Entry
    removed: bool = False


WORD_LISTS = Topic("word-list", tuple[tuple[str, str, str, int, str], ...])
"""By the list's name: language, word, kind, strength and feature of each entry."""
WORD_EDITS = Topic("word-edit", Edit)


def project_lexicons(project: Project) -> Lexicons:
    """Built-in, imported and edited words; never words extracted from annotations."""
    edits = project.settings.get(WORD_EDITS).values()
    imported = (
        Entry(*row, IMPORTED + name)
        for name, rows in project.settings.get(WORD_LISTS).items()
        for row in rows
    )
    added = (edit.entry for edit in edits if not edit.removed and edit.entry.source == EDITED)
    lexicons = Lexicons.builtin().with_entries([*imported, *added])
    removed = [edit.entry for edit in edits if edit.removed]
    return lexicons.without(removed) if removed else lexicons

"""What a merge changed, in words."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from annotator.base.errors import UserError, explain
from annotator.reports.model import Translate, untranslated
from annotator.store.adding import Added
from annotator.store.project import Project
from annotator.store.xml.records import Change, Contents, id_for, mark_of

_NAMED = 8
_BY_DOCUMENT = ("answers", "decisions", "documents", "question", "reply", "suggestions")

Failure = UserError | OSError


class News(NamedTuple):
    kind: str
    """"answers", "decisions", "documents", "renamed", "suggestions", or a table of settings."""
    person: str
    items: list[str]
    """Documents or keys."""
    size: int


class Merged(NamedTuple):
    people: list[str]
    """Whose packages they were."""
    added: Added
    late: dict[str, int]
    """For the lead: by closed round, the sentences that its frozen figures do not count."""
    root: Path
    person: str
    """Who works in that folder."""
    news: list[News]
    trashed: list[str]
    """The layers and documents in the trash for which work came."""
    unproven: int
    """Settings that only the lead may make, and that did not come from this folder."""
    refused: list[Failure]
    """Why other packages were left out."""


def news_in(project: Project, new: Contents) -> list[News]:
    """Of records that have just been stored."""
    marks = project.stored.marks(
        [*(d.id for d in new.documents), *(s.document for s in new.sheets)]
    )
    found: dict[tuple[str, str], list[str]] = {}
    for document in new.documents:
        id = id_for(document.id, mark_of(document.text), marks)
        found.setdefault(("documents" if id == document.id else "renamed", ""), []).append(id)
    for sheet in new.sheets:
        own = "answers", project.stored.name_of(sheet.layer)
        answers = found.setdefault(own if sheet.kind == "person" else ("decisions", ""), [])
        answers += [id_for(sheet.document, sheet.mark, marks)] * len(sheet.versions)
    for change in new.changes:
        kind = "scheme" if change.topic.startswith("scheme-") else change.topic
        author = "" if change.by_lead else project.stored.name_of(change.author)
        found.setdefault((kind, author), []).append(_item(change))
    return [News(*key, list(dict.fromkeys(items)), len(items)) for key, items in found.items()]


def news_lines(
    merged: Merged, translate: Translate = untranslated, ids: bool = True
) -> Iterator[str]:
    """Without `ids`, documents are only counted: most ids mean nothing to a reader."""
    titles = _titles(translate)
    for kind, person, items, count in merged.news:
        if title := titles.get(kind, kind):
            named = items if ids or kind not in _BY_DOCUMENT else []
            listed = ", ".join(item[:80] for item in named[:_NAMED] if item)
            listed += ", …" if len(named) > _NAMED else ""
            by = f" ({person})" if person else ""
            yield f"{title}{by}: {count:,}" + (f" – {listed}" if listed else "")


def warnings(merged: Merged, translate: Translate = untranslated) -> Iterator[str]:
    for cause in merged.refused:
        yield translate("This package was left out: {cause}").format(cause=explain(cause))
    if merged.added.conflicts:
        yield translate(
            "Sentences changed in two places: {count}. Both versions are kept; decide on the Team "
            "page or with `annotator conflicts`."
        ).format(count=merged.added.conflicts)
    for name, count in merged.late.items():
        yield translate(
            "Sentences that came in after the round “{name}” was closed: {count}. Its figures "
            "leave them out. If they were judged blind, choose “Count late work” on the Team page "
            "or run `annotator round admit`."
        ).format(name=name, count=count)
    if merged.trashed:
        yield translate(
            "Work came for what is in the trash: {names}. It shows once you restore that."
        ).format(names=", ".join(merged.trashed[:_NAMED]))
    if merged.unproven:
        yield translate(
            "Changes to rounds or other settings of the lead's that were not made in this folder, "
            "and were left out: {count}. Is this the folder that you sent the package from?"
        ).format(count=merged.unproven)


def _item(change: Change) -> str:
    if change.topic == "correction" and isinstance(change.value, dict):
        values = dict(change.value.get("meta", {}))
        if language := change.value.get("language"):
            values["language"] = language
        return f"{change.key} ({', '.join(f'{key}: {value}' for key, value in values.items())})"
    if isinstance(change.value, dict) and "document" in change.value:
        return str(change.value["document"])
    return "" if change.topic in ("rule", "reply-done", "scheme-choice") else change.key


def _titles(translate: Translate) -> dict[str, str]:
    """An empty title is for what only follows from another change."""
    words = translate("Word lists")
    return {
        "answers": translate("New or changed answers"),
        "decisions": translate("The lead's decisions"),
        "documents": translate("New documents"),
        "renamed": translate("New documents whose id was in use for another text"),
        "correction": translate("Corrected details"),
        "round": translate("Rounds"),
        "rule": translate("Bulk changes"),
        "concept": translate("Synonyms"),
        "pairing": translate("Pairings"),
        "scheme": translate("Changes to the scheme"),
        "word-kind": translate("Changes to the scheme"),
        "guidelines": translate("Guidelines"),
        "question": translate("Questions"),
        "reply": translate("Replies"),
        "reply-done": translate("Replies dealt with"),
        "lead": translate("Change of lead"),
        "layer-name": translate("Renamed layers"),
        "trashed-document": translate("Documents in or out of the trash"),
        "trashed-layer": translate("Layers in or out of the trash"),
        "assistance": translate("Choice of analyzer"),
        "suggestions": translate("Sentences with a suggestion"),
        "news-topic": translate("Topics"),
        "word-list": words,
        "word-edit": words,
        **dict.fromkeys(
            ("unassisted", "guidelines-version", "practice-answer", "sent-suggestions"), ""
        ),
    }

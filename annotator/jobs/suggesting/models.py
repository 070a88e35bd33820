"""Saved models in a project: whether this person may use one, and keeping a copy at hand."""

import hashlib
import shutil
from collections.abc import Sequence
from pathlib import Path

from annotator.analyzers.base import Sentence
from annotator.analyzers.saving import SUFFIX, Manifest, read_manifest
from annotator.base.errors import FileError
from annotator.base.files import file_name, staged
from annotator.jobs.suggesting.material import assigned_documents, readable_documents
from annotator.model.document import overlap
from annotator.store.project import Project


def honest_manifest(project: Project, model: Path) -> Manifest:
    """A model is refused where it would pass on colleagues' answers."""
    manifest = read_manifest(model)
    for document in readable_documents(project, sorted(assigned_documents(project)), ()):
        if others := sorted(manifest.learned_in(document).keys() - {project.person}):
            raise FileError(
                model,
                f"this model learned from “{others[0]}” on the document “{document.id}”, "
                "which is also assigned to you",
            )
    return manifest


def unlearned(manifest: Manifest, sentences: Sequence[Sentence]) -> list[Sentence]:
    """Suggestions for a model's own examples would make its scores look better than they are."""
    documents = {document.id: document for document, _ in sentences}
    learned = {
        # Of what it learned through a machine layer, only the document is known.
        id: [s for spans in manifest.learned_in(d).values() for s in spans or [(0, len(d.text))]]
        for id, d in documents.items()
    }
    return [(d, span) for d, span in sentences if not any(overlap(span, s) for s in learned[d.id])]


def keep_model(project: Project, source: Path) -> str:
    """Copy a model into the project's folder, and return the checksum that it is found by."""
    honest_manifest(project, source)
    with source.open("rb") as stream:
        checksum = hashlib.file_digest(stream, "sha256").hexdigest()[:16]
    target = kept_model(project, checksum)
    target.parent.mkdir(exist_ok=True)
    with staged(target) as scratch:
        shutil.copyfile(source, scratch)
    return checksum


def kept_model(project: Project, checksum: str) -> Path:
    return project.root / "models" / f"{file_name(checksum)}{SUFFIX}"

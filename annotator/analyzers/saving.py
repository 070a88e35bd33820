"""A trained analyzer as one file: a zip archive of a manifest and the analyzer's own parts."""

import zipfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec

from annotator.analyzers.base import Analyzer, Material, Savable
from annotator.analyzers.registry import create_analyzer
from annotator.base import limits
from annotator.base.archives import ZIP_FAULTS, check_archive, read_part
from annotator.base.errors import FileError, UserError
from annotator.base.files import staged
from annotator.model.document import Document, Span, text_key

SUFFIX = ".oamodel"
_FORMAT = 1
_MANIFEST = "manifest.json"
_MANIFEST_BYTES = 100_000_000
_PARTS = 1000
_RATIO = 300
"""More than the quick compression of `save_model` reaches, even on zeros."""


class Manifest(msgspec.Struct, frozen=True):
    format: int
    analyzer: str
    opinions: bool
    """Whether it is for a scheme with opinion slots."""
    learned: dict[str, dict[str, list[Span]]]
    """The sentences that it learned from, by a digest of their document's text and by layer."""

    def learned_in(self, document: Document) -> dict[str, list[Span]]:
        return self.learned.get(text_key(document), {})


def require_savable(name: str, analyzer: Analyzer | None) -> Savable:
    if not isinstance(analyzer, Savable):
        raise UserError(f"The analyzer “{name}” has no model to save. Choose auto or neural.")
    return analyzer


def save_model(
    path: Path,
    name: str,
    analyzer: Analyzer,
    material: Material,
    teachers: Mapping[str, Collection[str]],
) -> None:
    """`teachers` also names, by text, the layers that it learned from through a machine layer."""
    state = require_savable(name, analyzer).state()
    learned = {key: {n: list[Span]() for n in sorted(names)} for key, names in teachers.items()}
    for layer, document, judgement in material.examples:
        learned.setdefault(text_key(document), {}).setdefault(layer, []).append(judgement.sentence)
    manifest = Manifest(_FORMAT, name, material.scheme.opinions, learned)
    with (
        staged(path) as scratch,
        zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        archive.writestr(_MANIFEST, msgspec.json.encode(manifest))
        for part, content in state.items():
            archive.writestr(f"state/{part}", content)


def read_manifest(path: Path) -> Manifest:
    with _opened(path) as archive:
        if archive.getinfo(_MANIFEST).file_size > _MANIFEST_BYTES:
            raise FileError(path, "its manifest is larger than the limit")
        content = read_part(archive, archive.getinfo(_MANIFEST))
        if msgspec.json.decode(content, type=_Versioned).format > _FORMAT:
            raise FileError(path, "this model needs a newer version of Opinion Annotator")
        return msgspec.json.decode(content, type=Manifest)


def load_model(path: Path, material: Material, download: bool = False) -> Analyzer:
    """The saved analyzer, ready to suggest for the texts of `material`."""
    manifest = read_manifest(path)
    if manifest.opinions != material.scheme.opinions:
        kinds = ["single opinions, as in reviews", "whole sentences, as in news"]
        kinds = kinds if manifest.opinions else kinds[::-1]
        raise FileError(path, "this model labels {}, and the project {}".format(*kinds))
    analyzer = create_analyzer(manifest.analyzer, material.scheme, download)
    with _opened(path) as archive:
        state = {
            part.filename.removeprefix("state/"): read_part(archive, part)
            for part in archive.infolist()
            if part.filename.startswith("state/")
        }
        try:
            require_savable(manifest.analyzer, analyzer).restore(state, material)
        except UserError as error:
            raise FileError(path, str(error)) from error
    return analyzer


class _Versioned(msgspec.Struct):
    format: int


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    limits.check_file_size(path)
    try:
        with zipfile.ZipFile(path) as archive:
            check_archive(archive, path, parts=_PARTS, size=limits.FILE_BYTES, ratio=_RATIO)
            yield archive
    except (*ZIP_FAULTS, LookupError) as error:
        raise FileError(path, f"not a saved model, or a damaged one ({error})") from error

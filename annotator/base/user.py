"""What belongs to the user of this machine and never to a project: name, keys, places."""

import os
import shutil
from codecs import BOM_UTF8
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from annotator.base.files import digest, patiently, random_id, write_atomically

_APPLICATION = "opinion-annotator"
_last_read: dict[Path, bytes] = {}


def data_folder() -> Path:
    return _folder("data", platformdirs.user_data_path(_APPLICATION, appauthor=False))


def cache_folder() -> Path:
    return _folder("cache", platformdirs.user_cache_path(_APPLICATION, appauthor=False))


def documents_folder() -> Path:
    """For work that exists nowhere else, so that it is where people look and back up."""
    return _folder("documents", platformdirs.user_documents_path() / "Opinion Annotator")


def project_cache(root: Path, project_id: str = "") -> Path:
    """Caches hold copies of a project's text, so they do not outlive it for long.

    A folder that was renamed or moved takes over the cache that it had.
    """
    folder = cache_folder() / "projects" / digest(str(root))
    if not folder.is_dir():
        for origin in folder.parent.glob("*/origin"):
            with suppress(OSError):
                place, _, id = origin.read_bytes().partition(b"\0")
                if Path(os.fsdecode(place)).exists():
                    continue
                if id == project_id.encode() and not folder.exists():
                    origin.parent.rename(folder)
                else:
                    _remove_cache(origin)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "origin").write_bytes(b"%b\0%b" % (bytes(root), project_id.encode()))
    return folder


def _remove_cache(origin: Path) -> None:
    """Windows removes no index that is still open; `origin` then stays, for the next attempt."""
    for file in origin.parent.iterdir():
        if file != origin and file.is_file():
            file.unlink()
    shutil.rmtree(origin.parent)


def _folder(name: str, usual: Path) -> Path:
    home = os.environ.get("ANNOTATOR_HOME")
    folder = Path(home, name) if home else usual
    with suppress(OSError):  # Whoever writes there will say so, or can do without.
        folder.mkdir(parents=True, exist_ok=True)
    return folder


class Preferences:
    """A small JSON file. What cannot be read just now is never written over."""

    def __init__(self, name: str = "preferences") -> None:
        self._path = data_folder() / f"{name}.json"

    def get(self, key: str, default: Any = None) -> Any:
        try:
            content = self._read(wait=self._path not in _last_read)
        except OSError:
            content = _last_read.setdefault(self._path, b"")
        return (_decoded(content) or {}).get(key, default)

    def set(self, keep: bool = False, **values: Any) -> None:
        """With `keep`, values that are there already stay."""
        with suppress(OSError):
            known = _decoded(content := self._read())
            if known is None and content:  # Someone may want to mend it.
                self._path.with_suffix(f".damaged-{random_id(2)}").write_bytes(content)
            values = values | (known or {}) if keep else (known or {}) | values
            write_atomically(self._path, content := msgspec.json.encode(values))
            _last_read[self._path] = content

    def _read(self, wait: bool = True) -> bytes:
        read = self._path.read_bytes
        try:
            _last_read[self._path] = patiently(read) if wait else read()
        except FileNotFoundError:
            return b""
        return _last_read[self._path]


def _decoded(content: bytes) -> dict[str, Any] | None:
    try:
        return msgspec.json.decode(content.removeprefix(BOM_UTF8), type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError):
        return None


def project_preferences(root: Path) -> Preferences:
    """This user's state in one project folder, such as `person` and the last sentence."""
    return Preferences(f"project-{digest(str(root.resolve()))}")


def installation_id() -> str:
    preferences = Preferences()
    if not preferences.get("installation"):
        preferences.set(keep=True, installation=random_id())
    return str(preferences.get("installation") or _unsaved_id(data_folder()))


@cache
def _unsaved_id(_: Path) -> str:
    return random_id()

"""ZIP and gzip files, unpacked for as long as an import reads them."""

import gzip
import zipfile
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from annotator.base import limits, paths
from annotator.base.archives import ZIP_FAULTS, check_archive, extract_part
from annotator.base.errors import FileError
from annotator.base.progress import Progress, tracked

ARCHIVES = (".zip", ".gz")
MOST_PARTS = 100_000
RATIO = 100
"""Real corpora and workbooks unpack to some 3 to 20 times their size."""
_ANY_RATIO = 20_000_000
_DEPTH = 2
_CHUNK = 1 << 20


def room_for(path: Path) -> int:
    """The bytes that a packed file may unpack to."""
    return min(limits.FILE_BYTES, max(_ANY_RATIO, RATIO * path.stat().st_size))


def check_unpacked_size(path: Path, size: int, room: int) -> None:
    if size > room:
        limit = f"{room // 1_000_000:,} MB"
        raise FileError(path, f"unpacked, it is larger than the limit of {limit}")


class Unpacked(ExitStack):
    """On leaving it the files are gone, and a fault names its file by the archive."""

    def __init__(self) -> None:
        super().__init__()
        self._archives: dict[Path, Path] = {}
        self._room: dict[Path, int] = {}

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, FileError):
            error.file = self.shown(Path(error.file))
        super().__exit__(None, None, None)

    def unpack(self, archive: Path, suffix: str, progress: Progress) -> Path:
        """A folder for a ZIP file, and a file for gzip."""
        limits.check_file_size(archive)
        chain = [archive]
        while outer := self._holder(chain[-1]):
            chain.append(self._archives[outer])
        if len(chain) > _DEPTH:
            raise FileError(archive, f"archives are nested deeper than the limit of {_DEPTH}")
        # The archives inside one share its room.
        self._room.setdefault(chain[-1], room_for(chain[-1]))
        # On Windows a scanner may still hold a file, and a part may be named `aux.txt`.
        folder = Path(self.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        target = paths.unlimited(folder) / (archive.stem.strip(". ") or "file")
        self._archives[target] = archive
        try:
            if suffix == ".zip":
                self._unzip(archive, target, chain[-1], progress)
            else:
                self._gunzip(archive, target, chain[-1], progress)
        except (*ZIP_FAULTS, gzip.BadGzipFile, FileExistsError, NotADirectoryError) as error:
            raise FileError(archive, f"it is damaged or has a password ({error})") from None
        return target

    def shown(self, path: Path) -> Path:
        while target := self._holder(path):
            path = self._archives[target] / path.relative_to(target)
        return path

    def _holder(self, path: Path) -> Path | None:
        places = (path, *path.parents) if self._archives else ()
        return next((place for place in places if place in self._archives), None)

    def _unzip(self, path: Path, target: Path, outermost: Path, progress: Progress) -> None:
        with zipfile.ZipFile(path) as archive:
            check_archive(archive, path, parts=MOST_PARTS, size=self._room[outermost], ratio=RATIO)
            self._room[outermost] -= sum(part.file_size for part in archive.infolist())
            target.mkdir()
            for part in tracked(archive.infolist(), progress):
                extract_part(archive, part, target)

    def _gunzip(self, path: Path, target: Path, outermost: Path, progress: Progress) -> None:
        room = self._room[outermost]
        with gzip.open(path) as packed, target.open("wb") as file:
            while chunk := packed.read(_CHUNK):
                progress(file.tell(), room)
                check_unpacked_size(path, file.tell() + len(chunk), room)
                self._room[outermost] -= file.write(chunk)

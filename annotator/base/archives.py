"""Reading a ZIP file within limits, so that a small one cannot exhaust memory."""

import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from annotator.base.errors import FileError

ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)
"""What `zipfile` raises for a damaged or encrypted archive."""
_ANY_RATIO_BYTES = 20_000_000


def check_archive(archive: ZipFile, path: Path, *, parts: int, size: int, ratio: int) -> None:
    """Refuse more `parts`, or more bytes unpacked than `size` or `ratio` times the file's."""
    members = archive.infolist()
    if len(members) > parts:
        raise FileError(path, f"it has more than the limit of {parts:,} parts")
    # The other methods cannot be inflated a little at a time.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise FileError(path, "it is damaged, or compressed by an unknown method")
    room = min(size, max(_ANY_RATIO_BYTES, ratio * path.stat().st_size))
    if sum(member.file_size for member in members) > room:
        limit = f"{room // 1_000_000:,} MB for a file of its size"
        raise FileError(path, f"unpacked, it is larger than the limit of {limit}")


def extract_part(archive: ZipFile, part: ZipInfo, folder: Path) -> None:
    """Windows and macOS take `A.txt` and `a.txt` for one file, and would keep only the last."""
    if not part.is_dir() and (folder / part.filename.lstrip("/")).is_file():
        cause = f"two of its files would both be unpacked as “{part.filename}”; rename one"
        raise FileError(archive.filename or "", cause)
    archive.extract(part, folder)


def read_part(archive: ZipFile, part: ZipInfo) -> bytes:
    with archive.open(part) as stream:
        # Without a size, a part that lies about its own would be inflated in full.
        return stream.read(part.file_size + 1)

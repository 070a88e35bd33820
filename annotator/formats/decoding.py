"""Finding a folder's files, telling what is in one, and turning its bytes into text."""

import codecs
import re
import zipfile
from pathlib import Path

from annotator.base import limits
from annotator.base.archives import ZIP_FAULTS
from annotator.base.errors import FileError, UserError

ENCODINGS = (
    *("utf-8", "utf-16", "cp1252", "mac-roman", "cp850", "cp1250", "iso8859-2", "cp1251"),
    *("mac-cyrillic", "koi8-r", "cp866", "iso8859-5", "cp1253", "iso8859-7", "cp1254", "cp1255"),
    *("cp1256", "iso8859-6", "cp1257", "cp874", "cp932", "euc-jp", "iso2022-jp", "cp949", "big5"),
    "gb18030",
)
_NOT_MAC_ROMAN = re.compile(rb"[a-z][\xe4-\xff]|[\xf6-\xff]")
"""There, a capital within a word or a bare accent. The detector would go by CR line ends."""
_SIGNATURES = {b"\x1f\x8b": ".gz", b"PAR1": ".parquet", b"\xd0\xcf\x11\xe0": ".xls"}
_ZIPPED = {"xl/workbook.xml": ".xlsx", "word/document.xml": ".docx", "content.xml": ".ods"}
_BINARY = (".xls", ".xlsx", ".xlsm", ".ods")
_ABOUT = re.compile(
    r"(read[ _-]?me([ _-]\w+)?|licen[cs]e|copying|changelog|citation|liesmich|leeme)"
    r"(\.txt|\.docx)?",
    re.IGNORECASE,
)
_HEAD = 4096
_LINE_END = re.compile("\r\n|[\r\n]")


def visible_files(folder: Path) -> list[Path]:
    """Subfolders' too; without hidden files, Office's lock files and a Mac's resource forks."""
    hidden = (".", "~$", "__MACOSX")
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(part.startswith(hidden) for part in path.relative_to(folder).parts)
    )


def describes_folder(path: Path) -> bool:
    return _ABOUT.fullmatch(path.name) is not None


def true_suffix(path: Path, known: list[str]) -> str:
    """The extension that the content calls for. Among kinds of text, a known one is trusted."""
    suffix = path.suffix.lower()
    with path.open("rb") as file:
        head = file.read(_HEAD)
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            return kind
    if head.startswith(b"PK\x03\x04"):
        try:
            with zipfile.ZipFile(path) as archive:
                parts = set(archive.namelist())
        except ZIP_FAULTS:
            return suffix if suffix in known else ".zip"
        office = suffix if suffix in (*_BINARY, ".docx") else ".zip"
        return next((kind for part, kind in _ZIPPED.items() if part in parts), office)
    # Shops offer tab-separated text for download as ".xls".
    if suffix in known and suffix not in ("", ".xls"):
        return suffix
    start = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")[:2]
    if start[:1] == b"<":
        return suffix if suffix == ".xls" else ".xml"
    if start[:1] == b"{" or (start[:1] == b"[" and start[1:] in b"{ \t\r\n"):
        return ".json"
    return ".csv" if suffix == ".xls" else ".txt"


def read_bytes(path: Path) -> bytes:
    limits.check_file_size(path)
    return path.read_bytes()


def read_text(path: Path, encoding: str | None = None) -> str:
    return decoded(path, encoding)[0]


def decoded(path: Path, encoding: str | None = None) -> tuple[str, str]:
    """The text and its encoding. Line ends stay as they are; a byte-order mark is dropped."""
    content = read_bytes(path)
    encoding = encoding or _detected(content)
    try:
        return content.decode(encoding).removeprefix("\ufeff"), codecs.lookup(encoding).name
    except LookupError:
        raise UserError(f"Unknown encoding “{encoding}”. Try {', '.join(ENCODINGS)}.") from None
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise FileError(path, f"this is not {encoding} text; name its encoding", line) from None


def split_lines(text: str) -> list[str]:
    """Only at CR and LF. `splitlines` also cuts at characters that may stand in a sentence."""
    return _LINE_END.split(text)


def _detected(content: bytes) -> str:
    import chardet

    candidates = {*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be"}
    if b"\n" not in content and _NOT_MAC_ROMAN.search(content):
        candidates.remove("mac-roman")
    found = chardet.detect(
        content, max_bytes=len(content) or 1, include_encodings=candidates, compat_names=False
    )
    return found["encoding"] or "utf-8"

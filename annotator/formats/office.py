"""Opening Word files and workbooks within limits."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO
from xml.parsers import expat

from annotator.base import limits
from annotator.base.archives import check_archive
from annotator.base.errors import FileError
from annotator.formats.unpacking import MOST_PARTS, RATIO

_BOXED = "ancestor::w:txbxContent"
_NESTED = f"ancestor::w:tr | {_BOXED}"


@contextmanager
def opened(path: Path, kind: str) -> Iterator[BinaryIO]:
    """Whatever a library raises while it reads the file becomes a fault of the file.

    `kind` is what to save it as instead.
    """
    limits.check_file_size(path)
    with path.open("rb") as file:
        try:
            if file.read(2) == b"PK":
                _require_bounded(zipfile.ZipFile(file), path, kind)
            file.seek(0)
            yield file
        except (FileError, KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A library in Rust raises its panics as these.
            cause = f"it is damaged or has a password ({str(error)[:200]}); save it again as {kind}"
            raise FileError(path, cause) from None


def _require_bounded(archive: zipfile.ZipFile, path: Path, kind: str) -> None:
    check_archive(archive, path, parts=MOST_PARTS, size=limits.FILE_BYTES, ratio=RATIO)

    def refuse(*_: object) -> None:
        raise FileError(path, f"it declares XML entities; save it again as {kind}")

    def stop(*_: object) -> None:
        raise expat.ExpatError

    # openpyxl would expand entities. They can only be declared before a part's first element.
    for part in archive.infolist():
        parser = expat.ParserCreate()
        parser.EntityDeclHandler, parser.StartElementHandler = refuse, stop
        with archive.open(part) as content, suppress(expat.ExpatError):
            parser.ParseFile(content)


def word_text(path: Path) -> str:
    """A line for each paragraph, and for each row of a table, with tabs between its cells."""
    import docx

    with opened(path, "DOCX") as file:
        body = docx.Document(file).element.body
        blocks = body.xpath(f".//w:p[not(ancestor::w:tbl | {_BOXED})] | .//w:tr[not({_NESTED})]")
        return "\n".join(map(_block_text, blocks))


def _block_text(block: Any) -> str:
    if block.tag.endswith("}p"):
        # `Paragraph.text` would leave out what was typed while changes were tracked.
        return "".join(
            run.text for run in block.xpath(f".//w:r[not({_BOXED} | ancestor::w:moveFrom)]")
        )
    cells = (map(_block_text, cell.xpath(f".//w:p[not({_BOXED})]")) for cell in block.tc_lst)
    return "\t".join(" ".join(" ".join(paragraphs).split()) for paragraphs in cells)

"""What Windows asks of a path."""

import os
import re
import sys
from pathlib import Path

WINDOWS = sys.platform == "win32"
_LONG, _LONG_SHARE = "\\\\?\\", "\\\\?\\UNC\\"
_REFUSED = re.compile(
    r'(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?|.*[<>:"|?*\x00-\x1f].*',
    re.IGNORECASE | re.DOTALL,
)


def refused_name(name: str) -> bool:
    """Whether this system would take the name for a device's, or not take it at all."""
    return WINDOWS and bool(_REFUSED.fullmatch(name))


def unlimited(path: Path) -> Path:
    """The same place, written so that Windows lifts its limit of 260 characters below it."""
    if not WINDOWS:
        return path
    whole = os.path.abspath(path)  # noqa: PTH100
    if whole.startswith((_LONG, "\\\\.\\")):
        return Path(whole)
    return Path(_LONG_SHARE + whole[2:] if whole.startswith("\\\\") else _LONG + whole)


def readable(path: object) -> str:
    """As people write it."""
    return str(path).replace(_LONG_SHARE, "\\\\", 1).removeprefix(_LONG)

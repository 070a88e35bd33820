"""Input methods, and layouts whose keys type no Latin letters or whose digits need Shift."""

import sys
import unicodedata
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# What a US keyboard has at each scan code, and at each of macOS's key codes.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,."}
_SCAN_CODES = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}
_MAC_CODES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM."))
_XKB_OFFSET = 8
_SIGNS = {"؟": "?", "،": ",", "٫": ","}


def input_method_settings(environment: Mapping[str, str]) -> dict[str, str]:
    """Qt's wheels bring a module for ibus alone. fcitx5 answers it through its portal."""
    named = environment.get("QT_IM_MODULES") or environment.get("QT_IM_MODULE")
    if not (named or environment.get("WAYLAND_DISPLAY")):
        named = environment.get("XMODIFIERS", "").removeprefix("@im=")
    modules = (named or "").split(";")
    if not {"fcitx", "fcitx5", "ibus"} & set(modules):
        return {}
    usable = ";".join("ibus" if module.startswith("fcitx") else module for module in modules)
    portal = {"IBUS_USE_PORTAL": "1"} if usable != named else {}
    return {"QT_IM_MODULES": usable, "QT_IM_MODULE": "ibus", **portal}


def latin_key(event: QKeyEvent) -> str:
    """What the key stands for, where that is not what it types. Otherwise empty."""
    place, key = _place(event).strip(), event.key()
    modifier = Qt.KeyboardModifier
    held = event.modifiers() & ~modifier.GroupSwitchModifier
    # Ctrl with + or - keeps its meaning where those are in the digit row.
    if place.isdigit() and held in (modifier.ControlModifier, modifier.AltModifier):
        return "" if key in (Qt.Key.Key_Plus, Qt.Key.Key_Minus) else place
    if place.isdigit() and not held:
        # AltGr signs share these keys, and X11 reports no modifier for them.
        return place if event.text() not in tuple("#@{}[]|\\~^`") else ""
    typed = chr(key) if 127 < key <= sys.maxunicode else event.text()[:1]
    if typed in _SIGNS:
        return _SIGNS[typed]
    foreign = typed and unicodedata.category(typed)[0] in "LM" and not typed.isascii()
    return place if foreign and "LATIN" not in unicodedata.name(typed, "") else ""


def _place(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC_CODES.get(event.nativeVirtualKey(), "")
    return _SCAN_CODES.get(event.nativeScanCode() - _XKB_OFFSET * (sys.platform != "win32"), "")

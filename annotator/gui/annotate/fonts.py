"""The fonts of corpus text."""

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

# Left alone, a system may draw Chinese with Japanese forms of the characters.
HAN_FAMILIES = {
    "zh-Hans": ["Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"],
    "zh-Hant": ["Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei"],
}


def text_font(language: str, scale: float) -> QFont:
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    if language in HAN_FAMILIES:
        font.setFamilies([*HAN_FAMILIES[language], *font.families()])
    return font

"""The window's icon, in the formats of Windows and macOS."""

from io import BytesIO
from pathlib import Path

from environment import ROOT
from toolchain import tool


def write_icon(path: Path) -> Path:
    """An .ico or .icns file with every size that the format has."""
    tool("pillow")
    tool("resvg-py")
    import resvg_py
    from PIL import Image

    drawing = resvg_py.svg_to_bytes(svg_path=str(ROOT / "annotator/gui/icon.svg"), width=1024)
    Image.open(BytesIO(bytes(drawing))).save(path)
    return path

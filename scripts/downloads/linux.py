"""The folder for Linux, as one archive."""

import json
import re
import shutil
from pathlib import Path

from environment import QT_PACKAGES, install_system_packages
from toolchain import LINUX, call

from downloads import HERE, PROJECT, debian, file_name, licences, lock, runtime

# libxcb itself has to be the system's, which the graphics drivers share.
_X11_LIBRARY = re.compile(
    r"lib(xkbcommon(-x11)?|xcb-(cursor|icccm|image|keysyms|randr|render|render-util"
    r"|shape|shm|sync|util|xfixes|xkb))\.so\.\d+"
)
_FONT_PACKAGES = ("fonts-noto-cjk", "fonts-noto-core")
_FONT = re.compile(r"NotoSans(\w*-Regular|-Bold|-Italic)\.tt[cf]")


def build(scratch: Path, quick: bool) -> Path:
    folder, archive = scratch / PROJECT["name"], scratch / file_name("linux", ".tar.xz")
    python = folder / "python"
    runtime.assemble(LINUX, python)
    _add_x11_libraries(python / LINUX.site_packages / "PySide6/Qt/lib")
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    for package in _FONT_PACKAGES:
        for font in debian.unpacked(package).rglob("NotoSans*"):
            if _FONT.fullmatch(font.name):
                shutil.copy(font, folder / "fonts")
    licences.collect(LINUX, python, folder / "licences", *_FONT_PACKAGES)
    install_system_packages([*QT_PACKAGES, "xz-utils"])
    call(python / runtime.UNIX_PYTHON, "-m", "self_check")
    nobody = ["--owner=0", "--group=0", "--numeric-owner", "--mode=go-w"]
    call(
        "tar", "-cJf", archive, *nobody, "-C", scratch, folder.name, XZ_OPT="-0" if quick else "-5"
    )
    return archive


def relocated(library: bytes, placeholder: bytes) -> bytes:
    """With /usr for conda's placeholder, it finds the system's keyboard tables and cursors."""

    def padded(text: re.Match[bytes]) -> bytes:
        return text[0].replace(placeholder, b"/usr").ljust(len(text[0]), b"\0")

    return re.sub(re.escape(placeholder) + rb"[^\0]*", padded, library)


def _add_x11_libraries(folder: Path) -> None:
    packages = runtime.conda_packages(LINUX)
    for package in (packages[name] for name in lock.X11_PACKAGES):
        paths = json.loads((package / "info/paths.json").read_text("utf-8"))["paths"]
        placeholders = {path.get("prefix_placeholder") for path in paths} - {None}
        for library in package.glob("lib/*"):
            if _X11_LIBRARY.fullmatch(library.name):
                content = library.read_bytes()
                for placeholder in placeholders:
                    content = relocated(content, placeholder.encode())
                (folder / library.name).write_bytes(content)

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import platformdirs

from annotator.base.files import write_atomically
from annotator.base.resources import ICON

_TYPE = "application/x-opinion-annotator-package"
# A package is a ZIP file; its ending tells it from the others.
_TYPE_DEFINITION = f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{_TYPE}">
    <comment>Opinion Annotator package</comment>
    <icon name="opinion-annotator"/>
    <glob pattern="*.opinions"/>
  </mime-type>
</mime-info>
"""


@click.command("launcher")
def command() -> None:
    """Add Opinion Annotator to the desktop's list of applications."""
    path = {"darwin": _macos, "win32": _windows}.get(sys.platform, _freedesktop)()
    click.echo(f"The launcher is {path}")


def _freedesktop() -> Path:
    # The Linux download starts through a script that sets up its fonts.
    script = os.environ.get("ANNOTATOR_COMMAND")
    program = [script] if script else [sys.executable, "-P", "-m", "annotator"]
    # The Desktop Entry Specification escapes once for the argument and once for the value.
    words = (re.sub(r'["`$\\]', r"\\\g<0>", word) for word in program)
    line = " ".join(f'"{word}"' for word in words).replace("\\", "\\\\").replace("%", "%%")
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Opinion Annotator",
        f"Exec={line} open %f",
        "Icon=opinion-annotator",
        "Categories=Education;Science;",
        f"MimeType={_TYPE};",
    ]
    share = platformdirs.user_data_path()
    _write(share / "icons/hicolor/scalable/apps/opinion-annotator.svg", ICON.read_text("utf-8"))
    _write(share / "mime/packages/opinion-annotator.xml", _TYPE_DEFINITION)
    entry = _write(share / "applications/opinion-annotator.desktop", "\n".join(lines) + "\n", 0o755)
    if update := shutil.which("update-mime-database"):
        subprocess.run([update, share / "mime"], capture_output=True, check=False)
    # File managers look here, and not every desktop has update-desktop-database to write it.
    index = entry.with_name("mimeinfo.cache")
    known = index.read_text("utf-8", "replace") if index.exists() else "[MIME Cache]"
    if entry.name not in known:
        _write(index, f"{known.rstrip()}\n{_TYPE}={entry.name};\n")
    return entry


def _macos() -> Path:
    bundle = Path.home() / "Applications" / "Opinion Annotator.app"
    for application in (*Path(sys.executable).parents, bundle):
        if application.name == bundle.name and (application / "Contents/Info.plist").exists():
            return application  # The download, which a script must not replace.
    script = f"#!/bin/sh\nexec {shlex.quote(sys.executable)} -P -m annotator open\n"
    _write(bundle / "Contents" / "MacOS" / "Opinion Annotator", script, 0o755)
    return bundle


def _windows() -> Path:
    programs = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
    if (installed := programs / "Opinion Annotator.lnk").exists():
        return installed
    python = str(Path(sys.executable).with_name("pythonw.exe")).replace("%", "%%")
    script = f'@chcp 65001 >nul\r\n@start "" "{python}" -P -m annotator open %*\r\n'
    return _write(programs / "Opinion Annotator.cmd", script, 0o755)


def _write(path: Path, text: str, mode: int = 0o644) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text.encode())
    path.chmod(mode)
    return path

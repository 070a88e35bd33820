"""The installer for Windows."""

import shutil
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath, PureWindowsPath

from toolchain import PYTHON_VERSION, WINDOWS, call, tool, zig

from downloads import HERE, NAME, VERSION, debian, file_name, licences, runtime
from downloads.icons import write_icon

_LIMIT = 120_000_000
_LIBRARY = "python" + PYTHON_VERSION.replace(".", "")
_RESOURCES = f"""
1 ICON "icon.ico"
1 24 "program.manifest"
1 VERSIONINFO FILEVERSION {VERSION.replace(".", ",")},0 {{
  BLOCK "StringFileInfo" {{ BLOCK "040904b0" {{
    VALUE "FileDescription", "{NAME}"
    VALUE "ProductName", "{NAME}"
    VALUE "ProductVersion", "{VERSION}"
  }} }}
  BLOCK "VarFileInfo" {{ VALUE "Translation", 0x409, 1200 }}
}}
"""


def build(scratch: Path, quick: bool) -> Path:
    folder, installer = scratch / "program", scratch / file_name("windows", ".exe")
    runtime.assemble(WINDOWS, folder)
    licences.collect(WINDOWS, folder, folder / "licences", "nsis-common", "python3-distlib")
    _add_program(folder, scratch)
    _add_command(folder / "bin")
    (scratch / "removal.nsh").write_text("\n".join(removal(runtime.files_in(folder))), "utf-8")
    values = {"NAME": NAME, "VERSION": VERSION, "LIBRARY": _LIBRARY, "SCRATCH": scratch}
    values |= {"OUTPUT": installer, "QUICK": quick}
    call(
        debian.unpacked("nsis") / "bin/makensis",
        *["-V2", "-WX", "-NOCONFIG", "-INPUTCHARSET", "UTF8"],
        *(f"-D{key}={value}" for key, value in values.items()),
        HERE / "installer.nsi",
        NSISDIR=str(debian.unpacked("nsis-common") / "share/nsis"),
        LC_ALL="C.UTF-8",
    )
    if not quick and installer.stat().st_size > _LIMIT:
        sys.exit(f"The installer has grown to {installer.stat().st_size / 1e6:.0f} MB.")
    return installer


def removal(files: Iterable[PurePath]) -> Iterator[str]:
    """NSIS commands that delete just these files, and then their folders if those are empty."""
    paths = [PureWindowsPath(str(file).replace("$", "$$")) for file in files]
    yield from (f'Delete "$INSTDIR\\{path}"' for path in paths)
    folders = {folder for path in paths for folder in path.parents[:-1]}
    yield from (f'RMDir "$INSTDIR\\{folder}"' for folder in sorted(folders, reverse=True))


def _add_program(folder: Path, scratch: Path) -> None:
    write_icon(scratch / "icon.ico")
    shutil.copy(HERE / "windows.manifest", scratch / "program.manifest")
    (scratch / "program.rc").write_text(_RESOURCES)
    python = runtime.conda_packages(WINDOWS)["python"] / "libs" / f"{_LIBRARY}.lib"
    sources = [HERE / "windows.c", scratch / "program.rc", python]
    window = [
        "-nostdlib",
        "-fno-stack-protector",
        "-Wl,--subsystem,windows",
        "-lkernel32",
        "-lshell32",
    ]
    zig("x86_64-windows-gnu", *window, *sources, "-o", scratch / "program.exe")
    (scratch / "program.exe").rename(folder / f"{NAME}.exe")


def _add_command(folder: Path) -> None:
    """As pip would make it. Its folder goes on the PATH, so it holds no python.exe."""
    folder.mkdir()
    shutil.copy(HERE / "user_path.py", folder)
    launcher = (tool("distlib") / "distlib/t64.exe").read_bytes()
    (folder / "annotator.exe").write_bytes(launcher + b"#!<launcher_dir>\\..\\python.exe\r\n")
    with zipfile.ZipFile(script := folder / "script.zip", "w") as archive:
        archive.writestr("__main__.py", "from annotator.cli import main\n\nmain()\n")
    with (folder / "annotator.exe").open("ab") as program:
        program.write(script.read_bytes())
    script.unlink()

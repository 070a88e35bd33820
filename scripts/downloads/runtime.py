"""A Python that runs from any folder, with the product and its locked dependencies in it."""

import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from environment import ROOT
from toolchain import (
    LINUX,
    PYTHON_VERSION,
    WINDOWS,
    System,
    call,
    copy_conda,
    fetch_conda,
    install,
)

from downloads import HERE, lock
from downloads.pruning import prune

UNIX_PYTHON = f"bin/python{PYTHON_VERSION}"


def conda_packages(system: System) -> dict[str, Path]:
    files = lock.locked(system)["conda"]
    return {lock.conda_name(file): fetch_conda(file, checksum) for file, checksum in files.items()}


def assemble(system: System, folder: Path) -> None:
    packages = conda_packages(system)
    copy_conda([path for name, path in packages.items() if name not in lock.X11_PACKAGES], folder)
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as pins:
        print(lock.requirements(lock.locked(system)["pypi"]), file=pins, flush=True)
        install(system, folder, "--no-deps", "--require-hashes", "--requirements", pins.name)
    install(system, folder, "--no-deps", "--reinstall", ROOT)
    shutil.copy(HERE / "self_check.py", folder / system.site_packages)
    if system is WINDOWS:  # Beside the program, Windows finds them with no help from PATH.
        for library in folder.glob("Library/bin/*.dll"):
            library.replace(folder / library.name)
    prune(system, folder)
    _isolate(system, folder)
    _compile(folder / Path(system.site_packages).parent)


def files_in(folder: Path) -> list[Path]:
    """Files and links, relative to `folder`."""
    found: Iterable[Path] = (p for p in folder.rglob("*") if p.is_symlink() or p.is_file())
    return sorted(path.relative_to(folder) for path in found)


def _isolate(system: System, folder: Path) -> None:
    """A `._pth` file makes every process ignore PYTHONPATH and the packages of another Python."""
    library = Path(system.site_packages).parent
    if system is WINDOWS:
        name, extensions = "python" + PYTHON_VERSION.replace(".", ""), Path("DLLs")
    else:
        name, extensions = UNIX_PYTHON, library / "lib-dynload"
    file = folder / f"{name}._pth"
    places = (library, extensions, system.site_packages)
    file.write_text("".join(f"{os.path.relpath(folder / p, file.parent)}\n" for p in places))


def _compile(library: Path) -> None:
    """Unchecked bytecode starts quickly whatever the files' dates, and is never written again."""
    python = conda_packages(LINUX)["python"] / UNIX_PYTHON
    options = ["-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", library]
    call(python, "-I", "-B", "-W", "ignore", "-m", "compileall", *options, library)

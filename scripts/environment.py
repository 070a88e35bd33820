"""Everything that a fresh clone needs. It uses only the standard library."""

import hashlib
import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"
QT_PACKAGES = runpy.run_path(str(ROOT / "annotator/base/system_packages.py"))["QT_PACKAGES"]


def prepare(*extras: str) -> None:
    """Make `.venv` and install the project in it, unless that was done for this pyproject.toml."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Opinion Annotator needs Python 3.11 or newer.")
    prepare_system()
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamps = [ENVIRONMENT / f"installed-{name}" for name in ("base", *extras)]
    if all(stamp.is_file() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Installing into .venv; this takes a few minutes, once.", file=sys.stderr)
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    target = f".[{','.join(extras)}]" if extras else "."
    if run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target):
        sys.exit("The installation failed; pip's message is above.")
    for stamp in stamps:
        stamp.write_text(wanted)


def prepare_system() -> None:
    venv_package = [] if _has_ensurepip() else [f"python3.{sys.version_info.minor}-venv"]
    install_system_packages([*QT_PACKAGES, *venv_package])


def run(*command: object) -> int:
    return subprocess.call([str(part) for part in command], cwd=ROOT)


def install_system_packages(wanted: Iterable[str]) -> None:
    """On Debian and its kin, install those that are missing."""
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    present = {
        word.strip(",") for line in lines if line.startswith("installed") for word in line.split()
    }
    missing = [name for name in wanted if name not in present]
    if not missing:
        return
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    install = [*sudo, "apt-get", "install", "--yes", "--no-install-recommends", *missing]
    if sudo and not _agrees(f"Some system packages are missing. Run `{' '.join(install)}`?"):
        print(f"Going on without: {' '.join(missing)}", file=sys.stderr)
        return
    run(*sudo, "apt-get", "update", "--quiet")
    if run(*install):
        sys.exit("The system packages could not be installed; apt's message is above.")


def _has_ensurepip() -> bool:
    """Debian's Python leaves it to a package of its own."""
    return importlib.util.find_spec("ensurepip") is not None


def _agrees(question: str) -> bool:
    return sys.stdin.isatty() and input(f"{question} [y/N] ").strip().lower() in ("y", "yes")

"""Assemble, on Debian, a Python for Windows, macOS or Linux. It needs micromamba on the PATH."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from environment import ROOT

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "opinion-annotator-build"
PYTHON_VERSION = "3.12"
_UV = "uv~=0.14.0"


@dataclass(frozen=True)
class System:
    conda_platform: str
    wheel_platform: str
    site_packages: str


_UNIX_SITE = f"lib/python{PYTHON_VERSION}/site-packages"
WINDOWS = System("win-64", "x86_64-pc-windows-msvc", "Lib/site-packages")
MACOS = System("osx-arm64", "aarch64-apple-darwin", _UNIX_SITE)
LINUX = System("linux-64", "x86_64-manylinux_2_34", _UNIX_SITE)


def call(*command: object, **variables: str) -> None:
    """Run a command in the repository's root, and end the script if it fails."""
    words = [str(part) for part in command]
    if subprocess.call(words, cwd=ROOT, env=os.environ | variables):
        sys.exit(f"Failed: {' '.join(words)}")


def uv(*arguments: object) -> None:
    folder = CACHE / _UV.replace("~=", "-")
    if not (folder / "bin/uv").is_file():
        call(sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, _UV)
    call(folder / "bin/uv", *arguments, MACOSX_DEPLOYMENT_TARGET="13.0")


def conda(system: System, folder: Path, *packages: str) -> None:
    """Make `folder` anew, with conda-forge's `packages` for that system."""
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba on the PATH: https://mamba.readthedocs.io")
    shutil.rmtree(folder, ignore_errors=True)
    where = ["--prefix", folder.absolute(), "--platform", system.conda_platform]
    channel = ["--override-channels", "--channel", "conda-forge"]
    create = ["micromamba", "create", "--quiet", "--yes", "--always-copy"]
    call(*create, *where, *channel, *packages, CONDA_OVERRIDE_OSX="13.0")


def make_python(system: System, folder: Path, version: str = PYTHON_VERSION) -> None:
    conda(system, folder, f"python={version}")
    if system is WINDOWS:  # micromamba puts pure packages where Linux would; lib collides with Lib.
        for name in ("lib", "bin"):
            shutil.rmtree(folder / name, ignore_errors=True)


def install(system: System, folder: Path, *requirements: object) -> None:
    """Install into the Python in `folder`; `requirements` are arguments of `uv pip install`."""
    platform = ["--python-platform", system.wheel_platform, "--python-version", PYTHON_VERSION]
    target = ["--python", sys.executable, "--target", folder / system.site_packages]
    uv("pip", "install", "--quiet", "--link-mode=copy", *platform, *target, *requirements)

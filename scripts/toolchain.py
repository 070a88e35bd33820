"""Assemble, on Debian, a Python for Windows, macOS or Linux."""

import asyncio
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from environment import ROOT, install_system_packages

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "opinion-annotator-build"
PYTHON_VERSION = "3.12"
OLDEST_MACOS = "13.0"
_TOOLS = {
    "distlib": "0.4.5",
    "pillow": "13.1.0",
    "py-rattler": "0.30.2",
    "resvg-py": "0.5.0",
    "uv": "0.14.0",
    "ziglang": "0.17.1",
}
_CHANNEL = "conda-forge"
_OLDEST_SYSTEMS = {"__glibc": "2.28", "__osx": OLDEST_MACOS, "__unix": "0", "__win": "10"}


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


def tool(name: str) -> Path:
    """Install a package from PyPI into a folder of its own, and let this script import it."""
    folder = CACHE / "tools" / f"{name}-{_TOOLS[name]}-{sys.implementation.cache_tag}"
    if not folder.is_dir():
        if not importlib.util.find_spec("pip"):
            install_system_packages(["python3-pip"])
        partial = folder.with_name(f"{folder.name}.partial")
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", partial]
        call(*pip, f"{name}=={_TOOLS[name]}")
        partial.rename(folder)
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    return folder


def uv(*arguments: object) -> None:
    call(tool("uv") / "bin/uv", *arguments, MACOSX_DEPLOYMENT_TARGET=OLDEST_MACOS)


def zig(target: str, *arguments: object) -> None:
    """Compile C for another system."""
    compiler = [tool("ziglang") / "ziglang/zig", "cc", "-target", target, "-Os", "-s"]
    call(*compiler, *arguments, ZIG_GLOBAL_CACHE_DIR=str(CACHE / "zig"))


def solve_conda(system: System, packages: Iterable[str]) -> dict[str, str]:
    """The files of conda-forge that `packages` need, each with its SHA-256."""
    tool("py-rattler")
    import rattler

    present = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in _OLDEST_SYSTEMS.items()
        if name != ("__unix" if system is WINDOWS else "__win")
    ]
    platforms = [system.conda_platform, "noarch"]
    solving = rattler.solve([_CHANNEL], list(packages), None, platforms, virtual_packages=present)
    return {f"{one.subdir}/{one.file_name}": one.sha256.hex() for one in asyncio.run(solving)}


def fetch_conda(file: str, checksum: str) -> Path:
    """The folder of an unpacked package. Installing would write a path into signed programs."""
    folder = CACHE / "conda" / checksum
    if not folder.is_dir():
        tool("py-rattler")
        from rattler import Channel, Client
        from rattler.package_streaming import download_and_extract

        partial, address = folder.with_suffix(".partial"), Channel(_CHANNEL).base_url + file
        shutil.rmtree(partial, ignore_errors=True)
        found, _ = asyncio.run(download_and_extract(Client(), address, partial))
        if found.hex() != checksum:
            sys.exit(f"{file} does not have the expected checksum.")
        partial.rename(folder)
    return folder


def copy_conda(packages: Iterable[Path], folder: Path) -> None:
    """Make `folder` anew, from unpacked packages."""
    shutil.rmtree(folder, ignore_errors=True)
    for package in packages:
        shutil.copytree(package, folder, symlinks=True, dirs_exist_ok=True)
        shutil.rmtree(folder / "info")


def conda(system: System, folder: Path, *packages: str) -> None:
    """Make `folder` anew, with conda-forge's `packages` for that system."""
    copy_conda([fetch_conda(*each) for each in solve_conda(system, packages).items()], folder)


def make_python(system: System, folder: Path, version: str = PYTHON_VERSION) -> None:
    conda(system, folder, f"python={version}")


def install(system: System, folder: Path, *requirements: object) -> None:
    """Install into the Python in `folder`; `requirements` are arguments of `uv pip install`."""
    platform = ["--python-platform", system.wheel_platform, "--python-version", PYTHON_VERSION]
    target = ["--python", sys.executable, "--target", folder / system.site_packages]
    uv("pip", "install", "--quiet", "--link-mode=copy", *platform, *target, *requirements)

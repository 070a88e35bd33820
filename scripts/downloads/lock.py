"""The exact files that go into each download. The lock has names and checksums, but no address."""

import json
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from toolchain import LINUX, PYTHON_VERSION, System, solve_conda, uv

from downloads import HERE, PROJECT, SYSTEMS

FILE = HERE / "lock.toml"
# What a desktop without Qt programs may lack. libxcb is here for its extensions alone.
X11_PACKAGES = ("libxcb", "libxkbcommon", "xcb-util", "xcb-util-cursor", "xcb-util-image")
X11_PACKAGES += ("xcb-util-keysyms", "xcb-util-renderutil", "xcb-util-wm")
# Python's other dependencies serve Tk, the terminal and compilers, or come with the system.
_RUNTIME = ("python", "bzip2", "libexpat", "libffi", "liblzma", "libsqlite", "libuuid", "libzlib")
_RUNTIME += ("openssl", "ucrt", "vc14_runtime")
_SOURCES = ("simplemma",)
"""Packages whose licences are only in their source archives."""


def locked(system: System) -> dict[str, dict[str, Any]]:
    """`conda` has each file's checksum; `pypi` and `sources` have those of each `name==version`."""
    name = next(name for name, each in SYSTEMS.items() if each is system)
    return _read()[name]


def conda_name(file: str) -> str:
    return file.partition("/")[2].rsplit("-", 2)[0]


def requirements(pins: dict[str, list[str]]) -> str:
    return "".join(
        " --hash=sha256:".join([pin, *checksums]) + "\n" for pin, checksums in pins.items()
    )


def disagreements() -> list[str]:
    changed = set(PROJECT["dependencies"]) ^ set(_read()["made-for"])
    return [f"The lock and pyproject.toml differ in {line}" for line in sorted(changed)]


def write() -> None:
    lines = ["# Written by `python3 scripts/package.py lock`.", "made-for = ["]
    lines += [*(f"    {json.dumps(line)}," for line in PROJECT["dependencies"]), "]"]
    for name, system in SYSTEMS.items():
        for title, table in {"conda": _conda(system), **_pypi(system)}.items():
            lines += ["", f"[{name}.{title}]"]
            lines += [f'"{key}" = {json.dumps(table[key])}' for key in sorted(table)]
    FILE.write_text("\n".join(lines) + "\n", "utf-8")


def _read() -> dict[str, Any]:
    return tomllib.loads(FILE.read_text("utf-8"))


def _conda(system: System) -> dict[str, str]:
    more = X11_PACKAGES if system is LINUX else ()
    files = solve_conda(system, [f"python={PYTHON_VERSION}", *more])
    return {file: files[file] for file in files if conda_name(file) in (*_RUNTIME, *more)}


def _pypi(system: System) -> dict[str, dict[str, list[str]]]:
    # jieba has no wheel, and needs no compiler. sqlite-utils wants pip only for its own command.
    choice = ["--only-binary=:all:", "--no-binary=jieba", "--no-emit-package=pip"]
    pins = _resolved(system, PROJECT["dependencies"], *choice)
    sources = [pin for pin in pins if pin.partition("==")[0] in _SOURCES]
    return {"pypi": pins, "sources": _resolved(system, sources, "--no-deps", "--no-binary=:all:")}


def _resolved(system: System, wanted: list[str], *options: str) -> dict[str, list[str]]:
    platform = ["--python-platform", system.wheel_platform, "--python-version", PYTHON_VERSION]
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "wanted.txt"), Path(scratch, "pylock.toml")
        source.write_text("\n".join(wanted), "utf-8")
        uv("pip", "compile", "--quiet", source, *platform, *options, "--output-file", output)
        packages = tomllib.loads(output.read_text("utf-8"))["packages"]
    return {
        "{name}=={version}".format(**package): [
            file["hashes"]["sha256"] for file in package.get("wheels") or [package["sdist"]]
        ]
        for package in packages
    }

"""Run the tests as a Windows program, under Wine on Debian 12. What is missing is installed first.

python3 scripts/wine.py                    the store, team, format, assistant and window tests
python3 scripts/wine.py --quick            the part of them that CI runs
python3 scripts/wine.py tests/store -x     any other arguments go to pytest
python3 scripts/wine.py --run a.exe /S     run a program; `python` is the tests' Python
"""

import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from environment import ROOT, install_system_packages
from toolchain import CACHE, WINDOWS, call, conda, install, make_python

WIDE = [
    "tests/base",
    "tests/cli",
    "tests/store",
    "tests/jobs/team",
    "tests/formats",
    "tests/jobs/importing",
    "tests/jobs/exporting",
    "tests/jobs/suggesting/test_assistant.py",
    "tests/jobs/suggesting/test_loading_libraries.py",
    "tests/gui",
]
QUICK = [
    "tests/base",
    "tests/cli",
    "tests/store/test_faults.py",
    "tests/store/test_other_systems.py",
    "tests/store/test_version_1.py",
    "tests/jobs/team/test_whole_cycle.py",
    "tests/formats/test_containers.py",
    "tests/jobs/suggesting/test_loading_libraries.py",
    "tests/gui/test_double_click.py",
    "tests/gui/test_window.py",
]

_PACKAGES = ("wine", "wine64", "fonts-wine", "fonts-dejavu-core", "fonts-noto-cjk", "binutils")
_FONTS = ("truetype/dejavu/DejaVuSans.ttf", "opentype/noto/NotoSansCJK-Regular.ttc")
# Wine 8's ucrtbase lacks crealf, and a call behind its wbemprox crashes.
_OVERRIDES = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe,wbemprox=;ucrtbase=n,b;mscms=n"
_COLOUR_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)


@contextmanager
def running(prefix: Path) -> Iterator[dict[str, str]]:
    """Yield the environment in which `wine` runs programs in `prefix`, which is set up if new."""
    install_system_packages(_PACKAGES)
    variables = {
        "WINEPREFIX": str(prefix.absolute()),
        "WINEDLLOVERRIDES": _OVERRIDES,
        "WINEDEBUG": "-all",
        "LC_ALL": "C.UTF-8",
    }
    environment = os.environ | variables
    prefix.mkdir(parents=True, exist_ok=True)
    # Wine's own services would otherwise inherit the first program's pipe, and never close it.
    started = not _silently(environment, "wineserver", "--persistent")
    try:
        _silently(environment, "wine", "wineboot")
        with _unless_done(prefix, Path(__file__)) as needed:
            if needed:
                _silently(environment, "wine", "winecfg", "-v", "win10")
                _add_stand_ins(prefix / "drive_c/windows")
        yield environment
    finally:
        if started:
            _silently(environment, "wineserver", "--kill")


def run(environment: dict[str, str], *command: object) -> int:
    """Through a pipe, since Wine's Python dies if its output is a file."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *map(str, command)], env=environment, **streams) as process:
        while output := process.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return process.returncode


def windows_path(path: Path | str) -> str:
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


def _python(environment: dict[str, str]) -> Path:
    """A Windows Python with the dependencies, which imports the program from this checkout."""
    folder = Path(environment["WINEPREFIX"], "drive_c/python")
    with _unless_done(folder, ROOT / "pyproject.toml") as needed:
        if needed:
            if not (folder / "python.exe").is_file():
                make_python(WINDOWS, folder)
            install(WINDOWS, folder, "--editable", ".[test]", "pytest-timeout")
    site = folder / WINDOWS.site_packages
    (site / "sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2  # Not in Wine\n")
    for link in site.glob("*opinion_annotator.pth"):
        link.write_text(windows_path(ROOT), "utf-8")
    for name in ("PYTHONPATH", "PYTEST_ADDOPTS", "ANNOTATOR_HOME", "ANNOTATOR_TEST_DATA"):
        environment.pop(name, None)
    return folder / "python.exe"


def _add_stand_ins(windows: Path) -> None:
    """What Windows 10 has and Wine 8 lacks."""
    for font in _FONTS:
        shutil.copy(Path("/usr/share/fonts", font), windows / "Fonts")
    system = windows / "system32"
    with tempfile.TemporaryDirectory() as scratch:
        icu = Path(scratch, "icu")
        conda(WINDOWS, icu, "icu")
        for library in icu.glob("Library/bin/icu[ud][ct][0-9]*.dll"):
            shutil.copy(library, system)
        library = next(icu.glob("Library/bin/icuuc[0-9]*.dll"))
        version = library.stem.removeprefix("icuuc")
        table = subprocess.check_output(["objdump", "-p", library], text=True)
        # Windows's own ICU has the same functions, without the version in their names.
        names = re.findall(rf"\] ([a-z]\w+)_{version}$", table, re.MULTILINE)
        forwards = (f"{name} = {library.stem}.{name}_{version}" for name in names)
        _link(system / "icuuc.dll", forwards, Path(scratch))
        _link(system / "mscms.dll", (f"{name} = fail" for name in _COLOUR_FUNCTIONS), Path(scratch))
        random = ["ProcessPrng = advapi32.SystemFunction036"]  # For libraries written in Rust.
        _link(system / "bcryptprimitives.dll", random, Path(scratch))


def _link(library: Path, exports: Iterable[str], scratch: Path) -> None:
    source, code, definition = (scratch / f"library.{suffix}" for suffix in ("s", "o", "def"))
    source.write_text(".text\n.globl fail\nfail: xor %eax, %eax\nret\n")
    definition.write_text("\n".join([f"LIBRARY {library.name}", "EXPORTS", *exports, ""]))
    call("as", source, "-o", code)
    call("objcopy", "--output-target=pe-x86-64", code)
    library.unlink(missing_ok=True)
    call("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, code, definition)


@contextmanager
def _unless_done(folder: Path, recipe: Path) -> Iterator[bool]:
    """Yield whether `folder` has yet to be made by this recipe."""
    stamp, wanted = folder / "made-by", hashlib.sha256(recipe.read_bytes()).hexdigest()
    yield not (stamp.is_file() and stamp.read_text() == wanted)
    stamp.write_text(wanted)


def _silently(environment: dict[str, str], *command: str) -> int:
    nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    return subprocess.call(command, env=environment, **nowhere)


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__, allow_abbrev=False)
    parser.add_argument("--prefix", type=Path, default=CACHE / "wine", help="Wine's own folder")
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--run", nargs=argparse.REMAINDER)
    options, arguments = parser.parse_known_args()
    with running(options.prefix) as environment:
        if options.run:
            program, *arguments = options.run
            program = _python(environment) if program == "python" else program
            return run(environment, program, *arguments)
        os.chdir(ROOT)
        tests = ["-o", f"testpaths={' '.join(QUICK if options.quick else WIDE)}"]
        limits = ["--timeout=300", "-p", "no:cacheprovider"]
        return run(environment, _python(environment), "-m", "pytest", *tests, *limits, *arguments)


if __name__ == "__main__":
    sys.exit(main())

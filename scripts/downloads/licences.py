"""A folder with the licence of everything in a download."""

import json
import re
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from importlib.metadata import PathDistribution
from pathlib import Path

from toolchain import CACHE, System, call

from downloads import HERE, debian, lock
from downloads.runtime import conda_packages

_TEXT = re.compile("licen[cs]e|copying|notice|authors", re.IGNORECASE)
_STANDARD = ("Apache-2.0", "BSD", "CC0-1.0", "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3")
# Debian's record of the same source, where a wheel lacks its own or its parts' notices.
_FROM_DEBIAN = {"jieba": "python3-jieba", "qt": "qt6-qpa-plugins", "qt-svg": "libqt6svg6"}
# Wheels without a text, and the file that stands in for it.
_COVERED = {
    "arro3-core": "standard/Apache-2.0",
    "arro3-io": "standard/Apache-2.0",
    "jieba": "jieba/copyright",
    "pyside6-essentials": "standard/LGPL-3",
    "rjieba": "rjieba/parts.txt",
    "shiboken6": "standard/LGPL-3",
}


def collect(system: System, python: Path, folder: Path, *debian_packages: str) -> None:
    """`debian_packages` are those from which this download takes files."""
    for name in _STANDARD:
        _copy(Path("/usr/share/common-licenses", name), folder / "standard" / name)
    for name, package in (_FROM_DEBIAN | {name: name for name in debian_packages}).items():
        record = debian.unpacked(package) / "share/doc" / package / "copyright"
        _copy(record, folder / name / "copyright")
    rows = [
        *(_conda(package, folder) for package in conda_packages(system).values()),
        *(_wheel(info, folder) for info in (python / system.site_packages).glob("*.dist-info")),
    ]
    for pin, checksums in lock.locked(system)["sources"].items():
        _from_source(pin, checksums, folder / pin.partition("==")[0])
    index = (HERE / "licences.txt").read_text("utf-8") + "\n".join(sorted(rows)) + "\n"
    (folder / "README.txt").write_text(index, "utf-8")


def parts(bill: dict) -> Iterator[str]:
    """The libraries that a CycloneDX bill of materials lists, with their authors and licences."""
    for part in bill.get("components", []):
        named = [
            one.get("expression") or one["license"].get("id") for one in part.get("licenses", [])
        ]
        facts = [part["name"], part.get("version"), part.get("author"), *named]
        yield "; ".join(filter(None, facts))


def _conda(package: Path, folder: Path) -> str:
    facts = json.loads((package / "info/index.json").read_text("utf-8"))
    texts = package / "info/licenses"
    if texts.is_dir():
        shutil.copytree(texts, folder / facts["name"])
    elif facts["license"] != "blessing":  # SQLite is in the public domain.
        sys.exit(f"{facts['name']} comes without a licence.")
    return "{name} {version}: {license}".format(**facts)


def _wheel(info: Path, folder: Path) -> str:
    facts = PathDistribution(info).metadata
    name = re.sub(r"[_.]", "-", facts["Name"]).lower()
    texts = [p for p in info.rglob("*") if p.is_file() and _TEXT.search(str(p.relative_to(info)))]
    for text in texts:
        _copy(text, folder / name / str(text.relative_to(info)).removeprefix("licenses/"))
    bills = [json.loads(file.read_text("utf-8")) for file in info.glob("sboms/*.cyclonedx.json")]
    if lines := sorted({line for bill in bills for line in parts(bill)}):
        (folder / name).mkdir(exist_ok=True)
        (folder / name / "parts.txt").write_text("\n".join(lines) + "\n", "utf-8")
    if not texts and not (name in _COVERED and (folder / _COVERED[name]).is_file()):
        sys.exit(f"{name} comes without a licence. Name its text in {Path(__file__).name}.")
    named = (facts.get("License-Expression") or facts.get("License") or "").splitlines()
    licence = named[0] if len(named) == 1 else "see its folder"
    return f"{name} {facts['Version']}: {licence}" + (
        f" ({_COVERED[name]})" if name in _COVERED else ""
    )


def _from_source(pin: str, checksums: list[str], folder: Path) -> None:
    """The licences of the data, and the README that credits it."""
    cache = CACHE / "sources" / checksums[0]
    if not any(cache.glob("*.tar.gz")):
        with tempfile.NamedTemporaryFile("w", suffix=".txt") as pins:
            print(lock.requirements({pin: checksums}), file=pins, flush=True)
            only = ["--no-deps", "--no-binary", folder.name, "--requirement", pins.name]
            call(sys.executable, "-m", "pip", "download", "--quiet", *only, "--dest", cache)
    with tarfile.open(next(cache.glob("*.tar.gz"))) as archive:
        for member in archive:
            if member.isfile() and re.fullmatch(r"[^/]+/(licenses/.*|README.md)", member.name):
                (folder / Path(member.name).name).write_bytes(archive.extractfile(member).read())


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)

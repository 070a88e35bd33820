"""Files out of Debian's packages, without installing them and so without root."""

import shutil
import tempfile
from functools import cache
from pathlib import Path

from toolchain import CACHE, call

_FOLDER = CACHE / "debian"
_APT = ["apt-get", "-qq", "-o", f"Dir::State::Lists={_FOLDER / 'lists'}", "-o", "Dir::Cache="]
_APT += ["-o", "APT::Sandbox::User=root"]  # apt's own user may not enter root's cache.


def unpacked(package: str) -> Path:
    """The package's `usr` folder."""
    folder = _FOLDER / "packages" / package
    if not folder.is_dir():
        _update()
        with tempfile.TemporaryDirectory() as scratch:
            call("env", "--chdir", scratch, *_APT, "download", package)
            call("dpkg-deb", "--extract", *Path(scratch).glob("*.deb"), Path(scratch, "files"))
            shutil.move(Path(scratch, "files"), folder)
    return folder / "usr"


@cache
def _update() -> None:
    for name in ("lists/partial", "packages"):
        (_FOLDER / name).mkdir(parents=True, exist_ok=True)
    call(*_APT, "update")

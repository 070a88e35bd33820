"""Build, on Debian, a download that needs no Python and no network. Tools are installed first.

python3 scripts/package.py windows|linux|macos     writes one file into dist/
python3 scripts/package.py lock                    locks the dependencies anew
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from downloads import linux, lock, macos, windows
from environment import ROOT

BUILDERS = {"windows": windows.build, "linux": linux.build, "macos": macos.build}


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("system", choices=[*BUILDERS, "lock"])
    parser.add_argument("--output", type=Path, default=ROOT / "dist", help="the folder")
    parser.add_argument("--quick", action="store_true", help="compress less, to try a change")
    options = parser.parse_args()
    if sys.platform != "linux" or not shutil.which("apt-get"):
        sys.exit("The downloads for all three systems are built on Debian.")
    if options.system == "lock":
        lock.write()
        return
    if stale := lock.disagreements():
        sys.exit("\n".join([*stale, "Run: python3 scripts/package.py lock"]))
    options.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        built = BUILDERS[options.system](Path(scratch), options.quick)
        file = Path(shutil.move(built, options.output / built.name))
    print(f"{file}: {file.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()

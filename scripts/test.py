"""Set everything up, then run the linters and the tests. Any arguments go to pytest."""

import sys

from environment import PROGRAMS, prepare, run

prepare("test")
checks = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
    ["pytest", *sys.argv[1:]],
]
failed = [name for name, *arguments in checks if run(PROGRAMS / name, *arguments)]
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)

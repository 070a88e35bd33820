"""Set everything up, then run the linters and the tests. Any arguments go to pytest."""

import sys

from environment import ENVIRONMENT, PROGRAMS, prepare, run

# Without the neural extra, mypy cannot see PyTorch's types. CI has the extra, and relaxes nothing.
WITHOUT_TORCH = [
    "--disable-error-code=import-not-found",
    "--allow-subclassing-any",
    "--allow-untyped-decorators",
    "--no-warn-unused-ignores",
]

prepare("test")
has_torch = any(ENVIRONMENT.rglob("site-packages/torch/py.typed"))
checks = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy", *([] if has_torch else WITHOUT_TORCH)],
    ["lint-imports"],
    ["pytest", *sys.argv[1:]],
]
failed = [name for name, *arguments in checks if run(PROGRAMS / name, *arguments)]
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)

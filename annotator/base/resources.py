"""Where the schemas, lexicons, demos and manual lie, in a checkout and in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

SCHEMAS = _ROOT / "schema"
LEXICONS = _ROOT / "lexicons"
DEMO = _ROOT / "corpora" / "demo"
MANUAL = _ROOT / "README.md"
"""Its first page. The others are in `docs` beside it."""
ICON = _PACKAGE / "gui" / "icon.svg"
TRANSLATIONS = _PACKAGE / "gui" / "translations"


def release() -> str:
    from importlib.metadata import version

    return version("opinion-annotator")

"""What the downloads leave out. No language's data is among it; self_check.py tries the rest."""

import re
import shutil
from pathlib import Path

from toolchain import PYTHON_VERSION, System

_PYTHON = rf"""
    (Library|Scripts|Tools|etc|include|libs|man|share|ssl|compiler_compat)
  | bin/(?!python{re.escape(PYTHON_VERSION)}$).*
  | lib/(cmake|pkgconfig|python3\.1|libpython.*)
  | (vcamp|vccorlib|concrt)140\.dll
  | .*\.(a|lib|pdb|pyi|pxd|pyx|h) | .*/__pycache__
  | (Lib|lib/python[\d.]+)/
    (config-.*|curses|ensurepip|idlelib|lib2to3|pydoc_data|test|tkinter|turtle.*|venv)
  | (DLLs|.*/lib-dynload)/(_?(test|xx|ctypes_test|curses|tkinter|crypt\.)|readline|nis\.).*
"""
_PACKAGES = r"""
    bin | \.lock | .*\.dist-info/(direct_url|uv_cache|uv_build)\.json
  | (numpy|scipy)/(.*/)?tests | numpy/_core/include | lxml/includes
  | scipy/(cluster|datasets|integrate|interpolate|io|ndimage|odr|signal|stats)
  | jieba/(analyse|lac_small|posseg) | opencc/clib/(bin|include|lib|lib64)
  | shiboken6/(include|lib) | (PySide6|shiboken6)/(vcamp|vccorlib|vcomp|concrt)140\.dll
"""
_QT_MODULES = "Core|DBus|Gui|Network|Svg|SvgWidgets|WaylandClient|Widgets|XcbQpa"
_QT_KEPT = rf"""
    \w+\.py | support/.* | (msvcp|vcruntime).* | (lib)?pyside6\.abi3.*
  | Qt(Core|Gui|Network|Svg|SvgWidgets|Widgets)\..*
  | (Qt6|Qt/lib/(Qt|libQt6))({_QT_MODULES})\..* | Qt/lib/libicu.*
  | (Qt/)?translations/qtbase_.*
  | (Qt/)?plugins/(
        (iconengines|platformthemes|styles|wayland-decoration-client)/.*
      | imageformats/(lib)?q(gif|jpeg|svg)\..*
      | platforminputcontexts/lib(compose|ibus).*
      | platforms/(lib)?q(cocoa|offscreen|wayland|windows|xcb)\..*
      | wayland-shell-integration/libxdg-shell.*
    )
"""


def is_needless(system: System, path: str) -> bool:
    """Whether a file or folder can go. `path` starts in the Python's own folder."""
    inside = path.removeprefix(f"{system.site_packages}/")
    return _matches(_PYTHON, path) or (inside != path and _matches(_PACKAGES, inside))


def is_needed_of_qt(file: str) -> bool:
    """Of PySide6, only what is named stays."""
    return _matches(_QT_KEPT, file)


def prune(system: System, folder: Path) -> None:
    qt = folder / system.site_packages / "PySide6"
    for path in sorted(folder.rglob("*"), reverse=True):  # Contents come before their folder.
        needless = is_needless(system, path.relative_to(folder).as_posix())
        if path.is_dir() and not path.is_symlink():
            if needless or not any(path.iterdir()):
                shutil.rmtree(path)
        elif needless or (qt in path.parents and not is_needed_of_qt(str(path.relative_to(qt)))):
            path.unlink()


def _matches(pattern: str, path: str) -> bool:
    return bool(re.fullmatch(pattern, path, re.VERBOSE))

"""The menu bar, built from the table of commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from annotator.base import user
from annotator.gui.shell.keys import SENTENCE_COMMANDS, WINDOW_COMMANDS, Keymap
from annotator.gui.shell.rail import ALL_PAGES, sends_packages, shows_all_pages
from annotator.gui.widgets.text import LANGUAGE_NAMES, later, tr
from annotator.store.project import Project

_MENUS = {
    later("File"): "new open open-package - import export send - close quit",
    later("Edit"): "undo redo - search",
    later("Sentence"): " ".join(SENTENCE_COMMANDS),
    later("Project"): "scheme trash check - person",
    later("View"): "zoom-in zoom-out - all-pages theme language",
    later("Help"): "guidelines keys manual - about",
}
_WITHOUT_PROJECT = {"new", "open", "open-package", "quit", "keys", "manual", "about"}
_FOR_THE_LEAD = ("import", "export", "search", "scheme", "trash")
_ROLES = {"about": QAction.MenuRole.AboutRole, "quit": QAction.MenuRole.QuitRole}
"""macOS moves these to the application's menu. Left alone, Qt would guess by an entry's words."""
_SECOND_KEYS = {"Ctrl+Y": "Ctrl+Shift+Z", "Ctrl++": "Ctrl+="}


def fill_menus(
    bar: QMenuBar,
    project: Project | None,
    perform: Callable[[str], object],
    restyle: Callable[[], object],
) -> None:
    for old in bar.findChildren(QMenu):
        for action in old.actions():
            action.setShortcut(QKeySequence())
        old.deleteLater()
    bar.clear()
    keymap, hidden = Keymap(), _hidden(project)
    for title, commands in _MENUS.items():
        menu = bar.addMenu(tr(title))
        for command in (each for each in commands.split() if each not in hidden):
            if command == "-":
                menu.addSeparator()
            elif command == "theme":
                themes = {"light": tr("Light"), "dark": tr("Dark")}
                _add_choice(menu.addMenu(tr("Theme")), "theme", themes, restyle)
            elif command == "language":
                submenu = menu.addMenu(tr("Language (model-translated)"))
                _add_choice(submenu, "language", LANGUAGE_NAMES, restyle)
            else:
                action = _add_command(menu, command, keymap, perform)
                action.setEnabled(project is not None or command in _WITHOUT_PROJECT)
                if project and command == ALL_PAGES:
                    action.setCheckable(True)
                    action.setChecked(shows_all_pages(project))


def _hidden(project: Project | None) -> set[str]:
    if project is None or project.is_lead:
        return {"send", "ask", ALL_PAGES}
    hidden = set() if shows_all_pages(project) else set(_FOR_THE_LEAD)
    return hidden if sends_packages(project) else hidden | {"send"}


def _add_command(
    menu: QMenu, command: str, keymap: Keymap, perform: Callable[[str], object]
) -> QAction:
    action = menu.addAction(keymap.commands[command].title, partial(perform, command))
    action.setAutoRepeat(False)
    action.setMenuRole(_ROLES.get(command, QAction.MenuRole.NoRole))
    key = keymap.key(command)
    if command in WINDOW_COMMANDS:
        second = _SECOND_KEYS.get(key, "")
        action.setShortcuts(
            [QKeySequence(key), QKeySequence("" if keymap.command(second) else second)]
        )
    else:  # The sentence takes these keys itself, so that they do not fire while typing.
        action.setText(f"{action.text()}\t{keymap.shown(command)}")
    return action


def _add_choice(
    menu: QMenu, preference: str, choices: dict[str, str], changed: Callable[[], object]
) -> None:
    def choose(value: str) -> None:
        user.Preferences().set(keep=False, **{preference: value})
        changed()

    menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
    group, current = QActionGroup(menu), user.Preferences().get(preference, "")
    for value, title in {"": tr("As the system"), **choices}.items():
        action = group.addAction(menu.addAction(title, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == current)

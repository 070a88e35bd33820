"""Tables that spread over columns what others give in rows."""

import re
from collections import defaultdict
from collections.abc import Iterable

from annotator.formats.base import quoted
from annotator.formats.tables.columns import (
    RATER,
    cell_text,
    names_annotator,
    names_class,
    roles_named,
)
from annotator.formats.tables.grids import Grid
from annotator.formats.tables.label_columns import opinion_role, parsed

_OWNED = (
    re.compile(r"(?P<what>.+?)[ _.-]?(?P<who>\d{1,2})"),
    re.compile(r"(?P<who>[^\W_]+(?:[ _-](?:\d{1,3}|[a-z]))?)[ _.-](?P<what>.+)"),
    re.compile(r"(?P<what>.+?)[ _.-](?P<who>[^\W_]+(?:[ _-](?:\d{1,3}|[a-z]))?)"),
)
_FLAGS = {"0": False, "1": True, "false": False, "true": True, "": False}
_FEWEST_FLAGS = 3
_BETWEEN = re.compile("[,;|]")


def narrowed(grid: Grid, chosen: Iterable[str]) -> Grid:
    """Unless the user has named a column that would be gone."""
    narrow = _with_flags_joined(_zipped(_stacked(grid)))
    return narrow if {*chosen} <= {"", *narrow.names} else grid


def _stacked(grid: Grid) -> Grid:
    """A row for each group of columns: `anna_aspect` is a person's, `aspect2` a further opinion."""
    if not (groups := next(filter(None, (_groups(grid, each) for each in _OWNED)), None)):
        return grid
    grouped = {column for group in groups.values() for column in group.values()}
    kept = [column for column in range(len(grid.names)) if column not in grouped]
    people, parts = not all(map(str.isdecimal, groups)), [*next(iter(groups.values()))]
    names = [*(grid.names[column] for column in kept), *parts, *["annotator"] * people]
    if len({*names}) < len(names):
        return grid
    result, gaps = Grid(grid.sheet, names, [], []), dict[str, int]()
    for line, row in zip(grid.lines, grid.rows, strict=True):
        given = []
        for who, own in groups.items():
            if any(cell_text(row[column]) for column in own.values()):
                given.append([*(row[own[part]] for part in parts), *[who] * people])
            elif people:
                gaps.setdefault(who, line)
        for cells in given or [[""] * (len(parts) + people)]:
            result.rows.append([*(row[column] for column in kept), *cells])
            result.lines.append(line)
    remarks = (
        (line, f"the empty cells of “{who}” are no answer; NULL would say “no opinion”")
        for who, line in gaps.items()
    )
    return result._replace(remarks=(*grid.remarks, *remarks))


def _groups(grid: Grid, pattern: re.Pattern[str]) -> dict[str, dict[str, int]]:
    """Only if several have the same columns, and one of them is for a feature or category."""
    groups: dict[str, dict[str, int]] = defaultdict(dict)
    for column, name in enumerate(grid.names):
        found = pattern.fullmatch(name)
        if found and not opinion_role(name) and _is_said(found["what"]):
            groups[found["who"]][found["what"]] = column
    shapes = {frozenset(group) for group in groups.values()}
    roles = {opinion_role(what) for shape in shapes for what in shape}
    rated = any(names_class(what) for shape in shapes for what in shape)
    opinions = "feature" in roles and (rated or all(map(RATER.fullmatch, groups)))
    alike = len(groups) > 1 and len(shapes) == 1
    return groups if alike and (opinions or ("category" in roles and rated)) else {}


def _zipped(grid: Grid) -> Grid:
    """A row for each opinion, where a list of features stands beside one of as many labels."""
    singular = (re.sub("ies$", "y", name).removesuffix("s") for name in grid.names)
    said = {c: name for c, name in enumerate(singular) if _is_said(name)}
    said = {c: name for c, name in said.items() if opinion_role(name) != "note"}
    names = [said.get(column, name) for column, name in enumerate(grid.names)]
    label = next((column for column in said if names_class(said[column])), None)
    about = {"feature", "category"} & {*map(opinion_role, said.values())}
    if label is None or not about or grid.origins or len({*names}) < len(names):
        return grid
    result, listed = grid._replace(names=names, rows=[], lines=[]), False
    for line, row in zip(grid.lines, grid.rows, strict=True):
        several = bool(_BETWEEN.search(cell_text(row[label])))
        lists = [_items(row[column], several) for column in said]
        if len({*map(len, lists)}) > 1:
            return grid
        listed |= lists[0] != [row[next(iter(said))]]
        for cells in [*zip(*lists, strict=True)] or [("",) * len(said)]:
            own = dict(zip(said, cells, strict=True))
            result.rows.append([own.get(column, cell) for column, cell in enumerate(row)])
            result.lines.append(line)
    return result if listed else grid


def _items(cell: object, several: bool) -> list[object]:
    if isinstance(items := parsed(cell, "["), list):
        return items
    return [*_BETWEEN.split(cell_text(cell))] if several else [cell]


def _is_said(name: str) -> bool:
    return bool(opinion_role(name) or names_class(name))


def _with_flags_joined(grid: Grid) -> Grid:
    """Beside an annotator and no other label, columns of 0 and 1 are the choices of one."""
    if not any(map(names_annotator, grid.names)) or any(map(_is_said, grid.names)):
        return grid
    flags = [
        column
        for column, name in enumerate(grid.names)
        if not roles_named(name) and not names_annotator(name)
        if all(cell_text(row[column]).lower() in _FLAGS for row in grid.rows)
        if any(cell_text(row[column]) for row in grid.rows)
    ]
    if len(flags) < _FEWEST_FLAGS:
        return grid
    kept = [column for column in range(len(grid.names)) if column not in flags]
    names = quoted(grid.names[column] for column in flags)
    message = f"read these columns of 0 and 1 as the choices of “label”: {names}"
    chosen = (
        [grid.names[c] for c in flags if _FLAGS[cell_text(row[c]).lower()]] for row in grid.rows
    )
    return grid._replace(
        remarks=(*grid.remarks, (grid.lines[0], message)),
        names=[*(grid.names[column] for column in kept), "label"],
        rows=[[*(row[c] for c in kept), own] for row, own in zip(grid.rows, chosen, strict=True)],
    )

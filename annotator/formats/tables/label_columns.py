"""Which columns of a table hold labels: an opinion's parts and fields, classes, annotators."""

import ast
import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, combinations

from annotator.formats.fitting import usual_field
from annotator.formats.label_mapping import Labels, spellings
from annotator.formats.tables.columns import (
    RATER,
    SAMPLE,
    TOKENS,
    cell_text,
    is_score,
    is_tokens,
    mostly,
    names_annotator,
    names_class,
    names_labels,
    next_role,
    sample_of,
)
from annotator.formats.tables.grids import Grid
from annotator.languages.finding import mentions
from annotator.languages.terms import term_key
from annotator.model.document import NULL

_ROLES = spellings(
    feature="aspect aspectterm aspectterms term target targetterm opiniontarget entity span "
    "merkmal aspekt aspecto 方面 方面词 属性词 aspectname",
    start="from begin startoffset startindex startchar charstart fromindex aspectstart "
    "aspectfrom targetfrom astart",
    end="to endoffset endindex endchar charend toindex aspectend aspectto targetto aend",
    expression="opinion opinionterm opinionterms opinionword opinionwords opinionspan "
    "sentimentword polarexpression 观点词 情感词",
    holder="opinionholder",
    category="aspectcategory aspectcategories categories kategorie categoria 类别 方面类别",
    strength="intensity starke intensidad 强度",
    note="notes remark remarks notiz anmerkung 备注",
)
_MOST_CLASSES = 60
_FILLED, _LEAST_KAPPA = 0.8, 0.15


def opinion_role(name: str) -> str | None:
    return _ROLES.get(term_key(name))


def label_roles(
    grid: Grid, taken: Mapping[str, int], chosen: Mapping[str, str], labels: Labels
) -> dict[str, int]:
    """The roles that the header and the cells suggest, beside those that are `taken`."""
    free = {
        column: sample_of(grid.rows, column)
        for column in range(len(grid.names))
        if column not in taken.values()
    }
    named: dict[str, int] = {}
    for column in free:
        role = opinion_role(grid.names[column])
        if (
            role
            and role not in chosen
            and not (role == "feature" and mostly(is_score, free[column]))
        ):
            named.setdefault(role, column)
    classes = [
        c for c in free if "label" not in chosen and _holds_classes(grid.names[c], free[c], labels)
    ]
    roles = (
        _opinion_roles(grid, {**taken, **named}, named, bool(classes))
        if labels.scheme.opinions
        else {}
    )
    of_opinions = bool({*roles, *taken} & {"feature", "expression", "category"})
    raters = _people(grid, classes, taken["text"], labels) if "rater" not in chosen else []
    for column in (column for column in free if column not in roles.values()):
        name = grid.names[column]
        field = labels.scheme.field(labels.known("field", name) or "")
        field = field or usual_field(name.casefold(), "opinion")
        if (
            (RATER.fullmatch(name) or column in raters)
            and "rater" not in chosen
            and not of_opinions
        ):
            roles[next_role("rater", roles)] = column
        elif column in classes:
            roles[next_role("label", roles)] = column
        elif field and field.id not in chosen and (of_opinions or field.level != "opinion"):
            roles.setdefault(field.id, column)
    labelled = roles or any(role.startswith("label") for role in taken) or of_opinions
    people = [column for column in free if names_annotator(grid.names[column])]
    if labelled and people and "annotator" not in chosen and people[0] not in roles.values():
        roles["annotator"] = people[0]
        roles |= {"note": named["note"]} if "note" in named else {}
    return roles


def _people(grid: Grid, classes: list[int], text: int, labels: Labels) -> list[int]:
    """Polarities under names are people's if no text speaks of them. Else they are aspects'.

    People also fill most of their cells, and agree more than chance would have it.
    """
    rows, names = grid.rows[:SAMPLE], {column: grid.names[column] for column in classes}
    words = " ".join(cell_text(row[text]) for row in rows).casefold()
    if len(names) < 2 or any(map(names_annotator, grid.names)):
        return []
    for name in names.values():
        known = names_labels(name) or labels.known("field", name) or labels.known("category", name)
        if known or not name.istitle() or mentions(words, name):
            return []
    given = [[cell for c in classes if (cell := cell_text(row[c]))] for row in rows]
    counts = Counter(chain(*given))
    alike = [one == other for cells in given for one, other in combinations(cells, 2)]
    if not alike or counts.total() < _FILLED * len(classes) * sum(map(bool, given)):
        return []
    chance = sum((count / counts.total()) ** 2 for count in counts.values())
    return classes if sum(alike) / len(alike) - chance >= _LEAST_KAPPA * (1 - chance) else []


def _holds_classes(name: str, cells: list[str], labels: Labels) -> bool:
    leaning = mostly(lambda cell: labels.graded(cell)[0], cells)
    if term_key(name) in ("class", "target") or name.startswith("column "):
        # These names are as often something else, such as an airline's cabin.
        return leaning or (not name.startswith("column ") and mostly(str.isdecimal, cells))
    few = len(set(cells)) <= _MOST_CLASSES or mostly(is_score, cells)
    if not names_class(name):
        return leaning and few and not any(cell.startswith(("{", "[")) for cell in cells)
    return few and not any(cell.startswith(("{", "[{", "[[", "[(")) for cell in cells)


def _opinion_roles(
    grid: Grid, every: Mapping[str, int], named: dict[str, int], rated: bool
) -> dict[str, int]:
    """`named` if the rows are opinions. A column "category" alone is more often the product's."""
    rows = [(cell_text(row[every["text"]]), row) for row in grid.rows[:SAMPLE]]
    rated |= any(role.startswith("label") or role == "polarity" for role in every)
    if "feature" in named:
        cells = [(text, cell_text(row[named["feature"]])) for text, row in rows]
        found = [
            cell.casefold() in text.casefold()
            for text, cell in cells
            if text and cell.upper() not in ("", NULL)
        ]
        in_text = "start" in every or 2 * sum(found) >= len(found)
        if not in_text and not rated:
            return {}
        if (
            not in_text
            and term_key(grid.names[named["feature"]]) == "aspect"
            and "category" not in every
        ):
            named["category"] = named.pop("feature")
        return named
    if every.keys() - named.keys() & {"feature", "expression", "category"}:
        return named
    if "category" in named and rated:
        pairs = {(text, cell_text(row[named["category"]])) for text, row in rows}
        several = 10 * len(pairs) > 11 * len(dict(rows))
        if several or "aspect" in term_key(grid.names[named["category"]]):
            return named
    return {}


def spread(grid: Grid) -> Grid:
    """With a row for each opinion or annotator, where a cell holds a list of them."""
    for column in (c for c, name in enumerate(grid.names) if term_key(name) in TOKENS):
        for row in grid.rows:
            row[column] = tokens if is_tokens(tokens := parsed(row[column], "[")) else row[column]
    nested = [
        c for c in range(len(grid.names)) if any(_opinions(row[c]) for row in grid.rows[:SAMPLE])
    ]
    lists = [[_opinions(row[column]) for column in nested] for row in grid.rows] if nested else []
    if not nested or any(each is None for row in lists for each in row):
        return grid
    kept = [column for column in range(len(grid.names)) if column not in nested]
    keys = [*dict.fromkeys(key for row in lists for each in row for o in each or () for key in o)]
    names = [grid.names[column] for column in kept]
    # An opinion's "text" is its own words, and its "id" is not the document's.
    own = ["term" if k == "text" else f"{k} (opinion)" if k in (*names, "id") else k for k in keys]
    result = Grid(grid.sheet, [*names, *own], [], [], grid.remarks, origins=[])
    for place, row in enumerate(grid.rows):
        for opinion in [o for each in lists[place] for o in each or ()] or [{}]:
            result.rows.append([*(row[column] for column in kept), *map(opinion.get, keys)])
            result.lines.append(grid.lines[place])
            result.origins.append(place)
    return result


def parsed(cell: object, opening: str) -> object:
    """A list that was written into a cell, as JSON or by pandas."""
    for parse in (json.loads, ast.literal_eval):
        if isinstance(cell, str) and cell.startswith(opening):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                cell = json.loads(json.dumps(parse(cell)))
    return cell


def _opinions(cell: object) -> list[dict[str, object]] | None:
    """None for anything but a list of opinions, as JSON, Parquet or pandas' CSV has it."""
    if cell in (None, "", "[]"):
        return []
    cell = parsed(cell, "[{")
    if isinstance(cell, dict) and all(isinstance(each, list) for each in cell.values()):
        with suppress(ValueError):  # Hugging Face keeps a list for each key.
            cell = [dict(zip(cell, row, strict=True)) for row in zip(*cell.values(), strict=True)]
    if not isinstance(cell, list) or not all(isinstance(each, dict) for each in cell):
        return None
    for each in cell:
        parts = {opinion_role(key) for key in each} & {"feature", "category", "start"}
        if not (parts or any(map(names_annotator, each))) or not any(map(names_class, each)):
            return None
    return cell

"""Which column of a table holds what, by its usual names."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from functools import lru_cache
from itertools import count

from annotator.base.errors import UserError
from annotator.languages.dates import iso_dates
from annotator.languages.names import language_tag
from annotator.languages.terms import term_key, terms
from annotator.model.scheme import Scheme

TEXT_ROLES = (
    *("text", "id", "language", "product", "source", "title", "author", "date", "rating"),
    *("helpful", "topic", "topic_title", "topic_description"),
)
"""The languages' data files name their columns."""
META_ROLES = tuple(role for role in TEXT_ROLES if role not in ("text", "id", "language"))
LABEL_ROLES = (
    *("annotator", "label", "rater", "feature", "start", "end", "expression", "holder", "note"),
    *("polarity", "category", "strength", "valence", "arousal"),
)
"""The id of any of the scheme's fields is a role too."""
REPEATABLE = ("text", "label", "rater")
TOKENS = ("tokens", "token", "words")
"""The names of a text that is a list."""
TOTALS = ("total", "sum", "summe", "gesamt", "合计", "总计")
RATER = re.compile(
    r"((?:annotator|annotation|ann|anotador|rater|coder|kodierer|judge|worker|标注者?)"
    r"[ _-]?(?:\d{1,3}|(?<=[ _-])[a-z]))"
    r"(?:[ _-](.+))?",
    re.IGNORECASE,
)
"""The name of a column of one person's labels: that person, and perhaps the field."""
_HALF_TEXT = re.compile(
    "(?:positive|negative)(?:review|text|comment)s?|(?:review)?(?:pros|cons)|liked|disliked"
    "|vorteile|nachteile|ventajas|desventajas|优点|缺点"
)
_CLASS = re.compile(
    "(?:labels?|sentiment|polarity|emotion|stance|polaritat|polaridad|polarite|sentimiento"
    "|etiqueta|stimmung|情感|标签|极性|情感倾向)(?:label|class|text|name)?$"
)
_ANNOTATOR = re.compile(
    "(?:annotator|annotatorin|anotador|annotateur|rater|coder|kodierer|labell?er|judge|worker"
    "|标注者|标注员|标注人)(?:id|name)?|layer|annotatedby|labell?edby"
)
_OWNER = re.compile("^(?:verified|customer|user|kunden|用户)")
_REVIEW = re.compile(
    "^(?:reviews?|comment|article|doc|news|bewertungs|rezensions|kommentar|artikel"
    "|评论|评价|点评|文章|新闻)"
    "|(?:del?|dela|der)?(?:resena|comentario|opinion|noticia|bewertung|rezension)$"
)
_SCORE = re.compile(
    r"[★☆⭐*]+|-?\d[\d.,]{0,30}([eE][-+]\d+)?(\s?(/|von|de|(out )?of)\s?\d+)?\s?\w{0,9}"
)
SAMPLE = 200


@lru_cache(maxsize=5000)
def roles_named(name: str) -> dict[str, int]:
    """The roles that a column of this name may have, each with its rank."""
    key = term_key(name.removeprefix("Input."))  # As Mechanical Turk writes it.
    bare = _OWNER.sub("", key)
    for form in (key, _REVIEW.sub("", key, count=1), bare, _REVIEW.sub("", bare, count=1)):
        if form == "id" and bare != key:  # The customer's id, not the review's.
            break
        named = {role: terms("columns", role) for role in TEXT_ROLES}
        if found := {role: names.index(form) for role, names in named.items() if form in names}:
            return found
    return {}


def names_class(name: str) -> bool:
    return _CLASS.search(term_key(name)) is not None


def names_annotator(name: str) -> bool:
    return _ANNOTATOR.fullmatch(term_key(name)) is not None


def names_labels(name: str) -> bool:
    """Whether something of this name is more likely an annotator's than the text's own."""
    parts = "aspect" in term_key(name) or re.fullmatch(r"\w+#\w+|(\w+_)?tags", name)
    classed = names_class(name) or names_class(name.partition("_")[0])
    return bool(classed or names_annotator(name) or RATER.fullmatch(name) or parts)


def is_tokens(cell: object) -> bool:
    return isinstance(cell, list) and all(isinstance(each, str) for each in cell)


def cell_text(cell: object) -> str:
    if isinstance(cell, list) and is_tokens(cell):
        return " ".join(cell).strip()
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return "" if cell is None else str(cell).strip()


def sample_of(rows: Sequence[Sequence[object]], column: int) -> list[str]:
    return [cell for row in rows[:SAMPLE] if (cell := cell_text(row[column]))]


def base_role(role: str) -> str:
    """`text` for `text 2`."""
    base, _, number = role.rpartition(" ")
    return base if base in REPEATABLE and number.isdecimal() else role


def next_role(role: str, roles: Container[str]) -> str:
    return next(name for n in count(1) if (name := role + f" {n}" * (n > 1)) not in roles)


def chosen_for(role: str, chosen: Mapping[str, str]) -> list[str]:
    return [name for each, name in chosen.items() if name and base_role(each) == role]


def numbered_roles(columns: Mapping[str, str | Sequence[str]]) -> dict[str, str]:
    """With a role of its own for each of several columns."""
    chosen: dict[str, str] = {}
    for role, names in columns.items():
        for name in [names] if isinstance(names, str) else names:
            if role in chosen and role not in REPEATABLE:
                raise UserError(f"Only one column can be “{role}”.")
            chosen[next_role(role, chosen)] = name
    return chosen


def assign_roles(
    names: Sequence[str],
    rows: Sequence[Sequence[object]],
    chosen: Mapping[str, str],
    scheme: Scheme,
) -> dict[str, int]:
    """The columns of the text and its metadata. What the user has `chosen` goes first."""
    known = dict.fromkeys([*TEXT_ROLES, *LABEL_ROLES, *(field.id for field in scheme.fields)])
    if unknown := [role for role in chosen if base_role(role) not in known]:
        raise UserError(f"A column cannot be “{unknown[0]}”. Choose from {', '.join(known)}.")
    roles = {role: _column(name, names) for role, name in chosen.items() if name}
    for role in TEXT_ROLES:
        fitting = [
            (role == "date" and not _holds_dates(cells), roles_named(name)[role], column)
            for column, name in enumerate(names)
            if role in roles_named(name) and column not in roles.values()
            for cells in [sample_of(rows, column)]
            if _fits(role, name, cells)
        ]
        if fitting and role not in chosen:
            roles[role] = min(fitting)[-1]
    for column, name in enumerate(names if "text" not in {*roles, *chosen} else ()):
        if term_key(name) in TOKENS and rows and is_tokens(rows[0][column]):
            return roles | {"text": column}
        if _HALF_TEXT.fullmatch(term_key(name)) and column not in roles.values():
            roles[next_role("text", roles)] = column
    return roles


def _holds_dates(cells: list[str]) -> bool:
    return 2 * sum(map(bool, iso_dates(cells, "day-first"))) > len(cells)


def _column(wanted: str, names: Sequence[str]) -> int:
    keys = [term_key(name) for name in names]
    if wanted in names:
        return names.index(wanted)
    if term_key(wanted) in keys:
        return keys.index(term_key(wanted))
    if wanted in map(str, range(1, len(names) + 1)):
        return int(wanted) - 1
    raise LookupError(wanted)


def _fits(role: str, name: str, cells: list[str]) -> bool:
    """A name such as "Bewertung" is used for the text and for the stars: the cells tell which."""
    if not cells:
        return len(roles_named(name)) == 1 or role in ("text", "topic")
    if role == "text":
        return not mostly(is_score, cells) or roles_named(name)[role] == 0
    if role == "rating":
        return mostly(is_score, cells) or roles_named(name)[role] == 0
    return role != "language" or mostly(language_tag, cells)


def mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def is_score(cell: str) -> bool:
    return _SCORE.fullmatch(cell) is not None

"""News topics in a table: a row for each topic, or columns beside each article."""

import re
from typing import Any

from annotator.base.errors import FileError
from annotator.formats.base import Findings, Source
from annotator.formats.tables.columns import cell_text
from annotator.formats.tables.grids import Grid
from annotator.languages.terms import term_key
from annotator.model.document import storable

_TOPIC_PARTS = {"topic": "id", "topic_title": "title", "topic_description": "description"}
_TOPIC_NUMBERS = ("num", "number", "nummer", "nr", "no", "numero", "序号")
_DESCRIPTIONS = ("description", "desc", "beschreibung", "descripcion", "描述", "说明")


def gather_topic(given: dict[str, Any], topics: dict[str, dict[str, str]]) -> None:
    """Rows of one topic share its title and description, which may be filled in only once."""
    if isinstance(given.get("topic"), dict):
        return
    parts = {
        part: cell_text(given.pop(role)) for role, part in _TOPIC_PARTS.items() if role in given
    }
    if id := parts.get("id") or parts.get("title"):
        # A topic that is given in words is its own title.
        named = {"id": id} if any(map(str.isdigit, id)) else {"id": id, "title": id}
        given["topic"] = topics[id] = topics.get(id, named) | parts
    elif parts:
        given["topic"] = parts


def read_topics(source: Source, grid: Grid, roles: dict[str, int], findings: Findings) -> bool:
    keys = [term_key(name) for name in grid.names]
    number = next((keys.index(key) for key in _TOPIC_NUMBERS if key in keys), None)
    description = next((keys.index(key) for key in _DESCRIPTIONS if key in keys), None)
    columns = {
        "id": roles.get("topic", roles.get("id", number)),
        "title": roles.get("topic_title", roles.get("title")),
        "description": roles.get("topic_description", description),
    }
    if "topic" in roles and columns["title"] is None and roles.get("id", number) is not None:
        columns["id"], columns["title"] = roles.get("id", number), roles["topic"]
    has_topics = source.scheme.field("relevant", "sentence")
    expected = has_topics or "num" in keys or bool(roles.keys() & _TOPIC_PARTS)
    found = {part: column for part, column in columns.items() if column is not None}
    # With further columns, these are more likely documents whose text has an unusual name.
    spare = {
        key for column, key in enumerate(keys) if column not in {*found.values(), *roles.values()}
    }
    unknown = [key for key in spare if not re.match(r"narr|conc|column\d", key)]
    if not expected or "id" not in found or len(found) < 2 or (unknown and len(found) < 3):
        return False
    for line, row in zip(grid.lines, grid.rows, strict=True):
        topic = {
            part: storable(cell_text(row[c])) for part, c in found.items() if cell_text(row[c])
        }
        if "id" not in topic:
            raise FileError(source.path, "the topic has no id", line)
        findings.add_topic(topic, line)
    return True

"""The labels in a table's rows, as layers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from unicodedata import normalize

from msgspec.structs import replace

from annotator.formats.assembling import assembled, placed_opinions
from annotator.formats.base import Findings, Source
from annotator.formats.benchmarks.locating import located
from annotator.formats.label_mapping import Attribute, Labels, signed
from annotator.formats.offsets import Site, locate
from annotator.formats.tables.columns import RATER, TEXT_ROLES, base_role, cell_text
from annotator.formats.tables.grids import Grid
from annotator.formats.tables.metadata import number
from annotator.languages.finding import mentions
from annotator.model.document import WHOLE_DOCUMENT, Document, Judgement, Opinion, storable

_PARTS = ("feature", "start", "end", "expression", "holder")
_ABSENT = ("null", "noaspectterm", "noaspectcategory")
_MISSING = ("NA", "NaN", "nan", "#N/A")
"""How R, pandas and spreadsheets write an empty cell."""


def label_columns(roles: dict[str, int]) -> dict[str, int]:
    return {role: column for role, column in roles.items() if base_role(role) not in TEXT_ROLES}


class LabelledRows:
    def __init__(
        self, source: Source, grid: Grid, roles: dict[str, int], findings: Findings, labels: Labels
    ) -> None:
        self.source, self.grid, self.findings, self.labels = source, grid, findings, labels
        self.roles = label_columns(roles)
        self._people: dict[str, str] = {}
        missing = [mark for mark in _MISSING if mark not in source.options.labels]
        for column in (column for role, column in self.roles.items() if role != "annotator"):
            for line, row in zip(grid.lines, grid.rows, strict=True):
                if row[column] in missing:
                    Site(findings, line).note(f"read “{row[column]}” as an empty cell", once=True)
                    row[column] = ""
        self.of_opinions = bool(roles.keys() & {"feature", "expression", "category", "start"})
        self._fields = [
            (*self._field(role, column), column, self._reading(column))
            for role, column in self.roles.items()
            if role not in (*_PARTS, "annotator", "note")
        ]

    def _field(self, role: str, column: int) -> tuple[str, str]:
        """The layer, if the column is one person's, and the field."""
        name = self.grid.names[column]
        if base_role(role) == "rater":
            parts = RATER.fullmatch(name)
            return (parts[1], parts[2] or "label") if parts else (name, "label")
        if base_role(role) == "label":
            return "", "label" if name.startswith("column ") else name
        return "", role

    def _reading(self, column: int) -> dict[str, str | float]:
        """Whole numbers are the codes of classes; a column with others is a scale."""
        cells = {cell_text(row[column]) for row in self.grid.rows} - {""}
        numbers = {cell: number(cell) for cell in cells}
        if not cells or any(isinstance(each, str) for each in numbers.values()):
            return {}
        if any(isinstance(each, float) for each in numbers.values()):
            return numbers  # type: ignore[return-value]
        codes = {cell: str(each) for cell, each in numbers.items()}
        site = Site(self.findings, None)
        names = signed(codes.values(), self.labels, site) if self.of_opinions else {}
        return {cell: names.get(code, code) for cell, code in codes.items()}

    def answer(self, row: list[object]) -> tuple[str, ...]:
        """What a second row of the same text cannot repeat: who says what."""
        said = (self._cell(row, role) for role in self.roles if self.of_opinions)
        return self._layer(row), *said

    def expect(self, documents: Sequence[Sequence[int]]) -> None:
        """A field is one of several choices if anyone gives a text or an opinion more than one."""
        for places in documents:
            given: dict[object, str | float] = {}
            for place in places:
                row = self.grid.rows[place]
                for layer, field, value in self._values(row, self._layer(row)):
                    item = place if self._on_opinion(field) else layer
                    if given.setdefault((item, field), value) != value:
                        self.labels.types[field] = "several"
                        Site(self.findings, self.grid.lines[place]).note(
                            f"one answer has several values of “{field}”", once=True
                        )

    def label(self, document: Document, places: Sequence[int]) -> Document:
        """The document with the layers that its rows give."""
        opinions: dict[str, list[tuple[str, str, Opinion]]] = defaultdict(list)
        classes: dict[str, list[Attribute]] = defaultdict(list)
        notes: dict[str, dict[str, None]] = defaultdict(dict)
        for place in places:
            row, site = self.grid.rows[place], Site(self.findings, self.grid.lines[place])
            layer = self._layer(row)
            values = list(self._values(row, layer))
            if note := self._cell(row, "note"):
                notes[layer][storable(note)] = None
            of_opinion = [each[1:] for each in values if self._on_opinion(each[1])]
            for name, field, value in values:
                if not self._on_opinion(field):
                    classes[name].append((field, value))
            if not (values or note or self.of_opinions) and self._cell(row, "annotator"):
                site.note(f"“{layer}” has a row without a label, which is not judged", once=True)
            if self.of_opinions:
                opinion = self._opinion(document.text, row, of_opinion, site)
                # Among named annotators, an empty row without a name is nobody's answer.
                if opinion or "annotator" not in self.roles or self._cell(row, "annotator"):
                    opinions[layer] += opinion
        site, records = Site(self.findings, self.grid.lines[places[0]]), {}
        for layer in dict.fromkeys([*opinions, *classes, *notes]):
            given = dict.fromkeys(classes[layer])
            whole, first = self.labels.classified(document, Judgement(WHOLE_DOCUMENT), given, site)
            parts = (
                [replace(first, note="\n".join(notes[layer]))]
                if first.judged or notes[layer]
                else []
            )
            if layer in opinions:
                parts += placed_opinions(document, located(document.text, opinions[layer], site))
            records[layer] = (*[whole] * whole.judged, *assembled(parts))
        return document.with_layers(records)

    def _cell(self, row: list[object], role: str) -> str:
        return cell_text(row[self.roles[role]]) if role in self.roles else ""

    def _layer(self, row: list[object]) -> str:
        person = storable(self._cell(row, "annotator"))
        if person:
            known = self._people.setdefault(normalize("NFKC", person).casefold(), person)
            if known != person:
                Site(self.findings, None).note(f"read the annotator “{person}” as “{known}”", True)
            person = known
        return f"user {person}" if person.isdecimal() else person or self.source.layer

    def _on_opinion(self, name: str) -> bool:
        field = self.labels.scheme.field(name)
        return self.of_opinions and (not field or field.level == "opinion")

    def _values(self, row: list[object], layer: str) -> Iterator[tuple[str, str, str | float]]:
        for person, field, column, reading in self._fields:
            cell = row[column]
            for each in map(cell_text, cell if isinstance(cell, list) else [cell]):
                if each and not (self.of_opinions and each.casefold() in _ABSENT):
                    yield person or layer, field, reading.get(each, each)

    def _opinion(
        self, text: str, row: list[object], values: Sequence[Attribute], site: Site
    ) -> list[tuple[str, str, Opinion]]:
        """With the names of the parts still to be found. An empty row says there is none."""
        cells = [self._cell(row, role) for role in _PARTS]
        feature, start, end, expression, holder = (
            "" if c.casefold() in _ABSENT else c for c in cells
        )
        if not (feature or expression or (start and start != end)):
            if any(str(value).casefold() == "none" for _, value in values):
                site.note("read the label “none” as no opinion", once=True)
                return []
            if not values and not holder:
                return []
        opinion = Opinion()
        for name, value in values:
            opinion = self.labels.described(opinion, name, value, site)
        if holder:
            opinion = opinion.with_part("holder", mentions(text, holder)[:1], storable(holder))
        match number(start), number(end):
            case int(first), int(last) if feature or (first < last and "feature" not in self.roles):
                span = locate(text, (first, last), feature, site)
                opinion = opinion.with_part("feature", name=storable(feature))
                if span:
                    opinion = opinion.with_marked("feature", [span], text)
                feature = ""  # It is not to be sought again.
        return [(feature, expression, opinion)]

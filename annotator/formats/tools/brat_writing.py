"""Writing a brat collection, with the configuration that brat needs to show it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from annotator.base.files import file_name
from annotator.formats.base import Corpus
from annotator.formats.losses import EVERY_ASPECT
from annotator.formats.tools import marks
from annotator.formats.tools.brat_names import NAMES_FILE, SCHEME_FILE, Stands, attribute_names
from annotator.model.document import (
    WHOLE_DOCUMENT,
    Document,
    Judgement,
    Labelled,
    Opinion,
    PartId,
    Span,
    hull,
    spelled,
    trimmed,
)
from annotator.model.fields import format_value
from annotator.store.xml.schemes import scheme_file

HOLDS = EVERY_ASPECT - {"languages", "metadata", "provenance"}
_WORD_TYPES = ("POS", "NEG", "NEU", "PSV", "NEGATION")
_TYPES = (marks.DOCUMENT, marks.SENTENCE, "Feature", "Expression", "Holder", "Word", *_WORD_TYPES)
_RELATIONS = (
    "<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>",
    "HasExpression\tArg1:Feature, Arg2:Expression",
    "HasHolder\tArg1:Feature|Expression, Arg2:Holder",
    f"{marks.IN}\tArg1:Feature|Expression|Holder, Arg2:{marks.SENTENCE}",
)
_PORTABLE = re.compile(
    r"(?!(?:con|prn|aux|nul|com\d|lpt\d)\b)\w(?:[\w .-]{0,58}\w)?", re.IGNORECASE
)
_ON_ONE_LINE = re.compile("[^\r\n\x85\u2028\u2029]+")
_Attributes = Iterable[tuple[str, str | bool]]
_Declared = dict[str, tuple[set[str], set[str]]]
"""For each attribute, the types that have it and its values."""


def write(corpus: Corpus, target: Path) -> None:
    declared: _Declared = defaultdict(lambda: (set(), set()))
    kinds = {name: d.kind(name) for d in corpus.documents for name in d.layers}
    folders, files = _file_names(kinds), _file_names(d.id for d in corpus.documents)
    attributes = attribute_names(corpus.scheme)
    for layer, name in (folders or {"": ""}).items():
        (folder := target / name).mkdir(parents=True)
        for document in corpus.documents:
            # A text that nobody has worked on goes to everyone.
            if layer in document.layers or not document.layers:
                sheet = _Sheet(document, attributes, declared)
                for judgement in document.records(layer):
                    sheet.add(judgement)
                for suffix, content in ((".txt", document.text), (".ann", "".join(sheet.lines))):
                    (folder / f"{files[document.id]}{suffix}").write_bytes(content.encode())
    names = {
        "documents": {file: id for id, file in files.items() if file != id},
        "layers": {folder: name for name, folder in folders.items() if folder != name},
        "layer_kinds": {name: kind for name, kind in kinds.items() if kind != "person"},
    }
    (target / NAMES_FILE).write_bytes(json.dumps(names, ensure_ascii=False, indent=1).encode())
    (target / SCHEME_FILE).write_bytes(scheme_file(corpus.scheme))
    _offer_scheme(corpus, attributes, declared)
    (target / "annotation.conf").write_bytes(_configuration(declared).encode())


def _file_names(names: Iterable[str]) -> dict[str, str]:
    found, taken = {}, {"annotation.conf", SCHEME_FILE, NAMES_FILE}
    for name in names:
        usable = _PORTABLE.fullmatch(name) and name.casefold() not in taken
        found[name] = name if usable else file_name(name)
        taken.add(found[name].casefold())
    return found


def _token(text: str) -> str:
    """brat's values end at white space, and its configuration parts them by | and ,."""
    return re.sub(r"[\s%|,:<>]", lambda found: quote(found[0]), text)


def _offer_scheme(corpus: Corpus, attributes: dict[Stands, str], declared: _Declared) -> None:
    """So that work can go on in brat, also with the values that nobody has used yet."""
    types = {"opinion": {"Feature", "Expression"}, "sentence": {marks.SENTENCE}}
    for (id, choice), name in attributes.items():
        if (field := corpus.scheme.field(id)) and field.asked and field.values:
            declared[name][0].update(types.get(field.level, {marks.DOCUMENT}))
            declared[name][1].update(() if choice else map(_token, map(_spelled, field.values)))


def _configuration(declared: _Declared) -> str:
    lines = ["[entities]", *_TYPES, "", "[relations]", *_RELATIONS, "", "[events]", ""]
    lines.append("[attributes]")
    for name, (types, values) in sorted(declared.items()):
        choices = f", Value:{'|'.join(sorted(values))}" if values else ""
        lines.append(f"{name}\tArg:{'|'.join(sorted(types))}{choices}")
    return "\n".join([*lines, ""])


def _spelled(value: str | bool | float) -> str:
    """An attribute that is absent is not given, so false must be spelled out."""
    return str(value).lower() if isinstance(value, bool) else format_value(value)


class _Sheet:
    """The lines of one `.ann` file."""

    def __init__(self, document: Document, names: dict[Stands, str], declared: _Declared) -> None:
        self.document, self.names, self.declared = document, names, declared
        self.lines: list[str] = []

    def add(self, judgement: Judgement) -> None:
        if judgement.sentence == WHOLE_DOCUMENT:
            self._mark(marks.DOCUMENT, self.document.sentences[:1], self._fields(judgement))
            return
        states = {
            marks.NO_OPINIONS: judgement.opinions == (),
            marks.NO_HOLDERS: judgement.holders == (),
            marks.UNSURE: judgement.unsure,
        }
        self.place, self.shared = judgement.sentence, dict[object, str]()
        attributes = [*states.items(), *self._fields(judgement)]
        self.sentence = self._mark(marks.SENTENCE, [self.place], attributes)
        for line in _ON_ONE_LINE.findall(judgement.note):
            self._line("#", f"AnnotatorNotes {self.sentence}\t{line}")
        for word in judgement.words:
            type = word.kind if word.kind in _WORD_TYPES else "Word"
            self._mark(type, [word.span], [(marks.KIND, type == "Word" and word.kind)])
        for holder in judgement.holders or ():
            self._named("Holder", holder.name, [holder.span] if holder.span else [])
        for opinion in judgement.opinions or ():
            self._opinion(opinion)

    def _opinion(self, opinion: Opinion) -> None:
        """Each has a mark of its own for its fields: its feature, or else its expression."""
        lead: PartId = "feature"
        if opinion.has("expression") and not opinion.has("feature"):
            lead = "expression"
        head = self._part(opinion, lead, self._fields(opinion))
        for part in ("expression", "holder"):
            if part != lead and opinion.has(part):
                key = part, opinion.spans(part), opinion.name(part, self.document.text)
                if key not in self.shared:
                    self.shared[key] = self._part(opinion, part)
                self._line("R", f"Has{part.capitalize()} Arg1:{head} Arg2:{self.shared[key]}")

    def _part(self, opinion: Opinion, part: PartId, rest: _Attributes = ()) -> str:
        name = opinion.name(part, self.document.text)
        return self._named(part.capitalize(), name, opinion.spans(part), rest)

    def _named(self, type: str, name: str, spans: Sequence[Span], rest: _Attributes = ()) -> str:
        """Something that the text does not name is marked on the whole sentence."""
        renamed = not spans or name != spelled(self.document.text, spans)
        own = [(marks.UNMENTIONED, not spans), (marks.NAME, renamed and (name or " "))]
        id = self._mark(type, spans or [self.place], [*own, *rest])
        if hull([self.place, *spans]) != self.place:
            self._line("R", f"{marks.IN} Arg1:{id} Arg2:{self.sentence}")
        return id

    def _fields(self, item: Labelled) -> Iterator[tuple[str, str | bool]]:
        for id, value in item.labels().items():
            if isinstance(value, tuple):
                yield from ((self.names[Stands(id, choice)], True) for choice in value)
            elif value is not None:
                yield self.names[Stands(id)], _spelled(value)

    def _mark(self, type: str, spans: Sequence[Span], attributes: _Attributes) -> str:
        text = self.document.text
        lines = (line.span() for span in spans for line in _ON_ONE_LINE.finditer(text, *span))
        fragments = [span for line in lines if (span := trimmed(text, line))] or spans
        offsets = ";".join(f"{start} {end}" for start, end in fragments)
        id = self._line("T", f"{type} {offsets}\t{' '.join(map(self.document.at, fragments))}")
        for name, value in attributes:
            if value:
                types, values = self.declared[name]
                types.add(type)
                given = [] if value is True else [_token(value)]
                values.update(given)
                self._line("A", " ".join([name, id, *given]))
        return id

    def _line(self, kind: str, content: str) -> str:
        id = f"{kind}{len(self.lines) + 1}"
        self.lines.append(f"{id}\t{content}\n")
        return id

"""WebAnno TSV 3, as INCEpTION exports a document or a whole project."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from annotator.base.progress import tracked
from annotator.formats.base import Findings, Format, Match, Source, require_short
from annotator.formats.decoding import split_lines, visible_files
from annotator.formats.label_mapping import Attribute
from annotator.formats.offsets import Site, from_utf16
from annotator.formats.tools.marked_texts import MarkedAnswer, MarkedTexts
from annotator.formats.tools.marks import Link, Mark
from annotator.formats.tools.span_labels import role_named
from annotator.model.document import Span, hull, storable, trimmed

_HEADER = "#FORMAT=WebAnno TSV 3"
_STACKED = re.compile(r"(?:\\.|[^|\\])+")
_NUMBERED = re.compile(r"((?:\\.|[^\\])*?)(?:\[(\d+)(?:_(\d+))?\])?")
_OFFSETS = re.compile(r"(\d{1,9})-(\d{1,9})")
_ESCAPES = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}
_TYPE_FEATURES = ("value", "label", "type", "tag")
_GRAMMAR = re.compile(r"dkpro\.core\.api\.(?:lexmorph|segmentation|syntax|pdf|transform)\.")
_PEOPLE = {"annotation": "person", "curation": "adjudicated"}
_UNTOUCHED = "INITIAL_CAS"


class _Layer(NamedTuple):
    kind: str
    """SP for spans, RL for relations, CH for chains."""
    type: str
    features: list[str]
    column: int

    @property
    def name(self) -> str:
        return self.type.rpartition(".")[2]


class _Token(NamedTuple):
    site: Site
    id: str
    span: Span
    cells: list[str]


def recognise(source: Source) -> Match:
    if source.suffix == "/":
        return Match.SPECIFIC if _project_files(source.path) else Match.NO
    return Match.SPECIFIC if _HEADER in source.text[:100] else Match.NO


def _project_files(folder: Path) -> list[Path]:
    """A project's export has `annotation/DOCUMENT/USER.tsv`, and the same under `curation`."""
    tables = sorted([*folder.glob("*/*/*.tsv"), *folder.glob("*/*/*/*.tsv")])
    return [path for path in tables if path.parent.parent.name in _PEOPLE]


def read(source: Source) -> Findings:
    marked = MarkedTexts(source)
    texts: dict[tuple[str, str], tuple[Site, list[Span], dict[str, MarkedAnswer]]] = {}
    files = [source.path] if source.suffix != "/" else _project_files(source.path)
    if source.suffix == "/":
        files = files or [path for path in visible_files(source.path) if path.suffix == ".tsv"]
        if others := len(visible_files(source.path)) - len(files):
            marked.findings.note(f"files left out for being no WebAnno TSV of a text: {others:,}")
    for path in tracked(files, source.progress):
        site = Site(marked.findings, None, path)
        text, sentences, marks = _contents(source.beside(path), site)
        kind = _PEOPLE.get(path.parent.parent.name)
        id, layer = (path.parent.name, path.stem) if kind else (path.stem, _folder(source))
        answers = texts.setdefault((storable(id), text), (site, sentences, {}))[2]
        if path.stem != _UNTOUCHED:
            curated = kind == "adjudicated"
            layer = "curation" if curated else storable(layer)
            answers[layer] = MarkedAnswer(marks, "adjudicated" if curated else "person")
    for (id, text), (site, sentences, answers) in texts.items():
        marked.add(site, id, text, {}, answers, sentences)
    return marked.finish(spans_asked=bool(source.options.layer) or len(source.companions) > 1)


def _folder(source: Source) -> str:
    """As in brat, each annotator may have a folder."""
    own = source.folder and source.path.parent != source.folder
    return source.path.parent.name if own and not source.options.layer else source.layer


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), text)


def _contents(content: str, file: Site) -> tuple[str, list[Span], list[Mark]]:
    layers: list[_Layer] = []
    tokens: list[_Token] = []
    sentences: list[tuple[int, str]] = []
    pending: list[str] = []
    width = 0
    for number, line in enumerate(split_lines(content), 1):
        site = file._replace(line=number)
        if line.startswith(("#T_SP=", "#T_RL=", "#T_CH=")):
            type, *features = line[6:].rstrip("\t ").split("|")
            layers.append(_Layer(line[3:5], type, features or [""], width))
            width += len(layers[-1].features)
        elif line.startswith("#Text="):
            pending.append(_unescaped(line[6:].rstrip("\t")))
        elif line.strip() and not line.startswith("#"):
            id, offsets, _, *cells = f"{line}\t\t".split("\t")
            if not (found := _OFFSETS.fullmatch(offsets)):
                raise site.fault("expected a token's number, its offsets and its text")
            cells += ["_"] * (width - len(cells))
            tokens.append(_Token(site, id, (int(found[1]), int(found[2])), cells))
            if pending:
                sentences.append((int(found[1]), "\n".join(pending)))
                pending = []
    text, spans = _text(sentences, file)
    tokens = [token._replace(span=from_utf16(text, token.span)) for token in tokens]
    return text, spans, _marks(text, layers, tokens, file)


def _text(sentences: list[tuple[int, str]], file: Site) -> tuple[str, list[Span]]:
    """The file has no text between sentences, only their offsets, in UTF-16."""
    pieces, spans, units, length = [], [], 0, 0
    for start, sentence in sentences:
        if start < units:
            raise file.fault(f"the sentence at offset {start} overlaps the one before it")
        require_short(range(start), file.file or file.findings.path, None)
        gap = start - units
        pieces += ["\n" * gap if gap > 1 and units else " " * gap, sentence]
        spans.append((length + gap, length := length + gap + len(sentence)))
        units = start + len(sentence.encode("utf-16-le", "surrogatepass")) // 2
    text = storable("".join(pieces))
    return text, [span for each in spans if (span := trimmed(text, each))]


def _stack(cell: str) -> list[re.Match[str]]:
    """Each annotation in a cell: its value, its number, and for a relation the other end's."""
    values = _STACKED.findall(cell) if cell != "_" else ()
    return [found for value in values if (found := _NUMBERED.fullmatch(value))]


def _columns(layer: _Layer, token: _Token) -> Iterator[dict[str, re.Match[str]]]:
    """The features of each of the layer's annotations on this token."""
    stacks = [_stack(cell) for cell in token.cells[layer.column :][: len(layer.features)]]
    for place in range(max(map(len, stacks))):
        pairs = zip(layer.features, stacks, strict=True)
        yield {feature: stack[place] for feature, stack in pairs if place < len(stack)}


def _values(features: dict[str, re.Match[str]]) -> list[Attribute]:
    plain = ((k, v[1]) for k, v in features.items() if not k.startswith("ROLE_") and "." not in k)
    given = ((name, _unescaped(value)) for name, value in plain if value not in ("*", "", "false"))
    return [(name, True if value == "true" else value) for name, value in given]


def _marks(text: str, layers: list[_Layer], tokens: list[_Token], file: Site) -> list[Mark]:
    # By the layer's type and the annotation's number, which one on a single token may lack.
    marks: dict[tuple[str, str], Mark] = {}
    slots: list[tuple[Mark, str, str, str]] = []
    read = [each for each in layers if each.kind != "CH" and not _GRAMMAR.search(each.type)]
    for layer in layers:
        if layer not in read and any(any(_columns(layer, token)) for token in tokens):
            file.note(
                f"left out the layer “{layer.name}”, which marks grammar or chains", once=True
            )
    for layer in (each for each in read if each.kind == "SP"):
        for token in tokens:
            for place, features in enumerate(_columns(layer, token)):
                plain = (v for k, v in features.items() if "." not in k)
                number = next((found[2] for found in plain if found[2]), None)
                key = layer.type, number or token.id + "+" * place
                if key in marks:
                    marks[key].spans = [hull([*marks[key].spans, token.span])]
                    continue
                marks[key] = _span_mark(layer, _values(features), token)
                slots += _slots(marks[key], layer, token, place)
    for mark in marks.values():
        mark.spans = [s for x in mark.spans if x[1] <= len(text) and (s := trimmed(text, x))]
    for mark, role, type, address in slots:
        found = _NUMBERED.fullmatch(address)
        _link(mark, role, marks.get((type, found[2] or found[1])) if found else None, [], mark.site)
    for layer in (each for each in read if each.kind == "RL"):
        _relate(layer, tokens, marks)
    return sorted(marks.values(), key=lambda mark: mark.spans)


def _span_mark(layer: _Layer, values: list[Attribute], token: _Token) -> Mark:
    """A layer such as "Aspect" names the part itself; in one such as "Span", a feature does."""
    naming = [each for each in values if isinstance(each[1], str)]
    typed = [each for each in naming if role_named(str(each[1]))]
    if not role_named(layer.name):
        typed = typed or [each for each in naming if each[0].lower() in _TYPE_FEATURES]
        typed = typed or (naming if len(layer.features) == 1 else [])
    label = str(typed[0][1]) if typed else layer.name if role_named(layer.name) else ""
    rest = [each for each in values if each not in typed[:1]]
    return Mark(token.site, label or ("feature" if rest else layer.name), [token.span], "", rest)


def _slots(
    mark: Mark, layer: _Layer, token: _Token, place: int
) -> list[tuple[Mark, str, str, str]]:
    """A slot feature has a column of roles and one of targets, each parted by semicolons."""
    found = []
    for column, feature in enumerate(layer.features[:-1]):
        if feature.startswith("ROLE_"):
            cells = token.cells[layer.column + column :][:2]
            roles, targets = ((_STACKED.findall(c)[place:] or ["_"])[0].split(";") for c in cells)
            found += [
                (
                    mark,
                    _unescaped(re.sub(r"\[\d+\]$", "", role)),
                    layer.features[column + 1],
                    target,
                )
                for role, target in zip(roles, targets, strict=False)
                if target[:1].isdigit()
            ]
    return found


def _relate(layer: _Layer, tokens: list[_Token], marks: dict[tuple[str, str], Mark]) -> None:
    """A relation stands at its target's token, and gives its source as `token[source_target]`."""
    base = layer.features[-1]
    for token in tokens:
        for features in _columns(layer, token):
            if not (address := features.pop(base, None)):
                continue
            ends = (address[2], address[1]), (address[3], token.id)
            type = base.removeprefix("BT_")
            one, other = (marks.get((type, n if n and n != "0" else id)) for n, id in ends)
            values = _values(features)
            typed = len(layer.features) == 2 and values and isinstance(values[0][1], str)
            name = str(values.pop()[1]) if typed else layer.name
            _link(one, name, other, values, token.site)


def _link(
    one: Mark | None, type: str, other: Mark | None, values: list[Attribute], site: Site
) -> None:
    if one and other:
        one.links.append(Link(type, other, values))
    else:
        site.note(f"left out the relation “{type}”, which refers to no span")


FORMATS = [
    Format(
        "webanno", "WebAnno TSV 3", ("/", ".tsv", ".txt"), recognise, read, aliases=("inception",)
    )
]

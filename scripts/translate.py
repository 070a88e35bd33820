"""Bring Qt's translation files up to date with the source, and compile them.

Run it with the project's Python, fill in the unfinished entries (Qt Linguist opens the files),
and run it again.
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from lxml import etree

from annotator.base.resources import SCHEMAS, TRANSLATIONS

SOURCE = Path(__file__).resolve().parent.parent / "annotator"
LANGUAGES = ("de", "es", "zh_CN", "zh_TW")
MARKERS = {"tr", "later", "translate"}
MESSENGERS = {"UserError", "FileError", "Incomplete", "Premature", "note", "fault"}
"""Calls whose text reaches the user through `gui/widgets/core_messages.py`."""
MESSAGE_NAME = re.compile(r"(?i)faults?$|cause$|message$|refusal$|misplaced$|^too_")
"""So does what a function of such a name gives, or a variable of such a name holds."""


def source_texts() -> list[str]:
    texts = []
    for path in sorted(SOURCE.rglob("*.py")):
        if path.relative_to(SOURCE).parts[0] == "cli":
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(
                    func=ast.Name(id=name) | ast.Attribute(attr=name),
                    args=[ast.Constant(value=str(text))],
                ) if name.lstrip("_") in MARKERS:
                    texts.append(text)
            said = [*messages_in(node), *parts_of_messages(node)]
            texts += (text for each in said for text in patterns(each))
    for path in sorted(SCHEMAS.glob("*.xml")):
        texts += map(str, etree.parse(path).xpath("//@name | //@meaning | //guidelines/text()"))
    return list(dict.fromkeys(filter(None, texts)))


def messages_in(node: ast.AST) -> Iterator[ast.expr]:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in MESSENGERS:
            yield from node.args
        case ast.Assign(targets=[ast.Name(id=name)]) if MESSAGE_NAME.search(name):
            yield node.value
        case ast.FunctionDef(name=name) if MESSAGE_NAME.search(name):
            for inner in ast.walk(node):
                if isinstance(inner, ast.Yield | ast.YieldFrom | ast.Return) and inner.value:
                    yield inner.value
        case ast.ClassDef(bases=[ast.Name(id="UserError" | "FileError")]):
            for inner in ast.walk(node):
                if isinstance(inner, ast.Call) and ast.unparse(inner.func) == "super().__init__":
                    yield from inner.args


def parts_of_messages(function: ast.AST) -> Iterator[ast.expr]:
    """What a function puts into its messages, such as a hint that it first gives a name."""
    if not isinstance(function, ast.FunctionDef):
        return
    nodes = list(ast.walk(function))
    inner = (each for node in nodes for said in messages_in(node) for each in ast.walk(said))
    values = [each.value for each in inner if isinstance(each, ast.FormattedValue)]
    names = {value.id for value in values if isinstance(value, ast.Name)}
    yield from values
    for node in nodes:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]) if name in names:
                yield node.value


def patterns(node: ast.expr) -> Iterator[str]:
    """A message with `{0}`, `{1}` for its values, if it has words of its own."""
    match node:
        case ast.IfExp(body=one, orelse=other):
            yield from (*patterns(one), *patterns(other))
        case ast.GeneratorExp(elt=each):
            yield from patterns(each)
        case ast.Constant(value=str(text)) if " " in text:
            yield text
        case ast.JoinedStr(values=pieces):
            numbers = count()
            text = "".join(
                str(p.value) if isinstance(p, ast.Constant) else f"{{{next(numbers)}}}"
                for p in pieces
            )
            if re.search("[a-z]{3}", text):
                yield text


def ts_file(language: str) -> Path:
    return TRANSLATIONS / f"annotator_{language}.ts"


def read(language: str) -> dict[str, str]:
    messages = etree.parse(ts_file(language)).iter("message") if ts_file(language).exists() else ()
    return {message.findtext("source"): message.findtext("translation") for message in messages}


def write(language: str, texts: list[str], known: dict[str, str]) -> None:
    root = etree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    root.addprevious(etree.Comment(" Model-translated; not checked by a native speaker. "))
    context = etree.SubElement(root, "context")
    etree.SubElement(context, "name").text = "annotator"
    for text in texts:
        message = etree.SubElement(context, "message")
        etree.SubElement(message, "source").text = text
        translation = etree.SubElement(message, "translation")
        translation.text = known.get(text)
        if not translation.text:
            translation.set("type", "unfinished")
    root.getroottree().write(
        ts_file(language),
        encoding="utf-8",
        xml_declaration=True,
        pretty_print=True,
        doctype="<!DOCTYPE TS>",
    )


if __name__ == "__main__":
    texts = source_texts()
    for language in LANGUAGES:
        write(language, texts, read(language))
        compiler = Path(sys.executable).with_name("pyside6-lrelease")
        subprocess.run([compiler, ts_file(language)], check=True)

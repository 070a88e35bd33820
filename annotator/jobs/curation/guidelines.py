"""The guidelines as annotators read them: the prose that applies, then the project's own labels.

A line of the prose may end in `{if strength}`, `{if flags=l}` or `{if words}`. Unless the scheme
asks for that, a heading takes its section with it, and any other line its row, item or paragraph.
"""

import re
from collections.abc import Iterable, Iterator

from annotator.base.files import digest
from annotator.model.fields import Field, Label, Level, Part, offered
from annotator.model.scheme import Scheme
from annotator.reports.model import Translate, untranslated
from annotator.store.xml.schemes import builtin_scheme, builtin_scheme_names

_CONDITION = re.compile(r"[ \t]*\{if ([^{}]+)\}[ \t]*$", re.MULTILINE)
_BLOCK = re.compile(r"\n(?=\s*\n|#|\||\s*[-*] )|(?<=\n)\n")
_OF_FORMAT_1 = {"793072a40e": "reviews", "1f588854b8": "news"}
"""Digests of the built-in prose that old projects hold a copy of. It has no conditions."""


def prose(scheme: Scheme, translate: Translate = untranslated) -> str:
    """What the lead edits. A built-in text is translated, also where examples follow it."""
    old = _OF_FORMAT_1.get(digest(scheme.guidelines))
    text = builtin_scheme(old).guidelines if old else scheme.guidelines
    if scheme.id in builtin_scheme_names():
        builtin = builtin_scheme(scheme.id).guidelines
        if text.startswith(start := builtin.rstrip()):
            return translate(builtin).rstrip() + text.removeprefix(start)
    return translate(text)


def guidelines_text(scheme: Scheme, translate: Translate = untranslated) -> str:
    """Markdown."""
    applying = _applying(prose(scheme, translate), _asked(scheme)).strip()
    return "\n\n".join(filter(None, [applying, *_labels(scheme, translate)])) + "\n"


def _asked(scheme: Scheme) -> set[str]:
    fields = [field for field in scheme.fields if field.asked]
    kinds = offered(scheme.word_kinds)
    return {
        *(each.id for each in (*offered(scheme.parts), *fields)),
        *(f"{f.id}={c.id}" for f in fields for c in offered(f.values.values())),
        *(f"words={kind.id}" for kind in kinds),
        *("words" for _ in kinds),
    }


def _applying(text: str, asked: set[str]) -> str:
    kept: list[str] = []
    skipped_depth = 0
    for block in _BLOCK.split(text):
        applies = all(name.strip() in asked for name in _CONDITION.findall(block))
        depth = len(block) - len(block.lstrip("#"))
        if depth and (not skipped_depth or depth <= skipped_depth):
            skipped_depth = 0 if applies else depth
        if applies and not skipped_depth:
            kept.append(_CONDITION.sub("", block))
    return "\n".join(kept)


def _labels(scheme: Scheme, translate: Translate) -> Iterator[str]:
    headings: dict[Level, str] = {
        "opinion": translate("What to give for each opinion"),
        "sentence": translate("What to give for each sentence"),
        "document": translate("What to give for the whole document"),
    }
    for level, heading in headings.items():
        parts = [part for part in offered(scheme.parts) if part.level == level]
        asked: list[Part | Field] = [*parts, *scheme.fields_on(level)]
        if asked:
            yield f"## {heading}"
        for each in asked:
            yield from _described(each, translate)
    if kinds := offered(scheme.word_kinds):
        yield f"## {translate('Kinds of words')}"
        yield _listed(kinds, translate)


def _described(each: Part | Field, translate: Translate) -> Iterator[str]:
    remarks = [translate("required") if each.required else translate("optional")]
    if isinstance(each, Field):
        scale = translate("a number from {lowest} to {highest}")
        kinds = {
            "choice": translate("one choice"),
            "several": translate("any number of choices"),
            "boolean": translate("yes or no"),
            "scale": scale.format(lowest=each.minimum, highest=each.maximum),
            "text": translate("text"),
        }
        remarks = [kinds[each.type], *(remarks if each.default is None else ())]
    title, meaning = _plain(translate(each.title)), _plain(translate(each.meaning))
    yield f"**{title}** ({', '.join(remarks)}) {meaning}".strip()
    if isinstance(each, Field) and each.choices:
        labels = each.values.values() if each.type == "scale" and each.values else each.choices
        # Flags are known by their ids, and the steps of a scale by their numbers.
        yield _listed(offered(labels), translate, each.type == "scale" or each.id == "flags")


def _listed(labels: Iterable[Label], translate: Translate, with_ids: bool = False) -> str:
    lines = []
    for label in labels:
        title = translate(label.title)
        title = f"{title} ({label.id})" if with_ids and label.name else title
        meaning = f": {_plain(translate(label.meaning))}" if label.meaning else ""
        lines.append(f"- **{_plain(title)}**{meaning}")
    return "\n".join(lines)


def _plain(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|~&]", r"\\\g<0>", " ".join(text.split()))

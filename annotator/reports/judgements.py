"""A whole judgement in a few lines, made mostly of the scheme's names and signs."""

from annotator.model.document import (
    PARTS,
    WHOLE_DOCUMENT,
    Document,
    Judgement,
    Opinion,
    Span,
    Value,
    Word,
    each_value,
)
from annotator.model.fields import Field, Level
from annotator.model.scheme import FIXED_TYPES, Scheme, level_of
from annotator.reports.model import Translate, untranslated

_PASSAGE_CHARACTERS = 4000
NOTHING = "∅"
NOT_GIVEN = "—"
SIGNS = {"positive": "+", "negative": "−", "neutral": "○"}
"""Also shown beside the colours, so that colour is never the only cue."""


def field_title(scheme: Scheme, level: Level, name: str) -> str:
    return _field(scheme, level, name).title


def value_text(
    scheme: Scheme, level: Level, name: str, value: Value, translate: Translate = untranslated
) -> str:
    if value is None or isinstance(value, bool):
        return {True: "✓", False: "✗", None: NOT_GIVEN}[value]
    field = _field(scheme, level, name)
    titles = field.titles(value)
    return ", ".join(titles if field.type == "text" else map(translate, titles))


def opinion_parts(
    scheme: Scheme, opinion: Opinion, text: str = "", translate: Translate = untranslated
) -> dict[str, str]:
    """By the id of each part and field that is given, so that two opinions can be compared.

    `text` is the document's. Each of several choices has a key of its own: `flags i`.
    """
    feature, expression, holder = (opinion.name(part, text) for part in PARTS)
    told = {
        "holder": holder and f"{holder}:",
        "feature": feature,
        "expression": expression and f"“{expression}”",
    }
    labels = opinion.labels()
    for name in dict.fromkeys([*(f.id for f in scheme.fields if f.id in labels), *labels]):
        if isinstance(value := labels[name], tuple):
            for each in sorted(each_value(value), key=str):
                told[f"{name} {each}"] = f"[{value_text(scheme, 'opinion', name, each, translate)}]"
        else:
            told[name] = _sign(scheme, name, value) or _told(scheme, name, value, translate)
    return {name: words for name, words in told.items() if words}


def opinion_text(
    scheme: Scheme, opinion: Opinion, text: str, translate: Translate = untranslated
) -> str:
    return " ".join(opinion_parts(scheme, opinion, text, translate).values()) or NOT_GIVEN


def word_text(scheme: Scheme, word: Word, text: str, translate: Translate = untranslated) -> str:
    kind = next((kind.title for kind in scheme.word_kinds if kind.id == word.kind), word.kind)
    return f"{text[slice(*word.span)]} ({translate(kind)})"


def judgement_lines(
    scheme: Scheme, document: Document, judgement: Judgement, translate: Translate = untranslated
) -> list[str]:
    """Of a sentence, or of `document.whole(layer)`."""
    level, text = level_of(judgement), document.text
    lines = [
        f"{translate(field_title(scheme, level, name))}: "
        f"{value_text(scheme, level, name, value, translate)}"
        for name, value in judgement.labels().items()
    ]
    lines += [opinion_text(scheme, o, text, translate) for o in judgement.opinions or ()]
    lines += [NOTHING] if judgement.opinions == () else []
    lines += [f"{translate('Holder')}: {holder.name}" for holder in judgement.holders or ()]
    lines += [word_text(scheme, word, text, translate) for word in judgement.words]
    lines += [f"“{judgement.note}”"] if judgement.note else []
    lines += [translate("Unsure")] if judgement.unsure else []
    return lines or [NOT_GIVEN]


def _field(scheme: Scheme, level: Level, name: str) -> Field:
    return scheme.field(name, level) or Field(name)


def _sign(scheme: Scheme, name: str, value: Value) -> str:
    """Only where no other choice leans the same way, so that the sign tells all."""
    field = scheme.polarity_field("opinion")
    if field is None or field.id != name:
        return ""
    leanings = {choice.id: choice.role or choice.id for choice in field.choices}
    leaning = leanings.get(value) if isinstance(value, str) else None
    return SIGNS.get(leaning or "", "") if [*leanings.values()].count(leaning or "") == 1 else ""


def _told(scheme: Scheme, name: str, value: Value, translate: Translate) -> str:
    """The fields that every reader of opinions knows need no title."""
    words = value_text(scheme, "opinion", name, value, translate)
    if ("opinion", name) in FIXED_TYPES:
        return words
    return f"{translate(field_title(scheme, 'opinion', name))}: {words}"


def passage(document: Document, span: Span) -> str:
    """A sentence, or for labels on the whole document its beginning."""
    return document.text[:_PASSAGE_CHARACTERS] if span == WHOLE_DOCUMENT else document.at(span)

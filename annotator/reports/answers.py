"""What a judgement says about one part, tuple or field, in a few words."""

from collections.abc import Sequence

from annotator.model.document import Judgement, Labelled, Opinion, PartId
from annotator.model.fields import Field
from annotator.model.scheme import Scheme
from annotator.reports.judgements import NOTHING, word_text
from annotator.reports.model import Translate

NONE = "–"


def part_title(scheme: Scheme, id: str, translate: Translate) -> str:
    if id == "words":
        return translate("Marked words")
    return translate(next((part.title for part in scheme.parts if part.id == id), id))


def ingredients(
    scheme: Scheme, parts: Sequence[PartId], fields: Sequence[Field], translate: Translate
) -> list[str]:
    """Of a tuple, in which a scale that stands for the polarity counts only by its side."""
    titles = [part_title(scheme, part, translate) for part in parts]
    sided = translate("{label} (only high or low)")
    for field in fields:
        by_side = field.type == "scale" and field == scheme.polarity_field("opinion")
        titles.append((sided if by_side else "{label}").format(label=translate(field.title)))
    return titles


def tuple_title(
    scheme: Scheme, id: str, parts: Sequence[PartId], fields: Sequence[Field], translate: Translate
) -> str:
    """By its usual name if it is the usual thing, and otherwise by its `ingredients`."""
    titles = ingredients(scheme, parts, fields, translate)
    usual = {("triplet", 3): translate("Triplet"), ("quad", 4): translate("Quad")}
    if any(field.type == "scale" for field in fields) or len(titles) < 3:
        return " + ".join(titles)
    if id == "whole":
        return translate("Whole opinion")
    return usual.get((id, len(titles))) or " + ".join(titles)


def _titles(field: Field, item: Labelled, translate: Translate) -> str:
    titles = field.titles(item.label(field.id))
    return ", ".join(titles if field.type == "text" else map(translate, titles)) or NONE


def answer_text(
    scheme: Scheme,
    judgement: Judgement,
    text: str,
    parts: Sequence[str],
    fields: Sequence[Field],
    translate: Translate,
) -> str:
    """`text` is the document's. `parts` may also be just `words`."""

    def told(opinion: Opinion) -> str:
        names = [opinion.name(part, text) or NOTHING for part in parts]  # type: ignore[arg-type]
        values = [_titles(field, opinion, translate) for field in fields]
        return ", ".join([*names, *values])

    if "words" in parts:
        found = [word_text(scheme, word, text, translate) for word in judgement.words]
    elif fields and fields[0].level != "opinion":
        found = [_titles(field, judgement, translate) for field in fields]
    elif judgement.holders and list(parts) == ["holder"]:
        found = [holder.name for holder in judgement.holders]
    else:
        found = [told(opinion) for opinion in judgement.opinions or ()]
    return "; ".join(each for each in dict.fromkeys(found) if each != NONE) or NONE

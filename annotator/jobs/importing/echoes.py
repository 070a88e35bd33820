"""Knowing the project's own work again in an export that could not hold all of it."""

from functools import partial

from msgspec.structs import replace

from annotator.formats.assembling import carried, shifted
from annotator.model.document import (
    PARTS,
    WHOLE_DOCUMENT,
    Document,
    Judgement,
    Labelled,
    Opinion,
    Span,
    in_text_order,
)


def put_back(excerpt: Document, present: Document) -> Document:
    """The excerpt's answers at their places in the whole text, if it has all their sentences."""
    records = {}
    for name in excerpt.layers:
        own, placed = present.as_seen_by(name), dict[Span, Judgement]()
        for judgement in excerpt.layers[name]:
            words = excerpt.at(judgement.sentence)
            to = partial(carried, excerpt.text, judgement.sentence, present.text)
            moved = [
                (shifted(judgement, to(old.sentence)), old)
                for old in own
                if old.sentence not in placed and present.at(old.sentence) == words
            ]
            if moved:
                new = min(moved, key=lambda pair: not _echoes(pair[0], pair[1], present.text))[0]
            elif (start := present.text.find(words)) >= 0:
                new = shifted(judgement, to((start, start + len(words))))
            else:
                return excerpt
            placed[new.sentence] = new
        records[name] = (excerpt.whole(name), *in_text_order(placed.values()))
    return replace(present, meta=excerpt.meta).with_layers(records)


def without_echoes(document: Document, present: Document) -> Document:
    """Without the answers that say no more than their layer says already."""
    if document.text != present.text or not document.layers.keys() & present.layers.keys():
        return document
    records = {}
    for name in document.layers:
        known = {old.sentence: old for old in present.records(name)}
        records[name] = tuple(
            new
            for new in document.records(name)
            if new.sentence not in known or not _echoes(new, known[new.sentence], present.text)
        )
    return document.with_layers(records)


def _echoes(new: Judgement, old: Judgement, text: str) -> bool:
    if new.sentence == WHOLE_DOCUMENT:
        return _labels_within(new, old)
    words = [{(w.kind, text[slice(*w.span)].casefold()) for w in each.words} for each in (new, old)]
    holders = [{holder.name for holder in each.holders or ()} for each in (new, old)]
    remarks = new.note.split() in ([], old.note.split()) and new.unsure <= old.unsure
    if not (remarks and words[0] <= words[1] and _labels_within(new, old)):
        return False
    if new.holders is not None and (old.holders is None or holders[0] != holders[1]):
        return False
    if new.opinions is None:
        return True
    left = list(old.opinions or ())
    for opinion in sorted(
        new.opinions, key=lambda each: -len(each.labels()) - len(each.all_spans())
    ):
        if (twin := next((each for each in left if _within(opinion, each, text)), None)) is None:
            return False
        left.remove(twin)
    return old.opinions is not None and not left


def _labels_within(new: Labelled, old: Labelled) -> bool:
    return new.labels().items() <= old.labels().items()


def _within(new: Opinion, old: Opinion, text: str) -> bool:
    return _labels_within(new, old) and all(
        new.name(part, text).split() == old.name(part, text).split()
        and new.spans(part) in ((), old.spans(part))
        for part in PARTS
    )

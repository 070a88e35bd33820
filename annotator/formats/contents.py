"""What a format can hold of a corpus, for counts and splits that are true of the written file."""

from typing import NamedTuple

from msgspec.structs import replace

from annotator.formats.base import Corpus, Format
from annotator.formats.benchmarks.sentence_export import judged_sentences
from annotator.formats.losses import Lost
from annotator.formats.tables.opinion_rows import has_row
from annotator.model.document import Document, Judgement
from annotator.model.scheme import Scheme


class Held(NamedTuple):
    document: Document
    """With just the judgements that the file has."""
    sentences: int


def suits(format: Format, scheme: Scheme) -> bool:
    """A scheme without opinions needs a format that holds what is said of whole sentences."""
    return scheme.opinions or format.holds is None or "sentence holders" in format.holds


def held(corpus: Corpus, format: Format) -> dict[str, Held]:
    """By document id."""

    def written(judgement: Judgement) -> Judgement:
        if not ((writes := format.writes or format.rating) and judgement.opinions):
            return judgement
        kept = [each for each in judgement.opinions if writes(corpus.scheme, each)]
        whole = len(kept) == len(judgement.opinions)
        return judgement if whole else replace(judgement, opinions=tuple(kept))

    if format.one_layer:
        return {
            document.id: Held(replace(document, layers=layers, layer_labels={}), len(kept))
            for document, kept in judged_sentences(corpus, Lost(), format.rating)
            for layers in [{name: tuple(map(written, kept.values())) for name in document.layers}]
        }
    if format.holds is None or "blank" in format.holds:
        return {each.id: Held(each, len(each.sentences)) for each in corpus.documents}
    found = {}
    for document in corpus.documents:
        layers = {
            name: tuple(each for each in document.records(name) if has_row(each, corpus.scheme))
            for name in document.layers
        }
        if any(layers.values()):
            document = document.with_layers(layers)
            places = {each.sentence for layer in document.layers.values() for each in layer}
            found[document.id] = Held(document, len(places))
    return found

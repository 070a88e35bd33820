"""Dealing documents into the folds of a cross-validation."""

from collections.abc import Sequence

from annotator.languages.copies import families
from annotator.model.document import Document


def into_folds(
    tested: Sequence[Document], folds: int, others: Sequence[Document] = ()
) -> list[set[str]]:
    """The ids in each fold, whatever the documents' order. No fold is empty.

    Copies and near-copies of a text share a fold, also those among the `others`.
    """
    texts = {document.id: document.text for document in (*tested, *others)}
    family = dict(zip(texts, families(list(texts.values())), strict=True))
    keys = sorted({family[document.id] for document in tested})
    dealt = [set(keys[number::folds]) for number in range(min(folds, len(keys)))]
    return [{id for id, key in family.items() if key in fold} for fold in dealt]

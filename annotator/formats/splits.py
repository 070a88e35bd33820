"""A seeded train/dev/test split by document, stratified by language."""

import math
from collections import Counter
from collections.abc import Container, Sequence

from annotator.base.errors import UserError
from annotator.base.files import digest
from annotator.model.document import Document

SPLIT_PARTS = ("train", "dev", "test")
Shares = tuple[float, float, float]


def split_documents(
    groups: Sequence[Sequence[Document]], shares: Shares, seed: int, annotated: Container[str]
) -> dict[str, set[str]]:
    """The ids in each part. A group stays together, so that no test text is trained on.

    The shares hold for the `annotated` documents and for the others, each counted apart.
    """
    if not all(0 <= share < math.inf for share in shares) or not sum(shares):
        raise UserError("The shares of a split must be positive numbers, such as 80/10/10.")
    wanted = {
        part: share / sum(shares) for part, share in zip(SPLIT_PARTS, shares, strict=True) if share
    }
    parts: dict[str, set[str]] = {part: set() for part in wanted}
    sizes: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}

    def turn(group: Sequence[Document]) -> tuple[bool, str, int, str]:
        """One language after another, each making up for how the last was rounded."""
        text = min(" ".join(each.text.casefold().split()) for each in group)
        blank = not any(each.id in annotated for each in group)
        return blank, min(each.language for each in group), -len(group), digest(f"{seed} {text}", 8)

    for group in sorted(groups, key=turn):
        members = Counter(each.id in annotated for each in group)
        size = sizes[True in members]
        total = size.total() + members[True in members]
        _, place = max((total * share - size[part], part) for part, share in wanted.items())
        parts[place].update(each.id for each in group)
        for kind, count in members.items():
            sizes[kind][place] += count
    return parts

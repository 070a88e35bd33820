"""The rows of the Lexicons page and of every export: each word with where it comes from."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from annotator.lexicon.entries import BUILT_IN, IMPORTED, KINDS, MARKED, POLAR_KINDS, Entry
from annotator.lexicon.extraction import Evidence, Use
from annotator.lexicon.features import Feature
from annotator.lexicon.lexicons import Lexicon


@dataclass(frozen=True)
class Listed:
    entry: Entry
    sources: tuple[str, ...]
    evidence: Evidence | None = None
    conflicts: tuple[Evidence, ...] = ()
    """The other kinds that annotators gave the word."""

    @property
    def annotators(self) -> int:
        return self.evidence.annotators if self.evidence else 0

    @property
    def uses(self) -> Sequence[Use]:
        return self.evidence.uses if self.evidence else ()

    @property
    def feature(self) -> Feature | None:
        return self.evidence if isinstance(self.evidence, Feature) else None

    @property
    def conflict_text(self) -> str:
        return "; ".join(f"{other.kind} ({other.annotators})" for other in self.conflicts)


def origin(source: str) -> str:
    """A source without the name of its list."""
    return source.partition(":")[0]


def listing(
    lexicon: Lexicon, evidence: Iterable[Evidence], origins: Collection[str], min_annotators: int
) -> list[Listed]:
    """The words from these origins. `lexicon` holds none of the evidence's words yet."""
    found = {(e.entry.key, e.kind): e for e in evidence if e.language == lexicon.language}
    marked: dict[str, list[Evidence]] = {}
    for (key, _), each in found.items():
        if each.source == MARKED:
            marked.setdefault(key, []).append(each)
    agreed = (each.entry for each in found.values() if each.annotators >= min_annotators)
    rows = []
    for key, entries in lexicon.with_entries(agreed).accepted.items():
        for kind in dict.fromkeys(entry.kind for entry in entries):
            same = [entry for entry in entries if entry.kind == kind]
            if chosen := [entry for entry in same if origin(entry.source) in origins]:
                others = tuple(each for each in marked.get(key, ()) if each.kind != kind)
                behind = found.get((key, kind))
                sources = tuple(dict.fromkeys(entry.source for entry in chosen))
                if behind and behind.source not in (MARKED, *sources):
                    behind = None
                # Marking a word gives it no strength, but another source may know one.
                entry = replace(chosen[0], strength=same[0].strength)
                rows.append(Listed(entry, sources, behind, others))
    return sorted(rows, key=lambda row: (_place(row.entry.kind), -len(row.uses), row.entry.word))


def _place(kind: str) -> tuple[int, str]:
    return (KINDS.index(kind) if kind in KINDS else len(KINDS)), kind


@dataclass(frozen=True)
class Sizes:
    """How many words there are of each kind, as in Wu and Oard's Table 1."""

    built_in: Counter[str]
    imported: Counter[str]
    union: Counter[str]
    agreed: Counter[str]
    bigger: Counter[str]
    smaller: Counter[str]


def sizes(lexicon: Lexicon, marked: Sequence[Evidence], min_annotators: int) -> Sizes:
    """Only polar words need several annotators to enter the smaller lexicon."""
    own = [each for each in marked if each.language == lexicon.language]
    agreed = [each for each in own if each.annotators >= min_annotators]
    smaller = [e for e in own if e.annotators >= min_annotators or e.kind not in POLAR_KINDS]

    def count(words: Sequence[Evidence], source: str = "") -> Counter[str]:
        joined = lexicon.with_entries(each.entry for each in words)
        return Counter(
            kind
            for entries in joined.accepted.values()
            for kind in {entry.kind for entry in entries if entry.source.startswith(source)}
        )

    return Sizes(
        count((), BUILT_IN),
        count((), IMPORTED),
        count(own, MARKED),
        count(agreed, MARKED),
        count(own),
        count(smaller),
    )

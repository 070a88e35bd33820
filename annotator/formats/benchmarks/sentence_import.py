"""What the readers of formats with a sentence or a token on each line share."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from annotator.base.progress import tracked
from annotator.formats.base import Findings, Match, Source
from annotator.formats.decoding import split_lines
from annotator.formats.offsets import Site
from annotator.model.document import storable

_SAMPLE = 200_000


def lines(source: Source, findings: Findings) -> Iterator[tuple[str, Site]]:
    """Those with something on them."""
    for number, line in tracked(source.lines(), source.progress):
        yield storable(line), Site(findings, number)


def line_blocks(numbered: Iterable[tuple[int, str]]) -> Iterator[list[tuple[int, str]]]:
    """Numbered lines, parted where a number is missing: at each empty line."""
    for _, block in groupby(enumerate(numbered), lambda each: each[1][0] - each[0]):
        yield [line for _, line in block]


def match_lines(source: Source, labelled: re.Pattern[str], blank: re.Pattern[str]) -> Match:
    """Some lines have this format's labels, and most have these or none."""
    sample = [line for line in split_lines(source.text[:_SAMPLE]) if line.strip()]
    marked = sum(bool(labelled.search(line)) for line in sample)
    fitting = marked + sum(bool(blank.search(line)) for line in sample)
    return Match.SPECIFIC if marked and 2 * fitting >= len(sample) else Match.NO

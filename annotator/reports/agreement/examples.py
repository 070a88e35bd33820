"""An example of the disagreements that lower a figure."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from annotator.agreement.answers import differing
from annotator.agreement.comparison import Comparison
from annotator.agreement.figures import Figures
from annotator.agreement.headline import Cited
from annotator.agreement.variables import HAS_OPINION
from annotator.model.document import Judgement, clipped
from annotator.model.fields import Field
from annotator.reports.agreement.wording import Wording
from annotator.reports.answers import NONE, answer_text

_LONGEST = 160
_TRIED = 200


class _Example(NamedTuple):
    text: str
    answers: dict[str, str]


def example(overall: Figures, cited: Cited, words: Wording, used: set[str]) -> str:
    """A short one, in which both gave an answer if there is such. Its text joins the `used`."""
    comparison = overall.measured.comparison
    answers, (parts, fields) = comparison.answers, _subject(comparison, cited)
    found = []
    for row, judgements in islice(_disagreements(overall, cited), _TRIED):
        unit = answers.units[answers.unit_of_row[row]]
        told = {
            answers.layer_names[side]: answer_text(
                comparison.scheme, judgement, unit.document.text, parts, fields, words.translate
            )
            for side, judgement in zip(answers.sides[row], judgements, strict=True)
        }
        if len(set(told.values())) > 1:
            found.append(_Example(" ".join(unit.text.split()), told))
    if not found:
        return ""

    def plainness(each: _Example) -> tuple[bool, bool, int]:
        told = each.answers.values()
        return each.text in used, NONE in told, abs(len(each.text) - 50) + sum(map(len, told))

    text, told = min(found, key=plainness)
    used.add(text)
    heading = words.translate("They differ on “{sentence}”")
    lines = (f"{layer}: {clipped(said, _LONGEST)}" for layer, said in told.items())
    return "\n".join([heading.format(sentence=clipped(text, _LONGEST)), *lines])


def _subject(comparison: Comparison, cited: Cited) -> tuple[tuple[str, ...], tuple[Field, ...]]:
    if cited.group == "spans":
        return (cited.id,), ()
    if cited.group == "tuples":
        return comparison.tuples[cited.id][0][1:]
    field = comparison.labels[cited.id].variable.field
    parts = tuple(part.id for part in comparison.scheme.opinion_parts)
    return (parts, ()) if field is HAS_OPINION else (parts[:1], (field,))


def _disagreements(overall: Figures, cited: Cited) -> Iterator[tuple[int, list[Judgement]]]:
    """Rows with their two judgements; for an opinion's label, with just the paired opinions."""
    comparison = overall.measured.comparison
    answers, coded = comparison.answers, comparison.labels.get(cited.id)
    if cited.group == "labels" and coded:
        rows, differs = coded.paired.rows, differing(coded.paired.codes)
    else:
        _, rows, differs, _ = overall.measured.subjects[cited.group][cited.id]
        coded = None
    for item in np.flatnonzero(differs).tolist():
        judgements = [answers.judgements[side] for side in answers.sides[rows[item]]]
        if coded and coded.variable.field.level == "opinion":
            paired = zip(judgements, comparison.slots.items[item], strict=True)
            judgements = [replace(j, opinions=(comparison.opinions[n],)) for j, n in paired]
        yield rows[item], judgements

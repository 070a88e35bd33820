"""The first section: the main figures, what they mean and what they leave out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from annotator.agreement.bootstrap import Figure
from annotator.agreement.figures import Evidence, Figures
from annotator.agreement.study import Study
from annotator.agreement.units import Unit
from annotator.reports.agreement.wording import Wording, behind, count
from annotator.reports.model import Block, Cell, Section, Table, Text


class Main(NamedTuple):
    """One of the few figures that stand for a set of sentences."""

    title: str
    meaning: str
    figure: Figure
    evidence: Evidence
    left_out: int
    coefficient: bool = False
    """An F1 or an alpha rather than a share."""

    def cell(self, words: Wording, scope: str = "", with_n: bool = False) -> Cell:
        link = behind(self.evidence, self.title, scope)
        return words.cell(self.figure, link, not self.coefficient, with_n)


def headline(study: Study, words: Wording, notes: Sequence[str]) -> Section:
    translate, overall = words.translate, study.headline.overall
    scope = translate("Layers: {layers}. Sentences compared: {sentences}. Documents: {documents}.")
    blocks: list[Block] = [
        Text(
            scope.format(
                layers=", ".join(overall.layers) or "–",
                sentences=overall.sentences,
                documents=overall.documents,
            )
        ),
        *(Text(note) for note in notes),
        *(Text(warning, "warning") for warning in _warnings(study, words)),
        _main_table(study, words),
        Text(
            translate(
                "Brackets hold 95% intervals, from {resamples} resamples of the documents. For "
                "alpha and kappa, 1 is perfect agreement and 0 is what chance would give. Left out "
                "are the items that lack the label, or the pairing, that a figure needs."
            ).format(resamples=study.resamples),
            "hint",
        ),
        *_left_out(study, words),
    ]
    return Section(translate("Summary"), blocks)


def main_figures(figures: Figures, words: Wording) -> Iterator[Main]:
    translate = words.translate
    for id, outcomes in figures.outcomes.items():
        name, evidence, left_out = words.subject(id), outcomes.evidence, outcomes.left_out
        title = translate("{label}: same").format(label=name)
        if outcomes.scores:
            meaning = translate("Slots in which both name the same thing, in any wording.")
            yield Main(title, meaning, outcomes.scores["same"], evidence, left_out)
            meaning = translate("How much of what one annotator found the other found too.")
            yield Main(f"{name}: F1", meaning, outcomes.scores["f1"], evidence, left_out, True)
            continue
        label = figures.labels[id]
        if label.variable.level == "sentence":
            meaning = translate("Sentences on which two annotators give the same answer.")
            yield Main(title, meaning, outcomes.shares["same"], evidence, left_out)
        else:
            meaning = translate("Paired opinions that have the same value.")
            paired, unpaired = outcomes.paired_evidence(), left_out + outcomes.counts["only_one"]
            yield Main(title, meaning, outcomes.paired_shares["same"], paired, unpaired)
            title = translate("{label}: same, of all slots").format(label=name)
            meaning = translate("As above, but a feature that only one found counts against it.")
            yield Main(title, meaning, outcomes.shares["same"], evidence, left_out)
        meaning = translate("Krippendorff's agreement beyond chance.")
        if label.variable.scale == "ordinal":
            meaning = translate("Agreement beyond chance, with credit for near misses.")
        title = translate("{label}: alpha").format(label=name)
        yield Main(title, meaning, label.measures["alpha"], label.evidence, label.left_out, True)


def _main_table(study: Study, words: Wording) -> Table:
    translate = words.translate
    mains = list(main_figures(study.headline.overall, words))
    columns = [translate("Figure"), translate("Value"), "n", translate("Left out")]
    rows: list[list[Cell | str | int]] = [
        [main.title, main.cell(words), main.figure.n, main.left_out] for main in mains
    ]
    if study.assisted:
        assisted = translate("With suggestions")
        columns[1] = translate("Without suggestions")
        columns += [assisted, "n"]
        for row, main in zip(rows, main_figures(study.assisted.overall, words), strict=True):
            row += [main.cell(words, assisted), main.figure.n]
    return Table(
        translate("Main figures"),
        [*columns, translate("What it means")],
        [[*row, main.meaning] for row, main in zip(rows, mains, strict=True)],
    )


def _warnings(study: Study, words: Wording) -> Iterator[str]:
    translate, overall = words.translate, study.headline.overall
    if len(overall.layers) < 2:
        yield translate("Agreement is undefined: it needs the layers of at least two annotators.")
    elif not overall.sentences and study.assisted:
        yield translate(
            "Agreement is undefined: suggestions were shown on every sentence that two annotators "
            "judged. The figures with suggestions also reflect the analyzer."
        )
    elif not overall.sentences:
        yield translate("Agreement is undefined: no sentence was judged in two of these layers.")
    elif study.assisted:
        yield translate(
            "Suggestions pull annotators towards the same answers. Unless it says otherwise, every "
            "figure here comes from judgements that were made without them."
        )
    if 0 < overall.documents < 10:
        yield translate("With fewer than ten documents, the intervals are only a rough guide.")


def _left_out(study: Study, words: Wording) -> Iterator[Block]:
    translate = words.translate
    reasons = {
        "judged_once": translate("Left out: judged in only one layer"),
        "judged_in_part": translate("Left out: split or joined, and judged only in part"),
        "conflict": translate("Left out: two versions wait for a decision"),
        "assisted": translate("Set apart: suggestions were shown"),
    }
    found: dict[str, list[Unit]] = {reasons[why]: units for why, units in study.left_out.items()}
    found[translate("Compared on the boundaries that all share")] = study.regrouped
    layers = study.headline.overall.layers
    rows = [
        [Cell(why), count(Evidence.of(units, layers), why)] for why, units in found.items() if units
    ]
    if rows:
        yield Table(
            translate("Sentences left out or regrouped"), ["", translate("Sentences")], rows
        )
    else:
        yield Text(translate("No judged sentence was left out."), "hint")

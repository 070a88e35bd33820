"""Each label's coefficients and confusion matrix."""

from annotator.agreement.figures import Figures, LabelFigures
from annotator.reports.agreement.wording import Wording, behind, count
from annotator.reports.model import Block, Cell, Section, Table, Text

_WIDEST_MATRIX = 12
_MOST_CONFUSIONS = 30


def coefficients(figures: Figures, words: Wording) -> Section:
    translate = words.translate
    flags = list(filter(_is_flag, figures.labels.values()))
    others = [label for label in figures.labels.values() if not _is_flag(label)]
    blocks: list[Block] = [
        _table(translate("Labels"), others, words),
        Text(
            translate(
                "Observed is the plain share of agreement; the others discount chance. An "
                "opinion's labels are compared where annotators found the same feature. Left out "
                "are the items to which fewer than two gave the label. For strength, Cohen's kappa "
                "has linear weights, Fleiss' kappa has none and alpha is ordinal."
            ),
            "hint",
        ),
    ]
    if flags:
        hint = translate(
            "Kappa and alpha fall sharply when a flag is rare, and AC1 then stays high because "
            "leaving a flag off counts as agreement. Read them together."
        )
        blocks += [_table(translate("Flags"), flags, words), Text(hint, "hint")]
    return Section(translate("Coefficients"), blocks)


def confusions(figures: Figures, words: Wording) -> Section:
    translate = words.translate
    if len(figures.layers) == 2:
        hint = translate("The rows are the answers of {first}, and the columns those of {second}.")
        hint = hint.format(first=figures.layers[0], second=figures.layers[1])
    else:
        hint = translate(
            "Summed over all pairs. The rows are the answers of the layer whose name comes first."
        )
    labels = [label for label in figures.labels.values() if label.variable.choices and label.n]
    blocks: list[Block] = [_confusion(label, words) for label in labels if not _is_flag(label)]
    if flags := list(filter(_is_flag, labels)):
        blocks.append(_flag_counts(flags, words))
    return Section(translate("Confusions"), [Text(hint, "hint"), *blocks] if blocks else [])


def _is_flag(label: LabelFigures) -> bool:
    return label.variable.id.startswith("flag:")


def _flag_counts(flags: list[LabelFigures], words: Wording) -> Table:
    translate = words.translate
    cells = {
        translate("Both"): (0, 0),
        translate("Only the first"): (0, 1),
        translate("Only the second"): (1, 0),
        translate("Neither"): (1, 1),
    }
    rows: list[list[Cell | str]] = []
    for flag in flags:
        name = words.label(flag.variable)
        rows.append([name, *(count(flag.behind(*cell), name, who) for who, cell in cells.items())])
    return Table(translate("Who set each flag"), ["", *cells], rows)


def _table(title: str, labels: list[LabelFigures], words: Wording) -> Table:
    translate = words.translate
    measures = [m for m in words.measures if any(m in label.measures for label in labels)]
    rows: list[list[Cell | str | int | None]] = []
    for label in labels:
        name = words.label(label.variable)
        link = behind(label.evidence, name)
        cells = [
            words.cell(label.measures[m], link, m == "observed") if m in label.measures else None
            for m in measures
        ]
        rows.append([name, count(label.evidence, name), label.left_out, *cells])
    return Table(
        title, ["", "n", translate("Left out"), *map(words.measures.__getitem__, measures)], rows
    )


def _confusion(label: LabelFigures, words: Wording) -> Table:
    translate = words.translate
    title, counts = words.label(label.variable), label.confusion()
    used = {
        n: words.value(name)
        for n, name in enumerate(label.variable.choices.values())
        if any(counts[n]) or any(row[n] for row in counts)
    }

    def cell(row: int, column: int) -> Cell:
        if not counts[row][column]:
            return Cell(0)
        return count(label.behind(row, column), title, f"{used[row]} / {used[column]}")

    if len(used) > _WIDEST_MATRIX:
        mixed = [(-counts[a][b], a, b) for a in used for b in used if a != b and counts[a][b]]
        heading = translate("{label}: commonest confusions").format(label=title)
        return Table(
            heading,
            [translate("First layer"), translate("Second layer"), translate("Count")],
            [[used[a], used[b], cell(a, b)] for _, a, b in sorted(mixed)[:_MOST_CONFUSIONS]],
        )
    rows = [[Cell(used[row]), *(cell(row, column) for column in used)] for row in used]
    heading = translate("{label}: confusion matrix").format(label=title)
    return Table(heading, ["", *used.values()], rows)

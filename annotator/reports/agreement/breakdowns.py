"""The main figures by pair of annotators, by language and by product."""

from collections.abc import Iterable, Iterator

from annotator.agreement.figures import Figures
from annotator.agreement.study import Breakdown
from annotator.reports.agreement.headline import Main, main_figures
from annotator.reports.agreement.wording import Wording, behind, count, pair_name
from annotator.reports.model import Block, Cell, Chart, Section, Table, Text


def pairs(breakdown: Breakdown, words: Wording) -> Section:
    translate = words.translate
    sharing = [pair for pair in breakdown.pairs if pair.sentences]
    hint = translate(
        "Each pair is compared on the sentences that both judged. A pale row in a map points to "
        "someone who reads the guidelines differently. A dash is undefined."
    )
    return Section(
        translate("Pairs"),
        [
            _table(translate("By pair"), [(pair_name(p), p) for p in sharing], words, kappa=True),
            Text(hint, "hint"),
            *_heat_maps(breakdown, words),
        ],
    )


def parts(breakdown: Breakdown, words: Wording, of_products: bool) -> Section:
    translate = words.translate
    languages = [(words.language(code), part) for code, part in breakdown.languages.items()]
    blocks: list[Block] = [_table(translate("By language"), languages, words)]
    if breakdown.subjects:
        title = translate("By product") if of_products else translate("By topic")
        subjects = [(name or translate("(others)"), p) for name, p in breakdown.subjects.items()]
        blocks.append(_table(title, subjects, words))
    return Section(translate("Breakdowns"), blocks)


def _coefficients(figures: Figures, words: Wording, kappa: bool) -> list[Main]:
    """F1, and for each main label alpha or Cohen's kappa."""
    mains = [main for main in main_figures(figures, words) if main.coefficient]
    for place, id in enumerate(figures.outcomes):
        if kappa and id in figures.labels:
            title = words.translate("{label}: kappa").format(label=words.subject(id))
            figure = figures.labels[id].measures["kappa"]
            mains[place] = mains[place]._replace(title=title, figure=figure)
    return mains


def _table(
    title: str, scopes: Iterable[tuple[str, Figures]], words: Wording, kappa: bool = False
) -> Table:
    rows: list[list[Cell | str]] = []
    mains = []
    for name, figures in scopes:
        mains = _coefficients(figures, words, kappa)
        rows.append(
            [
                name,
                count(figures.evidence, name),
                *(m.cell(words, name, with_n=True) for m in mains),
            ]
        )
    return Table(title, ["", words.translate("Sentences"), *(main.title for main in mains)], rows)


def _heat_maps(breakdown: Breakdown, words: Wording) -> Iterator[Chart]:
    layers = breakdown.overall.layers
    by_pair = {frozenset(p.layers): _coefficients(p, words, kappa=True) for p in breakdown.pairs}
    for place, first in enumerate(next(iter(by_pair.values()))):
        grid = [
            [None if a == b else by_pair[frozenset((a, b))][place] for b in layers] for a in layers
        ]
        yield Chart(
            "heat",
            first.title,
            layers,
            layers,
            [[main.figure.value if main else None for main in row] for row in grid],
            [
                [main and behind(main.evidence, main.title, *main.evidence.layers) for main in row]
                for row in grid
            ],
        )

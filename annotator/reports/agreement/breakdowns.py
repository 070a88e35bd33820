"""The figures to cite by person, by pair of annotators, by language and by product."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from annotator.agreement.breakdowns import LARGEST_TEAM, Breakdown
from annotator.agreement.figures import Figures
from annotator.agreement.headline import Cited, to_cite
from annotator.agreement.study import Study
from annotator.reports.agreement.wording import Wording, behind, count
from annotator.reports.model import Block, Cell, Chart, Section, Table, Text

_MOST_PAIRS = 100


def people(study: Study, words: Wording) -> Section:
    translate, breakdown = words.translate, study.headline
    overall = breakdown.overall
    blocks: list[Block] = []
    if len(breakdown.layers) > 2 and overall.documents:
        title = translate("Each person with all the others")
        hint = translate(
            "Someone whose row is lower than the rest reads the guidelines differently."
        )
        everyone = [(name, own) for name, own in breakdown.people.items() if own.documents]
        blocks += [_table(title, everyone, overall, words), Text(hint, "hint")]
    if study.consistency:
        title = translate("Each person with themselves")
        hint = translate(
            "On texts that they judged twice: in a repeated round, or under two ids. People rarely "
            "agree with others more than with themselves."
        )
        table = _table(
            title, study.consistency.items(), next(iter(study.consistency.values())), words
        )
        blocks += [table, Text(hint, "hint")]
    if overall.documents:
        blocks += _pairs(breakdown, words)
    return Section(translate("People"), blocks)


def parts(breakdown: Breakdown, words: Wording, of_products: bool) -> Section:
    translate, overall = words.translate, breakdown.overall
    languages = [(words.language(code), part) for code, part in breakdown.languages.items()]
    blocks: list[Block] = [_table(translate("By language"), languages, overall, words)]
    if breakdown.products:
        title = translate("By product") if of_products else translate("By topic")
        products = [(name or translate("(others)"), p) for name, p in breakdown.products.items()]
        blocks.append(_table(title, products, overall, words))
    return Section(translate("Breakdowns"), blocks)


def _pairs(breakdown: Breakdown, words: Wording) -> Iterator[Block]:
    translate, labels = words.translate, breakdown.comparison.labels
    # Between two people, Cohen's kappa is the custom wherever it is defined.
    cited = [
        c._replace(measure="kappa")
        if c.group == "labels" and labels[c.id].variable.field.values
        else c
        for c in to_cite(breakdown.overall)
    ]
    sharing = [pair for pair in breakdown.pairs if pair.documents]
    hint = translate("Each pair is compared on the sentences that both judged.")
    if len(sharing) > _MOST_PAIRS:
        hint = translate("The {shown} of {count} pairs that share the most sentences.")
        hint = hint.format(shown=_MOST_PAIRS, count=len(sharing))
        sharing = sorted(sharing, key=lambda pair: -pair.sentences)[:_MOST_PAIRS]
    named = [(" / ".join(pair.layers), pair) for pair in sharing]
    yield _table(translate("By pair"), named, breakdown.overall, words, cited)
    yield Text(hint, "hint")
    layers, by_pair = breakdown.layers, {frozenset(pair.layers): pair for pair in sharing}
    for each in cited if 2 < len(layers) <= LARGEST_TEAM else ():
        grid = [[by_pair.get(frozenset((one, other))) for other in layers] for one in layers]
        title = words.title(breakdown.comparison, each)
        yield Chart(
            "heat",
            title,
            layers,
            layers,
            [[pair and pair.figure(*each).value for pair in row] for row in grid],
            [
                [p and behind(partial(p.behind, *each[:2]), title, *p.layers) for p in row]
                for row in grid
            ],
        )


def _table(
    title: str,
    scopes: Iterable[tuple[str, Figures]],
    overall: Figures,
    words: Wording,
    cited: Sequence[Cited] = (),
) -> Table:
    cited = cited or to_cite(overall)
    titles = {each: words.title(overall.measured.comparison, each) for each in cited}
    rows: list[list[Cell | str]] = [
        [
            name,
            count(
                figures.sentences if overall.sentences else figures.documents,
                figures.evidence,
                name,
            ),
            *(words.cited_cell(figures, c, titles[c], name, with_n=True) for c in cited),
        ]
        for name, figures in scopes
    ]
    counted = words.translate("Sentences") if overall.sentences else words.translate("Documents")
    columns = ["", counted, *titles.values()]
    return Table(title, columns, rows, caption=words.translate("Brackets hold 95% intervals."))

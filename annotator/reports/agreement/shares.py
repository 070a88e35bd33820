"""Schulz et al.'s breakdown: stacked bars for each language, with the counts behind them."""

from collections.abc import Iterator

from annotator.agreement.figures import Figures, Outcomes
from annotator.agreement.study import Breakdown
from annotator.reports.agreement.wording import Wording, behind, count
from annotator.reports.model import Block, Cell, Chart, Section, Table, Text

_COLOURS = {
    "exact": "blue",
    "same": "blue",
    "content": "sky",
    "different": "orange",
    "apart_1": "sand",
    "apart_2": "orange",
    "apart_3": "brown",
    "only_one": "grey",
}


def shares(breakdown: Breakdown, words: Wording) -> Section:
    translate = words.translate
    scopes = {words.language(code): figures for code, figures in breakdown.languages.items()}
    if len(scopes) > 1:
        scopes[translate("All")] = breakdown.overall
    blocks: list[Block] = [
        Text(
            translate(
                "Two annotators' answers in a sentence are paired into slots. Exact: the same "
                "words. Same content: another wording of the same thing. Different: both have "
                "something left over. Only one: the rest. Counts are summed over all pairs of "
                "annotators."
            ),
            "hint",
        )
    ]
    for id, outcomes in breakdown.overall.outcomes.items():
        blocks += [_bars(id, scopes, words), *_counts(words.subject(id), outcomes, words)]
    return Section(translate("Shares"), blocks)


def _bars(id: str, scopes: dict[str, Figures], words: Wording) -> Chart:
    subject = words.subject(id)
    rows = {scope: figures.outcomes[id] for scope, figures in scopes.items()}
    names = list(next(iter(rows.values())).counts)
    return Chart(
        "stacked",
        words.translate("{label} by language").format(label=subject),
        list(rows),
        [words.outcomes[name] for name in names],
        [list(outcomes.counts.values()) for outcomes in rows.values()],
        [
            [behind(outcomes.behind(name), subject, words.outcomes[name], scope) for name in names]
            for scope, outcomes in rows.items()
        ],
        share=True,
        colours=[_COLOURS[name] for name in names],
    )


def _counts(subject: str, outcomes: Outcomes, words: Wording) -> Iterator[Block]:
    translate = words.translate
    columns = {translate("Share"): outcomes.shares}
    if "only_one" in outcomes.counts:
        columns[translate("Share without “only one”")] = outcomes.paired_shares
    rows: list[list[Cell | str | int | None]] = []
    for name in outcomes.counts:
        evidence, title = outcomes.behind(name), words.outcomes[name]
        link = behind(evidence, subject, title)
        cells = [
            words.cell(c[name], link, share=True) if name in c else None for c in columns.values()
        ]
        rows.append([title, count(evidence, subject, title), *cells])
    rows.append(["n", None, *(next(iter(column.values())).n for column in columns.values())])
    yield Table(subject, ["", translate("Count"), *columns], rows)
    if outcomes.left_out:
        left_out = translate("Left out, because an annotator did not give this: {count}.")
        yield Text(left_out.format(count=outcomes.left_out), "hint")

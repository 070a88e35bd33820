"""The figures to cite: each with a plain reading and an example, and a paragraph for a paper."""

from annotator.agreement.figures import Figures
from annotator.agreement.headline import Cited, main_figures, to_cite
from annotator.agreement.intervals import Figure
from annotator.agreement.study import Study
from annotator.base.resources import release
from annotator.reports.agreement.examples import example
from annotator.reports.agreement.wording import Wording
from annotator.reports.model import Cell, Table, Translate, untranslated

_RELIABLE, _TENTATIVE = 0.8, 0.667
_MOSTLY = 0.85


def cited_table(study: Study, translate: Translate = untranslated) -> Table:
    """Every main figure, without prose. It has no rows if nothing was compared."""
    words, overall = Wording(translate), study.headline.overall
    rows: list[list[Cell | str | int]] = []
    for cited in main_figures(overall):
        title = words.title(study.headline.comparison, cited)
        rows.append([title, words.cited_cell(overall, cited, title), overall.figure(*cited).n])
    columns = [translate("Figure"), translate("Value [95% interval]"), "n"]
    return Table(translate("Agreement"), columns, rows, caption=caption(study, translate))


def explained_table(study: Study, words: Wording) -> Table:
    translate, overall = words.translate, study.headline.overall
    shown = overall if overall.documents or not study.assisted else study.assisted.overall
    columns = [translate("Figure"), translate("Value"), "n"]
    if study.assisted:
        columns[1:] = [translate("Without suggestions"), "n", translate("With suggestions"), "n"]
    rows: list[list[Cell | str | int]] = []
    used: set[str] = set()
    for cited in to_cite(shown):
        title = words.title(shown.measured.comparison, cited)
        row: list[Cell | str | int] = [title]
        for breakdown in filter(None, (study.headline, study.assisted)):
            figures = breakdown.overall
            row += [words.cited_cell(figures, cited, title), figures.figure(*cited).n]
        prose = Cell("")
        if shown is overall:
            prose = Cell(_reading(overall, cited, words), note=example(overall, cited, words, used))
        rows.append([*row, prose])
    columns.append(translate("What it says"))
    return Table(translate("Figures to cite"), columns, rows, 1, caption(study, translate))


def caption(study: Study, translate: Translate) -> str:
    overall = study.headline.overall
    if not overall.sentences:
        return translate("Agreement on {documents} documents, with 95% intervals.").format(
            documents=overall.documents
        )
    return translate(
        "Agreement on {sentences} sentences in {documents} documents, with 95% intervals."
    ).format(sentences=overall.sentences, documents=overall.documents)


def methods(study: Study, translate: Translate = untranslated) -> str:
    words, overall = Wording(translate), study.headline.overall
    comparison = study.headline.comparison
    cited = to_cite(overall)
    groups = {each.group for each in cited}
    on_opinions = any(
        comparison.labels[each.id].variable.field.level == "opinion"
        for each in cited
        if each.group == "labels"
    )

    def told(each: Cited) -> str:
        figure = overall.figure(*each)
        cell = Cell(figure.value, interval=figure.interval, n=figure.n)
        return f"{words.title(comparison, each)} = {cell.full_text}"

    opening = translate(
        "We measured agreement between {people} annotators on the {sentences} sentences, from "
        "{documents} documents, that at least two of them had judged without automatic "
        "suggestions."
    )
    if not overall.sentences:
        opening = translate(
            "We measured agreement between {people} annotators on the {documents} documents that "
            "at least two of them had labelled without automatic suggestions."
        )
    sentences = [
        opening.format(
            people=len(set(comparison.answers.layer_names)),
            sentences=overall.sentences,
            documents=overall.documents,
        ),
        bool(groups - {"labels"})
        and translate(
            "Spans, and opinions as tuples of their parts and labels, were compared by F1, pooled "
            "over all pairs of annotators; only the same boundaries counted as a match."
        ),
        "holder" in comparison.spans
        and comparison.scheme.holders
        and translate("Holders of the same name matched, whichever mention had been marked."),
        "labels" in groups and translate("Labels were compared by Krippendorff's alpha."),
        on_opinions
        and translate(
            "The labels of opinions were compared where annotators had found the same feature, "
            "also in other words or with overlapping boundaries (Schulz et al., 2010)."
        ),
        translate(
            "The results, with 95% intervals from a jackknife over documents: {figures}."
        ).format(
            figures="; ".join(told(c) for c in cited if overall.figure(*c).value is not None) or "–"
        ),
        translate("They were computed with Opinion Annotator {release}.").format(release=release()),
    ]
    return " ".join(sentence for sentence in sentences if sentence)


def _reading(overall: Figures, cited: Cited, words: Wording) -> str:
    translate, comparison = words.translate, overall.measured.comparison
    figure = overall.figure(*cited)
    if figure.value is None:
        return (
            translate("Everyone always gave the same answer.")
            if figure.n
            else translate("No two answers could be compared. See “Left out” under Terms.")
        )
    share = f"{figure.value:.0%}"
    if cited.group == "spans":
        reading = translate(
            "{share} of what one person marked, another marked in just the same way."
        )
        return reading.format(share=share)
    if cited.group == "tuples":
        reading = translate("{share} of one person's opinions match another's in all of: {parts}.")
        return reading.format(share=share, parts=", ".join(words.ingredients(comparison, cited.id)))
    reading = {
        "opinion": translate("On the opinions that several people found: {verdict}."),
        "sentence": translate("On sentences: {verdict}."),
        "document": translate("On whole documents: {verdict}."),
    }[comparison.labels[cited.id].variable.field.level]
    reading = reading.format(verdict=_verdict(figure, translate))
    same = overall.figure("labels", cited.id, "observed").value or 0
    if figure.value < _TENTATIVE and same >= _MOSTLY:
        skewed = translate(
            "{share} of the answers are the same, but chance would give many: one is very common."
        )
        return f"{reading} {skewed.format(share=f'{same:.0%}')}"
    return reading


def _verdict(figure: Figure, translate: Translate) -> str:
    value, low = figure.value or 0, figure.interval[0] if figure.interval else -1
    if value < _TENTATIVE:
        return translate("too low to rely on")
    if low < _TENTATIVE:
        return translate("it takes more documents to tell")
    if low < _RELIABLE:
        return translate("good enough for tentative conclusions")
    return translate("reliable")

"""The first section: the figures to cite, how sure they are, and what they leave out."""

from collections.abc import Iterator, Sequence

from annotator.agreement.figures import Evidence
from annotator.agreement.headline import documents_needed, to_cite
from annotator.agreement.study import Study
from annotator.agreement.units import Unit
from annotator.base.resources import release
from annotator.reports.agreement.citing import explained_table, methods
from annotator.reports.agreement.labels import span_tables
from annotator.reports.agreement.wording import Wording, count
from annotator.reports.model import Block, Cell, Section, Table, Text, Translate

_MOST_NAMES = 12


def headline(study: Study, words: Wording, notes: Sequence[str], width: float) -> Section:
    translate, overall = words.translate, study.headline.overall
    names = [*overall.layers[:_MOST_NAMES], *"…" * (len(overall.layers) > _MOST_NAMES)]
    scope = translate("Layers: {layers}. Sentences compared: {sentences}. Documents: {documents}.")
    scope = scope.format(
        layers=", ".join(names) or "–", sentences=overall.sentences, documents=overall.documents
    )
    blocks: list[Block] = [
        Text(" ".join([scope, *notes])),
        *(Text(warning, "warning") for warning in _warnings(study, words)),
    ]
    if (table := explained_table(study, words)).rows:
        hint = translate(
            "1 is perfect agreement. For alpha, 0 is what chance would give. Brackets hold 95% "
            "intervals. The n differ because each figure counts its own items: F1 the different "
            "spans or opinions of each pair of people, added up, and alpha the sentences, "
            "documents or paired opinions to which at least two people gave that label."
        )
        blocks += [table, Text(hint, "hint")]
    if overall.documents:
        blocks.append(Text(methods(study, translate), "quote", translate("For a methods section")))
        blocks += [*span_tables(overall, words), *_planning(study, words, width)]
    made = translate("Computed by Opinion Annotator {release}.").format(release=release())
    return Section(translate("Summary"), [*blocks, *_left_out(study, words), Text(made, "hint")])


def terms(translate: Translate, of_opinions: bool) -> Section:
    """`of_opinions` says whether the scheme has any, rather than labels on sentences alone."""
    meanings = {
        translate("Layer"): translate("One annotator's or analyzer's work."),
        translate("Exact F1"): translate(
            "Of what one person marked, the share that another marked with the same boundaries. A "
            "typed name counts by its letters. It takes no account of chance."
        ),
        translate("Token kappa (credits overlap)"): translate(
            "Agreement beyond chance on whether each word or punctuation mark is marked. Its n "
            "counts those."
        ),
        translate("Unitizing alpha (credits overlap)"): translate(
            "Krippendorff's agreement beyond chance on stretches of text: the further apart the "
            "boundaries, the lower. Its n counts both people's stretches. Very long stretches can "
            "raise it, so read it beside the exact F1."
        ),
        translate("Triplet, quad"): translate(
            "An opinion's feature, expression and polarity; in a quad, also its category. ∅ is a "
            "part that is absent, such as the feature in “Never again!”."
        ),
        translate("Has an opinion"): translate("Whether someone found any opinion in a sentence."),
        translate("Paired opinions"): translate(
            "Different people's opinions on the same feature, also in other words or with "
            "overlapping boundaries. Only these have labels to compare."
        ),
        translate("Krippendorff's alpha"): translate(
            "Agreement beyond chance among any number of people. From 0.80 it is usually called "
            "reliable, and from 0.67 good for tentative conclusions. On a scale, near misses earn "
            "credit: by rank in ordinal alpha, by distance in interval alpha."
        ),
        translate("Cohen's kappa"): translate(
            "Agreement beyond chance between two people. On a scale it has linear weights."
        ),
        translate("Fleiss' kappa"): translate(
            "Like Cohen's, for any number of people. No weights."
        ),
        translate("Gwet's AC1"): translate(
            "Like kappa, but it stays high for a rare yes, since a shared no counts in full."
        ),
        translate("Correlation"): translate(
            "Pearson's r: whether two people's ratings rise together, even if one rates higher."
        ),
        translate("95% interval"): translate(
            "Where the figure would probably lie if these people judged very many such documents. "
            "It comes from leaving out one document at a time."
        ),
        translate("Left out"): translate(
            "Items that fewer than two people gave the label to, and repeated opinions that only "
            "this label could pair."
        ),
    }
    if not of_opinions:
        for term in map(translate, ("Triplet, quad", "Has an opinion", "Paired opinions")):
            del meanings[term]
    columns = [translate("Term"), translate("Meaning")]
    table = Table(translate("Terms"), columns, list(meanings.items()), prose=1)
    return Section(translate("Terms"), [table])


def _planning(study: Study, words: Wording, width: float) -> Iterator[Block]:
    translate, overall = words.translate, study.headline.overall
    rows: list[list[str | float | None]] = []
    for cited in to_cite(overall):
        if interval := (figure := overall.figure(*cited)).interval:
            title = words.title(study.headline.comparison, cited)
            more = documents_needed(figure, overall.documents, width)
            rows.append([title, interval[1] - interval[0], more])
    if rows:
        more_title = translate("More shared documents for a width of {width}")
        columns = [
            translate("Figure"),
            translate("Width now"),
            more_title.format(width=f"{width:g}"),
        ]
        yield Table(translate("How to narrow the intervals"), columns, rows)
        hint = translate(
            "An estimate for documents like these: half the width takes four times as many."
        )
        yield Text(hint, "hint")


def _warnings(study: Study, words: Wording) -> Iterator[str]:
    translate, overall = words.translate, study.headline.overall
    if len(overall.layers) < 2:
        yield translate("Agreement is undefined: it needs the layers of at least two annotators.")
    elif not overall.documents and study.assisted:
        yield translate(
            "Agreement is undefined: suggestions were shown on every sentence that two annotators "
            "judged. The figures with suggestions also reflect the analyzer."
        )
    elif not overall.documents:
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
        [Cell(why), count(len(units), Evidence.of(units, layers), why)]
        for why, units in found.items()
        if units
    ]
    if rows:
        yield Table(
            translate("Sentences left out or regrouped"), ["", translate("Sentences")], rows
        )
    else:
        yield Text(translate("No judged sentence was left out."), "hint")

"""The consistency check as a section of a report. A link is the `Slip` itself."""

from collections.abc import Sequence

from annotator.jobs.curation.slips import Slip, SlipKind
from annotator.reports.model import Block, Cell, Section, Table, Text, Translate, untranslated


def slips_section(slips: Sequence[Slip], translate: Translate = untranslated) -> Section:
    titles: dict[SlipKind, str] = {
        "two-ways": translate("The same sentence, labelled in different ways by one layer"),
        "mentioned": translate("A feature that is labelled as unmentioned, but is in the sentence"),
        "listed": translate("A polarity on a feature that is labelled as only listed"),
        "unsupported": translate("A label that depends on a question answered with no"),
        "repeated": translate("The same opinion twice in one sentence"),
        "switched-off": translate("A choice that the scheme no longer offers"),
        "near-duplicate": translate("Documents that are nearly the same"),
    }
    said = translate("Likely slips: {count}").format(count=len(slips))
    blocks: list[Block] = [Text(said if slips else translate("No likely slips were found."))]
    for kind, title in titles.items():
        last = [translate("Layer"), translate("Labels")]
        if kind == "near-duplicate":
            last = [translate("Resembles"), translate("Similarity")]
        if rows := [_row(slip) for slip in slips if slip.kind == kind]:
            blocks.append(Table(title, [translate("Document"), translate("Text"), *last], rows))
    return Section(translate("Consistency"), blocks)


def _row(slip: Slip) -> list[Cell | str]:
    other = Cell(slip.other, slip._replace(document=slip.other)) if slip.other else slip.layer
    return [Cell(slip.document, slip), slip.text, other, slip.detail]

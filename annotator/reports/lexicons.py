"""The sizes of a project's lexicons, as in Wu and Oard's Table 1."""

from collections.abc import Mapping

from annotator.lexicon.entries import KINDS
from annotator.lexicon.listing import Sizes
from annotator.reports.model import Block, Report, Section, Table, Text, Translate, untranslated


def size_report(
    sizes: Mapping[str, Sizes], min_annotators: int, translate: Translate = untranslated
) -> Report:
    """`sizes` is by the name of each language."""
    columns = [
        translate("Kind"),
        translate("Built in"),
        translate("Imported"),
        translate("Marked by anyone"),
        translate("Marked by {count} or more").format(count=min_annotators),
        translate("Bigger lexicon"),
        translate("Smaller lexicon"),
    ]
    blocks: list[Block] = [
        Table(
            translate("Lexicon size: {language}").format(language=language),
            columns,
            [[kind, *(counts[kind] for counts in vars(counted).values())] for kind in KINDS],
        )
        for language, counted in sizes.items()
    ]
    method = translate(
        "The bigger lexicon joins the built-in, imported and edited words with all marked ones. "
        "The smaller takes a marked POS, NEG or NEU word only if enough annotators agree on it."
    )
    return Report(translate("Lexicon size"), [Section("", [*blocks, Text(method, "hint")])])

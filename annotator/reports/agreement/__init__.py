"""The agreement report."""

from collections.abc import Iterator

from annotator.agreement.headline import WIDTH
from annotator.agreement.study import Study
from annotator.reports.agreement.breakdowns import parts, people
from annotator.reports.agreement.findings import disputed, suggestions
from annotator.reports.agreement.headline import headline, terms
from annotator.reports.agreement.labels import coefficients, confusions
from annotator.reports.agreement.shares import shares
from annotator.reports.agreement.wording import Wording
from annotator.reports.model import Report, Translate, untranslated


def agreement_report(
    study: Study, translate: Translate = untranslated, width: float = WIDTH, interface: str = "en"
) -> Report:
    """`width` is the width of interval to plan for, and `interface` the language to translate to.

    The link of each figure is a `wording.Behind`.
    """
    words, breakdown = Wording(translate, interface), study.headline
    sections = [headline(study, words, list(_notes(study, translate)), width)]
    if breakdown.overall.documents:
        sections += [
            shares(breakdown, words),
            coefficients(breakdown.overall, words),
            people(study, words),
            parts(breakdown, words, of_products=study.scheme.opinions),
            confusions(breakdown.overall, words),
            disputed(study, words),
        ]
    elif study.consistency:
        sections.append(people(study, words))
    sections += [suggestions(study, words), terms(translate, study.scheme.opinions)]
    return Report(translate("Inter-annotator agreement"), [s for s in sections if s.blocks])


def _notes(study: Study, translate: Translate) -> Iterator[str]:
    context = study.context
    if context.round is not None:
        yield translate("Round: {name}.").format(name=context.round)
    if context.frozen:
        yield translate(
            "Work in a closed round counts as it was when the round was closed. It is measured by "
            "this release's rules, so an earlier release may have given other figures."
        )
    if context.frozen and context.later_pairings:
        yield translate(
            "These are not the frozen figures: synonyms and pairings from after the closing apply."
        )
    if context.repeated:
        yield translate(
            "Where a round was repeated, only the new answers count. Choose the earlier round to "
            "see its figures."
        )
    if context.blind:
        yield translate(
            "Other annotators' answers stay hidden from you until the round is closed. The lead "
            "sees them after finishing the document."
        )
    if context.ruled:
        yield translate(
            "Labels count as they were written. Names that a bulk rename joined count as synonyms."
        )

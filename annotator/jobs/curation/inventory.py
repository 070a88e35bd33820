"""Every name of a feature, holder or expression in use, its look-alikes and its concept."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from annotator.agreement.names import Names, base_form
from annotator.base.errors import UserError
from annotator.base.progress import Progress, silent
from annotator.jobs.search.labels import chosen_layers, find_part, mentions
from annotator.jobs.search.sentences import document_facts
from annotator.languages.folding import base_language, comparable, fold
from annotator.languages.words import is_unspaced
from annotator.model.document import PartId, storable
from annotator.model.validation import require_name
from annotator.store.project import Project
from annotator.store.setting_tables import CONCEPTS

_SHORTEST_TYPO = 6  # Shorter words that are one letter apart are mostly different: "size", "side".
_LONGEST_TYPO = 40


@dataclass
class Feature:
    """A name exactly as written. Each layer's use of it counts."""

    name: str
    concept: str | None = None
    languages: list[str] = field(default_factory=list)
    count: int = 0
    positive: int = 0
    negative: int = 0
    neutral: int = 0


def inventory(
    project: Project,
    layers: Collection[str] = (),
    progress: Progress = silent,
    part: PartId | None = None,
) -> list[Feature]:
    """The most frequent first. With no `layers`, those of analyzers are left out.

    `part` is by default the feature, or the holder in a scheme without features.
    """
    scheme = project.scheme
    part = find_part(scheme, part).id
    uses = Counter(
        (name, document.language, scheme.polarity_of(item))
        for document in project.documents(None, chosen_layers(project, layers), progress)
        for layer in document.layers.values()
        for judgement in layer
        if judgement.opinions or judgement.holders
        for name, item in mentions(judgement, part, document.text)
    )
    names = Names(project.settings.get(CONCEPTS))
    features: dict[str, Feature] = {}
    for (name, language, polarity), count in uses.most_common():
        feature = features.setdefault(name, Feature(name))
        feature.concept = feature.concept or names.concept(name, language)
        feature.languages = sorted({*feature.languages, language})
        feature.count += count
        feature.positive += count * (polarity == "positive")
        feature.negative += count * (polarity == "negative")
        feature.neutral += count * (polarity == "neutral")
    return sorted(features.values(), key=lambda feature: (-feature.count, feature.name))


def likely_duplicates(features: Sequence[Feature]) -> list[list[Feature]]:
    """Names that differ in case, accents, script, inflection, spacing or by one slip of a key.

    Each group begins with its most frequent name. Groups that are one concept already are left out.
    """
    groups: list[list[Feature]] = []
    by_key: dict[tuple[str, str], int] = {}
    for feature in sorted(features, key=lambda feature: -feature.count):
        forms, typos = list(_forms(feature)), list(_typos(feature))
        place = next((by_key[key] for key in forms + typos if key in by_key), len(groups))
        if place == len(groups):
            groups.append([])
        # Only the first name attracts typos, or a chain of them would join unrelated words.
        for key in forms if groups[place] else forms + typos:
            by_key.setdefault(key, place)
        groups[place].append(feature)
    return [g for g in groups if len(g) > 1 and (not g[0].concept or _concepts_differ(g))]


def group_features(project: Project, concept: str, names: Iterable[str]) -> None:
    """Put names in a concept, new or known. What the annotators wrote stays as it is."""
    concept = storable(concept).strip()
    require_name("name of the concept", concept)
    known = {fold(each): each for each in project.settings.get(CONCEPTS).values()}
    concept = known.get(fold(concept), concept)
    project.settings.set(CONCEPTS, {fold(name): concept for name in names if name.strip()})


def ungroup_features(project: Project, names: Collection[str]) -> None:
    """Take names out of their concepts, with their inflected forms. A concept's name ends it."""
    grouped, forms_of = project.settings.get(CONCEPTS), _any_forms(project)
    forms = {member: forms_of(member) | forms_of(its) for member, its in grouped.items()}
    leaving: dict[str, None] = {}
    for name in names:
        own = forms_of(name)
        if not (found := [member for member in grouped if own & forms[member]]):
            raise UserError(f"“{name}” is in no concept.")
        leaving |= dict.fromkeys(found)
    project.settings.set(CONCEPTS, leaving)


def dissolved_concepts(project: Project, names: Collection[str]) -> list[str]:
    """Those that ungrouping these names would end."""
    forms_of = _any_forms(project)
    forms = {form for name in names for form in forms_of(name)}
    return sorted(c for c in set(project.settings.get(CONCEPTS).values()) if forms & forms_of(c))


def _any_forms(project: Project) -> Callable[[str], set[tuple[str, str]]]:
    """A concept does not know the languages of its names, so each of the project's is tried."""
    languages = {base_language(facts.language) for facts in document_facts(project)} or {""}
    return lambda name: {(language, base_form(name, language)) for language in languages}


def _concepts_differ(group: list[Feature]) -> bool:
    return any(feature.concept != group[0].concept for feature in group)


def _forms(feature: Feature) -> Iterator[tuple[str, str]]:
    yield "", comparable(feature.name).strip()
    for language in map(base_language, feature.languages):
        yield language, base_form(feature.name, language)


def _typos(feature: Feature) -> Iterator[tuple[str, str]]:
    """Two names share a key if a letter was dropped, added, changed or swapped with the next."""
    name = comparable(feature.name)
    if len(name) > _LONGEST_TYPO or is_unspaced(name) or any(map(str.isdigit, name)):
        return
    # The first letter is seldom the slip: "weight" is not "height".
    variants = [name, *(name[:place] + name[place + 1 :] for place in range(1, len(name)))]
    for language in map(base_language, feature.languages):
        yield from ((f"~{language}", v) for v in variants if len(v) >= _SHORTEST_TYPO - 1)

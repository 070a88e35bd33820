"""What a document looks like once corrections, rules, the trash and blindness are applied."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from annotator.base.files import random_id
from annotator.model.document import WHOLE_DOCUMENT, Document, Judgement, Layer, split_records
from annotator.model.rules import Exemptions, apply_rules, as_written
from annotator.store.history import heads, latest_answers, lineage, takes
from annotator.store.roster import Duty
from annotator.store.setting_tables import CORRECTIONS, RULES, TRASHED_LAYERS
from annotator.store.settings import Settings
from annotator.store.xml.records import Sheet, Version

_OPINIONS = attrgetter("opinions")


class Blindness(NamedTuple):
    """Where a person sees no layer but their own."""

    person: str = ""
    on: Callable[[str], bool] = lambda document: False
    released: set[str] | None = None
    """Answers given in any other round are hidden too: its file may not have arrived yet."""


class Lens:
    """One person's view of the project, with the shared settings as they are now."""

    def __init__(
        self,
        settings: Settings,
        names: Mapping[str, str],
        blindness: Blindness,
        as_written: bool,
        own: Collection[str] = (),
    ) -> None:
        """The layers `own` are shown whatever else holds."""
        self._blindness, self._own = blindness, {blindness.person, *own}
        self._corrections = settings.get(CORRECTIONS)
        self._trashed = settings.get(TRASHED_LAYERS).keys() - own
        self._rules = [
            replace(rule, layers=tuple(names.get(n, n) for n in rule.layers)) if names else rule
            for rule in (() if as_written else settings.get(RULES).values())
        ]

    def shows(self, layer: str, document: str) -> bool:
        if layer in self._trashed:
            return False
        return layer in self._own or not self._blindness.on(document)

    def shows_sheet(self, sheet: Sheet) -> bool:
        released = self._blindness.released
        early = released is not None and not released.issuperset(sheet.rounds)
        return self.shows(sheet.layer, sheet.document) and (sheet.layer in self._own or not early)

    def judgement(self, layer: str, version: Version) -> Judgement:
        return apply_rules(self._rules, layer, version.judgement, version.despite)

    def as_written(
        self, layer: str, stored: Iterable[Version], edited: Judgement
    ) -> tuple[Judgement, Exemptions]:
        return as_written(self._rules, layer, [(v.judgement, v.despite) for v in stored], edited)

    def edited(
        self,
        layer: str,
        stored: Sequence[Version],
        old: Collection[Judgement],
        new: Iterable[Judgement],
        duty: Duty,
    ) -> tuple[Version, ...]:
        """What to store so that the layer reads `new` where it read `old`."""

        def was_seen(version: Version) -> bool:
            read = self.judgement(layer, version)
            if read.sentence == WHOLE_DOCUMENT:  # A document shows only the labels of this.
                seen = [each.labels() for each in old if each.sentence == WHOLE_DOCUMENT]
                return read.labels() in seen or version.judgement.labels() in seen
            return version.judgement in old or read in old

        spans, current = {each.sentence for each in old}, heads(takes(stored).get(duty.take, ()))
        replaced = [v for v in current if v.judgement.sentence in spans and was_seen(v)]
        after, now = lineage(replaced), int(time.time())
        written = (self.as_written(layer, replaced, judgement) for judgement in new)
        return tuple(
            Version(judgement, random_id(), after, now, despite, duty.take, duty.practice)
            for judgement, despite in written
        )

    def cleared_below(
        self,
        layer: str,
        stored: Sequence[Version],
        old: Collection[Judgement],
        new: Collection[Judgement],
        duty: Duty,
    ) -> tuple[Version, ...]:
        """The same edit in earlier takes, where their answers would show through a blank."""
        if all(each.judged for each in new):
            return ()
        spans, versions = {each.sentence for each in old}, list[Version]()
        for take, own in takes([each for each in stored if not each.practice]).items():
            below = [v.judgement for v in heads(own) if v.judgement.sentence in spans]
            if below and take < duty.take:
                versions += self.edited(layer, stored, below, new, duty._replace(take=take))
        return tuple(versions)

    def documents(
        self, texts: Mapping[str, Document], sheets: Iterable[Sheet]
    ) -> dict[str, Document]:
        documents = {
            id: self._corrections[id].applied_to(text) if id in self._corrections else text
            for id, text in texts.items()
        }
        for sheet in sorted(sheets, key=lambda sheet: sheet.layer):
            document = documents.get(sheet.document)
            if document is None or not self.shows_sheet(sheet):
                continue
            labels, layer = split_records(self._layer(document, sheet))
            if labels:
                document.layer_labels[sheet.layer] = labels
            if layer or labels:
                document.layers[sheet.layer] = layer
                if sheet.kind != "person":
                    document.layer_kinds[sheet.layer] = sheet.kind
        return documents

    def _layer(self, document: Document, sheet: Sheet) -> Layer:
        shown = latest_answers(sheet.versions)
        if self._rules:
            exempt = {v.judgement: v.despite for v in heads(sheet.versions) if v.despite}
            shown = [
                apply_rules(self._rules, sheet.layer, j, exempt.get(j, ()) if exempt else ())
                for j in shown
            ]
        if None not in map(_OPINIONS, shown) or all(judgement.judged for judgement in shown):
            return tuple(shown)
        # A cleared sentence leaves a blank version behind, which says nothing.
        given = set(document.sentences)
        return tuple(j for j in shown if j.sentence not in given or j != Judgement(j.sentence))

"""A file's marks as layers. What a label or an empty answer means can rest on the whole file."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from annotator.base.progress import tracked
from annotator.formats.assembling import fill_sentences
from annotator.formats.base import Findings, Source
from annotator.formats.label_mapping import Labels
from annotator.formats.offsets import Site
from annotator.formats.tools.marking import Conventions, Marking
from annotator.formats.tools.marks import SENTENCE, Mark
from annotator.formats.tools.span_labels import Meaning, meaning_of, role_named, tell
from annotator.model.document import Document, LayerKind, Span, storable
from annotator.model.scheme import Scheme


class MarkedAnswer(NamedTuple):
    """One annotator's work on one text. With no marks it says that nothing is there."""

    marks: list[Mark]
    kind: LayerKind = "person"


class MarkedTexts:
    def __init__(self, source: Source, scheme: Scheme | None = None) -> None:
        """`scheme` is the one that the file carries."""
        self.source, self.labels = source, Labels(source, scheme)
        self.findings = Findings(source.path, scheme=scheme)
        if scheme:
            self.findings.allow_all(scheme)
        self._answers: list[dict[str, MarkedAnswer]] = []

    def add(
        self,
        site: Site,
        id: str,
        text: str,
        meta: dict[str, Any],
        answers: dict[str, MarkedAnswer],
        sentences: Sequence[Span] = (),
    ) -> None:
        document = Document(id, "", storable(text), tuple(sentences), meta)
        self.findings.add(document, site.line, site.file)
        if len(self.findings.entries) > len(self._answers):
            self._answers.append(answers)

    def finish(self, spans_asked: bool = False) -> Findings:
        """Where the file has only classes, nobody was asked for opinions unless `spans_asked`."""
        marks = [m for answers in self._answers for a in answers.values() for m in a.marks]
        for name in {name for mark in marks for name in mark.repeated()}:
            self.labels.types.setdefault(name, "several")
        meanings = self._meanings(marks)
        roles = {meaning.role for meaning in meanings.values()}
        linked = any(mark.links for mark in marks)
        own = bool(self.findings.scheme) or SENTENCE in meanings
        spans_asked |= bool(roles - {"sentence", "document"})
        featureless = "feature" not in roles
        conventions = Conventions(
            meanings, own, linked, featureless, spans_asked, "holder" in roles
        )
        if "holder" in roles and featureless and not linked:
            self.findings.fitting_scheme = "news"
        fill_sentences([self.findings], self.source.options.language, self.source.progress)
        entries = tracked(self.findings.entries, self.source.progress)
        for (document, *_), answers in zip(entries, self._answers, strict=True):
            for name, answer in answers.items():
                records = Marking(document, answer.marks, self.labels, conventions).records()
                if records:
                    made = document.with_layers({name: records})
                    document.layers.update(made.layers)
                    document.layer_labels.update(made.layer_labels)
                    if answer.kind != "person":
                        document.layer_kinds[name] = answer.kind
        return self.findings

    def _meanings(self, marks: list[Mark]) -> dict[str, Meaning]:
        first = {mark.label: mark.site for mark in reversed(marks) if mark.label}
        meanings = {label: meaning_of(label, self.labels) for label in reversed(first)}
        if self.findings.scheme:  # An export's types mean the parts, whatever else has their names.
            meanings |= {x: Meaning(r) for x in meanings if x.istitle() and (r := role_named(x))}
        pairs = {(m.label, link.other.label) for m in marks for link in m.links}
        # "positive" on a span that is linked to a feature marks the opinion's words.
        for ends in sorted(pairs):
            for one, other in (ends, ends[::-1]):
                plain = meanings[other].role == "feature" and not meanings[other].leaning
                if plain and meanings[one].only_leans:
                    meanings[one] = Meaning("expression", meanings[one].leaning)
        for label, meaning in sorted(meanings.items(), key=lambda each: first[each[0]].line or 0):
            if not self.findings.scheme:
                tell(label, meaning, self.labels, first[label])
        return meanings | {"": Meaning("document")}

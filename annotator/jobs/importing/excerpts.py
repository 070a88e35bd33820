"""Files that hold the project's own sentences: its exports, as they were or with other labels.

A format may tokenise a text, or drop ids and half of an opinion. No rule here knows which does
what: an export is what comes back when the project's layer is written and read again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from annotator.base.errors import UserError
from annotator.base.progress import Progress
from annotator.formats.accounting import commonplace, imported_name, with_names
from annotator.formats.assembling import carried, shifted
from annotator.formats.base import (
    DEFAULT_LAYER,
    Corpus,
    Findings,
    Format,
    FoundDocument,
    Options,
    Source,
)
from annotator.formats.benchmarks.semeval_writing import SENTENCE_IDS
from annotator.formats.registry import writable
from annotator.jobs.importing.echoes import put_back, without_echoes
from annotator.jobs.importing.versions import CONTENT_ID
from annotator.jobs.measuring.layers import documents_with, layer_choices
from annotator.model.document import Document, Judgement, Span, in_text_order
from annotator.model.validation import GOLD_STANDARDS
from annotator.store.project import Project

_SAMPLE = 20
_Home = tuple[str, Span]
"""A sentence of the project: its document's id, and its place."""
_Fact = tuple[str, object]
"""A sentence's letters, and something that a file says about it."""


def know_again(
    project: Project, readings: Sequence[Findings], options: Options, progress: Progress
) -> None:
    """Move what the files say to the project's documents, and drop what merely repeats them."""
    sentences = _Sentences(project, progress)
    named = options.machine or options.layer not in (None, DEFAULT_LAYER)
    for findings in readings:
        if (formats := _writers(findings)) and sentences.may_hold(findings):
            _Excerpt(sentences, findings, formats).settle(named)
        for name in GOLD_STANDARDS:
            _drop_gold(project, findings, name, progress)


def _writers(findings: Findings) -> list[Format]:
    """The formats that may have written it. Bare sentences do not tell theirs."""
    every = [each for each in writable() if each.one_layer]
    reader = next((each.read for each in every if each.title == findings.format), None)
    said = (e.document.layers or e.document.meta or e.language_given for e in findings.entries)
    if reader or any(said):
        return [each for each in every if each.read is reader]
    return [each for each in every if each.extensions[0] == findings.path.suffix]


def _letters(text: str) -> str:
    return "".join(text.split())


def _given_id(document: Document) -> str:
    return "" if CONTENT_ID.fullmatch(document.id) else document.id


class _Sentences:
    """The project's, by their letters. The layers are only read for a file that needs them."""

    def __init__(self, project: Project, progress: Progress) -> None:
        self.project, self.progress = project, progress
        self.documents: dict[str, Document] = {}
        self.homes: dict[str, list[_Home]] = defaultdict(list)
        self._letters = ""

    def may_hold(self, findings: Findings) -> bool:
        if not self._letters:
            stored = self.project.stored.documents(self.project.document_ids()).values()
            self._letters = "\0".join(_letters(each.text) for each in stored)
        spread = findings.documents[:: len(findings.entries) // _SAMPLE + 1]
        some = [_letters(d.at(span)) in self._letters for d in spread for span in d.sentences[:1]]
        if 2 * sum(some) < len(some):
            return False
        for document in () if self.documents else self.project.documents(progress=self.progress):
            self.documents[document.id] = document
            seen = (each.sentence for n in document.layers for each in document.as_seen_by(n))
            for span in sorted({*document.sentences, *seen}):
                self.homes[_letters(document.at(span))].append((document.id, span))
        return True


class _Excerpt:
    def __init__(self, own: _Sentences, findings: Findings, formats: list[Format]) -> None:
        self.own, self.findings, self.formats = own, findings, formats
        bare = all(each.title != findings.format for each in formats)
        self.documents = [*map(_uncut, findings.documents)] if bare else findings.documents
        self.offered = {
            (document.id, span): self._offered(document, span)
            for document in self.documents
            for span in document.sentences
        }

    def _offered(self, document: Document, span: Span) -> list[_Home]:
        """A sentence's id is its document's, with its number after a colon."""
        id, homes = _given_id(document), self.own.homes.get(_letters(document.at(span)), [])
        return [home for home in homes if home[0] in (id, id.rpartition(":")[0])] if id else homes

    def settle(self, layer_named: bool) -> None:
        homes = self._homes()
        own, new = list[FoundDocument](), list[FoundDocument]()
        for entry, document in zip(self.findings.entries, self.documents, strict=True):
            if all((document.id, span) in homes for span in document.sentences):
                own.append(entry._replace(document=document))
            else:
                new.append(entry)
        if len(own) <= len(new):
            return
        choices = layer_choices(self.own.project)
        layer = next((name for each in self.documents for name in each.layers), "")
        same = [[layer]] if layer in choices else []
        tried = same if layer_named else [[name] for name in choices] or [[]]
        samples = own[:_SAMPLE], own  # A few entries rule out most exports quickly.
        for layers, format in () if new else product(tried, self.formats):
            if all(self._exported(each, format, layers) >= _facts(each) for each in samples):
                self._leave_as_it_is(layers, dict.fromkeys(id for id, _ in homes.values()))
                return
        texts = {each.at(span) for each, *_ in own for span in each.sentences}
        if all(_given_id(each) for each, *_ in own) or not commonplace(texts):
            said = _facts(own)
            exports = (self._exported(own, *each) for each in product(self.formats, same))
            known = {fact for export in exports for fact in export if export[fact] >= said[fact]}
            self.findings.entries = [*self._placed(own, homes, known), *new]

    def _leave_as_it_is(self, layers: Sequence[str], ids: Iterable[str]) -> None:
        findings = self.findings
        bare = (replace(self.own.documents[id].only(()), meta={}) for id in ids)
        findings.entries = [FoundDocument(each, findings.path, None) for each in bare]
        findings.notes, findings.additions = [], {}
        for name in layers:
            findings.note(f"it says only what the layer “{name}” says, so nothing is added")

    def _exported(
        self, entries: list[FoundDocument], format: Format, layers: Sequence[str]
    ) -> Counter[_Fact]:
        """What an export would say of the documents that these entries may come from."""
        assert format.write and format.read
        places = ((each.document.id, span) for each in entries for span in each.document.sentences)
        ids = sorted({id for place in places for id, _ in self.offered[place]})
        project, progress = self.own.project, self.own.progress
        documents = documents_with(project, layers, ids, progress)
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder, suppress(UserError):
            format.write(Corpus(documents, project.scheme), path := Path(folder, "export"))
            source = Source(path, project.scheme, Options(encoding="utf-8"), progress)
            return _facts(format.read(source).entries)
        return Counter()

    def _homes(self) -> dict[_Home, _Home]:
        """Of equal sentences, the first free one in a document that the file surely has."""
        sure = {offered[0][0] for offered in self.offered.values() if len(offered) == 1}
        homes, taken = {}, set[_Home]()
        for place, offered in self.offered.items():
            if free := [home for home in offered if home not in taken]:
                homes[place] = min(free, key=lambda x: (x[0] != place[0], x[0] not in sure))
                taken.add(homes[place])
        return homes

    def _placed(
        self, own: list[FoundDocument], homes: dict[_Home, _Home], known: set[_Fact]
    ) -> Iterator[FoundDocument]:
        """An entry for each of the project's documents, with the answers that are not `known`."""
        answers: dict[str, dict[str, list[Judgement]]] = defaultdict(lambda: defaultdict(list))
        found: dict[str, FoundDocument] = {}
        for entry in own:
            new = entry.document
            given = {(n, j.sentence): j for n, layer in new.layers.items() for j in layer}
            for span in new.sentences:
                id, there = homes[new.id, span]
                old = self.own.documents[id]
                meta = {k: v for k, v in new.meta.items() if k != SENTENCE_IDS}
                bare = replace(old, meta=meta, layer_kinds=new.layer_kinds)
                found.setdefault(id, FoundDocument(bare, entry.file, entry.line))
                for name in new.layers:
                    if (answer := given.get((name, span))) and _fact(new, answer) not in known:
                        moved = carried(new.text, span, old.text, there)
                        answers[id][name].append(shifted(answer, moved))
        for id, entry in found.items():
            records = {name: tuple(in_text_order(each)) for name, each in answers[id].items()}
            yield entry._replace(document=entry.document.with_layers(records))


def _uncut(document: Document) -> Document:
    """A bare sentence may have been split anew on reading."""
    return replace(document, sentences=((0, len(document.text)),))


def _fact(document: Document, judgement: Judgement) -> _Fact:
    letters = _letters(document.at(judgement.sentence))
    moved = carried(document.text, judgement.sentence, letters, (0, len(letters)))
    return letters, shifted(judgement, moved)


def _facts(entries: Iterable[FoundDocument]) -> Counter[_Fact]:
    """Counted, since an edit may make a sentence's answer that of an equal sentence."""
    facts = Counter[_Fact]()
    for document, *_ in entries:
        about = _given_id(document), repr(sorted(document.meta.items()))
        facts.update((_letters(document.at(span)), about) for span in document.sentences)
        facts.update(_fact(document, each) for layer in document.layers.values() for each in layer)
    return facts


def _drop_gold(project: Project, findings: Findings, name: str, progress: Progress) -> None:
    """A gold standard that the project still derives in the same way needs no layer."""
    layer = imported_name(name)
    labelled = [each.only([layer]) for each in findings.documents if layer in each.layers]
    ids = {each.id for each in labelled}
    if not ids or name not in layer_choices(project) or not ids <= set(project.document_ids()):
        return
    derived = {d.id: d for d in documents_with(project, [name], sorted(ids), progress)}
    for document in labelled:
        gold = with_names(derived[document.id], {name: layer})
        placed = put_back(document, gold) if findings.excerpts else document
        if without_echoes(placed, gold).records(layer):
            return
    findings.entries = [
        entry._replace(document=entry.document.only(entry.document.layers.keys() - {layer}))
        for entry in findings.entries
    ]
    findings.notes = [note for note in findings.notes if layer not in note.message]
    findings.note(f"it says only what the layer “{name}” says, so nothing is added")

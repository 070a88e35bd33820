"""Where an annotator is, and every step that they can take from there. It needs no window."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec.structs import replace

from annotator.jobs.annotating import boundaries, completion
from annotator.jobs.annotating.editor import Edit, Editor, MetadataEdit, Step
from annotator.jobs.annotating.form import Form
from annotator.jobs.annotating.queue import Queue
from annotator.jobs.annotating.slots import Slot, slots_of
from annotator.model.document import (
    WHOLE_DOCUMENT,
    Document,
    Judgement,
    Layer,
    LayerKind,
    Opinion,
    Span,
)
from annotator.store.setting_tables import Correction
from annotator.store.standing import Standing

Sought = Literal["open", "unsure", "unfinished"]

_OPENERS = "\"'([{¿¡«„“‘「『（《【"
_FORMS_KEPT = 20


class Navigator:
    document: Document
    sentences: list[Judgement]
    position: int
    form: Form

    def __init__(self, editor: Editor, queue: Queue, document: str, offset: int | None) -> None:
        self.editor, self.queue = editor, queue
        self.layer = editor.project.person
        self.kind: LayerKind = "person"
        self.scheme = editor.project.scheme
        self.on_edit: Callable[[Edit], object] = lambda edit: None
        self.on_done: Callable[[str, Span], object] = lambda document, sentence: None
        """Called when the annotator has finished a sentence and goes on."""
        self._assisted: set[tuple[str, Span]] = set()
        self._edited_in: dict[tuple[str, Span], Form] = {}
        """The forms of the sentences last edited, whose suggestions an undo brings back."""
        self._undone: Form | None = None
        self._typing: tuple[object, Step | None] | None = None
        self.open(document, offset)

    @property
    def is_own(self) -> bool:
        return self.layer == self.editor.project.person

    @property
    def at_end(self) -> bool:
        """Whether the next step leaves the document."""
        return self.by_document or self.position >= max(self._stops(), default=0)

    @property
    def by_document(self) -> bool:
        """Whether the scheme asks nothing about single sentences."""
        return not self.scheme.asks_sentences

    @property
    def current(self) -> Judgement:
        return self.sentences[self.position]

    def open(self, document: str, offset: int | None = None) -> None:
        """Go to the sentence at that offset; by default, to the queue's first one."""
        self.document = self.editor.document(document, [self.layer])
        # A text with no sentences is shown as one, so that there is always a current sentence.
        whole = Judgement((0, len(self.document.text)))
        self.sentences = self.document.as_seen_by(self.layer) or [whole]
        self.go(self.index_at(offset) if offset is not None else next(iter(self._stops()), 0))

    def use_layer(self, layer: str | None) -> None:
        """Edit an adjudicated or imported layer; with None, one's own. Follow with `open`."""
        project = self.editor.project
        self.layer = layer or project.person
        personal = self.is_own or project.layers().get(self.layer) == "person"
        self.kind = "person" if personal else "adjudicated"

    def imported_layer(self) -> str | None:
        """One that the lead may correct: it came here from a file, not from the team."""
        project = self.editor.project
        if not (project.is_lead and self.is_own):
            return None
        people = {project.person, *project.roster.people}
        others = [n for n, kind in project.layers().items() if kind == "person" and n not in people]
        sheets = project.stored.sheets([self.document.id], others) if others else []
        imported = (
            s.layer for s in sheets if any(not v.time and v.judgement.judged for v in s.versions)
        )
        return next(imported, None)

    def reload(self) -> None:
        """Take in outside changes, keeping the form if they do not concern it."""
        form, current, scheme = self.form, self.current, self.scheme
        self.scheme = self.editor.project.scheme
        self.open(self.document.id, current.sentence[0])
        if (self.current, self.form.whole, self.scheme) == (current, form.whole, scheme):
            self.form = form

    def index_at(self, offset: int) -> int:
        return max(bisect_right(self.sentences, offset, key=lambda j: j.sentence[0]) - 1, 0)

    def go(self, position: int) -> None:
        self.position = position
        self.form = Form(self.document, self.current, self.scheme, self.layer)

    def step(self, step: int) -> bool:
        """Go to the queue's next or previous sentence. False at its end."""
        end = len(self.sentences) if step > 0 else -1
        for position in range(self.position + step, end, step):
            if self.queue.includes(self.document.id, self.sentences[position].sentence):
                self.go(position)
                return True
        if not self.step_document(step):
            return False
        if step < 0:
            self.go(max(self._stops(), default=0))
        return True

    def step_document(self, step: int) -> bool:
        document = self.queue.beside(self.document.id, step)
        if document is not None:
            self.open(document)
        return document is not None

    def seek(self, sought: Sought) -> bool:
        """Go to the next such sentence, coming round to the start if need be."""
        later = [] if self.by_document else self.sentences[self.position + 1 :]
        if (offset := self._first(sought, self.document, later)) is not None:
            self.go(self.index_at(offset))
            return True
        for id in self.holding(sought, self.queue.onward_from(self.document.id)):
            if (offset := self.first_in(id, sought)) is not None:
                self.open(id, offset)
                return True
        return False

    def first_in(self, id: str, sought: Sought) -> int | None:
        """The offset of the document's first such sentence."""
        document = self.editor.document(id, [self.layer])
        return self._first(sought, document, document.as_seen_by(self.layer))

    def holding(self, sought: Sought, documents: Sequence[str]) -> list[str]:
        """Of these documents, those that have such a sentence."""
        standing = self.editor.project.standing(self.layer)

        def holds(known: Standing) -> bool:
            if sought == "open":
                return not known.finished
            return bool(known.unsure if sought == "unsure" else known.unfinished)

        return [id for id in documents if holds(standing.get(id) or Standing(0, 1, 0, 0))]

    def offer(self, suggestion: Judgement) -> bool:
        """Show a suggestion, unless the sentence has one or the annotator has begun on it."""
        form = self.form
        if suggestion.sentence == WHOLE_DOCUMENT:
            if wanted := not form.whole.judged:
                form.offer(suggestion)
            return wanted
        untouched = not (self.current.judged or form.suggestion or form.selection or form.slots)
        if untouched and suggestion.sentence == self.current.sentence:
            form.offer(suggestion)
            self._assisted.add((self.document.id, suggestion.sentence))
            return True
        return False

    def offer_again(self) -> None:
        """After an undo that leaves the sentence begun, show what was suggested beside that."""
        undone, self._undone = self._undone, None
        earlier = self._edited_in.get((self.document.id, self.form.sentence))
        if earlier and undone is self.form and self.current.judged:
            self.form.offer_rest(earlier)

    def propose(self, slot: Slot, answers: Sequence[Opinion]) -> None:
        """Show how the analyzer would complete the slot. That is help, as a suggestion is."""
        completion.receive(self.form, slot, answers)
        if slot.answers:
            self._assisted.add((self.document.id, self.form.sentence))

    def commit(self, typing: object = None) -> None:
        """Save what the form holds now. Edits in a row with the same `typing` undo as one."""
        new, whole = self.form.judgement, self.form.whole
        if replace(new, assisted=self.current.assisted) != self.current:
            seen = self.current.assisted or (self.document.id, new.sentence) in self._assisted
            self._apply((self.current,), (replace(new, assisted=seen),), typing)
        if whole != (old := self.document.whole(self.layer)):
            self._apply((old,), (whole,), typing)

    def clear(self) -> None:
        """Back to "not judged". The note stays."""
        cleared = Judgement(self.current.sentence, note=self.current.note)
        self._apply((self.current,), (cleared,))
        self.go(self.position)

    def split(self, position: int | None = None) -> None:
        """Start a new sentence at that offset; by default, at the chosen word."""
        if position is None:
            position = self.form.take_selection()[0]
            self.commit()
        text = self.document.text
        while position > 0 and text[position - 1] in _OPENERS:
            position -= 1
        self._apply((self.current,), boundaries.split(text, self.current, position))
        self.go(self.position)

    def join(self) -> bool:
        old = tuple(self.sentences[self.position : self.position + 2])
        if len(old) == 2:
            self._apply(old, (boundaries.join(*old),))
            self.go(self.position)
        return len(old) == 2

    def correct(self, correction: Correction) -> None:
        old = Correction(
            {key: self.document.meta.get(key) for key in correction.meta},
            self.document.language if correction.language else None,
        )
        self.editor.apply(MetadataEdit(self.document.id, old, correction))
        self.reload()

    def show(self, step: Step) -> None:
        """Go to where an undo or redo has changed something."""
        offset = self.current.sentence[0] if step.document == self.document.id else None
        if not isinstance(step, Edit):
            self.open(step.document, offset)
            return
        self.use_layer(step.layer)
        sentence = step.new[0].sentence
        self.open(step.document, offset if sentence == WHOLE_DOCUMENT else sentence[0])
        unchanged = [slot.item for judgement in step.old for slot in slots_of(judgement)]
        changed = (slot for slot in self.form.slots if slot.item not in unchanged)
        self.form.select(next(changed, self.form.slots[-1] if self.form.slots else None))
        self._undone = self.form
        self.on_edit(step)

    def _first(self, sought: Sought, document: Document, sentences: list[Judgement]) -> int | None:
        sentences = [j for j in sentences if self.queue.includes(document.id, j.sentence)]
        if sought == "unfinished":
            places = self.editor.project.unfinished(self.layer, [document.id]).get(document.id, [])
            found = [j for j in sentences if j.sentence in places]
            # The document's own fields are asked for at its last sentence.
            found += sentences[-1:] if WHOLE_DOCUMENT in places else []
        elif sought == "unsure":
            found = [j for j in sentences if j.unsure]
        elif self.by_document:
            found = [] if document.whole(self.layer).judged else sentences
        else:
            found = [j for j in sentences if not j.judged]
        return found[0].sentence[0] if found else None

    def _apply(self, old: Layer, new: Layer, typing: object = None) -> None:
        if damaged := self.editor.project.damaged(self.layer, self.document.id):
            self.go(self.position)
            raise damaged[0]
        if old != new and self.document.text.strip():
            edit = Edit(self.layer, self.kind, self.document.id, old, new)
            continuing = typing is not None and self._typing == (
                (typing, self.form),
                self.editor.last,
            )
            self.editor.apply(edit, continuing)
            self._typing = (typing, self.form), self.editor.last
            self._note_form()
            if old[0].sentence == WHOLE_DOCUMENT:
                self.document = edit.shown_in(self.document)
            else:
                self.sentences[self.position : self.position + len(old)] = new
            self.on_edit(edit)

    def _note_form(self) -> None:
        self.form.unstored.clear()
        self._edited_in.pop(place := (self.document.id, self.form.sentence), None)
        self._edited_in = dict([*self._edited_in.items(), (place, self.form)][-_FORMS_KEPT:])

    def _stops(self) -> list[int]:
        id = self.document.id
        return [n for n, j in enumerate(self.sentences) if self.queue.includes(id, j.sentence)]

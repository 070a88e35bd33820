"""Fetching suggestions for the sentences just ahead, without ever waiting for them."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from annotator.gui.annotate.slot_list import SlotList
from annotator.gui.widgets.text import tr
from annotator.jobs.annotating.completion import others, questions
from annotator.jobs.annotating.editor import Edit
from annotator.jobs.annotating.form import Form
from annotator.jobs.annotating.navigator import Navigator
from annotator.jobs.annotating.offering import worth_offering
from annotator.jobs.suggesting.assistant import Assistant, Complete, withheld
from annotator.model.document import WHOLE_DOCUMENT, Judgement, Opinion, Span
from annotator.store.project import Project
from annotator.store.setting_tables import CORRECTIONS

_AHEAD = 3
_POLL_MS = 20
_GLANCE_MS = 200  # No key that comes sooner can be an answer to what has appeared.


class Glance(QTimer):
    """Suggestions can be acted on once they have stood in view for a moment."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, singleShot=True, interval=_GLANCE_MS)
        self.timeout.connect(self._note_seen)
        self._watched: tuple[Form, SlotList] | None = None
        self._unseen: object = None

    def follow(self, form: Form, slots: SlotList) -> None:
        """Whatever brings something unseen into view starts the moment anew."""
        self._watched = form, slots
        new = (s for s in slots.in_view() if s.fresh or (s.has_suggestion and not s.seen))
        shown = [(slot, slot.completed) for slot in new]
        listed = others(form.active)
        unread = shown or (form.can_accept and not form.seen) or listed != form.read_answers
        unseen = (form, form.seen, shown, listed) if unread else None
        if unseen != self._unseen or not self.isActive():
            self._unseen = unseen
            (self.start if unseen else self.stop)()

    def _note_seen(self) -> None:
        if self._watched and self._watched[1].isVisible():
            form, slots = self._watched
            form.seen, form.read_answers = True, others(form.active)
            for slot in slots.in_view():
                slot.look()


class Suggestions(QObject):
    arrived = Signal(bool)
    """Whether it concerns even a sentence that has its suggestion."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._assistant: Assistant | None = None
        self._ready: dict[tuple[str, Span], Judgement] = {}
        self._answers: dict[Complete, list[Opinion] | None] = {}
        """For the slots of the current sentence; None while they are awaited."""
        self._asked: object = None
        self._settings: object = None
        self._failure: str | None = None
        self.notice = ""
        """What the analyzer has to say while it goes on answering."""
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    def stop(self) -> None:
        self._timer.stop()
        if self._assistant:
            self._assistant.close()
        self._assistant = self._asked = self._failure = None
        self.notice = ""
        self._ready.clear()
        self._answers.clear()

    def follow_settings(self, project: Project) -> None:
        """Start afresh if the analyzer, its words or the scheme may have changed."""
        settings = project.stored.settings_state(without=[CORRECTIONS.name])
        if self._settings not in (None, settings):
            self.stop()
        self._settings = settings

    def obstacle(self, navigator: Navigator) -> str:
        """Why this document gets no suggestions, if it does not."""
        if navigator.kind != "person":
            return tr("No suggestions while adjudicating.")
        if not navigator.is_own:
            return tr("No suggestions while correcting imported labels.")
        project, id = navigator.editor.project, navigator.document.id
        if withheld(project, id):
            if (duty := project.roster.duties(project.person).get(id)) and duty.practice:
                return tr("No suggestions during practice.")
            return tr("No suggestions here: this document measures agreement without them.")
        if self._failure:
            return tr("Suggestions have stopped: {cause}").format(cause=self._failure)
        return ""

    def serve(self, navigator: Navigator, offer: bool) -> None:
        """Offer what is ready for the current sentence, and ask for the next ones."""
        if self._assistant is None:
            self.follow_settings(navigator.editor.project)
            self._assistant = Assistant(navigator.editor.project)
            self._timer.start()
        id = navigator.document.id
        for place in (navigator.current.sentence, WHOLE_DOCUMENT) if offer else ():
            if ready := self._ready.get((id, place)):
                navigator.offer(worth_offering(ready, navigator.scheme))
        if offer:
            navigator.offer_again()
            self._complete(navigator, self._assistant)
        ahead = navigator.sentences[navigator.position : navigator.position + _AHEAD]
        wanted = [judgement.sentence for judgement in ahead if not judgement.judged]
        if wanted and self._asked != (id, wanted):
            self._asked = id, wanted
            kept = {(id, place) for place in (*wanted, WHOLE_DOCUMENT)}
            self._ready = {key: ready for key, ready in self._ready.items() if key in kept}
            self._assistant.want(id, wanted)

    @property
    def awaited(self) -> bool:
        return None in self._answers.values()

    def _complete(self, navigator: Navigator, assistant: Assistant) -> None:
        """An answer goes only to a slot that is still as it was when it was asked about."""
        place = navigator.document.id, navigator.form.sentence
        self._answers = {
            r: a for r, a in self._answers.items() if (r.document, r.sentence) == place
        }
        for slot, question in questions(navigator.form).items():
            if (request := Complete(*place, *question)) not in self._answers:
                self._answers[request] = None
                assistant.complete(*place, *question)
            elif (answers := self._answers[request]) is not None:
                navigator.propose(slot, answers)

    def note_edit(self, edit: Edit) -> None:
        if self._assistant:
            for judgement in edit.new:
                self._assistant.observe(edit.document, judgement)
            if any(o.origin != "accepted" for j in edit.new for o in j.opinions or ()):
                # What was fetched ahead does not know of this correction.
                self._ready.clear()
                self._asked = None

    def _poll(self) -> None:
        assert self._assistant
        new = {(id, judgement.sentence): judgement for id, judgement in self._assistant.poll()}
        self._ready |= new
        answers = {r: a for r, a in self._assistant.completions() if r in self._answers}
        self._answers |= answers
        if self._assistant.failure:  # What was asked may be lost, and is asked again afterwards.
            self._answers.clear()
        told = self._assistant.failure, self._assistant.notice
        urgent = bool(answers) or told != (self._failure, self.notice)
        self._failure, self.notice = told
        if new or urgent:
            self.arrived.emit(urgent)

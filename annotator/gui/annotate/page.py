"""Ties the navigator to the widgets: every key and click goes through `act`."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from annotator.base import user
from annotator.base.errors import UserError
from annotator.gui.annotate.coach import Coach
from annotator.gui.annotate.controls import Chip
from annotator.gui.annotate.frame import Frame
from annotator.gui.annotate.keyboard import meaning
from annotator.gui.annotate.menus import words_menu
from annotator.gui.annotate.prompts import Prompts
from annotator.gui.annotate.sentence_panel import SentencePanel
from annotator.gui.annotate.suggestions import Glance, Suggestions
from annotator.gui.annotate.wording import edit_text, fault_text, remark_text
from annotator.gui.shell.keys import Keymap
from annotator.gui.shell.rail import sends_packages
from annotator.gui.shell.workspace import Page, Workspace
from annotator.gui.widgets.core_messages import tr_message
from annotator.gui.widgets.tasks import run_task
from annotator.gui.widgets.text import tr
from annotator.jobs.annotating.commands import Action, Give, Name, Remark, Take, perform
from annotator.jobs.annotating.editor import Edit, Step
from annotator.jobs.annotating.habits import Habits
from annotator.jobs.annotating.navigator import Navigator
from annotator.jobs.annotating.queue import Queue
from annotator.jobs.annotating.slots import Slot
from annotator.jobs.suggesting.assistant import withheld
from annotator.jobs.team.rounds import latest_round
from annotator.jobs.team.rounds import queue as assigned_documents
from annotator.model.document import Span
from annotator.store.setting_tables import Correction


class AnnotatePage(Page):
    """Needs a project with at least one document."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._stale = self._went_on = False
        self._chosen_queue: Queue | None = None
        self._everything = False
        queue = self._queue()
        document, offset = workspace.project.preferences.get("place") or (None, None)
        if document not in queue.rows:
            document, offset = queue.documents[0], None
        self._round = latest_round(workspace.project, workspace.project.person)
        if workspace.project.preferences.get("place_in", self._round) != self._round:
            finished = workspace.project.finished(workspace.project.person)
            document = next((id for id in queue.documents if id not in finished), document)
            offset = None
        self.navigator = Navigator(workspace.editor, queue, document, offset)
        correcting = workspace.project.preferences.get("correcting")
        if correcting and workspace.project.is_lead and correcting in workspace.project.layers():
            self.navigator.use_layer(correcting)
            self.navigator.open(document, offset)
        self.navigator.on_edit, self.navigator.on_done = self._note_edit, self._note_done
        self.habits = Habits()
        self.coach = Coach()
        self.suggestions = Suggestions(self)
        self.suggestions.arrived.connect(self._suggest)
        self._remember = QTimer(self, singleShot=True, interval=700)
        self._remember.timeout.connect(self._remember_place)
        self.glance = Glance(self)
        self.frame = Frame(self, self.ask)
        self._prompts = Prompts(self)
        self._connect_frame()
        self._list_documents()
        self.rebuild()
        project = workspace.project
        run_task(self, "", lambda _: Habits.of(project), self.habits.include, lambda _: None)

    def rebuild(self) -> None:
        """Follow a change of the scheme, the keys, the theme or the zoom."""
        self.frame.commit_typing()
        self.keymap = Keymap(self.navigator.scheme)
        self.panel = SentencePanel(
            self.navigator.scheme, self.keymap, self.habits, self.workspace.project.is_lead
        )
        self.panel.asked.connect(self.ask)
        self.panel.note.committed.connect(self._write_note)
        self.panel.sheet.slots.clicked.connect(self._click_slot)
        self.panel.sheet.slots.moved.connect(self._await_glance)
        sentence = self.panel.sentence
        sentence.key_pressed.connect(self._key)
        sentence.slot_clicked.connect(self._click_slot)
        sentence.narrowed.connect(lambda span: self.act(lambda: self.navigator.form.resize(span)))
        sentence.menu_requested.connect(self._offer_menu)
        self.frame.put_panel(self.panel)
        self.setFocusProxy(sentence)
        self.show_form()
        sentence.setFocus()

    def refresh(self) -> None:
        """What is being typed stays, unless its sentence has changed."""
        navigator = self.navigator
        scheme, form, navigator.queue = navigator.scheme, navigator.form, self._queue()
        if not navigator.queue.documents:
            return
        if navigator.document.id not in set(self.workspace.project.document_ids()):
            navigator.open(navigator.queue.documents[0])
        navigator.reload()
        if navigator.form.helped and withheld(self.workspace.project, navigator.document.id):
            navigator.go(navigator.position)  # It has just been drawn to go without.
        if navigator.form is not form:
            self.frame.drop_typing()
        self._list_documents()
        self.suggestions.follow_settings(self.workspace.project)
        if navigator.scheme != scheme:
            self.rebuild()
        self.show_form()

    def finish(self) -> None:
        self.frame.commit_typing()
        self._remember_place()
        self.suggestions.stop()

    def open_sentence(self, document: str, span: Span | None, layer: str | None = None) -> None:
        self.frame.commit_typing()
        self.navigator.use_layer(layer)
        self.navigator.open(document, span[0] if span else None)
        self.coach.remark = ""
        self._list_documents()
        self.show_form()

    def set_queue(self, queue: Queue | None) -> None:
        self._chosen_queue = queue
        self.navigator.queue = self._queue()
        self.open_sentence(*((queue.documents[0], None) if queue else self.place))

    def show_step(self, step: Step) -> None:
        """After an undo or a redo."""
        layer, self.coach.remark = self.navigator.layer, ""
        self.navigator.show(step)
        if layer != self.navigator.layer or not isinstance(step, Edit):
            self._list_documents()
        told = edit_text(step, self.navigator.scheme, self.navigator.document.text)
        redone = step == self.workspace.editor.last
        self.panel.tell_last(told if redone else f"{tr('Undone')} · {told}", undoable=redone)
        self.show_form()

    def take_back(self) -> bool:
        """Undo a rejection or a step to another answer. They are no edits: nothing was stored."""
        if taken := self.navigator.form.take_back():
            self.coach.remark = ""
            if not self.navigator.form.unstored:
                self.panel.tell_last("")
            self.show_form()
        return taken

    def command(self, id: str) -> None:
        self.ask(self.keymap.action(id))

    def ask(self, *actions: Action) -> None:
        """Do what a key, a button or a menu stands for. Several actions make one edit."""
        first = actions[0]
        if isinstance(first, Take) and first.place >= len(self.panel.sheet.answers.shown):
            self.act(lambda: "no-other-answer")
        elif not self._prompts.take(first):
            texts = isinstance(first, Give) and first.values[0][0].type == "text"
            self.act(
                lambda: [perform(self.navigator, action) for action in actions][-1],
                typing=first.values[0][0].id if isinstance(first, Give) and texts else None,
                finishing=not (texts or isinstance(first, Name)),
            )

    def act(
        self, action: Callable[[], Remark | None], typing: object = None, finishing: bool = True
    ) -> None:
        """Unless it comes from an entry itself, an action first finishes what is being typed."""
        if finishing:
            self.frame.commit_typing()
        try:
            self._went_on = False
            remark = action()
            self.navigator.commit(typing)
            self._tell(remark)
        except UserError as error:
            self.coach.remark = fault_text(error)
        if self.navigator.form.unstored:  # Undo is no longer about the last edit.
            self.panel.tell_last(tr("Suggestion set aside"))
        if finishing and self.isVisible() and not isinstance(QApplication.focusWidget(), Chip):
            self.panel.sentence.setFocus()
        self.show_form()

    def correct(self, correction: Correction) -> None:
        if correction.meta or correction.language:
            self.act(partial(self.navigator.correct, correction))
            self.panel.tell_last(tr("Metadata corrected"))
            self._list_documents()
            self.workspace.edited.emit()

    def show_form(self) -> None:
        self._serve_suggestion()
        self.frame.show_place(self.navigator)
        self.panel.show_place(self.navigator)
        self.panel.sheet.coach.show_text(*self.coach.advice(self.navigator.form, self.keymap))
        self._await_glance()
        self._remember.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.frame.fit()

    def _tell(self, remark: Remark | None) -> None:
        """The last open sentence of one's own documents need not be the last in the list."""
        own = self.navigator.is_own and not self._chosen_queue
        if self._went_on and own and self.frame.documents.all_finished:
            remark = remark or "all-done"
        text = remark_text(remark, self.navigator.form, self.keymap) if remark else ""
        if remark == "all-done":
            if own and sends_packages(self.workspace.project):
                text += " " + tr("Now choose “Send my work back”.")
            self.coach.praise = text
        self.coach.remark = text

    def _connect_frame(self) -> None:
        frame, navigator = self.frame, self.navigator
        frame.documents.chosen.connect(lambda id, at: self.act(partial(navigator.open, id, at)))
        frame.documents.show_all.clicked.connect(self._widen_queue)
        frame.full_text.clicked.connect(self._go_to)
        frame.full_text.menu_requested.connect(self._offer_menu)
        frame.picker.left.connect(self.setFocus)
        frame.notice.followed.connect(self._follow_notice)
        frame.suggest.setChecked(user.Preferences().get("suggestions", True))
        frame.suggest.toggled.connect(self._switch_suggestions)

    def _key(self, key: str, held: bool) -> None:
        action = meaning(key, held, self.keymap, self.panel.sentence, self.navigator.form)
        if action is not None:
            self.ask(action)
        elif len(key) == 1 and not (held or self.panel.sentence.prefix):
            self.act(lambda: "unknown-key")

    def _go_to(self, offset: int) -> None:
        position = self.navigator.index_at(offset)
        if position != self.navigator.position:
            self.act(partial(self.navigator.go, position))

    def _click_slot(self, slot: Slot, spot: str = "select") -> None:
        def click() -> Remark | None:
            if slot not in self.navigator.form.slots:
                return None
            if slot.state != "kept":  # One's own slot may have been completed under the pointer.
                slot.look()
            self.navigator.form.select(slot)
            self.navigator.form.digits = None
            return None if spot == "select" else perform(self.navigator, spot)

        self.act(click)

    def _write_note(self, text: str) -> None:
        self.act(partial(self.navigator.form.annotate, text), typing="note", finishing=False)

    def _offer_menu(self, span: Span | None, point: QPoint) -> None:
        self.frame.commit_typing()
        if span:
            words_menu(self, self.navigator.form, span, self.ask).popup(point)
        else:
            self._prompts.offer_more(point)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._await_glance()

    def _serve_suggestion(self) -> None:
        wanted = self.frame.suggest.isChecked()
        obstacle = self.suggestions.obstacle(self.navigator) if wanted else ""
        notice = self.suggestions.notice
        self.frame.obstacle.setText(obstacle or (notice and tr_message(notice)))
        self.panel.sheet.answers.setVisible(
            wanted and not obstacle and self.navigator.scheme.opinions
        )
        if wanted and not obstacle:
            self.suggestions.serve(self.navigator, offer=not self._prompts.typing)

    def _suggest(self, urgent: bool) -> None:
        if self.isVisible() and (urgent or not self.navigator.form.suggestion):
            self.show_form()

    def _switch_suggestions(self, on: bool) -> None:
        user.Preferences().set(suggestions=on)
        self.suggestions.stop()
        self.act(lambda: self.navigator.go(self.navigator.position))

    def _note_edit(self, edit: Edit) -> None:
        if self.navigator.is_own:
            self.suggestions.note_edit(edit)
        self.frame.documents.note_edit(edit.document)
        self.habits.note(edit)
        self.panel.tell_last(edit_text(edit, self.navigator.scheme, self.navigator.document.text))
        self.workspace.edited.emit()

    def _note_done(self, document: str, sentence: Span) -> None:
        project, self._went_on = self.workspace.project, True
        self.coach.count_lesson(self.navigator.scheme)
        duty = project.roster.duties(project.person).get(document)
        if duty and duty.practice and self.navigator.is_own:
            from annotator.gui.team.practice import show_feedback

            show_feedback(self, self.workspace, document, sentence)

    def _await_glance(self) -> None:
        self.glance.follow(self.navigator.form, self.panel.sheet.slots)

    def _queue(self) -> Queue:
        project = self.workspace.project
        ids = project.document_ids()
        if self._chosen_queue and set(self._chosen_queue.documents) <= set(ids):
            return self._chosen_queue
        own = None if self._everything else assigned_documents(project, project.person)
        return Queue(own, tr("Assigned to you")) if own else Queue(ids)

    def _widen_queue(self) -> None:
        self._everything = self._chosen_queue is None
        self.set_queue(None)

    def _list_documents(self) -> None:
        self.frame.documents.reset(self.navigator)
        narrowed = self._chosen_queue or (
            self.navigator.queue.title and self.workspace.project.is_lead
        )
        self.frame.documents.show_all.setVisible(bool(narrowed))
        self.frame.documents.follow(self.navigator.document.id)

    def _follow_notice(self, choice: str) -> None:
        if choice != "team":
            imported = self.navigator.imported_layer() if choice == "correct" else None
            self.open_sentence(*self.place, imported)
        if choice in ("team", "adjudication"):
            self.workspace.page_requested.emit(choice)

    @property
    def place(self) -> tuple[str, Span]:
        return self.navigator.document.id, self.navigator.current.sentence

    def _remember_place(self) -> None:
        self.frame.remember_sizes()
        self.coach.remember()
        if self.navigator.kind == "person":
            document, sentence = self.place
            self.workspace.project.preferences.set(
                place=[document, sentence[0]],
                place_in=self._round,
                correcting=None if self.navigator.is_own else self.navigator.layer,
            )

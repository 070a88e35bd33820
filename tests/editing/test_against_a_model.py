"""Edits, splits, joins, undo, redo and reopening, compared with a list of snapshots."""

import shutil
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from annotator import user
from annotator.editing.desk import Desk
from annotator.editing.editor import Editor
from annotator.editing.queue import Queue
from annotator.languages.words import words
from annotator.store.project import Project
from tests.builders import document, project_with

DOCUMENTS = {id: document(id, "one two 😀 three", "four five", "six") for id in "ab"}
choice = st.integers(0, 9)


class Annotating(RuleBasedStateMachine):
    """The model of a document is its set of sentence starts and its set of rated words."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.open(project_with(Path(self.folder.name), list(DOCUMENTS.values())))
        self.model = {id: ({s[0] for s in d.sentences}, {}) for id, d in DOCUMENTS.items()}

    def open(self, project):
        self.desk = Desk(Editor(project), Queue(list(DOCUMENTS)), "a", None)
        self.past, self.future = [], []

    def teardown(self):
        self.desk.editor.project.close()
        self.folder.cleanup()

    def words(self):
        return words(self.desk.document.text, self.desk.current.sentence)

    def expect(self, starts=set, ratings=dict):
        old = self.model[self.desk.document.id]
        self.past, self.future = [*self.past, self.model], []
        self.model = self.model | {self.desk.document.id: (starts(old[0]), ratings(old[1]))}

    @rule(id=st.sampled_from("ab"), number=choice)
    def go(self, id, number):
        self.desk.open(id)
        self.desk.go(number % len(self.desk.sentences))

    @rule(number=choice, strength=st.integers(0, 3))
    def rate(self, number, strength):
        word = self.words()[number % len(self.words())]
        if self.model[self.desk.document.id][1].get(word) != strength:
            self.desk.form.active = None
            self.desk.form.pick(word)
            self.desk.form.rate("positive", strength)
            self.desk.commit()
            self.expect(ratings=lambda old: old | {word: strength})

    @precondition(lambda self: self.desk.form.active)
    @rule()
    def remove(self):
        word = self.desk.form.span()
        self.desk.form.remove()
        self.desk.commit()
        self.expect(ratings=lambda old: {k: v for k, v in old.items() if k != word})

    @precondition(lambda self: len(self.words()) > 1)
    @rule(number=choice)
    def split(self, number):
        start = self.words()[1:][number % (len(self.words()) - 1)][0]
        self.desk.split(start)
        self.expect(starts=lambda old: old | {start})

    @precondition(lambda self: self.desk.position + 1 < len(self.desk.sentences))
    @rule()
    def join(self):
        start = self.desk.sentences[self.desk.position + 1].sentence[0]
        self.desk.join()
        self.expect(starts=lambda old: old - {start})

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        self.desk.show(self.desk.editor.undo())
        self.future.append(self.model)
        self.model = self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.desk.show(self.desk.editor.redo())
        self.past.append(self.model)
        self.model = self.future.pop()

    @rule()
    def reopen(self):
        """A fresh index, so that what is compared comes from the XML."""
        project = self.desk.editor.project
        project.close()
        shutil.rmtree(user.cache_folder())
        self.open(Project(project.root, "anna"))

    @invariant()
    def the_project_is_as_the_model_says(self):
        project = self.desk.editor.project
        for stored in project.documents():
            sentences = stored.as_seen_by("anna")
            ratings = {o.span: o.strength for j in sentences for o in j.opinions or ()}
            assert ({j.sentence[0] for j in sentences}, ratings) == self.model[stored.id]
            for judgement in sentences:
                start, end = judgement.sentence
                assert all(start <= o.span[0] < end for o in judgement.opinions or ())
        assert self.desk.sentences == project.document(self.desk.document.id).as_seen_by("anna")
        assert project.conflicts() == []


TestAnnotating = Annotating.TestCase
TestAnnotating.settings = settings(max_examples=25, stateful_step_count=30)

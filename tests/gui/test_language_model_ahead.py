"""A language model while annotating, and in the window."""

import threading
from contextlib import closing

import pytest

from annotator.analyzers.llm.servers import Server, agreed_addresses
from annotator.api import choose_analyzer, connect_model, forget_server, most_informative, suggest
from annotator.base.user import Preferences
from annotator.gui.analyzers.language_model import ModelDialog
from annotator.gui.analyzers.page import AnalyzersPage
from annotator.gui.scores.page import ScoresPage
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.jobs.suggesting import ahead
from annotator.jobs.suggesting.assistant import Assistance, Assistant, choose_assistance
from annotator.jobs.suggesting.language_models import agreed_server
from annotator.jobs.suggesting.learner import Learner
from annotator.jobs.team.blind_sample import UNASSISTED
from annotator.store.project import Project
from annotator.store.setting_tables import ROUNDS, Round
from tests.builders import document, project_with
from tests.gui.driver import Driver
from tests.jobs.suggesting.corpus import eventually, found, judgement
from tests.language_models import Mock, judged_documents, last_word, reply

DOCS = [document(id, f"Good lens {id}1.", f"Good lens {id}2.") for id in "abcdefg"]
FIRST = "a", DOCS[0].sentences


@pytest.fixture
def mock():
    with Mock() as mock:
        yield mock


@pytest.fixture
def live(tmp_path, mock):
    with project_with(tmp_path / "live", DOCS) as project:
        connect_model("m", mock.url)
        choose_analyzer(project, "llm:m")
        yield project


@pytest.fixture
def project(tmp_path):
    with project_with(tmp_path / "gold", judged_documents()) as project:
        yield project


def words(mock):
    return [sentence[-3:-1] for sentence in mock.asked]


def is_models(answer):
    return [polarity for _, polarity in found(answer)] == ["neutral"]


def test_auto_answers_at_once_and_the_model_overtakes_it(live, mock):
    released = threading.Event()
    mock.script = [lambda sentence: released.wait() and last_word(sentence)]
    with closing(Assistant(live)) as assistant:
        assistant.want(*FIRST)
        assert not any(is_models(answer) for _, answer in eventually(assistant.poll))
        released.set()
        eventually(lambda: any(is_models(answer) for _, answer in assistant.poll()))


def test_it_works_a_little_ahead_but_never_on_the_unassisted_sample(live, mock):
    live.settings.set(UNASSISTED, {"b": True})
    learner = Learner(live)
    learner.suggest(*FIRST)
    eventually(lambda: len(mock.asked) == ahead.AHEAD)
    assert sorted(words(mock)) == ["a2", "c1", "c2", "d1", "d2", "e1", "e2", "f1"]
    learner.observe("a", judgement(DOCS[0], "lens"))
    assert is_models(learner.suggest("a", DOCS[0].sentences[1:])[0])
    eventually(lambda: "f2" in words(mock))
    assert (len(mock.asked), mock.shown()) == (ahead.AHEAD + 1, ["Good lens a1."])
    assert most_informative(live) and len(mock.asked) == ahead.AHEAD + 1


def test_an_answer_that_saw_a_colleagues_work_goes_with_a_new_assignment(live, mock):
    live.save("ben", "b", [], [judgement(DOCS[1], "lens")])
    choose_analyzer(live, "llm:m", ["ben"])
    learner = Learner(live)
    eventually(lambda: is_models(learner.suggest(*FIRST)[1]))
    assert mock.shown(0) == ["Good lens b1."]
    live.settings.set(ROUNDS, {"1": Round({"anna": ("a", "b")})})
    assert not is_models(learner.suggest(*FIRST)[1])
    eventually(lambda: is_models(learner.suggest(*FIRST)[1]))
    assert mock.shown() == []


def test_a_fault_is_told_while_auto_goes_on_and_then_passes(live, mock, monkeypatch):
    monkeypatch.setattr(ahead, "RETRY_SECONDS", 0.5)
    mock.script, learner = [None] * 1000, Learner(live)
    eventually(lambda: learner.suggest(*FIRST) and "No server answers" in learner.notice)
    mock.script = []
    eventually(lambda: is_models(learner.suggest(*FIRST)[1]) and not learner.notice)


def test_an_address_in_a_project_is_no_agreement(live, mock, tmp_path):
    def is_refused(project):
        learner = Learner(project)
        return learner.suggest(*FIRST) and "until you agree" in learner.notice

    with project_with(tmp_path / "strangers", DOCS) as strangers:
        choose_assistance(strangers, Assistance("llm:m", url=mock.url))
        assert is_refused(strangers)
    choose_assistance(live, Assistance("llm:m", url=mock.url + "/elsewhere"))
    assert is_refused(live)
    choose_analyzer(live, "llm:m")
    forget_server(mock.url)
    assert is_refused(live) and not mock.asked


def agree(qtbot, page, **typed):
    dialog = next(each for each in page.findChildren(ModelDialog) if each.isVisible())
    for field, text in typed.items():
        getattr(dialog, field).setText(text)
    with qtbot.waitSignal(dialog.connected, timeout=60_000):
        dialog.action_button.click()


def shown(qtbot, kind, project):
    qtbot.addWidget(page := kind(Workspace(project)))
    page.show()
    return page


def test_an_annotator_agrees_to_the_leads_proposal(project, mock, qtbot):
    choose_assistance(project, Assistance("llm:m", url=mock.url))
    with Project(project.root, "ben") as bens:
        page = shown(qtbot, AnalyzersPage, bens)
        assert "Nothing is sent" in page.live.note.text() and not agreed_addresses()
        page.live.agree.click()
        agree(qtbot, page)
        qtbot.waitUntil(lambda: mock.url in page.live.note.text())
        assert agreed_server(bens) == Server("m", mock.url)


def test_a_run_in_the_window_asks_first(live, mock, qtbot, monkeypatch):
    questions, replies = [], iter([False, True])
    monkeypatch.setattr(messages, "confirm", lambda _, q, __: questions.append(q) or next(replies))
    page = shown(qtbot, AnalyzersPage, live)
    page.batch.source.connect_model()
    agree(qtbot, page)
    page.batch.run.click()
    qtbot.waitUntil(lambda: bool(questions))
    assert f"14, to “m” at {mock.url}" in questions[0] and not mock.asked
    page.batch.run.click()
    qtbot.waitUntil(lambda: "Requests: 14." in page.batch.result.text())


def test_the_window_retries_on_purpose(live, mock, qtbot, monkeypatch):
    mock.script, replies = [last_word, reply("Sorry.")], iter(["skip", "retry"])
    suggest(live, analyzer="llm:m")
    assert not is_models(Learner(live).suggest(*FIRST)[1])
    monkeypatch.setattr(messages, "confirm", lambda *_: True)
    monkeypatch.setattr(messages, "choose", lambda _, q, __: "unusable: 1." in q and next(replies))
    page = shown(qtbot, AnalyzersPage, live)
    page.batch.source.connect_model()
    agree(qtbot, page)
    for count in (0, 1):
        page.batch.run.click()
        qtbot.waitUntil(lambda: f"Requests: {count}." in page.batch.result.text())  # noqa: B023
    assert len(mock.asked) == 15


def test_the_command_says_whether_text_is_sent(live, mock, run):
    assert f"Text is sent to: {mock.url}" in run("analyzer", live.root).output
    forget_server(mock.url)
    assert f"an address. Proposed: {mock.url}" in run("analyzer", live.root).output


def test_the_scores_page_compares_a_model_with_auto_on_a_sample(project, mock, qtbot, monkeypatch):
    monkeypatch.setattr(messages, "confirm", lambda _, question, __: "make: 5," in question)
    page = shown(qtbot, ScoresPage, project)
    page.scored.menu().actions()[-1].trigger()
    agree(qtbot, page, model="m", url=mock.url)
    assert page.scored.ticked == [("analyzer", "auto"), ("analyzer", "llm:m")]
    page.sample.setValue(5)
    page.start.click()
    qtbot.waitUntil(lambda: "Requests: 5." in page.usage.text())


def test_a_late_answer_leaves_the_suggestion_in_view_alone(live, mock, qtbot, window):
    released = threading.Event()
    mock.script = [lambda sentence: released.wait() and last_word(sentence)]
    Preferences().set(suggestions=True)
    user = Driver(qtbot, window, live.root).open()
    qtbot.waitUntil(lambda: bool(user.form.suggestion and mock.asked))
    user.press("Space")
    qtbot.waitUntil(lambda: user.page.navigator.position == 1 and bool(user.form.suggestion))
    released.set()
    qtbot.waitUntil(lambda: len(mock.asked) > ahead.AHEAD)
    assert not is_models(user.form.suggestion)
    user.press("Space")
    qtbot.waitUntil(lambda: user.page.navigator.document.id == "b" and bool(user.form.suggestion))
    assert is_models(user.form.suggestion)


def test_the_page_names_a_fault_and_goes_on_suggesting(live, mock, qtbot, window):
    mock.script = [None]
    Preferences().set(suggestions=True)
    user = Driver(qtbot, window, live.root).open()
    qtbot.waitUntil(lambda: "No server answers" in user.page.frame.obstacle.text())
    assert user.form.suggestion

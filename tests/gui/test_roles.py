"""What a lead sees, and what someone sees who was sent a package."""

import pytest
from PySide6.QtWidgets import QFileDialog, QPushButton

from annotator.base import user
from annotator.gui.team.guidelines import VersionsDialog
from annotator.gui.team.notices import TeamNotices
from annotator.gui.widgets import messages
from annotator.gui.widgets.parts import EmptyState
from annotator.gui.widgets.tasks import Task
from annotator.jobs.adjudication.cases import fill_agreed, find_cases
from annotator.jobs.curation.schemes import set_label
from annotator.jobs.measuring.overview import overview_of
from annotator.jobs.team.assigning import assign
from annotator.jobs.team.closing import close_round
from annotator.jobs.team.distribution import Plan
from annotator.jobs.team.packing import pack
from annotator.jobs.team.people import set_lead
from annotator.jobs.team.rounds import rounds
from annotator.model.document import Judgement, Opinion
from annotator.model.fields import Label
from annotator.store.project import Project
from tests.builders import document, project_with
from tests.jobs.team.helpers import finish, team_project

GOOD = Opinion("zoom", (0, 4), "positive", 1)


@pytest.fixture
def lead(tmp_path):
    documents = [document("r", "Zoom good."), document("s", "Zoom fine.")]
    with project_with(tmp_path / "study", documents, person="lea") as project:
        yield project


def answer(project, id, *opinions):
    old = project.document(id).as_seen_by(project.person)
    project.save(project.person, id, old, [Judgement(old[0].sentence, opinions)])


def settle(qtbot, window):
    qtbot.waitUntil(lambda: all(task.finished for task in window.findChildren(Task)))


def open_path(qtbot, window, path):
    before = window.view
    window.open_path(path)
    qtbot.waitUntil(lambda: window.view not in (None, before))
    settle(qtbot, window)
    return window.view


@pytest.fixture
def receive(qtbot, window, lead, tmp_path):
    assign(lead, Plan(["anna"], copies=1))

    def open_package():
        pack(lead, "anna", tmp_path / "anna.opinions")
        return open_path(qtbot, window, tmp_path / "anna.opinions")

    return open_package


def primary(page):
    buttons = page.findChildren(QPushButton)
    return [b.text() for b in buttons if b.isVisible() and b.property("role") == "primary"]


@pytest.mark.parametrize(("given", "page"), [("ben", "overview"), ("lea", "annotate")])
def test_a_lead_who_waits_for_others_starts_on_the_overview(qtbot, window, lead, given, page):
    user.Preferences().set(name="lea")
    assign(lead, Plan([given], copies=1))
    assert open_path(qtbot, window, lead.root).page_name == page


def test_the_guidelines_come_first_and_again_when_a_label_changes(qtbot, receive, lead):
    view = receive()
    assert view.page_name == "home" and "first" in view.show_page("home").news.text()
    view.show_page("home").work.click()
    assert view.page_name == "annotate" == receive().page_name
    set_label(lead, "flag", Label("ir", "irony"))
    view = receive()
    assert view.page_name == "home"
    qtbot.waitUntil(lambda: view.findChild(TeamNotices) is not None)
    page, notice = view.show_page("home"), view.findChild(TeamNotices)
    assert "irony" in page.reader.toPlainText() and page.news.isHidden()
    assert notice.text.text() == "The guidelines have changed."
    notice.buttons["guidelines"].click()
    view.window().findChild(VersionsDialog).accept()
    assert notice.isHidden() and receive().page_name == "annotate"


def test_an_annotator_sees_little_until_they_ask_for_all(receive, window):
    assert list(receive().rail.buttons) == ["home", "annotate", "guidelines", "send"]
    window.perform("all-pages")
    assert {"search", "statistics", "send"} < window.view.rail.buttons.keys()


def test_unfinished_answers_are_offered_before_the_work_is_sent(
    qtbot, window, receive, tmp_path, monkeypatch
):
    view, sent = receive(), tmp_path / "done.opinions"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(sent), ""))
    monkeypatch.setattr(messages, "choose", lambda *_: "finish")
    project, page = view.workspace.project, view.show_page("home")
    answer(project, "r", GOOD)
    answer(project, "s", Opinion("zoom", (0, 4)))
    view.workspace.changed.emit()
    settle(qtbot, window)
    assert "1 of 2" in page.done.text() and page.unfinished.isVisible()
    assert primary(page) == ["Annotate"]
    page.send.click()
    settle(qtbot, window)
    assert view.page_name == "annotate" and view.annotate.navigator.document.id == "s"
    assert not sent.exists()
    answer(project, "s", GOOD)
    view.workspace.changed.emit()
    view.show_page("home")
    settle(qtbot, window)
    assert primary(page) == ["Send my work back"]
    page.send.click()
    qtbot.waitUntil(sent.exists)


def test_the_next_step_follows_the_study(lead):
    def work(person, **answers):
        with Project(lead.root, person) as project:
            for id, opinions in answers.items():
                answer(project, id, *opinions)
        lead.refresh()

    assert overview_of(lead).next_step == "scheme"
    assign(lead, Plan(["anna", "ben"]))
    assert overview_of(lead).next_step == "send"
    work("anna", r=[GOOD], s=[GOOD])
    assert overview_of(lead).next_step == "collect"
    work("ben", r=[GOOD], s=[])
    assert overview_of(lead).next_step == "close"
    close_round(lead, next(iter(rounds(lead))))
    state = overview_of(lead)
    assert (state.next_step, state.annotated, state.to_decide) == ("adjudicate", 2, 1)
    work("ben", s=[GOOD])
    assert overview_of(lead).next_step == "export"


def test_practice_is_sent_out_like_any_round(lead):
    answer(lead, "r", GOOD)
    assign(lead, Plan(["anna"]), practice=True)
    state = overview_of(lead)
    assert state.next_step == "send" and [load.person for load in state.under_way] == ["anna"]


def test_the_decisions_are_completed_before_the_export(tmp_path):
    with team_project(tmp_path / "team", count=2) as lead:
        finish(lead, "en0", layer="anna")
        finish(lead, "en0", layer="ben")
        finish(lead, "en1", layer="anna")
        close_round(lead, "pilot")
        fill_agreed(lead, find_cases(lead))
        assert overview_of(lead).next_step == "complete"
        fill_agreed(lead, find_cases(lead), single=True)
        assert overview_of(lead).next_step == "export"
        finish(lead, "en1", layer="ben")  # It confirms the decisions.
        assert overview_of(lead).to_decide == 0


def test_a_document_whose_only_answer_was_undone_is_not_begun(lead):
    answer(lead, "r", GOOD)
    answer(lead, "s", GOOD)
    old = lead.document("s").as_seen_by("lea")
    lead.save("lea", "s", old, [Judgement(old[0].sentence)])
    assert [(load.finished, load.documents) for load in overview_of(lead).loads] == [(1, 1)]


def test_the_lead_begins_on_the_sentence_and_the_overview_leads_on(qtbot, window, lead):
    user.Preferences().set(name="lea")
    view = open_path(qtbot, window, lead.root)
    assert view.page_name == "annotate" and "send" not in view.rail.buttons
    view.rail.buttons["overview"].click()
    settle(qtbot, window)
    page = view.show_page("overview")
    assert primary(page) == ["Scheme…"]
    page.buttons["annotate"].click()
    assert view.page_name == "annotate"


def test_a_project_without_documents_says_how_to_get_some(qtbot, window, tmp_path):
    project_with(tmp_path / "empty", []).close()
    view = open_path(qtbot, window, tmp_path / "empty")
    for name in ("annotate", "agreement", "scores"):
        page = view.show_page(name)
        assert isinstance(page, EmptyState) and primary(page) == ["Import…"]


def test_the_window_follows_when_the_leads_role_is_handed_over(qtbot, window, lead):
    user.Preferences().set(name="lea")
    view = open_path(qtbot, window, lead.root)
    set_lead(view.workspace.project, "ben")
    view.workspace.changed.emit()
    qtbot.waitUntil(lambda: window.view is not view)
    assert list(window.view.rail.buttons) == ["home", "annotate", "guidelines"]


def test_a_lead_who_corrects_under_another_name_keeps_the_pages(qtbot, window, lead):
    user.Preferences().set(name="lea")
    lead.preferences.set(person="imported")
    view = open_path(qtbot, window, lead.root)
    assert view.page_name == "annotate" and "search" in view.rail.buttons

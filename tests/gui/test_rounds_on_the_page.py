"""What the Annotate page tells an annotator about their round."""

import pytest

from annotator import api
from annotator.base import user as user_folders
from annotator.gui.annotate.page import AnnotatePage
from annotator.gui.shell.workspace import Workspace
from tests.jobs.team.helpers import adjudicated_pilot, finish, hand_out, team_project


@pytest.fixture
def page_of(qtbot):
    def opened(project):
        user_folders.Preferences().set(suggestions=False)
        qtbot.addWidget(page := AnnotatePage(Workspace(project)))
        return page

    return opened


@pytest.mark.parametrize(("practice", "told"), [(True, "is practice"), (False, "answers are kept")])
def test_a_new_round_opens_at_its_start_and_says_why_it_is_blank(page_of, tmp_path, practice, told):
    lead = adjudicated_pilot(tmp_path / "lead")
    page = page_of(hand_out(lead, "anna", tmp_path / "anna"))
    page.open_sentence("en1", None)
    page.finish()
    assert page.frame.notice.isHidden()
    api.assign(lead, api.Plan(["anna"], 1), ids=["en0", "en1"], practice=practice)
    page = page_of(anna := hand_out(lead, "anna", tmp_path / "anna"))
    assert page.place[0] == "en0" and told in page.frame.notice.text.text()
    page.open_sentence("en1", None)
    page.finish()
    assert page_of(anna).place[0] == "en1"


def test_the_last_open_sentence_leads_to_sending_wherever_it_stands(page_of, tmp_path):
    anna = hand_out(team_project(tmp_path / "lead"), "anna", tmp_path / "anna")
    for id in anna.document_ids()[1:]:
        finish(anna, id)
    page = page_of(anna)
    page.command("next")
    assert not page.coach.remark
    page.command("next")
    text, background = page.coach.advice(page.navigator.form, page.keymap)
    assert "Send my work back" in text and background != "warning"

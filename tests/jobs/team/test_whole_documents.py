"""Labels on a whole document, and every part and field, take the same ways as a sentence's."""

import pytest
from msgspec.structs import replace

from annotator.jobs.team.closing import close_round
from annotator.jobs.team.conflicts import open_conflicts
from annotator.jobs.team.late_work import admit_late_work
from annotator.jobs.team.merging import merge
from annotator.jobs.team.round_answers import round_documents
from annotator.model.document import Judgement, Opinion
from annotator.model.fields import Field, Label, Part
from annotator.store.project import Project
from tests.jobs.team.helpers import hand_out, packed, team_project


@pytest.fixture
def lead(tmp_path):
    lead = team_project(tmp_path / "lead", count=2)
    tone = Field("tone", level="document", choices=(Label("warm"), Label("cold")))
    lead.set_scheme(lead.scheme.with_label("field", tone))
    return lead


def label(project, id, tone):
    old = project.document(id).whole(project.person)
    project.save(project.person, id, [old], [old.with_label("tone", tone)])


def send_back(lead, copy):
    return merge(lead, [packed(copy, copy.person, copy.root.with_suffix(".back"))])


def test_rival_labels_on_a_document_are_shown_with_its_text(lead, tmp_path):
    for place, tone in (("home", "warm"), ("office", "cold")):
        label(hand_out(lead, "anna", tmp_path / place), "en0", tone)
    for place in ("home", "office"):
        send_back(lead, Project(tmp_path / place))
    (choice,) = open_conflicts(lead)
    assert choice.text.startswith("The zoom is good.")
    next(side for side in choice.sides if "cold" in side.lines[0]).keep()
    assert lead.document("en0").layer_labels == {"anna": {"tone": "cold"}}
    assert not lead.conflicts()


def test_labels_on_a_document_are_frozen_and_can_come_late(lead, tmp_path):
    def counted():
        return [document.layer_labels for document in round_documents(lead, "pilot")]

    label(anna := hand_out(lead, "anna", tmp_path / "anna"), "en0", "warm")
    send_back(lead, anna)
    close_round(lead, "pilot")
    label(anna, "en0", "cold")
    label(anna, "en1", "cold")
    assert send_back(lead, anna).late == {"pilot": 1}
    assert counted() == [{"anna": {"tone": "warm"}}, {}]
    admit_late_work(lead, "pilot")
    assert counted() == [{"anna": {"tone": "warm"}}, {"anna": {"tone": "cold"}}]


def test_every_part_field_and_change_of_scheme_travels_both_ways(lead, tmp_path):
    anna = hand_out(lead, "anna", tmp_path / "anna")
    scheme = lead.scheme.with_label("part", Part("expression")).with_label("part", Part("holder"))
    for field in (
        Field("arousal", level="opinion", type="scale", minimum=1, maximum=9, decimals=1),
        Field("topics", level="sentence", type="several", choices=(Label("a"), Label("b"))),
        Field("why", level="opinion", type="text"),
        replace(scheme.field("strength"), retired=True),
    ):
        scheme = scheme.with_label("field", field)
    lead.set_scheme(scheme)
    anna = hand_out(lead, "anna", tmp_path / "anna")
    assert anna.scheme == lead.scheme
    opinion = Opinion(expression=((9, 11), (12, 16)), holder="I", holder_pieces=((18, 19),))
    opinion = opinion.with_label("arousal", 6.5).with_label("why", "<said so>")
    answer = Judgement((0, 17), (opinion,)).with_label("topics", ("a", "b"))
    anna.save("anna", "en0", [], [answer])
    send_back(lead, anna)
    assert lead.document("en0").layers["anna"] == (answer,)


def test_labels_that_were_stored_with_a_note_can_be_edited(lead):
    noted = lead.document("en0").whole("lea").with_label("tone", "warm").with_label("note", "Why")
    lead.save("lea", "en0", [], [noted])
    label(lead, "en0", "cold")
    assert (lead.document("en0").layer_labels, lead.conflicts()) == ({"lea": {"tone": "cold"}}, [])

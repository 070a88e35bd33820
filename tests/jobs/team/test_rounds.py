import json

import pytest

from annotator.jobs.team.assigning import assign
from annotator.jobs.team.closing import close_round
from annotator.jobs.team.distribution import Plan
from annotator.jobs.team.late_work import admit_late_work
from annotator.jobs.team.merging import merge
from annotator.jobs.team.round_answers import frozen_view, round_documents
from annotator.jobs.team.workload import per_hour, workloads
from annotator.model.document import Judgement
from annotator.model.fields import Field
from annotator.store.project import Project
from tests.builders import project_with
from tests.jobs.team.helpers import (
    finish,
    hand_out,
    judge,
    packed,
    polarities,
    reviews,
    team_project,
)


@pytest.fixture
def project(tmp_path):
    project = team_project(tmp_path / "lead", count=2)
    judge(project, "en0", "positive", "anna")
    judge(project, "en0", "negative", "ben")
    return project


def counted(project):
    return polarities(frozen_view(project, project.documents()))


AT_CLOSING = {("en0", "anna"): ["positive"], ("en0", "ben"): ["negative"]}


def test_annotators_see_each_other_only_after_closing(project):
    assert list(Project(project.root, "anna").document("en0").layers) == ["anna"]
    close_round(project, "pilot")
    assert list(Project(project.root, "anna").document("en0").layers) == ["anna", "ben"]


def test_edits_after_closing_are_kept_but_do_not_count(project):
    close_round(project, "pilot")
    judge(project, "en0", "positive", "ben")
    judge(project, "en0", "positive", "onlooker")
    assert polarities(project.documents())["en0", "ben"] == ["positive"]
    assert polarities(round_documents(project, "pilot")) == counted(project) == AT_CLOSING


def test_a_second_round_counts_anew_for_those_in_it_only(project):
    close_round(project, "pilot")
    assign(project, Plan(["ben", "carla"]), "again", ["en0"])
    for person in ("anna", "ben", "carla"):
        judge(project, "en0", "neutral", person)
    expected = AT_CLOSING | {("en0", "ben"): ["neutral"], ("en0", "carla"): ["neutral"]}
    assert counted(project) == expected
    assert list(counted(Project(project.root, "carla"))) == [("en0", "carla")]
    close_round(project, "again")
    judge(project, "en0", "positive", "carla")
    assert counted(project) == expected
    assert polarities(round_documents(project, "pilot")) == AT_CLOSING


def test_late_work_is_reported_and_once_admitted_only_fills_gaps(project, tmp_path):
    ben = hand_out(project, "ben", tmp_path / "ben")
    judge(ben, "en0", "positive")
    judge(ben, "en1", "neutral")
    close_round(project, "pilot")
    assert merge(project, [packed(ben, "ben", tmp_path / "late")]).late == {"pilot": 1}
    assert counted(project) == AT_CLOSING
    assert admit_late_work(project, "pilot") == 1
    assert counted(project) == AT_CLOSING | {("en1", "ben"): ["neutral"]}


def test_a_round_with_an_open_conflict_cannot_be_frozen(project, run):
    project.save("anna", "en0", [], [Judgement((0, 17), ())])
    assert "two versions: 1" in run("round", "close", project.root, "pilot", ok=False).output


def test_progress_counts_sentences_and_documents(project, run):
    finish(project, "en1", layer="anna")
    loads = json.loads(run("progress", project.root, "--json").stdout)
    assert [(x["person"], x["finished"], x["judged"], x["sentences"]) for x in loads] == [
        ("anna", 1, 3, 4),
        ("ben", 0, 1, 4),
    ]
    assert [load.person for load in workloads(Project(project.root, "ben"))] == ["ben"]


def test_speed_leaves_breaks_out_and_needs_a_minute():
    morning = [1000 + 20 * n for n in range(10)]
    assert per_hour(morning + [time + 10_000 for time in morning]) == 180
    assert per_hour([1000, 1001, 1002]) is None


def test_closing_from_the_command_line_names_what_is_missing(project, run):
    assert (
        "Not judged by ben, or not merged yet: 3"
        in run("round", "close", project.root, "pilot").stderr
    )
    listed = run("round", "list", project.root).stdout
    assert listed == "pilot: closed, 2 documents, anna, ben; guidelines 1\n"
    assert "closed already" in run("round", "close", project.root, "pilot", ok=False).output


def test_an_annotator_is_blind_to_the_open_rounds_of_others_too(tmp_path):
    project = project_with(tmp_path, reviews(2), person="lea")
    assign(project, Plan(["anna", "ben"]), "one", ["en0"])
    assign(project, Plan(["carla", "dan"]), "two", ["en1"])
    judge(project, "en0", "positive", "anna")
    assert polarities(Project(project.root, "carla").documents()) == {}


def test_a_field_that_is_required_later_undoes_no_closed_round(project):
    close_round(project, "pilot")
    before = workloads(project)
    field = Field("sure", level="opinion", type="boolean", required=True)
    project.set_scheme(project.scheme.with_label("field", field))
    assert workloads(project) == before
    assert project.unfinished("anna")

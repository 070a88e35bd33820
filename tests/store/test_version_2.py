"""Files of format version 2 must always open whole. Never rewrite them to make these tests pass.

Beside each project lie its export and its settings, as the release that made it read them.
"""

import gc
import importlib
import json
import pkgutil
import shutil
from pathlib import Path

import msgspec
import pytest

from annotator import api, jobs
from annotator.jobs.suggesting.learner import Learner
from annotator.jobs.suggesting.runs import suggest_with_model
from annotator.store.setting_tables import SettingTable

STORED = Path(__file__).with_name("version-2")
PROJECTS = ["quads", "news"]


@pytest.fixture
def opened(tmp_path):
    return lambda name: api.Project(shutil.copytree(STORED / name, tmp_path / name), "lead")


def recorded(name):
    return [json.loads(line) for line in (STORED / name).read_bytes().splitlines()]


def holds(now, then):
    """A later release may add keys, but not lose or change any."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def settings(project):
    for module in pkgutil.walk_packages(jobs.__path__, f"{jobs.__name__}."):
        importlib.import_module(module.name)
    tables = [each for each in gc.get_objects() if type(each) is SettingTable]
    found = {table.name: dict(project.settings.get(table)) for table in tables}
    return json.loads(msgspec.json.encode({name: own for name, own in found.items() if own}))


@pytest.mark.parametrize("name", PROJECTS)
def test_every_document_and_judgement_is_there(opened, tmp_path, name):
    project = opened(name)
    assert api.check_project(project) == project.conflicts() == []
    api.export_documents(project, out := tmp_path / "out.jsonl", layers=list(project.layers()))
    assert holds(recorded(out), recorded(f"{name}.jsonl"))


@pytest.mark.parametrize("name", PROJECTS)
def test_every_setting_is_there(opened, name):
    [then] = recorded(f"{name}.settings.json")
    assert holds(settings(opened(name)), then)


@pytest.mark.parametrize("name", PROJECTS)
def test_no_decision_is_stale(opened, name):
    statuses = {case.status for case in api.find_cases(opened(name))}
    assert "settled" in statuses and "stale" not in statuses


def test_the_closed_round_keeps_its_answers(opened):
    summary = api.agreement_summary(api.measure_agreement(opened("quads"), round="pilot"))
    assert summary["pairs"][0]["features"] == recorded("quads.pilot.json")[0]


def test_a_package_opens_with_its_suggestions(tmp_path, run):
    run("merge", tmp_path / "new", STORED / "sent.opinions")
    project = api.Project(tmp_path / "new", "model-c")
    [document] = project.documents(layers=())
    [suggested] = Learner(project).suggest(document.id, document.sentences[:1])
    assert [(o.feature, o.category) for o in suggested.opinions] == [("pizza", "DRINKS#PRICES")]


def test_a_returned_package_brings_its_answer(opened):
    project = opened("quads")
    assert api.merge(project, [STORED / "returned.opinions"]).added.judgements == 1
    assert project.document("en-01").layers["model-c"][0].note == "sent back"


def test_a_saved_model_runs(opened):
    project = opened("quads")
    suggest_with_model(project, STORED / "quads.oamodel", "saved")
    first = project.document("en-01").layers["saved"][0].opinions[0]
    assert (first.feature, first.polarity) == ("pizza", "positive")

import json

from annotator.jobs.adjudication.agenda import agenda
from annotator.jobs.adjudication.case_queue import CaseQueue
from annotator.jobs.annotating.boundaries import split
from annotator.jobs.annotating.editor import Editor
from annotator.store.project import Project
from tests.jobs.team.helpers import finish, judge, reviews


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def exported(run, root):
    run("export", root, "--output", path := root.with_suffix(".jsonl"))
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def started(run, tmp_path, *assigning):
    rows = [
        {"id": d.id, "language": "en", "text": d.text, "sentences": d.sentences} for d in reviews(6)
    ]
    run("import", lead := tmp_path / "lead", write_lines(tmp_path / "texts.jsonl", rows))
    run("assign", lead, *assigning)
    return lead


def pairs(run, root):
    report = json.loads(run("agreement", root, "--json").stdout)
    return {
        tuple(pair["layers"]): (
            pair["sentences"],
            pair["polarity"]["same"],
            pair["polarity"]["compared"],
        )
        for pair in report["pairs"]
    }


def test_three_annotators_work_from_packages_and_the_lead_adjudicates_and_exports(tmp_path, run):
    people = ["anna", "ben", "carla"]
    lead = started(run, tmp_path, "--to", *people, "--copies", 3, "--round", "main")
    for person in people:
        run("pack", lead, "--for", person, "--output", tmp_path / "out.opinions")
        run("merge", tmp_path / person, tmp_path / "out.opinions")
    anna, ben, carla = (Project(tmp_path / person) for person in people)
    for own in (anna, ben, carla):
        for id in own.document_ids():
            finish(own, id, "negative" if (own, id) == (ben, "en2") else "positive")
    whole = anna.document("en0").layers["anna"][0]
    anna.save("anna", "en0", [whole], split(anna.document("en0").text, whole, 9))
    judge(carla, "en4", "neutral")
    run("pack", carla.root, "--output", tmp_path / "early.opinions")
    judge(carla, "en4", "positive")
    for person in people:
        run("pack", tmp_path / person, "--output", tmp_path / f"{person}.opinions")
    for name in ("carla", "ben", "early", "anna", "ben"):
        run("merge", lead, tmp_path / f"{name}.opinions")

    figures = {
        ("anna", "ben"): (12, 5, 6),
        ("anna", "carla"): (12, 6, 6),
        ("ben", "carla"): (12, 5, 6),
    }
    assert pairs(run, lead) == figures
    run("agreement", lead, "--output", tmp_path / "report.html")
    assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")
    run("round", "close", lead, "main")
    project = Project(lead)
    case_queue = CaseQueue(Editor(project), agenda(project, "main", False)[0])
    assert [case.unit.document.id for case in case_queue.cases] == ["en2"]
    case_queue.take("carla")

    rows = exported(run, lead)
    assert [len(row["layers"]["anna"]) for row in rows] == [3, 2, 2, 2, 2, 2]
    for row in rows:
        first, second = row["layers"]["adjudicated"]
        assert ([o["polarity"] for o in first["opinions"]], second["opinions"]) == (
            ["positive"],
            [],
        )
        assert row["layer_kinds"] == {"adjudicated": "adjudicated"}

    # Ben sees the decision and comes round to it, which is no longer agreement.
    run("pack", lead, "--for", "ben", "--output", tmp_path / "review.opinions")
    run("merge", ben.root, tmp_path / "review.opinions")
    ben.refresh()
    assert [case.unit.document.id for case in agenda(ben, None, False)[0]] == ["en2"]
    judge(ben, "en2", "positive")
    run("pack", ben.root, "--output", tmp_path / "ben.opinions")
    run("merge", lead, tmp_path / "ben.opinions")
    assert pairs(run, lead) == figures
    run("check", lead)


def test_a_script_drives_the_cycle_by_importing_each_annotators_layer(tmp_path, run):
    lead = started(run, tmp_path, "--to", "anna", "ben", "carla")
    returned = []
    for person in ("anna", "ben", "carla"):
        run("pack", lead, "--for", person, "--output", tmp_path / "out.zip")
        run("merge", own := tmp_path / person, tmp_path / "out.zip")
        rows = exported(run, own)
        assert len(rows) == 4
        assert not any(row.get("layers") for row in rows)
        answer = [{"sentence": [0, 17], "opinions": [{"feature": "zoom", "polarity": "positive"}]}]
        for done in (2, 4):
            work = [row | {"layers": {person: answer}} for row in rows[:done]]
            run("import", own, write_lines(tmp_path / "work.jsonl", work))
            returned.append(tmp_path / f"{person}{done}")
            run("pack", own, "--for", person, "--output", returned[-1])
    for file in [*reversed(returned), *returned]:
        run("merge", lead, file)
    assert list(pairs(run, lead).values()) == [(2, 2, 2)] * 3
    assert run("conflicts", lead).stdout == "No conflicts.\n"

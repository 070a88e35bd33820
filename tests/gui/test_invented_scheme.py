"""A scheme that the program has never seen, from its file through a whole study to the exports."""

import csv
import json
import sqlite3
from contextlib import closing

from annotator import api
from annotator.base import user
from annotator.jobs.adjudication.agenda import agenda
from annotator.jobs.adjudication.case_queue import CaseQueue
from annotator.jobs.annotating.editor import Editor
from tests.gui.driver import Driver
from tests.gui.test_whole_opinions import keys

SCHEME = """<scheme id="feelings" name="Feelings">
  <part id="holder" required="true"/>
  <part id="expression"/>
  <field id="moods" level="opinion" type="several">
    <choice id="joy" key="J"/><choice id="fear" key="F"/><choice id="anger" key="A"/>
  </field>
  <field id="force" level="opinion" type="scale" minimum="1" maximum="7" required="true"/>
  <field id="ironic" key="I" level="sentence" type="boolean" default="false"/>
  <field id="genre" level="document" type="choice">
    <choice id="rant" key="R"/><choice id="tale" key="L"/>
  </field>
</scheme>"""
TEXTS = "id,language,text\na,en,Mia trembled and shouted.\nb,en,Tom smiled.\n"
TYPED = {
    "anna": "'Mia' 'trembled' F 5 L Space 'Tom' 'smiled' J 2 L Space",
    "ben": "'Mia' 'shouted' A 7 I R Space 'Tom' 'smiled' J 2 L Space",
}


def test_from_annotation_through_agreement_and_adjudication_to_export(qtbot, window, run, tmp_path):
    root = tmp_path / "study"
    (tmp_path / "feelings.xml").write_text(SCHEME)
    (tmp_path / "texts.csv").write_text(TEXTS)
    user.Preferences().set(name="lead")
    run("import", root, tmp_path / "texts.csv", "--scheme", tmp_path / "feelings.xml")
    run("assign", root, "--to", *TYPED, "--round", "pilot")
    for name, typed in TYPED.items():
        package = tmp_path / f"{name}.opinions"
        run("pack", root, "--for", name, "--output", package)
        run("merge", tmp_path / name, package)
        driver = Driver(qtbot, window, tmp_path / name)
        previous = window.view
        window.open_path(driver.root)
        qtbot.waitUntil(lambda previous=previous: window.view not in (None, previous))
        window.view.show_page("annotate")
        qtbot.waitUntil(lambda driver=driver: bool(driver.sentence.hints))
        keys(driver, typed)
        run("pack", tmp_path / name, "--output", tmp_path / "back.opinions")
        run("merge", root, tmp_path / "back.opinions")
    run("round", "close", root, "pilot")

    overall = json.loads(run("agreement", root, "--json").stdout)["overall"]
    exact = {part: figures["exact_f1"]["value"] for part, figures in overall["spans"].items()}
    assert exact == {"holder": 1, "expression": 0.5}
    assert {"opinion:force", "sentence:ironic", "document:genre"} <= overall["labels"].keys()

    with api.Project(root) as project:
        cases, rest = agenda(project, None, False)
        assert ({case.unit.document.id for case in cases}, rest) == ({"a"}, {"settled": 2})
        queue = CaseQueue(Editor(project), cases)
        for _ in cases:
            queue.take_all("ben")
        assert queue.left == 0

    for name in ("gold.jsonl", "gold.csv", "gold.db"):
        run("export", root, "--layer", "adjudicated", "--output", tmp_path / name)
    first = json.loads((tmp_path / "gold.jsonl").read_text().splitlines()[0])
    [judgement] = first["layers"]["adjudicated"]
    meant = {"holder": "Mia", "expression": [[17, 24]], "moods": ["anger"], "force": 7}
    assert [{key: o[key] for key in meant} for o in judgement["opinions"]] == [meant]
    assert judgement["ironic"] and first["layer_labels"] == {"adjudicated": {"genre": "rant"}}
    rows = csv.DictReader((tmp_path / "gold.csv").read_text("utf-8-sig").splitlines())
    assert [(row["expression"], row["moods"], row["genre"]) for row in rows] == [
        ("shouted", "anger", "rant"),
        ("smiled", "joy", "tale"),
    ]
    with closing(sqlite3.connect(tmp_path / "gold.db")) as database:
        found = database.execute("SELECT holder, expression, force FROM opinions").fetchall()
    assert found == [("Mia", "shouted", 7), ("Tom", "smiled", 2)]

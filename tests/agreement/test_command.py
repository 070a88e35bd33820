import csv
import json
from pathlib import Path

import pytest
from lxml import html

from annotator.agreement.units import shared_units
from annotator.api import agreement_summary, measure_agreement
from annotator.jobs.team.closing import close_round
from annotator.jobs.team.pairings import decide_pairing, declare_synonyms
from annotator.model.document import Judgement, Opinion
from annotator.model.rules import Rule
from annotator.store.adding import add_documents
from annotator.store.project import Project
from annotator.store.setting_tables import CONCEPTS, ROUNDS, RULES, Round
from tests.agreement.studies import annotated
from tests.builders import project_with
from tests.jobs.team.helpers import adjudicated_pilot, judge


@pytest.fixture
def project(tmp_path):
    doc = annotated(
        "d",
        "A screen.",
        "A lens.",
        meta={"product": "<script>=X"},
        anna=[["screen"], ["lens"]],
        ben=[["display"], ["lens"]],
        auto=[[], []],
    )
    doc.layer_kinds["auto"] = "machine"
    with project_with(tmp_path / "p", [doc], person="") as made:
        yield made


@pytest.fixture
def measure(project, run):
    return lambda *options: json.loads(run("agreement", project.root, "--json", *options).stdout)


def matches(found):
    return {name: count for name, count in found["pairs"][0]["features"].items() if count}


def test_people_are_compared_unless_layers_are_named(measure):
    assert [pair["layers"] for pair in measure()["pairs"]] == [["anna", "ben"]]
    assert matches(measure("--layer", "auto", "--layer", "anna")) == {"only_one": 2}
    assert matches(measure("--layer", "strict", "--layer", "anna")) == {"exact": 1}


def test_a_project_with_nothing_to_compare_succeeds_and_says_why(tmp_path, run):
    project_with(tmp_path / "empty", []).close()
    result = run("agreement", tmp_path / "empty", "--json", "--output", tmp_path / "r.html")
    assert json.loads(result.stdout)["alpha"]["polarity"] is None
    assert "at least two annotators" in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--layer", "bob"], "no layer “bob”"),
        (["--round", "pilot"], "no round “pilot”"),
        (["--output", "report.pdf"], "must end in .html"),
    ],
)
def test_a_mistaken_option_is_named(project, run, options, cause):
    assert cause in run("agreement", project.root, *options, ok=False).stderr


def test_a_decision_is_kept_and_can_be_taken_back(project, measure):
    unit = shared_units(project.document("d"), ["anna", "ben"])[0]
    decide_pairing(project, unit, "screen", "display", True)
    assert matches(measure()) == {"exact": 1, "content": 1}
    decide_pairing(project, unit, "display", "screen", None)
    assert matches(measure()) == {"exact": 1, "different": 1}


def test_declaring_synonyms_joins_their_concepts(project, measure):
    project.settings.set(CONCEPTS, {"screen": "screen", "display": "Anzeige", "屏幕": "Anzeige"})
    declare_synonyms(project, "Screen", "屏幕")
    assert set(project.settings.get(CONCEPTS).values()) == {"screen"}
    assert matches(measure()) == {"exact": 1, "content": 1}


def test_a_bulk_rename_makes_content_and_never_exact(project, measure):
    project.settings.set(ROUNDS, {"pilot": Round({"anna": ("d",), "ben": ("d",)})})
    project.settings.set(RULES, {"1": Rule("feature", "display", "screen")})
    assert matches(measure()) == matches(measure("--round", "pilot")) == {"exact": 1, "content": 1}
    with Project(project.root, "") as lead:
        close_round(lead, "pilot")
    assert matches(measure()) == matches(measure("--round", "pilot")) == {"exact": 1, "content": 1}


def test_edits_after_a_round_is_closed_do_not_count(project, measure):
    project.settings.set(ROUNDS, {"pilot": Round({"anna": ("d",), "ben": ("d",)})})
    close_round(project, "pilot")
    before = measure()
    old = project.document("d").layers["ben"][0]
    project.save("ben", "d", [old], [Judgement(old.sentence, (Opinion("screen"),))])
    assert measure() == measure("--round", "pilot") == before


def test_a_sentence_with_rival_versions_is_left_out_and_counted(project, measure):
    add_documents(project, [annotated("d", "A screen.", "A lens.", ben=[None, []])])
    found = measure()
    assert (matches(found), found["left_out"]["conflict"]) == ({"different": 1}, 1)


def test_the_html_report_stands_alone_and_keeps_names_as_text(project, run, tmp_path):
    printed = run(
        "agreement", project.root, "--output", tmp_path / "r.html", "--parts", tmp_path / "f"
    )
    page = html.parse(tmp_path / "r.html").getroot()
    assert not page.xpath("//script | //link | //*[@src]")
    assert page.xpath("//svg") and "<script>=X" in page.text_content()
    assert "undefined (no variation)" in printed.stdout
    assert {path.suffix for path in (tmp_path / "f").iterdir()} == {".svg", ".csv", ".tex"}


def test_the_report_sets_assisted_figures_beside_the_headline(project, run, tmp_path):
    helped = {"opinions": [Opinion("lens", origin="accepted")], "assisted": True}
    add_documents(project, [annotated("e", "A lens.", anna=[helped], ben=[helped])])
    printed = run("agreement", project.root, "--output", tmp_path / "r.html").stdout
    assert "Sentences compared: 2." in printed
    row = next(line for line in printed.splitlines() if line.startswith("Feature: exact F1"))
    assert row.split()[3:] == ["0.50", "3", "1.00", "1"]
    assert "Learning curve" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_the_demo_report_in_the_docs_is_what_the_command_gives(run, tmp_path):
    root = Path(__file__).parents[2]
    run("import", tmp_path / "demo", root / "corpora/demo/reviews.jsonl")
    run("agreement", tmp_path / "demo", "--parts", tmp_path / "parts")
    docs = (root / "docs/agreement.md").read_text(encoding="utf-8")
    with (tmp_path / "parts/01-figures-to-cite.csv").open(encoding="utf-8-sig") as file:
        for row in csv.DictReader(file):
            value, low = float(row["Value"]), float(row["Value 2.5%"])
            assert f"| {row['Figure']} | {value:.2f} [{low:.2f}, " in docs
    drawn = next(tmp_path.glob("parts/*-features-by-language.svg")).read_text(encoding="utf-8")
    assert drawn == (root / "docs/images/agreement-features.svg").read_text(encoding="utf-8")


def test_a_repeated_round_compares_each_person_with_themselves(tmp_path, run):
    lead = adjudicated_pilot(tmp_path / "lead")
    run("assign", lead.root, "--to", "anna", "ben", "--from-round", "pilot", "--round", "again")
    with lead, Project(lead.root, "anna") as anna:
        judge(anna, "en0", "negative")
        lead.refresh()
        own = agreement_summary(measure_agreement(lead))["consistency"]
        assert not measure_agreement(anna).consistency
    assert {name: (of["sentences"], of["polarity"]["same"]) for name, of in own.items()} == {
        "anna": (1, 0)
    }


def test_a_report_is_not_saved_into_the_project(project, run):
    refused = run("agreement", project.root, "--parts", project.root / "annotations", ok=False)
    assert "part of a project" in refused.stderr

import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
from collections import Counter

import pytest

from annotator.api import Plan, assign, fill_agreed, find_cases
from annotator.base.resources import DEMO, release
from annotator.formats.base import Options
from annotator.formats.registry import writable
from annotator.formats.splits import split_documents
from annotator.jobs.exporting.files import export_documents
from annotator.jobs.importing.files import read_files
from annotator.jobs.team.closing import close_round
from annotator.model.document import Judgement, Opinion
from annotator.model.fields import Field, Label
from annotator.store.xml.schemes import builtin_scheme
from tests.builders import document, opinion, project_with
from tests.jobs.team.helpers import finish, team_project


@pytest.fixture
def demo(run, root):
    run("import", root, DEMO / "reviews.jsonl")
    return root


def test_layers_and_documents_can_be_chosen(demo, exported):
    judged = next(record["id"] for record in exported(demo) if record["layers"])
    (record,) = exported(demo, "--layer", "model-a", "--layer", "strict", "--document", judged)
    assert (record["id"], set(record["layers"])) == (judged, {"model-a", "strict"})


def test_an_exported_gold_standard_can_be_imported(demo, run, tmp_path, exported):
    run("export", demo, "--output", tmp_path / "gold.jsonl", "--layer", "lenient")
    run("import", tmp_path / "copy", tmp_path / "gold.jsonl")
    assert {name for r in exported(tmp_path / "copy") for name in r["layers"]} == {
        "lenient (imported)"
    }


def test_only_harmless_and_named_metadata_is_kept(file, run, root, exported, tmp_path):
    personal = dict.fromkeys(["author", "Phone", "IP Address", "邮箱", "Name des Kunden"], "x")
    meta = personal | {"rating": 5, "Shop": "Bonn", "source": {"user": "jm"}}
    run("import", root, file("a.jsonl", [{"text": "Fine.", "meta": meta}]))
    (record,) = exported(root, "--no-authors", "--keep-meta", "shop")
    assert record["meta"] == {"rating": 5, "Shop": "Bonn", "source": {}}
    told = run("export", root, "--output", tmp_path / "a.db", "--no-authors").stderr
    assert all(key in told for key in (*personal, "Shop", "source.user"))


@pytest.mark.parametrize("format", [format.name for format in writable()])
def test_no_format_gives_away_an_author(file, run, root, tmp_path, format):
    meta = dict.fromkeys(["author", "E-Mail", "screen_name", "Verfasser", "用戶名"], "Quirin")
    layers = {
        "anna": [{"sentence": [0, 5], "opinions": [{"feature": "a", "valence": 2, "arousal": 3}]}]
    }
    run("import", root, file("a.jsonl", [{"text": "Fine.", "meta": meta, "layers": layers}]))
    target = tmp_path / "out" / "x"
    run("export", root, "--output", target, "--format", format, "--no-authors", "--card")
    if format == "xlsx":
        shutil.unpack_archive(target, target.parent, "zip")
    written = b"".join(path.read_bytes() for path in target.parent.rglob("*") if path.is_file())
    assert b"Fine" in written and b"Quirin" not in written


def test_a_split_is_seeded_stratified_and_keeps_equal_texts_together():
    documents = [
        document(f"{language}{n}", f"{language} text {n % 50}", language=language)
        for language, size in (("en", 100), ("de", 20))
        for n in range(size)
    ]
    by_id = {each.id: each for each in documents}
    groups = [[d for d in documents if d.text == text] for text in {d.text for d in documents}]
    parts = split_documents(groups, (80, 10, 10), 1, by_id)
    sizes = [Counter(by_id[id].language for id in part) for part in parts.values()]
    assert sizes == [{"en": 80, "de": 16}, {"en": 10, "de": 2}, {"en": 10, "de": 2}]
    assert sum(len({by_id[id].text for id in part}) for part in parts.values()) == 70
    assert split_documents(groups[::-1], (80, 10, 10), 1, by_id) == parts
    assert split_documents(groups, (80, 10, 10), 2, by_id) != parts


def test_languages_of_one_document_each_are_shared_out_too():
    groups = [[document(str(n), "Fine.", language=f"l{n}")] for n in range(10)]
    assert list(map(len, split_documents(groups, (80, 10, 10), 0, ()).values())) == [8, 1, 1]


@pytest.fixture
def partly_annotated(root):
    """Of 100 documents, 20 have one of their two sentences judged."""
    documents = [document(f"d{n}", f"zoom {n}", "Not judged.") for n in range(100)]
    for doc in documents[::5]:
        doc.layers["anna"] = (Judgement(doc.sentences[0], (opinion(doc, "zoom", flags=("s",)),)),)
        doc.layer_labels["anna"] = {"stars": 3}
    scheme = builtin_scheme("reviews").with_label(
        "field", Field("stars", level="document", type="scale")
    )
    for flag in ("s", "cc"):
        scheme = scheme.with_label("flag", Label(flag, retired=True))
    with project_with(root, documents, scheme) as project:
        yield project


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("format", "in_test"), [("aste", "2 | 2"), ("csv", "2 | 2"), ("jsonl", "10 | 20")]
)
def test_shares_and_card_are_true_of_the_files(partly_annotated, tmp_path, format, in_test, seed):
    report = export_documents(
        partly_annotated, tmp_path / "x.out", format=format, split=(80, 10, 10), seed=seed
    )
    lines = [path.read_text("utf-8").splitlines() for path in report.files]
    opinions = [sum(bool(re.search("'POS'|,zoom,|:.zoom.,", x)) for x in each) for each in lines]
    assert opinions == [16, 2, 2]
    assert list(report.files.values()) == [len(each) - (format == "csv") for each in lines]
    card = report.card.read_text("utf-8")
    assert f"| x.test.out | en | {in_test} | 10.0% |" in card
    assert "| flag | s |" in card and "| flag | cc |" not in card
    assert ("document field “stars”: 20" in card) == (format == "aste")


def test_labels_on_documents_go_with_their_layer(partly_annotated, tmp_path):
    export_documents(partly_annotated, tmp_path / "x.jsonl", layers=[])
    assert "layer_labels" not in (tmp_path / "x.jsonl").read_text("utf-8")


def test_no_part_of_an_export_is_written_over_an_imported_file(file, run, root):
    source = file("x.dev.jsonl", [{"text": "Fine."}])
    run("import", root, source)
    for options in ([source], [source.with_name("x.jsonl"), "--split", "80/10/10"]):
        assert "was imported" in run("export", root, "--output", *options, ok=False).stderr
    assert [path.name for path in source.parent.glob("*.jsonl")] == [source.name]


@pytest.mark.skipif(os.name == "nt", reason="Windows has neither this limit nor this signal")
@pytest.mark.parametrize("name", ["x.xlsx", "x.db", "x.csv"])
@pytest.mark.parametrize(
    ("mishap", "status"),
    [
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))", 1),
        ("path.touch(); signal.raise_signal(signal.SIGTERM)", 128 + signal.SIGTERM),
    ],
)
def test_a_full_disk_or_a_stop_leaves_nothing(demo, tmp_path, name, mishap, status):
    script = f"""
import dataclasses, resource, signal
from annotator.cli import main
from annotator.jobs.exporting import files
format = files.format_to_write(files.Path("{name}"))
def write(corpus, path):
    {mishap}
    return format.write(corpus, path)
files.format_to_write = lambda *_: dataclasses.replace(format, write=write)
main()"""
    command = [sys.executable, "-c", script, "export", demo, "--output", tmp_path / "out" / name]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, list((tmp_path / "out").iterdir())) == (status, [])
    assert "Traceback" not in done.stderr and (name in done.stderr) == (status == 1)


def test_a_split_comes_with_a_data_card(demo, run, tmp_path):
    out = tmp_path / "out"
    run("export", demo, "--output", out / "x.jsonl", "--split", "80/0/20", "--seed", 7)
    assert sorted(p.name for p in out.iterdir()) == ["x.card.md", "x.test.jsonl", "x.train.jsonl"]
    card = (out / "x.card.md").read_text("utf-8")
    for part in ("seed 7", "| x.train.jsonl | de | 8 |", "| model-a | person |", "| flag | cc |"):
        assert part in card
    assert "Polarity: alpha" in card


def test_the_card_gives_the_share_of_suggested_labels(file, run, root, tmp_path):
    opinions = [{"feature": "a", "origin": origin} for origin in ("accepted", *["typed"] * 3)]
    layer = [{"sentence": [0, 2], "opinions": opinions}, {"sentence": [3, 5], "opinions": []}]
    run("import", root, file("a.jsonl", [{"text": "A. B.", "layers": {"<b>|": layer}}]))
    run("export", root, "--output", tmp_path / "x.xml", "--card")
    card = (tmp_path / "x.card.md").read_text("utf-8")
    assert r"| \<b\>\| | person | 2 | 4 | 0 | 0 | 0 | 50.0% | 25.0% |" in card


def test_a_file_name_stays_text_in_the_head_of_a_table(partly_annotated, tmp_path):
    report = export_documents(partly_annotated, tmp_path / "_a_[1].jsonl", card=True)
    assert r"| Layer | Count | \_a\_\[1\].jsonl |" in report.card.read_text("utf-8")


def test_an_export_says_what_its_format_could_not_hold(demo, run, tmp_path):
    arguments = ["export", demo, "--output", tmp_path / "a.txt"]
    assert "holds one layer" in run(*arguments, ok=False).stderr
    assert "Not in the export: marked words: " in run(*arguments, "--layer", "model-a").stderr


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("project.xml", [], "part of a project"),
        ("corpus/a.xml", [], "part of a project"),
        ("a.doc", [], "does not tell the format"),
        ("a.jsonl", ["--layer", "nobody"], "no layer “nobody”"),
        ("a.jsonl", ["--document", "nothing"], "no document “nothing”"),
        ("a.jsonl", ["--split", "0/0/0"], "must be positive"),
    ],
)
def test_a_refused_export_writes_nothing(demo, run, name, options, message):
    before = {path: path.stat().st_mtime_ns for path in demo.rglob("*")}
    assert message in run("export", demo, "--output", demo / name, *options, ok=False).stderr
    assert {path: path.stat().st_mtime_ns for path in demo.rglob("*")} == before


def test_near_copies_share_a_part(root, tmp_path):
    chance = random.Random(0)
    stories = [" ".join(chance.choices([f"w{n}" for n in range(999)], k=20)) for _ in range(20)]
    documents = [
        document(f"{n} {agency}", f"{story} ({agency})")
        for n, story in enumerate(stories)
        for agency in ("AP", "Reuters")
    ]
    with project_with(root, documents) as project:
        report = export_documents(project, tmp_path / "x.jsonl", split=(50, 25, 25))
    parts = [path.read_text("utf-8").splitlines() for path in report.files]
    assert [len({json.loads(x)["id"].split()[0] for x in part}) for part in parts] == [10, 5, 5]


@pytest.fixture
def three_voters(root):
    doc = document("d", "Fine zoom.")
    for name, polarity in (("anna", "positive"), ("ben", "positive"), ("cy", "neutral")):
        doc.layers[name] = (Judgement(doc.sentences[0], (opinion(doc, "zoom", polarity),)),)
    project_with(root, [doc]).close()
    return root


def test_an_export_can_keep_the_vote_shares(three_voters, exported, run, tmp_path):
    def votes(*options):
        (record,) = exported(three_voters, "--layer", "lenient", "--votes", *options)
        return record["layers"]["lenient"][0]["opinions"][0]["votes"]["polarity"]

    assert votes() == {"positive": 0.67, "neutral": 0.33}
    assert votes("--voter", "anna", "--voter", "ben") == {"positive": 1}
    run("import", tmp_path / "again", tmp_path / "exported.jsonl")
    command = ["export", three_voters, "--layer", "cy", "--votes", "--card", "--output"]
    for name in ("a.csv", "a.db"):
        run(*command, tmp_path / name)
        assert b"0.33" in (tmp_path / name).read_bytes()
    assert "no place for vote shares" in run(*command, tmp_path / "a.txt", ok=False).stderr


def test_the_cards_agreement_is_of_the_exported_people_and_documents(root, tmp_path):
    documents = [document(id, "Fine zoom.") for id in "abc"]
    for doc in documents:
        judgement = Judgement(doc.sentences[0], (opinion(doc, "zoom"),))
        doc.layers.update(dict.fromkeys(("anna", "ben", "cy"), (judgement,)))
    with project_with(root, documents) as project:
        chosen = {"layers": ["anna", "ben"], "ids": ["a", "b"]}
        report = export_documents(project, tmp_path / "x.jsonl", card=True, **chosen)
    card = report.card.read_text("utf-8")
    assert "between 2 annotators on the 2 sentences" in card
    assert f"Exported from Opinion Annotator {release()}." in card


@pytest.mark.parametrize("format", ["aste", "asqp", "acos", "dimabsa", "semeval-2022", "hu-liu"])
def test_the_card_counts_the_opinions_that_come_back(demo, run, tmp_path, format):
    options = ["--format", format, "--layer", "lenient", "--card"]
    run("export", demo, "--output", tmp_path / "x.txt", *options)
    back = read_files([tmp_path / "x.txt"], None, Options(format=format)).entries
    judgements = [j for entry in back for j in entry.document.layers["imported"]]
    counts = f"| {len(judgements)} | {sum(len(j.opinions) for j in judgements)} |"
    assert f"| lenient | adjudicated {counts}" in (tmp_path / "x.card.md").read_text("utf-8")


@pytest.fixture
def half_agreed(root):
    """Anna and Ben agree on four of eight documents, and the lead has tried one."""
    documents = [document(f"d{n}", f"{n} zoom.") for n in range(8)]
    for n, doc in enumerate(documents):
        features = {"anna": ["zoom"], "ben": ["zoom"] * (n % 2)} | ({"lea": []} if n == 0 else {})
        for name, given in features.items():
            opinions = tuple(opinion(doc, feature) for feature in given)
            doc.layers[name] = (Judgement(doc.sentences[0], opinions),)
    with project_with(root, documents, person="lea") as project:
        assign(project, Plan(["anna", "ben"]))
        fill_agreed(project, find_cases(project))
        yield project


@pytest.mark.parametrize("layer", ["strict", "adjudicated"])
@pytest.mark.parametrize("format", ["jsonl", "csv", "hu-liu"])
def test_the_card_of_a_gold_has_the_voters_agreement_on_all_they_judged(
    half_agreed, tmp_path, layer, format
):
    report = export_documents(half_agreed, tmp_path / "x", format=format, layers=[layer], card=True)
    card = report.card.read_text("utf-8")
    assert "between 2 annotators on the 8 sentences" in card and "Feature: exact F1 = 0.67" in card
    assert ("“adjudicated” has not decided yet: 4" in card) == (layer == "adjudicated")


def test_the_card_counts_the_labels_in_each_file(partly_annotated, tmp_path):
    report = export_documents(partly_annotated, tmp_path / "x.jsonl", split=(80, 10, 10))
    card = report.card.read_text("utf-8")
    for count in ("Annotated documents", "Opinions", "opinion polarity: positive"):
        assert f"| {count} | 16 | 2 | 2 |" in card
    assert "| document stars: " in card


def test_an_export_of_the_decisions_tells_of_single_answers_that_they_lack(tmp_path):
    with team_project(tmp_path / "study", count=2) as project:
        for person, id in (("anna", "en0"), ("ben", "en0"), ("anna", "en1")):
            finish(project, id, layer=person)
        close_round(project, "pilot")
        told = ["sentences that only one person judged, and “adjudicated” lacks: 2"]
        for single in (False, True):
            fill_agreed(project, find_cases(project), single)
            report = export_documents(project, tmp_path / "x.jsonl", layers=["adjudicated"])
            assert report.losses == ([] if single else told)


def test_the_card_does_not_claim_that_decisions_hold_no_suggestion(root, tmp_path):
    doc = document("d", "Good zoom.")
    accepted = Opinion("zoom", (5, 9), "positive", 1, origin="accepted")
    doc.layers["anna"] = (Judgement(doc.sentences[0], (accepted,), assisted=True),)
    with project_with(root, [doc], person="lea") as project:
        fill_agreed(project, find_cases(project), single=True)
        card = export_documents(project, tmp_path / "x.jsonl", card=True).card.read_text("utf-8")
    assert "| adjudicated | adjudicated | 1 | 1 | 1 | 0 | 0 | 100.0% | unknown |" in card
    assert "| anna | person | 1 | 1 | 1 | 0 | 0 | 100.0% | 100.0% |" in card

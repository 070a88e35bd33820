"""A project's own labels, followed through every command that should know them."""

import json

import pytest

from annotator.jobs.adjudication.agenda import agenda
from annotator.jobs.adjudication.case_queue import CaseQueue
from annotator.jobs.annotating.editor import Editor
from annotator.jobs.annotating.form import Form
from annotator.model.document import Judgement
from annotator.store.project import Project

PLAIN = {"flags": [], "category": "PRICE", "tone": "calm", "sure": True, "genre": "a", "odd": False}
OTHER = {
    "flags": ["ir"],
    "category": "LOOK",
    "tone": "angry",
    "sure": False,
    "genre": "b",
    "odd": True,
}
LABELS = {
    "flags": "flag:ir",
    "category": "opinion:category",
    "tone": "opinion:tone",
    "sure": "opinion:sure",
    "genre": "sentence:genre",
    "odd": "sentence:odd",
}


def line(number, anna, ben):
    def judged(labels):
        opinion = {"feature": "zoom", "span": [4, 8], "polarity": "positive", "strength": 1}
        opinion |= {name: labels[name] for name in ("flags", "category", "tone", "sure")}
        own = {name: labels[name] for name in ("genre", "odd")}
        return [{"sentence": [0, 17], "opinions": [opinion], **own}]

    layers = {"anna": judged(anna), "ben": judged(ben)}
    return json.dumps(
        {"id": f"d{number}", "language": "en", "text": "The zoom is good.", "layers": layers}
    )


@pytest.fixture
def root(tmp_path, run):
    """Both give the plain labels in d0 and the others in d1. In d2 to d7, one label differs."""
    root, seed, source = tmp_path / "p", tmp_path / "seed.jsonl", tmp_path / "work.jsonl"
    seed.write_text('{"id": "unjudged", "language": "en", "text": "Hello."}')
    run("import", root, seed)
    for options in (
        "flag ir",
        "category PRICE LOOK",
        "field tone --level opinion --choice calm --choice angry",
        "field sure --level opinion --type boolean",
        "field genre --choice a --choice b",
        "field odd --type boolean",
    ):
        run("scheme", "set", root, *options.split())
    pairs = [(PLAIN, PLAIN), (OTHER, OTHER), *((PLAIN, PLAIN | {n: OTHER[n]}) for n in PLAIN)]
    source.write_text("\n".join(line(number, *pair) for number, pair in enumerate(pairs)))
    run("import", root, source)
    return root


def test_agreement_measures_each(root, run):
    labels = json.loads(run("agreement", root, "--json").stdout)["overall"]["labels"]
    for id in LABELS.values():
        # 7 of 8 agree, and chance gives (7 * 6 + 1 * 2) / 64.
        assert labels[id]["n"] == 8
        assert labels[id]["kappa"]["value"] == pytest.approx((56 - 44) / (64 - 44)), id


def test_search_finds_each(root, run):
    filters = ["flag=ir", "category=LOOK", "tone=angry", "sure=no", "genre=b", "odd=yes"]
    for number, wanted in enumerate(filters, 2):
        assert run("search", root, "--field", wanted, "--ids").stdout == f"d1\nd{number}\n"
    disputed = run("search", root, "--disputed", "--ids").stdout.split()
    assert disputed == [f"d{number}" for number in range(2, 8)]


def test_statistics_count_each(root, run):
    printed = " ".join(run("statistics", root).stdout.replace("-", "").split())
    assert "anna ben ir 1 2" in printed
    for values in ("PRICE LOOK", "calm angry", "sure yes no", "a b"):
        assert f"{values} anna 7 1 ben 6 2" in printed
    assert "odd yes no anna 1 7 ben 2 6" in printed


def test_adjudication_disputes_and_keeps_each(root):
    with Project(root) as project:
        cases, rest = agenda(project, None, False)
        assert (len(cases), rest) == (6, {"settled": 2})
        case_queue = CaseQueue(Editor(project), cases)
        for _ in cases:
            case_queue.take("ben")
        assert case_queue.left == 0
        for document in project.documents()[1:]:
            (decided,), (given,) = document.layers["adjudicated"], document.layers["ben"]
            assert (decided.opinions, decided.extra) == (given.opinions, given.extra)


def test_moving_on_answers_a_yes_or_no_question_with_no(root):
    with Project(root) as project:
        form = Form(project.document("unjudged"), Judgement((0, 6)), project.scheme)
    form.complete()
    assert form.judgement.extra == (("odd", False),)

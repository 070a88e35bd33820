"""Importing a corrected or extended file, and the project's own exports."""

import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from annotator.jobs.exporting.files import export_documents
from annotator.jobs.importing.files import import_files
from annotator.model.document import Judgement
from annotator.model.rules import Rule
from annotator.store.project import Project
from annotator.store.setting_tables import CORRECTIONS, RULES, Correction
from tests.builders import document, opinion, project_with
from tests.formats.any_scheme import SCHEMES, annotated

TEXTS = ["Love it!", "The lid sticks.", "Love it!", "Far too loud.", "It leaks."]


def table(**columns):
    text = io.StringIO()
    csv.writer(text).writerows([columns, *zip(*columns.values(), strict=True)])
    return text.getvalue()


def stored(root, key):
    with Project(root) as project:
        return [(each.text, each.meta.get(key)) for each in project.documents()]


def state(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("before", "after"), [(0, 0), (1, 1), (0, 1), (1, 0)])
def test_a_new_version_adds_only_what_is_new_with_or_without_ids(file, run, root, before, after):
    first = {"id": "abcde"} if before else {}
    run("import", root, file("a.csv", table(**first, text=TEXTS, product="AABBB")))
    second = {"id": "fedcba"} if after else {}
    texts, products = ["New.", *TEXTS[::-1]], "CBXBAA"
    path = file("b.csv", table(**second, text=texts, product=products, shop="654321"))
    result = run("import", root, path)
    assert "Documents imported: 1\nAlready in the project: 5" in result.stdout
    assert "product: “B” → “X”" in result.stderr and "--update-metadata" in result.stderr
    assert stored(root, "product") == list(zip([*TEXTS, "New."], "AABBBC", strict=True))
    assert stored(root, "shop") == list(zip([*TEXTS, "New."], "123456", strict=True))
    assert "taken over: 1" in run("import", root, path, "--update-metadata").stdout
    assert stored(root, "product") == list(zip([*TEXTS, "New."], "AABXBC", strict=True))
    unchanged = state(root)
    assert not run("import", root, path).stderr and state(root) == unchanged


def test_equal_texts_of_another_file_stay_separate_and_are_known_again(file, root):
    paths = [
        file("a.csv", table(text=TEXTS)),
        file("b.csv", table(text=["Love it!", "Too small.", "Too dear."])),
    ]
    assert [import_files(root, [path]).added.documents for path in paths * 2] == [5, 3, 0, 0]
    assert import_files(root.with_name("both"), paths).added.documents == 8
    assert import_files(root.with_name("both"), paths[::-1]).added.documents == 0


def test_a_file_that_keeps_growing_is_known_each_time(file, root):
    for size, new in ((12, 12), (40, 28), (60, 20), (60, 0)):
        path = file("a.csv", table(text=[f"Review number {n}." for n in range(size)]))
        assert import_files(root, [path]).added.documents == new


def test_documents_from_before_imports_were_recorded_are_known(file, root):
    project_with(root, [document(f"d{n}", text) for n, text in enumerate(TEXTS)]).close()
    added = import_files(root, [file("a.csv", table(text=TEXTS, label="10100"))]).added
    assert (added.documents, added.judgements) == (0, 5)


def test_the_first_file_again_undoes_no_correction(file, root):
    path = file("a.csv", table(id="a", text=["Fine."], product="A", language=["en"]))
    import_files(root, [path])
    with Project(root) as project:
        project.settings.set(CORRECTIONS, {"a": Correction({"product": "B"}, "de")})
    assert not import_files(root, [path], update_metadata=True).changes
    assert stored(root, "product") == [("Fine.", "B")]


def test_a_name_joins_the_projects_spelling(file, root):
    project_with(root, [document("a", "Fine.", layers={"anna": (Judgement((0, 5), ()),)})]).close()
    import_files(root, [file("a.csv", table(text=["Bad."], annotator=["Anna"], label=["x"]))])
    with Project(root) as project:
        assert list(project.layers()) == ["anna"]


@pytest.mark.parametrize("format", ["jsonl", "xml", "csv", "xlsx", "brat"])
def test_an_export_after_a_bulk_rename_changes_nothing(root, tmp_path, format):
    doc = document("a/1", "Fine.", "=Good zoom.", "Fine.", "=Good zoom.", meta={"rating": 4.5})
    span = (doc.text.rindex("zoom"), len(doc.text) - 1)
    answer = replace(opinion(doc, "zoom", origin="accepted"), span=span)
    doc.layers["anna"] = (Judgement((0, 5), ()), Judgement(doc.sentences[3], (answer,)))
    doc.layers["auto"] = (Judgement(doc.sentences[1], (opinion(doc, "zoom", confidence=0.5),)),)
    doc.layer_kinds["auto"] = "machine"
    with project_with(root, [doc, document("b", "Unread.")]) as project:
        project.settings.set(RULES, {"1": Rule("feature", "zoom", "lens", id="1")})
        export_documents(project, target := tmp_path / f"out.{format}", format=format)
    before = state(root)
    report = import_files(root, [target])
    assert (report.added.documents, report.changes, state(root)) == (0, [], before)


@pytest.mark.parametrize("scheme", SCHEMES, ids=lambda scheme: scheme.id)
@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_a_table_of_any_scheme_changes_nothing_and_fills_a_new_project(
    tmp_path_factory, read, scheme, data
):
    folder, doc = tmp_path_factory.mktemp("again"), data.draw(annotated(scheme).filter(has_rows))
    with project_with(folder / "p", [doc], scheme) as project:
        export_documents(
            project, target := folder / data.draw(st.sampled_from(["a.csv", "a.xlsx"]))
        )
    before = state(folder / "p")
    import_files(folder / "p", [target])
    assert state(folder / "p") == before
    (back,) = read(target, scheme=scheme).entries
    assert answers(back.document) == answers(doc)


def has_rows(doc):
    return any(each.opinions or each.holders for each in doc.layers["anna"])


def answers(doc):
    return doc.layer_labels, [
        (o.labels(), [o.name(part, doc.text) for part in ("feature", "expression", "holder")])
        for judgement in doc.layers["anna"]
        for o in judgement.opinions or ()
    ]


def test_an_edit_in_the_exported_table_comes_back_as_a_conflict(root, tmp_path):
    doc = document("a", "Fine.", "Good zoom.")
    doc.layers["anna"] = (Judgement(doc.sentences[1], (opinion(doc, "zoom"),)),)
    with project_with(root, [doc]) as project:
        export_documents(project, target := tmp_path / "a.csv")
    target.write_bytes(target.read_bytes().replace(b"positive", b"neutral"))
    assert import_files(root, [target]).added.conflicts == 1
    with Project(root) as project:
        assert project.conflicts()[0].rival.opinions[0].span == (11, 15)


def test_an_imported_file_is_not_written_over(file, run, root, tmp_path):
    path = file("texts/a.jsonl", json.dumps({"text": "Fine."}))
    run("import", root, tmp_path / "texts")
    assert "was imported" in run("export", root, "--output", path, ok=False).stderr


@pytest.mark.parametrize("ids", [(["1", "2"], ["1.0", "2.0"]), (["1.0", "2.0"], ["1", "2"])])
def test_whole_numbers_are_the_same_with_a_decimal_point(file, root, ids):
    for each in ids:
        report = import_files(root, [file("a.csv", table(id=each, text=TEXTS[:2], shop=each))])
    assert (report.added.documents, report.changes, report.completed) == (0, [], 0)


@pytest.mark.parametrize("ids", [{}, {"id": "a"}])
@pytest.mark.parametrize("ends", [("\n", "\r\n"), ("\r\n", "\n"), ("\n", "\r")])
def test_other_line_ends_move_the_labels_to_the_stored_text(file, root, ids, ends):
    for end, name in zip(ends, ("anna", "ben"), strict=True):
        text = f"Fine.{end}{end}The lid{end}sticks."
        rows = table(**ids, text=[text], aspect=["lid"], opinion=["sticks"], annotator=[name])
        import_files(root, [file("a.csv", rows)])
    with Project(root) as project:
        (doc,) = project.documents()
    assert doc.layers["anna"] == doc.layers["ben"]


@pytest.mark.parametrize(
    "files",
    [
        [{"text": ["Love it!", "Great", own]} for own in ("Far too loud.", "The lid sticks.")],
        [{"text": ["Love it!", "Great"], "product": 2 * own} for own in "AB"],
    ],
)
def test_tiny_files_that_share_commonplaces_are_no_versions(file, root, files):
    paths = [file(f"{n}.csv", table(**each)) for n, each in enumerate(files)]
    size = len(files[0]["text"])
    assert [import_files(root, [path]).added.documents for path in paths * 2] == [size, size, 0, 0]
    assert import_files(root.with_name("both"), paths).added.documents == 2 * size


KETTLES = ["The lid is sturdy and fine.", "The cord is short and thin.", "It leaks every day."]


def numbered(file, texts):
    return [file("a.csv", "id,text\n" + "".join(f"{n},{text}\n" for n, text in enumerate(texts)))]


def test_rows_that_were_numbered_anew_are_known_by_their_texts(file, root):
    import_files(root, numbered(file, KETTLES))
    longer = numbered(file, ["A new first row.", *KETTLES])
    assert import_files(root, longer).added.documents == 1
    before = state(root)
    assert (import_files(root, longer).changes, state(root)) == ([], before)


def test_a_text_that_was_imported_as_new_is_known_the_next_time(file, root):
    import_files(root, numbered(file, KETTLES))
    corrected = numbered(file, [*KETTLES[:2], "It leaks every night."])
    assert import_files(root, corrected, as_new=True).added.documents == 1
    assert import_files(root, corrected).added.documents == 0

"""Importing the project's own export changes nothing, whatever the format."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from annotator.formats.contents import suits
from annotator.formats.registry import writable
from annotator.jobs.exporting.files import export_documents
from annotator.jobs.importing.files import import_files
from annotator.model.document import Judgement
from annotator.store.adding import IdTaken
from annotator.store.project import Project
from tests.builders import document, opinion, project_with
from tests.formats.any_scheme import INVENTED, SCHEMES, annotated
from tests.jobs.importing.test_again import state

FORMATS = [format for format in writable() if format.name != "sqlite"]
every_format = pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.name)


def reviews(*people):
    """Sentences recur, and some are not judged."""
    for number in range(6):
        sentences = "Great.", f"The zoom (no. {number}) is fine, really!", "Unread.", "Bad  lens."
        doc = document(f"r{number}", *sentences[number % 2 :], meta={"product": "G3"})
        good, bad = opinion(doc, "zoom"), opinion(doc, "lens", "negative", 3)
        doc.layers.update(
            dict.fromkeys(
                people,
                (
                    *[Judgement(doc.sentences[0], ())] * (number % 2 == 0),
                    Judgement(doc.sentences[-3], (good,)),
                    Judgement(doc.sentences[-1], (bad,)),
                ),
            )
        )
        yield doc


def exported(project, format, **options):
    name = "out" + format.extensions[0].strip("/")
    report = export_documents(project, project.root.with_name(name), format=format.name, **options)
    return [path for path, count in report.files.items() if count or len(report.files) == 1]


def assert_nothing_changes(root, *imports):
    before = state(root)
    for paths in imports:
        report = import_files(root, paths)
        assert (report.changes, state(root)) == ([], before), report


@every_format
@pytest.mark.parametrize("layer", ["ben", "strict"])
def test_whole_or_split_from_any_layer(root, format, layer):
    documents = [*reviews("anna", "ben")]
    documents[0].layers["anna"] = (Judgement(documents[0].sentences[1], ()),)
    with project_with(root, documents) as project:
        whole = exported(project, format, layers=[layer])
        parts = exported(project, format, layers=[layer], split=(2, 1, 1))
    assert_nothing_changes(root, whole, parts, *zip(parts))


@every_format
def test_of_a_project_without_labels(root, format):
    with project_with(root, [*reviews()]) as project:
        files = exported(project, format)
    assert_nothing_changes(root, files)


@every_format
@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_of_any_scheme(tmp_path_factory, format, data):
    scheme = data.draw(st.sampled_from([each for each in SCHEMES if suits(format, each)]))
    root = tmp_path_factory.mktemp("own") / "p"
    plain = document("r0", "Nothing is said here.")
    plain.layers["anna"] = (Judgement((0, 21), ()),) if scheme.opinions else ()
    with project_with(root, [plain, data.draw(annotated(scheme))], scheme) as project:
        files = exported(project, format)
    assert_nothing_changes(root, files)


@pytest.mark.parametrize("name", ["asqp", "acos", "semeval-2016", "hu-liu", "conll", "dimabsa"])
@pytest.mark.parametrize("layer", ["anna", "imported"])
def test_an_edited_export_labels_the_projects_own_sentences(root, name, layer):
    with project_with(root, [*reviews(layer)]) as project:
        (path,) = exported(project, next(each for each in FORMATS if each.name == name))
    text = path.read_text("utf-8")
    edits = {"'negative'": "'neutral'", '"negative"': '"neutral"', "NULL 0": "NULL 1"}
    edits |= {"[-3]": "[0]", "NEG": "NEU"}
    path.write_text(next(text.replace(a, b, 1) for a, b in edits.items() if a in text), "utf-8")
    added = import_files(root, [path]).added
    expected = (15, 0) if layer == "anna" else (1, 1)
    assert (added.documents, added.judgements, added.conflicts) == (0, *expected)
    with Project(root) as project:
        doc = project.document("r0")
        last = doc.layers["imported"][-1] if layer == "anna" else project.conflicts()[0].rival
    assert [(doc.at(o.span), o.polarity) for o in last.opinions] == [("lens", "neutral")]


@every_format
def test_an_empty_part_of_a_split_is_no_obstacle(root, format):
    with project_with(root, [*reviews("anna")][:1]) as project:
        path = root.with_name("out" + format.extensions[0].strip("/"))
        parts = export_documents(project, path, format=format.name, split=(8, 1, 1)).files
    assert 0 in parts.values()
    assert_nothing_changes(root, [*parts])


def test_an_extended_export_adds_only_its_new_lines(root):
    with project_with(root, [*reviews("imported")]) as project:
        export_documents(project, path := root.with_name("a.txt"), format="asqp")
    line = "Loose cap.####[['cap', 'NULL', 'negative', 'NULL']]\n"
    path.write_text(line + path.read_text("utf-8"), "utf-8")
    added = import_files(root, [path]).added
    assert (added.documents, added.judgements, added.conflicts) == (1, 1, 0)
    assert_nothing_changes(root, [path])


def test_an_edit_counts_although_an_equal_sentence_has_that_answer(root):
    documents = [*reviews("imported")]
    *rest, last = documents[0].layers["imported"]
    neutral = replace(last, opinions=(opinion(documents[0], "lens", "neutral"),))
    documents[0].layers["imported"] = (*rest, neutral)
    with project_with(root, documents) as project:
        export_documents(project, path := root.with_name("a.txt"), format="asqp")
    path.write_text(path.read_text("utf-8").replace("'negative'", "'neutral'", 1), "utf-8")
    assert import_files(root, [path]).added.conflicts == 1


def test_a_table_that_went_through_a_spreadsheet(file, root):
    rows = "id,text,aspect,polarity,date\n007,It came. The lid is fine.,lid,positive,2024-03-04"
    import_files(root, [file("a.csv", rows)])
    with Project(root) as project:
        export_documents(project, path := root.with_name("b.csv"))
    saved = path.read_text("utf-8").replace("007,", "7,").replace("2024-03-04", "3/4/2024")
    assert_nothing_changes(root, [file("c.csv", saved)])


def test_under_a_name_of_its_own_it_becomes_a_layer(root):
    with project_with(root, [*reviews("anna")]) as project:
        export_documents(project, path := root.with_name("a.txt"), format="asqp")
    added = import_files(root, [path], layer="copy").added
    assert (added.documents, added.judgements) == (0, 15)
    added = import_files(root, [path], machine=True).added
    assert (added.documents, added.judgements) == (0, 15)
    with Project(root) as project:
        assert project.layers() == {"anna": "person", "copy": "person", "predictions": "machine"}


def test_a_table_tells_the_level_of_each_field(root, read):
    doc = document("a", "Good zoom.")
    good = opinion(doc, "zoom", "pos", None).with_label("Name", "x")
    doc.layers["anna"] = (Judgement((0, 10), (good,)).with_label("out of scope", True),)
    with project_with(root, [replace(doc, layer_labels={"anna": {"stars": 4}})], INVENTED) as own:
        export_documents(own, path := root.with_name("a.csv"))
    scheme = read(path).scheme
    for id in ("Name", "out of scope", "stars"):
        assert scheme.field(id).level == INVENTED.field(id).level


def test_a_corrected_file_of_bare_texts_is_no_export(file, root):
    text = "The zoom is fine. The lens is not."
    import_files(root, [file("a.jsonl", [{"id": "a", "text": text}])])
    corrected = file("a.jsonl", [{"id": "a", "text": text, "language": "de"}])
    assert [change.new for change in import_files(root, [corrected]).changes] == ["de"]
    with pytest.raises(IdTaken):
        import_files(root, [file("a.jsonl", [{"id": "a", "text": text.replace(" ", "  ")}])])

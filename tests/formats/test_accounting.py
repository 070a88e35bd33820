"""Every row, label and annotator in a file is stored or named in the report."""

import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from annotator.formats import registry
from annotator.formats.base import Findings, Format
from annotator.jobs.importing.files import import_files
from annotator.model.document import Document
from annotator.store.project import Project

TEXTS = ["The lid is sturdy.", "The cap is loose.", "The lid came off. It broke."]
ROWS = st.lists(
    st.fixed_dictionaries(
        {
            "id": st.sampled_from(["", "own"]),
            "text": st.sampled_from(TEXTS),
            "who": st.sampled_from(["anna", "ben"]),
        }
    ),
    min_size=1,
    max_size=6,
)


def as_csv(records):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(records[0]))
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


def as_lines(records):
    return "\n".join(map(json.dumps, records))


def span(row):
    return {"start": 4, "end": 7, "labels": [row["label"]]}


def keys(row, **others):
    return {"id": row["id"], "text": row["text"], "extra": row["extra"]} | others


WRITERS = {
    "plain.csv": lambda rows: as_csv([keys(r, x=r["label"], y=r["who"]) for r in rows]),
    "classes.csv": lambda rows: as_csv(
        [keys(r, label=r["label"], annotator=r["who"]) for r in rows]
    ),
    "opinions.csv": lambda rows: as_csv(
        [keys(r, aspect=r["text"][4:7], polarity=r["label"], coder=r["who"]) for r in rows]
    ),
    "columns.jsonl": lambda rows: as_lines(
        [keys(r, **{f"rater1_{r['who']}": r["label"]}) for r in rows]
    ),
    "unknown.jsonl": lambda rows: as_lines([keys(r, tags=[[r["who"], r["label"]]]) for r in rows]),
    "doccano.jsonl": lambda rows: as_lines(
        [
            keys(
                r,
                entities=[
                    {"start_offset": 4, "end_offset": 7, "label": r["label"], "user": r["who"]}
                ],
            )
            for r in rows
        ]
    ),
    "prodigy.jsonl": lambda rows: as_lines(
        [keys(r, answer="accept", accept=[r["label"]], _annotator_id=r["who"]) for r in rows]
    ),
    "studio.csv": lambda rows: as_csv(
        [
            keys(r, annotation_id=1, annotator=r["who"], lead_time=1, label=json.dumps([span(r)]))
            for r in rows
        ]
    ),
    "studio.json": lambda rows: json.dumps(
        [
            {
                "id": r["id"],
                "data": {"text": r["text"], "extra": r["extra"]},
                "annotations": [{"completed_by": r["who"], "result": [{"value": span(r)}]}],
            }
            for r in rows
        ]
    ),
    "interchange.jsonl": lambda rows: as_lines(
        [keys(r, layer_labels={r["who"]: {"genre": r["label"]}}) for r in rows]
    ),
    "semeval.xml": lambda rows: (
        "<sentences>"
        + "".join(
            f'<sentence id="{r["id"]}"><text>{r["text"]}</text><aspectTerms><aspectTerm from="4" '
            f'to="7" term="{r["text"][4:7]}" polarity="{r["label"]}" '
            f'by="{r["who"]}" x="{r["extra"]}"/>'
            "</aspectTerms></sentence>"
            for r in rows
        )
        + "</sentences>"
    ),
    "tags.jsonl": lambda rows: as_lines(
        [keys(r, who=r["who"], tokens=[r["text"]], tags=[f"B-{r['label']}"]) for r in rows]
    ),
    "brat": lambda rows: {
        f"{r['who']}/{r['id']}-{n}{suffix}": content
        for n, r in enumerate(rows)
        for suffix, content in {
            ".txt": r["text"],
            ".ann": f"T1\t{r['label']} 4 7\t{r['text'][4:7]}\nA1\tx T1 {r['extra']}\n",
        }.items()
    },
    "webanno": lambda rows: {
        f"annotation/{r['id']}-{n}/{r['who']}.tsv": "#FORMAT=WebAnno TSV 3.3\n"
        f"#T_SP=custom.Span|label|x\n\n\n#Text={r['text']}\n"
        f"1-1\t0-3\tThe\t{r['label']}\t{r['extra']}\n"
        for n, r in enumerate(rows)
    },
    "pyabsa.txt": lambda rows: "".join(
        f"{r['id']} {r['text']} {r['who']} $T$\n{r['extra']}\n{r['label']}\n" for r in rows
    ),
}


@pytest.mark.parametrize("name", WRITERS)
@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(rows=ROWS)
def test_all_that_a_file_says_is_in_the_project(tmp_path_factory, name, rows):
    """Rows repeat ids, texts and annotators; each has a label and a value that no other has."""
    for number, row in enumerate(rows):
        row |= {"label": f"label{number}x", "extra": f"extra{number}x"}
        row["id"] = row["id"] and f"text{TEXTS.index(row['text'])}"
    path = tmp_path_factory.mktemp("rows") / name
    written = WRITERS[name](rows)
    for inner, content in written.items() if isinstance(written, dict) else [("", written)]:
        (path / inner).parent.mkdir(parents=True, exist_ok=True)
        (path / inner).write_text(content, "utf-8")
    import_files(path.parent / "project", [path], language="en")
    with Project(path.parent / "project") as project:
        kept = repr((project.documents(), project.conflicts()))
    assert [value for row in rows for value in row.values() if value not in kept] == []


def test_the_rows_that_a_reader_passes_over_are_named(file, read, monkeypatch):
    def careless(source):
        findings = Findings(source.path)
        for number, line in source.lines():
            if line.startswith("Good"):
                findings.add(Document("", "en", line, (), {"tags": [[0, 4]]}), number)
        return findings

    monkeypatch.setattr(registry, "all_formats", lambda: [Format("x", "X", (), read=careless)])
    batch = read(file("a.txt", "Good.\nBad.\n\nGood too.\nAwful.\n"), format="x")
    assert [note.message for note in batch.notes] == [
        "left out, since they were not understood: 2 (line 2, 5)",
        "kept as metadata, and not read as labels: “tags”",
    ]


def test_repeated_and_differing_rows_are_named(file, read):
    batch = read(file("a.csv", "id,text,shop\n1,Fine.,A\n1,Fine.,A\n1,Fine.,B\n"), language="en")
    assert [entry.document.meta for entry in batch.entries] == [{"shop": "A", "shop (2)": "B"}]
    differing, repeated = batch.notes
    assert (differing.line, "differs" in differing.message) == (4, True)
    assert repeated.message.endswith("imported once: 1 (line 3)")


def test_markup_that_a_reader_does_not_know_is_named(file, read):
    markup = """<sentences><sentence id="1" coder="anna"><text>Fine.</text><mood>calm</mood>
        <aspectTerms/></sentence>
        <aspectTerm term="stray"/></sentences>"""
    assert [note.message for note in read(file("a.xml", markup), language="en").notes] == [
        "left out these elements and attributes: “coder”, “mood”",
        "left out, since they were not understood: 1 (line 3)",
    ]

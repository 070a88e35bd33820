"""CSV, XLSX and SQLite have every part and field, whatever the scheme."""

import sqlite3
from contextlib import closing

import openpyxl
import pandas
import pytest
from msgspec.structs import replace

from annotator.model.document import Judgement, Opinion, Word
from annotator.model.fields import Field, Label
from annotator.store.xml.schemes import builtin_scheme
from tests.builders import document

ODD = 'Start"; drop table opinions'
SCHEME = replace(
    (STRUCTURED := builtin_scheme("structured")),
    word_kinds=(Label("NEGATION"),),
    fields=(
        *STRUCTURED.fields,
        Field(ODD, level="opinion", type="scale", decimals=2),
        Field("Start", level="opinion", type="several", choices=(Label("a b"), Label("c"))),
        Field("irony", type="boolean"),
        Field("stars", level="document", type="scale"),
    ),
)


@pytest.fixture
def documents():
    doc = document("r", "Oh sure.", "=Li: Zug fiel nicht aus", meta={"rating": 4, "shop": "x"})
    opinion = Opinion(polarity="negative", strength=2, extra=(("Start", ("a b", "c")), (ODD, 1.5)))
    parts = {"holder": [(10, 12)], "feature": [(14, 17)], "expression": [(18, 22), (29, 32)]}
    for part, spans in parts.items():
        opinion = opinion.with_marked(part, spans, doc.text)
    doc.layers["anna"] = (
        Judgement(doc.sentences[0], (), extra=(("irony", True),)),
        Judgement(doc.sentences[1], (opinion,), words=(Word((23, 28), "NEGATION"),)),
    )
    doc.layers["ben"] = (Judgement((0, 32), ()),)
    doc.layer_labels.update(anna={"stars": 2}, ben={"stars": 5})
    return [doc, document("blank", "Not judged.")]


@pytest.mark.parametrize(
    ("format", "read"), [("csv", pandas.read_csv), ("xlsx", pandas.read_excel)]
)
def test_a_table_has_rows_for_opinions_sentences_and_documents(save, documents, format, read):
    sentence, row, whole = read(save(format, documents, SCHEME)[0]).to_dict("records")
    assert (sentence["level"], sentence["irony"], sentence["stars"]) == ("sentence", True, 2)
    assert (whole["level"], whole["layer"], whole["stars"]) == ("document", "ben", 5)
    pieces = [map(int, piece.split(":")) for piece in row["expression_pieces"].split()]
    assert [row["text"][slice(*piece)] for piece in pieces] == ["fiel", "aus"]
    assert row["text"][int(row["holder_start"]) : int(row["holder_end"])] == row["holder"] == "Li"
    assert (row["expression"], row[ODD], row["Start (field)"]) == ("fiel * aus", 1.5, "a b | c")


def test_reviews_keep_their_columns_in_order(save):
    assert (
        save("csv", [])[0]
        .read_text("utf-8-sig")
        .startswith(
            "document,language,layer,sentence,text,feature,start,end,polarity,strength,flags,category,"
            "origin,words,note,unsure,assisted,confidence,product,source,title,author,date,rating,helpful"
        )
    )


@pytest.mark.parametrize("text", ["<a> & 😀", " a\r\nb ", "@x", "#N/A", "007", "_x000D_"])
def test_a_workbook_keeps_any_text_as_text(save, text):
    doc = document("r", "Fine.", layers={"a": (Judgement((0, 5), (Opinion(text),)),)})
    cell = openpyxl.load_workbook(save("xlsx", [doc])[0]).active["F2"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == (text, "s", text[0] in "@#")


def test_a_database_has_keys_and_offsets_into_its_documents(save, documents):
    path, remarks = save("sqlite", documents, SCHEME)
    with closing(sqlite3.connect(path)) as database:

        def rows(query):
            return database.execute(query).fetchall()

        assert (rows("pragma foreign_key_check"), remarks) == ([], "")
        targets = {row[2] for row in rows("pragma foreign_key_list(opinions)")}
        assert targets == {"documents", "layers", "sentences", "judgements"}
        assert rows(
            "select substr(d.text, o.start + 1, o.end - o.start), expression, holder, s.number, "
            "d.meta ->> 'shop' from opinions o join documents d on d.id = o.document "
            "join sentences s on s.id = o.sentence"
        ) == [("Zug", "fiel * aus", "Li", 2, "x")]
        assert rows("select number from sentences") == [(1,), (None,), (2,), (1,)]
        assert rows("select layer, irony from judgements") == [
            ("anna", 1),
            ("anna", None),
            ("ben", None),
        ]
        assert rows("select layer, stars from document_labels") == [("anna", 2), ("ben", 5)]
        assert rows("select word, kind from words") == [("nicht", "NEGATION")]
        assert pandas.read_sql("select * from opinions", database)[ODD].tolist() == [1.5]


def test_a_field_called_guard_comes_back_from_a_table(save, load):
    scheme = builtin_scheme("reviews")
    scheme = scheme.with_label("field", Field("guard", level="opinion", type="text"))
    opinion = Opinion("lid", (1, 4), "positive", extra=(("guard", "loose"),))
    doc = document("r", "+lid is fine.", layers={"a": (Judgement((0, 13), (opinion,)),)})
    assert load(save("csv", [doc], scheme)[0], scheme=scheme).opinions == [opinion]

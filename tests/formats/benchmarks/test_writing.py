"""CoNLL, CSV and XLSX, and what each export says it could not hold."""

import csv

import openpyxl
import pandas
import pytest

from annotator.model.document import Holder, Judgement, Opinion, Word
from annotator.model.fields import Field, Label
from annotator.store.xml.schemes import builtin_scheme
from tests.builders import document, opinion, project_with


@pytest.fixture
def reviews(tmp_path):
    doc = document("r", "=1+1 battery life, 电池很好", "Nothing here.", "Not judged.")
    opinions = (
        opinion(doc, "battery life", flags=("s",)),
        opinion(doc, "life", "negative"),
        opinion(doc, "电", "neutral"),
        opinion(doc, "size"),
    )
    doc.layers["anna"] = (Judgement(doc.sentences[0], opinions), Judgement(doc.sentences[1], ()))
    project_with(tmp_path / "reviews", [doc]).close()
    return tmp_path / "reviews"


@pytest.fixture
def news(tmp_path):
    doc = document("n", "Li praised it.", "It rained.", "Not judged.")
    holders, words = (Holder("Li", (0, 2)), Holder("author")), (Word((3, 10), "POS"),)
    doc.layers["anna"] = (
        Judgement(doc.sentences[0], None, True, "positive", True, holders, words),
        Judgement(doc.sentences[1], opinionated=False),
    )
    project_with(tmp_path / "news", [doc], "news").close()
    return tmp_path / "news"


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_conll_tags_exactly_the_marked_words(run, reviews, tmp_path):
    told = run("export", reviews, "--output", tmp_path / "a.conll").stderr
    first, second, rest = (tmp_path / "a.conll").read_text(encoding="utf-8").split("\n\n")
    tagged = [line for line in first.split("\n") if not line.endswith("\tO")]
    assert tagged == ["battery\tB-POS", "life\tI-POS", "电\tB-NEU"]
    assert (second, rest) == ("Nothing\tO\nhere\tO\n.\tO", "")
    for loss in ("overlap a longer one: 1", "not in their sentence: 1", "strengths: 4", "flags: 1"):
        assert loss in told


def test_conll_of_news_tags_holders_and_words(run, news, tmp_path):
    run("export", news, "--output", tmp_path / "a.conll")
    assert (tmp_path / "a.conll").read_text().startswith("Li\tB-HOLDER\npraised\tB-POS\nit\tO\n")


def test_csv_has_no_formula_and_its_offsets_fit_its_text(run, reviews, tmp_path):
    told = run("export", reviews, "--output", tmp_path / "a.csv").stderr
    *placed, implicit = rows = csv_rows(tmp_path / "a.csv")
    assert {row["text"] for row in rows} == {"'=1+1 battery life, 电池很好"}
    marked = [row["text"][int(row["start"]) : int(row["end"])] for row in placed]
    assert (marked, implicit["feature"]) == (["battery life", "life", "电"], "size")
    assert "apostrophe" in told
    assert "sentences without opinions: 1" in told


def test_xlsx_keeps_a_formula_as_text(run, reviews, tmp_path):
    run("export", reviews, "--output", tmp_path / "a.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert (sheet.max_row, sheet["E1"].value, sheet["G2"].value) == (5, "text", 5)
    assert (sheet["E2"].value, sheet["E2"].data_type) == ("=1+1 battery life, 电池很好", "s")


@pytest.mark.parametrize(
    ("format", "read"), [("csv", pandas.read_csv), ("xlsx", pandas.read_excel)]
)
def test_pandas_loads_a_table_with_the_projects_own_labels(save, format, read):
    scheme = builtin_scheme("reviews").with_label("flag", Label("own"))
    scheme = scheme.with_label("category", Label("optics"))
    scheme = scheme.with_label("field", Field("irony", level="opinion", type="boolean"))
    scheme = scheme.with_label("field", Field("text", type="text"))
    doc = document("r", 'Größe,\n"电池" zoom', meta={"rating": 4.5})
    zoom = opinion(doc, "zoom", flags=("s", "own"), category="optics", extra=(("irony", True),))
    doc.layers["anna"] = (Judgement(doc.sentences[0], (zoom,), extra=(("text", "odd"),)),)
    (row,) = read(save(format, [doc], scheme)[0]).to_dict("records")
    assert (row["document"], row["text"][row["start"] : row["end"]]) == ("r", "zoom")
    names = ("flags", "category", "irony", "text (field)", "strength", "rating")
    assert [row[name] for name in names] == ["s own", "optics", True, "odd", 2, 4.5]


def test_news_has_a_row_for_each_judged_sentence(run, news, tmp_path):
    run("export", news, "--output", tmp_path / "a.csv")
    rows = [(r["opinionated"], r["polarity"], r["holders"]) for r in csv_rows(tmp_path / "a.csv")]
    assert rows == [("True", "positive", "Li | author"), ("False", "", "")]


def test_a_long_csv_shows_every_columns_type_at_its_top(save):
    doc = document("r", "Fine.")
    opinions = (*[Opinion("zoom")] * 10_001, Opinion("lens", flags=("s",)))
    doc.layers["anna"] = (Judgement(doc.sentences[0], opinions),)
    rows = csv_rows(save("csv", [doc])[0])
    assert (len(rows), rows[0]["flags"]) == (10_002, "s")


@pytest.mark.parametrize("format", ["semeval-2014", "semeval-2016", "semeval-2022", "aste", "acos"])
def test_sentence_formats_tell_their_losses_and_refuse_news(run, reviews, news, tmp_path, format):
    told = run("export", reviews, "--output", tmp_path / "a", "--format", format).stderr
    for loss in ("flags: 1", "not the marked words: 1", "sentences that are not judged: 1"):
        assert loss in told
    refusal = run("export", news, "--output", tmp_path / "b", "--format", format, ok=False).output
    assert "opinions on features" in refusal
    assert not (tmp_path / "b").exists()


def test_an_opinion_word_is_not_given_to_one_of_two_possible_features(save):
    doc = document("r", "Good zoom and lens , bad grip")
    opinions = (opinion(doc, "zoom"), opinion(doc, "lens"), opinion(doc, "grip", "negative"))
    words = (Word((0, 4), "POS"), Word((21, 24), "NEG"))
    doc.layers["anna"] = (Judgement(doc.sentences[0], opinions, words=words),)
    path, remarks = save("aste", [doc])
    assert path.read_text().endswith("[([1], [], 'POS'), ([3], [], 'POS'), ([6], [5], 'NEG')]\n")
    assert "belong to no one opinion: 1" in remarks


@pytest.mark.parametrize("end", ["", "، نعم"])
def test_tokens_with_a_conjunction_come_out_as_they_came_in(run, tmp_path, end):
    rows = ["الموقع\tB-POS", "جيد\tO", "وخدمة\tB-NEG", "سيئة\tO", "والغرفة\tO", "صغيرة\tO"]
    rows += [f"{token}\tO" for token in end.split()]
    (tmp_path / "in.conll").write_text("\n".join(rows) + "\n\n", encoding="utf-8")
    run("import", tmp_path / "p", tmp_path / "in.conll", "--language", "ar")
    run("export", tmp_path / "p", "--output", tmp_path / "out.conll")
    assert (tmp_path / "out.conll").read_text(encoding="utf-8").split("\n")[:-2] == rows

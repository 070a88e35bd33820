"""Tables as other programs and people leave them."""

import json

import openpyxl
import pytest

from annotator.jobs.importing.files import import_files
from annotator.store.project import Project

LID, HANDLE = "The lid is sturdy, but the cord is short.", "The handle broke after two days."
ROWS = [{"text": LID}, {"text": HANDLE}]


@pytest.fixture
def imported(tmp_path):
    def read(name, content=None, **options):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode())
        import_files(tmp_path / "project", [tmp_path / name], **options)
        with Project(tmp_path / "project") as project:
            return list(project.documents())

    return read


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("index.csv", f',text\n0,"{LID}"\n1,{HANDLE}\n'),
        ("unquoted.csv", f"{LID}\n{HANDLE}\n"),
        ("dated.csv", "".join(f'Mon Apr 06 22:19:45 PDT 2009,"{t}"\n' for t in (LID, HANDLE))),
        ("survey.csv", f'n,text\nN,Why?\n"{{""ImportId"":1}}",x\n1,"{LID}"\n2,{HANDLE}\n'),
        ("splits.json", json.dumps({"train": ROWS[:1], "test": ROWS[1:]})),
        ("keyed.json", json.dumps(dict(zip("ab", ROWS, strict=True)))),
        ("p.json", json.dumps({"columns": ["text"], "index": [0, 1], "data": [[LID], [HANDLE]]})),
    ],
)
def test_the_texts_come_whole_and_nothing_else_does(imported, name, content):
    assert [each.text for each in imported(name, content)] == [LID, HANDLE]


def test_a_column_of_polarities_is_a_label_under_any_name(imported):
    documents = imported("a.csv", "text,gold\nBien.,positif\nПлохо.,негативный\n")
    assert [each.whole("imported").label("gold") for each in documents] == ["positive", "negative"]


def test_a_row_without_text_continues_the_one_above_only_if_its_words_are_there(imported):
    rows = f'text,aspect,polarité\n"{LID}",lid,positif\n,cord,très négatif\n,zip,négatif\n'
    (document,) = imported("a.csv", rows)
    opinions = document.layers["imported"][0].opinions
    assert [(o.feature, o.polarity) for o in opinions] == [
        ("lid", "positive"),
        ("cord", "negative"),
    ]


@pytest.mark.parametrize(
    ("other", "layers"), [(LID, [["anna", "ben"]]), (HANDLE, [["imported"]] * 2)]
)
def test_sheets_are_layers_if_they_label_the_same_texts(imported, tmp_path, other, layers):
    book = openpyxl.Workbook()
    for name, row in {"anna": [LID, "positive"], "ben": [other, "negative"]}.items():
        sheet = book.create_sheet(name)
        sheet.append(["text", "label"])
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert [sorted(each.layer_labels) for each in imported("a.xlsx")] == layers


@pytest.mark.parametrize("line", ["__label__a __label__b {}", "{}@positive", "1 {}"])
def test_classes_do_not_stay_in_the_lines(imported, line):
    texts = ["Good lid", "Bad cord", "Fine"]
    documents = imported("a.txt", "\n".join(map(line.format, texts)), format="lines")
    assert [each.text for each in documents] == texts
    assert all(each.layer_labels for each in documents)


@pytest.mark.parametrize("column", ["id", "n"])
@pytest.mark.parametrize("ends", [("\n", "\r\n"), ("\r\n", "\n")])
def test_other_line_ends_make_no_new_document(imported, column, ends):
    table = f'{column},text\n1,"{LID}\n{HANDLE}"\n'
    first, again = (imported("a.csv", table.replace("\n", end)) for end in ends)
    assert again == first


def test_a_list_of_annotators_gives_layers(imported):
    answers = [{"annotator": "anna", "label": "pos"}, {"annotator": "ben", "label": "neg"}]
    (document,) = imported("a.jsonl", json.dumps({"text": LID, "annotations": answers}))
    assert document.layer_labels == {"anna": {"label": "positive"}, "ben": {"label": "negative"}}


def test_an_annotator_with_two_labels_or_none_is_reported(tmp_path):
    rows = "id,text,annotator,label\n1,Good.,anna,pos\n1,Good.,anna,neg\n1,Good.,cy,\n"
    (tmp_path / "a.csv").write_text(rows)
    report = str(import_files(tmp_path / "project", [tmp_path / "a.csv"]).notes)
    assert "several values of “label”" in report and "“cy” has a row without a label" in report


def said(document):
    return {
        name: [(o.feature, o.polarity) for each in layer for o in each.opinions or ()]
        for name, layer in document.layers.items()
    }


def test_quotes_may_be_escaped_by_a_backslash(imported):
    content = 'id,text\n1,"A \\"fine\\" lid, 5\\""\n2,"In C:\\\\"\n'
    assert [each.text for each in imported("a.csv", content)] == ['A "fine" lid, 5"', "In C:\\"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", json.dumps({"tokens": ["Good", "lid"], "label": "positive"})),
        ("a.csv", "tokens,label\n\"['Good', 'lid']\",positive"),
    ],
)
def test_a_list_of_tokens_is_a_text(imported, name, content):
    (doc,) = imported(name, content)
    assert (doc.text, doc.layer_labels) == ("Good lid", {"imported": {"label": "positive"}})


@pytest.mark.parametrize("form", ["{who}_{what}", "{what} {who}"])
@pytest.mark.parametrize("people", [("rater1", "rater2"), ("anna", "ben")])
def test_each_persons_columns_of_opinions_are_a_layer(imported, form, people):
    names = [form.format(who=who, what=what) for who in people for what in ("aspect", "polarity")]
    rows = f'"{LID}",lid,positive,lid,neutral\n"{LID}",cord,negative,,\n{HANDLE},NULL,,,\n'
    first, second, unread = imported("a.csv", f"text,{','.join(names)}\n{rows}Unread.,,,,")
    assert not unread.layers
    assert said(first) == {
        people[0]: [("lid", "positive"), ("cord", "negative")],
        people[1]: [("lid", "neutral")],
    }
    assert said(second) == {people[0]: []}


def test_numbered_columns_are_further_opinions(imported):
    rows = f'"{LID}",lid,positive,cord,negative\n{HANDLE},,,,\n'
    found = imported("a.csv", f"text,aspect1,polarity1,aspect2,polarity2\n{rows}")
    assert [said(each)["imported"] for each in found] == [
        [("lid", "positive"), ("cord", "negative")],
        [],
    ]


def test_columns_of_flags_beside_a_rater_are_one_label(imported):
    rows = f"{HANDLE},7,1,0,1\n{HANDLE},9,0,1,0\n"
    (doc,) = imported("a.csv", f"text,rater_id,anger,joy,grief\n{rows}")
    assert doc.layer_labels == {
        "user 7": {"label": ("anger", "grief")},
        "user 9": {"label": ("joy",)},
    }


@pytest.mark.parametrize(
    ("names", "layers"), [("Anna,Ben", ["Anna", "Ben"]), ("Lid,Price", ["imported"])]
)
def test_polarities_under_peoples_names_are_layers(imported, names, layers):
    rows = f'"{LID}",neutral,positive\n{HANDLE},negative,negative\n'
    assert [*imported("a.csv", f"text,{names}\n{rows}")[0].layers] == layers


def test_a_readme_among_the_files_is_no_document(imported, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/README.txt").write_text("Reviews of lids.")
    (tmp_path / "data/a.csv").write_text(f"text\n{HANDLE}")
    assert [each.text for each in imported("data")] == [HANDLE]


TAGS = [("Good", "O"), ("battery", "B-POS"), ("life", "I-POS"), ("lid", "B-NEG"), ("#", "O")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.conll", "".join(f"{token}\t{tag}\n" for token, tag in TAGS)),
        ("a.tsv", "# id = 1\n" + "".join(f"{n}\t{a}\t{b}\n" for n, (a, b) in enumerate(TAGS, 1))),
        ("a.txt", "-DOCSTART- O\n\nGood O\nbattery B-POS\nlife E-POS\nlid S-NEG\n# O\n\n"),
        ("b.txt", "Good X O\nbattery X T-POS\nlife X T-POS\nlid X T-NEG\n# X O"),
        (
            "a.jsonl",
            json.dumps(dict(zip(("tokens", "tags"), zip(*TAGS, strict=True), strict=True))),
        ),
    ],
)
def test_tagged_tokens_are_opinions(imported, name, content):
    (doc,) = imported(name, content)
    assert doc.text == "Good battery life lid #"
    assert said(doc) == {"imported": [("battery life", "positive"), ("lid", "negative")]}


def test_a_layer_of_polarities_without_features_holds_opinions(imported):
    head = "#FORMAT=WebAnno TSV 3.3\n#T_SP=webanno.custom.Sentiment|Polarity\n\n\n#Text=So good\n"
    (doc,) = imported("a.tsv", f"{head}1-1\t0-2\tSo\t_\n1-2\t3-7\tgood\tpositive\n")
    (opinion,) = doc.layers["imported"][0].opinions
    assert (opinion.expression, opinion.polarity) == (((3, 7),), "positive")


def test_prodigys_empty_spans_beside_a_class_say_nothing_of_opinions(imported):
    task = {"text": HANDLE, "label": "COMPLAINT", "spans": [], "answer": "accept"}
    (doc,) = imported("a.jsonl", json.dumps(task))
    assert (doc.judged("imported"), doc.layer_labels) == ([], {"imported": {"COMPLAINT": True}})


@pytest.mark.parametrize(
    "rows", [["pos,,", "neg,neg,", ",pos,pos"], ["pos,neg,neg", "neg,pos,neg"]]
)
def test_sparse_or_unrelated_polarities_are_aspects_and_not_people(imported, rows):
    table = "".join(f"Text {number}.,{row}\n" for number, row in enumerate(rows))
    assert [*imported("a.csv", f"text,Food,Service,Ambience\n{table}")[0].layers] == ["imported"]


@pytest.mark.parametrize("names", ["aspect,polarity", "aspects,polarities"])
@pytest.mark.parametrize("form", [repr, json.dumps, ", ".join, ";".join])
def test_lists_side_by_side_are_opinions(imported, names, form):
    lists = ["lid", "cord"], ["positive", "negative"]
    cells = ",".join('"' + form(each).replace('"', '""') + '"' for each in lists)
    first, second = imported("a.csv", f'text,{names}\n"{LID}",{cells}\n{HANDLE},,\n')
    assert said(first) == {"imported": [*zip(*lists, strict=True)]}
    assert said(second) == {"imported": []}


@pytest.mark.parametrize(("labels", "people"), [({}, 1), ({"NA": "not applicable"}, 2)])
def test_rs_missing_value_is_no_answer(imported, labels, people):
    (doc,) = imported("a.csv", f"text,rater1,rater2\n{HANDLE},1,NA\n", labels=labels)
    assert len(doc.layer_labels) == people


def test_tags_may_follow_their_sentence(imported):
    (doc,) = imported("a.txt", "Good lid cap.####Good=O lid=T-POS cap=T-POS .=O\n")
    assert (doc.text, said(doc)) == ("Good lid cap .", {"imported": [("lid cap", "positive")]})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Sentence #,Word,POS,Tag\nS 1,Word,N,O\n,lid,N,B-POS\nS 2,No,D,O\n,cord,N,B-NEG"),
        ("a.csv", "token,sentence_id,label\nWord,1,O\nlid,1,B-POS\nNo,2,O\ncord,2,B-NEG\n"),
        ("a.csv", "Word;Tag\r\nWord;O\r\nlid;B-POS\r\n;\r\nNo;O\r\ncord;B-NEG\r\n"),
        ("a.tsv", "Word\tO\nlid\tB-POS\n\nNo\tO\ncord\tB-NEG\n"),
    ],
)
def test_a_token_in_each_row_makes_sentences(imported, name, content):
    assert [(doc.text, said(doc)["imported"]) for doc in imported(name, content)] == [
        ("Word lid", [("lid", "positive")]),
        ("No cord", [("cord", "negative")]),
    ]


def test_tagged_characters_get_no_spaces_between_them(imported):
    (doc,) = imported("a.txt", "电 B-POS\n池 I-POS\n很 O\nOK O\n")
    assert (doc.text, said(doc)) == ("电池很OK", {"imported": [("电池", "positive")]})


def test_a_table_of_labels_needs_no_extension(imported):
    assert [each.text for each in imported("train", f"text,label\n{HANDLE},neg\n")] == [HANDLE]


def test_tagged_sentences_whose_id_is_null_get_ids_of_their_own(imported):
    records = ({"id": None, "tokens": [word], "tags": ["B-POS"]} for word in ("lid", "cord"))
    documents = imported("a.jsonl", "\n".join(map(json.dumps, records)))
    assert len({each.id for each in documents} - {"None"}) == 2

"""Archives, Parquet, older workbooks, Word files, encodings, and names that say nothing."""

import gzip
import io
import json
import zipfile
from pathlib import Path

import docx
import openpyxl
import pytest
from arro3.core import Array, DataType, Table
from arro3.io import write_parquet

from annotator.base import limits
from annotator.base.errors import FileError

CSV = "text,rating\nDie Größe stimmt.,5\nIt leaks.,1\n"
EXPECTED = [("Die Größe stimmt.", {"rating": 5}), ("It leaks.", {"rating": 1})]
ROWS = [line.split(",") for line in CSV.splitlines()]


def zipped(parts):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def xlsx():
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def ods(repeated=""):
    cell = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'
    cells = ("".join(cell.format(repeated.format("columns"), each) for each in r) for r in ROWS)
    rows = "".join(
        f"<table:table-row {repeated.format('rows')}>{c}</table:table-row>" for c in cells
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def parquet(name="rating", numbers=(5, 1), metadata=None):
    texts = Array([text for text, _ in EXPECTED], DataType.string())
    columns = {"text": texts, name: Array(list(numbers), DataType.int64())}
    write_parquet(Table.from_pydict(columns, metadata=metadata), content := io.BytesIO())
    return content.getvalue()


def word(*paragraphs, rows=()):
    file = docx.Document()
    for paragraph in paragraphs:
        file.add_paragraph(paragraph)
    table = file.add_table(0, 2)
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    file.save(content := io.BytesIO())
    return content.getvalue()


FILES = {
    "a.csv.gz": lambda: gzip.compress(CSV.encode()),
    "a.gz": lambda: gzip.compress(CSV.encode()),
    "a.zip": lambda: zipped({"in/a.csv": CSV, "__MACOSX/in/b.csv": "x", "in/.DS_Store": "x"}),
    "nested.zip": lambda: zipped({"../a.csv.gz": gzip.compress(CSV.encode())}),
    "a.parquet": parquet,
    "a.ods": ods,
    "a.docx": lambda: word(rows=ROWS),
    "a.xls": Path(__file__).with_name("reviews.xls").read_bytes,
    "workbook.xls": xlsx,
    "text.xls": lambda: CSV.replace(",", "\t").encode("utf-16"),
    "workbook": xlsx,
    "table.dat": CSV.encode,
    "records.out": lambda: json.dumps([{"text": t} | meta for t, meta in EXPECTED]).encode(),
}


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return save


@pytest.mark.parametrize("name", FILES)
def test_a_table_reads_the_same_in_any_container(saved, read, tmp_path, name):
    batch = read(path := saved(name, FILES[name]()))
    assert [(entry.document.text, entry.document.meta) for entry in batch.entries] == EXPECTED
    assert all(entry.file.is_relative_to(path) for entry in batch.entries)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["a.csv.gz", "a.zip", "a.parquet", "a.ods", "a.xls", "a.docx"])
def test_a_file_that_is_cut_off_is_refused_in_words(saved, read, name):
    with pytest.raises(FileError, match=f"{name}: it is damaged"):
        read(saved(name, FILES[name]()[:-12]))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.gz", lambda: gzip.compress(b" " * 30_000_000), "larger than the limit"),
        ("a.zip", lambda: zipped({"a.txt": " " * 30_000_000}), "larger than the limit"),
        (
            "a.zip",
            lambda: zipped({f"{n}.gz": gzip.compress(b" " * 12_000_000) for n in "ab"}),
            "larger than the limit",
        ),
        ("a.ods", lambda: ods('table:number-{}-repeated="1500"'), "larger than the limit"),
        ("a.gz", lambda: gzip.compress(gzip.compress(gzip.compress(b"a"))), "nested deeper"),
        ("a.zip", lambda: zipped({"in/a.csv": "text,n\nok,1,2\n"}), r"a\.zip.in.a\.csv, line 2"),
        ("a.pdf", lambda: b"%PDF-1.4\n\x80\x00\xff\xfe", "not recognised"),
        ("a.md", lambda: b"# Notes\n\nSome notes.", "not recognised"),
    ],
)
def test_what_cannot_be_read_is_named(saved, read, name, content, message):
    with pytest.raises(FileError, match=message):
        read(saved(name, content()))


def test_parquet_classes_have_the_names_that_hugging_face_gave(saved, read):
    features = {"label": {"_type": "ClassLabel", "names": ["dull", "fun"]}}
    metadata = {"huggingface": json.dumps({"info": {"features": features}})}
    batch = read(saved("a.parquet", parquet("label", (1, -1), metadata)))
    labels = [entry.document.layer_labels for entry in batch.entries]
    assert labels == [{"imported": {"label": "fun"}}, {}]


def test_a_format_is_known_by_its_content(file, read):
    content = "<sentences><sentence id='1'><text>Fine.</text></sentence></sentences>"
    assert read(file("EN_TEST.xml.gold", content)).readings[0].format == "SemEval 2014 XML"


@pytest.mark.parametrize("name", ["a.txt", "a.docx"])
def test_a_text_is_one_document_unless_its_lines_are_asked_for(saved, read, name):
    lines = ["Love it!", "It leaks.", "", "Love it!"]
    path = saved(name, word(*lines) if name == "a.docx" else "\n".join(lines).encode())
    whole = read(path)
    assert [entry.document.text for entry in whole.entries] == ["\n".join(lines)]
    assert "--format lines" in whole.notes[0].message
    assert [entry.line for entry in read(path, format="lines").entries] == [1, 2, 4]


@pytest.mark.parametrize("form", ["__label__{1} {0}", "{0};{1}", "{0}@{1}"])
def test_a_class_on_every_line_is_a_label(file, read, form):
    rows = [("Good; cheap.", "positive"), ("Bad.", "negative"), ("Fine.", "positive")]
    batch = read(file("a.txt", "\n".join(form.format(*row) for row in rows)), format="lines")
    found = [(d.text, d.layer_labels["imported"]["label"]) for d, *_ in batch.entries]
    assert found == rows


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("mac-roman", "Die Größe ist schön, der Hörer drückt. Für den Preis völlig in Ordnung."),
        ("cp1252", "La chambre était très propre et le petit déjeuner délicieux."),
        ("cp1250", "Pokój był czysty, a śniadanie świeże i różnorodne."),
        ("cp1251", "Номер чистый, завтрак вкусный."),
        ("mac-cyrillic", "Номер чистый, завтрак вкусный. Я доволен."),
        ("cp866", "Номер чистый, завтрак вкусный."),
        ("iso8859-5", "Номер чистый, завтрак вкусный."),
        ("iso8859-6", "الفندق جميل جدا والغرف نظيفة والخدمة ممتازة"),
        ("iso8859-7", "Άριστο ξενοδοχείο, το δωμάτιο ήταν καθαρό."),
        ("cp850", "Die Größe ist schön, aber der Akku hält nicht lange."),
        ("iso8859-2", "Pokój był czysty, a śniadanie świeże i różnorodne."),
        ("iso2022-jp", "部屋はとても清潔で、朝食もおいしかったです。"),
        ("latin-1", "The Café was sold."),
        ("mac-roman", "The Café was sold."),
        ("cp1254", "Oda çok temizdi, kahvaltı güzeldi, teşekkür ederiz."),
        ("cp1256", "الغرفة نظيفة والإفطار لذيذ جدا"),
        ("cp874", "ห้องสะอาดมากและอาหารเช้าอร่อย"),
        ("cp932", "部屋はとても清潔で、朝食もおいしかったです。"),
        ("cp949", "방이 깨끗하고 아침 식사가 맛있었습니다."),
    ],
)
def test_another_encoding_is_detected_and_named(file, read, encoding, text):
    batch = read(file("a.csv", f"id;review\r1;{text}\r2;Fine.\r", encoding))
    assert (batch.entries[0].document.text, batch.notes[0].message[:8]) == (text, "read as ")


@pytest.mark.parametrize("word", ["gut ", "好，", "好", "e\u0301"])
@pytest.mark.parametrize("given", [True, False])
def test_a_text_without_sentence_ends_is_cut_into_pieces(file, read, word, given):
    text = (word * limits.SENTENCE_CHARACTERS).strip() + "x"
    record = {"text": text, "language": "und"} | {"sentences": [[0, len(text)]] * given}
    (entry,) = read(file("a.jsonl", [record])).entries
    pieces = [entry.document.at(span) for span in entry.document.sentences]
    assert max(map(len, pieces)) <= 400 and all(each.startswith(word[0]) for each in pieces[:-1])
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")


def test_a_given_sentence_stays_up_to_the_limits(file, read):
    def record(length, opinions):
        answer = {"sentence": [0, length], "opinions": [{"feature": "a"}] * opinions}
        return {"text": "a" * length, "sentences": [[0, length]], "layers": {"anna": [answer]}}

    length, opinions = limits.SENTENCE_CHARACTERS, limits.SENTENCE_OPINIONS
    (entry,) = read(file("a.jsonl", [record(length, opinions)])).entries
    assert entry.document.sentences == ((0, length),)
    for over in (record(length + 1, 1), record(5, opinions + 1)):
        with pytest.raises(FileError, match=r"line 1: .* than the limit of"):
            read(file("a.jsonl", [over]))

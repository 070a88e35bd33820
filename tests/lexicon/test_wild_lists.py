"""Word lists whose headers or values tell the polarities in their own way."""

import json

import pytest

from annotator.base.errors import FileError
from annotator.jobs.lexicons.importing import read_word_list
from annotator.lexicon.columns import ListFindings
from annotator.lexicon.tables import ListOptions


def read(path, content):
    path.write_text(content, encoding="utf-8")
    return [
        (each.word, each.kind) for each in read_word_list(path, ListOptions(), "", ListFindings())
    ]


@pytest.mark.parametrize(
    "content",
    [
        "good:gud:adj:0.9\nbad:bad:adj:-1\n",
        "mot;polarité\ngood;positif\nbad;négatif\n",
        "слово;тональность\ngood;позитивный\nbad;негативный\n",
        'word,"polarity (1=positive, 2=negative)"\ngood,1\nbad,2\n',
        "good#a\t0.7\nbad#a\t-0.6\n",
    ],
)
def test_the_polarities_are_read_without_being_told(tmp_path, content):
    assert read(tmp_path / "a.txt", content) == [("good", "POS"), ("bad", "NEG")]


def test_a_single_column_of_flags(tmp_path):
    assert read(tmp_path / "a.csv", "word,positive\ngood,1\nlid,0\n") == [("good", "POS")]


SHAPES = {
    "afinn.json": '{"good": 3, "bad": -3}',
    "labels.json": '{"good": ["joy", "positive"], "bad": ["negative"], "lid": ["trust"]}',
    "groups.json": '{"positive_words": ["good"], "negative_words": ["bad"]}',
    "json.txt": '{"good": 1, "bad": -1}',
    "gaps.json": '```json\n{"good": 1, "lid": null, "bad": -1}\n```',
    "pairs.json": '[["good", 0.5], ["bad", -0.5]]',
    "fields.json": '{"good": {"pos": 0.75, "neg": 0}, "bad": {"pos": 0.125, "neg": 0.5}}',
    "wrapped.json": '{"v": 2, "all": [{"term": "good", "value": 1}, {"term": "bad", "value": -1}]}',
    "lines.jsonl": '{"word": "good", "label": "pos"}\n{"word": "bad", "label": "neg"}',
    "pattern.xml": '<sentiment language="en"><word form="good" pos="JJ" polarity="0.7"/>'
    '<word form="bad" pos="JJ" polarity="-0.7"/>'
    '<word form="bad" polarity="0.1" intensity="9"/></sentiment>',
    "senticon.xml": '<senticon lang="en"><layer level="1">'
    '<positive><lemma pos="a" pol="0.7" std="0.1"> good </lemma></positive>'
    '<negative><lemma pos="a" pol="-0.5" std="0.2"> bad </lemma></negative></layer></senticon>',
    "elements.xml": '<list xmlns="urn:x"><e><term>good</term><label>pos</label></e>'
    "<e><term>bad</term><label>neg</label></e></list>",
    "rusentilex.txt": "!A lexicon\n! 1. word, or phrase,\n!\n\n"
    'good, Adj, good, positive, opinion\nbad, Adj, bad, negative, fact, "BAD, POOR" \n',
    "tidytext.csv": "word,sentiment\nlid,trust\ngood,joy\ngood,positive\nbad,negative\n",
    "sentiwordnet.txt": 'a\t01\t0.75\t0\tgood#1\t"a" gloss\na\t02\t0\t0.5\tbad#1\tgloss\n',
    "tohoku.trim": "good\tp\tstate\nbad\tn\tevent\n",
    "remarks.pn": "ポジ（評価）\tgood\nネガ（経験）\tbad\n",
    "senses.txt": "good--fine, nice\tpositive\t1\ngood--fine, nice\tnegative\t0\n"
    "bad--ill\tpositive\t0\nbad--ill\tnegative\t1\n",
    "weights.json": '{"positive": {"good": 0.3}, "negative": {"bad": 0.9}}',
    "languages.json": '{"en": {"positive": ["good"]}, "de": {"negative": ["bad"]}}',
    "counts.csv": "word,negative,positive\ngood,3614,6845\nbad,403,272\n",
    "graded.txt": "good very positive\nbad slightly negative\n",
}


@pytest.mark.parametrize("name", SHAPES)
def test_published_shapes_are_read_without_being_told(tmp_path, name):
    assert [*dict.fromkeys(read(tmp_path / name, SHAPES[name]))] == [
        ("good", "POS"),
        ("bad", "NEG"),
    ]


@pytest.mark.parametrize("name", SHAPES)
def test_a_damaged_shape_is_read_or_refused_in_words(tmp_path, name):
    whole = SHAPES[name]
    for start in range(0, len(whole), 2):
        try:
            assert all(
                kind for _, kind in read(tmp_path / name, whole[:start] + whole[start + 3 :])
            )
        except FileError as error:
            assert name in str(error)


@pytest.mark.parametrize("word", ["term", "positive", "source", "total", "label"])
@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("header", [[], ["word,polarity"]])
def test_an_entry_that_resembles_a_header_stays(tmp_path, word, place, header):
    rows = ["good,positive", "bad,negative"]
    rows.insert(place, f"{word},positive")
    words = [word for word, _ in read(tmp_path / "a.csv", "\n".join([*header, *rows]))]
    assert words == [row.split(",")[0] for row in rows]


def test_grades_give_strengths_and_other_labels_are_reported(tmp_path):
    rows = "a,très positif\nb,Slightly negative\nc,positive/negative\nd,anger\ne,negative"
    (path := tmp_path / "a.csv").write_text(rows, encoding="utf-8")
    entries = read_word_list(path, ListOptions(), "", findings := ListFindings())
    assert [(e.kind, e.strength) for e in entries] == [
        ("POS", 3),
        ("NEG", 1),
        ("NEU", 0),
        ("NEG", 2),
    ]
    assert findings.skipped == {"anger": 1}


def test_parts_of_speech_are_not_taken_for_p_and_n(tmp_path):
    with pytest.raises(FileError):
        read(tmp_path / "a.tsv", "lid\tn\nunder\tp\nrun\tv\n")


def test_a_header_alone_is_no_list_of_words(tmp_path):
    with pytest.raises(FileError, match="no words"):
        read(tmp_path / "positive.csv", "word,polarity,score\n")


def test_a_cue_for_a_feature_that_is_also_a_title_stays(tmp_path):
    (path := tmp_path / "a.csv").write_text("heavy,weight\nlong-term,contract\n")
    entries = read_word_list(path, ListOptions("CUE"), "", ListFindings())
    assert [entry.feature for entry in entries] == ["weight", "contract"]


def test_remarks_beside_a_json_list_are_reported(tmp_path):
    words = [{"term": f"w{n}", "score": n - 5} for n in range(30)]
    (path := tmp_path / "a.json").write_text(json.dumps({"about": {"by": "x"}, "all": words}))
    entries = read_word_list(path, ListOptions(), "", findings := ListFindings())
    assert (len(entries), findings.left_out) == (30, ["about"])


@pytest.mark.parametrize(
    "content",
    [
        "word,emotion,score\nbad,anger,0.9\ngood,joy,0.2\n",
        "bad\t0.9\tanger\ngood\t0.2\tjoy\n",
        "bad,anger,1\nbad,joy,0\ngood,joy,1\ngood,anger,0\n",
        "bad,anger\ngood,joy\n",
    ],
)
def test_emotions_are_asked_about_and_their_scores_give_no_polarity(tmp_path, content):
    (path := tmp_path / "a.txt").write_text(content)
    for options in (ListOptions(), ListOptions("POS"), ListOptions(neutral=0.5)):
        with pytest.raises(FileError, match="“anger, joy” stand for"):
            read_word_list(path, options, "", ListFindings())
    told = ListOptions(labels={"anger": "NEG", "joy": "POS"})
    entries = read_word_list(path, told, "", ListFindings())
    assert [(each.word, each.kind) for each in entries] == [("bad", "NEG"), ("good", "POS")]


def test_a_translated_list_gives_the_words_of_the_language(tmp_path):
    (path := tmp_path / "a.csv").write_text("English Word,positive,German Word\ngood,1,gut\n")
    (entry,) = read_word_list(path, ListOptions(language="de"), "", ListFindings())
    assert entry.word == "gut"


@pytest.mark.parametrize(
    ("name", "content"), [("cues.json", "[]"), ("cues.xml", "<a><b>1</b></a>")]
)
def test_cues_without_two_columns_are_refused_in_words(tmp_path, name, content):
    with pytest.raises(FileError):
        read(tmp_path / name, content)

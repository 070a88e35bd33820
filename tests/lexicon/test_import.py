import contextlib
import gzip
import random

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from annotator.base.errors import FileError
from annotator.jobs.lexicons import importing as lexicon_import
from annotator.jobs.lexicons.editing import project_lexicons
from annotator.jobs.lexicons.importing import import_lexicons, imported_lists, read_word_list
from annotator.languages.words import tokens
from annotator.lexicon.cleaning import cleaned, cleaned_word
from annotator.lexicon.columns import ListFindings
from annotator.lexicon.entries import KINDS
from annotator.lexicon.tables import ListOptions
from tests.builders import document, project_with

BOTH = [("schön", "POS", 2), ("übel", "NEG", 2)]


@pytest.fixture
def project(tmp_path):
    with project_with(tmp_path / "project", [document("a", "A sentence.")]) as project:
        yield project


@pytest.fixture
def write(tmp_path):
    def write(text, name="list.txt", encoding="utf-8"):
        (path := tmp_path / name).write_bytes(text.encode(encoding))
        return path

    return write


def read(path, kind="", findings=None, **options):
    entries = read_word_list(path, ListOptions(kind, **options), "", findings or ListFindings())
    return [(entry.word, entry.kind, entry.strength) for entry in cleaned(entries)]


LAYOUTS = [
    "word,kind\nschön,POS\nübel,NEG\n",
    "Meine Liste\r\n\r\nWort;Polarität\r\nschön;positiv\r\n;\r\nübel;Negativ\r\n",
    "Meine Liste\nschön\t1\nübel\t-1",
    "# comment, with a comma\nschön positive\nübel    negative",
    "id,polarity,term,frequency\n1,1,schön,900\n2,−1,übel,3",
    "1,schön,+\n2,übel,-",
    "Positive words;Negative words\nschön;übel\n",
    "word;score\nschön;1,8\nübel;-2,2",
    "schön|ADJX\t0.2\tschöne,schöner\nübel|ADJX\t-0.3\t",
    '"schön|ADJX";"0,2";"schöne,schöner"\n"übel|ADJX";"−0,3";""',
    "word;score\nschön;1,8\nübel;-2,2\nTotal;-0,4",
    "word,kind,count\nschön,POS,7\nübel,NEG,2\nSumme,,9",
    "```csv\nword,kind\nscho\u0308n,POS\nübel,NEG\n```",
    "%% Zurich\nschön POS=0.7 adj\nübel NEG=0.7 adj\nbeenden SHI=0 verben",
    "schön\t2.1\t0.5\t[2, 2]\nübel\t-1.9\t0.5\t[-2, -2]",
    "type=strongsubj len=1 word1=schön pos1=adj stemmed1=n priorpolarity=positive\n"
    "type=strongsubj len=1 word1=übel pos1=adj stemmed1=n priorpolarity=negative",
]


@pytest.mark.parametrize("text", LAYOUTS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_same_words_are_read_from_every_layout(write, text, encoding):
    assert read(write(text, encoding=encoding)) == BOTH


def test_each_sheet_of_a_workbook_may_name_its_kind(tmp_path):
    book = openpyxl.Workbook()
    book.create_sheet("positiv").append(["schön"])
    book.create_sheet("negativ").append(["übel"])
    book.create_sheet("Read me").append(["Made in May"])
    book.save(tmp_path / "words.xlsx")
    assert read(tmp_path / "words.xlsx", "POS") == BOTH


@pytest.mark.parametrize(
    "title",
    [
        "Positive words\n",
        "Meine Wortliste\n",
        "Praise:\n",
        "正面詞表\n",
        "Made by us, May 2024\n\n",
    ],
)
def test_a_title_above_a_plain_list_is_left_out_and_reported(write, title):
    entries = read(write(f"{title}nice\nvery good\nfine\n"), "POS", findings := ListFindings())
    assert [word for word, *_ in entries] == ["nice", "very good", "fine"]
    assert findings.left_out == [title.strip().replace(",", "")]


@pytest.mark.parametrize(
    "text", ["good\t2\nbad\t-2\ntotal\t1", "very positive\n\nfine\ntotal", ":-:\nfine\ntotal"]
)
def test_words_that_only_resemble_a_title_or_a_total_stay(write, text):
    assert len(read(write(text), "POS")) == 3


def test_unsigned_numbers_in_a_negative_list_are_strengths(write):
    path = write("awful\t3\nmeh\t1\n", "negative.tsv")
    assert read(path) == [("awful", "NEG", 3), ("meh", "NEG", 1)]


def test_a_plain_list_keeps_words_that_look_like_headers_or_values(write):
    words = ["nice", "term", "top 10", "well, well", "positive", "fine"]
    assert [word for word, *_ in read(write("\n".join(words)), "POS")] == words


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("good\nnice", "line 1: the kind of its words is not clear"),
        ("good\t7.5\nbad\t2.1", "line 1: the kind of its words is not clear"),
        ("good,POS\nfine,POS\nodd,anger", "line 3: “anger” is not a kind"),
        ("good,psitive\nbad,NEG\nodd,NEG\nfine,POS", "line 1: “psitive” is not a kind"),
        ("word,score\ngood,1\nbad,n/a", "line 3: “n/a” is not a number"),
        ("a\tx\t0.5\t[1]\nb\t1\t0.5\t[1]\nc\t1\t0.5\t[1]", "line 1: .* VADER's format"),
        ("good,gut\nbad,schlecht", "which column holds the words"),
        ("good,NaN\nbad,-1\nfine,1", "line 1: “NaN” is not a number"),
        ("WORD,POSSCORE,NEGSCORE\ngood,n/a,0\nbad,0,0.5", "line 2: “n/a” is not a number"),
        ("# nothing\n", "no words"),
        ("x" * 101 + ",POS", "limit of 100 characters"),
    ],
)
def test_an_unclear_file_is_refused_with_the_cause(write, text, message):
    with pytest.raises(FileError, match=message):
        read(write(text))


NRC = "".join(
    f"{word}\t{label}\t{int(label in labels)}\n"
    for word, labels in {"Tisch": (), "schön": ("joy", "positive"), "übel": ("negative",)}.items()
    for label in ("anger", "joy", "negative", "positive")
)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (NRC, {}),
        ("term\tAffectCategory\tAssociationFlag\n" + NRC, {}),
        ("German Word,joy,negative,positive\nTisch,0,0,0\nschön,1,0,1\nübel,0,1,0", {}),
        ("Word,Negative,Positive\nschön,0,2009\nübel,2011,0\nalt,-2020,0", {}),
        ("Entry,Source,Positiv,Negativ\nschön#1,H4,Positiv,\nübel,H4,,Negativ\nda,H4,,", {}),
        ("Wort;positiv;negativ\nschön;x;\nübel;;x", {}),
        ("word,POS,polarity\nschön,adj,positive\nübel,adj,negative", {}),
        ("Ding,Zahl\nschön,1\nübel,-1", {}),
        ("word,label\nschön,1\nübel,2\nda,9", {"labels": {"1": "POS", "2": "NEG", "9": ""}}),
        (
            "schön,gut\nübel,mies",
            {"columns": {"word": "1", "kind": "2"}, "labels": {"gut": "POS", "mies": "NEG"}},
        ),
        ("en,de,x\nnice,schön,1\nbad,übel,-1", {"columns": {"word": "de"}}),
        ("word,valence\nschön,7\nübel,3", {"neutral": 5}),
        ("Positive words\nschön\n\nNegative words\nübel", {}),
    ],
)
@pytest.mark.parametrize("kind", ["", "POS"])
def test_flags_codes_and_ratings_give_the_right_polarities(write, text, options, kind):
    assert read(write(text), kind, **options) == BOTH


def test_two_scores_are_weighed_over_a_words_senses(write):
    text = (
        "# A comment\n# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss\n"
        "a\t1\t0.75\t0\tsturdy#1 rock_solid#2\tnot easily broken\n"
        "a\t2\t0\t0.625\twobbly#1\trocking\n"
        "a\t3\t0\t0.25\tsturdy#2\tfat\nn\t4\t0\t0\tlid#1\ta top\n"
    )
    assert read(write(text), "", findings := ListFindings()) == [
        ("sturdy", "POS", 2),
        ("rock solid", "POS", 3),
        ("wobbly", "NEG", 3),
    ]
    assert (findings.unread, findings.skipped) == (["POS", "ID", "Gloss"], {"": 1})


def test_the_codes_of_a_published_lexicon_are_known_by_its_header(write):
    text = "词语,情感分类,强度,极性\n耐用,PH,5,1\n卡顿,NN,9,2\n寻常,PE,1,0"
    assert read(write(text), "POS") == [("耐用", "POS", 2), ("卡顿", "NEG", 3), ("寻常", "NEU", 0)]


def test_degree_words_take_their_sign_from_headings_and_from_what_is_known(write):
    text = "程度词语\t4\n\n1. “很|very”\t2\n格外\n相当\n\n2. “稍|-ish”\t2\n半点\n丁点儿"
    signs = [(word, sign) for word, _, sign in read(write(text), "INTENSIFIER")]
    assert signs == [("格外", 1), ("相当", 1), ("半点", -1), ("丁点儿", -1)]
    assert [sign for *_, sign in read(write("very\nslightly"), "INTENSIFIER")] == [1, -1]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("word,label\ngood,1\nbad,0", "--label"),
        ("word,polarity\ngood,1\nbad,2", "--label"),
        ("word,valence\ngood,7.5\nbad,2.1", "--neutral"),
        ("kind,strength,language\nPOS,2,en\nNEG,1,en", "--column word"),
    ],
)
@pytest.mark.parametrize("kind", ["", "POS"])
def test_one_kind_is_neither_advised_nor_taken_for_a_list_of_several(write, text, advice, kind):
    with pytest.raises(FileError, match=advice) as refusal:
        read(write(text), kind)
    assert "--kind" not in str(refusal.value)


def test_the_command_previews_a_mapping_and_names_all_that_it_leaves_out(project, write, run):
    path = write("w,c,n\nzorbly,a,7\nslithy,b,8\ntove,z,9")
    options = ["--column=word=w", "--column=kind=c", "--label=a=POS", "--label=b=NEG", "--label=z="]
    shown = run("lexicon", "import", project.root, path, *options, "--preview").output
    assert all(part in shown for part in ("slithy\tNEG", "label: z (1)", "not read: n"))
    project.refresh()
    assert imported_lists(project) == {}
    run("lexicon", "import", project.root, path, *options)
    refusal = run("lexicon", "export", project.root, "--output", path, ok=False).output
    assert "was imported" in refusal


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("綺麗 おいしい 快適 うれしい", "ja"),
        ("хороший отличный прекрасный удобный", "ru"),
        ("अच्छा सुंदर बढ़िया है", "hi"),
    ],
)
def test_a_list_in_any_script_gets_its_language_and_is_found(project, write, words, language):
    (result,) = import_lexicons(project, [write(words.replace(" ", "\n"))], kind="POS")
    assert result.languages == [language]
    hits = project_lexicons(project)[language].find(words, tokens(words, None, language))
    assert [words[slice(*hit.span)] for hit in hits] == words.split()


def test_turkish_capitals_find_their_entries(project, write):
    import_lexicons(project, [write("ışıklı\nİyi")], kind="POS", language="Turkish")
    text = "IŞIKLI ve iyi"
    assert len(project_lexicons(project)["tr"].find(text, tokens(text, None, "tr"))) == 2


def test_a_list_that_a_spreadsheet_split_at_the_wrong_separator_is_refused(write):
    with pytest.raises(FileError, match="several columns"):
        read(write('"fine\t0.8\t0.6\t[1",1,2]\n"grim\t-2.7\t0.7\t[-3",-2,-3]\n'), "POS")


def test_a_packed_list_is_refused_and_an_unusual_encoding_is_named(project, write, tmp_path):
    (tmp_path / "positive.txt.gz").write_bytes(gzip.compress(b"nice\nfine\n"))
    with pytest.raises(FileError, match="unpack"):
        read(tmp_path / "positive.txt.gz")
    (result,) = import_lexicons(project, [write("nice\nfine", encoding="utf-16")], "POS")
    assert result.remarks() == ["Read in the encoding utf-16."]


def test_lists_past_the_limits_are_refused(write, tmp_path):
    with pytest.raises(FileError, match="300,000 lines"):
        read(write("a\n" * (lexicon_import.LIST_LINES + 1)), "POS")
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(lexicon_import.LIST_BYTES + 1)
    with pytest.raises(FileError, match="20 MB"):
        read(tmp_path / "huge.txt", "POS")


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("把..烤焦", "烤焦"),
        ("使……失望", "失望"),
        ("降低..", "降低"),
        ("哼！", "哼"),
        ("三天打鱼，两天晒网", "三天打鱼，两天晒网"),
        (" “great!” ", "great"),
        (":-D", ":-D"),
        (":###..", ":###.."),
        ("a+", "a+"),
    ],
)
def test_cleaning_follows_the_paper(given, kept):
    assert cleaned_word(given) == kept


def test_duplicates_merge_across_scripts_and_the_language_is_recognised(project, write):
    path = write("發行\n发行\n發行！\n優秀\n", "正面詞.txt")
    (result,) = import_lexicons(project, [path])
    assert (result.languages, result.kinds, result.duplicates) == (["zh"], {"POS": 2}, 2)


def test_unknown_words_take_the_only_language_of_the_project(project, write):
    import_lexicons(project, [write("zorbly")], kind="positive")
    assert project_lexicons(project)["en"].by_key["zorbly"][0].kind == "POS"


def test_a_corrected_list_replaces_its_earlier_self_but_not_a_namesake(project, write):
    import_lexicons(project, [write("zorbly\nfrumious")], kind="POS")
    import_lexicons(project, [write("zorbly\nfrumious\nslithy")], kind="NEG")
    import_lexicons(project, [write("brillig")], kind="POS")
    assert imported_lists(project) == {"list.txt": 3, "list.txt (2)": 1}
    assert [entry.kind for entry in project_lexicons(project)["en"].by_key["zorbly"]] == ["NEG"]


def test_one_bad_file_keeps_all_out(project, write):
    with pytest.raises(FileError):
        import_lexicons(project, [write("zorbly", "positive.txt"), write("slithy")])
    assert imported_lists(project) == {}


PIECES = [*"\t\n\r,;\" #|=_'-+…\x00", "word", "kind", "POS", "negative", "CUE", "feature", "1"]
PIECES += ["-0,5", "0", "1e99", "好", "gut", "[1]", "NEG=1", "|NN", "language", "score", "\n", ".."]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from(["", *KINDS]))
def test_any_text_gives_valid_entries_or_a_message(tmp_path_factory, pieces, kind):
    (path := tmp_path_factory.getbasetemp() / "any.txt").write_bytes("".join(pieces).encode())
    with contextlib.suppress(FileError):
        for word, kind_read, strength in read(path, kind, encoding="utf-8"):
            assert word == word.strip() != ""
            assert kind_read in KINDS and -1 <= strength <= 3


@pytest.mark.parametrize("layout", range(len(LAYOUTS)))
def test_a_damaged_list_is_read_or_refused_in_words(write, layout):
    chance, whole = random.Random(layout), LAYOUTS[layout]
    for _ in range(40):
        start = chance.randrange(len(whole))
        text = whole[:start] + chance.choice(PIECES) + whole[start + chance.randrange(4) :]
        try:
            assert all(word and kind in KINDS for word, kind, _ in read(write(text), "POS"))
        except FileError as error:
            assert "list.txt" in str(error)


@pytest.mark.parametrize(
    ("pattern", "language", "positive", "negative"),
    [
        ("elhpolar-es/*.lex", "es", 1655, 2965),
        ("hu-liu/*.txt", "en", 2006, 4783),
        ("mpqa-subjectivity/*.tff", "en", 2304, 4154),
        ("ntusd-mit/*.txt", "zh", 9335, 11148),
        ("polart-de/*.txt", "de", 3361, 5162),
        ("sentiws/*.txt", "de", 1638, 1811),
        ("tsinghua/*.txt", "zh", 5566, 4468),
        ("vader/vader*.txt", "en", 3329, 4167),
    ],
)
def test_published_lexicons_import_as_they_are(
    project, public_data, pattern, language, positive, negative
):
    results = import_lexicons(project, list((public_data / "lexicons").glob(pattern)))
    assert all(result.languages == [language] for result in results)
    counts = [sum(result.kinds[kind] for result in results) for kind in ("POS", "NEG")]
    assert counts == [positive, negative]

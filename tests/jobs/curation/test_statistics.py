import json
import random

from annotator.jobs.curation.inventory import group_features
from annotator.jobs.curation.similar import near_duplicates
from annotator.jobs.curation.slip_report import slips_section
from annotator.jobs.curation.slips import find_slips
from annotator.jobs.measuring.statistics import statistics
from annotator.jobs.search.sentences import search
from annotator.model.document import Judgement, Opinion
from annotator.reports.model import Chart, Text
from annotator.reports.output import plain_text
from tests.builders import project_with
from tests.jobs.curation.helpers import edit, figures, review


def test_size_and_labels_are_counted(project):
    assert figures(project, "Size × Product") == [["Alpha", 2, 5, 4], ["Beta", 1, 2, 1]]
    assert figures(project, "Size × Language")[0] == ["English", 1, 3, 3]
    assert figures(project, "Polarity") == [["anna", 2, 2, 0], ["ben", 2, 1, 0]]
    assert figures(project, "Flags") == [["description", 1, 1]]


def test_a_concept_is_counted_across_languages_and_each_sentence_once(project):
    group_features(project, "battery", ["Akku", "電池"])
    assert figures(project, "For and against")[0] == ["battery", 2.5, 0.5, 0]
    assert figures(project, "For and against", layers=["anna"])[0] == ["battery", 2, 1, 0]
    assert ["battery", "German", 0.5, 0.5, 0] in figures(project, "Features × Language")
    settled = Judgement(project.document("de").sentences[1], (Opinion("Akku", None, "negative"),))
    project.save("final", "de", [], [settled], "adjudicated")
    assert ["battery", "Beta", 0, 1, 0] in figures(project, "Features × Product")


def test_time_keeps_empty_months_and_says_what_had_no_date(project):
    assert figures(project, "Polarity over time") == [
        ["2024-01", 0.5, 0.5, 0],
        ["2024-02", None, None, None],
        ["2024-03", 0.5, 0.5, 0],
    ]
    warnings = [b.text for b in statistics(project).blocks() if getattr(b, "tone", "") == "warning"]
    assert warnings == ["Left out, because the date is missing or unclear: 1"]


def test_every_figure_of_one_layer_links_to_as_many_sentences(project):
    blocks = [b for b in statistics(project, ["anna"]).blocks() if not isinstance(b, Text)]
    tables = [b.table() if isinstance(b, Chart) else b for b in blocks]
    cells = [cell for table in tables for row in table.cells() for cell in row]
    counted = [cell for cell in cells if cell.link and isinstance(cell.value, int)]
    assert len(counted) > 30
    assert [len(search(project, cell.link)) for cell in counted] == [c.value for c in counted]


def test_news_is_counted_by_holder_and_topic(news):
    assert figures(news, "Holders × Topic") == [["mayor", "Dam", 0, 0, 1]]
    assert figures(news, "Relevant") == [["anna", 1, 1]]


def test_a_paper_gets_the_labels_of_the_final_decisions_which_also_come_first(news):
    assert ["Relevant", "yes", 1, 0.5] in figures(news, "Labels")
    (article,) = news.documents()
    decided = [Judgement(span, opinionated=False, relevant=True) for span in article.sentences]
    news.save("final", article.id, [], decided, "adjudicated")
    count = len(decided)
    assert figures(news, "Labels") == [
        ["Opinionated", "no", count, 1],
        ["Relevant", "yes", count, 1],
    ]
    assert [row[0] for row in figures(news, "Relevant")] == ["final", "anna"]


def test_an_empty_project_explains_itself(tmp_path):
    with project_with(tmp_path, []) as project:
        report = plain_text(*statistics(project).sections, slips_section(find_slips(project)))
    assert "Nothing has been annotated yet." in report and "No likely slips" in report


def test_each_kind_of_slip_is_found_and_nothing_else(tmp_path):
    long = "I have used this kettle every morning for a year, and it has never let me down once."
    documents = [
        review("en", ["Nice lid."], id="a", anna=[[("lid", "positive", 2)]]),
        review("en", ["NICE lid."], id="b", anna=[[("lid", "negative", 2)]]),
        review("en", ["Nice lid."], id="other-layer", ben=[[("lid", "neutral", 0)]]),
        review("en", ["The Size is fine."], id="u", anna=[[("size", "positive", 1, ("u",))]]),
        review("en", ["Good because so."], id="part", anna=[[("use", "positive", 1, ("u",))]]),
        review("zh-Hant", ["這電池很好"], id="zh", anna=[[("电池", "positive", 1, ("u",))]]),
        review("en", ["It has a cord."], id="l", anna=[[("cord", "positive", 1, ("l",))]]),
        review("en", ["It has a plug."], id="listed", anna=[[("plug", None, None, ("l",))]]),
        review("en", [long], id="first"),
        review("en", [long.replace("year", "month")], id="copy"),
    ]
    with project_with(tmp_path, documents) as project:
        assert {(slip.kind, slip.document, slip.other) for slip in find_slips(project)} == {
            ("two-ways", "a", ""),
            ("two-ways", "b", ""),
            ("mentioned", "u", ""),
            ("mentioned", "zh", ""),
            ("listed", "l", ""),
            ("near-duplicate", "copy", "first"),
        }


def test_a_polarity_without_an_opinion_is_a_slip_in_news(news, run):
    edit(news, "en", 1, polarity="negative")
    (slip,) = json.loads(run("slips", news.root, "--json").stdout)
    assert (slip["kind"], slip["text"]) == ("unsupported", "It rained.")


def test_planted_copies_are_found_among_unrelated_texts():
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdefghäö电池好", k=5)) for _ in range(300)]
    originals = [chance.choices(words, k=40) for _ in range(300)]
    copies = [[*text[:20], "changed", *text[21:]] for text in originals[:50]]
    pairs = near_duplicates([" ".join(text) for text in originals + copies])
    assert [pair[:2] for pair in pairs] == [(300 + n, n) for n in range(50)]


def test_the_command_prints_and_saves_the_report(project, run, tmp_path):
    assert "Documents: 3. Sentences: 7. Judged: 5." in run("statistics", project.root).stdout
    assert "Tokens per sentence" in run("statistics", project.root, "--paper").stdout
    run("statistics", project.root, "--output", tmp_path / "s.html", "--parts", tmp_path / "parts")
    assert "電池" in (tmp_path / "s.html").read_text("utf-8")
    assert {path.suffix for path in (tmp_path / "parts").iterdir()} == {".svg", ".csv", ".tex"}

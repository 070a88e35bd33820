"""Real trainings: of the encoder that ANNOTATOR_TEST_ENCODER names, or of a tiny untrained one."""

import os
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from annotator.analyzers.registry import create_analyzer
from annotator.base.errors import UserError
from annotator.base.progress import Cancelled, silent
from annotator.jobs.suggesting.assistant import Assistance, choose_assistance
from annotator.jobs.suggesting.learner import Learner
from annotator.jobs.suggesting.runs import suggest, suggest_with_model
from annotator.model.document import PARTS, Judgement, Opinion
from annotator.model.fields import Field
from annotator.store.adding import add_documents
from annotator.store.project import Project
from annotator.store.xml.schemes import builtin_scheme
from tests.analyzers.reviews.conftest import Taught
from tests.analyzers.reviews.test_whole_opinions import judged, marked, quads, with_categories
from tests.builders import document, project_with
from tests.jobs.suggesting.corpus import FEATURES, VERDICTS, eventually, found, labelled
from tests.jobs.suggesting.test_schemes import STANCES

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "is", ".", *FEATURES, *VERDICTS]
    words += ["zorpy", "blarf", "and", "it", "so", "a", "ann", "finds"]
    vocabulary = {word: number for number, word in enumerate(words)}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    sizes = {"hidden_size": 32, "num_attention_heads": 2, "intermediate_size": 32}
    config = transformers.BertConfig(vocab_size=len(words), num_hidden_layers=5, **sizes)
    transformers.BertModel(config).save_pretrained(folder)
    return folder


def test_it_learns_features_and_polarity_and_survives_saving(project, tiny, tmp_path):
    name = f"neural:{os.environ.get('ANNOTATOR_TEST_ENCODER', tiny)}"
    suggest(project, "neural", name, ["gold"], tmp_path / "saved.oamodel", download=True)
    suggest(project, "auto", "auto", ["gold"])
    suggest_with_model(project, tmp_path / "saved.oamodel")
    layers = project.document("new").layers
    assert list(map(found, layers["neural"])) == [
        [("gasket", "positive")],
        [("nozzle", "negative")],
    ]
    assert layers["saved"] == layers["neural"] != layers["auto"]


def taught(tiny, examples, scheme="reviews"):
    scheme = builtin_scheme(scheme) if isinstance(scheme, str) else scheme
    return Taught(examples, kind=lambda: create_analyzer(f"neural:{tiny}", scheme), scheme=scheme)


@pytest.fixture(scope="module")
def whole(tiny):
    """The encoder knows the made-up expressions, which no word list does."""
    scheme = with_categories("one", "two", "FOOD#PRICES")
    scheme = replace(scheme, parts=builtin_scheme("structured").parts)
    scheme = scheme.with_label("field", Field("heat", level="opinion", type="scale", maximum=100))
    one = {"polarity": "positive", "category": "one", "heat": 75}
    two = {"polarity": "negative", "category": "two", "heat": 25}
    examples = []
    for a, b in zip(FEATURES * 2, FEATURES[1:] + FEATURES[2:] + FEATURES[:3], strict=False):
        examples += [
            judged(f"The {a} is zorpy and the {b} is blarf.", (a, "zorpy", one), (b, "blarf", two)),
            judged(f"The {a} is blarf and zorpy.", (a, "blarf", two), (a, "zorpy", one)),
            judged("It is so zorpy.", ("", "so zorpy", one)),
            judged(f"Ann finds the {b} blarf.", (b, "blarf", "Ann", two)),
            judged(f"It is a {a}."),
        ]
    return taught(tiny, examples * 2, scheme)


WHOLE = {
    "The nozzle is zorpy and the flange is blarf.": [
        ("nozzle", "zorpy", "one", "positive"),
        ("flange", "blarf", "two", "negative"),
    ],
    "The gasket is blarf and zorpy.": [
        ("gasket", "blarf", "two", "negative"),
        ("gasket", "zorpy", "one", "positive"),
    ],
    "It is so zorpy.": [("", "so zorpy", "one", "positive")],
    "It is a gasket.": [],
}


def test_it_suggests_whole_opinions(whole):
    assert {sentence: quads(whole, sentence) for sentence in WHOLE} == WHOLE


@pytest.mark.parametrize("language", ["en", "sw"])
def test_every_part_and_field_carries_over_to_a_language_without_rules(whole, language):
    (found,) = whole.opinions("Ann finds the gasket blarf.", language)
    assert [found.name(part, whole.review.text) for part in PARTS] == ["gasket", "blarf", "Ann"]
    heat = pytest.approx(25, abs=10)
    assert found.labels() == {"polarity": "negative", "category": "two", "heat": heat}


def test_a_category_without_examples_is_still_chosen_by_its_name(whole):
    review = document("r", "The soup is overpriced.")
    given = marked(review, "soup", "overpriced")
    found = whole.analyzer.complete((review, review.sentences[0]), given)
    assert "FOOD#PRICES" in [opinion.category for opinion in found]


def test_it_completes_an_opinion_without_reading_the_sentence_again(whole, monkeypatch):
    whole.judgement(next(iter(WHOLE)), "sw")
    review = whole.review
    monkeypatch.setattr("annotator.analyzers.neural.encoder.Encoder.read", pytest.fail)
    best, *_ = whole.analyzer.complete((review, review.sentences[1]), marked(review, "flange"))
    assert (best.feature, best.name("expression", review.text)) == ("flange", "blarf")
    assert best.labels().items() >= {("category", "two"), ("polarity", "negative")}


def test_a_restored_model_of_whole_opinions_answers_alike(whole, tiny):
    other = taught(tiny, (), whole.material.scheme)
    other.analyzer.restore(whole.analyzer.state(), whole.material)
    assert [other.judgement(each) for each in WHOLE] == [whole.judgement(each) for each in WHOLE]


def test_it_bears_odd_sentences(whole):
    long = "is " * 300 + "the gasket is zorpy."
    odd = document("o", "\u200b", "😀 電池𠮷", long, " ", "The flange is blarf.")
    sentences = [(odd, span) for span in odd.sentences]
    answers = whole.analyzer.suggest(sentences, silent)
    assert tuple(answer.sentence for answer in answers) == odd.sentences
    assert found(answers[-1]) == [("flange", "negative")]
    assert whole.analyzer.complete(sentences[2], marked(odd, "gasket"))[0].feature == "gasket"


def test_with_one_example_it_answers_as_auto_does(tiny):
    examples = [judged("The gasket is zorpy.", ("gasket", {"polarity": "positive"}))]
    sentence = "The battery is great, but the screen is awful."
    assert taught(tiny, examples).pairs(sentence) == Taught(examples).pairs(sentence) != []


def test_a_model_of_version_1_still_finds_what_its_network_learned(tmp_path, monkeypatch):
    """It learned, in another language, that nozzles are bad. No rule knows Swahili."""
    monkeypatch.chdir(Path(__file__).parent / "format-1")
    new = document("n", "The nozzle is great.", "The flange is great.", language="sw")
    with project_with(tmp_path / "project", [new]) as project:
        suggest_with_model(project, Path("neural.oamodel"))
        answers = project.document("n").layers["neural"]
    assert list(map(found, answers)) == [[("nozzle", "negative")], [("flange", "positive")]]


def test_it_learns_the_news_labels(tiny, tmp_path):
    documents = [document("n", "The gasket is awful.")]
    for doc in labelled():
        polarity = doc.layers["gold"][0].opinions[0].polarity
        doc.layers["gold"] = (
            Judgement(doc.sentences[0], opinionated=True, polarity=polarity),
            Judgement(doc.sentences[1], opinionated=False),
        )
        documents.append(doc)
    with project_with(tmp_path / "news", documents, "news") as news:
        suggest(news, "neural", f"neural:{tiny}", ["gold"])
        answer = news.document("n").layers["neural"][0]
    assert (answer.opinionated, answer.polarity) == (True, "negative")


def test_a_training_can_be_cancelled(project, tiny):
    def cancel(done, total):
        if done > total / 4:
            raise Cancelled

    with pytest.raises(Cancelled):
        suggest(project, "neural", f"neural:{tiny}", ["gold"], progress=cancel)


def test_nothing_is_downloaded_unasked(project, monkeypatch):
    monkeypatch.setattr("annotator.analyzers.registry.download_encoder", pytest.fail)
    with pytest.raises(UserError, match="not on this computer"):
        create_analyzer("neural:nobody/nothing", project.scheme)


def test_suggestions_resume_when_the_encoder_has_been_downloaded(project, tiny, monkeypatch):
    def obstacle():
        try:
            learner.suggest("new", project.document("new").sentences)
        except UserError as error:
            return str(error)
        return ""

    choose_assistance(project, Assistance("neural"))
    learner = Learner(project)
    monkeypatch.setattr("annotator.analyzers.registry.local_encoder", lambda name: None)
    assert "not on this computer" in eventually(obstacle)
    monkeypatch.setattr("annotator.analyzers.registry.local_encoder", lambda name: tiny)
    assert not obstacle()


def test_pickled_weights_are_never_loaded(project, tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "pickled")
    (folder / "model.safetensors").rename(folder / "pytorch_model.bin")
    with pytest.raises(UserError, match="safetensors"):
        suggest(project, "neural", f"neural:{folder}", ["gold"])


def test_it_learns_a_schemes_own_polarity_and_gives_no_strength_unasked(tiny, tmp_path):
    verdict = Field("verdict", role="polarity", level="opinion", choices=STANCES)
    scheme = replace(builtin_scheme("triplets"), fields=(verdict,))
    documents = [document("n", "The gasket is awful.")]
    for doc in labelled():
        (given,) = doc.layers["gold"][0].opinions
        value = "good" if given.polarity == "positive" else "bad"
        last_word = doc.text.index(" is ") + len(" is "), doc.text.index(".")
        own = Opinion(given.feature, given.span, expression=(last_word,))
        own = own.with_label("verdict", value)
        doc.layers["gold"] = (Judgement(doc.sentences[0], (own,)),)
        documents.append(doc)
    with Project.create(tmp_path / "own", scheme, "anna") as project:
        add_documents(project, documents)
        suggest(project, "neural", f"neural:{tiny}", ["gold"])
        (answer,) = project.document("n").layers["neural"][0].opinions
    assert (answer.labels(), answer.expression) == ({"verdict": "bad"}, ((14, 19),))

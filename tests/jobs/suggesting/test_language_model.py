"""Whole runs of a language model: their cost, their faults, and where text and keys go."""

import json
import shutil
import threading
import time

import keyring
import pytest
from keyring.backends import fail
from msgspec.structs import replace

from annotator.analyzers.llm import client
from annotator.analyzers.llm.analyzer import AT_ONCE
from annotator.analyzers.llm.servers import Server, address, connected_models
from annotator.api import (
    Meter,
    Project,
    UserError,
    connect_model,
    disputes,
    forget_server,
    score_analyzer,
    score_side_by_side,
    suggest,
)
from annotator.base.progress import Cancelled
from annotator.base.user import Preferences
from annotator.jobs.team.blind_sample import UNASSISTED
from annotator.model.document import Judgement, Opinion
from annotator.model.fields import Label
from annotator.store.setting_tables import ROUNDS, Round
from annotator.store.xml.schemes import builtin_scheme
from tests.builders import document, project_with
from tests.jobs.suggesting.corpus import eventually, judgement
from tests.language_models import (
    KEY,
    Mock,
    judged_documents,
    last_word,
    llama_server,
    refusal,
    reply,
)

TEXTS = ["I like tea.", "I hate rain.", "I saw snow."]


@pytest.fixture
def mock(monkeypatch):
    monkeypatch.setattr(client, "PAUSES", (0, 0))
    with Mock() as mock:
        connect_model("m", mock.url)
        yield mock


@pytest.fixture
def keys(monkeypatch):
    kept = {}
    monkeypatch.setattr(keyring, "set_password", lambda _, url, key: kept.update({url: key}))
    monkeypatch.setattr(keyring, "get_password", lambda _, url: kept.get(url))
    monkeypatch.setattr(keyring, "delete_password", lambda _, url: kept.pop(url))
    return kept


@pytest.fixture
def small(tmp_path):
    with project_with(tmp_path / "small", [document("r", *TEXTS)]) as project:
        yield project


@pytest.fixture
def gold(tmp_path):
    with project_with(tmp_path / "gold", judged_documents()) as project:
        yield project


def ask(project, *learn_from, retry=False, **options):
    """The number of requests that were announced, and the meter."""
    announced = []
    meter = Meter(lambda requests: announced.extend(requests.values()), retry)
    suggest(project, None, "llm:m", learn_from, meter=meter, **options)
    return *announced, meter


def features(project):
    return [o.feature for j in project.document("r").judged("llm") for o in j.opinions]


def test_the_command_announces_its_requests_and_pays_once(small, run):
    Preferences().set(name="anna")
    with Mock() as mock:
        command = "suggest", small.root, "--analyzer", "llm:m"
        assert "have not agreed" in run(*command, ok=False).output
        assert f"make: 3, to “m” at {mock.url}" in run(*command, "--url", mock.url).stderr
        assert "Answers from the cache: 3" in run(*command).stderr
        assert run("llm", "list").output == f"{mock.url}\tllm:m\n"
        run("llm", "forget", mock.url)
        assert "have not agreed" in run(*command, ok=False).output
    small.refresh()
    assert (mock.asked, features(small)) == (TEXTS, ["tea", "rain", "snow"])
    instructions = mock.bodies[0]["messages"][0]["content"]
    assert "Judge what the writer means" in instructions and "{if" not in instructions


def test_the_prompt_spells_labels_as_the_answer_must(tmp_path, mock):
    scheme = builtin_scheme("quads").with_label("category", Label("FOOD_DRINKS#PRICES"))
    with project_with(tmp_path / "quads", [document("r", *TEXTS)], scheme) as project:
        ask(project)
    assert "**FOOD_DRINKS#PRICES**" in mock.bodies[0]["messages"][0]["content"]


def test_nothing_is_sent_if_the_count_is_declined(small, mock):
    def decline(requests):
        assert requests == {Server("m", mock.url): 3}
        raise Cancelled

    with pytest.raises(Cancelled):
        suggest(small, analyzer="llm:m", meter=Meter(decline))
    assert not mock.asked


def test_a_cancel_does_not_wait_and_the_answer_under_way_is_kept(small, mock, user_home):
    released = threading.Event()
    mock.script = [last_word, lambda sentence: released.wait() and last_word(sentence)]

    def progress(done, total):
        if len(mock.asked) == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        ask(small, progress=progress)
    released.set()
    answers = "cache/projects/*/language-models/*"
    eventually(lambda: sum(bool(f.stat().st_size) for f in user_home.glob(answers)) == 2)
    assert (ask(small)[0], mock.asked) == (1, TEXTS)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ([None], "No server answers"),
        ([lambda _: time.sleep(3)], "did not answer in time"),
        ([refusal(429, "slow down")] * 3, "rate limit.*slow down"),
        ([refusal(429, retry_after="3600")], "rate limit"),
        ([refusal(503, "loading\x1b")] * 3, "status 503: “loading”"),
        ([refusal(401)], "wants a key"),
        ([refusal(404)], "no model “m”"),
        ([(200, "<html>", {})], "not a language model's server"),
    ],
)
def test_a_fault_is_named_and_loses_nothing(small, mock, monkeypatch, script, message):
    suggest(small, "llm")
    before, mock.script = small.document("r"), [last_word, *script]
    with monkeypatch.context() as patch, pytest.raises(UserError, match=message):
        patch.setattr(client, "TIMEOUT", 2 if "time" in message else 60)
        ask(small)
    assert (small.document("r"), len(mock.asked)) == (before, 1 + len(script))
    assert (ask(small)[0], features(small)) == (2, ["tea", "rain", "snow"])


def test_a_busy_server_and_a_refused_option_are_got_past(small, mock):
    mock.script = [refusal(429, retry_after="0"), refusal(500), refusal(400, param="temperature")]
    assert (ask(small)[1].asked, len(features(small))) == (3, 3)
    assert "temperature" in mock.bodies[0] and "temperature" not in mock.bodies[-1]


@pytest.mark.parametrize(
    ("bad", "paid"),
    [(reply('{"opinions": [', "length"), 1), (reply("Sorry."), 1), (refusal(400, "too long"), 0)],
)
def test_a_sentence_without_an_answer_is_not_judged_and_not_paid_for_twice(small, mock, bad, paid):
    mock.script = [bad] * 3
    with pytest.raises(UserError, match="no usable answer"):
        ask(small)
    mock.script = [bad, reply({"opinions": [{"feature": "hail"}]}), last_word, bad]
    meter = ask(small, retry=True)[1]
    assert (meter.unanswered.total(), meter.dropped) == (1, 1)
    assert [len(j.opinions) for j in small.document("r").judged("llm")] == [0, 1]
    count, meter = ask(small)
    assert (count, len(mock.asked), meter.unanswered.total()) == (1 - paid, 7 - paid, 1)
    mock.script = []
    assert (ask(small, retry=True)[0], features(small)) == (1, ["tea", "snow"])
    assert ask(small, retry=True)[0] == 0


def test_the_command_retries_on_purpose(small, mock, run):
    Preferences().set(name="anna")
    mock.script, command = [reply("Sorry.")], ("suggest", small.root, "--analyzer", "llm:m")
    assert "--retry" in run(*command).stderr
    assert "make: 0," in run(*command).stderr
    assert "make: 1," in run(*command, "--retry").stderr


def test_a_copy_of_the_project_pays_for_nothing_again(small, mock, tmp_path):
    ask(small)
    with Project(shutil.copytree(small.root, tmp_path / "copy"), "anna") as copy:
        assert (ask(copy)[0], mock.asked) == (0, TEXTS)


def test_a_server_that_only_fails_is_given_up_early(project, mock):
    mock.script = [reply("Sorry.")] * 50
    with pytest.raises(UserError, match="not in the form"):
        ask(project)
    assert len(mock.asked) == 10
    mock.script = []
    assert ask(project)[0] == len(mock.asked) - 10 == 39


def test_a_quick_server_gets_several_requests_at_once_and_a_fault_loses_none(project, mock):
    together = threading.Barrier(AT_ONCE, timeout=60)

    def answer(sentence):
        if together.wait() == 0:
            return refusal(401)
        time.sleep(0.3)
        return last_word(sentence)

    mock.script = [last_word] * 10 + [answer] * AT_ONCE
    with pytest.raises(UserError, match="wants a key"):
        ask(project)
    sent = len(mock.asked)
    assert ask(project)[0] == len(mock.asked) - sent == 49 - (sent - 1)


@pytest.mark.parametrize(("quick", "first"), [(0, []), (60, [refusal(429, retry_after="0")])])
def test_a_slow_or_busy_server_gets_one_request_at_a_time(project, mock, monkeypatch, quick, first):
    alone = threading.Lock()

    def answer(sentence):
        if not alone.acquire(blocking=False):
            return refusal(409, "two at once")
        time.sleep(0.02)
        alone.release()
        return last_word(sentence)

    monkeypatch.setattr(client, "_QUICK", quick)
    mock.script = first + [answer] * 20
    assert ask(project)[1].asked == 49


def test_a_failed_answer_is_a_miss_in_the_scores(gold, mock):
    mock.script = [reply("{", "length")] * 3
    scores = score_analyzer(gold, "llm:m", "gold")
    counts = scores.tasks["feature"].counts
    assert (scores.sentences, counts.actual, counts.proposed) == (12, 12, 9)


def test_text_and_key_go_only_to_their_address(small, mock, keys, monkeypatch, user_home):
    with Mock() as other:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "OPENAI_BASE_URL"):
            monkeypatch.setenv(name, other.url)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID"):
            monkeypatch.setenv(name, "others")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Key: others\nAuthorization: others")
        mock.script = [refusal(307, location=f"{other.url}/chat/completions"), refusal(402, KEY)]
        with pytest.raises(UserError, match="redirects"):
            ask(small)
        connect_model("m", mock.url, KEY)
        with pytest.raises(UserError, match="402: “…”"):
            ask(small)
        ask(small)
        assert not other.headers and "others" not in json.dumps(mock.headers)
        assert [h.get("authorization") for h in mock.headers[:2]] == [None, f"Bearer {KEY}"]
        connect_model("m", other.url)
        ask(small)
        assert other.headers[0]["authorization"] == "Bearer others"
    files = [f for folder in (user_home, small.root) for f in folder.rglob("*") if f.is_file()]
    assert not any(KEY.encode() in file.read_bytes() for file in files)
    forget_server(mock.url)
    assert not keys


def test_without_a_keyring_the_key_is_stored_nowhere(mock, monkeypatch):
    monkeypatch.setattr(keyring, "set_password", fail.Keyring().set_password)
    with pytest.raises(UserError, match="OPENAI_API_KEY"):
        connect_model("other", mock.url, KEY)
    assert connected_models() == [Server("m", mock.url)]


def test_an_address_has_one_spelling_and_holds_no_secret():
    for url in ("HTTP://Lab:80", " http://lab:80/v1/ ", "http://lab:80/v1/chat/completions"):
        assert address(url) == "http://lab:80/v1"
    for url in ("", "lab:80", "file:///a", "http://a:x", "http://u:p@a", "http://a?key=1"):
        with pytest.raises(UserError):
            address(url)


def test_an_answer_outlives_a_few_new_examples_but_not_a_changed_one(project, mock):
    def judge(id, number, feature):
        doc = project.document(id)
        new = replace(judgement(doc, feature), sentence=doc.sentences[number])
        old = [j for j in doc.judged("gold") if j.sentence == new.sentence]
        project.save("gold", id, old, [new])

    def by_gold():
        return ask(project, "gold")[0]

    assert ask(project)[0] == 49
    assert by_gold() == 26
    judge("d0", 1, "Monday")
    assert by_gold() == 0
    judge("d4", 0, "great")
    assert by_gold() == sum("The gasket is great." in mock.shown(n) for n in range(50, 75)) > 0


def test_a_new_assignment_retires_the_answers_that_saw_a_colleagues_work(shared, mock):
    assert ask(shared, "ben")[0] == 4 and "Text b." in mock.shown()
    shared.settings.set(ROUNDS, {"1": Round({"anna": ("b",), "ben": ("b",)})})
    assert ask(shared, "ben")[0] == 5
    assert {text for n in range(4, 9) for text in mock.shown(n)} <= {"Text a."}


def test_scores_ask_for_the_sample_alone_and_show_no_fold_its_own_labels(gold, mock):
    ask(gold)
    del mock.bodies[:]
    announced = []
    meter = Meter(announced.append)
    standings = score_side_by_side(gold, ["gold"], [], ["auto", "llm:m"], sample=6, meter=meter)
    assert announced == [{Server("m", mock.url): 6}] and len(mock.asked) == 6
    ours, theirs = ([each.document.id for each in s.answered] for s in standings.scores)
    assert ours == theirs and len(ours) == 6
    assert all(text not in mock.shown(n) != [] for n, text in enumerate(mock.asked))
    assert score_analyzer(gold, "llm:m", "gold").sentences == len(mock.asked) == 12


@pytest.mark.parametrize(("golds", "count"), [(["strict", "lenient"], 12), (["gold", "ben"], 24)])
def test_what_two_standards_both_ask_is_counted_once(tmp_path, mock, golds, count):
    documents, announced = judged_documents(), []
    for each in documents:
        each.layers["ben"] = each.layers["gold"]
    with project_with(tmp_path / "two", documents) as project:
        score_side_by_side(project, golds, [], ["llm:m"], meter=Meter(announced.append))
    assert [*announced[0].values()] == [len(mock.asked)] == [count]


def test_disputes_spare_the_unassisted_sample(gold, mock, run):
    gold.settings.set(ROUNDS, {"1": Round({"anna": ("d0",), "ben": ("d0",)})})
    gold.settings.set(UNASSISTED, {"d0": True})
    result = run("disputed", gold.root, "--layer", "gold", "--analyzer", "llm:m")
    assert "make: 11," in result.stderr
    assert len(disputes(gold, "gold", "llm:m")) == len(mock.asked) == 11


@pytest.fixture(scope="module")
def llama():
    with llama_server() as url:
        yield url


GOOD = Opinion("lens", (4, 8), category="PART")
RATED = replace(GOOD, expression=((12, 16),), extra=(("arousal", 4.5), ("valence", 7.25)))
TAUGHT = {
    "dimensional": {"opinions": (RATED,)},
    "reviews": {"opinions": (replace(GOOD, polarity="positive", strength=2),)},
    "news": {"opinionated": True, "polarity": "positive", "relevant": True, "holders": ()},
}


@pytest.mark.parametrize("name", TAUGHT)
def test_a_real_server_answers_within_the_scheme(tmp_path, llama, keys, name):
    scheme = replace(builtin_scheme(name), guidelines="Find the opinions.")
    scheme = scheme.with_label("category", Label("PART")) if scheme.opinions else scheme
    layers = {"gold": (Judgement((0, 17), **TAUGHT[name]),)}
    docs = [document("e", "The lens is good.", layers=layers), document("r", "The zoom is good.")]
    with project_with(tmp_path / "p", docs, scheme) as project:
        connect_model("m", llama, "wrong")
        with pytest.raises(UserError, match="does not accept the key"):
            ask(project)
        connect_model("m", llama, KEY)
        assert (ask(project, "gold")[0], ask(project, "gold")[0]) == (1, 0)
        [answer] = project.document("r").judged("llm")
        assert not scheme.unfinished(answer)

"""Adjudication follows the scheme, and fills in only what is the same in every part and field."""

import json
import random

import pytest
from msgspec.structs import replace

from annotator.base import user
from annotator.base.errors import UserError
from annotator.jobs.adjudication.agenda import agenda
from annotator.jobs.adjudication.cases import fill_agreed, find_cases
from annotator.jobs.adjudication.decision_form import DecisionForm
from annotator.jobs.adjudication.decisions import write_decisions
from annotator.jobs.adjudication.settling import FILLED, Disputes, settle, unsettle
from annotator.jobs.team.closing import close_round
from annotator.jobs.team.pairings import project_aligner
from annotator.model.document import Holder, Judgement, Opinion, Word
from annotator.model.fields import Field, Label
from annotator.store.adding import add_documents
from annotator.store.project import Project
from annotator.store.xml.schemes import builtin_scheme
from tests.builders import document, project_with
from tests.jobs.adjudication.test_adjudication import decision, queue_of, statuses
from tests.jobs.team.helpers import finish, hand_out, team_project

TEXT = "La calidad de la comida es muy buena y barata."
WHOLE = (0, len(TEXT))


def at(words):
    return TEXT.index(words), TEXT.index(words) + len(words)


def told(feature="comida", expression="", polarity="positive", **labels):
    opinion = Opinion(polarity=polarity)
    for part, words in (("feature", feature), ("expression", expression)):
        opinion = opinion.with_marked(part, [at(words)] if words else [], TEXT)
    for name, value in labels.items():
        opinion = opinion.with_label(name, value)
    return opinion


def said(*opinions, words=()):
    return Judgement(WHOLE, opinions, words=tuple(Word(at(word), "POS") for word in words))


def study(root, scheme="reviews", **answers):
    layers = {name: (answer,) for name, answer in answers.items()}
    return project_with(root, [document("d", TEXT, language="es", layers=layers)], scheme, "lea")


@pytest.mark.parametrize(
    ("one", "other", "kind"),
    [
        (said(told()), said(told("calidad de la comida")), "feature"),
        (said(told(expression="buena")), said(told(expression="muy buena")), "expression"),
        (said(told(), words=["buena"]), said(told(), words=["barata"]), "words"),
        (said(told()), said(), "opinions"),
        (said(told("comida", "buena")), said(told("", "buena")), "feature"),
    ],
)
def test_any_other_part_is_a_dispute_that_one_key_settles(tmp_path, one, other, kind):
    project = study(tmp_path, a=one, b=other)
    queue = queue_of(project)
    assert (statuses(project), queue.slot.differences) == (["disputed"], (kind,))
    queue.take("b")
    assert replace(decision(project), basis="") == other


def test_words_that_only_one_marked_and_typed_synonyms_are_filled_in(tmp_path):
    typed = [Opinion(name, polarity="positive") for name in ("precio", "Precios")]
    project = study(tmp_path, a=said(typed[0], words=["barata"]), b=said(typed[1]))
    assert agenda(project, None, False) == ([], {"settled": 1})
    assert replace(decision(project), basis="") == said(typed[0], words=["barata"])
    assert len(agenda(project, None, False, filled_in=True)[0]) == 1


def test_whatever_is_taken_whole_is_stored_and_shown_in_the_same_slots_again(tmp_path):
    chance = random.Random(0)
    features = ["", "comida", "calidad", "calidad de la comida"]
    choices = features, ["", "buena", "muy buena", "barata"], ["positive", "negative"]

    def answer():
        opinions = (told(*map(chance.choice, choices)) for _ in range(chance.randrange(4)))
        return (said(*dict.fromkeys(opinions)),)

    documents = [document(str(n), TEXT, layers={p: answer() for p in "abc"}) for n in range(80)]
    project = project_with(tmp_path, documents, "triplets")
    scheme, aligner = project.scheme, project_aligner(project)
    for case in find_cases(project):
        form = DecisionForm(case, scheme, aligner)
        assert form.complete != case.disputed
        form.take_all(person := chance.choice("abc"))
        assert set(form.judgement().opinions) == set(case.unit.judgements[person].opinions)
        again = DecisionForm(case.holding([form.judgement()]), scheme, aligner)
        assert set(again.judgement().opinions) == set(form.judgement().opinions)
        assert len(again.slots) == len(form.slots)


def test_ratings_are_settled_by_their_mean(tmp_path):
    ratings = {"a": (7, 5), "b": (8.5, 5)}
    answers = {p: said(told(polarity=None, valence=v, arousal=a)) for p, (v, a) in ratings.items()}
    queue_of(project := study(tmp_path, "dimensional", **answers)).take_mean()
    assert decision(project).opinions[0].labels() == {"valence": 7.75, "arousal": 5}


def test_labels_on_a_document_are_decided_noted_and_go_stale(tmp_path):
    stars = Field("stars", level="document", type="scale")
    topics = Field("topics", level="document", type="several", choices=(Label("x"), Label("y")))
    scheme = replace(builtin_scheme("news"), fields=(stars, topics))
    labels = {"a": {"stars": 2, "topics": ("x", "y")}, "b": {"stars": 4, "topics": ("y", "x")}}
    project = Project.create(tmp_path, scheme, "lea")
    add_documents(project, [document("d", TEXT, layers={"a": (), "b": ()}, layer_labels=labels)])
    queue = queue_of(project)
    queue.write_note("It ends in praise.")
    queue.take("a")
    queue.take("b")
    assert project.document("d").layer_labels["adjudicated"] == {"stars": 4, "topics": ("x", "y")}
    old = project.document("d").whole("a")
    project.save("a", "d", [old], [old.with_label("stars", 1)])
    queue = queue_of(project)
    assert (queue.case.status, queue.case.note) == ("stale", "It ends in praise.")
    queue.confirm()
    assert (statuses(project), project.conflicts()) == (["settled"], [])


@pytest.mark.parametrize(
    ("other", "kind"),
    [(said(told("calidad de la comida")), "feature"), (said(told(), words=["buena"]), FILLED)],
)
@pytest.mark.parametrize("by_hand", [False, True])
def test_what_version_1_filled_in_against_the_rule_stays_and_is_listed(
    tmp_path, other, kind, by_hand
):
    project = study(tmp_path, a=said(told()), b=other)
    old = replace(said(told()), basis=find_cases(project)[0].basis.partition(".")[0])
    if by_hand:
        project.save("adjudicated", "d", [], [old], "adjudicated")
    else:
        write_decisions(project, {"d": [old]})
    cases = fill_agreed(project, find_cases(project))
    assert (statuses(project), decision(project)) == (["settled" if by_hand else "review"], old)
    assert Disputes(project, cases).counts == ({} if by_hand else {kind: 1})
    if not by_hand:
        queue_of(project).confirm()
        assert (statuses(project), decision(project).opinions) == (["settled"], old.opinions)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({"feature": "shorter"}, None),
        ({"feature": "shorter", "strength": "higher", "opinions": "drop"}, [("comida", 3)]),
        (
            {"feature": "from:c", "strength": "majority", "opinions": "keep"},
            [("calidad de la comida", 1), ("", 2)],
        ),
        (dict.fromkeys(["feature", "strength", "opinions"], "majority"), [("comida", 1)]),
    ],
)
def test_rules_settle_a_sentence_only_if_they_cover_all_its_disputes(tmp_path, rules, expected):
    project = study(
        tmp_path,
        a=said(told(strength=1), told("", "barata", strength=2)),
        b=said(told(strength=3)),
        c=said(told("calidad de la comida", strength=1)),
    )
    preview = Disputes(project, find_cases(project)).preview(rules)
    assert settle(project, preview) == bool(expected)
    if expected:
        assert [(o.feature, o.strength) for o in decision(project).opinions] == expected
        assert (statuses(project), unsettle(project, preview)) == (["settled"], 1)
    assert (statuses(project), project.conflicts()) == (["disputed"], [])


def test_a_preview_never_replaces_a_decision_made_since(tmp_path):
    project = study(tmp_path, a=said(told()), b=said(told("calidad de la comida")))
    disputes = Disputes(project, find_cases(project))
    preview = disputes.preview({"feature": "shorter"})
    queue_of(project).take("b")
    assert settle(project, preview) == 0
    with pytest.raises(UserError, match="shorter, longer, majority, from:a"):
        disputes.preview({"feature": "mean"})


def test_the_command_previews_and_settles_a_kind(tmp_path, run):
    user.Preferences().set(name="lea")
    project = study(tmp_path / "p", a=said(told()), b=said(told("calidad de la comida")))
    assert json.loads(run("adjudicate", project.root, "--json").stdout)["kinds"] == {"feature": 1}
    command = "adjudicate", project.root, "--settle", "feature=shorter"
    assert run(*command, "--dry-run").stdout == f"d\t{TEXT}\tcomida +\n"
    assert not project.refresh()
    assert json.loads(run(*command, "--json").stdout)["settled"] == 1


def test_the_leads_note_reaches_also_the_annotator_who_was_right(tmp_path):
    project = team_project(tmp_path / "lead", count=1)
    finish(project, "en0", "positive", "anna")
    finish(project, "en0", "negative", "ben")
    queue_of(project).write_note("It is irony.")
    queue_of(project).take("ben")
    close_round(project, "pilot")
    for person in ("anna", "ben"):
        cases, _ = agenda(hand_out(project, person, tmp_path / person), None, False)
        assert [(case.note, case.disputed) for case in cases] == [
            ("It is irony.", person == "anna")
        ]


@pytest.mark.parametrize(
    ("rules", "settled"),
    [
        ({"opinionated": "from:a", "polarity": "from:a", "holders": "keep"}, 1),
        ({"opinionated": "from:b", "polarity": "from:b", "holders": "drop"}, 1),
        ({"opinionated": "from:b", "polarity": "from:b", "holders": "keep"}, 0),
        ({"opinionated": "from:a", "polarity": "from:b", "holders": "keep"}, 0),
    ],
)
def test_rules_store_no_decision_that_contradicts_itself(tmp_path, rules, settled):
    yes = Judgement(WHOLE, opinionated=True, polarity="positive", holders=(Holder("Li"),))
    project = study(tmp_path, "news", a=yes, b=Judgement(WHOLE, opinionated=False, holders=()))
    assert len(Disputes(project, find_cases(project)).preview(rules)) == settled


def test_what_all_left_unfinished_is_for_the_lead_to_decide(tmp_path):
    project = project_with(tmp_path / "p", [document("a", TEXT)], "triplets", "lead")
    for name in ("anna", "ben"):
        project.save(name, "a", [], [said(told(polarity=None))])
    [case], rest = agenda(project, None, False)
    assert (case.status, rest) == ("disputed", {})
    assert "adjudicated" not in project.document("a").layers

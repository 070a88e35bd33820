"""Three people's news judgements, whose holders depend on the sentence being opinionated."""

from itertools import product

import pytest
from msgspec.structs import replace

from annotator.jobs.adjudication.agenda import agenda
from annotator.jobs.adjudication.cases import Case, find_cases
from annotator.jobs.adjudication.decision_form import DecisionForm
from annotator.jobs.adjudication.settling import Disputes
from annotator.jobs.team.pairings import project_aligner
from annotator.model.document import Holder, Judgement
from tests.jobs.adjudication.test_adjudication import decision, queue_of
from tests.jobs.adjudication.test_whole_opinions import WHOLE, study

NO = Judgement(WHOLE, opinionated=False, holders=())


def yes(*holders, polarity="positive"):
    return Judgement(WHOLE, opinionated=True, polarity=polarity, holders=holders)


def test_a_draft_follows_the_majority_and_never_contradicts_itself(tmp_path):
    project = study(tmp_path, "news", a=NO, b=NO, c=NO)
    unit, aligner = find_cases(project)[0].unit, project_aligner(project)
    possible = [NO, yes(Holder("Li")), yes(Holder("Wu"), polarity="negative")]
    for answers in (each for size in (2, 3) for each in product(possible, repeat=size)):
        case = Case(
            replace(unit, judgements=dict(zip("abc", answers, strict=False))), "", True, False
        )
        form = DecisionForm(case, project.scheme, aligner)
        draft = form.judgement()
        assert draft.opinionated == (2 * answers.count(NO) <= len(answers))
        assert draft.opinionated == bool(draft.polarity) == bool(draft.holders)
        assert draft.unsure == (not form.complete) == (len(set(answers)) > 1)


def test_a_holder_that_came_with_a_no_is_still_asked_for(tmp_path):
    project = study(tmp_path, "news", a=replace(NO, holders=(Holder("Li"),)), b=yes(Holder("Wu")))
    queue = queue_of(project)
    queue.take("a")
    assert [list(slot.given) for slot in queue.decision_form.slots if slot.open] == [["a"]]


@pytest.mark.parametrize(
    ("holders", "expected"),
    [(["Li", "Wu", ""], []), (["Li", "", ""], [()]), (["Li", "Li", "Wu"], [("Li",)])],
)
def test_a_majority_never_says_none_where_most_named_one(tmp_path, holders, expected):
    answers = [yes(Holder(name)) if name else yes() for name in holders]
    project = study(tmp_path, "news", **dict(zip("abc", answers, strict=True)))
    preview = Disputes(project, find_cases(project)).preview({"holders": "majority"})
    assert [tuple(h.name for h in each.decision.holders) for each in preview] == expected


def test_other_mentions_of_one_name_are_no_dispute(tmp_path):
    early, late = Holder("a", (1, 2)), Holder("a", (4, 5))
    project = study(tmp_path, "news", a=yes(early), b=yes(late), c=yes(late))
    assert agenda(project, None, False) == ([], {"settled": 1})
    assert decision(project).holders == (late,)

"""Scores as a report. A count of errors links to the place of its scores and its task."""

from collections.abc import Iterator, Sequence

from annotator.agreement.scoring.differences import SHUFFLES, Standings
from annotator.agreement.scoring.rules import Rules, Task
from annotator.agreement.scoring.scores import Scores, TaskScore
from annotator.base.resources import release
from annotator.model.document import Judgement, clipped
from annotator.model.scheme import Scheme
from annotator.reports.answers import answer_text, ingredients, tuple_title
from annotator.reports.model import (
    Block,
    Cell,
    Report,
    Section,
    Table,
    Text,
    Translate,
    untranslated,
)

_LONGEST_ANSWER = 24


def task_title(task: Task, scheme: Scheme, translate: Translate) -> str:
    title = tuple_title(scheme, task.id, task.parts, task.fields, translate)
    if task.rule is Rules.continuous:
        parts = ingredients(scheme, task.parts, (), translate)
        title = " + ".join([*parts, *(translate(field.title) for field in task.fields)])
    if task.fields and task.fields[0].level == "document":
        title = translate("{label} (document)").format(label=title)
    worded = translate("{label}, also in other words or overlapping")
    near = translate("{label}, with credit for near ratings")
    titles: dict[object, str] = {
        Rules.words: translate("Marked words"),
        Rules.by_content: worded,
        Rules.holders: worded,
        Rules.holders_by_sentence: translate("All holders of a sentence, also overlapping"),
        Rules.near: near,
        Rules.continuous: near,
        Rules.graph: translate("Sentiment graph, with credit for overlap"),
    }
    return titles.get(task.rule, "{label}").format(label=title)


def outcome_titles(translate: Translate) -> dict[str, str]:
    return {
        "correct": translate("Correct"),
        "partial": translate("Partly correct"),
        "incorrect": translate("Incorrect"),
        "missed": translate("Missed"),
        "false_alarm": translate("False alarm"),
    }


def task_answer(
    scheme: Scheme, judgement: Judgement, text: str, task: Task, translate: Translate
) -> str:
    """What a judgement says to the task's question. `text` is its document's."""
    parts = ("words",) if task.rule is Rules.words else task.parts
    return answer_text(scheme, judgement, text, parts, task.fields, translate)


def score_report(standings: Standings | Scores, translate: Translate = untranslated) -> Report:
    standings = Standings.of([standings]) if isinstance(standings, Scores) else standings
    every = standings.scores
    if len(every) == 1:
        return Report(_title(every[0], translate), [Section("", _blocks(every[0], 0, translate))])
    sections = [
        Section(f"{scores.scored} / {scores.gold}", _blocks(scores, place, translate))
        for place, scores in enumerate(every)
    ]
    side_by_side = Section(translate("Side by side"), list(_side_by_side(standings, translate)))
    return Report(translate("Scores"), [side_by_side, *sections])


def caveats(standings: Standings) -> list[str]:
    """What must be said beside the bare figures."""
    notes = [
        *(text.text for text in _warnings(standings.scores, untranslated)),
        *(note for scores in standings.scores for note in _method(scores, untranslated)),
    ]
    return list(dict.fromkeys(notes))


def _title(scores: Scores, translate: Translate) -> str:
    return translate("“{scored}” against “{gold}”").format(scored=scores.scored, gold=scores.gold)


def _blocks(scores: Scores, place: int, translate: Translate) -> list[Block]:
    columns = [
        translate("Task"),
        translate("Precision"),
        translate("Recall"),
        "F",
        translate("Constant F"),
        translate("Sentences"),
        translate("Sentences with errors"),
        translate("Constant answer"),
    ]
    rows: list[list[Cell | str | int]] = [
        [
            task_title(of.task, scores.scheme, translate),
            *(Cell(value, share=True) for value in (of.counts.precision, of.counts.recall)),
            _f(of, (place, id)),
            Cell(of.constant.f, share=True),
            of.sentences,
            Cell(len(of.mistakes), (place, id) if of.mistakes else None),
            _constant(scores.scheme, of, translate),
        ]
        for id, of in scores.tasks.items()
        if of.sentences
    ]
    caption = translate("Brackets hold 95% intervals.")
    table = Table(_title(scores, translate), columns, rows, 1, caption)
    blocks: list[Block] = [*_warnings([scores], translate), table]
    blocks.append(Text(" ".join(_method(scores, translate)), "hint"))
    if scores.scheme.holders and scores.tasks["holder"].sentences:
        outcomes = list(outcome_titles(translate).values())
        heading = translate("Sentences by how their holders were found")
        blocks.append(Table(heading, outcomes, [scores.holder_sentences]))
    return blocks


def _constant(scheme: Scheme, of: TaskScore, translate: Translate) -> str:
    answer = task_answer(scheme, of.constant_answer, "", of.task, translate)
    return translate("always “{answer}”").format(answer=clipped(answer, _LONGEST_ANSWER))


def _f(of: TaskScore | None, link: object) -> Cell:
    if not (of and of.sentences):
        return Cell(None)
    return Cell(of.counts.f, link if of.mistakes else None, True, of.interval)


def _side_by_side(standings: Standings, translate: Translate) -> Iterator[Block]:
    every = standings.scores
    titles = {
        id: task_title(of.task, scores.scheme, translate)
        for scores in every
        for id, of in scores.tasks.items()
        if of.sentences
    }
    yield from _warnings(every, translate)
    yield Table(
        translate("F of each system against each standard"),
        [translate("Task"), *(f"{scores.scored} / {scores.gold}" for scores in every)],
        [
            [title, *(_f(of.tasks.get(id), (place, id)) for place, of in enumerate(every))]
            for id, title in titles.items()
        ],
        caption=translate("Brackets hold 95% intervals."),
    )
    if len({(scores.gold, scores.sentences) for scores in every}) > len({s.gold for s in every}):
        uneven = translate(
            "The systems answered different sentences, so trust only the differences."
        )
        yield Text(uneven, "warning")
    tables: dict[tuple[str, str, str], list[list[Cell | str | int]]] = {}
    for gold, id, first, second, gap, interval, p, documents in standings.differences:
        verdict = translate("“{name}” is better.").format(name=first if gap > 0 else second)
        tables.setdefault((first, second, gold), []).append(
            [
                titles[id],
                Cell(gap, share=True, interval=interval),
                "< 0.001" if p < 0.001 else f"{p:.3f}",
                documents,
                verdict
                if p < 0.05 and interval and interval[0] * interval[1] > 0
                else translate("It could be chance."),
            ]
        )
    columns = [translate("Task"), translate("Difference in F"), "p", translate("Documents")]
    method = translate(
        "Differences are on the sentences that both answered. p is the larger of two paired tests "
        "by document: a t-test, and {shuffles} swaps of the two systems' answers. It is not "
        "corrected for the number of tests."
    ).format(shuffles=SHUFFLES)
    for (first, second, gold), rows in tables.items():
        title = translate("“{first}” minus “{second}”, against “{gold}”")
        title = title.format(first=first, second=second, gold=gold)
        yield Table(title, [*columns, translate("What it says")], rows, 1, method)
    yield Text(f"{method * bool(tables)} {_computed(translate)}".strip(), "hint")


def _warnings(every: Sequence[Scores], translate: Translate) -> Iterator[Text]:
    for name in dict.fromkeys(scores.scored for scores in every if scores.votes):
        text = translate("“{name}” is one of the votes in the gold, which raises its scores.")
        yield Text(text.format(name=name), "warning")
    for gold, count in {
        scores.gold: scores.undecided for scores in every if scores.undecided
    }.items():
        text = translate(
            "Sentences that people judged and “{gold}” has not decided yet: {count}. It may hold "
            "only the easy ones, which raises every score."
        )
        yield Text(text.format(gold=gold, count=count), "warning")
    if assisted := max(scores.assisted for scores in every):
        text = translate(
            "Gold sentences judged with suggestions on screen: {count}. These favour an analyzer."
        )
        yield Text(text.format(count=assisted), "warning")


def _method(scores: Scores, translate: Translate) -> Iterator[str]:
    if scores.folds:
        yield translate(
            "Cross-validated over documents in {folds} folds, learning from {layers}."
        ).format(folds=scores.folds, layers=", ".join(scores.learned_from))
    yield translate(
        "Precision is the share of the answers that are right, and recall the share of the gold "
        "that was found. F balances the two; its brackets hold a 95% interval."
    )
    yield translate("Constant F is the score for giving every sentence the same answer.")
    if "feature_category" in scores.tasks or "triplet" in scores.tasks:
        yield translate("An absent feature (∅) counts only beside an expression or a category.")
    if scores.unanswered:
        text = translate("Gold sentences left out because the layer did not judge them: {count}.")
        yield text.format(count=scores.unanswered)
    if lone := scores.left_out["sentence"]:
        text = translate("Sentences left out because only one person judged them: {count}.")
        yield text.format(count=lone)
    if disputed := scores.left_out.total() - lone - scores.left_out["document"]:
        text = translate("Labels missing from the gold for lack of agreement: {count}.")
        yield text.format(count=disputed)
    if any(each.unvoted for each in scores.answered):
        yield translate(
            "Where every voter judged a sentence, its labels without the votes count as absent."
        )
    yield _computed(translate)


def _computed(translate: Translate) -> str:
    return translate("Computed by Opinion Annotator {release}.").format(release=release())

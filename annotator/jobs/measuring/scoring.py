"""Scoring a stored layer, or an analyzer by cross-validation, against a gold standard."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from annotator.agreement.gold import Unvoted
from annotator.agreement.scoring.differences import Standings
from annotator.agreement.scoring.folds import into_folds
from annotator.agreement.scoring.scores import Scores, score
from annotator.analyzers.llm.analyzer import Meter
from annotator.analyzers.llm.servers import is_language_model, server_of
from annotator.analyzers.registry import create_analyzer
from annotator.analyzers.stages import part
from annotator.base.errors import UserError
from annotator.base.files import digest
from annotator.base.progress import Progress, silent
from annotator.jobs.measuring.layers import documents_with, require_layers, undecided, voting_people
from annotator.jobs.suggesting.language_models import Lesson, announced, counted
from annotator.jobs.suggesting.material import bare, build_material
from annotator.jobs.suggesting.runs import suggested_layers
from annotator.jobs.team.pairings import project_aligner
from annotator.model.document import Document, Judgement, Layer, Span
from annotator.model.validation import GOLD_STANDARDS
from annotator.store.project import Project

FOLDS = 5
_ANSWERS = ""  # No stored layer can have this name.


def score_side_by_side(
    project: Project,
    golds: Sequence[str],
    layers: Sequence[str] = (),
    analyzers: Sequence[str] = (),
    folds: int = FOLDS,
    learn_from: Sequence[str] = (),
    download: bool = False,
    progress: Progress = silent,
    voters: Sequence[str] | None = None,
    sample: int | None = None,
    meter: Meter | None = None,
) -> Standings:
    """Every layer and analyzer against every standard, with a test of each difference."""
    require_layers(project, [*golds, *layers])
    systems = [(False, name) for name in layers] + [(True, name) for name in analyzers]
    runs = [(gold, *system) for gold in dict.fromkeys(golds) for system in dict.fromkeys(systems)]
    # Among several, a layer that is also a standard is scored against the other standards.
    runs = [run for run in runs if run[1:] != (False, run[0])] or runs
    if not runs:
        raise UserError("Choose something to score, and a gold standard.")

    def validated(name: str, gold: str, step: Progress, meter: Meter | None) -> Scores:
        options = folds, learn_from, download, step, voters, sample, meter
        return score_analyzer(project, name, gold, *options)

    paid = [(name, gold) for gold, learns, name in runs if learns and is_language_model(name)]
    if paid and meter and meter.approve:
        meter.announce(counted((partial(validated, *run, progress) for run in paid), meter))
    found = []
    for number, (gold, learns, name) in enumerate(runs):
        step = part(progress, 100 * number // len(runs), 100 * (number + 1) // len(runs))
        if learns:
            scores = validated(name, gold, step, meter)
            found.append(replace(scores, scored=f"{name} (analyzer)") if name in layers else scores)
        else:
            found.append(score_layer(project, name, gold, step, voters))
    return Standings.of(found)


def score_layer(
    project: Project,
    layer: str,
    gold: str,
    progress: Progress = silent,
    voters: Sequence[str] | None = None,
) -> Scores:
    """Score a layer on the sentences that both it and `gold` have judged."""
    if layer == gold:
        raise UserError(f"“{layer}” cannot be scored against itself. Choose another gold standard.")
    left_out: Counter[str] = Counter()
    unvoted: Unvoted = {}
    # Of two derived standards, the one that is scored is taken as it would be exported.
    derived = layer in GOLD_STANDARDS
    names = [gold] if derived else [layer, gold]
    documents = documents_with(project, names, None, progress, left_out, voters, unvoted)
    if derived:
        answers = documents_with(project, [layer], None, progress, None, voters)
        documents = [
            document.with_layers({gold: document.records(gold), layer: answer.records(layer)})
            for document, answer in zip(documents, answers, strict=True)
        ]
    aligner = project_aligner(project)
    scores = score(documents, layer, gold, project.scheme, aligner, progress, unvoted)
    if not scores.sentences:
        advice = (
            " An analyzer makes no suggestions for the sentences that it learned from. "
            "Score the analyzer itself, which is done by cross-validation."
        )
        machine = project.layers().get(layer) == "machine"
        raise UserError(f"No sentence is judged in both “{layer}” and “{gold}”.{advice * machine}")
    votes = gold in GOLD_STANDARDS and layer in _voters(project, voters, documents)
    hard = undecided(project, gold).shared
    return replace(scores, votes=votes, left_out=left_out, undecided=hard)


def score_analyzer(
    project: Project,
    analyzer: str,
    gold: str,
    folds: int = FOLDS,
    learn_from: Sequence[str] = (),
    download: bool = False,
    progress: Progress = silent,
    voters: Sequence[str] | None = None,
    sample: int | None = None,
    meter: Meter | None = None,
) -> Scores:
    """Each fold of documents is answered by an analyzer that saw no annotation of them.

    By default it learns from `gold`, or from the people that a strict or lenient gold comes from.
    With `sample`, it is scored on that many sentences of the gold, the same for every analyzer.
    """
    if folds < 2:
        raise UserError("Cross-validation needs at least 2 folds.")
    if sample is not None and sample < 1:
        raise UserError("A sample needs at least 1 sentence.")
    if not is_language_model(analyzer):
        create_analyzer(analyzer, project.scheme, download)  # A wrong name is refused at once.
    teachers = list(dict.fromkeys(learn_from))
    for name in teachers:
        if name != gold and project.layers().get(name) == "machine":
            raise UserError(f"“{name}” is a machine layer, and may itself have learned the gold.")
    left_out: Counter[str] = Counter()
    unvoted: Unvoted = {}
    golden = documents_with(project, [gold], None, progress, left_out, voters, unvoted)
    tested = [document for document in golden if document.judged(gold)]
    if not tested:
        raise UserError(f"No sentence is judged in “{gold}”.")
    if analyzer.lower() == "lexicon":
        teachers = []
    elif not teachers:
        teachers = _voters(project, voters, tested) if gold in GOLD_STANDARDS else [gold]
    documents = golden
    if set(teachers) - {gold} or unvoted:  # What has no votes is nothing to learn from.
        documents = documents_with(project, [gold, *teachers], None, progress, None, voters)
    dealt = (
        into_folds(tested, folds, documents) if teachers else [{document.id for document in tested}]
    )
    if teachers and len(dealt) < 2:
        raise UserError(f"Cross-validation needs two different documents judged in “{gold}”.")
    wanted = {(d.id, judgement.sentence) for d in tested for judgement in d.judged(gold)}
    if sample:  # A larger one holds the smaller, whose answers are in the cache.
        wanted = set(sorted(wanted, key=lambda place: digest(repr(place), 8))[:sample])
    answers = cross_validated(
        project, analyzer, documents, gold, teachers, dealt, download, progress, wanted, meter
    )
    for id, layer in answers.items():  # Left out, a failure on a hard sentence would raise F.
        answers[id] = tuple(j if j.judged else Judgement(j.sentence, ()) for j in layer)
    answered = [
        d.with_layers({gold: d.records(gold), _ANSWERS: answers.get(d.id, ())}) for d in tested
    ]
    aligner = project_aligner(project)
    scores = score(answered, _ANSWERS, gold, project.scheme, aligner, progress, unvoted)
    folds = len(dealt) if teachers else 0
    scores = replace(scores, scored=analyzer, folds=folds, learned_from=teachers)
    return replace(scores, left_out=left_out, undecided=undecided(project, gold).shared)


def _voters(
    project: Project, chosen: Sequence[str] | None, documents: Sequence[Document]
) -> list[str]:
    """The people who can have a vote in a derived standard of these documents."""
    return list(chosen or voting_people(project, [d.id for d in documents if d.layers]))


def cross_validated(
    project: Project,
    analyzer: str,
    documents: Sequence[Document],
    gold: str,
    teachers: Sequence[str],
    folds: Sequence[set[str]],
    download: bool,
    progress: Progress,
    wanted: Collection[tuple[str, Span]],
    meter: Meter | None = None,
) -> dict[str, Layer]:
    """Answers for the `wanted` sentences. Only a language model is asked for no others."""
    material, paid = build_material(project, documents, teachers), is_language_model(analyzer)

    def lessons() -> Iterator[Lesson]:
        for held_out in folds:
            examples = [example for example in material.examples if example[1].id not in held_out]
            sentences = [
                (text, judgement.sentence)
                for document in documents
                if document.id in held_out
                for text in [bare(document)]
                for judgement in document.as_seen_by(gold)
                if not paid or (document.id, judgement.sentence) in wanted
            ]
            yield replace(material, examples=examples), sentences

    answers: dict[str, Layer] = {}
    model = paid and announced(project, server_of(analyzer), lessons(), meter, part(progress, 0, 0))
    learning = 2 if paid else 80
    for number, (taught, sentences) in enumerate(lessons()):
        step = part(progress, 100 * number // len(folds), 100 * (number + 1) // len(folds))
        learner = model or create_analyzer(analyzer, project.scheme, download)
        learner.learn(taught, part(step, 0, learning))
        answers |= suggested_layers(learner, sentences, project.scheme, part(step, learning, 100))
    if model:
        model.require_an_answer()
    return {
        id: tuple(answer for answer in layer if (id, answer.sentence) in wanted)
        for id, layer in answers.items()
    }

"""Answers that came in after their round was closed."""

from collections.abc import Sequence

from annotator.base.errors import UserError
from annotator.base.progress import Progress, silent, tracked
from annotator.jobs.team.closing import is_lost
from annotator.jobs.team.round_answers import FROZEN, FrozenAnswers, encoded, live_answers
from annotator.jobs.team.rounds import find_round, round_ids
from annotator.model.document import Judgement, in_text_order, overlap
from annotator.store.project import Project
from annotator.store.xml.records import Contents


def late_count(project: Project, name: str, progress: Progress = silent) -> int:
    round = find_round(project, name, practice=True)
    if round.practice or not round.closed or is_lost(project, name):
        return 0
    return sum(map(len, _late(project, name, FrozenAnswers(project, name), progress).values()))


def admit_late_work(project: Project, name: str, progress: Progress = silent) -> int:
    """Count late sentences in a closed round, and say how many. No frozen answer changes."""
    if not find_round(project, name).closed:
        raise UserError(f"The round “{name}” is open, so all of its work counts.")
    project.require_whole(round_ids(project, name))
    frozen = FrozenAnswers(project, name)
    late = _late(project, name, frozen, progress)
    texts = project.stored.documents([id for id, _ in late])
    for (id, person), added in late.items():
        layers = frozen.of(texts[id])
        layers[person] = tuple(in_text_order([*added, *_apart(layers.get(person, ()), added)]))
        frozen.encoded[id] = encoded(layers)
    if late:
        changes = project.settings.draft(FROZEN, {name: frozen.encoded})
        project.write_records(Contents(changes=changes))
    return sum(map(len, late.values()))


def _late(
    project: Project, name: str, frozen: FrozenAnswers, progress: Progress
) -> dict[tuple[str, str], list[Judgement]]:
    """By document and person, the assigned sentences that were not yet judged at closing."""
    round, ids = find_round(project, name), round_ids(project, name)
    shares = {person: set(own) for person, own in round.assignments.items()}
    texts, late = project.stored.documents(ids), {}
    for id, people in tracked(live_answers(project, round, ids).items(), progress):
        then = frozen.of(texts[id])
        for person, layer in people.items():
            if id in shares.get(person, ()) and layer != then.get(person):
                counted = [j for j in then.get(person, ()) if j.judged]
                if added := _apart([j for j in layer if j.judged], counted):
                    late[id, person] = added
    return late


def _apart(judgements: Sequence[Judgement], others: Sequence[Judgement]) -> list[Judgement]:
    return [j for j in judgements if not any(overlap(j.sentence, o.sentence) for o in others)]

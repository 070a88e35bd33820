"""The tasks that follow from a scheme, and for each the answer that needs no thought."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from annotator.agreement.scoring.rules import Answered, Rules, Task
from annotator.agreement.variables import shapes, short_name
from annotator.model.document import PARTS, Holder, Judgement, Opinion, PartId
from annotator.model.fields import Field
from annotator.model.scheme import CHOICE_KINDS, Scheme

_TAKEN = {*PARTS, "pair", "triplet", "quad", "graph", "words"}
_ANYWHERE = (0, 1)


def tasks_of(scheme: Scheme, used: Collection[str]) -> list[Task]:
    """`used` has the parts and fields that the gold gives. Some tasks are listed only then."""
    tasks = list(_of_opinions(scheme, used))
    for field in (*scheme.fields_on("sentence"), *scheme.fields_on("document")):
        id = short_name(field, _TAKEN)
        tasks.append(Task(id, Rules.label, (), (field,)))
        if field.type == "scale":
            tasks.append(Task(f"{id}_near", Rules.near, (), (field,)))
    if scheme.holders:
        tasks += [
            Task("holder_exact", Rules.exact_holders, ("holder",)),
            Task("holder", Rules.holders, ("holder",)),
            Task("holder_by_sentence", Rules.holders_by_sentence, ("holder",)),
        ]
    return [*tasks, Task("words", Rules.words)] if "words" in used else tasks


def constant_answer(task: Task, gold: Sequence[tuple[Answered, int]]) -> Judgement:
    """Yes to a question, and otherwise what the gold says most often. `gold` has counts."""
    answer = Judgement(_ANYWHERE, opinions=(), holders=())
    said: Counter[Any] = Counter()
    if task.fields and (field := task.fields[0]).level != "opinion":
        for of, count in gold:
            said[of.gold.label(field.id)] += count
        usual = _commonest(said, [value for value in said if value is not None])
        return answer.with_label(field.id, True if field.type == "boolean" else usual)
    if task.rule in (Rules.holders, Rules.holders_by_sentence, Rules.exact_holders):
        for of, count in gold:
            said.update({holder.name: count for holder in of.gold.holders or () if holder.name})
        return Judgement(_ANYWHERE, holders=(Holder(_commonest(said, said)),) if said else ())
    for of, count in gold if task.parts or task.fields else ():
        for opinion in of.gold.opinions or ():
            words = tuple(opinion.name(part, of.document.text) for part in task.parts)
            said[words, tuple(opinion.label(field.id) for field in task.fields)] += count
    named = [each for each in said if (len(task.parts) != 1 or each[0][0]) and None not in each[1]]
    if not named:
        return answer
    words, labels = _commonest(said, named)
    opinion = Opinion()
    for part, name in zip(task.parts, words, strict=True):
        opinion = opinion.with_part(part, name=name)
    for field, value in zip(task.fields, labels, strict=True):
        opinion = opinion.with_label(field.id, value)
    return Judgement(_ANYWHERE, opinions=(opinion,))


def _commonest(counts: Counter[Any], among: Iterable[Any]) -> Any:
    return min(among, key=lambda each: (-counts[each], str(each)), default=None)


def _of_opinions(scheme: Scheme, used: Collection[str]) -> Iterator[Task]:
    parts, fields = tuple(part.id for part in scheme.opinion_parts), scheme.fields_on("opinion")
    tuples = {s.id: s for s in shapes(scheme, {*parts, *(field.id for field in fields)})}
    yield from (Task(part, Rules.by_place, (part,)) for part in parts)
    if pair := tuples.get("pair"):
        yield Task("pair", Rules.by_place, *pair[1:])
    if "feature" in parts:
        yield Task("feature_by_content", Rules.by_content, ("feature",))
    if pair:
        yield Task("pair_by_content", Rules.by_content, *pair[1:])
    fine = tuple(field for field in fields if field.is_fine_scale)
    covered = next((tuples[id].fields for id in ("pair", "triplet") if id in tuples), ())
    for field in fields:
        if field not in (*fine, *covered):
            yield from _of_field(field, parts[:1], used)
    published = [shape for id, shape in tuples.items() if id in ("triplet", "quad")]
    yield from (Task(shape.id, Rules.as_text, *shape[1:]) for shape in published)
    for id, marked, labels in published if fine else ():
        choices = tuple(field for field in labels if field.type != "scale")
        yield Task(f"continuous_{id}", Rules.continuous, marked, (*choices, *fine))
    if fine and not published:
        yield Task("continuous", Rules.continuous, parts, fine)
    if "holder" in parts and "triplet" in tuples:
        yield Task("graph", Rules.graph, parts, tuples["triplet"].fields)


def _of_field(field: Field, anchor: tuple[PartId, ...], used: Collection[str]) -> Iterator[Task]:
    """A category is a find by itself. Any other label is one together with what it is about."""
    id = short_name(field, _TAKEN)
    if field.id == CHOICE_KINDS["category"]:
        yield Task(id, Rules.by_place, (), (field,))
        if anchor == ("feature",):
            yield Task("feature_category", Rules.by_place, anchor, (field,))
    elif field.id in used:
        yield Task(id, Rules.by_place, anchor, (field,))

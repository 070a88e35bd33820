"""The tables with which a paper describes its corpus."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from annotator.base.progress import Progress, tracked
from annotator.jobs.measuring.counts import WeighedAnswer, tidy
from annotator.jobs.search.labels import Wanted
from annotator.jobs.search.query import Query
from annotator.languages.words import tokens
from annotator.model.document import POLARITIES, Document, Opinion, Single, each_value
from annotator.model.fields import Field, Part
from annotator.model.scheme import Scheme, level_of
from annotator.reports.judgements import value_text
from annotator.reports.model import Block, Cell, Table, Translate


class PaperTables:
    def __init__(
        self, answers: Sequence[WeighedAnswer], scheme: Scheme, query: Query, translate: Translate
    ) -> None:
        self._scheme, self._query, self._translate = scheme, query, translate
        self._answers = answers
        self._opinions = [
            (opinion, answer)
            for answer in answers
            for opinion in answer.judgement.opinions or ()
            if scheme.is_opinion(opinion)
        ]

    def size(
        self, documents: Sequence[Document], name: Callable[[str], str], progress: Progress
    ) -> Table:
        translate = self._translate
        sizes: defaultdict[str, list[float]] = defaultdict(lambda: [0, 0, 0, 0])
        for document in tracked(documents, progress):
            size = sizes[document.language]
            size[0] += 1
            size[1] += len(document.sentences)
            size[2] += _tokens(document.text, document.sentences, document.language)
        for _, answer in self._opinions:
            sizes[answer.facts.language][3] += answer.weight
        named = [(name(tag), sizes[tag]) for tag in sorted(sizes, key=lambda tag: -sizes[tag][1])]
        if len(named) > 1:
            named.append((translate("Total"), list(map(sum, zip(*sizes.values(), strict=True)))))
        columns = [translate("Language"), translate("Documents"), translate("Sentences")]
        columns += [translate("Tokens"), translate("Tokens per sentence"), translate("Opinions")]
        rows: list[list[str | float | None]] = [
            [title, *size[:3], size[2] / size[1] if size[1] else None, tidy(size[3])]
            for title, size in named
        ]
        width = len(columns) - (not self._scheme.opinions)
        return Table(translate("Size of the corpus"), columns[:width], [r[:width] for r in rows])

    def labels(self) -> Iterator[Block]:
        """The choices and the yes or no of sentences and of whole documents."""
        translate, scheme = self._translate, self._scheme
        rows: list[list[Cell | str]] = []
        for field in scheme.fields:
            if field.level == "opinion" or field.type in ("scale", "text"):
                continue
            given = [
                (answer.weight, each_value(value))
                for answer in self._answers
                if level_of(answer.judgement) == field.level
                and (value := answer.judgement.label(field.id)) is not None
            ]
            weights: defaultdict[Single, float] = defaultdict(float)
            for weight, values in given:
                for value in values:
                    weights[value] += weight
            total = sum(weight for weight, _ in given)
            for value in sorted(weights, key=lambda value: (-weights[value], str(value))):
                title = value_text(scheme, field.level, field.id, value, translate)
                if isinstance(value, bool):
                    title = translate("yes") if value else translate("no")
                count = Cell(tidy(weights[value]), replace(self._query, labels={field.id: value}))
                rows.append(
                    [translate(field.title), title, count, Cell(weights[value] / total, share=True)]
                )
        columns = [translate("Label"), translate("Value"), translate("Count"), translate("Share")]
        yield from [Table(translate("Labels"), columns, rows)] if rows else []

    def by_polarity(self) -> Iterator[Block]:
        """Each of an opinion's other choices against its polarity."""
        if not (polarity := self._scheme.polarity_field("opinion")):
            return
        for field in self._scheme.fields:
            if field.level == "opinion" and field.has_choices and field is not polarity:
                table = self._crossed(field, polarity)
                yield from [table] if table.rows else []

    def explicit(self) -> Iterator[Block]:
        translate, parts = self._translate, self._scheme.opinion_parts
        if not (parts and self._opinions):
            return
        weights: defaultdict[tuple[bool, ...], float] = defaultdict(float)
        for opinion, answer in self._opinions:
            weights[tuple(self._is_explicit(opinion, part) for part in parts)] += answer.weight
        words = {True: translate("explicit"), False: translate("implicit")}
        rows: list[list[Cell | str]] = [
            [
                *(words[each] for each in kind),
                Cell(tidy(weights[kind]), self._link(dict(zip(parts, kind, strict=True)))),
                Cell(weights[kind] / sum(weights.values()), share=True),
            ]
            for kind in product((True, False), repeat=len(parts))
            if kind in weights
        ]
        columns = [*(translate(p.title) for p in parts), translate("Opinions"), translate("Share")]
        yield Table(translate("Explicit and implicit"), columns, rows)

    def _is_explicit(self, opinion: Opinion, part: Part) -> bool:
        """A part that cannot be absent is implicit where it is only named."""
        roles = self._scheme.has_role
        if part.id == "feature" and (roles(opinion, "implied") or roles(opinion, "unmentioned")):
            return False
        return bool(opinion.spans(part.id)) if part.required else opinion.has(part.id)

    def _link(self, explicit: dict[Part, bool]) -> Query | None:
        """Search tells only whether a part is there."""
        if any(part.required for part in explicit):
            return None
        having = [part.id for part in explicit if explicit[part]]
        without = [part.id for part in explicit if not explicit[part]]
        return replace(self._query, having=having, without=without)

    def _crossed(self, field: Field, polarity: Field) -> Table:
        translate, fine = self._translate, polarity.type == "scale"
        weights: defaultdict[tuple[Single | None, Single | None], float] = defaultdict(float)
        for opinion, answer in self._opinions:
            side = self._scheme.polarity_of(opinion) if fine else opinion.label(polarity.id)
            values = each_value(opinion.label(field.id))
            totals = [None] if values and field.type == "choice" else []
            for cell in product([*values, *totals], [*each_value(side), None]):
                weights[cell] += answer.weight
        sides: dict[Single | None, str] = {
            value: translate(label.title)
            for value, label in polarity.values.items()
            if not label.retired or any(side == value for _, side in weights)
        }
        sides = {side: translate(side) for side in POLARITIES} if fine else sides
        sides[None] = translate("Total")
        titles: dict[Single | None, str] = {v: translate(c.title) for v, c in field.values.items()}
        titles = dict(sorted(titles.items(), key=lambda item: -weights.get((item[0], None), 0)))
        titles[None] = translate("Total")

        def figure(value: Single | None, side: Single | None) -> Cell:
            given = {field.id: value, polarity.id: side}
            labels: dict[str, Wanted] = {id: v for id, v in given.items() if v is not None}
            weight = tidy(weights.get((value, side), 0))
            link = replace(self._query, labels=labels, having=[field.id])
            return Cell(weight, link if weight else None)

        rows = [
            [Cell(title), *(figure(value, side) for side in sides)]
            for value, title in titles.items()
            if (value, None) in weights
        ]
        name = translate(field.title)
        return Table(f"{name} × {translate(polarity.title)}", [name, *sides.values()], rows)


@lru_cache(maxsize=50_000)
def _tokens(text: str, sentences: tuple[tuple[int, int], ...], language: str) -> int:
    """Remembered, since cutting words takes longer than all the other figures together."""
    return sum(len(tokens(text, sentence, language)) for sentence in sentences)

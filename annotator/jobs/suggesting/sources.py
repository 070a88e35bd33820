"""Answers that come from elsewhere, with an analyzer standing in wherever there is none."""

from collections.abc import Sequence

from annotator.analyzers.base import Analyzer, Sentence, Source
from annotator.analyzers.roles import fitted
from annotator.base.progress import Progress, silent
from annotator.jobs.suggesting.assistant import Assistance
from annotator.jobs.suggesting.layers import LayerSource
from annotator.model.document import Judgement
from annotator.model.scheme import Scheme
from annotator.store.project import Project


def source_for(project: Project, choice: Assistance) -> Source | None:
    return LayerSource(project, choice.layer) if choice.layer else None


def answers(
    source: Source | None,
    analyzer: Analyzer,
    sentences: Sequence[Sentence],
    scheme: Scheme,
    progress: Progress = silent,
) -> list[Judgement]:
    """The source's where it has one that says something in this scheme, else the analyzer's."""
    if source is None:
        return analyzer.suggest(sentences, progress)
    ready = [usable(each, scheme) for each in source.ready(sentences)]
    missing = [sentence for sentence, each in zip(sentences, ready, strict=True) if not each]
    quick = iter(analyzer.suggest(missing, progress) if missing else ())
    return [each or next(quick) for each in ready]


def usable(answer: Judgement | None, scheme: Scheme) -> Judgement | None:
    return fit if answer and (fit := fitted(answer, scheme)).judged else None

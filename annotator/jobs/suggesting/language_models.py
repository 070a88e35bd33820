"""A language model in a project, and counting a job's requests before any is made."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from annotator.analyzers.base import Material, Sentence
from annotator.analyzers.llm.analyzer import LanguageModel, Meter
from annotator.analyzers.llm.cache import Cache
from annotator.analyzers.llm.servers import Server, is_agreed
from annotator.base.files import digest
from annotator.base.progress import Progress
from annotator.base.user import project_cache
from annotator.jobs.curation.guidelines import guidelines_text
from annotator.jobs.suggesting.assistant import chosen_assistance
from annotator.store.project import Project

Lesson = tuple[Material, Sequence[Sentence]]
"""What to learn from, and what to answer then."""


class _Counted(Exception):
    pass


def language_model(
    project: Project, server: Server, meter: Meter, live: bool = False
) -> LanguageModel:
    own = project_cache(project.root) / "language-models"
    cache = Cache(own, sorted(own.parents[1].glob(f"*/{own.name}")))
    return LanguageModel(server, guidelines_text(project.scheme), cache, meter, live)


def announced(
    project: Project,
    server: Server,
    lessons: Iterable[Lesson],
    meter: Meter | None,
    progress: Progress,
) -> LanguageModel:
    """The model, once the meter has approved of the requests that these lessons take."""
    meter = meter or Meter()
    model, before = language_model(project, server, meter), len(meter.planned)
    for material, sentences in lessons if meter.approve else ():
        model.learn(material, progress)
        taught = digest(repr([(layer, d.id, given) for layer, d, given in material.examples]))
        meter.planned.update((key, taught) for key in model.requests(sentences, progress))
    meter.announce({server: len(meter.planned) - before})
    return model


def counted(jobs: Iterable[Callable[[Meter], object]], meter: Meter) -> dict[Server, int]:
    """Run jobs that use language models as far as their announcement, and add those up."""
    total: Counter[Server] = Counter()

    def stop(requests: dict[Server, int]) -> None:
        total.update(requests)
        raise _Counted

    for job in jobs:
        with suppress(_Counted):
            job(replace(meter, approve=stop))
    return dict(total)


def use_while_annotating(project: Project, server: Server) -> None:
    """This user's yes to the project's choice, with an address that they have agreed to.

    It is asked for in each project, or a stranger's package could spend their credit unasked.
    """
    choice = chosen_assistance(project)
    project.preferences.set(language_model=[choice.analyzer, choice.url, server.url])


def agreed_server(project: Project) -> Server | None:
    """None unless the project's choice is a language model, and still the one they said yes to."""
    choice = chosen_assistance(project)
    *chosen, url = project.preferences.get("language_model", [""])
    if choice.proposal and chosen == [choice.analyzer, choice.url] and is_agreed(url):
        return Server(choice.proposal.model, url)
    return None

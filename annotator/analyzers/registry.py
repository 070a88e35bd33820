"""Analyzers by name. None is imported before it is asked for.

A name may carry options after a colon: `neural:FOLDER`, or
`wu-oard-baseline:polarity=alternative,holder=alternative`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import metadata, util

from annotator.analyzers.base import Analyzer, Material, Sentence
from annotator.analyzers.neural.hub import DEFAULT_ENCODER, download_encoder, local_encoder
from annotator.base.errors import UserError
from annotator.base.progress import Progress
from annotator.model.document import Judgement
from annotator.model.scheme import Scheme

DEFAULT = "auto"
ENTRY_POINTS = "opinion_annotator.analyzers"
_WU_OARD = ("wu-oard-baseline", "wu-oard-alternative")
_SUBTASKS = ("opinionated", "polarity", "holder", "relevance")


class MissingEncoderError(UserError):
    def __init__(self, encoder: str) -> None:
        super().__init__(
            f"The encoder “{encoder}” is not on this computer. "
            "Download it on the Analyzers page, or with the option --download."
        )
        self._encoder = encoder

    def has_arrived(self) -> bool:
        return local_encoder(self._encoder) is not None


def analyzer_names(scheme: Scheme) -> list[str]:
    """The analyzers that fit the scheme, then those of installed packages."""
    own = [DEFAULT, "lexicon", "neural", *(() if scheme.opinions else _WU_OARD)]
    return own + sorted(metadata.entry_points(group=ENTRY_POINTS).names - set(own))


def neural_installed() -> bool:
    return all(util.find_spec(package) for package in ("torch", "transformers"))


def missing_encoder(name: str) -> str:
    """What has to be downloaded before this analyzer can run, if anything."""
    if name.partition(":")[0].lower() != "neural":
        return ""
    if not neural_installed():
        raise UserError(
            "The neural analyzer needs PyTorch and transformers, which are not installed and "
            "cannot be added to a downloaded build. Install the program from its source: in that "
            'folder, run pip install ".[neural]". One computer is enough, since its suggestions '
            "reach the others as a machine layer."
        )
    return "" if local_encoder(_encoder(name)) else _encoder(name)


def create_analyzer(name: str, scheme: Scheme, download: bool = False) -> Analyzer:
    """An analyzer that has learned nothing yet. Only with `download` may it use the network."""
    kind, _, options = name.partition(":")
    kind = kind.lower()
    if kind == "neural":
        return _neural(name, scheme, download)
    if kind == "layer":
        raise UserError(f"“{name}” learns nothing. Name the layer “{options}” itself here.")
    if kind in _WU_OARD:
        if scheme.opinions:
            raise UserError(
                f"“{kind}” is for news. In this scheme, choose auto, lexicon or neural."
            )
        return _wu_oard(kind.removeprefix("wu-oard-"), options)
    if name.lower() == DEFAULT:
        return _auto(scheme)
    if name.lower() == "lexicon":
        return _lexicon(scheme)
    return _installed(name, scheme)


def _auto(scheme: Scheme) -> Analyzer:
    if scheme.opinions:
        from annotator.analyzers.reviews.auto import AutoAnalyzer

        return AutoAnalyzer()
    from annotator.analyzers.news.auto import NewsAnalyzer

    return NewsAnalyzer()


def _lexicon(scheme: Scheme) -> Analyzer:
    if scheme.opinions:
        from annotator.analyzers.reviews.lexicon import LexiconAnalyzer

        return LexiconAnalyzer()
    return _Untaught(_auto(scheme))


class _Untaught:
    """A learner that is never shown the examples."""

    def __init__(self, learner: Analyzer) -> None:
        self._learner = learner

    def learn(self, material: Material, progress: Progress) -> None:
        self._learner.learn(replace(material, examples=()), progress)

    def suggest(self, sentences: Sequence[Sentence], progress: Progress) -> list[Judgement]:
        return self._learner.suggest(sentences, progress)


def _neural(name: str, scheme: Scheme, download: bool) -> Analyzer:
    if missing := missing_encoder(name):
        if not download:
            raise MissingEncoderError(missing)
        download_encoder(missing)
    folder = local_encoder(_encoder(name))
    if folder is None:
        raise UserError(f"“{missing}” lacks config.json or tokenizer.json.")
    from annotator.analyzers.neural.analyzer import NeuralAnalyzer

    return NeuralAnalyzer(_auto(scheme), folder)


def _encoder(name: str) -> str:
    return name.partition(":")[2] or DEFAULT_ENCODER


def _wu_oard(system: str, options: str) -> Analyzer:
    from annotator.analyzers.wu_oard.systems import WuOard, alternative, baseline

    if not options:
        return baseline() if system == "baseline" else alternative()
    methods = dict.fromkeys(_SUBTASKS, system)
    for option in options.lower().split(","):
        subtask, _, method = (part.strip() for part in option.partition("="))
        if subtask not in methods or method not in ("baseline", "alternative"):
            raise UserError(
                f"“{option}” is not understood. Write SUBTASK=baseline or SUBTASK=alternative, "
                f"where SUBTASK is one of: {', '.join(_SUBTASKS)}."
            )
        methods[subtask] = method
    return WuOard(**methods)


def _installed(name: str, scheme: Scheme) -> Analyzer:
    for entry in metadata.entry_points(group=ENTRY_POINTS, name=name):
        try:
            factory: Callable[[], Analyzer] = entry.load()
        except Exception as error:
            raise UserError(f"The analyzer “{name}” cannot be loaded: {error}") from error
        return factory()
    known = ", ".join(analyzer_names(scheme))
    raise UserError(f"There is no analyzer “{name}”. Choose one of: {known}.")

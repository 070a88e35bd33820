"""A fine-tuned encoder that advises a partner which needs none."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import safetensors.torch
import torch

from annotator.analyzers.base import (
    EXACTLY,
    Analyzer,
    Completer,
    Leeway,
    Material,
    Observer,
    Savable,
    Sentence,
)
from annotator.analyzers.learning.tokenised import Tokenised
from annotator.analyzers.neural.device import best_device
from annotator.analyzers.neural.earlier import upgraded_heads, upgraded_weights
from annotator.analyzers.neural.encoder import Encoder, by_length
from annotator.analyzers.neural.heads import Heads, beliefs, heads_for
from annotator.analyzers.neural.network import Network, Output
from annotator.analyzers.neural.pooling import Pooling, shares
from annotator.analyzers.neural.sentence_fields import with_fields
from annotator.analyzers.neural.training import example, layers_to_tune, train
from annotator.analyzers.reviews.advice import NO_ADVICE, Advice
from annotator.analyzers.reviews.lexicon import LexiconAnalyzer
from annotator.analyzers.roles import fitted
from annotator.analyzers.stages import part
from annotator.base.progress import Progress, silent
from annotator.languages.folding import base_language
from annotator.model.document import Document, Judgement, Opinion, Span

MAX_EXAMPLES = 20_000
"""Each one's encoding stays in memory while the network trains."""
_CHUNK = 512
_PARTNER = "partner."

_Prediction = tuple[list[Span], Output]
"""A sentence's units, and what the network says of them."""


class NeuralAnalyzer:
    def __init__(self, partner: Analyzer, encoder: Path) -> None:
        self._partner, self._folder = partner, encoder
        self._network: Network | None = None
        self._latest: OrderedDict[tuple[str, str], _Prediction | None] = OrderedDict()
        """By language and text, so that completing an opinion does not wait for the encoder."""

    def learn(self, material: Material, progress: Progress) -> None:
        self._partner.learn(material, part(progress, 0, 5))
        examples = material.examples[:: len(material.examples) // MAX_EXAMPLES + 1]
        heads = heads_for(material.scheme, [judgement for *_, judgement in examples])
        self._languages = sorted({base_language(document.language) for _, document, _ in examples})
        self._tuned = layers_to_tune(len(examples))
        with torch.random.fork_rng():
            torch.manual_seed(0)
            if network := self._prepare(heads, material):
                sentences = [(document, judgement.sentence) for _, document, judgement in examples]
                readings = self._encoder.read(sentences, part(progress, 5, 15))
                usable = [
                    example(reading, judgement, heads, material.scheme)
                    for reading, (*_, judgement) in zip(readings, examples, strict=True)
                    if reading.units
                ]
                train(network, heads, usable, part(progress, 15, 100))

    def suggest(self, sentences: Sequence[Sentence], progress: Progress) -> list[Judgement]:
        if self._network is None:
            return self._partner.suggest(sentences, progress)
        answers: list[Judgement] = []
        for start in range(0, len(sentences), _CHUNK):
            chunk = sentences[start : start + _CHUNK]

            def report(done: int, total: int, start: int = start) -> None:
                progress(start + done, len(sentences))

            predictions = self._predictions(chunk, report)
            theirs = self._partner.suggest(chunk, silent)
            for answer, predicted in zip(theirs, predictions, strict=True):
                believed = beliefs(self._heads.sentence, predicted[1].sentence) if predicted else {}
                answers.append(fitted(with_fields(answer, believed, self._scheme), self._scheme))
        return answers

    def complete(
        self, sentence: Sentence, given: Opinion, leeway: Leeway = EXACTLY
    ) -> list[Opinion]:
        partner = self._partner
        return partner.complete(sentence, given, leeway) if isinstance(partner, Completer) else []

    def observe(self, document: Document, judgement: Judgement) -> None:
        if isinstance(self._partner, Observer):
            self._partner.observe(document, judgement)

    def state(self) -> dict[str, bytes]:
        assert isinstance(self._partner, Savable)
        state = {_PARTNER + name: content for name, content in self._partner.state().items()}
        state["learned.json"] = msgspec.json.encode((self._heads, self._languages, self._tuned))
        if self._network:
            state["network.safetensors"] = safetensors.torch.save(self._network.state_dict())
        return state

    def restore(self, state: Mapping[str, bytes], material: Material) -> None:
        assert isinstance(self._partner, Savable)
        own = {k.removeprefix(_PARTNER): v for k, v in state.items() if k.startswith(_PARTNER)}
        self._partner.restore(own, material)
        heads, self._languages, self._tuned = msgspec.json.decode(
            state["learned.json"], type=tuple[Heads, list[str], int]
        )
        if not all(head.valid for head in (*heads.opinion, *heads.sentence)):
            raise ValueError("it has unknown labels")
        is_earlier = heads.features is not None
        heads = upgraded_heads(heads, material.scheme) if is_earlier else heads
        if network := self._prepare(heads, material):
            try:
                weights = safetensors.torch.load(state["network.safetensors"])
                network.load_state_dict(upgraded_weights(weights, heads) if is_earlier else weights)
            except (safetensors.SafetensorError, RuntimeError) as error:
                raise ValueError("its weights do not fit the encoder") from error

    def _prepare(self, heads: Heads, material: Material) -> Network | None:
        """With nothing for a network to learn, the partner answers alone."""
        self._scheme, self._heads, self._network = material.scheme, heads, None
        self._latest.clear()
        if heads:
            encoder = Encoder(self._folder, material.lexicons, self._languages, self._tuned)
            self._encoder = encoder
            self._network = Network(encoder.upper, encoder.width, heads).to(best_device()).eval()
        if isinstance(self._partner, LexiconAnalyzer):
            self._partner.adviser = self._advice if heads.finds_opinions else None
        return self._network

    def _advice(self, sentence: Sentence, units: Tokenised) -> Advice:
        (predicted,) = self._predictions([sentence], silent)
        if not predicted or not self._network:
            return NO_ADVICE
        weights = shares(self._heads.examples, self._encoder.was_taught(sentence[0]))
        return Pooling(self._heads, self._network.linker, *predicted, units, weights)

    @torch.no_grad()
    def _predictions(
        self, sentences: Sequence[Sentence], progress: Progress
    ) -> list[_Prediction | None]:
        """None for a sentence in which the encoder finds nothing to read."""
        assert self._network
        latest = self._latest
        keys = [(document.language, document.at(span)) for document, span in sentences]
        new = {key: each for key, each in zip(keys, sentences, strict=True) if key not in latest}
        readings = self._encoder.read(list(new.values()), progress) if new else []
        found: dict[tuple[str, str], _Prediction | None] = dict.fromkeys(new)
        usable = [pair for pair in zip(new, readings, strict=True) if pair[1].units]
        for places in by_length([len(reading.states) for _, reading in usable]):
            batch = [usable[place] for place in places]
            outputs = self._network([reading for _, reading in batch])
            for (key, reading), output in zip(batch, outputs, strict=True):
                found[key] = reading.units, Output(*(each.cpu() for each in output))
        latest.update(found)
        for key in keys:
            latest.move_to_end(key)
        while len(latest) > 2 * _CHUNK:
            latest.popitem(last=False)
        return [latest[key] for key in keys]

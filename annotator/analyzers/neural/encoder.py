"""A pretrained encoder cut in two. The lower layers stay as they are, so each sentence passes
through them once, however long the upper ones are trained."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from torch import Tensor, nn

from annotator.analyzers.base import Sentence
from annotator.analyzers.neural.device import best_device, quick_arithmetic
from annotator.analyzers.neural.units import covering, units_and_hints
from annotator.base.errors import FileError
from annotator.base.progress import Progress
from annotator.languages.folding import base_language, to_simplified
from annotator.lexicon.lexicons import Lexicons
from annotator.model.document import Document, Span

MAX_PIECES = 256
_LAYERS_USED = 5 / 6
"""The topmost layers serve the encoder's own pretraining task, and are left out."""
_FAMILIES = ("bert", "roberta", "xlm-roberta", "camembert")
_PIECES_PER_BATCH = 1024


class EncodedSentence(NamedTuple):
    """A sentence after the lower layers."""

    states: Tensor
    """One row for each of the encoder's pieces."""
    units: list[Span]
    """In characters of the sentence."""
    pieces: Tensor
    """For each unit, the rows of its first and last piece."""
    hints: Tensor


class Encoder:
    def __init__(
        self, folder: Path, lexicons: Lexicons, languages: Collection[str], tuned: int
    ) -> None:
        """`languages` are those that there are examples of; `tuned` counts the upper layers."""
        self._lexicons, self._languages = lexicons, languages
        transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        safely: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
        try:
            config = transformers.AutoConfig.from_pretrained(folder, **safely)
            if config.model_type not in _FAMILIES:
                raise ValueError(f"its type is {config.model_type}, not {' or '.join(_FAMILIES)}")
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **safely)
            self._lower = transformers.AutoModel.from_pretrained(
                folder, use_safetensors=True, dtype=torch.float32, add_pooling_layer=False, **safely
            )
        except Exception as error:  # Each of the three libraries underneath has its own.
            reason = str(error).strip().partition("\n")[0]
            raise FileError(folder, f"this encoder cannot be used: {reason}") from error
        layers = self._lower.encoder.layer
        top = round(len(layers) * _LAYERS_USED)
        cut = max(top - tuned, 0)
        self.upper: nn.ModuleList = layers[cut:top]
        self.width: int = config.hidden_size
        self._limit = min(MAX_PIECES, config.max_position_embeddings - 2)
        self._lower.encoder.layer = layers[:cut]
        self._lower.eval().to(best_device())

    def read(self, sentences: Sequence[Sentence], progress: Progress) -> list[EncodedSentence]:
        texts = [to_simplified(document.at(span)) for document, span in sentences]
        split = self._tokenizer(
            texts, truncation=True, max_length=self._limit, return_offsets_mapping=True
        )
        states: dict[int, Tensor] = {}
        for batch in by_length([len(ids) for ids in split.input_ids]):
            progress(len(states), len(texts))
            states.update(
                zip(batch, self._states([split.input_ids[i] for i in batch]), strict=True)
            )
        return [
            self._reading(sentence, states[i], split.offset_mapping[i])
            for i, sentence in enumerate(sentences)
        ]

    def was_taught(self, document: Document) -> bool:
        return base_language(document.language) in self._languages

    def _reading(self, sentence: Sentence, states: Tensor, offsets: list[Span]) -> EncodedSentence:
        document, text = sentence[0], sentence[0].at(sentence[1])
        rows = [row for row, (first, last) in enumerate(offsets) if first < last]
        pieces = [offsets[row] for row in rows]
        read = (0, min(len(text), pieces[-1][1]) if pieces else 0)
        lexicon, taught = self._lexicons[document.language], self.was_taught(document)
        units, hints = units_and_hints(text, read, pieces, lexicon, taught)
        slices = (covering(pieces, unit) for unit in units)
        ends = [(rows[min(first, len(rows) - 1)], rows[last - 1]) for first, last in slices]
        return EncodedSentence(
            states,
            units,
            torch.tensor(ends, dtype=torch.long).reshape(-1, 2),
            torch.from_numpy(hints),
        )

    @torch.no_grad()
    def _states(self, pieces: list[list[int]]) -> list[Tensor]:
        padded = self._tokenizer.pad(
            {"input_ids": pieces}, padding_side="right", return_tensors="pt"
        )
        with quick_arithmetic():
            states = self._lower(**padded.to(best_device()))[0].cpu()
        return [rows[: len(ids)].half() for rows, ids in zip(states, pieces, strict=True)]


def by_length(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Batches of positions with similar lengths, so that little is spent on padding."""
    batch: list[int] = []
    for position in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[position] > _PIECES_PER_BATCH:
            yield batch
            batch = []
        batch.append(position)
    if batch:
        yield batch

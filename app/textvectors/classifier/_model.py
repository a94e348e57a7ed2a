"""What a trained classifier knows, and how it reads a text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from textvectors._support.progress_bar import progress
from textvectors.classifier._encoder import Encoder
from textvectors.classifier._features import (
    BUCKET_MARK,
    NgramFeatures,
    simplify_corpus,
    simplify_words,
)
from textvectors.classifier._fingerprints import Fingerprints
from textvectors.data_audit import encode_prose, prose_tokens
from textvectors.token_ids import TokenIds, encode
from textvectors.tokens import tokenize_for_format_1

_BLOCK_TOKENS = 400_000
_BLOCK_OUTPUTS = 5_000_000  # texts times classes
# For one short text, building matrices takes ten times as long as counting in Python.
_FEW_CHARACTERS = 3000
_FEW_TEXTS = 20


@dataclass
class Part:
    """One kind of n-gram: a factor for each, and a weight for each and every class."""

    ngrams: NgramFeatures
    factors: np.ndarray
    weights: np.ndarray

    @cached_property
    def mean_weights(self) -> np.ndarray:
        """Each n-gram's weight for the average class."""
        return self.weights.mean(axis=1)


@dataclass
class EncoderPart:
    """A weight for each dimension of the encoder's vectors and every class."""

    encoder: Encoder
    weights: np.ndarray


@dataclass
class Batch:
    """Some texts' `tokens`, also `simplified`, and each part's `counts` and `features`."""

    tokens: TokenIds
    simplified: TokenIds
    counts: list[sparse.csr_matrix]
    features: list[sparse.csr_matrix]
    logits: np.ndarray


@dataclass
class Model:
    classes: np.ndarray
    parts: list[Part]
    intercept: np.ndarray
    inverse_temperature: float
    alpha: float
    expected: dict[str, Any] | None
    encoder_part: EncoderPart | None = None
    tokenizer: int = 2  # the format that brought in the tokens that it was trained on
    text_columns: list[str] = field(default_factory=list)
    reading: dict[str, Any] | None = None  # how `textvectors train` read its file
    fingerprints: Fingerprints | None = None

    @property
    def vocabulary(self) -> dict[str, int]:
        return self.parts[0].ngrams.vectorizer.vocabulary_

    @cached_property
    def _buckets(self) -> list[int]:
        return [column for name, column in self.vocabulary.items() if name[0] == BUCKET_MARK]

    def logits(self, texts: list[str]) -> np.ndarray:
        """A row for each text and a column for each class. Its softmax is the probabilities."""
        if len(texts) > _FEW_TEXTS or sum(map(len, texts)) > _FEW_CHARACTERS:
            return np.vstack([batch.logits for batch in self.predict_batches(texts)])
        outputs = self._outputs_before_ngrams(texts)
        tokenize = tokenize_for_format_1 if self.tokenizer == 1 else prose_tokens
        for row, text in enumerate(texts):
            tokens = simplify_words(tokenize(text))
            for part in self.parts:
                columns, values = part.ngrams.of_one_text(tokens, part.factors)
                outputs[row] += values @ part.weights[columns]
        return self.inverse_temperature * outputs

    def predict_batches(self, texts: list[str]) -> Iterator[Batch]:
        """The texts in order, a block at a time."""
        is_old = self.tokenizer == 1
        corpus = encode(texts, tokenize_for_format_1) if is_old else encode_prose(texts)
        tokens_a_text = len(corpus.ids) / max(len(texts), 1)
        size = int(min(_BLOCK_TOKENS, tokens_a_text * _BLOCK_OUTPUTS / len(self.classes))) + 1
        start = 0
        for block in progress(list(corpus.blocks(size)), "Predicting"):
            outputs = self._outputs_before_ngrams(texts[start : start + len(block)])
            start += len(block)
            tokens = block.compacted()
            simplified = simplify_corpus(tokens)
            counts, features = [], []
            for part in self.parts:
                counts.append(sparse.vstack(part.ngrams.count(simplified), format="csr"))
                features.append(part.ngrams.scale(counts[-1], part.factors))
                outputs += features[-1] @ part.weights
            yield Batch(tokens, simplified, counts, features, self.inverse_temperature * outputs)

    def training_rows(self, corpus: TokenIds) -> np.ndarray:
        """A mask of the texts that it learnt from. Before format 3, it cannot tell."""
        if not self.fingerprints:
            return np.zeros(len(corpus), dtype=bool)
        return self.fingerprints.training_rows(simplify_corpus(corpus), self.vocabulary)

    def knows(self, batch: Batch) -> np.ndarray:
        """Which texts have a known n-gram, or were learnt. A bucket alone may be hit by chance."""
        hits = np.sum([counts.getnnz(axis=1) for counts in batch.counts], axis=0)
        if not self.fingerprints:
            return hits > 0
        is_known = hits > batch.counts[0][:, self._buckets].getnnz(axis=1)
        others = batch.simplified.take(np.flatnonzero(~is_known))
        is_known[~is_known] = self.fingerprints.find(others, self.vocabulary) >= 0
        return is_known

    def _outputs_before_ngrams(self, texts: list[str]) -> np.ndarray:
        outputs = np.zeros((len(texts), 1)) + self.intercept
        if self.encoder_part and texts:
            outputs += self.encoder_part.encoder.vectors(texts) @ self.encoder_part.weights
        return outputs

"""Which words of a text, and of a class, speak for that class."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from textvectors._support.threads import in_threads
from textvectors.classifier._features import BUCKET_MARK
from textvectors.classifier._model import Batch, Model, Part
from textvectors.token_ids import TokenIds

_BLOCK_TOKENS = 20_000  # with some twenty character n-grams each, a block stays in the cache


def strongest_words(model: Model, batch: Batch, count: int) -> list[list[str]]:
    """For each text, the words that add most to its class's lead over the average class."""
    block, chosen = batch.tokens, batch.logits.argmax(axis=1)
    credit = sum(
        credit_tokens(part, batch.simplified, counts, features, chosen)
        for part, counts, features in zip(model.parts, batch.counts, batch.features, strict=True)
    )
    pair_of_token, texts, words = _text_word_pairs(block)
    totals = np.bincount(pair_of_token, credit, len(texts))
    order = np.lexsort((-totals, texts))
    rank = np.arange(len(order)) - np.searchsorted(texts[order], texts[order])
    best = order[(rank < count) & (totals[order] > 0)]
    because: list[list[str]] = [[] for _ in range(len(block))]
    for text, word in zip(texts[best].tolist(), words[best].tolist(), strict=True):
        because[text].append(block.words[word])
    return because


def credit_tokens(
    part: Part,
    corpus: TokenIds,
    counts: sparse.csr_matrix,
    features: sparse.csr_matrix,
    classes: np.ndarray,
) -> np.ndarray:
    """Share out, among a text's tokens, what `part` adds to the lead of its entry in `classes`."""
    average = part.mean_weights.take(features.indices)
    lead = part.weights[features.indices, np.repeat(classes, np.diff(features.indptr))] - average
    one_occurrence = features.copy()
    one_occurrence.data *= lead / np.exp(counts.data - 1)

    vectorizer = part.ngrams.vectorizer
    if vectorizer.analyzer == "char_wb":
        return _credit_characters(corpus, vectorizer.count_in_words(corpus.words), one_occurrence)

    credit, text_of_token = np.zeros(len(corpus.ids)), corpus.document_of_token()
    for length, (starts, columns) in enumerate(vectorizer.locate(part.ngrams.hashed(corpus)), 1):
        shares = _cells(one_occurrence, text_of_token[starts], columns) / length
        for offset in range(length):
            credit[starts + offset] += shares
    return credit


def _credit_characters(
    corpus: TokenIds, in_words: sparse.csr_matrix, one_occurrence: sparse.csr_matrix
) -> np.ndarray:
    """A word is worth the same wherever it stands in a text, so it is looked up once."""
    blocks = list(corpus.blocks(_BLOCK_TOKENS))
    starts = np.cumsum([0, *map(len, blocks)])

    def credit(number: int) -> np.ndarray:
        pair_of_token, texts, words = _text_word_pairs(blocks[number])
        found, worth = in_words[words], one_occurrence[starts[number] : starts[number + 1]]
        text_of_entry = np.repeat(texts.astype(np.int32), np.diff(found.indptr))
        found.data = found.data * _cells(worth, text_of_entry, found.indices)
        return (found @ np.ones(found.shape[1]))[pair_of_token]

    return np.concatenate(list(in_threads(credit, range(len(blocks)))))


def _cells(matrix: sparse.csr_matrix, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    return np.asarray(matrix[rows, columns]).ravel() if len(rows) else np.zeros(0)


def _text_word_pairs(corpus: TokenIds) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Number the distinct pairs of a text and a word: each token's pair; each pair's two parts."""
    width = max(len(corpus.words), 1)
    pair_of_token, pairs = pd.factorize(corpus.document_of_token() * np.int64(width) + corpus.ids)
    return pair_of_token, pairs // width, pairs % width


def top_words(model: Model, count: int) -> dict[Any, list[str]]:
    """The single words whose weight for a class is furthest above their average."""
    part = model.parts[0]
    names = part.ngrams.vectorizer.get_feature_names_out()
    single = np.array([" " not in name and name[0] != BUCKET_MARK for name in names])
    lead = part.weights[single] - part.mean_weights[single, None]
    best = np.argsort(-lead, axis=0, kind="stable")[:count]
    return {
        label: names[single][rows[lead[rows, column] > 0]].tolist()
        for column, (label, rows) in enumerate(zip(model.classes.tolist(), best.T, strict=True))
    }

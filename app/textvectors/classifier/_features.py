"""The classifier's features: word and character n-grams, weighted by how much each one tells."""

import zlib
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.special import rel_entr

from textvectors._support.progress_bar import progress
from textvectors._support.threads import in_threads
from textvectors.classifier._merged_columns import Blocks, MergedColumns
from textvectors.data_audit import is_serial
from textvectors.ngrams import NgramVectorizer
from textvectors.token_ids import TokenIds
from textvectors.tokens import simplify

# A word has some twenty character n-grams, so blocks of these sizes take like amounts of memory.
_BLOCK_TOKENS = {"word": 4_000_000, "char_wb": 100_000}

# These four were chosen by cross-validation on the training rows of docs/benchmarks.md.
_PSEUDO_DOCUMENTS = 2  # smoothing, or an n-gram seen once would seem to prove its class
_MIN_DIVERGENCE = 0.02  # an n-gram that favours no class alone may still help beside others
_DIVERGENCE_POWER = 0.35  # 0 is plain IDF
_WORD_BOOST = 4  # the word of a single text stands in for its pairs and pieces, which are dropped

BUCKET_MARK = "#"  # no token begins with it
_HASHED_CHARACTERS = 5  # so the forms of a word share a bucket, and its end is never stored


def bucket_of(word: str, buckets: int) -> str:
    """The name that stands for a word which the model may not spell out, and for many others."""
    number = zlib.crc32(word[:_HASHED_CHARACTERS].encode()) % buckets
    return f"{BUCKET_MARK * (1 + is_serial(word))}{number}"


@dataclass
class NgramFeatures:
    """One kind of n-gram. A text's weighted counts of them are scaled to the given `length`.

    If there are `buckets`, a word outside the vocabulary is read as the name of its bucket.
    """

    vectorizer: NgramVectorizer
    length: float
    buckets: int = 0

    @cached_property
    def is_word(self) -> np.ndarray:
        """Which of the training n-grams are buckets, or words that a bucket could stand for."""
        names = self.vectorizer.vocabulary_
        if self.vectorizer.analyzer != "word":
            return np.zeros(len(names), dtype=bool)
        return np.array(
            [" " not in it and (it[0] == BUCKET_MARK or not is_serial(it)) for it in names]
        )

    def names_of(self, words: list[str]) -> list[str]:
        if not self.buckets:
            return words
        known = self.vectorizer.vocabulary_
        return [word if word in known else bucket_of(word, self.buckets) for word in words]

    def hashed(self, corpus: TokenIds) -> TokenIds:
        return replace(corpus, words=self.names_of(corpus.words))

    def count(self, corpus: TokenIds) -> Blocks:
        """1 + ln(count) for each text and n-gram."""
        size = _BLOCK_TOKENS[self.vectorizer.analyzer]
        counted = self.vectorizer.transform_blocks(self.hashed(corpus), size)
        blocks = []
        for block in progress(counted, "Counting n-grams", len(corpus.ids) // size + 1):
            block.data = 1 + np.log(block.data)
            blocks.append(block)
        return blocks

    def scale(self, counts: sparse.csr_matrix, factors: np.ndarray) -> sparse.csr_matrix:
        """Multiply each column of `counts` by its factor, and scale each row to `length`."""
        values = counts.data * factors.take(counts.indices)
        scaled = sparse.csr_matrix((values**2, counts.indices, counts.indptr), counts.shape)
        lengths = np.sqrt(scaled @ np.ones(counts.shape[1], dtype=np.float32))
        values *= np.repeat(self.length / np.where(lengths, lengths, 1), np.diff(counts.indptr))
        scaled.data = values
        return scaled

    def of_one_text(self, tokens: list[str], factors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The columns and values of one row of `count` and `scale`, without building matrices."""
        counts = Counter(self.vectorizer.columns_of(self.names_of(tokens)))
        columns = np.fromiter(counts, np.intp, len(counts))
        values = (1 + np.log(np.fromiter(counts.values(), float, len(counts)))) * factors[columns]
        return columns, values * (self.length / (np.sqrt(values @ values) or 1))


class WeightedNgrams:
    """The features of every row, with `factors` learnt from the rows in `train` alone.

    Each fold of a cross-validation has its own factors, and all share one copy of the counts.
    N-grams that only one of those rows has are there to absorb what is odd about that row. A model
    does not keep them, and `boosts` say so: 0 for those, and more than 1 for that row's own words.
    The features, and so each of these arrays, have the merged columns of `counts`.
    """

    def __init__(
        self,
        kinds: list[NgramFeatures],
        counts: list[MergedColumns],
        y: np.ndarray,
        train: np.ndarray,
    ) -> None:
        self._kinds, self.counts, self._train = kinds, counts, train
        self.entries = sum(merged.entries for merged in counts)
        self.factors, self.boosts, self.top_classes = [], [], []
        for ngrams, merged in zip(kinds, counts, strict=True):
            by_class = _documents_by_class(merged.blocks, y, train)
            documents, is_word = by_class.sum(axis=1), ngrams.is_word[merged.first]
            boosts = np.where(documents == 1, _WORD_BOOST * is_word, documents > 0)
            self.boosts.append(boosts.astype(np.float32))
            self.top_classes.append(by_class.argmax(axis=1))
            self.factors.append(supervised_idf(by_class, np.bincount(y, train)))

    def take(self, rows: np.ndarray) -> sparse.csr_matrix:
        """Training rows, or else held-out rows, which are read as a saved model would read them."""
        parts = []
        for number, (ngrams, merged) in enumerate(zip(self._kinds, self.counts, strict=True)):
            factors, boosts = self.factors[number] * merged.gains, self.boosts[number]
            if self._train[rows[0]]:
                parts.append(_scaled_rows(ngrams, merged.blocks, factors, rows))
            else:
                parts.append(_scaled_rows(ngrams, merged.blocks, factors * (boosts > 0), rows))
                parts[-1].data *= boosts[parts[-1].indices]
        return sparse.hstack(parts, format="csr") if len(parts) > 1 else parts[0]


def _scaled_rows(
    ngrams: NgramFeatures, blocks: Blocks, factors: np.ndarray, rows: np.ndarray
) -> sparse.csr_matrix:
    starts = block_starts(blocks)
    in_block = np.split(rows, np.searchsorted(rows, starts[1:]))

    def scaled(number: int) -> sparse.csr_matrix:
        return ngrams.scale(blocks[number][in_block[number] - starts[number]], factors)

    return sparse.vstack(list(in_threads(scaled, range(len(blocks)))), format="csr")


def block_starts(blocks: Blocks) -> np.ndarray:
    return np.cumsum([0, *(block.shape[0] for block in blocks[:-1])])


def idf(document_counts: np.ndarray, documents: int) -> np.ndarray:
    """The smoothed inverse document frequency, as in scikit-learn's `TfidfTransformer`.

    >>> idf(np.array([3, 1]), documents=3).round(3).tolist()
    [1.0, 1.693]
    """
    return np.log((1 + documents) / (1 + document_counts)) + 1


def supervised_idf(by_class: np.ndarray, class_sizes: np.ndarray) -> np.ndarray:
    """Each n-gram's IDF, raised if its texts favour some classes. It overwrites `by_class`.

    How far they do is the Kullback-Leibler divergence of their classes from the prior, which is
    the classes' share of all rows. An n-gram that no training row has gets 0.
    """
    documents, rows = by_class.sum(axis=1), class_sizes.sum()
    prior = (class_sizes / rows).astype(np.float32)
    by_class += _PSEUDO_DOCUMENTS * prior
    by_class /= documents[:, None] + _PSEUDO_DOCUMENTS
    divergence = rel_entr(by_class, prior).sum(axis=1)
    weights = idf(documents, rows) * (divergence + _MIN_DIVERGENCE) ** _DIVERGENCE_POWER
    return np.where(documents > 0, weights, 0).astype(np.float32)


def _documents_by_class(blocks: Blocks, y: np.ndarray, train: np.ndarray) -> np.ndarray:
    """For each column and class, the number of training rows that have both."""
    counts = np.zeros((blocks[0].shape[1], y.max() + 1), dtype=np.float32)
    for start, block in zip(block_starts(blocks), blocks, strict=True):
        rows, sizes = slice(start, start + block.shape[0]), np.diff(block.indptr)
        cells = block.indices * counts.shape[1] + np.repeat(y[rows].astype(np.int32), sizes)
        np.add.at(counts.ravel(), cells, np.repeat(train[rows].astype(np.float32), sizes))
    return counts


def simplify_words(words: list[str]) -> list[str]:
    """Write Traditional Chinese words as Simplified, so that one model reads both."""
    joined = "\n".join(words)  # one call takes a fraction of the time of one for each word
    return words if joined.isascii() else simplify(joined).split("\n")


def simplify_corpus(corpus: TokenIds) -> TokenIds:
    return corpus.renamed(simplify_words(corpus.words))

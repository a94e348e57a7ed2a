"""The classifier's features: word and character n-grams, weighted by how much each one tells."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import rel_entr

from textvectors.ngrams import NgramVectorizer
from textvectors.progress_bar import progress
from textvectors.ridge import Features
from textvectors.threads import THREADS
from textvectors.token_ids import TokenIds
from textvectors.tokens import simplify

_MOST_BLOCK_TOKENS = {"word": 8_000_000, "char_wb": 400_000}


@dataclass
class Terms:
    """One kind of n-gram. A text's weighted counts of them are scaled to the given `length`."""

    vectorizer: NgramVectorizer
    length: float

    def count(self, corpus: TokenIds) -> list[sparse.csc_matrix]:
        """1 + ln(count), in blocks of rows.

        Each is stored by column. A product then reads the large table of weights in order, and
        jumps about only among the block's few rows, which is several times faster.
        """
        most = _MOST_BLOCK_TOKENS[self.vectorizer.analyzer]
        turns = len(corpus.ids) // (most * THREADS) + 1
        size = max(20_000, len(corpus.ids) // (turns * THREADS) + 1)  # equal work for each thread
        counted = self.vectorizer.transform_blocks(corpus, size)
        blocks = []
        for block in progress(counted, "Counting n-grams", len(corpus.ids) // size + 1):
            block.data = 1 + np.log(block.data)
            blocks.append(block.tocsc())
        return blocks

    def scale(self, blocks: list[sparse.csc_matrix], column_weights: np.ndarray) -> Features:
        squares = np.concatenate([block.power(2) @ column_weights**2 for block in blocks])
        lengths = np.sqrt(np.where(squares > 0, squares, np.inf))
        return Features(blocks, column_weights, (self.length / lengths).astype(np.float32))

    def credit_tokens(
        self, corpus: TokenIds, features: Features, weights: np.ndarray, classes: np.ndarray
    ) -> np.ndarray:
        """Share out each text's output for its entry in `classes` among the text's tokens."""
        logs = sparse.vstack(features.blocks, format="csr")
        rows = np.repeat(np.arange(len(corpus)), np.diff(logs.indptr))
        values = logs.data * features.row_weights[rows] * features.column_weights[logs.indices]
        one_occurrence = logs.copy()
        one_occurrence.data = values * weights[logs.indices, classes[rows]] / np.exp(logs.data - 1)
        credit = np.zeros(len(corpus.ids))
        document = corpus.document_of_token()
        for tokens, columns, shares in self._occurrences(corpus):
            if len(tokens):
                worth = np.asarray(one_occurrence[document[tokens], columns]).ravel()
                credit += np.bincount(tokens, worth * shares, len(credit))
        return credit

    def _occurrences(self, corpus: TokenIds) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """Tokens, the columns that they take part in, and how much of an occurrence each is."""
        if self.vectorizer.analyzer == "char_wb":
            found = self.vectorizer.count_in_words(corpus.words)[corpus.ids].tocoo()
            yield found.row, found.col, found.data
            return
        for length, (starts, columns) in enumerate(self.vectorizer.columns_.locate(corpus), 1):
            for offset in range(length):
                yield starts + offset, columns, np.full(len(starts), 1 / length)


def informativeness(
    blocks: list[sparse.csc_matrix], y: np.ndarray, train: np.ndarray
) -> np.ndarray:
    """Each column's IDF, raised if its texts lean to some classes. Only rows in `train` count.

    The lean is the Kullback-Leibler divergence from the classes' overall shares, after adding
    two imaginary texts with no lean. A column that no training row has gets 0.
    """
    membership = (np.eye(y.max() + 1, dtype=np.float32)[y] * train[:, None]).astype(np.float32)
    by_class = np.zeros((blocks[0].shape[1], membership.shape[1]), dtype=np.float32)
    start = 0
    for block in blocks:
        by_class += block.sign().T @ membership[start : start + block.shape[0]]
        start += block.shape[0]
    documents, shares = by_class.sum(axis=1), membership.sum(axis=0) / np.float32(train.sum())
    by_class += 2 * shares
    by_class /= documents[:, None] + 2
    lean = rel_entr(by_class, shares).sum(axis=1)
    idf = np.log((1 + train.sum()) / (1 + documents)) + 1
    return np.where(documents > 0, idf * (lean + 0.02) ** 0.35, 0).astype(np.float32)


def in_one_script(corpus: TokenIds) -> TokenIds:
    """Write Traditional Chinese words as Simplified, so that one model reads both."""
    words = [word if word.isascii() else simplify(word) for word in corpus.words]
    if words == corpus.words:
        return corpus
    new_id, distinct = pd.factorize(np.array(words, dtype=object))
    return TokenIds(new_id.astype(np.int32)[corpus.ids], corpus.offsets, distinct.tolist())

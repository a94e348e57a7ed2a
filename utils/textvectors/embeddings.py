"""Word vectors from raw strings: by counting and SVD, or by gensim's Word2Vec."""

import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr
from itertools import pairwise
from typing import Any

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from gensim.models.word2vec import MAX_WORDS_IN_BATCH
from scipy import sparse
from tqdm import tqdm

from textvectors.cooccurrence import ppmi
from textvectors.eigenvectors import leading_eigenvectors
from textvectors.errors import InputError
from textvectors.progress_bar import progress
from textvectors.spelling import blend_by_spelling
from textvectors.threads import in_threads
from textvectors.token_ids import TokenIds, encode

_FEWEST_TOKENS = 500
_FEWEST_WORDS = 10
# Thinning out frequent words suits large corpora. In a small one, every word is "frequent".
_NEVER_THINNED_BELOW = 200
_PASSAGE_TOKENS = 1000
_CONTEXTS = 10_000
_PLENTY_OF_TOKENS = 5_000_000


def svd_vectors(
    texts: Iterable[str] | TokenIds,
    *,
    dimensions: int | None = None,
    window: int = 16,
    min_count: int | None = None,
    spelling: bool = True,
    seed: int = 0,
) -> KeyedVectors:
    """Learn word vectors from raw strings, by PPMI and a truncated SVD.

    Frequent words are thinned out, repeated ones count for less, and a neighbour at distance d
    counts 1/√d. The decomposition sees the 10,000 commonest words, each weighted by the fifth root
    of its frequency, since the PMI of rare words is mostly noise. Every word is then projected on
    the directions found. With `spelling`, words that are both spelt alike and used alike are drawn
    together, which helps the rare ones. `dimensions` (at most 300) and `min_count` (at most 10)
    default to values that grow with the corpus.
    """
    corpus = _frequent_words(encode(texts), min_count)
    contexts = min(_CONTEXTS, len(corpus.words))
    if dimensions is None:
        dimensions = int(np.clip(contexts // 20, 5, 300))
    if not 1 <= dimensions <= contexts or window < 1:
        raise InputError(f"For this corpus, use 1 to {contexts} dimensions and a window from 1 up.")
    words, counts = corpus.words, corpus.word_counts()
    random = np.random.default_rng(seed)
    corpus = _thin_out(corpus, random)
    blocks, totals = ppmi(corpus, _discount_repeats(corpus), window, contexts)
    del corpus
    trust = (totals[:contexts, None] / totals.max()).astype(np.float32) ** 0.2
    singular, directions = _decompose(blocks, trust, dimensions, random)
    weights = _weights(singular, tokens=int(counts.sum()))
    matrix = _multiply(blocks, trust * directions * (weights / singular))
    del blocks
    if spelling:
        matrix = blend_by_spelling(words, matrix)

    placed = np.flatnonzero(matrix.any(axis=1))  # a word that always stands alone has no vector
    vectors = KeyedVectors(dimensions)
    vectors.add_vectors([words[row] for row in placed], matrix[placed])
    for row in placed:
        vectors.set_vecattr(words[row], "count", int(counts[row]))
    return vectors


def word2vec(
    texts: Iterable[str],
    *,
    dimensions: int = 100,
    min_count: int | None = None,
    seed: int = 0,
    **options: Any,
) -> KeyedVectors:
    """Learn word vectors from raw strings with gensim's skip-gram.

    `texts` is read once, so any iterator will do, and a text may be of any length. The same
    `seed` gives the same vectors on the same machine. Small corpora get a lower `min_count`
    and more epochs. `options` go to `gensim.models.Word2Vec`: `sg=0` selects CBOW, and
    `workers=4` is faster but does not repeat.
    """
    corpus = _frequent_words(encode(texts), min_count)
    tokens = len(corpus.ids)
    settings = {
        "vector_size": dimensions,
        "sg": 1,
        "sample": max(1e-4, _NEVER_THINNED_BELOW / tokens),
        "epochs": int(np.clip(10_000_000 // tokens, 5, 30)),
        "workers": 1,
    } | options
    passes = settings["epochs"] + 1  # the first builds the vocabulary
    with progress(None, "Training Word2Vec", passes * tokens) as bar, no_false_alarms():
        return Word2Vec(_Sentences(corpus, bar), min_count=1, seed=seed, **settings).wv


@contextmanager
def no_false_alarms() -> Iterator[None]:
    """Hold back standard error, and pass it on without gensim's harmless `our_dot_float` line."""
    messages = io.StringIO()
    try:
        with redirect_stderr(messages):
            yield
    finally:
        lines = messages.getvalue().splitlines(keepends=True)
        sys.stderr.writelines(line for line in lines if "our_dot_float" not in line)


class _Sentences:
    """The corpus as gensim needs it: readable many times, in lists that it will not cut short."""

    def __init__(self, corpus: TokenIds, bar: tqdm) -> None:
        self._corpus = corpus
        self._words = np.array(corpus.words, dtype=object)
        self._bar = bar

    def __iter__(self) -> Iterator[list[str]]:
        offsets = self._corpus.offsets.tolist()
        for start, stop in pairwise(offsets):
            for first in range(start, stop, MAX_WORDS_IN_BATCH):
                ids = self._corpus.ids[first : min(first + MAX_WORDS_IN_BATCH, stop)]
                self._bar.update(len(ids))
                yield self._words[ids].tolist()


def _frequent_words(corpus: TokenIds, min_count: int | None) -> TokenIds:
    """Drop the rare words and number the rest by falling frequency, ties by name."""
    tokens = len(corpus.ids)
    if min_count is None:
        min_count = 10 if tokens >= 2_000_000 else 5 if tokens >= 200_000 else 2
    counts = corpus.word_counts().tolist()
    frequent = [word for word, count in enumerate(counts) if count >= max(1, min_count)]
    frequent.sort(key=lambda word: (-counts[word], corpus.words[word]))
    new_id = np.full(len(counts), -1, dtype=np.int32)
    new_id[frequent] = np.arange(len(frequent))
    ids = new_id[corpus.ids]
    kept = _keep(TokenIds(ids, corpus.offsets, [corpus.words[word] for word in frequent]), ids >= 0)
    lengths = np.diff(kept.offsets)
    in_company = int(lengths[lengths > 1].sum())
    if in_company < _FEWEST_TOKENS or len(frequent) < _FEWEST_WORDS:
        raise InputError(
            f"This corpus is too small to learn word vectors from. Of its {tokens:,} tokens, "
            f"{len(frequent):,} different words occur {min_count} times or more, {in_company:,} "
            f"times beside one another. The least is {_FEWEST_WORDS} words and {_FEWEST_TOKENS} "
            "times, and useful vectors take hundreds of thousands of tokens."
        )
    return kept


def _thin_out(corpus: TokenIds, random: np.random.Generator) -> TokenIds:
    """Drop frequent words at random, so that the window reaches the words that tell more."""
    threshold = max(3e-4 * len(corpus.ids), _NEVER_THINNED_BELOW)
    chance = np.sqrt(threshold / corpus.word_counts()).astype(np.float32)
    return _keep(corpus, random.random(len(corpus.ids), np.float32) < chance[corpus.ids])


def _discount_repeats(corpus: TokenIds) -> np.ndarray:
    """What each token is worth: 1/√n if its passage has the word n times.

    At full worth, the repeated names of each film or story would take up many of the dimensions.
    """
    worth = []
    for block in corpus.blocks(500_000):
        start = block.offsets[block.document_of_token()]
        passage = start + (np.arange(len(block.ids)) - start) // _PASSAGE_TOKENS
        _, which, repeats = np.unique(
            passage * len(corpus.words) + block.ids, return_inverse=True, return_counts=True
        )
        worth.append((repeats**-0.5).astype(np.float32)[which])
    return np.concatenate(worth)


def _keep(corpus: TokenIds, wanted: np.ndarray) -> TokenIds:
    kept_before = np.zeros(len(wanted) + 1, dtype=np.min_scalar_type(len(wanted)))
    np.cumsum(wanted, out=kept_before[1:], dtype=kept_before.dtype)
    return TokenIds(corpus.ids[wanted], kept_before[corpus.offsets].astype(np.int64), corpus.words)


def _decompose(
    blocks: list[sparse.csc_array], trust: np.ndarray, dimensions: int, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """S and V of the contexts' own rows. They form a symmetric matrix, so eigenvectors serve."""
    size = len(trust)
    square = blocks[: np.searchsorted(np.cumsum([block.shape[0] for block in blocks]), size) + 1]
    values, directions = leading_eigenvectors(
        lambda dense: trust * _multiply(square, trust * dense), size, dimensions, random
    )
    return np.abs(values).clip(min=1e-3 * max(abs(values[0]), 1.0)).astype(np.float32), directions


def _weights(singular: np.ndarray, tokens: int) -> np.ndarray:
    """√S, with one end turned down.

    In a small corpus the last directions are mostly noise, which makes rare words everyone's
    neighbours. In a large one they are sound, and the first few would drown them.
    """
    plenty = min(1.0, tokens / _PLENTY_OF_TOKENS)
    ceiling = singular[round(plenty * len(singular) / 30)]
    noise = 0.9 * (1 - plenty) * singular[-1]
    return np.sqrt(singular.clip(max=ceiling) - noise)


def _multiply(blocks: Sequence[sparse.csc_array], dense: np.ndarray) -> np.ndarray:
    """The stacked `blocks` times `dense`."""
    dense = np.ascontiguousarray(dense)
    return np.vstack(list(in_threads(lambda block: block @ dense, blocks)))

"""The representations that `compare` scores. Each learns from the training rows alone."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.preprocessing import normalize

from textvectors.ngrams import NgramVectorizer
from textvectors.token_ids import TokenIds

# Takes the whole corpus and a mask of its training rows; returns a matrix for the whole corpus.
Representation = Callable[[TokenIds, np.ndarray], Any]

_MAX_FEATURES = 300_000
_LSA_DIMENSIONS = 200


def counts(corpus: TokenIds, train: np.ndarray, **options: Any) -> Any:
    vectorizer = NgramVectorizer(max_features=_MAX_FEATURES, dtype=np.float32, **options)
    return vectorizer.fit(corpus.take(np.flatnonzero(train))).transform(corpus)


def tfidf(corpus: TokenIds, train: np.ndarray, **options: Any) -> Any:
    matrix = counts(corpus, train, **options)
    return TfidfTransformer(sublinear_tf=True).fit(matrix[train]).transform(matrix, copy=False)


def lsa(corpus: TokenIds, train: np.ndarray) -> np.ndarray:
    matrix = tfidf(corpus, train)
    if matrix.shape[1] <= _LSA_DIMENSIONS:  # already as narrow as LSA would make it
        return matrix.toarray()
    svd = TruncatedSVD(min(_LSA_DIMENSIONS, int(train.sum())), n_iter=3, random_state=0)
    with np.errstate(invalid="ignore"):  # its report of the variance is 0/0 for equal rows
        return normalize(svd.fit(matrix[train]).transform(matrix))


def averaged_word_vectors(corpus: TokenIds, train: np.ndarray) -> np.ndarray:
    from textvectors.embeddings import svd_vectors  # gensim is slow to import

    vectors = svd_vectors(corpus.take(np.flatnonzero(train)))
    words = NgramVectorizer(dtype=np.float32).set_vocabulary(vectors.index_to_key)
    return normalize(words.transform(corpus) @ vectors.get_normed_vectors())


DENSE: dict[str, Representation] = {"LSA": lsa, "averaged word vectors": averaged_word_vectors}
REPRESENTATIONS: dict[str, Representation] = {
    "counts": counts,
    "TF-IDF": tfidf,
    "n-grams": partial(tfidf, ngram_range=(1, 2)),
    "characters": partial(tfidf, ngram_range=(1, 4), analyzer="char_wb"),
    **DENSE,
}

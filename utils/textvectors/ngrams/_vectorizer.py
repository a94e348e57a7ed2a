"""`CountVectorizer`'s counts for `tokenize`'s tokens, in a fraction of its time and memory."""

import numbers
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Self

import numpy as np
import pyarrow.compute as pc
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from textvectors._support.errors import InputError
from textvectors._support.threads import in_threads
from textvectors.ngrams._characters import as_characters, frequent_character_ngrams, spelt_out
from textvectors.ngrams._frequent import frequent_ngrams
from textvectors.ngrams._trie import NgramColumns
from textvectors.token_ids import TokenIds, as_array, as_texts, encode
from textvectors.tokens import tokenize

# Up to this much text, setting up arrays takes longer than counting in Python.
_FEW_CHARACTERS_FOR_WORDS, _FEW_CHARACTERS_FOR_CHARACTERS = 20_000, 2_000


# As for CountVectorizer, set_output does not apply: the counts are too wide for a DataFrame.
class NgramVectorizer(TransformerMixin, BaseEstimator, auto_wrap_output_keys=None):  # type: ignore[call-arg]
    """Count the n-grams of words, or of characters within words.

    The parameters mean what they do in scikit-learn's `CountVectorizer`, and the counts equal
    its counts of the tokens from `tokenize`. One thing differs: when n-grams tie at the
    `max_features` cut, the earlier names win, so the result is the same on every CPU.

    ngram_range: the shortest and longest n-gram.
    max_features: keep only this many, the commonest. The fewer, the faster.
    min_df: keep only n-grams that are in this many documents, or in this share if a float.
    analyzer: "word", or "char_wb" for the characters of each word with a space on both sides.
    """

    def __init__(
        self,
        ngram_range: tuple[int, int] = (1, 1),
        max_features: int | None = None,
        min_df: float = 1,
        analyzer: str = "word",
        dtype: type = np.int64,
    ) -> None:
        self.ngram_range = ngram_range
        self.max_features = max_features
        self.min_df = min_df
        self.analyzer = analyzer
        self.dtype = dtype

    def fit(self, X: Iterable[str] | TokenIds, y: Any = None) -> Self:
        return self.set_vocabulary(self.choose_ngrams(X))

    def choose_ngrams(self, X: Iterable[str] | TokenIds) -> list[str]:
        """The vocabulary that `fit` would take."""
        self.check_parameters()
        corpus = encode(X)
        is_count = isinstance(self.min_df, numbers.Integral)
        min_df = int(self.min_df if is_count else np.ceil(self.min_df * len(corpus)))
        limits = (self.ngram_range, self.max_features, max(min_df, 1))
        if self.analyzer == "word":
            return frequent_ngrams(lambda count: [count(corpus)], *limits)
        return frequent_character_ngrams(corpus, *limits)

    def set_vocabulary(self, names: Sequence[str]) -> Self:
        """Count these n-grams, in this order, as if `fit` had chosen them."""
        if not names:
            raise InputError(
                f"The vocabulary is empty: these texts have no n-gram of length "
                f"{self.ngram_range[0]} that reaches min_df={self.min_df}."
            )
        self.vocabulary_ = dict(zip(names, range(len(names)), strict=True))
        self.__dict__.pop("_columns", None)
        self.__dict__.pop("_lengths", None)
        return self

    @cached_property
    def _columns(self) -> NgramColumns:
        """Built at first use, since a model that is only saved never needs it."""
        names = list(self.vocabulary_)
        if self.analyzer != "word":
            return NgramColumns(spelt_out(names))
        words = pc.split_pattern(as_array(names), " ")
        return NgramColumns(TokenIds.of_words(words.values, words.offsets.to_numpy()))

    @cached_property
    def _lengths(self) -> list[int]:
        """The lengths of the n-grams in the vocabulary."""
        if self.analyzer != "word":
            return sorted(set(map(len, self.vocabulary_)))
        return sorted({name.count(" ") + 1 for name in self.vocabulary_})

    def locate(self, corpus: TokenIds) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        return self._columns.locate(corpus)

    def transform(self, X: Iterable[str] | TokenIds) -> sparse.csr_matrix:
        if not isinstance(X, TokenIds):
            X = as_texts(X)
            is_words = self.analyzer == "word"
            few = _FEW_CHARACTERS_FOR_WORDS if is_words else _FEW_CHARACTERS_FOR_CHARACTERS
            if sum(map(len, X)) <= few:
                return self._transform_few(X)
        corpus = encode(X)
        return next(self.transform_blocks(corpus, len(corpus.ids) + 1))

    def _transform_few(self, texts: list[str]) -> sparse.csr_matrix:
        if not hasattr(self, "vocabulary_"):  # the check alone would add a third to the time
            check_is_fitted(self)
        columns, ends = [], [0]
        for text in texts:
            columns += self.columns_of(tokenize(text))
            ends.append(len(columns))
        indices = np.array(columns, np.int32), np.array(ends, np.int32)
        shape = (len(texts), len(self.vocabulary_))
        counts = sparse.csr_matrix((np.ones(len(columns), self.dtype), *indices), shape)
        counts.sum_duplicates()
        return counts

    def transform_blocks(self, corpus: TokenIds, tokens: int) -> Iterator[sparse.csr_matrix]:
        """The rows of `transform`, for about `tokens` tokens at a time."""
        check_is_fitted(self)
        blocks = list(corpus.blocks(tokens)) or [corpus]
        if self.analyzer == "word":
            yield from (self._columns.count(block, self.dtype) for block in blocks)
            return
        in_words = self.count_in_words(corpus.words)

        def count(block: TokenIds) -> sparse.csr_matrix:
            return (block.count_matrix(self.dtype) @ in_words).tocsc().tocsr()  # sorts each row

        yield from in_threads(count, blocks)

    def fit_transform(self, X: Iterable[str] | TokenIds, y: Any = None) -> sparse.csr_matrix:
        corpus = encode(X)
        return self.fit(corpus).transform(corpus)

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        check_is_fitted(self)
        return np.array(list(self.vocabulary_), dtype=object)

    def count_in_words(self, words: Sequence[str]) -> sparse.csr_matrix:
        """The character n-grams of each word. A document's are the sum over its words."""
        return self._columns.count(as_characters(words), self.dtype)

    def columns_of(self, tokens: list[str]) -> list[int]:
        """The column of each known n-gram of one text, without building a matrix."""
        ngrams: list[str] = []
        for length in self._lengths:
            if self.analyzer == "word":
                ngrams += tokens if length == 1 else map(" ".join, _runs(tokens, length))
            else:
                ngrams += [run for token in tokens for run in _runs(f" {token} ", length)]
        return [column for column in map(self.vocabulary_.get, ngrams) if column is not None]

    def check_parameters(self) -> None:
        lengths = self.ngram_range
        if not (
            isinstance(lengths, tuple | list)
            and len(lengths) == 2
            and all(isinstance(length, numbers.Integral) for length in lengths)
            and 1 <= lengths[0] <= lengths[1]
        ):
            raise InputError(f"ngram_range must be like (1, 3), shortest first, not {lengths!r}.")
        most = self.max_features
        if most is not None and not (isinstance(most, numbers.Integral) and most >= 1):
            raise InputError(f"max_features must be None or a whole number from 1, not {most!r}.")
        is_count = isinstance(self.min_df, numbers.Integral) and self.min_df >= 1
        if not (is_count or (isinstance(self.min_df, float) and 0 <= self.min_df <= 1)):
            raise InputError(f"min_df must be a count or a share of texts, not {self.min_df!r}.")
        if self.analyzer not in ("word", "char_wb"):
            raise InputError(f'analyzer must be "word" or "char_wb", not {self.analyzer!r}.')

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        return tags


def _runs(items: Sequence[str], length: int) -> list[Any]:
    return [items[start : start + length] for start in range(len(items) - length + 1)]

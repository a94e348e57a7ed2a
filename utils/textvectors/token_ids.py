"""A corpus as one array of token ids, at four bytes a token."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count, pairwise

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from textvectors._support.errors import InputError
from textvectors._support.progress_bar import progress
from textvectors._support.threads import in_threads
from textvectors.tokens import CLOSING_MARKS, OPENING_MARKS, tokenize

Tokenizer = Callable[[str], list[str]]  # no token may span white space

_BATCH_CHARACTERS = 4_000_000  # bounds the working arrays of each thread
_BATCH_PIECES = 2000  # in Chinese, a piece may be a whole text


@dataclass(frozen=True)
class TokenIds:
    """Document `i` is `ids[offsets[i]:offsets[i + 1]]`, and an id is a position in `words`.

    >>> corpus = encode(["rain again", "Rain!"])
    >>> corpus.words, corpus.ids.tolist(), corpus.offsets.tolist()
    (['rain', 'again'], [0, 1, 0], [0, 2, 3])
    """

    ids: np.ndarray
    offsets: np.ndarray
    words: list[str]

    @classmethod
    def of_words(cls, words: pa.Array, offsets: np.ndarray) -> "TokenIds":
        """Number `words`, which has every token of every document, in order of appearance."""
        numbered = words.dictionary_encode()
        return cls(numbered.indices.to_numpy(), offsets, as_list(numbered.dictionary))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def take(self, rows: np.ndarray) -> "TokenIds":
        taken = pa.LargeListArray.from_arrays(self.offsets, self.ids).take(rows)
        return TokenIds(taken.values.to_numpy(), taken.offsets.to_numpy(), self.words)

    def blocks(self, tokens: int) -> Iterator["TokenIds"]:
        """Runs of whole documents, of about `tokens` tokens each."""
        for start, stop in _runs(self.offsets, tokens):
            offsets = self.offsets[start : stop + 1]
            yield TokenIds(self.ids[offsets[0] : offsets[-1]], offsets - offsets[0], self.words)

    def compacted(self) -> "TokenIds":
        """The same documents, with only the words that they use."""
        used, new_id = pd.unique(self.ids), np.empty(len(self.words), np.int32)
        new_id[used] = np.arange(len(used))
        words = [self.words[word] for word in used.tolist()]
        return TokenIds(new_id[self.ids], self.offsets, words)

    def renamed(self, names: list[str]) -> "TokenIds":
        """The same documents, with `names` in place of `words`. Equal names become one word."""
        if names == self.words:
            return self
        new = TokenIds.of_words(as_array(names), np.arange(len(names) + 1))
        return TokenIds(new.ids[self.ids], self.offsets, new.words)

    def count_matrix(self, dtype: type) -> sparse.csr_matrix:
        """A row for each document and a column for each of `words`.

        >>> encode(["ho ho", "hum"]).count_matrix(int).toarray().tolist()
        [[2, 0], [0, 1]]
        """
        entries: tuple[np.ndarray, ...] = (np.ones(len(self.ids), dtype), self.ids, self.offsets)
        counts = sparse.csr_matrix(entries, shape=(len(self), len(self.words)), copy=True)
        counts.sum_duplicates()
        return counts

    def document_of_token(self) -> np.ndarray:
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.offsets))

    def word_counts(self) -> np.ndarray:
        counts = np.zeros(len(self.words), dtype=np.int64)
        for block in self.blocks(1_000_000):  # bincount copies its input to 64 bits
            counts += np.bincount(block.ids, minlength=len(counts))
        return counts


def as_array(strings: Iterable[str]) -> pa.Array:
    return pa.array(strings, pa.large_string())


def as_list(strings: pa.Array) -> list[str]:
    # By way of NumPy, because to_pylist() wraps each string in an Arrow scalar first.
    return strings.to_numpy(zero_copy_only=False).tolist()


def as_texts(texts: Iterable[str]) -> list[str]:
    """Read `texts` once into a list, refusing what Python would iterate in a surprising way."""
    if isinstance(texts, str | bytes):
        raise InputError("Expected several texts, but got a single one. Put it in a list: [text].")
    if isinstance(texts, pd.DataFrame | np.ndarray) and texts.shape[1:] == (1,):
        texts = np.asarray(texts)[:, 0]
    if isinstance(texts, pd.DataFrame | Mapping):
        raise InputError('Expected texts, but got a whole table. Pass one column: table["text"].')
    listed = texts.tolist() if isinstance(texts, pd.Series | np.ndarray) else list(texts)
    for position, text in enumerate(listed):
        if not isinstance(text, str):
            raise InputError(
                f"Each text must be a string, but the one at position {position} is "
                f"{text!r:.40}. Drop missing values, and join lists of tokens with spaces."
            )
    return listed


def encode(texts: Iterable[str] | TokenIds, tokenizer: Tokenizer = tokenize) -> TokenIds:
    """Tokenize `texts` exactly as `tokenize` does, without making a string for each token."""
    if isinstance(texts, TokenIds):
        return texts
    listed = as_texts(texts)
    ends = np.cumsum([0, *map(len, listed)])
    batches = [listed[start:stop] for start, stop in _runs(ends, _BATCH_CHARACTERS)]
    split = list(progress(in_threads(_split, batches or [[]]), "Splitting", len(batches)))
    # A piece is tokenized once, however many batches have it.
    distinct = pa.chunked_array([batch.distinct for batch in split]).dictionary_encode()
    distinct = distinct.combine_chunks()
    of_distinct = _tokenize_pieces(distinct.dictionary, tokenizer)
    numbers = np.split(distinct.indices.to_numpy(), np.cumsum([len(it.distinct) for it in split]))

    def tokens_of(place: int) -> tuple[np.ndarray, np.ndarray]:
        of_pieces = of_distinct.take(numbers[place]).take(split[place].pieces)
        return of_pieces.ids, np.diff(of_pieces.offsets[split[place].offsets])

    ids, lengths = zip(*in_threads(tokens_of, range(len(split))), strict=True)
    split.clear()  # each step's input is freed, to keep the peak memory down
    pa.default_memory_pool().release_unused()
    offsets = np.cumsum(np.concatenate([[0], *lengths]))
    encoded = TokenIds(np.concatenate(ids), offsets, of_distinct.words)
    del ids
    pa.default_memory_pool().release_unused()
    return encoded


@dataclass
class _Split:
    """Text `i` is `pieces[offsets[i]:offsets[i + 1]]`, each a position in `distinct`."""

    distinct: pa.Array
    pieces: pa.Array
    offsets: np.ndarray


def _tokenize_pieces(pieces: pa.Array, tokenizer: Tokenizer) -> TokenIds:
    """A document for each of the distinct `pieces`."""
    # `tokenize` leaves a plain word as it is, so only the other pieces need Python.
    is_plain = np.asarray(pc.ascii_is_alnum(pieces)) & (tokenizer is tokenize)
    plain = as_list(pieces.filter(is_plain))
    words = defaultdict(count(len(plain)).__next__, zip(plain, count()))
    ids, offsets = array("i", range(len(plain))), array("q", range(len(plain) + 1))
    others = np.flatnonzero(~is_plain)
    for start in progress(range(0, len(others), _BATCH_PIECES), "Tokenizing"):
        for piece in as_list(pieces.take(others[start : start + _BATCH_PIECES])):
            ids.extend(map(words.__getitem__, tokenizer(piece)))
            offsets.append(len(ids))
    plain_first = TokenIds(np.asarray(ids), np.asarray(offsets), list(words))
    places = np.where(is_plain, is_plain.cumsum(), len(plain) + (~is_plain).cumsum()) - 1
    return plain_first.take(places).compacted()


def _split(texts: list[str]) -> _Split:
    """Cut the texts at spaces and control codes."""
    # A lone surrogate is not UTF-8. It becomes "?", which separates tokens just as it does.
    encoded = [text.encode(errors="replace") for text in texts]
    joined = b" ".join([b"", *encoded, b""])
    cuts = np.flatnonzero(np.frombuffer(joined, np.uint8) <= ord(" "))
    # A piece keeps the space before it, so that Arrow can read the pieces without copying them.
    pieces = pa.LargeStringArray.from_buffers(
        len(cuts) - 1, pa.py_buffer(cuts.astype(np.int64, copy=False)), pa.py_buffer(joined)
    )
    starts = np.cumsum([0, *(len(text) + 1 for text in encoded)])
    interned = pieces.dictionary_encode()
    merged = _merge_plain_words(interned.dictionary)
    positions = merged.indices.take(interned.indices)
    return _Split(merged.dictionary, positions, np.searchsorted(cuts, starts))


def _merge_plain_words(pieces: pa.Array) -> pa.DictionaryArray:
    """Make "Film," and "(film)" one piece, which leaves far fewer for Python to tokenize."""
    bare = pc.ascii_rtrim(pc.ascii_ltrim(pieces, " " + OPENING_MARKS), CLOSING_MARKS)
    return pc.if_else(pc.ascii_is_alnum(bare), pc.ascii_lower(bare), pieces).dictionary_encode()


def _runs(offsets: np.ndarray, size: int) -> Iterable[tuple[int, int]]:
    """Cut the items that `offsets` delimit into runs of about `size`, never inside an item."""
    starts = np.searchsorted(offsets, np.arange(0, offsets[-1], size))
    return pairwise(np.unique([0, *starts, len(offsets) - 1]).tolist())

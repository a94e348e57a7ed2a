"""N-grams as paths through a trie of integers, so that counting them builds no strings.

Each word has a number. Each longer n-gram has a *key*, made from its prefix (all but its last word)
and its last word, and its own number is the place of that key among those of its level:

    key = number of the prefix * number of words + number of the last word

>>> trie = NgramTrie(["new", "york", "city"])
>>> trie.grow(np.array([0 * 3 + 1, 1 * 3 + 2]))  # bigram 0 is "new york", and 1 is "york city"
>>> trie.spell(3, np.array([0 * 3 + 2])).to_pylist()  # bigram 0, then word 2
['new york city']
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from textvectors._support.threads import in_threads
from textvectors.token_ids import TokenIds, as_array

BLOCK_TOKENS = 250_000  # a block's working arrays stay in the CPU's cache
MAX_LOOKUP_TABLE = 2**23  # up to this many possible keys, a plain array beats hashing or sorting
_MAX_SLOTS_A_KEY = 4096  # an emptier array takes longer to fill than its look-ups save


@dataclass
class Level:
    """The n-grams of one length from 2 up. Every possible key is below `key_space`.

    >>> Level(np.array([1, 5]), key_space=9).find(np.array([5, 2, 1])).tolist()
    [1, -1, 0]
    """

    keys: np.ndarray
    key_space: int

    def __post_init__(self) -> None:
        self._table: np.ndarray | None = None
        if self.key_space <= min(MAX_LOOKUP_TABLE, _MAX_SLOTS_A_KEY * len(self.keys)):
            self._table = np.full(self.key_space, -1, dtype=np.int32)
            self._table[self.keys] = np.arange(len(self.keys))
        else:
            self._index = pd.Index(self.keys.astype(np.int64))
            self._index.get_indexer(self._index[:1])  # builds its hash table before threads use it

    def __reduce__(self) -> tuple[type, tuple[np.ndarray, int]]:
        return Level, (self.keys, self.key_space)

    def find(self, keys: np.ndarray) -> np.ndarray:
        """The number of each key, or -1."""
        return self._index.get_indexer(keys) if self._table is None else self._table.take(keys)


@dataclass
class NgramTrie:
    """A set of n-grams that holds the prefix of each. Level 1 is `words`."""

    words: list[str]
    levels: list[Level] = field(default_factory=list)

    @cached_property
    def _number_of_word(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    def numbers(self, words: Iterable[str]) -> np.ndarray:
        """This trie's number for each word, or -1."""
        return np.fromiter(map(self._number_of_word.get, words, repeat(-1)), dtype=np.int32)

    def next_key_space(self) -> int:
        """How many n-grams one word longer than the last level there could be."""
        return len(self.levels[-1].keys if self.levels else self.words) * len(self.words)

    def grow(self, keys: np.ndarray) -> None:
        """Add the next level."""
        self.levels.append(Level(keys, self.next_key_space()))

    def of_pairs(self, keys: np.ndarray) -> "NgramTrie":
        """A trie of these bigrams and no other words, which has far fewer places to visit."""
        used, renumbered = np.unique(np.divmod(keys, len(self.words)), return_inverse=True)
        trie = NgramTrie([self.words[word] for word in used])
        trie.grow(renumbered[0] * len(used) + renumbered[1])
        return trie

    def spell(self, length: int, keys: np.ndarray, separator: str = " ") -> pa.Array:
        """The names of the n-grams of `length` words, 2 or more, that have these `keys`."""
        words = as_array(self.words)
        columns = []
        for level in reversed(range(length - 1)):
            prefixes, last = np.divmod(keys, len(words))
            columns.append(words.take(last))
            keys = self.levels[level - 1].keys[prefixes] if level else prefixes
        between = pa.scalar(separator, words.type)
        return pc.binary_join_element_wise(words.take(keys), *reversed(columns), between)


class TrieCursor:
    """Every place in a block of documents where an n-gram of a trie starts, one level at a time.

    `places` are positions among the block's tokens, and `numbers` say which n-gram is at each.

    >>> from textvectors.token_ids import encode
    >>> trie = NgramTrie(["new", "york"])
    >>> trie.grow(np.array([0 * 2 + 1]))
    >>> block = encode(["york and new york"])
    >>> cursor = TrieCursor(trie, trie.numbers(block.words), block)
    >>> cursor.places.tolist(), cursor.numbers.tolist()
    ([0, 2, 3], [1, 0, 1])
    >>> cursor.descend(both_parts_known=False)
    >>> cursor.places.tolist(), cursor.numbers.tolist()
    ([2], [0])
    """

    def __init__(self, trie: NgramTrie, word_numbers: np.ndarray, block: TokenIds) -> None:
        self._trie = trie
        # A -1 after each document keeps n-grams from spanning two.
        self._tokens = np.insert(word_numbers.take(block.ids), block.offsets[1:], -1)
        self._lengths = np.diff(block.offsets) + 1
        self._length = 1
        self.places = np.flatnonzero(self._tokens >= 0)
        self.numbers = self._tokens.take(self.places)

    def documents(self, places: np.ndarray) -> np.ndarray:
        """The document of each of the rising `places`."""
        per_document = np.diff(np.searchsorted(places, np.cumsum(self._lengths)), prepend=0)
        return np.repeat(np.arange(len(per_document), dtype=np.int32), per_document)

    def longer(self, *, both_parts_known: bool) -> tuple[np.ndarray, np.ndarray]:
        """The places and keys of the n-grams that are one word longer than the current ones.

        With `both_parts_known`, the suffix must be in the trie as well as the prefix. It is if a
        current n-gram starts at the next place too.
        """
        if both_parts_known or self._length == 1:
            chosen = np.flatnonzero(np.diff(self.places) == 1)
        else:
            chosen = np.flatnonzero(self._tokens[self._length :].take(self.places) >= 0)
        places = self.places.take(chosen)
        keys = self.numbers.take(chosen).astype(np.int64)
        keys *= len(self._trie.words)
        keys += self._tokens[self._length :].take(places)
        return places, keys

    def descend(self, *, both_parts_known: bool) -> None:
        """Move to the next level, keeping the places where one of its n-grams starts."""
        places, keys = self.longer(both_parts_known=both_parts_known)
        numbers = self._trie.levels[self._length - 1].find(keys)
        found = np.flatnonzero(numbers >= 0)
        self.places, self.numbers = places.take(found), numbers.take(found)
        self._length += 1

    def grow_and_descend(self) -> None:
        """Add every n-gram that is one word longer to the trie, and move to that level."""
        self.places, keys = self.longer(both_parts_known=False)
        self.numbers, distinct = pd.factorize(keys)
        self._trie.grow(distinct)
        self._length += 1


class NgramColumns:
    """Counts a fixed list of n-grams, each given as a document, into the columns of a matrix."""

    def __init__(self, ngrams: TokenIds) -> None:
        self.width = len(ngrams)
        self._trie = NgramTrie(ngrams.words)
        words, starts, lengths = ngrams.ids, ngrams.offsets[:-1], np.diff(ngrams.offsets)
        columns = np.arange(self.width)
        numbers, size = words[starts].astype(np.int64), len(self._trie.words)
        self._column_of: list[np.ndarray] = []  # for each level; -1 for a mere prefix
        for length in range(1, lengths.max(initial=1) + 1):
            if length > 1:
                keys = numbers * len(self._trie.words) + words[starts[columns] + length - 1]
                numbers, keys = pd.factorize(keys)
                self._trie.grow(keys)
                size = len(keys)
            ends_here = lengths[columns] == length
            self._column_of.append(np.full(size, -1, dtype=np.int32))
            self._column_of[-1][numbers[ends_here]] = columns[ends_here]
            columns, numbers = columns[~ends_here], numbers[~ends_here]

    def count(self, corpus: TokenIds, dtype: type) -> sparse.csr_matrix:
        """One row for each document of `corpus`."""
        word_numbers = self._trie.numbers(corpus.words)

        def count_block(block: TokenIds) -> sparse.csr_matrix:
            # Number the matrix's cells row by row, so that one sort counts them all.
            cell_type = np.uint32 if len(block) * self.width < 2**32 - 1 else np.int64
            row_starts = np.arange(len(block) + 1, dtype=cell_type) * self.width
            cells = []
            for documents, _, columns in self._matches(word_numbers, block):
                cells.append(row_starts.take(documents) + columns.astype(cell_type))
            distinct, counts = np.unique(np.concatenate(cells), return_counts=True)
            ends = np.searchsorted(distinct, row_starts)
            distinct -= np.repeat(row_starts[:-1], np.diff(ends))
            return sparse.csr_matrix(
                (counts.astype(dtype), distinct.astype(np.int32), ends),
                shape=(len(block), self.width),
            )

        blocks = list(in_threads(count_block, corpus.blocks(BLOCK_TOKENS)))
        return sparse.vstack(blocks or [count_block(corpus)], format="csr")

    def locate(self, corpus: TokenIds) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """For each length from 1 up: the first token and the column of every match."""
        for documents, places, columns in self._matches(self._trie.numbers(corpus.words), corpus):
            yield places - documents, columns  # a place also counts one separator a document

    def _matches(
        self, word_numbers: np.ndarray, block: TokenIds
    ) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """For each length from 1 up: the document, place and column of every match."""
        cursor = TrieCursor(self._trie, word_numbers, block)
        for level, column_of in enumerate(self._column_of):
            if level:
                cursor.descend(both_parts_known=False)
            columns = column_of.take(cursor.numbers)
            wanted = np.flatnonzero(columns >= 0)
            places = cursor.places.take(wanted)
            yield cursor.documents(places), places, columns.take(wanted)

"""Recognise a training text without storing it. docs/model-format.md says what this reveals.

A full hash would let anyone find a PIN by trying every number. So a text's *outline* is a hash of
only the words that the model spells out anyway, and its *tag*, of all its words, is one byte.
"""

import hashlib
import zlib
from collections.abc import Container
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd

from textvectors.token_ids import TokenIds

_OUTLINE_BYTES = 3
_TAGS_A_TEXT = 256  # texts of one outline get more tags, so that a new one is no likelier to match


@dataclass
class Fingerprints:
    """For each distinct text, in order: its outline, its tag, and its rows if a stock message."""

    table: np.ndarray

    @classmethod
    def of(cls, corpus: TokenIds, named: Container[str], is_stock: np.ndarray) -> "Fingerprints":
        stock_rows = pd.Series(is_stock).groupby(list(_hashes(corpus, named))).sum()
        outlines, hashes = (stock_rows.index.get_level_values(it).to_numpy() for it in (0, 1))
        table = np.column_stack([outlines, _tags(outlines, hashes, outlines), stock_rows])
        return cls(table[np.lexsort(table.T[::-1])])

    def find(self, corpus: TokenIds, named: Container[str]) -> np.ndarray:
        """Each text's row in the table, or -1."""
        outlines, hashes = _hashes(corpus, named)
        keys, stored = outlines << 32 | _tags(outlines, hashes, self.table[:, 0]), self._keys()
        places = np.searchsorted(stored, keys).clip(max=len(stored) - 1)
        return np.where(stored[places] == keys, places, -1)

    def training_rows(self, corpus: TokenIds, named: Container[str]) -> np.ndarray:
        """A mask of the texts that came from training.

        A stock message also arrives anew. If the texts hold a third of the other training texts,
        then as many of its rows as a third of those in training are taken to be old.
        """
        places, keys = self.find(corpus, named), self._keys()
        stock_rows = self.table[places, 2]
        share = np.isin(keys, keys[places[places >= 0]]).mean(where=self.table[:, 2] == 0)
        shuffled = pd.Series(places).sample(frac=1, random_state=0)
        earlier = shuffled.groupby(shuffled).cumcount().sort_index().to_numpy()
        return (places >= 0) & ((stock_rows == 0) | (earlier < np.round(share * stock_rows)))

    def _keys(self) -> np.ndarray:
        return self.table[:, 0] << 32 | self.table[:, 1]


def _hashes(corpus: TokenIds, named: Container[str]) -> tuple[np.ndarray, np.ndarray]:
    """Each text's outline, and the hash of all its words."""
    codes = np.array([zlib.crc32(word.encode()) for word in corpus.words], dtype="<u4")
    is_named = np.array([word in named for word in corpus.words], dtype=bool)
    texts = [corpus.ids[start:stop] for start, stop in pairwise(corpus.offsets.tolist())]

    def digests(codes: np.ndarray, size: int) -> np.ndarray:
        found = (hashlib.sha256(codes.take(ids).data).digest()[:size] for ids in texts)
        return np.fromiter(map(int.from_bytes, found), np.int64)

    return digests(codes * is_named, _OUTLINE_BYTES), digests(codes, 7)


def _tags(outlines: np.ndarray, hashes: np.ndarray, stored: np.ndarray) -> np.ndarray:
    alike = np.searchsorted(stored, outlines, "right") - np.searchsorted(stored, outlines)
    return hashes % (_TAGS_A_TEXT * alike.clip(min=1))

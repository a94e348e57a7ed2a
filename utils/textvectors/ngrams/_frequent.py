"""Find the commonest n-grams exactly, without counting the rest.

An n-gram is no more frequent than the two shorter ones inside it. So the `max_features`-th
highest count among the n-grams seen so far is a floor, and an n-gram with a part below that
floor cannot win. Each length takes one pass over the corpus, which may come in chunks.

This is the pruning of Apriori (Agrawal and Srikant, 1994), with the floor as minimum support.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from textvectors._support.threads import in_threads
from textvectors.ngrams._trie import BLOCK_TOKENS, NgramTrie, TrieCursor
from textvectors.token_ids import TokenIds, as_array, as_list

# Applies a function to each chunk of the corpus, here or elsewhere, and yields the results.
OverChunks = Callable[[Callable[[TokenIds], Any]], Iterable[Any]]

_MIN_MERGED = 2_000_000  # a merge rereads the running total, so small parts wait for more


@dataclass
class Counts:
    """How often each key occurs, and in how many documents if `min_df` needs to know."""

    keys: np.ndarray
    occurrences: np.ndarray
    documents: np.ndarray | None

    def take(self, rows: np.ndarray) -> "Counts":
        documents = None if self.documents is None else self.documents[rows]
        return Counts(self.keys[rows], self.occurrences[rows], documents)


def frequent_ngrams(
    over_chunks: OverChunks, ngram_range: tuple[int, int], max_features: int | None, min_df: int
) -> list[str]:
    """The `max_features` commonest n-grams of those in `min_df` documents, in order of name."""
    shortest, longest = ngram_range
    trie = NgramTrie([])
    names = [as_array([])]
    occurrences = np.zeros(0, dtype=np.int64)
    floor = 0
    for length in range(1, longest + 1):
        count = partial(_count_ngrams, trie) if length > 1 else _count_words
        counts = _total(over_chunks(partial(count, with_documents=min_df > 1)))
        if counts.documents is not None:
            counts = counts.take(counts.documents >= min_df)
        if length >= shortest:
            floor = min_support(np.concatenate([occurrences, counts.occurrences]), max_features)
        survivors = counts.take(counts.occurrences >= floor)
        if not len(survivors.keys):
            break
        if length >= shortest:
            keys = survivors.keys
            names.append(trie.spell(length, keys) if length > 1 else as_array(keys))
            occurrences = np.concatenate([occurrences, survivors.occurrences])
        if length == 1:
            trie = NgramTrie(survivors.keys.tolist())
        elif length == 2 < longest:
            trie = trie.of_pairs(survivors.keys)
        elif length < longest:
            trie.grow(survivors.keys)
    return commonest(pa.concat_arrays(names), occurrences, max_features)


def commonest(names: pa.Array, occurrences: np.ndarray, max_features: int | None) -> list[str]:
    """The commonest `names` in order of name. A tie at the cut goes to the earlier name.

    >>> commonest(as_array(["sun", "rain", "fog"]), np.array([5, 2, 2]), max_features=2)
    ['fog', 'sun']
    """
    floor = min_support(occurrences, max_features)
    above, tied = names.filter(occurrences > floor), names.filter(occurrences == floor)
    # Arrow sorts UTF-8 bytes, which gives the order of Python's strings.
    return as_list(pa.concat_arrays([above, tied.sort()])[:max_features].sort())


def min_support(occurrences: np.ndarray, max_features: int | None) -> int:
    """The `max_features`-th highest count, or 0 while there is room for every n-gram."""
    if max_features is None or len(occurrences) < max_features:
        return 0
    return int(np.partition(occurrences, -max_features)[-max_features])


def _count_words(chunk: TokenIds, with_documents: bool) -> Counts:
    words = np.array(chunk.words, dtype=object)
    documents = None
    if with_documents:
        documents = np.zeros(len(words), dtype=np.int64)
        for block in chunk.blocks(BLOCK_TOKENS):
            counts = _count_keys(block.ids, len(words), block.document_of_token())
            documents[counts.keys] += counts.documents
    counts = Counts(words, chunk.word_counts(), documents)
    return counts.take(counts.occurrences > 0)


def _count_ngrams(trie: NgramTrie, chunk: TokenIds, with_documents: bool) -> Counts:
    """Count the n-grams that are one word longer than the trie, and have both parts in it."""
    word_numbers = trie.numbers(chunk.words)

    def count_block(block: TokenIds) -> Counts:
        cursor = TrieCursor(trie, word_numbers, block)
        for _ in trie.levels:
            cursor.descend(both_parts_known=True)
        places, keys = cursor.longer(both_parts_known=True)
        documents = cursor.documents(places) if with_documents else None
        return _count_keys(keys, trie.next_key_space(), documents)

    key_space = trie.next_key_space()
    if not with_documents and key_space <= len(chunk.ids) < 2**32:
        return _total_in_table(in_threads(count_block, chunk.blocks(BLOCK_TOKENS)), key_space)
    # Merging is dearer than filling a table, so it gets fewer, larger blocks.
    return _total(in_threads(count_block, chunk.blocks(2 * BLOCK_TOKENS)))


def _count_keys(keys: np.ndarray, key_space: int, documents: np.ndarray | None) -> Counts:
    keys = keys.astype(np.uint32 if key_space < 2**32 else np.int64)  # narrow keys sort faster
    distinct, occurrences = np.unique(keys, return_counts=True)
    if documents is None:
        return Counts(distinct, occurrences, None)
    # Asking for counts makes NumPy sort, which is several times faster here than its hashing.
    pairs, _ = np.unique(documents.astype(np.int64) * key_space + keys, return_counts=True)
    once_a_document = (pairs % max(key_space, 1)).astype(keys.dtype)
    return Counts(distinct, occurrences, np.unique(once_a_document, return_counts=True)[1])


def _total(parts: Iterable[Counts]) -> Counts:
    """Add up counts as they arrive, holding about twice the size of the result at most."""
    waiting: list[Counts] = []
    for part in parts:
        waiting.append(part)
        if sum(len(some.keys) for some in waiting[1:]) > max(len(waiting[0].keys), _MIN_MERGED):
            waiting = [_merge(waiting)]
    return _merge(waiting) if waiting else Counts(np.zeros(0, object), np.zeros(0, int), None)


def _total_in_table(parts: Iterable[Counts], key_space: int) -> Counts:
    """`_total` without hashing, for when a slot for every key takes no more room than the text."""
    table = np.zeros(key_space, dtype=np.uint32)
    for part in parts:
        np.add.at(table, part.keys, part.occurrences.astype(np.uint32))
    keys = np.flatnonzero(table > 0)
    return Counts(keys, table.take(keys).astype(np.int64), None)


def _merge(parts: list[Counts]) -> Counts:
    if len(parts) == 1:
        return parts[0]
    place, keys = pd.factorize(np.concatenate([part.keys for part in parts]))

    def add(columns: list[Any]) -> np.ndarray:
        return np.bincount(place, np.concatenate(columns), len(keys)).astype(np.int64)

    documents = None if parts[0].documents is None else add([part.documents for part in parts])
    return Counts(keys, add([part.occurrences for part in parts]), documents)

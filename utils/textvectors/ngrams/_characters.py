"""Character n-grams, found by treating each word as a document and its characters as words.

Each distinct word is spelt out once, however often it occurs.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa

from textvectors.ngrams._frequent import commonest, min_support
from textvectors.ngrams._trie import BLOCK_TOKENS, NgramColumns, NgramTrie, TrieCursor
from textvectors.token_ids import TokenIds, as_array, as_list


def as_characters(words: Sequence[str]) -> TokenIds:
    """Each word's characters, with a space on both sides.

    >>> characters = as_characters(["no", "on"])
    >>> characters.words, characters.ids.tolist()
    ([' ', 'n', 'o'], [0, 1, 2, 0, 0, 2, 1, 0])
    """
    return spelt_out([f" {word} " for word in words])


def spelt_out(strings: Sequence[str]) -> TokenIds:
    """A document for each string, whose words are its characters."""
    joined = "".join(strings)
    ids, code_points = pd.factorize(np.frombuffer(joined.encode("utf-32-le"), dtype="<u4"))
    offsets = np.cumsum([0, *map(len, strings)])
    return TokenIds(ids.astype(np.int32), offsets, list(map(chr, code_points.tolist())))


def frequent_character_ngrams(
    corpus: TokenIds, ngram_range: tuple[int, int], max_features: int | None, min_df: int
) -> list[str]:
    """The `max_features` commonest n-grams of those in `min_df` documents, in order of name."""
    corpus = corpus.compacted()
    characters = as_characters(corpus.words)
    # An n-gram that min_df rules out must not take the place of a rarer one.
    most = max_features if min_df == 1 else None
    names, occurrences = _count_all(characters, corpus.word_counts(), ngram_range, most)
    if min_df > 1 and len(names):
        in_words = NgramColumns(spelt_out(as_list(names))).count(characters, np.int32)
        documents = np.zeros(len(names), dtype=np.int64)
        for block in corpus.blocks(2 * BLOCK_TOKENS):
            in_block = block.count_matrix(np.int32) @ in_words
            documents += np.bincount(in_block.indices, minlength=len(names))
        names = names.filter(documents >= min_df)
        occurrences = occurrences[documents >= min_df]
    return commonest(names, occurrences, max_features)


def _count_all(
    characters: TokenIds, word_counts: np.ndarray, ngram_range: tuple[int, int], most: int | None
) -> tuple[pa.Array, np.ndarray]:
    """The n-grams that may be among the `most` commonest, and how often each occurs."""
    shortest, longest = ngram_range
    trie = NgramTrie(characters.words)
    cursor = TrieCursor(trie, np.arange(len(trie.words), dtype=np.int32), characters)
    by_length = []
    for length in range(1, longest + 1):
        if length > 1:
            cursor.grow_and_descend()
        words = cursor.documents(cursor.places)
        weights = word_counts[words]
        if length < shortest:  # as in CountVectorizer, a word that is too short counts whole
            weights = weights * (np.diff(characters.offsets)[words] == length)
        by_length.append(np.bincount(cursor.numbers, weights).astype(np.int64))

    floor = max(1, min_support(np.concatenate(by_length), most))
    names = [as_array(trie.words).take(np.flatnonzero(by_length[0] >= floor))]
    for length, (level, counts) in enumerate(zip(trie.levels, by_length[1:], strict=True), 2):
        names.append(trie.spell(length, level.keys[counts >= floor], separator=""))
    occurrences = np.concatenate([counts[counts >= floor] for counts in by_length])
    return pa.concat_arrays(names), occurrences

"""Keep out of a model whatever only one text has, with its copies. See docs/model-format.md."""

from dataclasses import replace

import numpy as np
import pandas as pd

from textvectors._support.errors import InputError
from textvectors.classifier._features import (
    BUCKET_MARK,
    NgramFeatures,
    WeightedNgrams,
    block_starts,
    bucket_of,
)
from textvectors.classifier._merged_columns import Blocks
from textvectors.classifier._model import Part
from textvectors.data_audit import is_serial
from textvectors.token_ids import TokenIds

_BUCKETS_A_WORD = 16  # so about one in 16 of all possible words looks as if it were there
_MIN_BUCKETS, _MAX_BUCKETS = 256, 65_536
_MIN_SERIAL_USES = 5  # a code in this many variants of a form letter may well mark a class
_BLOCK_TOKENS = 1_000_000


def hash_private_words(corpus: TokenIds, groups: np.ndarray) -> tuple[TokenIds, int]:
    """Put buckets in place of the words that only one of the `groups` has. Say how many."""
    owner, is_shared = np.zeros(len(corpus.words), int), np.zeros(len(corpus.words), bool)
    start = 0
    for block in corpus.blocks(_BLOCK_TOKENS):
        _mark_shared(block.ids, groups[start + block.document_of_token()], owner, is_shared)
        start += len(block)
    counts, names = corpus.word_counts(), np.array(corpus.words, dtype=object)
    private = [
        word
        for word in np.flatnonzero(~is_shared & (counts > 0))
        if counts[word] >= _MIN_SERIAL_USES or not is_serial(names[word])
    ]
    buckets = int(np.clip(_BUCKETS_A_WORD * len(private), _MIN_BUCKETS, _MAX_BUCKETS))
    names[private] = [bucket_of(word, buckets) for word in names[private]]
    return corpus.renamed(names.tolist()), buckets


def _mark_shared(
    items: np.ndarray, groups: np.ndarray, owner: np.ndarray, is_shared: np.ndarray
) -> None:
    """An item's owner is the last group that had it, from 1. It is shared if it has had two."""
    earlier = owner.copy()
    owner[items] = groups + 1
    is_shared[items[owner.take(items) != groups + 1]] = True
    is_shared |= (earlier > 0) & (earlier != owner)


def clear_private_ngrams(ngrams: NgramFeatures, counts: Blocks, groups: np.ndarray) -> None:
    """Clear the counts of what a text shares only with its copies, and of pairs with a bucket."""
    names = ngrams.vectorizer.vocabulary_
    owner, is_shared = np.zeros(len(names), int), np.zeros(len(names), bool)
    documents = sum(block.getnnz(axis=0) for block in counts)
    has_copy, in_copies = np.bincount(groups)[groups] > 1, np.zeros(len(names), int)
    for start, block in zip(block_starts(counts), counts, strict=True):
        rows = np.flatnonzero(has_copy[start : start + block.shape[0]])  # which are usually few
        copies = block[rows]
        in_copies += copies.getnnz(axis=0)
        of_entry = np.repeat(groups[start + rows], np.diff(copies.indptr))
        _mark_shared(copies.indices, of_entry, owner, is_shared)
    is_shared |= documents > in_copies
    if ngrams.buckets:
        hashed = [column for name, column in names.items() if f" {BUCKET_MARK}" in f" {name}"]
        is_shared[hashed] = ngrams.is_word[hashed]
    is_cleared = ~is_shared & (documents > 1)
    for block in counts:
        block.data[is_cleared[block.indices]] = 0
        block.eliminate_zeros()


def public_parts(
    kinds: list[NgramFeatures], fitted: WeightedNgrams, weights: np.ndarray
) -> list[Part]:
    """The parts of a model with these `weights`, less the n-grams of a single row."""
    if not fitted.boosts[0].any():
        raise InputError("The texts are numbers or codes that never recur. Nothing can be learnt.")
    parts = []
    for number, (ngrams, merged) in enumerate(zip(kinds, fitted.counts, strict=True)):
        boosts, width = fitted.boosts[number], len(merged.first)
        ours, weights = weights[:width] * (boosts / merged.gains)[:, None], weights[width:]
        kept = boosts[merged.places] > 0
        places = merged.places[kept]
        ours, is_boosted = ours[places], boosts[places] > 1
        # The words of one text get equal weights, which would show that they belong together.
        classes = fitted.top_classes[number][places[is_boosted]]
        ours[is_boosted] = pd.DataFrame(ours[is_boosted]).groupby(classes).transform("mean")
        if kept.any():
            ngrams.vectorizer.set_vocabulary(
                ngrams.vectorizer.get_feature_names_out()[kept].tolist()
            )
            parts.append(Part(replace(ngrams), fitted.factors[number][places], ours))
    return parts

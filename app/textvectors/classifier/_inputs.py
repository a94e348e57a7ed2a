"""From the arguments of `fit` to checked examples and their counts of n-grams."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from textvectors._support.errors import InputError
from textvectors.classifier._features import NgramFeatures
from textvectors.classifier._merged_columns import MergedColumns
from textvectors.classifier._privacy import clear_private_ngrams, hash_private_words
from textvectors.classifier._training import repeat_weights
from textvectors.data_audit import TokenizedTexts, check_classes, refuse_several_labels
from textvectors.ngrams import NgramVectorizer
from textvectors.token_ids import TokenIds, as_texts

# Character n-grams take ten times the memory of words, and add least where text is plentiful.
MAX_CHARACTERS_FOR_SUBWORDS = 50_000_000

_MAX_FEATURES = 300_000  # of each kind
_MAX_WEIGHTS = 20_000_000  # of each kind: features times classes


def training_examples(
    X: Iterable[str] | TokenizedTexts,
    y: Iterable[Any],
    weights: Iterable[float] | None,
    groups: Iterable[Any] | None,
) -> tuple[TokenizedTexts, pd.DataFrame]:
    """The texts that count, and their examples, each indexed by the position of its first row.

    An example is the `repeats` of one text with one `label`, in one `group` for holding out.
    """
    listed = X.texts if isinstance(X, TokenizedTexts) else as_texts(X)
    rows = _checked_rows(len(listed), y, weights, groups)
    if isinstance(X, TokenizedTexts):
        texts = X.take(rows.index.to_numpy())
    else:
        texts = TokenizedTexts.of([listed[row] for row in rows.index])
    rows, numbers = rows.reset_index(drop=True), pd.factorize(rows["label"])[0]
    rows["group"] = texts.fold_groups() if groups is None else pd.factorize(rows["group"])[0]
    rows["weight"] /= rows["weight"].mean()
    rows = rows.assign(loss_weight=rows["weight"] * repeat_weights(texts.duplicates, numbers))
    alike = rows.assign(repeats=1).groupby([texts.duplicates, numbers, rows["group"].to_numpy()])
    totals = alike[["weight", "loss_weight", "repeats"]].transform("sum")
    return texts, rows[["label", "group"]].join(totals)[alike.cumcount() == 0]


def _checked_rows(
    size: int, y: Iterable[Any], weights: Iterable[float] | None, groups: Iterable[Any] | None
) -> pd.DataFrame:
    """The `label`, `weight` and `group` of each row whose weight is above 0."""
    if isinstance(y, pd.DataFrame | np.ndarray) and y.ndim == 2:
        y = np.asarray(y)[:, 0] if y.shape[1] == 1 else np.asarray(y).tolist()
    columns = {
        "label": list(y),
        "weight": [1.0] * size if weights is None else list(weights),
        "group": [0] * size if groups is None else list(groups),
    }
    for name, column in columns.items():
        if len(column) != size:
            raise InputError(f"There are {size:,} texts but {len(column):,} {name}s.")
    refuse_several_labels(columns["label"])
    rows = pd.DataFrame(columns)
    missing = rows["label"].isna() | (rows["label"] == "")
    if missing.any():
        raise InputError(
            f"The text at position {missing.idxmax()} has no label. Learn from "
            "textvectors.audit(table).usable, which leaves such rows out."
        )
    rows["weight"] = pd.to_numeric(rows["weight"], errors="coerce").astype(float)
    if not rows["weight"].between(0, np.inf, inclusive="left").all():
        raise InputError("Each sample_weight must be a number, and 0 or more.")
    rows = rows[rows["weight"] > 0]
    check_classes(rows["label"].value_counts().to_dict())
    return rows


def count_ngrams(
    corpus: TokenIds, groups: np.ndarray, classes: int
) -> tuple[list[NgramFeatures], list[MergedColumns]]:
    """Each kind of n-gram, and its counts. `groups` are those of the texts' near-copies."""
    if not len(corpus.ids):
        raise InputError("None of the texts has any words, so there is nothing to learn from.")
    most = min(_MAX_FEATURES, _MAX_WEIGHTS // classes)
    words = NgramVectorizer((1, 2), most, dtype=np.float32)
    characters = NgramVectorizer((1, 5), most, analyzer="char_wb", dtype=np.float32)
    # Words get up to half the weight: less where few recur, as in Thai, which is not segmented.
    word_counts = corpus.word_counts()
    share = max(0.05, 0.5 * float(word_counts[word_counts > 1].sum() / word_counts.sum()))
    kinds = [NgramFeatures(words, share**0.5), NgramFeatures(characters, (1 - share) ** 0.5)]
    if word_counts @ [len(word) + 1 for word in corpus.words] > MAX_CHARACTERS_FOR_SUBWORDS:
        kinds = [NgramFeatures(words, 1.0)]

    counts = []
    hashed, buckets = hash_private_words(corpus, groups)
    for ngrams, tokens in zip(kinds, [hashed, corpus], strict=False):
        # Every word has the character " ", which would make an unknown word look known.
        names = [name for name in ngrams.vectorizer.choose_ngrams(tokens) if name != " "]
        ngrams.vectorizer.set_vocabulary(names)
        counts.append(ngrams.count(tokens))
    kinds[0].buckets = buckets
    merged = []
    for ngrams, blocks in zip(kinds, counts, strict=True):
        clear_private_ngrams(ngrams, blocks, groups)
        merged.append(MergedColumns(blocks, kind=ngrams.is_word))
    return kinds, merged

import numpy as np
import pytest
from scipy import sparse

from textvectors.classifier import Matrix
from textvectors.classifier._merged_columns import MergedColumns


def with_repeated_columns(seed):
    random = np.random.default_rng(seed)
    distinct = random.integers(3, size=(12, 9)) * (random.random((12, 9)) < 0.3)
    return distinct[:, random.integers(9, size=30)].astype(np.float32)


@pytest.mark.parametrize("seed", range(20))
def test_columns_merge_only_if_equal_in_every_block_and_of_one_kind(seed):
    dense, kind = with_repeated_columns(seed), np.arange(30) % 3 == 0
    merged = MergedColumns(list(map(sparse.csr_matrix, np.split(dense, [1, 7]))), kind)
    assert np.array_equal(sparse.vstack(merged.blocks).toarray()[:, merged.places], dense)
    assert np.array_equal(kind[merged.first][merged.places], kind)
    assert len(merged.first) == np.unique(np.vstack([dense, kind]), axis=1).shape[1]


@pytest.mark.parametrize("seed", range(20))
def test_merging_keeps_every_product_of_two_rows_and_the_callers_matrix(seed):
    dense = with_repeated_columns(seed)
    given = sparse.csr_matrix(dense)
    features = Matrix(given)
    rows = features.take(np.arange(12))
    assert rows.shape[1] <= 9 and features.entries == given.nnz
    assert np.allclose((rows @ rows.T).toarray(), dense @ dense.T)
    assert np.array_equal(given.toarray(), dense)

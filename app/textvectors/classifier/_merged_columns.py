"""Store equal columns once. N-gram counts have many, such as the pieces of a rare word.

To a linear model with a squared penalty, k equal columns are the same as one that is √k times as
large: every product of two rows is unchanged. The solver is faster on the narrower matrix.
"""

import numpy as np
import pandas as pd
from scipy import sparse

Blocks = list[sparse.csr_matrix]  # one matrix, held as runs of rows so that it is never copied


class MergedColumns:
    """Takes over `blocks`, and keeps the `first` of each set of equal columns of one `kind`.

    `places` says where each column went, `gains` are the √k, and `entries` is the size before.

    >>> merged = MergedColumns([sparse.csr_matrix([[1, 2, 1], [0, 3, 0]])])
    >>> merged.blocks[0].toarray().tolist(), merged.places.tolist()
    ([[1, 2], [0, 3]], [0, 1, 0])
    """

    def __init__(self, blocks: Blocks, kind: np.ndarray | int = 0) -> None:
        self.blocks, self.entries = blocks, sum(block.nnz for block in blocks)
        # Only equal columns have the same product with a random vector.
        random = np.random.default_rng(0)
        products = sum(random.standard_normal(block.shape[0]) @ block for block in blocks)
        self.places = pd.factorize(products + kind)[0]
        _, self.first, sizes = np.unique(self.places, return_index=True, return_counts=True)
        self.gains = np.sqrt(sizes, dtype=np.float32)
        for number, block in enumerate(blocks):
            blocks[number] = block[:, self.first]

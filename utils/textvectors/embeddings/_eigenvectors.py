"""The leading eigenvectors of a large symmetric matrix, by the block Lanczos method.

It builds an orthonormal basis Q of a random block B and of AB, A²B, ..., and solves the small
eigenproblem of QᵀAQ (the Rayleigh-Ritz step). The singular values of a PPMI matrix fall very
slowly, so power iteration, which keeps only the last block, needs many more products. That rules
out scikit-learn's `randomized_svd`, and SciPy's `eigsh` multiplies only one vector at a time.
"""

import warnings
from collections.abc import Callable

import numpy as np
from scipy.linalg import eigh
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.extmath import svd_flip

from textvectors._support.progress_bar import progress

_BLOCK = 64  # vectors multiplied at once, which share one pass over the matrix
# The basis has 4 vectors for each one that is wanted, and a few blocks for when those are few.
_BASIS_PER_EIGENVECTOR = 4
_SPARE_BLOCKS = 4
# On ‖AV - VΛ‖ / ‖Λ‖. It can be loose, since the counts of a corpus are themselves noisy.
_TOLERANCE = 0.1


def leading_eigenvectors(
    multiply: Callable[[np.ndarray], np.ndarray], size: int, count: int, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The `count` eigenvalues of largest magnitude, and their vectors as columns.

    `multiply` applies the `size` by `size` matrix A to a block of columns. The work is fixed, so
    the last vectors are approximate, and a `ConvergenceWarning` says if they miss the tolerance.
    """
    blocks = _BASIS_PER_EIGENVECTOR * count // _BLOCK + _SPARE_BLOCKS
    basis_size = min(size, blocks * _BLOCK)
    basis = np.empty((basis_size, size), dtype=np.float32)  # Qᵀ
    projected = np.zeros((basis_size, basis_size), dtype=np.float32)  # the upper triangle of QᵀAQ
    block = random.standard_normal((size, _BLOCK), dtype=np.float32)
    for start in progress(range(0, basis_size, _BLOCK), "Decomposing"):
        stop = min(start + _BLOCK, basis_size)
        block = _orthonormalise(block[:, : stop - start], basis[:start], random)
        basis[start:stop] = block.T
        block = multiply(block)
        # As A is symmetric, the product is orthogonal to all but the last two blocks.
        near = slice(max(0, start - _BLOCK), stop)
        projected[near, start:stop] = basis[near] @ block

    values, rotation = eigh(projected, lower=False, driver="evd")
    leading = np.argsort(-np.abs(values), kind="stable")[:count]
    values, rotation = values[leading].astype(float), rotation[:, leading]
    # A takes every block but the last into the basis, so only the last leaves a residual.
    _warn_if_inexact(_orthogonal_part(block, basis) @ rotation[start:stop], values)
    vectors, _ = svd_flip(basis.T @ rotation, None)  # settles their signs, which are arbitrary
    return values, vectors


def _orthogonal_part(block: np.ndarray, basis: np.ndarray) -> np.ndarray:
    """The part of each column of `block` that is orthogonal to the rows of `basis`."""
    return block - basis.T @ (basis @ block)


def _orthonormalise(
    block: np.ndarray, basis: np.ndarray, random: np.random.Generator
) -> np.ndarray:
    """Orthonormal columns for what `block` adds to the rows of `basis`."""
    # A trace of noise supplies new directions when the block has none, as at a low rank.
    block = block + 1e-6 * (block.std() or 1) * random.standard_normal(block.shape, np.float32)
    for rows in (basis[-2 * _BLOCK :], basis):  # the second pass removes what rounding left
        part = _orthogonal_part(block, rows).astype(float)
        # By way of the small matrix of products, which is many times faster than a QR.
        squares, rotation = np.linalg.eigh(part.T @ part)
        lengths = np.sqrt(squares.clip(min=1e-15 * squares[-1]))
        block = (part @ (rotation / lengths)).astype(np.float32)
    return block


def _warn_if_inexact(residual: np.ndarray, values: np.ndarray) -> None:
    error = np.linalg.norm(residual) / (np.linalg.norm(values) or 1)
    if error > _TOLERANCE:
        warnings.warn(
            f"The decomposition stopped at a relative error of {error:.2f}, above its tolerance "
            f"of {_TOLERANCE}, so the word vectors are approximate. The corpus may have few "
            "patterns that stand out from chance. Use more text, or ask for more dimensions.",
            ConvergenceWarning,
            stacklevel=2,
        )

"""Choose the settings on held-out rows, and then fit all the rows with them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.utils.extmath import row_norms

from textvectors._support.progress_bar import progress
from textvectors.classifier._calibration import HeldOut
from textvectors.classifier._linear import Features, Linear, cost_per_pass, fit_linear
from textvectors.classifier._merged_columns import MergedColumns
from textvectors.validation import held_out_folds

# For rows of length 1. Clean labels want the first, and noisy labels the last.
_ALPHAS = [0.2, 0.6, 1.8]
_ALPHA_FOR_MANY_CLASSES = 0.3
# Past these, tuning costs more than the whole of a plain fit, and gains next to nothing.
_MAX_COST_TO_TUNE = 10_000_000
_MAX_CLASSES_TO_TUNE = 20
_ROWS_TO_HOLD_OUT = 1800  # enough to know an accuracy to within 0.02
_ROWS_TO_HOLD_OUT_OF_MANY_CLASSES = 800  # each fold then costs many SVMs, and has less to choose
_SHARES_TO_BLEND = np.linspace(0, 1, 11)

# Takes a mask of the rows that it may learn from, and gives the features of every row.
Representation = Callable[[np.ndarray], Features]


class Matrix:
    """`Features` for a matrix that is held whole. A sparse one has its equal columns merged."""

    def __init__(self, values: Any) -> None:
        self.values, self.entries = values, int(values.size)
        if sparse.issparse(values):
            merged = MergedColumns([values])
            self.values = merged.blocks[0]
            self.values.data *= merged.gains[self.values.indices]

    def take(self, rows: np.ndarray) -> Any:
        return self.values[rows]


def standardised(matrix: Any, train: np.ndarray | slice) -> tuple[Any, Any, float]:
    """The rows, with those in `train` at a typical length of 1; the mean taken off; the divisor.

    One range of alphas then suits raw counts too. Dense rows are centred, because averaged
    vectors and those of some encoders all point much the same way.
    """
    mean = 0.0
    if not sparse.issparse(matrix):
        mean = matrix[train].mean(axis=0)
        matrix = matrix - mean
    spread = float(np.sqrt(row_norms(matrix, squared=True)[train].mean())) or 1.0
    return matrix / spread, mean, spread


@dataclass
class Examples:
    """For each example: its class from 0, its group of near-copies, and two weights.

    A weight of 0 in the loss skips the example. `score_weights` are for the held-out scores.
    """

    y: np.ndarray
    groups: np.ndarray
    loss_weights: np.ndarray
    score_weights: np.ndarray


def repeat_weights(duplicates: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Each row's weight in the loss. The n rows of one text and label count 1 + ln n together.

    An SVM's outputs follow the labels' weights, and a softmax undoes the logarithm, so a text with
    conflicting labels gets a confidence near its commonest label's share.
    """
    pair = pd.factorize(duplicates * (y.max() + 1) + y)[0]
    repeats = np.bincount(pair)
    together = 1 + np.log(repeats)
    return (together / together.mean() / repeats)[pair]


@dataclass
class Trained:
    """A text's output is the sum of the outputs of the `linears`, each for its `features`.

    The first has the penalty `alpha`. `outputs` are those of `rows`, while each was held out.
    """

    features: list[Features]
    linears: list[Linear]
    alpha: float
    rows: np.ndarray
    outputs: np.ndarray
    inverse_temperature: float


def train(
    representations: list[Representation], examples: Examples, alpha: float | None, seed: int
) -> Trained:
    """Fit one representation, or blend two. `alpha` is for the first, and None means tune it."""
    folds = _folds(examples, len(representations) > 1, seed)
    rows = np.concatenate([np.zeros(0, int), *folds])
    is_used = examples.loss_weights > 0
    class_sizes = np.bincount(examples.y, is_used).clip(min=1)
    held_out = HeldOut(examples.y[rows], examples.score_weights[rows], class_sizes)

    linears: list[Linear] = []
    all_features, alphas, outputs = [], [], []
    for represent in representations:
        features = represent(is_used)
        given = alpha if represent is representations[0] else None
        choices = [given] if given else _alphas_to_try(features, examples.y, folds)
        by_alpha = _held_out_outputs(represent, examples, folds, choices, seed)
        best = held_out.best(list(by_alpha))
        all_features.append(features)
        linears += fit_linear(features, examples.y, examples.loss_weights, [choices[best]], seed)
        alphas.append(choices[best])
        outputs.append(by_alpha[best])

    shares = _blend(outputs, held_out)
    blended = np.tensordot(shares, outputs, axes=1)
    offsets = held_out.rare_class_offsets(blended)
    linears = [
        Linear(share * linear.weights, share * (linear.intercept + offsets))
        for share, linear in zip(shares, linears, strict=True)
    ]
    final = blended + offsets
    return Trained(
        all_features, linears, alphas[0], rows, final, held_out.inverse_temperature(final)
    )


def _folds(examples: Examples, is_blend: bool, seed: int) -> list[np.ndarray]:
    """The rows of each fold."""
    used = np.flatnonzero(examples.loss_weights)
    is_expensive = examples.y.max() >= _MAX_CLASSES_TO_TUNE and not is_blend
    enough = _ROWS_TO_HOLD_OUT_OF_MANY_CLASSES if is_expensive else _ROWS_TO_HOLD_OUT
    masks = held_out_folds(examples.y[used], examples.groups[used], enough, seed)
    return [used[mask] for mask in masks]


def _alphas_to_try(features: Features, y: np.ndarray, folds: list[np.ndarray]) -> list[float]:
    if y.max() >= _MAX_CLASSES_TO_TUNE:
        return [_ALPHA_FOR_MANY_CLASSES]
    return _ALPHAS if folds and cost_per_pass(features, y) <= _MAX_COST_TO_TUNE else [_ALPHAS[1]]


def _held_out_outputs(
    represent: Representation,
    examples: Examples,
    folds: list[np.ndarray],
    alphas: list[float],
    seed: int,
) -> np.ndarray:
    """Alphas × held-out rows × classes. Each fold's features learn from the other rows alone."""
    outputs = [np.zeros((len(alphas), 0, examples.y.max() + 1))]
    for fold in progress(folds, "Validating"):
        weights = examples.loss_weights.copy()
        weights[fold] = 0
        features = represent(weights > 0)
        fits = fit_linear(features, examples.y, weights, alphas, seed)
        outputs.append(np.array([fit.outputs(features, fold, len(weights)) for fit in fits]))
    return np.concatenate(outputs, axis=1)


def _blend(outputs: list[np.ndarray], held_out: HeldOut) -> list[float]:
    """Each representation's share of the output."""
    if len(outputs) == 1:
        return [1.0]
    first, second = outputs
    blends = [(1 - share) * first + share * second for share in _SHARES_TO_BLEND]
    share = float(_SHARES_TO_BLEND[held_out.best(blends)])
    return [1 - share, share]

"""A linear classifier, from whichever of scikit-learn's solvers suits the features."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.svm import LinearSVC
from threadpoolctl import ThreadpoolController

from textvectors._support.progress_bar import progress
from textvectors._support.threads import THREADS

# LIBLINEAR copies the matrix twice, at 28 bytes an entry, and solves one class at a time.
_MAX_ENTRIES_FOR_LIBLINEAR = 15_000_000
_MAX_COST_FOR_LIBLINEAR = 1_000_000_000  # some 15 seconds
# A rough solution is enough where many rows average out its errors. A small table needs a closer
# one, which there costs little.
_TOLERANCE, _TOLERANCE_AT_LOW_COST = 0.5, 0.05
_LOW_COST = 5_000_000
_INTERCEPT_SCALING = 0.3  # a constant feature as large as a whole row would slow the solver
_ROWS_FOR_TWO_PASSES = 100_000  # in place of three
_MIN_BATCHES_A_PASS = 4
_BATCH_ENTRIES = 8_000_000
# With these, logistic regression takes the same alphas as the SVM, and gives outputs of like size.
_LOGISTIC_C_AT_ALPHA_1 = 6
_LOGITS_IN_A_MARGIN = 4
_UNSEEN_CLASS_OUTPUT = -2.0  # the output for a class with no training row: well on the "no" side

_thread_pools = cache(ThreadpoolController)  # finding them takes some milliseconds


class Features(Protocol):
    """A matrix that may be too large to hold at once."""

    def take(self, rows: np.ndarray) -> Any:
        """These rows, which must be in rising order."""

    @property
    def entries(self) -> int:
        """How many cells are stored."""


@dataclass
class Linear:
    """`weights` has a row for each feature and a column for each class."""

    weights: np.ndarray
    intercept: np.ndarray

    def outputs(self, features: Features, rows: np.ndarray, size: int) -> np.ndarray:
        """For some `rows` of `features`, which has `size` in all."""
        batches = _batches(rows, features.entries / size)
        return np.vstack([features.take(some) @ self.weights for some in batches]) + self.intercept


@contextmanager
def small_classes_allowed() -> Iterator[None]:
    """scikit-learn suspects a regression at two rows a class. `check_classes` has ruled it out."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")
        yield


def cost_per_pass(features: Features, y: np.ndarray) -> int:
    """The multiplications in one pass over the rows. Two classes need only one SVM."""
    return features.entries * (1 if y.max() == 1 else int(y.max()) + 1)


def fit_linear(
    features: Features, y: np.ndarray, weights: np.ndarray, alphas: list[float], seed: int
) -> Iterator[Linear]:
    """One fit for each of `alphas`, on the rows whose weight is above 0.

    Sparse features get an SVM for each class against the rest. It minimises alpha·‖w‖² plus the
    weighted sum of the squared hinge losses. So alpha means what it does in Ridge, and
    scikit-learn's C is 1 / (2·alpha). Dense features get logistic regression, which suits an
    encoder's vectors better when classes are many and small. Rare classes weigh more.
    """
    rows = np.flatnonzero(weights)
    is_large = features.entries > _MAX_ENTRIES_FOR_LIBLINEAR
    if len(np.unique(y[rows])) == 1:  # a fold of a tiny table
        width, classes = features.take(rows[:1]).shape[1], np.arange(y.max() + 1)
        always = np.where(classes == y[rows[0]], 1, _UNSEEN_CLASS_OUTPUT)
        yield from (Linear(np.zeros((width, len(classes))), always) for _ in alphas)
    elif not sparse.issparse(features.take(rows[:1])):
        vectors = features.take(rows)
        yield from (_fit_logistic(vectors, y, weights, alpha) for alpha in alphas)
    elif is_large or cost_per_pass(features, y) > _MAX_COST_FOR_LIBLINEAR:
        for alpha in alphas:
            yield _for_every_class(_fit_in_batches(features, y, weights, alpha, seed), y)
    else:
        matrix = features.take(rows).astype(float)
        tolerance = _TOLERANCE if cost_per_pass(features, y) > _LOW_COST else _TOLERANCE_AT_LOW_COST
        for alpha in alphas:
            svm = LinearSVC(
                C=1 / (2 * alpha),
                dual=True,
                tol=tolerance,
                intercept_scaling=_INTERCEPT_SCALING,
                class_weight=_balanced(y[rows]),
                random_state=seed,
            )
            yield _for_every_class(svm.fit(matrix, y[rows], weights[rows]), y)


def _fit_logistic(vectors: np.ndarray, y: np.ndarray, weights: np.ndarray, alpha: float) -> Linear:
    is_used = weights > 0
    learner = LogisticRegression(
        C=_LOGISTIC_C_AT_ALPHA_1 / alpha,
        tol=min(1e-3, 0.02 / (y.max() + 1)),  # each class's gradient shrinks with their number
        max_iter=1000,
        class_weight=_balanced(y[is_used]),
    )
    # Its products are small, and NumPy's and SciPy's idle threads spin, so one thread is faster.
    with _thread_pools().limit(limits=1):
        learner.fit(vectors, y[is_used], weights[is_used])
    learner.coef_ /= _LOGITS_IN_A_MARGIN
    learner.intercept_ /= _LOGITS_IN_A_MARGIN
    return _for_every_class(learner, y)


def _balanced(y: np.ndarray) -> dict[int, float]:
    """scikit-learn's "balanced" would count the rows' weights, and so undo them."""
    classes, sizes = np.unique(y, return_counts=True)
    return dict(zip(classes.tolist(), (sizes.mean() / sizes).tolist(), strict=True))


def _fit_in_batches(
    features: Features, y: np.ndarray, weights: np.ndarray, alpha: float, seed: int
) -> SGDClassifier:
    """Passive-aggressive steps (PA-II; Crammer et al., 2006), in threads and with no copy.

    Its first pass is the same as LIBLINEAR's, and it needs no learning rate to be tuned. The result
    is the mean of the weights after each batch of the second half. scikit-learn's own mean
    would include the poor early weights, and be updated at every step.
    """
    learner = SGDClassifier(
        penalty=None, learning_rate="pa2", eta0=1 / (2 * alpha), n_jobs=THREADS, random_state=seed
    )
    random, classes = np.random.default_rng(seed), np.unique(y[weights > 0])
    weights = weights * pd.Series(y).map(_balanced(y[weights > 0])).fillna(0).to_numpy()
    batches: list[np.ndarray] = []
    for _ in range(3 if len(y) < _ROWS_FOR_TWO_PASSES else 2):
        # A weighted step would overshoot, so a row of weight 2.5 is shown two or three times.
        repeats = (weights + random.random(len(y))).astype(int)
        rows = random.permutation(np.repeat(np.arange(len(y)), repeats))
        batches += map(np.sort, _batches(rows, features.entries / len(y), _MIN_BATCHES_A_PASS))
    halfway, coefficients, intercepts = len(batches) // 2, 0.0, 0.0
    for number, rows in enumerate(progress(batches, "Training")):
        learner.partial_fit(features.take(rows), y[rows], classes)
        if number >= halfway:
            coefficients += learner.coef_ / (len(batches) - halfway)
            intercepts += learner.intercept_ / (len(batches) - halfway)
    learner.coef_, learner.intercept_ = coefficients, intercepts
    return learner


def _batches(rows: np.ndarray, entries_a_row: float, least: int = 1) -> list[np.ndarray]:
    enough = int(len(rows) * entries_a_row / _BATCH_ENTRIES) + 1
    return np.array_split(rows, min(len(rows), max(enough, least)))


def _for_every_class(
    fitted: LinearSVC | SGDClassifier | LogisticRegression, y: np.ndarray
) -> Linear:
    """scikit-learn has one column for two classes, and none for a class that it did not see."""
    found, intercepts = fitted.coef_.T, fitted.intercept_
    if len(fitted.classes_) == 2:
        found, intercepts = found * [-1, 1], intercepts * [-1, 1]
    weights = np.zeros((len(found), y.max() + 1), dtype=np.float32)
    intercept = np.full(y.max() + 1, _UNSEEN_CLASS_OUTPUT)
    weights[:, fitted.classes_], intercept[fitted.classes_] = found, intercepts
    return Linear(weights, intercept)

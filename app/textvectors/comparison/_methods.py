"""The methods that `compare` scores, and how they are run on the folds."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from textvectors._support.errors import InputError
from textvectors._support.progress_bar import progress
from textvectors.classifier import (
    Encoder,
    Examples,
    Matrix,
    TextClassifier,
    repeat_weights,
    small_classes_allowed,
    standardised,
    train,
)
from textvectors.comparison._evaluation import with_explanations
from textvectors.comparison._representations import DENSE, REPRESENTATIONS
from textvectors.data_audit import TokenizedTexts

BASELINE = "majority baseline"
DEFAULT = "default classifier"
ENCODER = "encoder"
COMBINED = "default + encoder"

# Takes a mask of the rows to hold out, learns from the others, and gives the classes of the first.
Method = Callable[[np.ndarray], np.ndarray]


@dataclass
class HeldOutClassifier:
    """`TextClassifier` as a `Method` that keeps what it said of each fold."""

    examples: pd.DataFrame
    texts: TokenizedTexts
    classes: pd.Index
    encoder: Encoder | None
    predictions: list[pd.DataFrame] = field(default_factory=list)
    top_words: dict[Any, list[str]] = field(default_factory=dict)

    def __call__(self, test: np.ndarray) -> np.ndarray:
        model = TextClassifier(encoder=self.encoder)
        model.fit(self.texts.take(np.flatnonzero(~test)), self.examples["label"][~test])
        self.predictions.append(with_explanations(model, self.examples[test]))
        self.top_words |= model.top_words()
        return self.classes.get_indexer(self.predictions[-1]["predicted"])


def methods_to_compare(
    classifier: HeldOutClassifier, y: np.ndarray, groups: np.ndarray
) -> dict[str, Method]:
    def by_linear_model(represent: Callable[[np.ndarray], Any], test: np.ndarray) -> np.ndarray:
        features = Matrix(standardised(represent(~test), ~test)[0])
        examples = Examples(y, groups, weights * ~test, np.ones(len(y)))
        trained = train([lambda _: features], examples, alpha=None, seed=0)
        return trained.linears[0].outputs(features, np.flatnonzero(test), len(y)).argmax(axis=1)

    texts, corpus = classifier.texts.texts, classifier.texts.corpus
    weights = repeat_weights(classifier.texts.duplicates, y)
    methods: dict[str, Method] = {DEFAULT: classifier}
    if encoder := classifier.encoder:
        methods = {
            ENCODER: partial(by_linear_model, lambda _: encoder.vectors(texts)),
            COMBINED: classifier,
            DEFAULT: replace(classifier, encoder=None, predictions=[], top_words={}),
        }
    methods |= {
        name: partial(by_linear_model, partial(it, corpus)) for name, it in REPRESENTATIONS.items()
    }
    return methods | {BASELINE: lambda test: np.full(test.sum(), np.bincount(y[~test]).argmax())}


@small_classes_allowed()
def run_methods(
    methods: dict[str, Method], folds: list[np.ndarray]
) -> tuple[dict[str, np.ndarray], dict[str, float], list[str]]:
    """Each method's predictions and seconds, and a note for any that could not be run.

    LIBLINEAR has one random generator for the whole process, so two SVMs at once would not be
    repeatable. The dense representations need none, and run in a thread beside the rest.
    """
    # An import sets warning filters, which scikit-learn in the other thread could undo halfway.
    import_module("textvectors.embeddings")
    predicted, notes = {}, []
    seconds: dict[str, float] = {}
    # The idle threads of BLAS spin, which would take the other lane's core.
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(1) as lane:
        ahead = {it: [lane.submit(_timed, methods[it], test) for test in folds] for it in DENSE}
        try:
            for name, method in progress(methods.items(), "Comparing"):
                here = (_timed(method, test) for test in folds)
                results = (future.result() for future in ahead[name]) if name in ahead else here
                try:
                    answers, times = zip(*results, strict=True)
                    predicted[name], seconds[name] = np.concatenate(answers), sum(times)
                except InputError as problem:
                    if name not in REPRESENTATIONS:
                        raise
                    notes.append(f"Not scored: {name}. {problem}")
        finally:
            lane.shutdown(cancel_futures=True)  # so that Ctrl-C waits for one fold at most
    return predicted, seconds, notes


def _timed(method: Method, test: np.ndarray) -> tuple[np.ndarray, float]:
    start = time.perf_counter()
    return method(test), time.perf_counter() - start

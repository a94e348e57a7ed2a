"""A classifier of raw strings, in any language, that says how sure it is and why."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Self, cast

import numpy as np
import pandas as pd
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from textvectors._support.errors import InputError
from textvectors.classifier import _explanations, _model_file
from textvectors.classifier._encoder import EncoderChoice, as_encoder
from textvectors.classifier._features import WeightedNgrams, simplify_corpus
from textvectors.classifier._fingerprints import Fingerprints
from textvectors.classifier._inputs import count_ngrams, training_examples
from textvectors.classifier._linear import small_classes_allowed
from textvectors.classifier._model import EncoderPart, Model
from textvectors.classifier._privacy import public_parts
from textvectors.classifier._scores import Scores, score_predictions
from textvectors.classifier._training import (
    Examples,
    Matrix,
    Representation,
    Trained,
    standardised,
    train,
)
from textvectors.data_audit import TokenizedTexts
from textvectors.token_ids import as_texts


class TextClassifier(ClassifierMixin, BaseEstimator):
    """A linear SVM on word 1-2-grams and character 1-5-grams. docs/classifier.md has the method.

    alpha: the penalty on large weights. By default it is chosen on the training rows.
    random_state: seeds the solver, and the folds that choose the settings.
    encoder: the name or folder of a sentence-transformers model, to blend with the n-grams.

    After `fit`, `classes_` has the labels and `alpha_` the penalty. `expected_` has the macro-F1
    on held-out rows, its 95% interval, the accuracy, and the classes that these leave out.
    `scores_`, which is not saved, adds tables by class and by confidence. Both are None if no
    class has two unlike texts.
    """

    def __init__(
        self, alpha: float | None = None, random_state: int = 0, encoder: EncoderChoice = None
    ) -> None:
        self.alpha = alpha
        self.random_state = random_state
        self.encoder = encoder

    @small_classes_allowed()
    def fit(
        self,
        X: Iterable[str] | TokenizedTexts,
        y: Iterable[Any],
        sample_weight: Iterable[float] | None = None,
        groups: Iterable[Any] | None = None,
    ) -> Self:
        """Learn from the texts `X` and their labels `y`. Give the rows as they are, repeats too.

        sample_weight: how much each row counts beside the others. A row of weight 0 is skipped.
        groups: rows of one group are held out together. By default, near-copies are.
        """
        if self.alpha is not None and not self.alpha > 0:
            raise InputError(f"alpha must be None or above 0, not {self.alpha!r}.")
        texts, examples = training_examples(X, y, sample_weight, groups)
        numbers, labels = pd.factorize(examples["label"], sort=True)
        texts = replace(texts, corpus=simplify_corpus(texts.corpus))
        distinct = texts.take(examples.index.to_numpy())
        encoder = as_encoder(self.encoder, cache=False)
        vectors = encoder.vectors(distinct.texts) if encoder else None

        kinds, counts = count_ngrams(distinct.corpus, distinct.groups, len(labels))
        representations: list[Representation] = [partial(WeightedNgrams, kinds, counts, numbers)]
        if vectors is not None:
            vectors, mean, spread = standardised(vectors, train=slice(None))
            representations.append(lambda _: Matrix(vectors))
        columns = (examples[name].to_numpy() for name in ("group", "loss_weight", "weight"))
        trained = train(representations, Examples(numbers, *columns), self.alpha, self.random_state)

        self.scores_ = _held_out_scores(trained, examples, labels)
        fitted = cast(WeightedNgrams, trained.features[0])
        intercept = np.sum([linear.intercept for linear in trained.linears], axis=0)
        encoder_part = None
        if encoder:
            # Standardising is linear, so the weights can take it over.
            encoder_part = EncoderPart(encoder, trained.linears[1].weights / spread)
            intercept -= mean @ encoder_part.weights
        self.model_ = Model(
            classes=labels.to_numpy(),
            parts=public_parts(kinds, fitted, trained.linears[0].weights),
            intercept=intercept.astype(np.float32),
            inverse_temperature=trained.inverse_temperature,
            alpha=float(trained.alpha),
            expected=self.scores_.overall() if self.scores_ else None,
            encoder_part=encoder_part,
        )
        self.model_.fingerprints = Fingerprints.of(
            texts.corpus, self.model_.vocabulary, texts.is_stock()
        )
        return self

    @property
    def classes_(self) -> np.ndarray:
        return self.model_.classes

    @property
    def alpha_(self) -> float:
        return self.model_.alpha

    @property
    def expected_(self) -> dict[str, Any] | None:
        return self.model_.expected

    @property
    def text_columns_(self) -> list[str]:
        return self.model_.text_columns

    @text_columns_.setter
    def text_columns_(self, names: list[str]) -> None:
        self.model_.text_columns = list(names)

    def predict(self, X: Iterable[str]) -> np.ndarray:
        chosen = self._logits(X).argmax(axis=1)
        return self.classes_[chosen]

    def predict_proba(self, X: Iterable[str]) -> np.ndarray:
        """A row for each text and a column for each of `classes_`."""
        return softmax(self._logits(X), axis=1)

    def decision_function(self, X: Iterable[str]) -> np.ndarray:
        """The logits behind `predict_proba`. With two classes, the log-odds of the second."""
        logits = self._logits(X)
        return logits[:, 1] - logits[:, 0] if len(self.classes_) == 2 else logits

    def explain(self, X: Iterable[str], words: int = 5, *, abstain: bool = False) -> pd.DataFrame:
        """For each text: the class `predicted`, the `confidence`, and the words `because` of which.

        The words are those whose n-grams add most to that class's lead over the average class.
        With `abstain`, a text that has no known n-gram gets None for its class.
        """
        check_is_fitted(self)
        rows: list[tuple[Any, float, list[str]]] = []
        for batch in self.model_.predict_batches(as_texts(X)):
            chances = softmax(batch.logits, axis=1)
            because = _explanations.strongest_words(self.model_, batch, words)
            answers = zip(self.classes_[chances.argmax(1)], chances.max(1), because, strict=True)
            rows += [
                answer if is_known or not abstain else (None, np.nan, [])
                for answer, is_known in zip(answers, self.model_.knows(batch), strict=True)
            ]
        index = X.index if isinstance(X, pd.Series | pd.DataFrame) else None
        table = pd.DataFrame(rows, columns=["predicted", "confidence", "because"], index=index)
        if abstain:  # pandas would turn None into NaN, and whole numbers beside it into floats
            table["predicted"] = pd.Series([row[0] for row in rows], table.index, dtype=object)
        return table

    def top_words(self, count: int = 10) -> dict[Any, list[str]]:
        """The single words with the largest weights for each class."""
        check_is_fitted(self)
        return _explanations.top_words(self.model_, count)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one file, without pickle. An earlier file is replaced only by a complete one."""
        check_is_fitted(self)
        _model_file.write(self.model_, path)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Open a saved model. No code in the file is run, and nothing is downloaded yet."""
        model = _model_file.read(path)
        classifier = cls(encoder=model.encoder_part.encoder.name if model.encoder_part else None)
        classifier.model_ = model
        return classifier

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        return tags

    def _logits(self, X: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        return self.model_.logits(as_texts(X))


def _held_out_scores(trained: Trained, examples: pd.DataFrame, labels: pd.Index) -> Scores | None:
    if not len(trained.rows):
        return None
    held_out = examples.iloc[trained.rows].assign(
        predicted=labels[trained.outputs.argmax(axis=1)],
        confidence=softmax(trained.inverse_temperature * trained.outputs, axis=1).max(axis=1),
    )
    rows = held_out.loc[held_out.index.repeat(held_out["repeats"])]
    return score_predictions(rows, labels.tolist(), int(examples["repeats"].sum()))

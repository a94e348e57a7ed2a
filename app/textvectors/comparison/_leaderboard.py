"""Cross-validate each method, and say which can be told from the best."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn import config_context

from textvectors._support.errors import InputError
from textvectors.classifier import (
    MAX_CHARACTERS_FOR_SUBWORDS,
    EncoderChoice,
    Scores,
    as_encoder,
    score_predictions,
)
from textvectors.comparison._methods import (
    BASELINE,
    COMBINED,
    HeldOutClassifier,
    methods_to_compare,
    run_methods,
)
from textvectors.data_audit import Audit, TokenizedTexts, audit, check_classes, shortlist
from textvectors.validation import bootstrap_f1, held_out_folds, macro_f1

_ROWS_TO_SCORE = 4000  # enough for an interval of about ±0.01; a large table needs fewer folds


@dataclass(frozen=True)
class Comparison:
    """The last three describe the classifier that `train` would save, with the encoder if any.

    `predictions` has its answer for each row while that row was held out.
    """

    audit: Audit
    leaderboard: pd.DataFrame
    verdict: str
    notes: list[str]
    predictions: pd.DataFrame
    top_words: dict[Any, list[str]]
    scores: Scores

    @property
    def beats_guessing(self) -> bool:
        return _beats_guessing(self.leaderboard, len(self.scores.by_class))


def compare(table: pd.DataFrame, encoder: EncoderChoice = None) -> pd.DataFrame:
    """Cross-validate each representation with a linear model. One row for each, the best first.

    The columns are `name`, `macro_f1`, its 95% interval `low` to `high`, `seconds`, and
    `tied_with_best`, which is true unless a paired bootstrap tells the row from the first.
    `attrs["verdict"]` says that in words, and `attrs["notes"]` says what was left out.
    An `encoder` adds two rows: that encoder alone, and blended with the default classifier.
    """
    return compare_in_full(table, encoder).leaderboard


@config_context(transform_output="default")
def compare_in_full(table: pd.DataFrame, encoder: EncoderChoice = None) -> Comparison:
    """`compare`, with the audit, the held-out predictions and the top words of each class."""
    found = audit(table)
    examples, texts, notes = _scorable(found)
    y, classes = pd.factorize(examples["label"], sort=True)
    groups = texts.fold_groups()
    folds = held_out_folds(y, groups, _ROWS_TO_SCORE, seed=0)
    if not folds or any(len(set(y[~test])) < 2 for test in folds):
        raise InputError(
            "There are too few distinct texts to hold any out. Add some to each class."
        )
    rows = np.concatenate([np.flatnonzero(test) for test in folds])
    how_many = "one fold" if len(folds) == 1 else f"{len(folds)} folds"
    notes.append(f"Scored on {len(rows):,} of {len(found.usable):,} rows, held out in {how_many}.")

    classifier = HeldOutClassifier(examples, texts, classes, as_encoder(encoder, cache=True))
    predicted, seconds, not_scored = run_methods(methods_to_compare(classifier, y, groups), folds)
    notes += not_scored
    if classifier.encoder:
        seconds[COMBINED] += classifier.encoder.seconds  # it found the vectors ready

    predictions = pd.concat(classifier.predictions)
    scored = predictions.assign(group=groups[rows])
    scores = score_predictions(scored, found.classes, len(found.usable))
    leaderboard = _rank(y[rows], predicted, groups[rows], seconds)
    verdict = _verdict(leaderboard, len(scores.by_class))
    notes += scores.warnings()
    leaderboard.attrs = {"verdict": verdict, "notes": found.findings() + notes}
    return Comparison(found, leaderboard, verdict, notes, predictions, classifier.top_words, scores)


def _scorable(found: Audit) -> tuple[pd.DataFrame, TokenizedTexts, list[str]]:
    """Leave out classes of one row, and sample a table that is too large."""
    check_classes(found.usable["label"].value_counts().to_dict())
    examples, notes = found.usable[["text", "label"]].reset_index(drop=True), []
    characters = sum(map(len, examples["text"]))
    if characters > MAX_CHARACTERS_FOR_SUBWORDS:
        share = 0.9 * MAX_CHARACTERS_FOR_SUBWORDS / characters
        examples = examples.sample(frac=share, random_state=0).sort_index()
        notes.append(f"The table is large, so a random {len(examples):,} of its texts were used.")
    alone = ~examples["label"].duplicated(keep=False)
    if alone.any():
        names = shortlist(list(map(repr, examples["label"][alone])))
        if examples["label"][~alone].nunique() < 2:
            raise InputError(
                f"Scoring needs two classes with two texts each. Only one text has {names}."
            )
        notes.append(f"Classes with one text cannot be scored. Left out ({alone.sum()}): {names}.")
    kept = examples.index[~alone].to_numpy()
    return found.usable[["text", "label"]].iloc[kept], found.tokenized.take(kept), notes


def _rank(
    y: np.ndarray, predicted: dict[str, np.ndarray], groups: np.ndarray, seconds: dict[str, float]
) -> pd.DataFrame:
    scores = {name: macro_f1(y, answers) for name, answers in predicted.items()}
    bootstraps = {it: bootstrap_f1(y, predicted[it], groups, it == BASELINE) for it in predicted}
    names = sorted(scores, key=lambda name: -scores[name])
    best = bootstraps[names[0]]
    rows = [
        (
            name,
            scores[name],
            *bootstraps[name].interval(),
            seconds[name],
            not best.clearly_beats(bootstraps[name]),
        )
        for name in names
    ]
    return pd.DataFrame(
        rows, columns=["name", "macro_f1", "low", "high", "seconds", "tied_with_best"]
    )


def _beats_guessing(leaderboard: pd.DataFrame, classes: int) -> bool:
    # Guessing in proportion to the classes scores 1/classes, which is more than the baseline does.
    baseline_is_tied = leaderboard.set_index("name")["tied_with_best"][BASELINE]
    return not baseline_is_tied and leaderboard["low"][0] > 1 / classes


def _verdict(leaderboard: pd.DataFrame, classes: int) -> str:
    if not _beats_guessing(leaderboard, classes):
        return f"Nothing clearly beats guessing, which scores up to {1 / classes:.2f}."
    tied = leaderboard["name"][leaderboard["tied_with_best"]].tolist()
    if len(tied) == 1:
        return f"Clearly the best on this data: {tied[0]}."
    return f"The leaders cannot be told apart on this data: {', '.join(tied)}."

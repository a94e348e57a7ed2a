"""A comparison or an evaluation as one self-contained HTML page."""

import shlex
from collections.abc import Sequence

import jinja2
import pandas as pd

from textvectors.comparison._evaluation import Evaluation
from textvectors.comparison._leaderboard import Comparison
from textvectors.comparison._methods import BASELINE, COMBINED, DEFAULT, ENCODER

_MAX_CLASSES_IN_A_MATRIX = 8  # more would not fit a phone
_PAIRS_SHOWN = 10
_MISTAKES_SHOWN = 20

_METHODS = {
    DEFAULT: "Words, word pairs and pieces of words, weighted by how much each tells.",
    COMBINED: "The default classifier and the encoder, blended.",
    ENCODER: "A pretrained neural network turns each text into numbers for its meaning.",
    "counts": "How often each word occurs in the text.",
    "TF-IDF": "Word counts, with common words turned down.",
    "n-grams": "TF-IDF of words and of pairs of neighbouring words.",
    "characters": "TF-IDF of pieces of words, up to four characters long.",
    "LSA": "TF-IDF compressed into 200 numbers, so that related words share them.",
    "averaged word vectors": "The mean of word vectors that were learnt from your texts.",
    BASELINE: "Ignores the text, and always answers the commonest label.",
}


def html_report(result: Comparison | Evaluation, title: str, command: Sequence[str]) -> str:
    """The user's text is escaped, and the page forbids scripts and downloads besides.

    `title` is the name of the table's file. `command` is what to run next, word by word.
    """
    predictions = result.predictions.reset_index(drop=True)
    predictions["predicted"] = predictions["predicted"].astype(object).fillna("(no answer)")
    wrong = predictions[predictions["label"] != predictions["predicted"]]
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("textvectors.comparison"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    page = "comparison.html" if isinstance(result, Comparison) else "evaluation.html"
    return environment.get_template(page).render(
        title=title,
        result=result,
        scores=result.scores,
        command=shlex.join(command),
        methods=_METHODS,
        confusion=_confusion_matrix(predictions),
        pairs=wrong.value_counts(["label", "predicted"]).head(_PAIRS_SHOWN),
        mistakes=wrong.dropna(subset="confidence").nlargest(_MISTAKES_SHOWN, "confidence"),
    )


def _confusion_matrix(predictions: pd.DataFrame) -> pd.DataFrame | None:
    """A row for each label and a column for each answer, if there are few enough."""
    classes = sorted({*predictions["label"], *predictions["predicted"]}, key=str)
    if len(classes) > _MAX_CLASSES_IN_A_MATRIX:
        return None
    counts = pd.crosstab(predictions["label"], predictions["predicted"])
    return counts.reindex(index=classes, columns=classes, fill_value=0)

"""Numbers become decisions."""

from textvectors.classifier._chunked import fit_in_chunks
from textvectors.classifier._encoder import Encoder, EncoderChoice, as_encoder
from textvectors.classifier._estimator import TextClassifier
from textvectors.classifier._inputs import MAX_CHARACTERS_FOR_SUBWORDS
from textvectors.classifier._linear import small_classes_allowed
from textvectors.classifier._scores import Scores, score_predictions
from textvectors.classifier._training import Examples, Matrix, repeat_weights, standardised, train

__all__ = [
    "MAX_CHARACTERS_FOR_SUBWORDS",
    "Encoder",
    "EncoderChoice",
    "Examples",
    "Matrix",
    "Scores",
    "TextClassifier",
    "as_encoder",
    "fit_in_chunks",
    "repeat_weights",
    "score_predictions",
    "small_classes_allowed",
    "standardised",
    "train",
]

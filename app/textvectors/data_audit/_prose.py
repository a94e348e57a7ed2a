"""The words of a user's text, less base64 and hexadecimal such as a mail's attachment.

Saved models depend on this, as they do on the tokenizer.
"""

import re
import string

from textvectors.token_ids import TokenIds, encode
from textvectors.tokens import tokenize

_MAX_TOKEN_LENGTH = 1000  # room for a sentence of Thai, which has no spaces between its words
_ALPHABET = string.ascii_letters + string.digits + "+/_-"
_MIN_LENGTH = 60  # the narrowest lines in common use; no word is nearly so long
_MAX_SIGNS = 0.1  # one character in 32 of base64 is a sign, and about one in 6 of a path

_LINE = rf"[\w+/-]{{{_MIN_LENGTH},}}+"
_SHORT_LAST_LINE = r"\s+[\w+/-]++(?==) | \r?\n[\w+/-]++(?=[\r\n]|\Z)"
_CANDIDATE = re.compile(
    rf"(?<![\w+/-]) {_LINE} (?: (?:\s+{_LINE})++ (?:{_SHORT_LAST_LINE})? | \s+[\w+/-]++(?==) )? =*",
    re.ASCII | re.VERBOSE,
)
_MARK_ALPHABET = bytes(chr(byte) in _ALPHABET for byte in range(256))


def encode_prose(texts: list[str]) -> TokenIds:
    """The `prose_tokens` of many texts."""
    corpus = encode(list(map(without_encoded_data, texts)))
    return corpus.renamed(_shortened(corpus.words))


def prose_tokens(text: str) -> list[str]:
    """The tokens to classify a text by: no base64, and only the start of an endless word."""
    return _shortened(tokenize(without_encoded_data(text)))


def _shortened(words: list[str]) -> list[str]:
    return [word[:_MAX_TOKEN_LENGTH] for word in words]


def without_encoded_data(text: str) -> str:
    """Put a space in place of each stretch of encoded data, whose random letters swamp the words.

    >>> without_encoded_data("see photo:" + "iVBORw0KGgo/AAANSUhEUg4" * 3 + "==, thanks")
    'see photo: , thanks'
    """
    # Many times faster than the pattern at finding that there is nothing to do.
    if b"\1" * _MIN_LENGTH not in text.encode(errors="replace").translate(_MARK_ALPHABET):
        return text
    return _CANDIDATE.sub(lambda found: " " if _is_encoded(found[0]) else found[0], text)


def _is_encoded(run: str) -> bool:
    """Not a path or a hyphenated title, a long number, or letters alone, as in a gene."""
    signs = sum(map(run.count, "+/_-"))
    is_mixed = re.search("[0-9]", run) and re.search("[A-Za-z]", run)
    return bool(is_mixed) and signs <= _MAX_SIGNS * len(run)

"""Count and read short texts beside scikit-learn and pandas, taking turns in one process."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer

import textvectors as tv
from accuracy import seconds

ROWS, TURNS, TEXTS_ALONE = 8000, 7, 200
SHORT = 60  # characters of Chinese


def race(work: str, ours: Callable[[], Any], theirs: Callable[[], Any]) -> None:
    turns = [[seconds(side) for side in (ours, theirs)] for _ in range(TURNS)]
    our_time, their_time = map(min, zip(*turns, strict=True))
    times = f"{1000 * our_time:7.1f} ms {1000 * their_time:7.1f} ms"
    print(f"  {work:32}{times}, {their_time / our_time:.1f} times its speed")


def count(texts: list[str], lengths: tuple[int, int]) -> None:
    ours = tv.NgramVectorizer(lengths)
    options = {"tokenizer": tv.tokenize, "token_pattern": None, "lowercase": False}
    theirs = CountVectorizer(ngram_range=lengths, **options)
    assert (ours.fit_transform(texts) != theirs.fit_transform(texts)).nnz == 0
    race(
        f"fit_transform {lengths}",
        lambda: ours.fit_transform(texts),
        lambda: theirs.fit_transform(texts),
    )
    alone = [[text] for text in texts[:TEXTS_ALONE]]
    work = f"transform {TEXTS_ALONE}, one at a time"
    race(work, lambda: list(map(ours.transform, alone)), lambda: list(map(theirs.transform, alone)))


def read(table: pd.DataFrame, path: Path, encoding: str) -> None:
    table.to_csv(path, index=False, encoding=encoding)
    assert tv.read_table(path)["text"].tolist() == table["text"].tolist()
    work = f"read {len(table):,} rows in {encoding}"
    race(work, lambda: tv.read_table(path), lambda: pd.read_csv(path, encoding=encoding))


def main(folder: Path) -> None:
    reviews = tv.datasets.chinese_reviews()
    for name, corpus, encodings in [
        ("Movie snippets", tv.datasets.movie_snippets(), ["utf-8"]),
        ("Short Chinese reviews", reviews[reviews["text"].str.len() < SHORT], ["utf-8", "gb18030"]),
    ]:
        print(f"{name}: ours, and the peer")
        table = corpus[["text", "label"]].drop_duplicates("text").sample(ROWS, random_state=0)
        for lengths in [(1, 1), (1, 2)]:
            count(table["text"].tolist(), lengths)
        # pandas keeps one string for equal cells, which a real file seldom has.
        copies = [table.assign(text=table["text"] + f" {number}") for number in range(25)]
        for encoding in encodings:
            for some in (table, pd.concat(copies)):
                read(some, folder / "short.csv", encoding)

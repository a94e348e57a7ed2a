"""Measure each claim beside its peer: `run.py [PART...]`, with the parts listed in BENCHMARKS."""

import pickle
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

import accuracy
import first_start
import short_texts
import stand_in
import textvectors as tv
import vector_scores
from peak_memory import memory_of_children

HERE = Path(__file__).parent
CONTEST_DOCUMENTS = 200_000


@dataclass
class Measured:
    seconds: float
    megabytes: float
    result: Any

    def __str__(self) -> str:
        return f"{self.seconds:7.1f} s {self.megabytes:6.0f} MB"


def command(*arguments: str | Path) -> Measured:
    start = time.perf_counter()
    with memory_of_children() as samples:
        finished = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    if finished.returncode:
        sys.exit(finished.stderr)
    return Measured(time.perf_counter() - start, max(samples) / 1e6, finished.stdout.strip())


def side(name: str, folder: Path, argument: str | Path = "") -> Measured:
    measured = command(HERE / "sides.py", name, folder, argument)
    measured.seconds, measured.result = pickle.loads((folder / "result.pickle").read_bytes())
    print(f"  {name:16}{measured}")
    return measured


def contest_file(folder: Path, documents: int) -> Path:
    path = folder / f"{documents}.tsv"
    if not path.exists():
        stand_in.write(path, documents)
    print(f"{documents:,} documents of 900 ids, {path.stat().st_size / 1e6:.0f} MB")
    return path


def counts(folder: Path) -> None:
    for source in [str(contest_file(folder, 13_334)), "reviews"]:
        print("Counting", Path(source).name)
        ours, theirs = side("our_counts", folder, source), side("library_counts", folder, source)
        (our_names, our_matrix), (their_names, their_matrix) = ours.result, theirs.result
        _, here, there = np.intersect1d(our_names, their_names, return_indices=True)
        assert (our_matrix[:, here] != their_matrix[:, there]).nnz == 0
        # The two may differ only in which n-grams they took from a tie at the cut.
        totals = [np.asarray(matrix.sum(axis=0)).ravel() for matrix in (our_matrix, their_matrix)]
        assert np.array_equal(np.sort(totals[0]), np.sort(totals[1]))
        assert np.all(np.delete(totals[0], here) == totals[0].min())
        speed, memory = theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes
        print(f"  equal counts, {speed:.0f} times faster, in {memory:.2f} of the memory")


def vectors(folder: Path) -> None:
    print("Word vectors from the reviews and the news")
    for name in ["svd_vectors", "svd_spelling", "skip_gram", "cbow"]:
        for measure, result in vector_scores.panel(side(name, folder).result).items():
            print(f"    {measure:26}{result}")


def chunks(folder: Path) -> None:
    tenth = contest_file(folder, CONTEST_DOCUMENTS // 10)
    chunked, whole = side("fit_in_chunks", folder, tenth), side("fit_in_memory", folder, tenth)
    assert np.allclose(chunked.result, whole.result, rtol=0, atol=1e-8)
    print("  equal weights")
    side("fit_in_chunks", folder, contest_file(folder, CONTEST_DOCUMENTS))


def train(folder: Path) -> None:
    def measure(path: Path) -> None:
        measured = command("-m", "textvectors", "train", path, "-o", folder / "trained.model")
        print(f"  {'train':16}{measured}\n  {measured.result.splitlines()[-2]}")

    print("25,000 movie reviews")
    tv.datasets.movie_reviews().to_csv(folder / "reviews.csv", index=False)
    measure(folder / "reviews.csv")
    for documents in (CONTEST_DOCUMENTS // 10, CONTEST_DOCUMENTS):
        measure(contest_file(folder, documents))


BENCHMARKS = {
    "start": first_start.main,
    "counts": counts,
    "short": short_texts.main,
    "vectors": vectors,
    "chunks": chunks,
    "train": train,
    "accuracy": lambda _: accuracy.main([]),
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(BENCHMARKS):
        sys.exit(f"The parts are: {', '.join(BENCHMARKS)}")
    with tempfile.TemporaryDirectory() as scratch:
        for chosen in sys.argv[1:] or BENCHMARKS:
            BENCHMARKS[chosen](Path(scratch))

import pickle
import random

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer, TfidfVectorizer
from sklearn.pipeline import make_pipeline

import textvectors as tv
from textvectors import token_ids
from textvectors.ngrams import _characters, _frequent, _trie

PIECES = [
    "a",
    "b",
    "ab",
    "abc",
    "7",
    "57",
    "Rain,",
    "isn’t",
    "我不想退货",
    "猫",
    "किताब",
    "👍",
    "--",
]


def random_corpus(rng):
    pieces = rng.sample(PIECES, rng.randint(2, len(PIECES)))
    weights = [1 / rank for rank in range(1, len(pieces) + 1)]
    return [
        rng.choice([" ", "\n", "  ", "\u3000"]).join(
            rng.choices(pieces, weights, k=rng.choice([0, 1, 2, 5, 30]))
        )
        for _ in range(rng.randint(1, 25))
    ]


def random_options(rng):
    shortest = rng.choice([1, 1, 2, 3, 4])
    return {
        "ngram_range": (shortest, shortest + rng.randint(0, 3)),
        "max_features": rng.choice([None, 1, 3, 10, 40]),
        "min_df": rng.choice([1, 1, 2, 3, 0.3]),
        "analyzer": rng.choice(["word", "word", "char_wb"]),
    }


def by_scikit_learn(texts, max_features, **options):
    """Count everything with CountVectorizer, then make the cut with ties broken by name."""
    library = CountVectorizer(
        preprocessor=lambda text: " ".join(tv.tokenize(text)),
        tokenizer=str.split if options["analyzer"] == "word" else None,
        token_pattern=None,
        **options,
    )
    totals = library.fit_transform(texts).sum(axis=0).A1
    kept = np.sort(np.argsort(-totals, kind="stable")[:max_features])
    return library.get_feature_names_out()[kept], lambda some: library.transform(some)[:, kept]


@pytest.mark.parametrize("seed", range(300))
def test_counts_equal_count_vectorizer(seed, monkeypatch):
    rng = random.Random(seed)
    texts, new_texts, options = random_corpus(rng), random_corpus(rng), random_options(rng)
    if seed % 2:  # many small blocks, and hashing in place of tables
        for module in (_trie, _frequent, _characters):
            monkeypatch.setattr(module, "BLOCK_TOKENS", 7)
        monkeypatch.setattr(_trie, "MAX_LOOKUP_TABLE", 0)
        monkeypatch.setattr(token_ids, "_BATCH_CHARACTERS", 100)
    ours = tv.NgramVectorizer(**options)
    try:
        names, transform = by_scikit_learn(texts, **options)
    except ValueError:
        with pytest.raises(tv.InputError, match="vocabulary is empty"):
            ours.fit(texts)
        return
    counts = ours.fit_transform(iter(texts))
    assert list(ours.get_feature_names_out()) == list(names)
    assert np.array_equal(counts.toarray(), transform(texts).toarray())
    for given in (new_texts, token_ids.encode(new_texts)):  # few texts are counted in Python
        counts = ours.transform(given)
        assert np.array_equal(counts.toarray(), transform(new_texts).toarray())
        assert counts.dtype == np.int64 and counts.has_canonical_format


@pytest.mark.parametrize("repeats", [1, 5000])
def test_a_given_vocabulary_is_counted_alike_in_few_texts_and_many(repeats):
    vectorizer = tv.NgramVectorizer().set_vocabulary(["rain"])
    assert vectorizer.transform(["rain again"] * repeats).sum() == repeats
    vectorizer.set_vocabulary(["rain again", "again"])
    assert vectorizer.transform(["rain again"] * repeats).toarray().tolist() == [[1, 1]] * repeats


def test_keys_wider_than_32_bits():
    words = [f"w{number}" for number in range(70_000)]
    texts = [" ".join(words), " ".join(words[-5:] + words[:5])]
    ours = tv.NgramVectorizer(ngram_range=(2, 2), max_features=8).fit(texts)
    names, _ = by_scikit_learn(texts, 8, ngram_range=(2, 2), analyzer="word")
    assert list(ours.get_feature_names_out()) == list(names)


@pytest.mark.parametrize("analyzer", ["word", "char_wb"])
def test_survives_pickle_and_clone(analyzer):
    texts = ["rain again today", "rain again", "", "我不想退货"]
    fitted = tv.NgramVectorizer((1, 3), analyzer=analyzer).fit(texts)
    for copy in (pickle.loads(pickle.dumps(fitted)), clone(fitted).fit(texts)):
        assert (copy.transform(texts) != fitted.transform(texts)).nnz == 0
    assert fitted.transform([]).shape == (0, len(fitted.vocabulary_))


def test_in_a_pipeline_it_equals_tfidf_vectorizer():
    texts = list(tv.datasets.headlines()["text"])
    ours = make_pipeline(tv.NgramVectorizer((1, 2), min_df=2), TfidfTransformer())
    library = TfidfVectorizer(
        tokenizer=tv.tokenize, token_pattern=None, ngram_range=(1, 2), min_df=2
    )
    assert abs(ours.fit_transform(texts) - library.fit_transform(texts)).max() < 1e-12
    assert list(ours.get_feature_names_out()) == list(library.get_feature_names_out())


@pytest.mark.parametrize(
    "options",
    [
        {"ngram_range": (3, 1)},
        {"ngram_range": 2},
        {"max_features": 0},
        {"min_df": 1.5},
        {"analyzer": "char"},
    ],
)
def test_a_bad_parameter_is_named(options):
    with pytest.raises(tv.InputError, match=next(iter(options))):
        tv.NgramVectorizer(**options).fit(["rain again"])


def test_transform_needs_fit():
    with pytest.raises(NotFittedError):
        tv.NgramVectorizer().transform(["rain"])

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import config_context

import textvectors as tv
from made_up_tables import with_stock_messages
from textvectors.comparison._representations import REPRESENTATIONS
from textvectors.token_ids import encode


@pytest.fixture(scope="module")
def headlines():
    return tv.datasets.headlines(drop_duplicates=True)[::4]


def test_the_leaderboard_on_real_text(headlines):
    board = tv.compare(headlines)
    assert set(board["name"]) == {*REPRESENTATIONS, "default classifier", "majority baseline"}
    assert board["macro_f1"].is_monotonic_decreasing
    assert (board["low"] <= board["macro_f1"] + 1e-9).all()
    assert (board["macro_f1"] <= board["high"] + 1e-9).all()
    assert board["macro_f1"][0] > 0.6
    assert list(board.iloc[-1][["name", "tied_with_best"]]) == ["majority baseline", False]


def test_random_labels_score_chance_even_with_copies(headlines):
    table = headlines.assign(label=np.random.default_rng(0).choice(["a", "b"], len(headlines)))
    board = tv.compare(pd.concat([table, table.assign(text=table["text"].str.upper() + "!")]))
    assert board["macro_f1"].max() < 0.57
    assert "Nothing clearly beats guessing" in board.attrs["verdict"]


@pytest.mark.parametrize("represent", REPRESENTATIONS.values(), ids=REPRESENTATIONS)
def test_held_out_rows_do_not_shape_a_representation(represent, headlines):
    texts, train = list(headlines["text"]), np.arange(len(headlines)) < 450
    first, second = (
        sparse.csr_array(represent(encode(some), train)[train]).toarray()
        for some in (texts, texts[:450] + ["quite other words"] * (len(texts) - 450))
    )
    assert np.allclose(first, second, atol=1e-5)


def test_a_tiny_table_says_what_it_left_out(tickets):
    table = pd.concat([tickets[::10], pd.DataFrame({"text": ["lost keys"], "label": ["keys"]})])
    board = tv.compare(table)
    notes = " ".join(board.attrs["notes"])
    assert "Left out (1): 'keys'" in notes
    assert "Not scored: averaged word vectors" in notes
    assert "Nothing clearly beats guessing" in board.attrs["verdict"]


def test_an_easy_table_has_several_leaders_whatever_the_output_setting(tickets):
    with config_context(transform_output="pandas"):
        assert "cannot be told apart" in tv.compare(tickets).attrs["verdict"]


def test_near_copies_share_a_fold(headlines):
    table = headlines[:300].assign(label=np.random.default_rng(0).choice(["a", "b"], 300))
    forwarded = table.assign(text="Fwd: " + table["text"] + " #20417")
    assert tv.compare(pd.concat([table, forwarded]))["macro_f1"].max() < 0.6


def test_the_baselines_interval_stays_below_what_one_class_can_give(tickets):
    rare = pd.DataFrame({"text": ["lost keys", "key snapped", "locked out"], "label": "keys"})
    board = tv.compare(pd.concat([tickets, rare])).set_index("name")
    assert board["high"]["majority baseline"] < 0.17


def test_the_score_is_that_of_the_rows_with_their_repeats():
    assert 0.6 < tv.compare(with_stock_messages(400, 0))["macro_f1"][0] < 0.75


def test_a_comparison_is_repeatable_although_methods_run_side_by_side(headlines):
    first, second = (tv.compare(headlines[:300]).drop(columns="seconds") for _ in range(2))
    pd.testing.assert_frame_equal(first, second, check_exact=True)


@pytest.mark.filterwarnings("error")
def test_classes_of_two_texts_bring_no_warning(headlines):
    table = headlines[:60].assign(label=np.arange(60) // 2)
    assert len(tv.TextClassifier().fit(table["text"], table["label"]).classes_) == 30
    assert "LSA" in set(tv.compare(table)["name"])


def test_the_second_thread_imports_no_library():
    script = """
import sys, threading
import textvectors as tv

def note(event, arguments):
    if event == "import" and threading.current_thread() is not threading.main_thread():
        print(arguments[0])

sys.addaudithook(note)
tv.compare(tv.datasets.headlines()[::4])
"""
    finished = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (finished.returncode, finished.stdout) == (0, "")

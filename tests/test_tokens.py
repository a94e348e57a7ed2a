import random
import unicodedata

import numpy as np
import pandas as pd
import pytest

import textvectors as tv
from textvectors import token_ids, tokens

ALPHABET = (
    "abZ09_'’`-. \t\n\x1cé\u0301ΣßİＡ我不想們貨の猫किाน้ำ👍🏽\u200d\u200b\u00ad\ufe0f\u3000\ud83d"
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Plan B: gate 7", "plan b gate 7"),
        ("他 没 来", "他 没 来"),
        ("今天天气不好，我们在家", "今天天气 不好 我们 在家"),
        ("這個問題還沒解決", "這個 問題 還 沒 解決"),
        ("买了Kindle和iPad", "买 了 kindle 和 ipad"),
        ("Ｗｉｎｄｏｗｓ１１", "windows11"),
        ("मुझे पानी चाहिए।", "मुझे पानी चाहिए"),
        ("நல்ல புத்தகம்", "நல்ல புத்தகம்"),
        ("كِتَاب جيد", "كِتَاب جيد"),
        ("ซื้อiPhoneใหม่", "ซื้อ iphone ใหม่"),
        ("コーヒーを", "コーヒー を"),
        ("می\u200cخواهم", "می\u200cخواهم"),
        ("Cre\u0300me bru\u0302le\u0301e", "crème brûlée"),
        ("Won’t, won't, won´t, won`t, wonʼt", "won't " * 5),
        ("'quoted' and ‘quoted’", "quoted and quoted"),
        ("\ufeffco\u00adoperate\u200bnow\u200e", "cooperate now"),
        ("Acme™ İZMİR", "acme izmir"),
        ("ok👍🏽👍 ❤️❤ 👩‍🔬🇳🇿", "ok 👍🏽 👍 ❤ ❤ 👩‍🔬 🇳🇿"),
        (" … !? ", ""),
    ],
)
def test_tokens(text, expected):
    assert tv.tokenize(text) == unicodedata.normalize("NFKC", expected).split()


def test_traditional_is_cut_where_simplified_is():
    traditional = "我們昨天訂的電腦還沒有發貨，請儘快處理"
    ours, simplified = tv.tokenize(traditional), tv.tokenize(tokens.simplify(traditional))
    assert list(map(len, ours)) == list(map(len, simplified))
    assert "".join(ours) == traditional.replace("，", "")


def test_the_ascii_shortcut_changes_nothing():
    rng = random.Random(0)
    for _ in range(2000):
        text = "".join(rng.choices([*map(chr, range(128)), *"aa''__`"], k=12))
        assert [*tv.tokenize(text), "é"] == tv.tokenize(f"{text} é")


def decoded(corpus):
    return [
        [corpus.words[word] for word in ids] for ids in np.split(corpus.ids, corpus.offsets[1:-1])
    ]


@pytest.mark.parametrize("seed", range(20))
def test_token_ids_equal_tokenize(seed, monkeypatch):
    monkeypatch.setattr(token_ids, "_BATCH_CHARACTERS", 200)
    rng = random.Random(seed)
    texts = ["".join(rng.choices(ALPHABET, k=rng.choice([0, 3, 40]))) for _ in range(60)]
    assert decoded(token_ids.encode(iter(texts))) == [tv.tokenize(text) for text in texts]


@pytest.mark.parametrize("code", range(33))
def test_cutting_at_a_control_code_changes_no_token(code):
    ends = ["", "a", "a'", "'a", "ΑΣ", "Σ", "\u0301", "\u200d", "👍", "🏽", "我们", "\r", "\n"]
    texts = [left + chr(code) + right for left in ends for right in ends]
    assert decoded(token_ids.encode(texts)) == [tv.tokenize(text) for text in texts]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("one text", "single"),
        (pd.DataFrame({"text": ["rain"]}), "whole table"),
        (["rain", float("nan")], "position 1"),
        ([["rain", "again"]], "join lists"),
    ],
)
def test_what_is_not_a_list_of_texts_is_refused(texts, message):
    with pytest.raises(tv.InputError, match=message):
        token_ids.encode(texts)


def test_a_missing_value_is_not_a_text():
    with pytest.raises(tv.InputError, match="float"):
        tv.tokenize(float("nan"))

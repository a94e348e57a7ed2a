import random
import unicodedata

import numpy as np
import pandas as pd
import pytest

import textvectors as tv
from textvectors import token_ids, tokens

SIGNS = [*"aacdl''_`..,,::;()++-#%@/^<= \n0135", "000", "www.", "http://", ".com", ".net"]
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
        (
            "Java, F#, g++ or .NET? Grade A+, x+y, order#12",
            "java f# g++ or .net grade a+ x y order 12",
        ),
        ("学C#和C++吧", "学 c# 和 c++ 吧"),
        ("£2.75m, $12,345.60 or 9,99€ (v1.2.3).", "2.75m 12,345.60 or 9,99 v1.2.3"),
        ("rooms 4,5,6 in 1998,1999", "rooms 4 5 6 in 1998 1999"),
        ("１２，３４５", "12 345"),
        ("+7% (−0.5) but 5%-8%, 1914-18, Boeing-747", "+7% -0.5 but 5% 8% 1914 18 boeing 747"),
        ("4月-6月跌-3%", "4 月 6 月 跌 -3%"),
        ("late again:( ;-) :D <3 ^_^", "late again :( ;-) :d <3 ^_^"),
        ("Re:Delivery, items:(a) 附：（二） <30", "re delivery items a 附 二 30"),
        ("(at www.example.org/a_(b)).", "at www.example.org/a_(b)"),
        ("见http://example.org/x，谢谢", "见 http://example.org/x 谢谢"),
        ("To a.b+c@mail.example.org; example.com.", "to a.b+c@mail.example.org example.com"),
        ("the end.Come back", "the end come back"),
        ("Qu’il j'aime jusqu'à dell'anno", "qu' il j' aime jusqu' à dell' anno"),
        ("aujourd'hui o'clock d'you", "aujourd'hui o'clock d'you"),
        ("時々", "時々"),
        ("🇫🇷🇯🇵🇧", "🇫🇷 🇯🇵 🇧"),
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
    for _ in range(10_000):
        text = "".join(rng.choices(rng.choice([SIGNS, [*map(chr, range(128))]]), k=12))
        assert [*tv.tokenize(text), "é"] == tv.tokenize(f"{text} é")


def decoded(corpus):
    return [
        [corpus.words[word] for word in ids] for ids in np.split(corpus.ids, corpus.offsets[1:-1])
    ]


@pytest.mark.parametrize("seed", range(20))
def test_token_ids_equal_tokenize(seed, monkeypatch):
    monkeypatch.setattr(token_ids, "_BATCH_CHARACTERS", 200)
    monkeypatch.setattr(token_ids, "_BATCH_PIECES", 7)
    rng = random.Random(seed)
    texts = [
        "".join(rng.choices([ALPHABET, SIGNS][seed % 2], k=rng.choice([0, 3, 40])))
        for _ in range(60)
    ]
    assert decoded(token_ids.encode(iter(texts))) == [tv.tokenize(text) for text in texts]


def test_another_tokenizer_sees_plain_words_too():
    corpus = token_ids.encode(["rains rained", "sun"], lambda piece: [piece.strip()[:4]])
    assert decoded(corpus) == [["rain", "rain"], ["sun"]]


@pytest.mark.parametrize("code", range(33))
def test_cutting_at_a_control_code_changes_no_token(code):
    ends = [
        "",
        "a",
        "a'",
        "'a",
        "ΑΣ",
        "Σ",
        "\u0301",
        "\u200d",
        "👍",
        "🏽",
        "我们",
        "\r",
        "\n",
        ":(",
        ")",
        "5",
        "-5",
    ]
    texts = [left + chr(code) + right for left in ends for right in ends]
    assert decoded(token_ids.encode(texts)) == [tv.tokenize(text) for text in texts]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("one text", "single"),
        (pd.DataFrame({"text": ["rain"], "label": ["weather"]}), "whole table"),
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

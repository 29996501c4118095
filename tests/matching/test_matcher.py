"""Stored and fresh text give the same matches."""

import pytest

from lexstats.matching.fresh import find
from lexstats.matching.keys import phrase_keys

ENGLISH = """
The wind turbines turn. A wind-turbine hums, and the Wind Turbine Guide says so.
Each windfarm is a wind farm. The wind-powered pump is new.
They aborted it. The aborted run is gone. The user logged in at noon.
The colour is red, and the colors fade. We optimise it, and they optimized it.
It gives 40 MW and draws 5 mW. The US told us of hearing aids and of AIDS.
We set up the setup. Maybe it may be so. We cannot go, but they can.
It is written in C, in C++, in C# and in Objective-C. It runs on NodeJS or Node JS or Node.js.
Send an e-mail or an email by mail. The winding has a bearing.
Put it in .github or src/javascript/app, pass --yaml, and read *.yaml at https://github.com/yaml.
"""
JAPANESE = """
サーバーを起動する。ファイルサーバが止まる。ｻｰﾊﾞｰの設定を見る。
古い部品を消します。配線を消してから削除した。パスワードを入れる。LLMsの起動。
ユーザ・インタフェースとユーザーインターフェースは同じだ。C 言語とC言語。
設定は .github と src/javascript/app にあり、--yaml を渡す。
"""
CASES = [
    ("en", "wind turbine", ["wind turbines", "wind-turbine", "Wind Turbine"]),
    ("en", "wind farms", ["windfarm", "wind farm"]),
    ("en", "windfarm", ["windfarm", "wind farm"]),
    ("en", "abort", ["aborted", "aborted"]),
    ("en", "log in", ["logged in"]),
    ("en", "color", ["colour", "colors"]),
    ("en", "optimise", ["optimise", "optimized"]),
    ("en", "MW", ["MW"]),
    ("en", "mW", ["mW"]),
    ("en", "US", ["US"]),
    ("en", "us", ["us"]),
    ("en", "aids", ["aids"]),
    ("en", "AIDS", ["AIDS"]),
    ("en", "setup", ["setup"]),
    ("en", "may be", ["may be"]),
    ("en", "maybe", ["Maybe"]),
    ("en", "cannot", ["cannot"]),
    ("en", "can", ["can"]),
    ("en", "C", ["C"]),
    ("en", "c++", ["C++"]),
    ("en", "Node.js", ["NodeJS", "Node JS", "Node.js"]),
    ("en", "node", ["Node"]),
    ("en", "email", ["e-mail", "email"]),
    ("en", "mail", ["mail"]),
    ("en", "bear", []),
    ("en", "GitHub", []),
    ("en", "YAML", []),
    ("en", "JavaScript", []),
    ("en", "--yaml", ["--yaml"]),
    ("ja", "消す", ["消し", "消し"]),
    ("ja", "削除する", ["削除し"]),
    ("ja", "LLM", ["LLMs"]),
    ("ja", "起動する", ["起動する"]),
    ("ja", "ワード", []),
    ("ja", "ユーザーインタフェース", ["ユーザ・インタフェース", "ユーザーインターフェース"]),
    ("ja", "C言語", ["C 言語", "C言語"]),
    ("ja", "GitHub", []),
    ("ja", "YAML", []),
    ("ja", "JavaScript", []),
]
TEXTS = {"en": ENGLISH, "ja": JAPANESE}


@pytest.fixture(scope="module")
def corpora(make):
    return {code: make([text]) for code, text in TEXTS.items()}


@pytest.mark.parametrize(("code", "phrase", "found"), CASES)
def test_a_phrase_in_fresh_text(code, phrase, found):
    text = TEXTS[code]
    assert [text[m.start : m.end] for m in find([phrase], [text], code)] == found


@pytest.mark.parametrize(("code", "phrase", "found"), CASES)
def test_a_phrase_in_a_corpus(corpora, code, phrase, found):
    assert [row["match"] for row in corpora[code].kwic(phrase).records()] == found


def test_a_part_of_a_compound_is_found_where_it_was_typed():
    assert [(m.start, m.end) for m in find(["power"], ["A solar-power-plant."], "en")] == [(8, 13)]
    assert [JAPANESE[m.start : m.end] for m in find(["サーバ"], [JAPANESE], "ja")] == [
        *("サーバー", "サーバ", "ｻｰﾊﾞｰ")
    ]


def test_the_longest_phrase_wins():
    matches = find(["wind", "wind farm", "farm"], ["A farm.", "The wind farm."], "en")
    assert [(match.text, match.phrase) for match in matches] == [(0, 2), (1, 1)]


@pytest.mark.parametrize(
    ("code", "same"),
    [
        ("en", ["wind turbine", "Wind-Turbines", "ｗｉｎｄ  turbines"]),
        ("en", ["colour centre", "color centers"]),
        ("en", ["aerofoil behaviour", "airfoil behavior"]),
        ("en", ["LLM", "LLMs", "llm"]),
        ("ja", ["ユーザインタフェース", "ユーザーインターフェース"]),
        ("de", ["Energie", "energie"]),
    ],
)
def test_spellings_of_a_term_share_a_key(code, same):
    assert len(set(phrase_keys(same, code))) == 1


@pytest.mark.parametrize(
    "pair",
    [
        "co-op coop",
        "re-creation recreation",
        "tyre tire",
        "AIDS aid",
        "MW mW",
        "Gb GB",
        "bearing bear",
        "four for",
        "prise prize",
        "higher high",
    ],
)
def test_other_words_have_other_keys(pair):
    assert len(set(phrase_keys(pair.split(), "en"))) == 2

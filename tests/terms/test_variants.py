"""Spellings that are one term, how it is shown, and how a user finds it."""

import pytest

from lexstats import NotFoundError

ENGLISH = """
Wind turbines are tall. We like wind turbines.
The wind-turbine is here, and a wind turbine is there.
The analyses use the data, and one analysis uses p53 in C++ for a Q&A session.
The United States has a state. The United States is large. They met in a united state.
The US told us of the hearing aids, and that AIDS is a disease.
An ACE inhibitor is a drug that lowers blood pressure. She drew an ace.
We train large language models (LLMs). The large language model (LLM) is good.
Return on investment (ROI) is high.
"""
JAPANESE = """
サーバーを起動する。サーバーが止まる。サーバを再起動した。ｻｰﾊﾞｰの設定を見る。
インターフェースを変えた。インタフェースは重要だ。関数の呼び出しと、関数の呼出しは同じだ。
Wi-Fiに接続する。Type-Cを使う。E-03が出た。
大規模言語モデル（LLM）を使う。日本語大規模言語モデル（LLM）も使う。大規模言語モデル（LLM）は大きい。
形態素解析とは、文を単語に分ける処理である。形態素解析を行う。
"""


@pytest.fixture(scope="module")
def en(make):
    return make([ENGLISH])


@pytest.fixture(scope="module")
def ja(make):
    return make([JAPANESE])


def page(db, text):
    return db.term(text).records()[0]


def test_case_number_and_hyphens_are_one_term(en):
    found = page(en, "wind turbine")
    assert (found["term"], found["freq"]) == ("wind turbine", 4)
    assert set(found["forms"]) == {"Wind turbines", "wind turbines", "wind-turbine", "wind turbine"}


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("WIND-TURBINES", "wind turbine"),
        ("  ｗｉｎｄ   turbine ", "wind turbine"),
        ("analyses", "analysis"),
        ("Data", "data"),
        ("P53", "p53"),
        ("c++", "C++"),
        ("q&a", "Q&A"),
        ("united states", "United States"),
        ("ace inhibitors", "ACE inhibitor"),
        ("ACE", "ACE"),
        ("ace", "ace"),
        ("AIDS", "AIDS"),
        ("aids", "aids"),
        ("llms", "LLM"),
        ("return on investment", "Return on investment"),
    ],
)
def test_english_terms_are_found_and_shown_as_written(en, asked, shown):
    assert page(en, asked)["term"] == shown


def test_acronyms_stay_apart_from_words(en):
    assert [page(en, text)["forms"] for text in ("US", "AIDS")] == [["US"], ["AIDS"]]
    assert [row[3] for row in en.kwic("us").rows] == ["us"]
    assert [row[3] for row in en.kwic("US").rows] == ["US"]


@pytest.mark.parametrize(
    ("asked", "shown", "freq"),
    [
        ("ｻｰﾊﾞｰ", "サーバー", 4),
        ("インターフェイス", "インタフェース", 2),
        ("呼出", "呼び出し", 2),
        ("wifi", "Wi-Fi", 1),
        ("Ｔｙｐｅ－Ｃ", "Type-C", 1),
        ("E-03", "E-03", 1),
    ],
)
def test_japanese_variants_are_one_term(ja, asked, shown, freq):
    found = page(ja, asked)
    assert (found["term"], found["freq"]) == (shown, freq)


def test_an_unknown_term_gets_suggestions(en):
    with pytest.raises(NotFoundError, match="Did you mean: wind turbine"):
        en.term("wind turbin")


def test_acronyms_link_to_their_long_forms(en, ja):
    assert page(en, "LLM")["long_forms"] == ["large language model"]
    assert page(en, "large language model")["acronyms"] == ["LLM"]
    assert ja.sql("SELECT acronym, term, freq FROM term_acronyms").rows == [
        ("LLM", "大規模言語モデル", 3)
    ]


def test_a_defining_sentence_is_found(en, ja):
    assert page(en, "ACE inhibitor")["definition"].startswith("An ACE inhibitor is a drug")
    assert page(ja, "形態素解析")["definition"].startswith("形態素解析とは")
    assert page(en, "wind turbine")["definition"] is None

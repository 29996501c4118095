import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexstats.analysis.analyzers import analyse
from lexstats.analysis.offsets import token_offsets


def typed(texts, analyzer):
    annotation = analyse(texts, analyzer)
    rows = annotation.sentences.to_pylist()
    owners = [row["document"] for row in rows for _ in range(row["tokens"])]
    found = zip(owners, *token_offsets(texts, annotation), strict=True)
    return [texts[owner][start:end] for owner, start, end in found]


def test_tokens_are_found_as_they_were_typed():
    texts = ["| a | b |\r\n\r\nThe ﬁrst wind tur-\nbine’s  cafe\u0301.", "", "\ufeffＹaw dri\xadve"]
    assert typed(texts, "builtin") == [
        *["a", "b", "The", "ﬁrst", "wind", "tur-\nbine", "’s", "cafe\u0301", "."],
        *["Ｙaw", "dri\xadve"],
    ]


def test_japanese_tokens_are_found_as_they_were_typed():
    assert typed(["\u3000ﾃﾞｰﾀをＣＰＵで読む．"], "mecab") == [
        "ﾃﾞｰﾀ",
        "を",
        "ＣＰＵ",
        "で",
        "読む",
        "．",
    ]


@pytest.mark.parametrize("analyzer", ["builtin", "mecab"])
@settings(max_examples=60, deadline=None)
@given(text=st.text() | st.text("ab -–|\n\r\t\xad\u0301ｶﾞ㌔ﬁ。語<>&/x0"))
def test_no_text_shifts_the_word_after_it(analyzer, text):
    assert typed([f"{text}\n\nrotor"], analyzer)[-1] == "rotor"

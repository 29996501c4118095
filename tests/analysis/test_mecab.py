import os

import pytest

from lexstats.analysis.user_dictionary import compiled_file, read_entries
from lexstats.model.errors import InputError


def forms(tokens):
    return " ".join(token.form for token in tokens)


def test_tags_are_ipadics_and_lemmas_are_base_forms(tokens):
    assert [token[:4] for token in tokens("最適化は美しく動いた。", "mecab")] == [
        ("最適", "最適", "NOUN", "名詞-一般"),
        ("化", "化", "NOUN", "名詞-接尾-サ変接続"),
        ("は", "は", "ADP", "助詞-係助詞"),
        ("美しく", "美しい", "ADJ", "形容詞-自立/連用テ接続"),
        ("動い", "動く", "VERB", "動詞-自立/連用タ接続"),
        ("た", "た", "AUX", "助動詞/基本形"),
        ("。", "。", "PUNCT", "記号-句点"),
    ]


@pytest.mark.parametrize("name", ["Wi-Fi", "Type-C", "E-03", "GPT-4", "C++", "Node.js", "TCP/IP"])
def test_names_and_codes_stay_whole(tokens, name):
    assert tokens(f"その{name}を使う。", "mecab")[1][:3] == (name, name, "NOUN")


def test_symbols_numbers_and_addresses_are_no_nouns(tokens):
    found = tokens("値(*=>)は3.5で→😀、https://example.jp/aとa@example.jpです", "mecab")
    assert [token.form for token in found if token.pos in ("NOUN", "PROPN")] == ["値"]
    assert [token.form for token in found if token.tag.startswith("名詞")] == ["値", "3.5"]


def test_spaces_are_kept(sentences):
    text = "これは Large Language Model の例とα1です。"
    assert [one.text for one in sentences(text, "mecab")] == [text]


def test_sentence_ends(sentences):
    expected = ["1. 値は3.5だ.", "次だ。", "「そうだ。」と言った!", "終わり"]
    assert [one.text for one in sentences("".join(expected), "mecab")] == expected


def test_a_block_longer_than_a_stretch_loses_nothing(sentences):
    text = "自然言語処理 large model " * 300 + "です"
    assert [one.text for one in sentences(text, "mecab")] == [text]


def test_a_user_dictionary_may_be_a_list_of_words_or_rows(tokens):
    text = "言語モデルと生成AIで東京都の機械学習をする"
    dictionary = (
        "\ufeff# terms\r\n言語ﾓﾃﾞﾙ\r\n生成ＡＩ\r\n\r\n京都\r\n"
        "機械学習,,,,名詞,サ変接続,*,*,*,*,機械学習,キカイガクシュウ,キカイガクシュウ\r\n"
    )
    found = tokens(text, "mecab", user_dictionary=dictionary)
    assert forms(found) == "言語モデル と 生成AI で 東京 都 の 機械学習 を する"
    assert found[7].tag == "名詞-サ変接続"
    assert forms(tokens(text, "mecab")).startswith("言語 モデル と 生成 AI")


def test_a_bad_row_of_a_user_dictionary_is_named(tokens):
    with pytest.raises(InputError, match="line 2: '99999'"):
        tokens("語", "mecab", user_dictionary="単語\n用語,99999,1285,0,名詞,一般")


def test_a_compiled_dictionary_that_was_left_behind_is_deleted(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    old, loading = (tmp_path / f"lexstats-dictionary-{name}" for name in ("old", "loading"))
    old.mkdir(), loading.mkdir()
    os.utime(old, (0, 0))
    with compiled_file(read_entries("風車翼")) as path:
        assert path.exists()
    assert list(tmp_path.iterdir()) == [loading]

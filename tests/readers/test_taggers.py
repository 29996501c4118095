"""The output of MeCab, ChaSen, CaboCha and TreeTagger, and CWB vertical text."""

import pytest

from lexstats.model.errors import InputError

IPADIC = [("風", "風", "名詞-一般", "ipadic"), ("強く", "強い", "形容詞-自立/連用テ接続", "ipadic")]
UNIDIC = [
    ("ヘッド", "ヘッド", "名詞-普通名詞-一般", "unidic"),
    ("強く", "強い", "形容詞-一般/連用形-一般", "unidic"),
]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            "風 名詞,一般,*,*,*,*,*\n強く 形容詞,自立,*,*,形容詞・アウオ段,連用テ接続,強い,ツ,ツ",
            IPADIC,
        ),
        (
            "風 カゼ 風 名詞-一般  \n強く ツヨク 強い 形容詞-自立 形容詞・アウオ段 連用テ接続",
            IPADIC,
        ),
        (
            "ヘッド 名詞,普通名詞,一般,*,*,*\n"
            '強く 形容詞,一般,*,*,形容詞,連用形-一般,ツ,強い,強く,ツ,強い,ツ,和,"a,b"',
            UNIDIC,
        ),
        (
            "ヘッド ヘ ヘ ヘッド-head 名詞-普通名詞-一般   1\n"
            "強く ツ ツ 強い 形容詞-一般 形容詞 連用形-一般 2",
            UNIDIC,
        ),
        (
            "ヘッド ヘ ヘッド 名詞-普通名詞-一般  \n強く ツ 強い 形容詞-一般 形容詞 連用形-一般",
            UNIDIC,
        ),
    ],
    ids=["mecab", "chasen", "unidic-csv", "unidic-tabs", "unidic-chasen"],
)
def test_every_japanese_layout_gives_the_same_columns(read, tokens, content, expected):
    (batch,) = read("a.mecab", content.replace(" ", "\t") + "\nEOS\n")
    assert tokens(batch, "form", "lemma", "tag", "tagset") == expected


def test_a_full_stop_ends_a_sentence_and_latin_words_stay_apart(read):
    words = [*(f"{word}\t名詞,一般" for word in ("wind", "farm", "EOS", "風")), "。\t記号,句点"]
    (batch,) = read("a.mecab", "\n".join([*words, words[3], "EOS", "EOS", words[3]]))
    assert batch.annotation.sentences["text"].to_pylist() == ["wind farm EOS風。", "風", "風"]


CABOCHA = """* 0 1D 0/0 0.1
強い\t形容詞,自立
* 1 2D 1/2 0.1
季節\t名詞,一般
風\t名詞,接尾
が\t助詞,格助詞
、\t記号,読点
* 2 -1D 0/0 0.0
吹く\t動詞,自立
EOS
"""


def test_chunk_links_join_head_words(read, relations):
    (batch,) = read("a.cabocha", CABOCHA * 2)
    assert relations(batch) == ["dep 風 強い", "が 吹く 風"] * 2


def test_a_link_out_of_the_sentence_is_named(read):
    with pytest.raises(InputError, match="line 3: this chunk"):
        read("a.cabocha", CABOCHA.replace("2D", "3D") * 2)


def test_treetagger_lemmas_fall_back_to_the_form(read, tokens):
    content = "Yaws\tNNS\t<unknown>\n20\tCD\t@card@\n.\tSENT\t.\nsaw\t\tVVD\tsee|saw\n<\tSYM\t<\n"
    (batch,) = read("a.txt", content)
    assert tokens(batch, "lemma") == ["Yaws", "20", ".", "see", "<"]
    assert tokens(batch, "pos", "tag", "tagset")[0] == ("", "NNS", "penn")
    assert batch.annotation.sentences["tokens"].to_pylist() == [3, 2]


def test_vertical_text_has_documents_sentences_and_entities(read, tokens):
    content = (
        '<text id="a" kind="Q&amp;A">\n<s>\n<hi>\nR&amp;D\tr&amp;d-n\tNN\n</hi>\n<g/>\n'
        ".\t.-x\tSENT\nhubs\thub-n\tNNS\n</s>\n</text>\n"
        "<text id='empty'>\n</text>\n<text>\nyaw\tyaw-n\tNN\n"
    )
    (batch,) = read("a.vrt", content)
    assert [(d.id, d.metadata) for d in batch.documents] == [("a", {"kind": "Q&A"}), (None, {})]
    assert batch.annotation.sentences["text"].to_pylist() == ["R&D. hubs", "yaw"]
    assert tokens(batch, "lemma", "tag")[2] == ("hub", "NNS")


@pytest.mark.parametrize(("name", "line"), [("a.mecab", "風\t名詞,一般"), ("a.vrt", "yaw\tNN")])
def test_a_line_of_prose_is_named(read, name, line):
    with pytest.raises(InputError, match="line 2: expected a word"):
        read(name, f"{line}\nsome prose\n")

import numpy as np
import pytest

from lexstats.analysis.analyzers import complete
from lexstats.analysis.annotations import assemble, type_table


def completed(form, tag, tagset, lemma="", pos=""):
    first = np.zeros(1, np.int32)
    types = type_table([(form, lemma, pos, tag, tagset)])
    return complete(assemble(types, first, np.zeros(1, bool), first, first)).types.to_pylist()[0]


@pytest.mark.parametrize(
    ("tagset", "pairs"),
    [
        ("penn", "NNS=NOUN NNP=PROPN NPS=PROPN JJR=ADJ VVZ=VERB PP$=PRON IN/that=SCONJ ??=X"),
        ("penn", "NE=PROPN ADJA=ADJ APPR=ADP NOM=NOUN VER:pres=VERB DET:ART=DET"),
        ("claws", "NN2=NOUN NP1=PROPN JJ=ADJ VVG=VERB VBZ=AUX II=ADP AT1=DET PPH1=PRON"),
        ("ipadic", "名詞-固有名詞-組織=PROPN 名詞-数=NUM 未知語=NOUN 形容詞-自立/基本形=ADJ"),
    ],
)
def test_universal_tags_are_filled_in(tagset, pairs):
    expected = dict(pair.split("=") for pair in pairs.split())
    assert {tag: completed("word", tag, tagset)["pos"] for tag in expected} == expected


@pytest.mark.parametrize(
    ("form", "unidic", "ipadic"),
    [
        ("解析", "名詞-普通名詞-サ変可能", "名詞-サ変接続"),
        ("化", "接尾辞-名詞的-サ変可能", "名詞-接尾-サ変接続"),
        ("有効", "形状詞-一般", "名詞-形容動詞語幹"),
        ("大", "接頭辞", "接頭詞-名詞接続"),
        ("これ", "代名詞", "名詞-代名詞-一般"),
        ("こと", "名詞-普通名詞-一般", "名詞-非自立-一般"),
        ("高い", "形容詞-一般-形容詞", "形容詞-自立/基本形"),
        ("高く", "形容詞-一般/連用形-一般", "形容詞-自立/連用テ接続"),
        ("の", "助詞-格助詞", "助詞-連体化"),
        ("、", "補助記号-読点", "記号-読点"),
    ],
)
def test_unidic_tags_become_ipadic_tags(form, unidic, ipadic):
    row = completed(form, unidic, "unidic")
    assert (row["tag"], row["tagset"]) == (ipadic, "ipadic")


def test_a_symbol_that_mecab_took_for_a_noun_is_none():
    assert completed("(", "名詞-サ変接続", "ipadic")["tag"] == "記号-一般"


def test_a_given_class_is_kept_and_spellings_are_normalised():
    row = completed("ﬁles", "VBZ", "ud", lemma="ﬁle", pos="NOUN")
    assert (row["form"], row["lemma"], row["pos"]) == ("files", "file", "NOUN")


@pytest.mark.parametrize(
    ("form", "pos"), [("(", "PUNCT"), ("%", "SYM"), ("http://example.org", "SYM"), ("3.5", "NUM")]
)
def test_a_false_noun_is_retagged(form, pos):
    assert completed(form, "NN", "penn")["pos"] == pos

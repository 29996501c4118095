"""Files of labelled pairs, as people save them."""

import pytest

from lexstats import InputError
from lexstats.pipeline.selection.pairs import read_pairs

PAIRS = (("car", "auto", 1), ("car", "sea", 0), ("ocean", "sea", 1))


@pytest.mark.parametrize(
    "text",
    [
        "word1,word2,label\ncar,auto,1\ncar,sea,0\nocean,sea,1",
        "My pairs\n\nLabel;Word 1;WORD_2;note\n1;car;auto;x\n\n0.0;car;sea;\n1; ocean ;sea;y",
        "car\tauto\t1\ncar\tsea\t0\nocean\tsea\t1",
        "a,b,synonym\ncar,auto,TRUE\ncar,sea,FALSE\nocean,sea,TRUE",
        "first,second,label\ncar,auto,yes\ncar,sea,no\nocean,sea,yes",
        "word1;word2;label\ncar;auto;１\ncar;sea;0,00\nocean;sea;1,00",
        "word1 word2 label\ncar auto 1\ncar sea 0\nocean  sea 1",
        "word1,word2,label\r\nｃａｒ,auto,1\r\ncar,sea,0\r\nocean,sea,1",
    ],
)
def test_each_way_to_save_the_table_gives_the_same_pairs(write, text):
    assert read_pairs(write(text)) == PAIRS


def test_pairs_without_labels_are_synonyms(write):
    path = write("word1\tword2\n計算機\tコンピュータ\n方法\t手法", encoding="utf-16")
    assert read_pairs(path) == (("計算機", "コンピュータ", 1), ("方法", "手法", 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word1,word2,label\ncar,auto,1\nauto,car,0", "rows 2 and 3.*both labels"),
        ("word1,word2,label\ncar,auto,2", "row 2: the label is '2'"),
        ("word1,word2,label\ncar,auto,", "row 2: the label is ''"),
        ("word1,word2,label\ncar,,1", "row 2: a word of the pair is missing"),
        ("word1,word2,label", "holds no pairs"),
        ("", "holds no pairs"),
        ("car\nauto", "one column"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(write, text, message):
    with pytest.raises(InputError, match=message):
        read_pairs(write(text))

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexstats.analysis import layout
from lexstats.languages.english_lexicon import has as is_word

ENGLISH = (
    "Most large machines in the North Sea have a three-bladed rotor whose pitch control system "
    "turns each blade out of the wind. The International Electrotechnical Commission sets the "
    "classes, and a site assessment picks one of them long before any foundation is laid."
)
JAPANESE = (
    "大規模言語モデルは，大量のテキストから単語の並び方を学習した機械学習モデルである．"
    "形態素解析や構文解析のような自然言語処理の基盤技術も，Transformerの登場で大きく変わった．"
    "本稿では検索拡張生成による質問応答システムの評価方法を述べ，その限界を明らかにする．"
)


def blocks(text):
    return list(layout.blocks(text, is_word))


@pytest.mark.parametrize("width", range(40, 101, 4))
def test_wrapped_english_equals_clean_english(width):
    wrapped = f"Site Classes\n{textwrap.fill(ENGLISH, width)}\n\nNext part"
    assert blocks(wrapped) == ["Site Classes", ENGLISH, "Next part"]


@pytest.mark.parametrize("width", range(20, 50, 3))
def test_wrapped_japanese_equals_clean_japanese(width):
    wrapped = "\n".join(JAPANESE[start : start + width] for start in range(0, len(JAPANESE), width))
    assert blocks(f"はじめに\n{wrapped}") == ["はじめに", *blocks(JAPANESE)]


@pytest.mark.parametrize(
    "lines",
    [
        ["wind turbine", "rotor blade", "pitch control"],
        ["Wind Turbine Blade Design Methods And Tools", "Blade design is hard."],
        ["Blade design", ENGLISH, "Tower design", ENGLISH],
        ["# Wind turbine design for very deep water", "rotors differ, as towers do."],
        ["The parts of a machine in deep water are", "- rotor blades,", "- a tower", "2. a hull"],
        ["Fatigue loads on floating wind turbines", "Wake models for very large wind farms"],
        ["形態素解析", "構文解析", "・意味解析", JAPANESE.replace("，", "、").replace("．", "。")],
    ],
)
def test_headings_and_list_items_stay_apart(lines):
    assert blocks("\n".join(lines)) == lines


def test_table_cells_stay_apart():
    table = "rotor speed\tblade pitch\n| hub height | tower mass |\nwind class      site"
    cells = ["rotor speed", "blade pitch", "hub height", "tower mass", "wind class", "site"]
    assert blocks(table) == cells


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        ("a wind tur-\nbine", "a wind turbine"),
        ("a horizontal-\naxis rotor", "a horizontal-axis rotor"),
        ("a data-\nbase", "a database"),
        ("an in-\ndepth study", "an in-depth study"),
        ("a long-\nterm plan", "a long-term plan"),
        ("an e-\nbook", "an e-book"),
        ("an err-\nor", "an error"),
        ("a tool-\nbar", "a toolbar"),
        ("see http://a.org/deb-\nsec/", "see http://a.org/deb-sec/"),
        ("a multi-\ndocument task", "a multi-document task"),
        ("a 3-\nphase motor", "a 3-phase motor"),
        ("by Wi-\nFi", "by Wi-Fi"),
        ("pre-\nand post-tests", "pre- and post-tests"),
        ("a gearbelt, a gear-\nbelt", "a gearbelt, a gearbelt"),
        ("a data-base, a data-\nbase", "a data-base, a data-base"),
    ],
)
def test_a_hyphen_at_a_line_end_stays_only_in_a_compound(broken, mended):
    assert blocks(broken) == [mended]


@given(st.text("ab .\n。"), st.integers(2, 20))
def test_pieces_are_short_and_lose_nothing(text, size):
    pieces = list(layout.pieces(text, size))
    assert "".join(pieces) == text
    assert max(map(len, pieces)) <= size

"""A sentence in another language gives no terms."""

import pytest

from lexstats.analysis.analyzers import analyse


def nouns(text, analyzer):
    annotation = analyse([text], analyzer)
    tokens = annotation.types.take(annotation.type_ids).to_pylist()
    return [token["form"] for token in tokens if token["pos"] in ("NOUN", "PROPN")]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("配線を見る。Click the button in the toolbar. 配線を消す。", ["配線", "配線"]),
        ("Schematic Editor\n\nKiCad\n\n配線を見る。", ["KiCad", "配線"]),
        ("Chain of Thought と machine learning", ["Chain", "of", "Thought", "machine", "learning"]),
        ("画面に the file is not in the library と出る。", ["画面"]),
        ("Click the 保存 button in the toolbar.", []),
    ],
)
def test_in_japanese(text, kept):
    assert nouns(text, "mecab") == kept


@pytest.mark.parametrize(
    "foreign", ["回路図を配置します。", "Der Rotor dreht sich schnell und liefert viel Strom."]
)
def test_in_english(foreign):
    assert nouns(f"The rotor turns.\n\n{foreign}\n\nThe tower stands.", "builtin") == [
        *("rotor", "tower")
    ]


def test_technical_english_is_not_foreign():
    assert "metformin" in nouns("We gave metformin, sitagliptin and empagliflozin.", "builtin")

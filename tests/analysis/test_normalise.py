import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexstats.analysis.normalise import normalise


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ＧＰＴ－４　ｻｰﾊﾞｰ（ＡＩ）", "GPT-4 サーバー(AI)"),
        ("eﬃcient ﬂow", "efficient flow"),
        ("cafe\u0301 テ\u3099ータ", "café データ"),
        ("tur\xadbine gene\xad\nrator", "turbine generator"),
        ("\ufeffro\u200btor\x00\x1b\ud800", "rotor"),
        ("don’t “stop”", 'don\'t "stop"'),
        ("cut\u2011in\xa0speed", "cut-in speed"),
        ("Navier–Stokes, 1990–1995 – so", "Navier-Stokes, 1990–1995 – so"),
        ("a\r\nb\rc\x0cd", "a\nb\nc\n\nd"),
        ("CO₂ ⾔語", "CO2 言語"),
        ("Acme™ pump²", "Acme™ pump²"),
    ],
)
def test_characters_that_read_the_same_become_the_same(text, expected):
    assert normalise(text) == expected


@given(st.text())
def test_normalising_twice_changes_nothing(text):
    assert normalise(normalise(text)) == normalise(text)


def test_accents_are_composed_throughout_a_long_text():
    text = "éデx" * 5000
    assert normalise(unicodedata.normalize("NFD", text)) == text

"""The Japanese interface text, and how numbers, highlights and axes come out."""

import re
from pathlib import Path

import jinja2
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lexstats.web
from lexstats.web import charts, filters, labels
from lexstats.web.menu import MENU
from lexstats.web.preferences import japanese

WEB = Path(lexstats.web.__file__).parent


def english_texts():
    environment = jinja2.Environment(extensions=["jinja2.ext.i18n"])
    for path in WEB.glob("templates/*.html"):
        for _, function, texts in environment.extract_translations(path.read_text("utf-8")):
            yield texts if isinstance(texts, str) else texts[function == "ngettext"]
    for path in WEB.glob("pages/*.py"):
        yield from re.findall(r'\b_\("([^"]+)"\)', path.read_text("utf-8"))
    for path in WEB.parent.rglob("*.py"):
        code = path.read_text("utf-8")
        yield from re.findall(r'(?:\bbegin|progress\.step)\(\s*"([^"]+)"', code)
    yield from (*MENU, *(item.label for items in MENU.values() for item in items))
    for table in (labels.MEASURES, labels.PARTS, labels.SCORES, labels.FORMATS):
        yield from (hint for _, hint in table.values())
    yield from (name for name, _ in (labels.PARTS | labels.CONTRASTS | labels.KINDS).values())


def test_every_text_is_translated_with_the_same_placeholders():
    assert set(english_texts()) - japanese().keys() == set()
    for pair in japanese().items():
        first, second = (sorted(re.findall(r"%(?:\(\w+\)s|.)", text)) for text in pair)
        assert first == second


def test_the_language_follows_the_browser_until_one_is_chosen(explore, english):
    client, headers = explore(english), {"Accept-Language": "ja-JP,en;q=0.5"}
    assert "用語を検索" in client.get("/terms", headers=headers).text
    client.get("/?lang=en")
    assert "Search the terms" in client.get("/terms", headers=headers).text


@pytest.mark.parametrize(
    ("value", "text"),
    [(12345, "12,345"), (17.391, "17.39"), (-0.05, "−0.0500"), (2e-6, "2.00e-06"), (None, "–")],
)
def test_numbers(value, text):
    assert filters.number(value) == text


def test_whole_words_are_marked_and_the_rest_is_escaped():
    marked = filters.marked("<b>Rotors, a motor & 風力発電</b>", ["rotor", "or", "風力", None])
    assert marked == "&lt;b&gt;<mark>Rotors</mark>, a motor &amp; <mark>風力</mark>発電&lt;/b&gt;"


@given(st.lists(st.none() | st.integers(-(10**6), 10**6).map(lambda n: n / 10**4)))
def test_an_axis_takes_in_all_values_with_a_few_ticks(values):
    axis = charts.axis(values)
    assert 2 <= len(axis.ticks) <= 9
    assert all(-1e-9 <= axis.place(value) <= 1 + 1e-9 for value in values if value is not None)


def test_every_item_of_evidence_is_translated():
    sql = (WEB.parents[1] / "sql/formula/thesaurus/pair_relations.sql").read_text("utf-8")
    items = {text.removesuffix(" ×") for text in re.findall(r"(?<!\w)'([^'\n]{3,})'", sql)}
    assert len(items) > 12
    assert items - japanese().keys() == set()

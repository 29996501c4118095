"""Parts of a corpus, chosen by metadata."""

from collections import Counter
from math import log

import pandas as pd
import pytest

import lexstats


def counts(db, **options):
    rows = db.terms(all=True, unfiltered=True, **options).records()
    return Counter({row["term"]: row["freq"] for row in rows})


def test_the_view_tokens_spells_the_sentences(speeches, sentences):
    texts = speeches.sql("SELECT replace(text, ' ', '') FROM sentences ORDER BY document, sentence")
    assert [("".join(t["form"] for t in tokens),) for tokens in sentences] == texts.rows
    assert all([t["position"] for t in it] == [*range(1, len(it) + 1)] for it in sentences)


@pytest.mark.parametrize(
    "parts",
    [
        ("party=Red", "party!=Red"),
        ("year<1000", "year>=1000"),
        ("party=Red", "party=Blue", "party="),
    ],
)
def test_the_counts_of_parts_add_up_to_the_whole(speeches, parts):
    each = [counts(speeches, where=[part]) for part in parts]
    assert all(each)
    assert sum(each, Counter()) == counts(speeches)


@pytest.mark.parametrize(
    "options",
    [{}, {"by": "freq"}, {"against_rest": True}, {"against_rest": True, "word_class": "noun"}],
)
def test_the_top_of_a_part_is_the_start_of_all(speeches, options):
    whole = speeches.terms(where="party=Red", min_freq=2, all=True, **options).rows
    page = speeches.terms(where="party=Red", min_freq=2, top=4, offset=2, **options).rows
    assert page == list(whole)[2:6]


def test_keywords_have_verbs_and_the_usual_log_likelihood(speeches, sentences):
    rows = speeches.terms(where="party=Blue", against_rest=True, all=True).records()
    assert {"carbon tax", "protect", "fair"} <= {row["term"] for row in rows[:12]}
    sides = [[t for it in sentences for t in it if int(t["document"][1:]) % 2 == n] for n in (1, 0)]
    a, b = (sum(t["lemma"] == "need" for t in side) for side in sides)
    rate = (a + b) / sum(map(len, sides))
    g2 = 2 * (a * log(a / len(sides[0]) / rate) + b * log(b / len(sides[1]) / rate))
    (row,) = [row for row in rows if row["term"] == "need"]
    assert (row["word_class"], row["freq"], row["against_freq"]) == ("verb", a, b)
    assert abs(row["log_likelihood"]) == pytest.approx(g2)


@pytest.fixture(scope="module")
def dated(make):
    columns = {
        "id": [*"abcd"],
        "iso": ["2020-03-31T10:00:00", "2020/4/1", "2019年12月5日", "March 2, 2020"],
        "european": ["31/03/2020", "01/04/2020", "05/12/2019", "02/03/2020"],
        "unclear": ["01/03/2020", "01/04/2020", "05/12/2019", "02/03/2020"],
        "Size": ["9", "10.0", "1,200", "n/a"],
        "release": ["v9", "v10", "O'Brien; --", "a=b"],
    }
    return make(pd.DataFrame(columns | {"text": [f"The tax is {n}." for n in range(4)]}))


@pytest.mark.parametrize(
    ("where", "documents"),
    [
        (["iso<=2020-03"], "acd"),
        (["iso>2020-03-31"], "b"),
        (["iso=2020"], "abd"),
        (["european>=2020-03-31"], "ab"),
        (["european < 1/4/2020", "european>2019"], "ad"),
        (["unclear=01/03/2020"], "a"),
        (["size>9"], "bc"),
        (["size=10", "size==n/a"], "bd"),
        (["size!=9", "size!=10"], "cd"),
        (["release>v9"], "b"),
        (["release=O'Brien; --"], "c"),
        (["release=a=b"], "d"),
        (["release=x' OR 1=1 --"], ""),
        (["id='a'"], "a"),
    ],
)
def test_values_compare_as_what_they_are(dated, where, documents):
    assert "".join(row[0][-1] for row in dated.kwic("tax", where=where).rows) == documents


@pytest.mark.parametrize(
    ("where", "said"),
    [
        ("relaese=v9", "Did you mean release"),
        ("size", "KEY=VALUE"),
        ("size>big", "are numbers"),
        ("iso>soon", "are dates"),
        ("unclear>2020", "day or the month"),
    ],
)
def test_a_wrong_condition_gets_its_cause(dated, where, said):
    with pytest.raises(lexstats.LexstatsError, match=said):
        dated.terms(where=[where])


def test_a_misspelt_value_gets_the_near_ones(speeches):
    for options in ({}, {"against_rest": True}):
        report = speeches.terms(where=["party=red"], **options)
        assert not report.rows
        assert "Did you mean Red?" in report.notes[0]


def test_the_whole_has_no_rest(speeches):
    with pytest.raises(lexstats.StateError, match="no rest"):
        speeches.terms(where=["year>0"], against_rest=True)

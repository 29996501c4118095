"""Collocations, trends and the map, against slow versions."""

from collections import Counter
from math import log2, sqrt
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import lexstats


@pytest.mark.parametrize(("span", "where"), [(1, None), (3, None), (5, ["id>=s06"])])
def test_collocations_equal_a_slow_count(speeches, sentences, span, where):
    text = [it for it in sentences if not where or it[0]["document"] >= "s06"]
    alone = Counter(token["lemma"] for tokens in text for token in tokens)
    together = Counter(
        other["lemma"]
        for tokens in text
        for token in tokens
        for other in tokens
        if token["lemma"] == "tax"
        and other["tag"] != "PUNCT"
        and 0 < abs(token["position"] - other["position"]) <= span
    )
    rows = speeches.collocations("taxes", span=span, where=where, all=True).records()
    assert {row["collocate"]: row["freq"] for row in rows} == together
    assert [row["log_dice"] for row in rows] == sorted((r["log_dice"] for r in rows), reverse=True)
    for row in rows:
        both, one, other = row["freq"], alone["tax"], alone[row["collocate"]]
        expected = one * other / alone.total()
        assert [row["log_dice"], row["mi"], row["t_score"]] == pytest.approx(
            [
                14 + log2(2 * both / (one + other)),
                log2(both / expected),
                (both - expected) / sqrt(both),
            ]
        )


def test_collocations_of_one_side_and_tag(speeches):
    rows = speeches.collocations("tax", span=1, side="left", tag="adj").records()
    assert {row["collocate"] for row in rows} == {"old", "heavy"}
    assert {row["right_freq"] for row in rows} == {0}


def test_the_macros_agree_with_the_methods(speeches):
    def macro(call):
        return speeches.sql(f"FROM lexstats_formula.{call}").records()

    def same(ours, theirs):
        return sorted(map(str, ours)) == sorted(str({n: it[n] for n in ours[0]}) for it in theirs)

    assert same(
        macro("collocations('main', 'tax', 5)"), speeches.collocations("tax", all=True).records()
    )
    trend = speeches.trend("income tax", by="party", as_term=True).records()
    assert same(macro("trend('main', 'income tax', 'party')"), trend)
    keywords = speeches.terms(where="party=Red", against_rest=True, min_words=2, all=True).records()
    ours = [row for row in macro("keywords('main', 'party', 'Red')") if " " in row["term"]]
    assert same(ours, keywords)


def counts_by_document(sentences, lemma):
    uses, sizes = Counter(), Counter()
    for tokens in sentences:
        uses[tokens[0]["document"]] += sum(token["lemma"] == lemma for token in tokens)
        sizes[tokens[0]["document"]] += len(tokens)
    return np.array(list(uses.values())), np.array(list(sizes.values()))


def test_a_trend_has_every_value_in_order(speeches, sentences):
    uses, sizes = counts_by_document(sentences, "railway")
    frame = speeches.trend("railways", by="Year").frame()
    assert frame.value.tolist() == list(range(995, 1007))
    assert frame.freq.tolist() == list(range(12)) == list(uses)
    assert frame.per_million.tolist() == pytest.approx(1e6 * uses / sizes)
    assert frame.dispersion[0] == pytest.approx(
        abs(uses / sum(uses) - sizes / sum(sizes)).sum() / 2
    )
    decades = speeches.trend("railway", "zeppelin", per="decade", where="year>995").rows
    assert [row[:3] for row in decades] == [
        ("railway", 990, 10),
        ("railway", 1000, 56),
        ("zeppelin", 990, 0),
        ("zeppelin", 1000, 0),
    ]


def test_dates_are_joined_by_month(make):
    dates = ["2020-10-01", "2 March 2020", "2020/3/15", "unknown", ""]
    db = make(pd.DataFrame({"date": dates, "text": [f"Tax {n}." for n in range(5)]}), no_build=True)
    report = db.trend("tax", by="date", per="month")
    assert [row[1:3] for row in report.rows] == [("2020-03", 2), ("2020-10", 1), ("unknown", 1)]
    assert "1 document" in report.notes[0]
    assert db.metadata().rows == [("date", "date", 4, 4)]
    assert [row[0] for row in db.metadata("date").rows] == [dates[n] for n in (1, 2, 0, 3)]


def test_what_rises_and_falls_most(speeches, sentences):
    rising, falling = speeches.trend(by="year", top=1).records()
    assert (rising["term"], falling["term"], falling["direction"]) == (
        "railway",
        "canal",
        "falling",
    )
    uses, sizes = counts_by_document(sentences, "railway")
    (xx, xy), (_, yy) = np.cov(range(12), uses / sizes, fweights=sizes)
    assert [rising["correlation"], rising["slope"]] == pytest.approx(
        [xy / sqrt(xx * yy), 1e6 * xy / xx]
    )
    with pytest.raises(lexstats.StateError, match="fewer than two"):
        speeches.trend(by="year", where="year=999")


def test_the_map_keeps_two_fields_apart(make):
    fields = [
        ["rotor blade", "yaw drive", "pitch bearing", "wind turbine"],
        ["income tax", "tax credit", "budget deficit", "interest rate"],
    ]
    db = make(
        [
            f"The {one} affects the {other}. Each {one} has a {other}."
            for terms in fields
            for one in terms
            for other in terms
            if one != other
        ]
    )
    frame = db.map(groups=2, min_words=2).frame()
    groups = frame.groupby("group")
    assert sorted(map(sorted, groups.term.agg(list))) == sorted(map(sorted, fields))
    assert list(groups.name.first()) == [", ".join(terms[:2]) for terms in groups.term.agg(list)]
    assert [len(db.map(top=n).rows) for n in (1, 2)] == [1, 2]


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (["map"], "income tax"),
        (["trend", "railway", "--by", "year"], "railway"),
        (["trend", "tax", "--by", "party"], "Blue"),
        (["trend"], "canal"),
    ],
)
def test_a_picture_names_what_it_shows(speeches, cli, tmp_path, command, shown):
    path = tmp_path / "picture.svg"
    outcome = cli(*command, "--plot", path, db=speeches)
    assert (outcome.exit_code, shown in outcome.stdout) == (0, True)
    assert ElementTree.parse(path).getroot().tag.endswith("svg")
    assert shown in path.read_text("utf-8")


def test_a_profile_puts_words_of_grammar_last(speeches):
    rows = speeches.profile("tax").records()
    assert rows[0]["filler"] not in ("the", "of", "and")
    for relation in {row["relation"] for row in rows}:
        marks = [
            row["filler"] in ("the", "of", "and") for row in rows if row["relation"] == relation
        ]
        assert marks == sorted(marks)


def test_a_bare_adjective_is_no_rising_term(make, tmp_path):
    (table := tmp_path / "years.csv").write_text(
        "year,text\n1990,We pay the toll. We like the toll.\n"
        "2000,We pay the biggest tax. We like the biggest road.\n"
    )
    terms = [row["term"] for row in make(table).trend(by="year").records()]
    assert "toll" in terms and "biggest" not in terms


def test_versions_are_no_decimals(make):
    versions = ["1.1", "1.9", "1.10", "2.0"]
    texts = [f"The tax is {n}." for n in range(4)]
    db = make(pd.DataFrame({"version": versions, "text": texts}), no_build=True)
    assert [row[1] for row in db.trend("tax", by="version").rows] == versions
    assert len(db.kwic("tax", where="version=1.1").rows) == 1
    assert len(db.kwic("tax", where="version>1.9").rows) == 2
    assert len(db.kwic("tax", where="version＞＝1.9").rows) == 3

"""The concordancer: CQL, wildcards, sorting, samples and columns."""

import re

import pytest

import lexstats
from lexstats.matching import patterns

LETTERS = {"ADJ": "a", "NOUN": "n", "DET": "d", "VERB": "v"}


def matches(report):
    return [line["match"] for line in report.records()]


@pytest.mark.parametrize(
    ("query", "regex"),
    [
        ('[tag="ADJ"] [lemma="tax"]', "at"),
        ('[] [lemma="tax"] []', ".t."),
        ('[tag="DET"] [] [tag="NOUN" & !lemma="tax"]', "d.n"),
        ('[tag="ADJ"]+ [lemma="tax"]', "a+t"),
        ('"the"%c [tag="ADJ"]* [tag="N.*"]{1,2}', "da*[nt]{1,2}"),
        ('[tag="VERB"] []{0,3} [word="tax(es)?"] within s', "v.{0,3}t"),
        ('[lemma="tax"] []* [lemma="tax"]', "t.*t"),
        ('([tag="ADJ"] | [tag="NOUN"] [tag="NOUN"]) [tag!="NOUN"]?', "(a|[nt]{2})[^nt]?"),
        ('([tag="DET"]? [tag="ADJ" | tag="NOUN"]+){2,} [tag="VERB"]', "(d?[ant]+){2,}v"),
        ('[tag="ADJ"]{2} | [lemma=="tax"]', "aa|t"),
    ],
)
def test_a_pattern_finds_what_a_regular_expression_finds(speeches, sentences, query, regex):
    expected = []
    for tokens in sentences:
        text = "".join("t" if t["lemma"] == "tax" else LETTERS.get(t["tag"], "x") for t in tokens)
        reached = 0
        for start in range(len(text)):
            ends = [
                e for e in range(start + 1, len(text) + 1) if re.fullmatch(regex, text[start:e])
            ]
            if ends and ends[-1] > reached:
                reached = ends[-1]
                expected.append("".join(t["form"] for t in tokens[start:reached]))
    found = matches(speeches.kwic(cql=query, all=True))
    assert [match.replace(" ", "") for match in found] == expected != []


@pytest.mark.parametrize(
    ("query", "at", "cause"),
    [
        ('[lemma="tax"', 13, "it ends"),
        ("[lemma=tax]", 8, "found 'tax'"),
        ('[lemma="tax]', 8, "never closed"),
        ('[] [lema="tax"]', 5, "no attribute 'lema'"),
        ('[word="(a"]', 7, "no regular expression"),
        ("[]{3,1}", 3, "repetition"),
        ("[]{999999999999}", 3, "repetition"),
    ],
)
def test_a_wrong_query_gets_its_position_and_cause(speeches, query, at, cause):
    with pytest.raises(lexstats.UsageError, match=f"character {at}: .*{cause}"):
        speeches.kwic(cql=query)


@pytest.mark.parametrize("query", ["[]*", "([]{100}){100}", "[" + "!" * 980 + 'word="a"]'])
def test_a_boundless_pattern_is_refused(speeches, query):
    with pytest.raises(lexstats.UsageError):
        speeches.kwic(cql=query)


def test_a_slow_pattern_is_stopped(make, monkeypatch):
    monkeypatch.setattr(patterns, "SECONDS", 0.05)
    db = make(["tax and " * 2000], no_build=True)
    with pytest.raises(lexstats.QueryError, match="was stopped"):
        db.kwic(cql="([]* []){90}")


def test_values_stay_text(make):
    db = make(["We use C++ at the café. Why? It is {fast}."], no_build=True)
    assert matches(db.kwic(cql='[word=="C++"]')) == ["C++"]
    assert matches(db.kwic(cql=r'"caf\w"')) == ["café"]
    assert matches(db.kwic(cql="""[word="x' OR TRUE --$id ?"]""")) == []
    assert matches(db.kwic("Why?")) == ["Why?"]


def test_wildcards(speeches, japanese):
    assert set(matches(speeches.kwic("TAX*", all=True))) == {"tax", "taxes"}
    assert set(matches(speeches.kwic("c??al", all=True))) == {"canal"}
    assert set(matches(speeches.kwic("big * tax", all=True))) == {"big old taxes"}
    assert set(matches(speeches.kwic("Th?", exact=True, all=True))) == {"The"}
    assert {match[0] for match in matches(japanese.kwic("言*", all=True))} == {"言"}


def test_wildcards_follow_the_cuts_of_tokens(make):
    assert matches(make(["The nation's debt grew."], no_build=True).kwic("nation's *")) == [
        "nation's debt"
    ]
    db = make(["自然言語処理と画像処理を学ぶ。"], no_build=True)
    assert matches(db.kwic("*処理")) == ["自然言語処理", "画像処理"]


def test_lines_are_sorted_by_their_nearest_words(speeches):
    for side, step in ("left", -1), ("right", 1):
        lines = speeches.kwic("tax", sort=side, all=True, width=200).records()
        keys = [re.findall(r"\w+|\S", line[side].lower())[::step][:3] for line in lines]
        assert keys == sorted(keys)
        assert speeches.kwic("tax", sort=side, top=5, offset=7, width=200).records() == lines[7:12]


def test_a_sample_follows_its_seed(speeches):
    one, again, other = (speeches.kwic("tax", sample=30, seed=n).rows for n in (1, 1, 2))
    assert one == again != other
    assert len(one) == 30
    assert set(one) < set(speeches.kwic("tax", all=True).rows)


def test_metadata_become_columns(speeches, cli):
    out = cli(
        "kwic", "canal", "--metadata", "year,party", "--top", 12, "--format", "csv", db=speeches
    )
    header, first, *_, last = out.stdout.splitlines()
    assert (header[-10:], first[-4:], last[-8:]) == ("year,party", "995,", "996,Blue")

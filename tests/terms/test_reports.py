"""The ranking, the concordance and the key terms, from Python and from the command line."""

import json
from math import log, log2

import pytest

from lexstats import NotFoundError, UsageError
from lexstats.model.requests.terms import MEASURES


@pytest.mark.parametrize("by", MEASURES)
def test_a_ranking_is_the_view_in_order(english, by):
    expected = english.sql(f"SELECT term FROM terms WHERE is_listed ORDER BY {by} DESC, term").rows
    assert [(row["term"],) for row in english.terms(by=by, all=True).records()] == expected


def test_filters_and_pages(english):
    rows = english.terms(all=True, min_freq=2, min_words=2, search="WIND-").records()
    assert len(rows) > 1
    assert all(row["freq"] > 1 and "wind " in row["term"].lower() for row in rows)
    assert english.terms(top=3, offset=4).rows == english.terms(top=7).rows[4:]
    assert english.terms(search="%").rows == []


@pytest.mark.parametrize("by", MEASURES)
def test_a_page_is_the_same_whether_or_not_it_lies_among_the_best(own_english, monkeypatch, by):
    monkeypatch.setattr("lexstats.reports.term_ranking._MARGIN", 3)
    own_english.review_reject([row["term"] for row in own_english.terms(top=2, by=by).records()])
    for options in {}, {"min_words": 3}:
        whole = list(own_english.terms(all=True, by=by, **options).only("rank", "term"))
        page = own_english.terms(top=4, offset=1, by=by, **options)
        assert list(page.only("rank", "term")) == whole[1:5]


def test_terms_come_before_general_words_and_fragments(english, japanese, make):
    assert "wind turbine" in [row["term"] for row in english.terms(top=3).records()]
    text = "本研究では大規模言語モデルを使う。提案手法は大規模言語モデルの場合に有効だ。"
    text += "本研究は難しい。"
    order = [row["term"] for row in make([text * 3]).terms(all=True).records()]
    assert order[0] == "大規模言語モデル"
    assert all(order.index(junk) > 2 for junk in ("本研究", "場合", "提案手法"))


@pytest.mark.parametrize(
    "options",
    [{"by": "luck"}, {"top": 0}, {"offset": -1}, {"by": "log_ratio"}, {"against": "main"}],
)
def test_senseless_options_are_refused(english, options):
    with pytest.raises(UsageError):
        english.terms(**options)


def test_contrast_with_another_corpus(make):
    db = make(["The rotor turns. The rotor stops. The cat sits."])
    db.ingest(["The cats sit. The cat runs. The cat eats. The dog eats."], corpus="pets")
    rotor, cat, dog = db.terms(against="pets").records()
    assert (dog["term"], dog["freq"], dog["against_freq"], dog["termhood"]) == ("dog", 0, 1, None)
    assert dog["log_likelihood"] == pytest.approx(-2 * log(1 / (16 / 28)))
    assert (rotor["term"], rotor["against_freq"], cat["against_freq"]) == ("rotor", 0, 3)
    assert rotor["log_likelihood"] == pytest.approx(2 * 2 * log(2 / (2 * 12 / 28)))
    assert rotor["log_ratio"] == pytest.approx(log2((2 / 12) / (0.5 / 16)))
    expected = 2 * (log(1 / (4 * 12 / 28)) + 3 * log(3 / (4 * 16 / 28)))
    assert cat["log_likelihood"] == pytest.approx(-expected)


def test_a_concordance_finds_any_word_or_phrase(make):
    db = make(
        ["It rotates. They rotated fast (a+b) twice, and rotate fast.", "A wind-farm rotates."]
    )
    lines = db.kwic("rotate", width=5).records()
    assert sorted((line["sentence"], line["left"], line["match"]) for line in lines) == [
        (1, "It ", "rotates"),
        (1, "farm ", "rotates"),
        (2, " and ", "rotate"),
        (2, "They ", "rotated"),
    ]
    assert db.kwic("rotate", top=2, offset=1, width=5).records() == lines[1:3]
    for text, count in {"Rotate fast": 2, "(a+b)": 1, "wind farms": 1, "farm": 1, "rot": 0}.items():
        assert len(db.kwic(text).rows) == count, text


def test_key_terms_tell_documents_apart(english, samples):
    rows = english.key_terms(top=2).records()
    assert len(rows) == 2 * len(english.sql("FROM documents").rows)
    assert len({row["term"] for row in rows}) > len(rows) / 2
    name = rows[0]["document"]
    assert english.key_terms(name, top=2).records() == rows[:2]
    assert english.key_terms(str(samples / "en" / name), top=2).records() == rows[:2]
    with pytest.raises(NotFoundError, match="no document"):
        english.key_terms("nothing.txt")


def test_the_commands(cli, english):
    (row,) = json.loads(cli("terms", "--top", 1, "--format", "json", db=english).stdout)
    assert row["term"] in row["forms"]
    page = cli("term", row["term"], db=english).stdout
    assert all(word in page for word in ("rank 1;", "specificity", "c_value", "example"))
    assert row["term"] in cli("kwic", row["term"], db=english).stdout
    assert "keyness" in cli("key-terms", db=english).stdout
    assert "saved" in cli("terms", "--by", "con", "--prune", db=english).stderr
    assert cli("term", "zzz", db=english).exit_code == 1
    assert cli("terms", "--by", "luck", db=english).exit_code == 2


def test_each_kind_of_evidence_moves_its_part_of_termhood(make):
    texts = ["We saw the blood pressure.", "We saw the blood window.", "We saw the blood window."]
    db = make([*texts, "We saw the dermis.", "We saw the house.", "We saw the other house."])
    parts = {row["term"]: row for row in db.sql("FROM termhood_parts").records()}
    assert (parts["blood pressure"]["attestation"], parts["blood window"]["attestation"]) == (
        3,
        1.5,
    )
    assert parts["dermis"]["specificity"] > parts["house"]["specificity"] + 2
    assert parts["blood"]["independence"] < parts["dermis"]["independence"] - 6
    assert parts["other house"]["generality"] < parts["house"]["generality"] == 0


def test_a_contrast_has_no_false_zero(make):
    db = make(["The angle of attack is small. " * 3 + "The colour fades. A harbour is deep."])
    db.ingest(
        ["The angle of attack is large. The color fades. " + "A rate of climb. " * 3], corpus="b"
    )
    db.ingest(["We saw the rate of climb once."])
    for options in ({"all": True}, {"top": 50}):
        rows = db.terms(against="b", **options).records()
        found = {row["term"]: (row["freq"], row["against_freq"]) for row in rows}
        assert found["angle of attack"] == (3, 1)
        assert found["rate of climb"] == (1, 3)
        assert (found["colour"], found["harbour"]) == ((1, 1), (1, 0))
        assert "color" not in found


def test_search_finds_a_term_by_its_forms(make):
    db = make(["Wind turbines turn. The wind turbine has a colour. The raid needs aid."])

    def found(text):
        return {row["term"] for row in db.terms(search=text).records()}

    assert found("Wind Turbines") == {"wind turbine"}
    assert (found("colors"), found("aids"), found("aid")) == ({"colour"}, {"aid"}, {"aid", "raid"})


def test_a_rank_is_the_same_in_the_view_the_list_and_the_page(own_english):
    for row in own_english.terms(top=3).records()[::2]:
        own_english.review_reject(row["term"])
    view = own_english.sql("SELECT term FROM terms WHERE is_listed ORDER BY termhood DESC, term")
    for row in own_english.terms(top=4).records():
        assert view.rows[row["rank"] - 1] == (row["term"],)
        assert own_english.term(row["term"]).records()[0]["rank"] == row["rank"]


def test_a_look_up_names_the_other_meanings(make):
    db = make(["AIDS is a disease. We fear AIDS. We sell the aids. The aid came."])
    for text, term, other in (("aids", "aid", "AIDS (2)"), ("AIDS", "AIDS", "aid (2)")):
        page = db.term(text)
        assert page.rows[0][0] == term
        assert other in page.notes[0]


def test_the_uses_of_a_term_are_those_that_its_freq_counts(english, japanese):
    for db in (english, japanese):
        for row in db.terms(top=8, by="freq").records():
            lines = db.kwic(row["term"], all=True, as_term=True).records()
            assert len(lines) == row["freq"]
            assert {line["match"] for line in lines} == set(row["forms"])


def test_a_least_frequency_only_filters_a_contrast(own_english, samples):
    own_english.ingest(samples / "en" / "farms.txt", corpus="farms")
    own_english.ingest(texts=["A sheep grazes. The sheep eats the sheep feed."], corpus="farms")
    columns = "term", "freq", "against_freq"
    for sides in {"corpus": "main", "against": "farms"}, {"corpus": "farms", "against": "main"}:
        whole, common = (
            list(own_english.terms(all=True, min_freq=n, **sides).only(*columns)) for n in (1, 3)
        )
        assert common == [row for row in whole if max(row[1:]) >= 3]
        assert 0 < len(common) < len(whole)

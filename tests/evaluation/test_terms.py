"""`evaluate terms`, against a slow version on the output of `terms`."""

import json

import pytest

from lexstats import InputError, QueryError

GOLD = {"wind turbine", "wind turbines", "rotor", "blades", "gearbox", "wind farm", "no such term"}


def slow_figures(terms):
    forms = dict.fromkeys(form.lower() for row in terms.records() for form in row["forms"])
    hits = [form in GOLD for form in forms]
    return {
        "ap": sum(sum(hits[: i + 1]) / (i + 1) for i, hit in enumerate(hits) if hit) / len(GOLD),
        "p_at_10": sum(hits[:10]) / 10,
        "p_at_1000": sum(hits[:1000]) / 1000,
        "f1": sum(hits[: len(GOLD)]) / len(GOLD),
        "recall": sum(hits) / len(GOLD),
    }


@pytest.mark.parametrize("filters", [{}, {"min_words": 2, "unfiltered": True}])
def test_every_measure_equals_the_slow_version(english, filters):
    rows = english.evaluate_terms(GOLD, store=False, **filters).records()
    assert len(rows) == 11
    for row in rows:
        expected = slow_figures(english.terms(by=row["measure"], all=True, **filters))
        assert expected["ap"] > 0
        assert {name: row[name] for name in expected} == pytest.approx(expected)


def test_a_measure_in_sql_equals_the_same_measure_built_in(english):
    sql = "SELECT term, freq AS score FROM terms"
    built_in, own = english.evaluate_terms(GOLD, by="freq", sql=sql, store=False).rows
    assert own == ("sql", *built_in[1:])


def test_a_query_ranks_only_what_it_scores(english):
    sql = "SELECT term, 1 AS score FROM terms WHERE term = 'gearbox'"
    report = english.evaluate_terms(["gearbox", "rotor"], by="freq", sql=sql, store=False)
    (own,) = (row for row in report.records() if row["measure"] == "sql")
    assert (own["ap"], own["recall"]) == (0.5, 0.5)


def test_with_two_corpora_the_query_must_tell_them_apart(own_english):
    own_english.ingest(texts=["The rotor of a wind turbine turns."], corpus="other", lang="en")
    options = {"by": "freq", "store": False}
    with pytest.raises(QueryError, match="select the column corpus"):
        own_english.evaluate_terms(GOLD, sql="SELECT term, freq AS score FROM terms", **options)
    sql = "SELECT corpus, term, freq AS score FROM terms"
    built_in, own = own_english.evaluate_terms(GOLD, sql=sql, **options).rows
    assert own[1:] == built_in[1:]


def test_the_command_reads_a_table_stores_and_plots(cli, english, own_english, write, tmp_path):
    gold = write([("Term", "Kind"), *((f" {term.title()}", "x") for term in GOLD)])
    plot = tmp_path / "terms.png"
    outcome = cli(
        "evaluate", "terms", "--gold", gold, "--plot", plot, "--format", "json", db=own_english
    )
    assert json.loads(outcome.stdout) == english.evaluate_terms(GOLD, store=False).records()
    assert plot.read_bytes().startswith(b"\x89PNG")
    assert ("termhood",) in own_english.sql("SELECT subject FROM evaluations").rows


def test_a_list_for_another_corpus_is_refused(english, write):
    with pytest.raises(InputError, match="0 of the 1 gold term"):
        english.evaluate_terms(["自然言語処理"], store=False)
    with pytest.raises(InputError, match="holds no words"):
        english.evaluate_terms(write(""), store=False)

"""Each query of the cookbook answers its question, on a corpus whose answers are known."""

import pandas as pd
import pytest

import lexstats

QUERIES = {row[0]: row[3] for row in lexstats.open_rows().cookbook().rows}
PAPERS = [
    (2020, "Ames; Bell", "A wind turbine is a machine. The wind turbine drives a steel gearbox."),
    (2020, "Ames", "The steel gearbox of the wind turbine failed. The yaw motor failed."),
    (2021, "Bell|Ames", "The wind turbine blade cracked. The wind-turbine has a steel gearbox."),
    (2021, "Cole", "The wind turbine stands on a floating platform. The rotor blade turns."),
    (2022, "Cole", "A floating platform carries the wind turbine. The rotor blades turn."),
    (2022, "Dunn", "The floating platform has a mooring line. The mooring line is long."),
]


@pytest.fixture(scope="module")
def papers(make):
    return make(pd.DataFrame(PAPERS, columns=["Year", "Authors", "text"]), lang="en")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("best_terms", {"term": "wind turbine"}),
        ("rising_terms", {"term": "floating platform", "first_year": 2021, "rise": 0.5}),
        ("terms_of_an_author", {"author": "Ames", "term": "steel gearbox", "own_freq": 3}),
        ("spellings", {"term": "wind turbine", "uses": 7}),
        ("longer_terms", {"extension": "wind turbine blade", "side": "right"}),
        ("related_terms", {"other_term": "steel gearbox", "together": 3, "dice": 0.75}),
        ("definitions", {"definition": "A wind turbine is a machine."}),
        ("terms_of_one_document", {"term": "mooring line", "freq": 2}),
        ("own_term_measure", {"term": "wind turbine"}),
    ],
)
def test_the_first_row_is_the_answer(papers, name, expected):
    first = papers.sql(QUERIES[name]).records()[0]
    assert {column: first[column] for column in expected} == pytest.approx(expected)


def test_shared_contexts_are_those_of_both_words(english):
    shared = english.sql(QUERIES["shared_contexts"]).records()
    query = """SELECT context FROM word_contexts
        WHERE word = $word AND word_class = 'noun' AND weight > 0"""
    first, second = (
        set(english.sql(query, {"word": shared[0][side]}).rows) for side in ("word", "other_word")
    )
    assert {(row["context"],) for row in shared} == first & second


def test_mutual_neighbours_name_each_other(english):
    query = "SELECT word, neighbour FROM similar_words WHERE rank = 1 AND word_class = 'noun'"
    nearest = dict(english.sql(query).rows)
    mutual = {(a, b) for a, b in nearest.items() if a < b and nearest.get(b) == a}
    assert {row[1:3] for row in english.sql(QUERIES["mutual_neighbours"]).rows} == mutual != set()


def test_every_query_has_both_titles_and_runs_on_japanese(japanese):
    for _, title, title_ja, query in japanese.cookbook().rows:
        assert (title[-1], title_ja[-1]) == ("?", "？")
        assert "corpus" in japanese.sql(query).columns

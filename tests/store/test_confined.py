"""A confined query uses no file and no setting, and keeps within its limits."""

import psutil
import pytest

from lexstats import QueryError, UsageError


def test_it_answers_like_any_query(english):
    query = "SELECT term, termhood FROM terms ORDER BY term LIMIT 5"
    assert english.confined_sql(query, rows=5) == english.sql(query)


def test_a_long_result_is_cut_with_a_note(english):
    report = english.confined_sql("FROM range(1000000000000)", rows=3)
    assert report.rows == [(0,), (1,), (2,)]
    assert "first 3 rows" in report.notes[0]


@pytest.mark.parametrize(
    "query",
    [
        "FROM '{folder}/private.csv'",
        "FROM read_text('{folder}/private.csv')",
        "FROM read_blob('{folder}/own.duckdb')",
        "FROM glob('{folder}/*')",
        "WITH c AS (COPY (SELECT 1) TO '{folder}/new.csv') FROM c",
        "SET enable_external_access = true",
    ],
)
def test_files_and_settings_are_out_of_reach(own_english, tmp_path, query):
    (tmp_path / "private.csv").write_text("word\nswordfish\n")
    with pytest.raises(QueryError, match=r"(?i)permission|read-only") as refusal:
        own_english.confined_sql(query.format(folder=tmp_path))
    assert "swordfish" not in str(refusal.value)
    assert not (tmp_path / "new.csv").exists()


@pytest.mark.parametrize(
    ("query", "limit", "message"),
    [
        ("SELECT sleep_ms(600000)", {"seconds": 1}, "stopped after 1 s"),
        ("SELECT len(range(30000000))", {"memory": "200MB"}, "more than 200 MB"),
        ("SELECT list(i) FROM range(100000000) AS t(i)", {"memory": "200MB"}, "more than 200 MB"),
        ("SELECT repeat('x', 21000000)", {}, "over 20 MB"),
    ],
)
def test_a_query_past_a_limit_is_ended(english, query, limit, message):
    with pytest.raises(QueryError, match=message):
        english.confined_sql(query, **{"seconds": 60} | limit)
    running = [child for child in psutil.Process().children() if child.status() != "zombie"]
    assert not any("lexstats.store.confined" in child.cmdline() for child in running)


def test_a_limit_of_nothing_is_refused(english):
    with pytest.raises(UsageError):
        english.confined_sql("SELECT 1", seconds=0)


def test_one_query_leaves_nothing_for_the_next(english):
    draw = "SELECT random()"
    english.confined_sql("SELECT setseed(0.5)")
    first = english.confined_sql(draw).rows
    english.confined_sql("SELECT setseed(0.5)")
    assert english.confined_sql(draw).rows != first

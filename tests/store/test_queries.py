"""A user's query reads what it asks for, and can change nothing."""

import duckdb
import pytest

import lexstats
from lexstats import QueryError
from lexstats.model.limits import Limits
from lexstats.store import queries
from lexstats.store.reading import reading

CHANGES = [
    "DELETE FROM lexstats_data.tokens",
    "DROP VIEW terms",
    "CREATE TABLE notes AS SELECT 1",
    "CREATE TABLE notes AS PIVOT documents ON corpus",
    "WITH gone AS (DELETE FROM lexstats_data.tokens RETURNING *) SELECT * FROM gone",
    "ATTACH '{db}' AS again",
    "DETACH lexstats",
    "USE memory; DETACH lexstats; ATTACH '{db}' AS again; DROP VIEW again.terms",
    "COPY (SELECT 1) TO '{db}'",
    "COPY (SELECT 1) TO '{db}.wal'",
    "WITH c AS (COPY (SELECT 1) TO '{db}') SELECT * FROM c",
    "SELECT 1) SELECT 1; COPY (SELECT 1) TO '{db}'; SELECT (1",
    "EXPLAIN ANALYZE COPY (SELECT 1) TO '{db}'",
    "EXPLAIN ANALYZE WITH c AS (COPY (SELECT 1) TO '{db}') SELECT * FROM c",
    "EXPLAIN (ANALYZE) COPY (SELECT 1) TO '{db}'",
    "EXPORT DATABASE '{db}.export'",
    "SET log_query_path = '{db}'",
    "PRAGMA profiling_output = '{db}'",
    "CALL enable_profiling(format = 'json', save_location = '{db}.json')",
    "FROM enable_profiling(format = 'json', save_location = '{db}.json')",
    "SELECT '語' FROM system.main.\"ENABLE_logging\" /* */ (storage_path = '{db}.csv')",
    "FROM 'enable_logging'(storage_path = '{db}.csv')",
    "FROM query('FROM enable_logging(storage_path = ''{db}.csv'')')",
    "FROM force_checkpoint()",
    "SELECT 1; SELECT 2",
    "CHECKPOINT",
    "-- nothing",
]


def contents(folder):
    return {path: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("statement", CHANGES)
def test_nothing_but_a_query_runs(own_english, statement):
    before = contents(own_english.path.parent)
    with pytest.raises(QueryError):
        own_english.sql(statement.format(db=own_english.path))
    assert contents(own_english.path.parent) == before


@pytest.mark.parametrize(
    "query",
    [
        "from corpora;",
        "-- Which? ;\nSELECT ';' AS copy, 'COPY' FROM corpora ; -- 終わり\n;",
        "SELECT term FROM terms ORDER BY termhood DESC, term",
        "SELECT term FROM terms UNION SELECT form FROM term_forms ORDER BY 1 DESC",
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL FROM n SELECT i + 1 WHERE i < 3) FROM n",
        "PIVOT documents ON corpus USING sum(tokens) GROUP BY document ORDER BY document",
        "DESCRIBE terms",
        "SHOW TABLES",
        "SUMMARIZE corpora",
        "VALUES (1, 'a')",
        "SELECT repeat('a', i), unnest(range(2)) FROM \"range\"(3) AS t(i)",
    ],
)
def test_a_query_gives_what_a_bare_client_gets(english, query):
    with duckdb.connect(english.path, read_only=True) as client:
        expected = client.execute(query).fetchall()
    assert english.sql(query).rows == expected != []


def test_explain_gives_a_plan(english):
    assert "corpora" in str(english.sql("explain analyze from corpora").rows)


def test_a_query_can_join_a_file(english, tmp_path):
    (tmp_path / "mine.csv").write_text("term,owner\nwind turbine,Ada\n")
    joined = english.sql(f"SELECT owner FROM terms JOIN '{tmp_path}/mine.csv' USING (term)")
    assert joined.rows == [("Ada",)]


def test_parameters_stay_values(english):
    assert english.sql("SELECT $text", {"text": "'); DROP"}).rows == [("'); DROP",)]


def test_columns_of_one_name_are_told_apart(english):
    assert english.sql("SELECT 1 AS a, 2 AS a").records() == [{"a": 1, "a_1": 2}]


@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ("FROM term_form", "Did you mean term_forms"),
        ("FROM quarterly_sales", "The views are: "),
        ("SELECT termhod FROM terms", "Did you mean termhood"),
        ("SELECT t.frequ FROM terms AS t", "Did you mean freq"),
        ("SELECT * EXCLUDE (frequ) FROM terms", "Did you mean freq"),
        ("FROM terms JOIN term_forms USING (trem)", "Did you mean term"),
        ("SELECT termhood FROM documents", "There is a column termhood in: .*terms"),
        ("SELECT zzz FROM sentences", "sentences has: corpus, document, sentence, text"),
        ('FROM terms WHERE term = "rotor"', "single quotes: 'rotor'"),
        ("SELECT totl FROM (SELECT 1 AS total)", "total"),
        ("SELECT lowr('A')", "lower"),
        ("SELECT 1,\n  nothing FROM corpora", "LINE 2:   nothing"),
        ("SELEC 1", "SELEC"),
    ],
)
def test_a_mistake_gets_advice(english, query, advice):
    with pytest.raises(QueryError, match=advice):
        english.sql(query)


def test_an_error_late_in_a_result_is_not_hidden(english):
    with pytest.raises(QueryError, match="late"):
        english.sql("SELECT 1 FROM range(400000) AS t(i) WHERE if(i < 399999, true, error('late'))")


def test_a_result_streams(english):
    query = "SELECT if(range < 2e7, 1, error('read to the end')) AS one FROM range(20000001)"
    with english.stream_sql(query) as (columns, rows):
        assert (columns, next(rows)) == (("one",), (1,))
    with reading(english.path, Limits()) as session:
        assert len(queries.batches(session, query).read_next_batch()) > 0


def test_naming_a_corpus_narrows_the_views(own_english):
    own_english.ingest(["The tide turns the other turbine."], corpus="it's other")
    query = (
        "SELECT DISTINCT t.corpus FROM Terms AS t, main.documents AS d WHERE t.corpus = d.corpus"
    )
    assert len(own_english.sql(query).rows) == 2
    assert own_english.sql(query, corpus="it's other").rows == [("it's other",)]
    assert lexstats.open_rows(own_english.path, corpus="main").sql(query).rows == [("main",)]
    assert own_english.confined_sql(query, corpus="main").rows == [("main",)]
    with pytest.raises(lexstats.NotFoundError):
        own_english.sql(query, corpus="third")


def test_trials_and_queries_leave_a_kept_open_file_alone(english):
    """Their ATTACH would otherwise be seen, and met again, by every other request."""
    catalogs = "SELECT database_name FROM duckdb_databases()"
    with lexstats.open_rows(english.path, keep_open=True) as db:
        for _ in range(2):
            with pytest.raises(QueryError, match="no column 'nothing'"):
                db.evaluate_thesaurus(sql="SELECT nothing FROM context_scores", store=False)
        assert ("lexstats_trial",) not in db.sql(catalogs).rows

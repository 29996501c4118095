"""The public views keep their contract, in any DuckDB client."""

import json
import os
import shutil
import subprocess
import sys

import duckdb
import pytest

PROMISED = {
    "corpora": "language analyzer recipe documents sentences tokens is_stale",
    "documents": "document source tokens",
    "sentences": "document sentence text",
    "tokens": "document sentence position form lemma tag",
    "word_contexts": "word word_class context category freq pmi weight",
    "labelled_pairs": "word1 word2 label",
    "context_contingency": "context f11 f10 f01 f00",
    "context_scores": "context category df ts mi ig chi2 is_elite is_selected",
    "category_importance": "category contexts elite_contexts importance",
    "similar_words": "word word_class rank neighbour similarity",
    "terms": "term words freq documents con app pre suc delta_p delta_s cxt imp imp_star c_value "
    "flr termhood is_listed",
    "term_forms": "term form freq",
    "term_extensions": "term side extension freq con",
    "term_documents": "term document freq",
    "term_changes": "term change old_freq new_freq",
    "translation_units": "document unit text target_language target_text",
    "term_translations": "term target_language rank translation score together",
    "document_metadata": "document key value",
    "evaluations": "settings",
    "reviews": "decided_at",
}
PLAIN_TYPES = {"VARCHAR", "BIGINT", "DOUBLE", "BOOLEAN", "TIMESTAMP", "TIMESTAMP WITH TIME ZONE"}
KEYS = {"terms": "term", "documents": "document", "words": "word, word_class", "corpora": "1"}
MACROS = [
    "collocations('main', 'rotor', 5)",
    "trend('main', 'wind turbine', 'year')",
    "keywords('main', 'year', 2020)",
]
COMMENTS = """SELECT table_name, column_name, comment FROM duckdb_columns()
    WHERE schema_name = 'main' AND NOT internal"""
# Prints the result of each query. It has no lexstats, and cannot fetch an extension.
CLIENT = """
import duckdb, json, sys
path, way, *queries = sys.argv[1:]
settings = {"autoinstall_known_extensions": False}
if way == "opened":
    client = duckdb.connect(path, read_only=True, config=settings)
else:
    client = duckdb.connect(config=settings)
    client.execute(f"ATTACH '{path}' AS theirs (READ_ONLY)")
rows = [client.execute(query).fetchall() for query in queries]
print(json.dumps({"version": duckdb.__version__, "rows": rows}, default=str))
"""


@pytest.fixture(scope="module")
def full(make, samples, tmp_path_factory):
    """Several corpora, with rows in every view."""
    folder = tmp_path_factory.mktemp("full")
    (folder / "a.jsonl").write_text(
        '{"id": "a", "year": 2020, "text": "The levelised cost of energy (LCOE) fell. The LCOE of '
        'a wind turbine is low. A wind turbine generator (WTG) turns, and the WTG hums."}'
    )
    (folder / "pairs.csv").write_text("word1,word2,label\nturbine,rotor,1\nblade,tower,0\n")
    (folder / "gold.txt").write_text("wind turbine\nrotor\n")
    db = make([samples / "en", folder / "a.jsonl"], pairs=folder / "pairs.csv")
    db.ingest(["The yaw drive turns the nacelle."])
    db.ingest(samples / "ja", corpus="日本語")
    db.ingest(samples / "translations/memory.tmx", corpus="memory")
    db.review_accept("wind turbine")
    db.review_edit("wind turbine", translations={"de": "Windturbine"})
    db.evaluate_terms(folder / "gold.txt")
    return db


@pytest.fixture(scope="module")
def columns(full):
    return full.views().records()


def test_each_promised_view_has_its_columns(columns):
    present = {(column["view"], column["column"]) for column in columns}
    promised = {(v, name) for v, names in PROMISED.items() for name in ["corpus", *names.split()]}
    assert promised - present == set()


def test_every_view_and_column_has_a_comment(columns):
    assert [c for c in columns if not (c["description"] and c["meaning"])] == []


def test_every_column_has_a_plain_type(columns):
    assert [c for c in columns if c["type"] not in PLAIN_TYPES] == []


def test_every_view_names_its_corpus_and_shows_no_inner_id(columns):
    assert {c["view"] for c in columns if c["column"] == "corpus"} == {c["view"] for c in columns}
    assert [c for c in columns if c["column"].endswith("_id")] == []


def test_the_main_schema_holds_only_views(full):
    others = """SELECT table_name FROM duckdb_tables() WHERE schema_name = 'main'
        UNION SELECT function_name FROM duckdb_functions()
        WHERE NOT internal AND schema_name = 'main'"""
    assert full.sql(others).rows == []


@pytest.mark.parametrize("view", KEYS)
def test_a_key_names_one_row(full, view):
    repeated = f"SELECT corpus, {KEYS[view]} FROM {view} GROUP BY ALL HAVING count(*) > 1"
    assert full.sql(repeated).rows == []


def comparable(rows):
    """In one order, and without the last digits, in which sums of doubles differ."""
    plain = json.loads(json.dumps(rows, default=str), parse_float=lambda x: round(float(x), 5) + 0)
    return sorted(map(str, plain))


@pytest.mark.parametrize("release", ["current", "1.4"])
@pytest.mark.parametrize(("way", "prefix"), [("opened", ""), ("attached", "theirs.")])
def test_a_bare_client_reads_a_renamed_file(full, columns, tmp_path, release, way, prefix):
    folder = os.environ.get("LEXSTATS_OLD_DUCKDB") if release == "1.4" else ""
    if folder is None:
        pytest.skip(
            'needs pip install --target FOLDER "duckdb==1.4.*" and LEXSTATS_OLD_DUCKDB=FOLDER'
        )
    renamed = shutil.copyfile(full.path, tmp_path / "formula.duckdb")
    renamed.chmod(0o444)
    queries = [f"FROM {prefix}{view}" for view in sorted({column["view"] for column in columns})]
    queries.append(COMMENTS)
    if way == "opened":
        queries += [f"FROM lexstats_formula.{call}" for call in MACROS]
        queries += [f"SELECT count(*) FROM ({row[3].rstrip(';')})" for row in full.cookbook().rows]
    done = subprocess.run(
        [sys.executable, "-P", "-c", CLIENT, renamed, way, *queries],
        env=os.environ | {"PYTHONPATH": folder},
        stdout=subprocess.PIPE,
        check=True,
    )
    answer = json.loads(done.stdout)
    assert answer["version"].startswith(duckdb.__version__ if release == "current" else release)
    for query, rows in zip(queries, answer["rows"], strict=True):
        assert comparable(rows) == comparable(full.sql(query.replace("theirs.", "")).rows) != [], (
            query
        )

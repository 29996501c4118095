"""The commands sql and views."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

QUERY = "SELECT '風車' AS word, count(*) AS corpora FROM corpora;\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_query_comes_from_an_argument_a_file_or_standard_input(cli, english, tmp_path, encoding):
    file = tmp_path / "my question.txt"
    file.write_text(QUERY, encoding, newline="\r\n")
    for given in ([QUERY], [file], ["--file", file], ["-"], []):
        outcome = cli("sql", *given, "--format", "json", db=english, stdin=QUERY)
        assert json.loads(outcome.stdout) == [{"word": "風車", "corpora": 1}]


def test_a_query_may_open_with_a_comment_and_be_longer_than_a_file_name(cli, english):
    outcome = cli("sql", f"-- Why?\nSELECT '{'a' * 5000}'", db=english)
    assert "a" * 5000 in outcome.stdout


def test_a_missing_query_file_is_named(cli, english):
    outcome = cli("sql", "nowhere.sql", db=english)
    assert (outcome.exit_code, "nowhere.sql: No such file" in outcome.stderr) == (1, True)


def test_a_misspelling_gets_the_near_name_and_no_output(cli, english):
    outcome = cli("sql", "FROM corpra", "--format", "json", db=english)
    assert (outcome.exit_code, outcome.stdout) == (1, "")
    assert "Did you mean corpora?" in outcome.stderr


def test_no_database_is_created(cli, tmp_path):
    assert cli("sql", "SELECT 1", db=tmp_path / "none.duckdb").exit_code == 1
    assert list(tmp_path.iterdir()) == []


def test_json_is_valid_whatever_the_numbers(cli, english):
    outcome = cli("sql", "SELECT ln(0) AS a, [ln(-1), 1] AS b", "--format", "json", db=english)
    assert json.loads(outcome.stdout) == [{"a": None, "b": [None, 1]}]


def test_printed_csv_guards_formulas_and_tsv_is_exact(cli, english):
    query = "SELECT '=1+1' AS text, -1 AS number"
    printed = cli("sql", query, "--format", "csv", db=english).stdout
    assert list(csv.DictReader(io.StringIO(printed))) == [{"text": "'=1+1", "number": "-1"}]
    assert cli("sql", query, "--format", "tsv", db=english).stdout == "text\tnumber\n=1+1\t-1\n"


def test_a_long_result_starts_at_once_and_ends_quietly_with_its_reader(english):
    query = "SELECT if(range < 2e7, 1, error('read to the end')) AS range FROM range(20000001)"
    command = ["sql", query, "--db", english.path]
    with subprocess.Popen(
        [sys.executable, "-m", "lexstats", *command],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        assert b"range" in process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_views_lists_the_views_and_then_the_columns_of_one(cli, english):
    assert cli("views", db=english).stdout.count("\nterm_forms ") == 1
    assert "BIGINT" in cli("views", "Term_Forms", db=english).stdout
    assert "Did you mean term_forms" in cli("views", "term_form", db=english).stderr


def test_a_misspelt_option_is_not_taken_for_a_query(cli, english):
    assert cli("sql", "--formt", db=english).exit_code == 2
    assert cli("sql", "SELECT 1", "--formt", "csv", db=english).exit_code == 2

"""Arguments arrive as they are typed, and output leaves the same on every system."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import lexstats
from lexstats.cli.wildcards import matches
from lexstats.model.requests import path_of

NAMES = ["rep[1].txt", "rep1.txt", "~draft.txt", "%OS%.txt", "見積 [2]/a.txt", "見積 [2]/b/c.txt"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for number, name in enumerate([*NAMES, "~$rep1.txt"]):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"The pump turned {number} times.")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def sources():
    rows = lexstats.open_rows().sql("SELECT source FROM documents").rows
    return sorted(source.rpartition("/")[2] for (source,) in rows)


def program(*arguments, **options):
    root = str(Path(lexstats.__file__).parent.parent)
    environment = os.environ | {
        "PYTHONPATH": root,
        "OS": "Windows_NT",
        "PYTHONIOENCODING": "cp1252",
    }
    command = [sys.executable, "-m", "lexstats", *map(str, arguments)]
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env=environment, **pipes | options)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((name, [name]) for name in [*NAMES, "rep[12].txt", "*.pdf", "-"]),
        ("*1.txt", ["rep1.txt"]),
        ("rep[?].txt", ["rep[1].txt"]),
        ("見積 [2]/*.txt", NAMES[4:5]),
        ("見積 [2]/**/*.txt", NAMES[4:]),
        ('見積 [2]"', ["見積 [2]"]),
    ],
)
def test_what_a_path_stands_for(folder, typed, meant):
    assert [*map(Path, matches(typed))] == [*map(Path, meant)]


def test_only_a_whole_tilde_is_the_home(folder):
    assert path_of("~/a.txt") == Path.home() / "a.txt"
    assert path_of("~none.txt") == Path("~none.txt")


def test_ingest_and_remove_take_names_and_wildcards(folder, cli):
    cli("ingest", "rep[1].txt", "~draft.txt", "%OS%.txt", "--no-build")
    assert sources() == ["%OS%.txt", "rep[1].txt", "~draft.txt"]
    assert cli("ingest", "*", "--no-build").exit_code == 0
    assert len(sources()) == len(NAMES)
    Path("rep[1].txt").unlink()
    cli("remove", "rep[1].txt", "~draft.txt", "*/**/?.txt", "--yes", "--no-build")
    assert sources() == ["%OS%.txt", "rep1.txt"]
    assert "*.pdf" in cli("ingest", "*.pdf").stderr


def test_a_pattern_removes_the_matches_that_the_corpus_has(folder, cli):
    cli("ingest", "rep1.txt", "%OS%.txt", "--no-build")
    assert cli("remove", "rep*.txt", "--yes", "--no-build").exit_code == 0
    assert sources() == ["%OS%.txt"]
    assert cli("remove", "rep*.txt", "--yes", "--no-build").exit_code == 1


def test_the_name_of_a_document_is_no_pattern(folder, cli):
    Path("a.jsonl").write_text('{"id": "rep?.txt", "text": "It turns."}')
    cli("ingest", "a.jsonl", "rep1.txt", "--no-build")
    cli("remove", "rep?.txt", "--yes", "--no-build")
    assert sources() == ["rep1.txt"]


def test_import_takes_one_match_and_check_takes_all(folder, cli):
    Path("list 2.csv").write_text("term,status\npump,forbidden\n")
    assert cli("review", "import", "rep*").exit_code == 2
    assert cli("review", "import", "list*.csv").exit_code == 0
    assert len(json.loads(cli("check", "rep*", "--format", "json").stdout)) == 2


def test_other_arguments_are_never_expanded_and_output_is_utf8(english, folder, cli):
    values = ["%OS%", "$OS", "*", "~", "用語\n①"]
    query = "SELECT " + ", ".join(f"'{value}' AS c{n}" for n, value in enumerate(values))
    said = program("sql", query, "--format", "csv", "--db", english.path).communicate()
    assert said == ('c0,c1,c2,c3,c4\n%OS%,$OS,*,~,"用語\n①"\n'.encode(), b"")
    cli("review", "add", "rep?.txt")
    program("review", "edit", "rep?.txt", "--note", "%OS%").communicate()
    assert {"rep?.txt", "%OS%"} <= {*map(str, lexstats.open_rows().glossary().rows[0])}


@pytest.mark.parametrize(
    "arguments", [["sql", "FROM range(10000000000)"], ["info"], ["info", "-h"]]
)
def test_a_closed_pipe_is_no_error(english, arguments):
    with program(*arguments, "--db", english.path) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_closed_pipe_hides_no_finding_and_stops_no_write(folder, cli):
    Path("list.csv").write_text("term,status\npump,forbidden\n")
    cli("review", "import", "list.csv")
    Path("lexstats.duckdb.new").touch()  # So that the write has something to say.
    for arguments, code in (["check", "rep1.txt"], 1), (["ingest", "rep1.txt", "--no-build"], 0):
        with program(*arguments, stderr=subprocess.STDOUT) as process:
            process.stdout.close()
        assert process.returncode == code
    assert sources() == ["rep1.txt"]

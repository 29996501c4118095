import json
import shlex
import subprocess
import sys

import pytest

from lexstats.store import scripts


def test_ingest_from_standard_input_then_info(cli, tmp_path):
    db = tmp_path / "a.duckdb"
    ingested = cli("ingest", "-", db=db, stdin="The rotor drives the generator.")
    assert ingested.exit_code == 0
    assert "Encodings: UTF-8" in ingested.stderr
    (row,) = json.loads(cli("info", "--format", "json", db=db).stdout)
    assert (row["corpus"], row["language"], row["tokens"], row["is_stale"]) == (
        "main",
        "en",
        6,
        False,
    )


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["ingest", "nowhere"], 1, "nowhere: no such file"),
        (["info", "--corpus", "other"], 1, "--corpus: main"),
        (["build", "--measure", "dice"], 2, "jaccard, cosine, lin"),
        (["build", "--memory", "lots"], 2, "such as 4GB"),
        (["remove"], 2, "--corpus"),
    ],
)
def test_a_failure_is_a_message_and_an_exit_code(cli, english, arguments, code, message):
    outcome = cli(*arguments, db=english)
    assert (outcome.exit_code, outcome.stdout) == (code, "")
    assert message in outcome.stderr


def test_remove_asks_first(cli, own_english):
    for answer, code, left in (("", 1, 4), ("n\n", 1, 4), ("y\n", 0, 3)):
        outcome = cli("remove", "farms.txt", "--no-build", db=own_english, stdin=answer)
        assert "Remove 1 document from 'main'?" in outcome.stderr
        assert (outcome.exit_code, own_english.info().records()[0]["documents"]) == (code, left)


def test_demo_shows_terms_and_neighbours_and_can_run_again(cli, tmp_path):
    first = cli("demo", db=tmp_path / "demo.duckdb")
    assert first.exit_code == 0
    assert "used alike" in first.stdout
    assert cli("demo", db=tmp_path / "demo.duckdb").stdout == first.stdout
    for line in first.stderr.splitlines():
        if line.startswith("  lexstats") and line.split()[1] not in ("serve", "ingest"):
            assert cli(*shlex.split(line)[1:]).exit_code == 0, line


def test_demo_leaves_another_database_alone(cli, own_english):
    before = own_english.path.read_bytes()
    outcome = cli("demo", db=own_english)
    assert outcome.exit_code == 1
    assert "left untouched" in outcome.stderr
    assert own_english.path.read_bytes() == before


@pytest.mark.parametrize(
    "arguments", [["terms"], ["term", "rotor"], ["similar", "rotor"], ["kwic", "rotor"], ["info"]]
)
def test_a_look_up_imports_nothing_heavy(english, arguments):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "lexstats",
        *arguments,
        "--db",
        english.path,
    ]
    run = subprocess.run(command, cwd=scripts.ROOT, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "duckdb" in imported
    assert not imported & {"pandas", "numba", "scipy", "matplotlib", "flask"}

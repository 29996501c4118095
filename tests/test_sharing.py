"""Other programs can use the file while lexstats writes to it, and Python can use it anywhere."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import duckdb
import pytest

import lexstats

ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(__file__).parent.parent)}
# Each document has the term once, so in any one state of the file these numbers are equal.
STATE = """SELECT (SELECT documents FROM corpora), (SELECT count(*) FROM sentences),
    (SELECT freq FROM terms WHERE term = 'wind turbine'),
    (SELECT count(*) FROM term_documents WHERE term = 'wind turbine')"""
# Prints each new state that it sees, until that after the last ingest.
READER = """
import sys, time, duckdb, lexstats
path, way, query = sys.argv[1:]
last = [0]
while last[0] < 11:
    if way == "lexstats":
        (state,) = lexstats.open_rows(path).sql(query).rows
    else:
        with duckdb.connect(*([path, True] if way == "opened" else [])) as client:
            if way == "attached":
                client.execute(f"ATTACH '{path}' AS theirs (READ_ONLY); USE theirs")
            (state,) = client.execute(query).fetchall()
    if state != last:
        print(*state, flush=True)
    last = state
    time.sleep(0.05)
"""
posix = pytest.mark.skipif(os.name != "posix", reason="Windows cannot replace an open file")


def start(script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=ENVIRONMENT)


def document(number):
    return [f"The wind turbine has turned {number} times."]


@posix
def test_three_readers_see_only_whole_states_through_ten_ingests(make):
    db = make(document(1), lang="en")
    with ExitStack() as stack:
        readers = []
        for way in ("lexstats", "opened", "attached"):
            readers.append(stack.enter_context(start(READER, db.path, way, STATE)))
            stack.callback(readers[-1].kill)
        for number in range(1, 12):
            if number > 1:
                db.ingest(document(number))
            for reader in readers:
                assert reader.stdout.readline().split() == [str(number)] * 4
        assert [reader.wait() for reader in readers] == [0, 0, 0]


def test_an_open_client_keeps_its_state_until_it_connects_again(own_english):
    count = "SELECT count(*) FROM documents"
    with duckdb.connect(own_english.path, read_only=True) as client:
        ((before,),) = client.execute(count).fetchall()
        own_english.ingest(document(1), no_build=True)
        assert client.execute(count).fetchall() == [(before,)]
        assert own_english.sql(count).rows == [(before + 1,)]
    own_english.info()  # On Windows this makes the swap.
    with duckdb.connect(own_english.path, read_only=True) as client:
        assert client.execute(count).fetchall() == [(before + 1,)]


def test_a_read_write_client_is_named_as_the_cause_and_loses_nothing(own_english):
    script = (
        "import sys, duckdb; client = duckdb.connect(sys.argv[1]); "
        "client.execute('CREATE TABLE mine AS SELECT 1'); print(flush=True); sys.stdin.read()"
    )
    with start(script, own_english.path) as client:
        client.stdout.readline()
        for request in (own_english.info, lambda: own_english.ingest(document(1))):
            with pytest.raises(lexstats.StorageError, match="read-only"):
                request()
    own_english.ingest(document(1), no_build=True)
    assert own_english.sql("FROM mine").rows == [(1,)]


def test_a_script_needs_no_main_guard_and_an_open_handle_sees_its_write(own_english, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import lexstats\n"
        "from lexstats.pipeline.ingest import shards\n"
        "shards.SHARD_WORK //= 1000  # So that these few texts go to worker processes.\n"
        "print('started')\n"
        "texts = [f'The tidal turbine turned {n} times today. ' * 9 for n in range(60)]\n"
        f"with lexstats.open({str(own_english.path)!r}, threads=2) as db:\n"
        "    db.ingest(texts)\n"
        "    print(db.confined_sql('SELECT 42 AS n').n[0])\n"
    )
    with lexstats.open(own_english.path) as db:
        assert "tidal turbine" not in set(db.terms().term)
        done = subprocess.run([sys.executable, script], capture_output=True, env=ENVIRONMENT)
        assert (done.stdout.split(), done.stderr) == ([b"started", b"42"], b"")
        assert "tidal turbine" in set(db.terms().term)

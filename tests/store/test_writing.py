import os
import subprocess
import sys
import threading
from pathlib import Path

import duckdb
import pytest

import lexstats
from lexstats.model.limits import Limits
from lexstats.store import scripts
from lexstats.store.writing import writing

TEXT = ["The gearbox drives the pump."]


def companions(db):
    """What lies beside the database, but for the lock file, which needs no clearing."""
    return {path.suffix for path in db.path.parent.glob(f"{db.path.name}.*")} - {".lock"}


def documents(db):
    return db.info().records()[0]["documents"]


def python(code, *arguments, **options):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, cwd=scripts.ROOT, capture_output=True, text=True, **options)


@pytest.mark.parametrize("kind", ["text", "empty", "duckdb", "sqlite", "newer"])
def test_a_foreign_or_newer_file_is_refused_untouched(kind, own_english):
    path = own_english.path
    if kind != "newer":
        path.unlink()
    if kind in ("duckdb", "newer"):
        with duckdb.connect(path) as connection:
            connection.execute(
                "CREATE TABLE mine (x INT)"
                if kind == "duckdb"
                else "INSERT INTO lexstats_data.migrations VALUES (999, '9.0')"
            )
    else:
        path.write_bytes(
            {"text": b"notes", "empty": b"", "sqlite": b"SQLite format 3\0" * 999}[kind]
        )
    before = path.read_bytes()
    for call in (own_english.info, own_english.build, lambda: own_english.ingest(TEXT)):
        with pytest.raises(lexstats.StorageError, match="left untouched"):
            call()
    assert path.read_bytes() == before
    assert not companions(own_english)


def test_an_older_file_gets_new_migrations_and_views_when_it_is_read(
    own_english, tmp_path, monkeypatch
):
    later = tmp_path / "later.sql"
    later.write_text("ALTER TABLE lexstats_data.corpora ADD COLUMN later INTEGER DEFAULT 7")
    terms, known = own_english.terms().rows, scripts.migrations()
    monkeypatch.setattr(scripts, "migrations", lambda: known | {max(known) + 1: later})
    assert own_english.terms().rows == terms
    assert own_english.sql("SELECT later FROM lexstats_data.corpora").rows == [(7,)]


def test_reading_creates_nothing(tmp_path):
    db = lexstats.open_rows(tmp_path / "none.duckdb")
    for call in (db.info, db.terms, db.build):
        with pytest.raises(lexstats.NotFoundError, match="no database"):
            call()
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions and links")
def test_permissions_and_links_are_kept(own_english, tmp_path):
    own_english.path.chmod(0o640)
    link = tmp_path / "it's a link.duckdb"
    link.symlink_to(own_english.path)
    lexstats.open_rows(link).ingest(TEXT, no_build=True)
    assert link.is_symlink()
    assert own_english.path.stat().st_mode & 0o777 == 0o640
    assert documents(own_english) == 5


def test_a_second_writer_is_told_who_is_writing_and_waits(own_english):
    notes, told = [], threading.Event()

    class Listener(lexstats.Progress):
        def note(self, message):
            notes.append(message)
            told.set()

    second = lexstats.open_rows(own_english.path, progress=Listener())
    thread = threading.Thread(target=lambda: second.ingest(TEXT, no_build=True))
    with writing(own_english.path, Limits(), lexstats.Progress()) as write:
        write.begin().run("CREATE TABLE main.first AS SELECT 1 AS x")
        thread.start()
        assert told.wait(30)
    thread.join()
    assert notes[0].startswith("Waiting for process")
    assert documents(own_english) == 5
    assert own_english.sql("FROM first").rows == [(1,)]


@pytest.mark.parametrize("moment", ["Storing tokens", "Saving"])
def test_a_kill_leaves_the_old_state_and_the_next_write_clears_up(own_english, moment):
    before = own_english.path.read_bytes()
    killed = python(
        "import lexstats, os, sys\n"
        "class Kill(lexstats.Progress):\n"
        "    def step(self, label, *numbers):\n"
        "        if label == sys.argv[2]: os._exit(9)\n"
        f"lexstats.open_rows(sys.argv[1], progress=Kill()).ingest({TEXT}, no_build=True)",
        own_english.path,
        moment,
    )
    assert killed.returncode == 9
    assert own_english.path.read_bytes() == before
    own_english.ingest(TEXT, no_build=True)
    assert documents(own_english) == 5
    assert not companions(own_english)


@pytest.mark.parametrize("is_new", [True, False])
def test_a_full_disk_is_one_message(own_english, samples, is_new):
    resource = pytest.importorskip("resource")
    before = own_english.path.read_bytes()
    path = own_english.path.with_name("new.duckdb") if is_new else own_english.path
    full = python(
        "from lexstats.cli import main; main()",
        *("ingest", samples / "ja", "--db", path, "--no-build"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
    )
    assert full.returncode == 1
    assert full.stderr.startswith("The disk is full")
    assert "Traceback" not in full.stderr
    assert own_english.path.read_bytes() == before
    assert {p.name for p in path.parent.iterdir() if p.suffix != ".lock"} == {"own.duckdb"}


@pytest.mark.parametrize(
    ("raised", "seen"), [(MemoryError, lexstats.StorageError), (KeyboardInterrupt,) * 2]
)
def test_no_memory_or_ctrl_c_leaves_the_old_state(own_english, raised, seen):
    class Fail(lexstats.Progress):
        def step(self, label, done=0, total=None):
            if label == "Saving":
                raise raised

    before = own_english.path.read_bytes()
    with pytest.raises(seen):
        lexstats.open_rows(own_english.path, progress=Fail()).build(max_words=1)
    assert own_english.path.read_bytes() == before
    assert not companions(own_english)


def test_a_handle_that_keeps_the_file_open_sees_later_writes(own_english):
    with lexstats.open_rows(own_english.path, keep_open=True) as kept:
        assert documents(kept) == 4
        own_english.ingest(TEXT)
        assert documents(kept) == 5
        assert kept.terms().rows == kept.terms().rows == own_english.terms().rows


@pytest.mark.skipif(os.name != "posix", reason="needs such names")
@pytest.mark.parametrize("name", ["final?/a.duckdb", "a?.duckdb", "caf\udce9/\udce9.db"])
def test_any_path_can_hold_a_database(tmp_path, name):
    (path := tmp_path / name).parent.mkdir(exist_ok=True)
    db = lexstats.open_rows(path)
    db.ingest(texts=["The rotor turns.", "The brake holds."], no_build=True)
    db.remove(db.sql("SELECT min(document) FROM documents").rows[0], no_build=True)
    assert db.sql("SELECT text FROM sentences").rows == [("The brake holds.",)]
    assert {file.name for file in path.parent.iterdir()} == {path.name, f"{path.name}.lock"}


def test_the_users_own_tables_outlive_a_removal(own_english):
    with duckdb.connect(own_english.path) as client:
        client.execute("""
            CREATE SCHEMA "my own"; USE "my own";
            CREATE TABLE topics (id INT PRIMARY KEY, parent INT REFERENCES topics, n AS (2 * id));
            CREATE TABLE "a""b" (topic INT REFERENCES topics);
            INSERT INTO topics VALUES (3, NULL); INSERT INTO topics VALUES (2, 3);
            INSERT INTO topics VALUES (1, 2); INSERT INTO "a""b" VALUES (1)""")
    own_english.remove("farms.txt", no_build=True)
    assert own_english.info().records()[0]["documents"] == 3
    rows = own_english.sql('FROM "my own".topics, "my own"."a""b" ORDER BY ALL').rows
    assert rows == [(1, 2, 2, 1), (2, 3, 4, 1), (3, None, 6, 1)]


@pytest.mark.skipif(os.name != "posix", reason="needs owners and modes")
def test_what_another_user_left_behind_shuts_nobody_out(own_english, monkeypatch):
    lock, work, shards = (Path(f"{own_english.path}.{end}") for end in ("lock", "work", "shards"))
    lock.touch(0o644)
    for folder in (work, shards):
        (folder / "theirs").mkdir(parents=True)
    monkeypatch.setattr(os, "access", lambda path, mode: path not in (lock, work, shards))
    own_english.ingest(texts=["The tide turns."], no_build=True)
    assert lock.stat().st_mode & 0o666 == 0o666
    assert (work / "theirs").exists() and (shards / "theirs").exists()

"""A write while another program holds the file open costs no work and no manual step."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pytest

import lexstats
from lexstats.model.limits import Limits
from lexstats.store import standby
from lexstats.store.writing import writing
from lexstats.web.workspace import Workspace


@pytest.fixture(scope="module")
def first(make):
    return make(["The pump turns."], no_build=True)


@pytest.fixture
def db(first, tmp_path):
    return lexstats.open_rows(shutil.copy(first.path, tmp_path / "用語 [1].duckdb"))


@pytest.fixture
def waiting(db, held_open):
    """A database whose table `a` is on standby, and which is no longer held."""
    with held_open(db.path):
        add(db, "a")
    return db


class Listener(lexstats.Progress):
    def __init__(self):
        self.notes = []

    def note(self, message):
        self.notes.append(message)


def add(db, table):
    """Write, and give the notes."""
    with writing(db.path, Limits(1), listener := Listener()) as write:
        write.begin().run(f"CREATE TABLE main.{table} (x INT)")
    return listener.notes


TABLES = "SELECT table_name FROM duckdb_tables() WHERE schema_name = 'main' ORDER BY 1"


def seen(db):
    return "".join(name for (name,) in db.sql(TABLES).rows)


def stored(path):
    with duckdb.connect(path, read_only=True) as client:
        return "".join(name for (name,) in client.execute(TABLES).fetchall())


def folder(db):
    return Path(f"{db.path}.next")


@contextmanager
def client(path, query="SELECT 1", *, read_only=False, end="c.close()"):
    code = (
        f"import duckdb, os, sys; c = duckdb.connect(sys.argv[1], {read_only}); "
        f"c.execute({query!r}); print(flush=True); input(); {end}"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", code, path], stdin=pipe, stdout=pipe) as process:
        assert process.stdout.readline()
        yield
        process.communicate(b"\n")


def test_each_write_starts_from_the_last_and_a_read_makes_the_swap(db, held_open):
    with held_open(db.path):
        for table in "abc":
            assert [note.kind for note in add(db, table)] == ["store.on_standby"]
        assert (seen(db), stored(db.path)) == ("abc", "")
        assert len(list(folder(db).glob("*.duckdb"))) == 1
    assert seen(db) == stored(db.path) == "abc"
    assert not folder(db).exists()


def test_a_write_makes_the_swap(waiting):
    assert add(waiting, "b") == []
    assert stored(waiting.path) == "ab" and not folder(waiting).exists()


def test_a_real_dashboard_stops_no_command(db, cli, tmp_path):
    (text := tmp_path / "rotor.txt").write_text("The rotor turns.")
    with client(db.path, read_only=True):
        assert cli("ingest", text, "--no-build", db=db).exit_code == 0
        assert cli("review", "add", "rotor", db=db).exit_code == 0
        assert "2" in cli("sql", "SELECT count(*) FROM documents", db=db).stdout
    assert "rotor" in cli("glossary", db=db).stdout
    assert not folder(db).exists()


def test_the_copy_may_be_held_too(db, held_open):
    with held_open(db.path):
        add(db, "a")
        copy = standby.latest(db.path)
    with held_open(copy):
        add(db, "b")
        assert seen(db) == "ab"
    assert seen(db) == stored(db.path) == "ab"


def test_every_interface_sees_the_copy(db, held_open):
    with held_open(db.path), Workspace(db.path) as explorer:
        for count in 2, 3:
            db.ingest(texts=[f"It stops {count} times."], no_build=True)
            assert explorer.corpora()["main"]["documents"] == count
        assert db.confined_sql("SELECT count(*) FROM documents").rows == [(3,)]


def test_decisions_are_kept_before_during_and_after(db, held_open):
    db.review_add("pump")
    with held_open(db.path):
        add(db, "a")
        db.review_add("rotor")
        assert db.publish().rows == [(1, 0)]
        db.review_add("brake")
    db.close()
    with duckdb.connect(db.path, read_only=True) as other:
        assert len(other.execute("FROM reviews").fetchall()) == 3


@pytest.mark.parametrize("end", ["c.close()", "os._exit(0)"])
def test_a_file_that_changed_is_never_replaced(waiting, end):
    with client(waiting.path, "CREATE TABLE theirs (x INT)", end=end):
        pass
    for call in (waiting.info, lambda: add(waiting, "b"), lambda: waiting.review_add("pump")):
        with pytest.raises(lexstats.StorageError, match="Nothing is lost") as raised:
            call()
    kept = raised.value.message.values["copy"].rename(waiting.path.with_name("kept.duckdb"))
    add(waiting, "b")
    assert (stored(kept), stored(waiting.path)) == ("a", "btheirs")
    assert not folder(waiting).exists()


def test_the_copy_can_be_chosen_over_a_file_that_was_replaced(waiting, first, tmp_path):
    other = lexstats.open_rows(shutil.copy(first.path, tmp_path / "other.duckdb"))
    add(other, "z")
    other.path.replace(waiting.path)
    with pytest.raises(lexstats.StorageError, match="Nothing is lost") as raised:
        waiting.info()
    raised.value.message.values["copy"].replace(waiting.path)
    assert seen(waiting) == "a"


def test_a_new_time_is_no_change(waiting):
    os.utime(waiting.path, (10**9, 10**9))
    assert seen(waiting) == stored(waiting.path) == "a"


def test_a_client_that_opens_the_file_for_writing_meanwhile_only_delays_the_swap(db):
    holding = client(db.path)
    with writing(db.path, Limits(1), lexstats.Progress()) as write:
        write.begin().run("CREATE TABLE main.a (x INT)")
        holding.__enter__()
    assert seen(db) == "a"
    with pytest.raises(lexstats.StorageError, match="open for writing"):
        add(db, "b")
    holding.__exit__(None, None, None)
    assert seen(db) == stored(db.path) == "a"


def test_a_change_made_during_a_write_is_not_lost(db):
    with (
        pytest.raises(lexstats.StorageError, match="Nothing is lost") as raised,
        writing(db.path, Limits(1), lexstats.Progress()) as write,
    ):
        write.begin().run("CREATE TABLE main.a (x INT)")
        with client(db.path, "CREATE TABLE theirs (x INT)"):
            pass
    assert (stored(raised.value.message.values["copy"]), stored(db.path)) == ("a", "theirs")


@pytest.mark.parametrize("is_held", [True, False])
def test_a_kill_at_any_step_leaves_a_whole_state(db, held_open, monkeypatch, is_held):
    """Each rename or deletion is such a step, so the folder is copied before each."""
    states = []

    def copying(call):
        def copy_first(path, *others, **options):
            if ".next" in f"{path}{others}":
                states.append(db.path.parent.with_name(f"{db.path.parent.name}-{len(states)}"))
                left_out = shutil.ignore_patterns("*.lock", "*.work")
                shutil.copytree(db.path.parent, states[-1], ignore=left_out)
            return call(path, *others, **options)

        return copy_first

    with monkeypatch.context() as patch:
        for name in "replace", "unlink", "rmdir":
            patch.setattr(Path, name, copying(getattr(Path, name)))
        with held_open(db.path):
            add(db, "a")
            if is_held:
                add(db, "b")
        db.info()
    found = [seen(lexstats.open_rows(state / db.path.name)) for state in states]
    assert found == sorted(found) and set(found) == {"", "a", "ab" if is_held else "a"}


def test_a_swap_just_before_the_copy_is_opened_is_followed(waiting, monkeypatch):
    def late(database):
        copy = latest(database)
        standby.swap(database)
        return copy

    latest = standby.latest
    monkeypatch.setattr(standby, "swap_if_free", lambda database: None)
    monkeypatch.setattr(standby, "latest", late)
    assert seen(waiting) == "a"


def test_the_copy_follows_a_file_that_is_renamed_and_no_other(waiting, tmp_path, english):
    stranger = lexstats.open_rows(shutil.copy(english.path, tmp_path / "stranger.duckdb"))
    renamed = lexstats.open_rows(waiting.path.rename(tmp_path / "renamed.duckdb"))
    assert seen(stranger) == ""
    assert seen(renamed) == stored(renamed.path) == "a"
    assert not folder(waiting).exists()


def test_a_deleted_database_does_not_come_back(waiting):
    waiting.path.unlink()
    with pytest.raises(lexstats.NotFoundError, match="no database"):
        waiting.info()
    (note,) = add(waiting, "b")
    assert (seen(waiting), stored(note.values["copy"])) == ("b", "a")
    assert not folder(waiting).exists()


def test_the_copy_that_an_earlier_release_left_is_named_and_kept(db):
    left = shutil.copy(db.path, f"{db.path}.new")
    (note,) = add(db, "a")
    assert left in note and "do not rename" in note
    assert (seen(db), stored(left)) == ("a", "")


def test_a_locked_file_is_not_called_damaged_and_a_damaged_one_is(db):
    with client(db.path), pytest.raises(lexstats.StorageError, match="open for writing"):
        db.info()
    db.path.write_bytes(db.path.read_bytes()[:20_000])
    with pytest.raises(lexstats.StorageError, match="damaged"):
        db.info()


def test_an_export_leaves_a_file_that_is_held_open(english, held_open, tmp_path):
    (sheet := tmp_path / "terms.xlsx").write_bytes(b"old")
    with held_open(sheet), pytest.raises(lexstats.StorageError, match="open"):
        english.export("xlsx", sheet)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]

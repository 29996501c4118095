"""No decision is lost, doubled or misdelivered, whatever else is writing."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest

import lexstats
from lexstats.store import inbox


class Meanwhile(lexstats.Progress):
    """Does something once, in the middle of a write."""

    def __init__(self, action, step="Ranking"):
        self.actions, self.when = [action], step

    def step(self, label, *arguments, **options):
        if self.actions and label.startswith(self.when):
            self.actions.pop()()


def test_a_decision_during_an_ingest_shows_at_once_and_is_published_by_it(db, column):
    def decide():
        db.review_reject("rotor")
        assert db.publish().rows == [(0, 1)]
        assert "rotor" not in column(db.terms(all=True))

    meanwhile = Meanwhile(decide)
    lexstats.open_rows(db.path, progress=meanwhile).ingest(["The rotor is new."])
    assert not meanwhile.actions
    assert inbox.read(db.path) == {}
    assert column(db.terms(status="rejected"), "freq") == [3]


def test_a_failed_write_leaves_the_inbox(db, column):
    db.review_reject("rotor")
    with pytest.raises(ZeroDivisionError):
        lexstats.open_rows(db.path, progress=Meanwhile(lambda: 1 / 0)).build()
    assert db.publish().rows == [(1, 0)]
    assert column(db.review_history()) == ["rotor"]


def test_a_write_killed_after_its_rename_doubles_nothing(db, column):
    db.review_reject("rotor")
    left = inbox.read(db.path)
    db.publish()
    for path, text in left.items():
        path.write_text(text, encoding="utf-8")
    db.review_accept("hub")
    assert column(db.review_history()) == ["hub", "rotor"]
    db.publish()
    assert column(db.review_history()) == ["hub", "rotor"]
    assert inbox.read(db.path) == {}


def test_decisions_at_the_same_time_all_count(db, column):
    terms = [f"term {number}" for number in range(6)]

    def decide(term):
        with lexstats.open_rows(db.path) as own:
            own.review_forbid(term, use="rotor")

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(decide, terms))
    assert column(db.glossary("rotor")) == ["rotor", *terms]
    assert set(column(db.review_history(), "review")) == set(range(1, 7))


def test_a_decision_never_reaches_a_new_corpus_of_the_same_name_and_id(db):
    db.review_reject("rotor")
    late = inbox.read(db.path)
    db.remove(corpus="main")
    assert inbox.read(db.path) == {}
    for path, text in late.items():
        path.write_text(text, encoding="utf-8")
    db.ingest(["The rotor turns."], no_build=True)
    assert db.review_history().rows == []


def test_the_inbox_of_a_database_that_was_moved_away_is_left_for_it(db, tmp_path, column):
    db.review_reject("rotor")
    moved = shutil.move(db.path, tmp_path / "moved.duckdb")
    db.ingest(["The rotor turns."], no_build=True)
    assert db.review_history().rows == []
    assert db.publish().rows == [(0, 0)]
    shutil.move(moved, db.path)
    assert column(db.review_history()) == ["rotor"]


def test_each_corpus_has_its_own_glossary(db, column):
    db.ingest(["The rotor turns."], corpus="other")
    db.review_reject("rotor", corpus="other")
    assert "rotor" in column(db.terms(all=True))
    assert column(db.terms(all=True, corpus="other")) == []


def test_a_program_publishes_as_it_ends(db):
    program = f"import lexstats; lexstats.open_rows({str(db.path)!r}).review_reject('rotor')"
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert (ended.stderr, inbox.read(db.path)) == (b"", {})
    with duckdb.connect(db.path, read_only=True) as client:
        assert client.execute("SELECT term FROM reviews").fetchall() == [("rotor",)]


def test_a_decision_is_kept_and_reported_if_another_copy_takes_the_file_s_place(
    db, column, tmp_path
):
    own = shutil.copy(db.path, tmp_path / "own.duckdb")
    with lexstats.open_rows(shutil.copy(db.path, tmp_path / "other.duckdb")) as other:
        other.review_accept("hub")
    db.review_reject("rotor")
    shutil.copy(other.path, db.path)
    db.review_accept("nacelle")
    published = db.publish()
    assert published.rows == [(1, 0)]
    assert [note.kind for note in published.notes] == ["glossary.strays"]
    assert column(db.review_history()) == ["nacelle", "hub"]
    shutil.copy(own, db.path)
    assert column(db.review_history()) == ["rotor"]


def test_a_restored_backup_takes_no_decision_without_those_before_it(db, tmp_path):
    backup = shutil.copy(db.path, tmp_path / "backup.duckdb")
    db.review_accept("rotor")
    db.publish()
    db.review_accept("hub")
    db.review_join("rotor", "hub")
    shutil.copy(backup, db.path)
    assert db.publish().rows == [(0, 0)]
    db.build()
    assert db.glossary().rows == []
    assert db.glossary().notes[-1].values["decisions"] == len(inbox.read(db.path)) == 2


def test_a_damaged_file_in_the_inbox_stops_nothing(db, column):
    db.review_accept("rotor")
    db.review_accept("hub")
    damaged = next(path for path, text in inbox.read(db.path).items() if "hub" in text)
    damaged.write_bytes(b"\xff{")
    assert column(db.glossary()) == ["rotor"]
    assert damaged.name in db.publish().notes[0]


def test_a_renamed_database_finds_its_decisions_and_no_other_does(db, column, tmp_path):
    db.review_accept("rotor")
    renamed = lexstats.open_rows(db.path.rename(tmp_path / "renamed.duckdb"))
    other = lexstats.open_rows(tmp_path / "other.duckdb")
    other.review_add("hub")
    assert other.publish().notes == ()
    assert column(other.glossary()) == ["hub"]
    assert column(renamed.glossary()) == ["rotor"]
    assert renamed.publish().rows == [(1, 0)]
    assert inbox.read(db.path) == {}

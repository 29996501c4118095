"""Publishing to a real PostgreSQL server, which these tests start for themselves."""

import itertools
import os
import shutil
import subprocess
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from urllib.parse import quote

import pytest

import lexstats
from lexstats import LexstatsError, StorageError, UsageError

psycopg = pytest.importorskip("psycopg")
PASSWORD = "open-sesame"


@pytest.fixture(scope="module")
def server():
    """The folder that holds its socket. It listens nowhere else."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=0
    )
    if not found or os.name != "posix":
        pytest.skip("needs PostgreSQL")
    user = "postgres" if os.geteuid() == 0 else None  # The server refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:

        def run(program, *options):
            command = [Path(found).with_name(program), "-D", "data", *options]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        Path(folder, "password").write_text(PASSWORD)
        run(
            "initdb",
            "-U",
            "analyst",
            "--pwfile=password",
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
            "-N",
        )
        run("pg_ctl", "-l", "log", "-o", f"-F -h '' -p 5432 -k {folder}", "start")
        yield folder
        run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture(scope="module")
def address(server):
    return f"postgresql://analyst:{PASSWORD}@{quote(server, safe='')}:5432/postgres"


@pytest.fixture
def ask(address):
    with psycopg.connect(address, autocommit=True, options="-c lock_timeout=2000") as connection:
        connection.execute("DROP SCHEMA IF EXISTS lexstats CASCADE")

        def ask(statement):
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

        yield ask


def tables(ask):
    return {
        name for (name,) in ask("SELECT tablename FROM pg_tables WHERE schemaname = 'lexstats'")
    }


def rounded(rows):
    return Counter(tuple(f"{v:.6g}" if isinstance(v, float) else v for v in row) for row in rows)


def test_every_view_becomes_an_equal_table_with_its_comments(cli, own_english, address, ask):
    own_english.ingest(['自然言語処理は"引用",と\\.を含む。'], corpus="日本'語", lang="ja")
    outcome = cli("export", "--to", "postgresql", "--output", address, db=own_english)
    views = own_english.views().rows
    assert (outcome.exit_code, tables(ask)) == (0, {row[0] for row in views})
    assert PASSWORD not in outcome.stdout + outcome.stderr
    for view in tables(ask):
        expected = own_english.sql(f"FROM {view}").rows
        assert rounded(ask(f"SELECT * FROM lexstats.{view}")) == rounded(expected)
    meaning = own_english.views("terms").rows[1][4]
    assert ask("SELECT col_description('lexstats.terms'::regclass, 2)") == [(meaning,)]


def test_publishing_again_keeps_what_users_built_on_the_tables(own_english, address, ask):
    own_english.export(output=address)
    ask("CREATE VIEW lexstats.mine AS SELECT count(*) FROM lexstats.corpora")
    ask("ALTER TABLE lexstats.terms DROP COLUMN flr")
    own_english.ingest(["The tide turns."], corpus="tides", no_build=True)
    own_english.export(output=address)
    assert ask("SELECT * FROM lexstats.mine") == [(2,)]
    assert ask("SELECT count(flr) > 0 FROM lexstats.terms") == [(True,)]


def test_a_second_database_needs_a_schema_of_its_own(own_english, japanese, address, ask):
    own_english.export(output=address)
    with pytest.raises(StorageError, match=r"own\.duckdb(?s:.*)--schema"):
        japanese.export(output=address)
    copy = lexstats.open_rows(shutil.copy(own_english.path, own_english.path.with_name("copy.db")))
    with pytest.raises(StorageError, match="--schema"):
        copy.export(output=address, view="terms")
    own_english.path.unlink()  # Now it has only been renamed.
    copy.export(output=address)
    assert ask("SELECT language FROM lexstats.corpora") == [("en",)]
    assert "copy.db" in japanese.export(output=address, schema="lexstats").notes[0]


def test_tables_that_name_no_database_are_known_by_their_sources(english, japanese, address, ask):
    english.export(output=address, view="documents")
    ask("COMMENT ON TABLE lexstats.documents IS 'Documents. (Published by lexstats.)'")
    with pytest.raises(StorageError, match="--schema"):
        japanese.export(output=address)
    english.export(output=address)


@pytest.mark.parametrize("kind", ["TABLE", "VIEW"])
def test_what_lexstats_did_not_make_is_never_replaced(english, address, ask, kind):
    ask(f"CREATE SCHEMA lexstats; CREATE {kind} lexstats.terms AS SELECT 'mine' AS owner")
    with pytest.raises(StorageError, match="did not make it"):
        english.export(output=address)
    assert ask("SELECT * FROM lexstats.terms") == [("mine",)]
    assert tables(ask) <= {"terms"}


def test_readers_see_the_old_rows_throughout_and_after_a_failure(
    own_english, address, ask, monkeypatch
):
    from lexstats.export import postgresql

    own_english.export(output=address)
    ask("ALTER TABLE lexstats.terms ADD CHECK (false) NOT VALID")
    own_english.ingest(["The tide turns."], corpus="tides", no_build=True)
    copy, seen = postgresql._copy, []

    def watched(*arguments):
        seen.extend(ask("SELECT count(*) FROM lexstats.corpora"))
        return copy(*arguments)

    monkeypatch.setattr(postgresql, "_copy", watched)
    with pytest.raises(StorageError, match="Nothing was published"):
        own_english.export(output=address)
    assert len(seen) > 5
    assert {*seen, *ask("SELECT count(*) FROM lexstats.corpora")} == {(1,)}


def test_one_view_goes_to_a_schema_of_any_name(english, address, ask):
    english.export(output=address, view="corpora", schema='my "%s"; 語')
    assert ask('SELECT corpus FROM "my ""%s""; 語".corpora') == [("main",)]


def test_no_failure_shows_a_password(english, server):
    host = quote(server, safe="")
    secrets = ["hunter2", "hunter2@hunter2", "hunter2/hunter2", "hunter2%zz", "hunter2 hunter2"]
    forms = ["postgresql://analyst:{0}@{1}:5432/postgres", "host={2} port=5432 password={0}"]
    for secret, form, to in itertools.product(secrets, forms, ["postgresql", "csv"]):
        with pytest.raises(LexstatsError) as failure:
            english.export(to, form.format(secret, host, server))
        assert "hunter2" not in "".join(traceback.format_exception(failure.value))


def test_a_password_in_the_place_of_the_port_is_not_shown(english, server):
    with pytest.raises(UsageError) as failure:
        english.export(output=f"postgresql://{quote(server, safe='')}:hunter2/postgres")
    assert "hunter2" not in str(failure.value)

"""An export is written whole or not at all, and never over what must stay."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import lexstats
from lexstats import QueryError, StorageError
from lexstats.export.files import replacing

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and modes")


@pytest.mark.parametrize("to", ["csv", "xlsx", "parquet"])
def test_a_failure_midway_leaves_the_old_file(english, tmp_path, to):
    old = tmp_path / f"old.{to}"
    old.write_text("as it was")
    with pytest.raises(QueryError, match="late"):
        english.export(
            output=old, sql="SELECT if(range < 9e5, 1, error('late')) FROM range(1000000)"
        )
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "as it was")


@posix
def test_no_database_is_overwritten_by_any_name(own_english, tmp_path):
    before = own_english.path.read_bytes()
    (tmp_path / "link.csv").symlink_to(own_english.path)
    shutil.copy(own_english.path, tmp_path / "another.csv")
    for name in ("own.duckdb", "link.csv", "another.csv", "own.duckdb.wal", "own.duckdb.pending/a"):
        with pytest.raises(StorageError, match="database"):
            own_english.export("csv", tmp_path / name)
    assert own_english.path.read_bytes() == (tmp_path / "another.csv").read_bytes() == before


def test_no_input_is_overwritten_though_edited_or_moved(make, tmp_path):
    source = tmp_path / "papers.csv"
    source.write_text("id,text\n1,The wind turbine drives the generator.\n")
    db = make(source, lang="en")
    moved = source.rename(tmp_path / "moved.csv")
    source.write_text("id,text\n1,Edited since.\n")
    for path in (source, moved):
        with pytest.raises(StorageError, match="is an input"):
            db.export(output=path)
        assert path.read_text().startswith("id,text")


@posix
def test_an_earlier_export_is_replaced_through_its_link_and_stays_private(english, tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.touch(0o600)
    link.symlink_to(real)
    english.export(output=link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert "wind turbine" in real.read_text("utf-8")


@posix
def test_a_pipe_is_written_to_and_not_replaced(english, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with ThreadPoolExecutor() as pool:
        received = pool.submit(pipe.read_bytes)
        english.export("csv", pipe)
    assert (b"wind turbine" in received.result(), pipe.is_fifo()) == (True, True)


@posix
@pytest.mark.parametrize("to", ["csv", "xlsx", "parquet"])
def test_a_full_disk_gets_a_message_and_leaves_nothing(english, tmp_path, to):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(StorageError, match=f"Cannot write .*terms.{to}"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, limits[1]))
        try:
            english.export(to, tmp_path / f"terms.{to}", sql="SELECT uuid() FROM range(70000)")
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["missing/terms.csv", "."])
def test_a_path_that_cannot_be_a_file_is_named(english, tmp_path, name):
    with pytest.raises(StorageError, match="Cannot write"):
        english.export("csv", tmp_path / name)


@pytest.mark.parametrize("has_nameless_files", [True, False])
def test_a_draft_is_cleared_unless_it_is_in_use(tmp_path, monkeypatch, has_nameless_files):
    if not has_nameless_files:
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    (tmp_path / ".lexstats-0123abcd.part").write_text("of an export that was killed")
    with replacing(tmp_path / "a.csv") as first, replacing(tmp_path / "b.csv") as second:
        first.write(b"a")
        second.write(b"b")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "a.csv": "a",
        "b.csv": "b",
    }


def test_an_export_is_never_read_back(cli, tmp_path):
    (tmp_path / "a.txt").write_text("A wind turbine turns. The wind turbine is tall.")
    db = lexstats.open_rows(tmp_path / "a.duckdb")
    db.ingest(tmp_path)
    db.review_accept("wind turbine")
    for to, name in (("xlsx", "terms.xlsx"), ("csv", "sheet.csv"), ("tbx", "terms.tbx")):
        db.export(to, tmp_path / name)
    db.export(output=tmp_path / "uses.csv", view="sentences")
    (tmp_path / "uses.csv").rename(tmp_path / "moved.csv")
    (tmp_path / "sheet.csv").write_text("term,note\nwind turbine,It is the one that we use.\n")
    (tmp_path / "saved.tsv").write_text(cli("terms", "--format", "tsv", db=db).stdout)
    summary = db.ingest(tmp_path)
    assert summary.records()[0]["documents"] == 1
    assert any("Passed over 5 files that lexstats wrote" in note for note in summary.notes)

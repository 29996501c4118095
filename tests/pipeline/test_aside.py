"""Parts of a build that run side by side."""

import threading

import pytest

import lexstats
from lexstats.pipeline import aside, synonyms
from lexstats.pipeline.thesaurus import stage
from tests.views import assert_same, snapshot


def ingest(path, samples, threads):
    db = lexstats.open_rows(path / f"{threads}.duckdb", threads=threads)
    db.ingest(samples / "en")
    return db


def test_the_result_is_that_of_one_part_at_a_time(tmp_path, samples):
    assert_same(*(snapshot(ingest(tmp_path, samples, threads)) for threads in (1, 2)))


def test_an_error_aside_fails_the_build(tmp_path, samples, monkeypatch):
    monkeypatch.setattr(synonyms, "find_variants", lambda job: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ingest(tmp_path, samples, 2)
    assert not (tmp_path / "2.duckdb").exists()


def test_an_error_of_the_caller_stops_the_work_aside(tmp_path, samples, monkeypatch):
    stopped = threading.Event()

    def endless(job):
        with pytest.raises(aside.CancelledError):
            while not stopped.wait(0.01):
                job.progress.step("Waiting")
        stopped.set()

    monkeypatch.setattr(synonyms, "find_variants", endless)
    monkeypatch.setattr(stage, "store_cells", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ingest(tmp_path, samples, 2)
    assert stopped.is_set()

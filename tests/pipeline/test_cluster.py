import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

import lexstats
from lexstats.pipeline import cluster
from lexstats.pipeline.ingest import shards
from tests.views import assert_same, snapshot

distributed = pytest.importorskip("distributed")


def free_address():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"tcp://127.0.0.1:{probe.getsockname()[1]}"


@contextmanager
def running(workers, folder, root):
    """A scheduler and workers, each a process of its own on loopback."""
    address, dask = free_address(), [sys.executable, "-m", "dask"]
    local = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", address, "--host", "127.0.0.1", "--no-nanny", "--nthreads", "1"]
    commands = [[*dask, "scheduler", "--host", address, *local]]
    commands += [[*dask, *worker, *local, "--local-directory", folder]] * workers
    processes = [subprocess.Popen(c, cwd=root, stderr=subprocess.DEVNULL) for c in commands]
    try:
        with distributed.Client(address, timeout=60, set_as_default=False) as client:
            if workers:
                client.wait_for_workers(workers, timeout=60)
        yield address, processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


class Killer(lexstats.Progress):
    """Kills a process once the first shard is done."""

    def __init__(self, process):
        self.process = process

    def step(self, label, done=0, total=None):
        if label == "Reading and analysing" and done:
            self.process.kill()
            time.sleep(0.1)


@pytest.fixture
def start(tmp_path, pytestconfig, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_WORK", 600)
    return lambda workers: running(workers, tmp_path, pytestconfig.rootpath)


def test_the_views_equal_a_local_run_even_if_a_worker_is_killed(start, english, samples, tmp_path):
    with start(2) as (address, processes):
        db = lexstats.open_rows(tmp_path / "a.duckdb", progress=Killer(processes[1]))
        db.ingest(samples / "en", scheduler=address)
        assert processes[1].poll() is not None
    assert_same(snapshot(db), snapshot(english))


def test_another_version_and_a_scheduler_that_dies(start, samples, tmp_path):
    path = tmp_path / "a.duckdb"
    with start(1) as (address, processes):
        with distributed.Client(address, set_as_default=False) as client:
            client.run(lambda: setattr(__import__("lexstats"), "__version__", "0.0.1"))
            with pytest.raises(lexstats.ClusterError, match=r"has lexstats 0\.0\.1"):
                lexstats.open_rows(path).ingest(samples / "en", scheduler=address)
            ours = lexstats.__version__
            client.run(lambda: setattr(__import__("lexstats"), "__version__", ours))
        db = lexstats.open_rows(path, progress=Killer(processes[0]))
        with pytest.raises(lexstats.ClusterError, match="stopped answering"):
            db.ingest(samples / "en", scheduler=address)
    assert not path.exists()
    summary = lexstats.open_rows(path, threads=1).ingest(samples / "en", no_build=True)
    assert any(note.startswith("Went on from") for note in summary.notes)


def test_no_scheduler_and_no_workers(start, samples, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    monkeypatch.setattr(cluster, "WORKERLESS_SECONDS", 0)
    db = lexstats.open_rows(tmp_path / "a.duckdb")
    with pytest.raises(lexstats.ClusterError, match="No Dask scheduler answers"):
        db.ingest(samples / "en", scheduler=free_address())
    with start(0) as (address, _), pytest.raises(lexstats.ClusterError, match="no workers"):
        db.ingest(samples / "en", scheduler=address)

"""Fixtures for all tests: sample corpora, new databases and the command line."""

import io
import itertools
import os
import shutil
import sys
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import lexstats
from lexstats.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora and gold sets that lies beside the checkout."""
    path = Path(__file__).parent.parent.parent / "shared"
    if not (path / "data").is_dir():
        pytest.skip("needs the data in ../shared")
    return path


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture(scope="session")
def make(tmp_path_factory):
    """Ingest paths or texts into a new database."""
    folder, numbers = tmp_path_factory.mktemp("databases"), itertools.count()

    def make(inputs, **options):
        db = lexstats.open_rows(folder / f"{next(numbers)}.duckdb")
        db.ingest(inputs, **options)
        return db

    return make


@pytest.fixture(scope="session")
def english(make, samples):
    """The English samples. Shared by all tests, so not to be changed."""
    return make(samples / "en")


@pytest.fixture(scope="session")
def japanese(make, samples):
    """The Japanese samples. Shared by all tests, so not to be changed."""
    return make(samples / "ja")


@pytest.fixture
def own_english(english, tmp_path):
    return lexstats.open_rows(shutil.copy(english.path, tmp_path / "own.duckdb"))


@pytest.fixture
def held_open(monkeypatch):
    """Hold a file open, so that it cannot be replaced or deleted. Off Windows that is simulated."""
    held = []

    def refusing(call):
        def refuse(*paths, **options):
            if any(Path(path) in held for path in paths):
                raise PermissionError(13, "アクセスが拒否されました。", str(paths[0]))
            return call(*paths, **options)

        return refuse

    @contextmanager
    def hold(path):
        held.append(path)
        with path.open("rb"):
            yield
        held.remove(path)

    monkeypatch.setattr("lexstats.model.side_files.RENAME_SECONDS", 0.1)
    for name in ("replace", "rename", "unlink") if os.name != "nt" else ():
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    return hold


@dataclass
class Outcome:
    exit_code: int
    stdout: str
    stderr: str


@pytest.fixture
def cli(monkeypatch):
    """Run the command line in this process. `db` is a path or an open database."""

    def run(*args, db=None, stdin=""):
        target = [] if db is None else ["--db", getattr(db, "path", db)]
        monkeypatch.setattr(sys, "argv", ["lexstats", *map(str, [*args, *target])])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        with (
            redirect_stdout(io.StringIO()) as stdout,
            redirect_stderr(io.StringIO()) as stderr,
            pytest.raises(SystemExit) as exit,
        ):
            main()
        return Outcome(exit.value.code or 0, stdout.getvalue(), stderr.getvalue())

    return run

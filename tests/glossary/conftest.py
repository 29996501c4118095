"""A small corpus with variants and an acronym, and a private copy of it for each test."""

import shutil

import pytest

import lexstats

TEXT = """\
A wind farm feeds the grid. The wind farm is large. Two wind farms share a cable.
Some call it a wind park. The wind park is new. One windfarm is old.
An offshore wind farm needs a cable. The offshore wind farm is far away.
The tip speed ratio (TSR) is high. The TSR is constant. A tip speed ratio has no unit.
The rotor turns. The rotor has a hub. The nacelle holds the gearbox. The nacelle turns.
The angle of attack is small. A high angle of attack stalls the blade. The angle is fixed.
"""


@pytest.fixture(scope="session")
def small(make):
    return make([TEXT])


@pytest.fixture
def db(small, tmp_path):
    return lexstats.open_rows(shutil.copy(small.path, tmp_path / "db.duckdb"))


@pytest.fixture
def state():
    """For each term of a glossary: its concept and usage."""
    return lambda db: {r["term"]: (r["concept"], r["usage"]) for r in db.glossary().records()}


@pytest.fixture
def column():
    return lambda report, name="term": [record[name] for record in report.records()]


@pytest.fixture
def file(tmp_path):
    def write(text, name="file.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write

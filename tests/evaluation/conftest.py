"""Databases of the planted corpus, under the recipe `paper`."""

import shutil

import pytest

import lexstats
from tests.evaluation import planted, slow


@pytest.fixture(scope="session")
def parsed(make, tmp_path_factory):
    """Shared by the tests, so not to be changed: evaluate it with store=False."""
    path = tmp_path_factory.mktemp("planted") / "planted.conllu"
    path.write_text("".join(planted.conllu()), encoding="utf-8")
    return make(path, lang="en", recipe="paper", min_count=3)


@pytest.fixture
def own_parsed(parsed, tmp_path):
    return lexstats.open_rows(shutil.copy(parsed.path, tmp_path / "parsed.duckdb"))


@pytest.fixture(scope="session")
def words(parsed):
    return slow.cells(parsed)


@pytest.fixture
def write(tmp_path):
    """Save rows, or text, in a file."""

    def write(rows, name="table.tsv", encoding="utf-8"):
        lines = rows if isinstance(rows, str) else "\n".join("\t".join(map(str, r)) for r in rows)
        path = tmp_path / name
        path.write_text(lines + "\n", encoding=encoding)
        return path

    return write


@pytest.fixture
def gold(write):
    return write([("word1", "word2"), *planted.SYNONYMS], "gold.tsv")

"""A build after a change leaves no figure of the build before."""

import shutil

import pytest

from tests.views import assert_same, snapshot


def figures(db):
    """The views, but for the one that compares two builds; and the queue of synonyms."""
    queue = db.sql("FROM lexstats_built.synonym_candidates ORDER BY ALL").rows
    return snapshot(db) | {"term_changes": [], "queue": queue}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_adding_or_removing_a_file_equals_a_fresh_ingest(make, samples, tmp_path, language):
    folder = shutil.copytree(samples / language, tmp_path / "texts")
    first = min(folder.iterdir())
    whole, text = figures(make(folder)), first.read_bytes()
    first.unlink()
    without = figures(db := make(folder))
    assert without["similar_words"] != whole["similar_words"]

    first.write_bytes(text)
    db.ingest(folder)
    assert_same(figures(db), whole)
    db.remove(first)
    assert_same(figures(db), without)

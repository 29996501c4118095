"""A database of each released format opens whole.

Each in formats/ holds the English and Japanese samples, as `en` and `ja`, and one decision.
"""

import lzma
from pathlib import Path

import pytest

import lexstats
from lexstats.store import scripts

STORED = sorted((Path(__file__).parent / "formats").glob("*.duckdb.xz"))


def test_the_current_format_has_a_stored_file():
    assert f"{max(scripts.migrations())}.duckdb.xz" in {path.name for path in STORED}


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)
def test_it_opens_and_can_be_built_again(stored, tmp_path):
    path = tmp_path / "old.duckdb"
    path.write_bytes(lzma.decompress(stored.read_bytes()))
    db = lexstats.open_rows(path, corpus="en")
    for _ in ("as it was stored", "built again"):
        assert db.sql("SELECT documents FROM corpora", corpus="ja").rows == [(3,)]
        assert db.term("wind turbines").records()[0]["status"] == "accepted"
        assert db.similar("blade").rows
        assert db.kwic("翻訳", corpus="ja").rows
        db.build()

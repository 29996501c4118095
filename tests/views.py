"""Compares what two databases show through their public views."""

import pytest


def snapshot(db, corpus=None):
    """Every row of every public view, in order."""
    names = db.sql(
        "SELECT view_name FROM duckdb_views() WHERE NOT internal AND schema_name = 'main'"
    )
    where = f"WHERE corpus = '{corpus}'" if corpus else ""
    return {name: db.sql(f"FROM {name} {where} ORDER BY ALL").rows for (name,) in names.rows}


def assert_same(found, expected):
    assert found.keys() == expected.keys()
    for view, rows in expected.items():
        assert len(found[view]) == len(rows), view
        for found_row, row in zip(found[view], rows, strict=True):
            assert found_row == row or found_row == pytest.approx(row, rel=1e-9, abs=1e-12), view

"""What Windows says, in any language, is told apart by its number."""

import ctypes
import sys

import duckdb
import pytest

import lexstats
from lexstats.store.failures import explained

JAPANESE = {
    32: "プロセスはファイルにアクセスできません。別のプロセスが使用中です。",
    112: "ディスクに十分な空き領域がありません。",
}


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        (f'Cannot open file "a.duckdb": {JAPANESE[32]}\r\n', "store.open_for_writing"),
        (
            f'Could not write file "a.duckdb" (error in WriteFile): {JAPANESE[112]}',
            "store.disk_full",
        ),
        ('Cannot open file "a.duckdb": アクセスが拒否されました。\r\n', "store.cannot_use"),
        ("Corrupt database file: computed checksum 1 does not match", "store.damaged"),
    ],
)
def test_a_failure_on_japanese_windows(monkeypatch, tmp_path, said, kind):
    with monkeypatch.context() as patch, pytest.raises(lexstats.StorageError) as raised:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(ctypes, "FormatError", lambda code: JAPANESE.get(code, "他"), raising=False)
        with explained(tmp_path):
            raise duckdb.IOException(f"IO Error: {said}")
    assert raised.value.message.kind == kind

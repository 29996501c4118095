"""Finding files among clutter."""

from contextlib import suppress

import pytest

from lexstats.model.errors import InputError
from lexstats.readers.document import ReadOptions
from lexstats.readers.files import find_files


def make(folder, *names, content=b"text"):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def names(paths):
    return [path.name for path in paths]


def test_clutter_is_passed_over_and_listed(tmp_path):
    make(tmp_path, "b.TXT", "a/c.jsonl.gz", "README", "old.doc")
    make(tmp_path, ".git/config", ".DS_Store", "~$a.docx", "x.png", "my.duckdb", "my.duckdb.lock")
    make(tmp_path, "my.duckdb.pending/1.json")
    make(tmp_path, "program", content=b"\x7fELF\0\0")
    found = find_files([tmp_path], ReadOptions(), database=tmp_path / "my.duckdb")
    assert names(found.files) == ["README", "c.jsonl.gz", "b.TXT", "old.doc"]
    assert len(found.clutter) == 5


def test_a_text_named_like_the_database_is_read(tmp_path):
    make(tmp_path, "wind", "wind.lock", "wind.txt")
    found = find_files([tmp_path], ReadOptions(), database=tmp_path / "wind")
    assert names(found.files) == ["wind.txt"]


def test_a_file_that_is_named_is_never_clutter(tmp_path):
    make(tmp_path, ".notes.log")
    found = find_files([tmp_path, tmp_path / ".notes.log"], ReadOptions())
    assert (names(found.files), found.clutter) == ([".notes.log"], [])


def test_a_given_format_takes_unknown_extensions_but_not_images(tmp_path):
    make(tmp_path, "a.parsed", "b.png")
    assert names(find_files([tmp_path], ReadOptions(input_format="conllu")).files) == ["a.parsed"]


def test_links_give_each_file_once(tmp_path):
    make(tmp_path, "a/one.txt")
    with suppress(OSError):
        (tmp_path / "a/loop").symlink_to(tmp_path)
    if not (tmp_path / "a/loop").is_symlink():  # Wine makes none, and says nothing.
        pytest.skip("this user cannot make symbolic links")
    (tmp_path / "same.txt").symlink_to(tmp_path / "a/one.txt")
    (tmp_path / "self.txt").symlink_to(tmp_path / "self.txt")
    found = find_files([tmp_path, tmp_path / "a/../a"], ReadOptions())
    assert (names(found.files), names(found.broken)) == (["one.txt"], ["self.txt"])


def test_nothing_to_read_is_an_error(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        find_files([tmp_path / "gone"], ReadOptions())
    make(tmp_path, "a.png")
    with pytest.raises(InputError, match=r"No files to read.*a\.png"):
        find_files([tmp_path], ReadOptions())

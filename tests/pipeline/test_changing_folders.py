"""What a corpus remembers and says when its folder is renamed, copied, translated or saved anew."""

import shutil

import pytest

import lexstats

YAW = "The yaw drive turns the nacelle into the wind. The brake holds the rotor in a storm."
PUMP = "The coolant pump has a mechanical seal. Check the pressure gauge before every start of it."
JAPANESE = "ヨー駆動装置がナセルを風に向けます。嵐のときはブレーキがローターを止めます。"
ROWS = "id,q,a\n1,Why does it erode?,Rain wears the edge.\n2,Why does it fail?,The motor is hot.\n"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "texts"


def ingest(db, path, **options):
    return {note.kind: note.values for note in db.ingest(path, no_build=True, **options).notes}


def stored(db):
    rows = db.sql("SELECT corpus, text FROM sentences ORDER BY corpus, document, sentence").rows
    return {name: " ".join(text for it, text in rows if it == name) for name, _ in rows}


def test_a_file_that_left_a_renamed_folder_is_named_and_can_be_dropped_later(db, write, folder):
    write("a.txt", YAW)
    gone = write("old/b.txt", PUMP)
    ingest(db, folder)
    gone.unlink()
    renamed = folder.rename(folder.with_name("client"))
    notes = ingest(db, renamed)
    assert notes["corpus.moved"]["files"] == notes["corpus.missing"]["files"] == 1
    assert PUMP in stored(db)["main"]
    ingest(db, renamed, drop_missing=True)
    assert stored(db) == {"main": YAW}


def test_a_file_that_left_a_renamed_folder_can_be_dropped_at_once(db, write, folder):
    write("a.txt", YAW)
    gone = write("b.txt", PUMP)
    ingest(db, folder)
    gone.unlink()
    renamed = folder.rename(folder.with_name("client"))
    ingest(db, renamed, drop_missing=True)
    assert stored(db) == {"main": YAW}
    assert "corpus.missing" not in ingest(db, renamed)


def test_a_file_moved_out_of_a_folder_that_stays_takes_no_other_along(db, write, folder):
    moved, gone = write("one/a.txt", YAW), write("one/b.txt", PUMP)
    ingest(db, folder / "one")
    gone.unlink()
    moved.rename(write("two/a.txt", ""))
    ingest(db, folder / "two", drop_missing=True)
    assert PUMP in stored(db)["main"]


@pytest.mark.parametrize("name", ["new/a.csv", "b.csv"])
def test_a_moved_and_edited_table_keeps_its_columns(db, write, folder, name):
    old = write("a.csv", ROWS)
    ingest(db, folder, text_column=["q", "a"])
    old.unlink()
    write(name, f"{ROWS}3,What is it?,A brake.\n")
    ingest(db, folder)
    assert stored(db)["main"].count("Why does it erode?") == 1
    assert "What is it? A brake." in stored(db)["main"]


def test_a_moved_and_edited_file_keeps_its_encoding_and_a_stranger_does_not(db, write, folder):
    old = write("a.txt", f"{YAW} Łódź is near.".encode("iso8859-2"))
    ingest(db, folder, encoding="iso8859-2")
    old.unlink()
    write("new/a.txt", f"{YAW} Łódź is very near.".encode("iso8859-2"))
    write("b.txt", "The crème is new.".encode("cp1252"))
    ingest(db, folder)
    assert stored(db) == {"main": f"{YAW} Łódź is very near. The crème is new."}


def test_a_moved_file_keeps_its_format(db, write, folder):
    write("a.dat", YAW)
    ingest(db, folder, input_format="text")
    write("a.dat", f"{YAW} It is new.")
    ingest(db, folder.rename(folder.with_name("client")))
    assert stored(db) == {"main": f"{YAW} It is new."}


def test_a_copied_folder_is_said_to_count_twice(db, write, folder):
    write("a.txt", YAW)
    ingest(db, folder)
    assert "corpus.copies" in ingest(db, shutil.copytree(folder, folder.with_name("copy")))


def test_a_file_set_aside_for_a_new_version_is_no_copy(db, write, folder):
    ingest(db, path := write("a.txt", YAW))
    path.rename(folder / "old.txt")
    write("a.txt", PUMP)
    assert "corpus.copies" not in ingest(db, folder)


@pytest.mark.parametrize(
    ("told", "text", "codec"),
    [
        ("shift_jis", "The pump’s seal leaks.", "cp1252"),
        ("shift_jis", JAPANESE, "euc_jp"),
        ("latin-1", JAPANESE, "cp932"),
        ("latin-1", "The café is open.", "utf-8"),
    ],
)
def test_an_encoding_lapses_when_the_file_shows_another(db, write, told, text, codec):
    ingest(db, write("a.txt", YAW), encoding=told)
    ingest(db, write("a.txt", text.encode(codec)))
    assert [*stored(db).values()] == [text.replace("’", "'").replace("す。嵐", "す。 嵐")]


def test_a_language_lapses_when_the_file_is_translated_and_not_before(db, write):
    ingest(db, write("a.txt", YAW), lang="en")
    ingest(db, write("a.txt", f"{JAPANESE * 2} {YAW}"))
    assert [*stored(db)] == ["main"]
    ingest(db, write("a.txt", JAPANESE))
    assert db.sql("SELECT language FROM corpora WHERE documents > 0").rows == [("ja",)]


def test_a_broken_link_is_named_and_is_no_clutter(db, write, folder):
    write("a.txt", YAW)
    (folder / "manual.docx").symlink_to("unmounted/manual.docx")
    notes = ingest(db, folder)
    assert notes["corpus.broken"]["names"][0].endswith("manual.docx")
    assert "corpus.clutter" not in notes


def test_a_file_that_turns_bad_is_said_to_keep_its_text(db, write):
    ingest(db, write("a.xml", f"<p>{YAW}</p>"))
    assert "corpus.old_text_stays" in ingest(db, write("a.xml", "<p>"), skip_bad=True)
    assert stored(db) == {"main": YAW}


def test_an_edited_sheet_and_the_export_of_another_database_are_not_read(db, write, folder):
    db.ingest(write("a.txt", YAW * 2))
    for name in ("terms.csv", "terms.parquet"):
        db.export(output=folder / name)
    write("checked.csv", (folder / "terms.csv").read_bytes() + b"\n")
    other = lexstats.open_rows(folder.with_name("other.duckdb"))
    assert ingest(other, folder)["corpus.exports"]["files"] == 3

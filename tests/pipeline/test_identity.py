"""A source is counted once, and never takes the place of another."""

import io
import os
import zipfile

import pandas as pd
import pytest

import lexstats

YAW = "The yaw drive turns the nacelle into the wind. It has four motors. Each has a brake."
PUMP = "The coolant pump has a seal. Replace it every year."
MORE = " One more line."
JAPANESE = "ヨー駆動装置がナセルを風に向けます。"


@pytest.fixture
def add(db):
    return lambda inputs=None, **options: db.ingest(inputs, no_build=True, **options)


def texts(db):
    query = (
        "SELECT string_agg(text, ' ' ORDER BY sentence) FROM sentences GROUP BY corpus, document"
    )
    return sorted(text for (text,) in db.sql(query).rows)


def names(db):
    return [name for (name,) in db.sql("SELECT document FROM documents ORDER BY 1").rows]


def note(report, kind):
    return next((note.values for note in report.notes if note.kind == f"corpus.{kind}"), None)


def upload(name, text):
    stream = io.BytesIO(text.encode())
    stream.name = name
    return stream


def table(*rows):
    return "id,text\n" + "".join(f"{id},{text}\n" for id, text in rows)


@pytest.mark.parametrize("name", ["b/manual.txt", "a/other.md"])
@pytest.mark.parametrize(("old", "new"), [(YAW, YAW + MORE), (JAPANESE, JAPANESE + "以上。")])
def test_a_file_that_is_moved_and_edited_replaces_itself(db, add, write, name, old, new):
    path = write("a/manual.txt", old)
    add(path)
    path.unlink()
    tally = note(add(write(name, new)), "tally")
    assert [text.replace("。 ", "。") for text in texts(db)] == [new]
    assert (tally["new"], tally["replaced"], tally["dropped"]) == (0, 1, 0)


@pytest.mark.parametrize("other", [PUMP, "It has four motors.", JAPANESE * 3 + YAW])
def test_another_text_never_replaces_a_file_that_is_gone(db, add, write, other):
    path = write("a/manual.txt", YAW)
    add(path)
    path.unlink()
    add(write("b/manual.txt", other))
    assert len(names(db)) == 2


def test_an_edited_copy_of_a_file_that_exists_is_another_document(db, add, write):
    add(write("a.txt", YAW))
    add(write("b.txt", YAW + MORE))
    assert texts(db) == [YAW, YAW + MORE]


@pytest.mark.parametrize("edit", ["", MORE])
def test_a_draft_renamed_over_its_original_counts_once(db, add, write, edit):
    original, draft = write("spec.txt", YAW), write("spec-new.txt", PUMP)
    add(draft.parent)
    draft.replace(original).write_text(PUMP + edit)
    add(draft.parent)
    assert (names(db), texts(db)) == (["spec.txt"], [PUMP + edit])


def test_an_edited_file_does_not_swallow_its_deleted_copy(db, add, write):
    copy = write("copy.txt", YAW)
    add(write("a.txt", YAW).parent)
    copy.unlink()
    summary = add(write("a.txt", YAW + MORE).parent)
    assert (names(db), note(summary, "missing")["files"]) == (["a.txt", "copy.txt"], 1)


def test_a_file_that_left_its_folder_is_dropped_only_when_asked(db, add, write):
    hidden, gone = write(".notes.txt", MORE), write("gone.txt", PUMP)
    folder = write("a.txt", YAW).parent
    add([folder, hidden])
    gone.unlink()
    assert note(add(folder), "missing")["names"] == [gone.as_posix()]
    assert len(names(db)) == 3
    assert note(add(folder, drop_missing=True), "tally")["dropped"] == 1
    assert names(db) == [".notes.txt", "a.txt"]
    assert b"coolant" not in db.path.read_bytes()
    assert note(add(folder), "missing") is None


def test_an_edit_through_a_second_hard_link_replaces_the_file(db, add, write):
    path = write("b.txt", YAW)
    add(path)
    path.with_name("a.txt").hardlink_to(path)
    add(write("a.txt", PUMP))
    assert texts(db) == [PUMP]


def test_a_folder_that_left_a_link_behind_has_moved(db, add, write, tmp_path):
    folder = write("a.txt", YAW).parent
    add(folder)
    folder.symlink_to(folder.rename(tmp_path / "moved"))
    add(folder)
    assert db.sql("SELECT source FROM documents").rows == [(f"{tmp_path}/moved/a.txt",)]


@pytest.mark.parametrize("named", ["client", "client/shared", "client/shared/secret.txt"])
@pytest.mark.parametrize("is_unlinked", [False, True])
def test_remove_follows_the_links_that_ingest_followed(db, add, write, named, is_unlinked):
    share, other = write("share/secret.txt", PUMP).parent, write("other/b.txt", YAW).parent
    link = write("client/.keep", "").with_name("shared")
    link.symlink_to(share)
    add([link.parent, other])
    link.with_name("later").symlink_to(other)
    if is_unlinked:
        link.unlink()
    db.remove(share.parent / named, no_build=True)
    assert texts(db) == [YAW]
    assert b"client" not in db.path.read_bytes().replace(os.fsencode(db.path.parent), b"")


def test_a_name_that_is_not_utf8_is_not_taken_for_gone(db, add, write):
    path = write(os.fsdecode(b"caf\xe9.txt"), YAW)
    add(path)
    assert note(add(write("copy.txt", YAW).parent), "missing") is None
    assert db.remove(path, no_build=True).rows == [("main", 1)]


def test_an_open_file_is_known_by_its_path(db, add, write):
    first, second = write("a/README.txt", YAW), write("b/README.txt", PUMP)
    with first.open("rb") as one, second.open("rb") as other:
        add([one, other])
        add(one)  # It has been read to its end.
    add(write("a/README.txt", MORE))
    assert texts(db) == [MORE.strip(), PUMP]


def test_an_upload_replaces_only_an_earlier_version_of_itself(db, add):
    add([upload("docs › manual.txt", YAW), upload("old › manual.txt", PUMP)])
    add(upload("manual.txt", YAW))
    add(upload("manual.txt", YAW + MORE))
    assert texts(db) == [PUMP, YAW + MORE]
    assert names(db) == ["docs › manual.txt", "old › manual.txt"]
    add(upload("v2 › manual.txt", YAW))
    assert len(names(db)) == 3


def test_uploads_with_one_name_stay_apart(db, add):
    for _ in range(2):
        add([upload("manual.txt", text) for text in (YAW, PUMP)])
        add(upload("manual.txt", JAPANESE))
    assert note(add(upload("manual.txt", MORE)), "namesakes")
    assert db.sql("SELECT corpus, documents FROM corpora ORDER BY 1").rows == [
        ("main", 3),
        ("main-ja", 1),
    ]


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ({"id": [1], "text": [YAW]}, {"id": [2, 1], "text": [PUMP, YAW], "year": [1, 2]}, 2),
        ({"id": [1], "text": [YAW]}, {"id": [1], "text": [PUMP]}, 2),
        ({"id": [1], "text": [YAW]}, {"id": [2], "text": [YAW]}, 2),
        ({"text": [YAW]}, {"text": [YAW, YAW], "year": [1, 2]}, 2),
        ({"text": [YAW], "year": [1]}, {"text": [YAW], "year": [2]}, 2),
        ({"text": [YAW, PUMP]}, {"text": [PUMP]}, 2),
    ],
)
def test_a_row_of_a_frame_is_an_old_one_only_with_its_id_and_text(db, add, first, second, count):
    for frame in (first, second, first):
        add(pd.DataFrame(frame))
    assert len(names(db)) == count


def test_a_removed_row_stays_removed_until_it_is_restored(db, add, write):
    path = write("a.csv", table(("r1", YAW), ("r2", PUMP), ("r3", YAW)))
    add(path)
    db.remove(["r1", "r2"], no_build=True)
    add(path)
    add(write("a.csv", table(("r1", YAW), ("r2", MORE), ("r3", YAW), ("r4", PUMP))))
    assert names(db) == ["r2", "r3"]
    path.unlink()
    path = write("b.csv", table(("r1", YAW), ("r2", MORE), ("r3", YAW), ("r4", PUMP), (5, "No.")))
    assert note(add(path), "stay_removed") == {"documents": 2}
    assert names(db) == ["5", "r2", "r3"]
    add(path, restore=True)
    assert names(db) == ["5", "r1", "r2", "r3", "r4"]


def test_a_removed_row_stays_out_of_a_frame_that_grows(db, add):
    rows = pd.DataFrame({"id": ["a", "b", "c"], "text": [YAW, PUMP, MORE]})
    add(rows[:2])
    db.remove("b", no_build=True)
    add(rows)
    assert names(db) == ["a", "c"]


def test_a_removed_file_comes_back_whole(db, add, write):
    path = write("a.csv", table(("r1", YAW), ("r2", PUMP)))
    add(path)
    db.remove(["r1", "r2"], no_build=True)
    add(path)
    assert db.remove(path, no_build=True).rows == names(db) == []
    add(path)
    assert names(db) == ["r1", "r2"]


POLISH = "The wind farm near Łódź was built by Dvořák last year."


def test_the_encoding_is_remembered_through_a_move_until_the_file_is_unicode(db, add, write):
    path = write("a/a.txt", POLISH.encode("iso8859_2"))
    add(path, encoding="iso8859_2")
    path.unlink()
    add(write("b/a.txt", (POLISH + MORE).encode("iso8859_2")))
    assert texts(db) == [POLISH + MORE]
    add(write("b/a.txt", POLISH))
    assert texts(db) == [POLISH]


def test_each_source_remembers_its_own_options(db, add, write):
    rows = "id,title,text\n1,Blade erosion,Rain wears the blade.\n"
    add(write("a.csv", rows), text_column=["title"])
    add(write("b.log", "<b>Bold</b> text"), input_format="html")
    write("b.log", "<b>Bolder</b> text")
    write("c.csv", rows)
    add(write("a.csv", rows + "2,Yaw faults,The drive hums.\n").parent)
    assert texts(db) == ["Blade erosion", "Bolder text", "Rain wears the blade.", "Yaw faults"]


def test_a_corpus_of_the_users_own_is_no_part_of_another(db, add, write):
    add(write("ja.txt", JAPANESE), corpus="manuals-ja")
    add(write("en.txt", YAW).parent, corpus="manuals", max_words=2)
    assert [(row["corpus"], row["documents"], row["options"]) for row in db.info().records()] == [
        ("manuals", 1, "max_words=2"),
        ("manuals-ja", 1, ""),
        ("manuals-ja-2", 1, "max_words=2"),
    ]


def test_a_name_is_removed_from_one_corpus(db, add, write):
    add(write("en.csv", table(("S1", YAW))))
    add(write("ja.csv", table(("S1", JAPANESE))), max_words=2)
    assert [row["options"] for row in db.info().records()] == ["", "max_words=2"]
    assert db.remove("S1", no_build=True).rows == [("main", 1)]
    with pytest.raises(lexstats.NotFoundError, match="--corpus main-ja"):
        db.remove("S1")


def test_a_part_that_was_removed_whole_comes_back(db, add, write):
    path = write("a.csv", table(("en", YAW), ("ja", JAPANESE)))
    for corpus in ("main-ja", "main"):
        add(path)
        db.remove(corpus=corpus)
    add(path)
    assert db.sql("SELECT corpus, document FROM documents ORDER BY 1").rows == [
        ("main", "en"),
        ("main-ja", "ja"),
    ]


def test_a_file_of_an_unknown_kind_is_named(add, write):
    for name in ("a.png", "b.fm", "c.xps", "d.one", "e.key", "old.duckdb.work/writer"):
        write(name, "x")
    with zipfile.ZipFile(write("z.zip", ""), "w") as archive:
        for name in ("a.txt", "docs/f.fm", "g.png"):
            archive.writestr(name, YAW)
    summary = add(write("report", b"\xd0\xcf\x11\xe0\0").parent)
    named = [name.rpartition("texts/")[2] for name in note(summary, "unread")["names"]]
    assert named == ["b.fm", "c.xps", "d.one", "e.key", "report", "z.zip/docs/f.fm"]
    assert note(summary, "clutter")["items"] == 1


def test_a_folder_that_all_files_have_left_says_so(db, add, write):
    path = write("a.txt", YAW)
    add(path)
    path.unlink()
    assert note(add(path.parent), "missing")["files"] == 1
    add(path.parent, drop_missing=True)
    assert names(db) == []

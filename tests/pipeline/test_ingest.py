import gzip
import io
import json

import pandas as pd
import pytest

import lexstats
from lexstats.pipeline.ingest import shards

ROTOR = "The rotor drives the generator."
TOWER = "The tower carries the nacelle."
JAPANESE = "機械翻訳は自然言語処理の応用である。"
FRENCH = "Le chat est sur la table et il mange une souris dans la cuisine."


def jsonl(**texts):
    return "".join(json.dumps({"id": id, "text": text}) + "\n" for id, text in texts.items())


def contents(db):
    return db.sql("SELECT corpus, document, text FROM sentences ORDER BY ALL").rows


def test_a_folder_of_files_rows_and_gzip(db, write):
    write("a.txt.gz", gzip.compress(ROTOR.encode()))
    write(".DS_Store", b"\0")
    folder = write("b.jsonl", jsonl(x=TOWER)).parent
    summary = db.ingest(folder, no_build=True)
    assert contents(db) == [("main", "a.txt.gz", ROTOR), ("main", "x", TOWER)]
    assert summary.records()[0]["added"] == 2
    assert summary.records()[0]["is_stale"]
    assert "Passed over 1 item of clutter: .DS_Store." in summary.notes


def test_the_same_files_by_another_path_change_nothing(db, write, tmp_path):
    folder = write("a.txt", ROTOR).parent
    db.ingest(folder)
    before = db.path.read_bytes()
    (tmp_path / "link").symlink_to(folder)
    db.ingest([tmp_path / "link", folder / ".." / "texts" / "a.txt"])
    assert db.path.read_bytes() == before


def test_a_moved_folder_is_not_added_twice(db, write, tmp_path):
    folder = write("a.txt", ROTOR).parent
    db.ingest(folder, no_build=True)
    moved = folder.rename(tmp_path / "moved")
    db.ingest(moved, no_build=True)
    assert db.sql("SELECT source FROM documents").rows == [((moved / "a.txt").as_posix(),)]


def test_equal_names_and_ids_stay_apart(db, write):
    write("one/a.txt", ROTOR)
    write("two/a.txt", ROTOR)
    write("c.jsonl", jsonl(x=TOWER))
    db.ingest(write("d.jsonl", jsonl(x=TOWER) + jsonl(x=ROTOR)).parent, no_build=True)
    assert [name for _, name, _ in contents(db)] == [
        "c.jsonl, x",
        "d.jsonl, x (line 1)",
        "d.jsonl, x (line 2)",
        "one/a.txt",
        "two/a.txt",
    ]


def test_only_new_text_of_a_changed_file_is_analysed(db, write, monkeypatch):
    from lexstats.pipeline.ingest import analyse

    db.ingest(write("a.jsonl", jsonl(x=ROTOR, y="Zebras eat grass.")), no_build=True)
    seen, real = [], analyse.analyse
    monkeypatch.setattr(analyse, "analyse", lambda t, *a, **k: seen.extend(t) or real(t, *a, **k))
    summary = db.ingest(write("a.jsonl", jsonl(z=TOWER, renamed=ROTOR)), no_build=True)
    assert seen == [TOWER]
    assert contents(db) == [("main", "renamed", ROTOR), ("main", "z", TOWER)]
    assert summary.rows[0][-2:] == (1, 1)
    assert b"Zebra" not in db.path.read_bytes()


def test_the_smaller_language_goes_into_a_corpus_beside(db, write):
    write("a.txt", f"{ROTOR} {TOWER} {ROTOR}")
    japanese = write("b.txt", JAPANESE)
    summary = db.ingest(japanese.parent, no_build=True)
    assert [row[:2] for row in summary.rows] == [("main", "en"), ("main-ja", "ja")]
    assert any("'main-ja'" in note for note in summary.notes)
    assert db.remove(japanese, no_build=True).rows == [("main-ja", 1)]


def test_all_bad_files_are_reported_at_once_and_nothing_is_added(db, write):
    write("good.txt", ROTOR)
    write("french.txt", FRENCH)
    write("binary.txt", bytes(range(256)) * 4)
    folder = write("bad.conllu", "1\tword\tword\n").parent
    with pytest.raises(lexstats.InputError) as error:
        db.ingest(folder)
    for part in ("bad.conllu, line 1", "binary.txt", "french.txt", "spacy:", "--skip-bad"):
        assert part in str(error.value)
    assert {path.name for path in db.path.parent.iterdir()} <= {"texts", "test.duckdb.lock"}

    summary = db.ingest(folder, skip_bad=True, no_build=True)
    assert contents(db) == [("main", "good.txt", ROTOR)]
    assert any(note.startswith("Left out 3 bad files") for note in summary.notes)


def test_a_foreign_snippet_among_hundreds_of_files_is_kept_and_named(db, write):
    for number in range(150):
        write(f"{number}.txt", ROTOR)
    summary = db.ingest(write("quotation.txt", FRENCH).parent, no_build=True)
    assert summary.records()[0]["documents"] == 151
    assert "Seemingly in another language: 1 document (quotation.txt)." in summary.notes


def test_a_file_that_fails_late_is_left_out_whole_and_keeps_its_old_version(db, write, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_WORK", 3000)
    db = lexstats.open_rows(db.path, threads=1)
    db.ingest(write("a.jsonl", jsonl(old=ROTOR)), no_build=True)
    write("a.jsonl", jsonl(**{f"row{n}": TOWER for n in range(30)}) + "{broken\n")
    db.ingest(write("b.txt", TOWER).parent, skip_bad=True, no_build=True)
    assert contents(db) == [("main", "b.txt", TOWER), ("main", "old", ROTOR)]


def test_strings_frames_and_open_files(db):
    upload = io.BytesIO(b"<p>The blade is long.</p>")
    upload.name = "../../page.html"
    for _ in range(2):
        upload.seek(0)
        db.ingest(iter([ROTOR, ""]), no_build=True)
        db.ingest(pd.DataFrame({"id": ["t"], "text": [TOWER], "year": [2020]}), no_build=True)
        db.ingest(upload, no_build=True)
    assert sorted(text for *_, text in contents(db)) == ["The blade is long.", ROTOR, TOWER]
    assert db.sql("SELECT * FROM document_metadata").rows == [("main", "t", "year", "2020")]


@pytest.mark.parametrize("missing", ["texts/", "no such file.txt", "nowhere", "./my folder"])
def test_a_missing_path_is_not_taken_for_text(db, missing):
    with pytest.raises(lexstats.InputError, match="no such file"):
        db.ingest([missing])
    assert not db.path.exists()


def test_an_empty_folder_and_empty_files_are_errors(db, write, tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(lexstats.InputError, match="No files"):
        db.ingest(tmp_path / "empty")
    with pytest.raises(lexstats.InputError, match="no text"):
        db.ingest(write("a.txt", " \n"))
    assert not db.path.exists()


def test_an_interrupted_ingest_goes_on_from_its_finished_shards(db, write, monkeypatch):
    class Interrupt(lexstats.Progress):
        steps = 0

        def step(self, label, done=0, total=None):
            self.steps += label == "Reading and analysing"
            if self.steps > 2:
                raise KeyboardInterrupt

    monkeypatch.setattr(shards, "SHARD_WORK", 3000)
    path = write("a.jsonl", jsonl(**{f"row{n}": f"{TOWER} {n}" for n in range(30)}))
    with pytest.raises(KeyboardInterrupt):
        lexstats.open_rows(db.path, threads=1, progress=Interrupt()).ingest(path)
    assert not db.path.exists()
    summary = lexstats.open_rows(db.path, threads=1).ingest(path, no_build=True)
    assert "Went on from 2 finished shards." in summary.notes
    assert summary.records()[0]["documents"] == 30
    assert not list(db.path.parent.glob("*.shards"))


def test_settings_are_remembered_until_a_recipe_is_named(own_english):
    own_english.build(max_words=2)
    assert own_english.build(neighbours=3).records()[0]["options"] == "max_words=2 neighbours=3"
    assert own_english.sql("SELECT max(rank) FROM similar_words").rows == [(3,)]
    assert own_english.build(recipe="default").records()[0]["options"] == ""


@pytest.mark.parametrize(
    "options",
    [{"recipe": "best"}, {"keep": "0%"}, {"keep": "10%"}, {"min_count": 0}],
)
def test_wrong_settings_are_refused(english, options):
    with pytest.raises(lexstats.UsageError):
        english.build(**options)


def tagged(sentence):
    return "".join(f"{word}\tNN\t{word}\n" for word in sentence.split()) + ".\tSENT\t.\n"


def test_a_short_analysed_file_takes_the_language_of_the_rest(db, write):
    write("long.tt", tagged(FRENCH) * 5)
    summary = db.ingest(write("short.tt", tagged("Introduction")).parent, no_build=True)
    assert [(row["corpus"], row["language"], row["documents"]) for row in summary.records()] == [
        ("main", "fr", 2)
    ]


def test_a_short_analysed_file_alone_keeps_its_language(db, write):
    summary = db.ingest(write("a.tt", tagged("Le chat mange une souris")), no_build=True)
    assert summary.records()[0]["language"] == "fr"


def test_english_in_full_width_letters_is_english(db, write):
    text = "Wind turbines convert kinetic energy into electrical power for distant cities."
    wide = "".join(chr(ord(letter) + 0xFEE0) if letter.isalpha() else letter for letter in text)
    db.ingest(write("a.txt", wide), no_build=True)
    assert contents(db) == [("main", "a.txt", text)]


def test_a_hard_link_is_only_another_path(db, write):
    path = write("b.txt", ROTOR)
    db.ingest(path, no_build=True)
    path.with_name("a.txt").hardlink_to(path)
    for given in (path.with_name("a.txt"), path.parent):
        db.ingest(given, no_build=True)
        assert contents(db) == [("main", "b.txt", ROTOR)]


@pytest.mark.parametrize("sentence", ["The tower is {} m tall.", "塔の高さは{}メートルである。"])
def test_one_long_document_is_shared_among_cores_with_the_same_result(
    tmp_path, write, monkeypatch, sentence
):
    path = write("long.txt", "\n\n".join(map(sentence.format, range(50))))
    monkeypatch.setattr(shards, "SHARD_WORK", 3000)
    monkeypatch.setattr("lexstats.pipeline.ingest.analyse._WORTH_SHARING", 100)
    query = (
        "SELECT text, line, form, tag FROM lexstats_data.tokens JOIN lexstats_data.types "
        "USING (type_id) JOIN lexstats_data.sentences USING (sentence_id) ORDER BY token_id"
    )
    found = []
    for threads in (1, 2):
        db = lexstats.open_rows(tmp_path / f"{threads}.duckdb", threads=threads)
        db.ingest(path, no_build=True)
        found.append(db.sql(query).rows)
    assert found[0] == found[1] and found[0][-1][1] == 99

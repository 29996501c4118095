"""Stored text is analysed again, with no file at hand."""

import shutil

from lexstats.pipeline.ingest import changes, method, run
from tests.views import assert_same, snapshot

PAGE = "<h1>機械翻訳</h1><p>まず<b>自然言語処理</b>を学ぶ。</p>\n<p>次に機械翻訳を試す。</p>"
TAGGED = "".join(f"{word}\t名詞,一般,*,*,*,*,{word}\n" for word in ("機械", "翻訳")) + "EOS\n"
SPANS = """
    SELECT role, string_agg(form, '' ORDER BY token_id) FROM lexstats_data.spans
    JOIN lexstats_data.tokens ON token_id BETWEEN first_token_id AND last_token_id
    JOIN lexstats_data.types USING (type_id) GROUP BY role, first_token_id ORDER BY ALL"""


def test_a_later_dictionary_equals_one_given_at_first(make, samples, write, tmp_path):
    folder = write("page.html", PAGE).parent
    write("rows.csv", "id,text,year\nr1,機械翻訳の例です。,2020\n")
    shutil.copytree(samples / "ja", folder / "ja")
    words = tmp_path / "words.txt"
    words.write_text("機械翻訳\n自然言語処理\n", encoding="utf-8")
    first, later = make(folder, user_dictionary=words), make(folder, no_build=True)
    shutil.rmtree(folder)
    later.build(user_dictionary=words)
    assert_same(snapshot(later), snapshot(first))
    assert later.sql(SPANS).rows == [("emphasis", "自然言語処理"), ("heading", "機械翻訳")]
    assert not any(note.kind == "corpus.reanalysed" for note in later.build().notes)


def test_a_dictionary_reaches_the_japanese_part_but_not_the_users_tags(db, write, tmp_path):
    db.ingest(write("en.txt", "The rotor turns."), no_build=True)
    db.ingest([write("a.txt", "機械翻訳"), write("b.mecab", TAGGED)], no_build=True)
    db.ingest(write("c.txt", "The brake holds."), user_dictionary=write(".words", "機械翻訳"))
    query = "SELECT document, tokens FROM documents WHERE corpus = 'main-ja' ORDER BY 1"
    assert db.sql(query).rows == [("a.txt", 1), ("b.mecab", 2)]


def test_a_new_analysis_of_the_same_kind_changes_nothing(own_english, english, monkeypatch):
    monkeypatch.setattr(method, "VERSION", -1)
    assert "analysed 4 documents again" in own_english.build().notes[0]
    assert_same(snapshot(own_english), snapshot(english))


def test_a_file_that_an_older_reader_stored_is_read_again_once(db, write, monkeypatch):
    path = write("a.csv", "id,title,text\n1,Blades,Rain falls.\n2,Secret,Hail falls.\n")
    db.ingest(path, text_column="title", no_build=True)
    db.remove("2", no_build=True)
    for module in (changes, run):
        monkeypatch.setattr(module, "VERSION", 99)
    assert [db.ingest(path, no_build=True).records()[0]["added"] for _ in range(2)] == [1, 0]
    assert db.sql("SELECT text FROM sentences").rows == [("Blades",)]

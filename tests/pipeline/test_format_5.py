"""What a file of format 5 did not keep: ties, options and the version of its analysis."""

import hashlib
import lzma
from pathlib import Path

import duckdb
import pytest

import lexstats
from tests.views import snapshot

# As that release hashed the options: none; --encoding iso8859_2; --text-column title.
PLAIN = "ed011b3f0923ef6656416637beee57ae"
POLISH = "38671636077e4106ec704bd645d333cd"
TITLES = "1e366eb3034d881b8dafbc3fe036f0ce"


@pytest.fixture
def old(tmp_path):
    """The stored file, and a function that changes it before it is upgraded."""
    path = tmp_path / "old.duckdb"
    stored = Path(__file__).parent.parent / "store" / "formats" / "5.duckdb.xz"
    path.write_bytes(lzma.decompress(stored.read_bytes()))

    def change(statement, *values):
        with duckdb.connect(path) as client:
            client.execute(statement, values)
        return lexstats.open_rows(path)

    return change


@pytest.mark.parametrize(
    ("english", "japanese", "families"), [("x", "x-ja", ["x", "x"]), ("x-en", "x", ["x", "x-en"])]
)
def test_only_a_younger_corpus_is_a_part(old, english, japanese, families):
    db = old("UPDATE lexstats_data.corpora SET corpus = if(corpus = 'en', ?, ?)", english, japanese)
    assert db.sql("SELECT list(family ORDER BY family) FROM lexstats_data.corpora").rows == [
        (families,)
    ]


def test_the_next_build_analyses_the_stored_sentences_again(old, make, samples):
    db = old("UPDATE lexstats_data.types SET pos = 'X', tag = 'X' WHERE form = 'turbine'")
    assert "analysed 4 documents again" in db.build(corpus="en").notes[0]
    fresh = make(samples / "en", corpus="en")
    assert snapshot(db, "en")["term_forms"] == snapshot(fresh)["term_forms"]


@pytest.mark.parametrize(
    ("options", "content", "texts"),
    [
        (PLAIN, b"title,text\nBlades,Rain falls.\n", ["Rain falls."]),
        (POLISH, "title,text\nA,In Łódź.\n".encode("iso8859_2"), ["In Łódź."]),
        (TITLES, b"title,text\nBlades,Rain falls.\n", []),
    ],
)
def test_a_file_is_read_again_only_as_it_was_read_before(old, write, options, content, texts):
    path = write("a.csv", content)
    digest = hashlib.sha256(content).hexdigest()
    db = old("INSERT INTO lexstats_data.sources VALUES (1, ?, ?, ?)", str(path), digest, options)
    summary = db.ingest(path, corpus="en", no_build=True)
    found = db.sql("SELECT text FROM sentences WHERE document LIKE 'a.csv%'").rows
    assert [text for (text,) in found] == texts
    assert ("corpus.read_again" if texts else "corpus.unrenewed") in [n.kind for n in summary.notes]

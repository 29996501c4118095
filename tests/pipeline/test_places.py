"""Sentences keep their places, and documents their structure."""

import zipfile

import pytest

import lexstats
from lexstats.analysis.analyzers import analyse
from lexstats.analysis.placing import place
from lexstats.readers.document import Role
from lexstats.readers.paragraphs import Paragraphs


@pytest.fixture
def places(tmp_path):
    def ingested(name):
        with lexstats.open(tmp_path / "a.duckdb") as db:
            db.ingest([tmp_path / name], lang="en", no_build=True)
            rows = db.sql("SELECT text, place FROM sentences ORDER BY document, sentence")
        return dict(rows.values)

    return ingested


def test_a_sentence_of_plain_text_has_the_line_that_it_starts_on(tmp_path, places):
    (tmp_path / "a.txt").write_text("\n\nThe ﬁrst tur-\nbine turns. It is\nold.\n\n| a |\n\nStop.")
    assert places("a.txt") == {
        "The first turbine turns.": "line 3",
        "It is old.": "line 4",
        "a": "line 7",
        "Stop.": "line 9",
    }


def test_a_place_names_the_member_and_the_row(tmp_path, places):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("b.txt", "\nThe rotor turns.")
        archive.writestr("c.csv", "id,text\n1,The tower is tall.\n")
    assert places("a.zip") == {
        "The rotor turns.": "b.txt, line 2",
        "The tower is tall.": "c.csv, row 2",
    }


def test_places_follow_a_change_that_leaves_the_text_as_it_was(tmp_path, places):
    for blank_lines in (0, 2):
        (tmp_path / "a.html").write_text("\n" * blank_lines + "<p>The rotor turns.</p>")
        assert places("a.html") == {"The rotor turns.": f"line {blank_lines + 1}"}


def test_spans_name_their_sentences_and_tokens():
    text = Paragraphs("a")
    with text.span(Role.HEADING):
        text.add("Ｙaw system", "page 1")
    with text.span(Role.CELL):
        text.add("-", "page 1")
    with text.span(Role.DEFINITION):
        text.add("A ", "page 2")
        text.add("yaw drive", "page 2", emphasised=True)
        text.add("'s gear turns. It is slow.", "page 3")
    documents = [text.document()] * 2
    found, spans = place(documents, analyse([one.text for one in documents], "builtin"))
    assert found["place"].to_pylist()[-2:] == ["page 2", "page 3"]
    assert [tuple(span.values()) for span in spans[1].as_py()] == [
        ("heading", 0, 0, 0, 1),
        ("definition", 2, 3, 3, 13),
        ("emphasis", 2, 2, 4, 5),
    ]


def test_stored_spans_point_at_their_own_documents_tokens(tmp_path):
    (tmp_path / "a.txt").write_text("The tower is tall.")
    with lexstats.open(tmp_path / "a.duckdb") as db:
        for word in ("rotor", "blade"):
            (tmp_path / "b.html").write_text(f"<p>It turns.</p><p>The <em>{word}</em> is new.</p>")
            db.ingest([tmp_path / "a.txt", tmp_path / "b.html"], lang="en", no_build=True)
        rows = db.sql(
            "SELECT role, form, text FROM lexstats_data.spans "
            "LEFT JOIN lexstats_data.tokens AS t ON token_id = first_token_id "
            "LEFT JOIN lexstats_data.types USING (type_id) "
            "LEFT JOIN lexstats_data.sentences AS s ON s.sentence_id = first_sentence_id"
        )
    assert rows.values.tolist() == [["emphasis", "blade", "The blade is new."]]

"""A glossary of format 5 arrives whole, with its history and the decisions that waited.

format_5.tar.xz was written by that format's release. `main` has 13 decisions and `main-ja` 5, of
which the last two and the last one wait in the inbox.
"""

import tarfile
from pathlib import Path

import pytest

import lexstats
from lexstats.store import inbox


@pytest.fixture
def old(tmp_path):
    with tarfile.open(Path(__file__).with_name("format_5.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    return lexstats.open_rows(tmp_path / "g.duckdb")


def test_both_glossaries_go_into_one(old, column):
    columns = "language, term, usage, part_of_speech, definition, note, example"
    query = f"SELECT DISTINCT {columns} FROM glossary_terms"
    assert {tuple(filter(None, row)) for row in old.sql(query).rows} == {
        ("en", "wind park", "preferred", "A site.", "Rare", "The wind park is new."),
        ("en", "wind farm", "admitted", "A site."),
        ("en", "turbine field", "forbidden", "A site."),
        *(("de", "Windpark"), ("de", "Park"), ("ja", "風力発電所")),
        *(
            ("en", "sign in", "preferred", "verb"),
            ("ja", "サインイン"),
            ("ja", "ログイン", "forbidden"),
        ),
        *(("ja", "辞書", "preferred", "語を集めたもの。"), ("en", "dictionary")),
        *(("en", "blade", "preferred", "It waited."), ("ja", "ナセル", "preferred")),
    }
    assert column(old.glossary(status="rejected")) == ["grid", "nacelle", "サーバ"]
    assert column(old.terms(status="rejected", corpus="main-ja")) == ["サーバ"]
    assert ("hub", "rotor", 0) in old.review_pairs().rows
    assert inbox.read(old.path) == {}


def test_a_rejected_term_has_kept_its_entry(old):
    old.review_accept("nacelle")
    (row,) = old.glossary("nacelle").records()
    assert (row["definition"], row["note"]) == ("The housing.", "Too plain")
    assert row["translations"][0]["translation"] == "Gondel"


def test_its_history_can_be_undone_to_the_start(old, column):
    history = old.review_history(all=True).records()
    assert {row["review"] for row in history} == set(range(1, 19))
    assert {(row["review"], row["undoes"]) for row in history if row["undoes"]} == {
        (10, 9),
        (17, 16),
    }
    for _ in range(13):
        old.review_undo()
    assert [(r["term"], r["definition"]) for r in old.glossary().records()] == [
        ("wind park", "A site.")
    ]
    assert old.glossary(status="rejected").rows == old.review_pairs().rows == []


def test_a_waiting_decision_after_a_gap_is_kept_and_reported(old, column):
    first, second = sorted(inbox.folder_of(old.path).glob("*-00000001?.json"))
    first.unlink()
    assert column(old.glossary(status="rejected")) == ["nacelle", "サーバ"]
    assert list(inbox.read(old.path)) == [second]
    assert second.name in old.publish().notes[0]

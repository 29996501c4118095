"""What the last change of the documents did to the terms."""

import pytest

KEPT = "The yaw drive turns the nacelle. The rotor has a steel hub."
OLD = "The disc brake holds the rotor. The rotor spins. Steel hubs rust. A zorgle valve leaks."
NEW = "The pitch bearing holds the rotor. The yaw drives are new. A steel hub rusts."


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "kept.txt").write_text(KEPT)
    (tmp_path / "manual.txt").write_text(OLD)
    return tmp_path


def changes(db, **options):
    return {row[0]: row[1:4] for row in db.changes(**options).rows}


def test_a_new_version_is_set_against_the_old(make, folder):
    db = make(folder)
    assert db.changes().rows == []
    db.review_accept("Zorgle Valves")
    (folder / "manual.txt").write_text(NEW)
    db.ingest(folder, no_build=True)
    db.build()
    found = changes(db)
    assert {term: found[term] for term in found if " " in term or term == "rotor"} == {
        "zorgle valve": ("dropped", 1, 0),
        "disc brake": ("dropped", 1, 0),
        "pitch bearing": ("added", 0, 1),
        "rotor": ("lowered", 3, 2),
        "yaw drive": ("raised", 1, 2),
    }
    assert db.changes(top=1).rows[0] == ("zorgle valve", "dropped", 1, 0, "accepted")

    # Neither the same documents nor other settings are a change.
    db.ingest(folder)
    db.build(recipe="paper")
    assert changes(db) == found

    (folder / "more.txt").write_text("The gear oil leaks.")
    db.ingest(folder)
    assert changes(db, min_words=2) == {"gear oil": ("added", 0, 1)}


def test_a_term_whose_words_stay_is_not_dropped(make, folder):
    (folder / "manual.txt").write_text(" ".join(f"The angle of attack is {n}." for n in range(9)))
    db = make(folder)
    (folder / "manual.txt").write_text("The angle of attack is small.")
    db.ingest(folder)
    assert changes(db)["angle of attack"] == ("lowered", 9, 1)


def test_a_removal_erases_the_history(make, folder):
    db = make(folder)
    (folder / "manual.txt").write_text(NEW)
    db.ingest(folder)
    assert "zorgle valve" in changes(db)
    db.remove(folder / "manual.txt")
    assert db.sql("FROM lexstats_data.term_changes").rows == []
    assert b"zorgle" not in db.path.read_bytes()

"""What a concordance finds, and what it says of that."""

import lexstats

TEXT = "The leaves fall. He leaves. A leaf fell. Green leaves grow. They left. Leaves turn."
FRENCH = """\
# text = Le prix du vent monte.
1\tLe\tle\tDET\t_\t_\t2\tdet\t_\t_
2\tprix\tprix\tNOUN\t_\t_\t6\tnsubj\t_\t_
3-4\tdu\t_\t_\t_\t_\t_\t_\t_\t_
3\tde\tde\tADP\t_\t_\t5\tcase\t_\t_
4\tle\tle\tDET\t_\t_\t5\tdet\t_\t_
5\tvent\tvent\tNOUN\t_\t_\t2\tnmod\t_\t_
6\tmonte\tmonter\tVERB\t_\t_\t0\troot\t_\tSpaceAfter=No
7\t.\t.\tPUNCT\t_\t_\t6\tpunct\t_\t_

"""


def matches(report):
    return [line["match"] for line in report.records()]


def test_a_word_is_taken_as_what_it_mostly_is(make):
    db = make([TEXT], no_build=True)
    report = db.kwic("leaves", top=2)
    assert [note.values for note in report.notes] == [
        {"uses": 5, "documents": 1, "shown": 2},
        {"text": "leaves", "taken": "leaf", "others": ["leave"]},
    ]
    assert "left" not in matches(db.kwic("leaves"))
    assert matches(db.kwic("Leaves", exact=True)) == ["Leaves"]


def test_as_a_term_it_has_the_uses_that_freq_counts(english, japanese):
    for db in (english, japanese):
        for row in db.terms(top=8).records():
            assert len(db.kwic(row["term"], all=True, as_term=True).rows) == row["freq"]


def test_a_line_has_its_place_and_the_text_of_a_parsed_sentence(tmp_path):
    db = lexstats.open_rows(tmp_path / "a.duckdb")
    (tmp_path / "a.conllu").write_text(FRENCH, "utf-8")
    (tmp_path / "a.txt").write_text("Title\n\nThe rotor turns.", "utf-8")
    db.ingest(tmp_path / "a.conllu", lang="fr", corpus="fr", no_build=True)
    db.ingest(tmp_path / "a.txt", corpus="en", no_build=True)
    assert db.kwic("vents", corpus="fr").rows[0][2:5] == ("Le prix du ", "vent", " monte.")
    assert db.kwic("rotor", corpus="en").records()[0]["place"] == "line 3"


def test_a_pattern_that_is_given_as_text_gets_a_hint(make):
    assert "--cql" in make([TEXT], no_build=True).kwic('[lemma="leaf"]').notes[-1]

"""`similar`, `explain`, the profile and the matrix."""

import json

import pytest

from lexstats import NotFoundError, UsageError


def neighbours(report):
    return [row["neighbour"] for row in report.records()]


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("Blades", "blade"),
        ("ＲＯＴＯＲ", "rotor"),
        (" Wind  Farms", "wind farm"),
        ("turns", "turn"),
    ],
)
def test_a_word_is_found_in_any_form(english, typed, entry):
    assert english.similar(typed).rows == english.similar(entry).rows
    assert english.similar(typed).rows[0][:2] == (entry, 1)


def test_an_inflection_need_not_be_in_the_text(make):
    db = make(["They install a pump. They carry a pump. They install it, or carry it."], lang="en")
    assert [db.profile(form).rows[0][0] for form in ("installing", "carried")] == [
        "install",
        "carry",
    ]
    db = make(["本を読んだ。本を読む。文を解析する。語を解析する。"], lang="ja")
    assert [db.profile(form).rows[0][0] for form in ("読んでいた", "解析された")] == [
        "読む",
        "解析",
    ]


def test_terms_are_neighbours_but_not_of_their_own_parts(english, japanese):
    assert "wind farm" in neighbours(english.similar("turbine"))
    assert "wind turbine" not in neighbours(english.similar("turbine", top=1000))
    assert {"wind", "turbine"}.isdisjoint(neighbours(english.similar("wind turbine", top=50)))
    assert "翻訳" not in neighbours(japanese.similar("機械翻訳", top=50)) != []
    assert "part of the other" in english.explain("turbine", "wind turbine").notes[0]


def test_a_word_with_many_extensions_still_has_all_its_neighbours(make):
    kinds = ["water", "oil", "air", "gas", "fuel", "heat", "sand", "milk", "sump", "bilge"]
    others = ["valve", "motor", "filter", "hose", "tank"]
    texts = [f"They clean the {kind} pump. The {kind} pump leaks." for kind in kinds]
    texts += [f"They clean the {word}. They paint the {word} red." for word in others]
    db = make(texts * 2, lang="en", neighbours=3)
    assert neighbours(db.similar("pump", top=3)) == neighbours(db.similar("pump", top=9))[:3]
    assert len({*neighbours(db.similar("pump", top=3))} & {*others}) == 3


def test_a_word_is_its_commonest_entry_and_the_others_are_named(make):
    db = make(
        ["They get a file. They get a page. They take a file. They take a page."] * 12
        + ["The GET fails. The POST fails. The aids help. The aid helps. The tool helps."] * 2
        + ["AIDS kills. The AIDS spreads. Cancer kills. The cancer spreads."] * 3,
        lang="en",
    )
    asked = {"get": ("get", "verb"), "GET": ("GET", "noun"), "aids": ("aid", "noun")}
    for text, entry in (asked | {"AIDS": ("AIDS", "noun")}).items():
        row = db.similar(text).records()[0]
        assert (row["word"], row["word_class"]) == entry
    assert "the noun GET" in db.similar("get").notes[0]
    assert db.similar("get", word_class="noun").rows[0][0] == "GET"


def test_two_spellings_are_one_entry_and_a_list_keeps_its_own(make):
    db = make(["The colour fades. The color fades. The color shines. The paint fades."] * 2)
    assert db.similar("colour").rows == db.similar("color").rows
    assert db.similar("paint").records()[0]["freq"] == 6
    assert neighbours(db.similar("paint", within=["colour"])) == ["colour"]
    listed = db.similar("colour", within=["paint", "color", "colour"]).rows
    assert [row[:3] for row in listed] == [("colour", 1, "color"), ("colour", 2, "paint")]


def test_neighbours_are_of_the_same_class(english):
    adjectives = english.sql("SELECT word FROM words WHERE word_class = 'adjective'").rows
    found = neighbours(english.similar("large"))
    assert found[0] == "small"
    assert set(found) <= {word for (word,) in adjectives}
    with pytest.raises(NotFoundError, match="--word-class adjective"):
        english.similar("large", word_class="verb")


def test_neighbours_on_demand_continue_the_stored_ones(english):
    stored, computed = english.similar("blade", top=50), english.similar("blade", top=1000)
    assert len(computed.rows) > len(stored.rows) == 50
    assert [row[3] for row in computed.rows[:50]] == pytest.approx([r[3] for r in stored.rows])
    assert neighbours(computed)[:10] == neighbours(stored)[:10]


def test_within_ranks_only_the_listed_words(english, tmp_path):
    everything = neighbours(english.similar("blade", top=1000))
    listed = [everything[-1], everything[7], everything[0]]
    (path := tmp_path / "list.txt").write_text("\r\n".join([*listed, "", "zebra"]).upper())
    report = english.similar("blade", within=path)
    assert neighbours(report) == listed[::-1]
    assert [row[1] for row in report.rows] == [1, 2, 3]
    assert "'ZEBRA'" in report.notes[0]
    with pytest.raises(NotFoundError, match="--within"):
        english.similar("blade", within=["zebra"])


def test_an_unknown_word_gets_suggestions_and_fails_only_alone(english, cli):
    mixed = cli("similar", "turbin", "blade", "--format", "json", db=english)
    alone = cli("similar", "turbin", db=english)
    assert (mixed.exit_code, alone.exit_code) == (0, 1)
    assert {row["word"] for row in json.loads(mixed.stdout)} == {"blade"}
    assert all("Did you mean turbine" in outcome.stderr for outcome in (mixed, alone))


@pytest.mark.parametrize("words", [["blade"], [" "], []])
def test_senseless_requests_are_refused(english, words):
    with pytest.raises(UsageError):
        english.similar(words, top=0 if words == ["blade"] else 5)


@pytest.mark.parametrize(
    "options", [{}, {"measure": "lin"}, {"measure": "jaccard", "select": "cells", "keep": 0.6}]
)
def test_the_parts_of_an_explanation_add_up_to_the_similarity(own_english, options):
    if options:
        own_english.build(**options)
    for word, _, other, similarity, *_ in own_english.similar("rotor", top=3).rows:
        rows = own_english.explain(word, other, top=1).records()
        assert sum(row["share"] for row in rows) == pytest.approx(1)
        assert sum(row["contribution"] for row in rows) == pytest.approx(similarity, rel=1e-5)


def test_an_explanation_shows_what_is_shared_and_what_is_not(english, cli):
    rows = english.explain("gearbox", "generator").records()
    sections = {(row["section"], row["context"]): row for row in rows}
    shared = sections["shared", "(window:left the *)"]
    assert "the gearbox" in shared["example"].lower()
    assert "the generator" in shared["second_example"].lower()
    apart = [row for row in rows if row["section"].endswith("only")]
    assert {row["section"] for row in apart} == {"first only", "second only"}
    assert all(bool(row["first_freq"]) != bool(row["second_freq"]) for row in apart)
    page = cli("explain", "gearbox", "generator", db=english).stdout
    assert all(text in page for text in ("scales", "Only gearbox", shared["example"]))


def test_only_two_words_of_one_class_are_explained(english):
    with pytest.raises(NotFoundError, match="different classes"):
        english.explain("turbine", "large")
    with pytest.raises(UsageError, match="Both words"):
        english.explain("turbine", "Turbines")


def test_a_profile_is_in_plain_words_with_real_examples(english, cli):
    rows = english.profile("blade").records()
    sentences = [text for (text,) in english.sql("SELECT text FROM sentences").rows]
    assert ("object of", "turn") in {(row["relation"], row["filler"]) for row in rows}
    for row in rows:
        assert "blade" in row["example"].lower()
        assert any(row["example"] in sentence for sentence in sentences)
    assert "object of: " in cli("contexts", "--word", "blades", db=english).stdout


def test_examples_do_not_depend_on_the_order_of_ingestion(english, make, samples):
    first, *rest = sorted((samples / "en").iterdir())
    db = make(rest, no_build=True)
    db.ingest(first)
    assert db.profile("turbine").rows == english.profile("turbine").rows


def test_a_stale_corpus_gives_no_examples(own_english):
    own_english.ingest(["A new text on a blade."], no_build=True, lang="en")
    assert {row["example"] for row in own_english.profile("blade").records()} == {None}


@pytest.mark.parametrize("values", ["weight", "freq"])
def test_the_matrix_holds_the_cells_of_the_view(english, values):
    matrix, words, contexts = english.matrix(word_class="verb", values=values)
    cells = {(words[i], contexts[j]): value for (i, j), value in matrix.todok().items()}
    rows = english.sql(
        f"SELECT word, context, {values} FROM word_contexts "
        f"WHERE word_class = 'verb' AND {values} > 0"
    ).rows
    assert matrix.format == "csr"
    assert cells == pytest.approx({row[:2]: row[2] for row in rows})

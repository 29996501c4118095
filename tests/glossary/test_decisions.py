"""Single decisions, their history, and what they do to the reports."""

import csv
import json

import duckdb
import pytest

import lexstats
from lexstats import NotFoundError, StateError, UsageError

AIDS, AID = "AIDS is a disease. They study AIDS.", "The aid is useful. These aids are new."
MAGNET = "A permanent magnet (PM) is strong."


def test_a_term_is_found_in_any_form_and_a_typo_is_refused(db, state):
    db.review_accept("Wind Farms")
    assert state(db) == {"wind farm": ("wind farm", "preferred")}
    assert db.review_accept("wind farm").rows == []
    with pytest.raises(NotFoundError, match=r"(?s)nacelle.*review add"):
        db.review_accept("rotor", "nacele")
    with pytest.raises(UsageError):
        db.review_add(" ")
    assert list(state(db)) == ["wind farm"]


def test_join_prefer_forbid_and_split(db, state):
    db.review_join("wind farm", "wind park")
    db.review_prefer("wind park")
    db.review_forbid("wind-park")
    db.review_forbid("turbine field", use="wind park")
    assert state(db) == {
        "wind park": ("wind park", "preferred"),
        "wind farm": ("wind park", "admitted"),
        "wind-park": ("wind park", "forbidden"),
        "turbine field": ("wind park", "forbidden"),
    }
    db.review_split("wind farm")
    assert state(db)["wind farm"] == ("wind farm", "preferred")
    assert ("wind farm", "wind park", 0) in db.review_pairs().rows


def test_a_concept_shares_its_definition_but_not_its_notes(db):
    db.review_join("wind farm", "wind park")
    db.review_edit("wind park", definition="A site.", note="Rare", translations={"German": "Park"})
    farm, park = db.glossary("wind farms").records()
    assert (farm["definition"], farm["note"], park["note"]) == ("A site.", None, "Rare")
    assert farm["translations"] == [{"language": "de", "translation": "Park", "usage": None}]
    db.review_edit("wind farm", definition="", translations={"de": ""})
    assert [(r["definition"], r["translations"]) for r in db.glossary().records()] == [
        (None, [])
    ] * 2


def test_undo_walks_back_through_every_state(db, column):
    states = []
    for decide in (
        lambda: db.review_edit("wind park", definition="One."),
        lambda: db.review_join("wind farm", "wind park"),
        lambda: db.review_split("wind park"),
        lambda: db.review_reject("wind farm"),
    ):
        states.append((db.glossary().rows, db.review_pairs().rows))
        decide()
    db.publish()
    for earlier in reversed(states):
        db.review_undo()
        assert (db.glossary().rows, db.review_pairs().rows) == earlier
    with pytest.raises(NotFoundError, match="nothing to undo"):
        db.review_undo()
    assert column(db.review_history("wind farm"), "action")[-1] == "join"


def test_an_earlier_decision_is_undone_unless_a_later_one_builds_on_it(db, state):
    db.review_accept("rotor")
    db.review_accept("wind farm")
    db.review_join("wind farm", "wind park")
    with pytest.raises(StateError, match="first: 3"):
        db.review_undo(2)
    db.review_undo(1)
    assert set(state(db)) == {"wind farm", "wind park"}
    with pytest.raises(NotFoundError):
        db.review_undo(1)


@pytest.mark.parametrize("published", [False, True])
def test_rejections_leave_reports_views_and_exports(own_english, column, tmp_path, published):
    db = own_english
    first, second, third = column(db.similar("rotor", top=3), "neighbour")
    db.review_reject(first, "wind turbine")
    db.review_reject("rotor", synonym=second)
    if published:
        db.publish()
    assert db.similar("rotor", top=1).rows[0][1:3] == (1, third)
    assert "wind turbine" not in column(db.terms(all=True, unfiltered=True)) + column(
        db.key_terms()
    )
    assert "wind turbine" not in [
        term["term"] for term in db.term("turbine").records()[0]["longer"]
    ]
    assert set(column(db.terms(status="rejected"))) == {first, "wind turbine"}
    query = "SELECT neighbour FROM similar_words WHERE word = 'rotor' ORDER BY rank"
    assert db.sql(query).rows[0] == (third,)
    db.export(output=tmp_path / "terms.csv")
    assert '"wind turbine",' not in (tmp_path / "terms.csv").read_text("utf-8")
    with duckdb.connect(db.path, read_only=True) as client:
        seen = client.execute("SELECT status, is_listed FROM terms WHERE term = 'wind turbine'")
        assert seen.fetchall() == [("rejected", False) if published else (None, True)]


def test_added_terms_appear_and_new_shows_only_the_undecided(db, column):
    ranked = column(db.terms(all=True))
    db.review_add("yaw drive", "pitch link", "Wind-Farm")
    assert column(db.terms(all=True)) == [*ranked, "pitch link", "yaw drive"]
    assert column(db.terms(top=1, offset=len(ranked) + 1), "rank") == [len(ranked) + 2]
    assert column(db.terms(all=True, new=True)) == [term for term in ranked if term != "wind farm"]


def test_decisions_follow_a_term_through_new_spellings_recipes_and_removal(make, file, column):
    first = file("サーバを使う。サーバを止める。辞書を引く。", "a.txt")
    db = make([first])
    db.review_reject("サーバ")
    db.review_edit("辞書", definition="語を集めたもの。")
    db.ingest([file("サーバーを使う。サーバーが動く。サーバーを買う。", "b.txt")])
    assert column(db.terms(status="rejected")) == ["サーバー"]
    db.build(recipe="paper")
    assert column(db.terms(status="rejected")) == ["サーバ"]
    db.remove([first])
    assert column(db.glossary(), "definition") == ["語を集めたもの。"]


def test_reviewed_pairs_serve_as_labelled_pairs(own_english):
    db = own_english
    with pytest.raises(StateError, match="review queue"):
        db.build(pairs="reviewed")
    db.review_accept("wind farm", synonym="wind park")
    db.review_reject("rotor", synonym="tower")
    db.build(pairs="reviewed")
    assert (
        db.sql("SELECT word1, word2, label FROM labelled_pairs ORDER BY 1").rows
        == db.review_pairs().rows
    )


def test_the_queue_has_evidence_and_loses_what_is_decided(db):
    def waiting():
        return {(r["term"], r["synonym"]): r for r in db.review_queue(all=True).records()}

    variant, acronym = ("wind farm", "windfarm"), ("tip speed ratio", "TSR")
    assert list(waiting())[:2] == [acronym, variant]
    assert waiting()[variant]["evidence"] == "spelt alike"
    db.review_accept("tip speed ratio", synonym="TSR")
    db.review_reject("wind farm", synonym="windfarm")
    assert not waiting().keys() & {variant, acronym}
    db.review_reset("wind farm", synonym="windfarm")
    assert variant in waiting()
    db.review_reject("windfarm")
    assert variant not in waiting()


def test_neighbours_in_the_queue_are_likeliest_first_with_a_sentence_each(english, column):
    queue = english.review_queue(kind="neighbours", top=5).records()
    chances = [pair["chance"] for pair in queue]
    assert chances == sorted(chances, reverse=True) != []
    sentences = column(english.sql("SELECT text FROM sentences"), "text")
    for pair in queue:
        assert pair["synonym"] in column(english.similar(pair["term"], top=50), "neighbour")
        assert pair["term"] in pair["example"].lower() and pair["example"] in sentences
        assert pair["synonym"] in pair["synonym_example"].lower()


def test_a_command_publishes_at_once(db, cli):
    assert cli("review", "edit", "rotor", "--translation", "Rotor", db=db).exit_code == 2
    outcome = cli("review", "reject", "hub", "--format", "json", db=db)
    assert json.loads(outcome.stdout)[0]["status"] == "rejected"
    with lexstats.open(db.path) as frames:
        frames.review_accept("rotor")
    with duckdb.connect(db.path, read_only=True) as client:
        rows = client.execute("SELECT review, term, decided_at IS NOT NULL FROM reviews").fetchall()
    assert sorted(rows) == [(1, "hub", True), (2, "rotor", True)]


@pytest.mark.parametrize("take_back", ["review_reject", "review_reset"])
def test_a_term_that_is_accepted_again_has_its_whole_entry(db, column, take_back):
    db.review_edit("wind farm", definition="A site.", note="Usual", translations={"de": "Park"})
    db.review_forbid("wind-farm")
    db.review_forbid("turbine field", use="wind farm")
    before = db.glossary().rows
    getattr(db, take_back)("wind farms")
    assert column(db.glossary()) == ["turbine field"]
    assert "wind farm" not in column(db.terms(status="accepted"))
    db.build()
    db.review_accept("wind farm")
    assert db.glossary().rows == before


def test_the_translations_of_a_rejected_term_are_not_in_the_glossary(db):
    db.review_edit("nacelle", translations={"de": "Gondel"})
    db.review_reject("nacelle")
    db.review_edit("nacelle", note="Too plain")
    assert db.sql("SELECT * FROM glossary_terms").rows == []
    assert db.glossary("nacelle").records()[0]["note"] == "Too plain"
    with pytest.raises(StateError, match="Accept it first"):
        db.review_edit("nacelle", definition="The housing.")


def test_accepting_a_forbidden_term_lifts_the_ban(db, state):
    db.review_forbid("rotor")
    db.review_accept("rotor")
    assert state(db) == {"rotor": ("rotor", "preferred")}


@pytest.mark.parametrize("take_back", ["review_reject", "review_reset"])
def test_taking_back_a_pair_takes_back_the_terms_that_it_accepted(db, state, take_back):
    db.review_accept("rotor")
    db.review_accept("rotor", synonym="hub")
    db.review_accept("wind farm", synonym="wind park")
    db.review_accept("nacelle", synonym="gearbox")
    db.review_edit("gearbox", note="Kept")
    db.review_accept("nacelle")
    for term, synonym in ("hub", "rotor"), ("wind farm", "wind park"), ("nacelle", "gearbox"):
        getattr(db, take_back)(term, synonym=synonym)
    assert state(db) == {term: (term, "preferred") for term in ("rotor", "nacelle", "gearbox")}


def test_a_term_that_is_split_off_gets_back_what_it_brought(db):
    db.review_edit("wind farm", definition="One.", translations={"de": "Farm"})
    db.review_edit("wind park", definition="Two.", translations={"de": "Park"})
    before = db.glossary().rows
    db.review_join("wind farm", "wind park")
    db.review_split("wind park")
    assert db.glossary().rows == before


def test_undo_minds_only_what_a_later_decision_changed(db):
    db.review_accept("rotor")
    db.review_reject("rotor", synonym="hub")
    db.review_edit("rotor", definition="It turns.")
    db.review_edit("rotor", note="Kept")
    db.review_reject("rotor", synonym="nacelle")
    db.review_undo(2)
    db.review_undo(3)
    assert [(r["definition"], r["note"]) for r in db.glossary().records()] == [(None, "Kept")]
    assert db.review_pairs().rows == [("nacelle", "rotor", 0)]


def test_an_import_is_undone_around_the_work_done_since(db, file):
    db.review_import(file("term,definition,de\nrotor,Theirs.,Rotor\nhub,Theirs.,Nabe\n"))
    db.review_edit("hub", note="Mine")
    assert "stays" in db.review_undo(1).notes[0]
    (row,) = db.glossary().records()
    assert (row["term"], row["definition"], row["note"], row["translations"]) == (
        *("hub", None, "Mine", []),
    )


@pytest.mark.parametrize(
    ("rejected", "own", "other", "near"),
    [
        ("AIDS", AIDS, AID, "aid"),
        ("aid", AID, AIDS, "AIDS"),
        ("PM", "The PM spoke. We met the PM.", MAGNET, "permanent magnet"),
    ],
)
def test_a_decision_stays_on_its_own_term(make, file, column, rejected, own, other, near):
    first = file(own, "a.txt")
    db = make([first, file(other, "b.txt")])
    db.review_reject(rejected)
    db.remove([first])
    assert db.sql(f"SELECT status FROM terms WHERE term = '{near}'").rows == [(None,)]
    assert column(db.glossary(status="rejected")) == [rejected]


def test_one_spelling_stands_in_two_concepts(db, file, column):
    db.review_import(file("concept id,en,ja\nC-1,net,ネット\nC-2,net,正味\n"))
    with pytest.raises(StateError, match=r"C-1 \(net, ネット\), C-2"):
        db.review_edit("net", definition="Less the tare.")
    db.review_edit("net", definition="Less the tare.", concept="C-2")
    assert column(db.glossary("net"), "definition") == [None, "Less the tare."]
    before = db.glossary().rows
    db.review_reset("net", concept="C-1")
    assert column(db.glossary(), "id") == ["C-2"]
    db.review_accept("net", concept="C-1")
    assert db.glossary().rows == before
    db.review_reject("net")
    db.review_accept("net")
    assert db.glossary().rows == before


def test_every_language_is_as_full_as_the_corpus_s_own(db):
    db.review_accept("nacelle", translations={"de": "Gondel", "ja": "ナセル"})
    db.review_edit("Gondel", definition="Das Gehäuse.", example="Die Gondel dreht.", source="S. 3")
    db.review_forbid("ゴンドラ", use="ナセル")
    db.review_edit("nacelle", subject="Wind", part_of_speech="noun", do_not_translate=True)
    columns = "language, term, usage, subject, definition, example_source, do_not_translate"
    assert db.sql(f"SELECT {columns} FROM glossary_terms ORDER BY 1, 2").rows == [
        ("de", "Gondel", None, "Wind", "Das Gehäuse.", "S. 3", False),
        ("en", "nacelle", "preferred", "Wind", None, None, True),
        ("ja", "ゴンドラ", "forbidden", "Wind", None, None, False),
        ("ja", "ナセル", "preferred", "Wind", None, None, False),
    ]
    assert db.glossary(search="ナセル").rows == db.glossary("Gondel").rows == db.glossary().rows


def test_a_glossary_needs_no_documents(tmp_path, column):
    with lexstats.open_rows(tmp_path / "new.duckdb") as db:
        db.review_add("rotor")
        db.review_edit("Rotors", definition="It turns.")
        assert column(db.glossary(), "definition") == ["It turns."]
        db.ingest(["The rotor turns. Two rotors turn."])
        assert column(db.terms(status="accepted"), "freq") == [2]


def test_a_corpus_and_its_other_language_share_one_glossary(make, file, column):
    db = make([file("The nacelle is on the tower.", "a.txt"), file("ナセルを開ける。", "b.txt")])
    db.review_edit("ナセル", definition="発電機の覆い。", corpus="main-ja")
    db.review_accept("nacelle", translations={"ja": "ナセル"})
    assert column(db.terms(status="accepted", corpus="main-ja")) == ["ナセル"]
    assert db.sql("SELECT count(DISTINCT id) FROM glossary_terms").rows == [(1,)]
    db.remove(corpus="main")
    (row,) = db.glossary().records()
    assert (row["definition"], row["translations"][0]["translation"]) == (
        "発電機の覆い。",
        "nacelle",
    )
    db.remove(corpus="main-ja")
    db.ingest(["The nacelle turns."])
    assert db.glossary().rows == db.review_history().rows == []


def test_undo_never_leaves_two_preferred_terms(db):
    db.review_forbid("wind park", use="wind farm")
    db.review_reject("wind farm")
    db.review_accept("wind park")
    with pytest.raises(StateError, match="first: 3"):
        db.review_undo(2)


def test_accepting_a_listed_term_keeps_the_ban_on_its_usual_spelling(db, state):
    db.review_forbid("wind farm", use="wind-farm")
    assert db.review_accept("wind farm").rows == []
    db.review_add("wind farm")
    assert state(db)["wind farm"] == ("wind-farm", "admitted")


def test_a_term_in_another_script_joins_as_a_translation(db):
    db.review_join("rotor", "ローター")
    assert db.sql("SELECT language, translation FROM glossary_translations").rows == [
        ("ja", "ローター")
    ]


def test_csv_has_a_column_for_each_language_and_reads_back(db, cli, file):
    db.review_join("wind farm", "wind park")
    db.review_edit("wind farm", translations={"de": ["Windpark", "Park; groß"]})
    db.review_forbid("Farm", use="Windpark")
    printed = cli("glossary", "--format", "csv", db=db).stdout
    row = next(csv.DictReader(printed.splitlines()))
    assert (row["translation_de"], row["forbidden_de"]) == (r"Windpark; Park\; groß", "Farm")
    assert db.review_import(file(printed)).rows == []


def test_a_translation_is_forbidden_for_one_concept_and_stays_right_for_another(db):
    db.review_accept("rotor", translations={"de": "Läufer"})
    db.review_accept("hub", translations={"de": "Nabe"})
    db.review_forbid("Läufer", use="Nabe")
    query = "SELECT concept, translation, usage FROM glossary_translations ORDER BY ALL"
    assert db.sql(query).rows == [
        ("hub", "Läufer", "forbidden"),
        ("hub", "Nabe", "preferred"),
        ("rotor", "Läufer", None),
    ]

"""Single decisions, their history, and what they do to the reports."""

import json

import duckdb
import pytest

import lexstats
from lexstats import NotFoundError, StateError, UsageError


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
    assert list(waiting())[:2] == [variant, acronym]
    assert waiting()[variant]["evidence"] == "two spellings, with 5 and 1 use"
    db.review_accept("tip speed ratio", synonym="TSR")
    db.review_reject("wind farm", synonym="windfarm")
    assert not waiting().keys() & {variant, acronym}
    db.review_reset("wind farm", synonym="windfarm")
    assert variant in waiting()
    db.review_reject("windfarm")
    assert variant not in waiting()


def test_neighbours_in_the_queue_are_mutual(english, column):
    queue = english.review_queue(kind="neighbours", top=3).records()
    assert queue
    for pair in queue:
        assert pair["synonym"] in column(english.similar(pair["term"], top=3), "neighbour")
        assert pair["term"] in column(english.similar(pair["synonym"], top=3), "neighbour")
        assert "*" in pair["evidence"]


def test_a_command_publishes_at_once(db, cli):
    assert cli("review", "edit", "rotor", "--translation", "Rotor", db=db).exit_code == 2
    outcome = cli("review", "reject", "hub", "--format", "json", db=db)
    assert json.loads(outcome.stdout)[0]["status"] == "rejected"
    with lexstats.open(db.path) as frames:
        frames.review_accept("rotor")
    with duckdb.connect(db.path, read_only=True) as client:
        rows = client.execute("SELECT review, term, decided_at IS NOT NULL FROM reviews").fetchall()
    assert sorted(rows) == [(1, "hub", True), (2, "rotor", True)]

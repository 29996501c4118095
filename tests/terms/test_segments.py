"""Which runs of words become terms, and which of them are listed."""

import pytest


def listed(db):
    return {row["term"]: row["freq"] for row in db.terms(all=True).records()}


def candidates(db):
    return dict(db.sql("SELECT term, freq FROM terms").rows)


def test_a_segment_ends_in_a_noun_and_stays_in_its_sentence(parsed):
    db = parsed(["big/ADJ rotor red/ADJ ,/PUNCT hub", "blade of/ADP steel"], recipe="paper")
    assert candidates(db).keys() == {"big", "rotor", "big rotor", "hub", "blade", "steel"}


def test_french_adjectives_may_follow_their_noun(parsed):
    sentences = ["réseaux/NOUN/réseau sociaux/ADJ/social", "réseau social/ADJ", "beau/ADJ"]
    db = parsed(sentences + ["pomme de/ADP terre"] * 3, lang="fr")
    assert listed(db).items() >= {"réseau social": 2, "pomme de terre": 3}.items()
    assert listed(db).keys().isdisjoint({"beau", "pomme de", "de terre", "de"})


def test_a_german_adjective_after_its_noun_is_no_part_of_it(parsed):
    db = parsed(["neuronales/ADJ Netz wichtig/ADJ"], lang="de")
    assert candidates(db).keys() == {"neuronales", "Netz", "neuronales Netz"}


def test_of_joins_only_words_that_it_joins_often(make):
    db = make(["The angle of attack is small. " * 3 + "The colour of paint is red."])
    assert listed(db)["angle of attack"] == 3
    assert "colour of paint" not in candidates(db)


def test_no_term_crosses_a_heading_or_holds_an_address(make):
    text = "# Rotor design\n\nBlade pitch is set by a wind\nturbine, see https://example.org/a (3)."
    terms = {term.lower() for term in candidates(make([text]))}
    assert {"rotor design", "blade pitch", "wind turbine"} <= terms
    assert not [term for term in terms if "design blade" in term or set(term) & set("/(#3")]


def test_the_two_japanese_rules(make):
    db = make(
        ["最適化の有効性を調べた。副作用が出た。この高さは不明だ。"], lang="ja", recipe="paper"
    )
    assert {"最適", "有効", "副作用"} <= listed(db).keys()
    assert "最適化" not in candidates(db)
    db.build(recipe="default")
    assert {"最適化", "有効性", "高さ"} <= listed(db).keys()
    assert "化" in candidates(db).keys() - listed(db).keys()


def test_an_ordinal_is_part_of_a_japanese_term_and_an_amount_is_not(make):
    terms = listed(make(["二次記憶装置と第一次産業がある。三個電池を買う。"], lang="ja")).keys()
    assert {"二次記憶装置", "第一次産業", "電池"} <= terms
    assert not {"二次", "次記憶装置", "三個電池"} & terms


def test_the_paper_lists_nothing_that_is_always_inside_one_term(parsed):
    db = parsed(["wind farm", "wind farm", "wind shear"], recipe="paper")
    assert listed(db).keys() == {"wind", "wind farm", "wind shear"}
    assert len(db.terms(unfiltered=True).rows) == 5


def test_splits_that_read_the_same_are_one_term(parsed):
    db = parsed(["time-scale", "time-scale", "time scale", "time"])
    (row,) = db.sql("FROM terms WHERE term LIKE 'time_scale'").records()
    assert (row["term"], row["freq"], row["words"], row["con"]) == ("time-scale", 3, 1, 0)


def test_stop_words_are_cut_out_and_known_terms_are_found(make):
    text = "Rotor figures show the state of the art. Related work covers the rotor blade at work."
    db = make([text], no_build=True)
    summary = db.build(
        stop_words=["Figure", "related work"], known_terms=["state-of-the-art", "yaw drive"]
    )
    terms = listed(db)
    assert next(iter(terms)) == "state of the art"
    assert (terms["rotor"], terms["work"]) == (2, 1)
    assert not [term for term in terms if "figure" in term or term.endswith(("of", "the"))]
    assert "1 known term (yaw drive)" in " ".join(summary.notes)


def test_japanese_lists(make):
    db = make(["本研究では係り受けの解析と、重み付き和を扱う。"], lang="ja", no_build=True)
    db.build(stop_words=["研究"], known_terms=["係り受けの解析"])
    assert next(iter(listed(db))) == "係り受けの解析"
    assert not [term for term in listed(db) if "研究" in term]


@pytest.mark.parametrize("recipe", ["default", "paper"])
def test_a_corpus_with_no_nouns_has_no_terms(parsed, recipe):
    db = parsed(["go/VERB away/ADV"], recipe=recipe)
    for report in (db.terms(), db.terms(by="con", prune=True)):
        assert report.rows == []
        assert "no nouns" in report.notes[-1]


def test_no_term_crosses_a_table_cell_or_a_paragraph(make, tmp_path):
    path = tmp_path / "page.html"
    path.write_text("<table><tr><td>rotor</td><td>hub</td></tr></table><p>tower</p><p>base</p>")
    assert candidates(make(path, lang="en")).keys() == {"rotor", "hub", "tower", "base"}


def test_what_follows_a_prefix_or_a_number_is_a_fragment(make):
    text = "第二言語を学ぶ。20世紀初頭に来た。第二言語は難しい。19世紀初頭を見る。音韻規則を学ぶ。"
    db = make([text], lang="ja")
    order = list(listed(db))
    assert order.index("第二言語") < order.index("二言語")
    assert order.index("音韻規則") < order.index("世紀初頭")


def test_the_top_of_the_japanese_abstracts(shared, make):
    order = list(listed(make(shared / "data/ja/nlp2025-abstracts.jsonl.gz")))
    assert "大規模言語モデル" in order[:10]
    assert "LLM" in order[:20]
    assert {"自然言語処理", "最適化"} <= set(order)
    assert not {"本研究", "場合", "提案手法", "大規模"} & set(order[:100])

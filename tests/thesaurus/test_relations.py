"""The likely relation of two neighbours, and its evidence."""

import pytest

ENGLISH = [
    (
        "nacelle",
        "gondola",
        "The nacelle, also called the gondola, is new.",
        "synonym",
        "also called",
    ),
    ("speed", "velocity", "", "synonym", "WordNet: synonym"),
    ("increase", "decrease", "", "opposite", "WordNet: opposite"),
    ("linearity", "nonlinearity", "", "opposite", "negating prefix"),
    ("fastener", "grommet", "Use a fastener such as a grommet.", "narrower", '"X such as Y" ×1'),
    ("grommet", "fastener", "Buy grommets and other fasteners.", "broader", '"Y such as X" ×1'),
    ("hub", "tower", "Check the hub and the tower.", "sibling", '"X and Y" ×1'),
    ("hub", "tower", "It runs from the hub to the tower. " * 2, "opposite", '"from X to Y" ×2'),
    ("oil pump", "fuel pump", "", "sibling", "shared head"),
    ("control unit", "CU", "The control unit (CU) is new.", "synonym", "acronym"),
    ("hub", "tower", "Check the hub. And the tower is new.", None, None),
]
JAPANESE = [
    ("手法", "方法", "", "synonym", "Sudachi: synonym"),
    ("金属", "チタン", "チタンなどの金属を使う。", "narrower", '"X such as Y" ×1'),
    ("風車", "水車", "風車と水車を比べる。", "sibling", '"X and Y" ×1'),
]
FRAMES = {
    "en": "They measure the {0}. The {0} was recorded. A note on the {0} follows. ",
    "ja": "{0}を測定する。{0}が記録された。{0}の説明を読む。",
}


@pytest.mark.parametrize(
    ("language", "word", "other", "text", "relation", "evidence"),
    [("en", *case) for case in ENGLISH] + [("ja", *case) for case in JAPANESE],
)
def test_a_pair_has_its_relation_and_evidence(
    make, language, word, other, text, relation, evidence
):
    frame = FRAMES[language]
    db = make([frame.format(word) * 4, frame.format(other) * 4, f"{text} "], lang=language)
    for options in ({"top": 50}, {"within": [other]}):
        rows = db.similar(word, word_class="noun", **options).records()
        (row,) = [row for row in rows if row["neighbour"] == other]
        assert row["relation"] == relation
        assert evidence in row["evidence"] if evidence else row["evidence"] is None


def test_the_view_and_the_report_agree_after_a_rejection(own_english):
    first = own_english.similar("blade").records()[0]["neighbour"]
    own_english.review_reject("blade", synonym=first)
    query = (
        "SELECT word, rank, neighbour, similarity, freq, word_class, relation, evidence "
        "FROM similar_words WHERE word = 'blade' AND rank <= 10 ORDER BY rank"
    )
    rows = own_english.similar("blade").rows
    assert rows == own_english.sql(query).rows
    assert [row[1] for row in rows] == [*range(1, 11)] and first not in [row[2] for row in rows]
    assert [row[:3] for row in own_english.similar("blade", top=99).rows[:10]] == [
        row[:3] for row in rows
    ]


def test_a_shared_translation_is_evidence_on_both_sides(make, tmp_path):
    pairs = [
        ("nacelle", "ナセル"),
        ("gondola", "ナセル"),
        ("rotor", "ローター"),
        ("rotor", "回転子"),
    ]
    pairs += [("tower", "タワー"), ("brake", "ブレーキ")]
    frames = [
        ("Check the {}.", "{}を点検する。"),
        ("The {} is heavy.", "{}は重い。"),
        ("They replace the {}.", "{}を交換する。"),
        ("Clean the {} now.", "すぐに{}を清掃する。"),
    ]
    rows = [f"{en.format(a)},{ja.format(b)}\n" for a, b in pairs for en, ja in frames]
    (path := tmp_path / "memory.csv").write_text("English,Japanese\n" + "".join(rows), "utf-8")
    db = make(path)
    for corpus, pair in (("main", {"nacelle", "gondola"}), ("main-ja", {"ローター", "回転子"})):
        first = db.review_queue(kind="neighbours", corpus=corpus).records()[0]
        assert {first["term"], first["synonym"]} == pair
        assert "same translation" in first["evidence"]


def test_the_queue_has_a_sentence_for_each_spelling(make):
    sentences = {"The co-op sells food.", "The coop holds hens."}
    (pair,) = make([" ".join(sentences)]).review_queue(kind="variant").records()
    assert {pair["example"], pair["synonym_example"]} == sentences

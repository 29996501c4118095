"""Terms with numbers, letters, names and verbs in them; kinds of term; and what ranks them."""

import pytest

from lexstats import UsageError

ENGLISH = """
We treat type 2 diabetes here. The influenza A virus spreads fast. We grow E. coli daily.
They meet ISO 9001 today, and we meet ISO 9001 too. See figure 2 below. See figure 2 again.
We gave patients 2 tablets in May 2020. We met J. Smith. They ran a phase 3 trial.
The clinic treats Crohn's disease. We mended the clinic's roof. It has a high Young's modulus.
We like Google's products. She has a bachelor's degree. They have the burden of proof.
We polymerise 1,3-butadiene. We add N,N-dimethylformamide to 2,4- and 3,4-dinitrophenol.
The coronavirus is small. Most coronaviruses are mild.
The cyanobacterium is green. The cyanobacteria are many.
We changed the brake fluid.The pedal is firm. They drained the brake fluid.Replace the cap.
It returns a time.Duration value.
They want civil rights. We teach civil rights. Laws protect civil rights. We have civil rights.
Courts uphold civil rights. It is a civil right.
"""
JAPANESE = """
2型糖尿病の患者を診る。5軸加工機で削る。三次元測定機で測る。2024年に3台導入した。また3台導入した。

単語埋め込みを使う。単語埋め込みを学習する。埋め込みの次元を減らす。締め付けトルクを測る。
データを埋め込み、結果を見る。

制御装置　温度計　圧力計

請求書を送りましょうかええっとそのう。
"""


def listed(db, **options):
    return {row["term"]: row["freq"] for row in db.terms(all=True, **options).records()}


def test_english_terms_are_whole(make):
    terms = listed(make([ENGLISH]))
    once = [
        *("type 2 diabetes", "influenza A virus", "E. coli", "phase 3 trial", "Crohn's disease"),
        *("Young's modulus", "bachelor's degree", "burden of proof", "1,3-butadiene"),
        *("N,N-dimethylformamide", "3,4-dinitrophenol"),
    ]
    twice = ["ISO 9001", "coronavirus", "cyanobacterium", "brake fluid"]
    expected = dict.fromkeys(once, 1) | dict.fromkeys(twice, 2) | {"civil rights": 6}
    assert {term: terms.get(term) for term in expected} == expected
    assert not terms.keys() & {
        *("figure 2", "patients 2 tablets", "May 2020", "J. Smith", "clinic's roof", "2 diabetes"),
        *("Google's products", "4-dinitrophenol", "Duration", "Crohn's", "E.", "9001", "2"),
    }


def test_japanese_terms_are_whole(make):
    terms = listed(make([JAPANESE], lang="ja"))
    once = dict.fromkeys(
        ["2型糖尿病", "5軸加工機", "三次元測定機", "締め付けトルク", "制御装置"], 1
    )
    expected = once | {"単語埋め込み": 2, "埋め込み": 3}
    assert {term: terms.get(term) for term in expected} == expected
    assert not [term for term in terms if set(term) & set("年台ょ ") or term in ("埋め", "2型")]


def test_names_and_labels_can_be_left_out_or_shown_alone(make):
    db = make(
        ["Click Export As to save the schematic diagram. We met Alice Cooper. Use the Zoom button."]
    )
    assert listed(db, kind="label").keys() >= {"Export", "Zoom"}
    assert "Alice Cooper" in listed(db, kind="name")
    assert listed(db, kind="common").keys() == {"schematic", "diagram", "schematic diagram"}
    assert listed(db, kind=["common", "name", "label"]) == listed(db)
    japanese = make(["「保存」をクリックして回路図を閉じます。"], lang="ja")
    assert listed(japanese, kind="label").keys() == {"保存"}
    with pytest.raises(UsageError):
        db.terms(kind="person")


def test_verbs_and_adjectives_are_ranked_in_their_own_class(make):
    db = make(["We anneal the steel. They annealed it. We make it. They make it. " * 2])
    db.ingest(["The steel is austenitic. The steel is red. It is austenitic. It is red."])
    assert list(listed(db, word_class="verb").items()) == [("anneal", 4), ("make", 4)]
    assert list(listed(db, word_class="adjective")) == ["austenitic", "red"]
    with pytest.raises(UsageError):
        db.terms(word_class="verb", new=True)


def parts(db, name):
    return dict(db.sql(f"SELECT term, {name} FROM termhood_parts").rows)


def test_a_word_of_the_field_is_nearer_than_one_as_rare_that_is_not(make):
    text = "The cardiac ventricle pumps blood. The coronary artery feeds the heart muscle. " * 3
    nearness = parts(make([text + "We saw the aorta. We saw the trombone in the car."]), "nearness")
    assert nearness["aorta"] > nearness["trombone"] + 2


def test_what_a_document_stresses_counts(make, tmp_path):
    path = tmp_path / "a.md"
    body = 'We saw the **flange**, the "gasket", the sprocket and the spindle.\n\n'
    path.write_text("# The spindle\n\n" + body + body.replace("*", "").replace('"', ""))
    attestation = parts(make(path, lang="en"), "attestation")
    assert [attestation[t] for t in ("sprocket", "spindle", "flange", "gasket")] == [1, 2, 2.5, 2.5]

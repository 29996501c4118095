"""Term pairs from a memory and from glosses."""

import json
import math
import random
import shutil

import pytest

import lexstats
from lexstats.model.errors import NotFoundError, StateError
from lexstats.pipeline.job import Job
from tests.views import assert_same, snapshot

PAIRS = {
    "circuit breaker": "遮断器",
    "motor": "電動機",
    "heat exchanger": "熱交換器",
    "cooling water": "冷却水",
    "safety valve": "安全弁",
    "pressure sensor": "圧力センサー",
    "control panel": "制御盤",
    "bearing": "軸受",
}


def best(db, *texts, **options):
    return {
        r["term"]: r["translation"] for r in db.translations(*texts, top=1, **options).records()
    }


def listed(db, **options):
    return {row["term"]: row["translation"] for row in db.translations(**options).records()}


def test_each_side_finds_the_other(memory):
    assert best(memory, PAIRS) == PAIRS
    assert best(memory, PAIRS.values()) == {second: first for first, second in PAIRS.items()}


def test_any_word_or_phrase_in_any_form(memory):
    asked = {"Circuit Breakers": "遮断器", "inspected": "点検", "交換します": "replace"}
    assert best(memory, asked) == asked


def test_rivals_come_with_their_counts_and_an_example(memory):
    rows = memory.translations("circuit breaker").records()
    assert [(row["translation"], row["together"]) for row in rows] == [
        ("遮断器", 4),
        ("ブレーカー", 2),
    ]
    assert "circuit breaker" in rows[1]["example"] and "ブレーカー" in rows[1]["target_example"]


def test_the_list_follows_the_ranking_and_leaves_doubts_empty(memory):
    found = listed(memory)
    ranking = [row["term"] for row in memory.terms(all=True).records()]
    assert list(found) == [term for term in ranking if term in found]
    assert PAIRS.items() <= found.items()
    assert found["dry cloth"] is None
    assert listed(memory, from_="Japanese")["制御盤"] == "control panel"


def test_counts_and_scores_are_those_of_the_definition(memory):
    units = memory.sql("SELECT text, target_text FROM translation_units WHERE corpus = 'main'").rows
    for row in memory.translations(PAIRS, parts=True).records():
        has = [(row["term"] in a.lower(), row["translation"] in b) for a, b in units]
        counts = sum(a for a, _ in has), sum(b for _, b in has), sum(a and b for a, b in has)
        assert (row["term_units"], row["translation_units"], row["together"]) == counts
        doubts = (1 - row["won"]) / 4 + 0.3 * (1 - row["whole"] + row["broken"] + 2 * row["verbal"])
        dice = 2 * counts[2] / (counts[0] + counts[1])
        assert row["score"] == pytest.approx(
            row["fit"] ** 0.5 * dice**0.25 * math.exp(-doubts), abs=1e-4
        )


def test_a_phrase_is_scored_as_a_term_is(memory, make, samples):
    unlisted = make(samples / "translations/memory.tmx", max_words=1)
    assert unlisted.translations("safety valve").rows == memory.translations("safety valve").rows


def test_a_language_with_no_tagger(german):
    pairs = {"circuit breaker": "Leistungsschalter", "cooling water": "Kühlwasser", "pump": "Pumpe"}
    assert best(german, pairs) == pairs
    assert best(german, "Kühlwassers") == {"Kühlwassers": "cooling water"}
    assert listed(german, from_="de")["Sicherheitsventil"] == "safety valve"


def test_planted_pairs_are_found_in_any_word_order(make, xliff):
    draw = random.Random(0)
    words = ["".join(draw.choices("bdfgklmnprt", k=3)) + "ox" for _ in range(120)]
    pairs = dict(zip(words[:60], words[60:], strict=True))
    units = [draw.sample(words[:60], 6) for _ in range(150)]
    sides = [(", ".join(u), ", ".join(pairs[w] for w in draw.sample(u, 6))) for u in units]
    assert best(make(xliff(*sides, source="fi", target="hu")), pairs) == pairs


def test_a_memory_of_five_languages(make, tmp_path, cli):
    rows = [
        "en,ja,de,fr,zh",
        "The pump stops.,ポンプが止まる。,Die Pumpe stoppt.,La pompe s'arrête.,泵停止。",
        "Clean the pump.,ポンプを洗う。,Reinigen Sie die Pumpe.,Nettoyez la pompe.,清洗泵。",
        "Clean the fan.,ファンを洗う。,Reinige den Lüfter.,Nettoyez le ventilateur.,清洗风扇。",
        "The fan stops.,ファンが止まる。,Der Lüfter stoppt.,Le ventilateur s'arrête.,风扇停止。",
    ]
    (tmp_path / "five.csv").write_text("\n".join(rows), encoding="utf-8")
    db = make(tmp_path / "five.csv")
    found = {
        r["target_language"]: r["translation"] for r in db.translations("pump", top=1).records()
    }
    assert found == {"de": "Pumpe", "fr": "pompe", "ja": "ポンプ", "zh": "泵"}
    assert best(db, "ファン", to="zh") == {"ファン": "风扇"}
    assert "de, en, fr, ja, zh" in cli("translations", "--to", "ko", db=db).stderr
    assert db.kwic("pump", to="fr").records()[0]["translation"] == "pompe"


def test_a_memory_of_one_language_is_text(cli, xliff, tmp_path):
    path = tmp_path / "one.duckdb"
    said = cli("ingest", xliff(("The pump stops.", ""), ("Clean the pump.", "")), db=path).stderr
    assert "2 units with no confirmed translation" in said
    outcome = cli("translations", "pump", db=path)
    assert outcome.exit_code == 1 and "one language (en)" in outcome.stderr


def test_an_unknown_text_fails_only_alone(cli, memory):
    outcome = cli("translations", "zebra", "motor", "--format", "json", db=memory)
    assert outcome.exit_code == 0 and "zebra" in outcome.stderr
    assert json.loads(outcome.stdout)[0]["translation"] == "電動機"
    assert cli("translations", "zebra", db=memory).exit_code == 1


def test_an_edited_memory_equals_a_new_one(make, samples, tmp_path):
    path = shutil.copy(samples / "translations/memory.tmx", tmp_path / "a.tmx")
    db = make(path)
    path.write_text(path.read_text("utf-8").replace("軸受", "ベアリング"), "utf-8")
    db.ingest(path)
    assert best(db, "bearing") == {"bearing": "ベアリング"}
    views = "term_translations", "translation_units"
    assert_same(*({v: found[v] for v in views} for found in map(snapshot, (db, make(path)))))


def test_small_batches_give_the_same_pairs(make, memory, samples, monkeypatch):
    monkeypatch.setattr(Job, "batch_size", lambda job: 400)
    small = make(samples / "translations/memory.tmx")
    query = "FROM term_translations ORDER BY ALL"
    assert small.sql(query).rows == memory.sql(query).rows != []


def test_both_sides_must_be_built(samples, tmp_path):
    db = lexstats.open_rows(tmp_path / "a.duckdb")
    db.ingest(samples / "translations/memory.tmx", no_build=True)
    db.build()
    with pytest.raises(StateError, match="--corpus main-ja"):
        db.translations("motor")
    db.build(corpus="main-ja")
    assert best(db, "motor") == {"motor": "電動機"}


def test_a_removed_side_leaves_no_translations(memory, tmp_path):
    db = lexstats.open_rows(shutil.copy(memory.path, tmp_path / "a.duckdb"))
    db.remove(corpus="main-ja")
    assert not db.sql("FROM lexstats_built.translation_counts").rows
    with pytest.raises(NotFoundError):
        db.translations("motor")


def test_glosses_are_pairs(make):
    db = make(
        [
            "本契約は供給ソフトウェア（Supplied Software）に適用される。",
            "「遮断器」（しゃだんき、英: circuit breaker）がある。中央処理装置（CPU）は熱い。",
            "Support Vector Machine（サポートベクターマシン）を使う。風車の回転翼（blade）は長い。",
            "発電機（see below）と変圧器（500 kVA）と変換関数（toString）がある。",
        ]
    )
    assert listed(db) == {
        "供給ソフトウェア": "Supplied Software",
        "遮断器": "circuit breaker",
        "サポートベクターマシン": "Support Vector Machine",
        "回転翼": "blade",
    }
    assert best(db, "circuit breakers") == {"circuit breakers": "遮断器"}


def test_glosses_in_english_text(make):
    db = make(["Open the old circuit breaker (遮断器) now. The circuit breaker is in the box."])
    assert listed(db) == {"circuit breaker": "遮断器"}


def test_the_concordance_marks_the_translation(memory, cli):
    lines = memory.kwic("circuit breaker").records()
    assert sorted(line["translation"] for line in lines) == ["ブレーカー"] * 2 + ["遮断器"] * 4
    assert all(
        it["target_text"].startswith(it["translation"], it["translation_start"]) for it in lines
    )
    assert "Both «circuit breakers» are" in cli("kwic", "遮断器", db=memory).stdout


def test_the_list_is_a_sheet_that_can_be_accepted(memory, cli, tmp_path):
    db = lexstats.open_rows(shutil.copy(memory.path, tmp_path / "a.duckdb"))
    cli("translations", "--top", 3, "--parts", "--output", tmp_path / "pairs.xlsx", db=db)
    assert cli("review", "accept", "--file", tmp_path / "pairs.xlsx", db=db).exit_code == 0
    exported = cli("export", "--to", "deepl", db=db).stdout
    assert dict(line.split("\t") for line in exported.splitlines()) == listed(db, top=3)


def test_a_draft_has_only_sure_translations_and_marks_them(memory, cli):
    draft = cli("export", "--to", "csv", "--top", 200, db=memory).stdout
    assert "[proposed] 遮断器" in draft and "dry cloth" in draft and "布" not in draft

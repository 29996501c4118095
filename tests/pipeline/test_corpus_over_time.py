import json
import random

import pytest

import lexstats
from lexstats.pipeline import job
from lexstats.pipeline.ingest import shards
from tests.views import assert_same, snapshot

NAMES = ("a.txt", "one/b.txt", "two/b.txt", "rows.jsonl", "more.jsonl")


def content(name, paragraphs, rng):
    if name.endswith(".txt"):
        return "\n\n".join(rng.sample(paragraphs, 3))
    rows = (
        {"id": rng.choice("wxyz"), "text": rng.choice(paragraphs[:6]), "year": rng.choice("12")}
        for _ in range(4)
    )
    return "".join(json.dumps(row) + "\n" for row in rows)


@pytest.mark.parametrize(("language", "seed"), [("en", 0), ("en", 1), ("ja", 2)])
def test_any_series_of_changes_equals_a_fresh_build(language, seed, samples, make, tmp_path):
    rng = random.Random(seed)
    texts = [path.read_text(encoding="utf-8") for path in sorted((samples / language).iterdir())]
    paragraphs = [part for text in texts for part in text.strip().split("\n\n")]
    folder, db = tmp_path / "texts", lexstats.open_rows(tmp_path / "kept.duckdb")
    for step in range(14):
        path = folder / rng.choice(NAMES)
        if path.exists() and len(list(folder.rglob("*.*"))) > 2 and rng.random() < 0.4:
            path.unlink()
            db.remove(path, no_build=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content(path.name, paragraphs, rng), encoding="utf-8")
            db.ingest(rng.choice([path, folder]), no_build=step != 7)
    db.build()
    assert_same(snapshot(db), snapshot(make(folder)))


def test_the_size_of_shards_and_batches_changes_nothing(english, samples, make, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_WORK", 3000)
    monkeypatch.setattr(job, "_BYTES_A_TOKEN", 4_000_000)
    assert_same(snapshot(make(samples / "en")), snapshot(english))


def test_corpora_do_not_affect_each_other(english, own_english, samples):
    own_english.ingest(samples / "en" / "farms.txt", corpus="farms", max_words=2)
    own_english.ingest(samples / "ja", corpus="other")
    assert_same(snapshot(own_english, "main"), snapshot(english))
    assert own_english.remove(corpus="farms").rows == [("farms", 1)]
    own_english.remove(corpus="other")
    assert_same(snapshot(own_english), snapshot(english))


def test_removed_text_is_gone_from_the_file(own_english, english, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("Qzx. Qzx. The qzx drives the rotor.")
    own_english.ingest(secret)
    assert b"qzx" in own_english.path.read_bytes().lower()
    own_english.remove(secret)
    assert b"secret.txt" not in own_english.path.read_bytes()
    assert b"The qzx" not in own_english.path.read_bytes()
    assert_same(snapshot(own_english), snapshot(english))


def test_replaced_text_is_gone_from_the_file_though_two_corpora_are_rebuilt(tmp_path):
    (folder := tmp_path / "texts").mkdir()
    db = lexstats.open_rows(tmp_path / "two.duckdb")
    for word, loanword in ("qzx", "ヅヂヰ"), ("gearbox", "ギア"):
        (folder / "en.txt").write_text(f"The {word} drives the rotor of the wind turbine.", "utf-8")
        (folder / "ja.txt").write_text(f"{loanword}が風車の回転翼を動かします。", "utf-8")
        db.ingest(folder)
    assert list(db.info().only("documents")) == [(1,), (1,)]
    assert b"The qzx" not in db.path.read_bytes()
    assert "ヅヂヰが".encode() not in db.path.read_bytes()


def test_removing_what_is_not_there_removes_nothing(english, samples):
    with pytest.raises(lexstats.NotFoundError, match="nowhere"):
        english.remove([samples / "en" / "farms.txt", "nowhere"])
    with pytest.raises(lexstats.UsageError):
        english.remove()
    assert english.info().records()[0]["documents"] == 4

"""Every measure, and the pruned search, against the slow version."""

import gzip
import re
from collections import Counter, defaultdict
from math import log
from random import Random
from unicodedata import is_normalized

import pytest

import lexstats
from lexstats.languages import language
from lexstats.model.requests.terms import FQ_MEASURES
from tests.terms import slow


def random_segments(seed, count=150):
    random = Random(seed)
    words = [f"w{letter}" for letter in "abcdefghijkl"[: random.randint(2, 12)]]
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    lengths = random.choices((1, 2, 3, 4, 7), (5, 4, 2, 1, 1), k=count)
    return [tuple(random.choices(words, weights, k=length)) for length in lengths]


def terms_of(db):
    return {row["term"]: row for row in db.sql("FROM terms").records()}


def assert_equal(row, expected):
    assert {name: row[name] for name in expected} == pytest.approx(expected, rel=1e-9, abs=1e-12)


def test_the_worked_examples(parsed):
    terms = terms_of(parsed(["a b"], recipe="paper"))
    found = terms["a b"]["con"], terms["b"]["pre"], terms["a"]["suc"]
    assert found == pytest.approx([0.3466] * 3, abs=1e-4)
    assert terms_of(parsed(["a a"], recipe="paper"))["a"]["cxt"] == pytest.approx(-log(2))


@pytest.mark.parametrize(
    ("seed", "max_words", "smoothing"),
    [(0, 32, "none"), (1, 3, "none"), (2, 1, "none"), (3, 4, "witten-bell"), (4, 4, "absolute")],
)
def test_random_corpora_equal_the_slow_version(parsed, seed, max_words, smoothing):
    segments = random_segments(seed)
    db = parsed(map(" ".join, segments), recipe="paper", max_words=max_words, smoothing=smoothing)
    expected, terms = slow.measures(segments, max_words, smoothing), terms_of(db)
    assert terms.keys() == set(map(" ".join, expected))
    for words, values in expected.items():
        assert_equal(terms[" ".join(words)], values)


@pytest.fixture(scope="module", params=["en_ewt", "en_craft", "fr_gsd"])
def treebank(request, shared, make, tmp_path_factory):
    """Part of a real treebank under the paper's recipe, and its segments of lemmas."""
    text = gzip.decompress((shared / f"data/conllu/{request.param}.conllu.gz").read_bytes())
    sentences = [s for s in text.decode().split("\n\n")[:700] if is_normalized("NFKC", s)]
    path = tmp_path_factory.mktemp("treebank") / "part.conllu"
    path.write_text("\n\n".join(sentences) + "\n\n", encoding="utf-8")
    rule = slow.free_segments if request.param == "fr_gsd" else slow.head_final_segments
    segments = []
    for sentence in sentences:
        rows = [line.split("\t") for line in sentence.splitlines() if re.match(r"\d+\t", line)]
        for run in rule(rows, lambda row: row[3] in ("NOUN", "PROPN"), lambda row: row[3] == "ADJ"):
            segments.append(tuple((row[1] if row[2] == "_" else row[2]).lower() for row in run))
    return make(path, recipe="paper"), segments


def assert_terms_of(db, segments, separator, can_be_listed=lambda words: True):
    """Each term is the commonest split of its key, and the terms share out all occurrences."""
    splits = defaultdict(list)
    for words, values in slow.measures(segments, 32).items():
        values["is_listed"] &= can_be_listed(words)
        splits[separator.join(words)].append(values)
    rows = db.sql(
        "SELECT t.*, k.key, c.freq AS split_freq FROM terms t JOIN lexstats_formula.term_keys k "
        "USING (term) JOIN lexstats_built.candidates c ON k.term_id = c.candidate_id"
    ).records()
    assert sum(row["freq"] for row in rows) == sum(v["freq"] for s in splits.values() for v in s)
    for row in rows:
        row["freq"] = row["split_freq"]
        assert row["freq"] == max(values["freq"] for values in splits[row["key"]])
        found = {name: row[name] for name in splits[row["key"]][0]}
        assert pytest.approx(found, rel=1e-9, abs=1e-12) in splits[row["key"]]


def test_a_treebank_equals_the_slow_version(treebank):
    assert_terms_of(*treebank, " ")


@pytest.mark.parametrize("source", ["conllu/ja_gsd.conllu.gz", "ja/nlp2025-abstracts.jsonl.gz"])
def test_japanese_equals_the_slow_version(shared, make, source):
    db = make(shared / "data" / source, recipe="paper", min_count=10**6)
    sentences = db.sql(
        "SELECT list((form, tag) ORDER BY token_id) FROM lexstats_data.tokens "
        "JOIN lexstats_data.types USING (type_id) GROUP BY sentence_id"
    )
    runs = [
        run
        for (sentence,) in sentences.rows
        for run in slow.head_final_segments(
            sentence,
            lambda t: slow.is_japanese_noun(t[1]),
            lambda t: slow.is_japanese_modifier(t[1]),
        )
    ]
    # The same words may be tagged in two ways, and then either verdict is right.
    taggings = defaultdict(Counter)
    for part in (part for run in runs for part in slow.parts(run, 32)):
        is_cut = part[0][1].startswith("名詞-接尾") or part[-1][1].startswith("接頭詞")
        taggings[tuple(form for form, _ in part)][not is_cut] += 1
    found = dict(
        db.sql("SELECT coalesce(key, lower(term)), is_listed FROM lexstats_built.terms").rows
    )

    def can_be_listed(words):
        either = len(taggings[words]) > 1
        return found.get("".join(words), False) if either else True in taggings[words]

    assert_terms_of(db, [tuple(form for form, _ in run) for run in runs], "", can_be_listed)


def test_results_do_not_depend_on_the_memory_allowed(own_english, english, monkeypatch):
    monkeypatch.setattr("lexstats.pipeline.job._MOST_TOKENS", 40)
    monkeypatch.setattr("lexstats.pipeline.terms.stage._BYTES_A_TERM", 2 * 10**7)
    own_english.build()
    for view in ("terms", "termhood_parts", "term_forms", "term_documents", "term_extensions"):
        query = f"FROM {view} ORDER BY ALL"
        assert own_english.sql(query).rows == english.sql(query).rows


def test_a_real_corpus_ranks_the_same_on_any_threads(shared, tmp_path, monkeypatch):
    """In another order too, and with a general word that is listed twice."""
    paths = sorted((shared / "data/terms/wind/texts").iterdir())
    monkeypatch.setitem(language("en").general_words, "general", "total result total")
    results = []
    for threads, most_tokens in ((1, 10**6), (3, 7000)):
        monkeypatch.setattr("lexstats.pipeline.job._MOST_TOKENS", most_tokens)
        db = lexstats.open_rows(tmp_path / f"{threads}.duckdb", threads=threads)
        for path in paths if threads == 1 else paths[::-1]:
            db.ingest([path], lang="en", no_build=True)
        db.build(min_count=10**6)
        views = ("termhood_parts", "term_forms", "term_extensions", "term_acronyms")
        results.append(
            [db.terms(all=True).rows, *(db.sql(f"FROM {v} ORDER BY ALL").rows for v in views)]
        )
    assert results[0] == results[1]
    assert db.term("total").records()[0]["freq"] == len(
        db.kwic("total", as_term=True, all=True).rows
    )


def test_the_views_agree_with_each_other(english):
    terms = terms_of(english)
    for view in ("term_forms", "term_documents"):
        sums = dict(english.sql(f"SELECT term, sum(freq) FROM {view} GROUP BY term").rows)
        assert sums == {term: row["freq"] for term, row in terms.items()}
    spread = Counter(term for (term,) in english.sql("SELECT term FROM term_documents").rows)
    assert spread == {term: row["documents"] for term, row in terms.items()}
    sums = english.sql("SELECT term, side, sum(con) FROM term_extensions GROUP BY ALL").rows
    assert len(sums) > 50
    for term, side, con in sums:
        assert con == pytest.approx(terms[term]["pre" if side == "left" else "suc"])
    for row in english.sql("FROM termhood_parts").rows:
        assert sum(row[3:]) == pytest.approx(row[2], abs=1e-3)


def saving(report):
    return int(re.search(r"saved ([\d,]+)", report.notes[0])[1].replace(",", ""))


@pytest.mark.parametrize("seed", range(3))
def test_pruning_changes_nothing_in_a_random_corpus(parsed, seed):
    db = parsed(map(" ".join, random_segments(seed)), recipe="paper", max_words=3 + seed)
    random = Random(seed)
    for by in FQ_MEASURES:
        options = {"by": by, "top": random.choice((1, 5, 40)), "unfiltered": random.random() < 0.5}
        options |= {"min_words": random.randint(1, 2), "min_freq": random.randint(1, 3)}
        assert db.terms(prune=True, **options).rows == db.terms(**options).rows


@pytest.mark.parametrize("by", FQ_MEASURES)
def test_pruning_saves_nodes_in_a_treebank(treebank, by):
    pruned = treebank[0].terms(by=by, top=10, prune=True)
    assert pruned.rows == treebank[0].terms(by=by, top=10).rows
    assert saving(pruned) > 0


def test_pruning_agrees_where_splits_are_joined(japanese, english):
    for db in (japanese, english):
        options = {"by": "imp_star", "top": 15, "offset": 5}
        assert db.terms(prune=True, **options).rows == db.terms(**options).rows


def test_a_measure_without_bounds_is_ranked_in_full(english):
    report = english.terms(prune=True)
    assert report.rows == english.terms().rows
    assert "Nothing was pruned" in report.notes[0]


def test_a_long_segment_has_candidates_in_proportion(parsed):
    db = parsed([" ".join(f"w{number}" for number in range(100_000))], max_words=3)
    assert db.sql("SELECT count(*), max(words) FROM terms").rows == [(3 * 100_000 - 3, 3)]
    assert db.term("w5 w6 w7").records()[0]["delta_s"] == 1

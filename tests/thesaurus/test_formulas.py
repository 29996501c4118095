"""Counts, weights and neighbours against the slow versions."""

import gzip
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from lexstats.analysis.normalise import normalise
from lexstats.model.settings import Settings
from lexstats.pipeline.thesaurus import stage
from lexstats.pipeline.thesaurus.plan import make_plan
from tests.thesaurus import slow


def random_trees(seed):
    random, lines = Random(seed), []
    words = [(f"Noun{letter}", "NOUN") for letter in "abcdefghijklmn"]
    words += [("Éire", "PROPN"), ("see", "VERB"), ("big", "ADJ"), ("*", "SYM"), (".", "PUNCT")]
    for _ in range(150):
        for place in range(1, random.randint(2, 7)):
            lemma, pos = random.choices(words, range(1, len(words) + 1))[0]
            head = random.randrange(1, place) if place > 1 else 0
            label = random.choice(["nsubj", "nmod:poss", "amod", "punct"]) if head else "root"
            lines.append(f"{place}\t{lemma}s\t{lemma}\t{pos}\t_\t_\t{head}\t{label}\t_\t_")
        lines.append("")
    return "\n".join(lines) + "\n"


def assert_neighbours(db, expected, word_class="noun", k=50):
    rows = db.sql(
        "SELECT word, neighbour, similarity FROM similar_words "
        f"WHERE word_class = '{word_class}' ORDER BY word, rank"
    ).rows
    found = {word: [row[1:] for row in group] for word, group in groupby(rows, lambda r: r[0])}
    assert found.keys() == {word for word, others in expected.items() if others} != set()
    for word, ranked in found.items():
        values = [value for _, value in ranked]
        assert ranked == sorted(ranked, key=lambda pair: (-pair[1], pair[0]))
        assert values == pytest.approx([expected[word][other] for other, _ in ranked], rel=1e-5)
        assert values == pytest.approx(sorted(expected[word].values())[::-1][:k], rel=1e-5)


def assert_paper(db, conllu, least, measure="jaccard"):
    counts = slow.threshold(slow.dependency_counts(conllu), least)
    pmi = slow.pmi(counts)
    rows = db.sql("SELECT word, context, category, freq, pmi, weight FROM word_contexts").rows
    assert len(rows) == len(counts)
    assert {row[:2]: row[3] for row in rows} == counts
    for word, context, category, _, found_pmi, weight in rows:
        assert context.startswith(f"({category} ")
        assert abs(found_pmi - pmi[word, context]) < 1e-9
        assert weight == max(0, found_pmi)
    assert_neighbours(db, slow.similarities(slow.vectors(pmi), measure))


@pytest.mark.parametrize(("least", "measure"), [(1, "jaccard"), (5, "cosine"), (8, "lin")])
def test_paper_equals_the_slow_version(make, tmp_path, least, measure):
    path = tmp_path / "trees.conllu"
    path.write_text(conllu := random_trees(least), encoding="utf-8")
    db = make(path, lang="en", recipe="paper", min_count=least, measure=measure)
    assert_paper(db, conllu, least, measure)


def test_paper_equals_the_slow_version_on_a_treebank(make, shared):
    path = shared / "data/conllu/ja_gsd.conllu.gz"
    conllu = normalise(gzip.decompress(path.read_bytes()).decode())
    assert_paper(make(path, recipe="paper", min_count=10), conllu, 10)


@pytest.mark.parametrize("word_class", ["noun", "verb", "adjective"])
def test_default_equals_the_slow_version(english, word_class):
    rows = english.sql(
        "SELECT word, context, freq, pmi, weight FROM word_contexts "
        f"WHERE word_class = '{word_class}'"
    ).rows
    counts = {row[:2]: row[2] for row in rows}
    smoothed = slow.pmi(counts, 0.75)
    weights = {cell: max(0, smoothed[cell]) * n / (n + 1) for cell, n in counts.items()}
    assert {row[:2]: row[3] for row in rows} == pytest.approx(slow.pmi(counts))
    assert {row[:2]: row[4] for row in rows} == pytest.approx(weights, abs=1e-6)
    terms = {word for (word,) in english.sql("SELECT word FROM words WHERE is_term").rows}
    plain = slow.similarities(slow.vectors(weights), "cosine")
    assert_neighbours(english, slow.rescaled(plain, terms, slow.margins(counts)[0]), word_class)


def test_a_short_list_is_the_start_of_a_long_one_though_stems_reorder_it(english, own_english):
    own_english.build(neighbours=2)
    query = (
        "SELECT word, word_class, rank, neighbour FROM similar_words WHERE rank <= 2 ORDER BY ALL"
    )
    assert own_english.sql(query).rows == english.sql(query).rows
    assert english.explain("high", "higher").records()[0]["stem_bonus"] == 1.5


def test_a_weight_under_the_floor_is_zero(english, own_english, monkeypatch):
    floors = [make_plan(Settings(), tokens, False).least_weight for tokens in (10**5, 19 * 10**6)]
    assert floors == [0, 1]
    monkeypatch.setattr(
        stage, "make_plan", lambda *given: replace(make_plan(*given), least_weight=1)
    )
    own_english.build()
    query = "SELECT weight FROM word_contexts ORDER BY word, word_class, context"
    expected = [(weight if weight > 1 else 0,) for (weight,) in english.sql(query).rows]
    assert own_english.sql(query).rows == expected != english.sql(query).rows

"""`build --select`, against slow versions."""

from math import log

import pytest

from lexstats import StateError
from lexstats.pipeline.selection import auto
from lexstats.pipeline.selection.choices import Choice
from tests.evaluation import slow
from tests.evaluation.test_context_scores import labelled


def selected(db):
    return {
        context
        for (context,) in db.sql("SELECT context FROM context_scores WHERE is_selected").rows
    }


def neighbours(db):
    return db.sql("SELECT * FROM similar_words ORDER BY word, word_class, rank").rows


@pytest.mark.parametrize("method", ["df", "ts", "mi", "ig", "chi2", "elite"])
def test_selection_keeps_the_best_contexts_and_their_weights(own_parsed, words, method):
    own_parsed.build(select=method, **({} if method == "elite" else {"keep": "29%"}))
    scored = slow.all_scores(words, labelled(own_parsed))
    kept = (
        slow.elite(scored)
        if method == "elite"
        else slow.best(scored, method, len(scored) * 29 // 100)
    )
    assert selected(own_parsed) == kept
    rows = own_parsed.sql(
        "SELECT word, neighbour, similarity FROM similar_words WHERE rank = 1"
    ).rows
    assert rows
    for word, neighbour, similarity in rows:
        assert similarity == pytest.approx(slow.jaccard(words, word, neighbour, kept), rel=1e-5)


def test_cell_selection_keeps_each_words_strongest(own_parsed, words):
    own_parsed.build(select="cells", keep="30%")
    sizes = [len(contexts) for contexts in words.values()]
    limit = max(k for k in range(max(sizes)) if sum(min(k, n) for n in sizes) <= 0.3 * sum(sizes))

    def strongest(contexts):
        order = sorted(contexts, key=lambda c: (-contexts[c][1] * log(1 + contexts[c][0]), c))
        return {context: contexts[context] for context in order[:limit]}

    kept = {word: strongest(contexts) for word, contexts in words.items()}
    rows = own_parsed.sql(
        "SELECT word, neighbour, similarity FROM similar_words WHERE rank = 1"
    ).rows
    assert len(rows) == len(words)
    for word, neighbour, similarity in rows:
        assert similarity == pytest.approx(slow.jaccard(kept, word, neighbour), rel=1e-5)


def test_auto_drops_the_planted_noise_and_says_why(own_parsed, parsed):
    (reason,) = (note for note in own_parsed.build(select="auto").notes if note.startswith("Chose"))
    assert "within 1% of the best AP" in reason
    assert neighbours(own_parsed) != neighbours(parsed)
    before, after = (
        db.evaluate_thesaurus(protocol="paper", store=False).records()[0]["ap"]
        for db in (parsed, own_parsed)
    )
    assert after > before


def test_held_out_evaluation_repeats_the_search_without_the_queries(own_parsed, gold, monkeypatch):
    own_parsed.build(pairs=gold, select="auto")
    seen = []

    def choose(study, source):
        seen.append({word for pair in source.synonyms for word in pair} | set(source.queries))
        return Choice("df", 0.5), ""

    monkeypatch.setattr(auto, "choose", choose)
    (row,) = own_parsed.evaluate_thesaurus(gold, store=False).records()
    first, second = seen
    assert first and second and first.isdisjoint(second)
    (point,) = own_parsed.sweep(gold, scores="df", shares="50%", store=False).records()
    assert row["ap"] == point["ap"]


def test_pairs_do_not_change_a_thesaurus_that_selects_nothing(english, own_english, write):
    own_english.build(pairs=write([("turbine", "rotor", 1), ("wind", "blade", 0)]))
    assert neighbours(own_english) == neighbours(english) != []


def test_too_few_pairs_are_refused_with_their_count(own_parsed, write):
    pairs = write([("car", "auto", 1), ("cab", "taxi", 1), ("car", "sea", 0), ("x", "y", 1)])
    with pytest.raises(StateError, match=r"(?s)2 synonym pairs and 1 other pair.*--pairs FILE"):
        own_parsed.build(pairs=pairs, select="chi2")


def test_with_no_usable_pair_the_count_is_given_and_df_still_selects(own_parsed, write):
    notes = own_parsed.build(pairs=write([("x", "y", 1)]), select="df", keep=0.0001).notes
    assert any(note.startswith("Used 0 of 1 labelled pair; dropped 1") for note in notes)
    assert selected(own_parsed) == {"(det * the)"}

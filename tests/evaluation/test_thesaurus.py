"""`evaluate thesaurus`: its figures, its references, its protocols and users' own scores."""

import pandas as pd
import pytest
from scipy.stats import pearsonr

from lexstats import InputError, QueryError, StateError, UsageError
from lexstats.analysis import wordnet
from lexstats.pipeline.selection import context_scores
from lexstats.pipeline.selection.benchmark import Benchmark
from tests.evaluation import slow
from tests.evaluation.planted import NOUNS, SYNONYMS, SYNSETS
from tests.evaluation.test_selection import selected

MEMBERS = [(word, f"{number:04}-n") for number, synset in enumerate(SYNSETS) for word in synset]
LISTS = [(word, [other for other in s if other != word]) for s in SYNSETS for word in s]


def evaluate(db, *gold, **options):
    return db.evaluate_thesaurus(gold, store=False, **options).records()[0]


@pytest.fixture(scope="module")
def slow_ap(words):
    return slow.average_precision(words, SYNONYMS)


@pytest.mark.parametrize(
    "rows",
    [
        [("word1", "word2"), *SYNONYMS],
        SYNONYMS,
        [("Word 1", "Word 2", "Label"), *((a, b, 1) for a, b in SYNONYMS), ("car", "sea", 0)],
        [*((a.upper(), b, 1) for a, b in SYNONYMS), ("car", "sea", 0)],
        [("lemma", "synset"), *MEMBERS],
        MEMBERS,
        "\n".join(", ".join(synset) for synset in SYNSETS),
        [(word, " ".join(others)) for word, others in LISTS],
        [("term", "synonyms"), *((word, "; ".join(others)) for word, others in LISTS)],
    ],
    ids=lambda rows: str(rows[0]),
)
def test_ap_equals_the_slow_version_for_each_shape_of_gold(parsed, write, slow_ap, rows):
    found = evaluate(parsed, write(rows))
    assert found["queries"] == len(NOUNS)
    assert found["ap"] == pytest.approx(slow_ap)
    assert found["ap_low"] < slow_ap < found["ap_high"]


def test_references_are_joined(parsed, write, slow_ap):
    halves = write(SYNONYMS[::2], "a.tsv"), write(SYNONYMS[1::2], "b.tsv")
    assert evaluate(parsed, *halves)["ap"] == pytest.approx(slow_ap)


def test_queries_and_within_narrow_the_task(parsed, words, gold, write):
    within = {word: words[word] for word in ["car", "auto", "cab", "taxi", *NOUNS[40:]]}
    pairs = [pair for pair in SYNONYMS if within.keys() >= set(pair)]
    queries = write([("word", "rank"), ("the", 1), ("Car", 2), ("cab", 3)])
    found = evaluate(parsed, gold, queries=queries, within=list(within))
    assert found["queries"] == 2
    assert found["ap"] == pytest.approx(slow.average_precision(within, pairs, None, ["car", "cab"]))


def test_cc_is_the_correlation_with_depth_in_wordnet(parsed, words):
    queries, senses = NOUNS[:30], wordnet.senses(NOUNS)
    pairs = [(a, b) for a in queries for b in queries if a < b]
    expected = pearsonr(
        [wordnet.depth_similarity(senses[a], senses[b]) for a, b in pairs],
        [slow.jaccard(words, a, b) for a, b in pairs],
    )
    found = evaluate(parsed, queries=queries, protocol="paper")
    assert (found["pairs"], found["cc"]) == pytest.approx((435, expected.statistic), abs=1e-5)
    assert evaluate(parsed, protocol="paper")["pairs"] == 2000


@pytest.mark.parametrize("header", [[], [("word1", "word2", "score")], [("a", "b", "mean")]])
def test_graded_pairs_give_cc(parsed, words, write, header):
    graded = [("car", "auto", 9.5), ("cab", "car", 7), ("sea", "car", 0.5), ("sea", "coast", 6)]
    expected = pearsonr([g for *_, g in graded], [slow.jaccard(words, a, b) for a, b, _ in graded])
    found = evaluate(parsed, write([*header, *graded, ("car", "zebra", 1)]))
    assert (found["ap"], found["pairs"]) == (None, 4)
    assert found["cc"] == pytest.approx(expected.statistic, abs=1e-5)


def test_the_paper_protocol_measures_the_stored_selection(own_parsed, words, gold):
    own_parsed.build(select="ig", keep="20%")
    expected = slow.average_precision(words, SYNONYMS, selected(own_parsed))
    assert evaluate(own_parsed, gold, protocol="paper")["ap"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("build", "options"),
    [({"select": "ts"}, {}), ({}, {"sql": "SELECT context, ts AS score FROM context_scores"})],
    ids=["built", "sql"],
)
def test_no_query_is_answered_by_contexts_that_learnt_from_it(
    own_parsed, gold, monkeypatch, build, options
):
    own_parsed.build(pairs=gold, **build)
    learnt, asked = [], []
    score_contexts, ask = context_scores.score_contexts, Benchmark.ask

    def learning(session, corpus_id, matrix, pairs):
        learnt.append({word for pair in pairs.synonyms + pairs.others for word in pair})
        score_contexts(session, corpus_id, matrix, pairs)

    def asking(benchmark, similarities, folds):
        if len(folds) == 1:
            asked.append(set(folds[0].relevant).union(*folds[0].graded))
        return ask(benchmark, similarities, folds)

    monkeypatch.setattr(context_scores, "score_contexts", learning)
    monkeypatch.setattr(Benchmark, "ask", asking)
    held_out = evaluate(own_parsed, gold, **options)
    assert len(learnt) == len(asked) == 2
    assert all(a and b and a.isdisjoint(b) for a, b in zip(learnt, asked, strict=True))
    assert held_out["queries"] == len(NOUNS)
    assert held_out["ap"] < evaluate(own_parsed, gold, protocol="paper", **options)["ap"]


@pytest.mark.parametrize("protocol", ["held-out", "paper"])
def test_a_score_in_sql_equals_the_same_score_built_in(parsed, protocol):
    sql = "SELECT corpus, context, ig AS Score FROM main.context_scores;"
    own = evaluate(parsed, sql=sql, keep="20%", protocol=protocol)
    (point,) = parsed.sweep(scores="ig", shares="20%", protocol=protocol, store=False).records()
    assert [own[name] for name in ("ap", "cc", "contexts")] == pytest.approx(
        [point[name] for name in ("ap", "cc", "contexts")]
    )


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("SELECT context, df FROM context_scores", "one named score"),
        ("SELECT context, category AS score FROM context_scores", "must be a number"),
        ("SELECT context, freq AS score FROM word_contexts", "more than once"),
        ("SELECT 'none' AS context, 1 AS score", "no score to any context"),
        ("SELECT context, df AS score FROM context_score", "context_scores"),
        ("DELETE FROM lexstats_built.labelled_pairs", "(?i)select|read"),
    ],
)
def test_a_bad_query_is_refused_with_its_cause(parsed, sql, message):
    with pytest.raises(QueryError, match=message):
        evaluate(parsed, sql=sql)


def test_japanese_needs_gold_and_works_with_it(japanese, write):
    with pytest.raises(StateError, match="--gold FILE"):
        evaluate(japanese)
    query = "SELECT word, neighbour FROM similar_words WHERE rank = 1 AND word_class = 'noun'"
    word, neighbour = japanese.sql(query + " ORDER BY word").rows[0]
    gold = write([("lemma", "synset"), (word, "1-n"), (neighbour, "1-n")])
    found = evaluate(japanese, gold, queries=[word])
    assert (found["ap"], found["cc"]) == (1, None)


def test_bad_references_and_options_are_refused(parsed, write):
    with pytest.raises(InputError, match="no word that is a noun of the thesaurus"):
        evaluate(parsed, write([("zebra", "okapi")]))
    with pytest.raises(StateError, match="no query has a synonym"):
        evaluate(parsed, write([("car", "okapi")]))
    with pytest.raises(InputError, match="row 3: the score 'high'"):
        evaluate(parsed, write([("word1", "word2", "score"), ("a", "b", 1), ("c", "d", "high")]))
    with pytest.raises(InputError, match="None of the 1 word of --queries"):
        evaluate(parsed, queries=["zebra"])
    with pytest.raises(UsageError, match="--keep needs --sql"):
        evaluate(parsed, keep="10%")


def test_dataframes_serve_as_files_do(own_parsed, gold):
    frame = pd.DataFrame(SYNONYMS, columns=["word1", "word2"])
    queries = pd.DataFrame({"rank": [1], "word": [SYNONYMS[0][0]]})
    assert evaluate(own_parsed, frame) == evaluate(own_parsed, gold)
    assert evaluate(own_parsed, pd.DataFrame(SYNONYMS), queries=queries)["queries"] == 1
    own_parsed.build(pairs=frame)
    assert own_parsed.sql("SELECT sum(label) FROM labelled_pairs").rows == [(len(SYNONYMS),)]
    with pytest.raises(UsageError, match="a file or a DataFrame"):
        evaluate(own_parsed, SYNONYMS)
